#include "core/authoring/commands/typed_cue.h"

#include "core/authoring/commands/messages.h"
#include "core/authoring/happening.h"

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

/// Returns what speaks against it, if anything does.
Message complete(TypedCue& cue, const Phrasebook& phrasebook, const Meaning& meaning, ConditionJudge holds) {
    if (cue.steps.empty()) {
        return messages::kCommandMeansNothing();
    }
    if (cue.who.empty()) {
        return messages::kCommandNeedsSomebody(somebodyOf(phrasebook), cue.typed);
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
    const Script& script = phrasebook.script();
    const Messages errors = errorsGained(script.tree().source.text, writeCue(script, cue, {}).text);
    return errors.empty() ? Message() : errors.front();
}

} // namespace

Interpretation interpret(const Phrasebook& phrasebook, const std::string& line, const Understanding& understanding,
                         const std::string& addressee, ConditionJudge holds) {
    Interpretation result{.trouble = understanding.trouble};
    const PhraseSet* root = phrasebook.grammar(stock::kCommand);
    double bestCost = HUGE_VAL;
    const std::size_t count = std::min(understanding.candidates.size(), kMostCandidates);
    for (const auto& [meaning, cost] : std::span(understanding.candidates).first(count)) {
        if (cost > bestCost + kSameCost) {
            break;
        }
        const auto named = root->gaps.empty() ? meaning.values.end() : meaning.values.find(root->gaps.front().name);
        TypedCue cue{line, named == meaning.values.end() ? addressee : named->second, meaning.spellSteps(),
                     meaning.replaces};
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
    const auto make = [&](const TextEdit& edit) {
        written.stages.push_back({edit});
        written.text = applyEdits(written.text, {edit});
    };
    make(appendDeclaration(script.tree(), "cue",
                           "cue " + spellName(written.cue.name) + " {\n  about " + spellText(cue.typed) + "\n  at " +
                               spellTime(time) + "\n  " + cue.who + " does " + cue.steps +
                               (cue.replaces ? "\n  replaces the rest\n}" : "\n}")));
    while (true) {
        const Script draft({{}, written.text});
        const Declared* declared = draft.find(written.cue);
        const Declared* lacking = declared == nullptr ? nullptr : firstOnShelf(draft, *declared->node);
        if (lacking == nullptr || std::ranges::count(written.libraries, lacking->library()) > 0) {
            return written;
        }
        written.libraries.push_back(lacking->library());
        make(useLibrary(draft.tree(), lacking->library()));
    }
}

} // namespace troupe::authoring
