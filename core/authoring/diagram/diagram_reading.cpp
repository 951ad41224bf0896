#include "core/authoring/diagram/diagram_reading.h"

#include "core/authoring/actors/minds.h"

#include <algorithm>

namespace troupe::authoring {
namespace {

void addParts(OpenedDiagram& diagram, const DiagramPart& part, PartId owner) {
    const PartId id(diagram.parts.size());
    const Node* at = part.node->clause("at");
    diagram.parts.push_back({part, owner});
    if (at != nullptr) {
        diagram.parts.back().position = Point{(*at)["x"].quantity.value, (*at)["y"].quantity.value};
    }
    if (owner.valid()) {
        diagram.parts[owner.index()].parts.push_back(id);
    }
    for (const DiagramPart& inner : partsOf(part)) {
        addParts(diagram, inner, id);
    }
}

PartId firstThat(const OpenedDiagram& diagram, const auto& fits) {
    const auto found = std::ranges::find_if(diagram.parts, fits);
    return found == diagram.parts.end() ? PartId() : PartId(static_cast<std::size_t>(found - diagram.parts.begin()));
}

} // namespace

std::string OpenedPart::name() const {
    const Node* own = owner.valid() ? node->find("name") : nullptr;
    return own == nullptr ? std::string() : own->text;
}

Handle OpenedPart::handle() const {
    if (!owner.valid()) {
        return {node->text, (*node)["name"].text};
    }
    // The table of words parts its keywords by spaces.
    std::string keyword = node->text;
    std::ranges::replace(keyword, ' ', '-');
    return {keyword, key};
}

PartIds OpenedDiagram::all() const {
    PartIds ids;
    ids.reserve(parts.size());
    for (std::size_t index = 0; index < parts.size(); ++index) {
        ids.emplace_back(index);
    }
    return ids;
}

PartId OpenedDiagram::withKey(std::string_view key) const {
    return firstThat(*this, [&](const OpenedPart& each) { return each.key == key; });
}

PartId OpenedDiagram::named(std::string_view name) const {
    return firstThat(*this, [&](const OpenedPart& each) { return !name.empty() && each.name() == name; });
}

PartId OpenedDiagram::at(std::uint32_t offset) const {
    PartId innermost;
    for (const PartId part : all()) {
        const TextRange range = (*this)[part].node->range;
        innermost = range.begin <= offset && offset < range.end ? part : innermost;
    }
    return innermost;
}

PartId OpenedDiagram::firstState() const {
    const Node* starts = declared->node->clause("starts");
    return starts != nullptr ? named((*starts)["state"].text)
                             : firstThat(*this, [](const OpenedPart& each) { return each.node->text == "state"; });
}

PartId OpenedDiagram::targetOf(PartId transition) const {
    const Node& node = *(*this)[transition].node;
    return isTransition(node) ? named(node["state"].text) : PartId();
}

std::size_t OpenedDiagram::placeOf(PartId part) const {
    const PartIds& siblings = (*this)[(*this)[part].owner].parts;
    return static_cast<std::size_t>(std::ranges::find(siblings, part) - siblings.begin());
}

bool OpenedDiagram::isWithin(PartId part, PartId ancestor) const {
    while (part.valid() && part != ancestor) {
        part = (*this)[part].owner;
    }
    return part.valid();
}

OpenedDiagram openDiagram(const Declared& declared) {
    OpenedDiagram diagram{&declared};
    addParts(diagram, wholeDiagram(*declared.node), {});
    return diagram;
}

Declarations allDiagrams(const Script& script) {
    return script.all({kMachineKeyword, kTreeKeyword});
}

FoundPart findPart(const Script& script, const Handle& handle) {
    for (const Declared* declared : handle.name.find('/') == std::string::npos ? Declarations() : allDiagrams(script)) {
        if (!handle.name.starts_with(wholeDiagram(*declared->node).key + "/")) {
            continue;
        }
        const OpenedDiagram diagram = openDiagram(*declared);
        if (const PartId part = diagram.withKey(handle.name); part.valid() && diagram[part].handle() == handle) {
            return {declared, diagram[part].node, diagram[diagram[part].owner].node};
        }
    }
    return {};
}

std::string_view groupWithin(const Node& part) {
    for (const std::string_view group : {"machine", "tree", "state", "anywhere", "parallel"}) {
        if (part.text == group) {
            return group;
        }
    }
    return isTransition(part) ? "" : (isComposite(part) ? "branch" : "leaf");
}

Viewpoint viewpointOfPart(const Script& script, const FoundPart& part) {
    const Node* who = part.diagram->node->find("who");
    const Node* role = part.diagram->node->find("role");
    Viewpoint viewpoint{who != nullptr ? script.commonRole({who->text}) : (role != nullptr ? role->text : "Person")};
    if (const Node* call = part.node->find("call")) {
        viewpoint.variables = variablesOfEvent(script, *call);
    }
    return viewpoint;
}

} // namespace troupe::authoring
