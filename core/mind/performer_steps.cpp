// The part of Performer that takes each kind of step.
#include "core/mind/chooser.h"
#include "core/mind/effects.h"
#include "core/mind/holdups.h"
#include "core/mind/messages.h"
#include "core/mind/narration.h"
#include "core/mind/performer.h"
#include "core/world/bodies.h"
#include "core/world/passages.h"
#include "core/world/queues.h"

#include <algorithm>
#include <utility>

namespace troupe {
namespace {

constexpr MetresPerSecond kStrolling{0.2};
constexpr Metres kOnTheHeels{8};

} // namespace

Performer::Pause Performer::goTo(StepIndex step) {
    noteHoldup(world_, actor_, std::nullopt, recorder_);
    current().step = step;
    current().stepBegun = false;
    current().waitUntil = kNever;
    return std::nullopt;
}

Performer::Pause Performer::goOn() {
    return goTo(StepIndex(current().step.index() + 1));
}

Performer::Pause Performer::take(const steps::Perform& step) {
    start(step, evaluateAll(step.arguments, current().locals, evaluator_));
    return std::nullopt;
}

Performer::Pause Performer::take(const steps::Walk& step) {
    const std::optional<WalkReport> report = std::exchange(mind_.walkReport, std::nullopt);
    if (!report || !current().stepBegun) {
        return steer(step);
    }
    if (report->outcome == WalkOutcome::Arrived) {
        mind_.stuck = false;
        return goOn();
    }
    if (report->outcome == WalkOutcome::Stalled) {
        mind_.stuck = false; // The crowd reports each spell once, so this is a new one.
        reportStuck(messages::kNotMoving(current().target, report->cause));
        return steer(step);
    }
    const ThingId load = world_[actor_].gripped;
    failForWantOfRoute(load == kNobody ? messages::kNoWayTo(current().target, report->cause)
                                       : messages::kLoadHasNoWay(world_.nameOf(load), current().target, report->cause));
    return std::nullopt;
}

void Performer::failForWantOfRoute(const Message& cause) {
    reportStuck(cause);
    fail(cause);
}

void Performer::applyRouteRules(const Bindings& bound, ThingId mover) {
    if (RouteRules rules = bound.routeRules(); rules != world_[mover].rules) {
        world_.crowd.setRules(world_[mover].walker, rules);
        world_.things[mover.slot].rules = std::move(rules);
    }
}

Performer::Pause Performer::steer(const steps::Walk& step) {
    const Value target = evaluator_.evaluate(step.target, current().locals);
    const auto* thing = std::get_if<ThingId>(&target);
    if (thing != nullptr && !world_.present(*thing)) {
        fail(messages::kTargetGone());
        return std::nullopt;
    }
    if (world_[actor_].carrier != kNobody) {
        failAloud(messages::kNotOnFoot(world_.nameOf(world_[actor_].carrier)));
        return std::nullopt;
    }
    if (isPassing(world_, actor_)) {
        return nextMotionStep(world_.now);
    }
    // Whoever grips a load steers that, and is brought along with it.
    const ThingId mover = world_[actor_].gripped == kNobody ? actor_ : world_[actor_].gripped;
    const Position here = evaluator_.positionOf(mover);
    const Bindings bound = bindings();
    const WalkerId walker = world_[mover].walker;
    applyRouteRules(bound, mover);
    const bool targetMoves = thing != nullptr && world_[*thing].actor.valid();
    bool isChase = false;
    if (!current().stepBegun || targetMoves) {
        WalkGoal goal{.position = here, .reach = {std::max(0.0, evaluator_.number(step.reach, current().locals))}};
        if (std::holds_alternative<Position>(target) || (thing != nullptr && truth_.areaOf(*thing) == nullptr)) {
            goal.position = evaluator_.positionOf(target);
        } else if (goal.places = placesIn(target); goal.places.empty()) {
            throw Fault{messages::kNoSuchPlace(current().target), authorsLine()};
        }
        // A walker slows as it comes within reach, and so would trail a moving target for ever. It aims closer instead.
        const Metres gap = distance(here.point, goal.position.point);
        if (targetMoves && truth_.paceOf(*thing) > kStrolling && gap > goal.reach) {
            goal.reach = {};
        }
        // In a chase, the other would be out of reach again before the crowd had reported an arrival.
        isChase = targetMoves && std::max(truth_.paceOf(*thing), truth_.paceOf(actor_)) > kRunning && gap < kOnTheHeels;
        if (isChase && gap <= goal.reach && world_.stage->canSee(here, goal.position)) {
            world_.crowd.stop(walker);
            return goOn();
        }
        world_.crowd.walkTo(walker, goal, walkingSpeed(world_, actor_));
        isCoasting_ = false;
        current().stepBegun = true;
    }
    const Ticks interval = isChase ? kMotionStep : kSteeringInterval;
    return targetMoves || bound.routeRulesVary() ? world_.now + interval : kNever;
}

std::vector<PlaceId> Performer::placesIn(const Value& collection) {
    std::vector<PlaceId> places;
    evaluator_.forEachIn(collection, [&](const Value& place) {
        places.emplace_back(world_.pieceOf(std::get<ThingId>(place)));
        return true;
    });
    std::ranges::sort(places);
    return places;
}

void Performer::reportStuck(const Message& cause) {
    if (std::exchange(mind_.stuck, true)) {
        return;
    }
    recorder_.recordEvent({world_.now, world_[actor_].actor, EventKind::Stuck, program_[current().action].name,
                           current().target, sourceOf(current()), cause});
    world_.reportProblem(actor_, authorsLine(),
                         messages::kIsStuck(world_.nameOf(actor_), evaluator_.positionOf(actor_).point, cause),
                         recorder_);
}

void Performer::stopWalking() {
    mind_.walkReport.reset();
    mind_.driveReport.reset();
    noteHoldup(world_, actor_, std::nullopt, recorder_);
    leaveQueue(world_, actor_);
    leaveFormation(world_, actor_);
    Thing& mover = world_.things[(world_[actor_].gripped == kNobody ? actor_ : world_[actor_].gripped).slot];
    if (keepsStride_ && mover.walker.valid() && world_[actor_].gripped == kNobody) {
        isCoasting_ = true;
    } else if (mover.walker.valid()) {
        world_.crowd.stop(mover.walker);
    } else if (mover.drive) {
        mover.drive->stopAt.reset();
    } else if (mover.road && mover.road->vehicle.valid()) {
        world_.traffic.stop(mover.road->vehicle);
    }
}

Performer::Pause Performer::take(const steps::Wait& step) {
    Performance& waiting = current();
    if (!waiting.stepBegun) {
        waiting.stepBegun = true;
        const Ticks duration =
            step.duration.valid() ? fromSeconds(evaluator_.number(step.duration, waiting.locals)) : kNever;
        waiting.waitUntil = std::min(world_.now + duration, kNever);
    }
    if (world_.now >= waiting.waitUntil ||
        (step.condition.valid() && evaluator_.holds(step.condition, waiting.locals))) {
        return goOn();
    }
    return step.condition.valid() ? std::min(waiting.waitUntil, nextMotionStep(world_.now)) : waiting.waitUntil;
}

Performer::Pause Performer::take(const steps::Face& step) {
    const Point towards = std::get<Position>(evaluator_.evaluate(step.target, current().locals)).point -
                          evaluator_.positionOf(actor_).point;
    if (towards != Point{} && world_[actor_].walker.valid()) {
        world_.crowd.face(world_[actor_].walker, headingOf(towards));
    }
    return goOn();
}

Performer::Pause Performer::take(const steps::Say& step) {
    const Action& action = program_[current().action];
    recorder_.recordEvent({world_.now, world_[actor_].actor, EventKind::Say, action.name,
                           fillIn(world_, step.words, evaluator_, current().locals), sourceOf(current()),
                           reasonForStep()});
    alertListeners();
    return goOn();
}

Performer::Pause Performer::take(const steps::Leave& /*step*/) {
    // Leaving is what the actions under way were for, so they are complete. Whatever waited beneath them is not.
    const IntentSource source = sourceOf(current());
    const Message reason = intent().proposal.reason;
    const std::string action = program_[current().action].name;
    const std::string target = current().target;
    while (current().activity.valid()) {
        complete();
    }
    intent().proposal.cue = {};
    leave({world_.now, {}, EventKind::Leave, action, target, source, reason});
    return kNever;
}

Performer::Pause Performer::take(const steps::Let& step) {
    current().locals[step.local] = evaluator_.evaluate(step.value, current().locals);
    return goOn();
}

Performer::Pause Performer::take(const steps::Apply& step) {
    commit(world_, judge_, [&](auto visit) { visit(step.change); }, current().locals, recorder_);
    return goOn();
}

Performer::Pause Performer::take(const steps::Jump& step) {
    return step.unless.valid() && evaluator_.holds(step.unless, current().locals) ? goOn() : goTo(step.target);
}

Performer::Pause Performer::take(const steps::CountDown& step) {
    auto& left = std::get<double>(current().locals[step.local]);
    left = std::round(left) - 1;
    return left < 0 ? goTo(step.done) : goOn();
}

Performer::Pause Performer::take(const steps::NextMember& step) {
    std::vector<Value>& locals = current().locals;
    auto& reached = std::get<double>(locals[step.local + 2]);
    // A list is gone through in its own order, and a set in order of slot, which holds while its members come and go.
    std::optional<std::pair<double, Value>> next;
    if (const auto* list = std::get_if<ListId>(&locals[step.local])) {
        for (auto index = static_cast<std::size_t>(reached); !next && index < program_[*list].size(); ++index) {
            if (!evaluator_.equal(program_[*list][index], kNobody)) {
                next = {static_cast<double>(index), program_[*list][index]};
            }
        }
    } else {
        evaluator_.forEachIn(locals[step.local], [&](const Value& member) {
            const auto rank = static_cast<double>(std::get<ThingId>(member).slot);
            if (rank >= reached && (!next || rank < next->first)) {
                next = {rank, member};
            }
            return true;
        });
    }
    if (!next) {
        return goTo(step.done);
    }
    reached = next->first + 1;
    locals[step.local + 1] = next->second;
    return goOn();
}

Performer::Pause Performer::take(const steps::Choose& step) {
    ChosenOption choice = choose(world_, step, current(), bindings(), evaluator_);
    if (!choice.step) {
        Messages verdicts;
        std::ranges::transform(choice.alternatives, std::back_inserter(verdicts), &Alternative::verdict);
        throw Fault{messages::kNoOptionOpen(std::move(verdicts)), authorsLine()};
    }
    goTo(*choice.step);
    if (choice.arguments) {
        std::ranges::move(choice.alternatives, std::back_inserter(intent().alternatives));
        intent().chosenByCost = step.cheapest;
        start(std::get<steps::Perform>(program_[current().action].steps[choice.step->index()].what),
              std::move(*choice.arguments));
    }
    return std::nullopt;
}

Performer::Pause Performer::take(const steps::Require& step) {
    if (judge_.holds(step.condition, current().locals)) {
        return goOn();
    }
    findOut();
    fail(messages::kConditionFalse(step.spelling));
    return std::nullopt;
}

Performer::Pause Performer::take(const steps::Engage& /*step*/) {
    if (current().span) {
        current().spanEnds = std::min(world_.now + *current().span, kNever);
        current().lapSince = world_.now;
    }
    engage(current());
    return goOn();
}

} // namespace troupe
