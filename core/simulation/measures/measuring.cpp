#include "core/simulation/measures/measuring.h"

#include "core/simulation/measures/running_measure.h"

#include <algorithm>
#include <utility>

namespace troupe {

struct Measuring {
    /// Indexed by `MeasureId`.
    std::vector<RunningMeasure> measures;
    /// Empty while no measure needs it.
    BodyLedger ledger;
    /// As of the last step.
    std::optional<std::size_t> swapsMade;
};

namespace {

/// A measure is known by its name, whatever else a swap changes.
void declareAll(std::vector<RunningMeasure>& running, const Program& program, MeasureFrame& frame) {
    std::vector<bool> isDeclared(running.size());
    for (std::size_t index = 0; program.measures != nullptr && index < program.measures->all.size(); ++index) {
        const DeclaredMeasure& measure = program.measures->all[index];
        const auto id = static_cast<std::size_t>(
            std::ranges::find(running, measure.record.name, &RunningMeasure::name) - running.begin());
        if (id == running.size()) {
            running.emplace_back(MeasureId(id));
        } else {
            isDeclared[id] = true;
        }
        running[id].declare(measure, index, frame);
    }
    for (std::size_t id = 0; id < isDeclared.size(); ++id) {
        if (!isDeclared[id]) {
            running[id].withdraw();
        }
    }
}

void recordIfAny(MeasureFrame& frame, Recorder& recorder) {
    if (frame.begun.empty() && frame.samples.empty() && frame.observations.empty() && frame.shortfalls.empty()) {
        return;
    }
    // The order in which the ledger lists people depends on which other measures there are.
    const auto order = [](const auto& each) { return std::tuple(each.measure, each.time, each.actor); };
    std::ranges::stable_sort(frame.observations, {}, order);
    std::ranges::stable_sort(frame.shortfalls, {}, order);
    recorder.recordMeasures(frame);
}

} // namespace

void takeMeasures(Boxed<Measuring>& state, const World& world, const MeasuredMoment& moment, Recorder& recorder) {
    if ((world.program->measures == nullptr && state.find() == nullptr) || world.now < Ticks{}) {
        return;
    }
    Measuring& measuring = state.made();
    MeasureFrame frame;
    const bool swapped = std::exchange(measuring.swapsMade, moment.swapsMade) != moment.swapsMade;
    if (swapped) {
        declareAll(measuring.measures, *world.program, frame);
    }
    bool needsLedger = false;
    for (RunningMeasure& measure : measuring.measures) {
        needsLedger = (measure.wake(world) && measure.followsBodies()) || needsLedger;
    }
    if (needsLedger) {
        measuring.ledger.update(world, moment.placements, swapped);
    } else if (!measuring.ledger.entries().empty()) {
        measuring.ledger = BodyLedger();
    }
    for (RunningMeasure& measure : measuring.measures) {
        if (measure.isUnderWay()) {
            measure.step(world, measuring.ledger, moment.isLast, frame, recorder);
        }
    }
    recordIfAny(frame, recorder);
}

} // namespace troupe
