#include "editors/timeline/track_view.h"

#include "editors/common/mnemonic.h"
#include "editors/common/time_text.h"
#include "editors/common/wording.h"
#include "editors/timeline/track_painter.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace troupe {
namespace {

using namespace tracks;

/// The horizontal scroll bar counts in these, which keeps a year within an int.
constexpr double kScrollUnitsPerSecond = 50;
constexpr double kMarkReach = 7;
constexpr std::size_t kMostMarksInToolTip = 8;

int toScrollUnits(double seconds) {
    return static_cast<int>(std::lround(std::min<double>(seconds * kScrollUnitsPerSecond, INT_MAX)));
}

} // namespace

TrackView::TrackView(Playback& playback, QWidget* parent) : QAbstractScrollArea(parent), playback_(playback) {
    setAccessibleName(tr("Timeline"));
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setMinimumHeight(kRowsTop + kRowHeight);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&playback, &Playback::takeChanged, this, &TrackView::followTake);
    connect(&playback, &Playback::takeGrew, this, &TrackView::followTake);
    connect(&playback, &Playback::timeFormatChanged, this, &TrackView::followTake);
    connect(&playback, &Playback::timeChanged, this, &TrackView::followPlayhead);
    connect(&playback, &Playback::selectionChanged, this, &TrackView::followSelection);
}

void TrackView::setZoom(double zoom) {
    zoomAbout(zoom, playback_.time());
}

void TrackView::setStories(std::vector<StoryState> stories) {
    lanes_.setStories(std::move(stories));
    followAxis();
}

void TrackView::holdStory(const QString& name, authoring::StoryWindow window) {
    lanes_.hold(name, window);
    followAxis();
}

void TrackView::paintEvent(QPaintEvent* /*event*/) {
    if (tracks_.isNull()) {
        drawTracks();
    }
    QPainter painter(viewport());
    painter.drawPixmap(0, 0, tracks_);
    if (playback_.take()) {
        TrackPainter parts(painter, playback_, axis_, viewport()->size(), lanes_.count());
        parts.drawPlayhead();
        if (storyDrag_ && storyDrag_->moved()) {
            parts.drawDragged(*storyDrag_);
        }
        if (drag_ && drag_->moved()) {
            const bool inFrames = playback_.clock().format().style == TimeStyle::Frames;
            parts.drawDragged(drag_->mark(),
                              inFrames ? playback_.clock().timeAt(drag_->mark().time) : toQt(drag_->offsetText()));
        }
    }
}

void TrackView::resizeEvent(QResizeEvent* /*event*/) {
    followTake();
}

void TrackView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    clicked_ = nameAt(event->position());
    if (const StoryMark* story = storyAt(event->position())) {
        storyDrag_.emplace(*story, event->position().x() - kLeft, axis_);
        return;
    }
    if (const Mark* timed = timedMarkAt(event->position())) {
        drag_.emplace(*timed, event->position().x());
        return;
    }
    if (const std::span<const Mark> marks = marksAt(event->position()); !marks.empty()) {
        goTo(marks.front());
        return;
    }
    if (const ActorId actor = actorAt(event->position()); actor.valid()) {
        playback_.select(actor);
    }
    if (event->position().x() >= kNamesWidth) {
        playback_.setHeld(true);
        mouseMoveEvent(event);
    }
}

void TrackView::mouseMoveEvent(QMouseEvent* event) {
    if (drag_) {
        drag_->moveTo(event->position().x(), axis_);
        viewport()->update();
    } else if (storyDrag_) {
        storyDrag_->moveTo(event->position().x() - kLeft, axis_);
        invalidate();
    } else if (playback_.held()) {
        const TimeFormat format = playback_.clock().format();
        const double time = timeAt(event->position());
        playback_.seek(format.style == TimeStyle::Frames ? snapped(time, format) : time);
    } else {
        const StoryMark* story = storyAt(event->position());
        const bool movable = timedMarkAt(event->position()) != nullptr || (story != nullptr && story->movable());
        viewport()->setCursor(movable ? Qt::SizeHorCursor : Qt::ArrowCursor);
    }
}

