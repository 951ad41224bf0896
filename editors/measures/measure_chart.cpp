#include "editors/measures/measure_chart.h"

#include "editors/common/mnemonic.h"
#include "editors/common/theme.h"
#include "editors/common/time_text.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/measures/chart_desk.h"
#include "editors/playback/playback.h"

#include <QMenu>
#include <QMouseEvent>

namespace troupe {
namespace {

constexpr double kZoomANotch = 1.5;
constexpr double kNotch = 120;
constexpr std::size_t kMostOffered = 20;

QColor veil() {
    QColor colour = theme::colours().text;
    colour.setAlphaF(0.12F);
    return colour;
}

} // namespace

MeasureChart::MeasureChart(ChartDesk& desk, std::string name, ChartView view)
    : desk_(desk), name_(std::move(name)), view_(view) {
    setObjectName("measureChart");
    setAccessibleName(tr("Chart of %1").arg(toQt(name_)));
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(160, 84);
    connect(&desk, &ChartDesk::measuresChanged, this, &MeasureChart::forgetPicture);
    connect(&desk, &ChartDesk::axesChanged, this, [this] { isTimed() ? forgetPicture() : void(); });
    connect(&desk.playback(), &Playback::timeChanged, this, &MeasureChart::followPlayhead);
    setView(view);
}

void MeasureChart::setView(ChartView view) {
    view_ = view;
    pointed_.reset();
    setCursor(isTimed() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    setAccessibleDescription(isTimed() ? tr("Left and Right move the playhead. Plus and minus zoom.")
                                       : tr("Left and Right choose a bar. Enter lists who is in it."));
    forgetPicture();
}

void MeasureChart::forgetPicture() {
    isStale_ = true;
    // One that is out of sight must not keep an earlier reading of the take in memory.
    subject_ = {};
    update();
}

const ChartPicture& MeasureChart::picture() {
    if (std::exchange(isStale_, false) || picture_.image.size() != size() * devicePixelRatioF()) {
        subject_ = desk_.subjectOf(name_, view_);
        picture_ =
            subject_.measure ? drawChart(subject_, size(), devicePixelRatioF(), ChartInks::ofTheme()) : ChartPicture();
    }
    return picture_;
}

QRect MeasureChart::markerBox() const {
    const double now = desk_.playback().time();
    const PlotAxis& across = picture_.plot.across;
    if (!isTimed() || now < across.low || now > across.high) {
        return {};
    }
    const QRect area = picture_.area.toRect();
    return {static_cast<int>(std::lround(picture_.placeOf(now))) - 1, area.top(), 2, area.height()};
}

void MeasureChart::followPlayhead() {
    if (const QRect box = isVisible() && !isStale_ ? markerBox() : marker_; box != marker_) {
        update(std::exchange(marker_, box));
        update(box);
    }
}

QStringList MeasureChart::readout() const {
    if (!pointed_ || !subject_.measure) {
        return {};
    }
    const double value = picture_.valueAt(*pointed_);
    const DurationBins& bins = picture_.plot.bins;
    const int bin = bins.binOf(value);
    const double time = snapped(value, subject_.clock.format());
    QStringList lines{isTimed() ? subject_.clock.timeAt(time, true)
                                : tr("%1 to %2")
                                      .arg(MeasureWords::durationOf(bin * bins.width),
                                           MeasureWords::durationOf((bin + 1) * bins.width))};
    lines << (isTimed() ? MeasureWords::readingOf(*subject_.measure, view_, time)
                        : tr("%1 of %2")
                              .arg(bins.membersOf(bin, *subject_.measure).size())
                              .arg(subject_.measure->completed().size()));
    if (const auto& rival = subject_.rival) {
        lines << tr("Held take: %1")
                     .arg(isTimed()
                              ? MeasureWords::valueOf(*rival, view_, time)
                              : tr("%1 of %2").arg(bins.membersOf(bin, *rival).size()).arg(rival->completed().size()));
    }
    return lines;
}

void MeasureChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (picture().image.isNull()) {
        painter.fillRect(rect(), theme::colours().raised);
        return;
    }
    painter.drawImage(0, 0, picture_.image);
    marker_ = markerBox();
    painter.fillRect(marker_, theme::colours().text);
    if (pointed_) {
        paintPointer(painter, *pointed_);
        paintReadout(painter, *pointed_);
    }
}

void MeasureChart::paintPointer(QPainter& painter, double place) const {
    const auto between = [this](double from, double to) {
        return QRectF(QPointF(from, picture_.area.top()), QPointF(to, picture_.area.bottom())).normalized();
    };
    if (!isTimed()) {
        const DurationBins& bins = picture_.plot.bins;
        const double from = bins.binOf(picture_.valueAt(place)) * bins.width;
        painter.fillRect(between(picture_.placeOf(from), picture_.placeOf(from + bins.width)), veil());
        return;
    }
    painter.fillRect(between(zoomingFrom_.value_or(place), place), veil());
    painter.fillRect(between(std::round(place), std::round(place) + 1), theme::colours().faint);
    painter.setRenderHint(QPainter::Antialiasing);
    const ChartInks inks = ChartInks::ofTheme();
    const double time = snapped(picture_.valueAt(place), subject_.clock.format());
    for (const auto& [measure, colour] :
         {std::pair(subject_.rival, inks.rival), std::pair(subject_.measure, inks.series)}) {
        const bool counts = view_ == ChartView::Cumulative;
        if (const auto value = measure ? valueAt(counts ? measure->counted : measure->samples, time) : std::nullopt) {
            painter.setPen(QPen(inks.background, 1.5));
            painter.setBrush(colour);
            painter.drawEllipse(QPointF(place, picture_.heightOf(*value)), 4, 4);
        }
    }
}

void MeasureChart::paintReadout(QPainter& painter, double place) const {
    constexpr int kLineHeight = 15;
    constexpr int kGap = 10;
    const theme::Colours& colours = theme::colours();
    const QStringList lines = readout();
    painter.setFont(theme::font(11, QFont::Medium));
    QRectF box(place + kGap, 1, 0, static_cast<double>(lines.size()) * kLineHeight + 6);
    for (const QString& line : lines) {
        box.setWidth(std::max<double>(box.width(), painter.fontMetrics().horizontalAdvance(line) + 14));
    }
    if (box.right() > width()) {
        box.moveLeft(std::max(0.0, place - kGap - box.width()));
    }
    fillRounded(painter, box, colours.chrome, 5);
    const std::array inks{colours.muted, colours.text, ChartInks::ofTheme().rival};
    QRectF row(box.left() + 6, box.top() + 3, box.width(), kLineHeight);
    for (qsizetype index = 0; index < lines.size(); ++index, row.translate(0, kLineHeight)) {
        drawLine(painter, row, lines[index], inks.at(static_cast<std::size_t>(index)));
    }
}

void MeasureChart::pointAt(std::optional<double> place) {
    const QRectF area = picture().area;
    pointed_ = place && area.isValid() ? std::optional(std::clamp(*place, area.left(), area.right())) : std::nullopt;
    update();
}

void MeasureChart::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        event->ignore();
        return;
    }
    pointAt(event->position().x());
    if (isTimed() && event->modifiers().testFlag(Qt::ShiftModifier)) {
        zoomingFrom_ = pointed_;
    } else if (isTimed()) {
        scrubbing_ = true;
        desk_.playback().setHeld(true);
        mouseMoveEvent(event);
    }
}

