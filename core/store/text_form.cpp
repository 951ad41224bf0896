#include "core/store/text_form.h"

#include "core/base/asset_path.h"
#include "core/base/file_limits.h"
#include "core/base/file_messages.h"
#include "core/base/files.h"
#include "core/base/partial_names.h"
#include "core/store/messages.h"

#include <algorithm>
#include <list>

namespace troupe {
namespace {

namespace fs = std::filesystem;

struct Subfolder {
    const char* name;
    Attachments Project::* attachments;
};

constexpr std::array<Subfolder, 2> kSubfolders{{{"assets", &Project::assets}, {"kept", &Project::keptTracks}}};

fs::path folderBeside(fs::path text) {
    return text.replace_extension(".files");
}

/// A link in a folder that somebody has sent could otherwise have any file read, moved or overwritten.
bool passesLink(fs::path folder, const fs::path& within) {
    return fs::is_symlink(folder) ||
           std::ranges::any_of(within, [&](const fs::path& part) { return fs::is_symlink(folder /= part); });
}

/// The plain files of one subfolder that are not hidden.
std::vector<std::string> namesIn(const fs::path& files, const char* subfolder) {
    std::vector<std::string> names;
    const fs::path folder = files / subfolder;
    if (passesLink(files, subfolder) || !fs::is_directory(folder)) {
        return names;
    }
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        std::string name = entry.path().lexically_relative(folder).generic_string();
        if (!entry.is_symlink() && entry.is_regular_file() && staysInProject(name)) {
            names.push_back(std::move(name));
        }
    }
    return names;
}

/// The writing of one `.files` folder. Until `commit`, no file that it had is changed.
class FolderUpdate {
public:
    explicit FolderUpdate(fs::path files) : files_(std::move(files)) {}

    void prepare(const Attachments& attachments, const char* subfolder) {
        for (const std::string& name : namesIn(files_, subfolder)) {
            const fs::path within = fs::path(subfolder) / name;
            if (isAbandoned(files_ / within)) {
                fs::remove(files_ / within);
            } else if (!isPartialName(name) && !attachments.contains(name)) {
                dropped_.emplace_back(files_ / within, placeAside(within));
            }
        }
        for (const auto& [name, bytes] : attachments) {
            if (!staysInProject(name) || isPartialName(name)) {
                throw Failure({(files_ / subfolder).string()}, messages::kBadAttachmentName(name));
            }
            prepareFile(fs::path(subfolder) / name, bytes);
        }
    }

    void commit() { std::ranges::for_each(written_, &ReplacementFile::commit); }

    /// Only once the text that needed them has gone.
    void setAsideDropped() const {
        for (const auto& [path, aside] : dropped_) {
            fs::rename(path, aside);
        }
    }

private:
    void refuseLinks(const fs::path& within) const {
        if (passesLink(files_, within)) {
            throw Failure({files_.string()}, messages::kAttachmentIsLink(within.string()));
        }
    }

    void prepareFile(const fs::path& within, const std::string& bytes) {
        refuseLinks(within);
        const fs::path path = files_ / within;
        const std::optional<std::string> old = fs::is_regular_file(path) ? std::optional(readFile(path)) : std::nullopt;
        if (old == bytes) {
            return;
        }
        if (old) {
            written_.emplace_back(placeAside(within)).append(*old);
        }
        fs::create_directories(path.parent_path());
        written_.emplace_back(path).append(bytes);
    }

    /// A name under "removed" that holds nothing else.
    [[nodiscard]] fs::path placeAside(const fs::path& within) const {
        const fs::path folder = "removed" / within.parent_path();
        refuseLinks(folder);
        fs::create_directories(files_ / folder);
        fs::path aside = files_ / folder / within.filename();
        const auto holdsAnother = [&] {
            const fs::file_status there = fs::symlink_status(aside);
            return fs::exists(there) && (!fs::is_regular_file(there) || readFile(aside) != readFile(files_ / within));
        };
        for (int number = 2; holdsAnother(); ++number) {
            aside.replace_filename(within.stem().string() + "~" + std::to_string(number) + within.extension().string());
        }
        return aside;
    }

    fs::path files_;
    std::list<ReplacementFile> written_;
    std::vector<std::pair<fs::path, fs::path>> dropped_;
};

} // namespace

Project readTextForm(const fs::path& path) try {
    auto [text, format] = decodeText(readFileUpTo(kLargestText, path));
    Project project{{path.string(), std::move(text)}, format};
    for (const Subfolder& subfolder : kSubfolders) {
        for (const std::string& name : namesIn(folderBeside(path), subfolder.name)) {
            if (!isPartialName(name)) {
                (project.*subfolder.attachments)[name] = readFile(folderBeside(path) / subfolder.name / name);
            }
        }
    }
    return project;
} catch (const fs::filesystem_error& error) {
    throw Failure({folderBeside(path).string()}, messages::kCannotRead(error.code().message()));
}

void writeTextForm(const Project& project, const fs::path& path) try {
    // Everything is written before anything is replaced, so a full disk changes nothing.
    ReplacementFile text(path);
    text.append(encodeText(project.scenario.text, project.textFormat));
    FolderUpdate folder(folderBeside(path));
    for (const Subfolder& subfolder : kSubfolders) {
        folder.prepare(project.*subfolder.attachments, subfolder.name);
    }
    folder.commit();
    text.commit();
    folder.setAsideDropped();
} catch (const fs::filesystem_error& error) {
    throw Failure({folderBeside(path).string()}, messages::kCannotWrite(error.code().message()));
}

} // namespace troupe
