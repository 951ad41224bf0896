#include "core/world/diagram_memory.h"

#include <algorithm>

namespace troupe {

bool isAtNamedNode(const Program& program, const Mind& mind, ActionId action) {
    const DiagramMemory* memory = mind.memory.diagrams.find();
    if (memory == nullptr || memory->runs.empty()) {
        return false;
    }
    const auto named = program.diagrams->named.find(action);
    if (named == program.diagrams->named.end()) {
        return false;
    }
    const std::string& owner = (*program.diagrams)[named->second.diagram].nodes.front().key;
    return std::ranges::any_of(memory->runs, [&](const DiagramRun& run) {
        const Diagram& diagram = (*program.diagrams)[run.diagram];
        for (std::size_t index = 0; index < run.nodes.size(); ++index) {
            const DiagramNode& node = diagram.nodes[index];
            if (run.nodes[index].status == NodeStatus::Running && node.name == named->second.name &&
                node.key.starts_with(owner) && node.key[owner.size()] == '/') {
                return true;
            }
        }
        return false;
    });
}

bool isEveryday(const Program& program, const Proposal& proposal) {
    return proposal.persists ||
           (proposal.diagram.valid() && proposal.order.priority <= program.priorityOf(IntentSource::Routine));
}

} // namespace troupe
