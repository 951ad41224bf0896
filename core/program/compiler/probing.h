#pragma once

#include "core/program/compiler/context.h"

namespace troupe {

/// What is wrong with a watch is only a warning, since no run depends on one.
void checkWatches(Context& context);
/// Compiles those of the options. It comes after all else, and a mistake in one is none of the scenario's.
void defineProbes(Context& context);

} // namespace troupe
