#include "core/authoring/form_edits.h"

#include "core/authoring/diagram/diagram_edits.h"

#include <algorithm>
#include <array>

namespace troupe::authoring {
namespace {

bool isListed(const Field& field) {
    return field.clause == kParameters || field.clause == kPerformers;
}

std::string_view listSlotOf(const Field& field) {
    return field.clause == kParameters ? "parameters" : "parts";
}

Written findDeclaration(const Script& script, const Handle& handle) {
    if (const Declared* declared = script.find(handle)) {
        return {declared->tree, declared->node, declared->editable()};
    }
    if (const FoundPart part = findPart(script, handle); part.diagram != nullptr) {
        return {part.diagram->tree, part.node, part.diagram->editable()};
    }
    const SyntaxTree& tree = script.tree();
    std::size_t ordinal = 0;
    for (const Node& node : tree.declarations) {
        if (node.text == handle.keyword && node.find("name") == nullptr && std::to_string(ordinal++) == handle.name) {
            return {&tree, &node, std::ranges::none_of(tree.broken, [&](TextRange range) {
                        return range.begin < node.range.end && node.range.begin < range.end;
                    })};
        }
    }
    return {.editable = handle == sceneHandle(), .group = handle == sceneHandle() ? "scenario" : ""};
}

std::vector<const Node*> siblingsOf(const Node& declaration, const Field& field) {
    std::vector<const Node*> found;
    for (const Node& each : declaration.items(isListed(field) ? listSlotOf(field) : "block")) {
        if (isListed(field) || each.text == field.clause) {
            found.push_back(&each);
        }
    }
    return found;
}

bool holdsSlot(const Element& optional, std::string_view slot) {
    return std::ranges::any_of(optional.parts, [&](const Element& each) {
        return each.kind != ElementKind::Literal && each.kind != ElementKind::Block && each.text == slot;
    });
}

/// From the name to the end of the brackets, if it has any.
TextRange parameterRangeOf(const Written& written) {
    const Node& list = (*written.declaration)["parameters"];
    const std::uint32_t start = (*written.declaration)["name"].range.end;
    if (!list.children.empty()) {
        return {start, withBrackets(*written.tree, list.range).end};
    }
    const TextRange opener = tokenAfter(*written.tree, start);
    return {start, written.tree->spelling(opener) == "(" ? tokenAfter(*written.tree, opener.end).end : start};
}

TextEdit appendListed(const Written& written, const Field& field, const std::string& text) {
    if (const std::vector<const Node*> items = siblingsOf(*written.declaration, field); !items.empty()) {
        return {{items.back()->range.end, items.back()->range.end}, ", " + text};
    }
    return field.clause == kParameters
               ? replacing(*written.tree, parameterRangeOf(written), "(" + text + ")")
               : fillSlot(*written.tree, kDeclarationGroup, *written.declaration, "parts", text);
}

bool isInDiagram(const Script& script, const Handle& handle) {
    return handle.keyword == kMachineKeyword || handle.keyword == kTreeKeyword ||
           findPart(script, handle).diagram != nullptr;
}

std::vector<TextRange> rangesOf(const std::vector<Node>& nodes) {
    std::vector<TextRange> ranges;
    std::ranges::transform(nodes, std::back_inserter(ranges), &Node::range);
    return ranges;
}

/// Whether the slot holds the name of some declaration or a word of the language, and never a local name.
bool isGlobalSlot(const Node& parent, const Node& child) {
    constexpr std::array kSlots{"type", "element", "role", "parent", "event", "action", "traits", "unit"};
    const bool isFirst = &child == &parent.children.front();
    return (parent.kind == NodeKind::Member && !isFirst) || (parent.kind == NodeKind::Call && isFirst) ||
           std::ranges::count(kSlots, child.slot) > 0 ||
           (parent.kind == NodeKind::Form &&
            (parent.text == "shown" || parent.text == "body" || parent.text == "about"));
}

void gatherUses(const SyntaxTree& tree, const Node& node, const std::string& name, const std::string& newName,
                TextEdits& edits) {
    const std::string_view spelling = tree.spelling(node.range);
    if (isName(node) && node.text == name && (node.kind == NodeKind::Name || spelling == spellName(name))) {
        edits.push_back({node.range, spellName(newName)});
    } else if (node.kind == NodeKind::Text) {
        const std::string mark = "{" + name + "}";
        const std::string quoted = spellText(newName);
        for (std::size_t at = spelling.find(mark); at != std::string::npos; at = spelling.find(mark, at + 1)) {
            const auto start = static_cast<std::uint32_t>(node.range.begin + at + 1);
            edits.push_back(
                {{start, static_cast<std::uint32_t>(start + name.size())}, quoted.substr(1, quoted.size() - 2)});
        }
    }
    for (const Node& child : node.children) {
        if (!isGlobalSlot(node, child)) {
            gatherUses(tree, child, name, newName, edits);
        }
    }
}

} // namespace

std::string Written::text(std::string_view slot) const {
    const Node* part = node == nullptr || slot.empty() ? node : node->find(slot);
    return part == nullptr ? std::string() : std::string(tree->spelling(part->range));
}

Written lookUp(const Script& script, const Field& field) {
    Written written = findDeclaration(script, field.declaration);
    if (written.declaration == nullptr) {
        return written;
    }
    const Node* owner = findPart(script, field.declaration).owner;
    if (field.clause.empty()) {
        written.group = owner == nullptr ? kDeclarationGroup : groupWithin(*owner);
        written.node = written.declaration;
    } else {
        written.group = field.clause == kParameters   ? "parameter"
                        : field.clause == kPerformers ? "part"
                        : owner != nullptr            ? groupWithin(*written.declaration)
                                                      : blockGroupOf(*written.tree, *written.declaration);
        const std::vector<const Node*> siblings = siblingsOf(*written.declaration, field);
        written.node = field.ordinal < siblings.size() ? siblings[field.ordinal] : nullptr;
    }
    if (written.node != nullptr) {
        const Form* form = FormWalk(*written.tree, written.group, *written.node).form;
        written.form =
            form != nullptr ? form : &*std::ranges::find(formsOf(written.group), written.node->text, &Form::id);
    }
    return written;
}

std::size_t countOf(const Script& script, const Field& field) {
    const Node* declaration = findDeclaration(script, field.declaration).declaration;
    return declaration == nullptr ? 0 : siblingsOf(*declaration, field).size();
}

Handle handleOf(const Script& script, const Node& declaration) {
    if (const Node* name = declaration.find("name")) {
        return {declaration.text, name->text};
    }
    const auto isEarlier = [&](const Node& each) {
        return each.text == declaration.text && each.range.begin < declaration.range.begin;
    };
    return {declaration.text, std::to_string(std::ranges::count_if(script.tree().declarations, isEarlier))};
}

TextEdits ensureScene(const Script& script, const Handle& handle) {
    const bool isMissing = handle == sceneHandle() && findDeclaration(script, handle).declaration == nullptr;
    return isMissing ? TextEdits{{{0, 0}, "scenario \"\"\n"}} : TextEdits();
}

TextEdits writeForm(const Script& script, const Field& field, const Form& form, const Filler& fill) {
    const Written written = lookUp(script, field);
    if (!written.editable || written.declaration == nullptr) {
        return {};
    }
    const auto keptOr = [&](const SlotShape& slot) {
        const std::string kept = written.text(slot.name);
        return kept.empty() ? fill(slot) : kept;
    };
    std::string text = spellElements(form.elements, keptOr);
    if (text.empty()) {
        return {};
    }
    for (const Element& element : form.elements) {
        const bool isKept = element.kind == ElementKind::Optional && &element == &form.elements.back() &&
                            element.parts.size() > 1 && !written.text(element.parts.back().text).empty();
        text += isKept ? spellElements(element.parts, keptOr) : "";
    }
    text.erase(0, 1);
    if (written.node != nullptr) {
        return {replacing(*written.tree, written.node->range, text)};
    }
    if (isInDiagram(script, field.declaration)) {
        return {addClauseToPart(*written.tree, *written.declaration, text)};
    }
    return {isListed(field) ? appendListed(written, field, text)
                            : appendClause(*written.tree, *written.declaration, text)};
}

TextEdits removeForm(const Script& script, const Field& field) {
    const Written written = lookUp(script, field);
    if (!written.editable || written.node == nullptr || field.clause.empty()) {
        return {};
    }
    if (findPart(script, field.declaration).diagram != nullptr) {
        return {dropClauseOfPart(*written.tree, *written.declaration, *written.node)};
    }
    if (!isListed(field)) {
        return {dropClause(*written.tree, *written.declaration, *written.node)};
    }
    if (const std::vector<Node>& items = written.declaration->items(listSlotOf(field)); items.size() > 1) {
        return {removeItem(*written.tree, rangesOf(items), field.ordinal)};
    }
    return {field.clause == kParameters ? replacing(*written.tree, parameterRangeOf(written), {})
                                        : *emptySlot(*written.tree, kDeclarationGroup, *written.declaration, "parts")};
}

TextEdits writeSlot(const Script& script, const Field& field, const std::string& text, const Filler& fill) {
    const Written written = lookUp(script, field);
    if (!written.editable || written.node == nullptr || text == written.text(field.slot)) {
        return {};
    }
    const SyntaxTree& tree = *written.tree;
    if (text.empty()) {
        const std::optional<TextEdit> edit = emptySlot(tree, written.group, *written.node, field.slot);
        return edit ? TextEdits{*edit} : removeForm(script, field);
    }
    if (const Node* present = field.slot.empty() ? written.node : written.node->find(field.slot)) {
        const std::vector<SlotShape> shapes = slotsOf(*written.form);
        const auto shape = std::ranges::find(shapes, field.slot, &SlotShape::name);
        const bool isEnclosed = shape == shapes.end() || withBrackets(tree, present->range) != present->range;
        return {replacing(tree, present->range, isEnclosed ? text : fittedTo(shape->kind, text))};
    }
    const auto thisOr = [&](const SlotShape& slot) { return slot.name == field.slot ? text : fill(slot); };
    for (const auto& [element, range] : FormWalk(tree, written.group, *written.node).parts) {
        if (holdsSlot(*element, field.slot)) {
            return {replacing(tree, range, spellElements(element->parts, thisOr))};
        }
    }
    return {};
}

bool hasSwitch(const Written& written, std::string_view words) {
    return written.node != nullptr &&
           std::ranges::any_of(FormWalk(*written.tree, written.group, *written.node).parts, [&](const auto& part) {
               return part.range.begin != part.range.end && skeletonOf(part.element->parts) == words;
           });
}

TextEdits setSwitch(const Script& script, const Field& field, std::string_view words, bool on) {
    const Written written = lookUp(script, field);
    if (!written.editable || written.node == nullptr) {
        return {};
    }
    for (const auto& [element, range] : FormWalk(*written.tree, written.group, *written.node).parts) {
        if (skeletonOf(element->parts) == words) {
            return {replacing(*written.tree, range, on ? " " + std::string(words) : "")};
        }
    }
    return {};
}

TextEdits usesRenamed(const SyntaxTree& tree, const Node& node, const std::string& name, const std::string& newName) {
    TextEdits edits;
    gatherUses(tree, node, name, newName, edits);
    return edits;
}

TextEdits renameLocal(const Script& script, const Field& field, const std::string& name) {
    const Written written = lookUp(script, field);
    const Node* present = written.node == nullptr ? nullptr : written.node->find(field.slot);
    if (!written.editable || present == nullptr) {
        return {};
    }
    TextEdits edits = usesRenamed(*written.tree, *written.declaration, present->text, name);
    const Node* own = written.declaration->find("name");
    std::erase_if(edits, [&](const TextEdit& each) { return own != nullptr && each.range == own->range; });
    return edits;
}

bool usesLibrary(const Script& script, std::string_view library) {
    return std::ranges::any_of(script.tree().declarations, [&](const Node& each) {
        return std::ranges::count(each.items("libraries"), library, &Node::text) > 0;
    });
}

TextEdits setLibraryUsed(const Script& script, std::string_view library, bool used) {
    if (used) {
        return usesLibrary(script, library) ? TextEdits() : TextEdits{useLibrary(script.tree(), library)};
    }
    TextEdits edits;
    for (const Node& each : script.tree().declarations) {
        const std::vector<Node>& paths = each.items("libraries");
        if (const auto found = std::ranges::find(paths, library, &Node::text); found != paths.end()) {
            edits.push_back(paths.size() == 1 ? removeDeclaration(script.tree(), each)
                                              : removeItem(script.tree(), rangesOf(paths),
                                                           static_cast<std::size_t>(found - paths.begin())));
        }
    }
    return edits;
}

} // namespace troupe::authoring
