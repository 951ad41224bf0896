#include "core/authoring/stage/stage_pieces.h"

#include "core/authoring/stage/stage_looks.h"
#include "core/authoring/stage/stage_numbers.h"

#include <algorithm>

namespace troupe::authoring {
namespace {

constexpr double kMostCounted = 1e6;

std::string textOr(const Node* node) {
    return node == nullptr ? std::string() : node->text;
}

/// Reads one declaration after another.
class PieceReader {
public:
    explicit PieceReader(const Script& script) : script_(script) {}

    Piece read(const Node& node, PieceKind kind) {
        Piece piece{.handle = {node.text, node["name"].text}, .kind = kind, .range = node.range};
        piece.role = textOr(node.find("role"));
        piece.level = textOr(clauseValue(node, "level"));
        piece.colour = plainColour(clauseValue(node, "colour"));
        switch (kind) {
        case PieceKind::Ground:
        case PieceKind::Building:
        case PieceKind::Place: readAreas(node, piece); break;
        case PieceKind::Road: readRoad(node, piece); break;
        case PieceKind::Wall:
        case PieceKind::Path: readLine(node, piece); break;
        case PieceKind::Prop:
        case PieceKind::Actor:
        case PieceKind::Crowd: readCasting(node, piece); break;
        case PieceKind::Measure: readMeasure(node, piece); break;
        default: readFitting(node, piece);
        }
        return piece;
    }

private:
    [[nodiscard]] Metres lengthOf(const Node& node, std::string_view clause, Metres otherwise) const {
        return {numberOr(script_, clauseValue(node, clause), otherwise.value)};
    }

    [[nodiscard]] int wholeOf(const Node* node, int otherwise) const {
        return static_cast<int>(std::clamp(std::round(numberOr(script_, node, otherwise)), 0.0, kMostCounted));
    }

    void addFigure(Piece& piece, Figure figure) const {
        for (const Node* node : figure.nodes) {
            const std::optional<Point> point = node == nullptr ? std::nullopt : plainPoint(script_, *node);
            piece.computed |= !point;
            figure.points.push_back(point.value_or(Point{}));
        }
        if (figure.kind == FigureKind::Rectangle) {
            const Point first = figure.points[0];
            const Point third = figure.points[1];
            figure.points = {first, {third.x, first.y}, third, {first.x, third.y}};
        }
        piece.computed |= figure.points.empty();
        piece.figures.push_back(std::move(figure));
    }

    void addShape(Piece& piece, const Node* value, FigureKind ofList, bool isHole = false) const {
        Figure figure{.kind = ofList, .isHole = isHole, .written = value};
        const bool isCall = value != nullptr && value->kind == NodeKind::Call && value->children.size() == 3;
        if (value != nullptr && value->kind == NodeKind::List) {
            std::ranges::transform(value->children, std::back_inserter(figure.nodes),
                                   [](const Node& each) { return &each; });
        } else if (isCall && value->children[0].text == "rectangle") {
            figure.kind = FigureKind::Rectangle;
            figure.nodes = {&value->children[1], &value->children[2]};
        } else if (isCall && value->children[0].text == "circle" && plainNumber(script_, value->children[2])) {
            figure.kind = FigureKind::Circle;
            figure.nodes = {&value->children[1]};
            figure.radius = {numberOr(script_, &value->children[2], 0)};
        }
        addFigure(piece, std::move(figure));
    }

    void readAreas(const Node& node, Piece& piece) const {
        for (const Node& clause : node.items("block")) {
            if (clause.text == "area" || clause.text == "hole") {
                addShape(piece, &clause["value"], FigureKind::Polygon, clause.text == "hole");
            }
        }
        piece.surface = choiceOf(clauseValue(node, "surface"), Surface::Paving);
        piece.walled = node.clause("walls") != nullptr;
        piece.height = piece.kind == PieceKind::Building ? lengthOf(node, "height", Building{}.height) : Metres{};
    }

    void readLine(const Node& node, Piece& piece) const {
        addShape(piece, clauseValue(node, "along"), FigureKind::Line);
        if (piece.kind == PieceKind::Wall) {
            piece.width = lengthOf(node, "thickness", Wall{}.thickness);
            piece.height = lengthOf(node, "height", Wall{}.height);
        }
    }

