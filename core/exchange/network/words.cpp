#include "core/exchange/network/words.h"

#include "core/base/spelling.h"
#include "core/base/trimming.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace troupe::network_files {

std::string_view stripped(std::string_view text) {
    return withoutOuter(text, kSpaces);
}

Words wordsOf(std::string_view text, std::string_view separators) {
    Words words;
    for (std::size_t at = text.find_first_not_of(separators); at < text.size();) {
        words.push_back(text.substr(at, text.find_first_of(separators, at) - at));
        at = text.find_first_not_of(separators, at + words.back().size());
    }
    return words;
}

std::string onOneLine(std::string_view text) {
    std::string line(text);
    std::ranges::replace_if(line, [](unsigned char letter) { return letter < ' '; }, ' ');
    return fmt::format("{}", fmt::join(wordsOf(line), " "));
}

std::string excerptOf(std::string_view text) {
    constexpr std::size_t kLongest = 40;
    std::size_t end = std::min(text.size(), kLongest);
    while (end < text.size() && (text[end] & 0xC0) == 0x80) {
        ++end;
    }
    return onOneLine(text.substr(0, end)) + (end < text.size() ? "..." : "");
}

std::optional<double> numberIn(std::string_view word) {
    word.remove_prefix(word.starts_with('+') ? 1 : 0);
    double number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    const bool isTiny = error == std::errc::result_out_of_range && lowerCase(word).find("e-") != std::string::npos;
    const bool isRead = (error == std::errc() || isTiny) && end == word.data() + word.size();
    return isRead && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::optional<std::size_t> wholeNumberIn(std::string_view word) {
    std::size_t number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    return error == std::errc() && end == word.data() + word.size() ? std::optional(number) : std::nullopt;
}

std::optional<Point> pointIn(std::span<const std::string_view> words) {
    constexpr double kFurthest = 1e7;
    if (words.size() != 2 && words.size() != 4) {
        return std::nullopt;
    }
    Point sum;
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::optional<double> number = numberIn(words[index]);
        if (!number || std::abs(*number) > kFurthest) {
            return std::nullopt;
        }
        (index % 2 == 0 ? sum.x : sum.y) += *number;
    }
    return words.size() == 4 ? sum / 2 : sum;
}

std::optional<Point> positionInProperty(std::string_view property) {
    const Words words = wordsOf(property, " \t\r\n=(),\"");
    return !words.empty() && words.front() == "position" ? pointIn(std::span(words).subspan(1)) : std::nullopt;
}

std::vector<std::string> namesOfIntervals(std::span<const std::string_view> bounds) {
    std::vector<std::string> names;
    for (std::size_t index = 1; index < bounds.size(); ++index) {
        names.push_back(fmt::format("{} to {}", bounds[index - 1], bounds[index]));
    }
    return names;
}

} // namespace troupe::network_files
