// The part of Performer that deals with vehicles and props.
#include "core/mind/messages.h"
#include "core/mind/perception.h"
#include "core/mind/performer.h"
#include "core/world/bodies.h"
#include "core/world/claims.h"
#include "core/world/messages.h"

#include <algorithm>
#include <utility>

namespace troupe {
namespace {

/// From a person's middle to the outline of what it handles. It allows for a crowd at a door.
constexpr Metres kWithinReach{2};
constexpr MetresPerSecond kStandingStill{0.1};

} // namespace

Performer::Pause Performer::take(const steps::Handle& step) {
    switch (step.handling) {
    case steps::Handling::Drive:
    case steps::Handling::DriveOff: return drive(step);
    case steps::Handling::Pass: return pass(step);
    case steps::Handling::GetOff:
    case steps::Handling::FallOff: return getOff(step.handling);
    case steps::Handling::PutDown: putDown(); return goOn();
    default: break;
    }
    const ThingId thing = evaluator_.somebody(step.target, current().locals);
    if (const std::optional<Message> objection = objectionTo(step.handling, thing)) {
        failAloud(*objection);
        return std::nullopt;
    }
    if (step.handling == steps::Handling::GetOn) {
        mount(world_, actor_, thing, recorder_);
    } else if (step.handling == steps::Handling::PickUp) {
        if (world_[thing].carrier != kNobody) {
            dismount(world_, thing, *positionOf(world_, thing), recorder_);
        }
        mount(world_, thing, actor_, recorder_);
    } else if (takeGrip(world_, actor_, thing)) {
        current().grips = true;
    } else {
        failAloud(messages::kNoFreeEnd(world_.nameOf(thing)));
        return std::nullopt;
    }
    return goOn();
}

std::optional<Message> Performer::objectionTo(steps::Handling handling, ThingId thing) const {
    const Role& role = program_[world_[thing].role];
    const std::string name = world_.nameOf(thing);
    const bool getsOn = handling == steps::Handling::GetOn;
    if (!world_[actor_].walker.valid() || world_[actor_].gripped != kNobody) {
        return messages::kNotOnFoot(
            world_.nameOf(world_[actor_].gripped != kNobody ? world_[actor_].gripped : world_[actor_].carrier));
    }
    if (getsOn ? role.body != BodyKind::Vehicle && !program_.isA(world_[thing].role, program_.core.prop)
               : !role.portable) {
        return (getsOn ? messages::kCannotRide : messages::kNotPortable)(name);
    }
    if (!getsOn && world_.isKept(thing)) {
        return messages::kIsKept(name);
    }
    if (const Metres gap = gapTo(world_, thing, positionOf(world_, actor_)->point); gap > kWithinReach) {
        return messages::kOutOfReach(name, gap);
    }
    const ThingId carrier = world_[thing].carrier;
    const bool isOffered = handling == steps::Handling::PickUp && carrier != kNobody && carrier != actor_ &&
                           world_.minds[carrier.slot].gesture == Gesture::Offer;
    if (carrier != kNobody && !isOffered) {
        return messages::kIsCarried(name, world_.nameOf(carrier));
    }
    if (handling != steps::Handling::Grip && (paceOf(world_, thing) > kStandingStill || world_[thing].walker.valid())) {
        return messages::kIsMoving(name);
    }
    const bool isRoomy =
        getsOn ? hasRoom(world_, thing, actor_) : handling == steps::Handling::Grip || world_[thing].riders.empty();
    return isRoomy ? std::nullopt : std::optional(describeFull(world_, thing));
}

Performer::Pause Performer::getOff(steps::Handling how) {
    const ThingId carrier = world_[actor_].carrier;
    if (carrier == kNobody) {
        return goOn();
    }
    if (how == steps::Handling::GetOff && paceOf(world_, carrier) > kStandingStill) {
        return nextMotionStep(world_.now);
    }
    return stepDown() ? goOn() : nextMotionStep(world_.now);
}

bool Performer::mustGetUpFor(const Step& step) const {
    if (!isSeated(world_, actor_)) {
        return false;
    }
    const auto* handle = std::get_if<steps::Handle>(&step.what);
    if (handle != nullptr) {
        return handle->target.valid();
    }
    return std::holds_alternative<steps::Walk>(step.what) || std::holds_alternative<steps::Queue>(step.what) ||
           std::holds_alternative<steps::Form>(step.what);
}

bool Performer::stepDown() {
    const ThingId carrier = world_[actor_].carrier;
    std::vector<Position> ways = waysInto(world_, carrier);
    if (ways.empty()) {
        failAloud(messages::kNoWayOff(world_.nameOf(carrier)));
        return false;
    }
    if (!program_[world_[carrier].role].doors.empty()) {
        ways = {ways[static_cast<std::uint64_t>(world_[actor_].key) % ways.size()]}; // Each keeps to its own door.
    }
    const auto clear = std::ranges::find_if(
        ways, [&](Position way) { return world_.crowd.hasRoomAt(way, world_[actor_].rules.width); });
    if (clear == ways.end()) {
        return false;
    }
    dismount(world_, actor_, *clear, recorder_);
    if (Ticks& next = mind_.memory.nextSensing; next != kNever) {
        next = std::min(next, nextSensing(world_, actor_));
    }
    return true;
}

void Performer::putDown() {
    constexpr double kArmsLength = 0.55;
    const Position here = *positionOf(world_, actor_);
    const Position ahead{here.point + direction(headingOf(world_, actor_)) * kArmsLength, here.level};
    for (const ThingId item : std::vector(world_[actor_].riders)) {
        dismount(world_, item, world_.stage->obstructionAt(ahead) ? here : ahead, recorder_);
    }
}

void Performer::leave(Event event) {
    while (!mind_.intents.empty()) {
        abandon(messages::kLeftTheStage());
    }
    event.actor = world_[actor_].actor;
    if (event.actor.valid()) {
        recorder_.recordEvent(event);
    }
    mind_.leaving = true;
    for (const ThingId rider : world_[actor_].riders) {
        if (!world_.minds[rider.slot].leaving) {
            Performer(world_, recorder_, rider)
                .leave({.time = world_.now,
                        .kind = EventKind::Leave,
                        .target = world_.nameOf(actor_),
                        .reason = messages::kLeavesWith(world_.nameOf(actor_))});
        }
    }
    world_.departures.push_back(actor_);
}

} // namespace troupe
