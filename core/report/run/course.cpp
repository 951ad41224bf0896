// What happened in a run, whatever was measured.
#include "core/report/messages.h"
#include "core/report/run/assumption_messages.h"
#include "core/report/run/course_messages.h"
#include "core/report/run/sections.h"

#include <algorithm>

namespace troupe::reporting {
namespace {

constexpr std::size_t kMostRows = 40;

void addPresence(Page& page, const Subject& subject) {
    const Series people = presenceOf(subject, BodyKind::Person);
    const Series vehicles = presenceOf(subject, BodyKind::Vehicle);
    Extent heights = heightsOf(people);
    const double mostVehicles = heightsOf(vehicles).high;
    heights.include(mostVehicles);
    if (heights.high == 0) {
        page.paragraph(page.say(messages::kReportNobodyOnStage));
        return;
    }
    Chart chart =
        subject.chartOver(page, subject.wholeRun(), valueScale(heights, {}, page.say(messages::kReportNumberOnStage)));
    chart.area(asSteps(people), "series0");
    std::vector<LegendEntry> legend;
    if (mostVehicles > 0) {
        chart.line(asSteps(vehicles), "series1");
        legend = {{"series0", page.say(messages::kReportPeople)}, {"series1", page.say(messages::kReportVehicles)}};
    }
    const std::string caption = page.say(messages::kReportPresenceCaption);
    page.add(page.figure(chart.markup(caption), caption, legendOf(legend)));
}

struct Pursuit {
    std::string action;
    double seconds = 0;
    std::size_t people = 0;
};

/// The longest first. An action that is a step of another counts as that other.
std::vector<Pursuit> pursuitsIn(const Take& take, const Stint& stint) {
    std::map<std::string, Pursuit> byAction;
    for (const ActorRecord& actor : take.actors()) {
        stint.reach(static_cast<double>(actor.id.index()) / static_cast<double>(take.actors().size()));
        std::map<std::string, Ticks> own;
        for (const Activity& activity :
             actor.body == BodyKind::Person ? take.activitiesOf(actor.id) : std::vector<Activity>()) {
            for (const TimeSpan span : activity.spans) {
                if (activity.depth == 0 && span.end > std::max(span.begin, Ticks{})) {
                    own[activity.start.action] += span.end - std::max(span.begin, Ticks{});
                }
            }
        }
        for (const auto& [action, time] : own) {
            Pursuit& pursuit = byAction.try_emplace(action, action).first->second;
            pursuit.seconds += toSeconds(time);
            ++pursuit.people;
        }
    }
    std::vector<Pursuit> pursuits(byAction.size());
    std::ranges::transform(byAction, pursuits.begin(), [](const auto& each) { return each.second; });
    std::ranges::stable_sort(pursuits, std::greater(), &Pursuit::seconds);
    return pursuits;
}

Markup barOf(double share) {
    const Markup bar = leaf("rect", {{"width", std::max(share * 100, 0.5)}, {"height", 10.0}});
    return element(
        "svg",
        {{"class", "meter"}, {"viewBox", "0 0 100 10"}, {"preserveAspectRatio", "none"}, {"aria-hidden", "true"}}, bar);
}

void addTimeUse(Page& page, const Subject& subject, const Stint& stint) {
    constexpr std::size_t kMostPursuits = 12;
    const std::vector<Pursuit> pursuits = pursuitsIn(subject.take, stint);
    double total = 0;
    for (const Pursuit& pursuit : pursuits) {
        total += pursuit.seconds;
    }
    Table table({{page.say(messages::kReportAction), Cells::Names},
                 {page.say(messages::kReportShare), Cells::Numbers},
                 {""},
                 {page.say(messages::kReportPeople), Cells::Numbers},
                 {page.say(messages::kReportTimeEach), Cells::Numbers}});
    for (const Pursuit& pursuit : std::span(pursuits).first(std::min(pursuits.size(), kMostPursuits))) {
        table.add({pursuit.action, percentage(pursuit.seconds / total),
                   barOf(pursuit.seconds / pursuits.front().seconds), std::to_string(pursuit.people),
                   spanOfTime(pursuit.seconds / static_cast<double>(pursuit.people))});
    }
    page.table(messages::kReportTimeUse, table);
    if (!pursuits.empty()) {
        page.note(messages::kReportTimeUseNote(table.size(), pursuits.size()));
    }
}

void addEvents(Page& page, const Subject& subject) {
    std::map<std::string, std::pair<std::size_t, Ticks>> tallies;
    std::vector<const Event*> firsts;
    for (const Event& event : subject.namedEvents) {
        auto& [count, last] = tallies[event.action];
        last = event.time;
        if (++count == 1 && firsts.size() < kMostRows) {
            firsts.push_back(&event);
        }
    }
    Table table({{page.say(messages::kReportEvent), Cells::Names},
                 {page.say(messages::kReportFirst), Cells::Numbers},
                 {page.say(messages::kReportLast), Cells::Numbers},
                 {page.say(messages::kReportTimes), Cells::Numbers},
                 {page.say(messages::kReportMeaning)}});
    for (const Event* first : firsts) {
        const auto& [count, last] = tallies[first->action];
        std::string about;
        for (const char* keyword : {"event", "cue", "trigger"}) {
            about += subject.aboutOf(keyword, first->action);
        }
        table.add({first->action, subject.clock.at(first->time), count > 1 ? subject.clock.at(last) : "",
                   std::to_string(count), page.prose(about)});
    }
    page.table(messages::kReportEvents, table);
    if (tallies.size() > kMostRows) {
        page.note(messages::kReportFirstOf(kMostRows, tallies.size()));
    }
}

void addStories(Page& page, const Subject& subject) {
    constexpr std::array kOutcomes{messages::kReportStoryNotAsked, messages::kReportStoryMet,
                                   messages::kReportStoryConceded, messages::kReportStoryImpossible,
                                   messages::kReportStoryNotFound};
    Table table({{page.say(messages::kReportStory), Cells::Names},
                 {page.say(messages::kReportOutcome)},
                 {page.say(messages::kReportWhen), Cells::Numbers},
                 {page.say(messages::kReportHow)}});
    for (const StoryRecord& story : subject.take.stories()) {
        Markup how = page.sentence(story.explanation);
        for (const Message& concession : story.concessions) {
            how += styled("div", "note", page.say(messages::kReportConcession(concession)));
        }
        if (!story.steered.empty()) {
            how += styled("div", "note", page.say(messages::kReportSteered(page.some(story.steered, 8))));
        }
        const Markup outcome = styled("span", story.missed() ? "tag bad" : "tag",
                                      page.say(kOutcomes[static_cast<std::size_t>(story.status)]));
        table.add({story.name, outcome, story.time && !story.missed() ? subject.clock.at(*story.time) : "", how});
        if (story.missed()) {
            page.alert(messages::kReportStoryMissed(story.name), "course");
        }
    }
    page.table(messages::kReportStories, table);
}

} // namespace

Series presenceOf(const Subject& subject, BodyKind body) {
    const Take& take = subject.take;
    std::map<Ticks, int> changes{{Ticks{}, 0}, {take.recordedUntil(), 0}};
    for (const ActorRecord& actor : take.actors()) {
        changes[std::clamp(actor.since, Ticks{}, take.recordedUntil())] += actor.body == body ? 1 : 0;
    }
    for (const Event& leaving : take.events({-kNever, kNever}, {EventKind::Leave})) {
        const bool counts = leaving.actor.valid() && take.actors()[leaving.actor.index()].body == body;
        changes[std::clamp(leaving.time, Ticks{}, take.recordedUntil())] -= counts ? 1 : 0;
    }
    Series series;
    series.reserve(changes.size());
    double present = 0;
    for (const auto& [time, change] : changes) {
        series.push_back({toSeconds(time), present += change});
    }
    return series;
}

void addCourse(Page& page, const Subject& subject, const Stint& stint) {
    page.section("course", messages::kReportCourse());
    addPresence(page, subject);
    addStories(page, subject);
    addEvents(page, subject);
    addTimeUse(page, subject, stint);
}

void addProblems(Page& page, const Subject& subject) {
    page.section("problems", messages::kReportProblems());
    std::vector<Event> stuck = subject.take.events({-kNever, kNever}, {EventKind::Stuck});
    std::set<ActorId> seen;
    std::erase_if(stuck, [&](const Event& event) { return !seen.insert(event.actor).second; });
    Table actors({{page.say(messages::kReportWho), Cells::Names},
                  {page.say(messages::kReportFirst), Cells::Numbers},
                  {page.say(messages::kReportAction)},
                  {page.say(messages::kReportCause)}});
    for (const Event& event : std::span(stuck).first(std::min(stuck.size(), kMostRows))) {
        actors.add({subject.nameOf(event.actor), subject.clock.at(event.time), event.action + " " + event.target,
                    page.sentence(event.reason)});
    }
    page.table(messages::kReportStuckActors, actors);
    if (stuck.size() > kMostRows) {
        page.note(messages::kReportFirstOf(kMostRows, stuck.size()));
    }

    const std::vector<RecordedProblem> problems = subject.take.problems();
    Table table({{page.say(messages::kReportWhen), Cells::Numbers},
                 {page.say(messages::kReportLine)},
                 {page.say(messages::kReportProblem)}});
    const auto list = [&](const std::string& when, const Diagnostic& problem) {
        const std::string file = std::filesystem::path(problem.location.file).filename().string();
        if (table.size() < 5 * kMostRows) {
            table.add({when, element("code", file + ":" + std::to_string(problem.location.line)),
                       page.sentence(problem.message)});
        }
    };
    const Diagnostics& warnings = subject.compilation.diagnostics;
    std::ranges::for_each(warnings, [&](const Diagnostic& warning) { list("", warning); });
    std::ranges::for_each(problems,
                          [&](const RecordedProblem& each) { list(subject.clock.at(each.time), each.diagnostic); });
    const std::size_t count = warnings.size() + problems.size();
    page.table(messages::kReportWarnings, table);
    if (count > table.size()) {
        page.note(messages::kReportFirstOf(table.size(), count));
    }
    if (!problems.empty()) {
        page.note(messages::kReportProblemsNote());
    }

    if (!stuck.empty()) {
        page.alert(messages::kReportStuckAlert(stuck.size()), "problems");
    } else if (count > 0) {
        page.alert(messages::kReportWarningAlert(count), "problems");
    } else {
        page.paragraph(page.say(messages::kReportNoProblems));
    }
}

} // namespace troupe::reporting
