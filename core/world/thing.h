#pragma once

#include "core/base/boxed.h"
#include "core/motion/crowd.h"
#include "core/motion/traffic/drive.h"
#include "core/world/gatherings.h"
#include "core/world/intent.h"
#include "core/world/knowledge.h"

namespace troupe {

struct DiagramMemory;

/// One need of one actor. Its metric holds the level at `since`, so that nothing has to be done while it rises.
struct NeedState {
    NeedId need;
    /// What each second adds.
    double rise = 0;
    double felt = 0;
    double urgent = 0;
    Ticks since;
    Ticks nextLook = -kNever;
    /// The last reason given for not meeting it, and when that was.
    Message excuse;
    Ticks excusedAt;
};

/// A reaction is not repeated for this subject, or at all if that is nobody, until then.
struct Encounter {
    ReactionId reaction;
    ThingId subject;
    Ticks until;
};

/// What the sources of intents remember of one actor. It is all that they may change while they propose.
struct SourceMemory {
    RandomStream random;
    bool routineBegun = false;
    /// What has been asked of the actor from outside, and not yet put to the arbiter.
    std::vector<PostedOrder> orders;
    Ticks nextSensing = -kNever;
    /// By reaction: it has been acted on, and is not again until its condition has been false.
    std::vector<bool> spentReactions;
    std::vector<Encounter> encounters;
    Ticks lastSensing = -kNever;
    std::vector<NeedState> needs;
    /// Where it is in its machines and trees.
    Boxed<DiagramMemory> diagrams;
};

/// A wait that the take shows, at a light or a kerb.
struct Holdup {
    Message cause;
    ActivityId activity;
    IntentSource source = IntentSource::Routine;
};

/// How an actor was moving at some moment.
struct Stride {
    Ticks time = -kNever;
    Radians heading;
    MetresPerSecond pace;
};

struct Mind {
    /// By rising priority. The last is running, and the others are suspended or have yet to start.
    std::vector<Intent> intents;
    SourceMemory memory;
    RandomStream random;
    Ticks wakeAt = kNever;
    /// When its intents next need attention. Before that it may wake just to look about.
    Ticks performAt = kNever;
    /// Whether its needs, and what it must see for itself, have been worked out from the program.
    bool primed = false;
    Knowledge knowledge;
    Gaze gaze;
    /// The older first. They are noted only if the program asks how people have turned or slowed.
    std::array<Stride, 2> strides;
    Ticks spokeAt = -kNever;
    /// What last lost to something more important, so that this is not put on record twice a second.
    std::string passedOver;
    Ticks passedOverAt = -kNever;
    /// What the crowd has said of the current walk since the actor last thought.
    std::optional<WalkReport> walkReport;
    std::optional<DriveReport> driveReport;
    std::optional<Holdup> holdup;
    /// The queue that the actor is in or is making for, and the formation that it keeps.
    ThingId queue;
    std::optional<FormationKey> formation;
    Gesture gesture = Gesture::None;
    /// What a kept actor, who has no intents, is doing in the take that is replayed.
    std::vector<ActionId> replayed;
    /// The derived metrics as last recorded.
    std::vector<std::optional<Value>> derived;
    /// The actor has been reported as stuck, and has not arrived anywhere since.
    bool stuck = false;
    /// The actor goes once its last position is recorded.
    bool leaving = false;
};

/// Where a vehicle is on its path.
struct Drive {
    ThingId path;
    Metres along;
    MetresPerSecond speed;
    /// Without one it brakes, and stands.
    std::optional<Metres> stopAt;
};

/// How a vehicle on the roads is going.
struct RoadUse {
    /// Not valid while it is replayed, or waits for room in a lane.
    VehicleId vehicle;
    MetresPerSecond speed;
    Metres elevation;
};

/// Sitting down and standing up take no time, but are shown as a short slide.
struct Slide {
    /// From where it now is to where it was.
    Point offset;
    Ticks since = -kNever;
};

/// An actor, a prop, a place, a path, a road, a level or a door.
struct Thing {
    CastingId casting;
    std::uint32_t ordinal = 0;
    RoleId role;
    Key key{};
    std::uint32_t generation = 0;
    bool present = false;
    std::vector<Value> metrics;
    std::vector<TraitId> traits;
    /// How it began, kept from its entrance or its first change if anybody may have to see it for themselves.
    std::optional<Impression> original;

    /// Whether its metrics have their starting values.
    bool drawn = false;
    /// The declaration that singles it out of its cast, if there is one.
    CastingId persona;
    /// The one for whom it was made, in a dependent cast.
    ThingId host;
    /// In a cast whose members are replaced, how many have had its number before it.
    std::uint32_t succession = 0;

    /// Valid while the crowd holds its position: for a person on foot, and a load that is being pushed.
    WalkerId walker;
    /// Valid while it is a vehicle, a portable prop or a fallen body that walkers must go round.
    BlockId block;
    RouteRules rules;
    /// For what does not walk. Nothing for an actor without a body.
    std::optional<Position> position;
    Radians heading;

    std::optional<Drive> drive;
    std::optional<RoadUse> road;
    /// What its companions can keep up with.
    std::optional<MetresPerSecond> paceLimit;

    /// What it rides on or is held by, and which seat it has there.
    ThingId carrier;
    std::uint32_t seat = 0;
    /// Its carrier is a prop that never moves, so `position` and `heading` hold.
    bool seated = false;
    Slide slide;
    std::vector<ThingId> riders;
    /// The load that a person has hold of; and of a load, who has its front and its back.
    ThingId gripped;
    std::array<ThingId, 2> grippers;
    std::vector<ThingId> claimants;

    /// Its number in the take, if it is an actor or a prop that moves.
    ActorId actor;
    /// Its place in the list of those of its role.
    std::uint32_t indexInRole = 0;
};

} // namespace troupe
