// When and where actors come on stage, and when they go.
#include "core/program/compiler/constant_reader.h"
#include "core/program/compiler/declarations.h"
#include "core/program/limit_messages.h"
#include "core/program/limits.h"
#include "core/scenario/unit_names.h"

#include <algorithm>

namespace troupe {
namespace {

Headcount readHeadcount(ExpressionCompiler& expressions, const Node& node) {
    return {expressions.code(node["count"], numberType()), expressions.optionalCode(node.find("most"), numberType())};
}

std::optional<double> readRate(Context& context, FileId file, const Node& clause) {
    constexpr double kMostASecond = 10'000;
    const std::optional<Quantity> unit = unitNamed(clause["unit"].text);
    if (!unit || unit->dimension != kDuration) {
        context.error({file, clause["unit"].range},
                      messages::kUnknownChoice(clause["unit"].text, "second, minute, hour, day"));
        return std::nullopt;
    }
    return ConstantReader(context, file).numberBetween(clause["rate"], {0}, {kMostASecond * unit->value}).value_or(0) /
           unit->value;
}

Arrivals readArrivals(Context& context, const Declaration& declaration) {
    const Node& node = *declaration.node;
    ExpressionCompiler expressions(context, {declaration.file});
    Arrivals arrivals;
    if (const Node* when = context.requiredClause(declaration, "when", "12 a minute")) {
        for (const Node& time : when->items("times")) {
            arrivals.timetable.push_back(expressions.code(time, numberType(kDuration)));
        }
        arrivals.interval = expressions.optionalCode(when->find("interval"), numberType(kDuration));
        arrivals.rate = when->find("rate") == nullptr ? std::nullopt : readRate(context, declaration.file, *when);
        if (when->find("event") != nullptr) {
            arrivals.eachTime = readTiming(context, declaration.file, *when);
        }
    }
    if (const Node* from = node.clause("from")) {
        arrivals.from = readTiming(context, declaration.file, *from);
    }
    if (const Node* batch = node.clause("batch")) {
        arrivals.batch = readHeadcount(expressions, *batch);
    }
    if (const Node* most = valueOf(node, "most")) {
        arrivals.limit = static_cast<std::uint32_t>(
            ConstantReader(context, declaration.file).numberBetween(*most, {0}, {1e9}).value_or(0));
    }
    arrivals.until = expressions.optionalCode(valueOf(node, "until"), numberType(kDuration));
    return arrivals;
}

Departure readDeparture(Context& context, const Scope& scope, const Node& clause, const Casting& casting) {
    Program& program = context.program;
    ExpressionCompiler expressions(context, scope);
    const bool fromEntrance = clause.find("stay") != nullptr;
    Step step{steps::Leave{}, {scope.file, clause.range}};
    if (program.isA(scope.self, program.core.person)) {
        const Node* way = clause.find("way");
        const Fragment anyExit =
            ExpressionCompiler::known(program[program.core.exit].members, kDestinationType, clause.range);
        step.what =
            steps::Perform{program.core.leaveBy,
                           {way == nullptr ? expressions.finish(anyExit) : expressions.code(*way, kDestinationType)}};
    } else if (program.isOnRoads(casting)) {
        const Node* way = clause.find("way");
        step.what = steps::Perform{program.core.driveOff,
                                   {way == nullptr ? program[program.core.driveOff].parameters.front().fallback
                                                   : expressions.code(*way, kDestinationType)}};
    }
    program.actions.push_back({.performer = scope.self, .steps = {step}, .anonymous = true});
    return {expressions.code(clause[fromEntrance ? "stay" : "time"], numberType(kDuration)),
            fromEntrance,
            {ActionId(program.actions.size() - 1), program.priorityOf(IntentSource::Schedule)}};
}

/// One path, or any number of roads.
CodeId readWay(Context& context, ExpressionCompiler& expressions, const Node& node) {
    const Program& program = context.program;
    Fragment way = expressions.compile(node, thingType(program.core.path));
    const bool areRoads = way.type.many && program.isA(way.type.role, program.core.road);
    return expressions.finish(areRoads ? std::move(way)
                                       : expressions.convert(std::move(way), thingType(program.core.path)));
}

void readStart(Context& context, const Declaration& declaration, const Scope& scope, Casting& casting) {
    const Program& program = context.program;
    const Node& node = *declaration.node;
    const BodyKind body = program[casting.role].body;
    ExpressionCompiler expressions(context, scope);
    casting.where = expressions.optionalCode(node.find("where"), kDestinationType);
    if (const Node* on = node.find("carrier"); namesLevel(context, declaration.file, on)) {
        casting.level = readLevel(context, declaration.file, on);
        if (!casting.where.valid()) {
            context.error({declaration.file, on->range}, messages::kWhereOnLevel(on->text));
        }
    } else if (on != nullptr) {
        casting.carrier = body == BodyKind::Vehicle ? readWay(context, expressions, *on)
                                                    : expressions.code(*on, thingType(program.core.thing));
    }
    casting.heading = expressions.optionalCode(node.find("heading"), numberType(kAngle));
    for (const Node* place : {node.find("where"), node.find("carrier")}) {
        if (place != nullptr && body == BodyKind::None && !program.isA(casting.role, program.core.light)) {
            context.error({declaration.file, place->range}, messages::kNoBodyToPlace(program[casting.role].name));
        }
    }
    if (body == BodyKind::Vehicle && !casting.carrier.valid() && !casting.singlesOut.valid()) {
        context.error(declaration.origin(), messages::kVehicleNeedsPath());
    }
}

/// Whether a member of `casting` could be a host to `dependent`.
bool canHost(const Program& program, const Casting& casting, const Casting& dependent) {
    const auto* set = std::get_if<SetId>(&dependent.hosting->hosts);
    if (set == nullptr || !program.isA(casting.role, program[*set].role)) {
        return false;
    }
    return !program[*set].cast.valid() || *set == casting.members;
}

} // namespace

void singleOut(Context& context, Declaration& declaration) {
    const Node* member = declaration.node->find("member");
    if (member == nullptr) {
        return;
    }
    Program& program = context.program;
    const std::optional<Value> value =
        ConstantReader(context, declaration.file).value(*member, thingType(program.core.actor));
    const std::uint32_t slot = value ? std::get<ThingId>(*value).slot : kNobody.slot;
    const auto cast = std::ranges::find_if(program.castings, [&](const Casting& each) {
        return each.members.valid() && slot >= each.firstSlot && slot - each.firstSlot < each.count;
    });
    const auto rival = program.personas.find(slot);
    if (cast == program.castings.end() || rival != program.personas.end()) {
        if (value) {
            context.error({declaration.file, member->range},
                          cast == program.castings.end() ? messages::kNotAMember()
                                                         : messages::kSingledOutTwice(program[rival->second].name));
        }
        return;
    }
    Casting& casting = program.castings[declaration.index];
    casting.singlesOut = CastingId(cast - program.castings.begin());
    casting.role = cast->role;
    casting.firstSlot = slot;
    program.personas[slot] = CastingId(declaration.index);
}

Scope readComingsAndGoings(Context& context, const Declaration& declaration, Casting& casting) {
    const Node& node = *declaration.node;
    Scope scope{declaration.file, casting.role};
    if (const Node* host = node.find("host")) {
        ExpressionCompiler outside(context, {declaration.file});
        const Fragment hosts = outside.things(node["hosts"], context.program.core.thing);
        scope.host = Local{host->text, hosts.type.element()};
        outside.addLocal(*host, *scope.host);
        const Headcount each = readHeadcount(outside, node);
        casting.hosting = {outside.constantOf(hosts).value_or(kNobody), each};
        context.program.dependentCasts.emplace_back(declaration.index);
    }
    if (declaration.keyword() == "arrivals") {
        casting.arrivals = readArrivals(context, declaration);
    }
    if (const Node* enters = node.clause("enters")) {
        casting.entrance = readTiming(context, declaration.file, *enters);
    }
    readStart(context, declaration, scope, casting);
    if (const Node* leaves = node.clause("leaves")) {
        casting.departure = readDeparture(context, scope, *leaves, casting);
    }
    if (const Node* replaced = node.clause("replaced")) {
        casting.replaced = true;
        casting.successorsWhere =
            ExpressionCompiler(context, scope).optionalCode(replaced->find("where"), kDestinationType);
    }
    return scope;
}

void checkHosting(Context& context) {
    const Program& program = context.program;
    if (program.dependentCasts.size() > kMostDependentCasts) {
        context.error(program[program.dependentCasts.back()].origin,
                      messages::kTooManyDependentCasts(kMostDependentCasts));
        return;
    }
    std::vector<const Casting*> dependents;
    std::ranges::transform(program.dependentCasts, std::back_inserter(dependents),
                           [&](CastingId id) { return &program[id]; });
    // Those that no other dependent cast can host are safe. What cannot be peeled off so lies on or behind a circle.
    for (std::size_t before = 0; before != dependents.size();) {
        before = dependents.size();
        const std::vector<const Casting*> others = dependents;
        std::erase_if(dependents, [&](const Casting* dependent) {
            return std::ranges::none_of(others,
                                        [&](const Casting* other) { return canHost(program, *other, *dependent); });
        });
    }
    if (!dependents.empty()) {
        context.error(dependents.front()->origin, messages::kHostsItself(dependents.front()->name));
    }
}

} // namespace troupe
