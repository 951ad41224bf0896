#pragma once

#include "core/program/compiler/context.h"

namespace troupe {

void defineLook(Context& context, Declaration& declaration);
/// Puts the keys of every `steer` among the run's inputs, unless the run was given keys of its own.
void defineSteering(Context& context);

} // namespace troupe
