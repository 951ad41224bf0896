#pragma once

#include "core/program/builtins.h"

namespace troupe {

/// What simulated bodies feel. For anything else, the answers are those of somebody who stands untouched.
class BodyView {
public:
    virtual ~BodyView() = default;

    /// Whatever it has met within the last motion step, or nobody.
    [[nodiscard]] virtual ThingId contactOf(ThingId thing) const = 0;
    [[nodiscard]] virtual Metres clearanceOf(ThingId thing) const = 0;
    [[nodiscard]] virtual bool isDown(ThingId person) const = 0;
    [[nodiscard]] virtual bool isHolding(ThingId person, ThingId other) const = 0;
    /// In metres a second. Nothing unless the thing is simulated.
    [[nodiscard]] virtual std::optional<Point> velocityOf(ThingId thing) const = 0;
    [[nodiscard]] virtual bool isKeyDown(ThingId actor, const std::string& key) const = 0;
};

/// The functions by which an expression reads bodies, and those that only signals can use.
std::vector<Builtin> bodySenses();

namespace primitives {

/// Its argument is the index of the wire.
Value readWire(Evaluator& evaluator, Arguments arguments);
Value keyIsDown(Evaluator& evaluator, Arguments arguments);

} // namespace primitives
} // namespace troupe
