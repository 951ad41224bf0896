#include "core/base/partial_names.h"

#include "core/base/random.h"

#include <dirent.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <cerrno>
#include <charconv>
#include <csignal>
#include <ctime>
#include <memory>
#include <optional>

namespace troupe {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kMark = ".partial-";
/// Whether a process on another machine lives cannot be asked, but none rests for this long.
constexpr std::time_t kLongestRestInSeconds = std::time_t{7} * 24 * 3600;
/// Every write looks for leftovers, so filling a folder with frames would otherwise take quadratic time.
constexpr int kMostNamesLookedAt = 10'000;

struct Maker {
    std::uint32_t machine = 0;
    std::uint32_t process = 0;
};

/// A container counts as a machine of its own, since it numbers its processes anew.
std::uint32_t thisMachine() {
    utsname system{};
    uname(&system);
    std::error_code ignored;
    const Key numbering = keyOf(fs::read_symlink("/proc/self/ns/pid", ignored).string());
    return static_cast<std::uint32_t>(subkey(keyOf(system.nodename), numbering));
}

std::optional<Maker> makerOf(const fs::path& path) {
    const std::string ending = path.extension().string();
    if (!ending.starts_with(kMark)) {
        return std::nullopt;
    }
    const char* at = ending.c_str() + kMark.size();
    const auto read = [&](std::uint32_t& number, int base, char follower) {
        const auto [end, error] = std::from_chars(at, ending.c_str() + ending.size(), number, base);
        at = end + 1;
        return error == std::errc() && *end == follower;
    };
    Maker maker;
    std::uint32_t attempt = 0;
    const bool isOurs = read(maker.machine, 16, '-') && read(maker.process, 10, '-') && read(attempt, 10, '\0');
    return isOurs ? std::optional(maker) : std::nullopt;
}

struct CloseFolder {
    void operator()(DIR* folder) const { closedir(folder); }
};

} // namespace

fs::path partialName(const fs::path& target, int attempt) {
    return fmt::format("{}{}{:08x}-{}-{}", target.string(), kMark, thisMachine(), getpid(), attempt);
}

bool isPartialName(const fs::path& path) {
    return makerOf(path).has_value();
}

bool isAbandoned(const fs::path& path) {
    const std::optional<Maker> maker = makerOf(path);
    struct stat status{};
    if (!maker || lstat(path.c_str(), &status) != 0 || status.st_uid != geteuid()) {
        return false;
    }
    if (maker->machine != thisMachine()) {
        return status.st_mtime < std::time(nullptr) - kLongestRestInSeconds;
    }
    return kill(static_cast<pid_t>(maker->process), 0) != 0 && errno == ESRCH;
}

void removeAbandonedPartials(const fs::path& target) {
    const fs::path folder = target.has_parent_path() ? target.parent_path() : ".";
    const std::string start = target.filename().string().append(kMark);
    const std::unique_ptr<DIR, CloseFolder> listing(opendir(folder.c_str()));
    for (int count = 0; listing && count < kMostNamesLookedAt; ++count) {
        const dirent* entry = readdir(listing.get());
        if (entry == nullptr) {
            return;
        }
        if (const std::string_view name = entry->d_name; name.starts_with(start) && isAbandoned(folder / name)) {
            std::error_code ignored;
            fs::remove_all(folder / name, ignored);
        }
    }
}

fs::path makePartialFolder(const fs::path& target) {
    removeAbandonedPartials(target);
    for (int attempt = 0;; ++attempt) {
        fs::path folder = partialName(target, attempt);
        if (mkdir(folder.c_str(), S_IRWXU) == 0) {
            return folder;
        }
        if (errno != EEXIST) {
            throw fs::filesystem_error("mkdir", folder, {errno, std::generic_category()});
        }
    }
}

} // namespace troupe
