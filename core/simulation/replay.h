#pragma once

#include "core/simulation/replay_audit.h"

namespace troupe {

/// Plays the kept actors' part of an earlier take into a run. Their minds rest: their events are recorded again, and
/// their tracks go into the new take as they were. During a warm-up they are simulated like everybody else, which
/// brings the live to time zero as before. It is plain data, so it is part of a checkpoint.
class Replay {
public:
    /// Takes over the actors who are now kept, and hands back those who no longer are.
    void takeCharge(World& world, Recorder& recorder);
    /// Before the crowd's step.
    void move(World& world);
    /// Claims what the kept will soon need, before the live can.
    void bookAhead(World& world);

    /// When `play` next has something to do.
    [[nodiscard]] Ticks nextTime(const World& world) const;
    /// Records again what the kept did up to now.
    void play(World& world, Recorder& recorder);

    /// Adds the placements of the kept to those of the live.
    void closeFrame(World& world, std::vector<Placement>& placements, Recorder& recorder);
    void finish(const World& world, Recorder& recorder);

private:
    struct StandIn {
        ThingId thing;
        /// From an activity of the earlier take to its start in this one, with the kind of its latest event.
        std::map<ActivityId, Event> underWay;
    };

    /// A thing that is claimed for an activity of the earlier take, from a little before that starts.
    struct Booking {
        ThingId actor;
        ThingId thing;
        /// A swap gives things new ids, by which these find them again.
        Key actorKey{};
        Key thingKey{};
    };

    [[nodiscard]] StandIn* standInFor(const World& world, ActorId kept);
    void handBack(World& world, const StandIn& standIn, Recorder& recorder);
    void playEvent(World& world, StandIn& standIn, const Event& recorded, Recorder& recorder);
    void playActivity(World& world, StandIn& standIn, const Event& recorded, Recorder& recorder);
    void book(World& world, const Event& start);
    void checkStep(World& world, Recorder& recorder);
    void cancelBookings(World& world, const auto& isOver);

    std::map<Key, StandIn> standIns_;
    std::multimap<ActivityId, Booking> bookings_;
    Ticks playedUntil_{-1};
    Ticks bookedUntil_{-1};
    ReplayAudit audit_;
};

} // namespace troupe
