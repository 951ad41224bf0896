#include "editors/measures/chart_desk.h"

#include "editors/compare/held_take.h"
#include "editors/playback/workspace.h"

#include <cmath>

namespace troupe {
namespace {

/// In seconds.
constexpr double kLeadOfVisit = 1;
/// A share of its time, which keeps the event that it began with in sight.
constexpr double kLeadOfMeasure = 0.03;

/// The axis with that span on show, if it can have it.
TimeAxis spanning(TimeAxis time, double span, double anchor) {
    TimeAxis closest = time;
    closest.setZoom(1, 0);
    const double range = std::log(closest.span() / time.length());
    time.setZoom(range < 0 ? std::log(std::max(span, closest.span()) / time.length()) / range : 0, anchor);
    return time;
}

} // namespace

ChartDesk::ChartDesk(Workspace& workspace, QObject* parent) : QObject(parent), workspace_(workspace) {
    for (const MeasureFeed* feed : {&own_, &held_}) {
        connect(feed, &MeasureFeed::changed, this, [this] {
            fitTime();
            emit measuresChanged();
        });
    }
    connect(&playback(), &Playback::takeChanged, this, &ChartDesk::followTake);
    connect(&playback(), &Playback::takeGrew, &own_, &MeasureFeed::noteGrowth);
    connect(&playback(), &Playback::timeFormatChanged, this, &ChartDesk::measuresChanged);
    connect(&playback(), &Playback::timeChanged, this, [this](double seconds) {
        TimeAxis followed = time_;
        followed.bringIntoView(seconds);
        setTime(followed);
    });
    connect(&HeldTake::of(workspace), &HeldTake::changed, this, &ChartDesk::followHeldTake);
    connect(&workspace.document, &Document::replaced, this, &ChartDesk::showWholeTime);
    followTake();
}

Playback& ChartDesk::playback() const {
    return workspace_.playback;
}

ChartSubject ChartDesk::subjectOf(const std::string& name, ChartView view) const {
    ChartSubject subject{own_.find(name), held_.find(name), view, time_, playback().clock()};
    if (!subject.measure || (subject.rival && !continues(subject.rival->record(), subject.measure->record()))) {
        subject.rival = nullptr;
    }
    for (const Mark& mark : playback().marks()) {
        if (mark.kind == MarkKind::Named) {
            subject.events.push_back({toSeconds(mark.time), mark.label});
        }
    }
    return subject;
}

void ChartDesk::setWanted(bool wanted) {
    own_.setWanted(wanted);
    held_.setWanted(wanted);
}

void ChartDesk::setComparing(bool comparing) {
    comparing_ = comparing;
    followHeldTake();
}

void ChartDesk::zoomBy(double factor, double anchor) {
    setTime(spanning(time_, time_.span() / factor, anchor));
}

void ChartDesk::zoomTo(double begin, double end) {
    TimeAxis time = spanning(time_, end - begin, begin);
    time.setStart(begin);
    setTime(time);
}

void ChartDesk::showTimeOf(const ChartedMeasure& measure) {
    if (measure.samples.empty()) {
        return;
    }
    const double begin = measure.samples.front().time;
    const double end = measure.samples.back().time;
    if (playback().time() < begin || playback().time() > end) {
        playback().seek(begin);
    }
    const double lead = std::min(begin, (end - begin) * kLeadOfMeasure);
    zoomTo(begin - lead, end);
}

void ChartDesk::panBy(double seconds) {
    TimeAxis time = time_;
    time.setStart(time.start() + seconds);
    setTime(time);
}

void ChartDesk::visit(const ObservedActor& actor) {
    if (!playback().take()) {
        return;
    }
    const std::vector<ActorRecord>& actors = playback().take()->actors();
    if (const auto found = std::ranges::find(actors, actor.key, &ActorRecord::key); found != actors.end()) {
        const ActorId visited = found->id;
        playback().setPlaying(false);
        playback().seek(std::max(actor.time - kLeadOfVisit, toSeconds(found->since)));
        playback().select(visited);
        emit actorVisited(visited);
    }
}

void ChartDesk::followTake() {
    own_.setTake(playback().take(), workspace_.simulator.takeFile());
}

void ChartDesk::followHeldTake() {
    const HeldTake& held = HeldTake::of(workspace_);
    held_.setTake(comparing_ ? held.take() : nullptr, held.file());
}

void ChartDesk::fitTime() {
    const std::shared_ptr<const Take>& held = HeldTake::of(workspace_).take();
    const TimeAxis before = time_;
    time_.setExtent(std::max(playback().length(), comparing_ && held ? toSeconds(held->recordedUntil()) : 0), 1);
    if (before.zoom() > 0 && before.length() != time_.length()) {
        time_ = spanning(time_, before.span(), before.start());
        time_.setStart(before.start());
    }
}

void ChartDesk::setTime(const TimeAxis& time) {
    if (std::exchange(time_, time) != time) {
        emit axesChanged();
    }
}

} // namespace troupe
