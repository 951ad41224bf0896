// The part of Performer that drives, on a path or in traffic.
#include "core/mind/messages.h"
#include "core/mind/performer.h"
#include "core/world/bodies.h"
#include "core/world/polyline.h"
#include "core/world/road_users.h"

#include <utility>

namespace troupe {

Performer::Pause Performer::drive(const steps::Handle& step) {
    const Value target = step.target.valid() ? evaluator_.evaluate(step.target, current().locals) : kNobody;
    if (std::holds_alternative<SetId>(target) || std::holds_alternative<ListId>(target)) {
        throw Fault{messages::kOneStop(), authorsLine()};
    }
    const Bindings bound = bindings();
    if (const TrafficRules rules = bound.trafficRules();
        std::exchange(world_.things[actor_.slot].rules.traffic, rules) != rules) {
        updateVehicle(world_, actor_);
    }
    const bool leaves = step.handling == steps::Handling::DriveOff;
    const Pause pause = world_[actor_].road ? driveInTraffic(target, leaves) : followPath(target, leaves);
    return pause && bound.routeRulesVary() ? std::min(*pause, world_.now + kSteeringInterval) : pause;
}

Performer::Pause Performer::take(const steps::RunInto& step) {
    const std::optional<DriveReport> report = std::exchange(mind_.driveReport, std::nullopt);
    if (current().stepBegun) {
        if (report && report->outcome == DriveOutcome::NoRoute) {
            fail(report->cause);
            return std::nullopt;
        }
        return report && report->outcome == DriveOutcome::Arrived ? goOn() : kNever;
    }
    const ThingId other = evaluator_.somebody(step.other, current().locals);
    for (const ThingId party : {actor_, other}) {
        if (!world_[party].road || !world_[party].road->vehicle.valid() || other == actor_) {
            failAloud(messages::kNotInTraffic(world_.nameOf(party)));
            return std::nullopt;
        }
    }
    world_.traffic.runInto(world_[actor_].road->vehicle, world_[other].road->vehicle,
                           std::get<Position>(evaluator_.evaluate(step.spot, current().locals)).point,
                           evaluator_.number(step.time, current().locals) - toSeconds(world_.now));
    current().stepBegun = true;
    return kNever;
}

Performer::Pause Performer::followPath(const Value& target, bool leaves) {
    Drive& state = *world_.things[actor_.slot].drive;
    if (current().stepBegun) {
        return state.stopAt ? kNever : goOn();
    }
    const std::vector<Point>& line = *lineOf(world_, state.path);
    state.stopAt = leaves || target == Value(state.path)
                       ? lengthOf(line)
                       : nearestAlong(line, evaluator_.positionOf(target).point, state.along);
    current().stepBegun = true;
    return kNever;
}

Performer::Pause Performer::driveInTraffic(const Value& target, bool leaves) {
    const std::optional<DriveReport> report = std::exchange(mind_.driveReport, std::nullopt);
    if (!world_[actor_].road->vehicle.valid()) {
        current().stepBegun = false;
        return rejoinTraffic(world_, actor_) ? std::nullopt : Pause(nextMotionStep(world_.now));
    }
    const bool isAnyWayOut = leaves && target == Value(kNobody);
    if (report && current().stepBegun) {
        const auto cause = [&](const Wording& wording) {
            return isAnyWayOut ? wording(messages::kTheEdge(), report->cause)
                               : wording(current().target, report->cause);
        };
        if (report->outcome == DriveOutcome::NoRoute) {
            failForWantOfRoute(cause(messages::kNoWayTo));
            return std::nullopt;
        }
        mind_.stuck = false;
        if (report->outcome == DriveOutcome::Arrived) {
            return goOn();
        }
        reportStuck(cause(messages::kNotMoving));
    }
    const VehicleId vehicle = world_[actor_].road->vehicle;
    const auto* thing = std::get_if<ThingId>(&target);
    const bool targetMoves = !leaves && thing != nullptr && world_[evaluator_.somebody(target)].actor.valid();
    if (!std::exchange(current().stepBegun, true) || targetMoves) {
        const auto goal = isAnyWayOut ? std::nullopt : std::optional(evaluator_.positionOf(target).point);
        leaves ? world_.traffic.driveOff(vehicle, goal) : world_.traffic.driveTo(vehicle, *goal);
    }
    return targetMoves ? world_.now + kSteeringInterval : kNever;
}

} // namespace troupe
