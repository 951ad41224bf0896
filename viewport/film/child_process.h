#pragma once

#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <utility>

namespace troupe {

/// An open file descriptor, which is closed with this.
class Descriptor {
public:
    Descriptor() = default;
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() {
        if (number_ >= 0) {
            close(number_);
        }
    }

    [[nodiscard]] int number() const { return number_; }

private:
    int number_ = -1;
};

/// Makes `ours` one end of a pair of sockets, and returns the other, which is for a child.
inline Descriptor openChannel(Descriptor& ours) {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        throw std::system_error(errno, std::generic_category());
    }
    ours = Descriptor(ends[0]);
    return Descriptor(ends[1]);
}

/// For a child, before it runs its program. Ctrl+C then reaches only the parent, which clears up in its own order, and
/// the child gets `signal` should the parent die.
inline void tieToParent(int signal) {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, signal);
}

} // namespace troupe
