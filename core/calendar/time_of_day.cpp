#include "core/calendar/time_of_day.h"

#include "core/base/spelling.h"

#include <fmt/format.h>

#include <cstdio>

namespace troupe {
namespace {

using namespace std::chrono_literals;

/// In lower case and without spaces.
std::string squeezed(const std::string& typed) {
    std::string text = lowerCase(typed);
    std::erase(text, ' ');
    return text;
}

} // namespace

bool namesHalfOfDay(const std::string& typed) {
    const std::string text = squeezed(typed);
    return text.ends_with("am") || text.ends_with("pm");
}

std::optional<std::chrono::seconds> readTimeOfDay(const std::string& typed) {
    const std::string text = squeezed(typed);
    const bool hasHalf = namesHalfOfDay(text);
    const std::string clock = text.substr(0, text.size() - (hasHalf ? 2 : 0));
    int hour = 0;
    int minute = 0;
    int second = 0;
    int used = 0;
    const int parts = std::sscanf(clock.c_str(), "%2d%n:%2d%n:%2d%n", &hour, &used, &minute, &used, &second, &used);
    const bool isWhole = used == std::ssize(clock) && clock.find_first_not_of("0123456789:") == std::string::npos;
    if (!isWhole || parts < (hasHalf ? 1 : 2) || hour > 23 || minute > 59 || second > 59) {
        return std::nullopt;
    }
    if (hasHalf && hour <= 12) {
        hour = hour % 12 + (text.ends_with("pm") ? 12 : 0);
    }
    return hour * 1h + minute * 1min + second * 1s;
}

bool isPlainlyTimeOfDay(const std::string& typed) {
    const std::string text = squeezed(typed);
    const bool hasPaddedHour = text.size() > 2 && text[0] == '0' && text[1] != '0' && text[2] == ':';
    return (hasPaddedHour || namesHalfOfDay(text)) && readTimeOfDay(text);
}

std::string spellDaytime(std::chrono::seconds sinceMidnight) {
    const std::chrono::hh_mm_ss time(waitBetween(0s, sinceMidnight));
    const auto seconds = time.seconds().count();
    return fmt::format("{}:{:02}{} {}", std::chrono::make12(time.hours()).count(), time.minutes().count(),
                       seconds == 0 ? "" : fmt::format(":{:02}", seconds), time.hours() < 12h ? "am" : "pm");
}

std::chrono::seconds waitBetween(std::chrono::seconds from, std::chrono::seconds until) {
    return ((until - from) % 24h + 24h) % 24h;
}

} // namespace troupe
