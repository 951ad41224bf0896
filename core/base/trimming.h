#pragma once

#include <algorithm>
#include <string_view>

namespace troupe {

/// Takes those letters off both ends.
constexpr std::string_view withoutOuter(std::string_view text, std::string_view letters = " \t\r\n") {
    text.remove_prefix(std::min(text.find_first_not_of(letters), text.size()));
    return text.substr(0, text.find_last_not_of(letters) + 1);
}

} // namespace troupe
