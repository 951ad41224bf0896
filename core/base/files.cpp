#include "core/base/files.h"

#include "core/base/descriptor.h"
#include "core/base/file_limits.h"
#include "core/base/file_messages.h"
#include "core/base/partial_names.h"
#include "core/base/spelling.h"
#include "core/base/text_encoding.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <memory>

namespace troupe {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};

using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

[[noreturn]] void failToRead(const fs::path& path, int error) {
    throw Failure({path.string()}, messages::kCannotRead(std::generic_category().message(error)));
}

/// Whether it leads through "/proc/PID/fd", as "/dev/stdout" does. The file behind that is another's to write to.
bool namesOpenStream(fs::path path) {
    constexpr int kMostLinks = 40;
    std::error_code error;
    for (int links = 0; links < kMostLinks && fs::is_symlink(path, error); ++links) {
        const fs::path folder = fs::canonical(fs::absolute(path, error).parent_path(), error);
        if (folder.string().starts_with("/proc/")) {
            return true;
        }
        path = folder / fs::read_symlink(path, error);
    }
    return false;
}

/// A new name outlasts a power cut only once its folder is on the disk. Not every file system can be asked for that.
void flushFolderOf(const fs::path& file) {
    const fs::path folder = file.has_parent_path() ? file.parent_path() : ".";
    if (const Descriptor opened(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)); opened.number() >= 0) {
        fsync(opened.number());
    }
}

} // namespace

std::string endingOf(const fs::path& path) {
    return lowerCase(path.extension().string());
}

void requireReadable(const fs::path& path) {
    if (access(path.c_str(), R_OK) != 0) {
        failToRead(path, errno);
    }
    if (std::error_code ignored; fs::is_directory(path, ignored)) {
        failToRead(path, EISDIR);
    }
}

std::string readFileUpTo(std::size_t largest, const fs::path& path) {
    const OpenFile file(std::fopen(path.c_str(), "rb"));
    if (!file) {
        failToRead(path, errno);
    }
    std::error_code hasNoSize;
    const std::uintmax_t size = fs::file_size(path, hasNoSize);
    largest = hasNoSize ? std::min(largest, kLargestText) : largest;
    std::string bytes;
    const auto makeRoomFor = [&](std::uintmax_t wanted) {
        if (wanted > largest) {
            throw Failure({path.string()}, messages::kFileTooLarge(largest / kMegabyte));
        }
        bytes.reserve(wanted);
    };
    makeRoomFor(hasNoSize ? 0 : size);
    std::array<char, 1U << 16U> buffer{};
    while (const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), file.get())) {
        makeRoomFor(bytes.size() + count);
        bytes.append(buffer.data(), count);
    }
    if (std::ferror(file.get()) != 0) {
        failToRead(path, errno);
    }
    return bytes;
}

std::string readFile(const fs::path& path) {
    return readFileUpTo(kLargestFile, path);
}

SourceFile readTextFile(const fs::path& path) {
    return {path.string(), decodeText(readFileUpTo(kLargestText, path)).text};
}

ReplacementFile::ReplacementFile(fs::path target) : target_(std::move(target)), destination_(target_) {
    std::error_code error;
    auto mode = static_cast<fs::perms>(0666);
    if (fs::exists(target_, error)) {
        if (!fs::is_regular_file(target_, error) || namesOpenStream(target_)) {
            throw Failure({target_.string()}, messages::kCannotWrite(messages::kNotAPlainFile()));
        }
        if (access(target_.c_str(), W_OK) != 0) {
            fail(errno);
        }
        destination_ = fs::canonical(target_, error);
        // What is private must not lie open to others while it is written.
        mode &= fs::status(destination_, error).permissions() | fs::perms::owner_all;
    } else if (target_.has_parent_path() && !fs::exists(target_.parent_path(), error) && !error) {
        throw Failure({target_.string()},
                      messages::kCannotWrite(messages::kNoSuchFolder(target_.parent_path().string())));
    }
    removeAbandonedPartials(destination_);
    for (int attempt = 0;; ++attempt) {
        temporary_ = partialName(destination_, attempt);
        const Descriptor file(
            open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, static_cast<mode_t>(mode)));
        if (file.number() >= 0) {
            return;
        }
        if (errno != EEXIST) {
            fail(errno);
        }
    }
}

ReplacementFile::~ReplacementFile() {
    std::error_code ignored;
    fs::remove(temporary_, ignored);
}

void ReplacementFile::fill(FunctionRef<void(const fs::path&)> write) {
    try {
        write(temporary_);
    } catch (const Failure& failure) {
        if (failure.diagnostic().location.file != temporary_.string()) {
            throw;
        }
        throw Failure({target_.string()}, failure.diagnostic().message);
    }
}

void ReplacementFile::append(std::string_view bytes) {
    const OpenFile file(std::fopen(temporary_.c_str(), "ab"));
    if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
        std::fflush(file.get()) != 0) {
        fail(errno);
    }
}

void ReplacementFile::commit() {
    // Unless the content is on the disk first, a power cut soon after the rename could leave an empty file.
    const OpenFile file(std::fopen(temporary_.c_str(), "rb"));
    const bool hasContent = file && std::fgetc(file.get()) != EOF;
    if (!file || (hasContent && fsync(fileno(file.get())) != 0)) {
        fail(errno);
    }
    std::error_code error;
    if (const fs::file_status old = fs::status(destination_, error); fs::exists(old)) {
        fs::permissions(temporary_, old.permissions(), error);
    }
    fs::rename(temporary_, destination_, error);
    if (error) {
        fail(error.value());
    }
    temporary_.clear();
    if (hasContent) {
        flushFolderOf(destination_);
    }
}

void ReplacementFile::fail(int error) const {
    throw Failure({target_.string()}, messages::kCannotWrite(std::generic_category().message(error)));
}

void replaceFile(const fs::path& path, std::string_view bytes) {
    ReplacementFile file(path);
    file.append(bytes);
    file.commit();
}

} // namespace troupe
