#pragma once

#include "core/program/compiler/context.h"

namespace troupe {

/// Does nothing, and returns false, unless the declaration is a rule that leads back to itself.
bool defineRecursiveRule(Context& context, Declaration& declaration);

} // namespace troupe
