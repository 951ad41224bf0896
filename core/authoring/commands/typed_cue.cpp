#include "core/authoring/commands/typed_cue.h"

#include "core/authoring/commands/messages.h"
#include "core/authoring/commands/step_checks.h"
#include "core/authoring/directing/happening.h"

#include <algorithm>
#include <cmath>

namespace troupe::authoring {
namespace {

/// Each takes a check of the whole scenario.
constexpr std::size_t kMostCandidates = 12;
constexpr double kSameCost = 1e-6;

/// The first thing that the node calls and that the scenario has yet to bring in, or null.
const Declared* firstOnShelf(const Script& script, const Node& node) {
    const bool isSpeech = node.slot == "words" && (node.kind == NodeKind::Name || node.kind == NodeKind::Call);
    const std::vector<std::string> keywords =
        isSpeech              ? std::vector<std::string>{"grammar"}
        : node.slot == "call" ? std::vector<std::string>{"action", "motor", "network", "event", "fact"}
                              : std::vector<std::string>{"function", "rule", "fact"};
    for (const std::string& keyword : keywords) {
        const Declared* called =
            isSpeech || node.kind == NodeKind::Call ? script.find({keyword, calleeOf(node).text}) : nullptr;
        if (called != nullptr) {
            if (called->home == Home::Shelf) {
                return called;
            }
            break;
        }
    }
    for (const Node& child : node.children) {
        if (const Declared* found = firstOnShelf(script, child)) {
            return found;
        }
    }
    return nullptr;
}

std::string somebodyOf(const Phrasebook& phrasebook) {
    const std::vector<std::string> names = phrasebook.nouns().namesFor(severalOf("Actor"));
    return names.empty() ? "Fred" : names.front();
}

/// Two who are addressed together take the parts of a joint action, and otherwise each does the steps.
TypedCue cueFor(const Phrasebook& phrasebook, const std::string& line, const Meaning& meaning,
                const std::string& addressee) {
    const std::vector<PhraseSet::Gap>& gaps = phrasebook.grammar(stock::kCommand)->gaps;
    const auto valueOf = [&](std::size_t gap, const std::string& fallback) {
        const auto named = gap < gaps.size() ? meaning.values.find(gaps[gap].name) : meaning.values.end();
        return named == meaning.values.end() ? fallback : named->second;
    };
    TypedCue cue{line, valueOf(0, addressee), meaning.spellSteps(), meaning.replaces};
    if (const std::string partner = valueOf(1, {}); !partner.empty()) {
        if (const std::optional<std::string> together = withPartner(phrasebook.script(), cue.steps, partner)) {
            cue.steps = *together;
        } else {
            cue.who = "[" + cue.who + ", " + partner + "]";
        }
    }
    return cue;
}

/// The last cue that does nothing but give an order to the same actors at that time, or null.
const Declared* earlierOrder(const Script& script, const std::string& who, Ticks time) {
    const Declared* found = nullptr;
    for (const Declared* cue : script.all({"cue"})) {
        const Node* moment = cue->node->clause("at");
        const Node* order = cue->node->clause("order");
        const std::size_t clauses = cue->node->clause("replaces") == nullptr ? 3 : 4;
        if (cue->editable() && moment != nullptr && order != nullptr && cue->node->clause("about") != nullptr &&
            cue->node->items("block").size() == clauses && cue->spelling(*moment) == "at " + spellTime(time) &&
            cue->spelling((*order)["who"]) == who) {
            found = cue;
        }
    }
    return found;
}

TextEdits extend(const Declared& earlier, const TypedCue& cue) {
    const Node& about = (*earlier.node->clause("about"))["value"];
    const Node& steps = (*earlier.node->clause("order"))["steps"];
    if (!cue.replaces) {
        return {{about.range, spellText(about.text + "; " + cue.typed)},
                {steps.range, earlier.spelling(steps) + " then " + cue.steps}};
    }
    const bool replacesAlready = earlier.node->clause("replaces") != nullptr;
    return {{about.range, spellText(cue.typed)},
            {steps.range, cue.steps + (replacesAlready ? "" : "\n  replaces the rest")}};
}

/// Returns what speaks against it, if anything does.
Message complete(TypedCue& cue, const Phrasebook& phrasebook, const Meaning& meaning, ConditionJudge holds) {
    if (cue.steps.empty()) {
        return messages::kCommandMeansNothing();
    }
    if (cue.who.empty()) {
        return messages::kCommandNeedsSomebody(somebodyOf(phrasebook), cue.typed);
    }
    const Script& script = phrasebook.script();
    if (Message objection = objectionTo(script, cue.who, cue.steps); !objection.empty()) {
        return objection;
    }
    for (const std::string& condition : meaning.conditions) {
        const std::optional<bool> verdict = holds(cue.who, condition);
        if (verdict == false) {
            return messages::kCommandNotNow(condition);
        }
        if (!verdict) {
            cue.steps = std::string("if ").append(condition).append(": { ").append(cue.steps).append(" }");
        }
    }
    const Messages errors = errorsGained(script.tree().source.text, writeCue(script, cue, {}).text);
    return errors.empty() ? Message() : errors.front();
}

} // namespace

Interpretation interpret(const Phrasebook& phrasebook, const std::string& line, const Understanding& understanding,
                         const std::string& addressee, ConditionJudge holds) {
    Interpretation result{.trouble = understanding.trouble};
    double bestCost = HUGE_VAL;
    const std::size_t count = std::min(understanding.candidates.size(), kMostCandidates);
    for (const auto& [meaning, cost] : std::span(understanding.candidates).first(count)) {
        if (cost > bestCost + kSameCost) {
            break;
        }
        TypedCue cue = cueFor(phrasebook, line, meaning, addressee);
        if (const Message objection = complete(cue, phrasebook, meaning, holds); !objection.empty()) {
            result.trouble = result.trouble.empty() ? objection : result.trouble;
        } else if (std::ranges::count(result.cues, cue) == 0) {
            result.cues.push_back(std::move(cue));
            bestCost = cost;
        }
    }
    result.trouble = result.cues.empty() ? result.trouble : Message();
    return result;
}

CueInScript writeCue(const Script& script, const TypedCue& cue, Ticks time) {
    CueInScript written{.cue = {"cue", script.freshName(nameFromWords(cue.typed))}, .text = script.tree().source.text};
    const auto make = [&](const TextEdits& edits) {
        written.stages.push_back(edits);
        written.text = applyEdits(written.text, edits);
    };
    if (const Declared* earlier = earlierOrder(script, cue.who, time)) {
        written.cue = earlier->handle();
        written.isNew = false;
        make(extend(*earlier, cue));
    } else {
        make({appendDeclaration(script.tree(), "cue",
                                "cue " + spellName(written.cue.name) + " {\n  about " + spellText(cue.typed) +
                                    "\n  at " + spellTime(time) + "\n  " + cue.who + " does " + cue.steps +
                                    (cue.replaces ? "\n  replaces the rest\n}" : "\n}"))});
    }
    while (true) {
        const Script draft({{}, written.text});
        const Declared* declared = draft.find(written.cue);
        const Declared* lacking = declared == nullptr ? nullptr : firstOnShelf(draft, *declared->node);
        if (lacking == nullptr || std::ranges::count(written.libraries, lacking->library()) > 0) {
            return written;
        }
        written.libraries.push_back(lacking->library());
        make({useLibrary(draft.tree(), lacking->library())});
    }
}

} // namespace troupe::authoring
