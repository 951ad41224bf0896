#pragma once

#include "core/scenery/scenery.h"

namespace troupe {

/// Adds the grounds of a tier, cut so that none lies over another. Returns what they and its openings cover.
Area addFittedGrounds(Scenery& scenery, const Tier& tier);

} // namespace troupe
