#include "core/authoring/aptness.h"

#include "core/authoring/sorts.h"
#include "core/scenario/phrasing.h"

#include <algorithm>
#include <set>

namespace troupe::authoring {
namespace {

/// Null unless the node is a step or a clause that needs the knack of something.
const Node* objectOf(const Node& node, Knack knack) {
    if (node.kind != NodeKind::Form) {
        return nullptr;
    }
    switch (knack) {
    case Knack::BeingSatOn: return node.text == "get on" ? node.find("target") : nullptr;
    case Knack::BeingCarried: return node.text == "pick up" || node.text == "grip" ? node.find("target") : nullptr;
    case Knack::BeingKicked: return node.text == "sends" ? node.find("prop") : nullptr;
    }
    return nullptr;
}

class NeedFinder {
public:
    NeedFinder(const Script& script, Knack knack) : script_(script), knack_(knack) {}

    bool isNeededBy(const Declared& declared, std::size_t parameter) {
        const std::vector<Variable> parameters = parametersOf(script_.holderOf(declared, "parameters"));
        return parameter < parameters.size() && visited_.emplace(&declared, parameter).second &&
               isNeededWithin(*declared.node, parameters[parameter].name);
    }

private:
    bool isNeededWithin(const Node& node, const std::string& name) {
        const auto isIt = [&](const Node& each) { return isName(each) && each.text == name; };
        if (const Node* object = objectOf(node, knack_); object != nullptr && isIt(*object)) {
            return true;
        }
        if (node.kind != NodeKind::Call) {
            return std::ranges::any_of(node.children, [&](const Node& child) { return isNeededWithin(child, name); });
        }
        const std::span<const Node> arguments = argumentsOf(node);
        const auto place = static_cast<std::size_t>(std::ranges::find_if(arguments, isIt) - arguments.begin());
        const auto isNeededByCallee = [&](const char* keyword) {
            const Declared* called = script_.find({keyword, calleeOf(node).text});
            return called != nullptr && isNeededBy(*called, place);
        };
        return place < arguments.size() && (isNeededByCallee("action") || isNeededByCallee("motor"));
    }

    const Script& script_;
    Knack knack_;
    std::set<std::pair<const Declared*, std::size_t>> visited_;
};

} // namespace

bool needsKnack(const Script& script, const Declared& action, std::size_t parameter, Knack knack) {
    return NeedFinder(script, knack).isNeededBy(action, parameter);
}

bool hasKnack(const Script& script, const std::string& role, Knack knack) {
    const Declared* declared = script.find({"role", role});
    if (declared == nullptr || role == "Thing" || role == "Prop") {
        return true;
    }
    const auto says = [&](std::string_view form) {
        return std::ranges::any_of(script.lineage(*declared),
                                   [&](const Declared* each) { return each->node->clause(form) != nullptr; });
    };
    switch (knack) {
    case Knack::BeingSatOn: return script.isA(role, "Vehicle") || says("seat") || says("holds");
    case Knack::BeingCarried: return says("portable") || says("loose");
    case Knack::BeingKicked: return says("loose");
    }
    return true;
}

} // namespace troupe::authoring
