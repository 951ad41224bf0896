#include "core/authoring/patterns.h"

#include "core/authoring/calls.h"
#include "core/authoring/messages.h"
#include "core/authoring/pattern_list.h"
#include "core/authoring/signal_phrases.h"
#include "core/authoring/signal_sorts.h"
#include "core/base/messages.h"

#include <algorithm>
#include <set>

namespace troupe::authoring {
namespace {

using namespace messages;
using Tie = Gap::Tie;

constexpr std::string_view kGapName = "gap_";
const Sort kStep{Kind::Step};

std::optional<std::size_t> gapOf(const Node& shape) {
    const Node& name = shape.kind == NodeKind::Call && shape.children.size() == 1 ? shape.children.front() : shape;
    return name.kind == NodeKind::Name && name.text.starts_with(kGapName)
               ? std::optional(static_cast<std::size_t>(name.text.back() - '1'))
               : std::nullopt;
}

bool unify(const Node& wrappedShape, const Node& wrappedNode, std::vector<const Node*>& gaps) {
    const Node& shape = unwrapped(wrappedShape);
    const Node& node = unwrapped(wrappedNode);
    if (const std::optional<std::size_t> gap = gapOf(shape)) {
        gaps[*gap] = &node;
        return true;
    }
    return shape.kind == node.kind && shape.text == node.text &&
           std::ranges::equal(shape.children, node.children, [&](const Node& left, const Node& right) {
               return left.slot == right.slot && unify(left, right, gaps);
           });
}

/// What stands before the arguments.
std::string openingOf(const Declared& declared) {
    const std::string& keyword = declared.keyword();
    return (keyword == "network" ? "decide " : keyword == "grammar" ? "say " : "") + spellName(declared.name());
}

/// One pattern for each number of arguments. After its parameters, an action takes its other performers.
void addCalls(PatternList& list, const Script& script, const Declared& declared, Section section, const Sort& gives) {
    const Declared& signature = script.holderOf(declared, "parameters");
    std::vector<Variable> arguments = parametersOf(signature);
    const std::vector<Node>& parts = script.holderOf(declared, "parts").node->items("parts");
    for (std::size_t part = 1; part < parts.size(); ++part) {
        const Node* name = parts[part].find("name");
        arguments.push_back({(name ? *name : parts[part]["role"]).text, oneOf(parts[part]["role"].text)});
    }
    const std::vector<Node>& parameters = signature.node->items("parameters");
    const auto usualOf = [&](std::size_t index) {
        return index < parameters.size() ? parameters[index].find("default") : nullptr;
    };
    Pattern pattern{.section = section, .gives = gives, .declared = &declared};
    std::string words = declared.name();
    if (section == Section::Relations) {
        std::ranges::replace(words, '_', ' ');
    }
    std::string inBrackets;
    for (std::size_t count = 0; count <= std::min(arguments.size(), kMostGaps); ++count) {
        if (count >= parameters.size() || usualOf(count) != nullptr) {
            pattern.script = openingOf(declared);
            pattern.script += count > 0 || gives.kind != Kind::Call ? "(" + inBrackets + ")" : "";
            pattern.wording = declared.keyword() == "network"   ? kPhraseDecide(words)
                              : declared.keyword() == "grammar" ? kPhraseSay(words)
                                                                : kVerbatim(words);
            list.add(pattern);
        }
        if (count < arguments.size()) {
            words.append(count == 0 ? kBreakMark : " ").append(arguments[count].name).append(" ").append(markOf(count));
            inBrackets.append(count == 0 ? "%" : ", %").append(std::to_string(count + 1));
            pattern.gaps.push_back(
                {arguments[count].sort, Tie::None, usualOf(count) ? signature.spelling(*usualOf(count)) : ""});
        }
    }
}

void addRelation(PatternList& list, const Script& script, const Declared& declared) {
    const std::vector<Variable> parameters = parametersOf(declared);
    const Sort gives{declared.keyword() == "fact" ? Kind::Fact : Kind::Truth};
    // Nothing "has a relation" to a distance.
    if (parameters.size() != 2 || parameters[1].sort.kind == Kind::Number) {
        addCalls(list, script, declared, Section::Relations, gives);
        return;
    }
    list.add({spellName(declared.name()) + "(%1, %2)",
              kPhraseRelated(markOf(0), markOf(1), declared.name()),
              Section::Relations,
              gives,
              {Gap{parameters[0].sort, Tie::None, "self"}, Gap{parameters[1].sort}},
              &declared});
}

/// Such as `(any Machine).working`. The metrics of something that has a name are names themselves.
void addMetricsOfFound(PatternList& list, const Script& script) {
    std::set<std::string> names;
    for (const Declared* role : script.all({"role"})) {
        for (const Node* clause : role->clauses("metric")) {
            const DeclaredMetric metric{role, clause};
            if (metric.name().find('%') == std::string::npos && names.insert(metric.name()).second) {
                list.add({"(%1)." + spellName(metric.name()),
                          kPhraseMetricOf(markOf(0), metric.name()),
                          Section::MetricsOfOthers,
                          sortOf(script, metric),
                          {Gap{oneOf(role->name()), Tie::None, "any " + spellName(role->name())}}});
            }
        }
    }
}

} // namespace

void PatternList::add(Section section, const Sort& gives, std::string script, const Wording& wording,
                      std::vector<Gap> gaps) {
    Message message = wording();
    for (std::size_t gap = 0; gap < gaps.size(); ++gap) {
        message.arguments.emplace_back(markOf(gap));
    }
    add({std::move(script), std::move(message), section, gives, std::move(gaps)});
}

void PatternList::add(Pattern pattern) {
    std::vector<std::string> names(pattern.gaps.size(), std::string(kGapName));
    for (std::size_t gap = 0; gap < names.size(); ++gap) {
        names[gap] += std::to_string(gap + 1);
    }
    const Snippet snippet(pattern.gives.kind, pattern.filled(names));
    if (const Node* shape = snippet.root()) {
        pattern.shape = *shape;
        patterns.push_back(std::move(pattern));
    }
}

std::string Pattern::filled(const std::vector<std::string>& texts) const {
    // A quoted name may hold a percent sign, and comes before any gap.
    const std::size_t start = declared == nullptr ? 0 : openingOf(*declared).size();
    std::string text = script.substr(0, start);
    for (std::size_t at = start; at < script.size(); ++at) {
        text += script[at] == '%' ? texts[static_cast<std::size_t>(script[++at] - '1')] : std::string{script[at]};
    }
    return text;
}

std::optional<std::vector<const Node*>> Pattern::match(const Node& node) const {
    std::vector<const Node*> nodes(gaps.size());
    return unify(shape, node, nodes) ? std::optional(std::move(nodes)) : std::nullopt;
}

std::vector<Pattern> patternsOf(const Script& script) {
    PatternList list = patternsOfLanguage();
    Declarations actions = script.all({"action"});
    std::ranges::sort(actions, {},
                      [](const Declared* each) { return std::pair(each->home != Home::Scenario, each->name()); });
    for (const Declared* action : actions) {
        addCalls(list, script, *action, Section::Actions, {Kind::Call});
    }
    for (const Declared* network : script.all({"network"})) {
        if (network->node->clause("decision") != nullptr) {
            addCalls(list, script, *network, Section::Steps, kStep);
        }
    }
    for (const Declared* grammar : script.all({"grammar"})) {
        if (grammar->node->clause("commands") == nullptr) {
            addCalls(list, script, *grammar, Section::Steps, kStep);
        }
    }
    for (const Declared* event : script.all({"event"})) {
        addCalls(list, script, *event, Section::Events, eventCall());
    }
    for (const Declared* motor : script.all({"motor"})) {
        addCalls(list, script, *motor, Section::Actions, motorCall());
        // It is stopped by its name alone, whatever its parameters are.
        if (motor->name().find('%') == std::string::npos) {
            list.add({"stop " + spellName(motor->name()), kPhraseStopMotor(motor->name()), Section::Steps, kStep});
        }
    }
    addMetricsOfFound(list, script);
    for (const Declared* function : script.all({"function"})) {
        addCalls(list, script, *function, Section::Sums, sortOf(script, *function));
    }
    for (const Declared* relation : script.all({"fact", "rule"})) {
        addRelation(list, script, *relation);
    }
    return std::move(list.patterns);
}

} // namespace troupe::authoring
