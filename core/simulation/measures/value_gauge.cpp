#include "core/simulation/measures/gauges.h"

namespace troupe {
namespace {

std::optional<double> valueFor(const MeasureStep& step, ThingId self) {
    std::optional<double> number;
    step.evaluate(self, self == kNobody ? Key{} : subkey(step.world[self].key, 0), [&](Evaluator& evaluator) {
        const Value it = self;
        const Value value = evaluator.evaluate(step.measure.value, {&it, self == kNobody ? 0U : 1U});
        const auto* truth = std::get_if<bool>(&value);
        number = truth != nullptr ? static_cast<double>(*truth) : std::get<double>(value);
    });
    return number && std::isfinite(*number) ? number : std::nullopt;
}

/// A mean of only those for whom it can be worked out would pass for the mean of all.
std::optional<double> meanValue(const MeasureStep& step) {
    double mean = 0;
    double count = 0;
    for (const ThingId thing : step.thingsIn(step.measure.of.parts)) {
        if (step.measure.of.condition.valid() && !step.includes(thing)) {
            continue;
        }
        const std::optional<double> value = valueFor(step, thing);
        if (!value) {
            return std::nullopt;
        }
        mean += (*value - mean) / ++count;
    }
    return count > 0 ? std::optional(mean) : std::nullopt;
}

} // namespace

GaugeReading ValueGauge::read(const MeasureStep& step) {
    if (step.isFresh || step.takesSample || step.isWholeSecond()) {
        value_ = step.measure.of.parts.empty() ? valueFor(step, kNobody) : meanValue(step);
    }
    return {value_};
}

} // namespace troupe
