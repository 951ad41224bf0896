// The declarations that put things on stage, and the groups of them.
#include "core/program/compiler/constant_reader.h"
#include "core/program/compiler/declarations.h"
#include "core/program/compiler/headcounts.h"
#include "core/program/compiler/types.h"
#include "core/program/limit_messages.h"
#include "core/program/limits.h"

#include <algorithm>

namespace troupe {
namespace {

std::pair<ThingKind, RoleId> familyOf(const CoreNames& core, std::string_view keyword) {
    if (keyword == "place") {
        return {ThingKind::Place, core.place};
    }
    if (keyword == "path") {
        return {ThingKind::Line, core.path};
    }
    if (keyword == "road") {
        return {ThingKind::Street, core.road};
    }
    if (keyword == "level") {
        return {ThingKind::Floor, core.level};
    }
    if (keyword == "door") {
        return {ThingKind::Door, core.door};
    }
    return keyword.starts_with("prop") ? std::pair{ThingKind::Prop, core.prop}
                                       : std::pair{ThingKind::Actor, core.actor};
}

/// Whether the groups within it, written out, keep to the limits. `met` counts them.
bool isShallow(const Program& program, const Set& group, std::size_t depth, std::size_t& met) {
    return std::ranges::all_of(group.parts, [&](const Value& part) {
        const auto* inner = std::get_if<SetId>(&part);
        return inner == nullptr || program[*inner].parts.empty() ||
               (depth < kDeepestInclusion && ++met <= kMostInnerGroups &&
                isShallow(program, program[*inner], depth + 1, met));
    });
}

} // namespace

void reserveCasting(Context& context, Declaration& declaration) {
    Program& program = context.program;
    const auto [kind, family] = familyOf(program.core, declaration.keyword());
    declaration.index = program.castings.size();
    Casting casting{declaration.name, keyOf(declaration.permanentName()), declaration.origin(), kind,
                    readRole(context, declaration, family)};
    if (declaration.node->find("member") != nullptr) {
        casting.count = 0;
        casting.role = {}; // Until the cast has been counted.
    } else if (declaration.node->find("count") != nullptr || declaration.keyword() == "arrivals") {
        casting.count = 0;
        casting.members = SetId(program.sets.size());
        program.sets.push_back({declaration.name, casting.role, CastingId(declaration.index)});
    } else {
        casting.firstSlot = program.thingCount++;
    }
    program.castings.push_back(std::move(casting));
}

void checkPermanentNames(Context& context) {
    std::map<std::string, const Declaration*> holders;
    for (const std::string_view keyword : {"actor", "cast", "arrivals", "prop", "props"}) {
        for (const Declaration* declaration : context.symbols.all(keyword)) {
            const auto [holder, isFirst] = holders.emplace(declaration->permanentName(), declaration);
            if (!isFirst) {
                const bool isRenamed = declaration->node->clause("formerly") != nullptr;
                const Declaration* renamed = isRenamed ? declaration : holder->second;
                context.error((isRenamed ? holder->second : declaration)->origin(),
                              messages::kKeyTaken(holder->first, renamed->name));
            }
        }
    }
}

void countCasting(Context& context, Declaration& declaration) {
    if (declaration.node->find("host") != nullptr) {
        return;
    }
    if (const Node* most = declaration.node->find("most")) {
        context.error({declaration.file, most->range}, messages::kRangeNeedsHosts());
    }
    const Node& written = (*declaration.node)["count"];
    const double count = std::round(ConstantReader(context, declaration.file).number(written).value_or(0));
    Program& program = context.program;
    Casting& casting = program.castings[declaration.index];
    if (!allowsHeadcount(context, {declaration.file, written.range}, casting.kind, count)) {
        return;
    }
    if (count < 0 || count + program.thingCount > kMostThings) {
        context.error({declaration.file, written.range},
                      count < 0 ? messages::kMustNotBeNegative() : messages::kTooManyThings(kMostThings));
        return;
    }
    casting.firstSlot = program.thingCount;
    casting.count = static_cast<std::uint32_t>(count);
    program.thingCount += casting.count;
}

void defineCasting(Context& context, Declaration& declaration) {
    Casting& casting = context.program.castings[declaration.index];
    if (!casting.role.valid()) {
        return;
    }
    const Scope scope = casting.kind == ThingKind::Actor ? readComingsAndGoings(context, declaration, casting)
                                                         : Scope{declaration.file, casting.role};
    casting.initial = readInitialValues(context, declaration, scope);
    casting.traits = readTraits(context, declaration.file, *declaration.node, casting.role);
    for (const Node& clause : declaration.node->items("block")) {
        if (clause.text == "share") {
            const double share = ConstantReader(context, declaration.file).number(clause["share"]).value_or(0);
            if (share < 0 || share > 1) {
                context.error({declaration.file, clause["share"].range}, messages::kOutOfRange("0%", "100%"));
            }
            casting.shares.push_back({share, readTraits(context, declaration.file, clause, casting.role)});
        } else if (clause.text == "routine") {
            casting.routine = defineSteps(context, scope, clause["steps"]);
        }
    }
}

void reserveGroup(Context& context, Declaration& declaration) {
    declaration.index = context.program.sets.size();
    context.program.sets.push_back({declaration.name});
}

void defineGroup(Context& context, Declaration& declaration) {
    if (!context.begin(declaration.progress, declaration.origin())) {
        return;
    }
    Set group{declaration.name};
    ExpressionCompiler expressions(context, {declaration.file});
    Type member = thingType({});
    for (const Node& node : declaration.node->items("members")) {
        const Fragment part = expressions.things(node, context.program.core.thing);
        if (const std::optional<Value> value = expressions.constantOf(part)) {
            group.parts.push_back(*value);
            member = commonType(context.program, member, part.type.element()).value_or(member);
        }
    }
    if (std::size_t met = 0; !isShallow(context.program, group, 0, met)) {
        context.error(declaration.origin(), messages::kGroupTooInvolved(kDeepestInclusion, kMostInnerGroups));
        group.parts.clear();
    }
    if (member.role.valid()) {
        expressions.addLocal(*declaration.node, {"it", member});
        group.condition = expressions.optionalCode(declaration.node->find("condition"), kTruthType);
    } else if (!group.parts.empty()) {
        context.error(declaration.origin(), messages::kGroupOfThings());
    }
    group.role = member.role;
    context.program.sets[declaration.index] = std::move(group);
    declaration.progress = Progress::Done;
}

} // namespace troupe
