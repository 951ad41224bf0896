#include "core/authoring/stage/stage_edits.h"

#include <algorithm>

namespace troupe::authoring {
namespace {

/// In metres. Scripts give points to the millimetre.
constexpr double kHair = 0.002;

bool coincide(Point left, Point right) {
    return length(left - right) < kHair;
}

bool holds(const Pieces& pieces, const Piece& piece) {
    return std::ranges::find(pieces, &piece) != pieces.end();
}

/// A wall right round the room, or a floor of just its shape.
bool belongsToRoom(const Piece& part, const Piece& room) {
    const bool isFloor = part.kind == PieceKind::Ground && part.surface == Surface::Floor;
    if ((part.kind != PieceKind::Wall && !isFloor) || room.kind != PieceKind::Place || part.level != room.level ||
        part.figures.size() != 1 || room.figures.empty()) {
        return false;
    }
    const std::vector<Point>& line = part.figures.front().points;
    const std::vector<Point>& corners = room.figures.front().points;
    const bool fits = isFloor ? line.size() == corners.size()
                              : line.size() == corners.size() + 1 && coincide(line.front(), line.back());
    return fits && std::ranges::all_of(corners, [&](Point corner) {
               return std::ranges::any_of(line, [&](Point each) { return coincide(each, corner); });
           });
}

/// The index of the point of the wall at which the stretch with the door in it begins.
std::optional<std::size_t> stretchWith(const Piece& door, const Piece& wall) {
    if (door.kind != PieceKind::Door || wall.kind != PieceKind::Wall || door.level != wall.level ||
        door.figures.empty() || wall.figures.empty()) {
        return std::nullopt;
    }
    const std::vector<Point>& line = wall.figures.front().points;
    for (std::size_t index = 0; index + 1 < line.size(); ++index) {
        if (std::ranges::all_of(door.figures.front().points, [&](Point end) {
                return length(nearestOnSegment(end, line[index], line[index + 1]) - end) <=
                       wall.width.value / 2 + kHair;
            })) {
            return index;
        }
    }
    return std::nullopt;
}

bool onlyHolds(const Script& script, const Piece& place, const Piece& crowd) {
    return crowd.kind != PieceKind::Measure && place.kind == PieceKind::Place && place.handle.name == crowd.host &&
           place.role.empty() && script.mentionsOf(*script.find(place.handle)).size() == 1;
}

void keepInWall(const Piece& doorBefore, Piece& door, Point from, Point to, Point mappedMiddle) {
    const std::vector<Point>& ends = doorBefore.figures.front().points;
    const double half = length(ends[1] - ends[0]) / 2;
    if (length(to - from) <= 2 * half) {
        return;
    }
    const Point along = (to - from) / length(to - from) * half;
    const Point middle = nearestOnSegment(mappedMiddle, from + along, to - along);
    std::vector<Point>& points = door.figures.front().points;
    const double sense = dot(points[1] - points[0], along) < 0 ? -1 : 1;
    points = {middle - along * sense, middle + along * sense};
}

bool bears(const Piece& footing, const Piece& piece) {
    const bool needsRoad =
        piece.kind == PieceKind::Crossing || (piece.look && (piece.look->isVehicle || piece.look->isLight));
    if (footing.figures.empty() || footing.level != piece.level ||
        (footing.kind != PieceKind::Road && (needsRoad || footing.kind != PieceKind::Ground))) {
        return false;
    }
    const Point point = piece.bounds().centre();
    const std::vector<Point>& line = footing.figures.front().points;
    for (std::size_t index = 0; footing.kind == PieceKind::Road && index + 1 < line.size(); ++index) {
        if (distance(nearestOnSegment(point, line[index], line[index + 1]), point) <=
            footing.width / 2 + footing.sidewalk) {
            return true;
        }
    }
    return contains(footing.area(), point);
}

Piece reshapedAlone(Piece piece, const Reshaping& reshaping) {
    for (Figure& figure : piece.figures) {
        std::ranges::transform(figure.points, figure.points.begin(), reshaping.map);
    }
    std::ranges::transform(piece.strewn, piece.strewn.begin(), reshaping.map);
    piece.facing = piece.facing + reshaping.turn;
    return piece;
}

} // namespace

Reshaping shifting(Point offset) {
    return {[offset](Point point) { return point + offset; }};
}

Reshaping turning(Point pivot, Radians angle) {
    return {[pivot, angle](Point point) { return pivot + rotated(point - pivot, angle); }, angle};
}

Reshaping stretching(const Box& from, const Box& to) {
    const auto ratio = [](double size, double old) { return old < kHair ? 1 : size / old; };
    const Point factor{ratio(to.size().x, from.size().x), ratio(to.size().y, from.size().y)};
    return {[=](Point point) {
        return to.low + Point{(point.x - from.low.x) * factor.x, (point.y - from.low.y) * factor.y};
    }};
}

Reshaping movingCorner(const Figure& figure, std::size_t corner, Point to) {
    const Point from = figure.points[corner];
    if (figure.kind != FigureKind::Rectangle) {
        return {[from, to](Point point) { return coincide(point, from) ? to : point; }};
    }
    return {[from, to](Point point) {
        return Point{std::abs(point.x - from.x) < kHair ? to.x : point.x,
                     std::abs(point.y - from.y) < kHair ? to.y : point.y};
    }};
}

Pieces withAttached(const Script& script, const std::vector<Piece>& all, Pieces chosen) {
    for (std::size_t index = 0; index < chosen.size(); ++index) {
        const Piece& owner = *chosen[index];
        if (owner.kind != PieceKind::Place && owner.kind != PieceKind::Wall && owner.host.empty()) {
            continue;
        }
        for (const Piece& other : all) {
            if ((belongsToRoom(other, owner) || stretchWith(other, owner) || onlyHolds(script, other, owner)) &&
                !holds(chosen, other)) {
                chosen.push_back(&other);
            }
        }
    }
    return chosen;
}

Pieces standingOn(const std::vector<Piece>& all, const Pieces& going) {
    Pieces stranded;
    for (const Piece& piece : all) {
        const bool needsFooting = piece.kind == PieceKind::Place || piece.kind == PieceKind::Crossing ||
                                  piece.kind == PieceKind::Flight || piece.kind == PieceKind::Actor;
        if (!needsFooting || piece.figures.empty() || holds(going, piece) ||
            std::ranges::none_of(going, [&](const Piece* footing) { return bears(*footing, piece); })) {
            continue;
        }
        // A light needs both roads of its junction.
        if ((piece.look && piece.look->isLight) || std::ranges::none_of(all, [&](const Piece& footing) {
                return bears(footing, piece) && !holds(going, footing);
            })) {
            stranded.push_back(&piece);
        }
    }
    return stranded;
}

std::vector<Piece> reshaped(const Pieces& pieces, const Reshaping& reshaping) {
    std::vector<Piece> after;
    after.reserve(pieces.size());
    for (const Piece* piece : pieces) {
        after.push_back(piece->computed ? *piece : reshapedAlone(*piece, reshaping));
    }
    for (std::size_t door = 0; door < pieces.size(); ++door) {
        for (std::size_t wall = 0; pieces[door]->kind == PieceKind::Door && wall < pieces.size(); ++wall) {
            if (const std::optional<std::size_t> stretch = stretchWith(*pieces[door], *pieces[wall])) {
                const std::vector<Point>& line = after[wall].figures.front().points;
                const std::vector<Point>& ends = pieces[door]->figures.front().points;
                keepInWall(*pieces[door], after[door], line[*stretch], line[*stretch + 1],
                           reshaping.map((ends[0] + ends[1]) / 2));
            }
        }
    }
    return after;
}

Piece withCorner(Piece piece, std::size_t figure, std::size_t after, Point corner) {
    Figure& changed = piece.figures[figure];
    changed.kind = changed.isArea() ? FigureKind::Polygon : FigureKind::Line;
    changed.points.insert(changed.points.begin() + static_cast<std::ptrdiff_t>(after) + 1, corner);
    return piece;
}

std::optional<Piece> withoutCorner(Piece piece, std::size_t figure, std::size_t corner) {
    Figure& changed = piece.figures[figure];
    if (changed.written == nullptr || changed.points.size() <= (changed.isArea() ? 3U : 2U)) {
        return std::nullopt;
    }
    changed.kind = changed.isArea() ? FigureKind::Polygon : FigureKind::Line;
    changed.points.erase(changed.points.begin() + static_cast<std::ptrdiff_t>(corner));
    return piece;
}

} // namespace troupe::authoring
