#include "core/study/study_running.h"

#include "core/base/memory_cap.h"
#include "core/base/version.h"
#include "core/study/journal.h"
#include "core/study/study_crew.h"
#include "core/study/study_files.h"
#include "core/study/study_folder.h"
#include "core/study/study_messages.h"
#include "core/study/study_tables.h"

#include <sched.h>

#include <algorithm>
#include <csignal>
#include <cstring>

namespace troupe {
namespace {

using namespace std::chrono_literals;

/// Those that this process may use, which under a scheduler are fewer than the computer has.
std::size_t coreCount() {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? static_cast<std::size_t>(CPU_COUNT(&cores))
                                                           : std::max(1U, std::thread::hardware_concurrency());
}

Message causeOfDeath(int signal) {
    if (signal == 0) {
        return messages::kStudyRunOutOfMemory();
    }
    return signal == SIGKILL ? messages::kStudyRunKilled() : messages::kStudyRunCrashed(sigdescr_np(signal));
}

/// Sees one shard's runs through, whatever becomes of the workers.
class ShardForeman {
public:
    ShardForeman(const StudyResults& earlier, Journal& journal, const StudyControl& control)
        : study_(earlier.study()),
          journal_(journal),
          control_(control),
          turns_(control.shard.turnsOf(study_.design)),
          isWanted_(turns_.size()),
          workers_(static_cast<std::size_t>(
              threadsUnderCap(control.threads > 0 ? control.threads : static_cast<int>(coreCount())))) {
        progress_.total = turns_.size();
        for (std::size_t turn = turns_.begin; turn < turns_.end; ++turn) {
            const RowStatus status = earlier.statusOf(study_.design.rowAtTurn(turn));
            isWanted_[turn - turns_.begin] = true;
            if (!needsRunning(status, control.retriesFailed)) {
                note({turn, status == RowStatus::Failed});
            }
        }
        progress_.reused = progress_.finished;
    }

    RunOutcome work() {
        report(0);
        while (!isCancelled_ && progress_.finished < progress_.total) {
            const std::size_t before = progress_.finished;
            const Ending ending = employ(turns_, isWanted_, std::min(workers_, progress_.total - progress_.finished));
            const std::size_t failedBefore = progress_.failed;
            for (const std::size_t turn : ending.suspects) {
                tryAlone(turn);
            }
            if (ending.signal == SIGKILL && progress_.failed == failedBefore) {
                // The runs fit into the memory one by one, but not all together.
                workers_ = (workers_ + 1) / 2;
            }
            if (!isCancelled_ && progress_.finished == before) {
                throw Failure({}, messages::kStudyWorkersEnded());
            }
        }
        journal_.flush();
        report(0);
        return progress_.finished == progress_.total ? RunOutcome::Finished : RunOutcome::Cancelled;
    }

private:
    struct Ending {
        int signal = 0;
        /// The turns that were under way.
        std::vector<std::size_t> suspects;
    };

    [[nodiscard]] bool isWanted(std::size_t turn) const { return !isCancelled_ && isWanted_[turn - turns_.begin]; }

    void note(CrewNews::Finished run) {
        isWanted_[run.turn - turns_.begin] = false;
        ++progress_.finished;
        progress_.failed += run.hasFailed ? 1 : 0;
    }

    void report(double workUnderWay) {
        const auto total = static_cast<double>(progress_.total);
        const double share = total == 0 ? 1 : (static_cast<double>(progress_.finished) + workUnderWay) / total;
        progress_.share = std::clamp(share, progress_.share, 1.0);
        progress_.timeLeft = pace_.timeLeft(progress_.share);
        if (control_.onProgress && !control_.onProgress(progress_)) {
            isCancelled_ = true;
        }
    }

    Ending employ(TurnRange turns, const std::vector<bool>& wanted, std::size_t workers) {
        constexpr auto kPatience = 50ms;
        constexpr auto kFlushEvery = 250ms;
        StudyCrew crew(study_, {turns, wanted, workers, control_.forks || journal_.wasAbandoned(), control_.beforeRun});
        auto flushedAt = std::chrono::steady_clock::now();
        for (CrewNews news; !news.isLast;) {
            news = crew.listen(kPatience);
            journal_.append(news.lines);
            std::ranges::for_each(news.finished, [this](CrewNews::Finished run) { note(run); });
            if (const auto now = std::chrono::steady_clock::now(); now - flushedAt >= kFlushEvery) {
                journal_.flush();
                flushedAt = now;
            }
            report(crew.workUnderWay());
            if (isCancelled_) {
                crew.stop();
            }
        }
        return {crew.join(), crew.turnsUnderWay()};
    }

    /// A run fails only if it takes the workers down when it is the only one.
    void tryAlone(std::size_t turn) {
        if (!isWanted(turn)) {
            return;
        }
        const Ending ending = employ({turn, turn + 1}, {true}, 1);
        if (isWanted(turn)) {
            const RowResult result{{}, Diagnostic{Severity::Error, {}, causeOfDeath(ending.signal)}};
            journal_.append(JournalEncoder().encode(study_.design, study_.design.rowAtTurn(turn), result));
            note({turn, true});
        }
    }

    const Study& study_;
    Journal& journal_;
    const StudyControl& control_;
    TurnRange turns_;
    std::vector<bool> isWanted_;
    std::size_t workers_;
    StudyProgress progress_;
    StudyPace pace_;
    bool isCancelled_ = false;
};

} // namespace

std::optional<std::chrono::seconds> StudyPace::timeLeft(double share) {
    firstShare_ = firstShare_.value_or(share);
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - begun_;
    if (spent < 1s || share <= *firstShare_) {
        return std::nullopt;
    }
    return std::chrono::ceil<std::chrono::seconds>(spent * (1 - share) / (share - *firstShare_));
}

RunOutcome runStudy(const std::filesystem::path& folder, const StudyControl& control) {
    const Shard shard = control.shard;
    if (!shard.exists()) {
        throw Failure({}, messages::kStudyNoSuchShard(shard.number, shard.count));
    }
    if (const std::string version = readStudy(folder).version; version != troupeVersion()) {
        throw Failure({folder.string()}, messages::kStudyOtherVersion(version, troupeVersion()));
    }
    std::optional<LockedFile> lock = lockStudyFolder(folder);
    Journal journal(folder, shard);
    lock.reset();
    const RunOutcome outcome = ShardForeman(StudyResults(folder), journal, control).work();
    if (shard.count == 1 || StudyResults(folder).count(RowStatus::Pending) == 0) {
        lock = lockStudyFolder(folder);
        refreshStudyTables(folder);
    }
    return outcome;
}

} // namespace troupe
