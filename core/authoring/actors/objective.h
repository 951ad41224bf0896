#pragma once

#include "core/authoring/fields.h"

// What a behaviour minimises, as a list of weighted costs.

namespace troupe::authoring {

/// `weight * owner.cost`, each part as it is spelled.
struct CostTerm {
    /// Empty for the cost's own weight.
    std::string weight;
    /// Empty for the actor.
    std::string owner;
    std::string cost;

    friend bool operator==(const CostTerm&, const CostTerm&) = default;
};

/// Empty if the behaviour has no `minimize`, and nothing if that is not a sum of weighted costs.
std::optional<std::vector<CostTerm>> objectiveOf(const Script& script, const Handle& behavior);
/// The term's weight as it is spelled, or else the cost's own.
std::string weightTextOf(const Script& script, const CostTerm& term);
/// Looks through a setting. Of a formula, such as `2 * fear`, the number that it begins with, or else 1.
double weightOf(const Script& script, const CostTerm& term);
/// A cost that does not count yet: the actor's own if there is one, or else somebody else's.
std::optional<CostTerm> anotherTerm(const Script& script, const Handle& behavior);

/// An index past the last term adds one.
TextEdits setTerm(const Script& script, const Handle& behavior, std::size_t index, const CostTerm& term);
/// Where the weight is the name of a setting, it is the setting that changes. A formula is multiplied.
TextEdits setWeight(const Script& script, const Handle& behavior, std::size_t index, double weight);
TextEdits removeTerm(const Script& script, const Handle& behavior, std::size_t index);

} // namespace troupe::authoring