    void readRoad(const Node& node, Piece& piece) const {
        readLine(node, piece);
        piece.lanesAlong = wholeOf(clauseValue(node, "lanes", "along"), 1);
        piece.lanesAgainst =
            node.clause("one way") != nullptr ? 0 : wholeOf(clauseValue(node, "lanes", "against"), piece.lanesAlong);
        piece.width = lengthOf(node, "lane", Road{}.laneWidth) * (piece.lanesAlong + piece.lanesAgainst);
        piece.sidewalk = lengthOf(node, "sidewalk", Road{}.sidewalk);
    }

    /// Doors, flights, crossings, cameras and pictures.
    void readFitting(const Node& node, Piece& piece) const {
        if (piece.kind == PieceKind::Camera) {
            addFigure(piece, {.kind = FigureKind::Line,
                              .nodes = {clauseValue(node, "at", "point"), clauseValue(node, "looks", "point")}});
            piece.width = lengthOf(node, "lens", NamedCamera{}.focalLength);
        } else if (piece.kind == PieceKind::Door || piece.kind == PieceKind::Flight) {
            addFigure(piece, {.kind = FigureKind::Line,
                              .nodes = {clauseValue(node, "from", "from"), clauseValue(node, "from", "to")}});
            piece.width = piece.kind == PieceKind::Door ? Metres{0.3} : lengthOf(node, "width", Flight{}.width);
            if (const Node* width = clauseValue(node, "width"); width != nullptr && piece.kind == PieceKind::Door) {
                widenDoor(piece, *width);
            }
        } else {
            const Node* at = node.clause("at");
            addFigure(piece, {.nodes = {at == nullptr ? nullptr : &at->children.front()}});
            piece.width = lengthOf(node, "width", Crossing{}.width);
            piece.facing = {numberOr(script_, clauseValue(node, "turned"), 0)};
            piece.file = textOr(clauseValue(node, "file"));
        }
        if (piece.kind == PieceKind::Flight) {
            piece.level = textOr(clauseValue(node, "from", "fromLevel"));
            piece.otherLevel = textOr(clauseValue(node, "from", "toLevel"));
        }
    }

    /// A width that the compiler refuses leaves the door as its ends have it, so that it can be seen and mended.
    void widenDoor(Piece& door, const Node& width) const {
        door.computed |= !plainNumber(script_, width);
        std::vector<Point>& ends = door.figures.front().points;
        if (const double metres = numberOr(script_, &width, 0); metres > 0 && ends[0] != ends[1]) {
            const Point middle = (ends[0] + ends[1]) / 2;
            const Point half = (ends[1] - ends[0]) / length(ends[1] - ends[0]) * (metres / 2);
            ends = {middle - half, middle + half};
        }
    }

    void readCasting(const Node& node, Piece& piece) {
        piece.look = lookOfRole(piece.role);
        piece.facing = {numberOr(script_, node.find("heading"), 0)};
        piece.count = wholeOf(node.find("count"), node.text == "arrivals" ? 0 : 1);
        piece.rows = wholeOf(clauseValue(node, "rows"), 0);
        piece.scale = numberOr(script_, startingValueNode(node, "scale"), 1);
        piece.colour = plainColour(startingValueNode(node, piece.look->isPerson ? "top" : "colour"));
        piece.height = {piece.look->size.z * piece.scale};
        const Node* where = node.find("where") != nullptr ? node.find("where") : node.find("carrier");
        if (node.find("from") != nullptr) {
            addFigure(piece, {.kind = FigureKind::Line, .nodes = {node.find("from"), node.find("to")}});
        } else if (where != nullptr && isName(*where) && !plainPoint(script_, *where)) {
            piece.host = where->text;
            piece.kind = piece.kind == PieceKind::Actor ? PieceKind::Crowd : piece.kind;
        } else if (where != nullptr) {
            addFigure(piece, {.nodes = {where}});
        }
        const Node* first = piece.figures.empty() ? nullptr : piece.figures.front().nodes.front();
        if (first != nullptr && first->kind == NodeKind::Tuple && first->children.size() == 3) {
            piece.level = first->children.back().text;
        } else if (const Node* carrier = node.find("carrier");
                   carrier != nullptr && isName(*carrier) && script_.find({"level", carrier->text}) != nullptr) {
            piece.level = carrier->text;
        }
    }