void MeasureChart::mouseMoveEvent(QMouseEvent* event) {
    pointAt(event->position().x());
    if (scrubbing_) {
        const double time = snapped(picture_.valueAt(event->position().x()), desk_.playback().clock().format());
        desk_.playback().seek(std::clamp(time, picture_.plot.across.low, picture_.plot.across.high));
    }
}

void MeasureChart::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    endScrub();
    const double to = event->position().x();
    if (const double from = std::exchange(zoomingFrom_, {}).value_or(to); std::abs(to - from) > TimeAxis::kLeastDrag) {
        desk_.zoomTo(picture_.valueAt(std::min(from, to)), picture_.valueAt(std::max(from, to)));
    } else if (!isTimed()) {
        offerPeople();
    }
}

void MeasureChart::endScrub() {
    if (std::exchange(scrubbing_, false)) {
        desk_.playback().setHeld(false);
    }
}

void MeasureChart::wheelEvent(QWheelEvent* event) {
    const QPoint turn = event->angleDelta();
    const double notches = (turn.y() != 0 ? turn.y() : turn.x()) / kNotch;
    const bool pans = event->modifiers().testFlag(Qt::ShiftModifier) || std::abs(turn.x()) > std::abs(turn.y());
    if (isTimed() && pans) {
        desk_.panBy(-notches * desk_.time().span() / 8);
    } else if (isTimed() && (takesWheel_ || event->modifiers().testFlag(Qt::ControlModifier))) {
        const TimeAxis& time = desk_.time();
        const double share = (event->position().x() - picture_.area.left()) / std::max(picture_.area.width(), 1.0);
        desk_.zoomBy(std::pow(kZoomANotch, notches), time.start() + share * time.span());
    } else {
        event->ignore();
    }
}

