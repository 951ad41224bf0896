#pragma once

#include <filesystem>
#include <string>

namespace troupe {

inline constexpr std::size_t kMegabyte = 1'000'000;
/// Files are read whole. This is also the most that SQLite holds in one value, and so of any file in a project.
inline constexpr std::size_t kLargestFile = 1000 * kMegabyte;
/// Scripts, tables, calendars and networks grow tenfold as they are parsed. 100,000 people, one by one, take 10 MB.
inline constexpr std::size_t kLargestText = 100 * kMegabyte;

/// Throws `Failure` if it cannot be read or is larger. A pipe or a device, which may have no end, counts as a text.
std::string readFileUpTo(std::size_t largest, const std::filesystem::path& path);

} // namespace troupe
