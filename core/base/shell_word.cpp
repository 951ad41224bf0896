#include "core/base/shell_word.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

namespace troupe {

std::string shellWord(std::string_view text) {
    const auto isPlain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 ||
               std::string_view("/._-+=,:@%").find(static_cast<char>(letter)) != std::string_view::npos;
    };
    if (!text.empty() && std::ranges::all_of(text, isPlain)) {
        return std::string(text);
    }
    std::string word = "'";
    for (const char letter : text) {
        if (letter == '\'') {
            word += R"('\'')";
        } else if (static_cast<unsigned char>(letter) < ' ') {
            word += fmt::format(R"('$'\x{:02x}'')", static_cast<int>(letter));
        } else {
            word += letter;
        }
    }
    return word + "'";
}

} // namespace troupe
