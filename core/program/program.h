#pragma once

#include "core/program/action.h"
#include "core/program/casting.h"
#include "core/program/keeping.h"
#include "core/program/motives.h"
#include "core/program/story.h"
#include "core/scenario/syntax.h"
#include "core/stage/traffic_rules.h"

#include <map>
#include <memory>

namespace troupe {

struct BoundNetwork;
struct Diagrams;
struct Grammars;
struct Measures;
struct Probes;
struct Wiring;

/// A signal is worked out at every tick. An adverb has its usual value unless a motor notes another.
enum class Upkeep : std::uint8_t { Effects, Signal, Adverb };

struct Metric {
    std::string name;
    Key key{};
    Type type;
    /// Its place among its role's stored or derived metrics, which is the same in every role that inherits it.
    std::uint32_t slot = 0;
    bool derived = false;
    /// For a cost, how much each base unit of it counts in a choice.
    std::optional<double> costWeight;
    /// The need whose level it is, if any.
    NeedId need;
    Upkeep upkeep = Upkeep::Effects;
};

struct Footprint {
    Metres length;
    Metres width;
    bool round = false;
};

/// Where a rider is seen, in the carrier's own frame.
struct Seat {
    Point3 offset;
    Gesture posture = Gesture::None;
};

/// How a prop moves that bodies can knock about.
struct Looseness {
    double kilograms = 1;
    /// The share of its speed that it keeps in a bounce.
    double bounce = 0.2;
    bool rolls = false;
};

/// Everything here includes what the role inherits.
struct Role {
    std::string name;
    RoleId parent;
    SetId members;
    std::vector<MetricId> stored;
    std::vector<MetricId> derived;
    std::vector<CodeId> derivations;
    /// Starting values, the most general role's first.
    std::vector<Change> initial;
    std::vector<TraitId> traits;
    ActionId routine;
    /// The role that declared the routine.
    RoleId routineOwner;
    BodyKind body = BodyKind::None;
    std::optional<Footprint> footprint;
    ModelId model;
    /// How many can ride on one, or claim it, at once.
    std::uint32_t holds = 1;
    std::vector<Seat> seats;
    std::vector<Point> doors;
    /// For a prop that can be moved: where it is held, in the holder's frame.
    std::optional<Point3> portable;
    /// Sorted. Empty if any will do.
    std::vector<Surface> surfaces;
    std::optional<Looseness> loose;
};

/// Changes that come with an action, or with every action if none is named. They see the action's parameters.
struct Modifier {
    ActionId action;
    CodeId condition;
    std::vector<Change> changes;
};

struct Veto {
    ActionId action;
    CodeId condition;
};

/// The condition sees each of the places as its first local.
struct AreaRule {
    CodeId places;
    CodeId condition;
    /// Nothing if the places are closed outright.
    std::optional<double> factor;
};

struct Obedience {
    TrafficRules rules;
    CodeId condition;
};

/// A trait, or a constraint: a trait that binds everybody it is declared for.
struct Trait {
    std::string name;
    RoleId role;
    /// Of a constraint.
    std::optional<Value> binds;
    std::vector<Change> initial;
    std::vector<Modifier> during;
    std::vector<Modifier> effects;
    std::vector<Modifier> costs;
    /// What each second costs while the condition holds. Only plans reckon with these.
    std::vector<Modifier> rates;
    std::vector<Veto> vetoes;
    std::vector<AreaRule> areaRules;
    std::vector<Obedience> obeys;
    std::vector<TraitId> ignores;
    /// The constraints that the bearer keeps, unless a story needs them broken.
    std::vector<TraitId> wouldIgnore;
    /// Roles of which the bearer knows only what it has seen or been told, and for how long it remembers that.
    std::vector<RoleId> mustSee;
    CodeId forgets;
    /// Its vetoes and area rules, for Why.
    Messages phrases;
};

/// All things of the role, or those of them in the cast, or those that are in one of the parts and meet the condition.
struct Set {
    std::string name;
    RoleId role;
    CastingId cast;
    std::vector<Value> parts;
    CodeId condition;
};

/// The declarations of the core library that the engine itself relies on.
struct CoreNames {
    RoleId thing, place, path, door, prop, actor, person, vehicle, exit, road, level, light, servicePoint;
    MetricId open, scale, colour, speed, width, height, skin, hair, top, bottom, hairstyle, outfit, accessory;
    MetricId manner, vehicleSpeed, acceleration, vehicleColour, green, amber, walk, serving, line;
    MetricId sight, fieldOfView, hearing;
    ActionId goTo, wait, beAt, leaveBy, driveOff, keepPost, runInto;
};

/// Texts, lists and areas are made only while compiling, so that a value is small and a run never allocates one.
struct Constants {
    std::vector<std::string> texts{std::string()};
    std::vector<std::vector<Value>> lists{std::vector<Value>()};
    std::vector<Area> areas{Area()};
};

/// A compiled scenario. It never changes once it is made.
struct Program {
    std::vector<std::shared_ptr<const SyntaxTree>> files;
    TakeHeader header;
    bool endsWhenEmpty = false;
    /// If valid, the run ends at the first whole second at which this holds.
    CodeId endsOnce;
    /// Whether any expression asks how somebody has turned or slowed.
    bool readsStrides = false;
    /// Indexed by `IntentSource`.
    std::array<int, 9> priorities{90, 80, 40, 60, 70, 70, 30, 30, 30};
    CoreNames core;
    Constants constants;
    Keeping keeping;

