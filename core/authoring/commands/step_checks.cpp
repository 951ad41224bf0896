#include "core/authoring/commands/step_checks.h"

#include "core/authoring/aptness.h"
#include "core/authoring/commands/messages.h"
#include "core/authoring/snippet.h"
#include "core/scenario/phrasing.h"

#include <algorithm>

namespace troupe::authoring {
namespace {

struct ActionCall {
    const Node* node = nullptr;
    const Declared* action = nullptr;
};

void gatherCalls(const Script& script, const Node& node, std::vector<ActionCall>& calls) {
    if (const Declared* action = node.slot == "call" ? script.find({"action", calleeOf(node).text}) : nullptr) {
        calls.push_back({&node, action});
    }
    for (const Node& child : node.children) {
        gatherCalls(script, child, calls);
    }
}

std::vector<ActionCall> callsIn(const Script& script, const Snippet& steps) {
    std::vector<ActionCall> calls;
    if (steps.root() != nullptr) {
        gatherCalls(script, *steps.root(), calls);
    }
    return calls;
}

bool isJoint(const Script& script, const Declared& action) {
    return script.holderOf(action, "parts").node->items("parts").size() > 1;
}

/// Of `Seat`, `Seats[2]` or `nearest Bench`. Null for anything else.
const Declared* thingIn(const Script& script, const Node& value) {
    if (value.kind == NodeKind::Query || (value.kind == NodeKind::Operation && value.text == "[]")) {
        const Node* among = value.kind == NodeKind::Query ? value.find("among") : &value.children.front();
        return among == nullptr ? nullptr : thingIn(script, *among);
    }
    return isName(value) ? script.value(value.text) : nullptr;
}

bool headsFor(const Snippet& steps, const Node& node, const std::string& who) {
    return (node.slot == "target" && steps.spelling(node) == who) ||
           std::ranges::any_of(node.children, [&](const Node& child) { return headsFor(steps, child, who); });
}

} // namespace

std::optional<std::string> withPartner(const Script& script, const std::string& steps, const std::string& partner) {
    const Snippet snippet(Kind::Step, steps);
    std::vector<TextEdit> edits;
    for (const auto& [node, action] : callsIn(script, snippet)) {
        const Declared& signature = script.holderOf(*action, "parameters");
        const std::vector<Node>& parameters = signature.node->items("parameters");
        const std::span<const Node> arguments = argumentsOf(*node);
        if (!isJoint(script, *action) || arguments.size() > parameters.size()) {
            continue;
        }
        std::string call = spellName(action->name()).append("(");
        for (std::size_t index = 0; index < parameters.size(); ++index) {
            if (index < arguments.size()) {
                call.append(snippet.spelling(arguments[index])).append(", ");
            } else if (const Node* usual = parameters[index].find("default")) {
                call.append(signature.spelling(*usual)).append(", ");
            }
        }
        edits.push_back({node->range, call.append(partner).append(")")});
    }
    return edits.empty() ? std::nullopt : std::optional(snippet.edited(std::move(edits)));
}

Message objectionTo(const Script& script, const std::string& who, const std::string& steps) {
    const Snippet snippet(Kind::Step, steps);
    if (snippet.root() != nullptr && headsFor(snippet, *snippet.root(), who)) {
        return messages::kCommandNeedsAnother(who);
    }
    for (const auto& [node, action] : callsIn(script, snippet)) {
        const std::span<const Node> arguments = argumentsOf(*node);
        // An author's own action for one may well be something that one can do to oneself.
        const bool needsAnother = action->home != Home::Scenario || isJoint(script, *action);
        for (std::size_t index = 0; index < arguments.size(); ++index) {
            if (needsAnother && snippet.spelling(arguments[index]) == who) {
                return messages::kCommandNeedsAnother(who);
            }
            const Declared* thing = thingIn(script, arguments[index]);
            if (thing != nullptr && !hasKnack(script, script.roleOf(*thing), Knack::BeingSatOn) &&
                needsKnack(script, *action, index, Knack::BeingSatOn)) {
                return messages::kCommandNeedsSeat(thing->name(), script.roleOf(*thing));
            }
        }
    }
    return {};
}

} // namespace troupe::authoring
