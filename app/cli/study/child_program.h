#pragma once

#include "core/base/descriptor.h"

#include <sys/types.h>

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace troupe {

/// By the PATH.
std::optional<std::filesystem::path> findProgram(std::string_view name);

/// Another program, started without a shell and out of reach of Ctrl+C. It is ended if it outlasts this.
class ChildProgram {
public:
    /// Throws `Failure`.
    ChildProgram(const std::filesystem::path& program, std::vector<std::string> arguments,
                 const std::filesystem::path& workingFolder);
    ChildProgram(const ChildProgram&) = delete;
    ChildProgram& operator=(const ChildProgram&) = delete;
    ~ChildProgram();

    /// Takes in what it prints. Nothing if it is still running after that long, and otherwise whether it succeeded.
    std::optional<bool> wait(std::chrono::milliseconds patience);

    /// Both its streams.
    [[nodiscard]] const std::string& printed() const { return printed_; }

private:
    void takeIn();

    Descriptor output_;
    std::string printed_;
    pid_t process_ = 0;
    std::optional<bool> succeeded_;
};

} // namespace troupe
