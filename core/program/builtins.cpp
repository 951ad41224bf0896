#include "core/program/builtins.h"

#include "core/program/body_language.h"
#include "core/program/body_view.h"
#include "core/program/chance_messages.h"
#include "core/program/evaluator.h"
#include "core/program/messages.h"

#include <algorithm>
#include <functional>

namespace troupe {
namespace {

using primitives::Arguments;
using enum Pattern;

constexpr Needs kWorld{.world = true};
constexpr Needs kChance{.chance = true};
constexpr Needs kBuilding{.building = true};

double number(Arguments arguments, std::size_t index) {
    return std::get<double>(arguments[index]);
}

Point point(Arguments arguments, std::size_t index) {
    return std::get<Position>(arguments[index]).point;
}

/// The point, on the level of the first argument.
Value moved(Arguments arguments, Point to) {
    return Position{to, std::get<Position>(arguments[0]).level};
}

template <typename Function>
Value ofTwoNumbers(Evaluator& /*evaluator*/, Arguments arguments) {
    return Function()(number(arguments, 0), number(arguments, 1));
}

template <auto kFunction>
Value ofOneNumber(Evaluator& evaluator, Arguments arguments) {
    const double result = kFunction(number(arguments, 0));
    if (std::isnan(result)) {
        evaluator.fault(messages::kNotANumber());
    }
    return result;
}

double divisor(const Evaluator& evaluator, Arguments arguments) {
    if (number(arguments, 1) == 0) {
        evaluator.fault(messages::kDivisionByZero());
    }
    return number(arguments, 1);
}

Value addArea(const Evaluator& evaluator, Ring outline) {
    evaluator.constants().areas.push_back({Polygon{std::move(outline)}});
    return AreaId(evaluator.constants().areas.size() - 1);
}

Value rectangle(Evaluator& evaluator, Arguments arguments) {
    const Point first = point(arguments, 0);
    const Point second = point(arguments, 1);
    return addArea(evaluator, {first, {second.x, first.y}, second, {first.x, second.y}});
}

Value circle(Evaluator& evaluator, Arguments arguments) {
    const double radius = number(arguments, 1);
    if (radius <= 0) {
        evaluator.fault(messages::kRadiusNotPositive());
    }
    // Enough corners to look round, and few enough to keep routes round it cheap.
    const int corners = 4 * static_cast<int>(std::clamp(std::ceil(4 * std::sqrt(radius)), 3.0, 24.0));
    Ring outline;
    for (int corner = 0; corner < corners; ++corner) {
        outline.push_back(point(arguments, 0) + direction({2 * kPi * corner / corners}) * radius);
    }
    return addArea(evaluator, std::move(outline));
}

/// False if either is nobody.
template <bool (WorldView::*kQuestion)(ThingId, ThingId) const>
Value ofTwoThings(Evaluator& evaluator, Arguments arguments) {
    const WorldView& view = evaluator.view();
    const auto first = std::get<ThingId>(arguments[0]);
    const auto second = std::get<ThingId>(arguments[1]);
    return view.present(first) && view.present(second) && (view.*kQuestion)(first, second);
}

Value routeLength(Evaluator& evaluator, Arguments arguments) {
    constexpr Metres kNoWay{1e9};
    const ThingId walker = evaluator.somebody(arguments[0]);
    return evaluator.view()
        .routeLength(walker, evaluator.positionOf(walker), evaluator.positionOf(arguments[1]))
        .value_or(kNoWay)
        .value;
}

/// The mean and the deviation are those of the value, as tables of reaction times give them, and not of its logarithm.
Value logNormal(Evaluator& evaluator, Arguments arguments) {
    const double mean = number(arguments, 0);
    if (mean < 0) {
        evaluator.fault(messages::kMeanIsNegative());
    }
    const double variance = mean == 0 ? 0 : std::log1p(std::pow(number(arguments, 1) / mean, 2));
    return mean * std::exp(evaluator.random().normal(-variance / 2, std::sqrt(variance)));
}

Value triangular(Evaluator& evaluator, Arguments arguments) {
    const double lowest = number(arguments, 0);
    const double likeliest = number(arguments, 1);
    const double highest = number(arguments, 2);
    if (likeliest < lowest || likeliest > highest) {
        evaluator.fault(messages::kLikeliestOutside());
    }
    const double drawn = evaluator.random().uniform(lowest, highest);
    return drawn < likeliest ? lowest + std::sqrt((drawn - lowest) * (likeliest - lowest))
                             : highest - std::sqrt((highest - drawn) * (highest - likeliest));
}

Value floorHeight(Evaluator& evaluator, Arguments arguments) {
    return evaluator.program().header.layout.elevationOf(evaluator.positionOf(arguments[0]).level).value;
}

// clang-format off
std::vector<Builtin> operators() {
    return {
        {"+", {Alike, Alike}, Alike, ofTwoNumbers<std::plus<>>},
        {"+", {Coordinates, Coordinates}, Coordinates, [](Evaluator&, Arguments all) { return moved(all, point(all, 0) + point(all, 1)); }},
        {"-", {Alike, Alike}, Alike, ofTwoNumbers<std::minus<>>},
        {"-", {Coordinates, Coordinates}, Coordinates, [](Evaluator&, Arguments all) { return moved(all, point(all, 0) - point(all, 1)); }},
        {"*", {AnyNumber, AnyNumber}, Product, ofTwoNumbers<std::multiplies<>>},
        {"*", {Coordinates, Plain}, Coordinates, [](Evaluator&, Arguments all) { return moved(all, point(all, 0) * number(all, 1)); }},
        {"/", {AnyNumber, AnyNumber}, Quotient, [](Evaluator& context, Arguments all) -> Value { return number(all, 0) / divisor(context, all); }},
        {"/", {Coordinates, Plain}, Coordinates, [](Evaluator& context, Arguments all) { return moved(all, point(all, 0) / divisor(context, all)); }},
        {"<", {Alike, Alike}, Truth, ofTwoNumbers<std::less<>>},
        {"<=", {Alike, Alike}, Truth, ofTwoNumbers<std::less_equal<>>},
        {">", {Alike, Alike}, Truth, ofTwoNumbers<std::greater<>>},
        {">=", {Alike, Alike}, Truth, ofTwoNumbers<std::greater_equal<>>},
        {"negative", {Alike}, Alike, ofOneNumber<[](double value) { return -value; }>},
        {"not", {Truth}, Truth, primitives::negate},
        {"to", {Alike, Alike}, Alike, [](Evaluator& context, Arguments all) -> Value { return context.random().uniform(number(all, 0), number(all, 1)); }, kChance},
        {"within", {Spot, Length, Spot}, Truth, [](Evaluator& context, Arguments all) -> Value { return context.distanceBetween(all[0], all[2]).value <= number(all, 1); }},
        {"now", {}, Duration, [](Evaluator& context, Arguments) -> Value { return toSeconds(context.view().now()); }, kWorld},
        {".x", {Spot}, Length, [](Evaluator& context, Arguments all) -> Value { return context.positionOf(all[0]).point.x; }},
        {".y", {Spot}, Length, [](Evaluator& context, Arguments all) -> Value { return context.positionOf(all[0]).point.y; }},
        {".position", {Thing}, Coordinates, [](Evaluator& context, Arguments all) -> Value { return context.positionOf(all[0]); }, kWorld},
        {".heading", {Thing}, Angle, [](Evaluator& context, Arguments all) -> Value { return context.view().headingOf(context.somebody(all[0])).value; }, kWorld},
        {".carrier", {Thing}, Thing, [](Evaluator& context, Arguments all) -> Value { return context.view().carrierOf(context.somebody(all[0])); }, kWorld},
        {".aboard", {Thing}, Plain, [](Evaluator& context, Arguments all) -> Value { return static_cast<double>(context.view().countAboard(context.somebody(all[0]))); }, kWorld},
        {"free", {Thing}, Truth, [](Evaluator& context, Arguments all) -> Value { return !context.equal(all[0], kNobody) && context.view().isFree(context.somebody(all[0])); }, kWorld},
        {"touches", {Thing, Thing}, Truth, ofTwoThings<&WorldView::touches>, kWorld},
        {".pace", {Thing}, Speed, [](Evaluator& context, Arguments all) -> Value { return context.view().paceOf(context.somebody(all[0])).value; }, kWorld},
    };
}

std::vector<Builtin> functions() {
    return {
        {"min", {Alike, Alike}, Alike, ofTwoNumbers<decltype([](double left, double right) { return std::min(left, right); })>, {}, "min(a, b)"},
        {"max", {Alike, Alike}, Alike, ofTwoNumbers<decltype([](double left, double right) { return std::max(left, right); })>, {}, "max(a, b)"},
        {"clamp", {Alike, Alike, Alike}, Alike, [](Evaluator&, Arguments all) -> Value { return std::min(std::max(number(all, 0), number(all, 1)), number(all, 2)); }, {}, "clamp(value, lowest, highest)"},
        {"abs", {Alike}, Alike, ofOneNumber<[](double value) { return std::abs(value); }>, {}, "abs(value)"},
        {"round", {Plain}, Plain, ofOneNumber<[](double value) { return std::round(value); }>, {}, "round(number)"},
        {"floor", {Plain}, Plain, ofOneNumber<[](double value) { return std::floor(value); }>, {}, "floor(number)"},
        {"sqrt", {AnyNumber}, Root, ofOneNumber<[](double value) { return std::sqrt(value); }>, {}, "sqrt(value)"},
        {"sin", {Angle}, Plain, ofOneNumber<[](double value) { return std::sin(value); }>, {}, "sin(angle)"},
        {"cos", {Angle}, Plain, ofOneNumber<[](double value) { return std::cos(value); }>, {}, "cos(angle)"},
        {"normal", {Alike, Alike}, Alike, [](Evaluator& context, Arguments all) -> Value { return context.random().normal(number(all, 0), number(all, 1)); }, kChance, "normal(mean, deviation)"},
        {"exponential", {Alike}, Alike, [](Evaluator& context, Arguments all) -> Value { return context.random().exponential(number(all, 0)); }, kChance, "exponential(mean)"},
        {"lognormal", {Alike, Alike}, Alike, logNormal, kChance, "lognormal(mean, deviation)"},
        {"triangular", {Alike, Alike, Alike}, Alike, triangular, kChance, "triangular(lowest, likeliest, highest)"},
        {"chance", {Plain}, Truth, [](Evaluator& context, Arguments all) -> Value { return context.random().uniform() < number(all, 0); }, kChance, "chance(30%)"},
        {"distance", {Spot, Spot}, Length, [](Evaluator& context, Arguments all) -> Value { return context.distanceBetween(all[0], all[1]).value; }, {}, "distance(from, to)"},
        {"floor_height", {Spot}, Length, floorHeight, kWorld, "floor_height(thing)"},
        {"route_length", {Thing, Spot}, Length, routeLength, kWorld, "route_length(person, target)"},
        {"way_into", {Thing, Spot}, Coordinates, [](Evaluator& context, Arguments all) -> Value { return context.view().wayInto(context.somebody(all[0]), context.positionOf(all[1])); }, kWorld, "way_into(carrier, from)"},
        {"sees", {Thing, Thing}, Truth, ofTwoThings<&WorldView::sees>, kWorld, "sees(observer, thing)"},
        {"hears", {Thing, Thing}, Truth, ofTwoThings<&WorldView::hears>, kWorld, "hears(listener, speaker)"},
        {"has_news", {Thing, Thing}, Truth, ofTwoThings<&WorldView::hasNews>, kWorld, "has_news(teller, listener)"},
        {"towards", {Angle, Length}, Coordinates, [](Evaluator&, Arguments all) -> Value { return Position{direction({number(all, 0)}) * number(all, 1)}; }, {}, "towards(heading, length)"},
        {"rectangle", {Coordinates, Coordinates}, Region, rectangle, kBuilding, "rectangle(corner, opposite corner)"},
        {"circle", {Coordinates, Length}, Region, circle, kBuilding, "circle(centre, radius)"},
    };
}
// clang-format on

} // namespace

Needs& Needs::operator|=(Needs other) {
    return *this = {world || other.world, chance || other.chance, locals || other.locals, building || other.building};
}

const std::vector<Builtin>& builtins() {
    static const std::vector<Builtin> kBuiltins = [] {
        std::vector<Builtin> all = operators();
        std::ranges::move(functions(), std::back_inserter(all));
        std::ranges::move(bodyLanguage(), std::back_inserter(all));
        std::ranges::move(bodySenses(), std::back_inserter(all));
        return all;
    }();
    return kBuiltins;
}

} // namespace troupe
