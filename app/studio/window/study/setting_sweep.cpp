#include "app/studio/window/study/setting_sweep.h"

#include "core/base/spelling.h"
#include "core/program/setting_clock.h"
#include "core/scenario/lexer.h"
#include "core/study/comma_list.h"
#include "editors/common/wording.h"
#include "editors/measures/chart_style.h"
#include "editors/settings/own_unit.h"

#include <QCoreApplication>

#include <cmath>

namespace troupe {
namespace {

using Field = SettingSweep::Field;
using Way = SettingSweep::Way;

constexpr int kSuggestedSteps = 5;
constexpr double kHour = 3600;
/// Of a step. It keeps 0.30000000000000004 from costing a value.
constexpr double kSlack = 1e-9;

struct SweepWords {
    Q_DECLARE_TR_FUNCTIONS(troupe::SweepWords)
};

void suggestTimesOfDay(SettingSweep& sweep, const SettingControl& setting, const SettingClock& clock, double value) {
    const double first = setting.lowest ? setting.lowest->value : value;
    const double last = setting.highest ? setting.highest->value : value + kHour;
    sweep.from = clock.spell(first);
    sweep.to = clock.spell(last);
    sweep.step = last - first > 2 * kHour ? "30 min" : last - first > kHour / 2 ? "10 min" : "1 min";
}

void suggestNumbers(SettingSweep& sweep, const SettingControl& setting, Quantity quantity) {
    const OwnUnit unit = OwnUnit::of(setting);
    const double value = quantity.value / unit.size;
    const double reach = value == 0 ? 1 : std::abs(value);
    const double lowest = setting.lowest ? setting.lowest->value / unit.size : value;
    double highest = setting.highest ? setting.highest->value / unit.size : value + reach;
    // A limit of 100,000 people is no hint that anybody wants to wait for so many.
    if (value > 0 && highest > 20 * value) {
        highest = 2 * value;
    }
    const bool counts = unit.name.empty() && value == std::round(value) && highest - lowest >= 2;
    const double step = RoundScale::around(lowest, highest, kSuggestedSteps, counts ? 1 : 0).step;
    sweep.from = unit.spell(std::min(std::ceil(lowest / step - kSlack) * step + 0.0, highest));
    sweep.to = unit.spell(std::max(std::floor(highest / step + kSlack) * step, lowest));
    sweep.step = unit.spell(step);
}

class SweepReader {
public:
    SweepReader(const SourceFile& scenario, const Outline& outline, const SettingControl& setting)
        : scenario_(scenario), outline_(outline), setting_(setting), number_(std::get_if<Quantity>(&setting.value)) {}

    [[nodiscard]] SweepReading hold(const std::optional<std::string>& typed) const {
        if (!typed) {
            return {};
        }
        return one(Field::Held, number_ != nullptr ? withUnit(*typed) : spellListItem(*typed));
    }

    [[nodiscard]] SweepReading choices(const std::set<std::string>& leftOut) const {
        QStringList ticked;
        for (const std::string& choice : choicesOfSetting(setting_)) {
            if (!leftOut.contains(choice)) {
                ticked << toQt(spellListItem(choice));
            }
        }
        return ticked.isEmpty() ? mistaken(Field::Choices, SweepWords::tr("Tick at least one."))
                                : read(Field::Choices, ticked.join(',').toStdString());
    }

    [[nodiscard]] SweepReading range(const SettingSweep& sweep) const {
        const std::string from = withUnit(sweep.from);
        const std::string to = withUnit(sweep.to);
        for (const SweepReading& end : {one(Field::From, from), one(Field::To, to)}) {
            if (end.mistake) {
                return end;
            }
        }
        const std::string step = withUnit(sweep.step);
        if (step.empty() || step.find(',') != std::string::npos) {
            return mistaken(
                Field::Step,
                SweepWords::tr("Type one step, such as %1.").arg(toQt(SettingSweep::suggestedFor(setting_).step)));
        }
        return read(Field::Step, from + ".." + to + "/" + step);
    }

    /// Those who write decimal commas put semicolons between the values.
    [[nodiscard]] SweepReading list(const std::string& typed) const {
        QString values = toQt(typed).trimmed();
        if (number_ != nullptr) {
            QStringList parts;
            for (const QString& part : values.split(values.contains(';') ? ';' : ',')) {
                parts << toQt(withUnit(part.toStdString()));
            }
            parts.removeAll(QString());
            values = parts.join(',');
        }
        return values.isEmpty() ? mistaken(Field::List, SweepWords::tr("Type the values, with commas between them."))
                                : read(Field::List, values.toStdString());
    }

private:
    static SweepReading mistaken(Field field, const QString& text) {
        return {.mistake = SweepReading::Mistake{field, text}};
    }

