// These start the real program, since they are about signals, memory and other programs.
#include "core/study/study_results.h"
#include "tests/core/study/study_test.h"

#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace troupe {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using testing::AllOf;
using testing::FieldsAre;
using testing::HasSubstr;

struct Ended {
    /// As a shell gives it.
    int status = 0;
    std::string printed;
};

void PrintTo(const Ended& ended, std::ostream* stream) {
    *stream << "status " << ended.status << "\n" << ended.printed;
}

constexpr const char* kSweep = "study hall.trp --seeds 1-3 --vary bell=1s..9s/4s ";

/// Runs the tasks of the script one after another, except the one named in the file "doomed".
constexpr const char* kMockSbatch = R"sh(
echo "sbatch: a warning"; echo 77
status=0
for range in $(sed -n 's/^#SBATCH --array=//p' "${@: -1}" | tr , ' '); do
    for task in $(seq "${range%-*}" "${range#*-}"); do
        if [[ -e $HOME/doomed && $task == $(cat "$HOME/doomed") ]]; then
            echo "CANCELLED DUE TO TIME LIMIT"; status=1
        else
            SLURM_ARRAY_JOB_ID=77 SLURM_ARRAY_TASK_ID=$task bash "${@: -1}"
        fi >"job-77-shard-$task.log" 2>&1
    done
done
exit $status)sh";

class StudyProgramTest : public StudyTest {
protected:
    StudyProgramTest() {
        replaceFile(scratch / "hall.trp", kStudiedHall);
        fs::create_directory(scratch / "bin");
    }

    /// The arguments are for bash. Nothing but the mocks is on the PATH, so no real sbatch is ever reached.
    pid_t start(const std::string& arguments, std::string word = "") {
        std::array<std::string, 7> words{"bash",
                                         "-c",
                                         R"(cd "$1" && HOME=$1 PATH=$1/bin exec "$0" )" + arguments + " >printed 2>&1",
                                         TROUPE_PROGRAM,
                                         scratch.path(),
                                         std::move(word)};
        const std::array<char*, 7> pointers{words[0].data(), words[1].data(), words[2].data(),
                                            words[3].data(), words[4].data(), words[5].data()};
        pid_t process = 0;
        EXPECT_EQ(posix_spawnp(&process, "bash", nullptr, nullptr, pointers.data(), environ), 0);
        return process;
    }

    Ended finish(pid_t process) {
        int status = 0;
        wait4(process, &status, 0, &usage);
        return {WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status),
                fs::exists(scratch / "printed") ? readFile(scratch / "printed") : ""};
    }

    /// `word` is "$2" in the arguments.
    Ended troupe(const std::string& arguments, const std::string& word = "") { return finish(start(arguments, word)); }

    void mock(const std::string& name, const std::string& body) {
        replaceFile(scratch / "bin" / name, "#!/bin/bash\nPATH=/usr/bin:/bin\n" + body + "\n");
        fs::permissions(scratch / "bin" / name, fs::perms::owner_all);
    }

    /// Until the file has grown beyond that size.
    void awaitGrowth(const std::string& name, std::size_t size) const {
        for (int glance = 0; glance < 30'000 && !(fs::exists(scratch / name) && fs::file_size(scratch / name) > size);
             ++glance) {
            std::this_thread::sleep_for(1ms);
        }
    }

    rusage usage{};
};

TEST_F(StudyProgramTest, NamesTheWorstVariantAndHowToSeeIt) {
    EXPECT_THAT(troupe(std::string(kSweep) + "-o out"),
                FieldsAre(0, AllOf(HasSubstr("have 9 runs\n"), HasSubstr("Worst (highest): bell = 9 s: mean "),
                                   HasSubstr("over 3 seeds"), HasSubstr("troupe run out --row "))));
    EXPECT_THAT(troupe("study out --figure Bell --worst lowest"),
                FieldsAre(0, AllOf(HasSubstr("9 from before"), HasSubstr("Worst (lowest): bell = 1 s: mean 1 s"))));
    EXPECT_THAT(troupe("study out --figure run.stuk"), FieldsAre(1, HasSubstr("did you mean 'run.stuck'")));
    EXPECT_THAT(troupe("study out --seeds 1-4"), FieldsAre(0, HasSubstr("12 runs, 9 from before")));
    EXPECT_THAT(troupe("run out --row 12 -o row.take"), FieldsAre(0, HasSubstr("3 of 3 people left")));
    EXPECT_THAT(troupe("run out -o row.take"), FieldsAre(1, HasSubstr("--row")));
    EXPECT_EQ(troupe("study out -o again").status, 0);
    EXPECT_EQ(tablesIn(scratch / "again"), tablesIn(scratch / "out"));
}

