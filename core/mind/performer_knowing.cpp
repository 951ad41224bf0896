// The part of Performer that finds things to use, looks, tells and learns.
#include "core/base/spelling.h"
#include "core/mind/effects.h"
#include "core/mind/holdups.h"
#include "core/mind/messages.h"
#include "core/mind/narration.h"
#include "core/mind/perception.h"
#include "core/mind/performer.h"
#include "core/program/builtins.h"
#include "core/world/claims.h"
#include "core/world/senses.h"

#include <algorithm>
#include <utility>

namespace troupe {
namespace {

constexpr Ticks kUsualPatience{120 * kTicksPerSecond};
constexpr Ticks kLookAgain{kTicksPerSecond};

struct Supply {
    /// The one that the action had before an interruption, if that is still free, or else the nearest that is.
    ThingId best;
    bool anySuitable = false;
};

Supply findSupply(const World& world, const steps::Use& step, const Performance& user, Evaluator& evaluator) {
    const ThingId actor = evaluator.self();
    std::vector<Value> locals = user.locals;
    const Value places = step.place.valid() ? evaluator.evaluate(step.place, locals) : Value(kNobody);
    const bool isSomewhere = evaluator.view().positionOf(actor).has_value();
    Supply supply;
    std::tuple<bool, Metres, Key> bestRank;
    evaluator.forEachIn(evaluator.evaluate(step.among, locals), [&](const Value& option) {
        const auto thing = std::get<ThingId>(option);
        locals[step.local] = option;
        if (thing == actor ||
            (step.place.valid() && !std::get<bool>(primitives::isInside(evaluator, std::array{option, places}))) ||
            !evaluator.holds(step.condition, locals)) {
            return true;
        }
        supply.anySuitable = true;
        const std::tuple rank(
            option != user.locals[step.local],
            isSomewhere && evaluator.view().positionOf(thing) ? evaluator.distanceBetween(actor, option) : Metres{},
            world[thing].key);
        if ((supply.best == kNobody || rank < bestRank) && std::ranges::count(user.claims, thing) == 0 &&
            hasRoom(world, thing, actor)) {
            supply.best = thing;
            bestRank = rank;
        }
        return true;
    });
    return supply;
}

Message describeKind(const World& world, const steps::Use& step, const Performance& user, Evaluator& evaluator) {
    const Program& program = *world.program;
    const std::string_view kind = program.spelling(program[step.among].origin);
    if (!step.place.valid()) {
        return messages::kName(kind);
    }
    return messages::kKindIn(
        kind, describeValue(world, evaluator.evaluate(step.place, user.locals), program[step.place].type));
}

} // namespace

Performer::Pause Performer::take(const steps::Use& step) {
    Performance& user = current();
    if (!std::exchange(user.stepBegun, true)) {
        user.waitUntil =
            world_.now +
            (step.patience.valid() ? fromSeconds(evaluator_.number(step.patience, user.locals)) : kUsualPatience);
    }
    const Supply supply = findSupply(world_, step, user, evaluator_);
    if (supply.best != kNobody && !claim(world_, actor_, {&supply.best, 1})) {
        user.claims.push_back(supply.best);
        user.holdsClaims = true;
        user.locals[step.local] = supply.best;
        return goOn();
    }
    Message kind = describeKind(world_, step, user, evaluator_);
    if (supply.anySuitable && world_.now < user.waitUntil) {
        noteHoldup(world_, actor_, messages::kAllTaken(std::move(kind)), recorder_);
        return std::min(user.waitUntil, world_.now + kLookAgain);
    }
    const Message reason = (supply.anySuitable ? messages::kNoneFree : messages::kNoneThere)(std::move(kind));
    // An author who has set a limit expects it to be reached now and then.
    step.patience.valid() && supply.anySuitable ? fail(reason) : failAloud(reason);
    return std::nullopt;
}

Performer::Pause Performer::take(const steps::Look& step) {
    constexpr Ticks kUsualLook{2 * kTicksPerSecond};
    Value target = evaluator_.evaluate(step.target, current().locals);
    if (!std::holds_alternative<ThingId>(target) && !std::holds_alternative<Position>(target)) {
        throw Fault{messages::kOneToLookAt(), authorsLine()};
    }
    const Ticks time =
        step.duration.valid() ? fromSeconds(evaluator_.number(step.duration, current().locals)) : kUsualLook;
    const bool goesOn = mind_.gaze.target == target && world_.now < mind_.gaze.until;
    mind_.gaze = {target, goesOn ? mind_.gaze.since : world_.now, world_.now + time};
    return goOn();
}

Performer::Pause Performer::take(const steps::Tell& step) {
    const Value subjects =
        step.subjects.valid() ? evaluator_.evaluate(step.subjects, current().locals) : Value(kNobody);
    evaluator_.forEachIn(evaluator_.evaluate(step.listeners, current().locals), [&](const Value& each) {
        const auto listener = std::get<ThingId>(each);
        if (listener == actor_ || !Senses(world_, listener).hears(actor_)) {
            return true;
        }
        std::vector<Remark> remarks;
        for (const Impression& impression : mind_.knowledge.impressions) {
            if (isNews(world_, listener, impression) &&
                (!step.subjects.valid() || evaluator_.isIn(impression.thing, subjects))) {
                takeIn(world_, listener, world_.minds[listener.slot].knowledge, impression, actor_, remarks);
            }
        }
        recordRemarks(world_, listener, remarks, recorder_);
        return true;
    });
    alertListeners();
    return goOn();
}

Performer::Pause Performer::take(const steps::Learn& step) {
    LearntFact learnt{step.fact, {}, step.holds};
    std::vector<std::string> names;
    for (const CodeId member : step.members) {
        learnt.members.push_back(evaluator_.somebody(member, current().locals));
        names.push_back(world_.nameOf(learnt.members.back()));
    }
    const Fact& fact = program_[step.fact];
    for (int way = 0; way < (fact.mutual ? 2 : 1); ++way) {
        std::erase_if(mind_.knowledge.facts, [&](const LearntFact& known) {
            return (known.fact == learnt.fact && known.members == learnt.members) ||
                   !std::ranges::all_of(known.members, [&](ThingId member) { return world_.present(member); });
        });
        mind_.knowledge.facts.push_back(learnt);
        std::ranges::reverse(learnt.members);
    }
    recorder_.recordChange(world_.now, world_[actor_].actor,
                           Remark{RemarkKind::Belief, fact.name + "(" + listOf(names) + ")",
                                  step.holds ? messages::kIsSo() : messages::kIsNotSo()});
    return goOn();
}

void Performer::findOut() {
    std::vector<Remark> remarks;
    const Senses senses(world_, actor_);
    for (const Value& local : current().locals) {
        const auto* thing = std::get_if<ThingId>(&local);
        if (thing != nullptr && world_.present(*thing) && mustSee(world_, actor_, *thing) &&
            senses.sees(*thing, Radians{kPi})) {
            takeIn(world_, actor_, mind_.knowledge, lookAt(world_, *thing), kNobody, remarks);
        }
    }
    recordRemarks(world_, actor_, remarks, recorder_);
}

// Those on their feet look about soon enough, but a voice makes the seated look up too.
void Performer::alertListeners() {
    troupe::alertListeners(world_, actor_);
}

} // namespace troupe
