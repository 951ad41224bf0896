#pragma once

#include "core/study/variation.h"

#include <QString>

#include <set>

namespace troupe {

/// What a study is to do with one setting, as it is typed. The fields of the ways that are not chosen are kept.
struct SettingSweep {
    enum class Way : std::uint8_t { Hold, Choices, Range, List };
    enum class Field : std::uint8_t { Held, Choices, From, To, Step, List };

    Way way = Way::Hold;
    /// Nothing for whatever the scenario says.
    std::optional<std::string> held;
    std::set<std::string> choicesLeftOut;
    std::string from;
    std::string to;
    std::string step;
    std::string list;

    /// Holds the setting, and has a range and a list ready that make sense for it.
    static SettingSweep suggestedFor(const SettingControl& setting);
    /// `given` is as `--set` takes it.
    static SettingSweep holding(const SettingControl& setting, const std::string& given);
    /// Would give the setting these values again.
    static SettingSweep giving(const SettingControl& setting, const std::vector<VariedValue>& values);
};

struct SweepReading {
    struct Mistake {
        SettingSweep::Field field;
        QString text;
    };

    std::vector<VariedValue> values;
    /// For `--set` or `--vary`. Nothing if the setting is left as the scenario has it.
    std::optional<std::string> request;
    std::optional<Mistake> mistake;
};

/// A number without a unit is taken to be in the unit in which the scenario writes the setting.
SweepReading readSweep(const SourceFile& scenario, const Outline& outline, const SettingControl& setting,
                       const SettingSweep& sweep);

/// Those of `one of`, or "true" and "false". Empty for any other setting.
std::vector<std::string> choicesOfSetting(const SettingControl& setting);
/// What the scenario says, without the quotes of a text.
std::string ownValueOf(const SettingControl& setting);

} // namespace troupe
