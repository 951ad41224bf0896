#include "app/studio/window/tabs/network_tab.h"

#include "app/studio/window/dialogs.h"
#include "app/studio/window/file_commands.h"
#include "app/studio/window/view_area.h"
#include "core/base/file_limits.h"
#include "core/base/files.h"
#include "core/exchange/network/network_file.h"
#include "editors/common/wording.h"
#include "editors/network/network_editor.h"
#include "editors/why/why_panel.h"

#include <QFileDialog>

namespace troupe {

NetworkTab::NetworkTab(Workspace& workspace, ViewArea& views, FileCommands& files, StagePicker& picker, WhyPanel& why,
                       QWidget* window)
    : QObject(window),
      views_(views),
      files_(files),
      editor_(new NetworkEditor(workspace, picker)),
      window_(window),
      export_(new QAction(tr("Export networ&k…"), this)) {
    views.addEditor(tr("Networks"), editor_, ViewArea::Stage::Hidden, ViewArea::Width::Whole);
    connect(editor_, &NetworkEditor::sourceRequested, &views, &ViewArea::showSource);
    connect(editor_, &NetworkEditor::importRequested, this, &NetworkTab::chooseAndImport);
    connect(export_, &QAction::triggered, this, &NetworkTab::exportNetwork);
    connect(&why, &WhyPanel::networkRequested, this, [this](const std::string& network) {
        views_.showEditor(editor_);
        editor_->showAsSeen(network);
    });
}

QString NetworkTab::fileFilter() {
    QStringList patterns;
    std::ranges::transform(kNetworkFileEndings, std::back_inserter(patterns),
                           [](std::string_view ending) { return "*" + toQt(ending); });
    return tr("GeNIe, Hugin, Netica and BIF (%1)").arg(patterns.join(' '));
}

void NetworkTab::importFile(const QString& path) {
    const auto imported = std::make_shared<NetworkImport>();
    const auto work = [imported, name = path.toStdString()](const ProgressSink& /*progress*/) {
        *imported = readNetworkFile({name, readFileUpTo(kLargestText, name)});
    };
    runInBackground(window_, tr("Reading the network…"), work,
                    [this, imported, name = QFileInfo(path).fileName()](const QString& problem) {
                        if (!problem.isEmpty()) {
                            showError(window_, tr("%1 could not be imported.").arg(name), problem);
                            return;
                        }
                        views_.showEditor(editor_);
                        editor_->add(tr("Import %1").arg(name), imported->network);
                        emit noted(tr("Imported %1").arg(name));
                        if (!imported->warnings.empty()) {
                            files_.report(wordedFew(imported->warnings));
                        }
                    });
}

void NetworkTab::chooseAndImport() {
    const QString path =
        QFileDialog::getOpenFileName(window_, tr("Import network"), QFileInfo(files_.suggestedPath({})).path(),
                                     fileFilter() + ";;" + tr("All files (*)"));
    if (!path.isEmpty()) {
        importFile(path);
    }
}

void NetworkTab::exportNetwork() {
    views_.showEditor(editor_);
    const NetworkSession& session = editor_->session();
    if (session.declared() == nullptr) {
        showError(window_, tr("There is nothing to export."), tr("Choose a network in the list first."));
        return;
    }
    if (!session.opened().problems.empty()) {
        showError(window_, tr("The network cannot be exported while it has mistakes."),
                  asSentence(session.opened().problems.front().message));
        return;
    }
    const decision::Network network = editor_->networkAsShown();
    const QString suggestion =
        QFileInfo(files_.suggestedPath({})).dir().filePath(toQt(network.name).replace('/', ' ') + ".xdsl");
    const QString path = askWhereToSave(window_, tr("Export network"), suggestion, {tr("GeNIe (*.xdsl)")});
    try {
        if (!path.isEmpty()) {
            replaceFile(path.toStdString(), writeXdsl(network));
            emit noted(tr("Wrote %1").arg(path));
        }
    } catch (const Failure& failure) {
        showError(window_, tr("The file could not be written."), worded(failure));
    }
}

} // namespace troupe
