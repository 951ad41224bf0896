#include "core/mind/diagrams/diagram_turn.h"
#include "core/mind/diagrams/messages.h"
#include "core/mind/diagrams/tree_reasons.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace troupe {
namespace {

using enum NodeStatus;
using Setback = NodeProgress::Setback;

/// Thrown to unwind a look at a tree that repeats the node without end.
struct EndlessRepeat {
    NodeIndex node;
};

/// A composite keeps no place among its children: how far it has got follows from how they stand.
class TreeTurn {
public:
    explicit TreeTurn(DiagramTurn& turn) : turn_(turn), tree_(turn.diagram()), run_(turn.run()) {}

    void step() {
        try {
            goRound();
        } catch (const EndlessRepeat& endless) {
            turn_.stop(tree_[endless.node].origin, messages::kTreeGoesRound(tree_.name, pathTo(tree_, endless.node)));
        }
    }

private:
    void goRound() {
        NodeProgress& root = turn_.progress(kRootNode);
        while (root.nextLap <= turn_.now() && visit(kRootNode) != Running) {
            run_.stopped = tree_.runsOnce;
            if (run_.stopped) {
                run_.cause = messages::kTreeHasEnded();
                return;
            }
            run_.cause = root.status == Failed ? messages::kTreeFails() : messages::kTreeTakesNoTime();
            root.nextLap = root.since == turn_.now() ? nextMotionStep(turn_.now()) : turn_.now();
        }
        if (root.status != Running) {
            turn_.lookAt(root.nextLap);
        }
    }

    [[nodiscard]] NodeStatus statusOf(NodeIndex node) const { return turn_.progress(node).status; }

    NodeStatus visit(NodeIndex node) {
        NodeProgress& progress = turn_.progress(node);
        const bool isNew = progress.status != Running;
        if (isNew) {
            forgetBelow(node);
            if (const std::optional<Setback> barred = progress.brokeIn ? std::nullopt : objectionTo(node)) {
                progress.setback = *barred;
                return progress.status = Failed;
            }
            turn_.enter(node, [&] { return causeOfPath(tree_, run_, node); });
        }
        if (turn_.settleIn(node) && progress.stage == NodeProgress::Stage::Active) {
            if (const NodeStatus outcome = carryOn(node, isNew); outcome != Running) {
                finish(node, outcome);
            }
        }
        if (progress.stage == NodeProgress::Stage::Leaving && !turn_.hasChores()) {
            progress.status = progress.outcome;
            progress.brokeIn = false;
        }
        return progress.status;
    }

    std::optional<Setback> objectionTo(NodeIndex node) {
        const Decorators& decorators = tree_[node].decorators;
        const std::optional<Ticks> leftAt = turn_.progress(node).leftAt;
        if (decorators.cooldown.valid() && leftAt && !turn_.hasPassed(decorators.cooldown, *leftAt, node, "cooldown")) {
            return Setback::Cooling;
        }
        if (!turn_.holds(decorators.when)) {
            return Setback::When;
        }
        return turn_.holds(decorators.whileGuard) ? std::nullopt : std::optional(Setback::While);
    }

    NodeStatus carryOn(NodeIndex node, bool isNew) {
        const Decorators& decorators = tree_[node].decorators;
        NodeProgress& progress = turn_.progress(node);
        // Steps that have just ended count, even if it was their own effect that made the guard false.
        const bool hasEnded = progress.outcome == Succeeded || progress.outcome == Failed;
        const bool isLastLap = hasEnded && decorators.repetition == Repetition::Once;
        if (!isNew && !isLastLap && !turn_.holds(decorators.whileGuard)) {
            progress.setback = Setback::While;
            return Failed;
        }
        if (decorators.limit.valid() && !isLastLap &&
            turn_.hasPassed(decorators.limit, progress.since, node, "limit")) {
            progress.setback = Setback::TimeIsUp;
            return Failed;
        }
        return repeat(node);
    }

