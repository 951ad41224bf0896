// The part of ExpressionCompiler that deals with operators and built-in functions.
#include "core/program/compiler/diagrams.h"
#include "core/program/compiler/expression_compiler.h"
#include "core/program/compiler/messages.h"
#include "core/program/compiler/types.h"
#include "core/scenario/unit_names.h"

#include <algorithm>
#include <charconv>

namespace troupe {
namespace {

/// For the patterns that stand for exactly one type.
std::optional<Type> fixedType(Pattern pattern) {
    switch (pattern) {
    case Pattern::Truth: return kTruthType;
    case Pattern::Plain: return numberType();
    case Pattern::Length: return numberType(kLength);
    case Pattern::Duration: return numberType(kDuration);
    case Pattern::Speed: return numberType(kSpeed);
    case Pattern::Angle: return numberType(kAngle);
    case Pattern::Coordinates: return kPointType;
    case Pattern::Region: return kAreaType;
    default: return std::nullopt;
    }
}

/// The dimension that the operands share, going by the first that is not a bare zero.
Dimension sharedDimension(const std::vector<Fragment>& operands) {
    const auto found = std::ranges::find_if_not(operands, &Fragment::isBareZero);
    return found == operands.end() ? Dimension{} : found->type.dimension;
}

bool matches(Pattern pattern, const Fragment& operand, Dimension shared) {
    const Type type = operand.type;
    if (const std::optional<Type> fixed = fixedType(pattern)) {
        return type == *fixed || (fixed->is(TypeKind::Number) && operand.isBareZero());
    }
    switch (pattern) {
    case Pattern::Alike: return type == numberType(shared) || operand.isBareZero();
    case Pattern::Spot: return type == kPointType || type.is(TypeKind::Thing);
    case Pattern::Thing: return type.is(TypeKind::Thing);
    default: return type.is(TypeKind::Number);
    }
}

std::optional<Type> resultOf(Pattern pattern, const std::vector<Fragment>& operands) {
    if (const std::optional<Type> fixed = fixedType(pattern)) {
        return fixed;
    }
    const Dimension first = operands.front().type.dimension;
    if (pattern == Pattern::Root) {
        const auto half = [](std::int8_t power) { return static_cast<std::int8_t>(power / 2); };
        const Dimension root{half(first.length), half(first.time), half(first.angle), half(first.mass)};
        return combine(root, root, 1) == first ? std::optional(numberType(root)) : std::nullopt;
    }
    if (pattern == Pattern::Alike) {
        return numberType(sharedDimension(operands));
    }
    return numberType(combine(first, operands.back().type.dimension, pattern == Pattern::Product ? 1 : -1));
}

bool involvesThings(const std::vector<Fragment>& operands) {
    return std::ranges::any_of(operands, [](const Fragment& each) { return each.type.kind == TypeKind::Thing; });
}

} // namespace

Fragment ExpressionCompiler::builtin(std::string_view builtinName, std::vector<Fragment> operands, TextRange range) {
    if (std::ranges::any_of(operands, &Fragment::failed)) {
        return {};
    }
    const Dimension shared = sharedDimension(operands);
    const auto accepts = [shared](Pattern pattern, const Fragment& operand) {
        return matches(pattern, operand, shared);
    };
    for (const Builtin& candidate : builtins()) {
        if (candidate.name != builtinName || !std::ranges::equal(candidate.parameters, operands, accepts)) {
            continue;
        }
        const std::optional<Type> result =
            candidate.result == Pattern::Thing ? thingType(program_.core.thing) : resultOf(candidate.result, operands);
        if (!result) {
            return fail(range, messages::kOddRoot(describeType(program_, operands.front().type)));
        }
        Needs needs = candidate.needs;
        needs |= {.world = involvesThings(operands)};
        return apply(candidate.primitive, std::move(operands), *result, needs, range);
    }
    Messages given;
    for (const Fragment& operand : operands) {
        // A forgotten unit is by far the commonest cause, and has a message that shows the mend.
        if (operand.type == numberType() && operand.constant() != nullptr && operands.size() > 1) {
            const auto other =
                std::ranges::find_if(operands, [](const Fragment& each) { return each.type.dimension != Dimension{}; });
            if (other != operands.end() && other->type.is(TypeKind::Number) && !operand.isBareZero()) {
                return convert(operand, other->type);
            }
        }
        given.push_back(describeType(program_, operand.type));
    }
    return fail(range, messages::kCannotCombine(builtinName == "negative" ? "-" : builtinName, std::move(given)));
}

Fragment ExpressionCompiler::operation(const Node& node, Type hint) {
    const std::string& meaning = node.text;
    const auto truth = [&](std::size_t index) { return compileAs(node.children[index], kTruthType); };
    if (meaning == "true" || meaning == "false") {
        return known(meaning == "true", kTruthType);
    }
    if (meaning == "nobody") {
        return known(kNobody, thingType({}));
    }
    if (meaning == "self") {
        return self(node.range);
    }
    if (meaning == "and" || meaning == "or") {
        Fragment left = truth(0);
        return meaning == "and" ? branch(std::move(left), truth(1), known(false, kTruthType), node.range)
                                : branch(std::move(left), known(true, kTruthType), truth(1), node.range);
    }
    if (meaning == "if") {
        Fragment condition = truth(0);
        Fragment ifTrue = compile(node.children[1], hint);
        return branch(std::move(condition), std::move(ifTrue), compile(node.children[2], hint), node.range);
    }
    if (meaning == "somewhere") {
        return apply(primitives::somewhere, {places(node.children[0])}, kPointType, {.world = true, .chance = true},
                     node.range);
    }
    if (meaning == "touches") {
        return touching(node);
    }
    if (meaning == "since") {
        return aboutEvent(node.children[0], primitives::timeSince, numberType(kDuration));
    }
    if (meaning == "to") {
        return range(node);
    }
    if (meaning == "^") {
        return power(node);
    }
    if (meaning == "[]") {
        return item(node);
    }
    if (meaning.starts_with('!')) {
        return negated(test(node, meaning == "!=" ? "==" : std::string_view(meaning).substr(1)));
    }
    return test(node, meaning);
}

Fragment ExpressionCompiler::test(const Node& node, std::string_view meaning) {
    if (meaning == "==") {
        return equality(node);
    }
    if (meaning == "in") {
        return containment(node);
    }
    if (meaning == "happened") {
        return builtin(">", {timesHappened(node.children[0]), known(0.0, numberType())}, node.range);
    }
    if (meaning == "has" || meaning == "doing") {
        Fragment subject = compileAs(node.children[0], thingType(program_.core.thing));
        const Node named = asName(node.children[1]);
        const bool isTrait = meaning == "has";
        const std::uint32_t index = isTrait ? context_.findTrait(scope_.file, named).index()
                                    : node.children[1].kind == NodeKind::Member
                                        ? findNamedNode(context_, scope_.file, node.children[1]).index()
                                        : context_.findAction(scope_.file, named).index();
        return apply(isTrait ? primitives::hasTrait : primitives::isDoing,
                     {std::move(subject), known(static_cast<double>(index), numberType())}, kTruthType, {.world = true},
                     node.range);
    }
    std::vector<Fragment> operands;
    operands.reserve(node.children.size());
    for (const Node& child : node.children) {
        operands.push_back(compile(child, numberType()));
    }
    return builtin(meaning, std::move(operands), node.range);
}

/// Where a name of another space is wanted, whatever stands there is taken as one, and so reported if it is not.
Node ExpressionCompiler::asName(const Node& node) const {
    const bool isName = node.kind == NodeKind::Name || node.kind == NodeKind::Text;
    return {
        .kind = NodeKind::Name, .text = isName ? node.text : context_.spelling(scope_.file, node), .range = node.range};
}

Fragment ExpressionCompiler::aboutEvent(const Node& event, Primitive primitive, Type result) {
    const EventId id = context_.findEvent(scope_.file, asName(event));
    return id.valid() ? apply(primitive, {known(static_cast<double>(id.index()), numberType())}, result,
                              {.world = true}, event.range)
                      : Fragment();
}

Fragment ExpressionCompiler::timesHappened(const Node& event) {
    return aboutEvent(event, primitives::timesHappened, numberType());
}

Fragment ExpressionCompiler::branch(Fragment condition, Fragment ifTrue, Fragment ifFalse, TextRange range) {
    if (condition.failed() || ifTrue.failed() || ifFalse.failed()) {
        return {};
    }
    std::optional<Type> type = commonType(program_, ifTrue.type, ifFalse.type);
    if (!type) {
        type = ifTrue.isBareZero() ? ifFalse.type : ifTrue.type;
        ifTrue = convert(std::move(ifTrue), *type);
        ifFalse = convert(std::move(ifFalse), *type);
        if (ifTrue.failed() || ifFalse.failed()) {
            return {};
        }
    }
    if (const Value* settled = condition.constant()) {
        Fragment taken = std::move(std::get<bool>(*settled) ? ifTrue : ifFalse);
        taken.type = *type;
        return taken;
    }
    Fragment whole = std::move(condition);
    const auto append = [&](Instruction skip, std::size_t skipped, const Fragment& part) {
        skip.operand = static_cast<std::uint32_t>(skipped);
        whole.instructions.push_back(skip);
        std::ranges::copy(part.instructions, std::back_inserter(whole.instructions));
        whole.needs |= part.needs;
        whole.depth = std::max(whole.depth, part.depth);
    };
    append({.operation = Operation::SkipUnless, .arguments = 1}, ifTrue.instructions.size() + 1, ifTrue);
    append({.operation = Operation::Skip}, ifFalse.instructions.size(), ifFalse);
    whole.type = *type;
    whole.range = range;
    return whole;
}

Fragment ExpressionCompiler::equality(const Node& node) {
    Fragment left = compile(node.children[0]);
    Fragment right = compile(node.children[1], left.type);
    if (left.type.is(TypeKind::Number) && right.type.is(TypeKind::Number) && !left.isBareZero()) {
        right = convert(std::move(right), left.type);
    } else if (!commonType(program_, left.type, right.type) &&
               !(left.isBareZero() && right.type.is(TypeKind::Number))) {
        return fail(node.range,
                    messages::kCannotCompare(describeType(program_, left.type), describeType(program_, right.type)));
    }
    std::vector<Fragment> operands{std::move(left), std::move(right)};
    const Needs needs{.world = involvesThings(operands)};
    return apply(primitives::equal, std::move(operands), kTruthType, needs, node.range);
}

Fragment ExpressionCompiler::containment(const Node& node) {
    Fragment item = compile(node.children[0]);
    Fragment whole = compile(node.children[1], item.type);
    const bool isSpot = item.type == kPointType || (item.type.is(TypeKind::Thing) && !isPlaces(program_, item.type));
    const bool isInside = isSpot && (whole.type == kAreaType || isPlaces(program_, whole.type));
    const bool isAmong = whole.type.many && !item.type.many && commonType(program_, item.type, whole.type.element());
    if (!isInside && !isAmong && !item.failed() && !whole.failed()) {
        return fail(node.range, messages::kCannotCombine("is in", Messages{describeType(program_, item.type),
                                                                           describeType(program_, whole.type)}));
    }
    std::vector<Fragment> operands{std::move(item), std::move(whole)};
    const Needs needs{.world = involvesThings(operands)};
    return apply(isInside ? primitives::isInside : primitives::isMember, std::move(operands), kTruthType, needs,
                 node.range);
}

Fragment ExpressionCompiler::range(const Node& node) {
    const Node& first = node.children[0];
    const Node& last = node.children[1];
    Fragment low = compile(first, numberType());
    // In "5 to 20 min", the unit belongs to both numbers.
    const Node& unsignedFirst =
        first.kind == NodeKind::Operation && first.text == "negative" ? first.children[0] : first;
    if (unsignedFirst.kind == NodeKind::Number && unsignedFirst.text == "bare" && last.kind == NodeKind::Number &&
        last.text == "unit") {
        const std::string_view spelling = program_.spelling({scope_.file, last.range});
        double written = 0;
        std::from_chars(spelling.data(), spelling.data() + spelling.size(), written);
        const double unit = written == 0 ? 1 : last.quantity.value / written;
        low = known(std::get<double>(*low.constant()) * unit, numberType(last.quantity.dimension), first.range);
    }
    return builtin("to", {std::move(low), compile(last, numberType())}, node.range);
}

Fragment ExpressionCompiler::power(const Node& node) {
    Fragment base = compile(node.children[0], numberType());
    Fragment exponent = compileAs(node.children[1], numberType());
    if (!base.type.is(TypeKind::Number)) {
        return convert(std::move(base), numberType());
    }
    Dimension dimension;
    if (base.type.dimension != Dimension{} && !exponent.failed()) {
        constexpr double kLargestPower = 9;
        const double times = exponent.constant() == nullptr ? 0.5 : std::get<double>(*exponent.constant());
        if (times != std::round(times) || std::abs(times) > kLargestPower) {
            return fail(node.range, messages::kBadPower());
        }
        dimension = combine({}, base.type.dimension, static_cast<int>(times));
    }
    return apply(primitives::power, {std::move(base), std::move(exponent)}, numberType(dimension), {}, node.range);
}

Fragment ExpressionCompiler::item(const Node& node) {
    Fragment whole = compile(node.children[0], numberType());
    Fragment ordinal = compileAs(node.children[1], numberType());
    const auto* set = whole.constant() == nullptr ? nullptr : std::get_if<SetId>(whole.constant());
    const bool isCast = set != nullptr && program_[*set].cast.valid() && program_[program_[*set].cast].count > 0;
    const bool isList =
        whole.type.many && set == nullptr && (whole.constant() != nullptr || whole.type.kind != TypeKind::Thing);
    if (!isCast && !isList && !whole.failed()) {
        return fail(node.range, messages::kNotNumbered());
    }
    const Type element = whole.type.element();
    const std::uint32_t count = isCast ? program_[program_[*set].cast].count : 0;
    Fragment result = apply(primitives::item, {std::move(whole), std::move(ordinal)}, element, {}, node.range);
    if (isCast && result.constant() != nullptr && *result.constant() == Value(kNobody)) {
        context_.warn({scope_.file, node.range}, messages::kNoSuchMember(context_.spelling(scope_.file, node), count));
    }
    return result;
}

} // namespace troupe
