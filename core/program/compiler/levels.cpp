// Levels, and the stairs and ramps between them.
#include "core/program/compiler/piece_casting.h"
#include "core/program/compiler/piece_reader.h"

#include <algorithm>
#include <utility>

namespace troupe {
namespace {

constexpr Quantity kGreatestHeight{1000, kLength};

/// Weidmann's speeds in the plan on stairs, 0.61 m/s up and 0.69 m/s down, against 1.34 m/s on the level.
constexpr double kUpStairs = 0.455;
constexpr double kDownStairs = 0.518;
constexpr double kUpRamps = 0.9;

Position readEnd(Context& context, FileId file, const Node& point, const Node* level) {
    const std::optional<Value> value = ConstantReader(context, file).value(point, kPointType);
    Position end = value ? std::get<Position>(*value) : Position{};
    end.level = level == nullptr ? end.level : readLevel(context, file, level);
    return end;
}

} // namespace

void defineLevels(Context& context) {
    std::map<Metres, std::pair<const Declaration*, Storey>> byElevation;
    for (const Declaration* declaration : context.symbols.all("level")) {
        PieceReader reader(context, *declaration);
        auto storey = reader.begin<Storey>();
        const std::size_t errorsBefore = context.diagnostics.size();
        context.requiredClause(*declaration, "height", "height 3.5 m");
        reader.readBetween("height", {-kGreatestHeight.value, kLength}, kGreatestHeight, storey.elevation.value);
        const auto [entry, isNew] = byElevation.try_emplace(storey.elevation, declaration, storey);
        if (!isNew && context.diagnostics.size() == errorsBefore) {
            context.error(declaration->origin(), messages::kSameHeight(entry->second.second.name));
        }
    }
    auto number = -std::distance(byElevation.begin(), byElevation.lower_bound({}));
    for (auto& [elevation, entry] : byElevation) {
        auto& [declaration, storey] = entry;
        number += number == 0 && elevation > Metres{} ? 1 : 0;
        storey.level = static_cast<Level>(number++);
        context.program.castings[declaration->index].level = storey.level;
        // A level at no height is a name for the ground.
        if (storey.level != Level::Ground) {
            context.program.header.layout.storeys.push_back(std::move(storey));
        }
    }
    context.levelsAreKnown = true;
}

bool namesLevel(Context& context, FileId file, const Node* node) {
    return node != nullptr && (node->kind == NodeKind::Name || node->kind == NodeKind::Text) &&
           context.symbols.find(NameSpace::Values, node->text, file, "level") != nullptr;
}

Level readLevel(Context& context, FileId file, const Node* node) {
    const Program& program = context.program;
    if (node == nullptr) {
        return Level::Ground;
    }
    if (!context.levelsAreKnown) {
        context.error({file, node->range}, messages::kLevelTooEarly());
    }
    const std::optional<Value> named = ConstantReader(context, file).value(*node, thingType(program.core.level));
    const Casting* casting = castingOfPiece(program, named, ThingKind::Floor);
    return casting == nullptr ? Level::Ground : casting->level.value_or(Level::Ground);
}

void defineFlight(Context& context, Declaration& declaration) {
    PieceReader reader(context, declaration);
    auto flight = reader.begin<Flight>();
    const std::size_t errorsBefore = context.diagnostics.size();
    if (const Node* span = context.requiredClause(declaration, "from", "from (0, 0) to (6, 0) on Upstairs")) {
        Position foot = readEnd(context, declaration.file, (*span)["from"], span->find("fromLevel"));
        Position head = readEnd(context, declaration.file, (*span)["to"], span->find("toLevel"));
        if (foot.level > head.level) {
            std::swap(foot, head);
        }
        if (foot.level == head.level && context.diagnostics.size() == errorsBefore) {
            context.error({declaration.file, span->range}, messages::kFlightIsLevel());
        }
        std::tie(flight.foot, flight.level, flight.head, flight.upper) =
            std::tuple(foot.point, foot.level, head.point, head.level);
    }
    const bool isRamp = declaration.keyword() == "ramp";
    flight.kind = isRamp ? FlightKind::Ramp : FlightKind::Stairs;
    flight.speedUp = isRamp ? kUpRamps : kUpStairs;
    flight.speedDown = isRamp ? 1 : kDownStairs;
    flight.colour = reader.colour();
    reader.readLength("width", flight.width);
    reader.readBetween("up", {0.05}, {2}, flight.speedUp);
    reader.readBetween("down", {0.05}, {2}, flight.speedDown);
    context.program.header.layout.flights.push_back(std::move(flight));
}

} // namespace troupe
