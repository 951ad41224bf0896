#include "core/mind/perception.h"

#include "core/mind/messages.h"
#include "core/mind/narration.h"
#include "core/world/belief.h"
#include "core/world/bodies.h"
#include "core/world/nearness.h"
#include "core/world/senses.h"

#include <algorithm>
#include <ranges>

namespace troupe {
namespace {

/// About a human reaction time, and a whole number of motion steps.
constexpr std::int64_t kStepsBetweenSensings = 5;
/// Somebody who is busy with something for a good while looks up less often, and far less once sitting down.
constexpr std::int64_t kStepsBetweenSensingsBusy = 20;
constexpr std::int64_t kStepsBetweenSensingsSeated = 50;
constexpr Ticks kGlance{2 * kTicksPerSecond};
/// Movement is noticed out of the corner of the eye, where nothing could be recognised.
constexpr Radians kCornerOfTheEye = fromDegrees(25);

bool isAbsorbed(const World& world, const Mind& mind) {
    constexpr Ticks kGoodWhile{30 * kTicksPerSecond};
    return mind.gesture != Gesture::None && mind.performAt != kNever && mind.performAt - world.now > kGoodWhile;
}

Messages differences(const World& world, const Impression& before, const Impression& after) {
    const Program& program = *world.program;
    Messages found;
    for (const MetricId id : program[world[after.thing].role].stored) {
        const Metric& metric = program[id];
        if (const Value& value = after.metrics[metric.slot];
            value != before.metrics[metric.slot] && !metric.need.valid()) {
            found.push_back(messages::kMetricIs(metric.name, describeValue(world, value, metric.type)));
        }
    }
    if (after.position && after.position != before.position) {
        found.push_back(messages::kIsAt(describeValue(world, *after.position, kPointType)));
    }
    return found;
}

void forget(const World& world, Knowledge& knowledge, std::vector<Remark>& remarks) {
    std::erase_if(knowledge.impressions, [&](const Impression& impression) {
        const bool isGone = !world.present(impression.thing);
        const bool isOld = world.now - impression.time > knowledge.lasts;
        if (isOld && !isGone) {
            remarks.push_back({RemarkKind::Belief, world.nameOf(impression.thing)});
        }
        return isGone || isOld;
    });
}

Metres sightOf(const World& world, ThingId actor) {
    constexpr double kAtHand = 1;
    constexpr double kFarthest = 1e5;
    const Program& program = *world.program;
    const bool isPerson = program[world[actor].role].body == BodyKind::Person;
    return {isPerson ? std::clamp(std::get<double>(world.metric(actor, program.core.sight)), kAtHand, kFarthest)
                     : kFarthest};
}

/// Whether seeing it would tell the actor anything, or freshen what it is starting to forget.
bool isWorthALook(const World& world, ThingId actor, ThingId thing) {
    const Impression* known = impressionOf(world, actor, thing);
    if (known == nullptr) {
        return false;
    }
    const bool isFading =
        known->time != -kNever && (world.now - known->time) * 8 > world.minds[actor.slot].knowledge.lasts;
    // Having seen somebody is worth remembering even if they are just where they began.
    const bool isStale = world[thing].walker.valid() && known->time < world.now - Ticks{kTicksPerSecond};
    return isFading || isStale || known->metrics != world[thing].metrics || known->position != positionOf(world, thing);
}

/// Visits at least those in range whom the actor must see. Looking for a few officers is quicker by name than by place.
void forEachToBeSeen(const World& world, const Knowledge& knowledge, Position here, Metres range,
                     FunctionRef<void(ThingId)> visit) {
    constexpr std::size_t kFew = 16;
    const Program& program = *world.program;
    const auto hasBodies = [&](RoleId role) {
        return program[role].body != BodyKind::None || role == program.core.actor || role == program.core.thing;
    };
    auto roles = knowledge.mustSee | std::views::filter(hasBodies);
    std::size_t count = 0;
    for (const RoleId role : roles) {
        for (const RoleId kind : world.kindsOfRole[role.index()]) {
            count += world.slotsByRole[kind.index()].size();
        }
    }
    const Truth truth(world);
    if (count > kFew) {
        truth.forEachActorNear(here, range, visit);
        return;
    }
    for (const RoleId role : roles) {
        truth.forEach(role, [&](ThingId thing) {
            const std::optional<Position> there = positionOf(world, thing);
            if (program[world[thing].role].body != BodyKind::None && there && isNear(*there, here, range)) {
                visit(thing);
            }
            return true;
        });
    }
}

void notice(const World& world, ThingId actor, Knowledge& knowledge, std::vector<Remark>& remarks) {
    const Program& program = *world.program;
    // Made only if needed, since nearly always there is nothing new to see.
    std::optional<Senses> senses;
    const auto consider = [&](ThingId thing) {
        if (isWorthALook(world, actor, thing) && (senses ? *senses : senses.emplace(world, actor)).sees(thing)) {
            takeIn(world, actor, knowledge, lookAt(world, thing), kNobody, remarks);
        }
    };
    const std::optional<Position> here = positionOf(world, actor);
    const Metres range = sightOf(world, actor);
    for (const ThingId thing : world.altered) {
        const Thing& state = world[thing];
        const bool isSpot =
            here && state.position && !state.actor.valid() && program[state.casting].kind != ThingKind::Place;
        if (!isSpot || distance(here->point, state.position->point) <= range) {
            consider(thing);
        }
    }
    if (here) {
        forEachToBeSeen(world, knowledge, *here, range, consider);
    }
}

void heedSuddenMovement(const World& world, ThingId actor, Mind& mind) {
    // In a stampede nothing stands out.
    constexpr std::size_t kMostThatStandOut = 64;
    if (world.conspicuous.empty() || world.conspicuous.size() > kMostThatStandOut ||
        world.now < mind.gaze.until + kGlance || (*world.program)[world[actor].role].body != BodyKind::Person) {
        return;
    }
    const Senses senses(world, actor);
    std::optional<std::tuple<Metres, Key, ThingId>> nearest;
    for (const ThingId other : world.conspicuous) {
        const std::tuple rank(distance(senses.position()->point, positionOf(world, other)->point), world[other].key,
                              other);
        if (other != actor && (!nearest || rank < *nearest) && senses.sees(other, kCornerOfTheEye)) {
            nearest = rank;
        }
    }
    if (nearest) {
        glanceAt(world, mind, std::get<ThingId>(*nearest));
    }
}

} // namespace

Ticks nextSensing(const World& world, ThingId actor) {
    const std::int64_t steps =
        isSeated(world, actor)
            ? kStepsBetweenSensingsSeated
            : (isAbsorbed(world, world.minds[actor.slot]) ? kStepsBetweenSensingsBusy : kStepsBetweenSensings);
    const std::int64_t period = (kMotionStep * steps).value;
    const std::int64_t phase =
        kMotionStep.value *
        static_cast<std::int64_t>(static_cast<std::uint64_t>(world[actor].key) % static_cast<std::uint64_t>(steps));
    return world.now + Ticks{period - ((world.now.value - phase) % period + period) % period};
}

void perceive(const World& world, ThingId actor, Mind& mind, std::vector<Remark>& remarks) {
    if (!mind.knowledge.mustSee.empty()) {
        forget(world, mind.knowledge, remarks);
        notice(world, actor, mind.knowledge, remarks);
    }
    heedSuddenMovement(world, actor, mind);
}

void takeIn(const World& world, ThingId actor, Knowledge& knowledge, const Impression& impression, ThingId teller,
            std::vector<Remark>& remarks) {
    if (isNews(world, actor, impression)) {
        if (Messages news = differences(world, *impressionOf(world, actor, impression.thing), impression);
            !news.empty()) {
            remarks.push_back({RemarkKind::Belief, world.nameOf(impression.thing),
                               teller == kNobody ? messages::kSeenThat(std::move(news))
                                                 : messages::kToldThat(std::move(news), world.nameOf(teller))});
        }
    }
    remember(knowledge, impression);
}

void recordRemarks(World& world, ThingId actor, const std::vector<Remark>& remarks, Recorder& recorder) {
    for (const Remark& remark : remarks) {
        recorder.recordChange(world.now, world[actor].actor, remark);
    }
    if (std::ranges::count(remarks, RemarkKind::Belief, &Remark::kind) > 0) {
        shareDoorBelief(world, actor);
    }
}

void glanceAt(const World& world, Mind& mind, ThingId thing) {
    if (world.now >= mind.gaze.until) {
        mind.gaze = {thing, world.now, world.now + kGlance};
    }
}

void alertListeners(World& world, ThingId speaker) {
    constexpr Metres kLoudestVoice{50};
    world.minds[speaker.slot].spokeAt = world.now;
    const auto listens = [](const Reaction& each) { return each.stimulus && each.stimulus->sense == Sense::Hearing; };
    const std::optional<Position> here = positionOf(world, speaker);
    if (!here || std::ranges::none_of(world.program->reactions, listens)) {
        return;
    }
    Truth(world).forEachActorNear(*here, kLoudestVoice, [&](ThingId other) {
        Ticks& next = world.minds[other.slot].memory.nextSensing;
        if (next != kNever && next > world.now + kMotionStep * 5) {
            next = nextMotionStep(world.now);
            world.wakeToLook(other, next);
        }
    });
}

} // namespace troupe
