#pragma once

#include "core/world/circuits.h"
#include "core/world/world.h"

namespace troupe {

/// The steps that a motor lasts no longer than. It rests while they are suspended.
struct MotorTie {
    /// Not valid for the steps of a routine, a cue or the like, which are known by the name of their intent.
    ActivityId activity;
    std::string intent;
    /// If valid, the motor lasts for just this one of the steps.
    StepIndex step;
};

struct RunningMotor {
    MotorId motor;
    std::vector<Value> arguments;
    CircuitState circuit;
    std::optional<MotorTie> tie;
    /// It runs because of whom it is for, and nothing started it.
    bool standing = false;
    bool resting = false;

    double activation = 0;
    /// The most say that it has on any effector, from 0 to 1.
    double share = 0;
    /// The motor that has the most say instead, if this has none.
    MotorId rival;
    /// The highest of those two during the step.
    double peakActivation = 0;
    double peakShare = 0;
    bool hadSay = false;
    /// What Why has last been told of it.
    Message remark;
};

/// An adverb that has another value than its own while motors note it.
struct NotedAdverb {
    MetricId adverb;
    Value own;
    Value noted;
};

/// What runs at every tick for one thing.
struct Wired {
    /// Both are indexed like the signals of its role.
    std::vector<CircuitState> signals;
    /// For a truth, whether it has held during the step; for anything else, the value that was last recorded.
    std::vector<Value> shown;
    /// The signals that have become true during the step.
    std::vector<std::size_t> risen;
    /// In the order in which they began.
    std::vector<RunningMotor> motors;
    /// Standing motors that a step has stopped.
    std::vector<MotorId> stopped;
    /// Motors that have ended since Why was last told of them.
    std::vector<MotorId> ended;
    std::vector<NotedAdverb> noted;
};

struct Circuitry {
    std::map<ThingId, Wired> things;
    /// Indexed like the driven cameras.
    std::vector<CircuitState> cameras;
};

} // namespace troupe
