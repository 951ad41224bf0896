#pragma once

#include <string>
#include <string_view>

namespace troupe {

/// As one word for bash, on one line. It has quotes only if it needs them.
std::string shellWord(std::string_view text);

} // namespace troupe
