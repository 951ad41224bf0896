#include "editors/measures/chart_style.h"

#include "core/base/round_step.h"
#include "editors/common/theme.h"

#include <QCategoryAxis>
#include <QChart>
#include <QChartView>
#include <QGraphicsLayout>

#include <cmath>

namespace troupe {
namespace {

/// Of a step. It keeps 0.30000000000000004 from costing one more.
constexpr double kSlack = 1e-9;

} // namespace

ChartInks ChartInks::ofTheme() {
    const theme::Colours& colours = theme::colours();
    return {.background = colours.raised,
            .grid = theme::blend(colours.muted, colours.raised, 0.2F),
            .label = colours.muted,
            .text = colours.text,
            .series = colours.accent,
            .rival = colours.amber,
            .event = colours.violet};
}

ChartInks ChartInks::forPaper() {
    return {.background = Qt::white,
            .grid = {0xdf, 0xe3, 0xea},
            .label = {0x4a, 0x53, 0x63},
            .text = {0x1b, 0x20, 0x2a},
            .series = {0x0b, 0x6f, 0xc9},
            .rival = {0xc7, 0x7a, 0x00},
            .event = {0x70, 0x4d, 0xc8}};
}

RoundScale RoundScale::around(double least, double most, int steps, double leastStep) {
    // Qt Charts takes a narrower range for none, and overflows on a wider one.
    constexpr double kNarrowest = 1e-9;
    constexpr double kFarthest = 1e300;
    least = std::clamp(least, -kFarthest, kFarthest);
    most = std::clamp(most, -kFarthest, kFarthest);
    if (!(most - least > kNarrowest * std::max(1.0, std::abs(least)))) {
        most = least + std::max(1.0, std::abs(least) / 10);
    }
    const double step = roundStep(std::max((most - least) / std::max(steps, 1), leastStep));
    return {std::floor(least / step + kSlack) * step, std::ceil(most / step - kSlack) * step, step};
}

std::vector<AxisLabel> RoundScale::labels() const {
    constexpr double kLongestInFull = 1e9;
    const int decimals = std::max(0, static_cast<int>(std::ceil(-std::log10(step) - kSlack)));
    const bool isHuge = std::max(std::abs(low), std::abs(high)) >= kLongestInFull;
    std::vector<AxisLabel> all;
    for (long index = 0; index <= std::lround((high - low) / step); ++index) {
        const double exact = low + static_cast<double>(index) * step;
        const double value = std::abs(exact) < step / 2 ? 0 : exact;
        all.push_back({value, isHuge ? QLocale().toString(value, 'g', 4) : QLocale().toString(value, 'f', decimals)});
    }
    return all;
}

QString chartText(const QString& text) {
    return text.toHtmlEscaped();
}

QAbstractAxis* makeLabelledAxis(double low, double high, const std::vector<AxisLabel>& labels) {
    auto* axis = new QCategoryAxis;
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setStartValue(low - (high - low));
    for (const AxisLabel& label : labels) {
        // The axis drops a label that it has already, such as the same hour of another day.
        const QString distinction = QStringLiteral("<!--%1-->").arg(axis->count());
        const QString text = chartText(label.text);
        axis->append(axis->categoriesLabels().contains(text) ? text + distinction : text, label.value);
    }
    axis->setRange(low, high);
    return axis;
}

void styleChart(QChart& chart, const ChartInks& inks) {
    chart.setBackgroundBrush(inks.background);
    chart.setBackgroundPen(Qt::NoPen);
    chart.setBackgroundRoundness(0);
    chart.layout()->setContentsMargins(0, 0, 0, 0);
    chart.setMargins({});
    chart.setLocalizeNumbers(true);
    chart.setTitleFont(theme::font(13, QFont::DemiBold));
    chart.setTitleBrush(inks.text);
    chart.legend()->setFont(theme::font(11));
    chart.legend()->setLabelColor(inks.label);
    chart.legend()->hide();
    for (QAbstractAxis* axis : chart.axes()) {
        axis->setLabelsFont(theme::font(11));
        axis->setLabelsColor(inks.label);
        axis->setTruncateLabels(false);
        axis->setTitleFont(theme::font(11));
        axis->setTitleBrush(inks.label);
        axis->setGridLinePen(QPen(inks.grid, 1));
        axis->setLineVisible(false);
    }
}

QChartView* makeChartView(QChart* chart) {
    auto* view = new QChartView(chart);
    view->setRenderHint(QPainter::Antialiasing);
    view->setFrameShape(QFrame::NoFrame);
    view->setBackgroundBrush(chart->backgroundBrush());
    return view;
}

} // namespace troupe
