#include "core/authoring/sentence.h"

#include "core/authoring/clause_edits.h"
#include "core/authoring/messages.h"
#include "core/authoring/syntax_search.h"
#include "core/base/messages.h"

#include <algorithm>
#include <array>

namespace troupe::authoring {
namespace {

using Joint = Sentence::Joint;

bool isFigure(const Node& node) {
    const bool isCompound = node.kind == NodeKind::Tuple || isOperation(node, "negative") || isOperation(node, "to");
    return node.kind == NodeKind::Number || (isCompound && std::ranges::all_of(node.children, [&](const Node& child) {
                                                 return isFigure(child) ||
                                                        (node.kind == NodeKind::Tuple && isName(child));
                                             }));
}

bool hasNodeAt(const Node& node, TextRange range) {
    return anyNodeIn(node, [&](const Node& each) { return each.range == range; });
}

/// Adds an edit for each place where the node speaks of the member of a query.
void respell(const Node& node, const std::string& name, const std::string& spelling, std::vector<TextEdit>& edits) {
    if (isName(node) && spellName(node.text) == name) {
        edits.push_back({node.range, spelling});
    }
    // In `a.b`, only `a` can be the member.
    const std::size_t count = node.kind == NodeKind::Member ? 1 : node.children.size();
    for (std::size_t index = 0; index < count; ++index) {
        respell(node.children[index], name, spelling, edits);
    }
}

Joint usualJoint(const Sort& wanted) {
    if (namesDeclaration(wanted.kind) && wanted.several) {
        return Joint::Comma;
    }
    switch (wanted.kind) {
    case Kind::Truth: return Joint::And;
    case Kind::Effect: return Joint::Also;
    case Kind::Step: return Joint::Then;
    case Kind::Members: return Joint::Comma;
    default: return Joint::None;
    }
}

std::string spellingOf(Joint joint) {
    constexpr std::array kSpellings{"", " and ", " or ", "; ", " then ", ", "};
    return kSpellings[static_cast<std::size_t>(joint)];
}

bool gapsFit(const Script& script, const Pattern& pattern, const std::vector<const Node*>& nodes,
             const Viewpoint& viewpoint) {
    return std::ranges::equal(nodes, pattern.gaps, [&](const Node* node, const Gap& gap) {
        const Sort sort = sortOf(script, viewpoint, *node);
        return sort.kind != Kind::Any && fits(script, sort, gap.sort);
    });
}

/// Choosing a pattern with as many gaps swaps the words, and any other takes the whole phrase in if it can.
std::vector<Remnant> remnantsFor(const Pattern& pattern, const Phrase& phrase) {
    std::vector<Remnant> remnants;
    const bool isSibling = phrase.pattern != nullptr && phrase.pattern->section == pattern.section &&
                           (phrase.parts.size() == pattern.gaps.size() || pattern.section != Section::Logic);
    const bool wraps = pattern.section == Section::Logic || pattern.section == Section::Sums ||
                       pattern.section == Section::Steps || phrase.parts.empty();
    const bool takesDeed =
        std::ranges::any_of(pattern.gaps, [](const Gap& gap) { return gap.sort.kind == Kind::Step; });
    const bool holdsDeed =
        std::ranges::any_of(phrase.parts, [](const Phrase& part) { return part.slot.wanted.kind == Kind::Step; });
    if (!phrase.text.empty() && ((wraps && !isSibling) || (takesDeed && !holdsDeed))) {
        remnants.push_back({phrase.text, phrase.sort});
    }
    // What is said of a query's member means nothing where that is not in scope.
    const auto staysInScope = [&](Gap::Tie tie) {
        return (tie != Gap::Tie::AboutFirst && tie != Gap::Tie::AboutNamed) ||
               std::ranges::count(pattern.gaps, tie, &Gap::tie) > 0;
    };
    for (std::size_t gap = 0; gap < phrase.parts.size(); ++gap) {
        if (staysInScope(phrase.pattern->gaps[gap].tie)) {
            remnants.push_back({phrase.parts[gap].text, phrase.parts[gap].sort});
        }
    }
    return remnants;
}

} // namespace

Sentence::Sentence(std::shared_ptr<const Vocabulary> vocabulary, Slot slot, std::string text)
    : vocabulary_(std::move(vocabulary)),
      text_(std::move(text)),
      newRow_{.slot = std::move(slot)},
      snippet_(newRow_.slot.wanted.kind, text_),
      joint_(usualJoint(newRow_.slot.wanted)) {
    if (const Node* root = snippet_.root()) {
        joint_ = joint_ == Joint::And && isOperation(*root, "or") ? Joint::Or : joint_;
        readRows(*root);
    } else if (!text_.empty()) {
        rows_.push_back({.slot = newRow_.slot, .text = text_, .range = snippet_.range()});
    }
}

void Sentence::readRows(const Node& node) {
    const bool isJoined = (joint_ == Joint::And && isOperation(node, "and")) ||
                          (joint_ == Joint::Or && isOperation(node, "or")) ||
                          (node.kind == NodeKind::Sequence && &node == snippet_.root() && !node.children.empty());
    if (!isJoined || (&node != snippet_.root() && withBrackets(snippet_.tree(), node.range) != node.range)) {
        rows_.push_back(read(node, newRow_.slot));
        return;
    }
    for (const Node& child : node.children) {
        readRows(unwrapped(child));
    }
}

Phrase Sentence::read(const Node& node, const Slot& slot) const {
    const Script& script = vocabulary_->script();
    Phrase phrase{.slot = slot, .text = snippet_.spelling(node), .range = node.range};
    phrase.sort = sortOf(script, slot.viewpoint, node);
    if (slot.wanted.kind == Kind::MemberName) {
        phrase.sort = slot.wanted;
    } else if (isFigure(node)) {
        phrase.form = Phrase::Form::Figure;
    } else if (std::optional<Message> name = wordingOfName(node)) {
        const bool isQuoted = node.kind == NodeKind::Text && !namesDeclaration(slot.wanted.kind) &&
                              (phrase.sort.kind == Kind::Text || phrase.sort.kind == Kind::Colour);
        phrase.sort = namesDeclaration(slot.wanted.kind) ? slot.wanted : phrase.sort;
        phrase.form = isQuoted && slot.wanted.words.empty() ? Phrase::Form::Words
                      : phrase.sort.kind == Kind::Any       ? Phrase::Form::Script
                                                            : Phrase::Form::Name;
        phrase.wording = std::move(*name);
    } else {
        const Pattern* best = nullptr;
        for (const Pattern& pattern : vocabulary_->patterns()) {
            // Two patterns may be spelled alike, as "is in" a place and "is one of" a group are. The last that fits
            // wins.
            const auto nodes = pattern.match(node);
            if (nodes && (best == nullptr || gapsFit(script, pattern, *nodes, slot.viewpoint))) {
                best = &pattern;
            }
        }
        return best == nullptr ? phrase : build(*best, *best->match(node), phrase);
    }
    return phrase;
}

Phrase Sentence::build(const Pattern& pattern, const std::vector<const Node*>& nodes, Phrase phrase) const {
    std::vector<std::string> texts;
    std::ranges::transform(nodes, std::back_inserter(texts),
                           [this](const Node* node) { return snippet_.spelling(*node); });
    for (std::size_t gap = 0; gap < nodes.size(); ++gap) {
        phrase.parts.push_back(read(*nodes[gap], slotOf(*vocabulary_, pattern.gaps[gap], phrase.slot, texts)));
    }
    phrase.form = Phrase::Form::Built;
    phrase.pattern = &pattern;
    phrase.wording = pattern.wording;
    phrase.sort = phrase.sort.kind == Kind::Any || pattern.gives.kind == Kind::Fact ? pattern.gives : phrase.sort;
    return phrase;
}

const Phrase& Sentence::at(const PhrasePath& path) const {
    const Phrase* phrase = path.front() < rows_.size() ? &rows_[path.front()] : &newRow_;
    for (std::size_t depth = 1; depth < path.size(); ++depth) {
        phrase = &phrase->parts.at(path[depth]);
    }
    return *phrase;
}

std::vector<Offer> Sentence::offersAt(const PhrasePath& path) const {
    const Phrase& phrase = at(path);
    const Slot& slot = phrase.slot;
    std::vector<Offer> offers = vocabulary_->namesFor(slot.wanted, slot.viewpoint);
    for (const Phrase& part : phrase.parts) {
        if (part.sort.kind != Kind::Any && fits(vocabulary_->script(), part.sort, slot.wanted)) {
            offers.push_back({Section::Simpler, messages::kVerbatim(part.text), part.text});
        }
    }
    for (const Pattern& pattern : vocabulary_->patterns()) {
        // A list grows and shrinks by one item at a time.
        const std::size_t items = phrase.wording.id == messages::kPhraseOneOf.id ? phrase.parts.size() : 1;
        const bool isFarList = pattern.wording.id == messages::kPhraseOneOf.id &&
                               (pattern.gaps.size() > items + 1 || pattern.gaps.size() + 1 < items);
        if (isFarList || !vocabulary_->suits(pattern, slot.wanted, slot.viewpoint)) {
            continue;
        }
        std::string text = &pattern == phrase.pattern
                               ? phrase.text
                               : compose(*vocabulary_, pattern, slot, remnantsFor(pattern, phrase));
        if (!text.empty()) {
            offers.push_back({pattern.section, pattern.wording, std::move(text),
                              pattern.declared != nullptr ? pattern.declared->about() : std::string()});
        }
    }
    std::ranges::stable_sort(offers, {}, &Offer::section);
    return offers;
}

std::optional<Message> Sentence::mistakeIn(const PhrasePath& path, std::string_view typed) const {
    return Snippet(at(path).slot.wanted.kind, typed).mistake();
}

std::vector<TextEdit> Sentence::refitting(const PhrasePath& path, const std::string& replacement) const {
    std::vector<TextEdit> edits;
    if (path.size() < 2 || path.back() != 0) {
        return edits;
    }
    const Phrase& whole = at({path.begin(), path.end() - 1});
    for (std::size_t gap = 1; gap < whole.parts.size(); ++gap) {
        if (whole.pattern->gaps[gap].tie != Gap::Tie::LikeFirst) {
            continue;
        }
        const Slot slot = slotOf(*vocabulary_, whole.pattern->gaps[gap], whole.slot, {replacement});
        const Phrase& part = whole.parts[gap];
        const bool stillFits =
            fits(vocabulary_->script(), part.sort, slot.wanted) && slot.wanted.words == part.slot.wanted.words;
        if (!stillFits) {
            if (std::string example = exampleFor(*vocabulary_, slot, {replacement}); !example.empty()) {
                edits.push_back(replacing(snippet_.tree(), part.range, std::move(example)));
            }
        }
    }
    return edits;
}

std::string Sentence::withMemberCalled(const PhrasePath& path, const std::string& spelling) const {
    const Phrase& whole = at({path.begin(), path.end() - 1});
    const Phrase& member = at(path);
    std::vector<TextEdit> edits{{member.range, spelling}};
    for (std::size_t gap = path.back() + 1; gap < whole.parts.size(); ++gap) {
        const Snippet part(Kind::Any, whole.parts[gap].text);
        std::vector<TextEdit> uses;
        if (part.root() != nullptr) {
            respell(*part.root(), member.text, spelling, uses);
        }
        edits.push_back({whole.parts[gap].range, part.edited(std::move(uses))});
    }
    return snippet_.edited(std::move(edits));
}

std::string Sentence::with(const PhrasePath& path, const std::string& replacement) const {
    if (path.front() >= rows_.size()) {
        return withNewRow(replacement);
    }
    const Phrase& phrase = at(path);
    if (phrase.slot.wanted.kind == Kind::MemberName) {
        return withMemberCalled(path, replacement);
    }
    const auto editedTo = [&](const std::string& text) {
        std::vector<TextEdit> edits = refitting(path, replacement);
        edits.push_back(replacing(snippet_.tree(), phrase.range, text));
        return snippet_.edited(std::move(edits));
    };
    std::string plain = editedTo(replacement);
    const Snippet result(newRow_.slot.wanted.kind, plain);
    const Snippet alone(phrase.slot.wanted.kind, replacement);
    const Kind kind = phrase.slot.wanted.kind;
    if (alone.root() == nullptr || kind == Kind::Effect || (kind == Kind::Step && path.size() == 1)) {
        return plain;
    }
    const std::uint32_t shift = phrase.range.begin - alone.range().begin;
    const TextRange landed{alone.root()->range.begin + shift, alone.root()->range.end + shift};
    if (result.root() != nullptr && hasNodeAt(*result.root(), landed)) {
        return plain;
    }
    return editedTo(kind == Kind::Step ? "{ " + replacement + " }" : "(" + replacement + ")");
}

std::string Sentence::withNewRow(const std::string& row) const {
    if (rows_.empty()) {
        return row;
    }
    const TextRange last = rowRanges().back();
    const std::string before(snippet_.tree().spelling(last));
    std::string text;
    // A `where` takes in everything to its right, and `or` would part the rows before it.
    for (const int brackets : {0, 1, 2, 3}) {
        const auto spelled = [&](const std::string& part, int bit) { return brackets & bit ? "(" + part + ")" : part; };
        text = snippet_.edited({{last, spelled(before, 1) + spellingOf(joint_) + spelled(row, 2)}});
        const Sentence result(vocabulary_, newRow_.slot, text);
        if (joint_ == Joint::Also || joint_ == Joint::Then ||
            (result.rows_.size() > rows_.size() && result.joint_ == joint_)) {
            break;
        }
    }
    return text;
}

std::vector<TextRange> Sentence::rowRanges() const {
    std::vector<TextRange> ranges;
    std::ranges::transform(rows_, std::back_inserter(ranges),
                           [this](const Phrase& row) { return withBrackets(snippet_.tree(), row.range); });
    return ranges;
}

std::string Sentence::withoutRow(std::size_t row) const {
    return rows_.size() == 1 ? std::string() : snippet_.edited({removeItem(snippet_.tree(), rowRanges(), row)});
}

std::string Sentence::withRowMovedUp(std::size_t row) const {
    return snippet_.edited({{rows_[row - 1].range, rows_[row].text}, {rows_[row].range, rows_[row - 1].text}});
}

std::string Sentence::withOtherJoint() const {
    const std::vector<TextRange> ranges = rowRanges();
    std::vector<TextEdit> edits;
    for (std::size_t row = 1; row < rows_.size(); ++row) {
        edits.push_back(replacing(snippet_.tree(), {ranges[row - 1].end, ranges[row].begin},
                                  spellingOf(joint_ == Joint::And ? Joint::Or : Joint::And)));
    }
    return snippet_.edited(std::move(edits));
}

} // namespace troupe::authoring