TEST_F(StudyProgramTest, RefusesWrongUsageAndMakesNoFolder) {
    for (const char* wrong :
         {"--seeds 5-1", "--shard 0/2", "--shard 3/2", "--shard 2", "--vary bell", "--shards 2", "--slurm --shard 1/2",
          "--slurm --time-limit 60", "--slurm --sbatch=mem", "--slurm --partition $'a\\ntouch x'", "--gather a"}) {
        EXPECT_EQ(troupe(std::string("study hall.trp -o out ").append(wrong)).status, 2) << wrong;
    }
    EXPECT_THAT(troupe("study hall.trp"), FieldsAre(2, HasSubstr("--output is required")));
    EXPECT_THAT(troupe("study hall.trp --vary bel=1s -o out"), FieldsAre(1, HasSubstr("did you mean 'bell'")));
    EXPECT_THAT(troupe("study --help"), FieldsAre(0, HasSubstr("--vary")));
    EXPECT_FALSE(fs::exists(scratch / "out"));
}

TEST_F(StudyProgramTest, FailsOnlyIfEveryRunDoes) {
    EXPECT_THAT(troupe("study hall.trp --vary post=1m,3m -o some"),
                FieldsAre(0, HasSubstr("Row 1 (post = 1m, seed 1) failed: hall.trp:")));
    EXPECT_THAT(troupe("study hall.trp --vary post=1m -o all"), FieldsAre(1, HasSubstr("1 run, 1 failed")));
}

TEST_F(StudyProgramTest, KilledAgainAndAgainItRepeatsNoRunAndGivesTheSameTables) {
    const std::string command = "study hall.trp --seeds 1-150 --vary bell=1s,2s -o ";
    const std::string journal = "killed/journal/shard-1-of-1.jsonl";
    for (int round = 0; round < 9; ++round) {
        const std::size_t size = fs::exists(scratch / journal) ? fs::file_size(scratch / journal) : 0;
        const pid_t process = start(command + "killed");
        if (round < 4) {
            awaitGrowth("killed/study.json", 0);
        } else {
            awaitGrowth(journal, size + 500);
        }
        kill(process, round == 8 ? SIGINT : SIGKILL);
        EXPECT_THAT(finish(process), FieldsAre(round == 8 ? 130 : 137, HasSubstr(round == 8 ? "which are kept" : "")));
    }
    EXPECT_THAT(troupe(command + "killed"), FieldsAre(0, HasSubstr("from before")));
    EXPECT_EQ(troupe(command + "whole").status, 0);
    EXPECT_EQ(tablesIn(scratch / "killed"), tablesIn(scratch / "whole"));
    const std::string lines = readFile(scratch / journal);
    std::size_t runs = 0;
    for (std::size_t at = 0; (at = lines.find("}}\n", at + 1)) != std::string::npos;) {
        ++runs;
    }
    EXPECT_EQ(runs, 300U);
}

TEST_F(StudyProgramTest, MemoryDoesNotGrowWithTheRuns) {
    replaceFile(scratch / "tiny.trp", "scenario \"Tiny\" { lasts 0.2 s }\nactor Weather: Actor\n");
    const auto peakKilobytes = [&](const std::string& runs) {
        EXPECT_EQ(troupe("study tiny.trp --threads 2 --seeds 1-" + runs + " -o " + runs).status, 0);
        return usage.ru_maxrss;
    };
    const long few = peakKilobytes("200");
    EXPECT_LT(peakKilobytes("3000"), few + 1000);
}

TEST_F(StudyProgramTest, SlurmGivesTheLocalTablesWhateverTheFolderIsCalled) {
    mock("sbatch", kMockSbatch);
    const std::string name = "a \"b\" 'c' $(touch x) `touch x` %j\\ \r\n#SBATCH --hold\ntouch x";
    EXPECT_THAT(troupe(std::string(kSweep) + R"(--slurm --shards 4 -o "$2")", name),
                FieldsAre(0, AllOf(HasSubstr("Submitted job 77 with 4 shards"), HasSubstr("Worst (highest)"))));
    troupe(std::string(kSweep) + "-o local");
    EXPECT_EQ(tablesIn(scratch / name), tablesIn(scratch / "local"));
    EXPECT_FALSE(fs::exists(scratch / name / "slurm" / "x"));
    EXPECT_THAT(readFile(scratch / name / "slurm" / "job.sh"), Not(HasSubstr("\n#SBATCH --hold")));
}

