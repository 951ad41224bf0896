#include "core/simulation/measures/measure_step.h"

#include "core/world/truth.h"

#include <algorithm>

namespace troupe {

bool MeasureStep::evaluate(ThingId self, Key purpose, FunctionRef<void(Evaluator&)> work) const {
    constexpr Key kMeasuring = keyOf("measuring");
    const Truth truth(world);
    RandomStream random(world.seed(), subkey(kMeasuring, measure.key),
                        subkey(purpose, static_cast<std::uint64_t>(world.now.value)));
    Evaluator evaluator(*world.program, &truth, random, self);
    try {
        work(evaluator);
        return true;
    } catch (const Fault& thrown) {
        fault = fault.value_or(thrown);
        return false;
    }
}

std::vector<ThingId> MeasureStep::thingsIn(std::span<const Value> parts) const {
    std::vector<ThingId> things;
    evaluate(kNobody, {}, [&](Evaluator& evaluator) {
        for (const Value& part : parts) {
            evaluator.forEachIn(part, [&](const Value& thing) {
                things.push_back(std::get<ThingId>(thing));
                return true;
            });
        }
    });
    std::ranges::sort(things);
    things.erase(std::unique(things.begin(), things.end()), things.end());
    return things;
}

bool MeasureStep::includes(ThingId thing) const {
    bool isIncluded = false;
    evaluate(kNobody, world[thing].key, [&](Evaluator& evaluator) {
        const Value member = thing;
        isIncluded =
            std::ranges::any_of(measure.of.parts, [&](const Value& part) { return evaluator.isIn(member, part); }) &&
            evaluator.holds(measure.of.condition, {&member, 1});
    });
    return isIncluded;
}

ThingId thingOfActor(const World& world, ActorId actor) {
    const auto found = std::ranges::find(world.things, actor, &Thing::actor);
    return found == world.things.end() ? kNobody : world.idAt(static_cast<std::uint32_t>(found - world.things.begin()));
}

} // namespace troupe
