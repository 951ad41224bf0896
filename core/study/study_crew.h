#pragma once

#include "core/base/descriptor.h"
#include "core/study/study.h"
#include "core/study/turn_queue.h"

#include <sys/types.h>

#include <chrono>
#include <thread>

namespace troupe {

struct CrewOrders {
    TurnRange turns;
    /// One for each of the turns.
    std::vector<bool> isWanted;
    std::size_t workers = 1;
    bool forks = false;
    std::function<void(std::size_t)> beforeRun;
};

struct CrewNews {
    struct Finished {
        std::size_t turn = 0;
        bool hasFailed = false;
    };

    /// Whole lines, for the journal.
    std::string lines;
    std::vector<Finished> finished;
    /// Whether the workers have gone, with or without having done their work.
    bool isLast = false;
};

/// Threads that make runs, in this process or in a child, and send what they find to whoever started them.
class StudyCrew {
public:
    /// Throws `Failure`.
    StudyCrew(const Study& study, CrewOrders orders);
    StudyCrew(const StudyCrew&) = delete;
    StudyCrew& operator=(const StudyCrew&) = delete;
    ~StudyCrew();

    CrewNews listen(std::chrono::milliseconds patience);
    /// The runs under way are given up. News of those that were finished may still come.
    void stop();
    /// Waits for the workers to go, and returns the signal that killed them, or zero.
    int join();

    /// Or those that were, when the workers died.
    [[nodiscard]] std::vector<std::size_t> turnsUnderWay() const;
    /// How many runs' worth is done of those.
    [[nodiscard]] double workUnderWay() const;

private:
    class Board;
    class Workers;

    void startChild(Workers& workers);

    std::unique_ptr<Board> board_;
    Descriptor socket_;
    std::string unfinishedLine_;
    pid_t child_ = 0;
    std::thread thread_;
};

} // namespace troupe
