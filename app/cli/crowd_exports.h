#pragma once

#include "app/cli/commands.h"

// The parts of `troupe export` that are about crowds. Both throw as `perform` does.

namespace troupe {

void writeTrajectories(const ExportCommand& command, const Take& take, std::optional<ActorId> actor,
                       const Console& console);
void writeHeatMaps(const ExportCommand& command, const Take& take, std::optional<ActorId> actor,
                   const Console& console);

} // namespace troupe
