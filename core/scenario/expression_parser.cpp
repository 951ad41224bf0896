#include "core/scenario/expression_parser.h"

#include "core/base/among.h"
#include "core/scenario/grammar.h"
#include "core/scenario/messages.h"
#include "core/scenario/number_parser.h"

#include <algorithm>
#include <array>

namespace troupe {
namespace {

struct Operator {
    std::array<std::string_view, 3> words;
    /// The text of the node. One that begins with "!" and a letter is the negation of the rest.
    std::string_view meaning;
    Precedence precedence;
};

// Longer spellings come before those that they begin with.
constexpr auto kOperators = std::to_array<Operator>({
    {{"or"}, "or", Precedence::Or},
    {{"and"}, "and", Precedence::And},
    {{"is", "not", "in"}, "!in", Precedence::Comparison},
    {{"is", "not", "within"}, "!within", Precedence::Comparison},
    {{"is", "not", "doing"}, "!doing", Precedence::Comparison},
    {{"is", "not", "free"}, "!free", Precedence::Comparison},
    {{"is", "not"}, "!=", Precedence::Comparison},
    {{"is", "in"}, "in", Precedence::Comparison},
    {{"is", "within"}, "within", Precedence::Comparison},
    {{"is", "doing"}, "doing", Precedence::Comparison},
    {{"is", "free"}, "free", Precedence::Comparison},
    {{"is"}, "==", Precedence::Comparison},
    {{"has", "not", "happened"}, "!happened", Precedence::Comparison},
    {{"has", "happened"}, "happened", Precedence::Comparison},
    {{"has"}, "has", Precedence::Comparison},
    {{"touches"}, "touches", Precedence::Comparison},
    {{"=="}, "==", Precedence::Comparison},
    {{"!="}, "!=", Precedence::Comparison},
    {{"<"}, "<", Precedence::Comparison},
    {{"<="}, "<=", Precedence::Comparison},
    {{">"}, ">", Precedence::Comparison},
    {{">="}, ">=", Precedence::Comparison},
    {{"to"}, "to", Precedence::Range},
    {{"+"}, "+", Precedence::Sum},
    {{"-"}, "-", Precedence::Sum},
    {{"*"}, "*", Precedence::Product},
    {{"/"}, "/", Precedence::Product},
    {{"^"}, "^", Precedence::Power},
});

constexpr auto kQueryOpeners = std::to_array<std::string_view>({"some", "no", "every", "any", "another", "nearest"});
/// These are ordinary names unless "of" follows.
constexpr auto kQueryOpenersWithOf = std::to_array<std::string_view>({"number", "sum", "most"});
constexpr auto kConstants = std::to_array<std::string_view>({"true", "false", "nobody", "self", "now"});

const Operator* nextOperator(const TokenCursor& cursor) {
    const std::string_view first = cursor.spelling();
    const auto* found = std::ranges::find_if(kOperators, [&](const Operator& candidate) {
        std::size_t ahead = 0;
        return first.starts_with(candidate.words.front().front()) &&
               std::ranges::all_of(candidate.words,
                                   [&](std::string_view word) { return word.empty() || cursor.sees(word, ahead++); });
    });
    return found == kOperators.end() ? nullptr : found;
}

Precedence tighterThan(Precedence precedence) {
    return static_cast<Precedence>(static_cast<int>(precedence) + 1);
}

Node operation(std::string_view meaning) {
    return {.kind = NodeKind::Operation, .text = std::string(meaning)};
}

} // namespace

bool ExpressionParser::add(Node& parent, std::optional<Node> child, std::string_view slot) {
    if (child) {
        child->slot = slot;
        parent.height = std::max(parent.height, child->height + 1);
        parent.children.push_back(std::move(*child));
    }
    return child.has_value();
}

Node ExpressionParser::finish(Node node, std::size_t start) const {
    node.range = cursor_.rangeFrom(start);
    return node;
}

std::optional<Node> ExpressionParser::value() {
    std::optional<Node> node = binary(Precedence::Or);
    return node && cursor_.sees("=") ? cursor_.fail(messages::kCompareWithIs()) : std::move(node);
}

std::optional<Node> ExpressionParser::binary(Precedence loosest) {
    const TokenCursor::Descent descent(cursor_);
    const std::size_t start = cursor_.position();
    std::optional<Node> left = descent.tooDeep() ? std::nullopt : prefix();
    while (left) {
        const Operator* next = nextOperator(cursor_);
        if (next == nullptr || next->precedence < loosest) {
            break;
        }
        if (left->height >= kDeepestNesting) {
            return cursor_.fail(messages::kNestedTooDeeply(kDeepestNesting));
        }
        std::ranges::for_each(next->words,
                              [&](std::string_view word) { return !word.empty() && cursor_.accept(word); });
        Node joined = operation(next->meaning);
        add(joined, std::move(left));
        const Precedence right =
            next->precedence == Precedence::Power ? Precedence::Sign : tighterThan(next->precedence);
        const bool standsAlone = joined.text.ends_with("free") || joined.text.ends_with("happened");
        if ((!standsAlone && !add(joined, binary(right))) ||
            (joined.text.ends_with("within") && !(cursor_.expect("of") && add(joined, binary(right))))) {
            return std::nullopt;
        }
        left = finish(std::move(joined), start);
    }
    return left;
}

std::optional<Node> ExpressionParser::prefix() {
    const std::size_t start = cursor_.position();
    const auto unary = [&](std::string_view meaning, Precedence operand) -> std::optional<Node> {
        Node node = operation(meaning);
        return add(node, binary(operand)) ? std::optional(finish(std::move(node), start)) : std::nullopt;
    };
    if (cursor_.accept("not")) {
        return unary("not", Precedence::Not);
    }
    if (cursor_.accept("-")) {
        cursor_.joinNext();
        return unary("negative", Precedence::Sign);
    }
    if (cursor_.accept("somewhere")) {
        return cursor_.expect("in") ? unary("somewhere", Precedence::Postfix) : std::nullopt;
    }
    if (cursor_.sees("time") && cursor_.sees("since", 1) && cursor_.accept("time") && cursor_.accept("since")) {
        cursor_.offerNames("event");
        return unary("since", Precedence::Postfix);
    }
    if (cursor_.accept("if")) {
        std::optional<Node> node = conditional();
        return node ? std::optional(finish(std::move(*node), start)) : std::nullopt;
    }
    std::ranges::for_each(kQueryOpeners, [&](std::string_view word) { cursor_.offer(word); });
    const std::string_view word = cursor_.spelling();
    if (isAmong(word, kQueryOpeners) || (isAmong(word, kQueryOpenersWithOf) && cursor_.sees("of", 1))) {
        std::optional<Node> node = query(word);
        return node ? std::optional(finish(std::move(*node), start)) : std::nullopt;
    }
    return postfix();
}

std::optional<Node> ExpressionParser::conditional() {
    Node node = operation("if");
    const bool whole = add(node, value()) && cursor_.expect("then") && add(node, value()) &&
                       cursor_.expect("otherwise") && add(node, value());
    return whole ? std::optional(std::move(node)) : std::nullopt;
}

std::optional<Node> ExpressionParser::query(std::string_view opener) {
    Node node{.kind = NodeKind::Query, .text = std::string(opener)};
    cursor_.accept(opener);
    cursor_.accept("of");
    if (cursor_.sees("free") && cursor_.sees("in", 2) && !cursor_.sees("in", 1)) {
        cursor_.accept("free");
        add(node, operation("free"), "free");
    }
    if (cursor_.sees("in", 1) && !(add(node, name(), "name") && cursor_.accept("in"))) {
        return std::nullopt;
    }
    if (cursor_.sees("free") && (cursor_.is(TokenKind::Word, 1) || cursor_.is(TokenKind::Text, 1)) &&
        !isReservedWord(cursor_.spelling(1))) {
        cursor_.accept("free");
        add(node, operation("free"), "free");
    }
    if (!add(node, postfix(), "among")) {
        return std::nullopt;
    }
    if (cursor_.accept("within") &&
        (!add(node, term(), "radius") || (cursor_.accept("of") && !add(node, postfix(), "centre")))) {
        return std::nullopt;
    }
    if (cursor_.accept("where") && !add(node, value(), "condition")) {
        return std::nullopt;
    }
    const bool needsBody = opener == "every" || opener == "sum" || opener == "most";
    if (needsBody && !(cursor_.expect(":") && add(node, value(), "body"))) {
        return std::nullopt;
    }
    return node;
}

std::optional<Node> ExpressionParser::postfix() {
    const std::size_t start = cursor_.position();
    std::optional<Node> left = primary();
    while (left && cursor_.peek().touchesPrevious && (cursor_.sees(".") || cursor_.sees("["))) {
        if (left->height >= kDeepestNesting) {
            return cursor_.fail(messages::kNestedTooDeeply(kDeepestNesting));
        }
        const bool isMember = cursor_.sees(".");
        Node node = isMember ? Node{.kind = NodeKind::Member} : operation("[]");
        add(node, std::move(left));
        cursor_.joinNext();
        cursor_.take(Highlight::Punctuation);
        cursor_.offerNames("member");
        if (!(isMember ? add(node, name()) : add(node, value()) && cursor_.expect("]"))) {
            return std::nullopt;
        }
        left = finish(std::move(node), start);
    }
    return left;
}

std::optional<Node> ExpressionParser::primary() {
    const std::size_t start = cursor_.position();
    const std::string_view spelling = cursor_.spelling();
    const bool isCalled = cursor_.sees("(", 1) && cursor_.peek(1).touchesPrevious;
    if (cursor_.is(TokenKind::Number) || cursor_.is(TokenKind::Clock)) {
        return parseNumber(cursor_);
    }
    if (cursor_.is(TokenKind::Text) && !isCalled) {
        cursor_.take(Highlight::Text);
        return finish({.kind = NodeKind::Text, .text = unquote(spelling)}, start);
    }
    if (cursor_.sees("(") || cursor_.sees("[")) {
        return bracketed();
    }
    if (isAmong(spelling, kConstants)) {
        cursor_.take(Highlight::Keyword);
        return finish(operation(spelling), start);
    }
    if (cursor_.is(TokenKind::Text) || (cursor_.is(TokenKind::Word) && !isReservedWord(spelling))) {
        return isCalled ? call() : name();
    }
    std::ranges::for_each(kConstants, [&](std::string_view word) { cursor_.offer(word); });
    cursor_.offerNames("expression");
    return cursor_.failExpecting(messages::kAValue());
}

std::optional<Node> ExpressionParser::bracketed() {
    const std::size_t start = cursor_.position();
    const bool isList = cursor_.sees("[");
    cursor_.take(Highlight::Punctuation);
    Node node{.kind = isList ? NodeKind::List : NodeKind::Tuple};
    if (!addItems(node, isList ? "]" : ")")) {
        return std::nullopt;
    }
    if (!isList && node.children.size() == 1) {
        return std::move(node.children.front());
    }
    return finish(std::move(node), start);
}

bool ExpressionParser::addItems(Node& node, std::string_view closer) {
    while (!cursor_.accept(closer)) {
        if (!add(node, value())) {
            return false;
        }
        if (!cursor_.accept(",")) {
            return cursor_.expect(closer);
        }
    }
    return true;
}

std::optional<Node> ExpressionParser::name(Highlight highlight) {
    const std::size_t start = cursor_.position();
    const std::string_view spelling = cursor_.spelling();
    const bool isQuoted = cursor_.is(TokenKind::Text);
    if (!isQuoted && (!cursor_.is(TokenKind::Word) || isReservedWord(spelling))) {
        return cursor_.failExpecting(messages::kAName());
    }
    cursor_.take(highlight);
    return finish({.kind = NodeKind::Name, .text = isQuoted ? unquote(spelling) : std::string(spelling)}, start);
}

std::optional<Node> ExpressionParser::call() {
    const std::size_t start = cursor_.position();
    Node node{.kind = NodeKind::Call};
    if (!add(node, name())) {
        return std::nullopt;
    }
    if (cursor_.sees("(") && !cursor_.peek().startsLine) {
        cursor_.joinNext();
        cursor_.take(Highlight::Punctuation);
        if (!addItems(node, ")")) {
            return std::nullopt;
        }
    }
    return finish(std::move(node), start);
}

std::optional<Node> ExpressionParser::change() {
    const std::size_t start = cursor_.position();
    Node node = operation({});
    if (!add(node, postfix())) {
        return std::nullopt;
    }
    if (!cursor_.seesChange()) {
        return cursor_.failExpecting(messages::kAChange());
    }
    node.text = cursor_.spelling();
    cursor_.take(Highlight::Punctuation);
    return add(node, value()) ? std::optional(finish(std::move(node), start)) : std::nullopt;
}

} // namespace troupe
