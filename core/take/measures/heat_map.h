#pragma once

#include "core/base/function_ref.h"
#include "core/take/take.h"

#include <memory>
#include <span>

// Heat maps are worked out from the tracks of a take. docs/heat-maps.md defines each kind exactly. To show one, see
// `heat_scale.h`.

namespace troupe {

enum class HeatKind : std::uint8_t { MeanDensity, PeakDensity, Congestion, Use, TimeSpent, Speed, LastOccupied };

constexpr std::array<std::string_view, 7> namesOf(HeatKind /*tag*/) {
    return {"mean-density", "peak-density", "congestion", "use", "time-spent", "speed", "last-occupied"};
}

constexpr bool isDensity(HeatKind kind) {
    return kind == HeatKind::MeanDensity || kind == HeatKind::PeakDensity;
}

inline constexpr Metres kUsualHeatCell{0.5};
inline constexpr Metres kSmallestHeatCell{0.1};
inline constexpr Metres kLargestHeatCell{5};
/// In people a square metre.
inline constexpr double kUsualCongestion = 2;

struct HeatRequest {
    /// It covers the motion steps from `begin` up to but without `end`, as far as they are recorded, and at least one.
    TimeSpan span{Ticks{}, kNever};
    /// Counts to the centimetre, and is held to the limits above. Without one it is the usual size, or larger on a
    /// stage the size of a city.
    std::optional<Metres> cell;
    /// The density from which a spot is congested.
    double congestedFrom = kUsualCongestion;
    /// Just this one. Otherwise it is all people who are not riding.
    std::optional<ActorId> actor;
};

/// The square from `column` times the cell size in x and `row` times it in y, in the author's own coordinates.
struct HeatCell {
    Level level = Level::Ground;
    std::int32_t row = 0;
    std::int32_t column = 0;
    /// In people a square metre, seconds, passes or metres a second.
    double value = 0;

    friend bool operator==(const HeatCell&, const HeatCell&) = default;
};

struct HeatMap {
    HeatKind kind = HeatKind::MeanDensity;
    /// These three are what the request came to.
    TimeSpan span;
    Metres cell = kUsualHeatCell;
    double congestedFrom = kUsualCongestion;
    /// By level, row and column. Where there is nothing to say, such as where nobody came, there is no cell.
    std::vector<HeatCell> cells;

    /// Those that have cells, from the lowest up.
    [[nodiscard]] std::vector<Level> levels() const;
    [[nodiscard]] std::span<const HeatCell> cellsOn(Level level) const;
    [[nodiscard]] Box boxOf(const HeatCell& square) const;
    [[nodiscard]] std::optional<double> valueAt(Position position) const;
    /// The first cell with the largest value. Null if there are none.
    [[nodiscard]] const HeatCell* highest() const;
};

/// As in "Mean density".
Message titleOf(HeatKind kind);
/// As in "people/m²".
Message unitOf(HeatKind kind);
/// A sentence that says what the values are, with the sizes that were used.
Message definitionOf(const HeatMap& map);

/// Is told how far the work has got, from 0 to 1, many times a second. It may throw to stop it.
using HeatProgress = FunctionRef<void(double)>;

/// Makes heat maps of one take, which may grow meanwhile, and remembers the shape of its floors from one to the next.
class HeatMapper {
public:
    explicit HeatMapper(const Take& take);
    ~HeatMapper();

    /// One for each kind, in a single pass over the tracks. Throws `Failure` if the take is damaged, or if the cells
    /// are so small that they would not fit in a few hundred megabytes.
    std::vector<HeatMap> make(const std::vector<HeatKind>& kinds, const HeatRequest& request, HeatProgress progress);

private:
    struct Memory;

    const Take* take_;
    std::unique_ptr<Memory> memory_;
};

/// As `HeatMapper::make`, for a single map.
HeatMap makeHeatMap(const Take& take, HeatKind kind, const HeatRequest& request, HeatProgress progress);

} // namespace troupe
