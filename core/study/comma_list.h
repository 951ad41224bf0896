#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace troupe {

std::string withoutOuterSpaces(std::string_view text);

/// Splits at the commas that stand outside double quotes. Each item loses its outer spaces, and may be empty.
std::vector<std::string> splitAtCommas(std::string_view text);

/// The text as an item of such a list, and as the value of a setting: in quotes only if it needs them.
std::string spellListItem(const std::string& text);

} // namespace troupe
