#include "core/exchange/crowd/trajectories.h"

#include "core/base/files.h"
#include "core/exchange/crowd/level_names.h"
#include "core/exchange/crowd/messages.h"
#include "core/exchange/crowd/trodden_floor.h"
#include "core/exchange/take_tables.h"
#include "core/take/database.h"
#include "core/take/riders.h"

#include <fmt/compile.h>

#include <algorithm>
#include <set>

namespace troupe {
namespace {

constexpr std::size_t kBytesPerPiece = 1U << 20U;
constexpr std::size_t kRowsPerCommit = 200'000;
constexpr std::size_t kRowsBetweenReports = 20'000;
/// It only links the frames to the geometry.
constexpr std::int64_t kGeometryHash = 1;

constexpr const char* kJuPedSimSchema = R"sql(
CREATE TABLE trajectory_data (
    frame INTEGER NOT NULL, id INTEGER NOT NULL,
    pos_x REAL NOT NULL, pos_y REAL NOT NULL, ori_x REAL NOT NULL, ori_y REAL NOT NULL
);
CREATE INDEX frame_id_idx ON trajectory_data (frame, id);
CREATE TABLE metadata (key TEXT NOT NULL UNIQUE PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE geometry (hash INTEGER NOT NULL, wkt TEXT NOT NULL);
CREATE UNIQUE INDEX geometry_hash ON geometry (hash);
CREATE TABLE frame_data (frame INTEGER NOT NULL, geometry_hash INTEGER NOT NULL);
)sql";

struct TrajectoryRow {
    /// The actor's row in the table of actors, from 1.
    std::size_t id = 0;
    /// To the centimetre, as in the table of tracks.
    Position position;
    Metres elevation;
    Radians heading;
};

using FrameVisitor = FunctionRef<void(std::int64_t frame, const std::vector<TrajectoryRow>& rows)>;

double roundedTo(double number, double partsOfOne) {
    return std::round(number * partsOfOne) / partsOfOne + 0.0;
}

double frameRateOf(const TrajectoryRequest& request) {
    return static_cast<double>(kTicksPerSecond) / static_cast<double>(request.every.value);
}

/// The rows of a frame are in order of id.
void forEachFrame(const Take& take, const TrajectoryRequest& request, TrajectoryProgress progress, FrameVisitor visit) {
    // Zero for whoever is left out.
    std::vector<std::size_t> ids(take.actors().size());
    for (std::size_t row = 0; const ActorId actor : actorsByName(take)) {
        ++row;
        const bool wanted =
            take.actors()[actor.index()].body == BodyKind::Person && request.actor.value_or(actor) == actor;
        ids[actor.index()] = wanted ? row : 0;
    }
    Riders riders(take);
    std::vector<ActorPose> poses;
    std::vector<TrajectoryRow> rows;
    const TimeSpan span{request.span.begin, std::min(request.span.end, take.recordedUntil())};
    std::size_t sinceReport = kRowsBetweenReports;
    std::int64_t frame = 0;
    for (Ticks time = span.begin; time <= span.end; time += request.every) {
        if (sinceReport >= kRowsBetweenReports) {
            progress(toSeconds(time - span.begin) / toSeconds(span.end - span.begin + request.every));
            sinceReport = 0;
        }
        take.posesAt(toSeconds(time), poses);
        riders.leaveOut(poses, time);
        sinceReport += poses.size() + 10;
        rows.clear();
        for (const ActorPose& pose : poses) {
            const auto [point, level] = pose.position;
            if (const std::size_t id = ids[pose.actor.index()]; id > 0 && request.level.value_or(level) == level) {
                rows.push_back(
                    {id, {{roundedTo(point.x, 100), roundedTo(point.y, 100)}, level}, pose.elevation, pose.heading});
            }
        }
        std::ranges::sort(rows, {}, &TrajectoryRow::id);
        visit(frame++, rows);
    }
}

std::set<Level> levelsWithPeople(const Take& take, const TrajectoryRequest& request, TrajectoryProgress progress) {
    std::set<Level> levels;
    forEachFrame(take, request, progress, [&](std::int64_t /*frame*/, const std::vector<TrajectoryRow>& rows) {
        for (const TrajectoryRow& row : rows) {
            levels.insert(row.position.level);
        }
    });
    return levels;
}

std::string wktOf(const Polygon& polygon) {
    std::string text = "POLYGON (";
    const auto add = [&](const Ring& ring) {
        text += '(';
        for (const Point corner : ring) {
            fmt::format_to(std::back_inserter(text), "{} {}, ", corner.x, corner.y);
        }
        fmt::format_to(std::back_inserter(text), "{} {})", ring.front().x, ring.front().y);
    };
    add(polygon.outline);
    for (const Ring& hole : polygon.holes) {
        text += ", ";
        add(hole);
    }
    return text + ")";
}

void writeGeometry(Database& database, const Polygon& polygon, double frameRate) {
    database.execute("INSERT INTO geometry VALUES (?, ?)", kGeometryHash, wktOf(polygon));
    const Box bounds = boundsOf({polygon});
    for (const auto& [key, value] : {std::pair("version", 2.0),
                                     {"fps", frameRate},
                                     {"xmin", bounds.low.x},
                                     {"xmax", bounds.high.x},
                                     {"ymin", bounds.low.y},
                                     {"ymax", bounds.high.y}}) {
        database.execute("INSERT INTO metadata VALUES (?, ?)", std::string_view(key), fmt::format("{}", value));
    }
}

/// Returns how many rows there are.
std::size_t writeFrames(Database& database, const Take& take, const TrajectoryRequest& request, TroddenFloor& floor,
                        TrajectoryProgress progress) {
    std::size_t written = 0;
    forEachFrame(take, request, progress, [&](std::int64_t frame, const std::vector<TrajectoryRow>& rows) {
        database.execute("INSERT INTO frame_data VALUES (?, ?)", frame, kGeometryHash);
        for (const TrajectoryRow& row : rows) {
            const Point point = row.position.point;
            const Point facing = direction(row.heading);
            database.execute("INSERT INTO trajectory_data VALUES (?, ?, ?, ?, ?, ?)", frame, row.id, point.x, point.y,
                             roundedTo(facing.x, 1e6), roundedTo(facing.y, 1e6));
            floor.stepOn(row.id, point);
            // Pages wait in memory until they are committed.
            if (++written % kRowsPerCommit == 0) {
                database.execute("COMMIT");
                database.execute("BEGIN");
            }
        }
    });
    return written;
}

} // namespace

Diagnostics exportPedPy(const Take& take, const TrajectoryRequest& request, FunctionRef<void(std::string_view)> sink,
                        TrajectoryProgress progress) {
    // PedPy looks for words anywhere in the header, so no name of the author's goes there.
    std::string text = fmt::format("# framerate: {} fps\n# id frame x/m y/m z/m\n", frameRateOf(request));
    std::set<Level> levels;
    forEachFrame(take, request, progress, [&](std::int64_t frame, const std::vector<TrajectoryRow>& rows) {
        for (const TrajectoryRow& row : rows) {
            fmt::format_to(std::back_inserter(text), FMT_COMPILE("{} {}"), row.id, frame);
            for (const double number : {row.position.point.x, row.position.point.y, row.elevation.value}) {
                appendHundredths(' ', number, text);
            }
            text += '\n';
            levels.insert(row.position.level);
        }
        if (text.size() >= kBytesPerPiece) {
            sink(text);
            text.clear();
        }
    });
    if (levels.empty()) {
        throw Failure({request.takeName}, messages::kNoTrajectories());
    }
    sink(text);
    if (levels.size() > 1) {
        return {{Severity::Warning, {request.takeName}, messages::kLevelsOverlap()}};
    }
    return {};
}

Diagnostics exportJuPedSim(const Take& take, const TrajectoryRequest& request, const std::filesystem::path& file,
                           TrajectoryProgress progress) {
    constexpr double kShareOfLooking = 0.1;
    const Layout& layout = take.header().layoutAt(request.span.begin);
    Diagnostics warnings;
    Level level = request.level.value_or(Level::Ground);
    if (!request.level && !layout.storeys.empty()) {
        const std::set<Level> levels =
            levelsWithPeople(take, request, [&](double share) { progress(kShareOfLooking * share); });
        level = levels.empty() || levels.contains(level) ? level : *levels.begin();
        if (levels.size() > 1) {
            warnings.push_back(
                {Severity::Warning, {request.takeName}, messages::kOnlyOneLevel(levelNameOf(level, layout))});
        }
    }
    TrajectoryRequest ofOneLevel = request;
    ofOneLevel.level = level;
    TroddenFloor floor(layout, level);
    Database database(file, FileFormat{}, kJuPedSimSchema);
    const auto advance = [&](double share) { progress(kShareOfLooking + (1 - kShareOfLooking) * share); };
    if (writeFrames(database, take, ofOneLevel, floor, advance) == 0) {
        throw Failure({request.takeName}, messages::kNoTrajectories());
    }
    const TroddenFloor::Joined joined = floor.joined();
    if (joined.parts > 1) {
        warnings.push_back({Severity::Warning, {request.takeName}, messages::kFloorsBridged(joined.parts)});
    }
    writeGeometry(database, joined.polygon, frameRateOf(request));
    database.execute("COMMIT");
    return warnings;
}

Diagnostics saveTrajectories(TrajectoryFormat format, const Take& take, const TrajectoryRequest& request,
                             const std::filesystem::path& file, TrajectoryProgress progress) {
    ReplacementFile replacement(file);
    Diagnostics warnings;
    if (format == TrajectoryFormat::PedPy) {
        warnings = exportPedPy(take, request, [&](std::string_view text) { replacement.append(text); }, progress);
    } else {
        replacement.fill(
            [&](const std::filesystem::path& path) { warnings = exportJuPedSim(take, request, path, progress); });
    }
    progress(1);
    replacement.commit();
    return warnings;
}

} // namespace troupe
