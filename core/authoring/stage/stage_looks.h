#pragma once

#include "core/authoring/stage/stage_pieces.h"

#include <algorithm>

namespace troupe::authoring {

/// The first colour that is written within the node, which may be null.
std::optional<Colour> plainColour(const Node* node);
/// What the declaration's block sets the metric to, or null.
const Node* startingValueNode(const Node& declaration, std::string_view metric);

template <typename Choice>
Choice choiceOf(const Node* node, Choice otherwise) {
    const auto names = namesOf(otherwise);
    const auto found = std::ranges::find(names, node == nullptr ? std::string_view() : node->text);
    return found == names.end() ? otherwise : static_cast<Choice>(found - names.begin());
}

} // namespace troupe::authoring
