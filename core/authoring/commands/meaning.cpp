#include "core/authoring/commands/meaning.h"

#include "core/scenario/parser.h"

#include <utility>

namespace troupe::authoring {
namespace {

/// With brackets if it could otherwise run into what stands round it.
std::string asOperand(const std::string& script) {
    const std::optional<Node> node = parseExpression(script);
    const bool isOpen = node && (node->kind == NodeKind::Query ||
                                 (node->kind == NodeKind::Operation && node->text != "[]" && !node->children.empty()));
    return isOpen ? "(" + script + ")" : script;
}

/// Spells part of a grammar with values in the place of its parameters.
class GapFiller {
public:
    GapFiller(const PhraseSet& own, const Meaning& meaning) : own_(own), meaning_(meaning) {}

    /// Nothing if it speaks of a parameter that has no value.
    std::optional<std::string> fill(const Node& node) {
        edits_.clear();
        lacksValue_ = false;
        visit(node);
        for (TextEdit& edit : edits_) {
            edit.range = {edit.range.begin - node.range.begin, edit.range.end - node.range.begin};
        }
        return lacksValue_ ? std::nullopt : std::optional(applyEdits(own_.declared->spelling(node), edits_));
    }

private:
    std::string valueOf(const PhraseSet::Gap& gap) {
        const auto given = meaning_.values.find(gap.name);
        const std::string& value = given == meaning_.values.end() ? gap.fallback : given->second;
        lacksValue_ = lacksValue_ || value.empty();
        return value;
    }

    void visit(const Node& node, bool isArgument = false) {
        if (const PhraseSet::Gap* gap = own_.gapNamedBy(node); gap != nullptr && node.slot != "name") {
            edits_.push_back({node.range, isArgument ? valueOf(*gap) : asOperand(valueOf(*gap))});
        } else if (node.kind == NodeKind::Text && node.slot == "words") {
            fillHoles(node);
        }
        for (const Node& child : node.kind == NodeKind::Call     ? argumentsOf(node)
                                 : node.kind == NodeKind::Member ? std::span(node.children).first(1)
                                                                 : std::span(node.children)) {
            visit(child, node.kind == NodeKind::Call);
        }
    }

    /// As in `say "Hello, {other}"`.
    void fillHoles(const Node& text) {
        for (const PhrasePart& part : readPhrasing(*own_.declared->tree, text).parts) {
            const std::size_t first = edits_.size();
            visit(part.slot);
            for (TextEdit& edit : std::span(edits_).subspan(first)) {
                edit.replacement = std::string(withoutQuotes(spellText(edit.replacement)));
            }
        }
    }

    const PhraseSet& own_;
    const Meaning& meaning_;
    std::vector<TextEdit> edits_;
    bool lacksValue_ = false;
};

/// `pace is 2` gives the parameter its value if it has none yet, which is how a phrase stands for a value both ways.
/// What is said of a parameter without a value cannot be checked, and is passed over.
void addCondition(const PhraseSet& own, const Node& condition, Meaning& meaning) {
    const bool isOperation = condition.kind == NodeKind::Operation;
    if (isOperation && condition.text == "and") {
        addCondition(own, condition.children.front(), meaning);
        addCondition(own, condition.children.back(), meaning);
        return;
    }
    const PhraseSet::Gap* gap =
        isOperation && condition.text == "==" ? own.gapNamedBy(condition.children.front()) : nullptr;
    const bool binds = gap != nullptr && !meaning.values.contains(gap->name);
    if (const auto filled = GapFiller(own, meaning).fill(binds ? condition.children.back() : condition);
        filled && binds) {
        meaning.bind(gap->name, *filled);
    } else if (filled) {
        meaning.conditions.push_back(*filled);
    }
}

std::optional<std::string> spellCall(const PhraseSet& action, const Meaning& meaning) {
    std::string arguments;
    std::string passedOver;
    std::string time;
    for (const PhraseSet::Gap& gap : action.gaps) {
        const auto given = meaning.values.find(gap.name);
        if (gap.name == PhraseSet::kTime) {
            time = given == meaning.values.end() ? "" : " for " + given->second;
        } else if (given != meaning.values.end()) {
            arguments.append(std::exchange(passedOver, {})).append(", ").append(given->second);
        } else if (gap.fallback.empty()) {
            return std::nullopt;
        } else {
            passedOver.append(", ").append(gap.fallback);
        }
    }
    return spellName(action.declared->name()) + (arguments.empty() ? "" : "(" + arguments.substr(2) + ")") + time;
}

} // namespace

bool Meaning::bind(const std::string& name, const std::string& value) {
    return values.try_emplace(name, value).first->second == value;
}

void Meaning::absorb(const Meaning& inner) {
    steps.insert(steps.end(), inner.steps.begin(), inner.steps.end());
    conditions.insert(conditions.end(), inner.conditions.begin(), inner.conditions.end());
    replaces = replaces || inner.replaces;
}

bool Meaning::takeValues(const PhraseSet& own, const Node& call, const PhraseSet& called, const Meaning& inner) {
    const std::span<const Node> arguments = argumentsOf(call);
    for (std::size_t index = 0; index < std::min(arguments.size(), called.gaps.size()); ++index) {
        const auto found = inner.values.find(called.gaps[index].name);
        if (found == inner.values.end()) {
            continue;
        }
        if (const PhraseSet::Gap* gap = own.gapNamedBy(arguments[index])) {
            if (!bind(gap->name, found->second)) {
                return false;
            }
        } else if (const auto given = GapFiller(own, *this).fill(arguments[index]); given && *given != found->second) {
            conditions.push_back(asOperand(*given).append(" is ").append(asOperand(found->second)));
        }
    }
    return true;
}

bool Meaning::conclude(const PhraseSet& own, const PhraseSet::Phrase& phrase) {
    if (const Node* condition = own.isAction() ? nullptr : phrase.clause->find("condition")) {
        addCondition(own, *condition, *this);
    }
    replaces = replaces || own.declared->node->clause("replaces") != nullptr;
    const Node* meant = own.isAction() ? nullptr : phrase.clause->find("steps");
    if (meant == nullptr && !own.isAction()) {
        return true;
    }
    const std::optional<std::string> step =
        meant != nullptr ? GapFiller(own, *this).fill(*meant) : spellCall(own, *this);
    if (step) {
        steps.push_back(*step);
    }
    return step.has_value();
}

std::string Meaning::spellSteps() const {
    std::string text;
    for (const std::string& step : steps) {
        text.append(text.empty() ? "" : " then ").append(step);
    }
    return text;
}

} // namespace troupe::authoring
