#include "core/authoring/diagram/diagram_edits.h"

#include "core/authoring/actors/minds.h"
#include "core/authoring/form_walk.h"
#include "core/authoring/network/network_block.h"
#include "core/authoring/syntax_search.h"
#include "core/base/free_name.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace troupe::authoring {
namespace {

std::string indentationAt(const SyntaxTree& tree, std::uint32_t offset) {
    const std::string_view line = tree.spelling({lineStartAt(tree, offset), offset});
    return std::string(line.substr(0, line.find_first_not_of(" \t")));
}

bool startsLine(const SyntaxTree& tree, std::uint32_t offset) {
    return lineStartAt(tree, offset) + indentationAt(tree, offset).size() == offset;
}

/// With the tree's own line ends, and the indentation after each.
std::string indented(const SyntaxTree& tree, std::string_view text, const std::string& indentation) {
    const std::string lineBreak = (tree.source.text.find("\r\n") == std::string::npos ? "\n" : "\r\n") + indentation;
    std::string result;
    for (const char letter : text) {
        result += letter == '\n' ? lineBreak : std::string{letter};
    }
    return result;
}

/// Without the indentation that it has where it stands, and with plain line ends.
std::string lifted(const SyntaxTree& tree, const Node& node) {
    std::string text(tree.spelling(node.range));
    std::erase(text, '\r');
    const std::string margin = "\n" + indentationAt(tree, node.range.begin);
    for (std::size_t at = text.find(margin); at != std::string::npos; at = text.find(margin, at + 1)) {
        text.erase(at + 1, margin.size() - 1);
    }
    return text;
}

/// The lines, one level in, between braces.
std::string asBlock(std::string_view lines) {
    std::string block = "{\n  ";
    for (const char letter : lines) {
        block += letter == '\n' ? "\n  " : std::string{letter};
    }
    return block + "\n}";
}

/// Before that clause of the owner's, or last if it is null.
TextEdit insertion(const SyntaxTree& tree, const Node& owner, const Node* next, std::string_view text) {
    const std::string margin = indentationAt(tree, owner.range.begin);
    const Node* block = owner.find("block");
    if (next != nullptr) {
        const std::uint32_t at = next->range.begin;
        return {{at, at},
                indented(tree, std::string(text) + (startsLine(tree, at) ? "\n" : "  "), indentationAt(tree, at))};
    }
    if (block == nullptr) {
        const bool isShort = groupWithin(owner) == "leaf" && text.find('\n') == std::string_view::npos;
        return {{owner.range.end, owner.range.end},
                isShort ? " { " + std::string(text) + " }" : " " + indented(tree, asBlock(text), margin)};
    }
    const std::uint32_t closer = block->range.end - 1;
    if (startsLine(tree, closer)) {
        const std::string own = indentationAt(tree, closer);
        return {{closer, closer}, "  " + indented(tree, text, own + "  ") + indented(tree, "\n", own)};
    }
    if (block->children.empty()) {
        return {block->range, indented(tree, asBlock(text), margin)};
    }
    return appendClause(tree, owner, text);
}

/// The first of the edits holds the subject, which begins with that text.
PartEdit withSubject(TextEdits edits, std::string_view text) {
    const TextEdit& holder = edits.front();
    std::size_t offset = holder.range.begin + holder.replacement.find(text.substr(0, text.find('\n')));
    for (const TextEdit& other : std::span(edits).subspan(1)) {
        if (other.range.end <= holder.range.begin) {
            offset = offset + other.replacement.size() - (other.range.end - other.range.begin);
        }
    }
    return {std::move(edits), static_cast<std::uint32_t>(offset)};
}

/// For edits that leave the node's first word where it is, but for what they add or take before it.
PartEdit keepingSubject(TextEdits edits, const Node& subject) {
    edits.insert(edits.begin(), {{subject.range.begin, subject.range.begin}, {}});
    PartEdit edit = withSubject(std::move(edits), {});
    edit.edits.erase(edit.edits.begin());
    return edit;
}

/// The comments within it go too.
TextEdit removal(const OpenedDiagram& diagram, PartId part) {
    return {dropClause(diagram.tree(), *diagram[diagram[part].owner].node, *diagram[part].node).range, {}};
}

/// Those that are not below another of them, in order.
PartIds outermost(const OpenedDiagram& diagram, const PartIds& parts) {
    PartIds found = diagram.all();
    std::erase_if(found, [&](PartId part) {
        const auto holdsIt = [&](PartId other) {
            return other != part && other != kWholeDiagram && diagram.isWithin(part, other);
        };
        return part == kWholeDiagram || std::ranges::count(parts, part) == 0 || std::ranges::any_of(parts, holdsIt);
    });
    return found;
}

/// The names after `is doing Diagram.`, and in transitions.
void gatherUses(const Node& node, const OpenedDiagram& diagram, const std::string& name, std::vector<TextRange>& uses) {
    const bool isOwn = diagram.at(node.range.begin).valid();
    if (isOwn && node.slot == "state" && node.text == name) {
        uses.push_back(node.range);
    } else if (node.kind == NodeKind::Operation && node.text.ends_with("doing") &&
               node.children[1].kind == NodeKind::Member) {
        const std::vector<Node>& halves = node.children[1].children;
        if (halves[0].text == diagram.declared->name() && halves[1].text == name) {
            uses.push_back(halves[1].range);
        }
    }
    for (const Node& child : node.children) {
        gatherUses(child, diagram, name, uses);
    }
}

/// The text as the only content of a diagram of that kind.
Script wrapped(const OpenedDiagram& diagram, std::string_view text) {
    return Script({{}, diagram.declared->keyword() + " Clip for Person {\n" + std::string(text) + "\n}"});
}

PartEdit fitToPaste(const OpenedDiagram& clipped, const OpenedDiagram& diagram) {
    Positions nowhere;
    PartIds unwanted;
    for (const PartId part : clipped.all()) {
        const Node& node = *clipped[part].node;
        const bool leadsNowhere =
            isTransition(node) && !clipped.targetOf(part).valid() && !diagram.named(node["state"].text).valid();
        if (leadsNowhere || (node.text == "anywhere" && diagram.declared->node->clause("anywhere") != nullptr)) {
            unwanted.push_back(part);
        } else {
            nowhere.emplace_back(part, std::nullopt);
        }
    }
    return unwanted.empty() ? setPositions(clipped, nowhere) : removeParts(clipped, unwanted);
}

PartEdit renameFirstTaken(const OpenedDiagram& clipped, const OpenedDiagram& diagram) {
    std::vector<std::string> names;
    std::ranges::transform(clipped.parts, std::back_inserter(names), &OpenedPart::name);
    const auto taken =
        std::ranges::find_if(names, [&](const std::string& name) { return diagram.named(name).valid(); });
    return taken == names.end() ? PartEdit()
                                : renamePart(clipped, clipped.named(*taken), freshPartName(diagram, *taken, names));
}

} // namespace

