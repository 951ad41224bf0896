#include "core/authoring/typed_values.h"

#include <algorithm>

namespace troupe::authoring {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view kDigits = "0123456789";

} // namespace

std::string withDecimalPoints(const std::string& typed) {
    std::string text = typed;
    if (typed.find_first_of("([\"") != std::string::npos) {
        return text;
    }
    for (std::size_t at = text.find(',', 1); at != std::string::npos; at = text.find(',', at + 1)) {
        const std::size_t decimals = std::min(text.find_first_not_of(kDigits, at + 1), text.size()) - at - 1;
        const bool followsDigit = kDigits.find(text[at - 1]) != std::string_view::npos;
        if (followsDigit && decimals > 0 && (decimals != 3 || text.starts_with("0,"))) {
            text[at] = '.';
        }
    }
    return text;
}

std::optional<std::chrono::seconds> startOfDay(const Script& script) {
    const auto scenario = std::ranges::find(script.tree().declarations, "scenario", &Node::text);
    const Node* starts = scenario == script.tree().declarations.end() ? nullptr : scenario->clause("starts");
    const Node* value = starts == nullptr ? nullptr : starts->find("value");
    if (value == nullptr) {
        return std::nullopt;
    }
    constexpr std::size_t kDateLength = 11;
    const std::string& text = value->text;
    const bool hasDate = text.find('-') != std::string::npos;
    return readTimeOfDay(hasDate ? text.substr(std::min(kDateLength, text.size())) : text).value_or(0s);
}

std::string asMoment(const Script& script, const std::string& typed) {
    const std::optional<std::chrono::seconds> start = startOfDay(script);
    const std::optional<std::chrono::seconds> time = readTimeOfDay(typed);
    if (!start || !time || namesHalfOfDay(typed)) {
        return typed;
    }
    const bool isSoon = *start > 0s && *time >= *start && *time < *start + 12h;
    return isSoon || isPlainlyTimeOfDay(typed) ? spellDaytime(*time) : typed;
}

} // namespace troupe::authoring
