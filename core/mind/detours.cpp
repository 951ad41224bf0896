#include "core/mind/detours.h"

#include "core/mind/effects.h"
#include "core/mind/messages.h"
#include "core/mind/narration.h"
#include "core/mind/travel.h"
#include "core/world/bindings.h"
#include "core/world/bodies.h"

#include <algorithm>
#include <utility>

namespace troupe {
namespace {

/// Routes are found for only this many places, the most promising as the crow flies.
constexpr std::size_t kPlacesWeighed = 4;
constexpr int kDeepestEstimate = 4;

/// The waits among an action's steps, each counted once. Walks and queues within it are not foreseen.
double secondsFor(const steps::Perform& call, std::span<const Value> callers, Evaluator& evaluator, int depth = 0) {
    if (call.duration.valid()) {
        return evaluator.number(call.duration, callers);
    }
    const Action& action = evaluator.program()[call.action];
    std::vector<Value> locals = evaluateAll(call.arguments, callers, evaluator);
    double seconds = 0;
    for (const Step& step : action.steps) {
        const auto* wait = std::get_if<steps::Wait>(&step.what);
        const auto* inner = std::get_if<steps::Perform>(&step.what);
        // What the action has yet to pick for itself is nobody so far, and a step that asks about that is passed over.
        locals.resize(action.localCount, kNobody);
        try {
            if (const auto* let = std::get_if<steps::Let>(&step.what)) {
                locals[let->local] = blankValue(evaluator.program()[let->value].type);
                locals[let->local] = evaluator.evaluate(let->value, locals);
            } else if (std::holds_alternative<steps::NextMember>(step.what)) {
                break;
            } else if (wait != nullptr && wait->duration.valid() && !wait->condition.valid()) {
                seconds += evaluator.number(wait->duration, locals);
            } else if (inner != nullptr && depth < kDeepestEstimate) {
                seconds += secondsFor(*inner, locals, evaluator, depth + 1);
            }
        } catch (const Fault&) {
            continue;
        }
    }
    return seconds;
}

class DetourFinder {
public:
    DetourFinder(const Situation& situation, const std::optional<Appointment>& appointment)
        : world_(situation.world),
          actor_(situation.actor),
          random_(world_.seed(), world_[actor_].key, keyOf("detour")),
          evaluator_(*world_.program, &situation.evaluator.view(), random_, actor_),
          here_(positionOf(world_, actor_)),
          onward_(appointment && world_.present(appointment->place) ? appointment->place : kNobody) {}

    void weigh(const Remedy& remedy, DetourSearch& search) {
        if (!evaluator_.holds(remedy.condition)) {
            search.weighed.push_back({nameOf(remedy), false, messages::kConditionFalse(remedy.conditionSpelling)});
            return;
        }
        const std::vector<Option> options = optionsFor(remedy);
        if (options.empty()) {
            const Program& program = *world_.program;
            search.weighed.push_back(
                {nameOf(remedy), false, messages::kFindsNobody(program.spelling(program[remedy.choices].origin))});
        }
        for (const Option& option : options) {
            weigh(remedy, option, search);
        }
    }

private:
    struct Option {
        Value argument;
        /// A thing or a point. Nobody, if the action can be done anywhere.
        Value spot;
        std::pair<Metres, Key> promise;
    };

    [[nodiscard]] const steps::Perform& callOf(const Remedy& remedy) const {
        return std::get<steps::Perform>((*world_.program)[remedy.steps].steps.front().what);
    }

    [[nodiscard]] std::string nameOf(const Remedy& remedy) const {
        return (*world_.program)[callOf(remedy).action].name;
    }

    std::vector<Option> optionsFor(const Remedy& remedy) {
        if (!remedy.choices.valid()) {
            return {{kNobody, kNobody}};
        }
        std::vector<Option> options;
        evaluator_.forEachOption(remedy.choices, [&](const Value& argument) {
            // An action that is given several chooses among them itself, and is taken to choose well.
            evaluator_.forEachIn(argument, [&](const Value& spot) {
                const auto* thing = std::get_if<ThingId>(&spot);
                const bool isSomewhere = here_ && (thing == nullptr || positionOf(world_, *thing));
                const Metres crowFlies =
                    isSomewhere ? evaluator_.distanceBetween(actor_, spot) +
                                      (onward_ == kNobody ? Metres{} : evaluator_.distanceBetween(spot, onward_))
                                : Metres{};
                options.push_back({argument, isSomewhere ? spot : kNobody,
                                   std::pair(crowFlies, thing == nullptr ? Key{} : world_[*thing].key)});
                return true;
            });
        });
        std::ranges::sort(options, {}, &Option::promise);
        options.resize(std::min(options.size(), kPlacesWeighed));
        return options;
    }

