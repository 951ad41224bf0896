#pragma once

#include "core/world/bodies.h"
#include "core/world/puppetry.h"
#include "core/world/truth.h"

namespace troupe {

/// The truth between two motion steps. Simulated bodies are where they are at this tick. Others glide along their
/// last stride, so that a filter sees them move smoothly.
class TickView final : public Truth {
public:
    using Truth::Truth;

    [[nodiscard]] std::optional<Position> positionOf(ThingId thing) const override {
        if (const std::optional<BodyState> state = simulatedState(world(), thing)) {
            return state->stance.position;
        }
        std::optional<Position> position = Truth::positionOf(thing);
        const Ticks toGo = nextMotionStep(world().now - Ticks{1}) - world().now;
        if (position && toGo > Ticks{}) {
            const WalkerId walker = world()[thing].walker;
            const Point velocity = walker.valid() ? world().crowd.velocity(walker)
                                                  : direction(Truth::headingOf(thing)) * Truth::paceOf(thing).value;
            position->point = position->point - velocity * toSeconds(toGo);
        }
        return position;
    }

    [[nodiscard]] Radians headingOf(ThingId thing) const override {
        const std::optional<BodyState> state = simulatedState(world(), thing);
        return state ? state->stance.heading : Truth::headingOf(thing);
    }

    [[nodiscard]] MetresPerSecond paceOf(ThingId thing) const override {
        const std::optional<Point> velocity = TrueBodies(world()).velocityOf(thing);
        return velocity ? MetresPerSecond{length(*velocity)} : Truth::paceOf(thing);
    }
};

/// Works out one thing's expressions at one tick. Its draws disturb nobody's, and depend on no earlier tick's.
struct TickEvaluator {
    TickEvaluator(const World& world, ThingId self, Key purpose)
        : view(world),
          random(world.seed(), self == kNobody ? Key{} : world[self].key,
                 subkey(purpose, static_cast<std::uint64_t>(world.now.value))),
          evaluator(*world.program, &view, random, self) {}
    TickEvaluator(const TickEvaluator&) = delete;

    TickView view;
    RandomStream random;
    Evaluator evaluator;
};

} // namespace troupe