TextEdit addClauseToPart(const SyntaxTree& tree, const Node& part, std::string_view clause) {
    const std::vector<DiagramPart> parts = partsOf({&part});
    return insertion(tree, part, parts.empty() ? nullptr : parts.front().node, clause);
}

TextEdit dropClauseOfPart(const SyntaxTree& tree, const Node& part, const Node& clause) {
    const bool needsBlock = groupWithin(part) != "leaf" && part.text != "state";
    if (needsBlock || part.items("block").size() > 1) {
        return dropClause(tree, part, clause);
    }
    const TextRange block = part["block"].range;
    return replacing(
        tree, {static_cast<std::uint32_t>(tree.source.text.find_last_not_of(" \t", block.begin - 1) + 1), block.end},
        {});
}

PartEdit addPart(const OpenedDiagram& diagram, PartId owner, std::size_t place, std::string_view text) {
    const PartIds& siblings = diagram[owner].parts;
    const Node* next = place < siblings.size() ? diagram[siblings[place]].node : nullptr;
    return withSubject({insertion(diagram.tree(), *diagram[owner].node, next, text)}, text);
}

PartEdit movePart(const OpenedDiagram& diagram, PartId part, PartId owner, std::size_t place) {
    const std::size_t present = diagram.placeOf(part);
    const bool stays = owner == diagram[part].owner && (place == present || place == present + 1);
    if (stays || diagram.isWithin(owner, part)) {
        return {};
    }
    const std::string text = lifted(diagram.tree(), *diagram[part].node);
    TextEdits edits = addPart(diagram, owner, place, text).edits;
    edits.push_back(removal(diagram, part));
    return withSubject(std::move(edits), text);
}

PartEdit removeParts(const OpenedDiagram& diagram, const PartIds& parts) {
    PartIds going = parts;
    std::ranges::copy_if(diagram.all(), std::back_inserter(going), [&](PartId part) {
        return diagram.targetOf(part).valid() && std::ranges::count(parts, diagram.targetOf(part)) > 0;
    });
    TextEdits edits;
    std::ranges::transform(outermost(diagram, going), std::back_inserter(edits),
                           [&](PartId part) { return removal(diagram, part); });
    const Node& whole = *diagram.declared->node;
    if (const Node* starts = whole.clause("starts");
        starts != nullptr && std::ranges::count(parts, diagram.firstState()) > 0) {
        edits.push_back(dropClause(diagram.tree(), whole, *starts));
    }
    return {joined(std::move(edits))};
}

PartEdit wrapNode(const OpenedDiagram& tree, PartId node, std::string_view keyword) {
    const Node& written = *tree[node].node;
    const std::string text = std::string(keyword) + " " + asBlock(lifted(tree.tree(), written));
    return {{{written.range, indented(tree.tree(), text, indentationAt(tree.tree(), written.range.begin))}},
            written.range.begin};
}

PartEdit changeComposite(const OpenedDiagram& tree, PartId node, std::string_view keyword) {
    const Node& written = *tree[node].node;
    PartEdit edit{{{tokenAfter(tree.tree(), written.range.begin), std::string(keyword)}}, written.range.begin};
    if (const Node* race = written.clause("race"); race != nullptr && keyword != "parallel") {
        edit.edits.push_back(dropClause(tree.tree(), written, *race));
    }
    return edit;
}

