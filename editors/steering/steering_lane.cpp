#include "editors/steering/steering_lane.h"

#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/playback/workspace.h"
#include "editors/steering/pilot.h"
#include "editors/timeline/time_axis.h"
#include "editors/timeline/track_painter.h"

#include <QMenu>
#include <QMouseEvent>
#include <QToolTip>

namespace troupe {
namespace {

constexpr int kRowHeight = 24;
constexpr int kMargin = 3;
constexpr std::size_t kMostRows = 4;

} // namespace

SteeringLane::SteeringLane(Pilot& pilot, const TimeAxis& axis, QWidget* parent)
    : QWidget(parent),
      pilot_(pilot),
      axis_(axis),
      again_(makeButton(tr("Again"), "add")),
      clear_(makeButton(tr("Clear"), "add")) {
    setObjectName("steeringLane");
    setAccessibleName(tr("Steering"));
    setFocusPolicy(Qt::StrongFocus);
    again_->setObjectName("steerAgain");
    again_->setToolTip(tr("Steer the marked stretch again from its start"));
    clear_->setObjectName("clearSteering");
    clear_->setToolTip(tr("Forget the keys of the marked stretch"));
    auto* header = new QWidget(this);
    header->setGeometry(0, 0, tracks::kNamesWidth, kRowHeight + 2 * kMargin);
    QBoxLayout* row = makeRow(header);
    row->setContentsMargins(16, 0, 8, 0);
    row->addWidget(makeLabel(tr("Steering"), "muted"), 1);
    row->addWidget(again_);
    row->addWidget(clear_);
    connect(again_, &QPushButton::clicked, this, &SteeringLane::steerAgain);
    connect(clear_, &QPushButton::clicked, this, &SteeringLane::clearCurrent);

    Workspace& workspace = pilot.workspace();
    connect(&workspace.document, &Document::edited, this, &SteeringLane::readScript);
    connect(&workspace.document, &Document::replaced, this, &SteeringLane::readScript);
    connect(&pilot, &Pilot::stateChanged, this, &SteeringLane::display);
    connect(&workspace.playback, &Playback::timeChanged, this, qOverload<>(&QWidget::update));
    readScript();
}

void SteeringLane::readScript() {
    const Document& document = pilot_.workspace().document;
    stretches_ = authoring::mayHaveSteering(document.text()) ? authoring::steeredStretches(document.script()->tree())
                                                             : std::vector<Stretch>();
    display();
}

void SteeringLane::display() {
    rows_.clear();
    const auto addRow = [this](const Stretch& stretch) {
        if (std::ranges::count(rows_, stretch.actor) == 0) {
            rows_.push_back(stretch.actor);
        }
    };
    std::ranges::for_each(stretches_, addRow);
    if (pilot_.active()) {
        addRow(pilot_.stretch());
    }
    setFixedHeight(static_cast<int>(std::min(rows_.size(), kMostRows)) * kRowHeight + 2 * kMargin);
    setHidden(rows_.empty());
    for (QPushButton* button : {again_, clear_}) {
        button->setEnabled(!pilot_.active() && !stretches_.empty());
    }
    update();
}

QRectF SteeringLane::boxOf(const Stretch& stretch) const {
    const auto row = static_cast<std::size_t>(std::ranges::find(rows_, stretch.actor) - rows_.begin()) % kMostRows;
    const auto placeOf = [this](Ticks time) {
        return std::clamp<double>(tracks::kLeft + axis_.placeOf(std::min(toSeconds(time), axis_.length())), 0, width());
    };
    return {placeOf(stretch.from), kMargin + 2 + static_cast<double>(row) * kRowHeight,
            std::max(3.0, placeOf(stretch.until) - placeOf(stretch.from)), kRowHeight - 3};
}

const SteeringLane::Stretch* SteeringLane::stretchAt(QPointF point) const {
    const auto found = std::ranges::find_if(
        stretches_, [&](const Stretch& each) { return boxOf(each).adjusted(-2, -2, 2, 2).contains(point); });
    return found == stretches_.end() || point.x() < tracks::kNamesWidth ? nullptr : &*found;
}

const SteeringLane::Stretch* SteeringLane::current() const {
    const Ticks now = fromSeconds(pilot_.workspace().playback.time());
    const auto nearest = std::ranges::min_element(stretches_, {}, [&](const Stretch& each) {
        return std::pair(each != clicked_, std::max({each.from - now, now - each.until, Ticks{}}));
    });
    return nearest == stretches_.end() ? nullptr : &*nearest;
}

void SteeringLane::paintEvent(QPaintEvent* /*event*/) {
    const theme::Colours& colours = theme::colours();
    QPainter painter(this);
    painter.fillRect(rect(), colours.well);
    painter.fillRect(QRect(0, 0, tracks::kNamesWidth, height()), colours.panel);
    painter.fillRect(QRect(0, 0, width(), 1), colours.line);
    painter.setClipRect(QRect(tracks::kNamesWidth, 0, width(), height()));
    painter.setFont(theme::font(11, QFont::Medium));
    for (const Stretch& stretch : stretches_) {
        const bool isMarked = &stretch == current() && !pilot_.active();
        paintStretch(painter, stretch, theme::blend(colours.teal, colours.well, isMarked ? 0.55F : 0.28F));
    }
    if (pilot_.active()) {
        paintStretch(painter, pilot_.stretch(), theme::blend(colours.red, colours.well, 0.6F));
    }
    const double playhead = tracks::kLeft + axis_.placeOf(pilot_.workspace().playback.time());
    painter.fillRect(QRectF(std::round(playhead) - 1, 0, 2, height()), colours.text);
}

void SteeringLane::paintStretch(QPainter& painter, const Stretch& stretch, const QColor& colour) const {
    QRectF box = boxOf(stretch);
    fillRounded(painter, box, colour, 4);
    for (const KeyHold& hold : stretch.holds) {
        if (hold.key != kSteeringKey) {
            const QRectF held = boxOf({stretch.actor, hold.from, hold.until}).intersected(box);
            painter.fillRect(QRectF(held.left(), box.bottom() - 4, held.width(), 2), theme::colours().soft);
        }
    }
    box.setLeft(std::max<double>(box.left(), tracks::kLeft));
    drawLine(painter, box.adjusted(6, 0, -2, -3), toQt(stretch.actor), theme::colours().text);
}

bool SteeringLane::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const Stretch* stretch = stretchAt(help->pos());
    const Clock& clock = pilot_.workspace().playback.clock();
    const QString words = stretch == nullptr
                              ? tr("Click a steered stretch to mark it. Enter steers it again, and Delete clears it.")
                              : tr("%1 is steered from %2 to %3")
                                    .arg(toQt(stretch->actor), clock.timeAt(toSeconds(stretch->from), true),
                                         clock.timeAt(toSeconds(stretch->until), true));
    QToolTip::showText(help->globalPos(), Qt::convertFromPlainText(words), this);
    return true;
}

