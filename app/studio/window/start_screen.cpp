#include "app/studio/window/start_screen.h"

#include "app/studio/window/file_commands.h"
#include "app/studio/window/help/manual_window.h"
#include "app/studio/window/navigator.h"
#include "app/studio/window/top_bar.h"
#include "app/studio/window/view_area.h"
#include "core/scenario/bundle.h"
#include "editors/common/wording.h"
#include "editors/start/start_page.h"
#include "editors/timeline/timeline.h"
#include "viewport/viewport.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QMainWindow>
#include <QMenuBar>
#include <QStatusBar>

namespace troupe {

StartScreen::StartScreen(const WindowParts& parts, QMenu& fileMenu)
    : QObject(&parts.window), parts_(parts), fileMenu_(fileMenu), page_(new StartPage) {
    static_cast<QBoxLayout*>(parts.window.centralWidget()->layout())->addWidget(page_, 1);
    page_->hide();
    QAction* first = fileMenu.actions().front();
    const auto addCommand = [&](const QString& text, const QKeySequence& key, void (StartPage::*focus)()) {
        auto* action = new QAction(text, this);
        action->setShortcut(key);
        connect(action, &QAction::triggered, this, [this, focus] {
            show();
            (page_->*focus)();
        });
        fileMenu.insertAction(first, action);
    };
    addCommand(tr("Start &page"), Qt::ALT | Qt::Key_Home, &StartPage::focusExamples);
    addCommand(tr("&New…"), QKeySequence::New, &StartPage::focusNew);

    FileCommands* files = &parts.files;
    Document* document = &parts.workspace.document;
    connect(document, &Document::replaced, this, &StartScreen::hide);
    connect(page_, &StartPage::backRequested, this, &StartScreen::hide);
    connect(page_, &StartPage::templateRequested, this, &StartScreen::startFrom);
    connect(page_, &StartPage::tutorialRequested, this,
            [this](const QString& id) { ManualWindow::showTutorial(parts_.window, id); });
    connect(page_, &StartPage::openRequested, files, &FileCommands::chooseAndOpen);
    connect(page_, &StartPage::recentRequested, files, &FileCommands::open);
    connect(page_, &StartPage::forgetRequested, this, [this, files](const QString& path) {
        files->forget(path);
        page_->setRecent(files->recentFiles());
    });
    connect(page_, &StartPage::exampleRequested, this, [this, files, document](const QString& name) {
        if (files->mayDiscard()) {
            document->reset({*bundledExample(name.toStdString())});
            parts_.views.setView(ViewArea::View::Stage);
        }
    });
    if (document->source().name.empty()) {
        show();
        // The window gives the keyboard to the stage when it has been built.
        QMetaObject::invokeMethod(
            this,
            [this] {
                if (showing_) {
                    page_->focusExamples();
                }
            },
            Qt::QueuedConnection);
    }
}

bool StartScreen::startFrom(const QString& templateName) {
    Document& document = parts_.workspace.document;
    if (!parts_.files.mayDiscard()) {
        return false;
    }
    document.reset({templateNamed(templateName)});
    parts_.workspace.playback.setPlaying(false);
    parts_.navigator.open(document.script()->all({"ground", "road"}).front()->handle());
    return true;
}

void StartScreen::show() {
    const QString open = QFileInfo(toQt(parts_.workspace.document.source().name)).fileName();
    page_->setRecent(parts_.files.recentFiles());
    page_->setOpenScenario(open);
    if (std::exchange(showing_, true)) {
        return;
    }
    parts_.workspace.playback.setPlaying(false);
    setAside(parts_.timeline.parentWidget());
    setAside(parts_.window.statusBar());
    const QLayout& bar = *parts_.topBar.layout();
    for (int index = bar.indexOf(&parts_.topBar.menus()) + 1; index < bar.count(); ++index) {
        setAside(bar.itemAt(index)->widget());
    }
    const QList<QAction*> menus = parts_.topBar.menus().actions();
    for (QAction* menu : menus.mid(1, menus.size() - 2)) {
        // View has the looks and the languages.
        setAside(menu == parts_.viewMenu.menuAction() ? nullptr : menu);
    }
    bool needsScenario = false;
    for (QAction* command : fileMenu_.actions().mid(0, fileMenu_.actions().size() - 1)) {
        needsScenario = needsScenario || command->isSeparator();
        setAside(open.isEmpty() && needsScenario && command->objectName() != "importMenu" ? command : nullptr);
    }
    page_->show();
}

void StartScreen::hide() {
    if (!std::exchange(showing_, false)) {
        return;
    }
    page_->hide();
    for (const QPointer<QWidget>& widget : std::exchange(hidden_, {})) {
        if (widget) {
            widget->show();
        }
    }
    for (const QPointer<QAction>& action : std::exchange(disabled_, {})) {
        if (action) {
            action->setEnabled(true);
        }
    }
    parts_.views.viewport().setFocus();
}

void StartScreen::setAside(QWidget* widget) {
    // Until its window first shows, a widget counts as hidden although nobody has hidden it.
    if (widget != nullptr && !(widget->isHidden() && widget->testAttribute(Qt::WA_WState_ExplicitShowHide))) {
        widget->hide();
        hidden_.append(widget);
    }
}

void StartScreen::setAside(QAction* action) {
    if (action != nullptr && action->isEnabled()) {
        action->setEnabled(false);
        disabled_.append(action);
    }
}

} // namespace troupe
