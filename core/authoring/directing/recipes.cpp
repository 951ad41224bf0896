#include "core/authoring/directing/recipes.h"

#include "core/authoring/snippet.h"
#include "core/scenario/bundle.h"
#include "core/scenario/text_tools.h"

#include <algorithm>

namespace troupe::authoring {
namespace {

/// So that the words round it cannot take a part of it for their own.
std::string asOperand(const std::string& text) {
    const Snippet snippet(Kind::Any, text);
    const Node* root = snippet.root();
    const bool isLoose =
        root != nullptr && (root->kind == NodeKind::Query || (root->kind == NodeKind::Operation && root->text != "[]"));
    return isLoose ? "(" + text + ")" : text;
}

void fillGaps(const Node& node, std::uint32_t start, const Fillings& fillings, std::vector<TextEdit>& edits) {
    if (const auto filling = fillings.find(node.text); node.kind == NodeKind::Name && filling != fillings.end()) {
        edits.push_back({{node.range.begin - start, node.range.end - start}, asOperand(filling->second)});
    }
    for (const Node& child : node.children) {
        fillGaps(child, start, fillings, edits);
    }
}

std::string filled(const SyntaxTree& tree, const Node& node, const Fillings& fillings) {
    std::vector<TextEdit> edits;
    fillGaps(node, node.range.begin, fillings, edits);
    return applyEdits(tree.spelling(node.range), edits);
}

std::string filledSummary(std::string summary, const Fillings& fillings) {
    for (const auto& [gap, text] : fillings) {
        const std::string mark = "{" + gap + "}";
        if (const std::size_t at = summary.find(mark); at != std::string::npos) {
            summary.replace(at, mark.size(), text);
        }
    }
    return summary;
}

} // namespace

std::string Recipe::title() const {
    return heading()["title"].text;
}

std::string Recipe::about() const {
    return Declared{&script_.tree(), &heading()}.about();
}

std::vector<std::string> Recipe::libraries() const {
    std::vector<std::string> names;
    for (const Node& declaration : script_.tree().declarations) {
        std::ranges::transform(declaration.items("libraries"), std::back_inserter(names), &Node::text);
    }
    return names;
}

std::vector<Variable> Recipe::gaps() const {
    return parametersOf(*script_.find({"event", "Gaps"}));
}

bool Recipe::needs(std::string_view gap) const {
    return std::ranges::all_of(script_.tree().declarations,
                               [&](const Node& each) { return each.text != "story" || mentions(each, gap); });
}

std::string Recipe::usual(std::string_view gap) const {
    const Declared& all = *script_.find({"event", "Gaps"});
    for (const Node& parameter : all.node->items("parameters")) {
        if (const Node* value = parameter.find("default"); value != nullptr && parameter["name"].text == gap) {
            return all.spelling(*value);
        }
    }
    return {};
}

std::string Recipe::keyword() const {
    return std::ranges::count(script_.tree().declarations, "cue", &Node::text) > 0 ? "cue" : "story";
}

std::string Recipe::libraryCue() const {
    const Declarations cues = script_.all({"cue"});
    const bool isInLibrary = !cues.empty() && !libraries().empty() && isLibraryName(cues.front()->name());
    return isInLibrary ? cues.front()->name() : std::string();
}

std::optional<double> Recipe::aftermath() const {
    const Node* lasts = heading().clause("lasts");
    return lasts == nullptr ? std::nullopt : std::optional((*lasts)["value"].quantity.value);
}

std::vector<Handle> Recipe::companions() const {
    std::vector<Handle> handles;
    for (const Declared* each : script_.all({"group", "reaction"})) {
        if (each->home == Home::Scenario) {
            handles.push_back(each->handle());
        }
    }
    return handles;
}

std::string Recipe::spell(const Handle& companion, const Fillings& fillings) const {
    return filled(script_.tree(), *script_.find(companion)->node, fillings);
}

std::optional<Recipe::Story> Recipe::storyFor(const Fillings& fillings) const {
    const std::vector<Variable> all = gaps();
    for (const Node& node : script_.tree().declarations) {
        const auto isOpen = [&](const Variable& gap) {
            return mentions(node, gap.name) && !fillings.contains(gap.name);
        };
        if (node.text != keyword() || std::ranges::any_of(all, isOpen)) {
            continue;
        }
        Story story{node["name"].text};
        for (const Node& clause : node.items("block")) {
            if (clause.text == "about") {
                story.summary = filledSummary(clause["value"].text, fillings);
            } else {
                story.clauses.push_back(filled(script_.tree(), clause, fillings));
            }
        }
        return story;
    }
    return std::nullopt;
}

const std::vector<Recipe>& bundledRecipes() {
    static const std::vector<Recipe> kRecipes = [] {
        std::vector<Recipe> recipes;
        for (const auto& [path, text] : bundledFiles()) {
            if (path.starts_with("recipes/")) {
                recipes.emplace_back(SourceFile{std::string(path), std::string(text)});
            }
        }
        return recipes;
    }();
    return kRecipes;
}

} // namespace troupe::authoring
