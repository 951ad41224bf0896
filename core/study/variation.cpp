#include "core/study/variation.h"

#include "core/authoring/script.h"
#include "core/authoring/typed_values.h"
#include "core/base/spelling.h"
#include "core/base/text_encoding.h"
#include "core/program/compiler/messages.h"
#include "core/program/compiler/setting_messages.h"
#include "core/program/setting_clock.h"
#include "core/scenario/parser.h"
#include "core/study/comma_list.h"
#include "core/study/study_messages.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace troupe {
namespace {

/// A number as it was typed, in a unit of the given size.
struct TypedNumber {
    double value = 0;
    std::string unit;
    double unitSize = 1;
};

std::optional<TypedNumber> readNumber(const std::string& text, Dimension dimension) {
    const bool isNegative = text.starts_with('-');
    const std::optional<Node> node = parseExpression(text.substr(isNegative ? 1 : 0));
    if (!node || node->kind != NodeKind::Number || node->text == "daytime" ||
        (node->quantity.dimension != dimension && node->quantity.value != 0)) {
        return std::nullopt;
    }
    TypedNumber number{isNegative ? 0 - node->quantity.value : node->quantity.value};
    if (node->text == "clock") {
        number.unit = " s";
    } else if (const std::size_t unitAt = text.find_first_not_of("-0123456789. "); unitAt != std::string::npos) {
        const std::string unit = (text[unitAt] == '%' ? "" : " ") + text.substr(unitAt);
        const std::optional<Node> one = parseExpression("1" + unit);
        if (one && one->kind == NodeKind::Number && one->quantity.dimension == dimension) {
            number.unit = unit;
            number.unitSize = one->quantity.value;
        }
    }
    return number;
}

struct TypedRange {
    std::string whole;
    std::string from;
    std::string to;
    std::optional<std::string> step;
};

/// The slash before the step is told from those of units, as in "1m/s..2m/s/0.5m/s", by the digit after it.
TypedRange splitRange(const std::string& text) {
    const std::size_t dots = text.find("..");
    std::size_t slash = text.find('/', dots);
    while (slash != std::string::npos &&
           withoutOuterSpaces(text.substr(slash + 1)).find_first_of("-.0123456789") != 0) {
        slash = text.find('/', slash + 1);
    }
    return {text, withoutOuterSpaces(text.substr(0, dots)), withoutOuterSpaces(text.substr(0, slash).substr(dots + 2)),
            slash == std::string::npos ? std::nullopt : std::optional(withoutOuterSpaces(text.substr(slash + 1)))};
}

/// Reads the values of one setting.
class ValueReader {
public:
    ValueReader(const SourceFile& scenario, const SettingControl& control) : scenario_(scenario), control_(control) {
        if (const auto* usual = std::get_if<Quantity>(&control.value)) {
            dimension_ = usual->dimension;
        }
        if (dimension_ == kDuration) {
            start_ = authoring::startOfDay(authoring::Script(scenario));
        }
    }

    [[nodiscard]] std::vector<VariedValue> read(const std::string& item) const {
        if (item.empty()) {
            fail(messages::kStudyEmptyValue(control_.name));
        }
        if (dimension_) {
            return item.find("..") == std::string::npos ? std::vector{number(item, isByTheClock(item))}
                                                        : range(splitRange(item));
        }
        const std::optional<Node> node = parseExpression(item);
        const std::string plain = node && node->kind == NodeKind::Text ? node->text : item;
        return {std::holds_alternative<bool>(control_.value) ? truth(plain) : choice(plain)};
    }

    /// Whether "0,8" is likelier to be one number than two.
    [[nodiscard]] bool expectsDecimals() const {
        const auto* usual = std::get_if<Quantity>(&control_.value);
        return usual != nullptr && (usual->dimension != Dimension{} || usual->value != std::round(usual->value));
    }

