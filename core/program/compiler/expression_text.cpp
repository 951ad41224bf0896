// The part of ExpressionCompiler that reads `{name}` in quoted text.
#include "core/program/compiler/expression_compiler.h"
#include "core/program/compiler/messages.h"
#include "core/scenario/phrasing.h"

namespace troupe {

TextTemplate ExpressionCompiler::text(const Node& node) {
    if (node.kind != NodeKind::Text) {
        return {{{"", finish(compile(node))}}};
    }
    // The text is read as it is spelled, so that the names in it have their true places for errors and renaming.
    const std::string_view spelling = program_.spelling({scope_.file, node.range});
    std::string_view rest = withoutQuotes(spelling);
    TextTemplate result{{{}}};
    for (std::size_t brace = rest.find_first_of("{}"); brace != std::string_view::npos;
         brace = rest.find_first_of("{}")) {
        result.pieces.back().text += unescape(rest.substr(0, brace));
        rest.remove_prefix(brace);
        if (rest.front() == '}' || rest.starts_with("{{")) {
            result.pieces.back().text += rest.front();
            rest.remove_prefix(rest.starts_with("{{") || rest.starts_with("}}") ? 2 : 1);
            continue;
        }
        const std::size_t close = rest.find('}');
        const auto offset = node.range.begin + static_cast<std::uint32_t>(rest.data() + 1 - spelling.data());
        const std::optional<Node> hole =
            close == std::string_view::npos ? std::nullopt : parseHole(rest.substr(1, close - 1), offset);
        if (!hole) {
            fail(node.range, messages::kUnclosedHole());
            return {};
        }
        result.pieces.back().value = finish(compile(*hole));
        result.pieces.emplace_back();
        rest.remove_prefix(close + 1);
    }
    result.pieces.back().text += unescape(rest);
    return result;
}

} // namespace troupe
