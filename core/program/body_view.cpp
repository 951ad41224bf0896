#include "core/program/body_view.h"

#include "core/program/evaluator.h"

#include <algorithm>

namespace troupe {
namespace {

using primitives::Arguments;

template <auto kQuestion>
Value ofOneBody(Evaluator& evaluator, Arguments arguments) {
    const ThingId thing = evaluator.somebody(arguments[0]);
    return evaluator.view().askBodies([&](const BodyView& bodies) -> Value { return (bodies.*kQuestion)(thing); });
}

Value clearance(Evaluator& evaluator, Arguments arguments) {
    const ThingId thing = evaluator.somebody(arguments[0]);
    return evaluator.view().askBodies([&](const BodyView& bodies) -> Value { return bodies.clearanceOf(thing).value; });
}

Value isHolding(Evaluator& evaluator, Arguments arguments) {
    return evaluator.view().askBodies([&](const BodyView& bodies) -> Value {
        return bodies.isHolding(std::get<ThingId>(arguments[0]), std::get<ThingId>(arguments[1]));
    });
}

Value whereIn(Evaluator& evaluator, Arguments arguments) {
    const WorldView& view = evaluator.view();
    const ThingId thing = evaluator.somebody(arguments[0]);
    const Position here = evaluator.positionOf(thing);
    return view.askBodies([&](const BodyView& bodies) -> Value {
        const Point velocity =
            bodies.velocityOf(thing).value_or(direction(view.headingOf(thing)) * view.paceOf(thing).value);
        return Position{here.point + velocity * std::get<double>(arguments[1]), here.level};
    });
}

Value headingFrom(Evaluator& evaluator, Arguments arguments) {
    return headingOf(evaluator.positionOf(arguments[1]).point - evaluator.positionOf(arguments[0]).point).value;
}

Value saturateNumber(Evaluator& /*evaluator*/, Arguments arguments) {
    const double limit = std::abs(std::get<double>(arguments[1]));
    return std::clamp(std::get<double>(arguments[0]), -limit, limit);
}

Value saturateOffset(Evaluator& /*evaluator*/, Arguments arguments) {
    Position offset = std::get<Position>(arguments[0]);
    const double limit = std::abs(std::get<double>(arguments[1]));
    if (const double size = length(offset.point); size > limit) {
        offset.point = offset.point * (limit / size);
    }
    return offset;
}

} // namespace

Value primitives::readWire(Evaluator& evaluator, Arguments arguments) {
    return evaluator.wires()[static_cast<std::size_t>(std::get<double>(arguments[0]))];
}

Value primitives::keyIsDown(Evaluator& evaluator, Arguments arguments) {
    return evaluator.view().askBodies([&](const BodyView& bodies) -> Value {
        return bodies.isKeyDown(evaluator.self(), evaluator.program()[std::get<TextId>(arguments[0])]);
    });
}

std::vector<Builtin> bodySenses() {
    using enum Pattern;
    constexpr Needs kWorld{.world = true};
    // clang-format off
    return {
        {".contact", {Thing}, Thing, ofOneBody<&BodyView::contactOf>, kWorld},
        {".clearance", {Thing}, Length, clearance, kWorld},
        {"is_down", {Thing}, Truth, ofOneBody<&BodyView::isDown>, kWorld, "is_down(person)"},
        {"is_holding", {Thing, Thing}, Truth, isHolding, kWorld, "is_holding(person, other)"},
        {"where_in", {Thing, Duration}, Coordinates, whereIn, kWorld, "where_in(thing, time)"},
        {"heading_from", {Spot, Spot}, Angle, headingFrom, {}, "heading_from(from, to)"},
        {"saturate", {Alike, Alike}, Alike, saturateNumber, {}, "saturate(value, limit)"},
        {"saturate", {Coordinates, Length}, Coordinates, saturateOffset},
        // The compiler makes these itself, in compiler/circuits.cpp. They stand here to be offered and found.
        {"key_down", {Plain}, Truth, nullptr, kWorld, "key_down(key)"},
        {"low_pass", {Alike, Duration}, Alike, nullptr, kWorld, "low_pass(value, time)"},
        {"leaky", {AnyNumber, Duration}, Product, nullptr, kWorld, "leaky(value, time)"},
        {"flip_flop", {Truth, Truth}, Truth, nullptr, kWorld, "flip_flop(set, reset)"},
        {"one_shot", {Truth, Duration}, Truth, nullptr, kWorld, "one_shot(condition, time)"},
        {"count", {Truth}, Plain, nullptr, kWorld, "count(condition)"},
        {"rate_of_change", {AnyNumber}, Quotient, nullptr, kWorld, "rate_of_change(value)"},
        {"time_held", {Truth}, Duration, nullptr, kWorld, "time_held(condition)"},
    };
    // clang-format on
}

} // namespace troupe
