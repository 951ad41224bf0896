#include "core/scenario/question_parser.h"

#include "core/scenario/expression_parser.h"
#include "core/scenario/phrase_messages.h"

namespace troupe {
namespace {

/// None, with the cursor back at the start, unless `where` follows them.
std::vector<ParsedQuestion::Unknown> readUnknowns(TokenCursor& cursor, ExpressionParser& expressions) {
    std::vector<ParsedQuestion::Unknown> unknowns;
    while (std::optional<Node> name = expressions.name()) {
        const bool isNarrowed = cursor.accept("in") || cursor.accept(":");
        unknowns.push_back({std::move(*name), isNarrowed ? expressions.term() : std::nullopt});
        if (isNarrowed && !unknowns.back().among) {
            break;
        }
        if (cursor.accept("where")) {
            return unknowns;
        }
        if (!cursor.accept(",")) {
            break;
        }
    }
    cursor.rewind(0);
    cursor.takeSetback();
    return {};
}

} // namespace

ParsedQuestion parseQuestion(std::string_view text, std::uint32_t offset) {
    SyntaxTree tree{.source = {{}, std::string(offset, ' ').append(text)}, .lineStarts = {0}};
    tree.tokens = tokenise(tree.source.text);
    Expectations unused;
    TokenCursor cursor(tree, unused);
    ExpressionParser expressions(cursor);
    ParsedQuestion question{readUnknowns(cursor, expressions)};
    question.value = expressions.value();
    if (question.value && !cursor.is(TokenKind::End)) {
        question.value.reset();
        question.mistake = messages::kQuestionGoesOn(cursor.spelling());
        question.mistakeRange = cursor.peek().range;
    } else if (const auto setback = question.value ? std::nullopt : cursor.takeSetback()) {
        question.mistake = setback->message;
        question.mistakeRange = setback->range;
    }
    return question;
}

} // namespace troupe