    void readMeasure(const Node& node, Piece& piece) const {
        const Node* clause = node.clause("kind");
        if (clause == nullptr) {
            return;
        }
        piece.level = textOr(clause->find("level"));
        if (script_.tree().spelling(clause->range).starts_with("flow") && clause->find("from") != nullptr) {
            const Node& from = (*clause)["from"];
            addFigure(piece, {.kind = FigureKind::Line, .nodes = {&from, clause->find("to")}});
            const bool namesLevel = from.kind == NodeKind::Tuple && from.children.size() == 3;
            piece.level = namesLevel ? from.children.back().text : piece.level;
            return;
        }
        for (const Node& slot : clause->children) {
            if (slot.slot == "where" || slot.slot == "points") {
                std::ranges::for_each(slot.children, [&](const Node& site) { addSite(piece, site); });
            } else if (slot.slot == "way" || slot.slot == "from" || slot.slot == "to") {
                addSite(piece, slot);
            } else if (slot.slot == "fromLevel" || (slot.slot == "toLevel" && piece.figures.size() == 1)) {
                piece.level = slot.text;
            }
        }
    }

    void addSite(Piece& piece, const Node& site) const {
        if (!isName(site)) {
            addShape(piece, &site, FigureKind::Polygon);
        } else if (piece.host.empty()) {
            piece.host = site.text;
        }
    }

    std::shared_ptr<const RoleLook> lookOfRole(const std::string& name) {
        std::shared_ptr<const RoleLook>& look = looks_[name];
        if (!look) {
            const Declared* role = script_.find({"role", name});
            look = std::make_shared<const RoleLook>(role == nullptr ? RoleLook{} : lookOf(script_, *role));
        }
        return look;
    }

