#include "core/scenario/parser.h"

#include "core/scenario/form_parser.h"
#include "core/scenario/language_version.h"

namespace troupe {
namespace {

/// What a token looks like where the parser makes no sense of it.
Highlight plainHighlight(TokenKind kind) {
    switch (kind) {
    case TokenKind::Word: return Highlight::Name;
    case TokenKind::Text: return Highlight::Text;
    case TokenKind::Number:
    case TokenKind::Date:
    case TokenKind::Clock: return Highlight::Number;
    case TokenKind::Comment: return Highlight::Comment;
    case TokenKind::UnclosedText:
    case TokenKind::Stray: return Highlight::Invalid;
    case TokenKind::Symbol:
    case TokenKind::End: break;
    }
    return Highlight::Punctuation;
}

SyntaxTree treeOfTokens(SourceFile source) {
    SyntaxTree tree{.source = std::move(source), .lineStarts = {0}};
    const std::string& text = tree.source.text;
    for (std::uint32_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\n' || (text[at] == '\r' && text[at + 1] != '\n')) {
            tree.lineStarts.push_back(at + 1);
        }
    }
    tree.tokens = tokenise(text);
    for (Token& token : tree.tokens) {
        token.highlight = plainHighlight(token.kind);
    }
    return tree;
}

} // namespace

SyntaxTree parse(SourceFile source) {
    SyntaxTree tree = treeOfTokens(std::move(source));
    if (!refuseLaterLanguage(tree)) {
        Expectations unused;
        FormParser(tree, unused).parseDeclarations();
    }
    return tree;
}

Expectations expectationsAfter(std::string_view text) {
    SyntaxTree tree = treeOfTokens({{}, std::string(text)});
    Expectations expectations;
    FormParser(tree, expectations).parseDeclarations();
    return expectations;
}

std::optional<Node> parseExpression(std::string_view text) {
    SyntaxTree tree = treeOfTokens({{}, std::string(text)});
    Expectations unused;
    TokenCursor cursor(tree, unused);
    std::optional<Node> node = ExpressionParser(cursor).value();
    return cursor.is(TokenKind::End) ? node : std::nullopt;
}

} // namespace troupe
