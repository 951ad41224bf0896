#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/messages.h"
#include "core/base/overloaded.h"
#include "core/calendar/local_time.h"
#include "core/take/deliberation_text.h"
#include "core/take/diagram_trace.h"
#include "core/take/explanation.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace troupe {
namespace {

/// A routine that goes round all day has hundreds of steps. This many are shown on either side of the present one.
constexpr std::ptrdiff_t kNearbySteps = 4;
constexpr MetresPerSecond kSlowestWalk{0.05};

using Lines = std::vector<std::string>;

std::string timeText(Ticks time) {
    return formatQuantity(toQuantity(time));
}

std::string activityText(const Activity& activity) {
    const Event& start = activity.start;
    const std::string call = start.target.empty() ? start.action : start.action + "(" + start.target + ")";
    return start.label.empty() ? call : start.label;
}

std::string alternativeText(const Alternative& alternative) {
    std::string text = fmt::format("{} {}", alternative.chosen ? "chose" : "over", alternative.label);
    text += alternative.verdict.empty() ? "" : ": " + word(alternative.verdict);
    for (const CostShare& share : alternative.costs) {
        text += fmt::format("; {} {}", share.cost, formatNumber(share.amount));
    }
    return text;
}

Lines whereabouts(const Take& take, const ActorRecord& actor, const Explanation& explanation) {
    Lines lines;
    if (explanation.carrier.valid()) {
        lines.push_back((actor.body == BodyKind::Prop ? "held by " : "riding on ") +
                        take.actors()[explanation.carrier.index()].name);
    }
    if (const auto& pose = explanation.pose) {
        const std::string pace = pose->speed < kSlowestWalk ? (pose->posture == Gesture::Sit ? "sitting" : "standing")
                                                            : "moving at " + formatNumber(pose->speed.value) + " m/s";
        const std::vector<Storey>& storeys = take.header().layout.storeys;
        const auto storey = std::ranges::find(storeys, pose->position.level, &Storey::level);
        const std::string height =
            pose->elevation == Metres{} ? "" : ", at a height of " + formatQuantity(toQuantity(pose->elevation));
        lines.push_back(fmt::format("at {}{}{}, facing {} deg, {}", formatPoint(pose->position.point),
                                    storey == storeys.end() ? "" : " on " + storey->name, height,
                                    formatNumber(toDegrees(pose->heading), 0), pace));
    }
    if (const auto& event = explanation.standing) {
        const char* verb = event->kind == EventKind::Stuck ? "stuck since" : "entered at";
        lines.push_back(fmt::format("{} {}{}", event->kind == EventKind::Leave ? "left at" : verb,
                                    timeText(event->time), event->reason.empty() ? "" : ": " + word(event->reason)));
    }
    return lines.empty() ? Lines{"not on stage"} : lines;
}

Lines doings(const std::vector<Activity>& running) {
    Lines lines;
    for (const Activity& activity : running) {
        const Event& start = activity.start;
        const std::string indent(2 * static_cast<std::size_t>(activity.depth), ' ');
        lines.push_back(fmt::format("{}{}, since {}", indent, activityText(activity), timeText(start.time)));
        const bool showsSource = activity.depth == 0 && start.source;
        lines.push_back(
            fmt::format("{}  why: {}{}", indent, word(start.reason),
                        showsSource ? fmt::format(" ({}, priority {})", nameOf(*start.source), start.priority) : ""));
        for (const Alternative& alternative : start.alternatives) {
            lines.push_back(indent + "  " + alternativeText(alternative));
        }
    }
    return lines.empty() ? Lines{"nothing"} : lines;
}

std::string_view stateOf(const Activity& step, Ticks time) {
    if (step.start.time > time) {
        return "later";
    }
    if (!step.ended || *step.ended > time) {
        return "now";
    }
    return step.outcome == ActivityOutcome::Failed ? "failed" : "done";
}

Lines nearbySteps(const std::vector<Activity>& steps, Ticks time) {
    const auto later = std::ranges::find_if(steps, [&](const Activity& step) { return step.start.time > time; });
    Lines lines;
    for (auto step = later - std::min(later - steps.begin(), kNearbySteps + 1);
         step != later + std::min(steps.end() - later, kNearbySteps); ++step) {
        lines.push_back(
            fmt::format("{:<6} {:>9}  {}", stateOf(*step, time), timeText(step->start.time), activityText(*step)));
    }
    return lines;
}

std::string metricText(const MetricChange& metric) {
    return metric.metric + " = " +
           std::visit(Overloaded{[](bool truth) { return std::string(truth ? "true" : "false"); },
                                 [](Quantity quantity) { return formatQuantity(quantity); },
                                 [](const std::string& text) { return text; }},
                      metric.value);
}

std::string needText(const RecordedRemark& need) {
    const Remark& remark = need.remark;
    const std::string level = fmt::format("{} {}%", remark.topic, formatNumber(100 * remark.level, 0));
    return remark.text.empty() ? level : fmt::format("{}; at {}, {}", level, timeText(need.time), word(remark.text));
}

std::string motorText(const ActiveMotor& motor) {
    return fmt::format("{} {} (activation {}, say {}%)", motor.name, word(motor.reason), formatNumber(motor.activation),
                       formatNumber(100 * motor.share, 0));
}

std::string remarkText(const RecordedRemark& each) {
    return fmt::format("{}, at {}: {}", each.remark.topic, timeText(each.time), word(each.remark.text));
}

std::string traceText(const DiagramTrace& trace) {
    return fmt::format("{} {}, since {}: {}", nameOf(trace.kind), trace.diagram, timeText(trace.since),
                       word(toRemark(trace).text));
}

void addFindings(const Deliberation& deliberation, const std::string& indent, Lines& lines) {
    for (const ConsideredNode& node : deliberation.nodes) {
        const char* joint = node.caption().ends_with('?') ? "" : ":";
        lines.push_back(fmt::format("{}{}{} {}", indent, node.caption(), joint, word(findingOf(node))));
    }
    for (const Deliberation& input : deliberation.inputs) {
        lines.push_back(fmt::format("{}going by: {}", indent, word(headingOf(input))));
        addFindings(input, indent + "  ", lines);
    }
}

Lines reasoning(const Deliberation& deliberation) {
    std::vector<ConsideredOption> options = deliberation.options;
    std::ranges::stable_sort(options, std::greater(), &ConsideredOption::expectedUtility);
    Lines lines;
    for (const auto& [name, utility] : options) {
        lines.push_back(
            fmt::format("{} {}: {}", name == deliberation.choice ? "chose" : "over", name,
                        std::isfinite(utility) ? "expected utility " + formatNumber(utility) : "ruled out"));
    }
    addFindings(deliberation, "", lines);
    return lines;
}

Lines linesOf(const auto& items, const auto& toText) {
    Lines lines;
    std::ranges::transform(items, std::back_inserter(lines), toText);
    return lines;
}

void printSection(std::ostream& out, std::string_view heading, const Lines& lines) {
    if (!lines.empty()) {
        out << heading << '\n';
    }
    for (const std::string& line : lines) {
        out << "  " << line << '\n';
    }
}

} // namespace

