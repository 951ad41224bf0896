#include "core/authoring/actors/profile.h"

#include "core/authoring/snippet.h"
#include "core/scenario/grammar.h"

#include <algorithm>

namespace troupe::authoring {
namespace {

bool isOwnName(const Node& node, const std::string& metric) {
    return isName(node) && node.text == metric;
}

/// The `metric` clauses apply before the rest.
std::vector<const Node*> clausesSetting(const Declared& declared, const std::string& metric) {
    std::vector<const Node*> clauses = declared.clauses("metric");
    std::erase_if(clauses, [&](const Node* clause) { return (*clause)["name"].text != metric; });
    for (const Node* clause : declared.clauses("set")) {
        if (isOwnName((*clause)["change"].children.front(), metric)) {
            clauses.push_back(clause);
        }
    }
    return clauses;
}

const Node* valueIn(const Node& clause) {
    return clause.text == "metric" ? clause.find("value") : &clause["change"].children.back();
}

bool addsOrTakes(const Node& clause) {
    return clause.text == "set" && clause["change"].text != "=";
}

bool reads(const Node& node, const std::string& metric) {
    return isOwnName(node, metric) ||
           std::ranges::any_of(node.children, [&](const Node& child) { return reads(child, metric); });
}

std::string valueText(const Declared& declared, const Node& clause) {
    const Node* value = valueIn(clause);
    if (!addsOrTakes(clause)) {
        return value == nullptr ? std::string() : declared.spelling(*value);
    }
    const Node& change = clause["change"];
    const std::string amount = declared.spelling(*value);
    return declared.spelling(change.children.front()) + " " + change.text.front() + " " +
           (value->children.empty() ? amount : "(" + amount + ")");
}

/// In the order in which their starting values apply.
Declarations influencesOn(const Script& script, const Declared& subject) {
    Declarations line = script.lineage(subject);
    std::ranges::reverse(line);
    Declarations traits;
    for (const Declared* each : line) {
        for (const Node& name : each->node->items("traits")) {
            const Declared* trait = script.find({"trait", name.text});
            if (trait != nullptr && std::ranges::count(traits, trait) == 0) {
                traits.push_back(trait);
            }
        }
    }
    line.insert(subject.keyword() == "actor" ? line.end() - 1 : line.end(), traits.begin(), traits.end());
    return line;
}

/// The clause of that form whose list has the name.
std::optional<Field> listWith(const Script& script, const Declared& declared, const std::string& clause,
                              const std::string& slot, const std::string& name) {
    for (std::size_t ordinal = 0; ordinal < declared.clauses(clause).size(); ++ordinal) {
        if (Field field{declared.handle(), clause, slot, ordinal}; lists(script, field, name)) {
            return field;
        }
    }
    return std::nullopt;
}

Field traitsOf(const Declared& declared) {
    return {declared.handle(), {}, "traits"};
}

Field bearersOf(const Declared& need) {
    return {need.handle(), {}, "bearers"};
}

void append(TextEdits& edits, const TextEdits& more) {
    edits.insert(edits.end(), more.begin(), more.end());
}

} // namespace

Declarations castingsOf(const Script& script) {
    Declarations found = script.all({"role", "actor", "cast", "arrivals", "group"});
    std::erase_if(found, [&](const Declared* each) {
        const std::string role = script.roleOf(*each);
        // One whose role cannot be followed up to the top is listed, so that it can be mended.
        return script.isA(role, "Thing") && !script.isA(role, "Actor");
    });
    return found;
}

StartingValue startingValue(const Script& script, const Declared& subject, const std::string& metric) {
    StartingValue value;
    for (const Declared* each : influencesOn(script, subject)) {
        for (const Node* clause : clausesSetting(*each, metric)) {
            const bool buildsOn = addsOrTakes(*clause) || (valueIn(*clause) && reads(*valueIn(*clause), metric));
            const bool outranks = each->keyword() == "trait" && subject.keyword() != "actor";
            if (each == &subject || !(buildsOn || outranks)) {
                value = {valueText(*each, *clause), each};
            } else if (std::ranges::count(value.adjusters, each) == 0) {
                value.adjusters.push_back(each);
            }
        }
    }
    return value;
}

TextEdits setStartingValue(const Script& script, const Declared& subject, const std::string& metric,
                           std::string_view text) {
    if (!subject.editable() || subject.keyword() == "group") {
        return {};
    }
    const SyntaxTree& tree = script.tree();
    const std::vector<const Node*> clauses = clausesSetting(subject, metric);
    const std::string whole = spellName(metric) + " = " + std::string(text);
    if (clauses.empty()) {
        return {appendClause(tree, *subject.node, whole)};
    }
    const Node& last = *clauses.back();
    if (last.text == "metric") {
        return {fillSlot(tree, "role", last, "value", text)};
    }
    return {addsOrTakes(last) ? replacing(tree, last.range, whole)
                              : replacing(tree, valueIn(last)->range, std::string(text))};
}

TextEdits resetStartingValue(const Script& script, const Declared& subject, const std::string& metric) {
    const std::vector<const Node*> clauses = clausesSetting(subject, metric);
    if (!subject.editable() || clauses.empty()) {
        return {};
    }
    return {dropClause(script.tree(), *subject.node, *clauses.back())};
}

bool canBear(const Script& script, const Declared& subject, const Declared& trait) {
    const Node* role = trait.node->find("role");
    return script.isA(script.roleOf(subject), role == nullptr ? "Person" : role->text);
}

Possession traitOf(const Script& script, const Declared& subject, const std::string& trait) {
    Possession possession{.own = lists(script, traitsOf(subject), trait)};
    for (const Declared* each : script.lineage(subject)) {
        if (each != &subject && lists(script, traitsOf(*each), trait)) {
            possession.through = each;
        }
    }
    if (const std::optional<Field> share = listWith(script, subject, "share", "traits", trait)) {
        possession.share = textOf(script, share->sibling("share"));
    }
    return possession;
}

TextEdits setTrait(const Script& script, const Declared& subject, const std::string& trait, bool held) {
    return (held ? addToList : removeFromList)(script, traitsOf(subject), trait);
}

TextEdits setShare(const Script& script, const Declared& cast, const std::string& trait, std::string_view share) {
    if (!cast.editable()) {
        return {};
    }
    const std::optional<Field> list = listWith(script, cast, "share", "traits", trait);
    if (list && !share.empty() && nodeOf(script, *list)->children.size() == 1) {
        return setField(script, list->sibling("share"), share);
    }
    TextEdits edits = list ? removeFromList(script, *list, trait) : TextEdits();
    if (!share.empty()) {
        edits.push_back(appendClause(script.tree(), *cast.node, std::string(share) + " with " + spellName(trait)));
    }
    return edits;
}

Possession needOf(const Script& script, const Declared& subject, const Declared& need) {
    Possession possession;
    for (const Declared* each : script.lineage(subject)) {
        if (listWith(script, *each, "needs", "needs", need.name())) {
            possession.own |= each == &subject;
            possession.through = each == &subject ? possession.through : each;
        }
    }
    for (const Node& bearer : need.node->items("bearers")) {
        if (bearer.text == subject.name() && need.editable()) {
            possession.own = true;
        } else if (need.home != Home::Shelf && script.takesIn(bearer.text, subject)) {
            possession.through = script.value(bearer.text);
        }
    }
    return possession;
}

TextEdits setNeed(const Script& script, const Declared& subject, const Declared& need, bool held) {
    if (!held) {
        const std::optional<Field> list = listWith(script, subject, "needs", "needs", need.name());
        TextEdits edits = list ? removeFromList(script, *list, need.name()) : TextEdits();
        append(edits, removeFromList(script, bearersOf(need), subject.name()));
        return edits;
    }
    if (needOf(script, subject, need).held()) {
        return {};
    }
    return subject.keyword() == "group" ? addToList(script, bearersOf(need), subject.name())
                                        : addToList(script, {subject.handle(), "needs", "needs"}, need.name());
}

TextEdits setPlace(const Script& script, const Declared& subject, std::string_view place) {
    if (place.empty() || !subject.editable()) {
        return setField(script, {subject.handle(), {}, "where"}, place);
    }
    const Snippet snippet(Kind::Any, place);
    const bool isArea = snippet.root() != nullptr && script.isA(sortOf(script, {}, *snippet.root()).role, "Place") &&
                        subject.node->find("member") == nullptr;
    return {fillSlot(script.tree(), kDeclarationGroup, *subject.node, "where", place, isArea ? "in" : "at")};
}

TextEdits bringIn(const Script& script, const Declared& declared) {
    return declared.home == Home::Shelf ? TextEdits{useLibrary(script.tree(), declared.library())} : TextEdits();
}

TextEdits overrideDeclaration(const Script& script, const Declared& declared) {
    if (declared.home != Home::Library) {
        return {};
    }
    return {appendDeclaration(script.tree(), declared.keyword(), declared.spelling(*declared.node))};
}

} // namespace troupe::authoring
