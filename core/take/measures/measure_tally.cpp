#include "core/take/measures/figure_messages.h"
#include "core/take/measures/figures.h"

#include <algorithm>
#include <numeric>

namespace troupe {
namespace {

using namespace messages;
using Figures = std::vector<MeasureFigure>;

/// A peak flow is taken over this long, so that it does not depend on how often samples are taken.
constexpr Ticks kBusySpell{10 * kTicksPerSecond};

std::optional<double> onlyIf(bool isKnown, double value) {
    return isKnown ? std::optional(value) : std::nullopt;
}

MeasureFigure momentOf(std::string_view name, Wording label, const std::optional<Observation>& observation) {
    if (!observation) {
        return {name, label, kDuration, {}, FigureSort::Moment};
    }
    return {name, label, kDuration, toSeconds(observation->time), FigureSort::Moment, observation->actor};
}

} // namespace

/// Lists the figures of each kind.
class MeasureTally::Sheet {
public:
    explicit Sheet(const MeasureTally& tally)
        : tally_(tally), whole_(tally.whole_), hasValues_(whole_.weight > 0), sorted_(tally.times_) {
        std::ranges::sort(sorted_);
    }

    [[nodiscard]] Figures figures() const {
        switch (tally_.record_.kind) {
        case MeasureKind::Flow: return ofFlow();
        case MeasureKind::Density: return {peak(kFigurePeakDensity), peakAt(), mean(kFigureMeanDensity)};
        case MeasureKind::Speed: return {mean(kFigureMeanSpeed), least(kFigureLeastSpeed), peak(kFigurePeakSpeed)};
        case MeasureKind::Queue: return ofQueue();
        case MeasureKind::Occupancy: return ofOccupancy();
        case MeasureKind::TravelTime: return ofTravel();
        case MeasureKind::Lateness: return ofLateness();
        case MeasureKind::Clearing: return ofClearing();
        case MeasureKind::Expression: break;
        }
        return tally_.record_.isCondition ? ofCondition() : ofNumber();
    }

private:
    [[nodiscard]] Figures ofFlow() const {
        constexpr Dimension kRate{.time = -1};
        constexpr Dimension kSpecific{.length = -1, .time = -1};
        const std::size_t total = tally_.forward_ + tally_.backward_;
        const double seconds = tally_.first_ && tally_.last_ ? toSeconds(tally_.last_->time - tally_.first_->time) : 0;
        const double rate = seconds > 0 ? static_cast<double>(total - 1) / seconds : 0;
        const double busiest = static_cast<double>(tally_.busiest_) / toSeconds(kBusySpell);
        const double width = tally_.record_.extent;
        return {
            count("total", kFigureCrossings, total),
            count("forward", kFigureForward, tally_.forward_),
            count("backward", kFigureBackward, tally_.backward_),
            {"mean", kFigureMeanFlow, kRate, onlyIf(seconds > 0, rate)},
            {"specific", kFigureSpecificFlow, kSpecific, onlyIf(seconds > 0 && width > 0, rate / width)},
            {"peak", kFigurePeakFlow, kRate, onlyIf(tally_.begun_, busiest)},
            {"peak_specific", kFigurePeakSpecificFlow, kSpecific, onlyIf(tally_.begun_ && width > 0, busiest / width)},
            {"peak_at", kFigurePeakFlowAt, kDuration, onlyIf(total > 0, toSeconds(tally_.busiestUntil_)),
             FigureSort::Moment},
            momentOf("first", kFigureFirstCrossing, tally_.first_),
            momentOf("last", kFigureLastCrossing, tally_.last_)};
    }

    [[nodiscard]] Figures ofQueue() const {
        return {meanTime("mean_wait", kFigureMeanWait),
                percentile("p50_wait", kFigureMedianWait, 50),
                percentile("p95_wait", kFigureHighWait, 95),
                longest("longest_wait", kFigureLongestWait),
                peak(kFigurePeakQueue),
                peakAt(),
                mean(kFigureMeanQueue),
                count("served", kFigureServed, sorted_.size()),
                count("unserved", kFigureUnserved, tally_.shortfalls_)};
    }

