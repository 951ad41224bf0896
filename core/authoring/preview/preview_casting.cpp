#include "core/authoring/preview/preview_casting.h"

#include "core/authoring/library_items.h"
#include "core/authoring/shelf.h"
#include "core/authoring/signal_sorts.h"
#include "core/authoring/snippet.h"
#include "core/base/among.h"
#include "core/scenario/text_tools.h"

#include <algorithm>

namespace troupe::authoring {
namespace {

void forEachNode(const Node& node, const auto& visit) {
    visit(node);
    for (const Node& child : node.children) {
        forEachNode(child, visit);
    }
}

bool anyHasForm(const Declarations& declarations, std::initializer_list<std::string_view> forms) {
    bool found = false;
    for (const Declared* each : declarations) {
        if (each->keyword() != "role") {
            forEachNode(*each->node, [&](const Node& node) {
                found = found || (node.kind == NodeKind::Form && isAmong(node.text, forms));
            });
        }
    }
    return found;
}

/// The nearest in its lineage, or null.
const Node* clauseOf(const Script& script, const Declared& role, std::string_view form) {
    for (const Declared* each : script.lineage(role)) {
        if (const Node* clause = each->node->clause(form)) {
            return clause;
        }
    }
    return nullptr;
}

bool rolls(const Script& script, const Declared& role) {
    for (const Declared* each : script.lineage(role)) {
        if (const Node* clause = each->node->clause("loose")) {
            return each->spelling(*clause).ends_with("rolls");
        }
    }
    return false;
}

double halfLengthOf(const Script& script, const std::string& role) {
    const Declared* declared = script.find({"role", role});
    const Node* footprint = declared == nullptr ? nullptr : clauseOf(script, *declared, "footprint");
    return footprint == nullptr ? 0 : (*footprint)["length"].quantity.value / 2;
}

/// The expressions between braces in its texts, as in "{Match.score} to nil".
std::vector<Node> insertsIn(const Node& whole) {
    std::vector<Node> inserts;
    forEachNode(whole, [&](const Node& node) {
        const std::string_view text = node.text;
        for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{', open + 1)) {
            if (const Snippet insert(Kind::Any, text.substr(open + 1, text.find('}', open) - open - 1));
                insert.root() != nullptr) {
                inserts.push_back(*insert.root());
            }
        }
    });
    return inserts;
}

/// All that the declaration says in a preview.
Node trimmed(const Declared& declared) {
    Node node = *declared.node;
    std::erase_if(node.children, [&](const Node& child) {
        return isStaged(declared) && !isAmong(child.slot, {"role", "traits", "block", "member"});
    });
    for (Node& child : node.children) {
        if (child.slot == "block") {
            std::erase_if(child.children, [&](const Node& clause) { return isLeftOut(declared, clause); });
        }
    }
    std::ranges::move(insertsIn(node), std::back_inserter(node.children));
    return node;
}

} // namespace

bool isStaged(const Declared& declared) {
    return isAmong(declared.keyword(), {"actor", "cast", "arrivals", "prop", "props", "place", "path", "road", "door"});
}

bool isLeftOut(const Declared& declared, const Node& clause) {
    return isStaged(declared)
               ? clause.text != "set"
               : isAmong(declared.keyword(), {"cue", "trigger"}) ||
                     (declared.keyword() == "role" && isAmong(clause.text, {"routine", "needs", "surfaces"}));
}

std::string performingRole(const Script& script, const Declared& subject) {
    const std::vector<Node>& parts = script.holderOf(subject, "parts").node->items("parts");
    return parts.empty() ? runnerOf(script, subject) : parts.front()["role"].text;
}

Declarations withAllNamed(const Script& script, Declarations roots) {
    for (std::size_t index = 0; index < roots.size(); ++index) {
        const Node node = trimmed(*roots[index]);
        Declarations named = namedBy(script, {roots[index]->tree, &node});
        // The core is not among those, but says what the steps of its actions need.
        std::ranges::copy_if(script.all({"action"}), std::back_inserter(named), [&](const Declared* each) {
            return each->home == Home::Core && mentions(node, each->name());
        });
        for (const Declared* each : named) {
            if (std::ranges::count(roots, each) == 0) {
                roots.push_back(each);
            }
        }
    }
    return roots;
}

RoleChoice castingFor(const Script& script, const std::string& wanted, const std::string& wish,
                      const Declarations& uses) {
    const std::string_view knack = anyHasForm(uses, {"sends"})             ? "loose"
                                   : anyHasForm(uses, {"pick up", "grip"}) ? "portable"
                                   : anyHasForm(uses, {"get on"})          ? "seat"
                                                                           : "";
    const bool wantsPerson = script.isA(wanted, "Person") || (isAmong(wanted, {"Thing", "Actor"}) && knack.empty());
    Declarations roles = withShelf(script, "role");
    std::erase_if(roles, [&](const Declared* each) {
        const bool isSeen = script.isA(each->name(), "Person") || clauseOf(script, *each, "part") != nullptr ||
                            clauseOf(script, *each, "model") != nullptr;
        return each->name() != wanted && !(isSeen && script.isA(each->name(), wanted));
    });
    const auto drawback = [&](const Declared* role) {
        const bool isPerson = script.isA(role->name(), "Person");
        const bool isVague = role->home == Home::Core && !isPerson && !script.isA(role->name(), "Place");
        const bool lacksKnack = !knack.empty() && clauseOf(script, *role, knack) == nullptr;
        return std::tuple{role->name() != wish,
                          isVague,
                          role->name() != wanted,
                          wantsPerson != isPerson,
                          wantsPerson ? role->name() != "Person" : lacksKnack,
                          knack == "loose" && !rolls(script, *role),
                          role->home != Home::Scenario,
                          halfLengthOf(script, role->name())};
    };
    RoleChoice choice{.role = roles.empty() ? wanted : std::ranges::min(roles, {}, drawback)->name()};
    std::ranges::transform(roles, std::back_inserter(choice.candidates), &Declared::name);
    std::ranges::sort(choice.candidates);
    return choice;
}

std::vector<std::string> rolesSought(const Script& script, const Declarations& uses) {
    std::vector<std::string> roles;
    const auto note = [&](const Node& node) {
        const bool isSought = node.slot == "among" && (script.isA(node.text, "Prop") || script.isA(node.text, "Place"));
        if (isSought && std::ranges::count(roles, node.text) == 0) {
            roles.push_back(node.text);
        }
    };
    for (const Declared* each : uses) {
        if (isAmong(each->keyword(), {"action", "motor", "function"})) {
            forEachNode(*each->node, note);
        }
    }
    return roles;
}

std::string StandIns::nextSpot(double margin) {
    constexpr int kAbreast = 3;
    constexpr std::array kAside{0.0, 1.5, -1.5};
    const int spot = spots_++;
    const int row = spot / kAbreast;
    return "(" + distance_ + " + " + formatNumber(margin + 1.5 * row) + " m, " + formatNumber(kAside[spot % kAbreast]) +
           " m)";
}

bool StandIns::has(const std::string& role) const {
    return std::ranges::any_of(roles_, [&](const std::string& each) { return script_.isA(each, role); });
}

void StandIns::add(const std::string& name, const std::string& role, std::size_t count, const std::string& traits,
                   const std::string& clauses) {
    roles_.push_back(role);
    const std::string named = spellName(name) + ": " + (count > 0 ? std::to_string(count) + " " : "") + spellName(role);
    const std::string actor = count > 0 ? "cast " : "actor ";
    const std::string rest = (traits.empty() ? "" : " with " + traits) + " { " + clauses + " routine wait 1 h }\n";
    if (script_.isA(role, "Place")) {
        text_ += "place " + spellName(name) + ": " + spellName(role) + " { area rectangle((1, -3), (7, 3)) " + clauses +
                 " }\n";
    } else if (script_.isA(role, "Path")) {
        text_ += "path " + spellName(name) + " { along [(1, 0), (12, 0)] }\n";
    } else if (script_.isA(role, "Door")) {
        text_ += "wall " + spellName(name + " wall") + " { along [(8, -2), (8, 2)] }\ndoor " + spellName(name) + ": " +
                 spellName(role) + " { from (8, -0.5) to (8, 0.5) " + clauses + " }\n";
    } else if (script_.isA(role, "Vehicle")) {
        const std::string way = spellName(name + " way");
        const std::string east = std::to_string(4 * roles_.size());
        text_ += "path " + way + " { along [(" + east + ", 0), (" + east + ", 60)] }\n" + actor + named + " on " + way +
                 rest;
    } else if (script_.isA(role, "Prop")) {
        const std::string spot = nextSpot(halfLengthOf(script_, role));
        const std::string last = count > 1 ? spot + " + (" + std::to_string(count) + ", 0)" : spot;
        text_ += (count > 0 ? "props " + named + " from " + spot + " to " + last : "prop " + named + " at " + spot) +
                 " facing 180 deg { " + clauses + " }\n";
    } else if (script_.isA(role, "Person")) {
        const std::string where =
            count > 1 ? " in circle((6, 0), " + std::to_string(2 + count / 8) + " m)" : " at " + nextSpot();
        text_ += actor + named + where + " facing 180 deg" + rest;
    } else {
        text_ += actor + named + rest;
    }
}

} // namespace troupe::authoring
