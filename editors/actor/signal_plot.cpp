#include "editors/actor/signal_plot.h"

#include "editors/actor/signal_traces.h"
#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/forms/form_parts.h"
#include "editors/playback/playback.h"

#include <QMouseEvent>
#include <QPainterPath>

namespace troupe {
namespace {

constexpr int kHeight = 46;
constexpr double kSeconds = toSeconds(kMotionStep * SignalTraces::kSteps);

} // namespace

SignalPlot::SignalPlot(SignalTraces& traces, QWidget* parent) : QWidget(parent), traces_(traces) {
    setFixedHeight(kHeight);
    setFocusPolicy(Qt::TabFocus);
    setToolTip(tr("Its value at the playhead, and its course over 20 seconds. Click to move the playhead."));
    connect(&traces, &SignalTraces::changed, this, qOverload<>(&QWidget::update));
}

void SignalPlot::setSignal(const std::string& name) {
    name_ = name;
    setObjectName("plot " + toQt(name));
    setAccessibleName(tr("Course of %1").arg(toQt(name)));
    update();
}

QString SignalPlot::reading() const {
    return traces_.valueOf(name_);
}

QRectF SignalPlot::plot() const {
    return QRectF(rect()).adjusted(kFormLabelWidth, 0, 0, 0);
}

void SignalPlot::paintEvent(QPaintEvent* /*event*/) {
    const theme::Colours& colours = theme::colours();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QString value = reading();
    painter.setFont(theme::font(15, QFont::DemiBold));
    drawLine(painter, {0, 4, kFormLabelWidth - 8, 20}, value.isEmpty() ? "–" : value, colours.text);
    painter.setFont(theme::font(11));
    drawLine(painter, {0, 24, kFormLabelWidth - 8, 16}, toQt(traces_.actor()), colours.muted);
    fillRounded(painter, plot(), colours.well, 5);
    if (traces_.traceOf(name_) != nullptr) {
        paintTrace(painter);
        return;
    }
    drawLine(painter, plot().adjusted(8, 0, -8, 0),
             traces_.actor().empty() ? tr("Put somebody with this role on stage to see it.")
                                     : tr("Nothing to plot here."),
             colours.muted);
}

void SignalPlot::paintTrace(QPainter& painter) const {
    const SignalTraces::Trace& trace = *traces_.traceOf(name_);
    const theme::Colours& colours = theme::colours();
    double lowest = 0;
    double highest = trace.isTruth ? 1 : 0;
    for (const std::optional<double>& value : trace.values) {
        lowest = std::min(lowest, value.value_or(0));
        highest = std::max(highest, value.value_or(0));
    }
    const QRectF box = plot().adjusted(4, 5, -4, -5);
    const auto pointOf = [&](double step, double value) {
        return QPointF(box.left() + box.width() * step / SignalTraces::kSteps,
                       box.bottom() - box.height() * (highest > lowest ? (value - lowest) / (highest - lowest) : 0));
    };
    QPainterPath line;
    for (std::size_t step = 0; step < trace.values.size(); ++step) {
        const std::optional<double> before = step > 0 ? trace.values[step - 1] : std::nullopt;
        if (const std::optional<double> value = trace.values[step]; value && before) {
            line.lineTo(pointOf(static_cast<double>(step), trace.isTruth ? *before : *value));
            line.lineTo(pointOf(static_cast<double>(step), *value));
        } else if (value) {
            line.moveTo(pointOf(static_cast<double>(step), *value));
        }
    }
    painter.strokePath(line, QPen(trace.isTruth ? colours.green : colours.accent, 1.5));
    if (!trace.isTruth) {
        painter.setFont(theme::font(10));
        drawLine(painter, {box.left(), box.top() - 2, box.width() - 2, 12}, worded(Quantity{highest, trace.dimension}),
                 colours.muted, Qt::AlignRight);
    }
    const double x = pointOf((traces_.playback().time() - toSeconds(traces_.start())) / toSeconds(kMotionStep), 0).x();
    painter.setPen(QPen(colours.text, 1));
    painter.drawLine(QPointF(x, plot().top() + 2), QPointF(x, plot().bottom() - 2));
}

void SignalPlot::mousePressEvent(QMouseEvent* event) {
    if (plot().contains(event->position())) {
        mouseMoveEvent(event);
    }
}

void SignalPlot::mouseMoveEvent(QMouseEvent* event) {
    // Short of the end, which belongs to the next stretch.
    const double share = std::clamp((event->position().x() - plot().left() - 4) / (plot().width() - 8), 0.0, 0.998);
    traces_.playback().seek(toSeconds(traces_.start()) + share * kSeconds);
}

void SignalPlot::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        traces_.playback().step(event->key() == Qt::Key_Left ? -1 : 1);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace troupe
