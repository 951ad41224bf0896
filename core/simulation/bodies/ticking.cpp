#include "core/simulation/bodies/ticking.h"

#include "core/mind/narration.h"
#include "core/mind/perception.h"
#include "core/simulation/bodies/blending.h"
#include "core/simulation/bodies/effectors.h"
#include "core/simulation/bodies/signals.h"
#include "core/simulation/bodies/tick_view.h"
#include "core/simulation/body_messages.h"
#include "core/world/motors.h"

#include <algorithm>
#include <utility>

namespace troupe {
namespace {

constexpr Key kMotorDraws = keyOf("motors");

void restoreAdverbs(World& world, ThingId actor, Wired& wired) {
    for (const NotedAdverb& each : wired.noted) {
        // If a step has changed it meanwhile, that is now its own value.
        Value& value = world.things[actor.slot].metrics[(*world.program)[each.adverb].slot];
        value = value == each.noted ? each.own : value;
    }
    wired.noted.clear();
}

/// One motion step's worth of ticks.
class Ticker {
public:
    explicit Ticker(World& world) : world_(world), puppeteer_(world) {}

    void run(Recorder& recorder) {
        const Ticks end = world_.now;
        Circuitry* circuitry = world_.circuitry.find();
        if (circuitry != nullptr) {
            std::erase_if(circuitry->things, [&](const auto& each) { return !world_.present(each.first); });
            std::ranges::for_each(circuitry->things,
                                  [&](auto& each) { followTies(world_.minds[each.first.slot], each.second); });
            dropPulses(world_);
        }
        for (Ticks time = end - kMotionStep + Ticks{1}; time <= end; time += Ticks{1}) {
            world_.now = time;
            if (circuitry != nullptr) {
                tickSignals(world_, faults_);
                std::ranges::for_each(circuitry->things, [&](auto& each) { tickMotors(each.first, each.second); });
            }
            puppeteer_.tick(recorder);
        }
        puppeteer_.finish(recorder);
        if (circuitry != nullptr) {
            holdPulses(world_);
        }
        // Minds have already thought up to the end of the step, and a take is written in order of time.
        for (auto& [speaker, event] : speech_) {
            event.time = end;
            recorder.recordEvent(event);
            alertListeners(world_, speaker);
        }
        reportFaults(world_, faults_, recorder);
    }

private:
    /// Does the work, and silences the motor if it has a fault.
    void attempt(ThingId actor, RunningMotor& running, Evaluator& evaluator, FunctionRef<void()> work) {
        try {
            evaluator.readWiresFrom(running.circuit.wires);
            work();
        } catch (const Fault& fault) {
            running.activation = 0;
            running.circuit.stopped = isEndless(fault);
            faults_.emplace_back(actor, fault);
        }
    }

    void activate(ThingId actor, RunningMotor& running, Evaluator& evaluator) {
        const Motor& motor = wiring()[running.motor];
        running.activation = running.share = 0;
        if (running.resting || world_.isKept(actor)) {
            return;
        }
        runCircuit(motor.circuit, running.circuit, evaluator, running.arguments, Ticks{1}, found_);
        std::ranges::for_each(std::exchange(found_, {}),
                              [&](const Fault& fault) { faults_.emplace_back(actor, fault); });
        if (running.circuit.stopped) {
            return;
        }
        attempt(actor, running, evaluator, [&] {
            const Value value =
                motor.activation.valid() ? evaluator.evaluate(motor.activation, running.arguments) : Value(1.0);
            const auto* holds = std::get_if<bool>(&value);
            running.activation =
                holds != nullptr ? static_cast<double>(*holds) : std::max(std::get<double>(value), 0.0);
        });
        running.share = motor.drives.empty() && running.activation > 0 ? 1 : 0;
    }

    void shareOut(Wired& wired) {
        weights_.resize(wired.motors.size());
        for (std::size_t effector = 0; effector < kEffectors; ++effector) {
            const std::span<const double> weights =
                blend_.weigh(wiring(), wired.motors, static_cast<Effector>(effector));
            const auto winner = static_cast<std::size_t>(std::ranges::max_element(weights) - weights.begin());
            for (std::size_t index = 0; index < weights.size(); ++index) {
                RunningMotor& running = wired.motors[index];
                weights_[index][effector] = weights[index];
                running.share = std::max(running.share, weights[index]);
                if (weights[index] == 0 && weights[winner] > 0 && wiring()[running.motor].bids[effector]) {
                    running.rival = wired.motors[winner].motor;
                }
            }
        }
    }