    [[nodiscard]] Figures ofOccupancy() const {
        return {peak(kFigurePeakOccupancy),
                peakAt(),
                mean(kFigureMeanOccupancy),
                {"used", kFigureInUse, {}, onlyIf(hasValues_, whole_.share), FigureSort::Share},
                count("stays", kFigureStays, sorted_.size()),
                meanTime("mean_stay", kFigureMeanStay),
                longest("longest_stay", kFigureLongestStay)};
    }

    [[nodiscard]] Figures ofTravel() const {
        return {meanTime("mean", kFigureMeanTravel),
                percentile("shortest", kFigureShortestTravel, 0),
                percentile("p50", kFigureMedianTravel, 50),
                percentile("p95", kFigureHighTravel, 95),
                longest("longest", kFigureLongestTravel),
                count("total", kFigureJourneys, sorted_.size()),
                count("unfinished", kFigureUnfinished, tally_.shortfalls_)};
    }

    [[nodiscard]] Figures ofLateness() const {
        const auto late = static_cast<std::size_t>(sorted_.end() - std::ranges::upper_bound(sorted_, 0.0));
        return {meanTime("mean", kFigureMeanLateness),      percentile("p95", kFigureHighLateness, 95),
                longest("longest", kFigureLongestLateness), count("total", kFigureAttendances, sorted_.size()),
                count("late", kFigureLate, late),           count("missed", kFigureMissed, tally_.shortfalls_)};
    }

    [[nodiscard]] Figures ofClearing() const {
        const std::size_t remaining = tally_.shortfalls_;
        Figures all{percentile("time", kFigureTimeToClear, 100, remaining),
                    percentile("p50", kFigureHalfOut, 50, remaining),
                    percentile("p90", kFigureMostOut, 90, remaining),
                    percentile("p95", kFigureNearlyAllOut, 95, remaining),
                    remaining == 0 ? meanTime("mean", kFigureMeanOut)
                                   : MeasureFigure{"mean", kFigureMeanOut, kDuration},
                    count("total", kFigureWereInside, sorted_.size() + remaining),
                    count("remaining", kFigureRemaining, remaining),
                    momentOf("last", kFigureLastOut, remaining == 0 ? tally_.last_ : std::nullopt)};
        if (sorted_.empty() && remaining == 0) {
            all.front().value = 0;
        }
        if (!tally_.ended_) {
            std::ranges::for_each(all, [](MeasureFigure& figure) { figure.value.reset(); });
        }
        return all;
    }

    [[nodiscard]] Figures ofNumber() const {
        return {mean(kFigureMean), least(kFigureLeast), peak(kFigurePeak), peakAt(), atTheEnd()};
    }

    [[nodiscard]] Figures ofCondition() const {
        // Each step's value holds until the next, so the last lasts no time.
        const double steps = std::round(whole_.mean * whole_.weight) - tally_.latest_.value_or(0);
        const double allSteps = whole_.weight - (tally_.latest_ ? 1 : 0);
        return {{"share", kFigureTrueShare, {}, onlyIf(allSteps > 0, steps / allSteps), FigureSort::Share},
                {"time", kFigureTrueTime, kDuration, onlyIf(hasValues_, steps * toSeconds(kMotionStep))},
                {"first", kFigureFirstTrue, kDuration, onlyIf(whole_.peak > 0, toSeconds(whole_.peakAt)),
                 FigureSort::Moment},
                atTheEnd()};
    }

    [[nodiscard]] MeasureFigure ofSamples(std::string_view name, Wording label, double value) const {
        return {name, label, tally_.record_.dimension, onlyIf(hasValues_, value)};
    }

