#include "core/study/run_figures.h"

#include "core/program/measures.h"
#include "core/program/outline.h"
#include "core/program/program.h"
#include "core/study/study_messages.h"

#include <algorithm>
#include <cmath>

namespace troupe {
namespace {

std::array<int, 3> rankOf(const SourceLocation& declared, const std::string& scenario, int place) {
    return {declared.file == scenario ? 0 : 1, static_cast<int>(declared.range.begin), place};
}

bool isTimeOfSomething(MeasureKind kind, const MeasureFigure& figure) {
    return kind == MeasureKind::Clearing ? figure.dimension == kDuration : figure.name == "first";
}

void addMeasure(const MeasureFigures& measure, const std::string& scenario, std::vector<FigureValue>& figures) {
    const MeasureRecord& record = measure.record;
    int place = 0;
    for (const MeasureFigure& each : measure.figures) {
        const StudyFigure figure{.name = record.name + "." + std::string(each.name),
                                 .origin = FigureOrigin::Measure,
                                 .subject = record.name,
                                 .label = messages::kStudyFigureOf(record.name, each.label()),
                                 .dimension = each.dimension,
                                 .isHeadline = place == 0,
                                 .noValueMeansNever = isTimeOfSomething(record.kind, each),
                                 .rank = rankOf(record.declared, scenario, place),
                                 .sort = each.sort,
                                 .lowIsWorse = lowIsWorse(record.kind)};
        figures.push_back({figure, each.value && std::isfinite(*each.value) ? each.value : std::nullopt});
        ++place;
    }
}

StudyFigure momentOf(FigureOrigin origin, const std::string& subject, std::string_view name, const Wording& label) {
    return {.name = std::string(nameOf(origin)) + "." + subject + "." + std::string(name),
            .origin = origin,
            .subject = subject,
            .label = label(subject),
            .dimension = kDuration,
            .isHeadline = origin == FigureOrigin::Event,
            .noValueMeansNever = true,
            .sort = FigureSort::Moment};
}

void addStory(const StoryRecord& story, const std::string& scenario, std::vector<FigureValue>& figures) {
    const bool isAsked = story.status != StoryStatus::NotAsked;
    const bool isMet = isAsked && !story.missed();
    const StudyFigure met{.name = "story." + story.name + ".met",
                          .origin = FigureOrigin::Story,
                          .subject = story.name,
                          .label = messages::kStudyStoryMet(story.name),
                          .isHeadline = true,
                          .rank = rankOf(story.declared, scenario, 0),
                          .sort = FigureSort::Share,
                          .lowIsWorse = true};
    figures.push_back({met, isAsked ? std::optional(isMet ? 1.0 : 0.0) : std::nullopt});
    StudyFigure time = momentOf(FigureOrigin::Story, story.name, "time", messages::kStudyStoryTime);
    time.rank = rankOf(story.declared, scenario, 1);
    figures.push_back({time, isMet && story.time ? std::optional(toSeconds(*story.time)) : std::nullopt});
}

} // namespace

std::vector<StudyFigure> possibleFigures(const Program& program, const Outline& outline) {
    std::vector<FigureValue> all = FigureRecorder().figures({});
    if (program.measures) {
        for (const DeclaredMeasure& measure : program.measures->all) {
            addMeasure(figuresOf(measure.record), {}, all);
        }
    }
    for (const OutlineEntry& entry : outline.entries) {
        if (entry.keyword == "story") {
            addStory({.name = entry.name}, {}, all);
        }
    }
    for (const auto& event : program.events) {
        all.push_back({momentOf(FigureOrigin::Event, event.name, "first", messages::kStudyEventFirst), std::nullopt});
    }
    std::vector<StudyFigure> figures(all.size());
    std::ranges::transform(all, figures.begin(), &FigureValue::figure);
    return figures;
}

void FigureRecorder::recordActor(const ActorRecord& actor) {
    isPerson_.resize(std::max(isPerson_.size(), std::size_t{actor.id.index()} + 1));
    isPerson_[actor.id.index()] = actor.body == BodyKind::Person;
}

void FigureRecorder::recordEvent(const Event& event) {
    if (event.kind == EventKind::Leave && event.actor.valid() && isPerson_.at(event.actor.index())) {
        ++peopleWhoLeft_;
    } else if (event.kind == EventKind::Stuck) {
        stuck_.insert(event.actor);
    } else if (event.kind == EventKind::Named && !stories_.contains(event.action)) {
        firstTimes_.try_emplace(event.action, event.time);
    }
}

void FigureRecorder::addOwnFigures(std::vector<FigureValue>& figures) const {
    int place = 0;
    const auto add = [&](const char* name, const Wording& label, Quantity amount, FigureSort sort) {
        const StudyFigure figure{.name = name,
                                 .label = label(),
                                 .dimension = amount.dimension,
                                 .isHeadline = place == 0,
                                 .rank = {0, 0, place},
                                 .sort = sort};
        figures.push_back({figure, amount.value});
        ++place;
    };
    const auto addCount = [&](const char* name, const Wording& label, auto count) {
        add(name, label, {static_cast<double>(count)}, FigureSort::Count);
    };
    add("run.duration", messages::kStudySimulatedTime, toQuantity(reached_), FigureSort::Amount);
    addCount("run.actors", messages::kStudyActors, isPerson_.size());
    addCount("run.people", messages::kStudyPeople, std::count(isPerson_.begin(), isPerson_.end(), true));
    addCount("run.left", messages::kStudyPeopleWhoLeft, peopleWhoLeft_);
    figures.back().figure.lowIsWorse = true;
    addCount("run.stuck", messages::kStudyStuck, stuck_.size());
    addCount("run.problems", messages::kStudyProblems, problems_);
}

std::vector<FigureValue> FigureRecorder::figures(const std::string& scenario) const {
    std::vector<FigureValue> figures;
    addOwnFigures(figures);
    for (const MeasureFigures& measure : measures_.figures()) {
        addMeasure(measure, scenario, figures);
    }
    for (const auto& [name, story] : stories_) {
        addStory(story, scenario, figures);
    }
    for (const auto& [name, time] : firstTimes_) {
        figures.push_back({momentOf(FigureOrigin::Event, name, "first", messages::kStudyEventFirst), toSeconds(time)});
    }
    // A quoted name can have dots of its own.
    std::set<std::string> taken;
    for (FigureValue& each : figures) {
        while (!taken.insert(each.figure.name).second) {
            each.figure.name += '_';
        }
    }
    return figures;
}

} // namespace troupe
