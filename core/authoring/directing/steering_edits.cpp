#include "core/authoring/directing/steering_edits.h"

#include "core/authoring/directing/happening.h"
#include "core/scenario/keep_text.h"
#include "core/scenario/parser.h"

#include <algorithm>

namespace troupe::authoring {
namespace {

constexpr std::string_view kKeyword = "steer";

std::optional<KeyHold> holdOf(const Node& form, const std::string& actor, const std::string& key) {
    const auto isPlain = [](const Node& time) {
        return time.kind == NodeKind::Number && std::abs(time.quantity.value) < toSeconds(kNever);
    };
    if (!isPlain(form["from"]) || !isPlain(form["to"])) {
        return std::nullopt;
    }
    return KeyHold{actor, key, fromSeconds(form["from"].quantity.value), fromSeconds(form["to"].quantity.value)};
}

std::optional<SteeredStretch> stretchOf(const Node& declaration) {
    const std::optional<std::string> actor = declaration.text == kKeyword ? keptName(declaration["who"]) : std::nullopt;
    const std::optional<KeyHold> whole = actor ? holdOf(declaration, *actor, {}) : std::nullopt;
    if (!whole) {
        return std::nullopt;
    }
    SteeredStretch stretch{*actor, whole->from, whole->until};
    for (const Node& clause : declaration.items("block")) {
        if (const auto hold = clause.text == "holds" ? holdOf(clause, *actor, clause["key"].text) : std::nullopt) {
            stretch.holds.push_back(*hold);
        }
    }
    return stretch;
}

std::string spellSpan(Ticks from, Ticks until) {
    return " from " + spellTime(from) + " to " + spellTime(until);
}

std::string spellStretch(const SteeredStretch& stretch) {
    std::string clauses;
    for (const KeyHold& hold : merged(stretch.holds)) {
        if (hold.key != kSteeringKey) {
            clauses.append("  holds ")
                .append(spellText(hold.key))
                .append(spellSpan(hold.from, hold.until))
                .append("\n");
        }
    }
    return "steer " + spellActors({stretch.actor}) + spellSpan(stretch.from, stretch.until) +
           (clauses.empty() ? "" : " {\n" + clauses + "}");
}

TextEdits clearFirstStretch(const SyntaxTree& tree, const std::string& actor, Ticks from, Ticks until) {
    for (const Node& declaration : tree.declarations) {
        std::optional<SteeredStretch> stretch = stretchOf(declaration);
        if (!stretch || stretch->actor != actor || stretch->until <= from || stretch->from >= until) {
            continue;
        }
        if (stretch->from >= from) {
            return {removeDeclaration(tree, declaration)};
        }
        stretch->until = from;
        stretch->holds = clipped(stretch->holds, stretch->from, from);
        return {replacing(tree, declaration.range, spellStretch(*stretch))};
    }
    return {};
}

std::vector<Node> declarationsOf(const std::string& text, bool steering) {
    std::vector<Node> declarations = parse({{}, text}).declarations;
    std::erase_if(declarations,
                  [&](const Node& each) { return (each.text == kKeyword) != steering || each.text == "watch"; });
    return declarations;
}

} // namespace

std::vector<SteeredStretch> steeredStretches(const SyntaxTree& tree) {
    std::vector<SteeredStretch> stretches;
    for (const Node& declaration : tree.declarations) {
        if (std::optional<SteeredStretch> stretch = stretchOf(declaration)) {
            stretches.push_back(std::move(*stretch));
        }
    }
    return stretches;
}

std::string withoutSteering(std::string text, const std::string& actor, Ticks from, Ticks until) {
    // Removals of neighbours may overlap in the space between them, so one is made at a time.
    while (true) {
        TextEdits edits = clearFirstStretch(parse({{}, text}), actor, from, until);
        if (edits.empty()) {
            return text;
        }
        text = applyEdits(text, std::move(edits));
    }
}

std::string withStretch(const std::string& text, const SteeredStretch& stretch) {
    const SyntaxTree cleared = parse({{}, withoutSteering(text, stretch.actor, stretch.from, stretch.until)});
    return applyEdits(cleared.source.text, {appendDeclaration(cleared, kKeyword, spellStretch(stretch))});
}

bool mayHaveSteering(std::string_view text) {
    return text.find(kKeyword) != std::string_view::npos;
}

bool steerAlike(const std::string& one, const std::string& other) {
    return (!mayHaveSteering(one) && !mayHaveSteering(other)) ||
           std::ranges::equal(declarationsOf(one, true), declarationsOf(other, true), sameMeaning);
}

bool sameApartFromSteering(const std::string& one, const std::string& other) {
    return one == other || std::ranges::equal(declarationsOf(one, false), declarationsOf(other, false), sameMeaning);
}

std::string withSteeringOf(const std::string& text, const std::string& model) {
    if (steerAlike(text, model)) {
        return text;
    }
    std::vector<TextEdit> removals;
    for (const Node& declaration : declarationsOf(text, true)) {
        removals.push_back({declaration.range, {}});
    }
    std::string result = applyEdits(text, std::move(removals));
    for (const Node& declaration : declarationsOf(model, true)) {
        result.append("\n").append(slice(model, declaration.range)).append("\n");
    }
    return result;
}

} // namespace troupe::authoring
