#include "core/report/run/subject.h"

#include "core/report/messages.h"
#include "core/scenario/parser.h"
#include "core/simulation/remaking.h"

#include <algorithm>

namespace troupe::reporting {
namespace {

/// The rarest events first, for as long as they do not crowd the chart.
std::vector<Landmark> landmarksIn(const std::vector<Event>& events, Extent seconds) {
    constexpr std::size_t kMostOfOneName = 3;
    constexpr std::size_t kMost = 8;
    std::map<std::string, std::vector<double>> times;
    for (const Event& event : events) {
        if (const double time = toSeconds(event.time); time >= seconds.low && time <= seconds.high) {
            times[event.action].push_back(time);
        }
    }
    std::vector<Landmark> landmarks;
    for (std::size_t count = 1; count <= kMostOfOneName; ++count) {
        for (const auto& [name, moments] : times) {
            for (std::size_t index = 0; moments.size() == count && index < count; ++index) {
                landmarks.push_back({moments[index], name});
            }
        }
    }
    landmarks.resize(std::min(landmarks.size(), kMost));
    std::ranges::stable_sort(landmarks, {}, &Landmark::at);
    return landmarks;
}

} // namespace

bool Stint::goesOnAt(double share) const {
    return !options.onProgress || options.onProgress(std::lerp(from, to, std::clamp(share, 0.0, 1.0)));
}

void Stint::reach(double share) const {
    if (!goesOnAt(share)) {
        throw Abandonment();
    }
}

Stint Stint::part(double first, double last) const {
    return {options, std::lerp(from, to, first), std::lerp(from, to, last)};
}

Subject::Subject(const std::filesystem::path& file)
    : take(file),
      history(readHistory(file, take)),
      compilation(compile(header().scenario, optionsToRemake(header()), header().library)),
      clock(header().startsAt, take.recordedUntil()),
      measures(take.measures()),
      namedEvents(take.events({Ticks{}, kNever}, {EventKind::Named})) {}

std::string Subject::aboutOf(std::string_view keyword, const std::string& name) const {
    const std::vector<OutlineEntry>& entries = compilation.outline.entries;
    const auto found = std::ranges::find_if(
        entries, [&](const OutlineEntry& entry) { return entry.keyword == keyword && entry.name == name; });
    return found == entries.end() ? std::string() : found->about;
}

std::string Subject::nameOf(ActorId actor) const {
    return actor.index() < take.actors().size() ? take.actors()[actor.index()].name : std::string();
}

Chart Subject::chartOver(const Page& page, Extent seconds, Scale y) const {
    const std::string title = page.say(clock.onTheWall() ? messages::kReportTimeOfDay : messages::kReportTimeFromStart);
    return {timeScale(seconds, clock, title), std::move(y), landmarksIn(namedEvents, seconds)};
}

std::string aboutScenario(const SourceFile& scenario) {
    for (const Node& declaration : parse(scenario).declarations) {
        if (const Node* about = declaration.text == "scenario" ? declaration.clause("about") : nullptr) {
            return (*about)["value"].text;
        }
    }
    return {};
}

} // namespace troupe::reporting
