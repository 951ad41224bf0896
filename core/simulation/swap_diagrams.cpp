// The parts of Correspondence and Migration that carry over where actors are in their machines and trees.
#include "core/mind/diagrams/diagram_source.h"
#include "core/mind/diagrams/diagram_turn.h"
#include "core/mind/diagrams/messages.h"
#include "core/simulation/messages.h"
#include "core/simulation/migration.h"

#include <algorithm>

namespace troupe {
namespace {

std::vector<NodeIndex> pairNodes(const Diagram& earlier, const Diagram& later) {
    std::map<std::pair<std::string_view, NodeRole>, NodeIndex> byIdentity;
    for (std::size_t index = 0; index < later.nodes.size(); ++index) {
        byIdentity[{later.nodes[index].identity, later.nodes[index].role}] = NodeIndex(index);
    }
    std::vector<NodeIndex> paired;
    for (const DiagramNode& node : earlier.nodes) {
        const auto found = byIdentity.find({node.identity, node.role});
        const bool hasParent = !node.parent.valid() || paired[node.parent.index()].valid();
        paired.push_back(found != byIdentity.end() && hasParent ? found->second : NodeIndex());
    }
    return paired;
}

} // namespace

void Correspondence::pairDiagrams() {
    for (std::size_t index = 0; before_.diagrams && index < before_.diagrams->all.size(); ++index) {
        const Diagram& earlier = before_.diagrams->all[index];
        const std::span<const Diagram> all =
            after_.diagrams ? std::span<const Diagram>(after_.diagrams->all) : std::span<const Diagram>();
        const auto later = std::ranges::find(all, earlier.name, &Diagram::name);
        const bool isThere = later != all.end() && later->source == earlier.source;
        diagrams_.push_back(isThere ? DiagramId(static_cast<std::size_t>(later - all.begin())) : DiagramId());
        diagramNodes_.push_back(isThere ? pairNodes(earlier, *later) : std::vector<NodeIndex>(earlier.nodes.size()));

        for (std::size_t node = 0; node < earlier.nodes.size(); ++node) {
            if (!diagramNodes_[index][node].valid()) {
                continue;
            }
            const DiagramNode& was = earlier.nodes[node];
            const DiagramNode& is = (*later)[diagramNodes_[index][node]];
            if (canGoOn(was.leaving.steps, is.leaving.steps)) {
                actions_[was.leaving.steps] = is.leaving.steps;
            }
            if (was.content == is.content) {
                actions_[was.entering.steps] = is.entering.steps;
                actions_[was.body.steps] = is.body.steps;
            }
            for (const Transition& transition : was.transitions) {
                const auto same = std::ranges::find(is.transitions, transition.key, &Transition::key);
                if (same != is.transitions.end() && same->event == of(transition.event) &&
                    (!same->event.valid() || takesSameArguments(transition.event)) &&
                    canGoOn(transition.deed.steps, same->deed.steps)) {
                    actions_[transition.deed.steps] = same->deed.steps;
                }
            }
        }
    }
    actions_.erase(ActionId());
}

DiagramId Correspondence::of(DiagramId diagram) const {
    return diagrams_[diagram.index()];
}

NodeIndex Correspondence::of(DiagramId diagram, NodeIndex node) const {
    return node.valid() ? diagramNodes_[diagram.index()][node.index()] : node;
}

bool Correspondence::isUnchanged(DiagramId diagram, NodeIndex node) const {
    const NodeIndex later = of(diagram, node);
    return later.valid() &&
           (*before_.diagrams)[diagram][node].content == (*after_.diagrams)[of(diagram)][later].content;
}

bool Migration::goesOnFollowing(ThingId old, DiagramId diagram) const {
    if (!parts_.of(diagram).valid()) {
        return false;
    }
    const Program& program = *after_.program;
    const Thing& thing = after_[of(old)];
    const Value& who = (*program.diagrams)[parts_.of(diagram)].who;
    const auto* set = std::get_if<SetId>(&who);
    if (set == nullptr) {
        return who == Value(of(old));
    }
    return program.isA(thing.role, program[*set].role) &&
           (!program[*set].cast.valid() || program[*set].cast == thing.casting);
}

void Migration::cutBackDiagrams(ThingId old) {
    DiagramMemory* memory = before_.minds[old.slot].memory.diagrams.find();
    if (memory == nullptr) {
        return;
    }
    Performer performer(before_, recorder_, old);
    std::erase_if(memory->runs, [&](DiagramRun& run) {
        DiagramTurn turn(before_, recorder_, old, performer, run);
        if (!goesOnFollowing(old, run.diagram)) {
            turn.drop(messages::kSwappedOut());
            before_.wake(old, before_.now);
            return true;
        }
        std::vector<bool> restarts(run.nodes.size());
        for (std::size_t index = 0; index < run.nodes.size(); ++index) {
            const NodeIndex parent = turn.diagram().nodes[index].parent;
            restarts[index] =
                !parts_.isUnchanged(run.diagram, NodeIndex(index)) || (parent.valid() && restarts[parent.index()]);
            if (restarts[index] && run.nodes[index].status == NodeStatus::Running) {
                turn.forget(NodeIndex(index), messages::kSwappedOut());
                before_.wake(old, before_.now);
            }
        }
        return false;
    });
}

void Migration::carryDiagrams(Mind& mind) const {
    DiagramMemory* memory = mind.memory.diagrams.find();
    if (memory == nullptr || memory->runs.empty()) {
        mind.memory.diagrams = {};
        return;
    }
    std::ranges::for_each(memory->runs, [this](DiagramRun& run) { carryRun(run); });
    std::ranges::sort(memory->runs, {}, &DiagramRun::diagram);
}

void Migration::carryRun(DiagramRun& run) const {
    const DiagramId earlier = std::exchange(run.diagram, parts_.of(run.diagram));
    const auto ofNode = [&](NodeIndex node) { return parts_.of(earlier, node); };
    std::vector<NodeProgress> nodes(run.nodes.empty() ? 0 : (*after_.program->diagrams)[run.diagram].nodes.size());
    for (std::size_t index = 0; index < run.nodes.size(); ++index) {
        if (const NodeIndex later = ofNode(NodeIndex(index)); later.valid()) {
            nodes[later.index()] = run.nodes[index];
        }
    }
    run.nodes = std::move(nodes);
    run.restarting = ofNode(run.restarting);
    if (run.recorded) {
        std::ranges::transform(*run.recorded, run.recorded->begin(), ofNode);
    }

    const auto cannotGoOn = [&](DiagramTask& task) {
        task.node = ofNode(task.node);
        task.deed.steps = parts_.of(task.deed.steps);
        return !task.node.valid() || !task.deed.steps.valid() || !translate(task.arguments) ||
               (rolesChanged_ && !task.arguments.empty());
    };
    std::erase_if(run.chores, cannotGoOn);
    if (run.task && cannotGoOn(*run.task)) {
        run.task.reset();
    }
    std::erase_if(run.heard, [&](Occurrence& heard) {
        const bool fits = !rolesChanged_ && parts_.takesSameArguments(heard.event) && translate(heard.arguments);
        heard.event = parts_.of(heard.event);
        return !fits;
    });

    // One that was stopped for going round gets another chance with every new text.
    const Diagram& diagram = (*after_.program->diagrams)[run.diagram];
    const bool hasEnded = diagram.runsOnce && run.cause.id == messages::kTreeHasEnded.id;
    run.stopped =
        run.stopped && (hasEnded || before_.program->header.scenario.text == after_.program->header.scenario.text);
}

} // namespace troupe
