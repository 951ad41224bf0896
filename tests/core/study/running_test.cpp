#include "core/study/journal.h"
#include "core/study/study_summary.h"
#include "core/take/take.h"
#include "tests/core/study/study_test.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <fstream>

namespace troupe {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

const StudyRequest kSmall{"1-3", {{"bell", "1s,4s"}, {"length", "6m,9m"}}};
constexpr const char* kClear =
    "place Everywhere { area rectangle((0, 0), (length, 4 m)) }\nmeasure Clear { time to clear Everywhere }\n";

std::optional<double> valueOf(const StudyResults& results, std::size_t row, const std::string& figure) {
    return results.row(row).values.at(results.figureNamed(figure));
}

std::string causeOf(const StudyResults& results, std::size_t row) {
    const std::optional<Diagnostic> cause = results.row(row).cause;
    return cause ? describe(*cause) : "none";
}

TEST_F(StudyTest, TablesDoNotDependOnThreadsShardsOrProcesses) {
    const Study study = plan(kSmall);
    const std::string tables = tablesIn(conduct("one", study, {.threads = 1}));
    EXPECT_THAT(tables,
                testing::StartsWith(
                    "row,variant,seed,bell,length,status,run.duration,run.actors,run.people,"
                    "run.left,run.stuck,run.problems,event.Bell.first,event.Ring.first,cause\n1,1,1,1,6,done,"));
    EXPECT_EQ(tablesIn(conduct("many", study, {.threads = 5, .forks = true})), tables);
    for (const std::size_t number : {3, 1, 5, 2, 4}) {
        EXPECT_FALSE(fs::exists(scratch / "shards" / kStudyRunsTable));
        conduct("shards", study, {.shard = {number, 5}});
    }
    EXPECT_EQ(tablesIn(scratch / "shards"), tables);
    const std::vector apart{conduct("a", study, {.shard = {1, 2}}), conduct("b", study, {.shard = {2, 2}})};
    gatherStudies(apart, scratch / "all");
    gatherStudies(apart, scratch / "all");
    EXPECT_EQ(tablesIn(scratch / "all"), tables);
    EXPECT_EQ(journalsIn(scratch / "all").size(), 2U);
}

TEST_F(StudyTest, GathersFoldersOfDifferentSeedsButNotOfDifferentScenarios) {
    gatherStudies({conduct("a", plan({"1-2"})), conduct("b", plan({"3"}))}, scratch / "a");
    EXPECT_EQ(tablesIn(scratch / "a"), tablesIn(conduct("whole", plan({"1-3"}))));
    const fs::path other = conduct("other", plan({"4"}, "actor Bo: Actor\n"));
    EXPECT_THAT(failureOf([&] { gatherStudies({other}, scratch / "a"); }), HasSubstr("another study"));
}

TEST_F(StudyTest, AnyRowOpensAsATakeWithTheSameFigures) {
    const StudyResults results(conduct("study", plan(kSmall, kClear), {.threads = 1}));
    for (const std::size_t row : {0, 7, 11}) {
        ASSERT_EQ(recordRow(results.study(), row, scratch / "row.take"), RunOutcome::Finished);
        const TakeSummary summary = summariseTake(scratch / "row.take");
        EXPECT_EQ(valueOf(results, row, "run.duration"), toSeconds(summary.recordedUntil));
        EXPECT_EQ(valueOf(results, row, "run.actors"), summary.actors);
        EXPECT_EQ(valueOf(results, row, "run.left"), summary.peopleWhoLeft);
        EXPECT_EQ(valueOf(results, row, "run.problems"), summary.problems.size());
        for (const MeasureFigure& figure : figuresOf(Take(scratch / "row.take").measures().at(0)).figures) {
            EXPECT_EQ(valueOf(results, row, std::string("Clear.").append(figure.name)), figure.value) << figure.name;
        }
        EXPECT_GT(valueOf(results, row, "Clear"), 3);
    }
    EXPECT_THAT(failureOf([&] { recordRow(results.study(), 12, scratch / "row.take"); }), HasSubstr("no row 13"));
}

TEST_F(StudyTest, SumsUpWithStudentsT) {
    const StudyResults results(conduct("study", plan({"1-3"})));
    const std::size_t figure = results.figureNamed("run.duration");
    std::array<double, 3> values{};
    for (std::size_t row = 0; row < values.size(); ++row) {
        values[row] = results.row(row).values[figure].value_or(0);
    }
    const auto [a, b, c] = values;
    const double mean = (a + b + c) / 3;
    const double deviation = std::sqrt((a * a + b * b + c * c - 3 * mean * mean) / 2);
    const FigureSummary summary = summariseVariant(results, 0).figures[figure];
    ASSERT_GT(deviation, 0.01);
    EXPECT_NEAR(summary.deviation.value_or(0), deviation, 1e-9);
    EXPECT_NEAR(summary.confidence.value_or(FigureSummary::Interval{}).high, mean + 4.302653 * deviation / std::sqrt(3),
                1e-5);
    EXPECT_EQ(values.at(worstRow(summary, results.figures()[figure]).value_or(9)), std::ranges::max(values));
}

TEST_F(StudyTest, AHallThatNeverClearsIsTheWorst) {
    const StudyResults results(conduct("study", plan({"1-2", {{"bell", "1s,39s,20s"}}}, kClear)));
    const std::size_t figure = results.figureNamed("Clear.time");
    const std::vector<VariantSummary> variants = summariseStudy(results);
    EXPECT_EQ(results.headline(), figure);
    EXPECT_EQ(variants[1].figures[figure].missing, 2U);
    EXPECT_EQ(judgeVariants(results, variants, figure).worstVariant(), 1U);
    EXPECT_EQ(judgeVariants(results, variants, figure, WorstIs::Lowest).worstVariant(), 0U);
    EXPECT_THAT(tablesIn(scratch / "study"), HasSubstr("\n2,39,Clear.time,s,0,2,0,0,,,,,,\n"));
}

TEST_F(StudyTest, NamesStayTextInTheTables) {
    const Study study = plan({"1", {{"mood", R"(=SUM(A1),"cross, very")"}, {"mean", "1"}}},
                             "setting mean = 2\nmeasure \"=A1\" { value number of Pedestrian }\n");
    EXPECT_THAT(tablesIn(conduct("study", study)),
                AllOf(HasSubstr("mood,setting.mean,status,'=A1.mean,"), HasSubstr("1,'=SUM(A1),1,done"),
                      HasSubstr(R"(1,"cross, very",1,done)")));
}

TEST_F(StudyTest, AVariantWithErrorsAndARunThatThrowsFailAlone) {
    const auto throwInRowOne = [](std::size_t row) {
        if (row == 1) {
            throw std::out_of_range("too far");
        }
    };
    const Study study = plan({"1-2", {{"post", "3m,1m"}}});
    const StudyResults results(conduct("study", study, {.beforeRun = throwInRowOne}));
    EXPECT_EQ(results.statusOf(0), RowStatus::Done);
    EXPECT_THAT(causeOf(results, 1), HasSubstr("too far"));
    EXPECT_THAT(causeOf(results, 3), AllOf(HasSubstr("hall.trp:"), HasSubstr("Post")));
    EXPECT_EQ(StudyResults(conduct("study", study)).count(RowStatus::Failed), 3U);
    EXPECT_EQ(tablesIn(conduct("study", study, {.retriesFailed = true})), tablesIn(conduct("fresh", study)));
}

void dieInSomeRows(std::size_t row) {
    const rlimit noCore{};
    setrlimit(RLIMIT_CORE, &noCore);
    // The address sanitizer would turn the signal into a report and an exit.
    std::signal(SIGSEGV, SIG_DFL);
    if (row == 2 || row == 7) {
        std::raise(row == 2 ? SIGSEGV : SIGKILL);
    }
}

TEST_F(StudyTest, ARunThatCrashesOrIsKilledTakesNoOtherWithIt) {
    const StudyResults results(
        conduct("study", plan(kSmall), {.threads = 3, .forks = true, .beforeRun = dieInSomeRows}));
    EXPECT_EQ(results.count(RowStatus::Done), 10U);
    EXPECT_THAT(causeOf(results, 2), HasSubstr("crashed: Segmentation fault"));
    EXPECT_THAT(causeOf(results, 7), HasSubstr("too much memory"));
}

TEST_F(StudyTest, ARunThatCrashedTheWholeProgramDoesNotDoSoAgain) {
    setUpStudy(plan(kSmall), scratch.path());
    const StudyControl control{.threads = 1, .beforeRun = dieInSomeRows};
    const pid_t doomed = fork();
    if (doomed == 0) {
        runStudy(scratch.path(), control);
        _exit(0);
    }
    int status = 0;
    waitpid(doomed, &status, 0);
    ASSERT_TRUE(WIFSIGNALED(status));
    EXPECT_EQ(runStudy(scratch.path(), control), RunOutcome::Finished);
    EXPECT_EQ(StudyResults(scratch.path()).count(RowStatus::Failed), 2U);
}

TEST_F(StudyTest, ACancelledStudyKeepsItsRunsAndGoesOn) {
    const Study study = plan({"1-400"});
    setUpStudy(study, scratch / "study");
    const auto untilThree = [](const StudyProgress& progress) { return progress.finished < 3; };
    std::atomic<std::size_t> made = 0;
    ASSERT_EQ(runStudy(scratch / "study", {.onProgress = untilThree}), RunOutcome::Cancelled);
    const std::size_t pending = StudyResults(scratch / "study").count(RowStatus::Pending);
    EXPECT_THAT(tablesIn(scratch / "study"), HasSubstr("400,1,400,pending,"));
    conduct("study", study, {.beforeRun = [&](std::size_t /*row*/) { ++made; }});
    EXPECT_LE(pending, 397U);
    EXPECT_EQ(made, pending);
}

TEST_F(StudyTest, MoreSeedsAndValuesReuseWhatIsThere) {
    conduct("study", plan({"2-3", {{"length", "900cm"}, {"bell", "4s,1s,7s"}}}));
    std::atomic<int> made = 0;
    conduct("study", plan(kSmall), {.beforeRun = [&](std::size_t /*row*/) { ++made; }});
    EXPECT_EQ(made, 8);
    EXPECT_TRUE(StudyResults(scratch / "study").hasOtherRuns());
    EXPECT_EQ(tablesIn(scratch / "study"), tablesIn(conduct("fresh", plan(kSmall))));
}

TEST_F(StudyTest, AJournalThatIsCutAnywhereStillGivesTheSameTables) {
    const Study study = plan({"1-3"});
    const std::string tables = tablesIn(conduct("study", study));
    const fs::path journal = journalsIn(scratch / "study").at(0);
    const std::string whole = readFile(journal);
    for (std::size_t cut = 1; cut < whole.size(); cut += 1 + cut / 2) {
        std::ofstream(journal, std::ios::binary) << whole.substr(0, whole.size() - cut);
        ASSERT_EQ(tablesIn(conduct("study", study)), tables) << cut;
    }
}

TEST_F(StudyTest, RefusesAFolderThatIsNotThisStudys) {
    const fs::path folder = conduct("study", plan({"1", {{"wet", "true"}}}));
    const std::string tables = tablesIn(folder);
    const auto refusal = [&](const Study& study) { return failureOf([&] { setUpStudy(study, folder); }); };
    EXPECT_THAT(refusal(plan({"1", {{"wet", "true"}}}, "actor Bo: Actor\n")), HasSubstr("another scenario"));
    EXPECT_THAT(refusal(plan({"1"})), HasSubstr("varies other settings (wet)"));
    EXPECT_THAT(refusal(plan({"1", {{"wet", "true"}}, {{"bell", "2s"}}})), HasSubstr("other fixed settings (none)"));
    EXPECT_THAT(refusal(plan({"1", {{"wet", "true"}}, {}, Ticks{60}})), HasSubstr("another duration"));
    Study other = readStudy(folder);
    other.library.at(0).text += "\n";
    EXPECT_THAT(refusal(other), HasSubstr("another version of the library"));
    other.version = "99.0";
    EXPECT_THAT(refusal(other), HasSubstr("Troupe 99.0"));
    EXPECT_EQ(tablesIn(folder), tables);
    EXPECT_THAT(failureOf([&] { setUpStudy(other, scratch.path()); }), HasSubstr("other files, such as 'study'"));
    EXPECT_THAT(failureOf([&] { setUpStudy(other, folder / kStudyRunsTable); }), HasSubstr("needs a folder"));
    std::ofstream(folder / "scenario.trp", std::ios::app) << "actor Bo: Actor\n";
    EXPECT_THAT(failureOf([&] { readStudy(folder); }), HasSubstr("was changed"));
    replaceFile(folder / "study.json", R"({"format": "troupe-study", "format_version": 2})");
    EXPECT_THAT(failureOf([&] { readStudy(folder); }), HasSubstr("newer version"));
}

TEST_F(StudyTest, OneProcessAtATimeWorksOnAShard) {
    setUpStudy(plan(kSmall), scratch.path());
    const Journal held(scratch.path(), {2, 3});
    EXPECT_THAT(failureOf([&] { runStudy(scratch.path(), {.shard = {2, 3}}); }),
                HasSubstr("already working on shard 2 of 3"));
    EXPECT_EQ(runStudy(scratch.path(), {.shard = {1, 3}}), RunOutcome::Finished);
    StudyRequest more = kSmall;
    more.seeds = "1-9";
    EXPECT_THAT(failureOf([&] { setUpStudy(plan(more), scratch.path()); }), HasSubstr("with other seeds or values"));
}

TEST_F(StudyTest, TheFolderHoldsTheAssets) {
    Project project{SourceFile{"some/where/hall.trp", kStudiedHall}, {}, {{"plans/a b.png", std::string("\0\1", 2)}}};
    const Study study = planStudy(project, {});
    EXPECT_EQ(readStudy(conduct("study", study)).project, study.project);
    project.assets.begin()->second += "!";
    EXPECT_THAT(failureOf([&] { checkStudyFolder(planStudy(project, {}), scratch / "study"); }),
                HasSubstr("another scenario"));
}

} // namespace
} // namespace troupe
