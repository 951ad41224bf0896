// The part of FormParser that words errors and finds its feet after them.
#include "core/base/spelling.h"
#include "core/scenario/form_parser.h"
#include "core/scenario/messages.h"
#include "core/scenario/unit_names.h"

#include <algorithm>

namespace troupe {
namespace {

std::vector<std::string> keywordsOf(std::string_view group) {
    std::vector<std::string> keywords;
    for (const Form& form : formsOf(group)) {
        if (!form.keyword().empty() && std::ranges::find(keywords, form.keyword()) == keywords.end()) {
            keywords.emplace_back(form.keyword());
        }
    }
    return keywords;
}

bool isKeywordOf(std::string_view group, std::string_view word) {
    return !word.empty() && std::ranges::find(formsOf(group), word, &Form::keyword) != formsOf(group).end();
}

} // namespace

bool FormParser::seesDeclaration() const {
    if (!cursor_.peek().startsLine || !isKeywordOf(kDeclarationGroup, cursor_.spelling())) {
        return false;
    }
    // A clause, which is told from a declaration by its indentation, can begin with `cost` or with an actor's name.
    const bool mayBeClause = cursor_.sees("cost") || cursor_.sees("does", 1) || cursor_.sees("is", 1);
    const bool isStep =
        cursor_.sees("look") && (cursor_.sees("at", 1) || cursor_.sees("then", 1) || cursor_.sees("for", 1));
    const bool isIndented = !std::ranges::binary_search(tree_.lineStarts, cursor_.peek().range.begin);
    const bool isNamed = cursor_.is(TokenKind::Word, 1) || cursor_.is(TokenKind::Text, 1);
    return isNamed && !isStep && !cursor_.peek(1).startsLine && !(isIndented && mayBeClause);
}

bool FormParser::blockIsUnclosed(std::string_view group) const {
    const bool seesNextNode = isKeywordOf("network", group) && isKeywordOf("network", cursor_.spelling());
    return cursor_.is(TokenKind::End) ||
           ((seesDeclaration() || seesNextNode) && !isKeywordOf(group, cursor_.spelling()));
}

std::optional<Message> FormParser::likelySlip() const {
    const bool isDecimalComma = cursor_.is(TokenKind::Number) && cursor_.sees(",", 1) &&
                                cursor_.is(TokenKind::Number, 2) && cursor_.peek(1).touchesPrevious &&
                                cursor_.peek(2).touchesPrevious;
    if (isDecimalComma) {
        return messages::kDecimalComma(std::string(cursor_.spelling()) + "." + std::string(cursor_.spelling(2)));
    }
    const bool mayBeUnit =
        cursor_.is(TokenKind::Number) && cursor_.is(TokenKind::Word, 1) && !cursor_.peek(1).startsLine &&
        (cursor_.peek(2).startsLine || cursor_.sees("}", 2) || cursor_.sees("/", 2) || cursor_.is(TokenKind::End, 2));
    if (mayBeUnit && !unitNamed(cursor_.spelling(1))) {
        return withSuggestion(messages::kUnknownUnit(cursor_.spelling(1)), cursor_.spelling(1), unitNames());
    }
    return std::nullopt;
}

std::size_t FormParser::reportSetback(std::string_view group, std::size_t start, bool followsSteps) {
    const std::optional<TokenCursor::Setback> setback = cursor_.takeSetback();
    const std::size_t failedAt = setback ? setback->position : start;
    // A slip in a number shows only as something unexpected just after it.
    for (const std::size_t noticedAt : {start, group == kStepGroup ? failedAt : start}) {
        for (std::size_t at = std::max<std::size_t>(noticedAt, 2) - 2; at < noticedAt; ++at) {
            cursor_.rewind(at);
            if (std::optional<Message> slip = likelySlip()) {
                report(cursor_.peek().range, std::move(*slip));
                cursor_.rewind(start);
                return failedAt;
            }
        }
    }
    cursor_.rewind(start);
    const std::string_view first = cursor_.spelling();
    const bool isMalformed = cursor_.is(TokenKind::UnclosedText) || cursor_.is(TokenKind::Stray);
    const bool isUnderstood = isKeywordOf(group, first) || (group == kStepGroup && first == "{") ||
                              failedAt > start + 1 || group == "chances" || group == "cheapest";
    if (cursor_.sees("/") && (cursor_.sees("/", 1) || cursor_.sees("*", 1))) {
        report(cursor_.peek().range, messages::kCommentMark());
    } else if (followsSteps && !cursor_.peek().startsLine && !isMalformed && !isKeywordOf(group, first) &&
               !cursor_.seesChange(1)) {
        report(cursor_.peek().range, messages::kStepsEnd(first));
    } else if (group == kDeclarationGroup && failedAt == start + 2 && isKeywordOf(group, first) &&
               cursor_.is(TokenKind::Word, 1) && cursor_.is(TokenKind::Word, 2) && !cursor_.peek(2).startsLine) {
        report(cursor_.peek(2).range, messages::kTwoWords(cursor_.spelling(1), cursor_.spelling(2)));
    } else if (isMalformed) {
        cursor_.failExpecting({});
        report(cursor_.peek().range, cursor_.takeSetback()->message);
    } else if (setback && isUnderstood) {
        report(setback->range, setback->message);
    } else {
        const std::vector<std::string> keywords = keywordsOf(group);
        const Message unknown = group == kDeclarationGroup ? messages::kNotADeclaration(first)
                                                           : messages::kNotAClause(first, listOf(keywords));
        const bool isBetterToldAsIs = setback && group == kStepGroup && !closestName(first, keywords);
        report(isBetterToldAsIs ? setback->range : cursor_.peek().range,
               isBetterToldAsIs ? setback->message : withSuggestion(unknown, first, keywords));
    }
    return failedAt;
}

void FormParser::report(TextRange range, Message message) {
    // Past this many, the text is probably not a scenario at all, and wording more would only take time.
    constexpr std::size_t kMostErrors = 200;
    if (tree_.diagnostics.size() < kMostErrors) {
        tree_.diagnostics.push_back({Severity::Error, tree_.locate(range), std::move(message)});
    }
    ++errorCount_;
}

void FormParser::skipClause(std::size_t failedAt) {
    const std::size_t start = cursor_.position();
    int braces = 0;
    int brackets = 0;
    while (!cursor_.is(TokenKind::End)) {
        const bool hasMoved = cursor_.position() > start;
        const bool isNextClause = cursor_.peek().startsLine && cursor_.position() >= failedAt &&
                                  (brackets <= 0 || cursor_.is(TokenKind::Word));
        if (hasMoved && (seesDeclaration() || (braces == 0 && (isNextClause || cursor_.sees("}"))))) {
            return;
        }
        braces += (cursor_.sees("{") ? 1 : 0) - (cursor_.sees("}") ? 1 : 0);
        brackets += (cursor_.sees("(") || cursor_.sees("[") ? 1 : 0) - (cursor_.sees(")") || cursor_.sees("]") ? 1 : 0);
        // An unclosed text swallows the rest of its line, along with any brace that ended the block.
        const bool hidesBrace =
            cursor_.is(TokenKind::UnclosedText) && cursor_.spelling().find('}') != std::string_view::npos;
        cursor_.skip();
        if (hidesBrace) {
            unclosedAt_ = cursor_.position();
        }
    }
}

} // namespace troupe
