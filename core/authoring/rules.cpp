#include "core/authoring/rules.h"

#include "core/authoring/actors/minds.h"
#include "core/authoring/composing.h"
#include "core/authoring/diagram/diagram_reading.h"
#include "core/authoring/signal_sorts.h"

#include <algorithm>

namespace troupe::authoring {
namespace {

std::string performerOf(const Script& script, const Declared& action) {
    const std::vector<Node>& parts = script.holderOf(action, "parts").node->items("parts");
    return parts.empty() ? "Person" : parts.front()["role"].text;
}

Viewpoint viewpointOfAction(const Script& script, const Declared& action, const Field& field) {
    Viewpoint viewpoint{performerOf(script, action), parametersOf(script.holderOf(action, "parameters"))};
    for (const Node& part : script.holderOf(action, "parts").node->items("parts")) {
        if (const Node* name = part.find("name")) {
            viewpoint.variables.push_back({name->text, oneOf(part["role"].text)});
        }
    }
    for (const Declared* each : script.lineage(action)) {
        for (const Node& clause : each->node->items("block")) {
            if (clause.text == "uses" || clause.text == "queue") {
                viewpoint.variables.push_back(
                    {clause["name"].text, oneOf(sortOf(script, viewpoint, clause["among"]).role)});
            }
        }
    }
    if (const Node* part = field.clause == "part" ? nodeOf(script, field.sibling("part")) : nullptr) {
        const auto named = std::ranges::find(viewpoint.variables, part->text, &Variable::name);
        viewpoint.role = named != viewpoint.variables.end() ? named->sort.role : viewpoint.role;
    }
    if (const Node* name = field.clause == "uses" ? nodeOf(script, field.sibling("among")) : nullptr) {
        viewpoint.variables.push_back({"it", oneOf(sortOf(script, viewpoint, *name).role)});
    }
    return viewpoint;
}

/// Of a role, or of anything that puts things on stage.
Viewpoint viewpointOfCasting(const Script& script, const Declared& declared, const Field& field) {
    if (declared.keyword() == "group") {
        return field.slot == "condition" ? Viewpoint{{}, {{"it", oneOf(script.roleOf(declared))}}} : Viewpoint{};
    }
    const bool isOwn = field.clause == "routine" || field.clause == "set" || field.clause == "metric" ||
                       field.clause == "derived" || field.clause == "signal" || field.clause == "adverb";
    Viewpoint viewpoint{isOwn ? script.roleOf(declared) : std::string()};
    if (const Node* host = declared.node->find("host")) {
        viewpoint.variables.push_back({host->text, oneOf(script.commonRole({(*declared.node)["hosts"].text}))});
    }
    return field.clause == "signal" ? atEveryTick(viewpoint) : viewpoint;
}

/// Of a cue or a trigger.
Viewpoint viewpointOfOccurrence(const Script& script, const Declared& declared, const Field& field) {
    Viewpoint viewpoint;
    if (const Node* when = declared.node->clause("when"); when != nullptr && when->find("first") != nullptr) {
        viewpoint.variables = {{(*when)["first"].text, oneOf(script.commonRole({(*when)["firsts"].text}))},
                               {(*when)["second"].text, oneOf(script.commonRole({(*when)["seconds"].text}))}};
    }
    if (const Node* who = field.slot == "steps" ? nodeOf(script, field.sibling("who")) : nullptr) {
        viewpoint.role = sortOf(script, viewpoint, *who).role;
    }
    return viewpoint;
}

Viewpoint viewpointOfAttendees(const Script& script, const std::vector<std::string>& roles, const Sort& place) {
    const std::string role = script.commonRole(roles);
    return {role.empty() ? "Person" : role, {{"place", oneOf(place.role.empty() ? "Place" : place.role)}}};
}

Viewpoint viewpointOfSchedule(const Script& script, const Declared& schedule, const Field& field) {
    const Node* who = schedule.node->clause("who");
    if (field.slot != "steps" || who == nullptr) {
        return {};
    }
    std::vector<std::string> roles;
    for (const Node& member : who->items("members")) {
        roles.push_back(sortOf(script, {}, member).role);
    }
    const Node* where = schedule.node->clause("where");
    return viewpointOfAttendees(script, roles, where == nullptr ? Sort{} : sortOf(script, {}, (*where)["value"]));
}

/// Each of those whom it is `of` is "it" in their condition, and also `self` in a value.
Viewpoint viewpointOfMeasure(const Script& script, const Declared& measure, const Field& field) {
    const Node* of = measure.node->clause("of");
    const bool isValue = field.clause == "kind" && field.slot == "value";
    if (of == nullptr || (!isValue && field.slot != "condition")) {
        return {};
    }
    std::vector<std::string> roles;
    std::ranges::transform(of->items("members"), std::back_inserter(roles),
                           [&](const Node& member) { return sortOf(script, {}, member).role; });
    const std::string role = script.commonRole(roles);
    return {isValue ? role : "", {{"it", oneOf(role)}}};
}

/// For the declarations that are not about actors' costs and rules.
std::optional<Viewpoint> viewpointByKeyword(const Script& script, const Declared& declared, const Field& field) {
    const auto isOneOf = [&](std::initializer_list<std::string_view> keywords) {
        return std::ranges::count(keywords, declared.keyword()) > 0;
    };
    if (isOneOf({"action"})) {
        return viewpointOfAction(script, declared, field);
    }
    if (isOneOf({"role", "cast", "arrivals", "actor", "group", "prop", "props", "place", "door", "road"})) {
        return viewpointOfCasting(script, declared, field);
    }
    if (isOneOf({"motor"})) {
        return field.clause.empty() ? Viewpoint{} : viewpointOfMotor(script, declared);
    }
    if (field.clause == "driven") {
        return atEveryTick({});
    }
    if (isOneOf({"cue", "trigger"})) {
        return viewpointOfOccurrence(script, declared, field);
    }
    if (isOneOf({"reaction", "need", "goal"})) {
        return viewpointOf(script, declared);
    }
    if (isOneOf({"grammar"})) {
        const Node* role = declared.node->find("role");
        return Viewpoint{role == nullptr ? "Person" : role->text, parametersOf(declared)};
    }
    if (isOneOf({"measure"})) {
        return viewpointOfMeasure(script, declared, field);
    }
    if (isOneOf({"watch"})) {
        const Node* who = field.clause.empty() ? nullptr : declared.node->find("who");
        return Viewpoint{who == nullptr ? "" : sortOf(script, {}, *who).role};
    }
    if (isOneOf({"function", "rule", "fact", "event"})) {
        const Viewpoint viewpoint{{}, parametersOf(declared)};
        return isOneOf({"function"}) ? atEveryTick(viewpoint) : viewpoint;
    }
    return isOneOf({"schedule"}) ? std::optional(viewpointOfSchedule(script, declared, field)) : std::nullopt;
}

std::string bearerOf(const Script& script, const Declared& declared) {
    if (const Node* who = declared.node->find("who")) {
        return script.commonRole({who->text});
    }
    if (declared.keyword() == "trait") {
        const Node* role = declared.node->find("role");
        return role == nullptr ? "Person" : role->text;
    }
    return declared.keyword() == "cost" ? "Actor" : "";
}

/// The first individual who walks, since a new wish for a whole crowd would keep the planner busy. Else a cast, or
/// null.
const Declared* somebodyIn(const Script& script) {
    for (const std::string_view keyword : {"actor", "cast"}) {
        for (const Declared* each : script.all({keyword})) {
            if (script.isA(script.roleOf(*each), "Person")) {
                return each;
            }
        }
    }
    return nullptr;
}

/// One of the scenario's own if the bearer can perform any.
std::string exampleAction(const Script& script, const std::string& bearer) {
    for (const Declared* action : script.all({"action"})) {
        if (script.isA(bearer, performerOf(script, *action))) {
            return spellName(action->name());
        }
    }
    return {};
}

/// A change that changes nothing yet, so that the scene stays as it is until the author has said what they mean.
std::string exampleChange(const Vocabulary& vocabulary, const Viewpoint& viewpoint) {
    if (vocabulary.sortOf("speed", viewpoint).kind == Kind::Number) {
        return "speed = speed * 1";
    }
    return exampleFor(vocabulary, {{Kind::Effect}, viewpoint});
}

std::string exampleCharge(const Vocabulary& vocabulary, const Viewpoint& viewpoint) {
    return exampleFor(vocabulary, {{.kind = Kind::Effect, .costsOnly = true}, viewpoint});
}

/// The words with the text after them, or nothing without a text.
std::string joined(const std::string& words, const std::string& text) {
    return text.empty() ? std::string() : words + text;
}

} // namespace

Viewpoint viewpointAt(const Script& script, const Field& field) {
    const Declared* declared = script.find(field.declaration);
    if (declared == nullptr) {
        const FoundPart part = findPart(script, field.declaration);
        return part.diagram == nullptr ? Viewpoint() : viewpointOfPart(script, part);
    }
    if (std::optional<Viewpoint> found = viewpointByKeyword(script, *declared, field)) {
        return *found;
    }
    Viewpoint viewpoint{.role = bearerOf(script, *declared), .certain = field.clause == "wants"};
    const Node* name = field.clause.empty() ? nullptr : nodeOf(script, field.sibling("action"));
    if (const Declared* action = name == nullptr ? nullptr : script.find({"action", name->text})) {
        const std::string performer = performerOf(script, *action);
        viewpoint.role = script.isA(performer, viewpoint.role) ? performer : viewpoint.role;
        viewpoint.variables = parametersOf(script.holderOf(*action, "parameters"));
    }
    if (const Node* places = nodeOf(script, field.sibling("places")); places != nullptr && field.slot == "condition") {
        viewpoint.variables.push_back({"it", oneOf(sortOf(script, viewpoint, *places).role)});
    }
    return viewpoint;
}

Viewpoint viewpointOfAppointment(const Vocabulary& vocabulary, const std::vector<std::string>& who,
                                 const std::string& where) {
    std::vector<std::string> roles;
    std::ranges::transform(who, std::back_inserter(roles),
                           [&](const std::string& term) { return vocabulary.sortOf(term, {}).role; });
    return viewpointOfAttendees(vocabulary.script(), roles, vocabulary.sortOf(where, {}));
}

std::string exampleDeclaration(const Script& script, const std::string& keyword) {
    const Declared* somebody = somebodyIn(script);
    const std::string who = somebody == nullptr ? "Person" : spellName(somebody->name());
    const Declarations places = script.all({"place"});
    const auto reaching = [&](const std::string& subject) {
        return places.empty() ? "true" : subject + " is in " + spellName(places.front()->name());
    };
    if (keyword == "story") {
        const bool isOne = somebody != nullptr && somebody->keyword() == "actor";
        return " {\n  wants " + (isOne ? reaching(who) : "some " + who + " where " + reaching("it")) + "\n}";
    }
    if (keyword == "behavior") {
        return " for " + who + " {\n  wants " + reaching("self") + "\n}";
    }
    if (keyword == kMachineKeyword) {
        return " for " + who + " {\n  state Idle {\n    do wait 5 s\n  }\n}";
    }
    if (keyword == kTreeKeyword) {
        return " for " + who + " {\n  selector {\n    wait 5 s\n  }\n}";
    }
    if (keyword == "constraint") {
        return " for " + who + " {\n}";
    }
    const std::map<std::string_view, std::string> others{
        {"domain", " { who " + who + " }"},
        {"trigger", " {\n  every 1 min\n}"},
        {"motor", " {\n  moves right hand ahead 40 cm out 20 cm up 1.5 m\n}"},
        {"blender", " {\n  by average\n}"},
        {"cue", " {\n  at 10 s\n}"},
        {"setting", " = 1 { from 0 to 10 }"},
        {"function", "(amount: Number) = amount"},
        {"fact", "(one: Person, other: Person)"},
        {"rule", "(who: Person) when true"},
        {"grammar", "(other: Person) {\n  phrase \"[Hello|Hi][ there], {other}!\"\n}"},
        {"watch", " {\n  shows number of Person\n}"},
        {"measure", " {\n  value number of Person\n}"},
        {"role", ": Prop {\n  footprint 1 m by 1 m\n  part box at (0, 0, 0.5) size (1, 1, 1)\n}"}};
    return others.contains(keyword) ? others.at(keyword) : std::string();
}

std::string exampleClause(const Vocabulary& vocabulary, const Handle& declaration, const std::string& form) {
    const Viewpoint viewpoint = viewpointAt(vocabulary.script(), {declaration});
    const auto example = [&](const Sort& sort) { return exampleFor(vocabulary, {sort, viewpoint}); };
    const std::string action = exampleAction(vocabulary.script(), viewpoint.role);
    const std::string change = exampleChange(vocabulary, viewpoint);
    const std::string charge = exampleCharge(vocabulary, viewpoint);
    const std::string place = example({Kind::Places, {}, "Place"});
    const std::map<std::string_view, std::string> clauses{
        {"set", change},
        {"during", action.empty() ? "" : joined("during " + action + ": ", change)},
        {"effect", action.empty() ? "" : joined("effect on " + action + ": ", change)},
        {"cost", joined("cost: ", charge)},
        {"rate", joined("cost each second: ", charge)},
        {"veto", joined("never does ", action)},
        {"closed", joined("never enters ", place)},
        {"avoids", joined("avoids ", place)},
        {"obeys", "obeys lights"},
        {"ignores", joined("ignores ", example({Kind::ConstraintName}))},
        {"would", joined("would ignore ", example({Kind::ConstraintName}))},
        {"unseen", "must see Door"},
        {"forgets", "forgets after 1 h"}};
    return clauses.at(form);
}

} // namespace troupe::authoring
