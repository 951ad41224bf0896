#include "core/mind/priming.h"

#include "core/mind/diagrams/diagram_source.h"
#include "core/mind/messages.h"
#include "core/world/belief.h"
#include "core/world/bindings.h"
#include "core/world/needs.h"

#include <algorithm>
#include <utility>

namespace troupe {
namespace {

constexpr double kUsuallyFelt = 0.5;
constexpr double kUsuallyUrgent = 0.9;

bool hasNeed(const Thing& thing, const Need& need, Evaluator& evaluator) {
    return std::ranges::any_of(need.castings,
                               [&](CastingId id) { return id == thing.casting || id == thing.persona; }) ||
           std::ranges::any_of(need.bearers,
                               [&](const Value& bearers) { return evaluator.isIn(evaluator.self(), bearers); });
}

void adopt(World& world, NeedId id, const std::vector<NeedState>& known, Evaluator& evaluator, Recorder& recorder) {
    const Need& need = (*world.program)[id];
    const ThingId actor = evaluator.self();
    // Each figure has a stream of its own, so editing one leaves the others as they were drawn.
    const auto draw = [&](CodeId code, std::string_view purpose, double usual) {
        evaluator.random() = {world.seed(), world[actor].key, subkey(keyOf(need.name), keyOf(purpose))};
        return code.valid() ? evaluator.number(code) : usual;
    };
    const double urgent = draw(need.urgent, "urgent", kUsuallyUrgent);
    const NeedState state{id,
                          draw(need.amount, "amount", 0) / std::max(draw(need.time, "time", 1), toSeconds(kMotionStep)),
                          std::min(draw(need.felt, "felt", kUsuallyFelt), urgent), urgent};
    const auto earlier = std::ranges::find(known, id, &NeedState::need);
    const auto curveOf = [](const NeedState& each) { return std::tuple(each.rise, each.felt, each.urgent); };
    if (earlier != known.end() && curveOf(*earlier) == curveOf(state)) {
        world.minds[actor.slot].memory.needs.push_back(*earlier);
        return;
    }
    double level = std::get<double>(world.metric(actor, need.level));
    if (earlier != known.end()) {
        level += earlier->rise * toSeconds(world.now - earlier->since);
    } else if (level == 0) {
        level = draw(need.start, "start", 0);
    }
    world.minds[actor.slot].memory.needs.push_back(state);
    setLevel(world, actor, id, level, recorder);
    world.minds[actor.slot].memory.needs.back().nextLook = world.now;
}

} // namespace

void prime(World& world, ThingId actor, Recorder& recorder) {
    const Program& program = *world.program;
    Mind& mind = world.minds[actor.slot];
    mind.primed = true;
    enrolInDiagrams(world, actor);
    const std::vector<NeedState> known = std::exchange(mind.memory.needs, {});
    const Truth truth(world);
    RandomStream random(world.seed(), world[actor].key, keyOf("memory"));
    Evaluator evaluator(program, &truth, random, actor);
    try {
        if (!program.mustSee.empty()) {
            Bindings(world, actor, evaluator).limit(mind.knowledge);
            shareDoorBelief(world, actor);
        }
        for (std::size_t index = 0; index < program.needs.size(); ++index) {
            if (hasNeed(world[actor], program.needs[index], evaluator)) {
                adopt(world, NeedId(index), known, evaluator, recorder);
            }
        }
    } catch (const Fault& fault) {
        world.reportProblem(actor, fault.origin, messages::kActorProblem(world.nameOf(actor), fault.message), recorder);
    }
}

} // namespace troupe
