#include "core/program/compiler/constant_reader.h"
#include "core/program/compiler/diagram_messages.h"
#include "core/program/compiler/diagrams.h"

#include <algorithm>

namespace troupe {
namespace {

using Cause = Transition::Cause;

Cause causeOf(const Node& transition) {
    static const std::map<std::string_view, Cause> kCauses{{"go when", Cause::Condition},
                                                           {"go on", Cause::Event},
                                                           {"go after", Cause::Time},
                                                           {"go done", Cause::Done},
                                                           {"go failed", Cause::Failed}};
    return kCauses.at(transition.text);
}

class MachineReader {
public:
    MachineReader(Context& context, const Declaration& declaration, RoleId role)
        : context_(context),
          declaration_(declaration),
          scope_{declaration.file, role},
          machine_(context.diagrams->all[declaration.index]) {}

    void read() {
        const DiagramPart whole = wholeDiagram(*declaration_.node);
        const std::vector<DiagramPart> parts = partsOf(whole);
        machine_.nodes.push_back({.key = whole.key, .identity = whole.key, .origin = declaration_.origin()});
        std::vector<NodeIndex> holders;
        std::ranges::transform(parts, std::back_inserter(holders), [this](const DiagramPart& part) {
            return part.node->text == "state" ? addState(part) : kRootNode;
        });
        for (std::size_t index = 0; index < parts.size(); ++index) {
            for (const DiagramPart& transition : partsOf(parts[index])) {
                addTransition(machine_.nodes[holders[index].index()], transition);
            }
        }
        const Node* starts = declaration_.node->clause("starts");
        machine_.firstState = starts != nullptr           ? findState((*starts)["state"])
                              : machine_.nodes.size() > 1 ? NodeIndex(1)
                                                          : NodeIndex();
        if (machine_.nodes.size() == 1 && !context_.doubtfulNames.contains(declaration_.name)) {
            context_.warn(declaration_.origin(), messages::kMachineNeedsState());
        }
        if (machine_.firstState.valid() && !context_.doubtfulNames.contains(declaration_.name)) {
            warnOfUnreachable();
        }
    }

private:
    NodeIndex addState(const DiagramPart& part) {
        DiagramNode state = readDiagramNode(context_, scope_, part);
        state.body = readDeed(context_, scope_, part.node->clause("do"));
        machine_.nodes.push_back(std::move(state));
        return NodeIndex(machine_.nodes.size() - 1);
    }

    NodeIndex findState(const Node& name) {
        if (!referToNode(context_, declaration_, scope_.file, name).valid()) {
            return {};
        }
        const auto found =
            std::ranges::find(machine_.nodes.begin() + 1, machine_.nodes.end(), name.text, &DiagramNode::name);
        return NodeIndex(static_cast<std::size_t>(found - machine_.nodes.begin()));
    }

    void addTransition(DiagramNode& holder, const DiagramPart& part) {
        const Node& written = *part.node;
        Scope scope = scope_;
        const Node* call = written.find("call");
        Transition transition{part.key,
                              {scope.file, written.range},
                              findState(written["state"]),
                              causeOf(written),
                              call == nullptr ? EventId() : readEvent(context_, *call, scope)};
        transition.time = ExpressionCompiler(context_, scope).optionalCode(written.find("time"), numberType(kDuration));
        transition.guard = readGuard(context_, scope, &written);
        transition.deed = readDeed(context_, scope, &written);
        warnIfNeverTaken(holder, transition);
        holder.transitions.push_back(std::move(transition));
    }

    void warnIfNeverTaken(const DiagramNode& holder, const Transition& transition) {
        const auto comesFirst = [&](const Transition& earlier) {
            return earlier.cause == transition.cause && earlier.event == transition.event &&
                   earlier.cause != Cause::Time && !earlier.guard.code.valid() && earlier.target.valid();
        };
        if (const auto earlier = std::ranges::find_if(holder.transitions, comesFirst);
            earlier != holder.transitions.end()) {
            context_.warn(transition.origin, messages::kTransitionShadowed(machine_[earlier->target].name));
        } else if (transition.cause == Cause::Failed && !holder.name.empty() && !holder.body.needsBody) {
            context_.warn(transition.origin, messages::kNothingToFail(holder.name));
        }
    }

    void warnOfUnreachable() {
        std::vector<NodeIndex> reached{kRootNode, machine_.firstState};
        for (std::size_t next = 0; next < reached.size(); ++next) {
            for (const Transition& transition : machine_[reached[next]].transitions) {
                if (!transition.target.valid()) {
                    return; // It may have been meant for any of the rest.
                }
                if (std::ranges::count(reached, transition.target) == 0) {
                    reached.push_back(transition.target);
                }
            }
        }
        for (std::size_t index = 0; index < machine_.nodes.size(); ++index) {
            if (std::ranges::count(reached, NodeIndex(index)) == 0) {
                context_.warn(machine_.nodes[index].origin, messages::kStateUnreachable(machine_.nodes[index].name));
            }
        }
    }

    Context& context_;
    const Declaration& declaration_;
    Scope scope_;
    Diagram& machine_;
};

} // namespace

void defineMachine(Context& context, Declaration& declaration) {
    if (const RoleId role = readDiagramHeading(context, declaration); role.valid()) {
        MachineReader(context, declaration, role).read();
    }
}

} // namespace troupe
