#include "core/simulation/measures/gauges.h"
#include "core/world/bodies.h"

#include <algorithm>
#include <utility>

namespace troupe {

GaugeReading LatenessGauge::read(const MeasureStep& step) {
    const World& world = step.world;
    const bool anyEntered = std::exchange(actorCount_, world.actorCount) != world.actorCount;
    for (Sitting& sitting : sittings_) {
        if (step.isFresh) {
            findPlace(step, sitting);
            for (auto& [actor, thing] : sitting.overdue) {
                thing = thingOfActor(world, actor);
            }
        }
        if ((anyEntered || step.isFresh) && world.now < sitting.end && sitting.end != kNever) {
            expect(step, sitting);
        }
    }
    if (step.isWholeSecond()) {
        openSittings(step);
    }
    std::size_t overdue = 0;
    for (Sitting& sitting : sittings_) {
        attend(step, sitting);
        overdue += sitting.overdue.size();
    }
    std::erase_if(sittings_, [&](const Sitting& sitting) {
        return world.now >= sitting.end || (sitting.end == kNever && sitting.overdue.empty());
    });
    return {static_cast<double>(overdue)};
}

void LatenessGauge::openSittings(const MeasureStep& step) {
    const World& world = step.world;
    const std::vector<std::string>& wanted = step.measure.schedules;
    for (const Booking& booking : world.bookings) {
        if (booking.start != world.now || !world.present(booking.place)) {
            continue;
        }
        const std::string& name = world.program->schedules[booking.schedule.index()].name;
        if (wanted.empty() || std::ranges::count(wanted, name) > 0) {
            Sitting& sitting =
                sittings_.emplace_back(Sitting{name, booking.start, booking.end > booking.start ? booking.end : kNever,
                                               world[booking.place].key, booking.place});
            findPlace(step, sitting);
            expect(step, sitting);
        }
    }
}

void LatenessGauge::findPlace(const MeasureStep& step, Sitting& sitting) {
    const World& world = step.world;
    if (!world.present(sitting.place) || world[sitting.place].key != sitting.placeKey) {
        const auto found = std::ranges::find_if(
            world.things, [&](const Thing& each) { return each.present && each.key == sitting.placeKey; });
        sitting.place = found == world.things.end()
                            ? kNobody
                            : world.idAt(static_cast<std::uint32_t>(found - world.things.begin()));
    }
    sitting.area.reset();
    if (sitting.place != kNobody && (*world.program)[world[sitting.place].casting].kind == ThingKind::Place) {
        const Layout& layout = world.program->header.layout;
        const Place& place = layout.places[world.pieceOf(sitting.place)];
        sitting.area.emplace(MeasuredArea{{{place.level, place.area}}}, layout.origin);
    }
}

/// Those who are kept from an earlier take are never sent to a session, so the booking's own list would miss them.
void LatenessGauge::expect(const MeasureStep& step, Sitting& sitting) {
    const std::vector<Schedule>& schedules = step.world.program->schedules;
    const auto schedule = std::ranges::find(schedules, sitting.schedule, &Schedule::name);
    if (schedule == schedules.end()) {
        return;
    }
    std::vector<Value> parts;
    step.evaluate(kNobody, {}, [&](Evaluator& evaluator) {
        std::ranges::transform(schedule->who, std::back_inserter(parts),
                               [&](CodeId who) { return evaluator.evaluate(who); });
    });
    for (const ThingId thing : step.thingsIn(parts)) {
        const ActorId actor = step.world[thing].actor;
        if (sitting.expected.insert(actor).second && step.includes(thing)) {
            sitting.overdue.emplace(actor, thing);
        }
    }
}

void LatenessGauge::attend(const MeasureStep& step, Sitting& sitting) {
    // As near as a schedule itself keeps people to a prop or to each other.
    constexpr Metres kAtHand{2};
    const World& world = step.world;
    const auto hasCome = [&](ThingId thing) {
        const std::optional<Position> here = positionOf(world, thing);
        if (here && sitting.area) {
            return sitting.area->holds({inCentimetres(here->point, world.program->header.layout.origin), here->level});
        }
        const std::optional<Position> there =
            world.present(sitting.place) ? positionOf(world, sitting.place) : std::nullopt;
        return here && there && here->level == there->level && gapTo(world, sitting.place, here->point) <= kAtHand;
    };
    std::erase_if(sitting.overdue, [&](const auto& each) {
        const auto& [actor, thing] = each;
        const bool hasMissedIt = world.now >= sitting.end || !world.present(thing);
        const bool isThere = !hasMissedIt && hasCome(thing);
        if (hasMissedIt) {
            step.fallShort(actor);
        } else if (isThere) {
            step.observeTimeSince(actor, sitting.start);
        }
        return hasMissedIt || isThere;
    });
}

void LatenessGauge::close(const MeasureStep& step, GaugeReading& /*reading*/) const {
    for (const Sitting& sitting : sittings_) {
        for (const auto& [actor, thing] : sitting.overdue) {
            step.fallShort(actor);
        }
    }
}

} // namespace troupe
