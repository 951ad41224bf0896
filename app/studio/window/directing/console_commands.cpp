#include "app/studio/window/directing/console_commands.h"

#include "app/studio/window/navigator.h"
#include "app/studio/window/side_panel.h"
#include "app/studio/window/status_line.h"
#include "app/studio/window/view_area.h"
#include "app/studio/window/window_parts.h"
#include "core/take/signal_records.h"
#include "editors/common/mnemonic.h"
#include "editors/common/notice_bar.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/console/console_panel.h"
#include "editors/console/inquirer.h"
#include "editors/console/watch_desk.h"
#include "editors/console/watch_lane.h"
#include "editors/forms/editor_frame.h"
#include "editors/forms/form_session.h"
#include "editors/playback/workspace.h"
#include "editors/timeline/timeline.h"
#include "editors/timeline/track_view.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QMainWindow>
#include <QMenu>
#include <QScrollArea>
#include <QSplitter>

namespace troupe {
namespace {

/// In a lower window, the editors need the room that the watches take.
constexpr int kTallWindow = 1000;

/// The lanes of the watches. Beyond a few, they scroll.
class WatchLanes : public QObject {
public:
    WatchLanes(const WindowParts& parts, WatchDesk& desk)
        : QObject(&desk), parts_(parts), desk_(desk), lanes_(new QWidget) {
        makeColumn(lanes_);
        scroller_ = makeScroller(lanes_);
        scroller_->setObjectName("watchLanes");
        scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        parts.timeline.addLane(scroller_);
        connect(&desk, &WatchDesk::watchesChanged, this, &WatchLanes::refill);
        connect(&parts.views, &ViewArea::viewChanged, this, &WatchLanes::makeRoom);
        connect(&parts.timeline.tracks(), &TrackView::redrawn, lanes_, qOverload<>(&QWidget::update));
        refill();
    }

private:
    void refill() {
        const int before = lanes_->layout()->count();
        for (WatchLane* lane : lanes_->findChildren<WatchLane*>()) {
            lanes_->layout()->removeWidget(lane);
            lane->hide();
            lane->deleteLater();
        }
        for (std::size_t index = 0; index < desk_.watches().size(); ++index) {
            auto* lane = new WatchLane(desk_, index, parts_.timeline.tracks().axis());
            connect(lane, &WatchLane::openRequested, this,
                    [this](const std::string& name) { parts_.navigator.open({"watch", name}); });
            lanes_->layout()->addWidget(lane);
        }
        makeRoom();
        if (before > 0 && lanes_->layout()->count() == before + 1) {
            QTimer::singleShot(0, this, [this] { scroller_->ensureVisible(0, lanes_->sizeHint().height()); });
        }
    }

    void makeRoom() {
        const bool isTall = parts_.window.height() >= kTallWindow;
        const bool isWanted = isTall || parts_.views.view() != ViewArea::View::Editor;
        const int height = isWanted ? WatchLane::kHeight * std::min(lanes_->layout()->count(), isTall ? 4 : 2) : 0;
        scroller_->setFixedHeight(height);
        scroller_->setHidden(height == 0);
        auto* rows = qobject_cast<QSplitter*>(parts_.timeline.parentWidget());
        if (const int least = Timeline::heightForRows(2) + height; height > 0 && parts_.timeline.height() < least) {
            rows->setSizes({rows->height() - least, least});
        }
    }

