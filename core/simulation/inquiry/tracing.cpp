#include "core/simulation/inquiry/tracing.h"

#include "core/base/spelling.h"
#include "core/program/messages.h"
#include "core/program/speech_messages.h"
#include "core/program/value_text.h"
#include "core/simulation/inquiry/examiner.h"
#include "core/simulation/inquiry/messages.h"
#include "core/take/signal_records.h"
#include "core/world/world.h"

#include <algorithm>
#include <set>

namespace troupe {
namespace {

constexpr std::size_t kMostStates = 1000;

using Kind = Answer::Kind;

/// Meeting one of these at every step would take all day.
bool isCostly(const Message& fault) {
    return fault.id == messages::kTooMuchWork.id || fault.id == messages::kRuleRunsOn.id;
}

/// Fills in the trace of one watch.
class Tracer {
public:
    Tracer(const RunOptions& options, const Take& take, const Watch& watch, Trace& trace)
        : watch_(watch), trace_(trace) {
        if (!watch.shows.empty()) {
            shown_.emplace(options, Question{watch.shows, watch.within, watch.believed});
        }
        if (!watch.breaksWhen.empty()) {
            condition_.emplace(options, Question{watch.breaksWhen, watch.within, watch.believed});
        }
        const auto actor = std::ranges::find(take.actors(), watch.within, &ActorRecord::name);
        actor_ = actor == take.actors().end() ? ActorId() : actor->id;
    }

    [[nodiscard]] bool needsWorld() const { return shown_ || condition_; }
    [[nodiscard]] bool needsSignals() const { return watch_.shows.empty() && !watch_.reads.empty(); }

    void follow(const World& world) {
        const std::optional<double> holds = measure(condition_, world, true);
        if (const bool held = std::exchange(held_, holds == 1.0); held_ && !held) {
            trace_.breaks.push_back(world.now);
        }
        if (!watch_.shows.empty()) {
            add(world.now, measure(shown_, world, false));
        } else if (!needsSignals()) {
            trace_.kind = holds ? Kind::Truth : trace_.kind;
            add(world.now, holds);
        }
    }

    void follow(Ticks time, const SignalFrame& frame) {
        std::optional<double> value;
        for (const SignalReading& reading : frame.readings) {
            if (reading.actor == actor_ && reading.name == watch_.reads) {
                trace_.kind = reading.kind == ReadingKind::Truth ? Kind::Truth : Kind::Number;
                trace_.dimension = reading.value.dimension;
                value = reading.value.value;
            } else if (reading.actor == actor_) {
                otherReadings_.insert(reading.name);
            }
        }
        add(time, value);
    }

    void finish() {
        if (trace_.kind != Kind::Mistake || watch_.within.empty()) {
            return;
        }
        if (!actor_.valid()) {
            note(messages::kWatchedNeverOnStage(watch_.within));
        } else if (needsSignals()) {
            note(withSuggestion(messages::kNoSuchReading(watch_.within, watch_.reads), watch_.reads,
                                {otherReadings_.begin(), otherReadings_.end()}));
        }
    }

private:
    void note(const Message& problem) {
        if (trace_.problem.empty()) {
            trace_.problem = problem;
        }
    }

    void add(Ticks time, std::optional<double> value) {
        if (trace_.samples.empty() || trace_.samples.back().value != value) {
            trace_.samples.push_back({time, value});
        }
    }

    std::optional<double> measure(std::optional<Examiner>& examiner, const World& world, bool isCondition) {
        if (!examiner || !examiner->turnTo(world)) {
            return std::nullopt;
        }
        std::optional<double> measured;
        const std::optional<Diagnostic> fault = examiner->examine(world, [&](Evaluator& evaluator) {
            measured = isCondition ? truthOf(*examiner, evaluator) : plottedValueOf(*examiner, evaluator);
        });
        if (fault && isCostly(fault->message)) {
            trace_.problem = fault->message;
            examiner.reset();
        } else if (fault) {
            note(fault->message);
        }
        return measured;
    }