void TrackView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    playback_.setHeld(false);
    if (const std::optional<StoryDrag> drag = std::exchange(storyDrag_, {})) {
        drop(*drag);
    }
    if (const std::optional<CueDrag> drag = std::exchange(drag_, {})) {
        viewport()->update();
        if (drag->moved()) {
            emit cueMoved(drag->mark().label.toStdString(), drag->offsetText(), drag->earliest());
        } else {
            goTo(drag->mark());
        }
    }
}

void TrackView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const ActorId actor = actorAt(event->position()); actor.valid()) {
        emit actorActivated(actor);
    } else if (const StoryMark* story = storyAt(event->position())) {
        emit storyActivated(story->story.name.toStdString());
    } else if (const QString name = nameAt(event->position()); !name.isEmpty()) {
        emit markActivated(name.toStdString());
    } else {
        mousePressEvent(event);
    }
}

void TrackView::contextMenuEvent(QContextMenuEvent* event) {
    const std::string name = nameAt(event->pos()).toStdString();
    if (name.empty()) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const QString shown = withoutMnemonic(toQt(name));
    menu->addAction(tr("Open %1").arg(shown), this, [this, name] { emit markActivated(name); });
    menu->addAction(tr("Delete %1").arg(shown), this, [this, name] { emit deletionAsked(name); });
    menu->popup(event->globalPos());
}

void TrackView::wheelEvent(QWheelEvent* event) {
    constexpr double kZoomPerWheelUnit = 0.06 / static_cast<int>(QWheelEvent::DefaultDeltasPerStep);
    if (event->modifiers().testFlag(Qt::ControlModifier) || event->position().y() < rowsTop()) {
        zoomAbout(axis_.zoom() + event->angleDelta().y() * kZoomPerWheelUnit, timeAt(event->position()));
    } else if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        axis_.setStart(axis_.timeAt(-event->angleDelta().y()));
        followAxis();
    } else {
        QAbstractScrollArea::wheelEvent(event);
    }
}

void TrackView::keyPressEvent(QKeyEvent* event) {
    const auto [style, rate] = playback_.clock().format();
    const int stepsASecond = style == TimeStyle::Frames ? rate : static_cast<int>(kTicksPerSecond / kMotionStep.value);
    const int steps = event->modifiers().testFlag(Qt::ShiftModifier) ? stepsASecond : 1;
    if (event->matches(QKeySequence::Delete) && !clicked_.isEmpty()) {
        emit deletionAsked(std::exchange(clicked_, {}).toStdString());
        return;
    }
    if ((drag_ || storyDrag_) && event->key() == Qt::Key_Escape) {
        drag_.reset();
        storyDrag_.reset();
        invalidate();
        return;
    }
    switch (event->key()) {
    case Qt::Key_Left: playback_.step(-steps); break;
    case Qt::Key_Right: playback_.step(steps); break;
    case Qt::Key_Up: selectNeighbour(-1); break;
    case Qt::Key_Down: selectNeighbour(1); break;
    default: QAbstractScrollArea::keyPressEvent(event);
    }
}

bool TrackView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* hover = static_cast<QHelpEvent*>(event);
        QToolTip::showText(hover->globalPos(), plainToolTip(toolTipAt(hover->pos())), this);
        return true;
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void TrackView::scrollContentsBy(int /*across*/, int /*down*/) {
    if (horizontalScrollBar()->value() != toScrollUnits(axis_.start())) {
        axis_.setStart(horizontalScrollBar()->value() / kScrollUnitsPerSecond);
    }
    invalidate();
}

void TrackView::followTake() {
    bars_.clear();
    const auto [style, rate] = playback_.clock().format();
    axis_.setFrameRate(style == TimeStyle::Frames ? rate : 0);
    axis_.setExtent(playback_.length(), viewport()->width() - kLeft - kRightMargin);
    followAxis();
}

