#include "core/mind/performer.h"

#include "core/mind/diagrams/diagram_source.h"
#include "core/mind/effects.h"
#include "core/mind/joints.h"
#include "core/mind/messages.h"
#include "core/mind/narration.h"
#include "core/program/action_depth.h"
#include "core/program/value_text.h"
#include "core/take/deliberation_text.h"
#include "core/world/bodies.h"
#include "core/world/claims.h"
#include "core/world/dropping.h"
#include "core/world/puppetry.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace troupe {
namespace {

/// Enough for a loop over a large cast, and few enough that an endless one is caught at once.
constexpr int kMostStepsAtOnce = 100'000;
/// A loop that starts actions is caught much sooner, because each of them goes into the take.
constexpr std::uint32_t kMostActionsAtOnce = 1000;
constexpr Ticks kLongestRest{60 * kTicksPerSecond};

} // namespace

Performer::Performer(World& world, Recorder& recorder, ThingId actor)
    : world_(world),
      program_(*world.program),
      recorder_(recorder),
      actor_(actor),
      mind_(world.minds[actor.slot]),
      truth_(world),
      belief_(world, actor),
      evaluator_(program_, &belief_, mind_.random, actor),
      judge_(program_, &truth_, mind_.random, actor) {}

Ticks Performer::advance() {
    const std::uint32_t activitiesBefore = world_.activityCount;
    Pause pause;
    for (int taken = 0; !pause && !mind_.intents.empty() && !awaitsDiagram(mind_); ++taken) {
        if (taken >= kMostStepsAtOnce || world_.activityCount - activitiesBefore > kMostActionsAtOnce) {
            world_.reportProblem(actor_, authorsLine(),
                                 messages::kActorProblem(world_.nameOf(actor_), messages::kGoesRound()), recorder_);
            const Message reason = messages::kGoesRound();
            tellDiagram(mind_, intent().proposal, &reason);
            abandon(reason);
            pause = world_.now + kMotionStep;
            break;
        }
        try {
            pause = takeStep();
        } catch (const Fault& fault) {
            handleFault(fault);
        }
    }
    stopCoasting();
    recordOutwardState();
    return std::min(pause.value_or(kNever), nextDeadline());
}

Performer::Pause Performer::takeStep() {
    if (endWhatIsOver()) {
        return std::nullopt;
    }
    if (intent().suspendedAt) {
        return resume();
    }
    if (intent().awaySince && !isGettingBack()) {
        getBack();
        return std::nullopt;
    }
    if (const Message* failure = jointFailure()) {
        fail(Message(*failure));
        return std::nullopt;
    }
    if (intent().restUntil > world_.now) {
        return intent().restUntil;
    }
    const std::vector<Step>& steps = program_[current().action].steps;
    if (current().step.index() == steps.size()) {
        if (current().span) {
            return fillTime();
        }
        // The planner is given a moment for its next errand, or the actor would turn back to its routine in between.
        if (intent().proposal.planned && intent().performances.size() == 1) {
            current().waitUntil = std::min(current().waitUntil, world_.now + kMotionStep * 2);
            if (world_.now < current().waitUntil) {
                return current().waitUntil;
            }
        }
        complete();
        return std::nullopt;
    }
    stopCoasting(&steps[current().step.index()]);
    if (mustGetUpFor(steps[current().step.index()])) {
        return stepDown() ? Pause() : nextMotionStep(world_.now);
    }
    return std::visit([this](const auto& step) { return take(step); }, steps[current().step.index()].what);
}

Message Performer::reasonForStep() const {
    const Intent& running = mind_.intents.back();
    const Action& parent = program_[running.performances.back().action];
    return parent.anonymous ? running.proposal.reason : messages::kStepOf(parent.name);
}

Message Performer::reasonFor(const steps::Perform& step) const {
    const Intent& running = mind_.intents.back();
    const Action& parent = program_[running.performances.back().action];
    if (!step.preparesFor.empty()) {
        return messages::kPrepares(parent.name, step.preparesFor);
    }
    Message reason = step.network.empty() ? reasonForStep() : decidedBy(reasonForStep(), step.network, step.option);
    if (!running.chosenByCost) {
        return reason;
    }
    return (*running.chosenByCost ? messages::kByCost : messages::kByChance)(std::move(reason));
}

