#include "core/authoring/actors/objective.h"

#include "core/authoring/snippet.h"
#include "core/authoring/syntax_search.h"

#include <algorithm>

namespace troupe::authoring {
namespace {

constexpr int kWeightDecimals = 4;

Field sumOf(const Handle& behavior) {
    return {behavior, "minimize", "value"};
}

void gatherTerms(const Node& node, std::vector<const Node*>& terms) {
    if (isOperation(node, "+")) {
        gatherTerms(node.children[0], terms);
        gatherTerms(node.children[1], terms);
    } else {
        terms.push_back(&node);
    }
}

std::vector<const Node*> termsOf(const Script& script, const Handle& behavior) {
    std::vector<const Node*> terms;
    if (const Node* sum = nodeOf(script, sumOf(behavior))) {
        gatherTerms(*sum, terms);
    }
    return terms;
}

const Node& costNameIn(const Node& node) {
    return node.kind == NodeKind::Member ? node.children[1] : node;
}

bool namesCost(const Script& script, const Node& node) {
    return isName(costNameIn(node)) && script.find({"cost", costNameIn(node).text}) != nullptr;
}

std::optional<CostTerm> readTerm(const Script& script, const Declared& behavior, const Node& node) {
    const bool isProduct = isOperation(node, "*");
    const std::size_t place = isProduct && !namesCost(script, node.children[1]) ? 0 : 1;
    const Node& cost = isProduct ? node.children[place] : node;
    if (!namesCost(script, cost)) {
        return std::nullopt;
    }
    const auto spelling = [&](const Node& part) {
        return std::string(behavior.tree->spelling(withBrackets(*behavior.tree, part.range)));
    };
    return CostTerm{isProduct ? behavior.spelling(node.children[1 - place]) : "",
                    cost.kind == NodeKind::Member ? spelling(cost.children[0]) : "",
                    behavior.spelling(costNameIn(cost))};
}

/// In brackets if it would otherwise come apart in a product.
std::string asFactor(const std::string& text) {
    const Snippet snippet(Kind::Number, text);
    const Node* root = snippet.root();
    const bool isLoose = root != nullptr && root->range == snippet.range() && !isOperation(*root, "*") &&
                         (root->kind == NodeKind::Operation || root->kind == NodeKind::Query);
    return isLoose ? "(" + text + ")" : text;
}

std::string spell(const CostTerm& term) {
    return (term.weight.empty() ? "" : asFactor(term.weight) + " * ") + (term.owner.empty() ? "" : term.owner + ".") +
           term.cost;
}

/// A weight as a plain number times a formula, which may be empty.
struct Scaled {
    double number = 1;
    std::string formula;
};

Scaled scaled(const std::string& weight) {
    const Snippet snippet(Kind::Number, weight);
    const Node* first = snippet.root();
    while (first != nullptr && isOperation(*first, "*") && first->children[0].range.begin == snippet.range().begin) {
        first = &first->children.front();
    }
    if (first == nullptr || first->kind != NodeKind::Number || first->quantity.dimension != Dimension{}) {
        return {1, weight};
    }
    const std::size_t rest = weight.find_first_not_of(" *", first->range.end - snippet.range().begin);
    return {first->quantity.value, rest == std::string::npos ? std::string() : weight.substr(rest)};
}

/// The declaration that the script names, or null.
const Declared* named(const Script& script, const std::string& keyword, const std::string& spelling) {
    const Snippet snippet(Kind::Any, spelling);
    return snippet.root() != nullptr && isName(*snippet.root()) ? script.find({keyword, snippet.root()->text})
                                                                : nullptr;
}

/// Null unless the text names a setting of the scenario whose value is a plain number.
const Declared* numberSetting(const Script& script, const std::string& text) {
    const Declared* setting = named(script, "setting", text);
    const bool isPlain =
        setting != nullptr && setting->editable() && (*setting->node)["value"].kind == NodeKind::Number;
    return isPlain ? setting : nullptr;
}

bool isEditable(const Script& script, const Handle& behavior) {
    const Declared* declared = script.find(behavior);
    return declared != nullptr && declared->editable();
}

} // namespace

std::optional<std::vector<CostTerm>> objectiveOf(const Script& script, const Handle& behavior) {
    std::vector<CostTerm> terms;
    for (const Node* node : termsOf(script, behavior)) {
        std::optional<CostTerm> term = readTerm(script, *script.find(behavior), *node);
        if (!term) {
            return std::nullopt;
        }
        terms.push_back(std::move(*term));
    }
    return terms;
}

std::string weightTextOf(const Script& script, const CostTerm& term) {
    const Declared* cost = term.weight.empty() ? named(script, "cost", term.cost) : nullptr;
    if (cost == nullptr) {
        return term.weight;
    }
    return cost->node->clause("weight") == nullptr ? "1" : textOf(script, {cost->handle(), "weight", "value"});
}

double weightOf(const Script& script, const CostTerm& term) {
    const std::string text = weightTextOf(script, term);
    const Declared* setting = numberSetting(script, text);
    return setting != nullptr ? (*setting->node)["value"].quantity.value : scaled(text).number;
}

std::optional<CostTerm> anotherTerm(const Script& script, const Handle& behavior) {
    const std::vector<CostTerm> terms = objectiveOf(script, behavior).value_or(std::vector<CostTerm>());
    std::vector<std::string> owners{""};
    for (const Declared* each : script.all({"actor", "cast"})) {
        owners.push_back(spellName(each->name()));
    }
    for (const std::string& owner : owners) {
        for (const Declared* cost : script.all({"cost"})) {
            CostTerm term{{}, owner, spellName(cost->name())};
            if (std::ranges::none_of(
                    terms, [&](const CostTerm& each) { return each.owner == owner && each.cost == term.cost; })) {
                return term;
            }
        }
    }
    return std::nullopt;
}

TextEdits setTerm(const Script& script, const Handle& behavior, std::size_t index, const CostTerm& term) {
    const std::vector<const Node*> terms = termsOf(script, behavior);
    if (terms.empty() || !isEditable(script, behavior)) {
        return setField(script, sumOf(behavior), spell(term));
    }
    if (index < terms.size()) {
        return {replacing(script.tree(), terms[index]->range, spell(term))};
    }
    const std::uint32_t end = nodeOf(script, {behavior, "minimize"})->range.end;
    return {{{end, end}, " + " + spell(term)}};
}

TextEdits setWeight(const Script& script, const Handle& behavior, std::size_t index, double weight) {
    const std::optional<std::vector<CostTerm>> terms = objectiveOf(script, behavior);
    if (!terms || index >= terms->size()) {
        return {};
    }
    CostTerm term = (*terms)[index];
    const std::string text = weightTextOf(script, term);
    const Declared* setting = numberSetting(script, text);
    // A setting behind the cost's own weight is not this behaviour's to change.
    if (setting != nullptr && !term.weight.empty()) {
        return setField(script, {setting->handle(), {}, "value"},
                        formatNumber(withinRangeOf(*setting, weight), kWeightDecimals));
    }
    const std::string formula = setting == nullptr ? scaled(text).formula : std::string();
    const std::string number = formatNumber(weight, kWeightDecimals);
    term.weight = formula.empty() ? number : weight == 1 ? formula : number + " * " + asFactor(formula);
    return setTerm(script, behavior, index, term);
}

TextEdits removeTerm(const Script& script, const Handle& behavior, std::size_t index) {
    const std::vector<const Node*> terms = termsOf(script, behavior);
    if (index >= terms.size() || !isEditable(script, behavior)) {
        return {};
    }
    // The sum is joined anew, since brackets may lie between its terms.
    std::string rest;
    for (const Node* term : terms) {
        if (term != terms[index]) {
            rest.append(rest.empty() ? "" : " + ").append(script.tree().spelling(term->range));
        }
    }
    return setField(script, sumOf(behavior), rest);
}

} // namespace troupe::authoring
