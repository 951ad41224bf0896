#include "core/take/measures/heat_map.h"

#include "core/take/measures/heat_tallies.h"

#include <algorithm>

namespace troupe {

std::vector<Level> HeatMap::levels() const {
    std::vector<Level> found;
    for (std::size_t index = 0; index < cells.size(); index += cellsOn(found.back()).size()) {
        found.push_back(cells[index].level);
    }
    return found;
}

std::span<const HeatCell> HeatMap::cellsOn(Level level) const {
    return std::ranges::equal_range(cells, level, {}, &HeatCell::level);
}

Box HeatMap::boxOf(const HeatCell& square) const {
    const Point low{static_cast<double>(square.column), static_cast<double>(square.row)};
    return {low * cell.value, (low + Point{1, 1}) * cell.value};
}

std::optional<double> HeatMap::valueAt(Position position) const {
    const auto placeOf = [](const HeatCell& square) { return std::tuple(square.level, square.row, square.column); };
    const HeatCell wanted = HeatGrid{std::llround(cell.value * 100)}.cellOf(TrackSpot::of(position));
    const auto found = std::ranges::equal_range(cells, placeOf(wanted), {}, placeOf);
    return found.empty() ? std::nullopt : std::optional(found.front().value);
}

const HeatCell* HeatMap::highest() const {
    return cells.empty() ? nullptr : &*std::ranges::max_element(cells, {}, &HeatCell::value);
}

Message titleOf(HeatKind kind) {
    switch (kind) {
    case HeatKind::MeanDensity: return messages::kHeatMeanDensity();
    case HeatKind::PeakDensity: return messages::kHeatPeakDensity();
    case HeatKind::Congestion: return messages::kHeatCongestion();
    case HeatKind::Use: return messages::kHeatUse();
    case HeatKind::TimeSpent: return messages::kHeatTimeSpent();
    case HeatKind::Speed: return messages::kHeatSpeed();
    case HeatKind::LastOccupied: return messages::kHeatLastOccupied();
    }
    return {};
}

Message unitOf(HeatKind kind) {
    switch (kind) {
    case HeatKind::MeanDensity:
    case HeatKind::PeakDensity: return messages::kHeatUnitDensity();
    case HeatKind::Use: return messages::kHeatUnitPasses();
    case HeatKind::Speed: return messages::kHeatUnitSpeed();
    default: return messages::kHeatUnitSeconds();
    }
}

Message definitionOf(const HeatMap& map) {
    const Metres reach = HeatGrid{std::llround(map.cell.value * 100)}.reachInMetres();
    switch (map.kind) {
    case HeatKind::MeanDensity: return messages::kHeatMeanDensityIs(reach);
    case HeatKind::PeakDensity: return messages::kHeatPeakDensityIs(reach);
    case HeatKind::Congestion: return messages::kHeatCongestionIs(reach, map.congestedFrom);
    case HeatKind::Use: return messages::kHeatUseIs(map.cell, kSamePass);
    case HeatKind::TimeSpent: return messages::kHeatTimeSpentIs(map.cell);
    case HeatKind::Speed: return messages::kHeatSpeedIs(map.cell);
    case HeatKind::LastOccupied: return messages::kHeatLastOccupiedIs(map.cell);
    }
    return {};
}

} // namespace troupe