IntentSource Performer::sourceOf(const Performance& performance) const {
    return performance.decided ? IntentSource::Network : mind_.intents.back().proposal.source;
}

void Performer::start(const steps::Perform& step, std::vector<Value> arguments) {
    if (intent().performances.size() > kDeepestAction) {
        throw Fault{messages::kActionsTooDeep(kDeepestAction), authorsLine()};
    }
    Performance performance{step.action, std::move(arguments)};
    if (!program_[step.action].parts.empty() && program_[step.action].part == 0) {
        // If the very same thing has been proposed to the actor, it takes the part on offer, and the two act once.
        if (const std::optional<OpenPart> open = findInvitation(world_, actor_, step.action, performance.locals)) {
            performance = {program_[step.action].parts[open->part].action, localsOf(world_.joints.at(open->joint))};
        }
    }
    if (step.duration.valid()) {
        performance.span = fromSeconds(evaluator_.number(step.duration, current().locals));
    }
    const ActionId id = performance.action;
    const Action& action = program_[id];
    performance.activity = ActivityId(world_.activityCount++);
    performance.target = targetOf(world_, id, performance.locals);
    performance.decided = current().decided || !step.network.empty();
    recorder_.recordEvent({world_.now, world_[actor_].actor, EventKind::Start, action.name, performance.target,
                           sourceOf(performance), reasonFor(step), performance.activity, current().activity,
                           labelOf(world_, id, evaluator_, performance.locals), action.activityKind,
                           intent().proposal.order.priority, std::exchange(intent().alternatives, {})});
    intent().chosenByCost.reset();
    performance.locals.resize(action.localCount);
    intent().performances.push_back(std::move(performance));

    const Bindings bound = bindings();
    if (const Trait* forbidding = bound.veto(id, current().locals)) {
        fail(messages::kRuledOut(forbidding->name));
    } else {
        current().charges = bound.charges(id, current().locals);
    }
}

void Performer::complete() {
    Performance& done = current();
    if (!done.activity.valid()) {
        tellDiagram(mind_, intent().proposal, nullptr);
        letGo(done, {});
        mind_.intents.pop_back();
        return;
    }
    if (done.restores) {
        record(EventKind::End, done, {});
        Performance comeback = std::move(done);
        intent().performances.pop_back();
        takeOverFrom(std::move(comeback));
        return;
    }
    // Let go first, so that an effect on a metric that was held is not undone.
    disengage(done);
    done.engaged = false;
    const Bindings bound = bindings();
    commit(
        world_, judge_,
        [&](auto visit) { bound.forEachChange(done.action, &Action::effects, &Trait::effects, done.locals, visit); },
        done.locals, recorder_);
    for (const Charge& charge : done.charges) {
        if (const ThingId payer = charge.payer == kNobody ? actor_ : charge.payer; world_.present(payer)) {
            world_.setMetric(payer, charge.cost, std::get<double>(world_.metric(payer, charge.cost)) + charge.amount,
                             recorder_);
        }
    }
    if (done.joint.valid() && program_[done.action].part == 0) {
        conclude(world_, done.joint);
    }
    letGo(done, {});
    record(EventKind::End, done, {});
    intent().performances.pop_back();
    if (intent().performances.size() == 1) {
        intent().nextRest = Intent().nextRest;
    }
    goOn();
}

void Performer::letGo(Performance& performance, const Message& reason, bool keepingClaims) {
    disengage(performance);
    if (performance.holdsClaims && !keepingClaims) {
        releaseClaims(world_, actor_, performance.claims);
        performance.holdsClaims = false;
    }
    if (std::exchange(performance.grips, false)) {
        releaseGrip(world_, actor_);
    }
    if (performance.joint.valid()) {
        dropOut(world_, std::exchange(performance.joint, {}), program_[performance.action].part, reason);
    }
}