    std::optional<double> truthOf(const Examiner& examiner, Evaluator& evaluator) {
        if (examiner.kind() != Kind::Truth) {
            note(messages::kBreakNeedsTruth());
            return std::nullopt;
        }
        return evaluator.holds(examiner.probe().value) ? 1 : 0;
    }

    std::optional<double> plottedValueOf(const Examiner& examiner, Evaluator& evaluator) {
        const Kind kind = examiner.kind();
        const bool canBePlotted = kind == Kind::Number || kind == Kind::Truth || kind == Kind::State;
        // A swap can give a name another type.
        const bool isAsBefore =
            trace_.kind == Kind::Mistake || (trace_.kind == kind && trace_.dimension == examiner.type().dimension);
        if (!canBePlotted || !isAsBefore) {
            note(messages::kCannotBePlotted());
            return std::nullopt;
        }
        const Value value = evaluator.evaluate(examiner.probe().value);
        trace_.kind = kind;
        trace_.dimension = examiner.type().dimension;
        if (kind == Kind::State) {
            return indexOfState(formatValue(evaluator.program(), &evaluator.view(), value, examiner.type()));
        }
        return kind == Kind::Number ? std::get<double>(value) : (std::get<bool>(value) ? 1 : 0);
    }

    std::optional<double> indexOfState(std::string state) {
        const auto index = static_cast<std::size_t>(std::ranges::find(trace_.states, state) - trace_.states.begin());
        if (index == kMostStates) {
            note(messages::kTooManyStates(kMostStates));
            return std::nullopt;
        }
        if (index == trace_.states.size()) {
            trace_.states.push_back(std::move(state));
        }
        return static_cast<double>(index);
    }

    const Watch& watch_;
    Trace& trace_;
    std::optional<Examiner> shown_;
    std::optional<Examiner> condition_;
    bool held_ = false;
    ActorId actor_;
    std::set<std::string> otherReadings_;
};

} // namespace

std::optional<double> Trace::valueAt(Ticks time) const {
    const auto next = std::ranges::upper_bound(samples, time, {}, &Sample::time);
    return next == samples.begin() ? std::nullopt : std::prev(next)->value;
}

std::string Trace::textOf(double value) const {
    if (kind == Kind::State) {
        return states[static_cast<std::size_t>(value)];
    }
    return kind == Kind::Truth ? (value > 0 ? "true" : "false") : formatMeasure({value, dimension});
}

std::optional<Tracing> trace(Retrace& retrace, const Take& take, const std::vector<Watch>& watches,
                             FunctionRef<void(const Tracing&)> onProgress, const Retrace::GoOn& goOn) {
    Tracing tracing{std::vector<Trace>(watches.size())};
    std::vector<Tracer> tracers;
    tracers.reserve(watches.size());
    for (const Watch& watch : watches) {
        tracers.emplace_back(retrace.options(), take, watch, tracing.traces[tracers.size()]);
    }
    const bool needsSignals = std::ranges::any_of(tracers, &Tracer::needsSignals);
    const auto follow = [&](Ticks time, const World* world) {
        const SignalFrame frame = needsSignals ? take.signalsAt(time) : SignalFrame();
        for (Tracer& tracer : tracers) {
            if (tracer.needsSignals()) {
                tracer.follow(time, frame);
            }
            if (world != nullptr) {
                tracer.follow(*world);
            }
        }
        tracing.until = time;
        onProgress(tracing);
    };
    if (std::ranges::any_of(tracers, &Tracer::needsWorld)) {
        retrace.visit({{}, take.recordedUntil()}, [&](const World& world) { follow(world.now, &world); }, goOn);
    } else {
        for (Ticks time; time <= take.recordedUntil() && goOn(); time += kMotionStep) {
            follow(time, nullptr);
        }
    }
    std::ranges::for_each(tracers, &Tracer::finish);
    return goOn() ? std::optional(tracing) : std::nullopt;
}

} // namespace troupe
