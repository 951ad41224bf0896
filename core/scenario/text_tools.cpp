#include "core/scenario/text_tools.h"

#include "core/scenario/bundle.h"
#include "core/scenario/grammar.h"
#include "core/scenario/parser.h"
#include "core/scenario/printer.h"
#include "core/scenario/unit_names.h"

#include <algorithm>
#include <set>

namespace troupe {
namespace {

SyntaxTree parseText(std::string_view text) {
    return parse({{}, std::string(text)});
}

std::set<std::string, std::less<>> namesInLibrary() {
    std::set<std::string, std::less<>> names;
    for (const std::string& file : libraryNames()) {
        for (const Node& declaration : parse(*libraryFile(file)).declarations) {
            for (const Node& clause : declaration.items("block")) {
                if (clause.text == "metric" || clause.text == "derived" || clause.text == "signal" ||
                    clause.text == "adverb") {
                    names.insert(clause["name"].text);
                }
            }
            if (const Node* name = declaration.find("name")) {
                names.insert(name->text);
            }
        }
    }
    return names;
}

} // namespace

std::string applyEdits(std::string_view text, std::vector<TextEdit> edits) {
    std::ranges::stable_sort(edits, {}, [](const TextEdit& edit) { return edit.range.begin; });
    std::string edited;
    std::uint32_t copiedUntil = 0;
    for (const TextEdit& edit : edits) {
        edited += slice(text, {copiedUntil, edit.range.begin});
        edited += edit.replacement;
        copiedUntil = edit.range.end;
    }
    return edited += text.substr(copiedUntil);
}

std::string spellName(std::string_view name) {
    const std::vector<Token> tokens = tokenise(name);
    const bool isOneWord = tokens.front().kind == TokenKind::Word && slice(name, tokens.front().range) == name;
    return isOneWord && !isReservedWord(name) && !unitNamed(name) ? std::string(name) : spellText(name);
}

std::string spellText(std::string_view text) {
    std::string spelling = "\"";
    for (const char letter : text) {
        const std::size_t escape = kEscapeMeanings.find(letter);
        spelling += escape == std::string_view::npos ? std::string{letter} : std::string{'\\', kEscapeLetters[escape]};
    }
    return spelling + '"';
}

std::vector<HighlightSpan> highlight(std::string_view text) {
    std::vector<HighlightSpan> spans;
    for (const Token& token : parseText(text).tokens) {
        if (token.kind != TokenKind::End) {
            spans.push_back({token.range, token.highlight});
        }
    }
    return spans;
}

std::string tidy(std::string_view text) {
    return print(parseText(text));
}

TextEdit addClause(const SyntaxTree& tree, const Node& declaration, std::string_view clause) {
    const Node* block = declaration.find("block");
    if (block == nullptr) {
        return {{declaration.range.end, declaration.range.end}, " { " + std::string(clause) + " }"};
    }
    // First in the block, because a new last clause could land inside a comment or be read as more of an expression.
    const std::uint32_t inside = block->range.begin + 1;
    const bool isOneLine = tree.spelling(block->range).find('\n') == std::string_view::npos;
    const std::string_view newline = tree.source.text.find("\r\n") == std::string::npos ? "\n" : "\r\n";
    const bool clauseFollows =
        !block->children.empty() &&
        tree.spelling({inside, block->children.front().range.begin}).find('\n') == std::string_view::npos;
    return {{inside, inside},
            (isOneLine ? " " : std::string(newline) + "  ") + std::string(clause) + (clauseFollows ? " " : "")};
}

std::optional<TextEdit> editSetting(std::string_view text, std::string_view name, std::string_view value) {
    for (const Node& declaration : parseText(text).declarations) {
        if (declaration.text == "setting" && declaration["name"].text == name) {
            return TextEdit{declaration["value"].range, std::string(value)};
        }
    }
    return std::nullopt;
}

TextEdit editScenarioClause(std::string_view text, std::string_view clause, std::string_view value) {
    const SyntaxTree tree = parseText(text);
    std::string spelling;
    for (const Element& element : std::ranges::find(formsOf("scenario"), clause, &Form::id)->elements) {
        spelling += std::string(spelling.empty() ? "" : " ") +
                    std::string(element.kind == ElementKind::Literal ? element.text : value);
    }
    const auto scenario = std::ranges::find(tree.declarations, "scenario", &Node::text);
    if (scenario == tree.declarations.end()) {
        return {{}, "scenario \"\" { " + spelling + " }\n"};
    }
    const Node* existing = scenario->clause(clause);
    return existing == nullptr ? addClause(tree, *scenario, spelling) : TextEdit{existing->range, spelling};
}

std::vector<std::string> declaredNames(std::string_view text) {
    std::vector<std::string> names;
    for (const Node& declaration : parseText(text).declarations) {
        if (const Node* name = declaration.find("name")) {
            names.push_back(name->text);
        }
    }
    return names;
}

bool isLibraryName(std::string_view name) {
    static const std::set<std::string, std::less<>> kNames = namesInLibrary();
    return kNames.contains(name) || isReservedWord(name);
}

} // namespace troupe
