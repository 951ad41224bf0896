#include "editors/playback/marks.h"

#include "editors/common/wording.h"

#include <QCoreApplication>

#include <map>

namespace troupe {
namespace {

struct Marks {
    Q_DECLARE_TR_FUNCTIONS(troupe::Marks)
};

using Moments = std::map<QString, Ticks>;

QString said(const Take& take, ActorId actor, const QString& text) {
    const QString opening =
        actor.index() < take.actors().size() ? toQt(take.actors()[actor.index()].name) + ": " : QString();
    // Many problems name their actor themselves.
    return text.startsWith(opening) ? text : opening + text;
}

/// When each named thing first happened or else, as far as plain numbers tell, was meant to.
Moments momentsOf(const std::vector<Mark>& recorded, const std::vector<TimedDeclaration>& timed) {
    Moments moments{{QString(), Ticks{}}};
    for (const Mark& mark : recorded) {
        if (mark.kind == MarkKind::Named) {
            moments.try_emplace(mark.label, mark.time);
        }
    }
    // Each round settles one more link of every chain. Declarations that are timed in a circle stay out.
    for (std::size_t known = 0; std::exchange(known, moments.size()) != moments.size();) {
        for (const TimedDeclaration& each : timed) {
            if (const auto after = moments.find(toQt(each.after)); each.offset && after != moments.end()) {
                moments.try_emplace(toQt(each.name), after->second + *each.offset);
            }
        }
    }
    return moments;
}

bool isAbout(const Mark& mark, const OutlineEntry& declaration) {
    return mark.kind == MarkKind::Problem && mark.problem.location == declaration.declared;
}

void markTimed(std::vector<Mark>& marks, const TimedDeclaration& timed, const Outline& outline,
               const Moments& moments) {
    const QString name = toQt(timed.name);
    const auto entry = std::ranges::find_if(outline.entries, [&](const OutlineEntry& each) {
        return each.name == timed.name && each.keyword == timed.keyword;
    });
    const auto moment = moments.find(name);
    const auto timedFrom = [&](Ticks time) {
        return timed.offset ? std::optional(time - *timed.offset) : std::nullopt;
    };
    bool marked = false;
    for (Mark& mark : marks) {
        if (mark.kind == MarkKind::Named && mark.label == name) {
            mark.timedFrom = timedFrom(mark.time);
            marked = true;
        } else if (entry != outline.entries.end() && isAbout(mark, *entry)) {
            mark.kind = MarkKind::Missed;
            mark.label = name;
            if (moment != moments.end()) {
                mark.time = moment->second;
                mark.timedFrom = timedFrom(mark.time);
            }
            marked = true;
        }
    }
    if (!marked && moment != moments.end()) {
        marks.push_back({moment->second, MarkKind::Planned, {}, name, name, {}, timedFrom(moment->second)});
    }
}

} // namespace

Mark markOf(const Event& event, const Take& take) {
    if (event.kind == EventKind::Named) {
        return {event.time, MarkKind::Named, event.actor, toQt(event.action),
                said(take, event.actor, toQt(event.action))};
    }
    const ActorRecord& actor = take.actors().at(event.actor.index());
    const QString label = Marks::tr("%1 is stuck").arg(toQt(actor.name));
    const Diagnostic problem{Severity::Warning, actor.declared, event.reason};
    return {event.time, MarkKind::Stuck, event.actor, label, label + ": " + worded(event.reason), problem};
}

Mark markOf(const RecordedProblem& recorded, const Take& take) {
    const auto& [time, actor, problem] = recorded;
    return {time, MarkKind::Problem, actor, Marks::tr("Problem"), said(take, actor, worded(problem.message)), problem};
}

std::vector<Mark> completeMarks(std::vector<Mark> recorded, const TakeHeader& header, const Outline& outline) {
    const Moments moments = momentsOf(recorded, outline.timed);
    for (const TimedDeclaration& timed : outline.timed) {
        markTimed(recorded, timed, outline, moments);
    }
    for (const Swap& swap : header.swaps) {
        recorded.push_back(
            {swap.time, MarkKind::Swap, {}, Marks::tr("Swap"), Marks::tr("An edit was swapped in here")});
    }
    // A cue that lies beyond either end stays within reach, so that it can be dragged back.
    for (Mark& mark : recorded) {
        mark.time = std::clamp(mark.time, Ticks{}, header.duration);
    }
    std::ranges::stable_sort(recorded, {}, &Mark::time);
    return recorded;
}

const SourceFile& scenarioAt(const TakeHeader& header, Ticks time) {
    const Swap* swap = header.swapAt(time);
    return swap != nullptr ? swap->scenario : header.scenario;
}

} // namespace troupe
