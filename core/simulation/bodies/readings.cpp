#include "core/simulation/bodies/readings.h"

#include "core/base/space.h"
#include "core/program/messages.h"
#include "core/program/value_text.h"
#include "core/simulation/bodies/signals.h"
#include "core/simulation/bodies/tick_view.h"
#include "core/simulation/body_messages.h"
#include "core/take/signal_records.h"

#include <algorithm>
#include <utility>

namespace troupe {
namespace {

/// Returns whether the value is of a kind that a frame can hold.
bool addReading(SignalFrame& frame, ActorId actor, std::string name, const Value& value, Type type) {
    if (const auto* number = std::get_if<double>(&value)) {
        frame.readings.push_back({actor, std::move(name), ReadingKind::Number, {*number, type.dimension}});
    } else if (const auto* holds = std::get_if<bool>(&value)) {
        frame.readings.push_back({actor, std::move(name), ReadingKind::Truth, {*holds ? 1.0 : 0.0}});
    }
    return type.is(TypeKind::Number) || type.is(TypeKind::Truth);
}

void readSignals(const World& world, ThingId thing, Wired& wired, SignalFrame& frame, Recorder& recorder) {
    const Program& program = *world.program;
    const ActorId actor = world[thing].actor;
    const std::span<const SignalId> signals = program.wiring->signalsOf(world[thing].role);
    for (std::size_t index = 0; index < wired.shown.size(); ++index) {
        const Metric& metric = program[(*program.wiring)[signals[index]].metric];
        const Value& value = world[thing].metrics[metric.slot];
        const Value shown = std::exchange(wired.shown[index], metric.type == kTruthType ? Value(false) : value);
        // A point changes all the time, and would fill the table of metrics.
        if (!addReading(frame, actor, metric.name, metric.type == kTruthType ? shown : value, metric.type) &&
            shown != value && metric.type != kPointType) {
            const Truth truth(world);
            recorder.recordChange(world.now, actor,
                                  MetricChange{metric.name, toMetricValue(program, &truth, value, metric.type)});
        }
    }
    for (const NotedAdverb& each : wired.noted) {
        addReading(frame, actor, program[each.adverb].name, each.noted, program[each.adverb].type);
    }
}

/// Empty while the motor is not active.
Message remarkOn(const Wiring& wiring, const RunningMotor& running) {
    const Motor& motor = wiring[running.motor];
    if (running.peakActivation <= 0) {
        return {};
    }
    if (running.peakShare == 0 && running.rival.valid()) {
        return messages::kMotorOutweighed(wiring[running.rival].name);
    }
    if (running.tie) {
        return messages::kMotorOfIntent(running.tie->intent);
    }
    if (!motor.activationSpelling.empty()) {
        return messages::kMotorActivatedBy(motor.activationSpelling);
    }
    return running.standing ? messages::kMotorAlways() : messages::kMotorStarted();
}

void readMotors(const World& world, ActorId actor, Wired& wired, SignalFrame& frame, Recorder& recorder) {
    const Wiring& wiring = *world.program->wiring;
    for (const MotorId ended : std::exchange(wired.ended, {})) {
        recorder.recordChange(world.now, actor, Remark{RemarkKind::Motor, wiring[ended].name});
    }
    for (RunningMotor& running : wired.motors) {
        const Motor& motor = wiring[running.motor];
        frame.readings.push_back(
            {actor, motor.name, ReadingKind::Activation, {running.peakActivation}, running.peakShare});
        for (const auto& [name, wire] : motor.signals) {
            addReading(frame, actor, motor.name + "." + name, running.circuit.wires[wire], motor.circuit[wire].type);
        }
        if (Message remark = remarkOn(wiring, running); remark != running.remark) {
            running.remark = std::move(remark);
            recorder.recordChange(world.now, actor, Remark{RemarkKind::Motor, motor.name, running.remark});
        }
        running.peakActivation = running.peakShare = 0;
    }
}

/// Throws `Fault`.
CameraKey framingOf(const World& world, const DrivenCamera& camera, const CircuitState& state) {
    constexpr double kEyeLevel = 1.6;
    constexpr double kChestLevel = 1.2;
    const Layout& layout = world.program->header.layout;
    TickEvaluator tick(world, kNobody, keyOf("framing"));
    tick.evaluator.readWiresFrom(state.wires);
    const auto pointOf = [&](CodeId spot, CodeId height, double usual) {
        const Position position = tick.evaluator.positionOf(tick.evaluator.evaluate(spot));
        return raised(position.point, layout.elevationOf(position.level).value +
                                          (height.valid() ? tick.evaluator.number(height) : usual));
    };
    CameraKey key{world.now, pointOf(camera.eye, camera.eyeHeight, kEyeLevel),
                  pointOf(camera.target, camera.targetHeight, kChestLevel),
                  std::ranges::find(layout.cameras, camera.name, &NamedCamera::name)->focalLength};
    if (camera.lens.valid()) {
        key.focalLength.value = std::clamp(tick.evaluator.number(camera.lens), 0.005, 2.0);
    }
    return key;
}

void readCameras(World& world, SignalFrame& frame, Recorder& recorder) {
    std::vector<CircuitState>& states = world.circuitry.made().cameras;
    for (std::size_t index = 0; index < states.size(); ++index) {
        const DrivenCamera& camera = world.program->wiring->cameras[index];
        try {
            if (!states[index].stopped) {
                frame.cameras.push_back({camera.name, framingOf(world, camera, states[index])});
            }
        } catch (const Fault& fault) {
            states[index].stopped = isEndless(fault);
            // While its subject is off stage, a camera holds where it is.
            if (fault.message.id != messages::kNobodyThere.id) {
                reportFaults(world, {{kNobody, fault}}, recorder);
            }
        }
    }
}

} // namespace

void recordReadings(World& world, Recorder& recorder) {
    Circuitry* circuitry = world.circuitry.find();
    if (circuitry == nullptr || world.now < Ticks{}) {
        return;
    }
    SignalFrame frame{world.now};
    for (auto& [thing, wired] : circuitry->things) {
        if (world[thing].actor.valid()) {
            readSignals(world, thing, wired, frame, recorder);
            readMotors(world, world[thing].actor, wired, frame, recorder);
        }
    }
    std::erase_if(circuitry->things, [](const auto& each) {
        const Wired& wired = each.second;
        return wired.signals.empty() && wired.motors.empty() && wired.stopped.empty() && wired.noted.empty();
    });
    readCameras(world, frame, recorder);
    std::ranges::stable_sort(frame.readings, {}, &SignalReading::actor);
    if (!frame.readings.empty() || !frame.cameras.empty()) {
        recorder.recordSignals(frame);
    }
}

} // namespace troupe
