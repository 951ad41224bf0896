#include "core/base/spelling.h"
#include "core/mind/diagrams/diagram_turn.h"
#include "core/mind/diagrams/messages.h"

#include <algorithm>

namespace troupe {
namespace {

using Cause = Transition::Cause;

/// A transition that is due, and why.
struct Passing {
    const Transition* transition = nullptr;
    Message cause;
    std::vector<Value> arguments;
};

class MachineTurn {
public:
    explicit MachineTurn(DiagramTurn& turn) : turn_(turn), machine_(turn.diagram()), run_(turn.run()) {
        const auto running = std::ranges::find(run_.nodes, NodeStatus::Running, &NodeProgress::status);
        state_ = running == run_.nodes.end() ? NodeIndex()
                                             : NodeIndex(static_cast<std::size_t>(running - run_.nodes.begin()));
    }

    void step() {
        if (const NodeIndex changed = std::exchange(run_.restarting, {}); changed.valid()) {
            enter(changed, messages::kWasRewritten());
        } else if (!state_.valid() && machine_.firstState.valid()) {
            run_.lastTransition.clear();
            enter(machine_.firstState, messages::kStartsThere());
        }
        while (state_.valid() && turn_.settleIn(state_)) {
            // Steps that take time are begun last, so that a state that is left at once starts nothing.
            if (!machine_[state_].body.needsBody) {
                beginSteps();
            }
            std::optional<Passing> passing = findPassing();
            if (!passing) {
                run_.heard.clear();
                beginSteps();
                return;
            }
            if (!turn_.countTurn()) {
                turn_.stop(passing->transition->origin, messages::kMachineGoesRound(machine_.name, circle(*passing)));
                return;
            }
            pass(std::move(*passing));
        }
    }

private:
    void enter(NodeIndex state, Message cause) {
        state_ = state;
        run_.cause = std::move(cause);
        run_.recorded.reset();
        turn_.enter(state, [this] { return run_.cause; });
    }

    void beginSteps() {
        const NodeProgress& progress = turn_.progress(state_);
        if (progress.outcome != NodeStatus::Idle) {
            return;
        }
        if (progress.restsUntil > turn_.now()) {
            turn_.lookAt(progress.restsUntil);
        } else {
            turn_.beginSteps(state_, messages::kInMachineState(machine_.name, machine_[state_].name, run_.cause));
        }
    }

    void pass(Passing passing) {
        const Transition& transition = *passing.transition;
        passedThrough_.push_back(state_);
        turn_.beginLeaving(state_, [&] { return passing.cause; });
        turn_.progress(state_).status = NodeStatus::Idle;
        if (transition.deed.steps.valid()) {
            turn_.addChore({state_, transition.deed,
                            messages::kLeavingNode(machine_.name, machine_[state_].name, passing.cause),
                            std::move(passing.arguments)});
        }
        run_.lastTransition = transition.key;
        enter(transition.target, std::move(passing.cause));
    }

    std::optional<Passing> findPassing() {
        // A condition that would lead from any state to this one keeps it here instead, against those after it.
        bool isKeptHere = false;
        for (const Transition& transition : machine_[kRootNode].transitions) {
            if (transition.cause == Cause::Condition && (isKeptHere || transition.target == state_)) {
                isKeptHere = isKeptHere || turn_.holds(transition.guard);
            } else if (std::optional<Passing> passing = test(transition)) {
                return passing;
            }
        }
        for (const Transition& transition : machine_[state_].transitions) {
            if (std::optional<Passing> passing = test(transition)) {
                return passing;
            }
        }
        return std::nullopt;
    }

    std::optional<Passing> test(const Transition& transition) {
        if (transition.cause == Cause::Event) {
            return hear(transition);
        }
        if (!isDue(transition) || !turn_.holds(transition.guard)) {
            return std::nullopt;
        }
        return Passing{&transition, causeOf(transition)};
    }

    std::optional<Passing> hear(const Transition& transition) {
        const auto heard = std::ranges::find_if(run_.heard, [&](const Occurrence& each) {
            return each.event == transition.event && turn_.holds(transition.guard, each.arguments);
        });
        if (heard == run_.heard.end()) {
            return std::nullopt;
        }
        Passing passing{&transition, causeOf(transition), std::move(heard->arguments)};
        run_.heard.erase(heard);
        return passing;
    }

    bool isDue(const Transition& transition) {
        const NodeProgress& progress = turn_.progress(state_);
        switch (transition.cause) {
        case Cause::Time: return turn_.hasPassed(transition.time, progress.since, state_, transition.key);
        case Cause::Done: return progress.outcome == NodeStatus::Succeeded;
        case Cause::Failed: return progress.outcome == NodeStatus::Failed;
        default: return true;
        }
    }

    [[nodiscard]] Message causeOf(const Transition& transition) const {
        const std::string& state = machine_[state_].name;
        Message cause;
        switch (transition.cause) {
        case Cause::Condition: return messages::kHeldInState(state, transition.guard.spelling);
        case Cause::Event: cause = messages::kHappenedInState(state, turn_.program()[transition.event].name); break;
        case Cause::Time: cause = messages::kPassedInState(state, turn_.now() - turn_.progress(state_).since); break;
        case Cause::Done: cause = messages::kDoneInState(state); break;
        case Cause::Failed: cause = messages::kFailedInState(state, run_.failure); break;
        }
        return transition.guard.code.valid() ? messages::kAndHeld(std::move(cause), transition.guard.spelling) : cause;
    }

    /// The states that it has been through since it was last in this one, as far as this look has seen.
    [[nodiscard]] std::string circle(const Passing& passing) const {
        std::vector<NodeIndex> states{state_, passing.transition->target};
        if (const auto last = std::find(passedThrough_.rbegin(), passedThrough_.rend(), state_);
            last != passedThrough_.rend()) {
            states.assign(last.base() - 1, passedThrough_.end());
        }
        std::ranges::sort(states);
        states.erase(std::unique(states.begin(), states.end()), states.end());
        std::vector<std::string> names;
        std::ranges::transform(states, std::back_inserter(names),
                               [this](NodeIndex each) { return machine_[each].name; });
        return listOf(names);
    }

    DiagramTurn& turn_;
    const Diagram& machine_;
    DiagramRun& run_;
    NodeIndex state_;
    std::vector<NodeIndex> passedThrough_;
};

} // namespace

void stepMachine(DiagramTurn& turn) {
    MachineTurn(turn).step();
}

} // namespace troupe
