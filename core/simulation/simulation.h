#pragma once

#include "core/simulation/frames.h"
#include "core/simulation/production.h"
#include "core/simulation/replay.h"
#include "core/simulation/stories/planners.h"
#include "core/simulation/warm_up.h"
#include "core/world/world.h"

namespace troupe {

struct Measuring;

/// A run under way. It is a value: a copy is a checkpoint, and goes on exactly as the original does.
class Simulation {
public:
    /// The production must be ready.
    explicit Simulation(const Production& production);

    /// Without a direction, stories are judged but nobody is steered. Another may be given during a run, if it differs
    /// only in what is yet to come.
    void follow(std::shared_ptr<const Direction> direction) { direction_ = std::move(direction); }

    /// Adds to the inputs that the header gave. Each takes effect at the first step that ends at or after its time.
    void give(const KeyChange& key) { inputs_.keys.push_back(key); }
    void give(const OutsideIntent& intent) { inputs_.intents.push_back(intent); }
    [[nodiscard]] const Inputs& inputs() const { return inputs_; }

    /// Goes on as a run of that production, which must have gone exactly like this one so far (`head_start.h`).
    void divertTo(const Production& production);

    /// Runs up to the next motion step and records its frame. Uses the threads of the caller's task arena.
    void step(Recorder& take);

    [[nodiscard]] bool finished() const { return finished_; }
    /// The time of the last frame.
    [[nodiscard]] Ticks now() const { return world_.now; }
    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const StoryWatch& stories() const { return stories_; }
    [[nodiscard]] const Planners& planners() const { return planners_; }

private:
    void thinkUntil(Ticks end, Recorder& recorder);
    void move(Recorder& recorder);
    void takeKeys();
    void takeOutsideIntents(Recorder& recorder);
    void makeSwapsDue(Recorder& recorder);
    void closeFrame(Recorder& recorder);
    void plan(Recorder& recorder);
    [[nodiscard]] bool hasReachedEnd() const;

    Production production_;
    std::size_t swapsMade_ = 0;
    World world_;
    WarmUp warmUp_;
    Replay replay_;
    std::shared_ptr<const Direction> direction_ = std::make_shared<const Direction>();
    StoryWatch stories_;
    Planners planners_;
    /// Steerings from before then were for another version of the scenario.
    Ticks rewrittenAt_ = -kNever;
    bool begun_ = false;
    bool endHasComeTrue_ = false;
    bool finished_ = false;
    Frames frames_;
    Boxed<Measuring> measuring_;
    Inputs inputs_;
    std::size_t keysTaken_ = 0;
    std::size_t intentsTaken_ = 0;
};

} // namespace troupe
