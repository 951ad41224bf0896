#pragma once

#include <string>
#include <string_view>

namespace troupe {

/// Changes the first occurrence. Throws if there is none, so that a test cannot pass on a text that stayed as it was.
inline std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    return std::string(text).replace(text.find(from), from.size(), to);
}

} // namespace troupe
