#pragma once

#include <filesystem>

// Unfinished work lies under a name that says which process is at it, so that what a killed process left can be told
// from what another is still writing.

namespace troupe {

/// "NAME.partial-MACHINE-PROCESS-ATTEMPT", beside `target`.
std::filesystem::path partialName(const std::filesystem::path& target, int attempt);
bool isPartialName(const std::filesystem::path& path);

/// Whether this is a partial file or folder that its process will never finish.
bool isAbandoned(const std::filesystem::path& path);
/// Removes what killed processes of this user left of their work on `target`, as far as it can.
void removeAbandonedPartials(const std::filesystem::path& target);

/// Makes an empty folder under a partial name of `target`. Throws `std::filesystem::filesystem_error`.
std::filesystem::path makePartialFolder(const std::filesystem::path& target);

} // namespace troupe