    void note(ThingId actor, Wired& wired, const RunningMotor& running, Evaluator& evaluator) {
        for (const Change& change : wiring()[running.motor].notes) {
            const Value value = evaluator.evaluate(change.value, running.arguments);
            const Value own =
                std::exchange(world_.things[actor.slot].metrics[(*world_.program)[change.metric].slot], value);
            if (const auto earlier = std::ranges::find(wired.noted, change.metric, &NotedAdverb::adverb);
                earlier != wired.noted.end()) {
                earlier->noted = value;
            } else {
                wired.noted.push_back({change.metric, own, value});
            }
        }
    }

    void speakAndNote(ThingId actor, Wired& wired, RunningMotor& running, Evaluator& evaluator) {
        const Motor& motor = wiring()[running.motor];
        const bool hasSay = running.share > 0;
        const bool speaks = !std::exchange(running.hadSay, hasSay) && hasSay && motor.words;
        running.peakActivation = std::max(running.peakActivation, running.activation);
        running.peakShare = std::max(running.peakShare, running.share);
        if (!speaks && (!hasSay || motor.notes.empty())) {
            return;
        }
        attempt(actor, running, evaluator, [&] {
            note(actor, wired, running, evaluator);
            if (speaks) {
                speech_.emplace_back(actor, Event{.actor = world_[actor].actor,
                                                  .kind = EventKind::Say,
                                                  .action = motor.name,
                                                  .target = fillIn(world_, *motor.words, evaluator, running.arguments),
                                                  .reason = messages::kMotorSpeaks(motor.name)});
            }
        });
    }

    void drive(ThingId actor, Wired& wired, Evaluator& evaluator) {
        Effectors effectors(world_, puppeteer_, actor, evaluator);
        for (std::size_t index = 0; index < wired.motors.size(); ++index) {
            RunningMotor& running = wired.motors[index];
            const Motor& motor = wiring()[running.motor];
            const auto addDrives = [&] {
                for (const MotorDrive& each : motor.drives) {
                    if (const double weight = weights_[index][static_cast<std::size_t>(each.effector)]; weight > 0) {
                        effectors.add(each, weight, running.arguments);
                    }
                }
                if (motor.sending) {
                    effectors.send(*motor.sending, running.arguments);
                }
            };
            if (running.share > 0 && running.activation > 0) {
                attempt(actor, running, evaluator, addDrives);
            }
        }
        puppeteer_.order(actor, effectors.orders());
    }

    void tickMotors(ThingId actor, Wired& wired) {
        if (wired.motors.empty()) {
            restoreAdverbs(world_, actor, wired);
            return;
        }
        TickEvaluator tick(world_, actor, kMotorDraws);
        std::ranges::for_each(wired.motors, [&](RunningMotor& each) { activate(actor, each, tick.evaluator); });
        const bool needsBody = std::ranges::any_of(wired.motors, [&](const RunningMotor& each) {
            return each.activation > 0 && !wiring()[each.motor].drives.empty();
        });
        const bool hasBody = needsBody && puppeteer_.want(actor);
        if (hasBody) {
            shareOut(wired);
        }
        restoreAdverbs(world_, actor, wired);
        std::ranges::for_each(wired.motors,
                              [&](RunningMotor& each) { speakAndNote(actor, wired, each, tick.evaluator); });
        if (hasBody) {
            drive(actor, wired, tick.evaluator);
        }
    }

    [[nodiscard]] const Wiring& wiring() const { return *world_.program->wiring; }

    World& world_;
    Puppeteer puppeteer_;
    Blend blend_;
    /// For each of the current actor's motors, its say on each effector.
    std::vector<std::array<double, kEffectors>> weights_;
    std::vector<Fault> found_;
    std::vector<std::pair<ThingId, Fault>> faults_;
    std::vector<std::pair<ThingId, Event>> speech_;
};

bool hasAnythingToTick(const World& world) {
    const Circuitry* circuitry = world.circuitry.find();
    const Puppetry* puppetry = world.puppetry.find();
    const auto isLoose = [&](ThingId mover) { return (*world.program)[world[mover].role].loose.has_value(); };
    return (circuitry != nullptr && (!circuitry->things.empty() || !circuitry->cameras.empty())) ||
           (puppetry != nullptr && !puppetry->isIdle()) || std::ranges::any_of(world.movers, isLoose);
}

} // namespace

void tickBodies(World& world, Recorder& recorder) {
    if (hasAnythingToTick(world)) {
        Ticker(world).run(recorder);
    }
}

void forgetNotes(World& world) {
    if (Circuitry* circuitry = world.circuitry.find()) {
        for (auto& [actor, wired] : circuitry->things) {
            if (world.present(actor)) {
                restoreAdverbs(world, actor, wired);
            }
        }
    }
}

} // namespace troupe