    [[noreturn]] void fail(Message message) const { throw Failure({scenario_.name}, std::move(message)); }

private:
    [[nodiscard]] VariedValue truth(const std::string& text) const {
        const std::string word = lowerCase(text);
        const bool isTrue = word == "true" || word == "yes" || word == "on";
        if (!isTrue && word != "false" && word != "no" && word != "off") {
            fail(messages::kStudyNotATruth(control_.name, text));
        }
        return {isTrue ? "true" : "false"};
    }

    [[nodiscard]] VariedValue choice(const std::string& text) const {
        if (!control_.choices.empty() && std::ranges::count(control_.choices, text) == 0) {
            fail(messages::kSettingNotAChoice(control_.name, listOf(control_.choices), text));
        }
        return {text};
    }

    /// Whether "14:30" is hours and minutes.
    [[nodiscard]] bool isByTheClock(const std::string& text) const {
        return start_ && (namesHalfOfDay(control_.text) || isPlainlyTimeOfDay(text));
    }

    [[nodiscard]] Ticks start() const { return {start_.value_or(std::chrono::seconds()).count() * kTicksPerSecond}; }

    [[nodiscard]] std::string spellMoment(double seconds) const {
        return spellDaytime(std::chrono::seconds(std::llround(seconds + toSeconds(start()))));
    }

    [[nodiscard]] std::string spellLimit(Quantity limit, bool byTheClock) const {
        return byTheClock ? spellMoment(limit.value) : formatQuantity(limit);
    }

    [[nodiscard]] VariedValue unchecked(const std::string& text, bool byTheClock) const {
        const bool isClock = byTheClock && text.find(':') != std::string::npos;
        if (dimension_ == kDuration && (isClock || namesHalfOfDay(text))) {
            if (!start_) {
                fail(messages::kDaytimeNeedsStart(control_.name, text));
            }
            if (const std::optional<std::chrono::seconds> time = readTimeOfDay(text)) {
                return {spellDaytime(*time),
                        Quantity{secondsFromStart(static_cast<double>(time->count()), start()), kDuration}};
            }
        } else if (const std::optional<TypedNumber> typed = readNumber(text, dimension())) {
            return {text, Quantity{typed->value, dimension()}};
        }
        fail(messages::kStudyNotANumber(control_.name, control_.text, text));
    }

    [[nodiscard]] VariedValue number(const std::string& text, bool byTheClock) const {
        VariedValue value = unchecked(text, byTheClock);
        const double amount = amountOf(value);
        if (control_.lowest && control_.highest &&
            (amount < control_.lowest->value || amount > control_.highest->value)) {
            fail(messages::kStudyValueOutOfRange(control_.name, spellLimit(*control_.lowest, value.isTimeOfDay()),
                                                 spellLimit(*control_.highest, value.isTimeOfDay()), value.text));
        }
        return value;
    }

    [[nodiscard]] TypedNumber stepOf(const TypedRange& typed, double from, double to, bool byTheClock) const {
        if (!typed.step) {
            const bool countsUp = dimension() == Dimension{} && from == std::round(from) && to == std::round(to) &&
                                  typed.whole.find('%') == std::string::npos;
            if (!countsUp) {
                fail(messages::kStudyRangeNeedsStep(typed.whole));
            }
            return {1};
        }
        const std::optional<TypedNumber> step = readNumber(*typed.step, dimension());
        const bool isClock = typed.step->find(':') != std::string::npos;
        if (!step || step->value <= 0 || (byTheClock && (isClock || step->value < 1))) {
            fail(messages::kStudyBadStep(*typed.step, typed.whole));
        }
        return *step;
    }

