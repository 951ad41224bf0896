#include "core/program/attributes.h"
#include "core/program/compiler/assets.h"
#include "core/program/compiler/constant_reader.h"
#include "core/program/compiler/declarations.h"
#include "core/program/compiler/piece_casting.h"

#include <algorithm>

namespace troupe {
namespace {

/// The stage is built once for all seeds, so whatever shapes it is drawn with this one.
constexpr Seed kStageSeed{0};

constexpr Quantity kMetre{1, kLength};

ModelPart readPart(ConstantReader& reader, const Node& clause) {

    constexpr Quantity kDegree{fromDegrees(1).value, kAngle};
    ModelPart part{reader.choice<Shape>(clause["shape"]).value_or(Shape::Box),
                   reader.triple(clause["centre"], kMetre).value_or(Point3{}),
                   reader.triple(clause["size"], kMetre).value_or(Point3{})};
    if (const Node* turn = clause.find("turn")) {
        const Point3 angles = reader.triple(*turn, kDegree).value_or(Point3{});
        part.turn = {Radians{angles.x}, Radians{angles.y}, Radians{angles.z}};
    }
    if (const Node* colour = clause.find("colour")) {
        part.colour = reader.colour(*colour);
    }
    if (const Node* stripes = clause.find("stripes")) {
        part.stripes = reader.colour(*stripes);
    }
    if (const Node* finish = clause.find("finish")) {
        part.finish = reader.choice<Finish>(*finish).value_or(Finish::Matte);
    }
    return part;
}

/// The clauses by which a role carries others, is carried, or keeps to some surfaces.
void readCarrying(ConstantReader& reader, const Node& declaration, Role& role) {
    constexpr Point3 kInTheRightHand{0.05, -0.3, 0.3};
    std::vector<Seat> seats;
    for (const Node& clause : declaration.items("block")) {
        if (clause.text == "holds") {
            role.holds =
                static_cast<std::uint32_t>(reader.numberBetween(clause["value"], {0}, {kMostThings}).value_or(1));
        } else if (clause.text == "seat") {
            const Node* posture = clause.find("posture");
            seats.push_back(
                {reader.triple(clause["centre"], kMetre).value_or(Point3{}),
                 posture == nullptr ? Gesture::None : reader.choice<Gesture>(*posture).value_or(Gesture::None)});
        } else if (clause.text == "doors") {
            role.doors.clear();
            std::ranges::transform(clause.items("points"), std::back_inserter(role.doors),
                                   [&](const Node& door) { return reader.point(door).value_or(Point{}); });
        } else if (clause.text == "portable") {
            role.portable = clause.find("grip") == nullptr ? kInTheRightHand
                                                           : reader.triple(clause["grip"], kMetre).value_or(Point3{});
        } else if (clause.text == "surfaces") {
            role.surfaces.clear();
            std::ranges::transform(clause.items("surfaces"), std::back_inserter(role.surfaces), [&](const Node& name) {
                return reader.choice<Surface>(name).value_or(Surface::Paving);
            });
            std::ranges::sort(role.surfaces);
        }
    }
    role.seats = seats.empty() ? role.seats : seats;
}

Ring outlineOf(Footprint footprint, const Prop& prop) {
    const Point half = Point{footprint.length.value, footprint.width.value} * (prop.scale / 2);
    Ring outline{{-half.x, -half.y}, {half.x, -half.y}, half, {-half.x, half.y}};
    if (footprint.round) {
        const int corners = half.x < 0.5 ? 8 : 16;
        outline.clear();
        for (int corner = 0; corner < corners; ++corner) {
            outline.push_back(direction({2 * kPi * corner / corners}) * half.x);
        }
    }
    for (Point& corner : outline) {
        corner = prop.point + rotated(corner, prop.heading);
    }
    return outline;
}

/// Of several random spots, the one furthest from the props before it, which spreads them out as a gardener would.
std::optional<Point> scatteredSpot(const Area& area, std::span<const Point> earlier, RandomStream& random) {
    constexpr int kCandidates = 8;
    constexpr int kMostTries = 4000;
    constexpr std::size_t kRemembered = 300;
    const Box bounds = boundsOf(area);
    std::optional<Point> best;
    double bestGap = -1;
    for (int tries = 0, candidates = 0; tries < kMostTries && candidates < kCandidates; ++tries) {
        const Point spot{random.uniform(bounds.low.x, bounds.high.x), random.uniform(bounds.low.y, bounds.high.y)};
        if (!contains(area, spot)) {
            continue;
        }
        ++candidates;
        double squaredGap = dot(bounds.size(), bounds.size());
        for (const Point other : earlier.last(std::min(earlier.size(), kRemembered))) {
            squaredGap = std::min(squaredGap, dot(spot - other, spot - other));
        }
        if (const double gap = std::sqrt(squaredGap); gap > bestGap) {
            best = spot;
            bestGap = gap;
        }
    }
    return best;
}

/// Null after an error.
const Place* placeNamed(Context& context, FileId file, const Node& name) {
    const Program& program = context.program;
    const std::optional<Value> named = ConstantReader(context, file).value(name, thingType(program.core.place));
    const Casting* place = castingOfPiece(program, named, ThingKind::Place);
    if (named && place == nullptr) {
        context.error({file, name.range}, messages::kNoRoomForProps(context.spelling(file, name)));
    }
    return place == nullptr ? nullptr : &program.header.layout.places[place->firstPiece];
}

/// The one that is named, or else that of the place or the point where they stand.
Level levelOfProps(Context& context, const Declaration& declaration) {
    const Node& node = *declaration.node;
    const Node* where = node.find("where") != nullptr ? node.find("where") : node.find("from");
    if (node.find("carrier") != nullptr || where == nullptr || hasErrors(context.diagnostics)) {
        return readLevel(context, declaration.file, node.find("carrier"));
    }
    if (declaration.keyword() == "props" && node.find("where") != nullptr) {
        return placeNamed(context, declaration.file, *where)->level;
    }
    return std::get<Position>(*ConstantReader(context, declaration.file).value(*where, kPointType)).level;
}

std::vector<Point> scatter(Context& context, const Declaration& declaration, const Node& where) {
    const Casting& casting = context.program.castings[declaration.index];
    const Place* place = placeNamed(context, declaration.file, where);
    if (place == nullptr) {
        return {};
    }
    const Area area = place->area;
    RandomStream random(kStageSeed, casting.key, keyOf("scatter"));
    std::vector<Point> spots;
    while (spots.size() < casting.count) {
        const std::optional<Point> spot = scatteredSpot(area, spots, random);
        if (!spot) {
            context.error({declaration.file, where.range},
                          messages::kNoRoomForProps(context.spelling(declaration.file, where)));
            return {};
        }
        spots.push_back(*spot);
    }
    return spots;
}

/// The rows run from west to east, between two opposite corners. The last may be short.
std::vector<Point> gridOf(double count, double rows, Point from, Point to) {
    const auto columns = static_cast<std::size_t>(std::ceil(count / rows));
    const auto share = [](std::size_t index, double all) {
        return all == 1 ? 0.5 : static_cast<double>(index) / (all - 1);
    };
    std::vector<Point> spots(static_cast<std::size_t>(count));
    for (std::size_t index = 0; index < spots.size(); ++index) {
        spots[index] = {std::lerp(from.x, to.x, share(index % columns, static_cast<double>(columns))),
                        std::lerp(from.y, to.y, share(index / columns, rows))};
    }
    return spots;
}

std::vector<Point> readSpots(Context& context, const Declaration& declaration) {
    const Node& node = *declaration.node;
    ConstantReader reader(context, declaration.file);
    if (const Node* rows = node.clause("rows"); rows != nullptr && node.find("from") == nullptr) {
        context.error({declaration.file, rows->range}, messages::kRowsNeedCorners());
    }
    if (declaration.keyword() == "prop") {
        return {reader.point(node["where"]).value_or(Point{})};
    }
    if ((node.find("where") == nullptr) == (node.find("from") == nullptr)) {
        context.error(declaration.origin(), messages::kPropsNeedPlace());
        return {};
    }
    if (const Node* where = node.find("where")) {
        return scatter(context, declaration, *where);
    }
    const Point from = reader.point(node["from"]).value_or(Point{});
    const Point to = reader.point(node["to"]).value_or(Point{});
    if (const Node* rows = valueOf(node, "rows")) {
        const double count = context.program.castings[declaration.index].count;
        return gridOf(count, std::round(reader.numberBetween(*rows, {1}, {kMostThings}).value_or(1)), from, to);
    }
    const std::uint32_t count = context.program.castings[declaration.index].count;
    std::vector<Point> spots;
    spots.reserve(count);
    for (std::uint32_t ordinal = 0; ordinal < count; ++ordinal) {
        spots.push_back(from + (to - from) * (count == 1 ? 0.5 : ordinal / (count - 1.0)));
    }
    return spots;
}

} // namespace

void readShape(Context& context, const Declaration& declaration, Role& role) {
    ConstantReader reader(context, declaration.file);
    Model model{declaration.name};
    for (const Node& clause : declaration.node->items("block")) {
        if (clause.text == "part") {
            model.parts.push_back(readPart(reader, clause));
        } else if (clause.text == "footprint") {
            const Metres length = reader.positiveLength(clause["length"]).value_or(Metres{1});
            const Node* width = clause.find("width");
            role.footprint = {length, width == nullptr ? length : reader.positiveLength(*width).value_or(length),
                              width == nullptr};
        }
    }
    readCarrying(reader, *declaration.node, role);
    if (const Node* clause = declaration.node->clause("model")) {
        readModelClause(context, declaration.file, *clause, role, model);
    }
    if (!model.parts.empty()) {
        std::vector<Model>& models = context.program.header.layout.models;
        role.model = ModelId(models.size());
        models.push_back(std::move(model));
    }
}

Value fixedAttribute(Context& context, const Casting& casting, std::uint32_t ordinal, MetricId metric) {
    const Program& program = context.program;
    if (!casting.role.valid() || hasErrors(context.diagnostics)) {
        return blankValue(program[metric].type); // Code with an error in it cannot be run.
    }
    const std::vector<TraitId> traits = traitsOfMember(program, casting, ordinal, kStageSeed);
    AttributeDraw draw(program, nullptr, kStageSeed,
                       {casting, traits, casting.keyOfMember(ordinal), ThingId{casting.firstSlot + ordinal}});
    try {
        return draw.valueOf(program[metric].slot);
    } catch (const Fault& fault) {
        context.error(fault.origin, fault.message);
        return blankValue(program[metric].type);
    }
}

void defineProps(Context& context, Declaration& declaration) {
    Program& program = context.program;
    Casting& casting = program.castings[declaration.index];
    const std::vector<Point> spots = readSpots(context, declaration);
    const Level level = levelOfProps(context, declaration);
    const Node* facing = declaration.node->find("heading");
    const std::optional<double> heading =
        facing == nullptr ? std::nullopt : ConstantReader(context, declaration.file).number(*facing, kAngle);
    const bool isScattered = casting.members.valid() && declaration.node->find("where") != nullptr;
    const SourceLocation declared = program.locate(declaration.origin());
    casting.firstPiece = static_cast<std::uint32_t>(program.header.layout.props.size());
    for (std::uint32_t ordinal = 0; ordinal < spots.size() && casting.role.valid(); ++ordinal) {
        const Role& role = program[casting.role];
        RandomStream random(kStageSeed, casting.keyOfMember(ordinal), keyOf("heading"));
        Prop prop{{casting.nameOfMember(ordinal), declared, level}, role.name, spots[ordinal]};
        prop.heading = {heading.value_or(isScattered ? random.uniform(-kPi, kPi) : 0)};
        prop.model = role.model;
        prop.scale = std::get<double>(fixedAttribute(context, casting, ordinal, program.core.scale));
        prop.colour = std::get<Colour>(fixedAttribute(context, casting, ordinal, program.core.colour));
        prop.portable = role.portable.has_value();
        prop.footprint = role.footprint && !prop.portable ? outlineOf(*role.footprint, prop) : Ring();
        constexpr double kSmallest = 0.01;
        constexpr double kLargest = 100;
        if ((prop.scale < kSmallest || prop.scale > kLargest) && !hasErrors(context.diagnostics)) {
            context.error(declaration.origin(), messages::kBadScale(kSmallest, kLargest));
        }
        program.header.layout.props.push_back(std::move(prop));
    }
}

} // namespace troupe
