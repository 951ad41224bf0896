#include "core/scenario/phrasing.h"

#include "core/scenario/messages.h"
#include "core/scenario/parser.h"
#include "core/scenario/phrase_messages.h"

namespace troupe {
namespace {

constexpr int kDeepestBracket = 20;
constexpr std::string_view kAnyCommand = "a command";

void shift(Node& node, std::uint32_t offset) {
    node.range = {node.range.begin + offset, node.range.end + offset};
    for (Node& child : node.children) {
        shift(child, offset);
    }
}

void addWords(Phrasing& parts, std::string_view words) {
    if (words.empty()) {
        return;
    }
    if (parts.empty() || parts.back().kind != PhrasePart::Kind::Words) {
        parts.emplace_back();
    }
    parts.back().words += words;
}

class PhraseReader {
public:
    PhraseReader(const SyntaxTree& tree, const Node& text)
        : file_(tree.source.text), rest_(withoutQuotes(tree.spelling(text.range))) {}

    PhraseReading read() {
        Phrasing parts = sequence(0);
        if (!rest_.empty()) {
            refuse(rest_.front() == '|' ? messages::kPhraseBarOutside() : messages::kPhraseBracketStray());
        }
        return {std::move(parts), mistake_};
    }

private:
    void refuse(Message mistake) {
        if (mistake_.empty()) {
            mistake_ = std::move(mistake);
        }
        rest_ = {};
    }

    bool accept(std::string_view symbols) {
        const bool isNext = rest_.starts_with(symbols);
        rest_.remove_prefix(isNext ? symbols.size() : 0);
        return isNext;
    }

    Phrasing sequence(int depth) {
        Phrasing parts;
        while (!rest_.empty() && rest_.front() != '|' && rest_.front() != ']') {
            if (accept("{{")) {
                addWords(parts, "{");
            } else if (accept("}}") || accept("}")) {
                addWords(parts, "}");
            } else if (accept("{")) {
                parts.push_back(slot());
            } else if (accept("[")) {
                parts.push_back(choice(depth + 1));
            } else {
                const std::string_view words = rest_.substr(0, rest_.find_first_of("{}[]|"));
                addWords(parts, unescape(words));
                rest_.remove_prefix(words.size());
            }
        }
        return parts;
    }

    PhrasePart slot() {
        const std::size_t close = rest_.find('}');
        const std::string_view spelling = rest_.substr(0, close);
        std::optional<Node> value = parseHole(spelling, static_cast<std::uint32_t>(rest_.data() - file_.data()));
        if (close == std::string_view::npos || (!value && spelling != kAnyCommand)) {
            refuse(messages::kPhraseBadSlot());
            return {};
        }
        rest_.remove_prefix(close + 1);
        return value ? PhrasePart{.kind = PhrasePart::Kind::Slot, .slot = std::move(*value)}
                     : PhrasePart{.kind = PhrasePart::Kind::Command};
    }

    PhrasePart choice(int depth) {
        if (depth > kDeepestBracket) {
            refuse(messages::kNestedTooDeeply(kDeepestBracket));
            return {};
        }
        PhrasePart part{.kind = PhrasePart::Kind::Choice};
        do {
            part.options.push_back(sequence(depth));
        } while (accept("|"));
        if (!accept("]")) {
            refuse(messages::kPhraseBracketOpen());
        }
        if (part.options.size() == 1) {
            part.options.emplace_back();
        }
        return part;
    }

    std::string_view file_;
    std::string_view rest_;
    Message mistake_;
};

} // namespace

PhraseReading readPhrasing(const SyntaxTree& tree, const Node& text) {
    return PhraseReader(tree, text).read();
}

// A quoted name within the text has its quotes escaped. Two spaces before it make up for the backslashes, so that
// whatever follows stays in its place.
std::optional<Node> parseHole(std::string_view spelling, std::uint32_t offset) {
    constexpr std::string_view kQuote = "\\\"";
    std::string expression(spelling);
    for (std::size_t open = expression.find(kQuote); open != std::string::npos; open = expression.find(kQuote, open)) {
        const std::size_t close = expression.find(kQuote, open + kQuote.size());
        if (close == std::string::npos) {
            return std::nullopt;
        }
        expression.erase(close, 1).replace(open, 1, "  ");
    }
    std::optional<Node> hole = parseExpression(expression);
    if (hole) {
        shift(*hole, offset);
    }
    return hole;
}

} // namespace troupe
