#pragma once

#include "core/base/descriptor.h"
#include "core/store/project.h"

// Several programs may have one scenario open. None keeps the others out, so a killed one leaves no stale lock.
// Instead, each makes sure as it saves that the file still holds what it read.

namespace troupe {

/// Tells apart what a file has held at different times.
enum class Fingerprint : std::uint64_t { NoFile, Unreadable };

Fingerprint fingerprintOf(const Project& project);
Fingerprint fingerprintOnDisk(const std::filesystem::path& scenario);

/// While this lives, no other Troupe comes between a look at the file and the save that follows.
class SavingTurn {
public:
    explicit SavingTurn(const std::filesystem::path& scenario);

private:
    Descriptor folder_;
};

/// A project that was read in order to be changed.
struct OpenedProject : Project {
    /// Empty if it came from no file.
    std::filesystem::path file;
    Fingerprint asOpened = Fingerprint::NoFile;
};

/// As `loadProject`, but an empty path gives an empty project.
OpenedProject openProject(const std::filesystem::path& scenario);
/// As `saveProject`, but refuses to replace the project's own file if that has changed since it was opened.
void saveOpenedProject(const OpenedProject& project, const std::filesystem::path& path);

} // namespace troupe
