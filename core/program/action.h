#pragma once

#include "core/program/code.h"
#include "core/take/records.h"

#include <variant>

namespace troupe {

/// A position in an action's list of steps. With the locals, it is all that a suspended action needs to resume.
using StepIndex = Id<struct StepTag>;

namespace steps {

struct Perform {
    ActionId action;
    std::vector<CodeId> arguments;
    /// The condition that this prepares for, as the author wrote it. Empty for an ordinary step.
    std::string preparesFor;
    /// If valid, the action is made to last just this long.
    CodeId duration;
    /// If it is a step of a network's option: the names of the two.
    std::string network;
    std::string option;
};

struct Walk {
    CodeId target;
    CodeId reach;
};

/// Until the condition holds or the time is up. Either may be absent.
struct Wait {
    CodeId condition;
    CodeId duration;
};

struct Face {
    CodeId target;
};

struct Say {
    TextTemplate words;
};

/// Says what a grammar makes of the arguments.
struct Speak {
    GrammarId grammar;
    std::vector<CodeId> arguments;
};

/// `Run` starts the motor for no longer than the steps that it is one of. So does `Start` in a named action.
enum class Switching : std::uint8_t { Start, Run, Stop };

struct Switch {
    Switching switching = Switching::Start;
    MotorId motor;
    std::vector<CodeId> arguments;
};

struct Leave {};

struct Let {
    std::uint32_t local = 0;
    CodeId value;
};

struct Apply {
    Change change;
};

/// Goes to `target` unless the condition holds; always, if there is no condition.
struct Jump {
    CodeId unless;
    StepIndex target;
};

/// Takes one from the local, or goes to `done` if it is used up.
struct CountDown {
    std::uint32_t local = 0;
    StepIndex done;
};

/// Puts the next member of the collection in `local + 1`, or goes to `done`. The collection is in `local`, and how far
/// the loop has got in `local + 2`.
struct NextMember {
    std::uint32_t local = 0;
    StepIndex done;
};

struct Choose {
    struct Option {
        std::string spelling;
        CodeId weight;
        CodeId condition;
        std::string conditionSpelling;
        StepIndex first;
    };
    /// By the cost of each option's action, or else by chance.
    bool cheapest = false;
    std::vector<Option> options;
};

/// Consults a network, and goes to the steps of the best option. These follow it, and find the network's arguments in
/// the locals from `firstLocal` on.
struct Decide {
    struct Option {
        StepIndex first;
        /// Whether any of its steps takes time or moves the body, so that other things have to give way to it.
        bool interrupts = false;
    };
    NetworkId network;
    /// Where the decision stands among the network's nodes.
    std::size_t node = 0;
    std::vector<CodeId> arguments;
    std::uint32_t firstLocal = 0;
    std::vector<Option> options;
};

struct Require {
    CodeId condition;
    std::string spelling;
};

/// Preparation is over: the action's gesture and what holds during it begin.
struct Engage {};

struct Announce {
    EventId event;
    std::vector<CodeId> arguments;
};

struct Claim {
    std::vector<CodeId> things;
};

/// Claims the nearest that is free, waiting for one if need be, and puts it in the local.
struct Use {
    CodeId among;
    CodeId place;
    CodeId condition;
    CodeId patience;
    std::uint32_t local = 0;
};

struct Look {
    CodeId target;
    CodeId duration;
};

/// Passes on what the actor knows of the subjects, or of everything.
struct Tell {
    CodeId listeners;
    CodeId subjects;
};

struct Learn {
    FactId fact;
    std::vector<CodeId> members;
    bool holds = true;
};

enum class Handling : std::uint8_t { Drive, DriveOff, GetOn, GetOff, FallOff, PickUp, PutDown, Grip, Pass };

/// What one does with a vehicle or a prop.
struct Handle {
    Handling handling = Handling::Drive;
    CodeId target;
};

/// Drives so as to be at the spot at that time, and does not keep clear of the other vehicle.
struct RunInto {
    CodeId other;
    CodeId spot;
    CodeId time;
};

/// Waits its turn at whichever of the service points looks quickest, and then claims that and puts it in the local.
struct Queue {
    CodeId among;
    CodeId patience;
    std::uint32_t local = 0;
};

/// Beside a leader, in ranks along a path, or spread along one.
enum class Figure : std::uint8_t { Company, Column, Cordon };

struct Form {
    Figure figure = Figure::Company;
    /// The leader or the path.
    CodeId anchor;
    CodeId abreast;
    CodeId until;
};

/// Where the performers of a joint action wait for each other.
enum class Rendezvous : std::uint8_t { Invite, Join, Start, Finish };

struct Together {
    Rendezvous rendezvous = Rendezvous::Invite;
};

} // namespace steps

struct Step {
    std::variant<steps::Perform, steps::Walk, steps::Wait, steps::Face, steps::Say, steps::Leave, steps::Let,
                 steps::Apply, steps::Jump, steps::CountDown, steps::NextMember, steps::Choose, steps::Require,
                 steps::Engage, steps::Announce, steps::Claim, steps::Handle, steps::Together, steps::Queue,
                 steps::Form, steps::Use, steps::Look, steps::Tell, steps::Learn, steps::RunInto, steps::Decide,
                 steps::Speak, steps::Switch>
        what;
    Origin origin;
};

struct Parameter {
    std::string name;
    Type type;
    CodeId fallback;
};

/// One performer of a joint action.
struct Part {
    std::string name;
    RoleId role;
    /// For all but the first: what that performer does, and the steps by which an invitation starts it.
    ActionId action;
    ActionId invitation;
};

struct Action {
    std::string name;
    RoleId performer;
    /// They are the first locals.
    std::vector<Parameter> parameters;
    std::size_t localCount = 0;
    std::vector<Step> steps;
    /// The preconditions that no preparation could make true, by which a choice can tell that the action would fail.
    std::vector<steps::Require> requirements;
    std::vector<Change> during;
    std::vector<Change> effects;
    std::vector<Change> costs;
    TextTemplate label;
    /// For the action that stands for a `wait until` or `wait for` step: the rest of it, as the author wrote it.
    std::string awaits;
    /// For the one that stands for a `run` step: the name of the motor.
    std::string motor;
    ActivityKind activityKind = ActivityKind::Work;
    Gesture gesture = Gesture::None;
    /// The steps of a routine, a cue or a reaction. These are not recorded as an activity; the actions in them are.
    bool anonymous = false;
    bool keepsClaims = false;
    /// Steps that hand their locals to this action, by which a plan orders it. Only programs that plan have them.
    ActionId call;

    /// The action that this is a kind of. Its clauses are already among these.
    ActionId parent;
    /// The first step after preparation, from which an action that has time to fill starts over.
    StepIndex body{0};
    /// What preparation brings about, and the steps that restore that after an interruption. They have the same locals.
    std::vector<CodeId> preparedWhen;
    ActionId comeback;
    bool usesResources = false;
    /// The performer is a puppet from the end of its preparation.
    bool physical = false;

    /// Empty unless the action is joint. The first part is the actor who starts it. The performers are the locals after
    /// the parameters, and a call may name all but the first.
    std::vector<Part> parts;
    /// How long the performers have to come together.
    CodeId patience;
    /// For what a later part does: the joint action, and which part of it.
    ActionId partOf;
    std::uint32_t part = 0;
};

} // namespace troupe
