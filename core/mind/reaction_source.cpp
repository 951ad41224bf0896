#include "core/mind/doers.h"
#include "core/mind/messages.h"
#include "core/mind/perception.h"
#include "core/mind/reaction_index.h"
#include "core/mind/source.h"
#include "core/world/nearness.h"
#include "core/world/senses.h"
#include "core/world/truth.h"

#include <algorithm>

namespace troupe {
namespace {

/// A subject has to have been unnoticed for this long to be reacted to again, unless the reaction says.
constexpr Ticks kUsualPause{30 * kTicksPerSecond};
/// Between attempts at a goal.
constexpr Ticks kBreather{5 * kTicksPerSecond};

Encounter* encounterOf(SourceMemory& memory, ReactionId reaction, ThingId subject) {
    const auto found = std::ranges::find_if(
        memory.encounters, [&](const Encounter& each) { return each.reaction == reaction && each.subject == subject; });
    return found == memory.encounters.end() ? nullptr : &*found;
}

void holdOff(SourceMemory& memory, ReactionId reaction, ThingId subject, Ticks until) {
    if (Encounter* known = encounterOf(memory, reaction, subject)) {
        known->until = std::max(known->until, until);
    } else {
        memory.encounters.push_back({reaction, subject, until});
    }
}

Ticks pauseOf(const World& world, ThingId actor, const Reaction& reaction, std::span<const Value> locals) {
    const Truth truth(world);
    RandomStream random(world.seed(), world[actor].key,
                        subkey(keyOf(reaction.name), static_cast<std::uint64_t>(world.now.value)));
    try {
        return reaction.pause.valid()
                   ? fromSeconds(Evaluator(*world.program, &truth, random, actor).number(reaction.pause, locals))
                   : kUsualPause;
    } catch (const Fault&) {
        return kUsualPause;
    }
}

/// One actor's look at one of its reactions or goals.
class Watch {
public:
    Watch(const Situation& situation, ReactionId id)
        : situation_(situation), world_(situation.world), id_(id), reaction_(world_.program->reactions[id.index()]) {}

    std::optional<Proposal> look() {
        if (!situation_.evaluator.isIn(situation_.actor, reaction_.who)) {
            situation_.memory.spentReactions[id_.index()] = false;
            return std::nullopt;
        }
        if (reaction_.stimulus) {
            return lookOut(*reaction_.stimulus);
        }
        return reaction_.wants.valid() ? pursue() : test();
    }

private:
    [[nodiscard]] Proposal proposal(Message reason) const {
        return {.source = reaction_.source,
                .name = reaction_.name,
                .order = reaction_.order,
                .reason = std::move(reason),
                .reaction = id_};
    }

    [[nodiscard]] bool isUnderWay() const {
        const auto isThis = [&](const auto& each) { return each.proposal.reaction == id_; };
        return std::ranges::any_of(world_.minds[situation_.actor.slot].intents, isThis) ||
               std::ranges::any_of(situation_.memory.orders, isThis);
    }

    std::optional<Proposal> test() {
        if (!situation_.evaluator.holds(reaction_.condition)) {
            situation_.memory.spentReactions[id_.index()] = false;
        } else if (!situation_.memory.spentReactions[id_.index()] && !isUnderWay() &&
                   encounterOf(situation_.memory, id_, kNobody) == nullptr) {
            return proposal(messages::kReacts(reaction_.name, reaction_.conditionSpelling));
        }
        return std::nullopt;
    }

    std::optional<Proposal> pursue() {
        if (isUnderWay()) {
            holdOff(situation_.memory, id_, kNobody, world_.now + kBreather);
        } else if (encounterOf(situation_.memory, id_, kNobody) == nullptr &&
                   situation_.evaluator.holds(reaction_.condition) && !situation_.evaluator.holds(reaction_.wants)) {
            return proposal(messages::kGoalOpen(reaction_.name, reaction_.wantsSpelling));
        }
        return std::nullopt;
    }

