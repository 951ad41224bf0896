#include "core/planner/stepper.h"

#include "core/planner/tuning.h"
#include "core/program/action_depth.h"
#include "core/world/bindings.h"

#include <algorithm>
#include <utility>

namespace troupe::planning {
namespace {

constexpr int kMostStepsAtOnce = 5000;

} // namespace

Stepper::Stepper(Sketch& sketch, Player& player, Preview* preview)
    : sketch_(sketch),
      program_(sketch.program()),
      player_(player),
      preview_(preview),
      random_(sketch.world().seed(), sketch.keyOf(player.actor), keyOf("sketch")),
      evaluator_(program_, &sketch, random_, player.actor) {}

void Stepper::playUntil(Ticks time) {
    end_ = time;
    for (int taken = 0; !player_.frames.empty(); ++taken) {
        Progress progress = Progress::Fails;
        try {
            progress = taken < kMostStepsAtOnce ? takeStep() : Progress::Fails;
        } catch (const Fault&) {
            // As in the world, a fault fails the action.
        }
        if (progress == Progress::Waits) {
            return;
        }
        if (progress == Progress::Fails) {
            giveUp();
        } else if (progress == Progress::Next && !player_.frames.empty()) {
            goTo(StepIndex(frame().step.index() + 1));
        }
    }
    const MetresPerSecond pace = player_.pace;
    sketch_.dropFrames(player_);
    player_.pace = pace;
    if (std::exchange(player_.isLeaving, false)) {
        sketch_.remove(player_.actor);
    }
}

void Stepper::giveUp() {
    if (preview_ != nullptr) {
        preview_->possible = false;
    }
    for (const ThingId partner : std::vector(player_.partners)) {
        if (Player* other = sketch_.find(partner)) {
            sketch_.dropFrames(*other);
        }
    }
    sketch_.dropFrames(player_);
}

Stepper::Progress Stepper::goTo(StepIndex step) {
    frame().step = step;
    frame().until = kNever;
    return Progress::Jumped;
}

Stepper::Progress Stepper::takeStep() {
    const std::vector<Step>& steps = program_[frame().action].steps;
    if (frame().step.index() < steps.size()) {
        return std::visit([this](const auto& step) { return this->take(step); }, steps[frame().step.index()].what);
    }
    return frame().span && pass(*frame().span) == Progress::Waits ? Progress::Waits : complete();
}

Stepper::Progress Stepper::complete() {
    Frame done = std::move(frame());
    player_.frames.pop_back();
    sketch_.release(player_, done);
    if (program_[done.action].anonymous) {
        return Progress::Next;
    }
    Bindings(sketch_.world(), player_.actor, evaluator_)
        .forEachChange(done.action, &Action::effects, &Trait::effects, done.locals,
                       [&](const Change& change) { sketch_.apply(change, evaluator_, done.locals); });
    for (const Charge& charge : done.charges) {
        sketch_.payments_.push_back({charge.payer == kNobody ? player_.actor : charge.payer, player_.actor, charge.cost,
                                     charge.amount, player_.clock});
    }
    return Progress::Next;
}

Stepper::Progress Stepper::take(const steps::Perform& step) {
    Frame called{step.action};
    called.locals.reserve(std::max(program_[step.action].localCount, step.arguments.size()));
    for (const CodeId argument : step.arguments) {
        called.locals.push_back(evaluator_.evaluate(argument, frame().locals));
    }
    called.locals.resize(std::max(program_[step.action].localCount, called.locals.size()));
    if (step.duration.valid()) {
        called.span = fromSeconds(evaluator_.number(step.duration, frame().locals));
    }
    const Bindings bound(sketch_.world(), player_.actor, evaluator_);
    if (player_.frames.size() > kDeepestAction || bound.veto(step.action, called.locals) != nullptr) {
        return Progress::Fails;
    }
    called.charges = bound.charges(step.action, called.locals);
    player_.frames.push_back(std::move(called));
    return Progress::Jumped;
}

Stepper::Progress Stepper::pass(Ticks duration) {
    if (frame().until == kNever) {
        frame().until = std::min(player_.clock + duration, kNever - Ticks{1});
    }
    if (frame().until > end_) {
        return Progress::Waits;
    }
    if (preview_ != nullptr) {
        preview_->work += toSeconds(std::max(frame().until - player_.clock, Ticks{}));
    }
    player_.clock = std::max(player_.clock, frame().until);
    return Progress::Next;
}

Stepper::Progress Stepper::take(const steps::Wait& step) {
    if (step.condition.valid() && evaluator_.holds(step.condition, frame().locals)) {
        return Progress::Next;
    }
    if (!step.duration.valid()) {
        return preview_ == nullptr ? Progress::Waits : take(steps::Require{step.condition});
    }
    return pass(frame().until == kNever ? fromSeconds(evaluator_.number(step.duration, frame().locals)) : Ticks{});
}

Stepper::Progress Stepper::take(const steps::Let& step) {
    frame().locals[step.local] = evaluator_.evaluate(step.value, frame().locals);
    return Progress::Next;
}

Stepper::Progress Stepper::take(const steps::Apply& step) {
    sketch_.apply(step.change, evaluator_, frame().locals);
    return Progress::Next;
}

Stepper::Progress Stepper::take(const steps::Jump& step) {
    return step.unless.valid() && evaluator_.holds(step.unless, frame().locals) ? Progress::Next : goTo(step.target);
}

Stepper::Progress Stepper::take(const steps::CountDown& step) {
    auto& left = std::get<double>(frame().locals[step.local]);
    left = std::round(left) - 1;
    return left < 0 ? goTo(step.done) : Progress::Next;
}

Stepper::Progress Stepper::take(const steps::NextMember& step) {
    std::vector<Value>& locals = frame().locals;
    const std::vector<Value> members = sketch_.membersOf(locals[step.local], player_.actor);
    const auto reached = static_cast<std::size_t>(std::get<double>(locals[step.local + 2]));
    if (reached >= members.size()) {
        return goTo(step.done);
    }
    locals[step.local + 1] = members[reached];
    locals[step.local + 2] = static_cast<double>(reached + 1);
    return Progress::Next;
}

/// The likeliest option, or else the first that is open.
Stepper::Progress Stepper::take(const steps::Choose& step) {
    const steps::Choose::Option* best = nullptr;
    double most = 0;
    for (const steps::Choose::Option& option : step.options) {
        const double weight = option.weight.valid() ? evaluator_.number(option.weight, frame().locals) : 1;
        if (weight > most && evaluator_.holds(option.condition, frame().locals)) {
            best = &option;
            most = weight;
        }
    }
    return best == nullptr ? Progress::Fails : goTo(best->first);
}

/// What the player would choose by what it perceives at present, since the sketch holds no perceptions.
Stepper::Progress Stepper::take(const steps::Decide& step) {
    std::vector<Value>& locals = frame().locals;
    for (std::size_t index = 0; index < step.arguments.size(); ++index) {
        locals[step.firstLocal + index] = evaluator_.evaluate(step.arguments[index], locals);
    }
    const std::vector<double> beliefs =
        sketch_.consult(player_.actor, step.network, step.node,
                        std::span(locals).subspan(step.firstLocal, step.arguments.size()), random_);
    return goTo(step.options[static_cast<std::size_t>(std::ranges::max_element(beliefs) - beliefs.begin())].first);
}

Stepper::Progress Stepper::take(const steps::Require& step) {
    if (evaluator_.holds(step.condition, frame().locals)) {
        return Progress::Next;
    }
    if (preview_ == nullptr) {
        return Progress::Fails;
    }
    // A requirement is checked before the action and again after it, from two copies of one text.
    const auto isThis = [&](const Prerequisite& known) {
        return known.code.valid() && program_[known.code].origin.file == program_[step.condition].origin.file &&
               program_[known.code].origin.range == program_[step.condition].origin.range;
    };
    if (std::ranges::none_of(preview_->prerequisites, isThis)) {
        preview_->prerequisites.push_back({step.condition, player_.actor, frame().locals});
    }
    return Progress::Next;
}

Stepper::Progress Stepper::take(const steps::Engage& /*step*/) {
    Frame& own = frame();
    Bindings(sketch_.world(), player_.actor, evaluator_)
        .forEachChange(own.action, &Action::during, &Trait::during, own.locals, [&](const Change& change) {
            const Value before = sketch_.metric(player_.actor, program_[change.metric].slot);
            const Value given = evaluator_.evaluate(change.value, own.locals);
            own.held.push_back({change.metric, change.kind, change.kind == ChangeKind::Set ? before : given});
            sketch_.set(player_.actor, change.metric, changed(before, change.kind, given));
        });
    // One with a time to fill is taken to spend that, whatever its steps are.
    return own.span ? goTo(StepIndex(program_[own.action].steps.size())) : Progress::Next;
}

Stepper::Progress Stepper::take(const steps::Announce& step) {
    sketch_.announce(step.event);
    return Progress::Next;
}

Stepper::Progress Stepper::take(const steps::Claim& step) {
    for (const CodeId code : step.things) {
        const ThingId thing = evaluator_.somebody(code, frame().locals);
        const auto holdsIt = [&](const Player& other) {
            return other.actor != player_.actor && std::ranges::count(other.claims, thing) > 0;
        };
        const auto outsiders = std::ranges::count_if(
            sketch_.world()[thing].claimants, [&](ThingId claimant) { return sketch_.find(claimant) == nullptr; });
        if (outsiders + std::ranges::count_if(sketch_.players_, holdsIt) >= program_[sketch_.roleOf(thing)].holds) {
            return Progress::Fails;
        }
        player_.claims.push_back(thing);
    }
    return Progress::Next;
}

Stepper::Progress Stepper::take(const steps::Learn& step) {
    LearntFact learnt{step.fact, {}, step.holds};
    for (const CodeId member : step.members) {
        learnt.members.push_back(evaluator_.somebody(member, frame().locals));
    }
    sketch_.learnt_.emplace_back(player_.actor, std::move(learnt));
    ++sketch_.version_;
    return Progress::Next;
}

Stepper::Progress Stepper::take(const steps::Leave& /*step*/) {
    player_.isLeaving = true;
    return Progress::Next;
}

Stepper::Progress Stepper::invite() {
    const Action& action = program_[frame().action];
    std::vector<ThingId> performers;
    performers.reserve(action.parts.size());
    for (std::size_t part = 0; part < action.parts.size(); ++part) {
        performers.push_back(std::get<ThingId>(frame().locals[action.parameters.size() + part]));
    }
    for (std::size_t part = 1; part < performers.size(); ++part) {
        Player* other = sketch_.find(performers[part]);
        if (other == nullptr) {
            continue; // Somebody from outside is taken to join in when asked.
        }
        if (!other->partners.empty() && other->partners != performers) {
            return Progress::Fails;
        }
        sketch_.dropFrames(*other);
        other->errand = player_.errand;
        other->partners = performers;
        other->reached = steps::Rendezvous::Invite;
        other->frames.push_back({action.parts[part].action, frame().locals});
        other->frames.back().locals.resize(
            std::max(program_[action.parts[part].action].localCount, frame().locals.size()));
    }
    player_.partners = std::move(performers);
    return Progress::Next;
}

Stepper::Progress Stepper::take(const steps::Together& step) {
    player_.reached = step.rendezvous;
    if (step.rendezvous == steps::Rendezvous::Invite) {
        return invite();
    }
    const bool isAwaited =
        step.rendezvous != steps::Rendezvous::Join && std::ranges::any_of(player_.partners, [&](ThingId partner) {
            const Player* other = sketch_.find(partner);
            return other != nullptr && !other->partners.empty() && other->reached < step.rendezvous;
        });
    return isAwaited ? Progress::Waits : Progress::Next;
}

} // namespace troupe::planning
