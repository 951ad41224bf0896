#include "core/program/compiler/expression_compiler.h"

#include "core/program/compiler/declarations.h"
#include "core/program/compiler/messages.h"
#include "core/program/compiler/networks.h"
#include "core/program/compiler/types.h"
#include "core/program/evaluator.h"
#include "core/program/setting_clock.h"

#include <algorithm>

namespace troupe {
namespace {

/// Twice what the parser allows in one expression, since functions and metrics lead on into others.
constexpr int kDeepestExpression = 400;

} // namespace

Fragment ExpressionCompiler::known(Value value, Type type, TextRange range) {
    return {.instructions = {{.constant = value}}, .type = type, .range = range};
}

Fragment ExpressionCompiler::local(std::uint32_t index, Type type, TextRange range) {
    return {{{.operation = Operation::Local, .operand = index}}, type, {.locals = true}, 1, range};
}

Fragment ExpressionCompiler::fail(TextRange range, Message message) {
    context_.error({scope_.file, range}, std::move(message));
    return {.range = range};
}

Fragment ExpressionCompiler::compile(const Node& node, Type hint) {
    ++context_.depth;
    Fragment fragment =
        context_.depth > kDeepestExpression ? fail(node.range, messages::kTooInvolved()) : dispatch(node, hint);
    --context_.depth;
    fragment.range = node.range;
    return fragment;
}

Fragment ExpressionCompiler::dispatch(const Node& node, Type hint) {
    switch (node.kind) {
    case NodeKind::Number: return number(node);
    case NodeKind::Text: return quoted(node, hint);
    case NodeKind::Name: return name(node);
    case NodeKind::Member:
        if (std::optional<Fragment> belief = readBelief(context_, *this, node)) {
            return std::move(*belief);
        }
        return member(compile(node.children[0], thingType(program_.core.thing)), node.children[1], node.range);
    case NodeKind::Call: return call(node);
    case NodeKind::Tuple: return point(node);
    case NodeKind::List: return list(node, hint);
    case NodeKind::Query: return query(node, hint);
    default: return operation(node, hint);
    }
}

Fragment ExpressionCompiler::compileAs(const Node& node, Type wanted) {
    return convert(compile(node, wanted), wanted);
}

Fragment ExpressionCompiler::convert(Fragment fragment, Type wanted) {
    const TextRange range = fragment.range;
    if (fits(program_, fragment.type, wanted)) {
        return fragment;
    }
    if (wanted.is(TypeKind::Number) && fragment.isBareZero()) {
        return known(0.0, wanted, range);
    }
    if (wanted == kAreaType && fits(program_, fragment.type, kPointType.several())) {
        return apply(primitives::areaFromCorners, {std::move(fragment)}, wanted, {.building = true}, range);
    }
    if (wanted.many && wanted.kind == TypeKind::Thing && fits(program_, fragment.type, wanted.element())) {
        return fragment; // Whatever goes through several things takes a single one too.
    }
    if (wanted == kPointType && fragment.type.is(TypeKind::Thing)) {
        return builtin(".position", {std::move(fragment)}, range);
    }
    return fail(range, mismatch(fragment, wanted));
}

Message ExpressionCompiler::mismatch(const Fragment& fragment, Type wanted) const {
    Message wantedWords = describeType(program_, wanted);
    if (wanted.is(TypeKind::Number) && fragment.type == numberType() && fragment.constant() != nullptr) {
        const std::string example =
            formatNumber(std::get<double>(*fragment.constant()), 6) + " " + formatUnit(wanted.dimension);
        return messages::kNeedsUnit(std::move(wantedWords), example);
    }
    const bool oneWouldDo = fragment.type.many && fits(program_, fragment.type.element(), wanted);
    return (oneWouldDo ? messages::kPickOne : messages::kWrongType)(std::move(wantedWords),
                                                                    describeType(program_, fragment.type));
}

Fragment ExpressionCompiler::things(const Node& node, RoleId role) {
    Fragment fragment = compile(node, thingType(role));
    const Type wanted = fragment.type.many ? thingType(role).several() : thingType(role);
    return convert(std::move(fragment), wanted);
}

Fragment ExpressionCompiler::places(const Node& node) {
    return things(node, program_.core.place);
}

Fragment ExpressionCompiler::apply(Primitive primitive, std::vector<Fragment> operands, Type result, Needs needs,
                                   TextRange range) {
    return apply({.operation = Operation::Apply, .primitive = primitive}, std::move(operands), result, needs, range);
}

Fragment ExpressionCompiler::apply(Instruction instruction, std::vector<Fragment> operands, Type result, Needs needs,
                                   TextRange range) {
    Fragment whole{.type = result, .needs = needs, .range = range};
    for (std::size_t index = 0; index < operands.size(); ++index) {
        if (operands[index].failed()) {
            return {.range = range};
        }
        std::ranges::copy(operands[index].instructions, std::back_inserter(whole.instructions));
        whole.needs |= operands[index].needs;
        whole.depth = std::max(whole.depth, index + operands[index].depth);
    }
    if (whole.depth > kMostPendingValues) {
        return fail(range, messages::kTooInvolved());
    }
    instruction.arguments = static_cast<std::uint16_t>(operands.size());
    whole.instructions.push_back(instruction);
    try {
        return whole.needs.isConstant() && !whole.failed() ? known(evaluate(whole), result, range) : whole;
    } catch (const Fault&) {
        return whole; // It may lie in a branch that is never taken. If not, `finish` reports it.
    }
}

Fragment ExpressionCompiler::negated(Fragment truth) {
    const TextRange range = truth.range;
    return apply(primitives::negate, {std::move(truth)}, kTruthType, {}, range);
}

Value ExpressionCompiler::evaluate(const Fragment& fragment) {
    RandomStream unused;
    Evaluator evaluator(program_, nullptr, unused, kNobody);
    evaluator.buildInto(program_.constants);
    return evaluator.evaluate(Code{fragment.instructions, fragment.type, {scope_.file, fragment.range}});
}

std::optional<Value> ExpressionCompiler::constantOf(const Fragment& fragment) {
    if (fragment.failed()) {
        return std::nullopt;
    }
    if (fragment.needs.world || fragment.needs.chance || (fragment.needs.locals && !scope_.locals.empty())) {
        fail(fragment.range, messages::kNotConstant());
        return std::nullopt;
    }
    try {
        return evaluate(fragment);
    } catch (const Fault& fault) {
        context_.error(fault.origin, fault.message);
        return std::nullopt;
    }
}

CodeId ExpressionCompiler::finish(Fragment fragment) {
    if (fragment.needs.isConstant() && fragment.constant() == nullptr) {
        constantOf(fragment);
    } else if (fragment.needs.building) {
        fail(fragment.range, messages::kBuiltTooLate());
    }
    program_.codes.push_back({std::move(fragment.instructions), fragment.type, {scope_.file, fragment.range}});
    return CodeId(program_.codes.size() - 1);
}

std::uint32_t ExpressionCompiler::addLocal(const Node& where, Local local) {
    scope_.locals.push_back(std::move(local));
    if (scope_.locals.size() > kMostLocals) {
        fail(where.range, messages::kTooManyLocals(kMostLocals));
    }
    return static_cast<std::uint32_t>(std::min(scope_.locals.size(), kMostLocals) - 1);
}

/// With "starts 14:00", somebody who writes "at 14:30" hardly means 14 minutes and 30 seconds.
void ExpressionCompiler::warnIfLikeTimeOfDay(const Node& clock) {
    constexpr double kLongestDay = 12 * 3600;
    const std::optional<Ticks> start = startOfDay(context_);
    const std::string spelling = context_.spelling(scope_.file, clock);
    const double asTimeOfDay = clock.quantity.value * 60;
    if (start && *start > Ticks{} && std::ranges::count(spelling, ':') == 1 && asTimeOfDay < 24 * 3600 &&
        asTimeOfDay >= toSeconds(*start) && asTimeOfDay < toSeconds(*start) + kLongestDay) {
        context_.warn({scope_.file, clock.range},
                      messages::kClockIsMinutes(spelling, asTimeOfDay < 12 * 3600 ? "am" : "pm", clock.quantity));
    }
}

Fragment ExpressionCompiler::number(const Node& node) {
    if (node.text == "clock") {
        warnIfLikeTimeOfDay(node);
    }
    if (node.text != "daytime") {
        return known(node.quantity.value, numberType(node.quantity.dimension));
    }
    const std::optional<Ticks> start = startOfDay(context_);
    if (!start) {
        return fail(node.range, messages::kNeedsStart());
    }
    return known(secondsFromStart(node.quantity.value, *start), numberType(kDuration));
}

Fragment ExpressionCompiler::quoted(const Node& node, Type hint) {
    const std::optional<Colour> colour = parseColour(node.text);
    if (colour && hint.kind != TypeKind::Text) {
        return known(*colour, kColourType);
    }
    // With nothing else to go by, the quotes mark a name only if that name could not be written without them.
    const bool wantsThing = hint.kind == TypeKind::Thing || hint.kind == TypeKind::Destination;
    const bool mayBeName =
        hint.kind == TypeKind::Unknown ? spellName(node.text) != node.text : hint.kind != TypeKind::Text;
    if (wantsThing || (mayBeName && isKnownName(node.text))) {
        return name(node);
    }
    return known(context_.intern(node.text), kTextType);
}

Fragment ExpressionCompiler::point(const Node& node) {
    const bool hasLevel = node.children.size() == 3 && namesLevel(context_, scope_.file, &node.children.back());
    if (node.children.size() != 2 && !hasLevel) {
        return fail(node.range, messages::kBadTuple());
    }
    std::vector<Fragment> coordinates;
    for (const Node& child : std::span(node.children).first(2)) {
        Fragment coordinate = compile(child, numberType());
        const bool isBare = coordinate.type == numberType();
        coordinates.push_back(isBare ? std::move(coordinate) : convert(std::move(coordinate), numberType(kLength)));
    }
    Fragment point = apply(primitives::makePoint, std::move(coordinates), kPointType, {}, node.range);
    if (!hasLevel) {
        return point;
    }
    // A sum lies on the level of its first part.
    const Position origin{.level = readLevel(context_, scope_.file, &node.children.back())};
    return builtin("+", {known(origin, kPointType), std::move(point)}, node.range);
}

Fragment ExpressionCompiler::list(const Node& node, Type hint) {
    std::vector<Fragment> items;
    Type element;
    for (const Node& child : node.children) {
        Fragment item = compile(child, hint == kAreaType ? kPointType : hint.element());
        if (item.failed()) {
            return item;
        }
        const std::optional<Type> common = items.empty() ? item.type : commonType(program_, element, item.type);
        if (!common || common->many) {
            return fail(child.range,
                        messages::kMixedList(describeType(program_, item.type), describeType(program_, element)));
        }
        element = *common;
        items.push_back(std::move(item));
    }
    // An outline can have thousands of corners, which would not fit on the evaluator's stack.
    if (std::ranges::all_of(items, [](const Fragment& item) { return item.constant() != nullptr; })) {
        std::vector<Value>& values = program_.constants.lists.emplace_back();
        std::ranges::transform(items, std::back_inserter(values),
                               [](const Fragment& item) { return *item.constant(); });
        return known(ListId(program_.constants.lists.size() - 1), element.several());
    }
    return apply(primitives::makeList, std::move(items), element.several(), {.building = true}, node.range);
}

} // namespace troupe
