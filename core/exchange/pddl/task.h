#pragma once

#include "core/base/diagnostic.h"

#include <map>
#include <set>

// A PDDL domain and problem, checked and with every name replaced by an index.

namespace troupe::pddl {

/// The type of everything.
inline constexpr std::size_t kObjectType = 0;

struct Type {
    std::string name;
    /// Besides `kObjectType`.
    std::vector<std::size_t> parents;
    /// For `(either a b)`, which is a parent of both and has no objects of its own.
    bool isUnion = false;
};

/// An object, a constant or a variable.
struct Term {
    std::string name;
    std::size_t type = kObjectType;
    bool isVariable = false;
};

/// A predicate or a function.
struct Relation {
    struct Parameter {
        std::string name;
        /// The declared one and those of all that stands in this place, since planners do not check that these agree.
        std::set<std::size_t> types;
    };

    std::string name;
    std::vector<Parameter> parameters;
    /// The objects for which it holds at the start, or for which it has a value.
    std::map<std::vector<std::size_t>, double> rows;
};

struct Atom {
    std::size_t relation = 0;
    std::vector<std::size_t> terms;
};

struct Condition {
    enum class Kind : std::uint8_t { And, Or, Not, Imply, Exists, Forall, Holds, Equal };

    /// With no parts, `And` is true.
    Kind kind = Kind::And;
    /// For a quantifier, the terms are its variables.
    Atom atom;
    std::vector<Condition> parts;
};

/// What an action does for each choice of the variables that meets the condition.
struct Effect {
    std::vector<std::size_t> variables;
    Condition when;
    std::vector<Atom> deletes;
    std::vector<Atom> adds;
    double cost = 0;
    std::vector<Atom> costFunctions;
};

struct Action {
    std::string name;
    std::vector<std::size_t> parameters;
    Condition precondition;
    std::vector<Effect> effects;
};

struct Task {
    std::string domain;
    std::string problem;
    std::vector<Type> types{{"object"}};
    std::vector<Term> terms;
    std::vector<Relation> predicates;
    std::vector<Relation> functions;
    std::vector<Action> actions;
    Condition goal;
    /// Otherwise every action costs 1.
    bool hasCosts = false;

    [[nodiscard]] bool isA(std::size_t type, std::size_t ancestor) const;
    /// With the type itself.
    [[nodiscard]] std::set<std::size_t> ancestorsOf(std::size_t type) const;
};

/// Throws `Failure`, and adds warnings to the list.
Task readTask(const SourceFile& domain, const SourceFile& problem, Diagnostics& warnings);

} // namespace troupe::pddl
