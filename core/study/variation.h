#pragma once

#include "core/program/outline.h"

namespace troupe {

inline constexpr std::size_t kMostVariedValues = 10'000;

struct VariedValue {
    /// As it is shown, and as `--set` takes it: "1.2 m", "8:30 am", "true", "wet".
    std::string text;
    /// In base units, if the setting is a number. A time of day counts from the start of the run.
    std::optional<Quantity> number;

    /// The same for two spellings of one number.
    [[nodiscard]] std::string identity() const;
    [[nodiscard]] bool isTimeOfDay() const;

    friend bool operator==(const VariedValue&, const VariedValue&) = default;
};

/// The values that a study gives to one setting, in the order in which they were asked for.
struct Variation {
    std::string setting;
    std::vector<VariedValue> values;

    friend bool operator==(const Variation&, const Variation&) = default;
};

/// Reads values and ranges with commas between them: "dry,wet", "10..50/10", "80cm..1.6m/20cm,2m" or
/// "8:30am..5pm/10min". Nothing is compiled, so it is quick enough for every keystroke. Throws `Failure` if the
/// scenario has no such setting, or if a value is unreadable or beyond the setting's limits.
Variation readVariation(const SourceFile& scenario, const Outline& outline, const SettingValue& values);

} // namespace troupe
