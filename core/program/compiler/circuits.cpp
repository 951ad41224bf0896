#include "core/program/compiler/circuits.h"

#include "core/base/spelling.h"
#include "core/program/body_view.h"
#include "core/program/compiler/declarations.h"
#include "core/program/compiler/messages.h"
#include "core/program/compiler/signal_messages.h"
#include "core/scenario/unit_names.h"
#include "core/take/key_holds.h"

#include <algorithm>

namespace troupe {
namespace {

/// Functions that call others twice over can ask for any number, and each is worked out sixty times a second.
constexpr std::size_t kMostGates = 1000;

struct FilterRow {
    std::string_view name;
    Filter filter;
    /// Unknown for a number of any dimension.
    Type first;
    std::optional<Type> second;
    /// Nothing if it is that of the first input, times a duration to this power.
    std::optional<Type> result;
    int timePower = 0;
};

constexpr Type kTime = numberType(kDuration);
constexpr auto kFilters = std::to_array<FilterRow>({
    {"low_pass", Filter::LowPass, {}, kTime},
    {"leaky", Filter::Leaky, {}, kTime, std::nullopt, 1},
    {"flip_flop", Filter::FlipFlop, kTruthType, kTruthType, kTruthType},
    {"one_shot", Filter::OneShot, kTruthType, kTime, kTruthType},
    {"count", Filter::Count, kTruthType, std::nullopt, numberType()},
    {"rate_of_change", Filter::RateOfChange, {}, std::nullopt, std::nullopt, -1},
    {"time_held", Filter::TimeHeld, kTruthType, std::nullopt, kTime},
});

/// Reports why not.
bool mayRemember(Context& context, const Scope& scope, const std::string& name, TextRange range) {
    if (scope.circuit == nullptr) {
        context.error({scope.file, range}, messages::kFilterOutsideSignal(name));
        return false;
    }
    if (scope.locals.size() > scope.circuit->locals()) {
        context.error({scope.file, range}, messages::kFilterInQuery(name));
        return false;
    }
    return !scope.circuit->isFull();
}

Fragment firstInput(ExpressionCompiler& expressions, const FilterRow& row, const Node& node) {
    if (row.first != Type{}) {
        return expressions.compileAs(node, row.first);
    }
    Fragment input = expressions.compile(node, numberType());
    const bool isSpot = input.type == kPointType || input.type.is(TypeKind::Thing);
    const Type wanted = isSpot && row.filter == Filter::LowPass
                            ? kPointType
                            : numberType(input.type.is(TypeKind::Number) ? input.type.dimension : Dimension{});
    return expressions.convert(std::move(input), wanted);
}

Fragment compileFilter(Context& context, ExpressionCompiler& expressions, const FilterRow& row, const Node& call) {
    if (!mayRemember(context, expressions.scope(), call.children.front().text, call.range)) {
        return {};
    }
    Fragment first = firstInput(expressions, row, call.children[1]);
    if (first.failed()) {
        return {};
    }
    Type type = row.result.value_or(first.type);
    type.dimension = combine(type.dimension, kDuration, row.timePower);
    const CodeId firstCode = expressions.finish(std::move(first));
    const CodeId secondCode = row.second ? expressions.code(call.children[2], *row.second) : CodeId();
    return expressions.scope().circuit->add(context, expressions, {row.filter, {firstCode, secondCode}, type},
                                            call.range);
}

Fragment compileKey(Context& context, ExpressionCompiler& expressions, const Node& call) {
    Fragment key = expressions.compileAs(call.children[1], kTextType);
    if (const Value* known = key.constant()) {
        const std::string& name = context.program[std::get<TextId>(*known)];
        if (!isKeyName(name) && name != kSteeringKey) {
            context.error({expressions.scope().file, key.range},
                          withSuggestion(messages::kUnknownKey(name, listOf(namedKeys())), name, namedKeys()));
        }
    }
    return expressions.apply(primitives::keyIsDown, {std::move(key)}, kTruthType, {.world = true}, call.range);
}

} // namespace

bool CircuitBuilder::isFull() const {
    return circuit_.size() > kMostGates;
}

Fragment CircuitBuilder::add(Context& context, ExpressionCompiler& expressions, const Gate& gate, TextRange range) {
    circuit_.push_back(gate);
    if (circuit_.size() == kMostGates + 1) {
        context.error({expressions.scope().file, range}, messages::kTooManyFilters(kMostGates));
    }
    Fragment index = ExpressionCompiler::known(static_cast<double>(circuit_.size() - 1), numberType());
    return expressions.apply(primitives::readWire, {std::move(index)}, gate.type, {.world = true}, range);
}

Fragment CircuitBuilder::hold(Context& context, ExpressionCompiler& expressions, Fragment value) {
    const Type type = value.type;
    const TextRange range = value.range;
    return add(context, expressions, {Filter::None, {expressions.finish(std::move(value))}, type}, range);
}

std::optional<Fragment> compileSignalCall(Context& context, ExpressionCompiler& expressions, const Node& call) {
    const std::string& name = call.children.front().text;
    if (name == "key_down") {
        return compileKey(context, expressions, call);
    }
    const auto* row = std::ranges::find(kFilters, name, &FilterRow::name);
    return row == kFilters.end() ? std::nullopt : std::optional(compileFilter(context, expressions, *row, call));
}

Fragment expandFunction(Context& context, ExpressionCompiler& caller, const Declaration& function,
                        std::vector<Fragment> arguments, TextRange range) {
    if (!mayRemember(context, caller.scope(), function.name, range) ||
        std::ranges::any_of(arguments, &Fragment::failed)) {
        return {};
    }
    CircuitBuilder& builder = *caller.scope().circuit;
    // The caller's locals keep their places, without their names, so that a query in the function takes others.
    Scope scope{.file = function.file, .locals = std::vector<Local>(builder.locals()), .circuit = &builder};
    const std::vector<Parameter> parameters = context.functions[function.index].parameters;
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        Fragment& argument = arguments[index];
        argument.type = parameters[index].type;
        scope.wires.emplace_back(parameters[index].name, argument.constant() != nullptr
                                                             ? std::move(argument)
                                                             : builder.hold(context, caller, std::move(argument)));
    }
    ExpressionCompiler inner(context, std::move(scope));
    return builder.hold(context, inner, inner.compile((*function.node)["value"]));
}

} // namespace troupe
