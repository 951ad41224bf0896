#include "core/study/study_folder.h"

#include "core/base/file_messages.h"
#include "core/base/files.h"
#include "core/base/spelling.h"
#include "core/study/journal.h"
#include "core/study/study_files.h"
#include "core/study/study_messages.h"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>

namespace troupe {
namespace {

namespace fs = std::filesystem;

constexpr const char* kManifest = "study.json";
constexpr const char* kScenario = "scenario.trp";

void requirePlain(const fs::path& path) {
    std::error_code ignored;
    const fs::file_status status = fs::symlink_status(path, ignored);
    if (fs::exists(status) && !fs::is_regular_file(status) && !fs::is_directory(status)) {
        throw Failure({path.string()}, messages::kStudyHasLink());
    }
}

/// A link in a folder that somebody has sent could have any file read or overwritten. The user's own names are free.
void refuseLinks(const fs::path& folder) {
    for (const fs::path& name :
         std::initializer_list<fs::path>{kManifest, kScenario, "scenario.files", "library", "journal", "slurm", ".lock",
                                         kStudyRunsTable, kStudySummaryTable}) {
        requirePlain(folder / name);
        std::error_code error;
        for (fs::recursive_directory_iterator entry(folder / name, fs::directory_options::skip_permission_denied,
                                                    error);
             !error && entry != fs::end(entry); entry.increment(error)) {
            requirePlain(entry->path());
        }
    }
}

StudyManifest readManifest(const fs::path& folder) {
    if (!isStudyFolder(folder)) {
        throw Failure({folder.string()}, messages::kStudyNoStudyHere());
    }
    refuseLinks(folder);
    return decodeManifest({(folder / kManifest).string(), readFile(folder / kManifest)});
}

/// What a `ReplacementFile` of ours leaves if its process is killed.
bool isLeftOver(const fs::path& path) {
    const std::string stem = path.stem().string();
    return path.extension().string().starts_with(".partial-") &&
           (stem == kManifest || stem == kScenario || stem == kStudyRunsTable || stem == kStudySummaryTable);
}

void refuseOtherFiles(const fs::path& folder) {
    if (fs::exists(folder) && !fs::is_directory(folder)) {
        throw Failure({folder.string()}, messages::kStudyNotAFolder());
    }
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, missing)) {
        const std::string name = entry.path().filename().string();
        // Another shard may be setting the folder up just now. It writes the manifest first.
        if (!name.starts_with('.') && !isLeftOver(entry.path()) && !isStudyFolder(folder)) {
            throw Failure({folder.string()}, messages::kStudyFolderOfOtherFiles(name));
        }
    }
}

Message listing(const Wording& wording, const std::vector<std::string>& items) {
    return items.empty() ? wording(messages::kStudyNone()) : wording(listOf(items));
}

/// Why the runs of one would not do for the other.
std::optional<Message> differenceOf(const StudyManifest& there, const StudyManifest& wanted) {
    if (there.scenarioFingerprint != wanted.scenarioFingerprint) {
        return messages::kStudyOtherScenario(there.scenarioName);
    }
    if (there.version != wanted.version) {
        return messages::kStudyOtherVersion(there.version, wanted.version);
    }
    if (there.libraryFingerprint != wanted.libraryFingerprint) {
        return messages::kStudyOtherLibrary();
    }
    if (there.design.duration != wanted.design.duration) {
        return messages::kStudyOtherDuration();
    }
    if (there.design.settings != wanted.design.settings) {
        std::vector<std::string> settings(there.design.settings.size());
        std::ranges::transform(there.design.settings, settings.begin(),
                               [](const SettingValue& setting) { return setting.name + "=" + setting.text; });
        return listing(messages::kStudyOtherSettings, settings);
    }
    if (!std::ranges::is_permutation(there.design.variedNames(), wanted.design.variedNames())) {
        return listing(messages::kStudyOtherVariations, there.design.variedNames());
    }
    return std::nullopt;
}

void checkFolder(const StudyManifest& wanted, const fs::path& folder) try {
    refuseOtherFiles(folder);
    refuseLinks(folder);
    if (isStudyFolder(folder)) {
        if (std::optional<Message> difference = differenceOf(readManifest(folder), wanted)) {
            throw Failure({folder.string()}, std::move(*difference));
        }
    }
} catch (const fs::filesystem_error& error) {
    throw Failure({folder.string()}, messages::kCannotRead(error.code().message()));
}

/// The scenario comes last, so that all is there once it is.
void copyInputs(const Study& study, const fs::path& folder) {
    for (const SourceFile& file : study.library) {
        if (!fs::exists(folder / file.name)) {
            fs::create_directories((folder / file.name).parent_path());
            replaceFile(folder / file.name, file.text);
        }
    }
    if (!fs::exists(folder / kScenario)) {
        saveProject(study.project, folder / kScenario);
    }
}

