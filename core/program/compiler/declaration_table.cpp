#include "core/program/compiler/assets.h"
#include "core/program/compiler/declarations.h"
#include "core/program/compiler/diagrams.h"
#include "core/program/compiler/grammars.h"
#include "core/program/compiler/headcounts.h"
#include "core/program/compiler/live_work.h"
#include "core/program/compiler/measures.h"
#include "core/program/compiler/messages.h"
#include "core/program/compiler/motors.h"
#include "core/program/compiler/signals.h"
#include "core/program/limit_messages.h"
#include "core/program/limits.h"

#include <algorithm>

namespace troupe {
namespace {

struct Kind {
    std::string_view keyword;
    NameSpace space;
};

constexpr auto kKinds = std::to_array<Kind>({
    {"setting", NameSpace::Values},     {"function", NameSpace::Values},    {"role", NameSpace::Values},
    {"cast", NameSpace::Values},        {"actor", NameSpace::Values},       {"group", NameSpace::Values},
    {"place", NameSpace::Values},       {"door", NameSpace::Values},        {"prop", NameSpace::Values},
    {"props", NameSpace::Values},       {"action", NameSpace::Actions},     {"trait", NameSpace::Traits},
    {"constraint", NameSpace::Traits},  {"cost", NameSpace::Costs},         {"cue", NameSpace::Events},
    {"trigger", NameSpace::Events},     {"event", NameSpace::Events},       {"arrivals", NameSpace::Values},
    {"path", NameSpace::Values},        {"reaction", NameSpace::Reactions}, {"ground", NameSpace::Grounds},
    {"building", NameSpace::Buildings}, {"wall", NameSpace::Walls},         {"camera", NameSpace::Cameras},
    {"level", NameSpace::Values},       {"stairs", NameSpace::Flights},     {"ramp", NameSpace::Flights},
    {"road", NameSpace::Values},        {"crossing", NameSpace::Crossings}, {"schedule", NameSpace::Schedules},
    {"need", NameSpace::Wants},         {"goal", NameSpace::Reactions},     {"fact", NameSpace::Values},
    {"rule", NameSpace::Values},        {"behavior", NameSpace::Behaviors}, {"story", NameSpace::Events},
    {"domain", NameSpace::Domains},     {"network", NameSpace::Networks},   {"picture", NameSpace::Pictures},
    {"motor", NameSpace::Motors},       {"blender", NameSpace::Motors},     {"machine", NameSpace::Diagrams},
    {"tree", NameSpace::Diagrams},      {"grammar", NameSpace::Grammars},   {"look", NameSpace::Looks},
    {"measure", NameSpace::Measures},
});

struct Quota {
    std::string_view keyword;
    std::size_t most;
};

/// For the kinds of which each is held against all others: a level has a walkable space of its own and is compared for
/// headroom, and rules, grammars and trees are followed through whatever they name.
constexpr auto kQuotas = std::to_array<Quota>({{"level", 500}, {"rule", 1000}, {"grammar", 5000}, {"tree", 2000}});

void forEach(Context& context, std::initializer_list<std::string_view> keywords, void (*pass)(Context&, Declaration&)) {
    for (const std::string_view keyword : keywords) {
        for (Declaration* declaration : context.symbols.all(keyword)) {
            pass(context, *declaration);
        }
    }
}

void declare(Context& context, FileId file, const Node& node) {
    const auto* kind = std::ranges::find(kKinds, node.text, &Kind::keyword);
    if (kind == kKinds.end()) {
        return;
    }
    const Declaration declaration{&node, file, node["name"].text, context.addEntry(file, node)};
    if (declaration.name.size() > kLongestName) {
        context.error(declaration.origin(), messages::kNameTooLong(kLongestName));
    }
    if (const Declaration* earlier = context.symbols.add(kind->space, declaration)) {
        context.error(declaration.origin(),
                      earlier->file == kCoreFile
                          ? messages::kCoreIsFixed(declaration.name)
                          : messages::kDeclaredTwice(declaration.name, context.program.locate(earlier->origin()).line));
    }
}

bool keepsToQuotas(Context& context) {
    return std::ranges::all_of(kQuotas, [&](const Quota& quota) {
        std::vector<Declaration*> all = context.symbols.all(quota.keyword);
        std::erase_if(all, [](const Declaration* each) { return each->file == kCoreFile; });
        if (all.size() > quota.most) {
            context.error(std::ranges::max(all, {}, &Declaration::entry)->origin(),
                          messages::kTooManyOfKind(quota.most, quota.keyword));
        }
        return all.size() <= quota.most;
    });
}

/// Whatever gives a name its type, and compiles no expression. False if nothing more can be done.
bool reserveNames(Context& context) {
    forEach(context, {"setting"}, reserveSetting);
    forEach(context, {"function", "rule", "fact"}, reserveFunction);
    forEach(context, {"need"}, reserveNeed);
    forEach(context, {"network"}, reserveNetwork);
    forEach(context, {"role"}, reserveRole);
    forEach(context, {"group"}, reserveGroup);
    forEach(context, {"action"}, reserveAction);
    forEach(context, {"trait", "constraint"}, reserveTrait);
    forEach(context, {"event", "cue", "trigger", "story"}, reserveEvent);
    forEach(context, {"machine", "tree"}, reserveDiagram);
    forEach(context, {"role"}, layOutRole);
    if (!checkMetricCounts(context)) {
        return false;
    }
    findCoreNames(context);
    orderSignals(context);
    forEach(context, {"motor"}, reserveMotor);
    forEach(context, {"place", "door", "prop", "path", "road", "level", "actor", "props", "cast", "arrivals"},
            reserveCasting);
    checkPermanentNames(context);
    return true;
}

/// What other declarations need to know of each.
void readHeadings(Context& context) {
    defineLevels(context);
    forEach(context, {"props", "cast"}, countCasting);
    checkHeadcounts(context);
    forEach(context, {"actor"}, singleOut);
    forEach(context, {"setting"}, defineSetting);
    checkGivenSettings(context);
    forEach(context, {"function", "rule", "fact"}, defineFunction);
    forEach(context, {"group"}, defineGroup);
    forEach(context, {"fact"}, defineFact);
    forEach(context, {"cost"}, defineCost);
    forEach(context, {"action"}, readSignature);
    readGrammarHeadings(context);
    forEach(context, {"event", "cue", "trigger"}, defineEvent);
    forEach(context, {"trait", "constraint"}, readBearer);
    forEach(context, {"motor"}, readMotorHeading);
}

void defineConduct(Context& context) {
    defineScenario(context);
    forEach(context, {"network"}, bindNetwork);
    forEach(context, {"network"}, checkOptions);
    forEach(context, {"action"}, defineAction);
    defineGrammars(context);
    forEach(context, {"trait", "constraint"}, defineTrait);
    defineRoles(context);
    defineSignals(context);
    forEach(context, {"motor"}, defineMotor);
    defineBlenders(context);
    forEach(context, {"place", "door", "prop", "path", "road", "actor", "props", "cast", "arrivals"}, defineCasting);
    checkHosting(context);
    forEach(context, {"reaction", "goal"}, defineReaction);
    forEach(context, {"machine"}, defineMachine);
    forEach(context, {"tree"}, defineTree);
    forEach(context, {"role", "actor", "cast", "arrivals"}, giveNeeds);
    forEach(context, {"need"}, defineNeed);
    forEach(context, {"cue", "trigger"}, defineCue);
    checkTimings(context);
    defineSchedules(context);
    forEach(context, {"cost"}, defineCostRate);
    forEach(context, {"behavior"}, defineBehavior);
    forEach(context, {"story"}, defineStory);
    forEach(context, {"domain"}, defineDomain);
    finishPlanning(context);
    defineKeeping(context);
    noteBodyLanguage(context);
}

void defineStage(Context& context) {
    forEach(context, {"ground"}, defineGround);
    forEach(context, {"building"}, defineBuilding);
    forEach(context, {"wall"}, defineWall);
    forEach(context, {"place"}, definePlace);
    forEach(context, {"path"}, definePath);
    forEach(context, {"door"}, defineDoor);
    forEach(context, {"stairs", "ramp"}, defineFlight);
    forEach(context, {"road"}, defineRoad);
    forEach(context, {"crossing"}, defineCrossing);
    forEach(context, {"picture"}, checkPicture);
    forEach(context, {"actor", "cast", "arrivals"}, defineLightSite);
    forEach(context, {"prop", "props"}, defineProps);
    defineCameras(context);
    forEach(context, {"look"}, defineLook);
    defineSteering(context);
    chooseOrigin(context);
}

} // namespace

void declareNames(Context& context) {
    for (const Builtin& builtin : builtins()) {
        if (!builtin.usage.empty()) {
            context.outline.entries.push_back({"function", std::string(builtin.name), std::string(builtin.usage)});
        }
    }
    const auto& files = context.program.files;
    for (std::size_t turn = 1; turn <= files.size(); ++turn) {
        const FileId file(turn % files.size()); // The scenario comes last, to replace what the library declares.
        for (const Node& node : files[file.index()]->declarations) {
            declare(context, file, node);
        }
    }
}

std::size_t entryOfBuiltin(const Context& context, std::string_view name) {
    const std::vector<OutlineEntry>& entries = context.outline.entries;
    return static_cast<std::size_t>(std::ranges::find(entries, name, &OutlineEntry::name) - entries.begin());
}

void defineAll(Context& context) {
    if (!keepsToQuotas(context) || !reserveNames(context)) {
        return;
    }
    readHeadings(context);
    defineConduct(context);
    // The stage comes last, because a prop's looks are among its metrics.
    defineStage(context);
    finishWiring(context);
    defineMeasures(context);
}

} // namespace troupe
