#pragma once

#include "core/study/study.h"
#include "core/study/turn_queue.h"

#include <chrono>

namespace troupe {

inline constexpr std::size_t kMostShards = 100'000;

/// One of several equal shares of a study's runs, counted from 1.
struct Shard {
    std::size_t number = 1;
    std::size_t count = 1;

    [[nodiscard]] bool exists() const { return number >= 1 && number <= count && count <= kMostShards; }
    /// Its turns in the order of work, which are consecutive.
    [[nodiscard]] TurnRange turnsOf(const StudyDesign& design) const {
        return {(number - 1) * design.runCount() / count, number * design.runCount() / count};
    }
};

/// Of the runs of one shard.
struct StudyProgress {
    std::size_t total = 0;
    /// With those that failed, and those that were there before.
    std::size_t finished = 0;
    std::size_t failed = 0;
    /// Those that were there before.
    std::size_t reused = 0;
    /// From 0 to 1. Runs under way count by how far they are.
    double share = 0;
    /// Nothing until it can be told.
    std::optional<std::chrono::seconds> timeLeft;
};

struct StudyControl {
    /// How many runs go on at once. Zero for one a core.
    int threads = 0;
    Shard shard;
    bool retriesFailed = false;
    /// Whether the runs are made in a child process, so that one which crashes or is killed for memory merely fails.
    /// A program that has other threads had better not fork, and then does so only if the last attempt died.
    bool forks = false;
    /// Told on the calling thread, at the start, at the end and at least ten times a second between. Returning false
    /// cancels the study, which keeps the runs that are finished.
    std::function<bool(const StudyProgress&)> onProgress;
    /// Told the row on the worker's own thread, which may be in the child process. What it throws fails that run.
    std::function<void(std::size_t)> beforeRun;
};

/// Works out the time left from how a share grows.
class StudyPace {
public:
    /// The first share that it is told is the one to count from.
    std::optional<std::chrono::seconds> timeLeft(double share);

private:
    std::chrono::steady_clock::time_point begun_ = std::chrono::steady_clock::now();
    std::optional<double> firstShare_;
};

/// Makes the runs that a folder which is set up still lacks, and writes its tables, even when cancelled. One of several
/// shards writes them only if it finds the whole study finished.
RunOutcome runStudy(const std::filesystem::path& folder, const StudyControl& control = {});

} // namespace troupe
