#include "core/simulation/simulation.h"

#include "core/mind/holdups.h"
#include "core/mind/joints.h"
#include "core/mind/thinking.h"
#include "core/simulation/appointments.h"
#include "core/simulation/arrivals.h"
#include "core/simulation/bodies/readings.h"
#include "core/simulation/bodies/signals.h"
#include "core/simulation/bodies/ticking.h"
#include "core/simulation/cues.h"
#include "core/simulation/ending.h"
#include "core/simulation/entrances.h"
#include "core/simulation/events.h"
#include "core/simulation/loose_ends.h"
#include "core/simulation/measures/measuring.h"
#include "core/simulation/messages.h"
#include "core/simulation/movers.h"
#include "core/simulation/population.h"
#include "core/simulation/road_traffic.h"
#include "core/simulation/stories/second_verdict.h"
#include "core/simulation/swap.h"
#include "core/world/bodies.h"
#include "core/world/keyboard.h"
#include "core/world/passages.h"
#include "core/world/strides.h"

#include <algorithm>
#include <utility>

namespace troupe {

Simulation::Simulation(const Production& production)
    : production_(production), world_(production.program, production.stage), inputs_(production.header->inputs) {}

void Simulation::divertTo(const Production& production) {
    retimeCues(world_, *production.program);
}

void Simulation::step(Recorder& take) {
    const auto recorder = [&]() -> Recorder& { return world_.now < Ticks{} ? warmUp_ : take; };
    if (std::exchange(begun_, true)) {
        const Ticks frame = world_.now + kMotionStep;
        thinkUntil(frame - Ticks{1}, recorder());
        world_.now = frame;
        replay_.takeCharge(world_, frame == Ticks{} ? warmUp_ : recorder());
        if (frame == Ticks{}) {
            warmUp_.handOver(world_, take);
        }
        takeKeys();
        move(recorder());
        makeSwapsDue(take);
    } else {
        setStage(world_, recorder());
    }
    makeArrivalsDue(world_, recorder());
    admitThoseDue(world_, recorder());
    replay_.takeCharge(world_, recorder());
    replay_.bookAhead(world_);
    wireUp(world_, recorder());
    recordReadings(world_, recorder());
    watchCues(world_, recorder());
    keepAppointments(world_, recorder());
    takeOutsideIntents(recorder());
    endHasComeTrue_ = endComesTrue(world_, recorder());
    plan(recorder());
    thinkUntil(world_.now, recorder());
    finished_ = hasReachedEnd();
    if (finished_) {
        reportLooseEnds(world_, take);
        replay_.finish(world_, take);
        if (inputs_ != Inputs{}) {
            judgeAgain(*world_.program, *direction_, stories_, take);
        }
    }
    closeFrame(recorder());
}

void Simulation::plan(Recorder& recorder) {
    const std::vector<Steering>& all = direction_->steerings;
    const std::span<const Steering> steerings(std::ranges::lower_bound(all, rewrittenAt_, {}, &Steering::from),
                                              all.end());
    if (world_.now >= Ticks{}) {
        stories_.watch(world_, steerings, hasReachedEnd(), recorder);
    }
    planners_.step(world_, steerings, stories_, recorder);
}

void Simulation::thinkUntil(Ticks end, Recorder& recorder) {
    constexpr int kMostRoundsAtOnce = 100;
    const auto nextDue = [&] {
        return world_.announced.empty()
                   ? std::min({world_.wakings.nextTime(), world_.cues.nextTime(), replay_.nextTime(world_)})
                   : world_.now;
    };
    int rounds = 0;
    for (Ticks due = nextDue(); due <= end; due = nextDue()) {
        rounds = due > world_.now ? 0 : rounds + 1;
        world_.now = std::max(world_.now, due);
        if (rounds > kMostRoundsAtOnce && !world_.announced.empty()) {
            world_.reportProblem(kNobody, (*world_.program)[world_.announced.front().event].origin,
                                 messages::kEventsGoRound(), recorder);
            world_.announced.clear();
        }
        deliverEvents(world_, recorder);
        giveCuesDue(world_, recorder);
        replay_.play(world_, recorder);
        think(world_, recorder);
    }
}

void Simulation::takeKeys() {
    for (; keysTaken_ < inputs_.keys.size() && inputs_.keys[keysTaken_].time <= world_.now; ++keysTaken_) {
        press(world_, inputs_.keys[keysTaken_]);
    }
}

void Simulation::move(Recorder& recorder) {
    replay_.move(world_);
    moveMovers(world_);
    moveTraffic(world_);
    leadThroughGates(world_);
    tickBodies(world_, recorder);
    for (WalkReport& report : world_.crowd.step()) {
        const ThingId walker = world_.idAt(world_.walkers.ownerOf(report.walker));
        // The report on a load goes to those who have hold of it, of whom the one who steers takes note.
        for (const ThingId actor : {walker, world_[walker].grippers[0], world_[walker].grippers[1]}) {
            if (actor != kNobody && (*world_.program)[world_[actor].casting].kind == ThingKind::Actor) {
                world_.minds[actor.slot].walkReport = report;
                world_.wake(actor, world_.now);
            }
        }
    }
    noteStrides(world_);
    observeTraffic(world_, recorder);
    observeDoors(world_, recorder);
    tendJoints(world_, recorder);
    answerCalls(world_, recorder);
}

void Simulation::makeSwapsDue(Recorder& recorder) {
    const std::vector<Swap>& swaps = production_.header->swaps;
    for (; swapsMade_ < swaps.size() && swaps[swapsMade_].time <= world_.now; ++swapsMade_) {
        if (const Program& next = *production_.swaps[swapsMade_].program;
            next.header.scenario.text != world_.program->header.scenario.text) {
            planners_.dismiss(world_, recorder);
            stories_.carryOver(next);
            rewrittenAt_ = world_.now;
        }
        swapProgram(world_, production_.swaps[swapsMade_].program, production_.swaps[swapsMade_].stage, recorder);
    }
}

void Simulation::closeFrame(Recorder& recorder) {
    std::vector<Placement> placements = frames_.placementsIn(world_);
    replay_.closeFrame(world_, placements, recorder);
    takeMeasures(measuring_, world_, {placements, swapsMade_, finished_}, recorder);
    recorder.recordFrame(world_.now, placements);
    for (const ThingId actor : std::exchange(world_.departures, {})) {
        makeSuccessor(world_, actor);
        world_.remove(actor);
    }
}

bool Simulation::hasReachedEnd() const {
    const bool isEmpty = world_.actorsPresent == 0 && world_.entrances.size() == 0 && world_.batches.empty() &&
                         world_.cues.size() == 0 && world_.now >= Ticks{};
    return endHasComeTrue_ || world_.now + kMotionStep > production_.header->duration ||
           (world_.program->endsWhenEmpty && isEmpty);
}

} // namespace troupe