    NodeStatus repeat(NodeIndex node) {
        const Decorators& decorators = tree_[node].decorators;
        NodeProgress& progress = turn_.progress(node);
        const Repetition repetition = decorators.repetition;
        while (progress.nextLap <= turn_.now()) {
            if (repetition == Repetition::Counted &&
                progress.laps >= std::round(turn_.number(decorators.count, node, "count"))) {
                return Succeeded;
            }
            const NodeStatus outcome = lap(node);
            if (outcome == Running || repetition == Repetition::Once ||
                (repetition == Repetition::Counted && outcome == Failed)) {
                return outcome;
            }
            if (repetition == (outcome == Failed ? Repetition::UntilFailure : Repetition::UntilSuccess)) {
                return Succeeded;
            }
            beginNextLap(node, outcome);
            if (!turn_.holds(decorators.whileGuard)) {
                progress.setback = Setback::While;
                return Failed;
            }
        }
        turn_.lookAt(progress.nextLap);
        return Running;
    }

    void beginNextLap(NodeIndex node, NodeStatus outcome) {
        NodeProgress& progress = turn_.progress(node);
        // A lap that failed without taking time may succeed once the world has moved on.
        const bool mustWait = outcome == Failed && progress.lapSince == turn_.now();
        if (!mustWait && !turn_.countTurn()) {
            throw EndlessRepeat{node};
        }
        ++progress.laps;
        progress.outcome = Idle;
        progress.nextLap = progress.lapSince = mustWait ? nextMotionStep(turn_.now()) : turn_.now();
        forgetBelow(node);
    }

    NodeStatus lap(NodeIndex node) {
        const DiagramNode& own = tree_[node];
        switch (own.role) {
        case NodeRole::Selector: yieldToHigher(own); return inOrder(own, Failed);
        case NodeRole::Random: return byChance(own);
        case NodeRole::Parallel: return together(own);
        case NodeRole::Steps: return takeSteps(node);
        case NodeRole::Check: return turn_.holds(own.condition) ? Succeeded : Failed;
        case NodeRole::WaitUntil: return turn_.holds(own.condition) ? Succeeded : Running;
        case NodeRole::Wait: return hasWaited(node) ? Succeeded : Running;
        default: return inOrder(own, Succeeded);
        }
    }

    bool hasWaited(NodeIndex node) {
        const NodeProgress& progress = turn_.progress(node);
        return turn_.hasPassed(tree_[node].duration, progress.lapSince, node, std::to_string(progress.laps));
    }

    NodeStatus takeSteps(NodeIndex node) {
        const NodeProgress& progress = turn_.progress(node);
        if (progress.outcome == Idle && progress.restsUntil > turn_.now()) {
            return Failed;
        }
        if (progress.outcome == Idle) {
            turn_.beginSteps(node,
                             messages::kAtTreeNode(tree_.name, pathTo(tree_, node), causeOfPath(tree_, run_, node)),
                             branchesPassedOver(tree_, run_, node));
        }
        return progress.outcome;
    }

    /// Goes from child to child for as long as they end in that way.
    NodeStatus inOrder(const DiagramNode& composite, NodeStatus passing) {
        const auto status = [this](NodeIndex child) { return statusOf(child); };
        auto child = std::ranges::find(composite.children, Running, status);
        if (child == composite.children.end()) {
            child = std::ranges::find(composite.children, Idle, status);
        }
        for (; child != composite.children.end(); ++child) {
            if (const NodeStatus outcome = visit(*child); outcome != passing) {
                return outcome;
            }
            if (composite.role == NodeRole::Selector) {
                turn_.progress(*child).wasOpen = isOpen(*child);
            }
        }
        return passing;
    }

    /// A higher branch breaks in when it comes to be open. One that stays open and fails would otherwise never let a
    /// lower one finish.
    void yieldToHigher(const DiagramNode& selector) {
        const auto running =
            std::ranges::find(selector.children, Running, [this](NodeIndex child) { return statusOf(child); });
        if (running == selector.children.end()) {
            return;
        }
        for (auto higher = selector.children.begin(); higher != running; ++higher) {
            const bool opens = isOpen(*higher);
            if (!std::exchange(turn_.progress(*higher).wasOpen, opens) && opens) {
                breakOff(*running);
                std::for_each(higher, selector.children.end(), [this](NodeIndex each) { forget(each); });
                std::for_each(selector.children.begin(), higher,
                              [this](NodeIndex each) { turn_.progress(each).status = Failed; });
                turn_.progress(*higher).brokeIn = true;
                return;
            }
        }
    }

