// Reactions, cues and triggers: the declarations that ask an actor to break off and do something else.
#include "core/program/compiler/constant_reader.h"
#include "core/program/compiler/declarations.h"
#include "core/program/compiler/diagrams.h"
#include "core/program/compiler/network_messages.h"

#include <algorithm>

namespace troupe {
namespace {

bool mentions(const Node& node, const std::string& name) {
    return node.text == name ||
           std::ranges::any_of(node.children, [&](const Node& child) { return mentions(child, name); });
}

/// The start of a condition, up to the first "and" beyond which it depends on the subject. Null if there is none.
const Node* startWithout(const std::string& subject, const Node* condition) {
    while (condition != nullptr && mentions(*condition, subject)) {
        const bool isChain = condition->kind == NodeKind::Operation && condition->text == "and";
        condition = isChain ? &condition->children.front() : nullptr;
    }
    return condition;
}

/// Nothing is in reach while the start of the condition is false, which spares looking at everybody nearby.
CodeId readReach(ExpressionCompiler& expressions, const Node& on, const Node* guard) {
    const auto metres = [&](double length) {
        return Node{.kind = NodeKind::Number, .quantity = {length, kLength}, .range = on.range};
    };
    const Node* reach = on.find("reach");
    if (guard == nullptr || expressions.compileAs(*guard, kTruthType).needs.chance) {
        return expressions.optionalCode(reach, numberType(kLength));
    }
    constexpr double kAnyDistance = 1e9;
    return expressions.code({.kind = NodeKind::Operation,
                             .text = "if",
                             .range = on.range,
                             .children = {*guard, reach == nullptr ? metres(kAnyDistance) : *reach, metres(-1)}},
                            numberType(kLength));
}

/// The one who is seen or heard becomes a local.
Stimulus readStimulus(Context& context, const Node& on, const Node* when, Scope& scope) {
    const CoreNames& core = context.program.core;
    const bool isHeard = on.find("heard") != nullptr;
    ExpressionCompiler expressions(context, scope);
    const Fragment subjects = expressions.things(on["among"], isHeard ? core.actor : core.thing);
    const Node* doing = on.find("action");
    scope.locals.push_back({on[isHeard ? "heard" : "seen"].text, subjects.type.element()});
    return {isHeard ? Sense::Hearing : Sense::Sight, expressions.constantOf(subjects).value_or(kNobody),
            doing == nullptr ? ActionId() : context.findAction(scope.file, *doing),
            readReach(expressions, on,
                      startWithout(scope.locals.back().name, when == nullptr ? nullptr : when->find("condition"))),
            subjects.type.role};
}

/// A primary goal comes just before a routine, and a secondary one breaks in as a reaction does.
void readGoal(Context& context, const Declaration& declaration, ExpressionCompiler& expressions, Reaction& goal) {
    constexpr int kAboveRoutine = 5;
    const Node& node = *declaration.node;
    if (const Node* wants = context.requiredClause(declaration, "wants", "wants self is in Home")) {
        goal.wants = expressions.code((*wants)["condition"], kTruthType);
        goal.wantsSpelling = context.spelling(declaration.file, (*wants)["condition"]);
    }
    if (node.clause("secondary") == nullptr) {
        goal.source = IntentSource::Routine;
        if (node.clause("priority") == nullptr) {
            goal.order.priority = context.program.priorityOf(IntentSource::Routine) + kAboveRoutine;
        }
    }
}

/// A `decide` clause has the form of that step.
const Node* stepsOfReaction(Context& context, const Declaration& declaration) {
    const Node* decision = declaration.node->clause("decide");
    if (decision == nullptr) {
        const Node* clause = context.requiredClause(declaration, "do", "do wait 2 s");
        return clause == nullptr ? nullptr : &(*clause)["steps"];
    }
    if (declaration.node->clause("do") != nullptr) {
        context.error({declaration.file, decision->range}, messages::kDoAndDecide());
    }
    return decision;
}

bool onlyDecides(const Node& steps) {
    return steps.kind == NodeKind::Sequence ? steps.children.size() == 1 && onlyDecides(steps.children.front())
                                            : steps.text == "decide";
}

void noteForTimeline(Context& context, const Declaration& declaration, const Node& at) {
    const Node& offset = at["offset"];
    const Node* event = at.find("event");
    const bool isPlain = offset.kind == NodeKind::Number && offset.text != "daytime";
    if (declaration.file == kScenarioFile) {
        context.outline.timed.push_back({declaration.name, declaration.keyword(), event == nullptr ? "" : event->text,
                                         isPlain ? std::optional(fromSeconds(offset.quantity.value)) : std::nullopt,
                                         offset.range});
    }
}

/// Reads what sets the cue off, and returns the scope of the rest of it.
Scope readCause(Context& context, const Declaration& declaration, Cue& cue) {
    const Node& node = *declaration.node;
    Scope scope{declaration.file};
    ExpressionCompiler outside(context, scope);
    if (const Node* at = node.clause("at")) {
        cue.timing = readTiming(context, declaration.file, *at);
        noteForTimeline(context, declaration, *at);
    }
    cue.interval = outside.optionalCode(valueOf(node, "every"), numberType(kDuration));
    const Node* when = cue.timing || cue.interval.valid() ? node.clause("when")
                                                          : context.requiredClause(declaration, "when", "at 12 s");
    if (when != nullptr && when->find("first") != nullptr) {
        const CoreNames& core = context.program.core;
        cue.contact = {outside.constantOf(outside.things((*when)["firsts"], core.actor)).value_or(kNobody),
                       outside.constantOf(outside.things((*when)["seconds"], core.thing)).value_or(kNobody)};
        scope = scopeWith(declaration.file, {}, context.program[cue.event].parameters);
    }
    if (const Node* condition = when == nullptr ? nullptr : when->find("condition")) {
        cue.condition = ExpressionCompiler(context, scope).code(*condition, kTruthType);
        cue.conditionSpelling = context.spelling(declaration.file, *condition);
    }
    return scope;
}

void readPart(Context& context, const Declaration& declaration, const Node& clause, Scope scope, Cue& cue) {
    const CoreNames& core = context.program.core;
    const bool isSummons = clause.text == "be";
    ExpressionCompiler outside(context, scope);
    Fragment who = outside.things(clause["who"], isSummons ? core.person : core.actor);
    scope.self = who.type.role;
    if (!scope.self.valid()) {
        return;
    }
    Cue::Part part{outside.finish(std::move(who))};
    if (isSummons) {
        part.destination = ExpressionCompiler(context, scope).code(clause["target"], kDestinationType);
        part.order = orderOf(context, declaration, IntentSource::Author,
                             defineCall(context, core.beAt, 2, {scope.file, clause.range}));
        // Getting there comes before whatever the same cue wants done there.
        ++part.order.priority;
        if (!cue.timing) {
            context.error({scope.file, clause.range}, messages::kNeedsTime());
        }
    } else {
        part.order = orderOf(context, declaration, IntentSource::Author, defineSteps(context, scope, clause["steps"]));
    }
    cue.parts.push_back(part);
}

} // namespace

EventId readEvent(Context& context, const Node& call, Scope& scope) {
    const EventId event = context.findEvent(scope.file, call.children.front());
    const std::span<const Node> names = std::span(call.children).subspan(1);
    std::vector<Parameter> parameters =
        event.valid() ? context.program[event].parameters : std::vector<Parameter>(names.size());
    if (names.size() > parameters.size()) {
        context.error({scope.file, call.range},
                      messages::kArgumentCount(call.children.front().text, parameters.size(), names.size()));
        parameters.resize(std::min(names.size(), kMostLocals));
    }
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        if (index < names.size() && names[index].kind != NodeKind::Name) {
            context.error({scope.file, names[index].range}, messages::kOnlyNames());
        }
        scope.locals.push_back({index < names.size() ? names[index].text : "", parameters[index].type});
    }
    return event;
}

