#include "editors/document/autosave.h"

#include "editors/common/wording.h"
#include "editors/document/known_file.h"
#include "editors/document/work_folder_words.h"

#include <QDir>
#include <QFile>
#include <QSettings>

namespace troupe {
namespace {

constexpr std::chrono::seconds kMostWorkAtRisk{2};
constexpr std::chrono::seconds kBeforeTryingAgain{10};

} // namespace

Autosave::Autosave(Document& document, const WorkFolder& folder, QObject* parent)
    : QObject(parent), document_(document), folder_(folder) {
    writer_.setMaxThreadCount(1);
    delay_.setSingleShot(true);
    delay_.setInterval(kMostWorkAtRisk);
    connect(&delay_, &QTimer::timeout, this, [this] {
        if (document_.modified()) {
            writer_.clear();
            writer_.start(prepareCopy());
        }
    });
    // Room may be made on the disk without another edit.
    auto* retry = new QTimer(this);
    retry->setSingleShot(true);
    retry->setInterval(kBeforeTryingAgain);
    connect(this, &Autosave::failed, retry, qOverload<>(&QTimer::start));
    connect(retry, &QTimer::timeout, this, &Autosave::noteChange);
    connect(&document, &Document::edited, this, &Autosave::noteChange);
    connect(&document, &Document::savedStateChanged, this, &Autosave::noteChange);
}

Autosave::~Autosave() {
    writer_.waitForDone();
}

bool Autosave::write() {
    writer_.clear();
    writer_.waitForDone();
    return !document_.modified() || prepareCopy()();
}

/// Further edits do not put the copy off.
void Autosave::noteChange() {
    if (!document_.modified()) {
        const std::scoped_lock lock(placing_);
        ++removals_;
        QFile::remove(folder_.unsavedFile());
    }
    if (!delay_.isActive()) {
        delay_.start();
    }
}

std::function<bool()> Autosave::prepareCopy() {
    return [this, project = std::make_shared<Project>(document_.project()), path = document_.path(),
            known = KnownFile::of(document_).fingerprint(), removals = removals_] {
        try {
            dropUnusedTakes(*project);
            // Saving over the last copy would add a revision to it every few seconds.
            const std::filesystem::path fresh = (folder_.takesFolder() + "/fresh.troupe").toStdString();
            QDir().mkpath(folder_.takesFolder());
            std::filesystem::remove(fresh);
            saveProject(*project, fresh);
            QSettings origin(folder_.originFile(), QSettings::IniFormat);
            origin.setValue("name", toQt(project->scenario.name));
            origin.setValue("path", path);
            origin.setValue("known", QString::number(static_cast<qulonglong>(known)));
            origin.sync();
            if (const std::scoped_lock lock(placing_); removals == removals_) {
                std::filesystem::rename(fresh, folder_.unsavedFile().toStdString());
            }
            return true;
        } catch (const std::exception& problem) {
            emit failed(tr("No recovery copy could be kept: %1").arg(withoutWorkNames(worded(problem))));
            return false;
        }
    };
}

QString Autosave::nameIn(const WorkFolder& folder) {
    return QSettings(folder.originFile(), QSettings::IniFormat).value("name").toString();
}

void Autosave::recover(WorkFolder& folder) {
    Project project = loadProject(folder.unsavedFile().toStdString());
    project.scenario.name = nameIn(folder).toStdString();
    const QSettings origin(folder.originFile(), QSettings::IniFormat);
    document_.reset(std::move(project), origin.value("path").toString());
    // The file may have been changed since the crash.
    KnownFile::of(document_).remember(static_cast<Fingerprint>(origin.value("known").toULongLong()));
    document_.undoStack().resetClean();
    if (write()) {
        folder.discard();
    }
}

} // namespace troupe
