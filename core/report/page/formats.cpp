#include "core/report/page/formats.h"

#include "core/take/measures/figures.h"

#include <fmt/core.h>

#include <algorithm>

namespace troupe::reporting {
namespace {

constexpr std::int64_t kMinute = 60;
constexpr std::int64_t kHour = 3600;
constexpr double kDay = 24 * kHour;

std::string inTwoUnits(std::int64_t count, std::string_view large, std::string_view small) {
    const std::string whole = withUnit(std::to_string(count / 60), large);
    return count % 60 == 0 ? whole : whole + "\u00a0" + withUnit(std::to_string(count % 60), small);
}

LocalTime after(LocalTime start, double seconds) {
    return start + std::chrono::seconds(static_cast<std::int64_t>(std::floor(seconds)));
}

} // namespace

std::string rounded(double number) {
    if (!std::isfinite(number)) {
        return "–";
    }
    if (std::abs(number) >= 1e15) {
        return fmt::format("{:.3g}", number);
    }
    const int digits = number == 0 ? 1 : static_cast<int>(std::floor(std::log10(std::abs(number)))) + 1;
    return formatNumber(number, std::clamp(3 - digits, 0, 6));
}

std::string withUnit(const std::string& number, std::string_view unit) {
    return unit.empty() ? number : fmt::format("{}\u00a0{}", number, unit);
}

std::string spanOfTime(double seconds) {
    if (!(seconds >= 100 && seconds < 1e12)) {
        return withUnit(std::abs(seconds) < 1 ? formatNumber(seconds) : rounded(seconds), "s");
    }
    const std::int64_t whole = std::llround(seconds);
    return whole < kHour ? inTwoUnits(whole, "min", "s") : inTwoUnits(std::llround(seconds / kMinute), "h", "min");
}

std::string spanOfTime(Ticks time) {
    return spanOfTime(toSeconds(time));
}

std::string printedUnit(Dimension dimension) {
    std::string unit = formatUnit(dimension);
    for (const auto& [typed, printed] : {std::pair{"^2", "²"}, {"^3", "³"}}) {
        for (std::size_t at = unit.find(typed); at != std::string::npos; at = unit.find(typed)) {
            unit.replace(at, 2, printed);
        }
    }
    return unit;
}

std::string amount(Quantity quantity) {
    return quantity.dimension == kDuration
               ? spanOfTime(quantity.value)
               : withUnit(rounded(inUnit(quantity.value, quantity.dimension)), printedUnit(quantity.dimension));
}

std::string percentage(double share) {
    return formatNumber(share * 100, share < 0.1 ? 1 : 0) + "%";
}

RunClock::RunClock(const std::string& startsAt, Ticks length)
    : start_(parseLocalTime(startsAt)), severalDays_(toSeconds(length) > kDay) {}

double RunClock::offset() const {
    return start_ ? static_cast<double>((*start_ - midnightBefore(*start_)).count()) : 0;
}

std::string RunClock::at(Ticks time) const {
    if (!start_) {
        return spanOfTime(time);
    }
    const LocalTime moment = after(*start_, toSeconds(time));
    return (severalDays_ ? formatDate(moment) + " " : "") + formatTimeOfDay(moment);
}

std::string RunClock::tick(double seconds, double step) const {
    const CivilTime civil = civilTimeOf(after(start_.value_or(LocalTime()), seconds));
    if (step >= kDay || (severalDays_ && civil.hour + civil.minute + civil.second == 0)) {
        return fmt::format("{:02}-{:02}", civil.month, civil.day);
    }
    return fmt::format("{:02}:{:02}{}", civil.hour, civil.minute,
                       step < kMinute ? fmt::format(":{:02}", civil.second) : "");
}

std::string RunClock::date() const {
    // The compiler gives this day to a scenario that names only a time.
    return !start_ || formatDate(*start_) == "2000-01-01" ? "" : formatDate(*start_);
}

} // namespace troupe::reporting
