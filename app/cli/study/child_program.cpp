#include "app/cli/study/child_program.h"

#include "app/cli/study/study_command_messages.h"
#include "core/base/diagnostic.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <sstream>
#include <thread>

namespace troupe {

std::optional<std::filesystem::path> findProgram(std::string_view name) {
    const char* path = std::getenv("PATH");
    std::istringstream folders(path == nullptr ? "" : path);
    for (std::string folder; std::getline(folders, folder, ':');) {
        std::filesystem::path program = std::filesystem::absolute(std::filesystem::path(folder) / name);
        if (std::error_code ignored; is_regular_file(program, ignored) && access(program.c_str(), X_OK) == 0) {
            return program;
        }
    }
    return std::nullopt;
}

ChildProgram::ChildProgram(const std::filesystem::path& program, std::vector<std::string> arguments,
                           const std::filesystem::path& workingFolder) {
    const auto fail = [&](int error) {
        throw Failure({program.string()}, messages::kCannotStartProgram(std::generic_category().message(error)));
    };
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        fail(errno);
    }
    output_ = Descriptor(ends[0]);
    const Descriptor theirs(ends[1]);
    fcntl(output_.number(), F_SETFL, O_NONBLOCK);
    arguments.insert(arguments.begin(), program.string());
    std::vector<char*> words(arguments.size() + 1);
    std::ranges::transform(arguments, words.begin(), [](std::string& argument) { return argument.data(); });

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, theirs.number(), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, theirs.number(), STDERR_FILENO);
    posix_spawn_file_actions_addchdir_np(&actions, workingFolder.c_str());
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int error = posix_spawn(&process_, program.c_str(), &actions, &attributes, words.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        fail(error);
    }
}

ChildProgram::~ChildProgram() {
    if (!succeeded_) {
        kill(process_, SIGKILL);
        waitpid(process_, nullptr, 0);
    }
}

std::optional<bool> ChildProgram::wait(std::chrono::milliseconds patience) {
    constexpr std::chrono::milliseconds kPause{20};
    for (; !succeeded_ && patience.count() > 0; patience -= kPause) {
        std::this_thread::sleep_for(kPause);
        if (int status = 0; waitpid(process_, &status, WNOHANG) != 0) {
            succeeded_ = status == 0;
        }
        takeIn();
    }
    return succeeded_;
}

void ChildProgram::takeIn() {
    std::array<char, 4096> buffer{};
    for (ssize_t count = 0; (count = read(output_.number(), buffer.data(), buffer.size())) > 0;) {
        printed_.append(buffer.data(), static_cast<std::size_t>(count));
    }
}

} // namespace troupe
