#include "editors/console/watch_lane.h"

#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/console/trace_painter.h"
#include "editors/console/watch_desk.h"
#include "editors/playback/playback.h"
#include "editors/sentence/chips.h"
#include "editors/timeline/track_painter.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>
#include <QToolTip>

namespace troupe {
namespace {

constexpr int kMargin = 16;
constexpr int kRoomOfButton = 26;

} // namespace

WatchLane::WatchLane(WatchDesk& desk, std::size_t index, const TimeAxis& axis)
    : desk_(desk),
      name_(desk.watches()[index].name),
      subject_(WatchDesk::subjectOf(desk.watches()[index])),
      condition_(toQt(desk.watches()[index].breaksWhen).simplified()),
      pauses_(desk.watches()[index].pauses),
      colour_(theme::seriesColour(index)),
      axis_(axis) {
    setObjectName("watch " + toQt(name_));
    setAccessibleName(tr("Watch of %1").arg(subject_));
    setFixedHeight(kHeight);
    setFocusPolicy(Qt::StrongFocus);
    addButtons();
    connect(&desk, &WatchDesk::tracesChanged, this, [this] {
        plot_ = {};
        update();
    });
    connect(&desk.playback(), &Playback::timeChanged, this, qOverload<>(&QWidget::update));
}

void WatchLane::addButtons() {
    auto* strip = new QWidget(this);
    strip->setGeometry(0, 0, tracks::kNamesWidth - 6, kHeight);
    QBoxLayout* row = makeRow(strip);
    row->addStretch(1);
    if (!condition_.isEmpty()) {
        QPushButton* pause =
            makeIconButton("pause", pauses_ ? tr("Playback pauses at its breaks. Click to only mark them.")
                                            : tr("Its breaks are only marked. Click to pause at them."));
        pause->setObjectName("pauseAtBreaks");
        pause->setIcon(theme::icon("pause", pauses_ ? theme::colours().red : theme::colours().faint));
        connect(pause, &QPushButton::clicked, this, [this] { desk_.setPauses(name_, !pauses_); });
        row->addWidget(pause);
    }
    QPushButton* remove = makeIconButton("close", tr("Remove this watch"));
    remove->setObjectName("removeWatch");
    connect(remove, &QPushButton::clicked, this, [this] { desk_.remove(name_); });
    row->addWidget(remove);
}

const Trace* WatchLane::trace() const {
    return desk_.traceOf(name_);
}

double WatchLane::timeAt(QPointF point) const {
    return axis_.timeAt(point.x() - tracks::kLeft);
}

QString WatchLane::readingAt(double seconds) const {
    const Ticks time = std::min(fromSeconds(seconds), fromSeconds(desk_.playback().recorded()));
    if (trace() == nullptr || (desk_.busy() && time > desk_.tracedUntil())) {
        return tr("Working it out…");
    }
    const std::optional<double> value = trace()->valueAt(time);
    return value ? toQt(trace()->textOf(*value)) : tr("No value");
}

bool WatchLane::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QStringList lines{subject_};
    if (help->pos().x() >= tracks::kLeft) {
        const double time = timeAt(help->pos());
        lines << tr("At %1: %2").arg(desk_.playback().clock().timeAt(time, true), readingAt(time));
    } else {
        lines << tr("Double-click to change %1. Left and Right go from break to break.").arg(toQt(name_));
    }
    if (!condition_.isEmpty()) {
        lines << tr("Breaks when %1").arg(condition_);
    }
    if (trace() != nullptr && !trace()->problem.empty()) {
        lines << asSentence(trace()->problem);
    }
    QToolTip::showText(help->globalPos(), plainToolTip(lines.join('\n')), this);
    return true;
}

void WatchLane::drawPlot() {
    plotted_ = axis_;
    plot_ = QPixmap(size() * devicePixelRatioF());
    plot_.setDevicePixelRatio(devicePixelRatioF());
    plot_.fill(theme::colours().well);
    if (trace() == nullptr) {
        return;
    }
    QPainter painter(&plot_);
    const bool isStale = desk_.tracedUntil() < Ticks{};
    const Ticks end = std::min(isStale ? kNever : desk_.tracedUntil(), fromSeconds(desk_.playback().recorded()));
    painter.setOpacity(isStale ? 0.35 : 1);
    paintTrace(painter, QRectF(tracks::kLeft, 0, width() - tracks::kLeft, height()), *trace(), axis_, end, colour_);
}

void WatchLane::paintEvent(QPaintEvent* /*event*/) {
    if (plot_.isNull() || plotted_ != axis_ || plot_.size() != size() * devicePixelRatioF()) {
        drawPlot();
    }
    const theme::Colours& colours = theme::colours();
    const double now = desk_.playback().time();
    QPainter painter(this);
    painter.drawPixmap(0, 0, plot_);
    painter.fillRect(QRectF(std::round(tracks::kLeft + axis_.placeOf(now)) - 1, 0, 2, height()), colours.text);
    painter.fillRect(QRect(0, 0, tracks::kNamesWidth, height()), colours.panel);
    painter.fillRect(QRect(0, 0, width(), 1), colours.line);
    painter.setRenderHint(QPainter::Antialiasing);
    fillRounded(painter, QRectF(kMargin, 10, 8, 8), colour_, 2);
    const int left = kMargin + 18;
    const int room = tracks::kNamesWidth - left - 6 - kRoomOfButton * (condition_.isEmpty() ? 1 : 2);
    painter.setFont(theme::font(12));
    drawLine(painter, QRectF(left, 5, room, 18), subject_, colours.soft);
    painter.setFont(theme::font(13, QFont::DemiBold));
    const bool hasValue = trace() != nullptr && trace()->valueAt(fromSeconds(now));
    drawLine(painter, QRectF(left, 23, room, 18), readingAt(now), hasValue ? colours.text : colours.muted);
}

void WatchLane::mousePressEvent(QMouseEvent* event) {
    scrubbing_ = event->button() == Qt::LeftButton && event->position().x() >= tracks::kNamesWidth;
    if (scrubbing_) {
        desk_.playback().setHeld(true);
        desk_.playback().seek(timeAt(event->position()));
    }
}

void WatchLane::mouseMoveEvent(QMouseEvent* event) {
    if (scrubbing_) {
        desk_.playback().seek(timeAt(event->position()));
    }
}

void WatchLane::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(scrubbing_, false)) {
        desk_.playback().setHeld(false);
    }
}

void WatchLane::mouseDoubleClickEvent(QMouseEvent* event) {
    event->position().x() < tracks::kNamesWidth ? emit openRequested(name_) : mousePressEvent(event);
}

void WatchLane::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Right: desk_.seekBreak(event->key() == Qt::Key_Right, name_); break;
    case Qt::Key_Return:
    case Qt::Key_Enter: emit openRequested(name_); break;
    case Qt::Key_Delete: desk_.remove(name_); break;
    default: QWidget::keyPressEvent(event);
    }
}

} // namespace troupe
