#include "core/study/open_file.h"

#include "core/base/diagnostic.h"
#include "core/base/file_messages.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <utility>

namespace troupe {

LockedFile::LockedFile(std::filesystem::path path, Patience patience)
    : path_(std::move(path)), file_(open(path_.c_str(), O_RDWR | O_CREAT | O_APPEND | O_NOFOLLOW | O_CLOEXEC, 0666)) {
    if (file_.number() < 0) {
        fail();
    }
    while (flock(file_.number(), LOCK_EX | (patience == Patience::Waits ? 0 : LOCK_NB)) != 0) {
        if (errno != EINTR) {
            hold_ = errno == EWOULDBLOCK ? Hold::Taken : Hold::Unsupported;
            return;
        }
    }
}

void LockedFile::append(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(file_.number(), bytes.data(), bytes.size());
        if (written >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno != EINTR) {
            fail();
        }
    }
}

void LockedFile::flush() {
    if (fdatasync(file_.number()) != 0 && errno != EINVAL) {
        fail();
    }
}

void LockedFile::fail() const {
    const int error = errno;
    throw Failure({path_.string()}, messages::kCannotWrite(std::generic_category().message(error)));
}

} // namespace troupe
