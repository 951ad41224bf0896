#pragma once

#include "core/study/open_file.h"
#include "core/study/study_running.h"

namespace troupe {

/// Whoever changes more of a study's folder than their own journal holds this meanwhile.
LockedFile lockStudyFolder(const std::filesystem::path& folder);

/// Reads the folder afresh and replaces its tables. The caller holds its lock.
void refreshStudyTables(const std::filesystem::path& folder);

/// In order of name.
std::vector<std::filesystem::path> journalsIn(const std::filesystem::path& folder);
/// Its folder is made if need be.
std::filesystem::path journalNamed(const std::string& name, const std::filesystem::path& folder);
/// Whether any process has a journal. The caller holds the folder's lock, or a shard that starts could be turned away.
bool isBeingWorkedOn(const std::filesystem::path& folder);

/// The file to which one shard adds its finished runs. Nothing in it ever changes, so others can read it meanwhile.
class Journal {
public:
    /// Throws `Failure` if another process has it.
    Journal(const std::filesystem::path& folder, Shard shard);
    Journal(const Journal&) = delete;
    Journal& operator=(const Journal&) = delete;
    ~Journal();

    /// Whether the last process that had it was killed, or crashed.
    [[nodiscard]] bool wasAbandoned() const { return wasAbandoned_; }

    /// The lines outlive this process at once, and a power cut after the next `flush`.
    void append(std::string_view lines);
    void flush();

private:
    std::filesystem::path path_;
    LockedFile file_;
    std::filesystem::path marker_;
    bool wasAbandoned_ = false;
    bool endsInTornLine_ = false;
    bool isFlushed_ = true;
};

} // namespace troupe