void MeasureChart::step(int steps, bool isLong) {
    if (isTimed()) {
        const double stride = std::max(desk_.time().span() / (isLong ? 10 : 100), toSeconds(kMotionStep));
        desk_.playback().setPlaying(false);
        desk_.playback().seek(snapped(desk_.playback().time() + steps * stride, desk_.playback().clock().format()));
        return;
    }
    const DurationBins bins = picture().plot.bins;
    const int bin = pointed_ ? bins.binOf(picture_.valueAt(*pointed_)) + steps : steps > 0 ? 0 : bins.count - 1;
    pointAt(picture_.placeOf((bin + 0.5) * bins.width));
}

void MeasureChart::keyPressEvent(QKeyEvent* event) {
    const double now = desk_.playback().time();
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        step(event->key() == Qt::Key_Left ? -1 : 1, event->modifiers().testFlag(Qt::ShiftModifier));
        break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: desk_.zoomBy(kZoomANotch, now); break;
    case Qt::Key_Minus: desk_.zoomBy(1 / kZoomANotch, now); break;
    case Qt::Key_0: desk_.showWholeTime(); break;
    case Qt::Key_Return:
    case Qt::Key_Enter: offerPeople(); break;
    default: QWidget::keyPressEvent(event);
    }
}

void MeasureChart::offerPeople() {
    const DurationBins bins = picture().plot.bins;
    if (isTimed() || !pointed_ || !subject_.measure) {
        return;
    }
    const auto members = bins.membersOf(bins.binOf(picture_.valueAt(*pointed_)), *subject_.measure);
    if (members.empty()) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setObjectName("barPeople");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const ObservedActor& actor : members.first(std::min(members.size(), kMostOffered))) {
        const QString outcome = MeasureWords::outcomeOf(actor, subject_.measure->record().kind);
        menu->addAction(withoutMnemonic(toQt(actor.name)) + '\t' + outcome, &desk_,
                        [&desk = desk_, actor] { desk.visit(actor); });
    }
    if (members.size() > kMostOffered) {
        menu->addAction(tr("Enlarge the chart to list all %1").arg(members.size()))->setEnabled(false);
    }
    menu->popup(mapToGlobal(QPointF(*pointed_, picture_.area.center().y()).toPoint()));
}

void MeasureChart::leaveEvent(QEvent* /*event*/) {
    pointed_.reset();
    update();
}

void MeasureChart::hideEvent(QHideEvent* /*event*/) {
    pointed_.reset();
    zoomingFrom_.reset();
    endScrub();
}

} // namespace troupe