PartEdit renamePart(const OpenedDiagram& diagram, PartId part, const std::string& name) {
    const SyntaxTree& tree = diagram.tree();
    const Node& written = *diagram[part].node;
    const std::string_view group = groupWithin(*diagram[diagram[part].owner].node);
    if (name.empty()) {
        const std::optional<TextEdit> edit = emptySlot(tree, group, written, "name");
        return keepingSubject(edit ? TextEdits{*edit} : TextEdits(), written);
    }
    TextEdits edits{fillSlot(tree, group, written, "name", spellName(name))};
    std::vector<TextRange> uses;
    for (const Node& declaration : tree.declarations) {
        gatherUses(declaration, diagram, diagram[part].name(), uses);
    }
    std::ranges::transform(uses, std::back_inserter(edits),
                           [&](TextRange use) { return TextEdit{use, spellName(name)}; });
    return keepingSubject(std::move(edits), written);
}

PartEdit makeFirstState(const OpenedDiagram& machine, PartId state) {
    const Node& whole = *machine.declared->node;
    const std::string name = spellName(machine[state].name());
    const Node* starts = whole.clause("starts");
    return {{starts != nullptr ? TextEdit{(*starts)["state"].range, name}
                               : addClauseToPart(machine.tree(), whole, "starts in " + name)}};
}

PartEdit setPositions(const OpenedDiagram& diagram, const Positions& positions) {
    TextEdits edits;
    for (const auto& [part, position] : positions) {
        const Node& written = *diagram[part].node;
        const Node* at = written.clause("at");
        if (position == diagram[part].position || part == kWholeDiagram) {
            continue;
        }
        if (!position) {
            edits.push_back(dropClauseOfPart(diagram.tree(), written, *at));
            continue;
        }
        const std::string text = "at " + formatPoint({std::round(position->x), std::round(position->y)});
        edits.push_back(at != nullptr ? replacing(diagram.tree(), at->range, text)
                                      : addClauseToPart(diagram.tree(), written, text));
    }
    return {std::move(edits)};
}

std::string spellTransition(const Script& script, std::string_view form, const std::string& target) {
    static const std::map<std::string_view, std::string> kCauses{{"go when", "when chance(1%)"},
                                                                 {"go after", "after 5 s"},
                                                                 {"go done", "once done"},
                                                                 {"go failed", "once failed"}};
    const std::string opening = "go to " + spellName(target) + " ";
    if (form != "go on") {
        return opening + kCauses.at(form);
    }
    const Declarations events = script.all({"event", "cue", "trigger"});
    return events.empty() ? "" : opening + "on " + spellEvent(script, events.front()->name(), {});
}

PartEdit changeTransition(const Script& script, const OpenedDiagram& machine, PartId transition,
                          std::string_view form) {
    const Node& written = *machine[transition].node;
    std::string text = spellTransition(script, form, written["state"].text);
    if (text.empty() || form == written.text) {
        return {};
    }
    // The condition of a transition that had nothing else is what the author is replacing.
    if (const Node* condition = written.find("condition"); condition != nullptr && written.text != "go when") {
        text = (form == "go when" ? "go to " + spellName(written["state"].text) : text) + " when " +
               machine.declared->spelling(*condition);
    }
    if (const Node* steps = written.find("steps")) {
        text += ": " + machine.declared->spelling(*steps);
    }
    return {{replacing(machine.tree(), written.range, text)}, written.range.begin};
}

std::string freshPartName(const OpenedDiagram& diagram, const std::string& wish,
                          const std::vector<std::string>& alsoTaken) {
    return firstFreeName(wish, [&](const std::string& name) {
        return diagram.named(name).valid() || std::ranges::count(alsoTaken, name) > 0;
    });
}

std::string clipParts(const OpenedDiagram& diagram, const PartIds& parts) {
    std::string text;
    for (const PartId part : outermost(diagram, parts)) {
        if (!isTransition(*diagram[part].node)) {
            text.append(text.empty() ? "" : "\n").append(lifted(diagram.tree(), *diagram[part].node));
        }
    }
    return text;
}

PartEdit pasteParts(const OpenedDiagram& diagram, PartId owner, std::size_t place, std::string_view text) {
    Script script = wrapped(diagram, text);
    while (script.tree().diagnostics.empty() && script.tree().declarations.size() == 1) {
        const OpenedDiagram clipped = openDiagram(*script.find({diagram.declared->keyword(), "Clip"}));
        PartEdit edit = fitToPaste(clipped, diagram);
        edit = edit.edits.empty() ? renameFirstTaken(clipped, diagram) : edit;
        if (edit.edits.empty()) {
            const std::string fitted = clipParts(clipped, clipped[kWholeDiagram].parts);
            return fitted.empty() ? PartEdit() : addPart(diagram, owner, place, fitted);
        }
        script = Script({{}, applyEdits(script.tree().source.text, edit.edits)});
    }
    return {};
}

} // namespace troupe::authoring
