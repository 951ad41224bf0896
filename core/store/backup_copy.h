#pragma once

#include <filesystem>

namespace troupe {

/// Copies a file to "NAME.bak", or "NAME.bak2" and so on, unless one of those is the same. Returns which it is. Throws
/// `Failure`.
std::filesystem::path keepBackupCopy(const std::filesystem::path& path);

} // namespace troupe