    std::vector<Code> codes;
    std::vector<Query> queries;
    std::vector<Metric> metrics;
    std::vector<Role> roles;
    std::vector<Action> actions;
    std::vector<Trait> traits;
    std::vector<Casting> castings;
    std::vector<Set> sets;
    std::vector<Reaction> reactions;
    std::vector<Cue> cues;
    std::vector<Schedule> schedules;
    std::vector<Need> needs;
    std::vector<Fact> facts;
    std::vector<std::shared_ptr<const BoundNetwork>> networks;
    std::vector<Behavior> behaviors;
    std::vector<Story> stories;
    std::vector<DeclaredDomain> domains;
    /// What each second adds to the costs of any actor, in a plan.
    std::vector<Change> costRates;
    /// All that any trait or constraint lists after `must see`.
    std::vector<RoleId> mustSee;
    std::vector<NamedEvent> events;
    std::vector<TraitId> constraints;
    std::vector<CastingId> dependentCasts;
    /// By slot, the declarations that single out a member of a cast.
    std::map<std::uint32_t, CastingId> personas;
    /// How many things have slots of their own. Those who arrive take further ones as they come.
    std::uint32_t thingCount = 0;
    /// By the name of an actor or a casting, the highest draw that a `reroll` gives it.
    std::map<std::string, std::uint64_t> rerolls;

    // Each of these is null if the scenario and its libraries have none.
    /// Signals, motors and blenders.
    std::shared_ptr<const Wiring> wiring;
    std::shared_ptr<const Diagrams> diagrams;
    std::shared_ptr<const Grammars> grammars;
    std::shared_ptr<const Measures> measures;
    std::shared_ptr<const Probes> probes;

    const Code& operator[](CodeId id) const { return codes[id.index()]; }
    const Metric& operator[](MetricId id) const { return metrics[id.index()]; }
    const Role& operator[](RoleId id) const { return roles[id.index()]; }
    const Action& operator[](ActionId id) const { return actions[id.index()]; }
    const Trait& operator[](TraitId id) const { return traits[id.index()]; }
    const Casting& operator[](CastingId id) const { return castings[id.index()]; }
    const NamedEvent& operator[](EventId id) const { return events[id.index()]; }
    const Need& operator[](NeedId id) const { return needs[id.index()]; }
    const Fact& operator[](FactId id) const { return facts[id.index()]; }
    const BoundNetwork& operator[](NetworkId id) const { return *networks[id.index()]; }
    const Behavior& operator[](BehaviorId id) const { return behaviors[id.index()]; }
    const Story& operator[](StoryId id) const { return stories[id.index()]; }
    const Set& operator[](SetId id) const { return sets[id.index()]; }
    const std::string& operator[](TextId id) const { return constants.texts[id.index()]; }
    const std::vector<Value>& operator[](ListId id) const { return constants.lists[id.index()]; }
    const Area& operator[](AreaId id) const { return constants.areas[id.index()]; }

    [[nodiscard]] bool isA(RoleId role, RoleId ancestor) const;
    [[nodiscard]] bool isAnyOf(RoleId role, std::span<const RoleId> ancestors) const;
    /// Whether the action is that one, a part of it or a kind of it.
    [[nodiscard]] bool isA(ActionId action, ActionId ancestor) const;
    /// Whether these are vehicles in traffic, as against those that follow a path.
    [[nodiscard]] bool isOnRoads(const Casting& casting) const;
    /// The action as the author declared it, of which this may be one part.
    [[nodiscard]] ActionId declared(ActionId id) const { return (*this)[id].partOf.valid() ? (*this)[id].partOf : id; }
    [[nodiscard]] int priorityOf(IntentSource source) const { return priorities[static_cast<std::size_t>(source)]; }
    [[nodiscard]] SourceLocation locate(Origin origin) const {
        return files[origin.file.index()]->locate(origin.range);
    }
    [[nodiscard]] std::string_view spelling(Origin origin) const {
        return files[origin.file.index()]->spelling(origin.range);
    }
};

} // namespace troupe
