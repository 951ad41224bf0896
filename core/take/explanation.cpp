#include "core/take/explanation.h"

#include "core/take/activities.h"
#include "core/take/deliberation_text.h"
#include "core/take/signal_records.h"

#include <algorithm>
#include <ranges>

namespace troupe {
namespace {

/// For this long, a failure still helps to explain what an actor does next.
constexpr Ticks kRecently{10 * kTicksPerSecond};
/// Further than this from where it was stuck, an actor has got free rather than been jostled.
constexpr Metres kFreedBeyond{1};

bool runsAt(const Activity& activity, Ticks time) {
    return std::ranges::any_of(activity.spans, [&](TimeSpan span) { return span.begin <= time && time < span.end; });
}

void findRunning(const std::vector<Activity>& activities, Ticks time, Explanation& explanation) {
    for (const Activity& activity : activities) {
        const bool unfinished = activity.start.time <= time && (!activity.ended || time < *activity.ended);
        if (!runsAt(activity, time)) {
            if (unfinished && activity.depth == 0) {
                explanation.suspended.push_back(activity);
            }
        } else if (activity.depth == 0) {
            explanation.running = {activity};
        } else if (!explanation.running.empty() && explanation.running.back().start.activity == activity.start.parent) {
            explanation.running.push_back(activity);
        }
    }
}

std::optional<Activity> findLastFailure(const std::vector<Activity>& activities, Ticks time) {
    const Activity* latest = nullptr;
    for (const Activity& activity : activities) {
        // A step takes its parents down with it. Of those that fail together, the innermost is last and has the cause.
        if (activity.outcome == ActivityOutcome::Failed && activity.ended <= time &&
            (latest == nullptr || activity.ended >= latest->ended)) {
            latest = &activity;
        }
    }
    if (latest == nullptr) {
        return std::nullopt;
    }
    const bool actedSince = std::ranges::any_of(activities, [&](const Activity& other) {
        return other.outcome != ActivityOutcome::Failed && other.start.time >= latest->ended &&
               other.start.time <= time;
    });
    return actedSince && time - *latest->ended > kRecently ? std::nullopt : std::optional(*latest);
}

std::optional<Event> findStanding(const Take& take, const std::vector<Event>& events, Ticks time) {
    const auto isStillThere = [&](const Event& stuck) {
        const auto then = take.poseOf(stuck.actor, toSeconds(stuck.time));
        const auto now = take.poseOf(stuck.actor, toSeconds(time));
        return !then || !now || distance(then->position.point, now->position.point) <= kFreedBeyond;
    };
    const auto latest = std::find_if(events.rbegin(), events.rend(), [&](const Event& event) {
        return event.time <= time && (event.kind == EventKind::Enter || event.kind == EventKind::Leave ||
                                      (event.kind == EventKind::Stuck && isStillThere(event)));
    });
    return latest == events.rend() ? std::nullopt : std::optional(*latest);
}

void sortRemarks(std::vector<RecordedRemark> remarks, Ticks time, Explanation& explanation) {
    constexpr Ticks kLately{60 * kTicksPerSecond};
    for (RecordedRemark& each : remarks) {
        Remark& remark = each.remark;
        if (remark.kind == RemarkKind::Need) {
            remark.level = std::clamp(remark.level + remark.rise * toSeconds(time - each.time), 0.0, 1.0);
            explanation.needs.push_back(std::move(each));
        } else if (remark.kind == RemarkKind::Belief && !remark.text.empty()) {
            explanation.beliefs.push_back(std::move(each));
        } else if (remark.kind == RemarkKind::PassedOver && time - each.time <= kLately) {
            explanation.passedOver.push_back(std::move(each));
        }
    }
}

void findSignals(const SignalFrame& frame, ActorId actor, const std::vector<RecordedRemark>& remarks,
                 Explanation& explanation) {
    for (const SignalReading& reading : std::ranges::equal_range(frame.readings, actor, {}, &SignalReading::actor)) {
        if (reading.kind != ReadingKind::Activation) {
            explanation.readings.push_back({reading.name, reading.kind == ReadingKind::Truth
                                                              ? MetricValue(reading.value.value != 0)
                                                              : reading.value});
        } else if (reading.value.value > 0) {
            const auto found = std::ranges::find_if(remarks, [&](const RecordedRemark& each) {
                return each.remark.kind == RemarkKind::Motor && each.remark.topic == reading.name;
            });
            explanation.motors.push_back({reading.name, reading.value.value, reading.share,
                                          found == remarks.end() ? Message() : found->remark.text});
        }
    }
    std::ranges::stable_sort(explanation.motors, std::greater(), &ActiveMotor::share);
}

std::vector<Deliberation> findDeliberations(const Take& take, ActorId actor, const std::vector<Activity>& running,
                                            Ticks time) {
    std::vector<Deliberation> found = take.deliberationsOf(actor, {time - kRecently, time});
    for (const Activity& activity : running) {
        const std::string network = deciderOf(activity.start.reason);
        if (auto cause =
                network.empty() ? std::nullopt : take.latestDeliberation(actor, activity.start.time, network)) {
            found.insert(found.begin(), std::move(*cause));
        }
    }
    std::ranges::stable_sort(found, {}, &Deliberation::time);
    std::vector<Deliberation> latest;
    for (Deliberation& each : std::views::reverse(found)) {
        if (std::ranges::count(latest, each.network, &Deliberation::network) == 0 && !each.choice.empty()) {
            latest.push_back(std::move(each));
        }
    }
    return latest;
}

void endWith(Ticks end, std::vector<Activity>& activities) {
    for (Activity& activity : activities) {
        TimeSpan& last = activity.spans.back();
        last.end = std::max(last.begin, std::min(last.end, end));
    }
}

} // namespace

Explanation explain(const Take& take, ActorId actor, Ticks time) {
    const std::vector<Event> events = take.eventsOf(actor);
    // Left open for now, so that what is under way at the last recorded moment counts as running then.
    const std::vector<Activity> activities = gatherActivities(events, kNever);

    Explanation explanation{.pose = take.poseOf(actor, toSeconds(time)),
                            .carrier = take.carrierOf(actor, time),
                            .lastFailure = findLastFailure(activities, time),
                            .standing = findStanding(take, events, time),
                            .metrics = take.metricsOf(actor, time)};
    findRunning(activities, time, explanation);
    std::vector<RecordedRemark> remarks = take.remarksOf(actor, time);
    findSignals(take.signalsAt(time), actor, remarks, explanation);
    sortRemarks(std::move(remarks), time, explanation);
    explanation.deliberations = findDeliberations(take, actor, explanation.running, time);
    if (!explanation.running.empty()) {
        const ActivityId outermost = explanation.running.front().start.activity;
        std::ranges::copy_if(activities, std::back_inserter(explanation.steps),
                             [&](const Activity& step) { return step.start.parent == outermost; });
    }
    for (auto* list : {&explanation.running, &explanation.steps, &explanation.suspended}) {
        endWith(take.recordedUntil(), *list);
    }
    return explanation;
}

} // namespace troupe
