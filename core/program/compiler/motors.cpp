#include "core/program/compiler/motors.h"

#include "core/program/compiler/constant_reader.h"
#include "core/program/compiler/declarations.h"
#include "core/program/compiler/signal_messages.h"
#include "core/program/compiler/signals.h"
#include "core/program/compiler/types.h"

#include <algorithm>

namespace troupe {
namespace {

/// Returns the role that they have in common.
RoleId readWho(Context& context, FileId file, const Node& name, Motor& motor) {
    const bool isTrait = context.symbols.find(NameSpace::Values, name.text, file) == nullptr &&
                         context.symbols.find(NameSpace::Traits, name.text, file, "trait") != nullptr;
    if (isTrait) {
        motor.trait = context.findTrait(file, name);
        return context.program[motor.trait].role;
    }
    ExpressionCompiler outside(context, {file});
    const Fragment who = outside.things(name, context.program.core.actor);
    motor.who = outside.constantOf(who);
    return motor.who ? who.type.role : RoleId();
}

/// Gives each of the motor's own signals a wire, and its name a place in the scope.
void readOwnSignals(Context& context, const Declaration& declaration, Scope& scope, Motor& motor) {
    std::vector<SignalSource> sources;
    for (const Node& clause : declaration.node->items("block")) {
        if (clause.text != "signal") {
            continue;
        }
        const Node& name = clause["name"];
        if (const auto earlier = std::ranges::find(sources, name.text, &SignalSource::name); earlier != sources.end()) {
            context.error({declaration.file, name.range},
                          messages::kDeclaredTwice(
                              name.text, context.program.locate({declaration.file, earlier->clause->range}).line));
        } else {
            sources.push_back({declaration.file, &clause});
        }
    }
    const SortedSignals sorted = sortSignals(context, sources);
    for (const SignalSource& source : sorted.cyclic) {
        scope.wires.emplace_back(source.name(), Fragment());
    }
    for (const SignalSource& source : sorted.inOrder) {
        ExpressionCompiler expressions(context, scope);
        const Node& value = (*source.clause)["value"];
        const Node* type = source.clause->find("type");
        Fragment wire =
            scope.circuit->hold(context, expressions,
                                type == nullptr ? expressions.compile(value)
                                                : expressions.compileAs(value, findType(context, scope.file, *type)));
        scope.wires.emplace_back(source.name(), std::move(wire));
        motor.signals.emplace_back(source.name(), scope.circuit->circuit().size() - 1);
    }
}

void readNotes(Context& context, ExpressionCompiler& expressions, const Node& clause, Motor& motor) {
    for (const Node& node : clause.items("changes")) {
        const std::optional<Change> change = expressions.ownChange(node);
        if (change && (context.program[change->metric].upkeep != Upkeep::Adverb || change->kind != ChangeKind::Set)) {
            context.error({expressions.scope().file, node.range},
                          messages::kNotAnAdverb(context.program[change->metric].name));
        } else if (change) {
            motor.notes.push_back(*change);
        }
    }
}

void readClause(Context& context, ExpressionCompiler& expressions, const Node& clause, Motor& motor) {
    if (clause.text == "activation") {
        Fragment value = expressions.compile(clause["value"], numberType());
        motor.activationSpelling =
            value.constant() != nullptr ? "" : context.spelling(expressions.scope().file, clause["value"]);
        motor.activation = expressions.finish(
            value.type == kTruthType ? std::move(value) : expressions.convert(std::move(value), numberType()));
    } else if (clause.text == "say") {
        motor.words = expressions.text(clause["words"]);
    } else if (clause.text == "notes") {
        readNotes(context, expressions, clause, motor);
    } else if (clause.text == "sends") {
        motor.sending = Sending{expressions.code(clause["prop"], thingType(context.program.core.prop)),
                                expressions.code(clause["target"], kPointType),
                                expressions.code(clause["speed"], numberType(kSpeed)),
                                expressions.optionalCode(clause.find("rising"), numberType(kAngle))};
    } else {
        readDrive(context, expressions, clause, motor);
    }
}

void checkMotor(Context& context, const Declaration& declaration, const Motor& motor) {
    const Program& program = context.program;
    if (!motor.drives.empty() && !program.isA(motor.performer, program.core.person)) {
        context.error(declaration.origin(), messages::kMotorNeedsBody(program[motor.performer].name));
    }
    if (motor.sending && declaration.node->clause("moves") == nullptr) {
        context.error({declaration.file, declaration.node->clause("sends")->range}, messages::kSendsWithNoLimb());
    }
    for (const Parameter& parameter : motor.parameters) {
        if ((motor.who || motor.trait.valid()) && !parameter.fallback.valid()) {
            context.error(declaration.origin(), messages::kStandingMotorNeedsValue(parameter.name));
        }
    }
}

void listMembers(Context& context, const Declaration& declaration, const Node& clause) {
    Wiring& wiring = wiringOf(context);
    std::uint32_t rank = 0;
    for (const Node& name : clause.items("members")) {
        const Declaration* member =
            context.lookUp(NameSpace::Motors, declaration.file, name, {}, messages::kUnknownBlended);
        if (member == nullptr) {
            continue;
        }
        Membership& membership = member->keyword() == "motor" ? wiring.motors[member->index].membership
                                                              : wiring.blenders[member->index].membership;
        if (membership.blender.valid()) {
            context.error({declaration.file, name.range},
                          messages::kBlendedTwice(name.text, wiring[membership.blender].name));
        } else {
            membership = {BlenderId(declaration.index), rank++};
        }
    }
}

/// How many blenders lie above it. More than there are means that it is within itself.
std::size_t depthOf(const Wiring& wiring, BlenderId blender) {
    std::size_t depth = 0;
    for (; blender.valid() && depth <= wiring.blenders.size(); blender = wiring[blender].membership.blender) {
        ++depth;
    }
    return depth;
}

} // namespace

void reserveMotor(Context& context, Declaration& declaration) {
    std::vector<Motor>& motors = wiringOf(context).motors;
    declaration.index = motors.size();
    motors.push_back({declaration.name, declaration.origin()});
}

void readMotorHeading(Context& context, Declaration& declaration) {
    const Program& program = context.program;
    Motor motor = wiringOf(context).motors[declaration.index];
    const Node* who = declaration.node->find("who");
    const bool namesRole = declaration.node->find("role") != nullptr;
    const RoleId named = namesRole ? readRole(context, declaration, program.core.actor) : program.core.person;
    motor.performer = who == nullptr ? named : readWho(context, declaration.file, *who, motor);
    if (namesRole && named.valid() && motor.performer.valid() && !program.isA(motor.performer, named)) {
        context.error(declaration.origin(), messages::kWrongFamily(program[motor.performer].name, program[named].name));
    }
    motor.performer = namesRole ? named : motor.performer;
    motor.parameters = readParameters(context, declaration, motor.performer);
    wiringOf(context).motors[declaration.index] = std::move(motor);
}

void defineMotor(Context& context, Declaration& declaration) {
    Motor motor = wiringOf(context).motors[declaration.index];
    if (!motor.performer.valid()) {
        return;
    }
    CircuitBuilder builder(motor.parameters.size());
    Scope scope = scopeWith(declaration.file, motor.performer, motor.parameters);
    scope.circuit = &builder;
    readOwnSignals(context, declaration, scope, motor);
    ExpressionCompiler expressions(context, std::move(scope));
    for (const Node& clause : declaration.node->items("block")) {
        readClause(context, expressions, clause, motor);
    }
    motor.circuit = builder.circuit();
    checkMotor(context, declaration, motor);
    wiringOf(context).motors[declaration.index] = std::move(motor);
}

void defineBlenders(Context& context) {
    const std::vector<Declaration*> declarations = context.symbols.all("blender");
    if (declarations.empty()) {
        return;
    }
    Wiring& wiring = wiringOf(context);
    for (Declaration* declaration : declarations) {
        declaration->index = wiring.blenders.size();
        const Node* by = valueOf(*declaration->node, "by");
        const std::optional<Blending> blending =
            by == nullptr ? std::nullopt : ConstantReader(context, declaration->file).choice<Blending>(*by);
        wiring.blenders.push_back({declaration->name, blending.value_or(Blending::Average)});
        wiring.blendingOrder.emplace_back(declaration->index);
    }
    for (const Declaration* declaration : declarations) {
        if (const Node* members = declaration->node->clause("of")) {
            listMembers(context, *declaration, *members);
        }
    }
    for (const Declaration* declaration : declarations) {
        if (depthOf(wiring, BlenderId(declaration->index)) > wiring.blenders.size()) {
            context.error(declaration->origin(), messages::kDependsOnItself(declaration->name));
        }
    }
    std::ranges::stable_sort(wiring.blendingOrder, std::greater(), [&](BlenderId id) { return depthOf(wiring, id); });
}

std::optional<steps::Switch> readSwitch(Context& context, ExpressionCompiler& expressions, steps::Switching switching,
                                        const Node& call) {
    const Program& program = context.program;
    const FileId file = expressions.scope().file;
    const Declaration* declaration =
        context.lookUp(NameSpace::Motors, file, call.children.front(), "motor", messages::kUnknownMotor);
    if (declaration == nullptr) {
        return std::nullopt;
    }
    const Motor& motor = wiringOf(context).motors[declaration->index];
    const RoleId self = expressions.scope().self;
    if (motor.performer.valid() && self.valid() && !program.isA(self, motor.performer)) {
        context.error({file, call.range}, messages::kWrongPerformer(describeType(program, thingType(motor.performer)),
                                                                    motor.name, program[self].name));
    }
    steps::Switch step{switching, MotorId(declaration->index)};
    const std::span<const Node> given = std::span(call.children).subspan(1);
    for (std::size_t index = 0; switching != steps::Switching::Stop && index < motor.parameters.size(); ++index) {
        const Parameter& parameter = motor.parameters[index];
        step.arguments.push_back(index < given.size() ? expressions.code(given[index], parameter.type)
                                                      : parameter.fallback);
    }
    if (given.size() > step.arguments.size() || !std::ranges::all_of(step.arguments, &CodeId::valid)) {
        context.error({file, call.range}, messages::kArgumentCount(motor.name, step.arguments.size(), given.size()));
        return std::nullopt;
    }
    return step;
}

} // namespace troupe
