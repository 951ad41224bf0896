#pragma once

#include "core/calendar/local_time.h"
#include "core/take/take.h"

// Numbers and times as a reader wants them: rounded, and with their units. A unit never wraps away from its number.

namespace troupe::reporting {

/// To three figures, or to a whole number if that is more.
std::string rounded(double number);
/// "42.5 s", "3 min 20 s" or "8 h 5 min".
std::string spanOfTime(double seconds);
std::string spanOfTime(Ticks time);
std::string withUnit(const std::string& number, std::string_view unit);
/// "m/s²", "/m²", or nothing for a plain number.
std::string printedUnit(Dimension dimension);
std::string amount(Quantity quantity);
std::string percentage(double share);

/// Tells the moments of a run: by the wall clock if its scenario says when it starts, otherwise from zero.
class RunClock {
public:
    RunClock() = default;
    /// `startsAt` is as in a take's header.
    RunClock(const std::string& startsAt, Ticks length);

    [[nodiscard]] bool onTheWall() const { return start_.has_value(); }
    /// The seconds from midnight to time zero.
    [[nodiscard]] double offset() const;
    /// "10:15:30", "10:15" or "42.5 s". In a run of more than a day, the date comes first.
    [[nodiscard]] std::string at(Ticks time) const;
    /// For an axis with ticks that far apart.
    [[nodiscard]] std::string tick(double seconds, double step) const;
    /// Empty unless the author gave one.
    [[nodiscard]] std::string date() const;

private:
    std::optional<LocalTime> start_;
    bool severalDays_ = false;
};

} // namespace troupe::reporting
