// The part of ExpressionCompiler that finds what names stand for.
#include "core/program/compiler/circuits.h"
#include "core/program/compiler/declarations.h"
#include "core/program/compiler/expression_compiler.h"
#include "core/program/compiler/messages.h"
#include "core/program/compiler/signal_messages.h"
#include "core/program/compiler/suggestions.h"
#include "core/program/compiler/types.h"

#include <algorithm>

namespace troupe {
namespace {

bool isBuiltin(std::string_view name) {
    return std::ranges::find(builtins(), name, &Builtin::name) != builtins().end();
}

/// The declarations that are called with arguments.
constexpr std::array<std::string_view, 3> kCallables{"function", "rule", "fact"};

std::vector<std::string> callablesToSuggest(const Context& context, const Node& unknown) {
    std::vector<std::string> names;
    for (const std::string_view keyword : kCallables) {
        std::ranges::move(namesToSuggest(context, unknown, NameSpace::Values, keyword), std::back_inserter(names));
    }
    for (const Builtin& builtin : builtins()) {
        if (!builtin.usage.empty()) {
            names.emplace_back(builtin.name);
        }
    }
    return names;
}

} // namespace

bool ExpressionCompiler::isKnownName(const std::string& name) const {
    return std::ranges::find(scope_.locals, name, &Local::name) != scope_.locals.end() ||
           context_.findMetric(scope_.self, name).valid() ||
           context_.symbols.find(NameSpace::Values, name, scope_.file) != nullptr;
}

std::vector<std::string> ExpressionCompiler::metricNames(RoleId role) const {
    std::vector<std::string> names;
    if (role.valid()) {
        for (const std::vector<MetricId>* metrics : {&program_[role].stored, &program_[role].derived}) {
            std::ranges::transform(*metrics, std::back_inserter(names), [&](MetricId id) { return program_[id].name; });
        }
    }
    return names;
}

Fragment ExpressionCompiler::name(const Node& node) {
    for (std::size_t index = scope_.locals.size(); index-- > 0;) {
        if (scope_.locals[index].name == node.text) {
            return local(static_cast<std::uint32_t>(std::min(index, kMostLocals - 1)), scope_.locals[index].type);
        }
    }
    for (const auto& [wireName, wire] : scope_.wires) {
        if (wireName == node.text) {
            return wire;
        }
    }
    if (scope_.host && scope_.host->name == node.text) {
        return apply(primitives::host, {}, scope_.host->type, {.world = true}, node.range);
    }
    Declaration* declaration = context_.symbols.find(NameSpace::Values, node.text, scope_.file);
    const bool isOwnProperty = scope_.self.valid() && declaration == nullptr && isBuiltin("." + node.text);
    if (context_.findMetric(scope_.self, node.text).valid() || isOwnProperty) {
        if (declaration != nullptr && declaration->keyword() == "setting") {
            context_.warn({scope_.file, node.range}, messages::kMetricHidesSetting(node.text));
        }
        return member(self(node.range), node, node.range);
    }
    if (declaration != nullptr) {
        context_.refer(scope_.file, node, declaration->entry);
        return declared(node, *declaration);
    }
    std::vector<std::string> candidates = metricNames(scope_.self);
    std::ranges::transform(scope_.locals, std::back_inserter(candidates), &Local::name);
    std::ranges::move(namesToSuggest(context_, node, NameSpace::Values), std::back_inserter(candidates));
    context_.unknown(scope_.file, node, messages::kUnknownName(node.text), candidates);
    return {};
}

Fragment ExpressionCompiler::declared(const Node& node, Declaration& declaration) {
    const std::string& keyword = declaration.keyword();
    if (keyword == "setting") {
        defineSetting(context_, declaration);
        return context_.settings[declaration.index];
    }
    if (std::ranges::count(kCallables, keyword) > 0) {
        return callFunction(declaration, node, {}, node.range);
    }
    if (keyword == "role") {
        return known(program_.roles[declaration.index].members, thingType(RoleId(declaration.index)).several());
    }
    if (keyword == "group") {
        defineGroup(context_, declaration);
        const RoleId role = program_.sets[declaration.index].role;
        return role.valid() ? known(SetId(declaration.index), thingType(role).several()) : Fragment();
    }
    const Casting& casting = program_.castings[declaration.index];
    if (!casting.role.valid()) {
        return {};
    }
    return casting.members.valid() ? known(casting.members, thingType(casting.role).several())
                                   : known(ThingId{casting.firstSlot}, thingType(casting.role));
}

Fragment ExpressionCompiler::self(TextRange range) {
    if (!scope_.self.valid()) {
        return fail(range, messages::kNoSelf());
    }
    return apply(primitives::self, {}, thingType(scope_.self), {.world = true}, range);
}

Fragment ExpressionCompiler::member(Fragment owner, const Node& metricName, TextRange range) {
    if (owner.failed()) {
        return owner;
    }
    const bool isThing = owner.type.is(TypeKind::Thing) && owner.type.role.valid();
    if (const MetricId metric = context_.findMetric(isThing ? owner.type.role : RoleId(), metricName.text);
        metric.valid()) {
        context_.refer(scope_.file, metricName, context_.metricSources[metric.index()].entry);
        const Type type = typeOfMetric(context_, metric);
        if (const NeedId need = program_[metric].need; need.valid()) {
            return apply(primitives::levelOf,
                         {std::move(owner), known(static_cast<double>(need.index()), numberType())}, type,
                         {.world = true}, range);
        }
        const Operation read = program_[metric].derived ? Operation::Derived : Operation::Metric;
        return apply({.operation = read, .operand = program_[metric].slot}, {std::move(owner)}, type, {.world = true},
                     range);
    }
    if (isBuiltin("." + metricName.text)) {
        return builtin("." + metricName.text, {std::move(owner)}, range);
    }
    if (!isThing) {
        return fail(metricName.range, messages::kHasNoMetrics(describeType(program_, owner.type), metricName.text));
    }
    context_.unknown(scope_.file, metricName, messages::kNoSuchMetric(program_[owner.type.role].name, metricName.text),
                     metricNames(owner.type.role));
    return {};
}

Fragment ExpressionCompiler::call(const Node& node) {
    const Node& callee = node.children.front();
    const std::span<const Node> arguments = std::span(node.children).subspan(1);
    for (const std::string_view keyword : kCallables) {
        if (Declaration* function = context_.symbols.find(NameSpace::Values, callee.text, scope_.file, keyword)) {
            context_.refer(scope_.file, callee, function->entry);
            return callFunction(*function, callee, arguments, node.range);
        }
    }
    for (const Builtin& candidate : builtins()) {
        if (candidate.usage.empty() || candidate.name != callee.text) {
            continue;
        }
        if (arguments.size() != candidate.parameters.size()) {
            return fail(node.range,
                        messages::kArgumentCount(candidate.usage, candidate.parameters.size(), arguments.size()));
        }
        context_.refer(scope_.file, callee, entryOfBuiltin(context_, callee.text));
        if (std::optional<Fragment> special = compileSignalCall(context_, *this, node)) {
            return std::move(*special);
        }
        std::vector<Fragment> operands;
        std::ranges::transform(arguments, std::back_inserter(operands),
                               [&](const Node& each) { return compile(each, numberType()); });
        return builtin(callee.text, std::move(operands), node.range);
    }
    context_.unknown(scope_.file, callee, messages::kUnknownFunction(callee.text),
                     callablesToSuggest(context_, callee));
    return {};
}

Fragment ExpressionCompiler::callFunction(Declaration& declaration, const Node& name, std::span<const Node> arguments,
                                          TextRange range) {
    defineFunction(context_, declaration);
    const Function function = context_.functions[declaration.index];
    if (!function.body.valid() && !function.filters) {
        return {};
    }
    const std::size_t wanted = function.parameters.size();
    if (arguments.size() > wanted) {
        return fail(range, messages::kArgumentCount(name.text, wanted, arguments.size()));
    }
    std::vector<Fragment> operands;
    for (std::size_t index = 0; index < wanted; ++index) {
        const Parameter& parameter = function.parameters[index];
        if (index < arguments.size()) {
            operands.push_back(compileAs(arguments[index], parameter.type));
        } else if (parameter.fallback.valid()) {
            const Instruction fallback{.operation = Operation::Call, .operand = parameter.fallback.index()};
            operands.push_back(apply(fallback, {}, program_[parameter.fallback].type, {}, range));
        } else {
            return fail(range, messages::kArgumentCount(name.text, wanted, arguments.size()));
        }
    }
    if (function.filters) {
        return expandFunction(context_, *this, declaration, std::move(operands), range);
    }
    return apply({.operation = Operation::Call, .operand = function.body.index()}, std::move(operands),
                 program_[function.body].type, function.needs, range);
}

MetricId ExpressionCompiler::changedMetric(RoleId role, const Node& metricName) {
    const MetricId metric = context_.findMetric(role, metricName.text);
    if (!metric.valid()) {
        const bool isSomethingElse = role == scope_.self && isKnownName(metricName.text);
        context_.unknown(scope_.file, metricName,
                         isSomethingElse ? messages::kNotAMetric(metricName.text)
                                         : messages::kNoSuchMetric(program_[role].name, metricName.text),
                         metricNames(role));
        return {};
    }
    context_.refer(scope_.file, metricName, context_.metricSources[metric.index()].entry);
    if (program_[metric].derived || program_[metric].upkeep == Upkeep::Signal) {
        fail(metricName.range,
             (program_[metric].derived ? messages::kDerivedIsFixed : messages::kSignalIsFixed)(metricName.text));
        return {};
    }
    return metric;
}

std::optional<Change> ExpressionCompiler::change(const Node& node) {
    const Node& target = node.children[0];
    const bool isOwn = target.kind == NodeKind::Name || target.kind == NodeKind::Text;
    if (!isOwn && target.kind != NodeKind::Member) {
        fail(target.range, messages::kNotAMetric(context_.spelling(scope_.file, target)));
        return std::nullopt;
    }
    Fragment owner = isOwn ? self(target.range) : compileAs(target.children[0], thingType(program_.core.thing));
    if (owner.failed()) {
        return std::nullopt;
    }
    Change result;
    result.metric = changedMetric(owner.type.role.valid() ? owner.type.role : program_.core.thing,
                                  isOwn ? target : target.children[1]);
    if (!result.metric.valid()) {
        return std::nullopt;
    }
    const Type type = typeOfMetric(context_, result.metric);
    result.kind = node.text == "=" ? ChangeKind::Set : (node.text == "+=" ? ChangeKind::Add : ChangeKind::Subtract);
    if (result.kind != ChangeKind::Set && !type.is(TypeKind::Number) && type != Type{}) {
        fail(node.range, messages::kOnlyNumbersAdd(node.text));
        return std::nullopt;
    }
    result.owner = isOwn ? CodeId() : finish(std::move(owner));
    result.value = code(node.children[1], type);
    return result;
}

std::optional<Change> ExpressionCompiler::ownChange(const Node& node) {
    std::optional<Change> result = change(node);
    if (result && result->owner.valid()) {
        fail(node.children[0].range, messages::kOnlyOwnMetric());
        return std::nullopt;
    }
    return result;
}

} // namespace troupe
