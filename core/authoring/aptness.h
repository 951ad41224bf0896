#pragma once

#include "core/authoring/script.h"

// Whether a thing lends itself to what an action would do with it, which the types of the parameters do not tell.

namespace troupe::authoring {

enum class Knack : std::uint8_t { BeingSatOn, BeingCarried, BeingKicked };

/// Whether the action, or any action or motor that it hands that parameter on to, needs the knack of it.
bool needsKnack(const Script& script, const Declared& action, std::size_t parameter, Knack knack);
/// Also true if the role is too vague to tell.
bool hasKnack(const Script& script, const std::string& role, Knack knack);

} // namespace troupe::authoring
