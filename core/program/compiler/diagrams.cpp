#include "core/program/compiler/diagrams.h"

#include "core/base/one_of.h"
#include "core/program/compiler/constant_reader.h"
#include "core/program/compiler/declarations.h"
#include "core/program/compiler/diagram_messages.h"
#include "core/program/compiler/motors.h"

#include <algorithm>
#include <set>

namespace troupe {
namespace {

void gatherNamed(const DiagramPart& owner, std::vector<const Node*>& named) {
    for (const DiagramPart& part : partsOf(owner)) {
        if (part.node->find("name") != nullptr) {
            named.push_back(part.node);
        }
        gatherNamed(part, named);
    }
}

std::vector<const Node*> namedNodesOf(const Declaration& diagram) {
    std::vector<const Node*> named;
    gatherNamed(wholeDiagram(*diagram.node), named);
    return named;
}

const std::string& nameOfNode(const Node* node) {
    return (*node)["name"].text;
}

bool needsBody(const Action& action) {
    const auto takesNoTime = []<typename Kind>(const Kind& /*step*/) {
        using namespace steps;
        return kIsOneOf<Kind, Look, Say, Speak, Tell, Learn, Announce, Let, Apply, Switch>;
    };
    for (std::size_t index = 0; index < action.steps.size(); ++index) {
        const auto* jump = std::get_if<steps::Jump>(&action.steps[index].what);
        if (jump != nullptr ? jump->target.index() <= index : !std::visit(takesNoTime, action.steps[index].what)) {
            return true;
        }
    }
    return false;
}

std::set<EventId> eventsHeardBy(const Diagram& machine) {
    std::set<EventId> events;
    for (const DiagramNode& state : machine.nodes) {
        std::ranges::transform(state.transitions, std::inserter(events, events.end()), &Transition::event);
    }
    events.erase(EventId());
    return events;
}

} // namespace

void reserveDiagram(Context& context, Declaration& declaration) {
    if (!context.diagrams) {
        context.program.diagrams = context.diagrams = std::make_shared<Diagrams>();
    }
    declaration.index = context.diagrams->all.size();
    const bool isMachine = declaration.keyword() == kMachineKeyword;
    context.diagrams->all.push_back({declaration.name, isMachine ? IntentSource::Machine : IntentSource::Tree});

    const std::vector<const Node*> named = namedNodesOf(declaration);
    for (const Node* node : named) {
        if (const Node* first = *std::ranges::find(named, nameOfNode(node), nameOfNode); first != node) {
            context.error({declaration.file, (*node)["name"].range},
                          messages::kDeclaredTwice(nameOfNode(node),
                                                   context.program.locate({declaration.file, first->range}).line));
            continue;
        }
        const DiagramId diagram(declaration.index);
        const ActionId action(context.program.actions.size());
        context.diagrams->named[action] = {diagram, nameOfNode(node), context.addEntry(declaration.file, *node)};
        context.diagrams->actionsByName[{diagram, nameOfNode(node)}] = action;
        context.program.actions.push_back({.anonymous = true});
    }
}

ActionId referToNode(Context& context, const Declaration& diagram, FileId file, const Node& name) {
    const Diagrams& diagrams = *context.diagrams;
    if (const auto found = diagrams.actionsByName.find({DiagramId(diagram.index), name.text});
        found != diagrams.actionsByName.end()) {
        context.refer(file, name, diagrams.named.at(found->second).entry);
        return found->second;
    }
    if (!context.doubtfulNames.contains(name.text)) {
        std::vector<std::string> names;
        std::ranges::transform(namedNodesOf(diagram), std::back_inserter(names), nameOfNode);
        const Wording& missing =
            diagram.keyword() == kMachineKeyword ? messages::kUnknownMachineState : messages::kUnknownTreeNode;
        context.error({file, name.range}, withSuggestion(missing(diagram.name, name.text), name.text, names));
    }
    return {};
}

ActionId findNamedNode(Context& context, FileId file, const Node& member) {
    const Declaration* diagram =
        context.lookUp(NameSpace::Diagrams, file, member.children[0], {}, messages::kUnknownDiagram);
    return diagram == nullptr ? ActionId() : referToNode(context, *diagram, file, member.children[1]);
}

RoleId followerRole(Context& context, const Declaration& declaration) {
    const CoreNames& core = context.program.core;
    if (const Node* who = declaration.node->find("who")) {
        return ExpressionCompiler(context, {declaration.file}).things(*who, core.actor).type.role;
    }
    return declaration.node->find("role") == nullptr ? core.person : readRole(context, declaration, core.actor);
}

RoleId readDiagramHeading(Context& context, const Declaration& declaration) {
    Diagram& diagram = context.diagrams->all[declaration.index];
    diagram.priority = orderOf(context, declaration, diagram.source, {}).priority;
    if (const Node* who = declaration.node->find("who")) {
        ExpressionCompiler outside(context, {declaration.file});
        diagram.who = outside.constantOf(outside.things(*who, context.program.core.actor)).value_or(kNobody);
        if (const Node* role = declaration.node->find("role")) {
            context.error({declaration.file, role->range}, messages::kForOrBy());
        }
    }
    return followerRole(context, declaration);
}

void indexDiagrams(Context& context) {
    if (!context.diagrams) {
        return;
    }
    Diagrams& diagrams = *context.diagrams;
    diagrams.audiences = {diagrams.all, [](const Diagram& diagram) { return diagram.who != Value(kNobody); }};
    for (std::size_t index = 0; index < diagrams.all.size(); ++index) {
        for (const EventId event : eventsHeardBy(diagrams.all[index])) {
            diagrams.listeners[event].emplace_back(index);
        }
    }
}

Guard readGuard(Context& context, const Scope& scope, const Node* clause) {
    const Node* condition = clause == nullptr ? nullptr : clause->find("condition");
    if (condition == nullptr) {
        return {};
    }
    return {ExpressionCompiler(context, scope).code(*condition, kTruthType), context.spelling(scope.file, *condition)};
}

Deed readDeed(Context& context, const Scope& scope, const Node* clause) {
    const Node* written = clause == nullptr ? nullptr : clause->find("steps");
    if (written == nullptr) {
        return {};
    }
    const ActionId compiled = defineSteps(context, scope, *written);
    return {compiled, needsBody(context.program[compiled])};
}

DiagramNode readDiagramNode(Context& context, const Scope& scope, const DiagramPart& part) {
    const Node& written = *part.node;
    const Node* name = written.find("name");
    DiagramNode node{.key = part.key,
                     .identity = part.key,
                     .name = name == nullptr ? "" : name->text,
                     .origin = {scope.file, name == nullptr ? written.range : name->range},
                     .entering = readDeed(context, scope, written.clause("entering")),
                     .leaving = readDeed(context, scope, written.clause("leaving"))};
    node.caption = node.name;
    for (const Node& clause : written.items("block")) {
        if (clause.text == "entering" || clause.text == "runs" || (clause.text == "do" && !isComposite(written))) {
            node.content.append(context.program.spelling({scope.file, clause.range})).append("\n");
        }
        if (clause.text == "runs") {
            ExpressionCompiler expressions(context, scope);
            node.motors.push_back(
                readSwitch(context, expressions, steps::Switching::Start, clause["call"]).value_or(steps::Switch()));
        }
    }
    return node;
}

} // namespace troupe
