#pragma once

#include "core/scenario/lexer.h"
#include "core/scenario/messages.h"

namespace troupe {

/// Each takes some 200 bytes while the script is compiled. 100,000 people who are declared one by one have 3,000,000.
inline constexpr std::size_t kMostTokens = 5'000'000;

/// All that lies beyond the limit is then one stray token, the last before `End`.
inline bool isTooLong(const std::vector<Token>& tokens) {
    return tokens.size() > kMostTokens + 1;
}

inline Message whyTooLong() {
    return messages::kScriptTooLong(kMostTokens);
}

} // namespace troupe
