#pragma once

#include <algorithm>
#include <initializer_list>
#include <string_view>

namespace troupe {

/// Whether a word is one of these, which may be any range or a list in braces.
template <typename Words = std::initializer_list<std::string_view>>
constexpr bool isAmong(std::string_view word, const Words& words) {
    return std::ranges::find(words, word) != std::ranges::end(words);
}

} // namespace troupe
