#pragma once

#include "core/authoring/commands/phrasebook.h"

namespace troupe::authoring {

/// One way to understand some words. All its texts are script.
struct Meaning {
    /// By the name of the parameter.
    std::map<std::string, std::string> values;
    std::vector<std::string> steps;
    /// What must hold for the actor, if it is to be understood this way.
    std::vector<std::string> conditions;
    bool replaces = false;

    friend bool operator==(const Meaning&, const Meaning&) = default;

    /// False if the parameter has another value already.
    bool bind(const std::string& name, const std::string& value);
    /// Takes in what a grammar or a command within the phrase means, apart from its values.
    void absorb(const Meaning& inner);
    /// Takes in the values that the grammar which `call` names has found for its parameters. False if they disagree.
    bool takeValues(const PhraseSet& own, const Node& call, const PhraseSet& called, const Meaning& inner);
    /// Adds the phrase's own conditions and steps, once all its words have been read. False if it lacks a value.
    bool conclude(const PhraseSet& own, const PhraseSet::Phrase& phrase);

    /// Joined by `then`.
    [[nodiscard]] std::string spellSteps() const;
};

} // namespace troupe::authoring
