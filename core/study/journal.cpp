#include "core/study/journal.h"

#include "core/base/file_messages.h"
#include "core/study/study_messages.h"
#include "core/study/study_tables.h"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <utility>

namespace troupe {
namespace {

namespace fs = std::filesystem;

constexpr const char* kJournals = "journal";
constexpr const char* kEnding = ".jsonl";

bool endsInTornLine(const fs::path& path) {
    std::ifstream file(path, std::ios::binary);
    return file.seekg(-1, std::ios::end) && file.get() != '\n';
}

} // namespace

LockedFile lockStudyFolder(const fs::path& folder) {
    return {folder / ".lock", LockedFile::Patience::Waits};
}

void refreshStudyTables(const fs::path& folder) {
    saveStudyTables(StudyResults(folder), folder);
}

std::vector<fs::path> journalsIn(const fs::path& folder) {
    std::vector<fs::path> journals;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder / kJournals, error)) {
        if (entry.path().extension() == kEnding) {
            journals.push_back(entry.path());
        }
    }
    if (error && error != std::errc::no_such_file_or_directory) {
        throw Failure({(folder / kJournals).string()}, messages::kCannotRead(error.message()));
    }
    std::ranges::sort(journals);
    return journals;
}

fs::path journalNamed(const std::string& name, const fs::path& folder) {
    // If this fails, so does the writing, which then says why.
    std::error_code ignored;
    fs::create_directory(folder / kJournals, ignored);
    return folder / kJournals / (name + kEnding);
}

bool isBeingWorkedOn(const fs::path& folder) {
    return std::ranges::any_of(journalsIn(folder), [](const fs::path& journal) {
        return LockedFile(journal, LockedFile::Patience::None).hold() == LockedFile::Hold::Taken;
    });
}

Journal::Journal(const fs::path& folder, Shard shard)
    : path_(journalNamed(fmt::format("shard-{}-of-{}", shard.number, shard.count), folder)),
      file_(path_, LockedFile::Patience::None),
      marker_(fs::path(path_).replace_extension(".running")) {
    if (file_.hold() == LockedFile::Hold::Taken) {
        throw Failure({folder.string()},
                      shard.count == 1 ? messages::kStudyBusy() : messages::kStudyShardBusy(shard.number, shard.count));
    }
    wasAbandoned_ = fs::exists(marker_);
    endsInTornLine_ = endsInTornLine(path_);
    std::ofstream(marker_).flush();
}

Journal::~Journal() {
    std::error_code ignored;
    fs::remove(marker_, ignored);
}

void Journal::append(std::string_view lines) {
    if (lines.empty()) {
        return;
    }
    if (std::exchange(endsInTornLine_, false)) {
        file_.append("\n");
    }
    file_.append(lines);
    isFlushed_ = false;
}

void Journal::flush() {
    if (!std::exchange(isFlushed_, true)) {
        file_.flush();
    }
}

} // namespace troupe
