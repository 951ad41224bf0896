#pragma once

#include "core/authoring/sorts.h"

// Sorts that are narrower than their `Kind`.

namespace troupe::authoring {

/// The word of a `Members` sort that also takes somebody who is found when needed, such as `any free Porter`.
inline constexpr std::string_view kAlsoFound = "found";

/// An event with its arguments.
inline Sort eventCall() {
    return {.kind = Kind::Call, .words = {"event"}};
}

/// `decide`, with a network and its arguments.
inline Sort decisionStep() {
    return {.kind = Kind::Step, .words = {"network"}};
}

/// The name of an action, of a state or of a tree's node.
inline Sort doingSort() {
    return {.kind = Kind::ActionName, .words = {"node"}};
}

/// An area or a line.
inline Sort outline() {
    return {.kind = Kind::Point, .several = true};
}

} // namespace troupe::authoring
