#include "core/scenario/token_cursor.h"

#include "core/scenario/messages.h"

#include <algorithm>
#include <utility>

namespace troupe {

TokenCursor::TokenCursor(SyntaxTree& tree, Expectations& expectations) : tree_(tree), expectations_(expectations) {
    for (std::size_t index = 0; index < tree.tokens.size(); ++index) {
        if (tree.tokens[index].kind != TokenKind::Comment) {
            significant_.push_back(index);
        }
    }
}

const Token& TokenCursor::peek(std::size_t ahead) const {
    return tree_.tokens[significant_[std::min(position_ + ahead, significant_.size() - 1)]];
}

std::string_view TokenCursor::spelling(std::size_t ahead) const {
    return tree_.spelling(peek(ahead).range);
}

bool TokenCursor::seesChange(std::size_t ahead) const {
    return sees("=", ahead) || sees("+=", ahead) || sees("-=", ahead);
}

TextRange TokenCursor::rangeFrom(std::size_t start) const {
    const std::uint32_t begin = tree_.tokens[significant_[start]].range.begin;
    return {begin, position_ > start ? tree_.tokens[significant_[position_ - 1]].range.end : begin};
}

void TokenCursor::take(Highlight highlight) {
    tree_.tokens[significant_[position_]].highlight = highlight;
    skip();
}

bool TokenCursor::accept(std::string_view literal) {
    if (!sees(literal)) {
        offer(literal);
        return false;
    }
    take(is(TokenKind::Word) ? Highlight::Keyword : Highlight::Punctuation);
    return true;
}

bool TokenCursor::expect(std::string_view literal) {
    if (accept(literal)) {
        return true;
    }
    failExpecting(messages::kQuoted(literal));
    return false;
}

void TokenCursor::setSpacing(std::size_t position, Spacing spacing) {
    tree_.tokens[significant_[position]].spacing = spacing;
}

void TokenCursor::offer(std::string_view word) {
    if (is(TokenKind::End) && !word.empty() && word.front() >= 'a' && word.front() <= 'z') {
        expectations_.words.emplace_back(word);
    }
}

void TokenCursor::offerNames(std::string_view slot) {
    if (is(TokenKind::End)) {
        expectations_.slots.push_back(slot);
    }
}

void TokenCursor::note(TextRange range, Message message) {
    // What other readings of the same words lack would only hide that they are nested too deeply.
    const auto rankOf = [](const Message& cause, std::size_t position) {
        return std::pair(cause.id == messages::kNestedTooDeeply.id, position);
    };
    if (!setback_ || rankOf(message, position_) > rankOf(setback_->message, setback_->position)) {
        setback_ = Setback{position_, range, std::move(message)};
    }
}

std::nullopt_t TokenCursor::fail(Message message) {
    note(peek().range, std::move(message));
    return std::nullopt;
}

std::nullopt_t TokenCursor::failExpecting(Message wanted) {
    if (is(TokenKind::UnclosedText)) {
        return fail(messages::kUnclosedText());
    }
    if (is(TokenKind::Stray)) {
        return fail(messages::kStrayCharacter(spelling()));
    }
    if ((peek().startsLine || is(TokenKind::End)) && position_ > 0) {
        // What is missing belongs on the line before, so that is where the author should look.
        const TextRange last = rangeFrom(position_ - 1);
        note(last, messages::kExpectedAtLineEnd(std::move(wanted), tree_.spelling(last)));
        return std::nullopt;
    }
    return fail(messages::kExpected(std::move(wanted), spelling()));
}

std::optional<TokenCursor::Setback> TokenCursor::takeSetback() {
    return std::exchange(setback_, std::nullopt);
}

bool TokenCursor::Descent::tooDeep() const {
    if (cursor_.depth_ <= kDeepestNesting) {
        return false;
    }
    cursor_.fail(messages::kNestedTooDeeply(kDeepestNesting));
    return true;
}

} // namespace troupe
