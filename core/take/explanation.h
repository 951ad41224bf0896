#pragma once

#include "core/take/take.h"

namespace troupe {

struct ActiveMotor {
    std::string name;
    double activation = 0;
    /// Its say, from 0 to 1.
    double share = 0;
    /// Why it is active, or which other has the say.
    Message reason;
};

/// The answer to "why is she doing that?", shared by the Why panel and `troupe why`.
struct Explanation {
    /// Nothing while the actor is off stage or has no body.
    std::optional<ActorPose> pose;
    /// What the actor rides on or, if it is a prop, who holds it. Not valid if it is free.
    ActorId carrier;
    /// What is running, from the outermost activity to the innermost. Empty if the actor is idle.
    std::vector<Activity> running;
    /// The direct steps of the outermost activity: done, under way and still to come.
    std::vector<Activity> steps;
    /// Outermost activities that wait to be resumed.
    std::vector<Activity> suspended;
    /// The latest activity to have failed, if that was recently or the actor has done nothing since.
    std::optional<Activity> lastFailure;
    /// The latest `Enter`, `Leave` or `Stuck` that still describes the actor.
    std::optional<Event> standing;
    std::vector<MetricChange> metrics;
    /// The signals that are numbers or truths, and the adverbs that motors are noting.
    std::vector<MetricChange> readings;
    /// Those with the most say first.
    std::vector<ActiveMotor> motors;
    /// Each with its level brought up to this moment.
    std::vector<RecordedRemark> needs;
    std::vector<RecordedRemark> beliefs;
    /// What the actor has lately wanted to do, and not done.
    std::vector<RecordedRemark> passedOver;
    /// The latest decision of each network that led to what is running or was taken lately, the newest first.
    std::vector<Deliberation> deliberations;
};

Explanation explain(const Take& take, ActorId actor, Ticks time);

} // namespace troupe
