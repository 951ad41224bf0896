#include "editors/console/trace_painter.h"

#include "core/simulation/inquiry/tracing.h"
#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/timeline/time_axis.h"

#include <QPainter>

#include <cmath>

namespace troupe {
namespace {

constexpr double kPadding = 6;
constexpr double kBarHeight = 20;
constexpr double kLabelHeight = 13;

class TracePainter {
public:
    TracePainter(QPainter& painter, const QRectF& box, const Trace& trace, const TimeAxis& axis, Ticks end)
        : painter_(painter), box_(box), trace_(trace), axis_(axis), end_(end) {
        const auto after = [&](double seconds) {
            return std::ranges::upper_bound(trace.samples, fromSeconds(seconds), {}, &Trace::Sample::time);
        };
        const auto first = after(axis.start());
        inView_ = {first == trace.samples.begin() ? first : first - 1, after(std::max(axis.start(), axis.end()))};
    }

    void drawCurve(const QColor& colour) {
        for (const Trace::Sample& sample : inView_) {
            lowest_ = std::min(lowest_, sample.value.value_or(lowest_));
            highest_ = std::max(highest_, sample.value.value_or(highest_));
        }
        if (lowest_ > highest_) {
            return;
        }
        QPolygonF line;
        for (const Trace::Sample& sample : inView_) {
            if (!sample.value) {
                drawStretch(std::exchange(line, {}), colour);
                continue;
            }
            // From one step to the next it slopes. A value that lasts longer is level until the last of its steps.
            const bool isLast = &sample == &inView_.back() || !(&sample)[1].value;
            const Ticks until = isLast ? endOf(sample) : endOf(sample) - kMotionStep;
            extend(line, {placeOf(sample.time), heightOf(*sample.value)});
            extend(line, {placeOf(std::max(sample.time, until)), heightOf(*sample.value)});
        }
        drawStretch(line, colour);
        drawLabel(toQt(trace_.textOf(highest_)), box_.top() + 2);
        if (lowest_ < highest_) {
            drawLabel(toQt(trace_.textOf(lowest_)), box_.bottom() - kLabelHeight - 1);
        }
    }

    void drawBars(const QColor& colour) {
        const theme::Colours& colours = theme::colours();
        const bool isTruth = trace_.kind == Answer::Kind::Truth;
        double drawnUntil = -HUGE_VAL;
        for (const Trace::Sample& sample : inView_) {
            const double left = placeOf(sample.time);
            const QRectF bar(left, box_.center().y() - kBarHeight / 2, std::max(placeOf(endOf(sample)) - left - 1, 2.0),
                             kBarHeight);
            if (sample.value && isTruth && *sample.value == 0) {
                painter_.fillRect(QRectF(left, box_.center().y(), bar.width(), 1), colours.faint);
            } else if (sample.value && bar.right() > drawnUntil + 1) {
                const QColor own = isTruth ? colour : theme::seriesColour(static_cast<std::size_t>(*sample.value));
                fillRounded(painter_, bar, theme::blend(own, colours.well, 0.5F), 3);
                if (bar.width() > 2 * kBarHeight) {
                    drawLine(painter_, bar.adjusted(kPadding, 0, -2, 0), toQt(trace_.textOf(*sample.value)),
                             colours.text);
                }
                drawnUntil = bar.right();
            }
        }
    }

    void drawBreaks() {
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(theme::colours().red);
        double last = -HUGE_VAL;
        for (const Ticks time : trace_.breaks) {
            const double place = box_.left() + axis_.placeOf(toSeconds(time));
            if (place >= std::max(box_.left(), last + 1) && place <= box_.right()) {
                painter_.drawRect(QRectF(place - 0.5, box_.top(), 1, box_.height()));
                painter_.drawPolygon(
                    QPolygonF{{place - 5, box_.top() + 1}, {place + 5, box_.top() + 1}, {place, box_.top() + 9}});
                last = place;
            }
        }
    }

private:
    [[nodiscard]] double placeOf(Ticks time) const {
        return box_.left() + std::clamp(axis_.placeOf(toSeconds(time)), -kPadding, box_.width() + kPadding);
    }

    [[nodiscard]] Ticks endOf(const Trace::Sample& sample) const {
        return &sample == &trace_.samples.back() ? std::max(end_, sample.time) : (&sample)[1].time;
    }

    [[nodiscard]] double heightOf(double value) const {
        const double share = lowest_ < highest_ ? (value - lowest_) / (highest_ - lowest_) : 0.5;
        return box_.bottom() - kPadding - share * (box_.height() - 2 * kPadding);
    }

    /// Within one pixel, only the first point, the highest, the lowest and the last count.
    static void extend(QPolygonF& line, QPointF point) {
        constexpr qsizetype kPointsInPixel = 4;
        if (line.size() >= kPointsInPixel && point.x() - line[line.size() - kPointsInPixel].x() < 1) {
            const QPointF dropped = line.takeLast();
            QPointF& top = line[line.size() - 2];
            QPointF& bottom = line[line.size() - 1];
            const auto [least, most] = std::minmax({top.y(), bottom.y(), dropped.y()});
            const bool falls = top.y() <= bottom.y();
            top.setY(falls ? least : most);
            bottom.setY(falls ? most : least);
        }
        line << point;
    }

    void drawStretch(QPolygonF line, const QColor& colour) {
        if (line.isEmpty()) {
            return;
        }
        painter_.setPen(QPen(colour, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter_.drawPolyline(line);
        QColor wash = colour;
        wash.setAlphaF(0.12F);
        line << QPointF(line.back().x(), box_.bottom()) << QPointF(line.front().x(), box_.bottom());
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(wash);
        painter_.drawPolygon(line);
    }

    void drawLabel(const QString& text, double top) {
        const double length = painter_.fontMetrics().horizontalAdvance(text) + kPadding;
        const QRectF label(box_.right() - length - 2 * kPadding, top, length, kLabelHeight);
        QColor backing = theme::colours().well;
        backing.setAlphaF(0.8F);
        fillRounded(painter_, label, backing, 3);
        drawLine(painter_, label, text, theme::colours().muted, Qt::AlignHCenter);
    }

    QPainter& painter_;
    QRectF box_;
    const Trace& trace_;
    const TimeAxis& axis_;
    Ticks end_;
    std::span<const Trace::Sample> inView_;
    double lowest_ = HUGE_VAL;
    double highest_ = -HUGE_VAL;
};

} // namespace

void paintTrace(QPainter& painter, const QRectF& box, const Trace& trace, const TimeAxis& axis, Ticks end,
                const QColor& colour) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(theme::font(11));
    TracePainter plot(painter, box, trace, axis, end);
    if (trace.kind == Answer::Kind::Number) {
        plot.drawCurve(colour);
    } else if (trace.kind != Answer::Kind::Mistake) {
        plot.drawBars(colour);
    } else if (!trace.problem.empty()) {
        drawLine(painter, box.adjusted(kPadding, 0, -kPadding, 0), asSentence(trace.problem), theme::colours().red);
    }
    plot.drawBreaks();
}

} // namespace troupe