    [[nodiscard]] std::string withUnit(const std::string& typed) const { return OwnUnit::of(setting_).complete(typed); }

    [[nodiscard]] SweepReading one(Field field, const std::string& text) const {
        SweepReading reading = text.empty() ? SweepReading() : read(field, text);
        return reading.mistake || reading.values.size() == 1 ? reading
                                                             : mistaken(field, SweepWords::tr("Type one value."));
    }

    [[nodiscard]] SweepReading read(Field field, const std::string& text) const {
        try {
            return {.values = readVariation(scenario_, outline_, {setting_.name, text}).values, .request = text};
        } catch (const Failure& failure) {
            return mistaken(field, asSentence(failure.diagnostic().message));
        }
    }

    const SourceFile& scenario_;
    const Outline& outline_;
    const SettingControl& setting_;
    const Quantity* number_;
};

/// The distance from each value to the next, if that is always the same.
std::optional<double> evenStepOf(const std::vector<VariedValue>& values) {
    const auto numberAt = [&](std::size_t index) { return values[index].number.value_or(Quantity{}).value; };
    if (values.size() < 3 || numberAt(1) <= numberAt(0)) {
        return std::nullopt;
    }
    const double step = numberAt(1) - numberAt(0);
    for (std::size_t index = 2; index < values.size(); ++index) {
        if (std::abs(numberAt(index) - numberAt(index - 1) - step) > step * kSlack) {
            return std::nullopt;
        }
    }
    return step;
}

} // namespace

SettingSweep SettingSweep::suggestedFor(const SettingControl& setting) {
    SettingSweep sweep;
    const auto* number = std::get_if<Quantity>(&setting.value);
    sweep.list = number != nullptr ? setting.text : spellListItem(ownValueOf(setting));
    if (const std::optional<SettingClock> clock = SettingClock::of(setting); clock && number != nullptr) {
        suggestTimesOfDay(sweep, setting, *clock, number->value);
    } else if (number != nullptr) {
        suggestNumbers(sweep, setting, *number);
    }
    return sweep;
}

SettingSweep SettingSweep::holding(const SettingControl& setting, const std::string& given) {
    SettingSweep sweep = suggestedFor(setting);
    const bool isQuoted = given.size() > 1 && given.front() == '"' && given.back() == '"';
    sweep.held = isQuoted ? unquote(given) : given;
    return sweep;
}

SettingSweep SettingSweep::giving(const SettingControl& setting, const std::vector<VariedValue>& values) {
    SettingSweep sweep = suggestedFor(setting);
    const auto* number = std::get_if<Quantity>(&setting.value);
    const std::vector<std::string> choices = choicesOfSetting(setting);
    if (!choices.empty()) {
        sweep.way = Way::Choices;
        sweep.choicesLeftOut = {choices.begin(), choices.end()};
    } else {
        sweep.way = Way::List;
    }
    std::vector<std::string> texts;
    texts.reserve(values.size());
    for (const VariedValue& value : values) {
        sweep.choicesLeftOut.erase(value.text);
        texts.push_back(number != nullptr ? value.text : spellListItem(value.text));
    }
    sweep.list = listOf(texts);
    if (const std::optional<double> step = evenStepOf(values); step && number != nullptr) {
        const OwnUnit unit = OwnUnit::of(setting);
        sweep.way = Way::Range;
        sweep.from = values.front().text;
        sweep.to = values.back().text;
        sweep.step = unit.spell(*step / unit.size);
    }
    return sweep;
}

SweepReading readSweep(const SourceFile& scenario, const Outline& outline, const SettingControl& setting,
                       const SettingSweep& sweep) {
    const SweepReader reader(scenario, outline, setting);
    switch (sweep.way) {
    case Way::Hold: return reader.hold(sweep.held);
    case Way::Choices: return reader.choices(sweep.choicesLeftOut);
    case Way::Range: return reader.range(sweep);
    case Way::List: return reader.list(sweep.list);
    }
    return {};
}

std::vector<std::string> choicesOfSetting(const SettingControl& setting) {
    return std::holds_alternative<bool>(setting.value) ? std::vector<std::string>{"true", "false"} : setting.choices;
}

std::string ownValueOf(const SettingControl& setting) {
    if (const auto* truth = std::get_if<bool>(&setting.value)) {
        return *truth ? "true" : "false";
    }
    const auto* text = std::get_if<std::string>(&setting.value);
    return text != nullptr ? *text : setting.text;
}

} // namespace troupe
