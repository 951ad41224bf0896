#include "viewport/effects/fire_log.h"

#include "core/base/space.h"

namespace troupe {
namespace {

constexpr double kSecondsToSettle = 1.5;

/// A prop may have a metric of the same name that is a truth, or that means something else altogether.
double shareOf(const MetricValue& value) {
    if (const auto* quantity = std::get_if<Quantity>(&value)) {
        const auto& [number, powers] = *quantity;
        return number > 0 ? std::min(number, 1.0) : 0;
    }
    return value == MetricValue(true) ? 1 : 0;
}

} // namespace

void Intensity::set(double seconds, double value) {
    if (value != (steps_.empty() ? 0 : steps_.back().value)) {
        steps_.push_back({seconds, value, doseBy(seconds)});
    }
}

const Intensity::Step* Intensity::stepAt(double seconds) const {
    const auto next = std::ranges::upper_bound(steps_, seconds, {}, &Step::seconds);
    return next == steps_.begin() ? nullptr : &*std::prev(next);
}

double Intensity::at(double seconds) const {
    auto step = std::ranges::upper_bound(steps_, seconds - kSecondsToSettle, {}, &Step::seconds);
    double before = step == steps_.begin() ? 0 : std::prev(step)->value;
    double felt = before;
    for (; step != steps_.end() && step->seconds < seconds; ++step) {
        felt += (step->value - before) * eased(0, kSecondsToSettle, seconds - step->seconds);
        before = step->value;
    }
    return std::clamp(felt, 0.0, 1.0);
}

double Intensity::doseBy(double seconds) const {
    const Step* step = stepAt(seconds);
    return step == nullptr ? 0 : step->doseBefore + step->value * (seconds - step->seconds);
}

std::optional<double> Intensity::lastFelt(double seconds) const {
    const Step* step = stepAt(seconds);
    if (step == nullptr) {
        return std::nullopt;
    }
    return step->value > 0 ? seconds : step->seconds;
}

const FireHistory* FireLog::historyOf(const Take& take, ActorId actor, double seconds) {
    if (!readUntil_ || seconds > *readUntil_) {
        read(take);
    }
    const auto found = histories_.find(actor);
    return found != histories_.end() ? &found->second : nullptr;
}

void FireLog::read(const Take& take) {
    histories_.clear();
    for (const auto& [time, actor, change] : take.changes()) {
        const auto* metric = std::get_if<MetricChange>(&change);
        if (metric == nullptr || (metric->metric != "flames" && metric->metric != "smoke")) {
            continue;
        }
        if (const double share = shareOf(metric->value); share > 0 || histories_.contains(actor)) {
            FireHistory& history = histories_[actor];
            (metric->metric == "flames" ? history.flames : history.smoke).set(toSeconds(time), share);
        }
    }
    readUntil_ = toSeconds(take.recordedUntil());
}

} // namespace troupe
