// The part of ActionUnfolder that takes each kind of step.
#include "core/base/one_of.h"
#include "core/sequencing/action_unfolder.h"
#include "core/sequencing/messages.h"

#include <algorithm>
#include <ranges>

namespace troupe::sequencing {
namespace {

/// Of a `repeat`. A `for each` ends by itself.
constexpr int kMostLaps = 200;

/// Any of the options may be the one.
void takeAnyOf(const auto& options, Paths& paths, std::size_t step) {
    for (const auto& option : std::span(options).first(options.size() - 1)) {
        paths.fork(kDoubt, option.first.index(), step);
        paths.arriveAt(step);
    }
    paths.goTo(options.back().first.index());
}

/// Where the step leads back to, if it closes a loop.
std::optional<std::size_t> topOfLoop(const Action& action, std::size_t index) {
    const auto* jump = std::get_if<steps::Jump>(&action.steps[index].what);
    return jump != nullptr && !jump->unless.valid() && jump->target.index() <= index
               ? std::optional(jump->target.index())
               : std::nullopt;
}

} // namespace

template <typename OtherStep>
void ActionUnfolder::take(const OtherStep& step, Performance& doing) {
    if constexpr (std::is_same_v<OtherStep, steps::Leave>) {
        throw Unforeseeable{messages::kSequenceLeaves()};
    } else if constexpr (kIsOneOf<OtherStep, steps::Use, steps::Queue>) {
        doing.frame.locals[step.local] = kUnknown;
    }
    constexpr bool kCannotFail = kIsOneOf<OtherStep, steps::Say, steps::Announce, steps::Together, steps::Claim,
                                          steps::Look, steps::Tell, steps::Speak, steps::Switch>;
    operator_.approximate = operator_.approximate || !kCannotFail;
    doing.paths.goTo(doing.step + 1);
}

void ActionUnfolder::takeSteps(ActionId id, Frame& frame, Formula when) {
    const Action& action = program_[id];
    Performance doing{id, frame, Paths(formulas_, when)};
    for (int laps = 0; doing.step < action.steps.size();) {
        evaluator_.spend();
        doing.when = doing.paths.arriveAt(doing.step);
        if (doing.when != kFalse) {
            std::visit([&](const auto& step) { this->take(step, doing); }, action.steps[doing.step].what);
        }
        const std::optional<std::size_t> top = topOfLoop(action, doing.step);
        if (!top || !doing.paths.leadTo(*top)) {
            ++doing.step;
            continue;
        }
        doing.step = *top;
        if (!std::holds_alternative<steps::NextMember>(action.steps[*top].what) && ++laps > kMostLaps) {
            throw Unforeseeable{messages::kSequenceLoopOpen()};
        }
    }
    std::ranges::for_each(std::views::reverse(doing.restorations), [&](const Alteration& each) { make(each); });
}

void ActionUnfolder::take(const steps::Engage& /*step*/, Performance& doing) {
    const auto hold = [&](const Change& held, Formula when) {
        // What is in doubt changes nothing that is followed, with or without this.
        if (!evaluator_.variables.isRead({held.metric}) || formulas_.isDoubtful(doing.when)) {
            return;
        }
        Alteration alteration{Address{{held.metric}, doing.frame.self}, held.kind,
                              evaluate(held.value, doing.frame, when), when};
        Alteration& restoration = doing.restorations.emplace_back(alteration);
        if (held.kind == ChangeKind::Set) {
            restoration.value = evaluator_.read(alteration.address);
        } else {
            restoration.kind = held.kind == ChangeKind::Add ? ChangeKind::Subtract : ChangeKind::Add;
        }
        make(alteration);
    };
    forEachChange(doing.action, program_[doing.action].during, &Trait::during, doing.frame, doing.when, hold);
    doing.paths.goTo(doing.step + 1);
}

void ActionUnfolder::take(const steps::Perform& step, Performance& doing) {
    Frame inner{doing.frame.self};
    for (const CodeId argument : step.arguments) {
        inner.locals.push_back(evaluate(argument, doing.frame, doing.when));
    }
    perform(step.action, std::move(inner), doing.when, step.duration.valid());
    doing.paths.goTo(doing.step + 1);
}

void ActionUnfolder::take(const steps::Wait& step, Performance& doing) {
    if (step.condition.valid() && !step.duration.valid()) {
        // Nobody else changes anything, so it ends at once or never.
        require(truthOf(evaluate(step.condition, doing.frame, doing.when)), doing.when);
    } else if (hasRates_) {
        const Term seconds = step.condition.valid() ? kUnknown : evaluate(step.duration, doing.frame, doing.when);
        Frame own{doing.frame.self};
        forEachChange({}, program_.costRates, &Trait::rates, own, doing.when, [&](const Change& rate, Formula when) {
            forEachThing(rate.owner, {rate.metric}, own, when, [&](ThingId payer, Formula applies) {
                const double sign = rate.kind == ChangeKind::Add ? 1 : -1;
                charge(sign * weightOf(payer, rate.metric), product(evaluate(rate.value, own, applies), seconds),
                       applies);
            });
        });
    }
    doing.paths.goTo(doing.step + 1);
}

void ActionUnfolder::take(const steps::Let& step, Performance& doing) {
    Term value = evaluate(step.value, doing.frame, doing.when);
    doing.frame.locals[step.local] = std::move(value);
    doing.paths.goTo(doing.step + 1);
}

void ActionUnfolder::take(const steps::Apply& step, Performance& doing) {
    change(step.change, doing.frame, doing.when);
    doing.paths.goTo(doing.step + 1);
}

void ActionUnfolder::take(const steps::Require& step, Performance& doing) {
    require(truthOf(evaluate(step.condition, doing.frame, doing.when)), doing.when);
    doing.paths.goTo(doing.step + 1);
}

void ActionUnfolder::take(const steps::Learn& step, Performance& doing) {
    Address address{{.fact = step.fact}, doing.frame.self};
    learn(step, address, doing.frame, doing.when);
    doing.paths.goTo(doing.step + 1);
}

void ActionUnfolder::learn(const steps::Learn& step, Address& address, Frame& frame, Formula when) {
    if (address.members.size() < step.members.size()) {
        forEachThing(step.members[address.members.size()], address.subject, frame, when,
                     [&](ThingId member, Formula applies) {
                         address.members.emplace_back(member);
                         learn(step, address, frame, applies);
                         address.members.pop_back();
                     });
    } else if (evaluator_.variables.isRead(address.subject)) {
        write(address, Value(step.holds), when);
        if (program_[step.fact].mutual) {
            write({address.subject, address.owner, {address.members[1], address.members[0]}}, Value(step.holds), when);
        }
    }
}

void ActionUnfolder::take(const steps::Jump& step, Performance& doing) {
    const Formula stays = step.unless.valid() ? truthOf(evaluate(step.unless, doing.frame, doing.when)) : kFalse;
    doing.paths.fork(stays, doing.step + 1, step.target.index());
}

void ActionUnfolder::take(const steps::CountDown& step, Performance& doing) {
    const Value* count = constantOf(doing.frame.locals[step.local]);
    if (count == nullptr) {
        throw Unforeseeable{messages::kSequenceLoopOpen()};
    }
    const double left = std::round(std::get<double>(*count)) - 1;
    doing.frame.locals[step.local] = Value(left);
    doing.paths.goTo(left < 0 ? step.done.index() : doing.step + 1);
}

void ActionUnfolder::take(const steps::NextMember& step, Performance& doing) {
    std::vector<Term>& locals = doing.frame.locals;
    const Value* collection = constantOf(locals[step.local]);
    if (collection == nullptr) {
        throw Unforeseeable{messages::kSequenceLoopOpen()};
    }
    const auto reached = static_cast<std::size_t>(std::get<double>(std::get<Value>(locals[step.local + 2])));
    const std::vector<Value>& candidates = evaluator_.candidatesOf(*collection);
    if (reached >= candidates.size()) {
        doing.paths.goTo(step.done.index());
        return;
    }
    const Formula belongs = evaluator_.admits(*collection, candidates[reached], doing.frame.self);
    locals[step.local + 1] = candidates[reached];
    locals[step.local + 2] = Value(static_cast<double>(reached + 1));
    doing.paths.fork(belongs, doing.step + 1, doing.step);
}

void ActionUnfolder::take(const steps::Choose& step, Performance& doing) {
    takeAnyOf(step.options, doing.paths, doing.step);
}

void ActionUnfolder::take(const steps::Decide& step, Performance& doing) {
    for (std::size_t index = 0; index < step.arguments.size(); ++index) {
        Term value = evaluate(step.arguments[index], doing.frame, doing.when);
        doing.frame.locals[step.firstLocal + index] = std::move(value);
    }
    takeAnyOf(step.options, doing.paths, doing.step);
}

} // namespace troupe::sequencing