void TrackView::followPlayhead() {
    // Whoever has scrolled away from a playing playhead wants to look elsewhere.
    const bool wasInView = playheadShown_ >= axis_.start() && playheadShown_ <= axis_.end();
    const TimeAxis before = axis_;
    if (playback_.held()) {
        axis_.setStart(std::clamp(axis_.start(), playback_.time() - axis_.span(), playback_.time()));
    } else if (wasInView || !playback_.playing()) {
        axis_.bringIntoView(playback_.time());
    }
    if (axis_ != before) {
        followAxis();
    }
    constexpr double kFlagReach = 80;
    const auto [from, to] = std::minmax({axis_.placeOf(playheadShown_), axis_.placeOf(playback_.time())});
    const QRectF swept(kLeft + from - kFlagReach, 0, to - from + 2 * kFlagReach, viewport()->height());
    viewport()->update(swept.intersected(viewport()->rect()).toAlignedRect());
    playheadShown_ = playback_.time();
}

void TrackView::followSelection() {
    const auto row = playback_.rowOf(playback_.selection());
    const int first = verticalScrollBar()->value();
    if (playback_.selection().valid() && (row < first || row > first + wholeRows())) {
        verticalScrollBar()->setValue(row);
    } else if (playback_.selection().valid() && row == first + wholeRows()) {
        verticalScrollBar()->setValue(first + 1);
    }
    invalidate();
}

void TrackView::zoomAbout(double zoom, double anchor) {
    axis_.setZoom(zoom, anchor);
    followAxis();
    emit zoomChanged(axis_.zoom());
}

void TrackView::followAxis() {
    lanes_.arrange(axis_);
    const auto rows = static_cast<int>(playback_.take() ? playback_.take()->actors().size() : 0);
    verticalScrollBar()->setRange(0, std::max(0, rows - wholeRows()));
    verticalScrollBar()->setPageStep(wholeRows());
    const double start = axis_.start();
    horizontalScrollBar()->setRange(0, toScrollUnits(axis_.length() - axis_.span()));
    horizontalScrollBar()->setPageStep(toScrollUnits(axis_.span()));
    horizontalScrollBar()->setSingleStep(toScrollUnits(axis_.span() / 20));
    axis_.setStart(start);
    horizontalScrollBar()->setValue(toScrollUnits(start));
    invalidate();
}

void TrackView::invalidate() {
    tracks_ = {};
    viewport()->update();
    emit redrawn();
}

void TrackView::drawTracks() {
    QPixmap pixmap(viewport()->size() * devicePixelRatioF());
    pixmap.setDevicePixelRatio(devicePixelRatioF());
    QPainter painter(&pixmap);
    TrackPainter parts(painter, playback_, axis_, viewport()->size(), lanes_.count());
    parts.drawBackground();
    playback_.read([&](const Take& take) {
        parts.drawRuler();
        parts.drawMarks();
        std::vector<StoryMark> resting = lanes_.marks();
        std::erase_if(resting, [this](const StoryMark& mark) {
            return storyDrag_ && storyDrag_->moved() && mark.story.name == storyDrag_->mark().story.name;
        });
        parts.drawStories(resting);
        auto earlier = std::exchange(bars_, {});
        const auto first = static_cast<std::size_t>(verticalScrollBar()->value());
        for (int row = 0; row <= wholeRows() && first + row < playback_.listedActors().size(); ++row) {
            const ActorId actor = playback_.listedActors()[first + row];
            bars_[actor] = earlier.contains(actor) ? std::move(earlier[actor]) : barsOf(take.activitiesOf(actor));
            parts.drawRow(row, take.actors()[actor.index()], bars_[actor]);
        }
        parts.drawUnsimulated();
    });
    painter.end();
    tracks_ = std::move(pixmap);
}

void TrackView::selectNeighbour(int rowsAway) {
    const std::vector<ActorId>& actors = playback_.listedActors();
    const int row = playback_.selection().valid() ? playback_.rowOf(playback_.selection()) + rowsAway : 0;
    if (row >= 0 && row < std::ssize(actors)) {
        playback_.select(actors[row]);
    }
}

