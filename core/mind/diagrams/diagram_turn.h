#pragma once

#include "core/mind/performer.h"
#include "core/world/diagram_memory.h"

namespace troupe {

/// One actor's look at one of its diagrams: what machines and trees both need of the world. It lasts for one look.
class DiagramTurn {
public:
    DiagramTurn(World& world, Recorder& recorder, ThingId actor, Performer& performer, DiagramRun& run);

    [[nodiscard]] const Diagram& diagram() const { return diagram_; }
    [[nodiscard]] DiagramRun& run() const { return run_; }
    [[nodiscard]] NodeProgress& progress(NodeIndex node) const { return run_.nodes[node.index()]; }
    [[nodiscard]] Ticks now() const { return world_.now; }
    [[nodiscard]] const Program& program() const { return *world_.program; }

    /// A fault is reported, and counts as false. The diagram is looked at again at the next motion step.
    bool holds(const Guard& guard, std::span<const Value> locals = {});
    /// The same from look to look, until the node is entered anew. `purpose` tells a node's numbers apart.
    double number(CodeId code, NodeIndex node, std::string_view purpose);
    /// Whether the time, drawn in the same way, has passed. If not, the diagram is looked at again when it has.
    bool hasPassed(CodeId time, Ticks since, NodeIndex node, std::string_view purpose);
    [[nodiscard]] RandomStream& random() { return random_; }
    void lookAt(Ticks time) { run_.nextLook = std::min(run_.nextLook, time); }

    /// Makes the node a running one, and takes its steps on entering or queues them.
    void enter(NodeIndex node, FunctionRef<Message()> cause);
    /// Whether a running node is past those steps. Its clock starts when it first is.
    bool settleIn(NodeIndex node);
    /// Breaks off its own steps, stops its motors, and takes its steps on leaving or queues them.
    void beginLeaving(NodeIndex node, FunctionRef<Message()> cause);
    void addChore(DiagramTask chore);
    [[nodiscard]] bool hasChores() const { return !run_.chores.empty(); }
    /// Asks for the node's own steps. If they need no body, they have succeeded when this returns.
    void beginSteps(NodeIndex node, Message reason, std::vector<Alternative> weighed = {});

    /// Counts a transition or a lap. False if there have been too many at this instant.
    bool countTurn();
    void stop(Origin origin, const Message& problem);

    /// Takes note of how the intent ended, if it has, and takes the chores that need no body.
    void takeOutcome();
    /// Breaks off whatever it has under way, without any steps on leaving.
    void clear(const Message& reason);
    /// The same, and tells the take that the actor no longer follows the diagram.
    void drop(const Message& reason);
    /// The same for one running node, which is then entered anew if it is still there.
    void forget(NodeIndex node, const Message& reason);
    /// For the steps that are next, unless the arbiter already has them.
    [[nodiscard]] std::optional<Proposal> proposal() const;
    /// Starts those of the active nodes, or stops them all.
    void switchMotors(bool on);
    /// Whether it has taken back an intent, so that the actor has to perform.
    [[nodiscard]] bool hasWithdrawn() const { return hasWithdrawn_; }

private:
    [[nodiscard]] const DiagramTask* nextTask() const;
    [[nodiscard]] Proposal proposalFor(const DiagramTask& task) const;
    void withdraw(const Message& reason);
    void takeQuickChores();
    void startMotors(NodeIndex node);
    void stopMotors(NodeIndex node);
    void report(const Fault& fault);

    World& world_;
    Recorder& recorder_;
    ThingId actor_;
    Performer& performer_;
    DiagramRun& run_;
    const Diagram& diagram_;
    Belief belief_;
    RandomStream random_;
    bool hasWithdrawn_ = false;
};

/// Where the intent of that diagram stands among the actor's. Nothing if it has none.
std::optional<std::size_t> intentOf(const Mind& mind, DiagramId diagram);

/// These take the diagram as far as it can go at this instant.
void stepMachine(DiagramTurn& turn);
void stepTree(DiagramTurn& turn);

} // namespace troupe
