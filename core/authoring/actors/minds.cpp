#include "core/authoring/actors/minds.h"

#include "core/authoring/actors/profile.h"

#include <algorithm>

namespace troupe::authoring {
namespace {

using Sense = Stimulus::Sense;

std::vector<Variable> noticedIn(const Script& script, const Declared& declared) {
    const Node* on = declared.node->clause("on");
    if (on == nullptr) {
        return {};
    }
    const Node* call = on->find("call");
    if (call == nullptr) {
        return {{on->children.front().text, oneOf(script.commonRole({(*on)["among"].text}))}};
    }
    return variablesOfEvent(script, *call);
}

} // namespace

std::vector<Variable> variablesOfEvent(const Script& script, const Node& call) {
    std::vector<Variable> variables;
    const Declared* event = script.find({"event", call.children.front().text});
    const std::vector<Variable> parameters = event == nullptr ? std::vector<Variable>() : parametersOf(*event);
    for (std::size_t index = 0; index + 1 < call.children.size(); ++index) {
        variables.push_back(
            {call.children[index + 1].text, index < parameters.size() ? parameters[index].sort : oneOf("Actor")});
    }
    return variables;
}

std::string spellEvent(const Script& script, const std::string& name, const std::vector<Variable>& known) {
    const Declared* event = script.find({"event", name});
    std::string arguments;
    for (const Variable& parameter : event == nullptr ? std::vector<Variable>() : parametersOf(*event)) {
        const bool keepsName = arguments.empty() && !known.empty();
        arguments.append(arguments.empty() ? "(" : ", ")
            .append(spellName(keepsName ? known.front().name : parameter.name));
    }
    return spellName(name) + arguments + (arguments.empty() ? "" : ")");
}

Stimulus stimulusOf(const Declared& reaction) {
    const Node* on = reaction.node->clause("on");
    if (const Node* call = on == nullptr ? nullptr : on->find("call")) {
        return {Sense::Event, call->children.front().text};
    }
    return {on == nullptr ? Sense::None : on->find("seen") != nullptr ? Sense::Sight : Sense::Hearing};
}

TextEdits setStimulus(const Script& script, const Declared& reaction, const Stimulus& stimulus) {
    const Field on{reaction.handle(), "on"};
    if (stimulus == stimulusOf(reaction)) {
        return {};
    }
    const std::vector<Variable> known = noticedIn(script, reaction);
    if (stimulus.sense == Sense::None) {
        return setField(script, on, reaction.node->clause("when") == nullptr ? "when now > 10 s" : "");
    }
    if (stimulus.sense == Sense::Event) {
        return setField(script, on, "on " + spellEvent(script, stimulus.event, known));
    }
    const std::string among = textOf(script, on.sibling("among"));
    const std::string reach = textOf(script, on.sibling("reach"));
    return setField(script, on,
                    (stimulus.sense == Sense::Sight ? "on seeing " : "on hearing ") +
                        spellName(known.empty() ? "other" : known.front().name) + ": " +
                        (among.empty() ? "Person" : among) + (reach.empty() ? "" : " within " + reach));
}

Viewpoint viewpointOf(const Script& script, const Declared& declared) {
    std::vector<std::string> names;
    if (const Node* who = declared.node->find("who")) {
        names.push_back(who->text);
    }
    std::ranges::transform(declared.node->items("bearers"), std::back_inserter(names), &Node::text);
    for (const Declared* each :
         declared.keyword() == "need" ? script.all({"role", "cast", "arrivals", "actor"}) : Declarations()) {
        if (needOf(script, *each, declared).own) {
            names.push_back(each->name());
        }
    }
    return {names.empty() ? "Person" : script.commonRole(names), noticedIn(script, declared)};
}

std::vector<std::size_t> tiesOf(const Script& script, const Declared& subject, const Declared& fact) {
    const auto concerns = [&](const Node& term) {
        const Node& name = isName(term) || term.children.empty() ? term : term.children.front();
        const Declared* named = script.value(name.text);
        return named != nullptr &&
               ((&name == &term && script.takesIn(name.text, subject)) || script.takesIn(subject.name(), *named));
    };
    std::vector<std::size_t> ordinals;
    const std::vector<const Node*> clauses = fact.clauses("holds");
    for (std::size_t ordinal = 0; ordinal < clauses.size(); ++ordinal) {
        if (std::ranges::any_of(clauses[ordinal]->items("members"), concerns)) {
            ordinals.push_back(ordinal);
        }
    }
    return ordinals;
}

TextEdits setTieShare(const Script& script, const Field& tie, std::string_view share) {
    const std::string part = share == "100%" ? "" : std::string(share) + " of ";
    return setField(script, tie, "holds for " + part + textOf(script, tie.sibling("members")));
}

} // namespace troupe::authoring
