#include "editors/actor/signal_traces.h"

#include "core/take/signal_records.h"
#include "editors/common/wording.h"
#include "editors/playback/playback.h"

namespace troupe {

SignalTraces::SignalTraces(Playback& playback, Test willDo, QObject* parent)
    : QObject(parent), playback_(playback), willDo_(std::move(willDo)) {
    const auto forget = [this] {
        current_ = false;
        emit changed();
    };
    connect(&playback, &Playback::takeChanged, this, forget);
    connect(&playback, &Playback::takeGrew, this, forget);
    connect(&playback, &Playback::selectionChanged, this, forget);
    connect(&playback, &Playback::timeChanged, this, &SignalTraces::changed);
}

void SignalTraces::catchUp() {
    const Ticks stretch = kMotionStep * kSteps;
    // The last moment of a take would otherwise have a stretch to itself.
    const Ticks now = std::min(fromSeconds(playback_.time()), fromSeconds(playback_.length()) - Ticks{1});
    const Ticks start = stretch * (std::max<std::int64_t>(now.value, 0) / stretch.value);
    if (std::exchange(current_, true) && start == start_) {
        return;
    }
    start_ = start;
    actor_ = {};
    name_.clear();
    traces_.clear();
    playback_.read([this](const Take& take) { read(take); });
}

void SignalTraces::read(const Take& take) {
    const std::vector<ActorRecord>& actors = take.actors();
    const ActorId selected = playback_.selection();
    const auto actor = selected.valid() && willDo_(actors[selected.index()]) ? actors.begin() + selected.index()
                                                                             : std::ranges::find_if(actors, willDo_);
    if (actor == actors.end()) {
        return;
    }
    actor_ = actor->id;
    name_ = actor->name;
    for (std::int64_t step = 0; step <= kSteps && start_ + kMotionStep * step <= take.recordedUntil(); ++step) {
        const SignalFrame frame = take.signalsAt(start_ + kMotionStep * step);
        for (const SignalReading& each : std::ranges::equal_range(frame.readings, actor_, {}, &SignalReading::actor)) {
            note(each.name, step, each.kind == ReadingKind::Truth ? MetricValue(each.value.value != 0) : each.value);
        }
    }
}

void SignalTraces::note(const std::string& name, std::int64_t step, const MetricValue& value) {
    Trace& trace = traces_[name];
    const auto* quantity = std::get_if<Quantity>(&value);
    trace.isTruth = quantity == nullptr;
    trace.dimension = trace.isTruth ? Dimension{} : quantity->dimension;
    trace.values.resize(kSteps + 1);
    const double number = trace.isTruth ? static_cast<double>(std::get<bool>(value)) : quantity->value;
    trace.values[static_cast<std::size_t>(step)] = std::isfinite(number) ? std::optional(number) : std::nullopt;
}

const std::string& SignalTraces::actor() {
    catchUp();
    return name_;
}

Ticks SignalTraces::start() {
    catchUp();
    return start_;
}

const SignalTraces::Trace* SignalTraces::traceOf(const std::string& name) {
    catchUp();
    const auto found = traces_.find(name);
    return found == traces_.end() ? nullptr : &found->second;
}

QString SignalTraces::valueOf(const std::string& name) {
    const Ticks now = fromSeconds(playback_.time());
    if (const Trace* trace = traceOf(name)) {
        const std::optional<double> value = trace->values[std::min((now - start_).value / kMotionStep.value, kSteps)];
        return !value ? QString()
                      : worded(trace->isTruth ? MetricValue(*value != 0) : Quantity{*value, trace->dimension});
    }
    // One that holds a thing or a text has no trace, but may be among the metrics.
    QString words;
    playback_.read([&](const Take& take) {
        for (const MetricChange& each : actor_.valid() ? take.metricsOf(actor_, now) : std::vector<MetricChange>()) {
            words = each.metric == name ? worded(each.value) : words;
        }
    });
    return words;
}

} // namespace troupe
