#include "editors/stage/piece_makers.h"

#include "core/authoring/stage/stage_numbers.h"

namespace troupe {
namespace {

using namespace authoring;

Stencil::Fillings fillingsOf(const ToolBench& bench, const Stencil& stencil, const std::vector<Point>& points) {
    Stencil::Fillings fillings =
        bench.commands.fillingsFor(stencil, stencil.family.empty() ? stencil.role : bench.options.role);
    fillings["area"] = spellAreaClauses({{points}});
    fillings["line"] = spellSpots(points);
    fillings["at"] = spellSpot(points.front(), bench.board.level().name);
    fillings["from"] = spellSpot(points.front());
    fillings["to"] = spellSpot(points.back());
    fillings["count"] = std::to_string(bench.options.count);
    return fillings;
}

bool standsOnGround(const StageBoard& board, const std::vector<Point>& corners) {
    const Point middle = boundsOf({{corners}}).centre();
    return std::ranges::all_of(corners, [&](Point corner) {
        return std::ranges::any_of(board.pieces(), [&](const Piece& piece) {
            return piece.kind == PieceKind::Ground && board.shows(piece) &&
                   contains(piece.area(), corner + (middle - corner) * 0.01);
        });
    });
}

const Piece* servicePointAt(const StageBoard& board, const std::string& family, Point point) {
    const auto found = std::ranges::find_if(board.pieces(), [&](const Piece& piece) {
        return piece.kind == PieceKind::Prop && board.shows(piece) && !piece.computed &&
               board.script().isA(piece.role, family) && std::ranges::any_of(piece.spots(), [&](Point spot) {
                   return length(spot - point) < piece.look->size.x / 2 + 1.5;
               });
    });
    return found == board.pieces().end() ? nullptr : &*found;
}

std::string spellEnd(Point point, const std::string& level) {
    return spellSpot(point) + (level.empty() ? "" : " on " + spellName(level));
}

} // namespace

void makeFromStencil(ToolBench& bench, const char* stencil, const std::vector<Point>& points) {
    const Stencil kit = Stencil::named(stencil);
    Stencil::Fillings fillings = fillingsOf(bench, kit, points);
    bench.commands.add(filled(kit.text, fillings), fillings["name"]);
}

void makeRoom(ToolBench& bench, const std::vector<Point>& corners) {
    const Stencil room = Stencil::named("room");
    Stencil::Fillings fillings = fillingsOf(bench, room, corners);
    std::vector<Point> round = corners;
    round.push_back(corners.front());
    fillings["line"] = spellSpots(round);
    const std::string floor = standsOnGround(bench.board, corners) ? "" : Stencil::named("floor").text + "\n";
    bench.commands.add(filled(floor + room.text, fillings), fillings["name"]);
}

void makeStairs(ToolBench& bench, const std::vector<Point>& ends) {
    const Stencil stairs = Stencil::named("stairs");
    Stencil::Fillings fillings = fillingsOf(bench, stairs, ends);
    const LevelEntry* above = bench.board.levelBeside(1);
    const auto [level, name] =
        above == nullptr ? bench.commands.spellNewLevel() : std::pair(std::string(), above->name);
    fillings["from"] = spellEnd(ends.front(), bench.board.level().name);
    fillings["to"] = spellEnd(ends.back(), name);
    bench.commands.add(level + "\n" + filled(stairs.text, fillings), fillings["name"]);
}

void makeQueue(ToolBench& bench, const std::vector<Point>& line) {
    const Stencil queue = Stencil::named("queue");
    if (const Piece* point = servicePointAt(bench.board, queue.family, line.front())) {
        const Stencil path = Stencil::named("queue line");
        Stencil::Fillings fillings = fillingsOf(bench, path, line);
        bench.commands.addQueueLine(filled(path.text, fillings), fillings["name"], Handle(point->handle));
        return;
    }
    constexpr double kRoomToBeServed = 1.4;
    const Radians facing = headingOf(line[1] - line[0]);
    Stencil::Fillings fillings = fillingsOf(bench, queue, line);
    fillings["at"] = spellSpot(line.front() - direction(facing) * kRoomToBeServed, bench.board.level().name);
    fillings["facing"] = spellAngle(facing);
    bench.commands.add(filled(queue.text, fillings), fillings["name"]);
}

void makeCamera(ToolBench& bench, const std::vector<Point>& eyeAndTarget) {
    const Stencil camera = Stencil::named("camera");
    Stencil::Fillings fillings = fillingsOf(bench, camera, eyeAndTarget);
    const double floor = bench.board.level().elevation.value;
    // About 20° down shows both the faces and who stands where.
    const double height = std::max(1.6, std::round(0.36 * length(eyeAndTarget.back() - eyeAndTarget.front())));
    fillings["height"] = spellRounded(floor + height) + " m";
    fillings["aim"] = spellRounded(floor + 1) + " m";
    bench.commands.add(filled(camera.text, fillings), fillings["name"]);
}

void makeArrivals(ToolBench& bench, const std::vector<Point>& corners) {
    const bool hasExit = std::ranges::any_of(
        bench.board.pieces(), [&](const Piece& each) { return bench.board.script().isA(each.role, "Exit"); });
    makeFromStencil(bench, "arrivals", corners);
    if (!hasExit) {
        bench.explain(QCoreApplication::translate(
            "StageTools", "Now draw an exit, or more arrivals. Until then, they only look around and leave again."));
    }
}

void makeCrowd(ToolBench& bench, const std::string& place, const Area& area, int count) {
    const Stencil crowd = Stencil::named("crowd");
    Stencil::Fillings fillings = bench.commands.fillingsFor(crowd, bench.options.role);
    fillings["host"] = place.empty() ? fillings["name"] + "Area" : spellName(place);
    fillings["area"] = spellAreaClauses(area);
    fillings["count"] = std::to_string(count);
    fillings["routine"] = filled(fillings["routine"], fillings);
    const std::string host = place.empty() ? Stencil::named("crowd area").text + "\n" : "";
    bench.commands.add(filled(host + crowd.text, fillings), fillings["name"]);
}

} // namespace troupe