    /// Whether its guards hold, and the checks that it begins with.
    bool isOpen(NodeIndex node) {
        const DiagramNode& own = tree_[node];
        if (objectionTo(node)) {
            return false;
        }
        if (own.decorators.alwaysSucceeds || (own.decorators.inverted && own.role != NodeRole::Check)) {
            return true;
        }
        if (own.role == NodeRole::Check) {
            return turn_.holds(own.condition) != own.decorators.inverted;
        }
        if (own.role == NodeRole::Selector || own.role == NodeRole::Random) {
            return std::ranges::any_of(own.children, [this](NodeIndex child) { return isOpen(child); });
        }
        for (const NodeIndex child : own.children) {
            if (const bool opens = isOpen(child); !opens || tree_[child].role != NodeRole::Check) {
                return opens;
            }
        }
        return true;
    }

    NodeStatus byChance(const DiagramNode& choice) {
        const auto running =
            std::ranges::find(choice.children, Running, [this](NodeIndex child) { return statusOf(child); });
        for (NodeIndex child = running == choice.children.end() ? draw(choice) : *running; child.valid();
             child = draw(choice)) {
            if (const NodeStatus outcome = visit(child); outcome != Failed) {
                return outcome;
            }
        }
        return Failed;
    }

    /// Among the children that have not been tried.
    NodeIndex draw(const DiagramNode& choice) {
        NodeIndex drawn;
        double total = 0;
        for (const NodeIndex child : choice.children) {
            const CodeId code = tree_[child].decorators.weight;
            const double weight =
                statusOf(child) != Idle ? 0 : (code.valid() ? turn_.number(code, child, "weight") : 1);
            if (weight > 0) {
                total += weight;
                drawn = turn_.random().uniform() * total < weight ? child : drawn;
            }
        }
        return drawn;
    }

    NodeStatus together(const DiagramNode& parallel) {
        NodeStatus whole = Succeeded;
        for (const NodeIndex child : parallel.children) {
            const NodeStatus outcome =
                statusOf(child) == Idle || statusOf(child) == Running ? visit(child) : statusOf(child);
            if (outcome == Failed || (outcome == Succeeded && parallel.isRace)) {
                breakOffBelow(parallel);
                return outcome;
            }
            whole = outcome == Running ? Running : whole;
        }
        return whole;
    }

    void finish(NodeIndex node, NodeStatus outcome) {
        const DiagramNode& own = tree_[node];
        NodeProgress& progress = turn_.progress(node);
        breakOffBelow(own);
        turn_.beginLeaving(
            node, [&] { return outcome == Succeeded ? messages::kNodeSucceeded() : setbackOf(tree_, run_, node); });
        // One that failed at once has done nothing to cool down from.
        if (outcome == Succeeded || progress.since < turn_.now()) {
            progress.leftAt = turn_.now();
        }
        const bool succeeds = own.decorators.alwaysSucceeds || (outcome == Succeeded) != own.decorators.inverted;
        progress.outcome = succeeds ? Succeeded : Failed;
    }

    void breakOff(NodeIndex node) {
        NodeProgress& progress = turn_.progress(node);
        if (progress.status == Running) {
            breakOffBelow(tree_[node]);
            turn_.beginLeaving(node, [] { return messages::kNodeBrokenOff(); });
            progress.leftAt = turn_.now();
            progress.status = Idle;
            progress.brokeIn = false;
        }
    }

    void breakOffBelow(const DiagramNode& node) {
        std::ranges::for_each(node.children, [this](NodeIndex child) { breakOff(child); });
    }

    /// Forgets how they ended in an earlier lap.
    void forgetBelow(NodeIndex node) {
        std::ranges::for_each(tree_[node].children, [this](NodeIndex child) { forget(child); });
    }

    void forget(NodeIndex node) {
        turn_.progress(node).status = Idle;
        forgetBelow(node);
    }

    DiagramTurn& turn_;
    const Diagram& tree_;
    DiagramRun& run_;
};

} // namespace

void stepTree(DiagramTurn& turn) {
    TreeTurn(turn).step();
}

} // namespace troupe
