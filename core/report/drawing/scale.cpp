#include "core/report/drawing/scale.h"

#include "core/base/round_step.h"
#include "core/take/measures/figures.h"

#include <algorithm>
#include <array>

namespace troupe::reporting {
namespace {

constexpr double kRounding = 1e-9;

struct ShownUnit {
    /// In base units.
    double size = 1;
    std::string name;
};

ShownUnit unitFor(const Extent& values, Dimension dimension) {
    const double largest = std::max(std::abs(values.low), std::abs(values.high));
    if (dimension == kDuration && largest > 600) {
        return largest > 3 * 3600 ? ShownUnit{3600, "h"} : ShownUnit{60, "min"};
    }
    const std::string name = printedUnit(dimension);
    return {1 / inUnit(1, dimension), name.starts_with('/') ? "1" + name : name};
}

/// Visits the multiples of `step` from `low` to `high`.
void forEachMultiple(double low, double high, double step, const auto& visit) {
    const double first = std::ceil(low / step - kRounding);
    const auto count = static_cast<int>(std::floor(high / step + kRounding) - first);
    for (int index = 0; index <= count; ++index) {
        visit((first + index) * step);
    }
}

void addTicks(Scale& scale, const ShownUnit& unit, double step) {
    scale.unit = unit.name;
    forEachMultiple(scale.low / unit.size, scale.high / unit.size, step, [&](double value) {
        scale.ticks.push_back({value * unit.size, std::abs(value) < 1e9 ? formatNumber(value, 7) : rounded(value)});
    });
}

/// Numbers that are all the same, or all but, would leave nothing to divide by.
Extent opened(Extent values) {
    if (values.empty()) {
        return {0, 1};
    }
    if (values.high - values.low < 1e-6 * std::max(1.0, std::abs(values.high))) {
        values.high = values.low + std::max(1.0, std::abs(values.low) / 10);
    }
    return values;
}

} // namespace

void Extent::include(double value) {
    if (std::isfinite(value)) {
        // Differences between them must be finite too.
        value = std::clamp(value, -1e300, 1e300);
        low = std::min(low, value);
        high = std::max(high, value);
        whole = whole && value == std::floor(value);
    }
}

double roundTimeStep(double least) {
    constexpr double kDay = 86400;
    constexpr std::array<double, 17> kSteps{1,   2,   5,    10,   15,   30,    60,    120,  300,
                                            600, 900, 1800, 3600, 7200, 10800, 21600, 43200};
    const auto* found = std::ranges::lower_bound(kSteps, least);
    return found == kSteps.end() ? roundStep(std::max(1.0, least / kDay)) * kDay : *found;
}

Scale valueScale(Extent values, Dimension dimension, std::string title, int count) {
    values = opened(values);
    const ShownUnit unit = unitFor(values, dimension);
    const double least = (values.high - values.low) / unit.size / count;
    const double step = roundStep(values.whole && unit.size == 1 ? std::max(least, 1.0) : least);
    const double stride = step * unit.size;
    Scale scale{.low = std::floor(values.low / stride + kRounding) * stride,
                .high = std::ceil(values.high / stride - kRounding) * stride,
                .title = std::move(title)};
    addTicks(scale, unit, step);
    return scale;
}

Scale timeScale(Extent seconds, const RunClock& clock, std::string title, int count) {
    seconds = opened(seconds);
    Scale scale{.low = seconds.low, .high = seconds.high, .title = std::move(title)};
    const double least = (scale.high - scale.low) / count;
    if (!clock.onTheWall()) {
        const ShownUnit unit = unitFor(seconds, kDuration);
        addTicks(scale, unit, roundStep(least / unit.size));
        return scale;
    }
    const double step = roundTimeStep(least);
    forEachMultiple(scale.low + clock.offset(), scale.high + clock.offset(), step, [&](double sinceMidnight) {
        const double value = sinceMidnight - clock.offset();
        scale.ticks.push_back({value, clock.tick(value, step)});
    });
    return scale;
}

} // namespace troupe::reporting
