#include "app/studio/window/exports/report_commands.h"

#include "app/studio/window/dialogs.h"
#include "app/studio/window/file_commands.h"
#include "app/studio/window/window_parts.h"
#include "core/base/files.h"
#include "core/report/report.h"
#include "editors/common/library_words.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QMainWindow>
#include <QMenu>
#include <QMessageBox>
#include <QUrl>

namespace troupe {
namespace {

struct Reports {
    Q_DECLARE_TR_FUNCTIONS(troupe::Reports)
};

struct ReportSource {
    std::filesystem::path path;
    /// Holding the take on show keeps its file, even if another takes its place meanwhile.
    std::shared_ptr<Take> held;
};

ReportLanguage studiosLanguage() {
    //: The code of the language of this catalogue, as in "de".
    return {
        Reports::tr("en").toStdString(),
        [](const std::string& pattern) { return QCoreApplication::translate("Core", pattern.c_str()).toStdString(); },
        [](const std::string& text) { return libraryText(text).toStdString(); }};
}

/// `advice` may be empty.
void offerToOpen(QWidget* parent, const QString& path, const QString& advice) {
    auto* box = new QMessageBox(QMessageBox::Information, Reports::tr("Report"),
                                Reports::tr("Wrote %1").arg(path) + "\n\n" +
                                    Reports::tr("Any browser can show it, and print it as a PDF.") +
                                    (advice.isEmpty() ? QString() : "\n\n" + advice),
                                QMessageBox::Close, parent);
    box->setObjectName("reportWritten");
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* open = box->addButton(Reports::tr("&Open in the browser"), QMessageBox::AcceptRole);
    box->setDefaultButton(open);
    QObject::connect(open, &QPushButton::clicked, parent, [parent, path] {
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(path))) {
            showError(parent, Reports::tr("No browser could be started."), path);
        }
    });
    box->open();
}

void offer(QWidget* parent, const ReportSource& source, const QString& suggestedPath, ReportOptions options = {}) {
    const QString path =
        askWhereToSave(parent, Reports::tr("Save report"), suggestedPath, {Reports::tr("Web page (*.html)")});
    if (path.isEmpty()) {
        return;
    }
    // The user has never seen the name of the file of the take on show.
    options.name = source.held ? QFileInfo(suggestedPath).completeBaseName().toStdString() + ".take" : "";
    options.takeIsUnsaved = source.held != nullptr;
    options.language = studiosLanguage();
    const QString advice =
        source.held && !reportSufficesToRemake(source.held->header())
            ? Reports::tr("To make this run again, a reviewer also needs the take. Choose “Save take” and call it %1.")
                  .arg(QString::fromStdString(options.name))
            : QString();
    const auto write = [source, path, options](const ProgressSink& progress) {
        ReportOptions followed = options;
        followed.onProgress = progress;
        ReplacementFile file(path.toStdString());
        if (const auto page = makeReport(source.path, followed)) {
            file.append(*page);
            file.commit();
        }
    };
    runInBackground(parent, Reports::tr("Writing the report"), write, [parent, path, advice](const QString& problem) {
        if (problem.isEmpty()) {
            offerToOpen(parent, path, advice);
        } else {
            showError(parent, Reports::tr("The report could not be written."), problem);
        }
    });
}

} // namespace

void offerStudyReport(QWidget* parent, const QString& folder, const ReportOptions& options) {
    offer(parent, {folder.toStdString(), nullptr}, folder + ".html", options);
}

void addReport(const WindowParts& parts) {
    Workspace& workspace = parts.workspace;
    QAction* action = parts.resultsMenu.addAction(Reports::tr("&Report…"), &parts.window, [parts] {
        offer(&parts.window, {parts.workspace.simulator.takeFile(), parts.workspace.playback.take()},
              parts.files.suggestedPath(".html"));
    });
    action->setObjectName("report");
    action->setToolTip(
        Reports::tr("Write one web page with the plan, assumptions, figures and heat maps of the take on show"));
    // A run that was stopped can be reported on, and is marked as unfinished.
    const auto enable = [action, &workspace] {
        const std::shared_ptr<Take>& take = workspace.playback.take();
        action->setEnabled(take != nullptr && (take->complete() || !workspace.simulator.running()));
    };
    enable();
    QObject::connect(&workspace.simulator, &Simulator::stateChanged, action, enable);
}

} // namespace troupe
