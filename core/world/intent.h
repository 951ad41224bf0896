#pragma once

#include "core/program/program.h"

namespace troupe {

using ReactionId = Id<struct ReactionTag>;
/// Counts up, so the lower of two is the older.
using JointId = Id<struct JointTag>;

/// A metric that an action has changed for as long as it runs.
struct HeldChange {
    MetricId metric;
    ChangeKind kind = ChangeKind::Set;
    /// The value to go back to, or the amount that was added or taken.
    Value undo;
};

struct Charge {
    MetricId cost;
    double amount = 0;
    /// Who pays, if that is not the performer.
    ThingId payer;
};

/// One action under way.
struct Performance {
    ActionId action;
    std::vector<Value> locals;
    StepIndex step{0};
    /// Whether that step is a walk or a wait that has been started.
    bool stepBegun = false;
    Ticks waitUntil = kNever;
    /// Preparation is over, so the action's gesture and its held changes apply.
    bool engaged = false;
    std::vector<HeldChange> held;
    /// Worked out at the start, and paid on completion.
    std::vector<Charge> charges;
    /// Not valid for the steps of a routine, a cue or a reaction.
    ActivityId activity;
    std::string target;
    std::vector<ThingId> claims;
    /// False while it is suspended, unless the action keeps hold.
    bool holdsClaims = false;
    bool grips = false;
    JointId joint;

    /// How long it is to last from the end of its preparation; when that is up; and when it last started over.
    std::optional<Ticks> span;
    Ticks spanEnds = kNever;
    Ticks lapSince;
    /// It was prepared when it was suspended, and is not taken up again until it is once more.
    bool wasPrepared = false;
    /// For the steps that see to that: which of the intent's performances they are for.
    std::optional<std::size_t> restores;
    /// A network chose it, or an action that it is a step of.
    bool decided = false;
};

/// Something that a source wants an actor to do, and why.
struct Proposal {
    IntentSource source = IntentSource::Routine;
    /// Of the declaration that it comes from.
    std::string name;
    Order order;
    Message reason;
    /// The first locals of its steps.
    std::vector<Value> arguments;
    /// Whether it is kept for later if something more important is going on, rather than dropped.
    bool waitsItsTurn = false;
    /// Whether its steps go on after one has failed, as a routine's do.
    bool persists = false;
    /// What it comes from, where that matters later: a cue says when it is overruled, a reaction is not proposed twice,
    /// and an invitation can lapse.
    EventId cue;
    ReactionId reaction;
    JointId joint;
    /// When it is over, however far it has got.
    Ticks until = kNever;
    /// What a reaction is to, if it is to somebody or something.
    ThingId subject;
    /// The level of the need that it is to meet.
    MetricId need;
    /// What the source weighed it against.
    std::vector<Alternative> weighed;
    /// Whether the planner gave it, and so may take it back.
    bool planned = false;
    /// Where its steps begin, if a network has already chosen among them.
    StepIndex firstStep{0};
    /// The machine or tree that it comes from, and the state or node of that.
    DiagramId diagram;
    std::uint32_t diagramNode = 0;
};

struct PostedOrder {
    Ticks due;
    Proposal proposal;
};

/// A proposal that the arbiter has admitted, and how far it has got.
struct Intent {
    Proposal proposal;
    /// From the outermost to the innermost.
    std::vector<Performance> performances;
    /// The rivals and the options that it beat, which go on record with the next action that starts.
    std::vector<Alternative> alternatives;
    /// If the next action that starts comes from a choice: whether that went by cost or by chance.
    std::optional<bool> chosenByCost;
    std::optional<Ticks> suspendedAt;
    /// When it was suspended, while it has resumed but is still getting back to where it was.
    std::optional<Ticks> awaySince;
    /// After a failure a routine rests, longer each time, so that a hopeless one does not flood the take.
    Ticks restUntil = -kNever;
    Ticks nextRest{kTicksPerSecond};
};

} // namespace troupe
