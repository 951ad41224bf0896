#pragma once

#include "core/base/descriptor.h"

#include <filesystem>
#include <string_view>

namespace troupe {

/// A file, made if need be, that one process holds at a time, until it lets go or dies. Throws `Failure`.
class LockedFile {
public:
    enum class Patience : bool { None, Waits };
    /// Some shared file systems have no locks, and work then goes on without.
    enum class Hold : std::uint8_t { Held, Taken, Unsupported };

    LockedFile(std::filesystem::path path, Patience patience);

    [[nodiscard]] Hold hold() const { return hold_; }

    void append(std::string_view bytes);
    /// Waits until what was appended is on the disk.
    void flush();

private:
    [[noreturn]] void fail() const;

    std::filesystem::path path_;
    Descriptor file_;
    Hold hold_ = Hold::Held;
};

} // namespace troupe
