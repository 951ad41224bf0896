#pragma once

#include "core/authoring/fields.h"
#include "core/authoring/sorts.h"

// Reading and editing needs, reactions, goals and facts, beyond what a `Field` can say.

namespace troupe::authoring {

/// What sets a reaction off, apart from its condition.
struct Stimulus {
    enum class Sense : std::uint8_t { None, Sight, Hearing, Event };

    Sense sense = Sense::None;
    std::string event;

    friend bool operator==(const Stimulus&, const Stimulus&) = default;
};

/// The names that `on Bell(caller)` brings in.
std::vector<Variable> variablesOfEvent(const Script& script, const Node& call);
/// The event with a name for each of its parameters. The first of those that are `known` stays.
std::string spellEvent(const Script& script, const std::string& name, const std::vector<Variable>& known);

Stimulus stimulusOf(const Declared& reaction);
/// The name for whoever is noticed stays the same, so that the reaction's steps can go on using it.
TextEdits setStimulus(const Script& script, const Declared& reaction, const Stimulus& stimulus);

/// Of a need, a reaction or a goal: whose it is, and the names that its `on` clause brings in.
Viewpoint viewpointOf(const Script& script, const Declared& declared);

/// Which of a fact's `holds for` clauses name the subject, something that takes it in, or a member of it.
std::vector<std::size_t> tiesOf(const Script& script, const Declared& subject, const Declared& fact);
/// `tie` is a `holds for` clause. A share of "100%" is not written.
TextEdits setTieShare(const Script& script, const Field& tie, std::string_view share);

} // namespace troupe::authoring