void removeLeftOvers(const fs::path& folder) {
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        if (isLeftOver(entry.path())) {
            fs::remove(entry.path());
        }
    }
}

/// The rows are numbered anew, so the old tables must never be seen beside the new manifest.
void changeDesign(StudyManifest manifest, const StudyDesign& design, const fs::path& folder) {
    if (isBeingWorkedOn(folder)) {
        throw Failure({folder.string()}, messages::kStudyBusyWithOthers());
    }
    manifest.design = design;
    ReplacementFile file(folder / kManifest);
    file.append(encodeManifest(manifest));
    const bool hadTables = fs::remove(folder / kStudyRunsTable);
    fs::remove(folder / kStudySummaryTable);
    file.commit();
    if (hadTables) {
        refreshStudyTables(folder);
    }
}

void widen(StudyDesign& design, const StudyDesign& other) {
    design.seeds = SeedList(design.seeds.text() + "," + other.seeds.text());
    for (Variation& variation : design.variations) {
        for (const VariedValue& value :
             std::ranges::find(other.variations, variation.setting, &Variation::setting)->values) {
            if (std::ranges::count(variation.values, value.identity(), &VariedValue::identity) == 0) {
                variation.values.push_back(value);
            }
        }
    }
    if (design.runCount() > kMostStudyRuns) {
        throw Failure({}, messages::kStudyTooManyRuns(kMostStudyRuns));
    }
}

/// The copy is named after its content, so that gathering twice adds nothing.
void copyJournal(const fs::path& journal, const fs::path& folder) {
    requireReadable(journal);
    Key key{};
    std::ifstream file(journal, std::ios::binary);
    for (std::string line; std::getline(file, line);) {
        key = subkey(key, keyOf(line));
    }
    const fs::path target = journalNamed(fmt::format("gathered-{:016x}", static_cast<std::uint64_t>(key)), folder);
    if (!fs::exists(target)) {
        ReplacementFile copy(target);
        copy.fill([&](const fs::path& path) { fs::copy_file(journal, path, fs::copy_options::overwrite_existing); });
        copy.commit();
    }
}

} // namespace

bool isStudyFolder(const fs::path& folder) {
    std::error_code ignored;
    return fs::is_regular_file(folder / kManifest, ignored);
}

void checkStudyFolder(const Study& study, const fs::path& folder) {
    checkFolder(manifestOf(study), folder);
}

void setUpStudy(const Study& study, const fs::path& folder) try {
    const StudyManifest wanted = manifestOf(study);
    checkFolder(wanted, folder);
    fs::create_directories(folder);
    const LockedFile lock = lockStudyFolder(folder);
    if (!isStudyFolder(folder)) {
        replaceFile(folder / kManifest, encodeManifest(wanted));
    }
    checkFolder(wanted, folder);
    if (lock.hold() == LockedFile::Hold::Held) {
        removeLeftOvers(folder);
    }
    copyInputs(study, folder);
    if (const StudyManifest there = readManifest(folder); there.design != study.design) {
        changeDesign(there, study.design, folder);
    }
} catch (const fs::filesystem_error& error) {
    throw Failure({folder.string()}, messages::kCannotWrite(error.code().message()));
}

Study readStudy(const fs::path& folder) {
    const StudyManifest manifest = readManifest(folder);
    Study study{loadProject(folder / kScenario), {}, manifest.design, manifest.title, manifest.version};
    study.project.scenario.name = manifest.scenarioName;
    for (const std::string& name : manifest.libraryNames) {
        study.library.push_back({name, readTextFile(folder / name).text});
    }
    if (manifestOf(study) != manifest) {
        throw Failure({folder.string()}, messages::kStudyCopyChanged());
    }
    return study;
}

void gatherStudies(const std::vector<fs::path>& sources, const fs::path& folder) try {
    Study study = readStudy(isStudyFolder(folder) || sources.empty() ? folder : sources.front());
    const StudyManifest wanted = manifestOf(study);
    for (const fs::path& source : sources) {
        const StudyManifest there = readManifest(source);
        if (differenceOf(there, wanted)) {
            throw Failure({source.string()}, messages::kStudyCannotGather());
        }
        widen(study.design, there.design);
    }
    setUpStudy(study, folder);
    const LockedFile lock = lockStudyFolder(folder);
    for (const fs::path& source : sources) {
        if (!fs::equivalent(source, folder)) {
            std::ranges::for_each(journalsIn(source), [&](const fs::path& journal) { copyJournal(journal, folder); });
        }
    }
    refreshStudyTables(folder);
} catch (const fs::filesystem_error& error) {
    throw Failure({folder.string()}, messages::kCannotWrite(error.code().message()));
}

} // namespace troupe
