#include "app/cli/study/study_command.h"

#include "app/cli/study/slurm_job.h"
#include "app/cli/study/study_printing.h"
#include "core/base/version.h"
#include "core/study/study_folder.h"

#include <fmt/core.h>

#include <algorithm>

namespace troupe {
namespace {

namespace fs = std::filesystem;

void amend(std::vector<SettingValue>& assignments, const std::vector<SettingValue>& changes) {
    for (const SettingValue& change : changes) {
        const auto found = std::ranges::find(assignments, change.name, &SettingValue::name);
        if (found == assignments.end()) {
            assignments.push_back(change);
        } else {
            *found = change;
        }
    }
}

Study amended(const Study& earlier, const StudyRequest& changes) {
    StudyRequest request = requestFor(earlier.design);
    request.seeds = changes.seeds.empty() ? request.seeds : changes.seeds;
    request.duration = changes.duration ? changes.duration : request.duration;
    amend(request.variations, changes.variations);
    amend(request.settings, changes.settings);
    return planStudy(earlier.project, request, earlier.library);
}

/// Shows the scenario's warnings once, as no run does.
Study planned(const Project& project, const StudyRequest& request, const Console& console) {
    const Study study = planStudy(project, request);
    if (const Production first = prepareRow(study, 0); first.ready()) {
        console.report(first.diagnostics);
    }
    return study;
}

void setUp(const StudyCommand& command, const fs::path& folder, const Console& console) {
    const StudyRequest& request = command.request;
    const auto checked = [&](Study study) {
        if (!command.figure.empty()) {
            checkFigureName(study, command.figure);
        }
        return study;
    };
    // `troupe study plaza -o plaza` must mean the same the second time.
    if (!isStudyFolder(command.scenario) || (namesExample(command.scenario) && !command.output.empty())) {
        setUpStudy(checked(planned(loadProject(command.scenario), request, console)), folder);
    } else if (!command.output.empty() || !request.seeds.empty() || !request.variations.empty() ||
               !request.settings.empty() || request.duration) {
        setUpStudy(checked(amended(readStudy(command.scenario), request)), folder);
    } else if (!command.figure.empty() && StudyResults(folder).count(RowStatus::Pending) > 0) {
        checkFigureName(readStudy(folder), command.figure);
    }
}

StudyProgress runHere(const StudyCommand& command, const fs::path& folder, const Console& console) {
    ProgressBar bar(console, "Running");
    StudyProgress latest;
    const auto onProgress = [&](const StudyProgress& progress) {
        latest = progress;
        showProgress(progress, bar);
        return !console.interrupted();
    };
    runStudy(folder, {command.threads, command.shard, command.retriesFailed, true, onProgress});
    return latest;
}

std::string tally(std::size_t total, std::initializer_list<std::pair<std::size_t, const char*>> parts) {
    std::string text = counted(total, "run");
    for (const auto& [count, what] : parts) {
        text += count == 0 ? "" : fmt::format(", {} {}", count, what);
    }
    return text;
}

ExitStatus conclude(const StudyCommand& command, const fs::path& folder, std::size_t reused, const Console& console) {
    const StudyResults results(folder);
    const std::size_t failed = results.count(RowStatus::Failed);
    const std::size_t pending = results.count(RowStatus::Pending);
    printFailures(results, console);
    console.out << fmt::format("{} and {} have {}\n", (folder / kStudyRunsTable).string(), kStudySummaryTable,
                               tally(results.design().runCount(),
                                     {{reused, "from before"}, {failed, "failed"}, {pending, "still to be made"}}));
    if (results.hasOtherRuns()) {
        console.out
            << "The folder also keeps runs of other seeds or values; ask for those too to have them in the tables\n";
    }
    if (const std::optional<std::size_t> headline = results.headline()) {
        const std::size_t figure = command.figure.empty() ? *headline : results.figureNamed(command.figure);
        const WorstIs usual = results.figures()[figure].lowIsWorse ? WorstIs::Lowest : WorstIs::Highest;
        console.out << '\n';
        printFigure(results, figure, command.worst.value_or(usual), folder.string(), console.out);
    }
    return failed == results.design().runCount() ? ExitStatus::BadInput : ExitStatus::Done;
}

/// One that another version of Troupe made can still be read.
bool isOnlyToBeRead(const fs::path& folder) {
    return readStudy(folder).version != troupeVersion() && StudyResults(folder).count(RowStatus::Pending) == 0;
}

} // namespace

ExitStatus perform(const StudyCommand& command, const Console& console) {
    const fs::path folder = command.output.empty() ? command.scenario : command.output;
    if (!command.gathered.empty()) {
        gatherStudies({command.gathered.begin(), command.gathered.end()}, folder);
        return conclude(command, folder, 0, console);
    }
    setUp(command, folder, console);
    if (!command.retriesFailed && isOnlyToBeRead(folder)) {
        return conclude(command, folder, 0, console);
    }
    if (command.usesSlurm) {
        const ExitStatus status = runOnSlurm(command, folder, console);
        return status != ExitStatus::Done || command.slurm.scriptOnly ? status : conclude(command, folder, 0, console);
    }
    const StudyProgress progress = runHere(command, folder, console);
    if (progress.finished < progress.total) {
        console.errors << fmt::format(
            "troupe: interrupted after {} of {}, which are kept; the same command makes the rest\n", progress.finished,
            counted(progress.total, "run"));
        return ExitStatus::Interrupted;
    }
    if (command.shard.count > 1) {
        console.out << fmt::format(
            "Shard {} of {} has {}\n", command.shard.number, command.shard.count,
            tally(progress.total, {{progress.reused, "from before"}, {progress.failed, "failed"}}));
        if (const std::size_t pending = StudyResults(folder).count(RowStatus::Pending); pending > 0) {
            console.out << fmt::format(
                "The study lacks {} of other shards. The last to finish in this folder writes the "
                "tables, and --gather brings other folders in\n",
                counted(pending, "run"));
            return ExitStatus::Done;
        }
    }
    return conclude(command, folder, command.shard.count > 1 ? 0 : progress.reused, console);
}

} // namespace troupe