TEST_F(StudyProgramTest, WritesTheJobScriptWithoutSbatch) {
    const std::string command =
        std::string(kSweep) +
        R"(-o out --slurm --cores 4 --partition 'a b' --time-limit 1.5h --sbatch=--mem=4G --sbatch="$2")";
    const std::string comment = R"(--comment=$(touch x) "#\)";
    EXPECT_THAT(troupe(command, comment), FieldsAre(1, HasSubstr("sbatch was not found")));
    EXPECT_THAT(troupe(command + " --script-only", comment), FieldsAre(0, HasSubstr("out/slurm/job.sh")));
    EXPECT_THAT(readFile(scratch / "out/slurm/job.sh"), HasSubstr(R"(#SBATCH --array=1-9
#SBATCH --cpus-per-task=4
#SBATCH --output=job-%A-shard-%a.log
#SBATCH "--partition=a b"
#SBATCH --time=90
#SBATCH --mem=4G
#SBATCH "--comment=$(touch x) \"#\\"
)"));
}

TEST_F(StudyProgramTest, TasksWriteTheirOwnLogsInAFolderThatSlurmWouldMisread) {
    mock("sbatch", kMockSbatch);
    EXPECT_THAT(troupe(std::string(kSweep) + "--slurm --shards 2 -o 100%j"), FieldsAre(0, HasSubstr("have 9 runs")));
    EXPECT_THAT(readFile(scratch / "100%j/slurm/job.sh"), HasSubstr("#SBATCH --output=/dev/null\n"));
    EXPECT_THAT(readFile(scratch / "100%j/slurm/job-77-shard-1.log"), HasSubstr("Shard 1 of 2"));
}

TEST_F(StudyProgramTest, NamesNoWorstAmongRunsThatAreAllAlike) {
    EXPECT_THAT(troupe(std::string(kSweep) + "--figure run.people -o out"),
                FieldsAre(0, AllOf(HasSubstr("Every run gives 3, so none is"), testing::Not(HasSubstr("Worst")))));
}

TEST_F(StudyProgramTest, SaysThatASettingMakesNoDifference) {
    EXPECT_THAT(troupe("study hall.trp --seeds 1-3 --vary wet=true,false --set bell=0s --set guests=9 -o out"),
                FieldsAre(0, AllOf(HasSubstr("varying wet makes no difference"), HasSubstr("The worst run has seed"),
                                   testing::Not(HasSubstr("Worst")))));
}

TEST_F(StudyProgramTest, RefusesAMisspeltFigureBeforeAnyRun) {
    EXPECT_THAT(troupe(std::string(kSweep) + "--figure Bel -o out"), FieldsAre(1, HasSubstr("did you mean 'Bell'")));
    EXPECT_FALSE(fs::exists(scratch / "out"));
}

TEST_F(StudyProgramTest, AFailedTaskIsNamedAndSubmittedAgainAlone) {
    const std::string command = std::string(kSweep) + "--slurm --shards 3 -o out";
    mock("sbatch", "echo 'sbatch: error: invalid partition' >&2; exit 1");
    EXPECT_THAT(troupe(command), FieldsAre(1, HasSubstr("did not accept the job: sbatch: error: invalid partition")));
    mock("sbatch", kMockSbatch);
    replaceFile(scratch / "doomed", "2");
    EXPECT_THAT(troupe(command), FieldsAre(1, AllOf(HasSubstr("without finishing shard 2"), HasSubstr("TIME LIMIT"))));
    fs::remove(scratch / "doomed");
    EXPECT_THAT(troupe(command), FieldsAre(0, HasSubstr("with 1 shard\n")));
    EXPECT_EQ(StudyResults(scratch / "out").count(RowStatus::Done), 9U);
    EXPECT_THAT(troupe(command), FieldsAre(0, HasSubstr("No run is left")));
}

TEST_F(StudyProgramTest, CtrlCCancelsTheJob) {
    mock("sbatch", R"(echo '77;north'; echo yes >"$HOME/submitted"; exec sleep 60)");
    mock("scancel", R"(echo "$@" >"$HOME/cancelled")");
    const pid_t process = start(std::string(kSweep) + "--slurm -o out");
    awaitGrowth("submitted", 0);
    kill(process, SIGINT);
    EXPECT_THAT(finish(process), FieldsAre(130, HasSubstr("job 77 is cancelled")));
    EXPECT_EQ(readFile(scratch / "cancelled"), "--clusters=north 77\n");
}

} // namespace
} // namespace troupe
