#include "core/study/comma_list.h"

#include "core/base/trimming.h"
#include "core/scenario/text_tools.h"

namespace troupe {

std::string withoutOuterSpaces(std::string_view text) {
    return std::string(withoutOuter(text));
}

std::vector<std::string> splitAtCommas(std::string_view text) {
    std::vector<std::string> items;
    std::size_t start = 0;
    bool isQuoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (isQuoted && text[at] == '\\') {
            ++at;
        } else if (text[at] == '"') {
            isQuoted = !isQuoted && withoutOuterSpaces(text.substr(start, at - start)).empty();
        } else if (text[at] == ',' && !isQuoted) {
            items.push_back(withoutOuterSpaces(text.substr(start, at - start)));
            start = at + 1;
        }
    }
    items.push_back(withoutOuterSpaces(text.substr(start)));
    return items;
}

std::string spellListItem(const std::string& text) {
    const bool isPlain =
        !text.empty() && text.find_first_of(",\"") == std::string::npos && text == withoutOuterSpaces(text);
    return isPlain ? text : spellText(text);
}

} // namespace troupe
