#include "core/program/compiler/action_clauses.h"
#include "core/program/compiler/constant_reader.h"
#include "core/program/compiler/declarations.h"
#include "core/program/compiler/signal_messages.h"
#include "core/program/compiler/step_compiler.h"
#include "core/program/limit_messages.h"
#include "core/program/limits.h"

#include <algorithm>

namespace troupe {
namespace {

/// Hands each clause of that form to `handle`, while `reader` takes its names from the clause's own file.
void readEach(const ActionClauses& clauses, std::string_view form, auto& reader, const auto& handle) {
    const FileId own = reader.scope().file;
    for (const auto& [file, node] : clauses.all(form)) {
        reader.readFrom(file);
        handle(node);
    }
    reader.readFrom(own);
}

void addPreparation(const ActionClauses& clauses, StepCompiler& compiler) {
    readEach(clauses, "uses", compiler, [&](const Node& clause) { compiler.addUse(clause); });
    readEach(clauses, "prepare", compiler, [&](const Node& clause) { compiler.addPreparation(clause); });
}

/// An action's clauses may stand in any order, but it always prepares, checks, queues, does its steps and takes its
/// time. Returns the scope at its end.
Scope addSteps(Context& context, const Node& node, const ActionClauses& clauses, const Scope& scope, Action& action) {
    StepCompiler compiler(context, scope, action);
    const auto eachClause = [&](std::string_view form, const auto& handle) {
        readEach(clauses, form, compiler, handle);
    };
    eachClause("claims", [&](const Node& clause) { compiler.addClaims(clause); });
    const auto together = [&](steps::Rendezvous rendezvous) {
        return action.parts.empty() ? 0 : compiler.emit(steps::Together{rendezvous}, node);
    };
    together(steps::Rendezvous::Invite);
    addPreparation(clauses, compiler);
    eachClause("require", [&](const Node& clause) {
        steps::Require requirement = compiler.addRequirement(clause);
        if (!clauses.has("prepare") && !clauses.has("uses")) {
            action.requirements.push_back(std::move(requirement));
        }
    });
    eachClause("queue", [&](const Node& clause) { compiler.addQueue(clause); });
    if (!action.parts.empty()) {
        eachClause("meet", [&](const Node& clause) { compiler.addMeeting(clause, action, 0); });
    }
    together(steps::Rendezvous::Start);
    action.body = StepIndex(compiler.emit(steps::Engage{}, node) + 1);
    eachClause("part", [&](const Node& clause) {
        if (!action.parts.empty() && clause["part"].text == action.parts.front().name) {
            compiler.add(clause["steps"]);
        }
    });
    eachClause("do", [&](const Node& clause) { compiler.add(clause["steps"]); });
    eachClause("takes", [&](const Node& clause) {
        compiler.emit(
            steps::Wait{.duration =
                            ExpressionCompiler(context, compiler.scope()).code(clause["value"], numberType(kDuration))},
            clause);
    });
    together(steps::Rendezvous::Finish);
    if (clauses.has("effect")) {
        // Time has passed, and somebody else may have got there first.
        eachClause("require", [&](const Node& clause) { compiler.addRequirement(clause); });
    }
    return compiler.scope();
}

ActionId defineComeback(Context& context, const ActionClauses& clauses, const Scope& scope, const Action& action) {
    Action comeback = blankComeback(action);
    StepCompiler compiler(context, scope, comeback);
    readEach(clauses, "claims", compiler, [&](const Node& clause) { compiler.addClaims(clause); });
    addPreparation(clauses, compiler);
    comeback.localCount = action.localCount;
    comeback.keepsClaims = false;
    context.program.actions.push_back(std::move(comeback));
    return ActionId(context.program.actions.size() - 1);
}

/// The performers of a joint action are locals after its parameters.
Scope scopeOf(const Action& action, FileId file, RoleId self) {
    Scope scope = scopeWith(file, self, action.parameters);
    for (const Part& part : action.parts) {
        scope.locals.push_back({part.name, thingType(part.role)});
    }
    return scope;
}

/// What a later performer does. The first owns the claims, the time taken and the effect.
void definePart(Context& context, const Declaration& declaration, const ActionClauses& clauses, Action& joint,
                std::uint32_t index) {
    const Node& node = *declaration.node;
    Action action{joint.name, joint.parts[index].role, joint.parameters};
    action.activityKind = joint.activityKind;
    action.gesture = joint.gesture;
    action.physical = joint.physical;
    action.label = joint.label;
    action.parts = joint.parts;
    action.partOf = ActionId(declaration.index);
    action.part = index;
    StepCompiler compiler(context, scopeOf(joint, declaration.file, action.performer), action);
    compiler.emit(steps::Together{steps::Rendezvous::Join}, node);
    readEach(clauses, "meet", compiler, [&](const Node& clause) { compiler.addMeeting(clause, joint, index); });
    compiler.emit(steps::Together{steps::Rendezvous::Start}, node);
    compiler.emit(steps::Engage{}, node);
    readEach(clauses, "part", compiler, [&](const Node& clause) {
        if (clause["part"].text == joint.parts[index].name) {
            compiler.add(clause["steps"]);
        }
    });
    compiler.emit(steps::Together{steps::Rendezvous::Finish}, node);
    context.program.actions.push_back(std::move(action));
    const ActionId id(context.program.actions.size() - 1);
    joint.parts[index].action = id;
    joint.parts[index].invitation =
        defineCall(context, id, joint.parameters.size() + joint.parts.size(), declaration.origin());
}

void checkJointClauses(Context& context, const Declaration& declaration, const Action& action) {
    for (const Node& clause : declaration.node->items("block")) {
        if (action.parts.empty() && (clause.text == "meet" || clause.text == "patience" || clause.text == "part")) {
            context.error({declaration.file, clause.range}, messages::kNotJoint());
        } else if (clause.text == "part" && std::ranges::count(action.parts, clause["part"].text, &Part::name) == 0) {
            context.error({declaration.file, clause["part"].range}, messages::kUnknownPart(clause["part"].text));
        }
    }
}

/// Empty if one of them has an error.
std::vector<Part> readParts(Context& context, const Declaration& declaration) {
    const Program& program = context.program;
    const std::vector<Node>& nodes = declaration.node->items("parts");
    std::vector<Part> parts;
    for (const Node& node : nodes) {
        const Node* name = node.find("name");
        const RoleId role = context.findRole(declaration.file, node["role"]);
        if (role.valid() && !program.isA(role, program.core.actor)) {
            context.error({declaration.file, node.range},
                          messages::kWrongFamily(program[role].name, program[program.core.actor].name));
        } else if (name == nullptr && nodes.size() > 1) {
            context.error({declaration.file, node.range}, messages::kPartNeedsName());
        } else if (parts.size() + declaration.node->items("parameters").size() >= kMostLocals) {
            context.error({declaration.file, node.range}, messages::kTooManyLocals(kMostLocals));
        } else if (role.valid()) {
            parts.push_back({name == nullptr ? "" : name->text, role});
            continue;
        }
        return {};
    }
    return nodes.empty() ? std::vector<Part>{{"", program.core.person}} : parts;
}

bool isNarrower(const Program& program, Type type, Type than) {
    const bool areThings = type.kind == TypeKind::Thing && than.kind == TypeKind::Thing && type.many == than.many;
    return type == than || type == Type{} || (areThings && program.isA(type.role, than.role));
}

bool hasMostAncestors(const Program& program, ActionId action) {
    for (int count = 0; count < kMostAncestors && action.valid(); ++count) {
        action = program[action].parent;
    }
    return action.valid();
}

/// What the action leaves unsaid of its performers and parameters comes from its parent.
void inheritSignature(Context& context, const Declaration& declaration, ActionId parentId) {
    const Action& parent = context.program[parentId];
    Action& action = context.program.actions[declaration.index];
    if (declaration.node->items("parts").empty()) {
        action.parts = parent.parts;
    } else if (action.performer.valid() && !context.program.isA(action.performer, parent.performer)) {
        context.error(declaration.origin(), messages::kWrongFamily(context.program[action.performer].name,
                                                                   context.program[parent.performer].name));
        return;
    }
    if (action.parameters.empty()) {
        action.parameters = parent.parameters;
    }
    for (std::size_t index = 0; index < parent.parameters.size(); ++index) {
        const Parameter& inherited = parent.parameters[index];
        if (index >= action.parameters.size() || action.parameters[index].name != inherited.name ||
            !isNarrower(context.program, action.parameters[index].type, inherited.type)) {
            context.error(declaration.origin(), messages::kKeepsParameters(parent.name, inherited.name));
            return;
        }
    }
    action.parent = parentId;
}

void readLooks(Context& context, const ActionClauses& clauses, Action& action) {
    for (const auto& [file, clause] : clauses.all("shown")) {
        action.activityKind =
            ConstantReader(context, file).choice<ActivityKind>(clause["value"]).value_or(ActivityKind::Work);
    }
    for (const auto& [file, clause] : clauses.all("body")) {
        action.gesture = ConstantReader(context, file).choice<Gesture>(clause["value"]).value_or(Gesture::None);
    }
    for (const auto& [file, clause] : clauses.all("physical")) {
        action.physical = true;
        if (!context.program.isA(action.performer, context.program.core.person)) {
            context.error({file, clause.range}, messages::kOnlyPeopleArePhysical());
        }
    }
}

} // namespace

void reserveAction(Context& context, Declaration& declaration) {
    declaration.index = context.program.actions.size();
    context.program.actions.push_back({.name = declaration.name});
}

void readSignature(Context& context, Declaration& declaration) {
    if (!context.begin(declaration.progress, declaration.origin())) {
        return;
    }
    Declaration* parent = parentAction(context, declaration);
    if (parent != nullptr && context.depth < kMostAncestors) {
        ++context.depth;
        readSignature(context, *parent);
        --context.depth;
    }
    if (parent != nullptr &&
        (context.depth >= kMostAncestors || hasMostAncestors(context.program, ActionId(parent->index)))) {
        context.error(declaration.origin(), messages::kTooManyAncestors(kMostAncestors));
        parent = nullptr;
    }
    const bool inherits = parent != nullptr && parent->progress == Progress::Done &&
                          context.program.actions[parent->index].performer.valid();
    std::vector<Part> parts = readParts(context, declaration);
    RoleId performer = parts.empty() ? RoleId() : parts.front().role;
    if (inherits && declaration.node->items("parts").empty()) {
        performer = context.program.actions[parent->index].performer;
    }
    context.program.actions[declaration.index].parts = parts.size() > 1 ? std::move(parts) : std::vector<Part>();
    std::vector<Parameter> parameters = readParameters(context, declaration, performer);
    context.program.actions[declaration.index].performer = performer;
    context.program.actions[declaration.index].parameters = std::move(parameters);
    if (inherits) {
        inheritSignature(context, declaration, ActionId(parent->index));
    }
    declaration.progress = Progress::Done;
}

void readChanges(Context& context, ExpressionCompiler& expressions, const Node& clause, std::vector<Change>& changes) {
    for (const Node& node : clause.items("changes")) {
        const std::optional<Change> change =
            clause.text == "effect" || clause.text == "cost" ? expressions.change(node) : expressions.ownChange(node);
        if (!change) {
            continue;
        }
        if ((clause.text == "cost" || clause.text == "rate") &&
            (!context.program[change->metric].costWeight || change->kind == ChangeKind::Set)) {
            context.error({expressions.scope().file, node.range}, messages::kNotACost());
        }
        changes.push_back(*change);
    }
}

void defineAction(Context& context, Declaration& declaration) {
    Action action = context.program.actions[declaration.index];
    if (!action.performer.valid()) {
        return;
    }
    checkJointClauses(context, declaration, action);
    const Scope scope = scopeOf(action, declaration.file, action.performer);
    ExpressionCompiler expressions(context, scope);
    const ActionClauses clauses(context, declaration);
    readLooks(context, clauses, action);
    const auto eachClause = [&](std::string_view form, const auto& handle) {
        readEach(clauses, form, expressions, handle);
    };
    eachClause("label", [&](const Node& clause) { action.label = expressions.text(clause["value"]); });
    eachClause("patience",
               [&](const Node& clause) { action.patience = expressions.code(clause["value"], numberType(kDuration)); });
    eachClause("during", [&](const Node& clause) { readChanges(context, expressions, clause, action.during); });
    eachClause("cost", [&](const Node& clause) { readChanges(context, expressions, clause, action.costs); });
    ExpressionCompiler atTheEnd(context, addSteps(context, *declaration.node, clauses, scope, action));
    readEach(clauses, "effect", atTheEnd,
             [&](const Node& clause) { readChanges(context, atTheEnd, clause, action.effects); });
    if (action.usesResources || !action.preparedWhen.empty()) {
        action.comeback = defineComeback(context, clauses, scope, action);
    }
    for (std::uint32_t part = 1; part < action.parts.size(); ++part) {
        definePart(context, declaration, clauses, action, part);
    }
    context.program.actions[declaration.index] = std::move(action);
}

ActionId defineCall(Context& context, ActionId action, std::size_t arguments, Origin origin) {
    ExpressionCompiler expressions(context, {origin.file});
    steps::Perform call{action};
    for (std::uint32_t index = 0; index < arguments; ++index) {
        call.arguments.push_back(expressions.finish(ExpressionCompiler::local(index, kTruthType, origin.range)));
    }
    Action steps{.localCount = arguments, .anonymous = true};
    steps.steps.push_back({std::move(call), origin});
    context.program.actions.push_back(std::move(steps));
    return ActionId(context.program.actions.size() - 1);
}

Action blankComeback(const Action& action) {
    return {.name = "GoBack", .performer = action.performer, .activityKind = ActivityKind::Move};
}

ActionId defineSteps(Context& context, const Scope& scope, const Node& steps) {
    Action action{.performer = scope.self, .anonymous = true};
    StepCompiler(context, scope, action).add(steps);
    context.program.actions.push_back(std::move(action));
    return ActionId(context.program.actions.size() - 1);
}

} // namespace troupe
