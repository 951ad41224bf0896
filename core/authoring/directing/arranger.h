#pragma once

#include "core/authoring/directing/happening.h"

// Writes a happening into the script, and fits the run round it. Others call `arrange`, which first looks for what is
// lacking.

namespace troupe::authoring {

inline constexpr Ticks kMinute{60 * kTicksPerSecond};

/// One of those whom an answer to "who" lists.
struct Member {
    std::string spelling;
    /// As a take names it, and the declaration that it comes from. Both are empty for a query.
    std::string name;
    std::string declared;
};

std::vector<Member> membersIn(const std::string& who);
/// What a clause of the `scenario` declaration says. Null if there is none.
const Node* scenarioValue(const Script& script, std::string_view clause);

/// For a happening that lacks no answer.
Arrangement arrangeAnswered(const Script& script, const Happening& happening);

} // namespace troupe::authoring
