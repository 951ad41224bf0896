#pragma once

#include <cstddef>

namespace troupe {

/// Twice as many as there can be actors.
inline constexpr std::size_t kMostTableRows = 500'000;
/// As many as a spreadsheet has.
inline constexpr std::size_t kMostTableColumns = 16'384;
/// Each takes 32 bytes, even if it is empty. Outlook's 92 columns for 100,000 contacts fit.
inline constexpr std::size_t kMostTableCells = 10'000'000;
/// The header is looked for under every separator, which in a file that has none would take long.
inline constexpr std::size_t kLatestTableHeader = 1000;
/// In bytes. Under the wrong separator a whole line is one cell, and a longer one is not worth reading as a heading.
inline constexpr std::size_t kLongestHeading = 10'000;

} // namespace troupe
