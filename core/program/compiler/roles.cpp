#include "core/program/compiler/circuits.h"
#include "core/program/compiler/constant_reader.h"
#include "core/program/compiler/declarations.h"
#include "core/program/compiler/signal_messages.h"
#include "core/program/compiler/types.h"
#include "core/program/limit_messages.h"
#include "core/program/limits.h"

#include <algorithm>
#include <utility>

namespace troupe {
namespace {

Declaration& coreDeclaration(Context& context, NameSpace space, std::string_view name) {
    return *context.symbols.find(space, name, kCoreFile);
}

RoleId coreRole(Context& context, std::string_view name) {
    return RoleId(coreDeclaration(context, NameSpace::Values, name).index);
}

bool declaresMetric(const Node& clause) {
    return clause.text == "metric" || clause.text == "derived" || clause.text == "signal" || clause.text == "adverb";
}

Upkeep upkeepOf(const Node& clause) {
    return clause.text == "signal" ? Upkeep::Signal : (clause.text == "adverb" ? Upkeep::Adverb : Upkeep::Effects);
}

void addMetric(Context& context, RoleId owner, MetricSource source) {
    Program& program = context.program;
    const std::string& name = (*source.node)["name"].text;
    Role& role = program.roles[owner.index()];
    const bool derived = source.node->text == "derived";
    std::vector<MetricId>& list = derived ? role.derived : role.stored;
    program.metrics.push_back({name, keyOf(name), {}, static_cast<std::uint32_t>(list.size()), derived});
    program.metrics.back().upkeep = upkeepOf(*source.node);
    list.emplace_back(program.metrics.size() - 1);
    context.metricSources.push_back(source);
}

/// Declaring an inherited metric again gives it another value, so that a metric added to the library breaks nothing.
void declareMetric(Context& context, RoleId role, FileId file, const Node& clause) {
    const Node& name = clause["name"];
    const MetricId known = context.findMetric(role, name.text);
    if (!known.valid()) {
        addMetric(context, role, {&clause, file, role, context.addEntry(file, clause)});
        return;
    }
    const MetricSource& source = context.metricSources[known.index()];
    context.refer(file, name, source.entry);
    if (source.role == role) {
        context.error({file, name.range},
                      messages::kDeclaredTwice(name.text, context.outline.entries[source.entry].declared.line));
    } else if (context.program[known].upkeep != upkeepOf(clause)) {
        context.error({file, name.range}, messages::kUpkeepChanged(name.text, source.node->text));
    } else if (context.program[known].derived != (clause.text == "derived")) {
        context.error({file, name.range}, messages::kMetricKindChanged(name.text));
    }
}

/// It stops once there are too many, which `checkMetricCounts` reports.
void declareMetrics(Context& context, const Declaration& declaration) {
    const RoleId id(declaration.index);
    const Role& role = context.program[id];
    for (const Node& clause : declaration.node->items("block")) {
        if (declaresMetric(clause) && role.stored.size() + role.derived.size() <= kMostMetrics) {
            declareMetric(context, id, declaration.file, clause);
        }
    }
}

/// A cost is a metric of every actor, in which what the actor has paid adds up. So is the level of a need.
void declareCostsAndNeeds(Context& context, RoleId actor) {
    for (Declaration* cost : context.symbols.all("cost")) {
        cost->index = context.program.metrics.size();
        if (context.findMetric(actor, cost->name).valid()) {
            context.error(cost->origin(), messages::kCoreIsFixed(cost->name));
        }
        addMetric(context, actor, {cost->node, cost->file, actor, cost->entry});
    }
    for (const Declaration* need : context.symbols.all("need")) {
        if (context.findMetric(actor, need->name).valid()) {
            context.error(need->origin(), messages::kNeedIsCost(need->name));
        }
        context.program.needs[need->index].level = MetricId(context.program.metrics.size());
        addMetric(context, actor, {need->node, need->file, actor, need->entry});
        context.program.metrics.back().need = NeedId(need->index);
    }
}

int ancestorsOf(const Program& program, RoleId role) {
    int count = 0;
    for (role = program[role].parent; role.valid(); role = program[role].parent) {
        ++count;
    }
    return count;
}

/// Null for the root. A role that names no parent is a kind of actor.
Declaration* parentOf(Context& context, const Declaration& declaration) {
    if (declaration.file == kCoreFile && declaration.name == "Thing") {
        return nullptr;
    }
    const Node* named = declaration.node->find("role");
    Declaration* parent =
        named == nullptr ? nullptr
                         : context.lookUp(NameSpace::Values, declaration.file, *named, "role", messages::kUnknownRole);
    if (parent != nullptr && parent->progress == Progress::UnderWay) {
        context.error({declaration.file, named->range}, messages::kDependsOnItself(declaration.name));
        parent = nullptr;
    } else if (parent != nullptr && context.depth > kMostAncestors && declaration.file != kCoreFile) {
        context.error({declaration.file, named->range}, messages::kTooManyAncestors(kMostAncestors));
        parent = nullptr;
    }
    return parent != nullptr ? parent
                             : &coreDeclaration(context, NameSpace::Values, named == nullptr ? "Actor" : "Person");
}

void readMetricValues(Context& context, const Declaration& declaration, Role& role) {
    const RoleId id(declaration.index);
    ExpressionCompiler expressions(context, {declaration.file, id});
    role.derivations.resize(role.derived.size());
    for (const Node& clause : declaration.node->items("block")) {
        if (!declaresMetric(clause) || clause.text == "signal") {
            continue;
        }
        const MetricId metric = context.findMetric(id, clause["name"].text);
        const CodeId value = expressions.optionalCode(clause.find("value"), typeOfMetric(context, metric));
        if (context.program[metric].derived) {
            role.derivations[context.program[metric].slot] = value;
        } else if (value.valid()) {
            role.initial.push_back({.metric = metric, .value = value});
        }
    }
    std::ranges::move(readInitialValues(context, declaration, {declaration.file, id}),
                      std::back_inserter(role.initial));
}

void readLooseness(Context& context, const Declaration& declaration, const Node& clause, Role& role) {
    constexpr Point3 kInBothHands{0.35, 0, 0.85};
    if (!context.program.isA(RoleId(declaration.index), context.program.core.prop)) {
        context.error({declaration.file, clause.range}, messages::kOnlyPropsAreLoose());
        return;
    }
    ConstantReader reader(context, declaration.file);
    Looseness loose{.rolls = context.spelling(declaration.file, clause).ends_with("rolls")};
    if (const Node* mass = clause.find("mass")) {
        loose.kilograms = reader.numberBetween(*mass, {0.01, kMass}, {1000, kMass}).value_or(1);
    }
    if (const Node* bounce = clause.find("bounce")) {
        loose.bounce = reader.numberBetween(*bounce, {0}, {1}).value_or(0);
    }
    role.loose = loose;
    role.portable = role.portable.value_or(kInBothHands);
}

void defineRole(Context& context, const Declaration& declaration) {
    Program& program = context.program;
    const RoleId id(declaration.index);
    Role role = program[id];
    if (role.parent.valid()) {
        const Role own = std::exchange(role, program[role.parent]);
        role.name = own.name;
        role.parent = own.parent;
        role.members = own.members;
        role.stored = own.stored;
        role.derived = own.derived;
    }
    readMetricValues(context, declaration, role);
    std::ranges::move(readTraits(context, declaration.file, *declaration.node, id), std::back_inserter(role.traits));
    if (const Node* body = valueOf(*declaration.node, "body")) {
        role.body = ConstantReader(context, declaration.file).choice<BodyKind>(*body).value_or(BodyKind::None);
        if (declaration.file != kCoreFile) {
            context.error({declaration.file, body->range}, messages::kBodyIsInherited());
        }
    }
    if (const Node* routine = declaration.node->clause("routine")) {
        role.routine = defineSteps(context, {declaration.file, id}, (*routine)["steps"]);
        role.routineOwner = id;
        if (!program.isA(id, program.core.actor)) {
            context.error({declaration.file, routine->range},
                          messages::kWrongFamily(role.name, program[program.core.actor].name));
        }
    }
    readShape(context, declaration, role);
    if (const Node* loose = declaration.node->clause("loose")) {
        readLooseness(context, declaration, *loose, role);
    }
    program.roles[id.index()] = std::move(role);
}

} // namespace

void reserveRole(Context& context, Declaration& declaration) {
    Program& program = context.program;
    declaration.index = program.roles.size();
    program.roles.push_back({.name = declaration.name, .members = SetId(program.sets.size())});
    program.sets.push_back({declaration.name, RoleId(declaration.index)});
}

void layOutRole(Context& context, Declaration& declaration) {
    if (!context.begin(declaration.progress, declaration.origin())) {
        return;
    }
    const RoleId id(declaration.index);
    if (Declaration* parent = parentOf(context, declaration)) {
        ++context.depth;
        layOutRole(context, *parent);
        --context.depth;
        if (ancestorsOf(context.program, RoleId(parent->index)) >= kMostAncestors) {
            context.error(declaration.origin(), messages::kTooManyAncestors(kMostAncestors));
            parent = &coreDeclaration(context, NameSpace::Values, "Thing");
        }
        Role& role = context.program.roles[id.index()];
        role.parent = RoleId(parent->index);
        role.stored = context.program[role.parent].stored;
        role.derived = context.program[role.parent].derived;
    }
    declareMetrics(context, declaration);
    if (id == coreRole(context, "Actor")) {
        declareCostsAndNeeds(context, id);
    }
    declaration.progress = Progress::Done;
}

void findCoreNames(Context& context) {
    CoreNames& core = context.program.core;
    for (const auto& [id, name] : {std::pair{&core.thing, "Thing"},
                                   {&core.place, "Place"},
                                   {&core.door, "Door"},
                                   {&core.prop, "Prop"},
                                   {&core.actor, "Actor"},
                                   {&core.person, "Person"},
                                   {&core.vehicle, "Vehicle"},
                                   {&core.path, "Path"},
                                   {&core.exit, "Exit"},
                                   {&core.road, "Road"},
                                   {&core.level, "Level"},
                                   {&core.light, "Light"},
                                   {&core.servicePoint, "ServicePoint"}}) {
        *id = coreRole(context, name);
    }
    for (const auto& [id, name] : {std::pair{&core.speed, "speed"},
                                   {&core.width, "width"},
                                   {&core.height, "height"},
                                   {&core.skin, "skin"},
                                   {&core.hair, "hair"},
                                   {&core.top, "top"},
                                   {&core.bottom, "bottom"},
                                   {&core.hairstyle, "hairstyle"},
                                   {&core.outfit, "outfit"},
                                   {&core.accessory, "accessory"},
                                   {&core.manner, "manner"},
                                   {&core.sight, "sight"},
                                   {&core.fieldOfView, "field_of_view"},
                                   {&core.hearing, "hearing"}}) {
        *id = context.findMetric(core.person, name);
    }
    core.open = context.findMetric(core.door, "open");
    core.scale = context.findMetric(core.prop, "scale");
    core.colour = context.findMetric(core.prop, "colour");
    core.vehicleSpeed = context.findMetric(core.vehicle, "speed");
    core.acceleration = context.findMetric(core.vehicle, "acceleration");
    core.vehicleColour = context.findMetric(core.vehicle, "colour");
    core.green = context.findMetric(core.light, "green");
    core.amber = context.findMetric(core.light, "amber");
    core.walk = context.findMetric(core.light, "walk");
    core.serving = context.findMetric(core.servicePoint, "open");
    core.line = context.findMetric(core.servicePoint, "line");
    for (const auto& [id, name] : {std::pair{&core.goTo, "GoTo"},
                                   {&core.wait, "Wait"},
                                   {&core.beAt, "BeAt"},
                                   {&core.leaveBy, "LeaveBy"},
                                   {&core.keepPost, "KeepPost"},
                                   {&core.runInto, "RunInto"},
                                   {&core.driveOff, "DriveOff"}}) {
        *id = ActionId(coreDeclaration(context, NameSpace::Actions, name).index);
    }
}

Type typeOfMetric(Context& context, MetricId metric) {
    MetricSource& source = context.metricSources[metric.index()];
    const Node& node = *source.node;
    if (context.begin(source.progress, {source.file, node["name"].range})) {
        Type type = numberType();
        if (const Node* named = node.find("type")) {
            type = findType(context, source.file, *named);
        } else if (const Node* value = node.find("value")) {
            CircuitBuilder trial;
            const Scope scope{
                .file = source.file, .self = source.role, .circuit = node.text == "signal" ? &trial : nullptr};
            type = ExpressionCompiler(context, scope).compile(*value).type;
        } else if (node.text != "cost" && node.text != "need") {
            context.error({source.file, node.range}, messages::kMetricNeedsValue(node["name"].text));
        }
        type.role = type.kind == TypeKind::Thing && !type.role.valid() ? context.program.core.thing : type.role;
        context.program.metrics[metric.index()].type = type;
        source.progress = Progress::Done;
    }
    return context.program[metric].type;
}

void defineCost(Context& context, Declaration& declaration) {
    const Type type = typeOfMetric(context, MetricId(declaration.index));
    if (!type.is(TypeKind::Number) && type != Type{}) {
        context.error(declaration.origin(), messages::kCostNotANumber());
    }
    const Node* weight = valueOf(*declaration.node, "weight");
    context.program.metrics[declaration.index].costWeight =
        weight == nullptr ? 1 : ConstantReader(context, declaration.file).number(*weight).value_or(1);
}

void defineRoles(Context& context) {
    std::vector<Declaration*> roles = context.symbols.all("role");
    std::ranges::stable_sort(
        roles, {}, [&](const Declaration* role) { return ancestorsOf(context.program, RoleId(role->index)); });
    for (const Declaration* role : roles) {
        defineRole(context, *role);
    }
}

std::vector<Change> readInitialValues(Context& context, const Declaration& declaration, const Scope& scope) {
    std::vector<Change> changes;
    ExpressionCompiler expressions(context, scope);
    for (const Node& clause : declaration.node->items("block")) {
        if (const std::optional<Change> change =
                clause.text == "set" ? expressions.ownChange(clause["change"]) : std::nullopt) {
            changes.push_back(*change);
        }
    }
    return changes;
}

std::vector<TraitId> readTraits(Context& context, FileId file, const Node& node, RoleId role) {
    const Program& program = context.program;
    std::vector<TraitId> traits;
    for (const Node& name : node.items("traits")) {
        const TraitId trait = context.findTrait(file, name);
        if (!trait.valid() || !program[trait].role.valid()) {
            continue;
        }
        if (program.isA(role, program[trait].role)) {
            traits.push_back(trait);
        } else {
            context.error({file, name.range},
                          messages::kWrongBearer(name.text, program[program[trait].role].name, program[role].name));
        }
    }
    return traits;
}

RoleId readRole(Context& context, const Declaration& declaration, RoleId family) {
    const Node* named = declaration.node->find("role");
    const RoleId role = named == nullptr ? family : context.findRole(declaration.file, *named);
    if (role.valid() && !context.program.isA(role, family)) {
        context.error({declaration.file, named->range},
                      messages::kWrongFamily(named->text, context.program[family].name));
        return {};
    }
    return role;
}

RoleId commonRole(const Program& program, RoleId known, RoleId other) {
    RoleId common = known.valid() ? known : other;
    while (!program.isA(other, common)) {
        common = program[common].parent;
    }
    return common;
}

} // namespace troupe