    [[nodiscard]] std::vector<VariedValue> range(const TypedRange& typed) const {
        const bool mayBeClock = isByTheClock(typed.from) || isByTheClock(typed.to);
        const VariedValue first = number(typed.from, mayBeClock);
        const VariedValue last = unchecked(typed.to, mayBeClock);
        const double from = amountOf(first);
        const double span = amountOf(last) - from;
        const TypedNumber step = stepOf(typed, from, amountOf(last), first.isTimeOfDay());
        const double steps = std::floor(std::abs(span) / step.value + 1e-9);
        if (steps >= kMostVariedValues) {
            fail(messages::kStudyTooManyValues(control_.name, kMostVariedValues));
        }
        const TypedNumber own = readNumber(typed.from, dimension()).value_or(step);
        const TypedNumber& unit = own.unit.empty() ? step : own;
        std::vector<VariedValue> values;
        values.reserve(static_cast<std::size_t>(steps) + 1);
        for (int index = 0; index <= steps; ++index) {
            constexpr int kDecimals = 9;
            const double amount = from + std::copysign(index * step.value, span);
            values.push_back(number(first.isTimeOfDay() ? spellMoment(amount)
                                                        : formatNumber(amount / unit.unitSize, kDecimals) + unit.unit,
                                    false));
        }
        return values;
    }

    [[nodiscard]] Dimension dimension() const { return dimension_.value_or(Dimension{}); }
    static double amountOf(const VariedValue& value) { return value.number.value_or(Quantity{}).value; }

    const SourceFile& scenario_;
    const SettingControl& control_;
    /// Nothing unless the setting is a number.
    std::optional<Dimension> dimension_;
    /// From midnight. Nothing unless the setting is a time, and the scenario says when it starts.
    std::optional<std::chrono::seconds> start_;
};

/// The first number that seems to have a decimal comma, with a point instead: "0.8m" for "0,8m,1,2m".
std::optional<std::string> withDecimalPoint(const std::string& text) {
    constexpr std::string_view kDigits = "0123456789";
    for (std::size_t comma = text.find(',', 1); comma != std::string::npos; comma = text.find(',', comma + 1)) {
        const std::size_t begin = text.find_last_not_of(kDigits, comma - 1) + 1;
        const std::string_view before = std::string_view(text).substr(0, begin);
        const bool isWhole = !before.ends_with(':') && (!before.ends_with('.') || before.ends_with(".."));
        if (begin < comma && isWhole && text.find_first_of(kDigits, comma) == comma + 1) {
            const std::string rest = text.substr(comma + 1);
            return text.substr(begin, comma - begin) + "." + rest.substr(0, rest.find_first_of(",;."));
        }
    }
    return std::nullopt;
}

/// `item` is one of those in `list`.
std::vector<VariedValue> readItem(const ValueReader& reader, const std::string& item, const std::string& list) {
    try {
        return reader.read(item);
    } catch (const Failure& failure) {
        if (const std::optional<std::string> mended = withDecimalPoint(list); mended && reader.expectsDecimals()) {
            reader.fail(messages::kStudyDecimalComma(failure.diagnostic().message, *mended));
        }
        throw;
    }
}

const SettingControl& settingNamed(const std::string& name, const SourceFile& scenario, const Outline& outline) {
    const auto found = std::ranges::find(outline.settings, name, &SettingControl::name);
    if (found != outline.settings.end()) {
        return *found;
    }
    std::vector<std::string> names(outline.settings.size());
    std::ranges::transform(outline.settings, names.begin(), &SettingControl::name);
    throw Failure({scenario.name}, withSuggestion(messages::kUnknownSetting(name), name, names));
}

} // namespace

std::string VariedValue::identity() const {
    return number ? fmt::format("{}", number->value) : text;
}

bool VariedValue::isTimeOfDay() const {
    return number && namesHalfOfDay(text);
}

Variation readVariation(const SourceFile& scenario, const Outline& outline, const SettingValue& values) {
    const ValueReader reader(scenario, settingNamed(values.name, scenario, outline));
    Variation variation{values.name};
    std::set<std::string> seen;
    const std::string list = decodeText(values.text).text;
    for (const std::string& item : splitAtCommas(list)) {
        for (VariedValue& value : readItem(reader, item, list)) {
            if (seen.insert(value.identity()).second) {
                variation.values.push_back(std::move(value));
            }
        }
        if (variation.values.size() > kMostVariedValues) {
            reader.fail(messages::kStudyTooManyValues(values.name, kMostVariedValues));
        }
    }
    return variation;
}

} // namespace troupe
