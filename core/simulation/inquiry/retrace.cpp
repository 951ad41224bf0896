#include "core/simulation/inquiry/retrace.h"

#include "core/simulation/checkpoints.h"
#include "core/simulation/inquiry/messages.h"
#include "core/simulation/live_start.h"
#include "core/simulation/remaking.h"
#include "core/take/unrecorded.h"

#include <chrono>
#include <mutex>

namespace troupe {
namespace {

constexpr std::size_t kBytesOfCheckpoints = std::size_t{256} << 20U;

/// A question may ask how somebody has turned or slowed, even if the scenario never does.
void noteStridesIn(Production& production) {
    auto program = std::make_shared<Program>(*production.program);
    program->readsStrides = true;
    production.program = std::move(program);
    std::ranges::for_each(production.swaps, noteStridesIn);
}

} // namespace

struct Retrace::State {
    /// Returns false if it is cancelled.
    bool begin(const GoOn& goOn) {
        std::unique_lock lock(beginning, std::defer_lock);
        while (!lock.try_lock_for(std::chrono::milliseconds(20))) {
            if (!goOn()) {
                return false;
            }
        }
        if (hasBegun) {
            return true;
        }
        Unrecorded unrecorded;
        std::optional<Simulation> simulation = startLive(produce(), unrecorded, goOn);
        do {
            if (!simulation || !goOn()) {
                return false;
            }
            simulation->step(unrecorded);
        } while (simulation->now() < Ticks{} && !simulation->finished());
        keep(*simulation);
        hasBegun = true;
        return true;
    }

    Production produceWith(const std::vector<SourceFile>& library) {
        // Each version has its own length, unless the run was given one.
        options = optionsToRemake(header, {});
        options.duration.reset();
        Production production = prepareWithLibrary(header.scenario, options, library, stage);
        if (production.ready() && production.header->duration != header.duration) {
            options.duration = header.duration;
            production = prepareWithLibrary(header.scenario, options, library, production.stage);
        }
        return production;
    }

    Production produce() {
        Production production = produceWith(header.library);
        libraryHasChanged = !production.ready();
        if (libraryHasChanged) {
            production = produceWith({});
        }
        if (!production.ready()) {
            const auto error = std::ranges::find(production.diagnostics, Severity::Error, &Diagnostic::severity);
            throw Failure(error->location, messages::kTakeCannotBeRetraced(error->message));
        }
        options.swaps.clear();
        noteStridesIn(production);
        return production;
    }

    void keep(const Simulation& simulation) {
        const std::scoped_lock lock(keeping);
        if (simulation.now() > furthest) {
            furthest = simulation.now();
            checkpoints.offer(simulation);
        }
    }

    Simulation nearestBefore(Ticks time) {
        const std::scoped_lock lock(keeping);
        const Simulation& kept = *checkpoints.latestUntil(time);
        return latest && latest->now() <= time && latest->now() > kept.now() ? *latest : kept;
    }

    TakeHeader header;
    std::shared_ptr<const Stage> stage;

    std::timed_mutex beginning;
    bool hasBegun = false;
    RunOptions options;
    bool libraryHasChanged = false;

    std::mutex keeping;
    Checkpoints checkpoints{kBytesOfCheckpoints};
    Ticks furthest = -kNever;
    /// Where the last visit ended, since the next is likely to be about the same moment.
    std::optional<Simulation> latest;
};

Retrace::Retrace(TakeHeader header, std::shared_ptr<const Stage> stage) : state_(std::make_unique<State>()) {
    state_->header = std::move(header);
    state_->stage = std::move(stage);
}

Retrace::~Retrace() = default;

bool Retrace::visit(TimeSpan span, FunctionRef<void(const World&)> visitor, const GoOn& goOn) {
    if (!state_->begin(goOn)) {
        return false;
    }
    Simulation simulation = state_->nearestBefore(std::max(span.begin, Ticks{}));
    for (Unrecorded unrecorded; goOn(); state_->keep(simulation)) {
        const Ticks next = simulation.finished() ? kNever + kMotionStep : simulation.now() + kMotionStep;
        if (next > span.begin) {
            visitor(simulation.world());
        }
        if (next > span.end) {
            const std::scoped_lock lock(state_->keeping);
            state_->latest.emplace(std::move(simulation));
            return true;
        }
        simulation.step(unrecorded);
    }
    return false;
}

const TakeHeader& Retrace::header() const {
    return state_->header;
}

const RunOptions& Retrace::options() const {
    return state_->options;
}

bool Retrace::libraryHasChanged() const {
    return state_->libraryHasChanged;
}

} // namespace troupe
