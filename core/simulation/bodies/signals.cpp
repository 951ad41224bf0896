#include "core/simulation/bodies/signals.h"

#include "core/mind/messages.h"
#include "core/program/messages.h"
#include "core/simulation/bodies/tick_view.h"
#include "core/simulation/body_messages.h"
#include "core/world/motors.h"

#include <algorithm>
#include <utility>

namespace troupe {
namespace {

using Faults = std::vector<std::pair<ThingId, Fault>>;

constexpr Key kSignalDraws = keyOf("signals");
constexpr Key kCameraDraws = keyOf("cameras");

void blame(ThingId thing, std::vector<Fault>& found, Faults& faults) {
    for (Fault& fault : found) {
        faults.emplace_back(thing, std::move(fault));
    }
    found.clear();
}

/// Leaves the new values in the thing's metrics, and those that they replace in `earlier`.
void workOut(World& world, ThingId thing, Wired& wired, Ticks elapsed, std::vector<Value>& earlier, Faults& faults) {
    const Program& program = *world.program;
    const std::span<const SignalId> signals = program.wiring->signalsOf(world[thing].role);
    TickEvaluator tick(world, thing, kSignalDraws);
    std::vector<Fault> found;
    for (std::size_t index = 0; index < wired.signals.size(); ++index) {
        const Signal& signal = (*program.wiring)[signals[index]];
        runCircuit(signal.circuit, wired.signals[index], tick.evaluator, {}, elapsed, found);
        earlier.push_back(std::exchange(world.things[thing.slot].metrics[program[signal.metric].slot],
                                        wired.signals[index].wires.back()));
    }
    blame(thing, found, faults);
}

Value& metricOf(World& world, ThingId thing, SignalId signal) {
    const Program& program = *world.program;
    return world.things[thing.slot].metrics[program[(*program.wiring)[signal].metric].slot];
}

void publish(World& world, ThingId thing, Wired& wired) {
    const std::span<const SignalId> signals = world.program->wiring->signalsOf(world[thing].role);
    for (std::size_t index = 0; index < wired.signals.size(); ++index) {
        const Value& value = wired.signals[index].wires.back();
        const Value before = std::exchange(metricOf(world, thing, signals[index]), value);
        if (const bool* holds = std::get_if<bool>(&value); holds != nullptr) {
            wired.shown[index] = *holds || wired.shown[index] == Value(true);
            if (*holds && before != value) {
                wired.risen.push_back(index);
            }
            if (before != value && (*world.program)[world[thing].casting].kind == ThingKind::Actor) {
                world.wakeToLook(thing, world.now);
            }
        }
    }
}

void runCameras(World& world, Ticks elapsed, Faults& faults) {
    const std::vector<DrivenCamera>& cameras = world.program->wiring->cameras;
    std::vector<Fault> found;
    for (std::size_t index = 0; index < cameras.size(); ++index) {
        TickEvaluator tick(world, kNobody, kCameraDraws);
        runCircuit(cameras[index].circuit, world.circuitry.made().cameras[index], tick.evaluator, {}, elapsed, found);
    }
    // While its subject is off stage, a camera holds where it is.
    std::erase_if(found, [](const Fault& fault) { return fault.message.id == messages::kNobodyThere.id; });
    blame(kNobody, found, faults);
}

/// Returns those who are new. After a swap, everybody is.
std::vector<ThingId> giveSignals(World& world) {
    const Wiring& wiring = *world.program->wiring;
    std::vector<ThingId> newcomers;
    for (const auto& [role, signals] : wiring.roles) {
        for (const std::uint32_t slot : world.slotsByRole[role.index()]) {
            Wired& wired = world.circuitry.made().things[world.idAt(slot)];
            for (std::size_t index = wired.signals.size(); index < signals.size(); ++index) {
                wired.signals.emplace_back(wiring[signals[index]].circuit);
            }
            if (wired.shown.size() < signals.size()) {
                wired.shown.resize(signals.size());
                newcomers.push_back(world.idAt(slot));
            }
        }
    }
    return newcomers;
}

std::vector<ThingId> bearersOf(const World& world, const Motor& motor, Evaluator& evaluator) {
    std::vector<ThingId> bearers;
    evaluator.forEachIn(motor.who.value_or((*world.program)[motor.performer].members), [&](const Value& member) {
        const auto thing = std::get<ThingId>(member);
        if (motor.who || evaluator.view().hasTrait(thing, motor.trait)) {
            bearers.push_back(thing);
        }
        return true;
    });
    std::ranges::sort(bearers);
    return bearers;
}

void giveStandingMotor(World& world, MotorId id, ThingId bearer) {
    const Motor& motor = (*world.program->wiring)[id];
    Wired& wired = world.circuitry.made().things[bearer];
    const auto running = std::ranges::find(wired.motors, id, &RunningMotor::motor);
    if (std::ranges::count(wired.stopped, id) > 0 || (running != wired.motors.end() && !running->standing)) {
        return;
    }
    // They are worked out at every step, since a swap may have changed them. Their draws are the same each time.
    const Truth truth(world);
    RandomStream random(world.seed(), world[bearer].key, keyOf(motor.name));
    Evaluator evaluator(*world.program, &truth, random, bearer);
    std::vector<Value> arguments;
    std::ranges::transform(motor.parameters, std::back_inserter(arguments),
                           [&](const Parameter& each) { return evaluator.evaluate(each.fallback); });
    if (running != wired.motors.end()) {
        running->arguments = std::move(arguments);
        return;
    }
    // Ahead of those that steps have started, which thus win where activations are equal.
    wired.motors.insert(
        std::ranges::find(wired.motors, false, &RunningMotor::standing),
        {.motor = id, .arguments = std::move(arguments), .circuit = CircuitState(motor.circuit), .standing = true});
}

void giveStandingMotors(World& world, Faults& faults) {
    const std::vector<Motor>& motors = world.program->wiring->motors;
    std::vector<std::pair<MotorId, ThingId>> given;
    for (std::size_t index = 0; index < motors.size(); ++index) {
        if (!motors[index].who && !motors[index].trait.valid()) {
            continue;
        }
        try {
            TickEvaluator tick(world, kNobody, kSignalDraws);
            for (const ThingId bearer : bearersOf(world, motors[index], tick.evaluator)) {
                giveStandingMotor(world, MotorId(index), bearer);
                given.emplace_back(MotorId(index), bearer);
            }
        } catch (const Fault& fault) {
            faults.emplace_back(kNobody, fault);
        }
    }
    if (Circuitry* circuitry = world.circuitry.find()) {
        for (auto& entry : circuitry->things) {
            endMotors(entry.second, [&](const RunningMotor& each) {
                return each.standing && !std::ranges::binary_search(given, std::pair(each.motor, entry.first));
            });
        }
    }
}

/// A motor that is new, or has just been swapped, would otherwise show blanks for its signals.
void primeMotors(World& world, ThingId actor, Wired& wired, Faults& faults) {
    std::vector<Fault> found;
    for (RunningMotor& running : wired.motors) {
        if (!running.resting && !std::ranges::all_of(running.circuit.gates, &GateState::begun)) {
            TickEvaluator tick(world, actor, kSignalDraws);
            runCircuit((*world.program->wiring)[running.motor].circuit, running.circuit, tick.evaluator,
                       running.arguments, Ticks{}, found);
        }
    }
    blame(actor, found, faults);
}

} // namespace

void reportFaults(World& world, const Faults& faults, Recorder& recorder) {
    for (const auto& [thing, fault] : faults) {
        Message problem = isEndless(fault)
                              ? messages::kStoppedForGood(world.program->spelling(fault.origin), fault.message)
                              : fault.message;
        world.reportProblem(thing, fault.origin,
                            world.present(thing) ? messages::kActorProblem(world.nameOf(thing), std::move(problem))
                                                 : problem,
                            recorder);
    }
}

void wireUp(World& world, Recorder& recorder) {
    if (world.program->wiring == nullptr) {
        return;
    }
    if (Circuitry* circuitry = world.circuitry.find()) {
        std::erase_if(circuitry->things, [&](const auto& each) { return !world.present(each.first); });
    }
    Faults faults;
    std::vector<Value> earlier;
    for (const ThingId thing : giveSignals(world)) {
        Wired& wired = world.circuitry.made().things[thing];
        workOut(world, thing, wired, Ticks{}, earlier, faults);
        publish(world, thing, wired);
    }
    giveStandingMotors(world, faults);
    if (Circuitry* circuitry = world.circuitry.find()) {
        std::ranges::for_each(circuitry->things,
                              [&](auto& each) { primeMotors(world, each.first, each.second, faults); });
    }
    if (const std::vector<DrivenCamera>& cameras = world.program->wiring->cameras; !cameras.empty()) {
        std::vector<CircuitState>& states = world.circuitry.made().cameras;
        while (states.size() < cameras.size()) {
            states.emplace_back(cameras[states.size()].circuit);
        }
        runCameras(world, Ticks{}, faults);
    }
    reportFaults(world, faults, recorder);
}

void holdPulses(World& world) {
    for (auto& [thing, wired] : world.circuitry.made().things) {
        for (const std::size_t index : wired.risen) {
            metricOf(world, thing, world.program->wiring->signalsOf(world[thing].role)[index]) = true;
        }
    }
}

void dropPulses(World& world) {
    for (auto& [thing, wired] : world.circuitry.made().things) {
        if (!wired.risen.empty()) {
            wired.risen.clear();
            publish(world, thing, wired);
        }
    }
}

void tickSignals(World& world, Faults& faults) {
    std::map<ThingId, Wired>& things = world.circuitry.made().things;
    std::vector<Value> earlier;
    for (auto& [thing, wired] : things) {
        if (wired.signals.empty()) {
            continue;
        }
        earlier.clear();
        workOut(world, thing, wired, Ticks{1}, earlier, faults);
        const std::span<const SignalId> signals = world.program->wiring->signalsOf(world[thing].role);
        for (std::size_t index = 0; index < earlier.size(); ++index) {
            metricOf(world, thing, signals[index]) = earlier[index];
        }
    }
    for (auto& [thing, wired] : things) {
        publish(world, thing, wired);
    }
    runCameras(world, Ticks{1}, faults);
}

} // namespace troupe
