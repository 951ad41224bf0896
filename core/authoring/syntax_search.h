#pragma once

#include "core/authoring/script.h"

#include <algorithm>

// Small questions to a syntax tree.

namespace troupe::authoring {

/// Whether the node, or any within it, passes the test.
bool anyNodeIn(const Node& node, const auto& test) {
    return test(node) || std::ranges::any_of(node.children, [&](const Node& child) { return anyNodeIn(child, test); });
}

inline bool hasStep(const Node& node, std::string_view form) {
    return anyNodeIn(node, [&](const Node& each) { return each.kind == NodeKind::Form && each.text == form; });
}

inline bool isOperation(const Node& node, std::string_view meaning) {
    return node.kind == NodeKind::Operation && node.text == meaning;
}

inline std::uint32_t lineStartAt(const SyntaxTree& tree, std::uint32_t offset) {
    return *(std::ranges::upper_bound(tree.lineStarts, offset) - 1);
}

inline auto firstTokenFrom(const SyntaxTree& tree, std::uint32_t offset) {
    return std::ranges::lower_bound(tree.tokens, offset, {}, [](const Token& token) { return token.range.begin; });
}

} // namespace troupe::authoring
