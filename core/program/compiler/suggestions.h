#pragma once

#include "core/program/compiler/context.h"

namespace troupe {

/// After this many, more messages help nobody, and looking for each one's mend would only keep the author waiting.
inline constexpr std::size_t kMostDiagnostics = 200;

/// The declared names that an unknown one may be a slip for. None if no mend would be shown, as listing them for each
/// of many mistakes is slow.
inline std::vector<std::string> namesToSuggest(const Context& context, const Node& unknown, NameSpace space,
                                               std::string_view keyword = {}) {
    const bool isShown = context.diagnostics.size() < kMostDiagnostics && !context.doubtfulNames.contains(unknown.text);
    return isShown ? context.symbols.names(space, keyword) : std::vector<std::string>();
}

} // namespace troupe