void Performer::engage(Performance& performance) {
    performance.engaged = true;
    if (program_[performance.action].physical) {
        puppetryOf(world_).physical.insert(actor_);
    }
    bindings().forEachChange(
        performance.action, &Action::during, &Trait::during, performance.locals, [&](const Change& change) {
            const Value before = world_.currentMetric(actor_, change.metric);
            const Value given = evaluator_.evaluate(change.value, performance.locals);
            performance.held.push_back({change.metric, change.kind, change.kind == ChangeKind::Set ? before : given});
            world_.setMetric(actor_, change.metric, changed(before, change.kind, given), recorder_);
        });
}

void Performer::disengage(Performance& performance) {
    for (const HeldChange& held : std::views::reverse(performance.held)) {
        const ChangeKind opposite = held.kind == ChangeKind::Set
                                        ? ChangeKind::Set
                                        : (held.kind == ChangeKind::Add ? ChangeKind::Subtract : ChangeKind::Add);
        world_.setMetric(actor_, held.metric, changed(world_.currentMetric(actor_, held.metric), opposite, held.undo),
                         recorder_);
    }
    performance.held.clear();
}

void Performer::failActions(Message reason) {
    stopWalking();
    const Message cause = reason;
    while (current().activity.valid()) {
        letGo(current(), cause);
        record(EventKind::Fail, current(), reason);
        reason = messages::kStepFailed(program_[current().action].name, cause);
        intent().performances.pop_back();
    }
}

void Performer::fail(const Message& reason) {
    failActions(reason);
    if (intent().proposal.planned) {
        goTo(StepIndex(program_[current().action].steps.size()));
        return;
    }
    if (!intent().proposal.persists) {
        tellDiagram(mind_, intent().proposal, &reason);
        reportOnCue(intent().proposal, messages::kCueOverruled(intent().proposal.name, world_.nameOf(actor_), reason));
        letGo(current(), reason);
        mind_.intents.pop_back();
        return;
    }
    intent().restUntil = world_.now + intent().nextRest;
    intent().nextRest = std::min(intent().nextRest * 2, kLongestRest);
    // A step that decides where to go next cannot be passed over, so that is tried again instead.
    const auto& step = program_[current().action].steps[current().step.index()].what;
    if (!std::holds_alternative<steps::Jump>(step) && !std::holds_alternative<steps::Choose>(step) &&
        !std::holds_alternative<steps::Let>(step) && !std::holds_alternative<steps::NextMember>(step) &&
        !std::holds_alternative<steps::Decide>(step)) {
        goOn();
    }
}

void Performer::failAloud(const Message& reason) {
    world_.reportProblem(actor_, authorsLine(), messages::kActorProblem(world_.nameOf(actor_), reason), recorder_);
    fail(reason);
}

void Performer::reportOnCue(const Proposal& proposal, Message problem) {
    if (proposal.cue.valid()) {
        world_.reportProblem(actor_, program_[proposal.cue].origin, std::move(problem), recorder_);
    }
}

void Performer::passOver(const Proposal& proposal) {
    constexpr Ticks kWorthRepeating{30 * kTicksPerSecond};
    const Proposal& running = intent().proposal;
    if (running.name == proposal.name ||
        (mind_.passedOver == proposal.name && world_.now < mind_.passedOverAt + kWorthRepeating)) {
        return;
    }
    mind_.passedOver = proposal.name;
    mind_.passedOverAt = world_.now;
    recorder_.recordChange(
        world_.now, world_[actor_].actor,
        Remark{RemarkKind::PassedOver, proposal.name, messages::kPassedOver(proposal.reason, running.name)});
}

void Performer::abandon(const Message& reason) {
    reportOnCue(intent().proposal, messages::kCueOverruled(intent().proposal.name, world_.nameOf(actor_), reason));
    stopWalking();
    for (Performance& performance : std::views::reverse(intent().performances)) {
        letGo(performance, reason);
        record(EventKind::Fail, performance, reason);
    }
    mind_.intents.pop_back();
}

