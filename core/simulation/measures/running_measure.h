#pragma once

#include "core/simulation/measures/gauges.h"

namespace troupe {

/// One measure in one run: when it begins and ends, its gauge, and what has yet to go into a sample.
class RunningMeasure {
public:
    explicit RunningMeasure(MeasureId id) { record_.id = id; }

    [[nodiscard]] const std::string& name() const { return record_.name; }

    /// From now on it is the program's measure at that index.
    void declare(const DeclaredMeasure& measure, std::size_t index, MeasureFrame& frame);
    /// A swap has taken it away. It rests, and goes on if another brings it back.
    void withdraw();

    /// Begins it if its time has come. Returns whether it is under way.
    bool wake(const World& world);
    [[nodiscard]] bool isUnderWay() const { return index_ && phase_ == Phase::UnderWay; }
    [[nodiscard]] bool followsBodies() const;
    void step(const World& world, const BodyLedger& ledger, bool isLast, MeasureFrame& frame, Recorder& recorder);

private:
    enum class Phase : std::uint8_t { Waiting, UnderWay, Ended };
    using Gauge = std::variant<FlowGauge, AreaGauge, TravelGauge, QueueGauge, LatenessGauge, ValueGauge>;

    static Gauge gaugeFor(MeasureKind kind);
    bool reachesUntil(const World& world, const DeclaredMeasure& measure);
    void gather(const GaugeReading& reading, Ticks time);
    [[nodiscard]] SampleSummary takeSummary();
    void report(const World& world, const Fault& fault, Origin origin, Recorder& recorder);

    MeasureRecord record_;
    std::optional<std::size_t> index_;
    Phase phase_ = Phase::Waiting;
    /// When the events of its `since` and `until` happened, once they have.
    std::optional<Ticks> sinceEvent_;
    std::optional<Ticks> untilEvent_;
    Ticks since_;
    Ticks begun_;
    std::optional<Ticks> lastSample_;
    /// Nothing until its first step, and while it is withdrawn.
    std::optional<Gauge> gauge_;
    bool isFresh_ = true;
    /// Its mean and its share are sums, until the sample is taken.
    SampleSummary gathered_;
    std::set<std::string> reportedFaults_;
};

} // namespace troupe
