#include "core/mind/narration.h"

#include "core/base/spelling.h"
#include "core/program/value_text.h"
#include "core/world/truth.h"

namespace troupe {
namespace {

const Place* smallestPlaceAt(const Layout& layout, Position position) {
    const Place* smallest = nullptr;
    double smallestSize = 0;
    for (const Place& place : layout.places) {
        if (place.level != position.level || !contains(place.area, position.point)) {
            continue;
        }
        const Point extent = boundsOf(place.area).size();
        if (smallest == nullptr || extent.x * extent.y < smallestSize) {
            smallest = &place;
            smallestSize = extent.x * extent.y;
        }
    }
    return smallest;
}

/// "BuyFlowers" as "Buy flowers".
std::string inWords(const std::string& name) {
    const auto isCapital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    const auto isSmall = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    std::string words;
    for (std::size_t at = 0; at < name.size(); ++at) {
        const bool beginsWord = at > 0 && isCapital(name[at]) && isSmall(name[at - 1]);
        words += beginsWord ? " " + lowerCase(name.substr(at, 1)) : name.substr(at, 1);
    }
    return words;
}

} // namespace

std::string describeValue(const World& world, const Value& value, Type type) {
    if (const auto* position = std::get_if<Position>(&value)) {
        if (const Place* place = smallestPlaceAt(world.program->header.layout, *position)) {
            return place->name;
        }
    }
    const Truth truth(world);
    return formatValue(*world.program, &truth, value, type);
}

std::string fillIn(const World& world, const TextTemplate& text, Evaluator& evaluator, std::span<const Value> locals) {
    std::string words;
    for (const TextTemplate::Piece& piece : text.pieces) {
        words += piece.text;
        if (piece.value.valid()) {
            words += describeValue(world, evaluator.evaluate(piece.value, locals), (*world.program)[piece.value].type);
        }
    }
    return words;
}

std::string targetOf(const World& world, ActionId action, std::span<const Value> arguments) {
    const Action& declared = (*world.program)[action];
    std::string target = targetOf(world, declared.parameters, arguments);
    if (!target.empty() || declared.parts.empty()) {
        return target;
    }
    const ThingId other = std::get<ThingId>(arguments[declared.parameters.size() + (declared.part == 0 ? 1 : 0)]);
    return world.present(other) ? world.nameOf(other) : "";
}

std::string targetOf(const World& world, const std::vector<Parameter>& parameters, std::span<const Value> arguments) {
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        const Type type = parameters[index].type;
        if (type.kind == TypeKind::Thing || type == kDestinationType || type == kPointType) {
            return describeValue(world, arguments[index], type);
        }
    }
    return {};
}

std::string labelOf(const World& world, ActionId action, Evaluator& evaluator, std::span<const Value> arguments) {
    const Action& declared = (*world.program)[action];
    if (!declared.awaits.empty()) {
        return declared.name + " " + declared.awaits;
    }
    if (!declared.motor.empty()) {
        return inWords(declared.motor);
    }
    if (!declared.label.pieces.empty()) {
        try {
            return fillIn(world, declared.label, evaluator, arguments);
        } catch (const Fault&) {
            // The action's own steps will meet the same trouble and report it; it still needs a name until then.
        }
    }
    const std::string target = targetOf(world, action, arguments);
    return inWords(declared.name) + (target.empty() ? "" : ": " + target);
}

} // namespace troupe
