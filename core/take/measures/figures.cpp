#include "core/take/measures/figures.h"

#include "core/take/measures/figure_messages.h"

#include <algorithm>

namespace troupe {

const MeasureFigure* MeasureFigures::find(std::string_view name) const {
    const auto found = std::ranges::find(figures, name, &MeasureFigure::name);
    return found == figures.end() ? nullptr : &*found;
}

MeasureFigures figuresOf(const MeasureResult& result) {
    MeasureTally tally(result.record);
    const auto add = [&](const auto& each) { tally.add(each); };
    std::ranges::for_each(result.samples, add);
    std::ranges::for_each(result.observations, add);
    std::ranges::for_each(result.shortfalls, add);
    if (result.ended) {
        tally.end();
    }
    return tally.figures();
}

MeasureFigures figuresOf(const MeasureRecord& record) {
    return MeasureTally(record).figures();
}

void FigureTally::add(const MeasureFrame& frame) {
    for (const MeasureRecord& record : frame.begun) {
        if (record.id.index() < tallies_.size()) {
            tallies_[record.id.index()].redefine(record);
        } else {
            tallies_.emplace_back(record);
        }
    }
    const auto add = [&](const auto& each) { tallies_.at(each.measure.index()).add(each); };
    std::ranges::for_each(frame.samples, add);
    std::ranges::for_each(frame.observations, add);
    std::ranges::for_each(frame.shortfalls, add);
    for (const MeasureId measure : frame.ended) {
        tallies_.at(measure.index()).end();
    }
}

std::vector<MeasureFigures> FigureTally::figures() const {
    std::vector<MeasureFigures> all(tallies_.size());
    std::ranges::transform(tallies_, all.begin(), &MeasureTally::figures);
    return all;
}

std::string unitOf(Dimension dimension) {
    const std::string unit = formatUnit(dimension);
    return unit.starts_with('/') ? "1" + unit : unit;
}

double inUnit(double value, Dimension dimension) {
    return value * std::pow(180 / kPi, dimension.angle);
}

std::string formatFigure(const MeasureFigure& figure) {
    if (!figure.value) {
        return "–";
    }
    if (figure.sort == FigureSort::Share) {
        return formatNumber(*figure.value * 100, 1) + "%";
    }
    const double number = inUnit(*figure.value, figure.dimension);
    const int decimals = figure.dimension == kDuration ? 1 : (std::abs(number) < 0.1 ? 4 : 2);
    const std::string unit = formatUnit(figure.dimension);
    return formatNumber(number, decimals) + (unit.empty() ? "" : " " + unit);
}

Wording sampleLabelOf(const MeasureRecord& record) {
    constexpr std::array kLabels{messages::kFigureFlow,    messages::kFigureDensity,     messages::kFigureSpeed,
                                 messages::kFigureWaiting, messages::kFigurePresent,     messages::kFigureOnTheWay,
                                 messages::kFigureOverdue, messages::kFigureStillInside, messages::kFigureValue};
    return kLabels[static_cast<std::size_t>(record.kind)];
}

std::optional<Wording> observationLabelOf(MeasureKind kind) {
    switch (kind) {
    case MeasureKind::Flow: return messages::kFigureDirection;
    case MeasureKind::Queue: return messages::kFigureWait;
    case MeasureKind::Occupancy: return messages::kFigureStay;
    case MeasureKind::TravelTime: return messages::kFigureTravelTime;
    case MeasureKind::Lateness: return messages::kFigureLateness;
    case MeasureKind::Clearing: return messages::kFigureTimeOut;
    default: return std::nullopt;
    }
}

} // namespace troupe
