// The part of Migration that carries over signals, motors and simulated bodies.
#include "core/simulation/migration.h"
#include "core/world/bodies.h"
#include "core/world/circuitry.h"
#include "core/world/puppetry.h"

#include <algorithm>
#include <utility>

namespace troupe {
namespace {

MotorId motorNamed(const Program& program, const std::string& name) {
    if (program.wiring == nullptr) {
        return {};
    }
    const std::vector<Motor>& motors = program.wiring->motors;
    const auto found = std::ranges::find(motors, name, &Motor::name);
    return found == motors.end() ? MotorId() : MotorId(found - motors.begin());
}

bool takesSameArguments(const Program& before, const Motor& earlier, const Program& after, const Motor& later) {
    const auto essence = [](const Program& program, Type type) {
        return std::tuple(type.kind, type.many, type.role.valid() ? program[type.role].name : "");
    };
    return std::ranges::equal(earlier.parameters, later.parameters, [&](const Parameter& left, const Parameter& right) {
        return essence(before, left.type) == essence(after, right.type) && left.type.dimension == right.type.dimension;
    });
}

auto makeOf(const World& world, ThingId prop) {
    const Looseness loose = (*world.program)[world[prop].role].loose.value_or(Looseness());
    const Footprint footprint = footprintOf(world, prop);
    return std::tuple(loose.kilograms, loose.bounce, loose.rolls, footprint.length, footprint.width);
}

} // namespace

void Migration::carrySignals(ThingId old, const Wired& earlier, Wired& later) const {
    if (after_.program->wiring == nullptr || earlier.signals.empty()) {
        return;
    }
    const Wiring& before = *before_.program->wiring;
    const Wiring& after = *after_.program->wiring;
    const RoleId role = after_[of(old)].role;
    const std::span<const SignalId> oldSignals = before.signalsOf(before_[old].role);
    for (const SignalId id : after.signalsOf(role)) {
        CircuitState& state = later.signals.emplace_back(after[id].circuit);
        const auto same = std::ranges::find_if(
            oldSignals, [&](SignalId each) { return parts_.of(before[each].metric, role) == after[id].metric; });
        if (same != oldSignals.end()) {
            carryFilters(before[*same].circuit, earlier.signals[static_cast<std::size_t>(same - oldSignals.begin())],
                         after[id].circuit, state);
        }
    }
}

void Migration::carryMotors(ThingId old, const Wired& earlier, Wired& later) const {
    const Program& program = *after_.program;
    const Wiring& before = *before_.program->wiring;
    for (RunningMotor running : earlier.motors) {
        const Motor& was = before[running.motor];
        running.motor = motorNamed(program, was.name);
        const Motor* motor = running.motor.valid() ? &(*program.wiring)[running.motor] : nullptr;
        if (motor == nullptr || (rolesChanged_ && !running.arguments.empty()) ||
            !program.isA(after_[of(old)].role, motor->performer) ||
            !takesSameArguments(*before_.program, was, program, *motor) || !translate(running.arguments)) {
            recorder_.recordChange(after_.now, before_[old].actor, Remark{RemarkKind::Motor, was.name});
            continue;
        }
        const CircuitState past = std::exchange(running.circuit, CircuitState(motor->circuit));
        carryFilters(was.circuit, past, motor->circuit, running.circuit);
        running.rival = {};
        later.motors.push_back(std::move(running));
    }
    for (const MotorId stopped : earlier.stopped) {
        if (const MotorId id = motorNamed(program, before[stopped].name); id.valid()) {
            later.stopped.push_back(id);
        }
    }
    for (const MotorId ended : earlier.ended) {
        recorder_.recordChange(after_.now, before_[old].actor, Remark{RemarkKind::Motor, before[ended].name});
    }
}

void Migration::carryCircuitry() {
    const Circuitry* earlier = before_.circuitry.find();
    if (earlier == nullptr) {
        return;
    }
    Circuitry later;
    for (const auto& [old, wired] : earlier->things) {
        if (before_.present(old) && after_.present(of(old))) {
            carrySignals(old, wired, later.things[of(old)]);
            carryMotors(old, wired, later.things[of(old)]);
        }
    }
    if (after_.program->wiring == nullptr) {
        return;
    }
    const std::vector<DrivenCamera>& oldCameras = before_.program->wiring->cameras;
    for (const DrivenCamera& camera : after_.program->wiring->cameras) {
        CircuitState& state = later.cameras.emplace_back(camera.circuit);
        const auto index = static_cast<std::size_t>(std::ranges::find(oldCameras, camera.name, &DrivenCamera::name) -
                                                    oldCameras.begin());
        if (index < earlier->cameras.size()) {
            carryFilters(oldCameras[index].circuit, earlier->cameras[index], camera.circuit, state);
        }
    }
    after_.circuitry.made() = std::move(later);
}

void Migration::carryPuppetry() {
    after_.keyboard = before_.keyboard;
    after_.puppetry = before_.puppetry;
    Puppetry* puppetry = after_.puppetry.find();
    if (puppetry == nullptr) {
        return;
    }
    if (stageChanged_) {
        puppetry->physics.restage(after_.stage, after_.program->header.layout);
        puppetry->closedDoors.clear();
        for (std::size_t index = 0; index < after_.program->header.layout.doors.size(); ++index) {
            puppetry->physics.setDoorOpen(DoorId(index), true);
        }
    }
    for (auto& [actor, puppet] : puppetry->puppets) {
        puppet.thing = of(puppet.thing);
    }
    for (const auto& [actor, old] : std::exchange(puppetry->looseProps, {})) {
        // One that is now of another make is taken up afresh at the next step, and so starts from rest.
        if (after_.present(of(old)) && makeOf(before_, old) == makeOf(after_, of(old))) {
            puppetry->looseProps.emplace(actor, of(old));
        } else {
            puppetry->physics.remove(actor);
        }
    }
    puppetry->bystanders.clear();
    for (const ThingId old : std::exchange(puppetry->physical, {})) {
        puppetry->physical.insert(of(old));
    }
    for (const auto& [pair, time] : std::exchange(puppetry->contacts, {})) {
        const ThingId first = of(pair.first);
        const ThingId second = of(pair.second);
        puppetry->contacts[std::minmax(first, second)] = time;
    }
}

} // namespace troupe
