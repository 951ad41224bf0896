#include "app/studio/window/study/study_dialog.h"

#include "app/studio/window/dialogs.h"
#include "app/studio/window/study/study_controls.h"
#include "app/studio/window/study/study_results_page.h"
#include "app/studio/window/study/study_setup_page.h"
#include "core/study/study_folder.h"
#include "editors/common/keyboard_focus.h"
#include "editors/common/mnemonic.h"
#include "editors/common/widgets.h"
#include "editors/playback/workspace.h"

#include <QFileDialog>
#include <QMenu>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QTabBar>

namespace troupe {
namespace {

enum PageTab : std::uint8_t { SetupTab, ResultsTab };

constexpr auto kRecentStudies = "recentStudies";
constexpr qsizetype kMostRecentStudies = 8;
constexpr QSize kPreferredSize{1140, 820};
constexpr QSize kSmallestSize{900, 560};
/// For the title bar and the desktop's own bars.
constexpr QSize kRoomAround{40, 60};

/// Among the constructor's initialisers, these texts would make lupdate lose track of the class.
QTabBar* makePageTabs() {
    return makeStudyTabs("studyTabs", StudyDialog::tr("Pages of the study"),
                         {StudyDialog::tr("Set up"), StudyDialog::tr("Results")});
}

} // namespace

StudyDialog::StudyDialog(Workspace& workspace, QSettings& settings, QWidget* parent)
    : QWidget(parent, Qt::Window),
      workspace_(workspace),
      settings_(settings),
      session_(StudySession::of(workspace)),
      tabs_(makePageTabs()),
      setup_(new StudySetupPage(workspace, session_)),
      results_(new StudyResultsPage(session_)),
      focusRing_(new FocusRing(this)) {
    setObjectName("studyDialog");
    setWindowTitle(tr("Study"));
    setAttribute(Qt::WA_QuitOnClose, false);
    setMinimumSize(kSmallestSize);
    resize(kPreferredSize.boundedTo(screen()->availableSize() - kRoomAround));
    auto* pages = new QStackedWidget;
    pages->addWidget(setup_);
    pages->addWidget(results_);
    QBoxLayout* column = makeColumn(this);
    column->addWidget(makeHeader());
    column->addWidget(pages, 1);
    addAction(tr("Close the study dialog"), Qt::Key_Escape, this, &QWidget::close);

    connect(tabs_, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    connect(setup_, &StudySetupPage::started, this, [this] {
        awaitsDesign_ = false;
        tabs_->setCurrentIndex(ResultsTab);
    });
    connect(results_, &StudyResultsPage::takeRequested, this,
            [this](std::size_t row) { emit takeRequested(results_->view(), row); });
    connect(&session_, &StudySession::folderChanged, this, &StudyDialog::rememberStudy);
    connect(&session_, &StudySession::digestChanged, this, [this] {
        if (session_.digest() && std::exchange(awaitsDesign_, false)) {
            setup_->takeOver(session_.digest()->results().study(), session_.folder());
        }
    });
    connect(&workspace.document, &Document::replaced, this,
            [this] { tabs_->setCurrentIndex(session_.running() ? tabs_->currentIndex() : int{SetupTab}); });
    tabs_->setCurrentIndex(session_.folder().isEmpty() ? SetupTab : ResultsTab);
}

void StudyDialog::bringUp() {
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
}

void StudyDialog::openStudy(const QString& folder) {
    if (!isStudyFolder(folder.toStdString())) {
        showError(this, tr("This folder holds no study. Choose the one that has study.json in it."), folder);
    } else if (!session_.running()) {
        awaitsDesign_ = true;
        session_.open(QFileInfo(folder).absoluteFilePath());
        tabs_->setCurrentIndex(ResultsTab);
    }
}

void StudyDialog::showEvent(QShowEvent* /*event*/) {
    session_.setWatched(true);
}

void StudyDialog::hideEvent(QHideEvent* /*event*/) {
    session_.setWatched(false);
}

bool StudyDialog::focusNextPrevChild(bool next) {
    // Qt also asks for this when a button that was pressed goes away, and no ring is wanted then.
    const bool isByKey = focusWidget() == nullptr || (focusWidget()->isVisible() && focusWidget()->isEnabled());
    return isByKey ? focusRing_->step(next) : QWidget::focusNextPrevChild(next);
}

QWidget* StudyDialog::makeHeader() {
    QPushButton* open = makeButton(tr("Open a study"), "menu");
    introduce(*open, "studyOpen", open->text(),
              tr("Shows a study that was made earlier, here or on the command line, and can resume it"));
    auto* menu = new QMenu(open);
    open->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillOpenMenu(*menu); });
    auto* header = new QFrame;
    header->setObjectName("studyHeader");
    QBoxLayout* row = makeRow(header);
    row->setContentsMargins(16, 2, 16, 0);
    row->addWidget(tabs_, 0, Qt::AlignBottom);
    row->addStretch(1);
    row->addWidget(open);
    return header;
}

void StudyDialog::fillOpenMenu(QMenu& menu) {
    menu.clear();
    if (session_.running()) {
        menu.addAction(tr("Another study can be opened when this one has ended or is cancelled"))->setEnabled(false);
        return;
    }
    menu.addAction(tr("Choose its folder…"), this, &StudyDialog::chooseStudy);
    menu.addSeparator();
    for (const QString& folder : settings_.value(kRecentStudies).toStringList()) {
        if (isStudyFolder(folder.toStdString())) {
            menu.addAction(withoutMnemonic(folder), this, [this, folder] { openStudy(folder); });
        }
    }
}

void StudyDialog::chooseStudy() {
    const QString near = session_.folder().isEmpty() ? usualStudyFolder(workspace_.document) : session_.folder();
    const QString folder = QFileDialog::getExistingDirectory(this, tr("Open a study"), QFileInfo(near).path());
    if (!folder.isEmpty()) {
        openStudy(folder);
    }
}

void StudyDialog::rememberStudy() {
    QStringList folders = settings_.value(kRecentStudies).toStringList();
    folders.removeAll(session_.folder());
    folders.prepend(session_.folder());
    settings_.setValue(kRecentStudies, folders.mid(0, kMostRecentStudies));
}

} // namespace troupe
