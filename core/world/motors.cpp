#include "core/world/motors.h"

#include <algorithm>

namespace troupe {
namespace {

bool isTiedTo(const MotorTie& tie, const Intent& intent) {
    return std::ranges::any_of(intent.performances, [&](const Performance& performance) {
        return performance.activity == tie.activity && (tie.activity.valid() || intent.proposal.name == tie.intent) &&
               (!tie.step.valid() || performance.step == tie.step);
    });
}

/// Whether it was started by the steps that get the actor back to an action that was interrupted.
bool servesComeback(const MotorTie& tie, const Intent& intent) {
    const auto comeback =
        std::ranges::find_if(intent.performances, [](const Performance& each) { return each.restores.has_value(); });
    return std::ranges::find(comeback, intent.performances.end(), tie.activity, &Performance::activity) !=
           intent.performances.end();
}

} // namespace

void startMotor(World& world, ThingId actor, MotorId motor, std::vector<Value> arguments, std::optional<MotorTie> tie) {
    Wired& wired = world.circuitry.made().things[actor];
    std::erase(wired.stopped, motor);
    auto running = std::ranges::find(wired.motors, motor, &RunningMotor::motor);
    if (running == wired.motors.end()) {
        running = wired.motors.insert(
            running, {.motor = motor, .circuit = CircuitState((*world.program->wiring)[motor].circuit)});
    }
    running->arguments = std::move(arguments);
    running->tie = std::move(tie);
    running->standing = false;
    running->resting = false;
}

void stopMotor(World& world, ThingId actor, MotorId motor) {
    Wired& wired = world.circuitry.made().things[actor];
    endMotors(wired, [&](const RunningMotor& each) { return each.motor == motor; });
    const Motor& declared = (*world.program->wiring)[motor];
    if ((declared.who || declared.trait.valid()) && std::ranges::count(wired.stopped, motor) == 0) {
        wired.stopped.push_back(motor);
    }
}

void endMotors(Wired& wired, FunctionRef<bool(const RunningMotor&)> isOver) {
    std::erase_if(wired.motors, [&](const RunningMotor& each) {
        const bool ends = isOver(each);
        if (ends && !each.remark.empty()) {
            wired.ended.push_back(each.motor);
        }
        return ends;
    });
}

void followTies(const Mind& mind, Wired& wired) {
    const auto intentOf = [&](const MotorTie& tie) {
        return std::ranges::find_if(mind.intents, [&](const Intent& intent) { return isTiedTo(tie, intent); });
    };
    endMotors(wired, [&](const RunningMotor& each) { return each.tie && intentOf(*each.tie) == mind.intents.end(); });
    for (RunningMotor& each : wired.motors) {
        if (each.tie) {
            const auto intent = intentOf(*each.tie);
            each.resting = intent + 1 != mind.intents.end() || intent->suspendedAt ||
                           (intent->awaySince && !servesComeback(*each.tie, *intent));
        }
    }
}

} // namespace troupe
