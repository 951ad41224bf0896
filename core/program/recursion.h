#pragma once

#include "core/program/builtins.h"

namespace troupe::primitives {

/// Whether a rule that refers to itself holds. After the rule's own arguments come the index of the code of its
/// condition, and a number that all the rules share which refer to each other.
Value ruleHolds(Evaluator& evaluator, Arguments arguments);

} // namespace troupe::primitives
