#include "core/study/turn_queue.h"

#include <algorithm>

namespace troupe {

std::optional<std::size_t> TurnQueue::next(std::size_t worker) {
    const std::scoped_lock lock(mutex_);
    TurnRange& own = claimed_[worker];
    if (own.size() == 0 && unclaimed_.size() > 0) {
        own.begin = unclaimed_.begin;
        own.end = std::min(unclaimed_.end, (own.begin / sweepLength_ + 1) * sweepLength_);
        unclaimed_.begin = own.end;
    } else if (own.size() == 0) {
        TurnRange& longest = *std::ranges::max_element(claimed_, {}, &TurnRange::size);
        const TurnRange half{longest.begin + longest.size() / 2, longest.end};
        longest.end = half.begin;
        own = half;
    }
    return own.size() == 0 ? std::nullopt : std::optional(own.begin++);
}

} // namespace troupe
