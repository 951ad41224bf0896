// The part of Performer that queues, passes gates and keeps formation.
#include "core/mind/messages.h"
#include "core/mind/performer.h"
#include "core/program/attributes.h"
#include "core/world/bodies.h"
#include "core/world/claims.h"
#include "core/world/formations.h"
#include "core/world/passages.h"
#include "core/world/queues.h"

#include <algorithm>
#include <utility>

namespace troupe {
namespace {

/// From the spot where one is served, for when somebody else is standing on it.
constexpr Metres kNearEnough{1.2};
/// After this long, somebody who cannot get right up to a service point makes do.
constexpr Ticks kSteppingUp{5 * kTicksPerSecond};

} // namespace

/// What a trait says of `GoTo` holds for all walking.
MetresPerSecond Performer::ownPace() {
    const std::array<Value, 2> arguments{evaluator_.positionOf(actor_), 0.0};
    Value speed = walkingSpeed(world_, actor_).value;
    bindings().forEachChange(program_.core.goTo, &Action::during, &Trait::during, arguments, [&](const Change& change) {
        if (change.metric == program_.core.speed) {
            speed = changed(speed, change.kind, evaluator_.evaluate(change.value, arguments));
        }
    });
    return {std::clamp(std::get<double>(speed), 0.0, kSprint.value)};
}

bool Performer::canApproach() {
    const Thing& thing = world_[actor_];
    if (!thing.walker.valid() || thing.gripped != kNobody) {
        failAloud(messages::kNotOnFoot(world_.nameOf(thing.gripped != kNobody ? thing.gripped : thing.carrier)));
        return false;
    }
    const std::optional<WalkReport> report = std::exchange(mind_.walkReport, std::nullopt);
    if (report && report->outcome == WalkOutcome::NoRoute && !fallBehind(world_, actor_)) {
        failForWantOfRoute(messages::kNoWayTo(current().target, report->cause));
        return false;
    }
    if (report && report->outcome == WalkOutcome::Stalled) {
        mind_.stuck = false;
        reportStuck(messages::kNotMoving(current().target, report->cause));
    }
    return true;
}

bool Performer::approach(const Station& station) {
    if (isPassing(world_, actor_)) {
        return false;
    }
    const WalkerId walker = world_[actor_].walker;
    const Position here = world_.crowd.position(walker);
    if (here.level == station.spot.level && distance(here.point, station.spot.point) <= station.slack) {
        world_.crowd.stop(walker);
        world_.crowd.face(walker, station.facing.value_or(world_.crowd.heading(walker)));
        return true;
    }
    applyRouteRules(bindings(), actor_);
    world_.crowd.walkTo(walker, {.position = station.spot, .reach = station.slack * 0.7}, station.speed);
    return false;
}

Performer::Pause Performer::take(const steps::Form& step) {
    constexpr double kUsualRow = 4;
    constexpr double kWidestRow = 1000;
    const bool isUnderWay = std::exchange(current().stepBegun, true) && mind_.formation;
    ThingId anchor =
        isUnderWay ? mind_.formation->anchor : std::get<ThingId>(evaluator_.evaluate(step.anchor, current().locals));
    if (anchor == kNobody && !isUnderWay) {
        anchor = evaluator_.somebody(step.anchor, current().locals); // One who has left is no mistake, but this is.
    }
    if (!world_.present(anchor) || anchor == actor_ ||
        (step.until.valid() && evaluator_.holds(step.until, current().locals))) {
        stopWalking();
        return goOn();
    }
    if (!canApproach()) {
        return std::nullopt;
    }
    const double abreast = step.abreast.valid() ? evaluator_.number(step.abreast, current().locals) : kUsualRow;
    const std::optional<Station> station =
        keepStation(world_, actor_, {anchor, step.figure},
                    static_cast<std::uint32_t>(std::clamp(std::round(abreast), 1.0, kWidestRow)), ownPace());
    if (!station) {
        return nextMotionStep(world_.now);
    }
    if (station->finished) {
        stopWalking();
        return goOn();
    }
    approach(*station);
    return world_.now + kSteeringInterval;
}

Performer::Pause Performer::take(const steps::Queue& step) {
    constexpr Metres kInPlace{0.3};
    Performance& performance = current();
    if (!std::exchange(performance.stepBegun, true) && step.patience.valid()) {
        performance.waitUntil = world_.now + fromSeconds(evaluator_.number(step.patience, performance.locals));
    }
    if (const auto* point = std::get_if<ThingId>(&performance.locals[step.local])) {
        return stepUpTo(evaluator_.somebody(*point));
    }
    if (world_.now >= performance.waitUntil) {
        fail(messages::kTiredOfQueueing());
        return std::nullopt;
    }
    const std::vector<ThingId> points = servicePointsOf(step);
    if (!canApproach()) {
        return std::nullopt;
    }
    const QueuePlace place = keepPlaceInQueue(world_, actor_, points);
    if (const ThingId point = place.isFirst ? takeTurn(world_, actor_, points) : kNobody;
        point != kNobody && !claim(world_, actor_, {&point, 1})) {
        leaveQueue(world_, actor_);
        performance.claims.push_back(point);
        performance.holdsClaims = true;
        performance.locals[step.local] = point;
        performance.waitUntil = world_.now + kSteppingUp;
        return std::nullopt;
    }
    approach({place.spot, ownPace(), kInPlace, headingOf(place.lookingAt - place.spot.point)});
    return place.isFirst ? nextMotionStep(world_.now) : world_.now + kSteeringInterval;
}

std::vector<ThingId> Performer::servicePointsOf(const steps::Queue& step) {
    std::vector<ThingId> points;
    evaluator_.forEachIn(evaluator_.evaluate(step.among, current().locals), [&](const Value& point) {
        points.push_back(std::get<ThingId>(point));
        return true;
    });
    if (points.empty()) {
        throw Fault{messages::kNothingToQueueFor(), authorsLine()};
    }
    return points;
}

Performer::Pause Performer::stepUpTo(ThingId point) {
    constexpr Metres kAtTheSpot{0.25};
    const bool getsNoNearer = (mind_.walkReport && mind_.walkReport->outcome == WalkOutcome::Arrived) ||
                              (world_.now >= current().waitUntil && paceOf(world_, actor_) < MetresPerSecond{0.2});
    if (!canApproach()) {
        return std::nullopt;
    }
    const Station station{servingSpot(world_, point), ownPace(), getsNoNearer ? kNearEnough : kAtTheSpot,
                          headingOf(world_, point) + Radians{kPi}};
    return approach(station) ? goOn() : nextMotionStep(world_.now);
}

Performer::Pause Performer::pass(const steps::Handle& step) {
    if (current().stepBegun || isPassing(world_, actor_)) {
        return isPassing(world_, actor_) ? nextMotionStep(world_.now) : goOn();
    }
    const ThingId gate = evaluator_.somebody(step.target, current().locals);
    if (!canApproach()) {
        return std::nullopt;
    }
    const Position here = evaluator_.positionOf(actor_);
    const std::string name = world_.nameOf(gate);
    if (!program_.isA(world_[gate].role, program_.core.servicePoint)) {
        failAloud(messages::kNotAtGate(name));
        return std::nullopt;
    }
    // In a crush, one can be shoved away while paying.
    if (const Position front = servingSpot(world_, gate);
        here.level != front.level || distance(here.point, front.point) > kNearEnough) {
        approach({front, ownPace(), kNearEnough / 2});
        return nextMotionStep(world_.now);
    }
    if (std::optional<Message> obstruction = world_.stage->obstructionAt(exitOf(world_, gate))) {
        failAloud(messages::kGateLeadsNowhere(name, std::move(*obstruction)));
        return std::nullopt;
    }
    // The next in line can step up at once.
    releaseClaims(world_, actor_, {&gate, 1});
    std::erase(current().claims, gate);
    world_.passages.push_back({actor_, exitOf(world_, gate).point});
    current().stepBegun = true;
    current().waitUntil = world_.now; // So that the step is not begun again if it is suspended.
    return nextMotionStep(world_.now);
}

} // namespace troupe
