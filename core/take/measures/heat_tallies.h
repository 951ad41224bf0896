#pragma once

#include "core/take/measures/heat_floors.h"
#include "core/take/measures/heat_grid.h"

// Both tallies hear of somebody only when they move or go, so that those who sit still cost nothing. Steps count from
// the start of the map's time.

namespace troupe {

/// Whoever is back in a cell after no longer than this has not passed it anew.
inline constexpr Ticks kSamePass{10 * kTicksPerSecond};

/// The free floor round the middle of each cell, worked out when it is first asked for.
class FloorAreas {
public:
    FloorAreas(const HeatFloors& floors, HeatGrid grid) : floors_(&floors), grid_(grid), areas_(grid) {}

    [[nodiscard]] const HeatFloors& floors() const { return *floors_; }
    [[nodiscard]] HeatGrid grid() const { return grid_; }
    [[nodiscard]] bool halfFull() const { return areas_.halfFull(); }
    /// In square metres, and never less than one, so that nobody alone in a nook is a crush. Zero off the floor.
    float around(const HeatCell& square);

private:
    struct Known {
        float squareMetres = -1;
    };

    const HeatFloors* floors_;
    HeatGrid grid_;
    HeatTiles<Known> areas_;
};

/// How many are near the middle of each cell.
class DensityTally {
public:
    struct Crowding {
        std::int64_t personSteps = 0;
        std::int32_t since = 0;
        std::int32_t congestedSteps = 0;
        std::int32_t count = 0;
        std::int32_t peak = 0;
        /// Below zero until it is known.
        float floor = -1;
    };

    /// The cells that somebody counts towards.
    using Presence = std::vector<Crowding*>;

    DensityTally(FloorAreas& areas, double congestedFrom)
        : areas_(&areas), congestedFrom_(congestedFrom), cells_(areas.grid()) {}

    void move(Presence& presence, TrackSpot to, std::int32_t step);
    void leave(Presence& presence, std::int32_t step) const;
    /// Once everybody has left.
    [[nodiscard]] std::vector<HeatCell> cellsOf(HeatKind kind, std::int32_t steps) const;

private:
    void change(Crowding& cell, int people, std::int32_t step) const;

    FloorAreas* areas_;
    double congestedFrom_;
    HeatTiles<Crowding> cells_;
    NearWalls walls_;
};

/// Who is in each cell.
class VisitTally {
public:
    struct Visits {
        std::int64_t personSteps = 0;
        /// The sum of the speeds at those steps, and how many had none because somebody had only just appeared.
        double speeds = 0;
        std::int32_t appearances = 0;
        std::int32_t passes = 0;
        std::int32_t lastStep = 0;
    };

    struct Presence {
        Visits* cell = nullptr;
        std::int32_t since = 0;
        /// The cells left lately, each with the first step outside it, in order of time.
        std::vector<std::pair<const Visits*, std::int32_t>> behind;
    };

    explicit VisitTally(HeatGrid grid) : grid_(grid), cells_(grid) {}

    void move(Presence& presence, TrackSpot to, std::int32_t step);
    static void leave(Presence& presence, std::int32_t step);
    /// Once everybody has left.
    [[nodiscard]] std::vector<HeatCell> cellsOf(HeatKind kind) const;

private:
    HeatGrid grid_;
    HeatTiles<Visits> cells_;
};

} // namespace troupe
