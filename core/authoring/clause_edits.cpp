#include "core/authoring/clause_edits.h"

#include "core/authoring/form_walk.h"
#include "core/authoring/syntax_search.h"

#include <algorithm>
#include <stdexcept>

namespace troupe::authoring {
namespace {

constexpr std::string_view kBlanks = " \t\r";

std::string newlineOf(const SyntaxTree& tree) {
    return tree.source.text.find("\r\n") == std::string::npos ? "\n" : "\r\n";
}

std::string withNewlinesOf(const SyntaxTree& tree, std::string_view text) {
    const std::string newline = newlineOf(tree);
    std::string converted;
    for (const char letter : text) {
        converted += letter == '\n' ? newline : std::string{letter};
    }
    return converted;
}

/// Before the line break.
std::uint32_t lineEndAt(const SyntaxTree& tree, std::uint32_t offset) {
    const std::string& text = tree.source.text;
    return static_cast<std::uint32_t>(std::min(text.find_first_of("\r\n", offset), text.size()));
}

bool isBlank(std::string_view text) {
    return text.find_first_not_of(kBlanks) == std::string_view::npos;
}

/// Passes over comments.
TextRange tokenBefore(const SyntaxTree& tree, std::uint32_t offset) {
    for (auto token = firstTokenFrom(tree, offset); token != tree.tokens.begin();) {
        if ((--token)->kind != TokenKind::Comment) {
            return token->range;
        }
    }
    return {};
}

/// The whole lines if nothing else stands on them, and otherwise the range with the spaces on one side.
TextRange withSpaceAround(const SyntaxTree& tree, TextRange range) {
    const std::string& text = tree.source.text;
    const TextRange lines{lineStartAt(tree, range.begin), lineEndAt(tree, range.end)};
    if (!isBlank(tree.spelling({lines.begin, range.begin}))) {
        return {static_cast<std::uint32_t>(text.find_last_not_of(kBlanks, range.begin - 1) + 1), range.end};
    }
    if (!isBlank(tree.spelling({range.end, lines.end}))) {
        return {range.begin, static_cast<std::uint32_t>(text.find_first_not_of(kBlanks, range.end))};
    }
    return {lines.begin, static_cast<std::uint32_t>(std::min(text.find('\n', lines.end), text.size() - 1) + 1)};
}

bool isSlot(const Element& element) {
    return element.kind != ElementKind::Literal && element.kind != ElementKind::Optional;
}

bool hasSlot(const std::vector<Element>& elements, std::string_view slot) {
    return std::ranges::any_of(elements, [&](const Element& each) {
        return isSlot(each) && each.kind != ElementKind::Block && each.text == slot;
    });
}

/// Leaves out what is optional. Every slot gets the text.
std::string spell(const std::vector<Element>& elements, std::string_view text) {
    std::string spelling;
    for (const Element& element : elements) {
        if (element.kind != ElementKind::Optional) {
            spelling += element.text == "," || element.text == ":" ? "" : " ";
            spelling += isSlot(element) ? text : element.text;
        }
    }
    return spelling;
}

} // namespace

TextEdit replacing(const SyntaxTree& tree, TextRange range, std::string replacement) {
    for (auto token = firstTokenFrom(tree, range.begin); token->range.begin < range.end; ++token) {
        if (token->kind == TokenKind::Comment && replacement.find(tree.spelling(token->range)) == std::string::npos) {
            replacement.append("  ").append(tree.spelling(token->range)).append(newlineOf(tree));
        }
    }
    return {range, std::move(replacement)};
}

TextRange withBrackets(const SyntaxTree& tree, TextRange range) {
    while (tree.spelling(tokenBefore(tree, range.begin)) == "(" && tree.spelling(tokenAfter(tree, range.end)) == ")") {
        range = {tokenBefore(tree, range.begin).begin, tokenAfter(tree, range.end).end};
    }
    return range;
}

TextEdit appendClause(const SyntaxTree& tree, const Node& declaration, std::string_view clause) {
    const auto insertion = [&](std::uint32_t offset, std::string_view before, std::string_view after) {
        return TextEdit{{offset, offset}, withNewlinesOf(tree, std::string(before).append(clause).append(after))};
    };
    const Node* block = declaration.find("block");
    if (block == nullptr) {
        return insertion(declaration.range.end, " {\n  ", "\n}");
    }
    const std::uint32_t closer = block->range.end - 1;
    const std::uint32_t line = lineStartAt(tree, closer);
    if (isBlank(tree.spelling({line, closer}))) {
        return insertion(line, "  ", "\n");
    }
    const std::uint32_t last = tokenBefore(tree, closer).end;
    return insertion(last, block->children.empty() ? " " : "  ", last == closer ? " " : "");
}

TextEdit dropClause(const SyntaxTree& tree, const Node& declaration, const Node& clause) {
    if (declaration.items("block").size() == 1) {
        for (const auto& [element, range] : FormWalk(tree, kDeclarationGroup, declaration).parts) {
            if (element->parts.front().kind == ElementKind::Block && replacing(tree, range, {}).replacement.empty()) {
                return {range, {}};
            }
        }
    }
    TextRange range = clause.range;
    if (const TextRange next = tokenAfter(tree, range.end); tree.spelling(next) == ";" || tree.spelling(next) == ",") {
        range.end = next.end;
    }
    const TextRange opener = tokenBefore(tree, range.begin);
    if (tree.spelling(opener) == "{" && isBlank(tree.spelling({opener.end, range.begin}))) {
        const auto next = static_cast<std::uint32_t>(tree.source.text.find_first_not_of(" \t", range.end));
        return replacing(tree, {range.begin, next}, {});
    }
    return replacing(tree, withSpaceAround(tree, range), {});
}

TextEdit appendDeclaration(const SyntaxTree& tree, std::string_view keyword, std::string_view declaration) {
    const std::string& text = tree.source.text;
    const auto last = std::find_if(tree.declarations.rbegin(), tree.declarations.rend(),
                                   [&](const Node& each) { return each.text == keyword; });
    // The range of a broken declaration says nothing of where it really ends.
    if (last == tree.declarations.rend() || !tree.broken.empty()) {
        const auto end = static_cast<std::uint32_t>(text.size());
        const std::string gap = text.empty() ? "" : text.ends_with('\n') ? "\n" : "\n\n";
        return {{end, end}, withNewlinesOf(tree, gap + std::string(declaration) + "\n")};
    }
    const std::uint32_t end = std::min(lineEndAt(tree, last->range.end), tokenAfter(tree, last->range.end).begin);
    const bool bothShort = tree.spelling(last->range).find('\n') == std::string_view::npos &&
                           declaration.find('\n') == std::string_view::npos;
    return {{end, end},
            withNewlinesOf(tree, (bothShort ? "\n" : "\n\n") + std::string(declaration) +
                                     (end < lineEndAt(tree, end) ? "\n" : ""))};
}

TextEdit removeDeclaration(const SyntaxTree& tree, const Node& declaration) {
    TextRange range = withSpaceAround(tree, declaration.range);
    const std::string gap = newlineOf(tree) + newlineOf(tree);
    const std::string_view text = tree.source.text;
    const std::string_view rest = text.substr(range.end);
    if (text.substr(0, range.begin).ends_with(gap) && (rest.empty() || rest.starts_with(newlineOf(tree)))) {
        range.begin -= static_cast<std::uint32_t>(gap.size() / 2);
    }
    return {range, {}};
}

TextEdit useLibrary(const SyntaxTree& tree, std::string_view library) {
    const auto use = std::ranges::find(tree.declarations, "use", &Node::text);
    if (use != tree.declarations.end()) {
        return {{use->range.end, use->range.end}, ", " + std::string(library)};
    }
    const bool titleIsFirst = !tree.declarations.empty() && tree.declarations.front().text == "scenario";
    const std::uint32_t at = titleIsFirst ? tree.declarations.front().range.end : 0;
    const std::string line = "use " + std::string(library);
    return {{at, at}, titleIsFirst ? newlineOf(tree) + line : line + newlineOf(tree)};
}

TextEdit removeItem(const SyntaxTree& tree, const std::vector<TextRange>& items, std::size_t index) {
    return replacing(
        tree,
        index == 0 ? TextRange{items[0].begin, items[1].begin} : TextRange{items[index - 1].end, items[index].end}, {});
}

std::string_view blockGroupOf(const SyntaxTree& tree, const Node& declaration) {
    const Form* form = FormWalk(tree, kDeclarationGroup, declaration).form;
    return blockGroupOf(form != nullptr ? *form
                                        : *std::ranges::find(formsOf(kDeclarationGroup), declaration.text, &Form::id));
}

std::string spellClause(std::string_view group, std::string_view form, std::string_view slot, std::string_view text) {
    for (const Form& each : formsOf(group)) {
        if (each.id == form && (slot.empty() || hasSlot(each.elements, slot)) &&
            std::ranges::count_if(each.elements, isSlot) == (slot.empty() ? 0 : 1)) {
            return spell(each.elements, text).substr(1);
        }
    }
    throw std::logic_error("no clause '" + std::string(form) + "' has only the slot '" + std::string(slot) + "'");
}

TextEdit fillSlot(const SyntaxTree& tree, std::string_view group, const Node& form, std::string_view slot,
                  std::string_view text, std::string_view opener) {
    const Node* present = form.find(slot);
    if (present != nullptr && opener.empty()) {
        return replacing(tree, present->range, std::string(text));
    }
    for (const auto& [element, range] : FormWalk(tree, group, form).parts) {
        if (hasSlot(element->parts, slot) && (opener.empty() || element->parts.front().text == opener)) {
            const std::optional<TextEdit> old = present ? emptySlot(tree, group, form, slot) : std::nullopt;
            return replacing(tree, old ? old->range : range, spell(element->parts, text));
        }
    }
    throw std::logic_error("the form '" + form.text + "' has no slot '" + std::string(slot) + "'");
}

std::optional<TextEdit> emptySlot(const SyntaxTree& tree, std::string_view group, const Node& form,
                                  std::string_view slot) {
    for (const auto& [element, range] : FormWalk(tree, group, form).parts) {
        if (range.begin != range.end && hasSlot(element->parts, slot)) {
            return replacing(tree, range, {});
        }
    }
    return std::nullopt;
}

} // namespace troupe::authoring
