// The uses of a network: in a step, in another network's binding, and in an expression.
#include "core/base/one_of.h"
#include "core/base/spelling.h"
#include "core/program/compiler/declarations.h"
#include "core/program/compiler/messages.h"
#include "core/program/compiler/network_messages.h"
#include "core/program/compiler/networks.h"
#include "core/program/compiler/step_compiler.h"
#include "core/program/compiler/types.h"
#include "core/program/evaluator.h"

#include <algorithm>
#include <utility>

namespace troupe {
namespace {

/// Options that decide again multiply the steps of the action that they are written into.
constexpr std::size_t kMostStepsInAnAction = 20'000;
constexpr int kDeepestDecision = 100;

const Node& nameIn(const Node& call) {
    return call.kind == NodeKind::Call ? call.children.front() : call;
}

/// A bare name is a network's only if it means nothing else.
bool namesNetwork(Context& context, const Scope& scope, const Node& node) {
    const std::string& name = nameIn(node).text;
    return (node.kind == NodeKind::Call || node.kind == NodeKind::Name) &&
           context.symbols.find(NameSpace::Networks, name, scope.file) != nullptr &&
           context.symbols.find(NameSpace::Values, name, scope.file) == nullptr &&
           !context.findMetric(scope.self, name).valid() && std::ranges::count(scope.locals, name, &Local::name) == 0;
}

/// The network's own arguments, and then the indices of the network, the node and the state.
Value belief(Evaluator& evaluator, primitives::Arguments arguments) {
    const std::size_t count = arguments.size() - 3;
    const auto index = [&](std::size_t at) {
        return static_cast<std::size_t>(std::get<double>(arguments[count + at]));
    };
    return evaluator.view().consult(evaluator.somebody(evaluator.self()), NetworkId(index(0)), index(1),
                                    arguments.first(count), evaluator.random())[index(2)];
}

bool interrupts(const Step& step, std::size_t index) {
    const auto* jump = std::get_if<steps::Jump>(&step.what);
    const auto takesNoTime = []<typename Kind>(const Kind& /*step*/) {
        using namespace steps;
        return kIsOneOf<Kind, Look, Say, Speak, Tell, Learn, Announce, Let, Apply>;
    };
    return jump != nullptr ? jump->target.index() <= index : !std::visit(takesNoTime, step.what);
}

/// Notes whose steps these are, from `first` to the end.
steps::Decide::Option claimSteps(Action& action, StepIndex first, const std::string& network, const std::string& name) {
    steps::Decide::Option option{first};
    for (std::size_t index = first.index(); index < action.steps.size(); ++index) {
        option.interrupts = option.interrupts || interrupts(action.steps[index], index);
        if (auto* call = std::get_if<steps::Perform>(&action.steps[index].what);
            call != nullptr && call->network.empty()) {
            call->network = network;
            call->option = name;
        }
    }
    return option;
}

} // namespace

std::optional<NetworkCall> readNetworkCall(Context& context, ExpressionCompiler& expressions, const Node& call) {
    const Program& program = context.program;
    const Scope& scope = expressions.scope();
    Declaration* declaration =
        context.lookUp(NameSpace::Networks, scope.file, nameIn(call), {}, messages::kUnknownNetwork);
    if (declaration == nullptr) {
        return std::nullopt;
    }
    readNetworkHeading(context, *declaration);
    NetworkCall found{NetworkId(declaration->index)};
    const BoundNetwork& network = program[found.network];
    if (!network.performer.valid()) {
        return std::nullopt;
    }
    if (!scope.self.valid() || !program.isA(scope.self, network.performer)) {
        context.error({scope.file, call.range},
                      scope.self.valid()
                          ? messages::kWrongPerformer(describeType(program, thingType(network.performer)),
                                                      declaration->name, program[scope.self].name)
                          : messages::kNoSelf());
        return std::nullopt;
    }
    const std::size_t given = call.kind == NodeKind::Call ? call.children.size() - 1 : 0;
    for (const Parameter& parameter : network.parameters) {
        if (const std::size_t index = found.arguments.size(); index < given) {
            found.arguments.push_back(expressions.compileAs(call.children[index + 1], parameter.type));
        } else if (parameter.fallback.valid()) {
            const Instruction fallback{.operation = Operation::Call, .operand = parameter.fallback.index()};
            found.arguments.push_back(expressions.apply(fallback, {}, parameter.type, {}, call.range));
        }
    }
    if (given > network.parameters.size() || found.arguments.size() < network.parameters.size()) {
        context.error({scope.file, call.range},
                      messages::kArgumentCount(declaration->name, network.parameters.size(), given));
        return std::nullopt;
    }
    return found;
}

decision::NodeId findBeliefNode(Context& context, FileId file, const BoundNetwork& network, const Node& name) {
    const decision::NodeId node = findNode(network.shape, name.text);
    if (!node.valid()) {
        std::vector<std::string> names;
        std::ranges::transform(network.shape.nodes, std::back_inserter(names), &decision::NetworkNode::name);
        context.unknown(file, name, messages::kNetworkHasNoSuchNode(network.shape.name, name.text), names);
    } else if (network.shape[node].type == decision::NodeType::Utility) {
        context.error({file, name.range}, messages::kUtilityHasNoBelief(name.text));
        return {};
    }
    return node;
}

decision::StateId findNodeState(Context& context, FileId file, const decision::NetworkNode& node, const Node& name) {
    const decision::StateId state = findState(node, name.text);
    if (!state.valid() && !node.states.empty()) {
        context.error({file, name.range},
                      withSuggestion(messages::kBoundStateUnknown(node.name, name.text, listOf(node.states)), name.text,
                                     node.states));
    }
    return state;
}

std::optional<Fragment> readBelief(Context& context, ExpressionCompiler& expressions, const Node& member) {
    const bool namesState = member.children[0].kind == NodeKind::Member;
    const Node& ofNode = namesState ? member.children[0] : member;
    const FileId file = expressions.scope().file;
    if (!namesNetwork(context, expressions.scope(), ofNode.children[0])) {
        return std::nullopt;
    }
    std::optional<NetworkCall> call = readNetworkCall(context, expressions, ofNode.children[0]);
    const decision::NodeId node =
        call ? findBeliefNode(context, file, context.program[call->network], ofNode.children[1]) : decision::NodeId();
    if (!node.valid()) {
        return Fragment();
    }
    const decision::StateId state =
        namesState ? findNodeState(context, file, context.program[call->network].shape[node], member.children[1])
                   : decision::StateId(0);
    for (const std::uint32_t index : {call->network.index(), node.index(), state.index()}) {
        call->arguments.push_back(ExpressionCompiler::known(static_cast<double>(index), numberType()));
    }
    return expressions.apply(belief, std::move(call->arguments), numberType(), {.world = true}, member.range);
}

// The options' steps are written into the deciding action, so that suspending, swapping and planning see nothing new.
void StepCompiler::addDecision(const Node& node) {
    std::optional<NetworkCall> call = readNetworkCall(context_, expressions_, node["call"]);
    if (!call) {
        return;
    }
    const BoundNetwork& network = program_[call->network];
    NetworkSource& source = context_.networks[call->network.index()];
    if (!network.decision.valid()) {
        if (network.queries != nullptr) {
            context_.error({file(), node.range}, messages::kNothingToDecide(network.shape.name));
        }
        return;
    }
    if (source.isDeciding || action_.steps.size() > kMostStepsInAnAction || context_.depth >= kDeepestDecision) {
        context_.error({file(), node.range},
                       source.isDeciding ? messages::kDecidesItself(network.shape.name) : messages::kTooInvolved());
        return;
    }
    steps::Decide step{call->network, network.decision.index()};
    for (Fragment& argument : call->arguments) {
        step.arguments.push_back(expressions_.finish(std::move(argument)));
    }
    step.firstLocal = static_cast<std::uint32_t>(scope().locals.size());
    Scope inner{source.file, network.performer, std::vector<Local>(step.firstLocal)};
    for (const Parameter& parameter : network.parameters) {
        addLocal(node, {});
        inner.locals.push_back({parameter.name, parameter.type});
    }
    const std::size_t index = emit(step, node);
    source.isDeciding = true;
    ++context_.depth;
    step.options = addOptions(network, *source.syntax[step.node], std::move(inner));
    --context_.depth;
    source.isDeciding = false;
    action_.steps[index].what = std::move(step);
}

std::vector<steps::Decide::Option> StepCompiler::addOptions(const BoundNetwork& network, const Node& decision,
                                                            Scope inner) {
    const std::size_t localCount = action_.localCount;
    StepCompiler compiler(context_, std::move(inner), action_);
    compiler.preparesFor_ = preparesFor_;
    std::vector<steps::Decide::Option> options;
    std::vector<std::size_t> exits;
    for (const Node& clause : decision.items("block")) {
        if (clause.text != "option") {
            continue;
        }
        const StepIndex first = next();
        if (const Node* own = clause.find("steps")) {
            compiler.add(*own);
        }
        options.push_back(claimSteps(action_, first, network.shape.name, clause["name"].text));
        exits.push_back(compiler.emit(steps::Jump{}, clause));
    }
    for (const std::size_t exit : exits) {
        land(exit);
    }
    action_.localCount = std::max(action_.localCount, localCount);
    return options;
}

} // namespace troupe