    std::optional<double> secondsBy(const Value& spot) {
        if ((*world_.program)[world_[actor_].role].body != BodyKind::Person) {
            return 0;
        }
        const auto* thing = std::get_if<ThingId>(&spot);
        Position stop = footingAt(world_, actor_);
        std::optional<double> there = 0;
        if (thing == nullptr || *thing != kNobody) {
            const bool isFixed = thing != nullptr && isFixture(world_, *thing);
            const Position from =
                std::exchange(stop, isFixed ? footingAt(world_, *thing) : evaluator_.positionOf(spot));
            there = secondsToWalk(world_, actor_, from, spot, evaluator_);
        }
        if (!there || onward_ == kNobody) {
            return there;
        }
        return *there + secondsToWalk(world_, actor_, stop, onward_, evaluator_).value_or(0);
    }

    void weigh(const Remedy& remedy, const Option& option, DetourSearch& search) {
        const steps::Perform& call = callOf(remedy);
        const std::span<const Value> locals(&option.argument, 1);
        const std::vector<Value> arguments = evaluateAll(call.arguments, locals, evaluator_);
        Alternative alternative{labelOf(world_, call.action, evaluator_, arguments)};
        if (const Trait* forbidding = Bindings(world_, actor_, evaluator_).veto(call.action, arguments)) {
            alternative.verdict = messages::kRuledOut(forbidding->name);
        } else if (const std::optional<double> walking = secondsBy(option.spot)) {
            random_ = {world_.seed(), world_[actor_].key, keyOf("estimate")};
            const NeedDetour detour{&remedy, option.argument, *walking,
                                    remedy.allowance.valid() ? evaluator_.number(remedy.allowance)
                                                             : secondsFor(call, locals, evaluator_)};
            alternative.verdict = messages::kOutOfTheWay(std::lround(*walking));
            if (!search.best || detour.walking + detour.doing < search.best->walking + search.best->doing) {
                search.best = detour;
                std::ranges::for_each(search.weighed, [](Alternative& other) { other.chosen = false; });
                alternative.chosen = true;
            }
        } else {
            alternative.verdict = messages::kNoRouteThere(describeValue(world_, option.spot, kDestinationType));
        }
        search.weighed.push_back(std::move(alternative));
    }

    const World& world_;
    ThingId actor_;
    /// Its draws are the same each time, so an estimate does not waver from one thought to the next.
    RandomStream random_;
    Evaluator evaluator_;
    std::optional<Position> here_;
    ThingId onward_;
};

} // namespace

std::optional<Appointment> nextAppointment(const Situation& situation) {
    const World& world = situation.world;
    std::optional<Appointment> next;
    for (const Booking& booking : world.bookings) {
        if (booking.start <= world.now || (next && next->start <= booking.start)) {
            continue;
        }
        const Schedule& schedule = world.program->schedules[booking.schedule.index()];
        const auto isAmong = [&](CodeId who) {
            return situation.evaluator.isIn(situation.actor, situation.evaluator.evaluate(who));
        };
        if (std::ranges::any_of(schedule.who, isAmong)) {
            next = {schedule.title, booking.start, booking.place};
        }
    }
    return next;
}

DetourSearch findDetour(const Situation& situation, const Need& need, const std::optional<Appointment>& appointment) {
    DetourFinder finder(situation, appointment);
    DetourSearch search;
    for (const Remedy& remedy : need.remedies) {
        // The author's order is one of preference, so a later way is weighed only if the earlier will not do.
        const bool fits = search.best && (!appointment || search.best->walking + search.best->doing <=
                                                              toSeconds(appointment->start - situation.world.now));
        if (!fits) {
            finder.weigh(remedy, search);
        }
    }
    return search;
}

} // namespace troupe
