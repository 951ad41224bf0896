#include "core/simulation/measures/running_measure.h"

#include "core/simulation/measures/measuring_messages.h"

#include <algorithm>
#include <utility>

namespace troupe {

RunningMeasure::Gauge RunningMeasure::gaugeFor(MeasureKind kind) {
    switch (kind) {
    case MeasureKind::Flow: return FlowGauge();
    case MeasureKind::TravelTime: return TravelGauge();
    case MeasureKind::Queue: return QueueGauge();
    case MeasureKind::Lateness: return LatenessGauge();
    case MeasureKind::Expression: return ValueGauge();
    default: return AreaGauge();
    }
}

void RunningMeasure::declare(const DeclaredMeasure& measure, std::size_t index, MeasureFrame& frame) {
    MeasureRecord record = measure.record;
    record.id = record_.id;
    if (record != record_) {
        frame.begun.push_back(record);
    }
    if (!continues(record_, record)) {
        *this = RunningMeasure(record.id);
    } else if (record.definition != record_.definition) {
        sinceEvent_.reset();
        untilEvent_.reset();
    }
    record_ = std::move(record);
    index_ = index;
    isFresh_ = true;
}

void RunningMeasure::withdraw() {
    index_.reset();
    gauge_.reset();
}

bool RunningMeasure::wake(const World& world) {
    if (!index_) {
        return false;
    }
    if (phase_ == Phase::Waiting) {
        const MeasureBound& since = world.program->measures->all[*index_].since;
        if (since.after.valid() && !sinceEvent_ && world.eventHistories[since.after.index()].count > 0) {
            sinceEvent_ = std::max(world.eventHistories[since.after.index()].last, Ticks{});
        }
        since_ = since.offset + (since.after.valid() ? sinceEvent_.value_or(kNever) : Ticks{});
        begun_ = world.now;
        phase_ = world.now >= since_ ? Phase::UnderWay : Phase::Waiting;
    }
    return phase_ == Phase::UnderWay;
}

bool RunningMeasure::followsBodies() const {
    return record_.kind != MeasureKind::Queue && record_.kind != MeasureKind::Lateness &&
           record_.kind != MeasureKind::Expression;
}

/// Of an event that happens again and again, the first time counts that would end the measure after its start.
bool RunningMeasure::reachesUntil(const World& world, const DeclaredMeasure& measure) {
    if (!measure.until) {
        return false;
    }
    const auto& [offset, event] = *measure.until;
    if (event.valid() && !untilEvent_ && world.eventHistories[event.index()].last + offset > since_) {
        untilEvent_ = world.eventHistories[event.index()].last;
    }
    return world.now >= offset + (event.valid() ? untilEvent_.value_or(kNever) : Ticks{});
}

void RunningMeasure::step(const World& world, const BodyLedger& ledger, bool isLast, MeasureFrame& frame,
                          Recorder& recorder) {
    const DeclaredMeasure& measure = world.program->measures->all[index_.value_or(0)];
    const bool ends = reachesUntil(world, measure) || isLast;
    const Ticks interval =
        lastSample_.value_or(begun_) - begun_ < kOpeningOfMeasure ? measure.everyAtFirst : measure.every;
    const bool takesSample = ends || !lastSample_ || world.now >= *lastSample_ + interval;
    std::optional<Fault> fault;
    const MeasureStep step{world,   ledger,      measure,  record_.id, since_, std::exchange(isFresh_, false),
                           !gauge_, takesSample, interval, frame,      fault};
    if (!gauge_) {
        gauge_ = gaugeFor(record_.kind);
    }
    GaugeReading reading = std::visit([&](auto& gauge) { return gauge.read(step); }, *gauge_);
    if (ends) {
        std::visit([&](auto& gauge) { gauge.close(step, reading); }, *gauge_);
        frame.ended.push_back(record_.id);
        phase_ = Phase::Ended;
        gauge_.reset();
    }
    gather(reading, world.now);
    if (takesSample) {
        frame.samples.push_back({record_.id, world.now, reading.value, takeSummary()});
        lastSample_ = world.now;
    }
    if (fault) {
        report(world, *fault, measure.origin, recorder);
    }
}

void RunningMeasure::gather(const GaugeReading& reading, Ticks time) {
    if (!reading.value || reading.weight == 0) {
        return;
    }
    const double value = *reading.value;
    if (gathered_.weight == 0 || value > gathered_.peak) {
        gathered_.peak = value;
        gathered_.peakAt = time;
    }
    gathered_.least = gathered_.weight == 0 ? value : std::min(gathered_.least, value);
    gathered_.weight += reading.weight;
    gathered_.mean += value * reading.weight;
    gathered_.share += value != 0 ? reading.weight : 0;
}

SampleSummary RunningMeasure::takeSummary() {
    SampleSummary summary = std::exchange(gathered_, {});
    if (summary.weight > 0) {
        summary.mean = std::clamp(summary.mean / summary.weight, summary.least, summary.peak);
        summary.share /= summary.weight;
    }
    return summary;
}

/// Once for each kind of fault. The world's own count of problems is left alone, like the rest of it.
void RunningMeasure::report(const World& world, const Fault& fault, Origin origin, Recorder& recorder) {
    if (reportedFaults_.insert(fault.message.id).second) {
        recorder.recordProblem(world.now, {},
                               {Severity::Warning,
                                world.program->locate(fault.origin.file.valid() ? fault.origin : origin),
                                messages::kMeasureFault(record_.name, fault.message)});
    }
}

} // namespace troupe