    const Script& script_;
    std::map<std::string, std::shared_ptr<const RoleLook>> looks_;
};

void takeShapeFrom(const Layout& compiled, Piece& piece) {
    const auto addAreas = [&](const auto& all) {
        const auto found = std::ranges::find(all, piece.handle.name, &StagePiece::name);
        for (const Polygon& polygon : found == all.end() ? Area{} : found->area) {
            piece.figures.push_back({.kind = FigureKind::Polygon, .points = polygon.outline});
            for (const Ring& hole : polygon.holes) {
                piece.figures.push_back({.kind = FigureKind::Polygon, .points = hole, .isHole = true});
            }
        }
    };
    const auto addLine = [&](const auto& all) {
        if (const auto found = std::ranges::find(all, piece.handle.name, &StagePiece::name);
            found != all.end() && !found->line.empty()) {
            piece.figures.push_back({.kind = FigureKind::Line, .points = found->line});
        }
    };
    switch (piece.kind) {
    case PieceKind::Ground: addAreas(compiled.grounds); break;
    case PieceKind::Building: addAreas(compiled.buildings); break;
    case PieceKind::Place: addAreas(compiled.places); break;
    case PieceKind::Wall: addLine(compiled.walls); break;
    case PieceKind::Road: addLine(compiled.roads); break;
    case PieceKind::Path: addLine(compiled.paths); break;
    case PieceKind::Door:
        if (const auto door = std::ranges::find(compiled.doors, piece.handle.name, &StagePiece::name);
            door != compiled.doors.end()) {
            piece.figures.push_back({.kind = FigureKind::Line, .points = {door->from, door->to}});
        }
        break;
    case PieceKind::Measure:
        addLine(compiled.measureSites);
        addAreas(compiled.measureSites);
        break;
    default:
        for (const Prop& prop : compiled.props) {
            if (prop.name == piece.handle.name || prop.name.starts_with(piece.handle.name + "[")) {
                piece.strewn.push_back(prop.point);
            }
        }
    }
}

/// A crowd has no shape, so it is shown where its host is.
void seatCrowds(const Script& script, std::vector<Piece>& pieces) {
    std::map<std::string, const Piece*> hosts;
    for (const Piece& piece : pieces) {
        if ((piece.kind == PieceKind::Place || piece.kind == PieceKind::Road) && !piece.figures.empty()) {
            hosts[piece.handle.name] = &piece;
            hosts.try_emplace(script.roleOf(*script.find(piece.handle)), &piece);
        }
    }
    std::map<const Piece*, int> seated;
    for (Piece& piece : pieces) {
        const auto found = hosts.find(piece.host);
        if (found == hosts.end() || piece.kind == PieceKind::Measure) {
            continue;
        }
        const Piece& host = *found->second;
        piece.level = host.level;
        if (piece.kind == PieceKind::Crowd) {
            const Ring ring = host.figures.front().outline();
            piece.rank = seated[&host]++;
            piece.strewn = {host.kind == PieceKind::Road ? ring[0] + (ring[1 % ring.size()] - ring[0]) * 0.2
                                                         : nearestIn({{ring}}, boundsOf({{ring}}).centre())};
        }
    }
}

/// A measure of a door, a flight, a place or a prop is shown at that. One of a role, a group or a level is shown as
/// the compiler has it.
void seatMeasures(const Layout* compiled, std::vector<Piece>& pieces) {
    std::map<std::string, int> seated;
    for (Piece& piece : pieces) {
        if (piece.kind != PieceKind::Measure || piece.host.empty() || !piece.figures.empty()) {
            continue;
        }
        const auto host = std::ranges::find_if(pieces, [&](const Piece& each) {
            return each.handle.name == piece.host && each.kind >= PieceKind::Place && each.kind <= PieceKind::Prop &&
                   !each.bounds().empty();
        });
        piece.rank = seated[piece.host]++;
        if (host != pieces.end()) {
            const Point middle = host->bounds().centre();
            piece.level = host->level;
            piece.strewn = {host->kind == PieceKind::Place ? nearestIn(host->area(), middle) : middle};
            continue;
        }
        piece.computed = true;
        if (compiled != nullptr) {
            takeShapeFrom(*compiled, piece);
            const auto site = std::ranges::find(compiled->measureSites, piece.handle.name, &StagePiece::name);
            const auto storey = site == compiled->measureSites.end()
                                    ? compiled->storeys.end()
                                    : std::ranges::find(compiled->storeys, site->level, &StagePiece::level);
            piece.level = storey == compiled->storeys.end() ? std::string() : storey->name;
        }
    }
}

} // namespace

std::optional<PieceKind> pieceKindOf(std::string_view keyword) {
    static const std::map<std::string_view, PieceKind> kKinds{
        {"ground", PieceKind::Ground}, {"road", PieceKind::Road},         {"picture", PieceKind::Picture},
        {"place", PieceKind::Place},   {"crossing", PieceKind::Crossing}, {"path", PieceKind::Path},
        {"stairs", PieceKind::Flight}, {"ramp", PieceKind::Flight},       {"building", PieceKind::Building},
        {"wall", PieceKind::Wall},     {"door", PieceKind::Door},         {"prop", PieceKind::Prop},
        {"props", PieceKind::Prop},    {"actor", PieceKind::Actor},       {"camera", PieceKind::Camera},
        {"cast", PieceKind::Crowd},    {"arrivals", PieceKind::Crowd},    {"measure", PieceKind::Measure}};
    const auto found = kKinds.find(keyword);
    return found == kKinds.end() ? std::nullopt : std::optional(found->second);
}

std::vector<Piece> piecesOf(const Script& script, const Layout* compiled) {
    PieceReader reader(script);
    std::vector<Piece> read;
    read.reserve(script.tree().declarations.size());
    for (const Node& node : script.tree().declarations) {
        const std::optional<PieceKind> kind = pieceKindOf(node.text);
        const Declared* declared = kind ? script.find({node.text, node["name"].text}) : nullptr;
        if (!kind || declared == nullptr || declared->node != &node) {
            continue;
        }
        Piece& piece = read.emplace_back(reader.read(node, *kind));
        if (piece.computed) {
            piece.figures.clear();
        }
        if (compiled != nullptr && (piece.computed || (piece.kind == PieceKind::Prop && !piece.host.empty()))) {
            takeShapeFrom(*compiled, piece);
        }
        piece.computed |= declared->broken;
    }
    seatCrowds(script, read);
    seatMeasures(compiled, read);
    // The smaller of two areas lies on top.
    std::vector<std::tuple<PieceKind, double, std::size_t>> order;
    for (std::size_t index = 0; index < read.size(); ++index) {
        const std::vector<Figure>& figures = read[index].figures;
        const bool hasArea = !figures.empty() && figures.front().isArea();
        order.emplace_back(read[index].kind, hasArea ? -std::abs(signedArea(figures.front().outline())) : 0, index);
    }
    std::ranges::sort(order);
    std::vector<Piece> pieces;
    pieces.reserve(read.size());
    for (const auto& [kind, size, index] : order) {
        pieces.push_back(std::move(read[index]));
    }
    return pieces;
}

std::vector<LevelEntry> levelsOf(const Script& script) {
    std::vector<LevelEntry> levels{{}};
    for (const Declared* level : script.all({"level"})) {
        levels.push_back({level->name(), {numberOr(script, clauseValue(*level->node, "height"), 0)}});
    }
    std::ranges::stable_sort(levels, {}, &LevelEntry::elevation);
    return levels;
}

} // namespace troupe::authoring
