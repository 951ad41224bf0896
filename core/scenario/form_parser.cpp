#include "core/scenario/form_parser.h"

#include "core/scenario/messages.h"
#include "core/scenario/number_parser.h"
#include "core/scenario/script_length.h"

#include <algorithm>
#include <utility>

namespace troupe {

FormParser::FormParser(SyntaxTree& tree, Expectations& expectations)
    : tree_(tree), cursor_(tree, expectations), expressions_(cursor_) {}

void FormParser::parseDeclarations() {
    if (isTooLong(tree_.tokens)) {
        const TextRange excess = tree_.tokens[kMostTokens].range;
        report({excess.begin, excess.begin}, whyTooLong());
        tree_.broken.push_back({tree_.tokens.front().range.begin, excess.end});
        return;
    }
    while (!cursor_.is(TokenKind::End)) {
        const std::size_t start = cursor_.position();
        const std::size_t errorsBefore = errorCount_;
        cursor_.takeSetback();
        std::optional<Node> declaration = form(kDeclarationGroup);
        if (declaration) {
            tree_.declarations.push_back(std::move(*declaration));
        } else {
            reportSetback(kDeclarationGroup, start);
            do {
                cursor_.skip();
            } while (!cursor_.is(TokenKind::End) && !seesDeclaration());
        }
        if (errorCount_ > errorsBefore) {
            tree_.broken.push_back(cursor_.rangeFrom(start));
        }
    }
    const bool endsInsideDeclaration = !tree_.broken.empty() && tree_.broken.back().end == cursor_.rangeFrom(0).end;
    if (cursor_.peek().startsLine && !endsInsideDeclaration) {
        for (const Form& candidate : formsOf(kDeclarationGroup)) {
            cursor_.offer(candidate.keyword());
        }
    }
}

std::optional<Node> FormParser::form(std::string_view group) {
    const TokenCursor::Descent descent(cursor_);
    if (descent.tooDeep()) {
        return std::nullopt;
    }
    const std::vector<Form>& forms = formsOf(group);
    std::ranges::for_each(forms, [&](const Form& candidate) { cursor_.offer(candidate.keyword()); });
    // No keyword is reserved: `height = 2 m` changes a metric even where `height 2 m` is a clause.
    const bool isKeyword = cursor_.is(TokenKind::Word) && !cursor_.seesChange(1) && !seesActionNamedDecide(group) &&
                           std::ranges::find(forms, cursor_.spelling(), &Form::keyword) != forms.end();
    return tryForms(group, isKeyword ? cursor_.spelling() : std::string_view());
}

bool FormParser::seesActionNamedDecide(std::string_view group) const {
    if (group != kStepGroup || !cursor_.sees("decide")) {
        return false;
    }
    const bool isWord =
        cursor_.is(TokenKind::Word, 1) && !isReservedWord(cursor_.spelling(1)) && !cursor_.sees("for", 1);
    const bool mayNameNetwork = isWord || cursor_.is(TokenKind::Text, 1) || cursor_.is(TokenKind::End, 1);
    return cursor_.peek(1).startsLine || !mayNameNetwork;
}

std::optional<Node> FormParser::tryForms(std::string_view group, std::string_view keyword) {
    const std::size_t start = cursor_.position();
    std::size_t furthest = start;
    for (const Form& candidate : formsOf(group)) {
        if (candidate.keyword() != keyword) {
            continue;
        }
        Node node{.text = std::string(candidate.id)};
        // A match that stops short of where another form failed is only the start of that other form.
        if (match(candidate.elements, node) && cursor_.position() >= furthest) {
            node.range = cursor_.rangeFrom(start);
            return node;
        }
        furthest = std::max(furthest, cursor_.position());
        cursor_.rewind(start);
    }
    return std::nullopt;
}

bool FormParser::match(const std::vector<Element>& elements, Node& node) {
    return std::ranges::all_of(elements, [&](const Element& element) {
        if (element.kind == ElementKind::Literal) {
            return cursor_.expect(element.text);
        }
        if (element.kind == ElementKind::Optional) {
            // The "for" of a loop on the next line does not belong to this step.
            const bool isLoop = cursor_.sees("for") && cursor_.sees("each", 1) && element.parts.size() > 1 &&
                                element.parts[1].kind != ElementKind::Literal;
            return isLoop || !begins(element.parts.front()) || match(element.parts, node);
        }
        std::optional<Node> child = slot(element);
        if (child) {
            child->slot = element.kind == ElementKind::Block ? "block" : element.text;
            node.children.push_back(std::move(*child));
        }
        return child.has_value();
    });
}

bool FormParser::begins(const Element& element) {
    if (element.kind == ElementKind::Block) {
        return cursor_.sees("{");
    }
    cursor_.offer(element.text);
    return cursor_.sees(element.text) && !cursor_.seesChange(1);
}

template <typename ReadItem>
std::optional<Node> FormParser::sequence(std::string_view separator, ReadItem readItem) {
    const std::size_t start = cursor_.position();
    Node node{.kind = NodeKind::Sequence};
    do {
        std::optional<Node> item = readItem();
        if (!item) {
            return std::nullopt;
        }
        node.children.push_back(std::move(*item));
    } while (cursor_.accept(separator));
    node.range = cursor_.rangeFrom(start);
    return node;
}

std::optional<Node> FormParser::slot(const Element& element) {
    const auto name = [&] {
        cursor_.offerNames(element.text);
        return expressions_.name();
    };
    switch (element.kind) {
    case ElementKind::Block: return block(element.text);
    case ElementKind::NewName: return expressions_.name(Highlight::DeclaredName);
    case ElementKind::Name: return name();
    case ElementKind::Names: return sequence(",", name);
    case ElementKind::Label: return label();
    case ElementKind::Labels: return sequence(",", [&] { return label(); });
    case ElementKind::Number: return parsePlainNumber(cursor_);
    case ElementKind::Numbers: return sequence(",", [&] { return parsePlainNumber(cursor_); });
    case ElementKind::Paths: return sequence(",", [&] { return path(); });
    case ElementKind::Text: return text();
    case ElementKind::Moment: return moment();
    case ElementKind::Value: return expressions_.value();
    case ElementKind::Term: return expressions_.term();
    case ElementKind::Terms: return sequence(",", [&] { return expressions_.term(); });
    case ElementKind::Parameters: return parameters();
    case ElementKind::Parts: return sequence(",", [&] { return form("part"); });
    case ElementKind::Call: cursor_.offerNames("call"); return expressions_.call();
    case ElementKind::Step: return step();
    case ElementKind::Steps: return sequence("then", [&] { return step(); });
    case ElementKind::Change: return expressions_.change();
    case ElementKind::Changes: return sequence(";", [&] { return expressions_.change(); });
    case ElementKind::Literal:
    case ElementKind::Optional: break;
    }
    return std::nullopt;
}

std::optional<Node> FormParser::block(std::string_view group) {
    const std::size_t start = cursor_.position();
    const TextRange opener = cursor_.peek().range;
    if (!cursor_.expect("{")) {
        return std::nullopt;
    }
    Node node{.kind = NodeKind::Sequence};
    while (!cursor_.accept("}")) {
        if (blockIsUnclosed(group)) {
            if (std::exchange(unclosedAt_, cursor_.position()) != cursor_.position()) {
                if (cursor_.is(TokenKind::End)) {
                    form(group); // Fails at once, but tells completion what could stand here.
                }
                report(opener, messages::kUnclosedBlock());
            }
            break;
        }
        const std::size_t clauseStart = cursor_.position();
        cursor_.takeSetback();
        if (!addClause(group, node)) {
            const bool followsSteps =
                group != kStepGroup && !node.children.empty() && node.children.back().find("steps") != nullptr;
            const std::size_t failedAt = reportSetback(group, clauseStart, followsSteps);
            skipClause(failedAt);
        }
    }
    node.range = cursor_.rangeFrom(start);
    return node;
}

bool FormParser::addClause(std::string_view group, Node& block) {
    const std::size_t start = cursor_.position();
    std::optional<Node> clause = group == kStepGroup ? step() : form(group);
    if (!clause) {
        return false;
    }
    const bool isSeparated =
        cursor_.accept(";") || cursor_.accept(",") || (group == kStepGroup && cursor_.accept("then"));
    const bool endsHere = cursor_.peek().startsLine || cursor_.sees("}") || cursor_.is(TokenKind::End);
    if (group == kStepGroup && !isSeparated && !endsHere) {
        cursor_.failExpecting(messages::kStepSeparator());
        return false;
    }
    if (group != kStepGroup && !block.children.empty()) {
        cursor_.setSpacing(start, Spacing::Wide);
    }
    const bool mayRepeat = group == kStepGroup || std::ranges::find(formsOf(group), clause->text, &Form::id)->repeats;
    if (!mayRepeat && std::ranges::find(block.children, clause->text, &Node::text) != block.children.end()) {
        report(clause->range, messages::kSaidTwice(clause->text));
    }
    block.children.push_back(std::move(*clause));
    return true;
}

std::optional<Node> FormParser::step() {
    if (cursor_.sees("{")) {
        const TokenCursor::Descent descent(cursor_);
        return descent.tooDeep() ? std::nullopt : block(kStepGroup);
    }
    if (cursor_.sees("}")) {
        return cursor_.failExpecting(messages::kAStep());
    }
    return form(kStepGroup);
}

std::optional<Node> FormParser::parameters() {
    Node none{.kind = NodeKind::Sequence};
    if (!cursor_.sees("(")) {
        return none;
    }
    cursor_.joinNext();
    cursor_.accept("(");
    std::optional<Node> list = cursor_.sees(")") ? none : sequence(",", [&] { return form("parameter"); });
    return list && cursor_.expect(")") ? list : std::nullopt;
}

std::optional<Node> FormParser::path() {
    const std::size_t start = cursor_.position();
    cursor_.offerNames("library");
    std::optional<Node> node = expressions_.name();
    while (node && cursor_.sees(".")) {
        cursor_.joinNext();
        cursor_.accept(".");
        cursor_.offerNames("library file");
        const std::optional<Node> part = expressions_.name();
        if (!part) {
            return std::nullopt;
        }
        node->text += "." + part->text;
        node->range = cursor_.rangeFrom(start);
    }
    return node;
}

std::optional<Node> FormParser::label() {
    if (!cursor_.is(TokenKind::Word) && !cursor_.is(TokenKind::Number)) {
        return cursor_.is(TokenKind::Text) ? expressions_.name() : cursor_.failExpecting(messages::kAState());
    }
    Node node{.kind = NodeKind::Name, .text = std::string(cursor_.spelling()), .range = cursor_.peek().range};
    cursor_.take(Highlight::Name);
    return node;
}

std::optional<Node> FormParser::text() {
    if (!cursor_.is(TokenKind::Text)) {
        return cursor_.failExpecting(messages::kQuotedText());
    }
    Node node{.kind = NodeKind::Text, .text = unquote(cursor_.spelling()), .range = cursor_.peek().range};
    cursor_.take(Highlight::Text);
    return node;
}

std::optional<Node> FormParser::moment() {
    const std::size_t start = cursor_.position();
    Node node{.kind = NodeKind::Date};
    for (const TokenKind part : {TokenKind::Date, TokenKind::Clock}) {
        if (cursor_.is(part)) {
            node.text += (node.text.empty() ? "" : " ") + std::string(cursor_.spelling());
            cursor_.take(Highlight::Number);
        }
    }
    node.range = cursor_.rangeFrom(start);
    return node.text.empty() ? cursor_.failExpecting(messages::kADate()) : std::optional(node);
}

} // namespace troupe
