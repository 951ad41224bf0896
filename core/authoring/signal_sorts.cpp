#include "core/authoring/signal_sorts.h"

#include "core/authoring/syntax_search.h"
#include "core/scenario/text_tools.h"

#include <algorithm>
#include <array>

namespace troupe::authoring {
namespace {

bool defines(const Node& node, const std::string& name) {
    return anyNodeIn(node, [&](const Node& each) { return each.slot == "name" && each.text == name; });
}

void respell(const Node& node, const std::string& name, const std::string& spelling, TextEdits& edits) {
    constexpr std::array kOwnWords{"side", "limb", "partSide", "part"};
    const bool isUse = node.kind == NodeKind::Name || (node.kind == NodeKind::Text && spellName(name) != name);
    if (isUse && node.text == name && std::ranges::count(kOwnWords, node.slot) == 0) {
        edits.push_back({node.range, spelling});
    }
    // What is called is a function or an action, which may have the same name.
    for (std::size_t index = node.kind == NodeKind::Call ? 1 : 0; index < node.children.size(); ++index) {
        respell(node.children[index], name, spelling, edits);
    }
}

} // namespace

std::vector<DeclaredMetric> signalsOf(const Script& script, const std::string& role) {
    std::vector<DeclaredMetric> found;
    const Declared* declared = script.find({"role", role});
    for (const Declared* each : declared == nullptr ? Declarations() : script.lineage(*declared)) {
        for (const Node& clause : each->node->items("block")) {
            if (clause.text == "signal" || clause.text == "adverb") {
                found.push_back({each, &clause});
            }
        }
    }
    return found;
}

TextEdits renameSignal(const Script& script, const Field& field, const std::string& name) {
    const Declared* role = script.find(field.declaration);
    const Node* present = nodeOf(script, field);
    TextEdits edits;
    if (present == nullptr || !role->editable()) {
        return edits;
    }
    for (const Node& each : script.tree().declarations) {
        if (&each == role->node || !defines(each, present->text)) {
            respell(each, present->text, spellName(name), edits);
        }
    }
    return edits;
}

bool isFilter(std::string_view function) {
    constexpr std::array kFilters{"low_pass", "leaky", "flip_flop", "one_shot", "count", "rate_of_change", "time_held"};
    return std::ranges::count(kFilters, function) > 0;
}

Viewpoint atEveryTick(Viewpoint viewpoint) {
    viewpoint.variables.push_back({{}, {Kind::Step}});
    return viewpoint;
}

bool isAtEveryTick(const Viewpoint& viewpoint) {
    return std::ranges::count(viewpoint.variables, "", &Variable::name) > 0;
}

std::string runnerOf(const Script& script, const Declared& motor) {
    const Node* role = motor.node->find("role");
    const Node* who = motor.node->find("who");
    if (role == nullptr && who != nullptr) {
        if (const Declared* whole = script.value(who->text)) {
            return script.roleOf(*whole);
        }
        const Declared* trait = script.find({"trait", who->text});
        role = trait == nullptr ? nullptr : trait->node->find("role");
    }
    return role == nullptr ? "Person" : role->text;
}

Viewpoint viewpointOfMotor(const Script& script, const Declared& motor) {
    Viewpoint viewpoint{runnerOf(script, motor), parametersOf(motor)};
    const std::size_t first = viewpoint.variables.size();
    const std::vector<const Node*> signals = motor.clauses("signal");
    for (const Node* signal : signals) {
        viewpoint.variables.push_back({(*signal)["name"].text});
    }
    // They may read each other in any order.
    for (std::size_t round = 0; round < 2; ++round) {
        for (std::size_t index = 0; index < signals.size(); ++index) {
            viewpoint.variables[first + index].sort = sortOf(script, viewpoint, (*signals[index])["value"]);
        }
    }
    return atEveryTick(std::move(viewpoint));
}

} // namespace troupe::authoring
