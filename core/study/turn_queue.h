#pragma once

#include <mutex>
#include <optional>
#include <vector>

namespace troupe {

/// Turns in the order of work, as in `StudyDesign::rowAtTurn`. The end is not one of them.
struct TurnRange {
    std::size_t begin = 0;
    std::size_t end = 0;

    [[nodiscard]] std::size_t size() const { return end - begin; }
};

/// Hands turns to workers so that each gets consecutive ones. A worker takes a whole sweep of the first variation at a
/// time. Once there are no more, it takes over the later half of the most that another has left.
class TurnQueue {
public:
    TurnQueue(TurnRange turns, std::size_t sweepLength, std::size_t workers)
        : unclaimed_(turns), sweepLength_(sweepLength), claimed_(workers) {}

    /// From any thread. Nothing once all have been handed out.
    std::optional<std::size_t> next(std::size_t worker);

private:
    std::mutex mutex_;
    TurnRange unclaimed_;
    std::size_t sweepLength_;
    std::vector<TurnRange> claimed_;
};

} // namespace troupe