void Performer::cutBack(std::size_t index, std::size_t kept, const Message& reason) {
    if (index + 1 == mind_.intents.size()) {
        stopWalking();
    }
    std::swap(mind_.intents[index], intent());
    for (; intent().performances.size() > kept; intent().performances.pop_back()) {
        letGo(current(), reason);
        record(EventKind::Fail, current(), reason);
    }
    if (!current().activity.valid()) {
        letGo(current(), reason);
    }
    std::swap(mind_.intents[index], intent());
}

void Performer::handleFault(const Fault& fault) {
    const Origin origin = fault.origin.file == kScenarioFile ? fault.origin : authorsLine();
    world_.reportProblem(actor_, origin, messages::kActorProblem(world_.nameOf(actor_), fault.message), recorder_);
    fail(fault.message);
}

Origin Performer::authorsLine() const {
    for (const Performance& performance : std::views::reverse(mind_.intents.back().performances)) {
        const std::vector<Step>& steps = program_[performance.action].steps;
        if (performance.step.index() < steps.size() && steps[performance.step.index()].origin.file == kScenarioFile) {
            return steps[performance.step.index()].origin;
        }
    }
    return program_[world_[actor_].casting].origin;
}

void Performer::record(EventKind kind, const Performance& performance, Message reason) {
    if (performance.activity.valid()) {
        recorder_.recordEvent({world_.now, world_[actor_].actor, kind, program_[performance.action].name,
                               performance.target, sourceOf(performance), std::move(reason), performance.activity});
    }
}

void Performer::recordOutwardState() {
    Gesture gesture = Gesture::None;
    if (!mind_.intents.empty() && !intent().suspendedAt) {
        for (const Performance& performance : intent().performances) {
            const Gesture own = program_[performance.action].gesture;
            gesture = (performance.engaged && own != Gesture::None) || performance.restores ? own : gesture;
        }
    }
    if ((isProstrate(gesture) || gesture == Gesture::Lie) && program_[world_[actor_].role].body == BodyKind::Person) {
        dropWhatIsCarried(world_, actor_, recorder_);
    }
    // One who sits has its hands free; one who lies or cycles does not.
    const Gesture posture = postureOf(world_, actor_);
    gesture = gesture == Gesture::None || posture == Gesture::Lie || posture == Gesture::Cycle ? posture : gesture;
    if (std::exchange(mind_.gesture, gesture) != gesture) {
        recorder_.recordChange(world_.now, world_[actor_].actor, gesture);
    }

    const WalkerId walker = world_[actor_].walker;
    if (walker.valid() && (gesture == Gesture::Faint || world_[actor_].block.valid())) {
        updateBlock(world_, actor_);
    }
    if (isProstrate(gesture) || gesture == Gesture::Stagger || gesture == Gesture::Slump ||
        (walker.valid() && world_.crowd.isWalking(walker) && walkingSpeed(world_, actor_) > kRunning)) {
        world_.conspicuous.insert(actor_);
    } else {
        world_.conspicuous.erase(actor_);
    }
    recordDerivedMetrics();
}

void Performer::recordDerivedMetrics() {
    // With a stream of their own, so that showing a derived metric never changes what the actor does.
    RandomStream random(world_.seed(), world_[actor_].key, keyOf("derived"));
    Evaluator evaluator(program_, &truth_, random, actor_);
    const Role& role = program_[world_[actor_].role];
    mind_.derived.resize(role.derived.size());
    for (std::size_t slot = 0; slot < role.derived.size(); ++slot) {
        try {
            const Value value = evaluator.evaluate(role.derivations[slot]);
            const Metric& metric = program_[role.derived[slot]];
            if (std::exchange(mind_.derived[slot], value) != value) {
                recorder_.recordChange(world_.now, world_[actor_].actor,
                                       MetricChange{metric.name, toMetricValue(program_, &truth_, value, metric.type)});
            }
        } catch (const Fault&) {
            // It has no value just now. That is a problem only if an action needs it, and is reported then.
        }
    }
}

} // namespace troupe
