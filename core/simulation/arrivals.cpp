#include "core/simulation/arrivals.h"

#include "core/program/limit_messages.h"
#include "core/program/limits.h"
#include "core/simulation/attempt.h"
#include "core/simulation/entrances.h"
#include "core/simulation/population.h"

#include <algorithm>

namespace troupe {
namespace {

/// With the stream's own random draws, which go on from one batch to the next.
void withStream(World& world, CastingId id, Recorder& recorder, FunctionRef<void(Evaluator&)> work) {
    const Casting& casting = (*world.program)[id];
    attempt(world, {kNobody, casting.key, subkey(keyOf("arrivals"), world.streams[id.index()].draws++), casting.origin},
            recorder, work);
}

std::uint32_t draw(const Headcount& headcount, std::span<const Value> locals, Evaluator& evaluator) {
    const auto whole = [&](CodeId code) {
        return static_cast<std::uint32_t>(
            std::clamp<double>(std::round(evaluator.number(code, locals)), 0, kMostThings));
    };
    const std::uint32_t fewest = headcount.fewest.valid() ? whole(headcount.fewest) : 1;
    const std::uint32_t most = headcount.most.valid() ? std::max(fewest, whole(headcount.most)) : fewest;
    return fewest + static_cast<std::uint32_t>(evaluator.random().below(most - fewest + 1));
}

void makeMember(World& world, CastingId id, std::optional<Key> key, ThingId host, Recorder& recorder) {
    const Casting& casting = (*world.program)[id];
    if (world.freeSlots.empty() && world.things.size() >= world.program->thingCount + kMostActors) {
        throw Failure(world.program->locate(casting.origin),
                      messages::kTooManyArrived(world.now, casting.name, kMostActors));
    }
    const std::uint32_t ordinal = world.streams[id.index()].members++;
    const ThingId member = world.takeSlot();
    castThing(world, member, id, ordinal);
    world.things[member.slot].key = key.value_or(world[member].key);
    world.things[member.slot].host = host;
    queueEntrance(world, member, recorder);
}

/// In seconds, to keep the fractions of a tick that a high rate adds up from.
double gapToNext(const Arrivals& arrivals, Evaluator& evaluator) {
    if (arrivals.rate) {
        return *arrivals.rate > 0 ? evaluator.random().exponential(1 / *arrivals.rate) : toSeconds(kNever);
    }
    return std::max(evaluator.number(arrivals.interval), toSeconds(kMotionStep));
}

void queueBatch(World& world, CastingId id, Ticks time, Evaluator& evaluator) {
    const Arrivals& arrivals = *(*world.program)[id].arrivals;
    const bool isTooLate =
        time >= kNever || (arrivals.until.valid() && time > fromSeconds(evaluator.number(arrivals.until)));
    if (!isTooLate && world.streams[id.index()].members < arrivals.limit) {
        world.batches.emplace(time, id);
    }
}

void startStream(World& world, CastingId id, Recorder& recorder) {
    const Arrivals& arrivals = *(*world.program)[id].arrivals;
    withStream(world, id, recorder, [&](Evaluator& evaluator) {
        Stream& stream = world.streams[id.index()];
        stream.opensAt = momentOf(world, arrivals.from, evaluator);
        for (const CodeId code : arrivals.timetable) {
            if (const Ticks time = fromSeconds(evaluator.number(code)); time >= stream.opensAt) {
                queueBatch(world, id, time, evaluator);
            }
        }
        if (arrivals.rate || arrivals.interval.valid()) {
            stream.nextSecond = toSeconds(stream.opensAt) + (arrivals.rate ? gapToNext(arrivals, evaluator) : 0);
            queueBatch(world, id, fromSeconds(stream.nextSecond), evaluator);
        }
    });
}

} // namespace

void beginArrivals(World& world, CastingId id, Recorder& recorder) {
    const std::optional<Arrivals>& arrivals = (*world.program)[id].arrivals;
    if (arrivals && !arrivals->from.after.valid()) {
        startStream(world, id, recorder);
    }
}

void queueArrivalsAfter(World& world, EventId event, Recorder& recorder) {
    for (std::size_t index = 0; index < world.program->castings.size(); ++index) {
        const std::optional<Arrivals>& arrivals = world.program->castings[index].arrivals;
        if (arrivals && arrivals->from.after == event && world.streams[index].opensAt == kNever) {
            startStream(world, CastingId(index), recorder);
        }
        if (arrivals && arrivals->eachTime && arrivals->eachTime->after == event &&
            world.streams[index].opensAt <= world.now) {
            withStream(world, CastingId(index), recorder, [&](Evaluator& evaluator) {
                queueBatch(world, CastingId(index), momentOf(world, *arrivals->eachTime, evaluator), evaluator);
            });
        }
    }
}

void makeArrivalsDue(World& world, Recorder& recorder) {
    while (!world.batches.empty() && world.batches.begin()->first <= world.now) {
        const CastingId id = world.batches.extract(world.batches.begin()).value().second;
        const Arrivals& arrivals = *(*world.program)[id].arrivals;
        withStream(world, id, recorder, [&](Evaluator& evaluator) {
            Stream& stream = world.streams[id.index()];
            std::uint32_t count = draw(arrivals.batch, {}, evaluator);
            for (; count > 0 && stream.members < arrivals.limit; --count) {
                makeMember(world, id, std::nullopt, kNobody, recorder);
            }
            if (arrivals.rate || arrivals.interval.valid()) {
                stream.nextSecond += gapToNext(arrivals, evaluator);
                queueBatch(world, id, fromSeconds(stream.nextSecond), evaluator);
            }
        });
    }
}

void makeSuccessor(World& world, ThingId leaver) {
    if (!(*world.program)[world[leaver].casting].replaced) {
        return;
    }
    const ThingId member = world.takeSlot();
    castThing(world, member, world[leaver].casting, world[leaver].ordinal);
    Thing& thing = world.things[member.slot];
    thing.key = subkey(world[leaver].key, keyOf("successor"));
    thing.succession = world[leaver].succession + 1;
    thing.host = world[leaver].host;
    world.entrances.add(world.now + kMotionStep, member.slot);
}

void makeDependants(World& world, ThingId host, Recorder& recorder) {
    for (const CastingId id : world.program->dependentCasts) {
        makeDependants(world, id, host, recorder);
    }
}

void makeDependants(World& world, CastingId id, ThingId host, Recorder& recorder) {
    const Casting& casting = (*world.program)[id];
    // Keyed by the host, so that another bed in the ward changes nobody's visitors.
    const Key family = subkey(casting.key, world[host].key);
    attempt(world, {kNobody, family, keyOf("count"), casting.origin}, recorder, [&](Evaluator& evaluator) {
        const Value hostValue = host;
        const std::uint32_t count = evaluator.isIn(hostValue, casting.hosting->hosts)
                                        ? draw(casting.hosting->each, {&hostValue, 1}, evaluator)
                                        : 0;
        for (std::uint32_t member = 0; member < count; ++member) {
            makeMember(world, id, subkey(family, member), host, recorder);
        }
    });
}

} // namespace troupe
