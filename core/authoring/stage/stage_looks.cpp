#include "core/authoring/stage/stage_looks.h"

#include "core/authoring/stage/stage_numbers.h"

#include <algorithm>

namespace troupe::authoring {
namespace {

Point3 tripleOf(const Script& script, const Node* node) {
    if (node == nullptr || node->kind != NodeKind::Tuple || node->children.size() != 3) {
        return {};
    }
    const auto part = [&](std::size_t index) { return numberOr(script, &node->children[index], 0); };
    return {part(0), part(1), part(2)};
}

ModelPart partOf(const Script& script, const Node& clause) {
    const Point3 turn = tripleOf(script, clause.find("turn"));
    return {.shape = choiceOf(&clause["shape"], Shape::Box),
            .centre = tripleOf(script, &clause["centre"]),
            .size = tripleOf(script, &clause["size"]),
            .turn = {fromDegrees(turn.x), fromDegrees(turn.y), fromDegrees(turn.z)},
            .colour = plainColour(clause.find("colour"))};
}

Point3 sizeOf(const std::vector<ModelPart>& parts) {
    Point3 size;
    for (const ModelPart& part : parts) {
        size = {std::max(size.x, 2 * std::abs(part.centre.x) + part.size.x),
                std::max(size.y, 2 * std::abs(part.centre.y) + part.size.y),
                std::max(size.z, part.centre.z + part.size.z / 2)};
    }
    return size;
}

} // namespace

std::optional<Colour> plainColour(const Node* node) {
    if (node == nullptr || node->kind == NodeKind::Text) {
        return node == nullptr ? std::nullopt : parseColour(node->text);
    }
    // Of `any of [...]`, the first will do.
    for (const Node& child : node->children) {
        if (const std::optional<Colour> colour = plainColour(&child)) {
            return colour;
        }
    }
    return std::nullopt;
}

const Node* startingValueNode(const Node& declaration, std::string_view metric) {
    for (const Node& clause : declaration.items("block")) {
        const Node* change = clause.text == "set" ? clause.find("change") : nullptr;
        if (change != nullptr && change->children.size() == 2 && change->children.front().text == metric) {
            return &change->children.back();
        }
    }
    return nullptr;
}

RoleLook lookOf(const Script& script, const Declared& role) {
    RoleLook look;
    Declarations line = script.lineage(role);
    std::ranges::reverse(line);
    for (const Declared* each : line) {
        look.isPerson |= each->name() == "Person";
        look.isVehicle |= each->name() == "Vehicle";
        look.isLight |= each->name() == "Light";
        look.colour =
            plainColour(startingValueNode(*each->node, look.isPerson ? "top" : "colour")).value_or(look.colour);
        if (const Node* footprint = each->node->clause("footprint")) {
            look.size.x = numberOr(script, footprint->find("length"), 1);
            look.size.y = numberOr(script, footprint->find("width"), look.size.x);
        }
        if (each->node->clause("model") != nullptr) {
            look.parts.clear();
        } else if (const std::vector<const Node*> parts = each->clauses("part"); !parts.empty()) {
            look.parts.clear();
            std::ranges::transform(parts, std::back_inserter(look.parts),
                                   [&](const Node* part) { return partOf(script, *part); });
            look.size = sizeOf(look.parts);
        }
    }
    return look;
}

} // namespace troupe::authoring
