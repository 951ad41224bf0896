#pragma once

#include "core/scenery/relief.h"
#include "core/scenery/scenery.h"
#include "viewport/render/lettering.h"

namespace troupe {

/// All that is worked out from a layout before it can be drawn. For a town that takes seconds, so it needs nothing
/// from the window's thread.
struct StageSet {
    StageSet(Layout given, Level topLevel, bool inThreeDimensions)
        : layout(std::move(given)), top(topLevel), streets(streetscapeOf(layout)), relief(layout, streets.network) {
        if (inThreeDimensions) {
            scenery.emplace(layout, streets, top, letteringOf);
        }
    }

    /// A copy, so that a new take of the same stage keeps the set and its backdrop.
    Layout layout;
    Level top;
    Streetscape streets;
    Relief relief;
    /// Until the renderer has taken it over.
    std::optional<Scenery> scenery;
};

} // namespace troupe
