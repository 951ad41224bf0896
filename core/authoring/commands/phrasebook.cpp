#include "core/authoring/commands/phrasebook.h"

#include "core/authoring/directing/errands.h"
#include "core/authoring/shelf.h"
#include "core/base/spelling.h"

#include <algorithm>
#include <cmath>

namespace troupe::authoring {
namespace {

using Part = PhrasePart;

// Of two commands with the same words, the author's own comes before the library's, a grammar before an action's name,
// and that before a label.
constexpr double kCostOfLibrary = 3;
constexpr double kCostOfName = 1;
constexpr double kCostOfLabel = 2;
constexpr double kCostOfDisorder = 0.4;
constexpr double kCostOfUnusedLibrary = 2;
/// A weight only settles what would otherwise be a tie.
constexpr double kCostOfRarity = 0.01;

std::vector<PhraseSet::Gap> gapsOf(const Declared& declared) {
    std::vector<PhraseSet::Gap> gaps;
    for (Variable& parameter : parametersOf(declared)) {
        const Node* fallback = declared.node->items("parameters")[gaps.size()].find("default");
        gaps.push_back({std::move(parameter.name), std::move(parameter.sort),
                        fallback == nullptr ? std::string() : declared.spelling(*fallback)});
    }
    return gaps;
}

PhraseSet readGrammar(const Declared& declared) {
    PhraseSet grammar{&declared, gapsOf(declared)};
    const bool isStockCommand = declared.node->clause("commands") != nullptr && declared.home != Home::Scenario;
    for (const Node* clause : declared.clauses("phrase")) {
        PhraseReading reading = readPhrasing(*declared.tree, (*clause)["words"]);
        const Node* weight = clause->find("weight");
        const bool hasWeight = weight != nullptr && weight->kind == NodeKind::Number && weight->quantity.value > 0;
        if (reading.mistake.empty()) {
            grammar.phrases.push_back({std::move(reading.parts), clause,
                                       (isStockCommand ? kCostOfLibrary : 0) -
                                           (hasWeight ? kCostOfRarity * std::log(weight->quantity.value) : 0)});
        }
    }
    return grammar;
}

Node nameNode(std::string_view name) {
    return {.kind = NodeKind::Name, .text = std::string(name)};
}

Part slotFor(Node slot) {
    return {.kind = Part::Kind::Slot, .slot = std::move(slot)};
}

Part optional(Phrasing parts) {
    return {.kind = Part::Kind::Choice, .options = {std::move(parts), Phrasing()}};
}

/// For the values that the phrase has no slot for yet, in order, and then for how long the action is to last.
Phrasing slotsForTheRest(const Phrasing& own, const PhraseSet& action) {
    Phrasing parts;
    for (const PhraseSet::Gap& gap : action.gaps) {
        if (gap.name == PhraseSet::kTime) {
            Node call{.kind = NodeKind::Call, .children = {nameNode(stock::kLasting), nameNode(gap.name)}};
            parts.push_back(optional({slotFor(std::move(call))}));
        } else if (std::ranges::none_of(own, [&](const Part& part) { return action.gapNamedBy(part.slot) == &gap; })) {
            parts.push_back(optional({optional({slotFor(nameNode(stock::kLinking))}), slotFor(nameNode(gap.name))}));
        }
    }
    return parts;
}

/// What one might say to have somebody "waving", "running", "walking" or "lying".
Part ordersFor(const std::string& verb) {
    Part choice{.kind = Part::Kind::Choice, .options = {Phrasing{Part{.words = verb}}}};
    constexpr std::string_view kEnding = "ing";
    if (verb.size() > kEnding.size() + 1 && verb.ends_with(kEnding)) {
        const std::string stem = verb.substr(0, verb.size() - kEnding.size());
        const std::string shorter = stem.substr(0, stem.size() - 1);
        for (const std::string& order : {stem, stem + "e", stem.back() == shorter.back() ? shorter : shorter + "ie"}) {
            choice.options.push_back({Part{.words = order}});
        }
    }
    return choice;
}

/// Nothing unless it begins with words and has only parameters for slots.
std::optional<Phrasing> phrasingOfLabel(const PhraseSet& action) {
    const Node* label = action.declared->node->clause("label");
    Phrasing parts = label == nullptr ? Phrasing() : readPhrasing(*action.declared->tree, (*label)["value"]).parts;
    const auto isPlain = [&](const Part& part) {
        return part.kind == Part::Kind::Words || action.gapNamedBy(part.slot);
    };
    if (parts.empty() || folded(parts.front().words).empty() || !std::ranges::all_of(parts, isPlain)) {
        return std::nullopt;
    }
    const std::string verb = parts.front().words.substr(0, parts.front().words.find(' '));
    parts.front().words.erase(0, verb.size());
    parts.insert(parts.begin(), ordersFor(lowerCase(verb)));
    return parts;
}

PhraseSet readAction(const Script& script, const Declared& declared) {
    PhraseSet action{&declared, gapsOf(script.holderOf(declared, "parameters"))};
    const std::vector<Node>& performers = script.holderOf(declared, "parts").node->items("parts");
    for (std::size_t index = 1; index < performers.size(); ++index) {
        const Node* name = performers[index].find("name");
        const Node& role = performers[index]["role"];
        action.gaps.push_back({(name != nullptr ? *name : role).text, oneOf(role.text), "nobody"});
    }
    if (performers.size() <= 1) {
        action.gaps.push_back({std::string(PhraseSet::kTime), numberOf(kDuration)});
    }
    const double cost = (declared.home == Home::Scenario ? 0 : kCostOfLibrary) +
                        (declared.home == Home::Shelf ? kCostOfUnusedLibrary : 0);
    std::string name = lowerCase(nameInWords(declared.name()));
    std::ranges::replace(name, '_', ' ');
    if (!folded(name).empty()) {
        action.phrases.push_back({{Part{.words = name}}, nullptr, cost + kCostOfName, declared.home != Home::Shelf});
    }
    if (std::optional<Phrasing> label = phrasingOfLabel(action)) {
        action.phrases.push_back({std::move(*label), nullptr, cost + kCostOfLabel, false});
    }
    // Going through the gaps twice lets their values come in another order, as in "hug Lefty for 5 s".
    std::vector<PhraseSet::Phrase> reordered;
    for (PhraseSet::Phrase& phrase : action.phrases) {
        const Phrasing gaps = slotsForTheRest(phrase.parts, action);
        phrase.parts.insert(phrase.parts.end(), gaps.begin(), gaps.end());
        Phrasing& parts =
            reordered.emplace_back(PhraseSet::Phrase{phrase.parts, nullptr, phrase.cost + kCostOfDisorder, false})
                .parts;
        parts.insert(parts.end(), gaps.begin(), gaps.end());
    }
    std::ranges::move(reordered, std::back_inserter(action.phrases));
    return action;
}

} // namespace

const PhraseSet::Gap* PhraseSet::gapNamedBy(const Node& node) const {
    const auto gap = std::ranges::find(gaps, node.text, &Gap::name);
    return node.kind == NodeKind::Name && gap != gaps.end() ? &*gap : nullptr;
}

Phrasebook::Phrasebook(std::shared_ptr<const Script> script) : script_(std::move(script)), nouns_(*script_) {
    for (const Declared* declared : withShelf(*script_, "grammar")) {
        const PhraseSet& grammar = grammars_[declared->name()] = readGrammar(*declared);
        if (declared->node->clause("commands") != nullptr) {
            commands_.push_back(&grammar);
        }
    }
    for (const Declared* declared : withShelf(*script_, "action")) {
        commands_.push_back(&actions_.emplace_back(readAction(*script_, *declared)));
    }
}

const PhraseSet* Phrasebook::grammar(std::string_view name) const {
    const auto found = grammars_.find(name);
    return found == grammars_.end() ? nullptr : &found->second;
}

} // namespace troupe::authoring