ExitStatus perform(const WhyCommand& command, const Console& console) {
    const Take take(command.take);
    const ActorRecord& actor = actorNamed(command.actor, take, command.take);
    const std::optional<LocalTime> start = parseLocalTime(take.header().startsAt);
    const Ticks at = timeInTake(command.at, take, command.take);
    const Explanation explanation = explain(take, actor.id, at);
    std::ostream& out = console.out;
    printSection(out,
                 fmt::format("{} ({}) at {}{}", actor.name, actor.role, timeText(at),
                             start ? ", " + formatTimeOfDay(*start + std::chrono::seconds(at.value / kTicksPerSecond)) +
                                         " by the clock"
                                   : ""),
                 whereabouts(take, actor, explanation));
    if (!actor.keptFrom.empty()) {
        out << "  kept from " << actor.keptFrom << '\n';
    }
    printSection(out, "Doing", doings(explanation.running));
    printSection(out, "Follows", linesOf(tracesOf(take, actor.id, at), traceText));
    for (const Deliberation& each : explanation.deliberations) {
        printSection(out, fmt::format("Decided at {}: {}", timeText(each.time), word(headingOf(each))),
                     reasoning(each));
    }
    printSection(out, "Steps", nearbySteps(explanation.steps, at));
    printSection(out, "Waiting to resume", linesOf(explanation.suspended, activityText));
    if (const auto& failed = explanation.lastFailure) {
        printSection(out, "Failed at " + timeText(*failed->ended),
                     {activityText(*failed) + ": " + word(failed->failure)});
    }
    printSection(out, "Motors", linesOf(explanation.motors, motorText));
    printSection(out, "Signals", linesOf(explanation.readings, metricText));
    printSection(out, "Passed over", linesOf(explanation.passedOver, remarkText));
    printSection(out, "Needs", linesOf(explanation.needs, needText));
    printSection(out, "Knows", linesOf(explanation.beliefs, remarkText));
    printSection(out, "Traits", actor.traits);
    printSection(out, "Constraints", linesOf(actor.constraints, [](const Message& each) { return word(each); }));
    printSection(out, "Metrics", linesOf(explanation.metrics, metricText));
    return ExitStatus::Done;
}

} // namespace troupe
