#include "core/base/message.h"

#include "core/base/overloaded.h"

#include <fmt/core.h>

#include <array>

namespace troupe {
namespace {

std::string wordList(const Messages& messages, const Translator& translator) {
    std::string text;
    for (const Message& message : messages) {
        text += (text.empty() ? "" : ", ") + word(message, translator);
    }
    return text;
}

std::string wordArgument(const Argument& argument, const Translator& translator) {
    return std::visit(Overloaded{[](const std::string& text) { return text; },
                                 [](std::int64_t number) { return std::to_string(number); },
                                 [](Quantity quantity) { return formatQuantity(quantity); },
                                 [](Point point) { return formatPoint(point); },
                                 [&](const Messages& messages) { return wordList(messages, translator); }},
                      argument);
}

std::string withPower(std::string_view unit, int power) {
    return power == 1 ? std::string(unit) : fmt::format("{}^{}", unit, power);
}

} // namespace

bool Message::operator==(const Message& other) const {
    return id == other.id && arguments == other.arguments;
}

std::string word(const Message& message, const Translator& translator) {
    const std::string pattern = translator ? translator(message.pattern) : message.pattern;
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const auto index = static_cast<std::size_t>(pattern[at + 1] - '1');
        if (pattern[at] == '%' && index < message.arguments.size()) {
            text += wordArgument(message.arguments[index], translator);
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

std::string formatNumber(double number, int decimals) {
    std::string text = fmt::format("{:.{}f}", number, decimals);
    if (text.find('.') != std::string::npos) {
        text.erase(text.find_last_not_of('0') + 1);
        text.erase(text.find_last_not_of('.') + 1);
    }
    return text == "-0" ? "0" : text;
}

std::string formatUnit(Dimension dimension) {
    const std::array<std::pair<std::string_view, int>, 4> powers{
        {{"kg", dimension.mass}, {"m", dimension.length}, {"deg", dimension.angle}, {"s", dimension.time}}};
    std::string above;
    std::string below;
    for (const auto& [unit, power] : powers) {
        if (power > 0) {
            above += (above.empty() ? "" : "*") + withPower(unit, power);
        } else if (power < 0) {
            below += "/" + withPower(unit, -power);
        }
    }
    return above + below;
}

std::string formatQuantity(Quantity quantity) {
    constexpr double kSecondsInDay = 86'400;
    if (const double days = quantity.value / kSecondsInDay;
        quantity.dimension == kDuration && days >= 2 && days == std::round(days)) {
        return formatNumber(days) + " days";
    }
    const std::string number = formatNumber(quantity.value * std::pow(180 / kPi, quantity.dimension.angle));
    const std::string unit = formatUnit(quantity.dimension);
    return unit.empty() ? number : number + " " + unit;
}

std::string formatPoint(Point point) {
    return fmt::format("({}, {})", formatNumber(point.x), formatNumber(point.y));
}

} // namespace troupe
