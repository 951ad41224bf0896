#pragma once

#include "core/program/diagram.h"
#include "core/world/happenings.h"
#include "core/world/thing.h"

namespace troupe {

enum class NodeStatus : std::uint8_t { Idle, Running, Succeeded, Failed };

/// How far one actor has got with a state, or a node of a tree.
struct NodeProgress {
    /// Of a running node. It is `Active` between its steps on entering and those on leaving.
    enum class Stage : std::uint8_t { Entering, Active, Leaving };
    /// Why a node of a tree failed.
    enum class Setback : std::uint8_t { Outcome, When, While, Cooling, TimeIsUp };

    NodeStatus status = NodeStatus::Idle;
    Stage stage = Stage::Entering;
    /// How its own steps ended or, while it is leaving, how it did.
    NodeStatus outcome = NodeStatus::Idle;
    Setback setback = Setback::Outcome;
    /// How often it has been entered, which its draws of times and counts follow from.
    std::uint32_t entries = 0;
    std::uint32_t laps = 0;
    /// These two do not count the time for which the diagram has been held up.
    Ticks since;
    Ticks lapSince;
    /// When its cooldown began.
    std::optional<Ticks> leftAt;
    /// Its steps failed as soon as they began, and are not tried again before this.
    Ticks restsUntil = -kNever;
    /// The next lap begins no sooner, because the last failed without taking time.
    Ticks nextLap = -kNever;
    /// Whether its guards held when its selector last looked, and whether it then broke in on a lower branch.
    bool wasOpen = false;
    bool brokeIn = false;
    bool motorsOn = false;
};

/// Steps that a diagram wants taken.
struct DiagramTask {
    NodeIndex node;
    Deed deed;
    Message reason;
    std::vector<Value> arguments;
    std::vector<Alternative> weighed;
    Ticks since;
};

/// One actor's way through one machine or tree.
struct DiagramRun {
    DiagramId diagram;
    /// Indexed like the diagram's nodes. Empty while the actor is not among those whom it is for.
    std::vector<NodeProgress> nodes;
    /// Steps on entering and leaving, which are all taken before anything else is looked at.
    std::vector<DiagramTask> chores;
    /// The steps of the state or the leaf.
    std::optional<DiagramTask> task;
    /// How the intent for the first of all these has ended, until the diagram has taken note.
    NodeStatus outcome = NodeStatus::Idle;
    Message failure;
    /// Events that the actor has noticed and the machine has yet to look at.
    std::vector<Occurrence> heard;

    /// What led to where it is, and the key of the transition if it was one.
    Message cause;
    std::string lastTransition;
    /// The state that a swap has changed under the actor, and that is entered anew.
    NodeIndex restarting;
    /// The nodes that the take last heard were active. Nothing if it should hear again in any case.
    std::optional<std::vector<NodeIndex>> recorded;

    /// Since when its steps have been waiting for something more important.
    std::optional<Ticks> heldSince;
    Ticks nextLook = -kNever;
    /// How many transitions and laps it has made at that instant.
    Ticks turnsAt = -kNever;
    std::uint32_t turns = 0;
    /// It went round without end, or is a tree that has had its one run.
    bool stopped = false;
};

struct DiagramMemory {
    /// One for each diagram that the actor follows or may come to.
    std::vector<DiagramRun> runs;
};

/// Whether the actor is in the state or at the node that the action stands for. False for any other action.
bool isAtNamedNode(const Program& program, const Mind& mind, ActionId action);

/// Whether the intent is part of the actor's usual round, which a mild need or a call for somebody free may break off.
bool isEveryday(const Program& program, const Proposal& proposal);

} // namespace troupe
