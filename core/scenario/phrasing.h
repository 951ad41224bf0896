#pragma once

#include "core/scenario/syntax.h"

#include <optional>
#include <span>

// What stands between the quotes of a grammar's phrase: words, `{slots}`, `[optional words]` and `[one|or|another]`.

namespace troupe {

struct PhrasePart;
using Phrasing = std::vector<PhrasePart>;

struct PhrasePart {
    /// `Command` is the slot `{a command}`, which only typed text can fill.
    enum class Kind : std::uint8_t { Words, Slot, Choice, Command };

    Kind kind = Kind::Words;
    std::string words;
    /// A value, or a grammar with any arguments.
    Node slot;
    /// What may be left out has an empty one.
    std::vector<Phrasing> options;
};

struct PhraseReading {
    Phrasing parts;
    /// If there is one, the parts are incomplete.
    Message mistake;
};

/// Takes a `Text` node of the tree. The slots get their true places in the file.
PhraseReading readPhrasing(const SyntaxTree& tree, const Node& text);

/// Reads what is spelled between braces in a quoted text, where it begins at `offset` of its file.
std::optional<Node> parseHole(std::string_view spelling, std::uint32_t offset);

/// Of a call, the name. Any other node is returned as it is.
inline const Node& calleeOf(const Node& node) {
    return node.kind == NodeKind::Call ? node.children.front() : node;
}

inline std::span<const Node> argumentsOf(const Node& node) {
    return node.kind == NodeKind::Call ? std::span(node.children).subspan(1) : std::span<const Node>();
}

} // namespace troupe
