#include "app/cli/study/slurm_job.h"

#include "app/cli/study/child_program.h"
#include "app/cli/study/slurm_script.h"
#include "app/cli/study/study_command_messages.h"
#include "app/cli/study/study_printing.h"
#include "core/base/files.h"
#include "core/base/shell_word.h"
#include "core/study/comma_list.h"
#include "core/study/journal.h"
#include "core/study/study_messages.h"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <sstream>

namespace troupe {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

constexpr const char* kScript = "job.sh";
constexpr auto kGlance = 100ms;
constexpr auto kSlurmPatience = 30s;

std::vector<std::size_t> shardsWithWork(const StudyResults& results, std::size_t count, bool retriesFailed) {
    std::vector<std::size_t> shards;
    for (std::size_t number = 1; number <= count; ++number) {
        const TurnRange turns = Shard{number, count}.turnsOf(results.design());
        for (std::size_t turn = turns.begin; turn < turns.end; ++turn) {
            if (needsRunning(results.statusOf(results.design().rowAtTurn(turn)), retriesFailed)) {
                shards.push_back(number);
                break;
            }
        }
    }
    return shards;
}

/// Slurm spells ranges as seeds are spelled.
std::string asRanges(const std::vector<std::size_t>& numbers) {
    std::string list;
    for (const std::size_t number : numbers) {
        list += fmt::format("{}{}", list.empty() ? "" : ",", number);
    }
    return SeedList(list).text();
}

/// `sbatch --parsable` prints a line "ID" or "ID;CLUSTER", perhaps after warnings.
std::optional<std::string> jobLineIn(const std::string& printed) {
    std::istringstream lines(printed);
    for (std::string line; std::getline(lines, line) && !lines.eof();) {
        const std::string id = line.substr(0, line.find(';'));
        if (!id.empty() && id.find_first_not_of("0123456789") == std::string::npos) {
            return line;
        }
    }
    return std::nullopt;
}

std::string lastLineOf(const fs::path& log) {
    std::ifstream file(log);
    std::string last;
    for (std::string line; std::getline(file, line);) {
        last = line.empty() ? last : line;
    }
    return last;
}

bool isBusy(const fs::path& folder) {
    const LockedFile lock = lockStudyFolder(folder);
    return isBeingWorkedOn(folder);
}

/// A job array from its submission to its end.
class SubmittedJob {
public:
    SubmittedJob(const fs::path& sbatch, const fs::path& jobFolder, const Console& console)
        : console_(console), jobFolder_(jobFolder), sbatch_(sbatch, {"--parsable", "--wait", kScript}, jobFolder) {
        // Even after Ctrl+C the id is needed, to cancel the job.
        for (auto sinceAsked = 0ms; !jobLineIn(sbatch_.printed()) && sinceAsked < kSlurmPatience;) {
            sinceAsked += console.interrupted() ? kGlance : 0ms;
            if (sbatch_.wait(kGlance).has_value()) {
                break;
            }
        }
        const std::optional<std::string> line = jobLineIn(sbatch_.printed());
        if (!line) {
            throw Failure({(jobFolder / kScript).string()},
                          messages::kSbatchRefused(withoutOuterSpaces(sbatch_.printed())));
        }
        id_ = line->substr(0, line->find(';'));
        cluster_ = line->substr(std::min(line->size(), id_.size() + 1));
    }

    [[nodiscard]] const std::string& id() const { return id_; }

    /// False if the user will not wait. sbatch takes up to half a minute to notice the end, so a full folder counts
    /// too.
    bool await(const fs::path& folder, bool mayEndEarly) {
        ProgressBar bar(console_, "Job " + id_);
        StudyPace pace;
        StudyProgress progress;
        auto nextLook = std::chrono::steady_clock::now();
        while (!console_.interrupted()) {
            if (sbatch_.wait(kGlance).has_value()) {
                return true;
            }
            if (const auto now = std::chrono::steady_clock::now(); now >= nextLook) {
                const StudyResults results(folder);
                progress = {.total = results.design().runCount(), .failed = results.count(RowStatus::Failed)};
                progress.finished = progress.total - results.count(RowStatus::Pending);
                progress.share = static_cast<double>(progress.finished) / static_cast<double>(progress.total);
                progress.timeLeft = pace.timeLeft(progress.share);
                if (mayEndEarly && progress.finished == progress.total && !isBusy(folder)) {
                    return true;
                }
                // A login node is shared, so reading may take only a small part of the time.
                nextLook = now + 1s + (std::chrono::steady_clock::now() - now) * 20;
            }
            showProgress(progress, bar);
        }
        return false;
    }

