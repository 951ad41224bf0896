#include "editors/timeline/cue_drag.h"

#include "core/authoring/directing/happening.h"

#include <algorithm>

namespace troupe {

void CueDrag::moveTo(double place, const TimeAxis& axis) {
    if (std::abs(place - grabbedAt_) < TimeAxis::kLeastDrag) {
        mark_.time = from_;
        return;
    }
    const double time = std::min(toSeconds(from_) + axis.timeAt(place) - axis.timeAt(grabbedAt_), axis.length());
    const double offset = axis.rounded(time - toSeconds(*mark_.timedFrom));
    mark_.time = *mark_.timedFrom + fromSeconds(std::max(offset, 0.0));
}

std::string CueDrag::offsetText() const {
    return authoring::spellTime(mark_.time - *mark_.timedFrom);
}

} // namespace troupe
