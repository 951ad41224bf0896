#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/measures_command.h"
#include "app/cli/messages.h"
#include "app/cli/progress_bar.h"
#include "app/cli/study/study_command_messages.h"
#include "core/base/files.h"
#include "core/base/version.h"
#include "core/program/program.h"
#include "core/simulation/remaking.h"
#include "core/store/project.h"
#include "core/study/study_folder.h"
#include "core/take/take_writer.h"

#include <fmt/core.h>

#include <algorithm>

namespace troupe {
namespace {

Production prepareScenario(const RunCommand& command, RunOptions options) {
    Project project = loadProject(command.scenario);
    options.kept.merge(project.keptTracks);
    options.assets.merge(project.assets);
    return prepare(project.scenario, options);
}

/// With the library that the take holds, unless this version of Troupe can no longer run that.
Production prepareAgain(const RunCommand& command, const RunOptions& changes) {
    const TakeHeader earlier = Take(command.scenario).header();
    const RunOptions options = optionsToRemake(earlier, changes);
    Production production = prepareWithLibrary(earlier.scenario, options, earlier.library);
    if (production.ready()) {
        return production;
    }
    production = prepare(earlier.scenario, options);
    if (production.ready()) {
        production.diagnostics.push_back({Severity::Warning, {command.scenario}, messages::kLibraryChanged()});
    }
    return production;
}

Production prepareFromStudy(const RunCommand& command) {
    const Study study = readStudy(command.scenario);
    if (!command.row) {
        throw Failure({command.scenario}, messages::kStudyNeedsRow());
    }
    Production production = prepareRow(study, *command.row - 1);
    if (study.version != troupeVersion()) {
        production.diagnostics.push_back(
            {Severity::Warning, {command.scenario}, messages::kStudyRowMayDiffer(study.version)});
    }
    return production;
}

Production prepareRun(const RunCommand& command) {
    if (command.row || (isStudyFolder(command.scenario) && !namesExample(command.scenario))) {
        return prepareFromStudy(command);
    }
    RunOptions options = command.options;
    for (const SwapFile& swap : command.swaps) {
        Project project = loadProject(swap.scenario);
        options.swaps.push_back({swap.time, std::move(project.scenario)});
        options.kept.merge(project.keptTracks);
        options.assets.merge(project.assets);
    }
    std::ranges::stable_sort(options.swaps, {}, &SwapRequest::time);
    return endingOf(command.scenario) == ".take" ? prepareAgain(command, options) : prepareScenario(command, options);
}

void record(const Production& production, const std::filesystem::path& path, int threads, const Console& console) {
    TakeWriter writer(path, *production.header);
    ProgressBar bar(console, "Running", production.header->duration);
    const auto onProgress = [&](Ticks reached) {
        bar.show(reached);
        return !console.interrupted();
    };
    run(production, writer, {threads, onProgress});
    console.stopIfInterrupted();
    writer.finish();
}

void listReleased(const Take& take, const Console& console) {
    constexpr std::size_t kMostNamed = 100;
    std::string names;
    std::size_t released = 0;
    for (const ActorRecord& actor : take.actors()) {
        if (actor.keptFrom.empty() && ++released <= kMostNamed) {
            names += (released == 1 ? ": " : ", ") + actor.name;
        }
    }
    console.out << fmt::format("Kept {} from {}; released {}{}{}\n", take.actors().size() - released,
                               take.header().kept.begin()->first, released, names,
                               released > kMostNamed ? ", ..." : "");
}

void listStories(const std::vector<StoryRecord>& stories, const Console& console) {
    for (const StoryRecord& story : stories) {
        std::ostream& out = story.missed() ? console.errors : console.out;
        if (story.missed()) {
            out << fmt::format("{}:{}:{}: ", story.declared.file, story.declared.line, story.declared.column);
        }
        out << fmt::format("Story {}: {}. {}\n", story.name, nameOf(story.status), word(story.explanation));
        for (const Message& concession : story.concessions) {
            out << "  concession: " << word(concession) << '\n';
        }
        for (const Message& suggestion : story.suggestions) {
            out << "  tested: " << word(suggestion) << '\n';
        }
    }
}

ExitStatus summarise(const std::string& path, const Production& production, const Console& console) {
    const TakeSummary summary = summariseTake(path);
    Diagnostics problems;
    for (const RecordedProblem& problem : summary.problems) {
        problems.push_back({Severity::Warning, problem.diagnostic.location,
                            messages::kProblemAt(problem.time, problem.diagnostic.message)});
    }
    console.report(problems);
    if (summary.stuck > 0) {
        console.errors << counted(summary.stuck, "actor")
                       << " got stuck; 'troupe export --format events' lists them all\n";
    }
    if (summary.peopleWhoLeft > 0 || production.program->endsWhenEmpty) {
        console.out << fmt::format("{} of {} people left; {} still on stage\n", summary.peopleWhoLeft, summary.people,
                                   summary.people - summary.peopleWhoLeft);
    }
    if (!production.header->kept.empty()) {
        listReleased(Take(path), console);
    }
    listStories(summary.stories, console);
    const auto hasMeasures = [](const Production& version) { return version.program->measures != nullptr; };
    if (hasMeasures(production) || std::ranges::any_of(production.swaps, hasMeasures)) {
        listHeadlines(Take(path), console);
    }
    console.out << fmt::format("Wrote {}: {} s, {}{}\n", path, formatNumber(toSeconds(summary.recordedUntil)),
                               counted(summary.actors, "actor"),
                               summary.stuck == 0 ? "" : fmt::format(", {} stuck", summary.stuck));
    return std::ranges::any_of(summary.stories, &StoryRecord::missed) ? ExitStatus::NotMet : ExitStatus::Done;
}

} // namespace

ExitStatus perform(const RunCommand& command, const Console& console) {
    protectInputs(command.output, {command.scenario});
    protectOtherKinds(command.output, ".take");
    protectNewer(command.output);
    const Production production = prepareRun(command);
    console.report(production.diagnostics);
    if (!production.ready()) {
        return ExitStatus::BadInput;
    }
    ReplacementFile file(command.output);
    file.fill([&](const std::filesystem::path& path) { record(production, path, command.threads, console); });
    file.commit();
    return summarise(command.output, production, console);
}

} // namespace troupe
