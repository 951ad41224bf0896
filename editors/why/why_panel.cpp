#include "editors/why/why_panel.h"

#include "core/take/diagram_trace.h"
#include "editors/common/mnemonic.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/playback/playback.h"
#include "editors/why/why_sheet.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedWidget>

namespace troupe {
namespace {

QScrollArea* scrolling(QWidget* content) {
    auto* scroller = new QScrollArea;
    scroller->setAccessibleName(WhyPanel::tr("Why"));
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::TabFocus);
    return scroller;
}

QPushButton* addAdvice(QBoxLayout& column, const QString& heading, const QString& text, const QString& buttonText) {
    for (QLabel* label : {makeLabel(heading, "title"), makeLabel(text, "muted")}) {
        label->setWordWrap(true);
        column.addWidget(label);
    }
    QPushButton* button = makeButton(buttonText);
    column.addSpacing(4);
    column.addWidget(button, 0, Qt::AlignLeft);
    column.addSpacing(20);
    return button;
}

} // namespace

WhyPanel::WhyPanel(Playback& playback, QWidget* parent)
    : QWidget(parent),
      playback_(playback),
      pages_(new QStackedWidget),
      sheet_(new WhySheet),
      aim_(makeButton({}, "link")),
      networkLink_(makeButton({}, "link")),
      diagramLink_(makeButton({}, "link")) {
    pages_->addWidget(scrolling(makeWelcome()));
    pages_->addWidget(scrolling(sheet_));
    QBoxLayout* column = makeColumn(this);
    column->addWidget(makePanelHeading(tr("Why")));
    column->addWidget(pages_, 1);
    aim_->setObjectName("aim");
    networkLink_->setObjectName("networkLink");
    diagramLink_->setObjectName("diagramLink");
    for (QPushButton* link : {aim_, networkLink_, diagramLink_}) {
        link->setMinimumWidth(1);
        link->setFixedHeight(kPanelHeadingHeight);
        link->hide();
        column->addWidget(link);
    }
    connect(diagramLink_, &QPushButton::clicked, this, [this] { emit diagramRequested(std::string(diagram_)); });
    connect(networkLink_, &QPushButton::clicked, this, [this] { emit networkRequested(std::string(network_)); });
    connect(aim_, &QPushButton::clicked, this,
            [this] { emit aimRequested(sheet_->report().aims.value(0).toStdString()); });

    throttle_.setSingleShot(true);
    throttle_.setInterval(120);
    connect(&throttle_, &QTimer::timeout, this, &WhyPanel::refresh);
    const auto refreshSoon = [this] {
        if (!throttle_.isActive()) {
            throttle_.start();
        }
    };
    connect(&playback, &Playback::timeChanged, this, refreshSoon);
    connect(&playback, &Playback::takeGrew, this, refreshSoon);
    connect(&playback, &Playback::selectionChanged, this, &WhyPanel::refresh);
    connect(sheet_, &WhySheet::timeChosen, this, [this](Ticks time) { playback_.seek(toSeconds(time)); });
}

void WhyPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

QWidget* WhyPanel::makeWelcome() {
    auto* welcome = new QWidget;
    QBoxLayout* column = makeColumn(welcome);
    column->setContentsMargins(16, 18, 16, 0);
    column->setSpacing(6);
    const QPushButton* pick =
        addAdvice(*column, tr("Ask anyone why"),
                  tr("Click on someone on the stage, in the cast or on the timeline to see what they "
                     "are doing, for what reason, and what else they could have done."),
                  tr("Pick someone for me"));
    connect(pick, &QPushButton::clicked, this, &WhyPanel::pickSomeone);
    const QPushButton* open =
        addAdvice(*column, tr("Change the scene"),
                  tr("Move a setting, or draw a wall, a road or a crowd, and the scene is simulated "
                     "again while you watch."),
                  tr("Draw on the stage"));
    connect(open, &QPushButton::clicked, this, &WhyPanel::drawingRequested);
    column->addStretch();
    return welcome;
}

/// Whoever is nearest to where the opening camera looks, and so is likely to be in view. A person if there is one.
void WhyPanel::pickSomeone() {
    playback_.read([this](const Take& take) {
        std::vector<ActorPose> poses;
        take.posesAt(playback_.time(), poses);
        const Layout& layout = take.header().layout;
        const Point middle =
            layout.cameras.empty() ? layout.origin : Point{layout.cameras[0].target.x, layout.cameras[0].target.y};
        const auto nearest = std::ranges::min_element(poses, {}, [&](const ActorPose& pose) {
            return std::pair{take.actors()[pose.actor.index()].body, distance(pose.position.point, middle)};
        });
        if (nearest != poses.end()) {
            playback_.select(nearest->actor);
            emit actorRequested(nearest->actor);
        }
    });
}

void WhyPanel::refresh() {
    const ActorId actor = playback_.selection();
    pages_->setCurrentIndex(actor.valid() ? 1 : 0);
    if (actor.valid() && isVisible()) {
        playback_.read([&](const Take& take) {
            sheet_->setReport(reportOn(take, actor, fromSeconds(playback_.time())),
                              playback_.colourOfRole(take.actors()[actor.index()].role));
            network_ = take.latestDeliberation(actor, fromSeconds(playback_.time())).value_or(Deliberation()).network;
            const std::vector<DiagramTrace> traces = tracesOf(take, actor, fromSeconds(playback_.time()));
            diagram_ = traces.empty() ? std::string() : std::ranges::max(traces, {}, &DiagramTrace::since).diagram;
        });
    }
    const QString aim = actor.valid() ? sheet_->report().aims.value(0) : QString();
    aim_->setText(withoutMnemonic(tr("Show %1 in the story editor").arg(aim)) + "  →");
    aim_->setVisible(!aim.isEmpty());
    networkLink_->setText(withoutMnemonic(tr("Show %1 in the network editor").arg(toQt(network_))) + "  →");
    networkLink_->setVisible(actor.valid() && !network_.empty());
    diagramLink_->setText(withoutMnemonic(tr("Show %1 in the behaviour editor").arg(toQt(diagram_))) + "  →");
    diagramLink_->setVisible(actor.valid() && !diagram_.empty());
}

} // namespace troupe
