#include "core/report/messages.h"
#include "core/report/run/assumption_messages.h"
#include "core/report/run/reproduction.h"
#include "core/report/run/reproduction_messages.h"
#include "core/report/run/sections.h"

#include <algorithm>

namespace troupe::reporting {
namespace {

std::size_t countOf(const Subject& subject, BodyKind body) {
    return static_cast<std::size_t>(std::ranges::count(subject.take.actors(), body, &ActorRecord::body));
}

/// What can be said of any run.
std::vector<Card> generalHeadlines(const Page& page, const Subject& subject) {
    std::vector<Card> cards;
    const std::size_t people = countOf(subject, BodyKind::Person);
    if (people > 0) {
        const Series present = presenceOf(subject, BodyKind::Person);
        const Point peak = *std::ranges::max_element(present, {}, &Point::y);
        cards.push_back({page.say(messages::kReportMostOnStage), rounded(peak.y),
                         page.say(messages::kReportFirstAt(subject.clock.at(fromSeconds(peak.x))))});
        const auto remaining = static_cast<std::size_t>(present.back().y);
        cards.push_back({page.say(messages::kReportPeopleLeft), std::to_string(people - remaining),
                         page.say(messages::kReportStillThere(remaining))});
        if (remaining == 0) {
            const auto lastThere =
                std::ranges::find_if(present.rbegin(), present.rend(), [](Point point) { return point.y > 0; });
            cards.push_back({page.say(messages::kReportLastLeft),
                             subject.clock.at(fromSeconds(lastThere == present.rend() ? 0 : lastThere.base()->x)),
                             {}});
        }
    }
    if (const std::size_t vehicles = countOf(subject, BodyKind::Vehicle); vehicles > 0) {
        cards.push_back({page.say(messages::kReportVehiclesInAll), std::to_string(vehicles), {}});
    }
    std::vector<StoryRecord> stories = subject.take.stories();
    std::erase_if(stories, [](const StoryRecord& story) { return story.status == StoryStatus::NotAsked; });
    if (!stories.empty()) {
        const auto met = std::ssize(stories) - std::ranges::count_if(stories, &StoryRecord::missed);
        cards.push_back(
            {page.say(messages::kReportStoriesMet), page.say(messages::kReportPartOf(met, stories.size())), {}});
    }
    return cards;
}

void addHeadlines(Page& page, const Subject& subject) {
    constexpr std::size_t kMost = 12;
    constexpr std::size_t kOneRow = 4;
    std::vector<Card> cards;
    for (const MeasureResult& measure : std::span(subject.measures).first(std::min(subject.measures.size(), kMost))) {
        cards.push_back(headlineOf(page, subject, measure));
    }
    if (cards.size() < kOneRow) {
        std::ranges::move(generalHeadlines(page, subject), std::back_inserter(cards));
        cards.resize(std::min(cards.size(), kOneRow));
    }
    for (Card& card : cards) {
        page.headline(std::move(card));
    }
}

void addReproduction(Page& page, const Subject& subject, const std::string& name, const Stint& stint) {
    const TakeHeader& header = subject.header();
    page.section("reproduction", messages::kReportReproduction());
    addProvenance(page, subject, stint);
    const std::string again = name == "again.take" ? "once-more.take" : "again.take";
    const bool isUnsaved = stint.options.takeIsUnsaved;
    const bool textSuffices = reportSufficesToRemake(header);
    if (!isUnsaved || !textSuffices) {
        addCommand(page, isUnsaved ? messages::kReportAskForTake(name) : messages::kReportFromTake(),
                   {"run", asOperand(name), "-o", again});
    }
    if (textSuffices) {
        const std::string file = fileNameFor(header.scenario);
        std::vector<std::string> words{"run", asOperand(file), "--seed",
                                       std::to_string(static_cast<std::uint64_t>(header.seed))};
        std::ranges::move(optionsFor(header.duration, header.settings), std::back_inserter(words));
        words.insert(words.end(), {"-o", again});
        addCommand(page, isUnsaved ? messages::kReportFromTextAlone(file) : messages::kReportFromText(file), words);
    }
    addCommand(page, messages::kReportCompare(), {"report", again, "-o", "again.html"});

    page.section("scenario", messages::kReportScenarioText());
    addListing(page, header.scenario);
    for (const Swap& swap : std::span(header.swaps).first(std::min<std::size_t>(header.swaps.size(), 3))) {
        page.heading(page.say(messages::kReportVersionFrom(subject.clock.at(swap.time))));
        addListing(page, swap.scenario);
    }
}

Masthead mastheadOf(const Page& page, const Subject& subject, const std::string& takeName, bool isUnsaved) {
    const TakeHeader& header = subject.header();
    const Ticks length = subject.take.recordedUntil();
    const RunClock& clock = subject.clock;
    const std::string name = isUnsaved ? fileNameFor(header.scenario) : takeName;
    const std::string hours = page.say(messages::kReportFromTo(clock.at(Ticks{}), clock.at(length)));
    return {subject.take.complete() ? messages::kReportOfTake() : messages::kReportOfUnfinishedTake(),
            header.title.empty() ? name : page.prose(header.title),
            page.prose(aboutScenario(header.scenario)),
            header.credit,
            {{page.say(isUnsaved ? messages::kReportScenario : messages::kReportTake), name, {}},
             {page.say(messages::kReportSimulated), spanOfTime(length),
              clock.onTheWall() ? clock.date() + " " + hours : ""},
             {page.say(messages::kReportPeople), std::to_string(countOf(subject, BodyKind::Person)), {}},
             {page.say(messages::kReportSeed), std::to_string(static_cast<std::uint64_t>(header.seed)), {}},
             {page.say(messages::kReportMadeBy), "Troupe " + subject.history.version, {}}}};
}

} // namespace

void addRun(Page& page, const Subject& subject, TimeSpan mapped, const Stint& stint) {
    const std::vector<LevelPlan> plans = addPlans(page, subject);
    addAssumptions(page, subject);
    addCourse(page, subject, stint.part(0.05, 0.25));
    addMeasures(page, subject);
    addHeatMaps(page, subject, plans, mapped, stint.part(0.25, 1));
    addProblems(page, subject);
}

std::string reportOnTake(const std::filesystem::path& file, const std::string& name, const ReportOptions& options) {
    if (!options.figure.empty() || options.worst) {
        throw Failure({file.string()}, messages::kReportNotAStudy());
    }
    const Subject subject(file);
    const TimeSpan mapped = spanOfMaps(subject, options, options.name.empty() ? file.string() : name);
    const Stint stint{options};
    Page page(options.language);
    if (!subject.take.complete()) {
        page.alert(messages::kReportUnfinished(spanOfTime(subject.take.recordedUntil()),
                                               spanOfTime(subject.header().duration)));
    }
    addPremises(page, subject);
    addHeadlines(page, subject);
    addRun(page, subject, mapped, stint.part(0, 0.9));
    page.conclude(styled("p", "note", page.say(messages::kReportOneRun)));
    addReproduction(page, subject, name, stint.part(0.9, 1));
    return page.finish(mastheadOf(page, subject, name, options.takeIsUnsaved));
}

} // namespace troupe::reporting
