#include "core/mind/diagrams/tree_reasons.h"

#include "core/mind/diagrams/messages.h"
#include "core/mind/messages.h"

#include <algorithm>

namespace troupe {
namespace {

/// Without the root.
std::vector<NodeIndex> lineTo(const Diagram& tree, NodeIndex node) {
    std::vector<NodeIndex> line;
    for (; node != kRootNode; node = tree[node].parent) {
        line.push_back(node);
    }
    std::ranges::reverse(line);
    return line;
}

std::span<const NodeIndex> siblingsBefore(const Diagram& tree, NodeIndex node) {
    const std::vector<NodeIndex>& siblings = tree[tree[node].parent].children;
    return {siblings.begin(), std::ranges::find(siblings, node)};
}

/// A node without a name is known by the first thing below it that says more than "sequence".
std::string labelOfBranch(const Diagram& tree, NodeIndex node) {
    const DiagramNode& branch = tree[node];
    if (!branch.name.empty() || !branch.content.empty() || branch.children.empty()) {
        return branch.caption;
    }
    const auto deed =
        std::ranges::find_if(branch.children, [&](NodeIndex child) { return tree[child].role != NodeRole::Check; });
    return labelOfBranch(tree, deed == branch.children.end() ? branch.children.front() : *deed);
}

void addCauses(const Diagram& tree, const DiagramRun& run, NodeIndex node, Messages& causes) {
    const DiagramNode& own = tree[node];
    const NodeRole parent = tree[own.parent].role;
    const std::size_t known = causes.size();
    for (const NodeIndex earlier : siblingsBefore(tree, node)) {
        if (parent == NodeRole::Sequence && tree[earlier].role == NodeRole::Check) {
            causes.push_back((tree[earlier].decorators.inverted ? messages::kConditionFalse : messages::kGuardHeld)(
                tree[earlier].condition.spelling));
        }
    }
    for (const Guard* guard : {&own.decorators.when, &own.decorators.whileGuard}) {
        if (guard->code.valid()) {
            causes.push_back(messages::kGuardHeld(guard->spelling));
        }
    }
    if (parent == NodeRole::Random) {
        causes.push_back(messages::kBranchByChance(labelOfBranch(tree, node)));
    } else if (run.nodes[node.index()].brokeIn) {
        causes.push_back(messages::kBrokeIn(labelOfBranch(tree, node)));
    } else if (parent == NodeRole::Selector && causes.size() == known && !siblingsBefore(tree, node).empty()) {
        causes.push_back(messages::kNoneBefore(labelOfBranch(tree, node)));
    }
}

} // namespace

std::string pathTo(const Diagram& tree, NodeIndex node) {
    std::string path;
    for (const NodeIndex each : lineTo(tree, node)) {
        path.append(path.empty() ? "" : " › ").append(tree[each].caption);
    }
    return path;
}

Message causeOfPath(const Diagram& tree, const DiagramRun& run, NodeIndex node) {
    Messages causes;
    for (const NodeIndex each : lineTo(tree, node)) {
        addCauses(tree, run, each, causes);
    }
    return causes.empty() ? messages::kNextInOrder() : messages::kName(std::move(causes));
}

std::vector<Alternative> branchesPassedOver(const Diagram& tree, const DiagramRun& run, NodeIndex node) {
    std::vector<Alternative> passed;
    NodeIndex taken;
    for (const NodeIndex each : lineTo(tree, node)) {
        for (const NodeIndex earlier : siblingsBefore(tree, each)) {
            if (tree[tree[each].parent].role == NodeRole::Selector &&
                run.nodes[earlier.index()].status == NodeStatus::Failed) {
                passed.push_back({labelOfBranch(tree, earlier), false, setbackOf(tree, run, earlier)});
                taken = each;
            }
        }
    }
    if (taken.valid()) {
        passed.insert(passed.begin(), {labelOfBranch(tree, taken), true, messages::kFirstOpen()});
    }
    return passed;
}

Message setbackOf(const Diagram& tree, const DiagramRun& run, NodeIndex node) {
    using Setback = NodeProgress::Setback;
    const DiagramNode& own = tree[node];
    switch (run.nodes[node.index()].setback) {
    case Setback::When: return messages::kConditionFalse(own.decorators.when.spelling);
    case Setback::While: return messages::kConditionFalse(own.decorators.whileGuard.spelling);
    case Setback::Cooling: return messages::kCoolingDown();
    case Setback::TimeIsUp: return messages::kTimeIsUp(labelOfBranch(tree, node));
    case Setback::Outcome: break;
    }
    if (own.role == NodeRole::Check) {
        return (own.decorators.inverted ? messages::kGuardHeld : messages::kConditionFalse)(own.condition.spelling);
    }
    const auto failed = std::ranges::find(own.children, NodeStatus::Failed,
                                          [&](NodeIndex child) { return run.nodes[child.index()].status; });
    const bool hasOneCause = own.role == NodeRole::Sequence || own.role == NodeRole::Parallel;
    return hasOneCause && failed != own.children.end() ? setbackOf(tree, run, *failed) : messages::kNodeFailed();
}

} // namespace troupe
