#include "editors/settings/slider_scale.h"

#include <algorithm>
#include <cmath>

namespace troupe {
namespace {

/// From 1 to 5000 people, an even scale would leave everything below 100 to the first few pixels.
constexpr double kLeastLogarithmicRatio = 100;
/// Fewer whole numbers than this, as from 0 to 1, are taken for the ends of a continuous range.
constexpr double kLeastWholeRange = 2;

bool isWhole(double number) {
    return std::abs(number - std::round(number)) < 1e-9;
}

} // namespace

std::optional<SliderScale> SliderScale::of(const SettingControl& setting) {
    const auto* quantity = std::get_if<Quantity>(&setting.value);
    if (quantity == nullptr || !setting.lowest || !setting.highest || setting.lowest->value >= setting.highest->value) {
        return std::nullopt;
    }
    SliderScale scale;
    scale.unit_ = OwnUnit::of(setting);
    scale.clock_ = SettingClock::of(setting);
    scale.lowest_ = setting.lowest->value / scale.unit_.size;
    scale.highest_ = setting.highest->value / scale.unit_.size;
    scale.whole_ = scale.unit_.name.empty() && isWhole(scale.lowest_) && isWhole(scale.highest_) &&
                   isWhole(quantity->value) && scale.highest_ - scale.lowest_ >= kLeastWholeRange;
    return scale;
}

int SliderScale::stopOf(Quantity value) const {
    const double number = std::clamp(value.value / unit_.size, lowest_, highest_);
    const double share = logarithmic() ? std::log(number / lowest_) / std::log(highest_ / lowest_)
                                       : (number - lowest_) / (highest_ - lowest_);
    return static_cast<int>(std::lround(share * kLastStop));
}

std::string SliderScale::textAt(int stop) const {
    const double share = static_cast<double>(stop) / kLastStop;
    const double exact =
        logarithmic() ? lowest_ * std::pow(highest_ / lowest_, share) : std::lerp(lowest_, highest_, share);
    if (clock_) {
        return clock_->spell(std::clamp(std::round(exact), lowest_, highest_) * unit_.size);
    }
    const double magnitude = logarithmic() ? exact : (highest_ - lowest_) / 2;
    const double step = std::max(std::pow(10, std::floor(std::log10(magnitude)) - 1), whole_ ? 1.0 : 0.0);
    const bool atEnd = stop == 0 || stop == kLastStop;
    return unit_.spell(std::clamp(atEnd ? exact : std::round(exact / step) * step, lowest_, highest_));
}

bool SliderScale::logarithmic() const {
    return !clock_ && lowest_ > 0 && highest_ / lowest_ >= kLeastLogarithmicRatio;
}

} // namespace troupe
