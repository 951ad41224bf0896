#include "editors/settings/slider_scale.h"

#include <QRegularExpression>

#include <algorithm>

namespace troupe {
namespace {

/// From 1 to 5000 people, an even scale would leave everything below 100 to the first few pixels.
constexpr double kLeastLogarithmicRatio = 100;
/// Fewer whole numbers than this, as from 0 to 1, are taken for the ends of a continuous range.
constexpr double kLeastWholeRange = 2;
constexpr double kSecondsInMinute = 60;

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
    static const QRegularExpression numberAndUnit(R"(^(-?[0-9.]+)( ?[%a-zA-Z][a-zA-Z/^*0-9]*)?$)");
    const QRegularExpressionMatch spelled = numberAndUnit.match(QString::fromStdString(setting.text));
    scale.clock_ = SettingClock::of(setting);
    if (scale.clock_) {
        scale.unitSize_ = kSecondsInMinute;
    } else if (const double number = spelled.captured(1).toDouble(); number != 0 && quantity->value != 0) {
        scale.unitSize_ = quantity->value / number;
        scale.unit_ = spelled.captured(2).toStdString();
    } else if (setting.text.ends_with('%')) {
        scale.unitSize_ = 0.01;
        scale.unit_.append("%");
    } else if (const std::string unit = formatUnit(quantity->dimension); !unit.empty()) {
        scale.unitSize_ = std::pow(fromDegrees(1).value, quantity->dimension.angle);
        scale.unit_.append(" ").append(unit);
    }
    scale.lowest_ = setting.lowest->value / scale.unitSize_;
    scale.highest_ = setting.highest->value / scale.unitSize_;
    scale.whole_ = scale.unit_.empty() && isWhole(scale.lowest_) && isWhole(scale.highest_) &&
                   isWhole(quantity->value) && scale.highest_ - scale.lowest_ >= kLeastWholeRange;
    return scale;
}

int SliderScale::stopOf(Quantity value) const {
    const double number = std::clamp(value.value / unitSize_, lowest_, highest_);
    const double share = logarithmic() ? std::log(number / lowest_) / std::log(highest_ / lowest_)
                                       : (number - lowest_) / (highest_ - lowest_);
    return static_cast<int>(std::lround(share * kLastStop));
}

std::string SliderScale::textAt(int stop) const {
    const double share = static_cast<double>(stop) / kLastStop;
    const double exact =
        logarithmic() ? lowest_ * std::pow(highest_ / lowest_, share) : std::lerp(lowest_, highest_, share);
    if (clock_) {
        return clock_->spell(std::clamp(std::round(exact), lowest_, highest_) * unitSize_);
    }
    const double magnitude = logarithmic() ? exact : (highest_ - lowest_) / 2;
    const double step = std::max(std::pow(10, std::floor(std::log10(magnitude)) - 1), whole_ ? 1.0 : 0.0);
    const bool atEnd = stop == 0 || stop == kLastStop;
    return formatNumber(std::clamp(atEnd ? exact : std::round(exact / step) * step, lowest_, highest_), 9) + unit_;
}

bool SliderScale::logarithmic() const {
    return !clock_ && lowest_ > 0 && highest_ / lowest_ >= kLeastLogarithmicRatio;
}

} // namespace troupe
