#include "core/simulation/stories/dry_run.h"

#include "core/take/unrecorded.h"

#include <algorithm>

namespace troupe {
namespace {

constexpr std::size_t kBytesOfCheckpoints = 48U << 20U;
constexpr std::size_t kBytesOfShots = 48U << 20U;
constexpr Ticks kBetweenCheckpoints{2 * kTicksPerSecond};
constexpr std::size_t kMostWaypoints = 8;
/// The moments that a search tries lie up to about this much before the first.
constexpr Ticks kLookBack{8 * kTicksPerSecond};

} // namespace

// A steering starts on a round time, and branches off from the step before. So that is where the checkpoints are.
DryRun::DryRun(const Production& production, std::vector<Steering> steerings, const std::function<bool()>& goOn)
    : goOn_(&goOn),
      direction_(std::make_shared<const Direction>(std::move(steerings))),
      checkpoints_(kBytesOfCheckpoints, kBetweenCheckpoints, kMotionStep) {
    auto simulation = std::make_shared<Simulation>(production);
    simulation->follow(direction_);
    for (stepOnTape(*simulation); simulation->now() < Ticks{} && !simulation->finished();) {
        stepOnTape(*simulation);
    }
    checkpoints_.offer(*simulation);
    head_ = std::move(simulation);
}

Footage DryRun::footage() const {
    return bytesOfShots_ > kBytesOfShots ? Footage() : Footage{shots_, head_};
}

void DryRun::step(Simulation& simulation, Recorder& recorder) const {
    simulation.step(recorder);
    if (!(*goOn_)()) {
        throw Cancelled();
    }
}

void DryRun::stepOnTape(Simulation& simulation) {
    if (bytesOfShots_ > kBytesOfShots) {
        shots_.clear();
        Unrecorded nowhere;
        step(simulation, nowhere);
        return;
    }
    auto tape = std::make_shared<Tape>();
    step(simulation, *tape);
    bytesOfShots_ += sizeof(Tape) + tape->sizeInBytes();
    shots_.push_back({simulation.now(), std::move(tape)});
}

void DryRun::playUntil(FunctionRef<bool(const Simulation&)> isDone) {
    if (head_->finished() || isDone(*head_)) {
        return;
    }
    auto simulation = std::make_shared<Simulation>(*head_);
    simulation->follow(direction_);
    for (bool goesOn = true; goesOn; goesOn = !isDone(*simulation) && !simulation->finished()) {
        stepOnTape(*simulation);
        checkpoints_.offer(*simulation);
    }
    head_ = std::move(simulation);
}

std::shared_ptr<const Simulation> DryRun::stateAt(Ticks time) const {
    if (time >= head_->now()) {
        return head_;
    }
    auto simulation = std::make_shared<Simulation>(latestKnownUntil(std::max(time, Ticks{})));
    const Ticks start = simulation->now();
    simulation->follow(direction_);
    Unrecorded nowhere;
    while (simulation->now() < time) {
        // A steering branches off a step before the moment that was looked at.
        const Ticks ahead = time - simulation->now() - kMotionStep;
        if ((ahead == Ticks{} || ahead == kLookBack) && simulation->now() - start >= kBetweenCheckpoints) {
            keepAsWaypoint(*simulation);
        }
        step(*simulation, nowhere);
    }
    return simulation;
}

const Simulation& DryRun::latestKnownUntil(Ticks time) const {
    const Simulation* latest = checkpoints_.latestUntil(time);
    for (const std::shared_ptr<const Simulation>& waypoint : waypoints_) {
        latest = waypoint->now() <= time && waypoint->now() > latest->now() ? waypoint.get() : latest;
    }
    return *latest;
}

void DryRun::keepAsWaypoint(const Simulation& simulation) const {
    if (waypoints_.size() == kMostWaypoints) {
        waypoints_.erase(waypoints_.begin());
    }
    waypoints_.push_back(std::make_shared<const Simulation>(simulation));
}

DryRun DryRun::steered(const Steering& steering) const {
    std::shared_ptr<const Simulation> fork = stateAt(steering.from - kMotionStep);
    DryRun branch = *this;
    branch.head_ = std::move(fork);
    std::erase_if(branch.waypoints_, [&](const auto& waypoint) { return waypoint->now() > branch.head_->now(); });
    branch.checkpoints_.dropAfter(branch.head_->now());
    while (branch.bytesOfShots_ <= kBytesOfShots && branch.shots_.back().time > branch.head_->now()) {
        branch.bytesOfShots_ -= sizeof(Tape) + branch.shots_.back().tape->sizeInBytes();
        branch.shots_.pop_back();
    }
    Direction direction = *direction_;
    direction.steerings.insert(std::ranges::upper_bound(direction.steerings, steering.from, {}, &Steering::from),
                               steering);
    branch.direction_ = std::make_shared<const Direction>(std::move(direction));
    return branch;
}

} // namespace troupe
