#pragma once

#include "core/motion/traffic/drive.h"
#include "core/motion/traffic/itinerary.h"

namespace troupe::driving {

inline constexpr double kStepSeconds = toSeconds(kMotionStep);
/// In metres a second squared.
inline constexpr double kEasyBraking = 2.5;
inline constexpr double kFirmBraking = 3.8;
inline constexpr double kHardestBraking = 8;
/// The gap to the vehicle ahead in a standing queue.
inline constexpr double kQueueGap = 1.7;
/// The least gap that drivers leave to another vehicle, on any side.
inline constexpr double kClearance = 0.2;
/// Slower than this counts as standing.
inline constexpr double kStanding = 0.3;
/// In seconds. A vehicle that has stood for longer is taken to be parked.
inline constexpr double kLongestPause = 120;

/// The speed from which a driver who reacts after `delay` can still stop within `room`.
inline double speedToStopIn(double room, double delay = 0.3) {
    const double lag = kEasyBraking * delay;
    return std::sqrt(lag * lag + 2 * kEasyBraking * std::max(room, 0.0)) - lag;
}

inline double brakingDistance(double speed, double braking = kEasyBraking) {
    return speed * speed / (2 * braking);
}

/// Krauss's safe speed: the follower can stop behind wherever the leader can.
inline double speedToFollow(double gap, double leaderSpeed) {
    constexpr double kHeadway = 1.4;
    return speedToStopIn(gap - kQueueGap + brakingDistance(std::max(leaderSpeed, 0.0)), kHeadway);
}

/// What keeps a driver from going faster.
enum class Hindrance : std::uint8_t {
    None,
    Light,
    Queue,
    Crosswalk,
    Person,
    RightOfWay,
    NoRoom,
    Gap,
    Parked,
    Accident,
    Obstacle
};

struct Restraint {
    double speed = HUGE_VAL;
    Hindrance hindrance = Hindrance::None;
    /// The vehicle that it is waiting for, if any.
    VehicleId other;

    void tighten(const Restraint& another) { *this = another.speed < speed ? another : *this; }
};

/// Something that the vehicle would run into if both kept to their ways and the other stood.
struct Sighting {
    double spot = 0;
    /// In the vehicle's own direction there.
    double speed = 0;
    /// `Queue`, `Parked`, `Accident` or `Obstacle`.
    Hindrance kind = Hindrance::Queue;
    VehicleId other;
    Hull hull;
    /// It is ground that the other is about to cover, and not that vehicle itself.
    bool foreseen = false;

    /// It is not expected to move on.
    [[nodiscard]] bool blocks() const { return kind != Hindrance::Queue && std::abs(speed) < kStanding; }
};

struct Order {
    enum class Kind : std::uint8_t { Stand, DriveTo, DriveOff, RunInto };

    Kind kind = Kind::Stand;
    std::optional<Point> point;
    /// Invalid while it cruises, or has yet to choose.
    LaneId lane;
    double along = 0;
    std::shared_ptr<const TimesToGoal> times;

    // For running into another vehicle: its middle is to be at `point` when the seconds have run out.
    VehicleId other;
    double secondsLeft = 0;
    /// The other is behind it in the same lane, so it only has to stand there.
    bool isSittingTarget = false;

    /// It stands because a drive was broken off, and not because one is over.
    bool isPause = false;
};

struct Vehicle {
    VehicleId id;
    VehicleSpec spec;
    Itinerary way;
    double speed = 0;
    RandomStream random;
    Order order;
    bool needsRoute = false;

    /// The contested ground before this spot is its own: nobody else is let onto what it will cover there.
    double claimedTo = -HUGE_VAL;
    /// Where its latest claim starts.
    double claimedFrom = -HUGE_VAL;
    /// The next contested ground, which it has yet to claim.
    std::optional<Span> wanted;
    /// Why it was refused that in this step.
    Restraint refusal;
    /// Where the next line or goal will stop it.
    double stopsAt = HUGE_VAL;
    /// In order of spot.
    std::vector<Sighting> sightings;

    Restraint restraint;
    /// The hindrance that it names, which changes only once another has lasted.
    Hindrance named = Hindrance::None;
    // In seconds.
    double hinderedFor = 0;
    double stoodFor = 0;
    /// Since it, or anybody whom it waits for, last moved or had a good reason to stand.
    double stalledFor = 0;
    double refusedFor = 0;
    /// It has been facing somebody on foot who does not get on either.
    double standOffFor = 0;
    /// Counts down after a collision.
    double shock = 0;
    /// It has not got away from a collision yet.
    bool crashed = false;

    [[nodiscard]] bool present() const { return id.valid(); }
    [[nodiscard]] bool drives() const { return order.kind != Order::Kind::Stand && shock <= 0; }
    /// Those behind a driver who has pulled up on the way queue for a while. If they all went round, they would stand
    /// in the oncoming lane when it goes on, and nobody reverses.
    [[nodiscard]] bool isExpectedToMove() const { return drives() || (order.isPause && stoodFor < kLongestPause); }
    [[nodiscard]] bool isOnCollisionCourse() const { return order.kind == Order::Kind::RunInto; }
    /// On a collision course it heeds people and bystanders, and nothing else.
    [[nodiscard]] bool obeys(TrafficRule rule) const {
        return isOnCollisionCourse() ? rule == TrafficRule::People || rule == TrafficRule::Distance
                                     : spec.rules.has(rule);
    }
    [[nodiscard]] Point half() const { return {spec.length.value / 2, spec.width.value / 2}; }
    [[nodiscard]] Point velocity() const { return way.hull().outline.ahead * speed; }
    /// Nothing beyond this spot can make it brake now.
    [[nodiscard]] double horizon() const { return way.front() + brakingDistance(speed) + 1.5 * speed + 22; }
    [[nodiscard]] bool canStopBefore(double spot, double braking) const {
        return way.front() + brakingDistance(speed, braking) <= spot;
    }
};

} // namespace troupe::driving
