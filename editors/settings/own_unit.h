#pragma once

#include "core/program/setting_clock.h"

namespace troupe {

/// The unit in which the author has written a setting's number. For a time of day it is the minute.
struct OwnUnit {
    /// With any space before it.
    std::string name;
    /// In base units.
    double size = 1;

    /// No unit, for a setting that is not a number.
    static OwnUnit of(const SettingControl& setting);

    [[nodiscard]] std::string spell(double number) const;
    /// What somebody typed, as script: "1,8" is "1.8 m" if the unit is the metre.
    [[nodiscard]] std::string complete(const std::string& typed) const;
};

} // namespace troupe