    void cancel() const {
        std::vector<std::string> arguments{id_};
        if (!cluster_.empty()) {
            arguments.insert(arguments.begin(), "--clusters=" + cluster_);
        }
        const std::optional<fs::path> scancel = findProgram("scancel");
        if (scancel && ChildProgram(*scancel, arguments, jobFolder_).wait(kSlurmPatience).value_or(false)) {
            console_.errors << fmt::format("troupe: interrupted, and job {} is cancelled. The finished runs are kept; "
                                           "the same command makes the rest\n",
                                           id_);
        } else {
            console_.errors << fmt::format(
                "troupe: interrupted, but job {0} could not be cancelled; try 'scancel {0}'\n", id_);
        }
    }

    void explain(const std::vector<std::size_t>& unfinished) const {
        constexpr std::size_t kMostShown = 5;
        console_.errors << fmt::format("troupe: job {} ended without finishing {} {}\n", id_,
                                       unfinished.size() == 1 ? "shard" : "shards", asRanges(unfinished));
        for (std::size_t index = 0; index < std::min(unfinished.size(), kMostShown); ++index) {
            const fs::path log = jobFolder_ / slurmLogName(id_, std::to_string(unfinished[index]));
            console_.errors << fmt::format(
                "{}: {}\n", log.string(),
                fs::exists(log) ? lastLineOf(log)
                                : "there is no such log; did the task start, and can its node see this folder?");
        }
        console_.errors << "The finished runs are kept; the same command submits the rest\n";
    }

private:
    const Console& console_;
    fs::path jobFolder_;
    ChildProgram sbatch_;
    std::string id_;
    std::string cluster_;
};

StudyResults gather(const fs::path& folder) {
    const LockedFile lock = lockStudyFolder(folder);
    refreshStudyTables(folder);
    return StudyResults(folder);
}

} // namespace

ExitStatus runOnSlurm(const StudyCommand& command, const fs::path& folder, const Console& console) {
    const StudyResults earlier(folder);
    const std::size_t count = std::min({command.slurm.shards, earlier.design().runCount(), kMostShards});
    const std::vector<std::size_t> shards = shardsWithWork(earlier, count, command.retriesFailed);
    if (shards.empty()) {
        console.out << "No run is left to submit\n";
        gather(folder);
        return ExitStatus::Done;
    }
    const fs::path jobFolder = folder / "slurm";
    fs::create_directory(jobFolder);
    const LockedFile submitting(jobFolder / ".lock", LockedFile::Patience::None);
    if (submitting.hold() == LockedFile::Hold::Taken || isBusy(folder)) {
        throw Failure({folder.string()}, messages::kStudyBusy());
    }
    const SlurmArray array{fs::read_symlink("/proc/self/exe"), fs::canonical(folder), count, asRanges(shards),
                           command.retriesFailed};
    replaceFile(jobFolder / kScript, slurmScript(array, command.slurm));
    if (command.slurm.scriptOnly) {
        console.out << fmt::format(
            "Wrote {}. Submit it with sbatch; once it has run, 'troupe study {}' sums the study up\n",
            (jobFolder / kScript).string(), shellWord(folder.string()));
        return ExitStatus::Done;
    }
    const std::optional<fs::path> sbatch = findProgram("sbatch");
    if (!sbatch) {
        throw Failure({"--slurm"}, messages::kSbatchMissing());
    }
    console.stopIfInterrupted();
    SubmittedJob job(*sbatch, jobFolder, console);
    console.out << fmt::format("Submitted job {} with {}\n", job.id(), counted(shards.size(), "shard")) << std::flush;
    if (!job.await(folder, !command.retriesFailed)) {
        job.cancel();
        return ExitStatus::Interrupted;
    }
    if (const std::vector<std::size_t> unfinished = shardsWithWork(gather(folder), count, false); !unfinished.empty()) {
        job.explain(unfinished);
        return ExitStatus::BadInput;
    }
    return ExitStatus::Done;
}

} // namespace troupe