    /// Chance is drawn once for each subject in a spell, or a 10% chance would be a certainty after a few looks.
    bool qualifies(const Value& subject) {
        constexpr std::int64_t kSpell = 300 * kTicksPerSecond;
        key_ = key_ ? *key_ : keyOf(reaction_.name);
        const Key own = world_[situation_.actor].key;
        const auto spell =
            (static_cast<std::uint64_t>(world_.now.value) + static_cast<std::uint64_t>(own) / 2) / kSpell;
        RandomStream random(world_.seed(), own, subkey(subkey(world_[std::get<ThingId>(subject)].key, *key_), spell));
        return Evaluator(*world_.program, &situation_.evaluator.view(), random, situation_.actor)
            .holds(reaction_.condition, {&subject, 1});
    }

    [[nodiscard]] bool hasJustSpoken(ThingId speaker) const {
        const Ticks spokeAt = world_.minds[speaker.slot].spokeAt;
        return spokeAt >= situation_.memory.lastSensing && spokeAt < world_.now && world_.now - spokeAt <= kBreather;
    }

    /// The cheap tests come first, and the line of sight last.
    bool notices(const Stimulus& stimulus, const Senses& senses, ThingId subject) {
        const bool isSeen = stimulus.sense == Sense::Sight;
        return subject != situation_.actor && situation_.evaluator.isIn(subject, stimulus.subjects) &&
               (isSeen ? senses.mightSee(subject) : hasJustSpoken(subject)) &&
               (!stimulus.doing.valid() || situation_.evaluator.view().isDoing(subject, stimulus.doing)) &&
               qualifies(subject) && (isSeen ? senses.sees(subject) : senses.hears(subject));
    }

    void forEachPersonNear(Position here, Metres range, FunctionRef<void(ThingId, Metres)> visit) const {
        const Truth truth(world_);
        const auto measure = [&](ThingId person) {
            visit(person, distance(here.point, truth.positionOf(person)->point));
        };
        if (doers_ == nullptr) {
            truth.forEachActorNear(here, range, measure);
            return;
        }
        for (const ThingId doer : *doers_) {
            if (isNear(*truth.positionOf(doer), here, range)) {
                measure(doer);
            }
        }
    }

    void forEachInRange(const Stimulus& stimulus, const Senses& senses, Metres range,
                        FunctionRef<void(ThingId, Metres)> visit) {
        const Program& program = *world_.program;
        const Truth truth(world_);
        Evaluator judge(program, &truth, situation_.evaluator.random(), situation_.actor);
        const auto measure = [&](const Value& subject) {
            const auto thing = std::get<ThingId>(subject);
            const Metres away = senses.position() && truth.positionOf(thing)
                                    ? judge.distanceBetween(*senses.position(), subject)
                                    : Metres{};
            if (away <= range) {
                visit(thing, away);
            }
            return true;
        };
        if (std::holds_alternative<SetId>(stimulus.subjects) && program[stimulus.role].body == BodyKind::Person &&
            range < Metres{1000} && senses.position()) {
            forEachPersonNear(*senses.position(), range, visit);
        } else {
            judge.forEachIn(stimulus.subjects, measure);
        }
    }

    std::optional<Proposal> lookOut(const Stimulus& stimulus) {
        const Metres reach{stimulus.reach.valid() ? situation_.evaluator.number(stimulus.reach) : HUGE_VAL};
        doers_ = situation_.doers.of(stimulus);
        if (reach < Metres{} || (doers_ != nullptr && doers_->empty())) {
            return std::nullopt;
        }
        const Senses senses(world_, situation_.actor);
        std::optional<std::tuple<Metres, Key, ThingId>> nearest;
        forEachInRange(stimulus, senses, std::min(reach, senses.rangeOf(stimulus.sense)),
                       [&](ThingId subject, Metres away) {
                           Encounter* known = encounterOf(situation_.memory, id_, subject);
                           if ((known != nullptr && reaction_.pause.valid()) || !notices(stimulus, senses, subject)) {
                               return;
                           }
                           if (const std::tuple rank(away, world_[subject].key, subject); known != nullptr) {
                               known->until = world_.now + kUsualPause;
                           } else if (!nearest || rank < *nearest) {
                               nearest = rank;
                           }
                       });
        if (!nearest || isUnderWay()) {
            return std::nullopt;
        }
        const auto subject = std::get<ThingId>(*nearest);
        const Message cause = (stimulus.sense == Sense::Sight ? messages::kOnSeeing : messages::kOnHearing)(
            reaction_.name, world_.nameOf(subject));
        Proposal found =
            proposal(reaction_.condition.valid() ? messages::kBecause(cause, reaction_.conditionSpelling) : cause);
        found.arguments = {subject};
        found.subject = subject;
        if (!reaction_.delay.valid()) {
            return found;
        }
        const Ticks due =
            world_.now + std::max(Ticks{1}, fromSeconds(situation_.evaluator.number(reaction_.delay, found.arguments)));
        holdOff(situation_.memory, id_, subject, due + kMotionStep);
        situation_.memory.orders.push_back({due, std::move(found)});
        return std::nullopt;
    }

