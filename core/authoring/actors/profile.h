#pragma once

#include "core/authoring/fields.h"

// What a role, a cast, an actor or a group is like, where each part of that comes from, and the edits that change it.

namespace troupe::authoring {

/// All that the actor editor lists: the roles of actors, and the actors, casts and groups of them.
Declarations castingsOf(const Script& script);

struct StartingValue {
    /// Empty if the metric has never been given one.
    std::string text;
    /// Where that is said: the subject itself, or its cast, one of its roles or one of its traits.
    const Declared* from = nullptr;
    /// Those that then build on it, as `speed = speed * 1.25` does, or that outrank it.
    Declarations adjusters;
};

StartingValue startingValue(const Script& script, const Declared& subject, const std::string& metric);
TextEdits setStartingValue(const Script& script, const Declared& subject, const std::string& metric,
                           std::string_view text);
/// Lets the subject inherit the value again. A metric that it declares is removed.
TextEdits resetStartingValue(const Script& script, const Declared& subject, const std::string& metric);

/// Whether a subject has a trait or a need.
struct Possession {
    /// The subject can give it up.
    bool own = false;
    /// The role, cast or group through which it has it as well or instead, or null.
    const Declared* through = nullptr;
    /// For a trait that only some of a cast have: "20%".
    std::string share;

    [[nodiscard]] bool held() const { return own || through != nullptr; }
};

/// Whether a trait is meant for the subject's role.
bool canBear(const Script& script, const Declared& subject, const Declared& trait);
Possession traitOf(const Script& script, const Declared& subject, const std::string& trait);
/// These two are for a trait as all members have it, and as some do. An empty share is none.
TextEdits setTrait(const Script& script, const Declared& subject, const std::string& trait, bool held);
TextEdits setShare(const Script& script, const Declared& cast, const std::string& trait, std::string_view share);

Possession needOf(const Script& script, const Declared& subject, const Declared& need);
/// A group has no `needs` clause, so it is put on the need's own list, which must then be editable.
TextEdits setNeed(const Script& script, const Declared& subject, const Declared& need, bool held);

/// Where the subject starts: `in` a place, `at` anything else, or if that is empty, anywhere.
TextEdits setPlace(const Script& script, const Declared& subject, std::string_view place);

/// Brings in the library file of a declaration that is on the shelf.
TextEdits bringIn(const Script& script, const Declared& declared);
/// Copies a declaration of the library into the scenario, where it takes the place of the original.
TextEdits overrideDeclaration(const Script& script, const Declared& declared);

} // namespace troupe::authoring