    [[nodiscard]] MeasureFigure mean(Wording label) const { return ofSamples("mean", label, whole_.mean); }
    [[nodiscard]] MeasureFigure least(Wording label) const { return ofSamples("least", label, whole_.least); }
    [[nodiscard]] MeasureFigure peak(Wording label) const { return ofSamples("peak", label, whole_.peak); }

    [[nodiscard]] MeasureFigure peakAt() const {
        return {"peak_at", kFigurePeakAt, kDuration, onlyIf(hasValues_, toSeconds(whole_.peakAt)), FigureSort::Moment};
    }

    [[nodiscard]] MeasureFigure atTheEnd() const {
        return {"final", kFigureFinal, tally_.record_.dimension, tally_.latest_};
    }

    [[nodiscard]] MeasureFigure count(std::string_view name, Wording label, std::size_t number) const {
        return {name, label, {}, onlyIf(tally_.begun_, static_cast<double>(number)), FigureSort::Count};
    }

    [[nodiscard]] MeasureFigure meanTime(std::string_view name, Wording label) const {
        const double sum = std::accumulate(sorted_.begin(), sorted_.end(), 0.0);
        return {name, label, kDuration, onlyIf(!sorted_.empty(), sum / static_cast<double>(sorted_.size()))};
    }

    /// By nearest rank, among those observed and so many more who took longer than any of them.
    [[nodiscard]] MeasureFigure percentile(std::string_view name, Wording label, std::size_t percent,
                                           std::size_t slower = 0) const {
        const std::size_t rank = std::max<std::size_t>(1, (percent * (sorted_.size() + slower) + 99) / 100);
        return {name, label, kDuration, rank <= sorted_.size() ? std::optional(sorted_[rank - 1]) : std::nullopt};
    }

    [[nodiscard]] MeasureFigure longest(std::string_view name, Wording label) const {
        MeasureFigure figure = percentile(name, label, 100);
        figure.actor = tally_.longest_ && tally_.longest_->value > 0 ? tally_.longest_->actor : ActorId();
        return figure;
    }

    const MeasureTally& tally_;
    const SampleSummary& whole_;
    bool hasValues_;
    std::vector<double> sorted_;
};

void extend(SampleSummary& summary, const SampleSummary& later) {
    if (later.weight == 0) {
        return;
    }
    if (summary.weight == 0) {
        summary = later;
        return;
    }
    summary.weight += later.weight;
    const double part = later.weight / summary.weight;
    summary.mean += (later.mean - summary.mean) * part;
    summary.share += (later.share - summary.share) * part;
    summary.least = std::min(summary.least, later.least);
    if (later.peak > summary.peak) {
        summary.peak = later.peak;
        summary.peakAt = later.peakAt;
    }
}

void MeasureTally::redefine(const MeasureRecord& record) {
    if (!continues(record_, record)) {
        *this = MeasureTally(record);
    }
    record_ = record;
}

void MeasureTally::add(const MeasureSample& sample) {
    begun_ = true;
    latest_ = sample.value;
    extend(whole_, sample.summary);
}

void MeasureTally::add(const Observation& observation) {
    first_ = first_.value_or(observation);
    last_ = observation;
    if (record_.kind != MeasureKind::Flow) {
        times_.push_back(observation.value);
        longest_ = longest_ && longest_->value >= observation.value ? longest_ : observation;
        return;
    }
    ++(observation.value > 0 ? forward_ : backward_);
    recent_.push_back(observation.time);
    while (recent_.front() <= observation.time - kBusySpell) {
        recent_.pop_front();
    }
    if (recent_.size() > busiest_) {
        busiest_ = recent_.size();
        busiestUntil_ = observation.time;
    }
}

void MeasureTally::add(const Shortfall& /*shortfall*/) {
    ++shortfalls_;
}

MeasureFigures MeasureTally::figures() const {
    return {record_, Sheet(*this).figures()};
}

} // namespace troupe
