#pragma once

#include "core/simulation/live_start.h"

#include <concepts>

namespace troupe {

/// When the first cue is due whose time this setting gives. Nothing if the run could tell its value in any other way,
/// or sooner.
std::optional<Ticks> whenFirstFelt(const Program& program, const std::string& setting);

/// Where a run with these varied settings should be remembered: the first time at which one of them is felt, among
/// those that only time cues. Nothing if there is none.
std::optional<Ticks> branchingTime(const Production& production, const std::vector<std::string>& varied);

/// Whether runs of the two are sure to be exactly alike up to that time, the moment itself included.
bool goAlike(const Production& first, const Production& second, Ticks until);

/// Does one run after another, and simulates only once what they have in common. If an alarm sounds at 9:00 in one and
/// at 9:10 in the next, the second goes on from the first's 8:59:59. Its results are those of a run from the start.
/// `Tally` is a recorder of which a copy holds all that it has been told.
template <std::copyable Tally>
class HeadStart {
public:
    /// `varied` names the settings in which the runs differ.
    explicit HeadStart(std::vector<std::string> varied) : varied_(std::move(varied)) {}

    /// Like `troupe::run`. The tally must be fresh.
    RunOutcome run(const Production& production, Tally& tally, const RunControl& control) {
        const std::optional<Ticks> branching = branchingTime(production, varied_);
        if (!branching) {
            return troupe::run(production, tally, control);
        }
        if (trunk_ && goAlike(trunk_->production, production, trunk_->simulation.now())) {
            trunk_->simulation.divertTo(production);
        } else {
            trunk_.emplace(production, Simulation(production), tally);
        }
        // A fault must not leave half a step behind for the next run.
        Trunk trunk = *std::exchange(trunk_, std::nullopt);
        trunk.production = production;
        if (runUntil(*branching, trunk.simulation, trunk.tally, control) == RunOutcome::Cancelled) {
            return RunOutcome::Cancelled;
        }
        Simulation branch = trunk.simulation;
        tally = trunk.tally;
        // One that has ended has already reported the cues that it did not reach.
        if (!branch.finished()) {
            trunk_ = std::move(trunk);
        }
        return runUntil(kNever, branch, tally, control);
    }

private:
    struct Trunk {
        Production production;
        Simulation simulation;
        Tally tally;
    };

    std::vector<std::string> varied_;
    std::optional<Trunk> trunk_;
};

} // namespace troupe