void TrackView::goTo(const Mark& mark) {
    playback_.seek(toSeconds(mark.time));
    if (mark.actor.valid()) {
        playback_.select(mark.actor);
    }
}

void TrackView::drop(const StoryDrag& drag) {
    const StoryState& story = drag.mark().story;
    if (drag.moved()) {
        emit storyMoved(story.name.toStdString(), drag.before(), drag.after());
    } else {
        playback_.seek(toSeconds(story.time.value_or(drag.mark().from)));
    }
    followAxis();
}

int TrackView::rowsTop() const {
    return topOfLane(lanes_.count());
}

int TrackView::wholeRows() const {
    return std::max(1, (viewport()->height() - rowsTop()) / kRowHeight);
}

double TrackView::timeAt(QPointF point) const {
    return axis_.timeAt(point.x() - kLeft);
}

ActorId TrackView::actorAt(QPointF point) const {
    const int row = verticalScrollBar()->value() + static_cast<int>(point.y() - rowsTop()) / kRowHeight;
    if (point.y() < rowsTop() || row >= std::ssize(playback_.listedActors())) {
        return {};
    }
    return playback_.listedActors()[row];
}

std::span<const Mark> TrackView::marksAt(QPointF point) const {
    if (point.x() < kNamesWidth || point.y() < kRulerHeight || point.y() >= kRowsTop) {
        return {};
    }
    const std::vector<Mark>& marks = playback_.marks();
    const QPointF reach(kMarkReach, 0);
    return {std::ranges::lower_bound(marks, fromSeconds(timeAt(point - reach)), {}, &Mark::time),
            std::ranges::upper_bound(marks, fromSeconds(timeAt(point + reach)), {}, &Mark::time)};
}

const Mark* TrackView::timedMarkAt(QPointF point) const {
    const std::span<const Mark> marks = marksAt(point);
    const auto timed = std::ranges::find_if(marks, [](const Mark& mark) { return mark.timedFrom.has_value(); });
    return timed == marks.end() ? nullptr : &*timed;
}

const StoryMark* TrackView::storyAt(QPointF point) const {
    if (point.x() < kNamesWidth || point.y() < kRowsTop || !playback_.take()) {
        return nullptr;
    }
    return lanes_.markAt(static_cast<int>(point.y() - kRowsTop) / kLaneHeight, point.x() - kLeft, axis_);
}

QString TrackView::nameAt(QPointF point) const {
    if (const StoryMark* story = storyAt(point)) {
        return story->story.name;
    }
    if (const Mark* timed = timedMarkAt(point)) {
        return timed->label;
    }
    const std::span<const Mark> marks = marksAt(point);
    const auto named = std::ranges::find_if(
        marks, [](const Mark& mark) { return mark.kind <= MarkKind::Named || mark.kind == MarkKind::Missed; });
    return named == marks.end() ? QString() : named->label;
}

QString TrackView::toolTipAt(QPointF point) const {
    const Clock& clock = playback_.clock();
    if (const StoryMark* story = storyAt(point)) {
        return story->toolTip(clock);
    }
    QStringList lines;
    const std::span<const Mark> marks = marksAt(point);
    for (const Mark& mark : marks.first(std::min(marks.size(), kMostMarksInToolTip))) {
        lines << clock.timeAt(mark.time) + "  " + mark.details;
    }
    if (const Mark* timed = timedMarkAt(point)) {
        lines << tr("Drag to move %1. Double-click to edit it.").arg(timed->label);
    }
    if (const ActorId actor = actorAt(point); bars_.contains(actor) && point.x() >= kLeft) {
        const Ticks time = fromSeconds(timeAt(point));
        for (const ActivityBar& bar : bars_.at(actor)) {
            if (bar.span.begin <= time && time < bar.span.end) {
                lines << bar.label << clock.timeAt(bar.span.begin) + " – " + clock.timeAt(bar.span.end)
                      << worded(bar.reason) << (bar.failure.empty() ? "" : tr("Failed: %1").arg(worded(bar.failure)));
            }
        }
    }
    lines.removeAll(QString());
    return lines.join('\n');
}

} // namespace troupe
