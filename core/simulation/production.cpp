#include "core/simulation/production.h"

#include "core/base/memory_cap.h"
#include "core/program/compile.h"
#include "core/simulation/live_start.h"
#include "core/simulation/remaking.h"
#include "core/simulation/simulation.h"
#include "core/simulation/start_check.h"
#include "core/simulation/stories/director.h"
#include "core/take/key_holds.h"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/task_arena.h>

#include <algorithm>

namespace troupe {

namespace {

Production prepareVersion(const SourceFile& scenario, const RunOptions& options, const std::vector<SourceFile>& library,
                          const std::shared_ptr<const Stage>& earlierStage) {
    Compilation compilation = compile(scenario, options, library);
    Production production{std::move(compilation.diagnostics),
                          std::make_shared<const Outline>(std::move(compilation.outline))};
    if (compilation.program == nullptr) {
        return production;
    }
    const Layout& layout = compilation.program->header.layout;
    std::shared_ptr<const Stage> stage = earlierStage;
    if (stage != nullptr && stage->matches(layout)) {
        stage->warnAbout(layout, production.diagnostics);
    } else {
        stage = Stage::build(layout, production.diagnostics);
    }
    production.draftLayout = {compilation.program, &layout};
    production.draftStage = stage;
    if (stage != nullptr) {
        checkStarts(*compilation.program, *stage, production.diagnostics);
    }
    if (!hasErrors(production.diagnostics)) {
        production.header = {compilation.program, &compilation.program->header};
        production.program = std::move(compilation.program);
        production.stage = std::move(stage);
    }
    return production;
}

/// Each version of the scenario says which keys are down while it runs.
std::vector<KeyChange> keysAcrossSwap(const Inputs& before, Ticks time, const Inputs& after) {
    if (before.keys == after.keys) {
        return after.keys;
    }
    KeyHolds holds = clipped(holdsOf(before.keys), -kNever, time + Ticks{1});
    std::ranges::move(clipped(holdsOf(after.keys), time + Ticks{1}, kNever), std::back_inserter(holds));
    return changesOf(holds);
}

/// The director does not foresee inputs. If it did, a key pressed late would change what happened before.
std::optional<Directed> directUnaware(const Production& production, const std::function<bool()>& goOn) {
    if (production.header->inputs == Inputs{}) {
        return direct(production, goOn);
    }
    auto header = std::make_shared<TakeHeader>(*production.header);
    header->inputs = {};
    Production undisturbed = production;
    undisturbed.header = std::move(header);
    std::optional<Directed> directed = direct(undisturbed, goOn);
    if (directed) {
        directed->footage = {};
    }
    return directed;
}

int threadsFor(const RunControl& control) {
    return threadsUnderCap(control.threads > 0 ? control.threads : tbb::info::default_concurrency());
}

/// False if the run is cancelled meanwhile.
bool playFootage(const Directed& directed, Recorder& recorder, const RunControl& control) {
    for (const StoryRecord& story : directed.direction.stories) {
        recorder.recordStory(story);
    }
    return std::ranges::all_of(directed.footage.shots, [&](const StepFootage& shot) {
        shot.tape->playTo(recorder);
        const bool isLast = shot.time == directed.footage.end->now() && directed.footage.end->finished();
        return !control.onProgress || control.onProgress(shot.time) || isLast;
    });
}

} // namespace

Production prepare(const SourceFile& scenario, const RunOptions& options,
                   const std::shared_ptr<const Stage>& earlierStage) {
    return prepareWithLibrary(scenario, options, {}, earlierStage);
}

Production prepareWithLibrary(const SourceFile& scenario, const RunOptions& options,
                              const std::vector<SourceFile>& library,
                              const std::shared_ptr<const Stage>& earlierStage) {
    Production production = prepareVersion(scenario, options, library, earlierStage);
    if (!production.ready() || options.swaps.empty()) {
        return production;
    }
    auto header = std::make_shared<TakeHeader>(*production.header);
    std::vector<SwapRequest> requests = options.swaps;
    std::ranges::stable_sort(requests, {}, &SwapRequest::time);
    for (const SwapRequest& request : requests) {
        Production version = prepareVersion(request.scenario, options, library,
                                            (production.swaps.empty() ? production : production.swaps.back()).stage);
        if (!version.ready()) {
            return version;
        }
        // Swaps happen at motion steps, and the first frame is always the original's.
        const Ticks time = std::max(kMotionStep, nextMotionStep(request.time - Ticks{1}));
        header->swaps.push_back({time, request.scenario, version.header->layout});
        header->assets.insert(version.header->assets.begin(), version.header->assets.end());
        std::ranges::copy_if(version.header->library, std::back_inserter(header->library),
                             [&](const SourceFile& file) { return std::ranges::count(header->library, file) == 0; });
        header->inputs.keys = keysAcrossSwap(header->inputs, time, version.header->inputs);
        header->duration = time <= header->duration ? std::max(time, version.header->duration) : header->duration;
        // The author is looking at the latest text, so its warnings and its outline are the ones to show.
        production.diagnostics = version.diagnostics;
        production.outline = version.outline;
        production.swaps.push_back(std::move(version));
    }
    production.header = std::move(header);
    return production;
}

std::optional<Simulation> startLive(const Production& production, Recorder& recorder,
                                    const std::function<bool()>& goOn) {
    std::optional<Directed> directed = directUnaware(production, goOn);
    if (!directed) {
        return std::nullopt;
    }
    directed->footage = {};
    playFootage(*directed, recorder, {});
    Simulation simulation(production);
    simulation.follow(std::make_shared<const Direction>(std::move(directed->direction)));
    return simulation;
}

RunOutcome run(const Production& production, Recorder& recorder, const RunControl& control) {
    // Without this, oneTBB would quietly give no more threads than there are cores.
    std::optional<tbb::global_control> allowance;
    if (control.threads > tbb::this_task_arena::max_concurrency()) {
        allowance.emplace(tbb::global_control::max_allowed_parallelism, threadsFor(control));
    }
    tbb::task_arena arena(threadsFor(control));
    const std::function<bool()> goOn = [&] { return !control.onProgress || control.onProgress(Ticks{}); };
    std::optional<Directed> directed = arena.execute([&] { return directUnaware(production, goOn); });
    if (!directed || !playFootage(*directed, recorder, control)) {
        return RunOutcome::Cancelled;
    }
    Simulation simulation = directed->footage.end ? *directed->footage.end : Simulation(production);
    simulation.follow(std::make_shared<const Direction>(std::move(directed->direction)));
    directed.reset();
    return runUntil(kNever, simulation, recorder, control);
}

RunOutcome runUntil(Ticks end, Simulation& simulation, Recorder& recorder, const RunControl& control) {
    tbb::task_arena arena(threadsFor(control));
    while (!simulation.finished() && simulation.now() + kMotionStep < end) {
        arena.execute([&] { simulation.step(recorder); });
        if (control.onProgress && !control.onProgress(simulation.now()) && !simulation.finished()) {
            return RunOutcome::Cancelled;
        }
    }
    return RunOutcome::Finished;
}

} // namespace troupe
