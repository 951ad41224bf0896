#include "core/program/setting_clock.h"

#include "core/calendar/time_of_day.h"

#include <cmath>

namespace troupe {

std::optional<SettingClock> SettingClock::of(const SettingControl& setting) {
    const auto* value = std::get_if<Quantity>(&setting.value);
    const auto shown = namesHalfOfDay(setting.text) ? readTimeOfDay(setting.text) : std::nullopt;
    if (value == nullptr || !shown) {
        return std::nullopt;
    }
    return SettingClock(*shown - std::chrono::seconds(std::llround(value->value)));
}

std::string SettingClock::spell(double seconds) const {
    return spellDaytime(atZero_ + std::chrono::seconds(std::llround(seconds)));
}

double secondsFromStart(double timeOfDay, Ticks start) {
    constexpr double kDay = 24 * 3600;
    constexpr double kLongestLead = 2 * 3600;
    const double seconds = timeOfDay - toSeconds(start);
    return seconds < -kLongestLead ? seconds + kDay : seconds;
}

std::string asDaytime(const std::string& typed) {
    const std::optional<std::chrono::seconds> time = readTimeOfDay(typed);
    return time ? spellDaytime(*time) : typed;
}

} // namespace troupe
