#include "core/simulation/inquiry/examiner.h"

#include "core/base/spelling.h"
#include "core/program/compile.h"
#include "core/simulation/inquiry/messages.h"
#include "core/world/belief.h"
#include "core/world/world.h"

namespace troupe {
namespace {

ThingId firstActor(const World& world, FunctionRef<bool(ThingId)> isWanted) {
    ThingId found = kNobody;
    Truth(world).forEach(world.program->core.actor, [&](ThingId actor) {
        found = isWanted(actor) ? actor : kNobody;
        return found == kNobody;
    });
    return found;
}

/// Case is forgiven, unless it tells two apart.
ThingId actorCalled(const World& world, const std::string& name) {
    const ThingId exact = firstActor(world, [&](ThingId actor) { return world.nameOf(actor) == name; });
    const std::string lowered = lowerCase(name);
    return exact != kNobody
               ? exact
               : firstActor(world, [&](ThingId actor) { return lowerCase(world.nameOf(actor)) == lowered; });
}

} // namespace

bool Examiner::turnTo(const World& world) {
    const bool isSameVersion = world.program == version_;
    if (!question_.within.empty() && !(isSameVersion && world.present(self_))) {
        self_ = key_ ? firstActor(world, [&](ThingId actor) { return world[actor].key == key_; })
                     : actorCalled(world, question_.within);
        if (self_ == kNobody) {
            return false;
        }
        key_ = world[self_].key;
    }
    if (!isSameVersion) {
        RunOptions options = options_;
        options.probes = {
            {self_ == kNobody ? std::string() : (*world.program)[world[self_].role].name, question_.text}};
        program_ = compile(world.program->header.scenario, options, world.program->header.library).program;
        version_ = world.program;
    }
    return true;
}

Answer::Kind Examiner::kind() const {
    using enum Answer::Kind;
    if (!probe().value.valid()) {
        return probe().speech ? Speech : Mistake;
    }
    if (!probe().unknowns.empty() || type().many) {
        return probe().unknowns.empty() ? Several : Bindings;
    }
    switch (type().kind) {
    case TypeKind::Number: return Number;
    case TypeKind::Truth: return Truth;
    case TypeKind::Text:
    case TypeKind::Colour:
    case TypeKind::Thing: return State;
    default: return Other;
    }
}

std::optional<Diagnostic> Examiner::examine(const World& world, FunctionRef<void(Evaluator&)> work) const {
    if (probe().mistake) {
        return probe().mistake;
    }
    if (question_.believed && self_ == kNobody) {
        return Diagnostic{.message = messages::kBeliefNeedsActor()};
    }
    const Truth truth(world);
    const Belief belief(world, self_);
    RandomStream random(world.seed(), keyOf("question"),
                        subkey(Key{question_.draw}, static_cast<std::uint64_t>(world.now.value)));
    Evaluator evaluator(*program_, question_.believed ? &belief : &truth, random, self_);
    try {
        work(evaluator);
        return std::nullopt;
    } catch (const Fault& fault) {
        const SourceLocation place = fault.origin.file.valid()
                                         ? locateFor(*program_, probe(), program_->locate(fault.origin))
                                         : SourceLocation();
        return Diagnostic{Severity::Error, place, fault.message};
    }
}

std::vector<std::string> namesOfActors(const World& world) {
    std::vector<std::string> names;
    firstActor(world, [&](ThingId actor) {
        names.push_back(world.nameOf(actor));
        return false;
    });
    return names;
}

} // namespace troupe
