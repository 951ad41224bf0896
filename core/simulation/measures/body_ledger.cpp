#include "core/simulation/measures/body_ledger.h"

#include "core/world/bodies.h"

#include <algorithm>
#include <utility>

namespace troupe {
namespace {

/// No actor is ever here, so whoever is placed anew is seen to have moved.
constexpr Position kNowhere{{HUGE_VAL, HUGE_VAL}};

bool hasBody(const World& world, const Thing& thing) {
    if (!thing.present || !thing.actor.valid()) {
        return false;
    }
    const BodyKind body = (*world.program)[thing.role].body;
    return body == BodyKind::Person || body == BodyKind::Vehicle;
}

} // namespace

void BodyLedger::update(const World& world, std::span<const Placement> placements, bool swapped) {
    forgetLastStep();
    if (const Point origin = world.program->header.layout.origin; origin != origin_) {
        const Point shift = inCentimetres(std::exchange(origin_, origin), origin);
        for (Entry& entry : entries_) {
            entry.before.point = entry.here.point = entry.here.point + shift;
        }
    }
    if (swapped || !hasSameRoll(world, placements)) {
        callRoll(world, placements);
    }
    for (std::size_t rank = 0; rank < placements.size(); ++rank) {
        Placed& placed = placed_[rank];
        if (const Placement& placement = placements[rank];
            placed.position != placement.position && placed.index != kUnlisted) {
            placed.position = placement.position;
            move(world, placed.index, placement.position, placement.elevation);
        }
    }
    for (const LedgerIndex index : hidden_) {
        move(world, index, positionOf(world, entries_[index].thing).value_or(Position{}), std::nullopt);
    }
}

void BodyLedger::forgetLastStep() {
    for (const LedgerIndex index : changed_) {
        Entry& entry = entries_[index];
        entry.before = entry.here;
        entry.isNew = entry.jumped = false;
        if (entry.isGone) {
            indices_.erase(entry.actor.index());
            unused_.push_back(index);
            entry = Entry();
        }
    }
    changed_.clear();
}

bool BodyLedger::hasSameRoll(const World& world, std::span<const Placement> placements) const {
    return headcount_ == std::pair(world.actorCount, world.actorsPresent) &&
           std::ranges::equal(placed_, placements, {}, &Placed::actor, &Placement::actor);
}

void BodyLedger::callRoll(const World& world, std::span<const Placement> placements) {
    headcount_ = {world.actorCount, world.actorsPresent};
    for (Entry& entry : entries_) {
        entry.isGone = entry.actor.valid();
    }
    for (std::uint32_t slot = 0; slot < world.things.size(); ++slot) {
        if (const Thing& thing = world.things[slot]; hasBody(world, thing) && positionOf(world, world.idAt(slot))) {
            Entry& entry = entries_[indexOf(thing.actor)];
            entry.thing = world.idAt(slot);
            entry.isGone = false;
        }
    }
    std::vector<bool> isPlaced(entries_.size());
    placed_.clear();
    for (const Placement& placement : placements) {
        const auto found = indices_.find(placement.actor.index());
        const bool isListed = found != indices_.end() && !entries_[found->second].isGone;
        placed_.push_back({placement.actor, isListed ? found->second : kUnlisted, kNowhere});
        if (isListed) {
            isPlaced[found->second] = true;
        }
    }
    hidden_.clear();
    for (LedgerIndex index = 0; index < entries_.size(); ++index) {
        Entry& entry = entries_[index];
        if (entry.isGone) {
            changed_.push_back(index);
        } else if (entry.actor.valid() && !isPlaced[index]) {
            hidden_.push_back(index);
        }
    }
}

LedgerIndex BodyLedger::indexOf(ActorId actor) {
    const auto [found, isNew] = indices_.try_emplace(actor.index());
    if (isNew) {
        if (unused_.empty()) {
            unused_.push_back(static_cast<LedgerIndex>(entries_.size()));
            entries_.emplace_back();
        }
        found->second = unused_.back();
        unused_.pop_back();
        entries_[found->second] = Entry{.actor = actor, .isNew = true};
    }
    return found->second;
}

/// Without an elevation, the actor has no placement.
void BodyLedger::move(const World& world, LedgerIndex index, Position position, std::optional<Metres> elevation) {
    Entry& entry = entries_[index];
    const Thing& thing = world[entry.thing];
    const bool isCarried = thing.carrier != kNobody;
    const bool rides = isCarried && (!thing.seated || !elevation);
    entry.jumped = std::exchange(entry.rides, rides) != rides;
    entry.exact = position;
    entry.here = RoundedSpot{inCentimetres(position.point, origin_), position.level,
                             elevation && !isCarried ? *elevation : elevationOf(world, entry.thing)};
    changed_.push_back(index);
}

} // namespace troupe
