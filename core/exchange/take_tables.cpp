#include "core/exchange/take_tables.h"

#include "core/exchange/csv.h"
#include "core/take/riders.h"

#include <fmt/compile.h>

#include <algorithm>

namespace troupe {
namespace {

constexpr std::size_t kBytesPerPiece = 1U << 20U;
constexpr Ticks kEventsPerQuery{10 * kTicksPerSecond};

std::string formatTime(Ticks time) {
    return formatNumber(toSeconds(time), 3);
}

/// Pads each run of digits, so that "2" sorts before "10".
std::string naturalKey(std::string_view name) {
    constexpr std::size_t kDigits = 20;
    std::string key;
    while (!name.empty()) {
        const std::size_t digits = std::min(name.find_first_not_of("0123456789"), name.size());
        const std::size_t length = std::max<std::size_t>(digits, 1);
        key.append(digits > 0 && digits < kDigits ? kDigits - digits : 0, '0').append(name.substr(0, length));
        name.remove_prefix(length);
    }
    return key;
}

void findPoses(const Take& take, std::optional<ActorId> only, Ticks time, std::vector<ActorPose>& poses) {
    if (!only) {
        take.posesAt(toSeconds(time), poses);
    } else if (const auto pose = take.poseOf(*only, toSeconds(time))) {
        poses = {*pose};
    } else {
        poses.clear();
    }
}

void exportTracks(const Take& take, const TableSelection& selection, TableSink sink) {
    std::vector<std::string> names;
    for (const ActorRecord& actor : take.actors()) {
        names.push_back(csvCell(actor.name));
    }
    std::string text = "time,actor,x,y,z,heading\n";
    std::vector<ActorPose> poses;
    std::vector<std::size_t> ranks(names.size());
    for (std::size_t rank = 0; const ActorId actor : actorsByName(take)) {
        ranks[actor.index()] = rank++;
    }
    Riders riders(take);
    for (Ticks time; time <= take.recordedUntil(); time += selection.every) {
        findPoses(take, selection.actor, time, poses);
        riders.leaveOut(poses, time);
        std::ranges::sort(poses, {}, [&](const ActorPose& pose) { return ranks[pose.actor.index()]; });
        const std::string timeCell = formatTime(time) + ",";
        for (const ActorPose& pose : poses) {
            text.append(timeCell).append(names[pose.actor.index()]);
            const Point point = pose.position.point;
            for (const double number : {point.x, point.y, pose.elevation.value, toDegrees(pose.heading)}) {
                appendHundredths(',', number, text);
            }
            text += '\n';
        }
        if (text.size() >= kBytesPerPiece) {
            sink(text, time);
            text.clear();
        }
    }
    sink(text, take.recordedUntil());
}

void exportActors(const Take& take, std::optional<ActorId> only, TableSink sink) {
    std::string text = "actor,role,body\n";
    for (const ActorId id : actorsByName(take)) {
        if (const ActorRecord& actor = take.actors()[id.index()]; !only || id == only) {
            text += fmt::format("{},{},{}\n", csvCell(actor.name), csvCell(actor.role), nameOf(actor.body));
        }
    }
    sink(text, take.recordedUntil());
}

std::string formatEvents(const Take& take, const std::vector<Event>& events) {
    std::string text;
    for (const Event& event : events) {
        text += fmt::format("{},{},{},{},{},{},{}\n", formatTime(event.time),
                            event.actor.valid() ? csvCell(take.actors()[event.actor.index()].name) : "",
                            nameOf(event.kind), csvCell(event.action), csvCell(event.target),
                            event.source ? nameOf(*event.source) : "", csvCell(word(event.reason)));
    }
    return text;
}

void exportEvents(const Take& take, std::optional<ActorId> only, TableSink sink) {
    sink("time,actor,event,action,target,source,reason\n", {});
    if (only) {
        sink(formatEvents(take, take.eventsOf(*only)), take.recordedUntil());
        return;
    }
    // The first span reaches back into the warm-up, and the last beyond the final frame.
    for (TimeSpan span{-kNever, {}}; span.end != kNever; span.begin = span.end + Ticks{1}) {
        span.end = span.end < take.recordedUntil() ? span.end + kEventsPerQuery : kNever;
        sink(formatEvents(take, take.events(span)), std::min(span.end, take.recordedUntil()));
    }
}

} // namespace

std::vector<ActorId> actorsByName(const Take& take) {
    std::vector<std::pair<std::string, ActorId>> keyed;
    for (const ActorRecord& actor : take.actors()) {
        keyed.emplace_back(naturalKey(actor.name), actor.id);
    }
    std::ranges::sort(keyed);
    std::vector<ActorId> actors(keyed.size());
    std::ranges::transform(keyed, actors.begin(), [](const auto& each) { return each.second; });
    return actors;
}

void appendHundredths(char separator, double number, std::string& text) {
    const long long hundredths = std::llround(number * 100);
    fmt::format_to(std::back_inserter(text), FMT_COMPILE("{}{}{}.{:02}"), separator, hundredths < 0 ? "-" : "",
                   std::abs(hundredths / 100), std::abs(hundredths % 100));
}

void exportTable(const Take& take, const TableSelection& selection, TableSink sink) {
    switch (selection.table) {
    case TakeTable::Tracks: return exportTracks(take, selection, sink);
    case TakeTable::Actors: return exportActors(take, selection.actor, sink);
    case TakeTable::Events: return exportEvents(take, selection.actor, sink);
    }
}

} // namespace troupe
