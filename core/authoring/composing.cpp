#include "core/authoring/composing.h"

#include "core/base/free_name.h"

#include <algorithm>

namespace troupe::authoring {
namespace {

using Tie = Gap::Tie;

std::string exampleNumber(Dimension dimension) {
    for (const auto& [each, text] : {std::pair{Dimension{}, "0.5"},
                                     {kLength, "2 m"},
                                     {kDuration, "10 s"},
                                     {kSpeed, "1 m/s"},
                                     {kAngle, "90 deg"},
                                     {kMass, "1 kg"}}) {
        if (each == dimension) {
            return text;
        }
    }
    return "0";
}

std::string exampleName(const Vocabulary& vocabulary, const Slot& slot, const std::vector<std::string>& taken) {
    std::vector<Offer> offers = vocabulary.namesFor(slot.wanted, slot.viewpoint);
    const bool wantsThing = slot.wanted.kind == Kind::Thing || slot.wanted.kind == Kind::Places ||
                            slot.wanted.kind == Kind::Destination || slot.wanted.kind == Kind::Members;
    std::erase_if(offers, [&](const Offer& offer) {
        const bool isIdle = offer.text == "self" || offer.text == "nobody" || offer.section == Section::Metrics ||
                            offer.section == Section::MetricsOfOthers;
        return std::ranges::count(taken, offer.text) > 0 || (wantsThing && isIdle);
    });
    if (slot.wanted.kind == Kind::Destination) {
        std::ranges::stable_partition(offers, [](const Offer& offer) {
            return offer.section == Section::AtHand || offer.section == Section::Places;
        });
    }
    return offers.empty() ? std::string() : offers.front().text;
}

std::string exampleCondition(const Vocabulary& vocabulary, const Slot& slot) {
    return slot.viewpoint.certain ? exampleName(vocabulary, slot, {}) : "chance(50%)";
}

/// One that hides nothing in scope.
std::string exampleMemberName(const Vocabulary& vocabulary, const Viewpoint& viewpoint) {
    return firstFreeName("member",
                         [&](const std::string& name) { return vocabulary.sortOf(name, viewpoint).kind != Kind::Any; });
}

/// Without any quotes.
std::string nameIn(const std::string& spelling) {
    const Snippet snippet(Kind::Any, spelling);
    return snippet.root() == nullptr ? spelling : snippet.root()->text;
}

std::string examplePhrase(const Vocabulary& vocabulary, const Slot& slot) {
    for (const Pattern& pattern : vocabulary.patterns()) {
        if (pattern.gives.kind == slot.wanted.kind && vocabulary.suits(pattern, slot.wanted, slot.viewpoint)) {
            if (std::string text = compose(vocabulary, pattern, slot); !text.empty()) {
                return text;
            }
        }
    }
    return {};
}

bool readsBack(const Pattern& pattern, const std::vector<std::string>& texts) {
    const Snippet snippet(pattern.gives.kind, pattern.filled(texts));
    const auto nodes = snippet.root() == nullptr ? std::nullopt : pattern.match(*snippet.root());
    return nodes && std::ranges::equal(*nodes, texts, {}, [&](const Node* node) { return snippet.spelling(*node); });
}

/// Round operators only, for a step takes none.
std::string bracketed(const std::string& text) {
    const Snippet snippet(Kind::Any, text);
    const Node* root = snippet.root();
    const bool isLoose = root != nullptr && !wordingOfName(*root) &&
                         (root->kind == NodeKind::Operation || root->kind == NodeKind::Query);
    return isLoose ? "(" + text + ")" : text;
}

bool canFill(const Vocabulary& vocabulary, const Remnant& remnant, const Slot& slot) {
    const Kind kind = slot.wanted.kind;
    if (kind == Kind::MemberName) {
        return remnant.sort.kind == kind;
    }
    if (kind != Kind::Changeable && kind != Kind::ChangeableNumber) {
        return remnant.sort.kind != Kind::Any && fits(vocabulary.script(), remnant.sort, slot.wanted);
    }
    return std::ranges::count(vocabulary.namesFor(slot.wanted, slot.viewpoint), remnant.text, &Offer::text) > 0;
}

} // namespace

Slot slotOf(const Vocabulary& vocabulary, const Gap& gap, const Slot& whole, const std::vector<std::string>& texts) {
    Slot slot{gap.sort, whole.viewpoint};
    slot.wanted.costsOnly =
        whole.wanted.costsOnly && (gap.sort.kind == Kind::Changeable || gap.sort.kind == Kind::ChangeableNumber);
    const auto bringIn = [&](const std::string& name) {
        slot.viewpoint.variables.insert(slot.viewpoint.variables.begin(),
                                        {name, oneOf(vocabulary.sortOf(texts.front(), whole.viewpoint).role)});
    };
    switch (gap.tie) {
    case Tie::None: break;
    case Tie::LikeWhole: slot.wanted.dimension = whole.wanted.dimension; break;
    case Tie::SeveralOfWhole: slot.wanted.role = whole.wanted.role.empty() ? gap.sort.role : whole.wanted.role; break;
    case Tie::SameAsWhole: slot.wanted = whole.wanted; break;
    case Tie::LikeFirst: slot.wanted = vocabulary.sortOf(texts.front(), whole.viewpoint); break;
    case Tie::AboutFirst: bringIn("it"); break;
    case Tie::AboutNamed: bringIn(nameIn(texts[1])); break;
    }
    return slot;
}

std::string exampleFor(const Vocabulary& vocabulary, const Slot& slot, const std::vector<std::string>& taken) {
    const Sort& wanted = slot.wanted;
    switch (wanted.kind) {
    case Kind::Truth: return taken.empty() ? exampleCondition(vocabulary, slot) : "true";
    case Kind::MemberName: return exampleMemberName(vocabulary, slot.viewpoint);
    case Kind::Text: return spellText(wanted.words.empty() ? "" : wanted.words.front());
    case Kind::Colour: return "\"#808080\"";
    case Kind::Point: return wanted.several ? "rectangle((0, 0), (10, 10))" : "(0, 0)";
    case Kind::Step: return wanted.words.empty() ? "wait 10 s" : examplePhrase(vocabulary, slot);
    case Kind::Effect:
    case Kind::Call:
    case Kind::Fact: return examplePhrase(vocabulary, slot);
    default: break;
    }
    if (wanted.kind == Kind::Number && wanted.dimension) {
        const bool followsNeed = !taken.empty() && vocabulary.script().find({"need", taken.front()}) != nullptr;
        return followsNeed ? "50%" : exampleNumber(*wanted.dimension);
    }
    const std::string name = exampleName(vocabulary, slot, taken);
    if (!name.empty() || wanted.kind == Kind::Destination) {
        return name.empty() ? "(0, 0)" : name;
    }
    if (wanted.kind == Kind::Thing && !wanted.several) {
        return (wanted.role == "Person" ? "another " : "any ") + spellName(wanted.role.empty() ? "Thing" : wanted.role);
    }
    return wanted.kind == Kind::Number ? "0" : "";
}

std::string compose(const Vocabulary& vocabulary, const Pattern& pattern, const Slot& slot,
                    std::vector<Remnant> remnants) {
    std::vector<std::string> texts;
    for (const Gap& gap : pattern.gaps) {
        const Slot inner = slotOf(vocabulary, gap, slot, texts);
        // A default that names a role, such as Exit, tells what the gap is meant for.
        const bool isForRole = vocabulary.script().find({"role", gap.usual}) != nullptr;
        const auto remnant = std::ranges::find_if(remnants, [&](const Remnant& each) {
            return canFill(vocabulary, each, inner) &&
                   (!isForRole || vocabulary.script().isA(each.sort.role, gap.usual));
        });
        const bool selfFits =
            !slot.viewpoint.role.empty() && fits(vocabulary.script(), oneOf(slot.viewpoint.role), inner.wanted);
        if (remnant != remnants.end()) {
            texts.push_back(remnant->text);
            remnants.erase(remnant);
        } else if (!gap.usual.empty() && (gap.usual != "self" || selfFits)) {
            texts.push_back(gap.usual);
        } else {
            texts.push_back(
                exampleFor(vocabulary, inner, gap.sort.kind == Kind::Truth ? std::vector<std::string>() : texts));
        }
        if (texts.back().empty()) {
            return {};
        }
    }
    if (!readsBack(pattern, texts)) {
        std::ranges::transform(texts, texts.begin(), bracketed);
    }
    return pattern.filled(texts);
}

} // namespace troupe::authoring