void SteeringLane::mousePressEvent(QMouseEvent* event) {
    if (event->position().x() < tracks::kNamesWidth) {
        return;
    }
    const Stretch* stretch = stretchAt(event->position());
    clicked_ = stretch != nullptr ? std::optional(*stretch) : std::nullopt;
    if (event->button() == Qt::LeftButton) {
        pilot_.workspace().playback.seek(axis_.timeAt(event->position().x() - tracks::kLeft));
    }
    update();
}

void SteeringLane::contextMenuEvent(QContextMenuEvent* event) {
    if (current() == nullptr || pilot_.active()) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Steer it again"), this, &SteeringLane::steerAgain);
    menu->addAction(tr("Clear it"), this, &SteeringLane::clearCurrent);
    menu->popup(event->globalPos());
}

void SteeringLane::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Delete)) {
        clearCurrent();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        steerAgain();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void SteeringLane::steerAgain() {
    Playback& playback = pilot_.workspace().playback;
    if (current() == nullptr || pilot_.active() || !playback.take()) {
        return;
    }
    const Stretch stretch = *current();
    const std::vector<ActorRecord>& actors = playback.take()->actors();
    const auto actor = std::ranges::find(actors, stretch.actor, &ActorRecord::name);
    playback.select(actor == actors.end() ? ActorId() : actor->id);
    playback.seek(toSeconds(stretch.from - kMotionStep));
    emit steeringRequested();
}

void SteeringLane::clearCurrent() {
    if (current() != nullptr && !pilot_.active()) {
        pilot_.clear(Stretch(*current()));
    }
}

} // namespace troupe
