#pragma once

#include "core/motion/crowd.h"
#include "core/motion/traffic/traffic.h"
#include "core/take/recorder.h"
#include "core/world/event_queue.h"
#include "core/world/happenings.h"
#include "core/world/id_pool.h"
#include "core/world/thing.h"

#include <map>
#include <set>

namespace troupe {

struct Circuitry;
struct Keyboard;
struct Puppetry;

/// Everything that changes during a run. It is plain data, with no closures and no pointers into itself, so a copy is a
/// checkpoint.
struct World {
    World(std::shared_ptr<const Program> compiled, std::shared_ptr<const Stage> built);

    std::shared_ptr<const Program> program;
    std::shared_ptr<const Stage> stage;
    Ticks now;

    // Indexed by slot.
    std::vector<Thing> things;
    std::vector<Mind> minds;
    /// For each role, the slots of those present who have exactly that role.
    std::vector<std::vector<std::uint32_t>> slotsByRole;
    /// For each role, itself and those that inherit from it, in order.
    std::vector<std::vector<RoleId>> kindsOfRole;
    /// The slots beyond the program's own that those who arrived have given back.
    std::vector<std::uint32_t> freeSlots;
    /// The vehicles and the portable props.
    std::vector<ThingId> movers;
    /// The other props that somebody is on, with their x, in order.
    std::vector<std::pair<double, ThingId>> takenSeats;
    /// What stands still, is no longer as it began, and may have to be seen to be known.
    std::vector<ThingId> altered;
    /// Those who are running or falling, and so draw the eye.
    std::set<ThingId> conspicuous;
    /// The slots of those who have thought, sat down or got up since the last frame. It may have repeats.
    std::vector<std::uint32_t> stirred;

    Crowd crowd;
    IdPool<WalkerId> walkers;
    IdPool<BlockId> blocks;
    /// By the service point or the drawn line.
    std::map<ThingId, Queue> queues;
    std::map<FormationKey, Formation> formations;
    std::vector<Passage> passages;

    Traffic traffic;
    IdPool<VehicleId> vehicles;
    std::vector<RoadObstacle> fixedObstacles;
    /// Sorted. The vehicles that touched somebody at the last step.
    std::vector<std::pair<ThingId, ThingId>> collisions;

    /// The slots of minds, of actors who have yet to enter, and the indices of cues.
    EventQueue wakings;
    EventQueue entrances;
    EventQueue cues;
    std::vector<ThingId> departures;
    std::multiset<std::pair<Ticks, CastingId>> batches;
    /// Actors whose entrance is timed from an event that has yet to happen.
    std::vector<ThingId> inTheWings;

    // Indexed like the program's events, cues and castings.
    std::vector<EventHistory> eventHistories;
    std::vector<CueState> cueStates;
    std::vector<Stream> streams;

    std::vector<Occurrence> announced;
    std::vector<Call> calls;
    std::vector<Booking> bookings;
    std::map<JointId, Joint> joints;
    std::uint32_t jointCount = 0;

    /// The signals and motors that are running, the bodies that are simulated, and the keys that are down.
    Boxed<Circuitry> circuitry;
    Boxed<Puppetry> puppetry;
    Boxed<Keyboard> keyboard;

    std::uint32_t actorCount = 0;
    std::uint32_t actorsPresent = 0;
    std::uint32_t activityCount = 0;
    /// How often each problem has arisen, by its place and its message's id.
    std::map<std::tuple<FileId, std::uint32_t, std::string>, int> problemCounts;

    [[nodiscard]] Seed seed() const { return program->header.seed; }
    [[nodiscard]] ThingId idAt(std::uint32_t slot) const { return {slot, things[slot].generation}; }
    [[nodiscard]] bool present(ThingId thing) const;
    /// Whether it is being replayed from an earlier take.
    [[nodiscard]] bool isKept(ThingId thing) const;
    [[nodiscard]] const Thing& operator[](ThingId thing) const { return things[thing.slot]; }
    [[nodiscard]] std::string nameOf(ThingId thing) const;
    [[nodiscard]] const Value& metric(ThingId thing, MetricId id) const {
        return things[thing.slot].metrics[(*program)[id].slot];
    }
    /// The same, but with a need brought up to this moment.
    [[nodiscard]] Value currentMetric(ThingId thing, MetricId id) const;
    /// Where the thing stands among the layout's places, doors or props.
    [[nodiscard]] std::uint32_t pieceOf(ThingId thing) const;
    /// Roughly, for keeping checkpoints under a cap.
    [[nodiscard]] std::size_t sizeInBytes() const;

    /// A slot for one who arrives. It may move the things and minds in memory.
    ThingId takeSlot();
    /// Makes the thing one that queries find.
    void enlist(ThingId thing);
    /// Takes the thing off stage, and frees what it held.
    void remove(ThingId thing);
    /// Has the actor think at that time, or sooner.
    void wake(ThingId actor, Ticks time);
    /// The same, but only its sources are asked, unless one of them has something to propose.
    void wakeToLook(ThingId actor, Ticks time);
    /// Changes a metric, records the change, and passes it on to the crowd or the traffic if they act on it.
    void setMetric(ThingId thing, MetricId id, const Value& value, Recorder& recorder);
    /// The same problem at the same place is recorded only the first few times.
    void reportProblem(ThingId actor, Origin origin, Message message, Recorder& recorder);
};

} // namespace troupe
