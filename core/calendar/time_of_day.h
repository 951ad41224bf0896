#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace troupe {

/// Since midnight, of "8:30", "08:30:15", "8:30 am" or "2 pm".
std::optional<std::chrono::seconds> readTimeOfDay(const std::string& typed);
/// Whether it ends in "am" or "pm".
bool namesHalfOfDay(const std::string& typed);
/// Whether it can hardly be minutes and seconds: it has "am" or "pm", or an hour such as "08".
bool isPlainlyTimeOfDay(const std::string& typed);
/// "8:30 am".
std::string spellDaytime(std::chrono::seconds sinceMidnight);
/// From one time of day until the clock next shows the other.
std::chrono::seconds waitBetween(std::chrono::seconds from, std::chrono::seconds until);

} // namespace troupe
