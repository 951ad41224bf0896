#include "editors/declaration/declaration_kinds.h"

#include "editors/common/wording.h"

namespace troupe {

const std::vector<DeclarationKinds::Names>& DeclarationKinds::table() {
    static const std::vector<Names> kTable{
        {"scenario", QT_TR_NOOP("Scene"), QT_TR_NOOP("This scene")},
        {"use", QT_TR_NOOP("Libraries"), QT_TR_NOOP("Libraries")},
        {"keep", QT_TR_NOOP("Kept take"), QT_TR_NOOP("Kept takes")},
        {"reroll", QT_TR_NOOP("Reroll"), QT_TR_NOOP("Rerolls")},
        {"steer", QT_TR_NOOP("Steering"), QT_TR_NOOP("Steering")},
        {"action", QT_TR_NOOP("Action"), QT_TR_NOOP("Actions")},
        {"motor", QT_TR_NOOP("Motor"), QT_TR_NOOP("Motors")},
        {"blender", QT_TR_NOOP("Blender"), QT_TR_NOOP("Blenders")},
        {"event", QT_TR_NOOP("Event"), QT_TR_NOOP("Events")},
        {"trigger", QT_TR_NOOP("Trigger"), QT_TR_NOOP("Triggers")},
        {"cue", QT_TR_NOOP("Cue"), QT_TR_NOOP("Cues")},
        {"setting", QT_TR_NOOP("Setting"), QT_TR_NOOP("Settings")},
        {"role", QT_TR_NOOP("Role"), QT_TR_NOOP("Roles")},
        {"trait", QT_TR_NOOP("Trait"), QT_TR_NOOP("Traits")},
        {"need", QT_TR_NOOP("Need"), QT_TR_NOOP("Needs")},
        {"reaction", QT_TR_NOOP("Reaction"), QT_TR_NOOP("Reactions")},
        {"goal", QT_TR_NOOP("Goal"), QT_TR_NOOP("Goals")},
        {"network", QT_TR_NOOP("Network"), QT_TR_NOOP("Networks")},
        {"machine", QT_TR_NOOP("State machine"), QT_TR_NOOP("State machines")},
        {"tree", QT_TR_NOOP("Behaviour tree"), QT_TR_NOOP("Behaviour trees")},
        {"behavior", QT_TR_NOOP("Behaviour"), QT_TR_NOOP("Behaviours")},
        {"story", QT_TR_NOOP("Story"), QT_TR_NOOP("Stories")},
        {"domain", QT_TR_NOOP("Domain"), QT_TR_NOOP("Domains")},
        {"constraint", QT_TR_NOOP("Constraint"), QT_TR_NOOP("Constraints")},
        {"cost", QT_TR_NOOP("Cost"), QT_TR_NOOP("Costs")},
        {"schedule", QT_TR_NOOP("Appointment"), QT_TR_NOOP("Appointments")},
        {"function", QT_TR_NOOP("Function"), QT_TR_NOOP("Functions")},
        {"fact", QT_TR_NOOP("Fact"), QT_TR_NOOP("Facts")},
        {"rule", QT_TR_NOOP("Rule"), QT_TR_NOOP("Rules")},
        {"grammar", QT_TR_NOOP("Grammar"), QT_TR_NOOP("Grammars")},
        {"watch", QT_TR_NOOP("Watch"), QT_TR_NOOP("Watches")},
        {"measure", QT_TR_NOOP("Measure"), QT_TR_NOOP("Measures")},
        {"cast", QT_TR_NOOP("Cast"), QT_TR_NOOP("Casts")},
        {"arrivals", QT_TR_NOOP("Arrivals"), QT_TR_NOOP("Arrivals")},
        {"actor", QT_TR_NOOP("Individual"), QT_TR_NOOP("Individuals")},
        {"group", QT_TR_NOOP("Group"), QT_TR_NOOP("Groups")},
        {"ground", QT_TR_NOOP("Ground"), QT_TR_NOOP("Grounds")},
        {"building", QT_TR_NOOP("Building"), QT_TR_NOOP("Buildings")},
        {"wall", QT_TR_NOOP("Wall"), QT_TR_NOOP("Walls")},
        {"door", QT_TR_NOOP("Door"), QT_TR_NOOP("Doors")},
        {"place", QT_TR_NOOP("Place"), QT_TR_NOOP("Places")},
        {"prop", QT_TR_NOOP("Prop"), QT_TR_NOOP("Props")},
        {"props", QT_TR_NOOP("Row of props"), QT_TR_NOOP("Rows of props")},
        {"path", QT_TR_NOOP("Path"), QT_TR_NOOP("Paths")},
        {"level", QT_TR_NOOP("Level"), QT_TR_NOOP("Levels")},
        {"stairs", QT_TR_NOOP("Stairs"), QT_TR_NOOP("Stairs")},
        {"ramp", QT_TR_NOOP("Ramp"), QT_TR_NOOP("Ramps")},
        {"road", QT_TR_NOOP("Road"), QT_TR_NOOP("Roads")},
        {"crossing", QT_TR_NOOP("Crossing"), QT_TR_NOOP("Crossings")},
        {"camera", QT_TR_NOOP("Camera"), QT_TR_NOOP("Cameras")},
        {"look", QT_TR_NOOP("Render look"), QT_TR_NOOP("Render looks")},
        {"picture", QT_TR_NOOP("Picture"), QT_TR_NOOP("Pictures")},
    };
    return kTable;
}

std::vector<std::string_view> DeclarationKinds::keywords() {
    std::vector<std::string_view> all;
    std::ranges::transform(table(), std::back_inserter(all), &Names::keyword);
    return all;
}

QString DeclarationKinds::nameOf(std::string_view keyword) {
    const auto found = std::ranges::find(table(), keyword, &Names::keyword);
    return found == table().end() ? toQt(keyword) : tr(found->one);
}

QString DeclarationKinds::headingOf(std::string_view keyword) {
    const auto found = std::ranges::find(table(), keyword, &Names::keyword);
    return found == table().end() ? toQt(keyword) : tr(found->several);
}

} // namespace troupe
