#include "core/base/memory_cap.h"

#include "core/base/file_limits.h"
#include "core/base/file_messages.h"

#include <malloc.h>
#include <sys/resource.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <optional>

namespace troupe {
namespace {

std::optional<rlim_t> memoryCap() {
    rlimit limit{};
    return getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY ? std::optional(limit.rlim_cur)
                                                                                : std::nullopt;
}

int shareOf(rlim_t cap, std::size_t bytesForEach, int most) {
    return std::max(1, static_cast<int>(std::min<rlim_t>(cap / bytesForEach, most)));
}

bool isLackOfMemory(const std::exception_ptr& thrown) try {
    std::rethrow_exception(thrown);
} catch (const std::bad_alloc&) {
    return true;
} catch (const std::exception& error) {
    // How oneTBB says that there was no room for a thread's stack.
    return std::string_view(error.what()).starts_with("pthread_create");
} catch (...) {
    return false;
}

} // namespace

void shareHeapsUnderCap() {
    // Each heap reserves 64 MB, so together they take an eighth of the cap.
    constexpr std::size_t kCapForEachHeap = 512 * kMegabyte;
    constexpr int kMostHeaps = 1024;
    if (const std::optional<rlim_t> cap = memoryCap()) {
        mallopt(M_ARENA_MAX, shareOf(*cap, kCapForEachHeap, kMostHeaps));
    }
}

int threadsUnderCap(int wanted) {
    // Each stack reserves up to 8 MB, so they too take an eighth.
    constexpr std::size_t kCapForEachThread = 64 * kMegabyte;
    const std::optional<rlim_t> cap = memoryCap();
    return cap ? shareOf(*cap, kCapForEachThread, wanted) : wanted;
}

Message outOfMemory() {
    const std::optional<rlim_t> cap = memoryCap();
    return cap ? messages::kOutOfMemoryUnderCap(*cap / kMegabyte) : messages::kOutOfMemory();
}

void exitPlainlyWhenOutOfMemory() {
    // Worded now, while there is memory for that.
    static const std::string kLastWords = "troupe: " + word(outOfMemory()) + "\n";
    static const std::terminate_handler kUsualHandler = std::set_terminate([] {
        if (const std::exception_ptr thrown = std::current_exception(); thrown && isLackOfMemory(thrown)) {
            std::fputs(kLastWords.c_str(), stderr);
            std::_Exit(EXIT_FAILURE);
        }
        kUsualHandler();
    });
}

} // namespace troupe