Order orderOf(Context& context, const Declaration& declaration, IntentSource source, ActionId steps) {
    const Node* priority = valueOf(*declaration.node, "priority");
    return {steps,
            priority == nullptr ? context.program.priorityOf(source)
                                : ConstantReader(context, declaration.file).priority(*priority),
            declaration.node->clause("replaces") != nullptr};
}

void defineReaction(Context& context, Declaration& declaration) {
    const Node& node = *declaration.node;
    ExpressionCompiler outside(context, {declaration.file});
    const Fragment who = outside.things(node["who"], context.program.core.actor);
    const std::optional<Value> whoValue = outside.constantOf(who);
    const Node* on = node.clause("on");
    const bool isGoal = declaration.keyword() == "goal";
    const Node* when = on != nullptr || isGoal
                           ? node.clause("when")
                           : context.requiredClause(declaration, "when", "when some Person within 2 m");
    const Node* steps = stepsOfReaction(context, declaration);
    if (!whoValue || !who.type.role.valid() || steps == nullptr) {
        return;
    }
    Scope scope{declaration.file, who.type.role};
    Reaction reaction{declaration.name, *whoValue};
    const Node* event = on == nullptr ? nullptr : on->find("call");
    if (event != nullptr) {
        reaction.on = readEvent(context, *event, scope);
    } else if (on != nullptr) {
        reaction.stimulus = readStimulus(context, *on, when, scope);
    }
    ExpressionCompiler expressions(context, scope);
    if (when != nullptr) {
        reaction.condition = expressions.code((*when)["condition"], kTruthType);
        reaction.conditionSpelling = context.spelling(declaration.file, (*when)["condition"]);
    }
    reaction.delay = expressions.optionalCode(valueOf(node, "delay"), numberType(kDuration));
    reaction.answeredByOne = node.clause("one") != nullptr;
    reaction.pause = expressions.optionalCode(valueOf(node, "pause"), numberType(kDuration));
    for (const Node* clause :
         {on == nullptr ? node.clause("delay") : nullptr, event == nullptr ? node.clause("one") : nullptr}) {
        if (clause != nullptr) {
            context.error({declaration.file, clause->range}, messages::kNeedsEvent());
        }
    }
    reaction.source = !isGoal && onlyDecides(*steps) ? IntentSource::Network : IntentSource::Reaction;
    reaction.order = orderOf(context, declaration, reaction.source, defineSteps(context, scope, *steps));
    if (isGoal) {
        readGoal(context, declaration, expressions, reaction);
    }
    context.program.reactions.push_back(std::move(reaction));
}

void defineCue(Context& context, Declaration& declaration) {
    Cue cue{EventId(declaration.index), keyOf(declaration.permanentName()), declaration.keyword() == "trigger"};
    const Scope scope = readCause(context, declaration, cue);
    ExpressionCompiler expressions(context, scope);
    for (const Node& clause : declaration.node->items("block")) {
        if (clause.text == "order" || clause.text == "be") {
            readPart(context, declaration, clause, scope, cue);
        } else if (clause.text == "effect") {
            readChanges(context, expressions, clause, cue.effects);
        } else if (clause.text == "announce") {
            cue.announcements.push_back(
                readAnnouncement(context, expressions, clause["call"]).value_or(steps::Announce()));
        }
    }
    context.program.cues.push_back(std::move(cue));
}

} // namespace troupe
