#include "app/studio/window/exports/take_exports.h"

#include "app/studio/window/exports/animation_dialog.h"
#include "app/studio/window/exports/trajectory_dialog.h"
#include "app/studio/window/file_commands.h"
#include "core/base/files.h"
#include "editors/common/wording.h"

#include <QFile>
#include <QMenu>

namespace troupe {
namespace {

using Path = std::filesystem::path;

constexpr qint64 kBytesAtATime = 1 << 20;

/// Leaves the writing by the way that an error would, so that the earlier file stays whole.
void stopUnless(bool goOn) {
    if (!goOn) {
        throw std::runtime_error("cancelled");
    }
}

void copyTake(const Path& take, const Path& target, const ProgressSink& progress) {
    QFile source(take);
    ReplacementFile copy(target);
    source.open(QIODevice::ReadOnly);
    while (source.error() == QFile::NoError && !source.atEnd()) {
        copy.append(source.read(kBytesAtATime).toStdString());
        stopUnless(progress(static_cast<double>(source.pos()) / static_cast<double>(source.size())));
    }
    if (source.error() != QFile::NoError) {
        throw std::runtime_error(source.errorString().toStdString());
    }
    copy.commit();
}

void writeTable(TakeTable table, const Path& takeFile, const Path& target, const ProgressSink& progress) {
    const Take take(takeFile);
    ReplacementFile file(target);
    exportTable(take, {table}, [&](std::string_view text, Ticks reached) {
        file.append(text);
        stopUnless(progress(toSeconds(reached) / toSeconds(std::max(take.recordedUntil(), kMotionStep))));
    });
    file.commit();
}

void writeAnimation(AnimationFormat format, AnimationRequest request, const Path& takeFile, const Path& target,
                    const ProgressSink& progress) {
    const Take take(takeFile);
    // The user has never seen the name of the take's file.
    request.takeName = target.filename();
    const auto advance = [&](double share) { stopUnless(progress(share)); };
    ReplacementFile file(target);
    file.append(format == AnimationFormat::Bvh ? exportBvh(take, request, advance).bytes
                                               : exportGltf(take, request, gltfFormOf(target), advance).bytes);
    advance(1);
    file.commit();
}

void writeTrajectories(TrajectoryFormat format, TrajectoryRequest request, const Path& takeFile, const Path& target,
                       const ProgressSink& progress) {
    request.takeName = target.filename();
    saveTrajectories(format, Take(takeFile), request, target, [&](double share) { stopUnless(progress(share)); });
}

} // namespace

TakeExports::TakeExports(Workspace& workspace, const FileCommands& files, QWidget* window)
    : QObject(window), workspace_(workspace), files_(files), window_(window) {}

void TakeExports::fillMenu(QMenu& menu) {
    QMenu* tables = menu.addMenu(tr("&Export table"));
    tables->addAction(tr("&Tracks…"), this, [this] { offerTable(TakeTable::Tracks); });
    tables->addAction(tr("&Actors…"), this, [this] { offerTable(TakeTable::Actors); });
    tables->addAction(tr("&Events…"), this, [this] { offerTable(TakeTable::Events); });
    QMenu* trajectories = menu.addMenu(tr("Export tra&jectories"));
    trajectories->addAction(tr("For &PedPy…"), this, [this] { offerTrajectories(TrajectoryFormat::PedPy); })
        ->setObjectName("exportPedPy");
    trajectories->addAction(tr("As &JuPedSim…"), this, [this] { offerTrajectories(TrajectoryFormat::JuPedSim); })
        ->setObjectName("exportJuPedSim");
    QMenu* animation = menu.addMenu(tr("Export ani&mation"));
    animation->addAction(tr("&Scene as glTF…"), this, [this] { offerAnimation(AnimationFormat::Gltf); });
    animation->addAction(tr("&One person as BVH…"), this, [this] { offerAnimation(AnimationFormat::Bvh); });
    QAction* saveTake = menu.addAction(tr("Save &take…"), this, [this] {
        write(holdTake(), tr("Save take"), ".take", {tr("Take (*.take)")}, copyTake);
    });
    const auto enable = [this, tables, trajectories, animation, saveTake] {
        const bool whole = workspace_.playback.take() && workspace_.playback.take()->complete();
        // The command search reaches the items without their menu.
        for (QAction* action :
             tables->actions() + trajectories->actions() + animation->actions() +
                 QList{tables->menuAction(), trajectories->menuAction(), animation->menuAction(), saveTake}) {
            action->setEnabled(whole);
        }
    };
    enable();
    connect(&workspace_.simulator, &Simulator::stateChanged, this, enable);
}

TakeExports::HeldTake TakeExports::holdTake() const {
    return {workspace_.playback.take(), workspace_.simulator.takeFile()};
}

void TakeExports::offerTable(TakeTable table) {
    write(holdTake(), tr("Export table"), "-" + toQt(nameOf(table)) + ".csv", {tr("Table (*.csv)")},
          std::bind_front(writeTable, table));
}

void TakeExports::offerAnimation(AnimationFormat format) {
    const HeldTake held = holdTake();
    if (held.take == nullptr) {
        return;
    }
    AnimationDialog dialog(format, workspace_.playback, window_);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const AnimationRequest request = dialog.request();
    const QString who = request.actor ? "-" + asPartOfFileName(held.take->actors()[request.actor->index()].name) : "";
    const bool isBvh = format == AnimationFormat::Bvh;
    write(held, dialog.windowTitle(), who + (isBvh ? ".bvh" : ".glb"),
          isBvh ? QStringList{tr("Motion capture (*.bvh)")}
                : QStringList{tr("Binary glTF (*.glb)"), tr("glTF as text (*.gltf)")},
          std::bind_front(writeAnimation, format, request));
}

void TakeExports::offerTrajectories(TrajectoryFormat format) {
    const HeldTake held = holdTake();
    if (held.take == nullptr) {
        return;
    }
    TrajectoryDialog dialog(format, workspace_.playback, window_);
    if (dialog.exec() == QDialog::Accepted) {
        const bool isText = format == TrajectoryFormat::PedPy;
        write(held, dialog.windowTitle(), isText ? "-pedpy.txt" : ".sqlite",
              {isText ? tr("PedPy text (*.txt)") : tr("JuPedSim trajectories (*.sqlite)")},
              std::bind_front(writeTrajectories, format, dialog.request()));
    }
}

void TakeExports::write(const HeldTake& held, const QString& title, const QString& ending, const QStringList& filters,
                        const Writer& writer) {
    const auto work = [writer, held](const QString& target, const ProgressSink& progress) {
        writer(held.file, target.toStdString(), progress);
    };
    const QString path = askWhereToSave(window_, title, files_.suggestedPath(ending), filters);
    if (path.isEmpty()) {
        return;
    }
    runInBackground(window_, title, std::bind_front(work, path), [this, path](const QString& problem) {
        if (problem.isEmpty()) {
            emit noted(tr("Wrote %1").arg(path));
        } else {
            showError(window_, tr("The file could not be written."), problem);
        }
    });
}

} // namespace troupe
