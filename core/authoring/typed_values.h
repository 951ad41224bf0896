#pragma once

#include "core/authoring/script.h"
#include "core/calendar/time_of_day.h"

#include <chrono>
#include <optional>

// From what people type into a field to what the script wants.

namespace troupe::authoring {

/// "1,5 m" as "1.5 m". A comma that may part thousands, arguments or coordinates is left alone.
std::string withDecimalPoints(const std::string& typed);

/// The time of day at which the scenario starts, with or without a date.
std::optional<std::chrono::seconds> startOfDay(const Script& script);
/// For a slot that holds a moment. "8:30" becomes "8:30 am" if that is soon after the scenario starts.
std::string asMoment(const Script& script, const std::string& typed);

} // namespace troupe::authoring
