#include "app/studio/window/imports/import_stage.h"

#include "app/studio/window/dialogs.h"
#include "app/studio/window/file_commands.h"
#include "app/studio/window/imports/import_drawing_dialog.h"
#include "app/studio/window/imports/import_map_dialog.h"
#include "app/studio/window/imports/import_model_dialog.h"
#include "app/studio/window/imports/import_plan_dialog.h"
#include "app/studio/window/navigator.h"
#include "app/studio/window/start_screen.h"
#include "core/base/files.h"
#include "core/exchange/script_writer.h"
#include "core/store/assets.h"
#include "editors/common/wording.h"
#include "editors/stage/bitmap_reader.h"

#include <QFileInfo>
#include <QMainWindow>

namespace troupe {
namespace {

constexpr double kPictureWidth = 20;

struct Picture {
    std::string bytes;
    QSize size;
};

/// Throws `Failure`. The size is not valid if it is no picture.
Picture readPicture(const QString& path) {
    Picture picture{readFile(path.toStdString())};
    const QImage image = BitmapReader(picture.bytes).read();
    picture.size = image.isNull() ? QSize() : image.size();
    return picture;
}

Point middleOfStage(const Workspace& workspace) {
    const auto& check = workspace.simulator.check();
    return check.layout ? check.layout->origin : Point{};
}

} // namespace

StageImports::StageImports(const WindowParts& parts, StartScreen& start)
    : QObject(&parts.window), parts_(parts), start_(start) {}

bool StageImports::ensureScenario() {
    return !start_.isShowing() || start_.startFrom("blank");
}

void StageImports::importMap(const QString& path) {
    ImportMapDialog dialog(!start_.isShowing(), &parts_.window);
    if (dialog.exec() == QDialog::Accepted) {
        readMap(path, dialog.options(), dialog.addsToScenario());
    } else {
        emit finished();
    }
}

void StageImports::readMap(const QString& path, const MapOptions& options, bool adds) {
    const auto map = std::make_shared<ImportedMap>();
    const std::optional<std::string> before = adds ? std::optional(parts_.workspace.document.text()) : std::nullopt;
    const auto read = [=] { *map = troupe::importMap(path.toStdString(), options, before); };
    readThen(path, read, [=, this] {
        // The author may have gone on working meanwhile.
        if (adds && before != parts_.workspace.document.text()) {
            readMap(path, options, adds);
        } else {
            land(path, map->text, adds, map->diagnostics);
        }
    });
}

void StageImports::importDrawing(const QString& path) {
    const auto drawing = std::make_shared<Drawing>();
    const auto read = [drawing, file = path.toStdString()] { *drawing = readDrawing(file, readFile(file)); };
    readThen(path, read, [this, drawing, path] {
        const Document& document = parts_.workspace.document;
        ImportDrawingDialog dialog(drawing, start_.isShowing() ? nullptr : document.script().get(), &parts_.window);
        if (dialog.exec() == QDialog::Accepted) {
            const bool adds = dialog.addsToScenario();
            land(path,
                 spellStage(dialog.stage(), dialog.choices(), QFileInfo(path).completeBaseName().toStdString(),
                            adds ? std::optional<std::string_view>(document.text()) : std::nullopt),
                 adds, {});
        }
    });
}

void StageImports::importShapes(const PlanPaths& paths) {
    const std::optional<std::string> open =
        start_.isShowing() ? std::nullopt : std::optional(parts_.workspace.document.text());
    ImportPlanDialog dialog(QFileInfo(paths.area.isEmpty() ? parts_.files.suggestedPath({}) : paths.area).path(), paths,
                            open, &parts_.window);
    if (dialog.exec() == QDialog::Accepted) {
        land(toQt(dialog.scenario().name), dialog.scenario().text, dialog.addsToScenario(), dialog.warnings());
    }
    emit finished();
}

void StageImports::importPicture(const QString& path) {
    const auto picture = std::make_shared<Picture>();
    readThen(
        path, [picture, path] { *picture = readPicture(path); },
        [this, picture, path] {
            const QString file = QFileInfo(path).fileName();
            if (!picture->size.isValid()) {
                showError(&parts_.window, tr("%1 could not be imported.").arg(file),
                          tr("It is damaged, too large or of a kind that Troupe cannot read. Save it as PNG or JPEG."));
                return;
            }
            const Point middle = start_.isShowing() ? Point{} : middleOfStage(parts_.workspace);
            if (!ensureScenario()) {
                return;
            }
            Document& document = parts_.workspace.document;
            const std::string source = path.toStdString();
            const std::string asset =
                document.holdAsset(assetPathFor("pictures", source, endingOf(source)), std::move(picture->bytes));
            const std::string name =
                FreeNames(document.text())
                    .claimLike(nameFromTitle(QFileInfo(path).completeBaseName().toStdString(), "Picture"));
            const Point size{kPictureWidth, kPictureWidth * picture->size.height() / picture->size.width()};
            const QString declaration =
                QString("\npicture %1 { file %2  at %3  width %4 m }\n")
                    .arg(toQt(spellName(name)), toQt(spellText(asset)),
                         toQt(spellPoint(toMillimetres(middle - size / 2))), toQt(spellNumber(size.x)));
            land(path, document.text() + declaration.toStdString(), true, {});
            parts_.navigator.open({"picture", name});
        });
}

void StageImports::importModel(const QString& path) {
    const auto file = std::make_shared<ModelFile>();
    readThen(
        path, [file, path] { *file = readModelFile(path.toStdString()); },
        [this, file, path] {
            const Point middle = start_.isShowing() ? Point{} : middleOfStage(parts_.workspace);
            ImportModelDialog dialog(path, file, &parts_.window);
            if (dialog.exec() != QDialog::Accepted || !ensureScenario()) {
                return;
            }
            Document& document = parts_.workspace.document;
            ModelChoices choices = dialog.choices();
            choices.point = middle;
            const std::string asset =
                document.holdAsset(assetPathFor("models", path.toStdString(), ".glb"), writeGlb(dialog.model().held));
            const ImportedModel imported = spellModel(dialog.model(), choices, asset, document.text());
            land(path, imported.text, true, {});
            parts_.navigator.open(imported.prop.empty() ? authoring::Handle{"role", imported.role}
                                                        : authoring::Handle{"prop", imported.prop});
        });
}

void StageImports::readThen(const QString& path, std::function<void()> read, std::function<void()> use) {
    const QString file = QFileInfo(path).fileName();
    ++reading_;
    runInBackground(
        &parts_.window, tr("Reading %1…").arg(QString(file).remove('<')),
        [read = std::move(read)](const ProgressSink& /*progress*/) { read(); },
        [this, file, use = std::move(use)](const QString& problem) {
            const int begun = reading_;
            problem.isEmpty() ? use() : showError(&parts_.window, tr("%1 could not be imported.").arg(file), problem);
            if (reading_ == begun) {
                emit finished();
            }
        });
}

void StageImports::land(const QString& path, const std::string& text, bool adds, const Diagnostics& warnings) {
    const QFileInfo file(path);
    if (!adds) {
        parts_.files.startWith({file.baseName().toStdString() + ".trp", text}, warnings);
        return;
    }
    parts_.workspace.document.replaceText(tr("Import %1").arg(file.fileName()), text);
    emit parts_.files.noted(tr("Imported %1").arg(file.fileName()));
    if (!warnings.empty()) {
        parts_.files.report(wordedFew(warnings));
    }
}

} // namespace troupe
