#pragma once

#include "core/scenario/syntax.h"

#include <optional>

namespace troupe {

/// An expression, or `a, b in Staff where CONDITION`.
struct ParsedQuestion {
    struct Unknown {
        Node name;
        std::optional<Node> among;
    };

    std::vector<Unknown> unknowns;
    /// Nothing if there is a mistake.
    std::optional<Node> value;
    Message mistake;
    TextRange mistakeRange;
};

/// The ranges count as if the text began at `offset` of a file.
ParsedQuestion parseQuestion(std::string_view text, std::uint32_t offset = 0);

} // namespace troupe
