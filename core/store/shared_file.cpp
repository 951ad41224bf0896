#include "core/store/shared_file.h"

#include "core/base/random.h"
#include "core/store/messages.h"

#include <fcntl.h>
#include <sys/file.h>

#include <thread>

namespace troupe {
namespace {

namespace fs = std::filesystem;

/// The folder is what is locked, because a save replaces the file.
Descriptor openFolderOf(const fs::path& scenario) {
    std::error_code ignored;
    const fs::path folder = fs::weakly_canonical(fs::absolute(scenario, ignored), ignored).parent_path();
    return Descriptor(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
}

} // namespace

Fingerprint fingerprintOf(const Project& project) {
    const std::hash<std::string> hash;
    Key key = subkey(Key{}, hash(project.scenario.text));
    for (const Attachments* attachments : {&project.assets, &project.keptTracks}) {
        key = subkey(key, attachments->size());
        for (const auto& [name, bytes] : *attachments) {
            key = subkey(subkey(key, hash(name)), hash(bytes));
        }
    }
    return static_cast<Fingerprint>(key);
}

Fingerprint fingerprintOnDisk(const fs::path& scenario) {
    if (std::error_code ignored; !fs::is_regular_file(scenario, ignored)) {
        return Fingerprint::NoFile;
    }
    try {
        return fingerprintOf(loadProject(scenario));
    } catch (const Failure&) {
        return Fingerprint::Unreadable;
    }
}

/// A file system without locks, or some other program that holds this one, must not stand in the way of saving work.
SavingTurn::SavingTurn(const fs::path& scenario) : folder_(openFolderOf(scenario)) {
    constexpr std::chrono::milliseconds kPause{10};
    constexpr int kMostPauses = 500;
    for (int pauses = 0; pauses < kMostPauses; ++pauses) {
        if (flock(folder_.number(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) {
            return;
        }
        std::this_thread::sleep_for(kPause);
    }
}

OpenedProject openProject(const fs::path& scenario) {
    if (scenario.empty()) {
        return {};
    }
    OpenedProject project{loadProject(scenario), namesExample(scenario) ? fs::path() : scenario};
    project.asOpened = fingerprintOf(project);
    return project;
}

void saveOpenedProject(const OpenedProject& project, const fs::path& path) {
    const SavingTurn turn(path);
    if (std::error_code ignored;
        fs::equivalent(project.file, path, ignored) && fingerprintOnDisk(path) != project.asOpened) {
        throw Failure({path.string()}, messages::kChangedMeanwhile());
    }
    saveProject(project, path);
}

} // namespace troupe
