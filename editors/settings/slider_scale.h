#pragma once

#include "editors/settings/own_unit.h"

namespace troupe {

/// Maps the stops of a slider to round values of a setting that has a lowest and a highest.
class SliderScale {
public:
    static constexpr int kLastStop = 1000;

    /// Nothing unless the setting is a quantity with a range.
    static std::optional<SliderScale> of(const SettingControl& setting);

    [[nodiscard]] int stopOf(Quantity value) const;
    /// Spelled in the unit that the author used.
    [[nodiscard]] std::string textAt(int stop) const;

private:
    [[nodiscard]] bool logarithmic() const;

    OwnUnit unit_;
    /// In that unit.
    double lowest_ = 0;
    double highest_ = 1;
    bool whole_ = false;
    /// For a time of day, which moves in whole minutes.
    std::optional<SettingClock> clock_;
};

} // namespace troupe
