#pragma once

#include <cstddef>

namespace troupe {

/// Of one rule, from its first day: daily for centuries, or hourly for decades.
inline constexpr std::size_t kMostRepeats = 300'000;
/// Of all rules together, in one run or one listing, which holds them at once. A large university's year has 200,000.
inline constexpr std::size_t kMostOccurrences = 1'000'000;
/// libical gives no repeats after this year.
inline constexpr int kLastYearOfRepeats = 2582;

} // namespace troupe
