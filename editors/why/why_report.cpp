#include "editors/why/why_report.h"

#include "core/take/deliberation_text.h"
#include "core/take/diagram_trace.h"
#include "core/take/explanation.h"
#include "editors/common/clock.h"
#include "editors/common/library_words.h"
#include "editors/common/wording.h"
#include "editors/playback/groupings.h"

#include <QCoreApplication>
#include <QLocale>

namespace troupe {
namespace {

using Progress = WhyReport::Progress;

constexpr std::ptrdiff_t kStepsShown = 5;
constexpr MetresPerSecond kSlowestWalk{0.05};

struct Why {
    Q_DECLARE_TR_FUNCTIONS(troupe::Why)
};

QString doing(const Explanation& explanation, const ActorRecord& actor) {
    if (!explanation.pose && actor.body != BodyKind::None && !explanation.carrier.valid()) {
        return Why::tr("Not on stage");
    }
    QString activity = explanation.running.empty() ? Why::tr("Idle") : labelOf(explanation.running.back().start);
    if (!explanation.pose || explanation.pose->speed < kSlowestWalk) {
        return activity;
    }
    return Why::tr("%1 · %2 m/s").arg(activity, QLocale().toString(explanation.pose->speed.value, 'f', 1));
}

/// What the actor owes to others: being carried, and being replayed.
std::vector<WhyReport::Card> ties(const Explanation& explanation, const ActorRecord& actor, const Take& take) {
    std::vector<WhyReport::Card> result;
    if (explanation.carrier.index() < take.actors().size()) {
        const QString carrier = toQt(take.actors()[explanation.carrier.index()].name);
        result.push_back(
            {Why::tr("Carried"),
             {},
             (actor.body == BodyKind::Prop ? Why::tr("Held by %1") : Why::tr("Riding on %1")).arg(carrier)});
    }
    if (!actor.keptFrom.empty()) {
        result.push_back({Why::tr("Kept"), {}, Why::tr("Replayed from %1").arg(toQt(actor.keptFrom))});
    }
    return result;
}

std::vector<WhyReport::Card> cards(const Explanation& explanation, const Clock& clock) {
    std::vector<WhyReport::Card> result;
    if (const std::optional<Event>& event = explanation.standing; event && event->kind != EventKind::Enter) {
        const bool stuck = event->kind == EventKind::Stuck;
        result.push_back({stuck ? Why::tr("Stuck") : Why::tr("Gone"), clock.timeAt(event->time),
                          stuck ? Why::tr("Cannot get any further") : Why::tr("Has left the stage"),
                          asSentence(event->reason), stuck});
    }
    if (!explanation.running.empty()) {
        const Event& start = explanation.running.front().start;
        result.push_back({start.source ? worded(*start.source) : QString(), Why::tr("priority %1").arg(start.priority),
                          labelOf(start), asSentence(start.reason)});
    }
    if (!explanation.running.empty() && isHoldup(explanation.running.back().start)) {
        const Event& start = explanation.running.back().start;
        result.push_back({Why::tr("Held up"), clock.timeAt(start.time), labelOf(start), asSentence(start.reason)});
    }
    if (const std::optional<Activity>& failed = explanation.lastFailure) {
        result.push_back({Why::tr("Failed"), failed->spans.empty() ? QString() : clock.timeAt(failed->spans.back().end),
                          labelOf(failed->start), asSentence(failed->failure), true});
    }
    return result;
}

void addTraces(WhyReport& report, const std::vector<DiagramTrace>& traces, const Clock& clock) {
    for (const DiagramTrace& trace : traces) {
        const auto saysIt = [&](const WhyReport::Card& card) { return card.text.endsWith(worded(trace.cause)); };
        const QString cause = std::ranges::any_of(report.cards, saysIt) ? QString() : asSentence(trace.cause);
        report.cards.push_back(
            {(trace.kind == RemarkKind::Machine ? Why::tr("Machine %1") : Why::tr("Tree %1")).arg(toQt(trace.diagram)),
             Why::tr("since %1").arg(clock.timeAt(trace.since)), worded(trace.position), cause});
    }
}

Progress progressOf(const Activity& step, Ticks time) {
    if (step.start.time > time) {
        return Progress::Next;
    }
    if (step.outcome == ActivityOutcome::UnderWay || (!step.spans.empty() && step.spans.back().end > time)) {
        return Progress::Now;
    }
    return step.outcome == ActivityOutcome::Failed ? Progress::Failed : Progress::Done;
}

void addSteps(WhyReport& report, std::vector<Activity> steps, Ticks time, const Clock& clock) {
    std::erase_if(steps, [](const Activity& step) { return isHoldup(step.start); });
    const auto begun = std::ranges::count_if(steps, [time](const Activity& step) { return step.start.time <= time; });
    const auto end = std::min(std::ssize(steps), std::max(begun + kStepsShown / 2, kStepsShown));
    for (auto index = std::max<std::ptrdiff_t>(0, end - kStepsShown); index < end; ++index) {
        const Event& start = steps[index].start;
        const Progress progress = progressOf(steps[index], time);
        report.steps.push_back({labelOf(start), progress, start.time,
                                progress == Progress::Now ? Why::tr("now") : clock.timeAt(start.time)});
    }
    report.stepCount = Why::tr("step %1 of %2").arg(begun).arg(steps.size());
}

/// Those of the latest choice that led to what the actor is doing.
void addOptions(WhyReport& report, const std::vector<Activity>& running) {
    const auto choice = std::find_if(running.rbegin(), running.rend(),
                                     [](const Activity& each) { return !each.start.alternatives.empty(); });
    if (choice == running.rend()) {
        return;
    }
    for (const Alternative& alternative : choice->start.alternatives) {
        WhyReport::Option option{filledLibraryText(alternative.label, kAnyAction), alternative.chosen,
                                 worded(alternative.verdict)};
        for (const auto& [cost, amount] : alternative.costs) {
            if (!report.costNames.contains(toQt(cost))) {
                report.costNames.append(toQt(cost));
            }
            option.costs.resize(report.costNames.size());
            option.costs[report.costNames.indexOf(toQt(cost))] += amount;
        }
        report.options.push_back(std::move(option));
    }
}

void addMotors(WhyReport& report, const Explanation& explanation) {
    for (const ActiveMotor& motor : explanation.motors) {
        report.motors.append(Why::tr("%1 (activation %2, say %3%) %4")
                                 .arg(toQt(motor.name), toQt(formatNumber(motor.activation)),
                                      QString::number(qRound(100 * motor.share)), worded(motor.reason)));
    }
    for (const auto& [name, value] : explanation.readings) {
        report.readings.push_back({toQt(name), worded(value)});
    }
}

void addRemarks(WhyReport& report, const Explanation& explanation, const Clock& clock) {
    const auto dated = [&](const RecordedRemark& each) {
        return each.remark.text.empty() ? QString()
                                        : Why::tr("%1: %2").arg(clock.timeAt(each.time), asSentence(each.remark.text));
    };
    for (const RecordedRemark& need : explanation.needs) {
        report.needs.push_back({toQt(need.remark.topic), qRound(100 * need.remark.level), dated(need)});
    }
    std::ranges::transform(explanation.passedOver, std::back_inserter(report.passedOver), dated);
    for (const RecordedRemark& belief : explanation.beliefs) {
        report.beliefs.append(
            Why::tr("%1, at %2: %3")
                .arg(toQt(belief.remark.topic), clock.timeAt(belief.time), worded(belief.remark.text)));
    }
}

std::vector<WhyReport::Decision::Prospect> prospectsOf(const Deliberation& deliberation) {
    std::vector<ConsideredOption> options = deliberation.options;
    std::ranges::stable_sort(options, std::greater(), &ConsideredOption::expectedUtility);
    double lowest = HUGE_VAL;
    for (const ConsideredOption& option : options) {
        lowest = std::isfinite(option.expectedUtility) ? option.expectedUtility : lowest;
    }
    std::vector<WhyReport::Decision::Prospect> prospects;
    for (const auto& [name, utility] : options) {
        const double range = options.front().expectedUtility - lowest;
        const bool isOpen = std::isfinite(utility);
        prospects.push_back({toQt(name), name == deliberation.choice,
                             isOpen ? QLocale().toString(utility, 'f', 2) : Why::tr("ruled out")});
        if (isOpen) {
            prospects.back().standing = range > 0 ? (utility - lowest) / range : 1;
        }
    }
    return prospects;
}

void addDecision(WhyReport& report, const Deliberation& deliberation, const Clock& clock) {
    Message heading = headingOf(deliberation);
    if (!deliberation.title.empty()) {
        heading.arguments.front() = libraryText(deliberation.title).toStdString();
    }
    WhyReport::Decision decision{worded(heading), clock.timeAt(deliberation.time), prospectsOf(deliberation)};
    for (const ConsideredNode& node : deliberation.nodes) {
        decision.findings.push_back(
            {node.title.empty() ? toQt(node.name) : libraryText(node.title), worded(findingOf(node))});
    }
    report.decisions.push_back(std::move(decision));
    for (const Deliberation& input : deliberation.inputs) {
        addDecision(report, input, clock);
    }
}

void addPlanning(WhyReport& report, const Take& take, const std::string& actor, Ticks time) {
    const std::vector<Grouping> groupings = take.groupings();
    for (const DomainRecord& domain : domainsAt(groupings, time)) {
        if (const SideRecord* side = sideOf(domain, actor)) {
            std::ranges::transform(side->aims, std::back_inserter(report.aims), toQt);
            std::ranges::transform(side->members, std::back_inserter(report.allies), toQt);
            std::ranges::transform(domain.links, std::back_inserter(report.links), asSentence);
        }
    }
    report.allies.removeAll(toQt(actor));
}

} // namespace

WhyReport reportOn(const Take& take, ActorId actor, Ticks time) {
    const ActorRecord& record = take.actors()[actor.index()];
    const Explanation explanation = explain(take, actor, time);
    const Clock clock(take.header());
    WhyReport report{toQt(record.name), toQt(record.role), doing(explanation, record), cards(explanation, clock)};
    std::ranges::move(ties(explanation, record, take), std::back_inserter(report.cards));
    addTraces(report, tracesOf(take, actor, time), clock);
    addSteps(report, explanation.steps, time, clock);
    addOptions(report, explanation.running);
    addRemarks(report, explanation, clock);
    for (const Deliberation& deliberation : explanation.deliberations) {
        addDecision(report, deliberation, clock);
    }
    if (!explanation.running.empty() && explanation.running.front().start.source == IntentSource::Plan) {
        addPlanning(report, take, record.name, time);
    }
    addMotors(report, explanation);
    for (const Activity& activity : explanation.suspended) {
        report.suspended.append(labelOf(activity.start));
    }
    for (const Message& constraint : record.constraints) {
        report.constraints.append(asSentence(constraint));
    }
    for (const std::string& trait : record.traits) {
        report.traits.append(toQt(trait));
    }
    for (const auto& [metric, value] : explanation.metrics) {
        report.metrics.push_back({toQt(metric), worded(value)});
    }
    return report;
}

} // namespace troupe
