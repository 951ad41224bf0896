#pragma once

#include "core/simulation/checkpoints.h"
#include "core/simulation/stories/footage.h"

namespace troupe {

/// Thrown through the director when the run has been cancelled.
struct Cancelled {};

/// A run that goes into no take yet, and that can be wound back and steered another way. A copy is cheap, and is a
/// branch.
class DryRun {
public:
    /// `goOn` is asked after every step.
    DryRun(const Production& production, std::vector<Steering> steerings, const std::function<bool()>& goOn);

    [[nodiscard]] const Simulation& head() const { return *head_; }
    [[nodiscard]] const std::vector<Steering>& steerings() const { return direction_->steerings; }
    [[nodiscard]] Footage footage() const;

    /// Or to the end of the run.
    void playUntil(FunctionRef<bool(const Simulation&)> isDone);
    /// The run as it was at a motion step that it has reached, or else at its first.
    [[nodiscard]] std::shared_ptr<const Simulation> stateAt(Ticks time) const;
    /// Wound back to before the steering starts, and with that added.
    [[nodiscard]] DryRun steered(const Steering& steering) const;

private:
    void step(Simulation& simulation, Recorder& recorder) const;
    void stepOnTape(Simulation& simulation);
    [[nodiscard]] const Simulation& latestKnownUntil(Ticks time) const;
    void keepAsWaypoint(const Simulation& simulation) const;

    const std::function<bool()>* goOn_;
    std::shared_ptr<const Direction> direction_;
    Checkpoints checkpoints_;
    /// The checkpoints of a large or a long run lie far apart, and a search keeps coming back to the same few seconds.
    /// So these states, which were passed on the way there, are kept too. They change no result.
    mutable std::vector<std::shared_ptr<const Simulation>> waypoints_;
    std::shared_ptr<const Simulation> head_;
    std::vector<StepFootage> shots_;
    /// Once this is over the limit, there are no more shots, here or in any branch.
    std::size_t bytesOfShots_ = 0;
};

} // namespace troupe
