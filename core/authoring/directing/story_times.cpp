#include "core/authoring/directing/story_times.h"

#include "core/authoring/syntax_search.h"

namespace troupe::authoring {
namespace {

constexpr Ticks kUsualWindow{10 * kTicksPerSecond};

std::string spell(Ticks time) {
    return formatQuantity(toQuantity(time));
}

/// The setting that the node names, if that can be edited.
const Declared* settingIn(const Script& script, const Node& node) {
    const Declared* setting = isName(node) ? script.find({"setting", node.text}) : nullptr;
    return setting != nullptr && setting->editable() ? setting : nullptr;
}

/// Adds to the offset that a formula ends with, so that drags do not pile up.
std::string withOffset(const SyntaxTree& tree, const Node& time, Ticks shift) {
    const bool hasOffset =
        (isOperation(time, "+") || isOperation(time, "-")) && time.children[1].kind == NodeKind::Number;
    const Node& base = hasOffset ? time.children[0] : time;
    if (hasOffset) {
        shift = shift + fromSeconds(time.children[1].quantity.value * (time.text == "+" ? 1 : -1));
    }
    const std::string text(tree.spelling(base.range));
    const bool isLoose = isOperation(base, "if") || isOperation(base, "to") || base.kind == NodeKind::Query;
    const std::string start = isLoose ? "(" + text + ")" : text;
    return shift == Ticks{} ? start : shift > Ticks{} ? start + " + " + spell(shift) : start + " - " + spell(-shift);
}

TextEdit moveTime(const Script& script, const Node& time, Ticks before, Ticks after) {
    const SyntaxTree& tree = script.tree();
    if (const Declared* setting = settingIn(script, time)) {
        const Ticks allowed = fromSeconds(withinRangeOf(*setting, toSeconds(after)));
        return replacing(tree, (*setting->node)["value"].range, spell(allowed));
    }
    return replacing(tree, time.range,
                     time.kind == NodeKind::Number ? spell(after) : withOffset(tree, time, after - before));
}

} // namespace

Timing timingOf(const Declared& story) {
    const Node* clause = story.node->clause("time");
    if (clause == nullptr || clause->children.empty()) {
        return Timing::Sometime;
    }
    return clause->find("at") != nullptr ? Timing::At : clause->find("from") != nullptr ? Timing::Between : Timing::By;
}

TextEdits setTiming(const Script& script, const Handle& story, Timing timing, Ticks usual) {
    const Declared* declared = script.find(story);
    if (declared == nullptr || timingOf(*declared) == timing) {
        return {};
    }
    const Field clause{story, "time"};
    const Node* present = nodeOf(script, clause.sibling(timingOf(*declared) == Timing::At ? "at" : "until"));
    const std::string time = present == nullptr
                                 ? spell(usual)
                                 : std::string(declared->tree->spelling(withBrackets(*declared->tree, present->range)));
    const Ticks moment = present == nullptr                  ? usual
                         : present->kind == NodeKind::Number ? fromSeconds(present->quantity.value)
                                                             : Ticks{};
    switch (timing) {
    case Timing::At: return setField(script, clause, "at " + time);
    case Timing::By: return setField(script, clause, "by " + time);
    case Timing::Between:
        return setField(script, clause, "between " + spell(std::max(moment - kUsualWindow, Ticks{})) + " and " + time);
    case Timing::Sometime: break;
    }
    return setField(script, clause, {});
}

TextEdits moveStory(const Script& script, const Handle& story, StoryWindow before, StoryWindow after) {
    const Declared* declared = script.find(story);
    if (declared == nullptr || !declared->editable()) {
        return {};
    }
    const Timing timing = timingOf(*declared);
    if (timing == Timing::Sometime) {
        return setTiming(script, story, Timing::At, after.until);
    }
    const Node& clause = *declared->node->clause("time");
    const Node& end = clause[timing == Timing::At ? "at" : "until"];
    if (timing == Timing::By && after.from != before.from) {
        const std::string_view deadline = script.tree().spelling(withBrackets(script.tree(), end.range));
        return setField(script, {story, "time"}, "between " + spell(after.from) + " and " + std::string(deadline));
    }
    const Node* start = after.from == before.from ? nullptr : clause.find("from");
    // In `between noon and noon + 5 s`, one end takes the other along.
    const auto carries = [&](const Node& one, const Node& other) {
        return settingIn(script, one) != nullptr && mentions(other, one.text);
    };
    const bool endMoves = after.until != before.until && (start == nullptr || !carries(*start, end));
    TextEdits edits;
    if (start != nullptr && !(endMoves && carries(end, *start))) {
        edits.push_back(moveTime(script, *start, before.from, after.from));
    }
    if (endMoves) {
        edits.push_back(moveTime(script, end, before.until, after.until));
    }
    return edits;
}

} // namespace troupe::authoring