    WindowParts parts_;
    WatchDesk& desk_;
    QWidget* lanes_;
    QScrollArea* scroller_;
};

struct ConsoleCommands {
    Q_DECLARE_TR_FUNCTIONS(troupe::ConsoleCommands)
};

/// The selected actor's signals and motors at the playhead.
void listReadings(QMenu& menu, Inquirer& inquirer, WatchDesk& desk) {
    menu.clear();
    Playback& playback = inquirer.workspace().playback;
    playback.read([&](const Take& take) {
        for (const SignalReading& reading : take.signalsAt(inquirer.playhead()).readings) {
            if (reading.actor == playback.selection()) {
                const Watch watch{.within = take.actors()[reading.actor.index()].name, .reads = reading.name};
                const QString name = withoutMnemonic(toQt(reading.name));
                menu.addAction(
                    reading.kind == ReadingKind::Activation ? ConsoleCommands::tr("Activation of %1").arg(name) : name,
                    &desk, [&desk, watch] { desk.add(watch); });
            }
        }
    });
    if (menu.isEmpty()) {
        menu.addAction(ConsoleCommands::tr("Select somebody who has signals or motors"))->setEnabled(false);
    }
}

void addBreaks(const WindowParts& parts, WatchDesk& desk) {
    auto* notice = new NoticeBar;
    notice->setObjectName("breakNotice");
    parts.timeline.addLane(notice);
    Playback& playback = parts.workspace.playback;
    const auto seek = [&desk, &status = parts.status](bool forwards) {
        if (!desk.seekBreak(forwards)) {
            status.note(desk.busy() ? ConsoleCommands::tr("The watches are still being worked out.")
                        : forwards  ? ConsoleCommands::tr("There is no break after the playhead.")
                                    : ConsoleCommands::tr("There is no break before the playhead."));
        }
    };
    QObject::connect(&desk, &WatchDesk::broke, notice, [notice, seek, &playback](const QString& text) {
        notice->post(text, {{ConsoleCommands::tr("Go on"), [&playback] { playback.setPlaying(true); }},
                            {ConsoleCommands::tr("Next break"), [seek] { seek(true); }},
                            {ConsoleCommands::tr("Close"), {}}});
    });
    QObject::connect(&playback, &Playback::timeChanged, notice, &QWidget::hide);
    parts.directMenu.addAction(ConsoleCommands::tr("Go to the &next break"), Qt::Key_F9, &desk, [seek] { seek(true); })
        ->setObjectName("nextBreak");
    parts.directMenu
        .addAction(ConsoleCommands::tr("Go to the &previous break"), Qt::SHIFT | Qt::Key_F9, &desk,
                   [seek] { seek(false); })
        ->setObjectName("previousBreak");
}

} // namespace

void addConsole(const WindowParts& parts) {
    Inquirer& inquirer = Inquirer::of(parts.workspace);
    auto* session = new FormSession(parts.workspace.document, parts.workspace.simulator, parts.picker, &parts.window);
    auto* desk = new WatchDesk(inquirer, *session, &parts.window);
    auto* panel = new ConsolePanel(inquirer, *session, *desk, parts.settings);
    auto* side = parts.window.findChild<SidePanel*>();
    side->addPage(panel, ConsoleCommands::tr("Console"), SidePanel::Stay::UnderOthers);
    QObject::connect(panel, &ConsolePanel::openRequested, &parts.navigator, &Navigator::open);
    QObject::connect(session, &FormSession::refused, &parts.status, &StatusLine::note);
    new WatchLanes(parts, *desk);

    parts.directMenu.addSeparator();
    QAction* open = parts.directMenu.addAction(ConsoleCommands::tr("Conso&le"), Qt::CTRL | Qt::SHIFT | Qt::Key_C);
    open->setObjectName("openConsole");
    open->setToolTip(ConsoleCommands::tr("Ask about the scene, or type a command to an actor"));
    QObject::connect(open, &QAction::triggered, panel, [side, panel, &views = parts.views] {
        if (views.view() == ViewArea::View::Editor) {
            views.setView(ViewArea::View::Stage);
        }
        side->openPage(panel);
        panel->setFocus();
    });
    QMenu* readings = parts.directMenu.addMenu(ConsoleCommands::tr("&Watch a signal or a motor"));
    readings->setObjectName("watchReading");
    QObject::connect(readings, &QMenu::aboutToShow, desk,
                     [readings, &inquirer, desk] { listReadings(*readings, inquirer, *desk); });
    addBreaks(parts, *desk);
}

} // namespace troupe
