#include "core/mind/detours.h"
#include "core/mind/messages.h"
#include "core/world/diagram_memory.h"
#include "core/world/needs.h"

#include <algorithm>
#include <utility>

namespace troupe {
namespace {

constexpr Ticks kSecondThought{20 * kTicksPerSecond};
constexpr Ticks kLongestBrooding{300 * kTicksPerSecond};
/// A need that has just been felt ranks this far below a routine, and one that is nearly urgent almost as far above.
constexpr int kMildSpread = 10;
/// In seconds. With less to spare than this, it is time to leave for a detour.
constexpr double kLastChance = 90;

/// One actor's thinking about one need that it feels.
class Deliberation {
public:
    Deliberation(const Situation& situation, NeedState& state, double level)
        : situation_(situation),
          world_(situation.world),
          need_((*world_.program)[state.need]),
          state_(state),
          level_(level),
          intents_(world_.minds[situation.actor.slot].intents) {}

    std::optional<Proposal> decide() {
        const bool isUrgent = level_ >= state_.urgent;
        const Proposal* running = intents_.empty() ? nullptr : &intents_.back().proposal;
        if (isInHand(isUrgent)) {
            return std::nullopt;
        }
        if (running != nullptr &&
            (isUrgent ? running->order.priority >= need_.priority : !givesWayToMildNeeds(*running))) {
            const Ticks end = running->until == kNever ? world_.now + kSecondThought : running->until + Ticks{1};
            return putOff(messages::kGivesWay(running->name), end - world_.now);
        }
        return isUrgent ? go(findDetour(situation_, need_, std::nullopt), need_.priority,
                             messages::kNeedUrgent(need_.name, percent()))
                        : weighOpportunity(running == nullptr ? 0 : running->order.priority);
    }

private:
    [[nodiscard]] bool givesWayToMildNeeds(const Proposal& running) const {
        return (running.source == IntentSource::Routine && !running.reaction.valid()) ||
               isEveryday(*world_.program, running);
    }
    [[nodiscard]] long percent() const { return std::lround(100 * level_); }
    [[nodiscard]] int mildest() const { return world_.program->priorityOf(IntentSource::Routine) - kMildSpread; }

    /// One that is held up by something else is proposed anew once it has become urgent.
    [[nodiscard]] bool isInHand(bool isUrgent) const {
        return std::ranges::any_of(intents_, [&](const Intent& intent) {
            return intent.proposal.need == need_.level &&
                   (&intent == &intents_.back() || !isUrgent || intent.proposal.order.priority >= need_.priority);
        });
    }

    [[nodiscard]] Ticks untilItOutranks(int rival) const {
        const double level = state_.felt + (state_.urgent - state_.felt) * (rival + 1 - mildest()) / (2 * kMildSpread);
        return state_.rise > 0 ? fromSeconds((level - level_) / state_.rise) + Ticks{1} : kNever;
    }

    std::optional<Proposal> weighOpportunity(int rival) {
        const double strength = (level_ - state_.felt) / (state_.urgent - state_.felt);
        const int priority = mildest() + static_cast<int>(2 * kMildSpread * strength);
        const std::optional<Appointment> next = nextAppointment(situation_);
        if (!next && priority <= rival) {
            return putOff(messages::kCanWait(), std::min(untilItOutranks(rival), kSecondThought * 3));
        }
        DetourSearch search = findDetour(situation_, need_, next);
        if (!next || !search.best) {
            return go(std::move(search), priority, messages::kNeedFelt(need_.name, percent()));
        }
        const double spare = toSeconds(next->start - world_.now) - search.best->walking - search.best->doing;
        if (spare < 0) {
            const long minutes = std::max(1L, std::lround(-spare / 60));
            return putOff(messages::kWouldBeLate(world_.nameOf(situation_.actor), minutes, next->title),
                          kSecondThought * 3);
        }
        if (priority <= rival && spare > kLastChance) {
            return putOff(messages::kWaitsForTheWay(next->title),
                          std::min(untilItOutranks(rival), fromSeconds(spare - kLastChance)));
        }
        return go(std::move(search), std::max(priority, rival + 1),
                  messages::kNeedOnTheWay(need_.name, percent(), next->title));
    }

    std::optional<Proposal> go(DetourSearch search, int priority, Message reason) {
        if (!search.best) {
            Messages verdicts;
            std::ranges::transform(search.weighed, std::back_inserter(verdicts), &Alternative::verdict);
            Message excuse = messages::kNothingMeetsIt(std::move(verdicts));
            if (level_ >= state_.urgent) {
                const Program& program = *world_.program;
                situation_.faults.push_back({messages::kNeedPutOff(need_.name, percent(), excuse),
                                             program[need_.remedies.front().steps].steps.front().origin});
            }
            return putOff(std::move(excuse), kSecondThought * 3);
        }
        if (!std::exchange(state_.excuse, {}).empty()) {
            situation_.remarks.push_back(remarkOn(world_, situation_.actor, state_));
        }
        return Proposal{.source = IntentSource::Need,
                        .name = need_.name,
                        .order = {search.best->remedy->steps, priority},
                        .reason = std::move(reason),
                        .arguments = {search.best->argument},
                        .need = need_.level,
                        .weighed = std::move(search.weighed)};
    }

    std::nullopt_t putOff(Message excuse, Ticks wait) {
        state_.nextLook = world_.now + std::clamp(wait, kMotionStep, kLongestBrooding);
        if (excuse != state_.excuse || world_.now - state_.excusedAt >= kLongestBrooding * 2) {
            state_.excuse = excuse;
            state_.excusedAt = world_.now;
            situation_.remarks.push_back(remarkOn(world_, situation_.actor, state_,
                                                  messages::kNeedPutOff(need_.name, percent(), std::move(excuse))));
        }
        return std::nullopt;
    }

    const Situation& situation_;
    const World& world_;
    const Need& need_;
    NeedState& state_;
    double level_;
    const std::vector<Intent>& intents_;
};

/// Meets a mild need when that fits in before the next appointment, and an urgent one at once.
class NeedSource final : public Source {
public:
    void propose(const Situation& situation, std::vector<Proposal>& proposals) const override {
        const World& world = situation.world;
        for (NeedState& state : situation.memory.needs) {
            if (world.now < state.nextLook) {
                continue;
            }
            const double level = levelOf(world, situation.actor, state.need);
            state.nextLook = level < state.felt ? kNever : world.now + kSecondThought;
            try {
                if (auto proposal =
                        level < state.felt ? std::nullopt : Deliberation(situation, state, level).decide()) {
                    proposals.push_back(std::move(*proposal));
                }
            } catch (const Fault& fault) {
                situation.faults.push_back(fault);
            }
            if (const double threshold = level < state.felt ? state.felt : state.urgent;
                level < threshold && state.rise > 0) {
                const Ticks reached = world.now + fromSeconds((threshold - level) / state.rise) + Ticks{1};
                state.nextLook = std::min(state.nextLook, reached);
            }
        }
    }

    [[nodiscard]] Ticks nextLook(const SourceMemory& memory) const override {
        return memory.needs.empty() ? kNever
                                    : std::ranges::min_element(memory.needs, {}, &NeedState::nextLook)->nextLook;
    }
};

} // namespace

const Source& needSource() {
    static const NeedSource kSource;
    return kSource;
}

} // namespace troupe
