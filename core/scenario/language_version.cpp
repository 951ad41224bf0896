#include "core/scenario/language_version.h"

#include "core/scenario/messages.h"

#include <charconv>

namespace troupe {
namespace {

bool asksForLaterVersion(std::string_view number) {
    int version = 0;
    const auto [end, error] = std::from_chars(number.data(), number.data() + number.size(), version);
    return end == number.data() + number.size() &&
           (version > kLanguageVersion || error == std::errc::result_out_of_range);
}

} // namespace

bool refuseLaterLanguage(SyntaxTree& tree) {
    constexpr std::string_view kMark = "# troupe language ";
    for (const Token& token : tree.tokens) {
        if (token.kind != TokenKind::Comment || !token.startsLine || !tree.spelling(token.range).starts_with(kMark)) {
            continue;
        }
        std::string_view number = tree.spelling(token.range).substr(kMark.size());
        number = number.substr(0, number.find_first_of(" \t\r"));
        if (asksForLaterVersion(number)) {
            const Token& last = tree.tokens[tree.tokens.size() - 2];
            tree.broken.push_back({tree.tokens.front().range.begin, last.range.end});
            tree.diagnostics.push_back({Severity::Error, tree.locate(token.range),
                                        messages::kLanguageTooNew(std::string(number), kLanguageVersion)});
            return true;
        }
    }
    return false;
}

} // namespace troupe
