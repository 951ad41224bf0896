#pragma once

#include "core/simulation/measures/rounded_shapes.h"
#include "core/world/world.h"

#include <unordered_map>

namespace troupe {

/// Keeps its meaning for as long as the actor is on stage, swaps or not, and is then used again.
using LedgerIndex = std::uint32_t;

/// Where every actor with a body is, and who has just moved. Most people sit still for most of a day, and measures that
/// go through only those who moved cost next to nothing for the rest.
class BodyLedger {
public:
    struct Entry {
        /// Not valid if the entry is unused.
        ActorId actor;
        ThingId thing;
        Position exact;
        RoundedSpot here;
        /// At the step before.
        RoundedSpot before;
        bool isNew = false;
        /// It was on stage until the step before.
        bool isGone = false;
        bool rides = false;
        /// It got on or off, so its move says nothing of its speed.
        bool jumped = false;
    };

    /// Must be called at every step. After a swap, things have other slots.
    void update(const World& world, std::span<const Placement> placements, bool swapped);

    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    /// Each once: those who moved, came or went at this step, and perhaps others.
    [[nodiscard]] const std::vector<LedgerIndex>& changed() const { return changed_; }

private:
    static constexpr LedgerIndex kUnlisted = UINT32_MAX;

    /// One of the last frame's placements.
    struct Placed {
        ActorId actor;
        LedgerIndex index = kUnlisted;
        Position position;
    };

    void forgetLastStep();
    [[nodiscard]] bool hasSameRoll(const World& world, std::span<const Placement> placements) const;
    void callRoll(const World& world, std::span<const Placement> placements);
    LedgerIndex indexOf(ActorId actor);
    void move(const World& world, LedgerIndex index, Position position, std::optional<Metres> elevation);

    std::vector<Entry> entries_;
    std::vector<LedgerIndex> changed_;
    std::vector<LedgerIndex> unused_;
    std::unordered_map<std::uint32_t, LedgerIndex> indices_;
    std::vector<Placed> placed_;
    /// Passengers without a seat, who have no placement.
    std::vector<LedgerIndex> hidden_;
    /// How many had entered, and how many of those were on stage.
    std::pair<std::uint32_t, std::uint32_t> headcount_;
    Point origin_;
};

} // namespace troupe
