#include "core/take/measures/heat_tallies.h"

#include <algorithm>

namespace troupe {
namespace {

constexpr double kSmallestFloor = 1;

double secondsOf(std::int64_t steps) {
    return toSeconds(kMotionStep * steps);
}

std::vector<HeatCell> inOrder(std::vector<HeatCell> cells) {
    std::ranges::sort(cells, {}, [](const HeatCell& cell) { return std::tuple(cell.level, cell.row, cell.column); });
    return cells;
}

} // namespace

float FloorAreas::around(const HeatCell& square) {
    float& known = areas_[square].squareMetres;
    if (known < 0) {
        const auto floor = floors_->freeFloorAround({grid_.centreOf(square), square.level}, grid_.reachInMetres());
        known = floor ? static_cast<float>(std::max(*floor, kSmallestFloor)) : 0;
    }
    return known;
}

/// A count that is changed again within its step never held, and so leaves no trace.
void DensityTally::change(Crowding& cell, int people, std::int32_t step) const {
    if (const std::int32_t held = step - cell.since; held > 0 && cell.count > 0) {
        cell.personSteps += std::int64_t{cell.count} * held;
        cell.peak = std::max(cell.peak, cell.count);
        cell.congestedSteps += cell.count >= congestedFrom_ * cell.floor ? held : 0;
    }
    cell.since = step;
    cell.count += people;
}

void DensityTally::leave(Presence& presence, std::int32_t step) const {
    for (Crowding* cell : presence) {
        change(*cell, -1, step);
    }
    presence.clear();
}

void DensityTally::move(Presence& presence, TrackSpot to, std::int32_t step) {
    leave(presence, step);
    const HeatGrid grid = areas_->grid();
    const std::int64_t reach = grid.reach();
    areas_->floors().gatherWalls({to.point(), to.level}, grid.reachInMetres(), walls_);
    // In half centimetres, in which the middles of cells are whole numbers too.
    const auto gapTo = [&](std::int64_t index, std::int64_t coordinate) {
        return (2 * index + 1) * grid.centimetres - 2 * coordinate;
    };
    const HeatCell first = grid.cellOf({to.x - reach, to.y - reach});
    const HeatCell last = grid.cellOf({to.x + reach, to.y + reach});
    for (HeatCell square{to.level, first.row}; square.row <= last.row; ++square.row) {
        const std::int64_t up = gapTo(square.row, to.y);
        for (square.column = first.column; square.column <= last.column; ++square.column) {
            const std::int64_t across = gapTo(square.column, to.x);
            if (across * across + up * up > 4 * reach * reach || walls_.hide(grid.centreOf(square))) {
                continue;
            }
            Crowding& cell = cells_[square];
            if (cell.floor < 0) {
                cell.floor = areas_->around(square);
            }
            change(cell, 1, step);
            presence.push_back(&cell);
        }
    }
}

std::vector<HeatCell> DensityTally::cellsOf(HeatKind kind, std::int32_t steps) const {
    std::vector<HeatCell> found;
    cells_.forEach([&](HeatCell square, const Crowding& cell) {
        if (cell.floor <= 0) {
            return;
        }
        const double people = kind == HeatKind::PeakDensity ? cell.peak : static_cast<double>(cell.personSteps) / steps;
        square.value = kind == HeatKind::Congestion ? secondsOf(cell.congestedSteps) : people / cell.floor;
        if (square.value > 0) {
            found.push_back(square);
        }
    });
    return inOrder(std::move(found));
}

void VisitTally::leave(Presence& presence, std::int32_t step) {
    if (Visits* cell = std::exchange(presence.cell, nullptr)) {
        cell->personSteps += step - presence.since;
        cell->lastStep = step - 1;
        presence.behind.emplace_back(cell, step);
    }
}

void VisitTally::move(Presence& presence, TrackSpot to, std::int32_t step) {
    Visits& cell = cells_[grid_.cellOf(to)];
    if (&cell == presence.cell) {
        return;
    }
    leave(presence, step);
    std::erase_if(presence.behind, [&](const auto& left) { return kMotionStep * (step - left.second) > kSamePass; });
    const bool isBack = std::erase_if(presence.behind, [&](const auto& left) { return left.first == &cell; }) > 0;
    cell.passes += isBack ? 0 : 1;
    presence.cell = &cell;
    presence.since = step;
}

std::vector<HeatCell> VisitTally::cellsOf(HeatKind kind) const {
    std::vector<HeatCell> found;
    cells_.forEach([&](HeatCell square, const Visits& cell) {
        const std::int64_t steps = cell.personSteps - (kind == HeatKind::Speed ? cell.appearances : 0);
        if (steps == 0) {
            return;
        }
        switch (kind) {
        case HeatKind::Use: square.value = cell.passes; break;
        case HeatKind::Speed: square.value = cell.speeds / static_cast<double>(steps); break;
        case HeatKind::LastOccupied: square.value = secondsOf(cell.lastStep); break;
        default: square.value = secondsOf(steps); break;
        }
        found.push_back(square);
    });
    return inOrder(std::move(found));
}

} // namespace troupe