    const Situation& situation_;
    const World& world_;
    ReactionId id_;
    const Reaction& reaction_;
    /// Of the reaction's name, once it has been needed.
    std::optional<Key> key_;
    /// All who could be its subject, if they are listed.
    const std::vector<ThingId>* doers_ = nullptr;
};

/// Looks at an actor's reactions and goals at intervals, and proposes those that have become due.
class ReactionSource final : public Source {
public:
    void propose(const Situation& situation, std::vector<Proposal>& proposals) const override {
        SourceMemory& memory = situation.memory;
        const World& world = situation.world;
        if (world.now < memory.nextSensing) {
            return;
        }
        const std::vector<Reaction>& reactions = world.program->reactions;
        memory.spentReactions.resize(reactions.size());
        std::erase_if(memory.encounters, [&](const Encounter& each) { return each.until <= world.now; });
        bool keepsWatch = !world.minds[situation.actor.slot].knowledge.mustSee.empty();
        situation.reactions.forEachOf(situation.actor, [&](ReactionId reaction) {
            if (!canEverApply(situation, reactions[reaction.index()])) {
                return;
            }
            keepsWatch = true;
            try {
                if (std::optional<Proposal> proposal = Watch(situation, reaction).look()) {
                    proposals.push_back(std::move(*proposal));
                }
            } catch (const Fault& fault) {
                situation.faults.push_back(fault);
            }
        });
        memory.lastSensing = world.now;
        memory.nextSensing = keepsWatch ? nextSensing(world, situation.actor) : kNever;
    }

    [[nodiscard]] Ticks nextLook(const SourceMemory& memory) const override { return memory.nextSensing; }

    void noteAdmitted(const Proposal& proposal, World& world, ThingId actor) const override {
        if (!proposal.reaction.valid()) {
            return;
        }
        Mind& mind = world.minds[actor.slot];
        const Reaction& reaction = world.program->reactions[proposal.reaction.index()];
        if (proposal.reaction.index() < mind.memory.spentReactions.size()) {
            mind.memory.spentReactions[proposal.reaction.index()] = true;
        }
        if (reaction.wants.valid()) {
            holdOff(mind.memory, proposal.reaction, kNobody, world.now + kBreather);
        } else if (reaction.stimulus || reaction.pause.valid()) {
            const std::vector<Value> locals =
                reaction.stimulus ? std::vector<Value>{proposal.subject} : proposal.arguments;
            holdOff(mind.memory, proposal.reaction, proposal.subject,
                    world.now + pauseOf(world, actor, reaction, locals));
        }
        if (proposal.subject != kNobody) {
            glanceAt(world, mind, proposal.subject);
        }
    }

private:
    static bool canEverApply(const Situation& situation, const Reaction& reaction) {
        const Program& program = *situation.world.program;
        const auto* set = std::get_if<SetId>(&reaction.who);
        const bool canChange = set != nullptr && !program[*set].parts.empty();
        return canChange ? program.isA(situation.world[situation.actor].role, program[*set].role)
                         : situation.evaluator.isIn(situation.actor, reaction.who);
    }
};

} // namespace

const Source& reactionSource() {
    static const ReactionSource kSource;
    return kSource;
}

} // namespace troupe
