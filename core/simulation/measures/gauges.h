#pragma once

#include "core/simulation/measures/measure_step.h"

#include <deque>

// A gauge is what a measure of one kind remembers. At every step from its `since` on it is asked to `read`, and at the
// last of them to `close`, which may revise that reading. docs/measures.md has the definitions that they follow.

namespace troupe {

struct GaugeReading {
    std::optional<double> value;
    /// How much it counts towards a mean.
    double weight = 1;
};

/// Passes on the moves of those whom a measure is of.
class MoveFilter {
public:
    struct Move {
        LedgerIndex index = 0;
        ActorId actor;
        /// Null once the actor has left the stage, or is no longer one of them.
        const RoundedSpot* here = nullptr;
        /// Null if it was not followed at the step before.
        const RoundedSpot* before = nullptr;
        bool jumped = false;
    };

    /// It may also visit some who stand still, each once.
    void forEach(const MeasureStep& step, FunctionRef<void(const Move&)> visit);

private:
    /// Indexed like the ledger.
    std::vector<bool> included_;
};

class FlowGauge {
public:
    GaugeReading read(const MeasureStep& step);
    void close(const MeasureStep& step, GaugeReading& reading);

private:
    void follow(const MeasureStep& step, const MoveFilter::Move& move);
    void count(const MeasureStep& step, ActorId actor, int direction);
    GaugeReading rate(const MeasureStep& step);

    MoveFilter moves_;
    RoundedLine line_;
    /// Those who have crossed and are still at the line, with the sum of their crossings since.
    std::map<ActorId, int> lingering_;
    /// The times of the crossings that the next sample may need.
    std::deque<Ticks> recent_;
    Ticks begun_;
};

/// For density, speed, occupancy and clearing.
class AreaGauge {
public:
    GaugeReading read(const MeasureStep& step);
    void close(const MeasureStep& step, GaugeReading& reading);

private:
    void note(const MeasureStep& step, LedgerIndex index, bool isInside);

    MoveFilter moves_;
    RoundedArea area_;
    /// Indexed like the ledger. Nothing for those outside.
    std::vector<std::optional<Ticks>> insideSince_;
    std::size_t inside_ = 0;
    /// Of a clearing: when each went out who has not come back.
    std::map<ActorId, Ticks> outAt_;
};

class TravelGauge {
public:
    GaugeReading read(const MeasureStep& step);
    void close(const MeasureStep& step, GaugeReading& reading) const;

private:
    struct Traveller {
        bool isAtStart = false;
        /// The last step at which it was there, while it is on its way.
        std::optional<Ticks> setOut;
    };

    void follow(const MeasureStep& step, const MoveFilter::Move& move);

    MoveFilter moves_;
    RoundedArea start_;
    RoundedArea goal_;
    /// Indexed like the ledger.
    std::vector<Traveller> travellers_;
    std::size_t onTheirWay_ = 0;
};

class QueueGauge {
public:
    GaugeReading read(const MeasureStep& step);
    void close(const MeasureStep& step, GaugeReading& reading) const;

private:
    struct Waiter {
        ThingId thing;
        Ticks since;
        bool isIncluded = false;
    };

    void findQueues(const MeasureStep& step);
    void noteService(const MeasureStep& step);
    void noteWaiting(const MeasureStep& step);

    /// Sorted. A queue is known by its point or its line. The points are all those that the queues lead to.
    std::vector<ThingId> queues_;
    std::vector<ThingId> points_;
    std::map<ActorId, Waiter> waiters_;
    /// Those who have a claim on one of the points, and a spare list for the next step's.
    std::vector<ActorId> atPoints_;
    std::vector<ActorId> spare_;
};

class LatenessGauge {
public:
    GaugeReading read(const MeasureStep& step);
    void close(const MeasureStep& step, GaugeReading& reading) const;

private:
    /// A session that has started.
    struct Sitting {
        std::string schedule;
        Ticks start;
        /// Never, for a session of no length.
        Ticks end;
        Key placeKey{};
        ThingId place;
        /// Of the place, unless that is a prop or an actor.
        std::optional<RoundedArea> area;
        /// All who have been expected, and those of them who have yet to come.
        std::set<ActorId> expected;
        std::map<ActorId, ThingId> overdue;
    };

    void openSittings(const MeasureStep& step);
    static void findPlace(const MeasureStep& step, Sitting& sitting);
    static void expect(const MeasureStep& step, Sitting& sitting);
    static void attend(const MeasureStep& step, Sitting& sitting);

    std::vector<Sitting> sittings_;
    std::uint32_t actorCount_ = 0;
};

class ValueGauge {
public:
    GaugeReading read(const MeasureStep& step);
    void close(const MeasureStep& /*step*/, GaugeReading& /*reading*/) const {}

private:
    std::optional<double> value_;
};

} // namespace troupe
