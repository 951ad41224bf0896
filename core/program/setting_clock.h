#pragma once

#include "core/program/outline.h"

#include <chrono>

namespace troupe {

/// The clock of a setting that is written as a time of day, such as `10:15 am`. The setting's value is counted from
/// time zero like every other time, and this shows it as the author thinks of it.
class SettingClock {
public:
    /// Nothing unless the setting's text is a time of day.
    static std::optional<SettingClock> of(const SettingControl& setting);

    /// "1:30 pm", for so many seconds after time zero.
    [[nodiscard]] std::string spell(double seconds) const;

private:
    explicit SettingClock(std::chrono::seconds atZero) : atZero_(atZero) {}

    std::chrono::seconds atZero_;
};

/// Seconds from the start of a run to a time of day. Both are given from midnight. A time more than two hours before
/// the start is tomorrow's, as on a night shift; a later one is in the warm-up.
double secondsFromStart(double timeOfDay, Ticks start);

/// What is typed for such a setting, as a script must spell it: "13:30" is "1:30 pm", and not 13 minutes and a half.
std::string asDaytime(const std::string& typed);

} // namespace troupe
