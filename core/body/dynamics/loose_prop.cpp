#include "core/body/dynamics/loose_prop.h"

namespace troupe::dynamics {
namespace {

constexpr double kSlidingFriction = 0.5;
/// What slows a rolling ball: so many metres a second squared, and this share of its speed each second.
constexpr double kRollingResistance = 0.55;
constexpr double kRollingDrag = 0.22;
/// Half the density of air times the drag coefficient of a ball.
constexpr double kAirDrag = 0.15;
/// In metres a second. What lands more slowly does not bounce.
constexpr double kSlowestBounce = 0.5;
/// The moment of inertia of a hollow ball, for unit mass and radius.
constexpr double kInertia = 2.0 / 3;

void rotate(LooseProp& prop) {
    const Point3 half = prop.spin * (kTick / 2);
    const Point3 axis{prop.turn[0], prop.turn[1], prop.turn[2]};
    const Point3 vector = axis + half * prop.turn[3] + cross(half, axis);
    const double scalar = prop.turn[3] - dot(half, axis);
    const double scale = 1 / std::sqrt(dot(vector, vector) + scalar * scalar);
    prop.turn = {vector.x * scale, vector.y * scale, vector.z * scale, scalar * scale};
}

/// Bounces off a surface, whose friction trades speed for spin.
void rebound(LooseProp& prop, Point3 normal) {
    const double closing = -dot(prop.velocity, normal);
    if (closing <= 0) {
        return;
    }
    const double impulse = closing * (closing > kSlowestBounce ? 1 + prop.bounce : 1);
    prop.velocity += normal * impulse;
    const Point3 arm = normal * -prop.radius;
    const Point3 slip = across(prop.velocity + (prop.rolls ? cross(prop.spin, arm) : Point3{}), normal);
    const Point3 friction = atMost(slip * (prop.rolls ? kInertia / (1 + kInertia) : 1), kSlidingFriction * impulse);
    prop.velocity -= friction;
    if (prop.rolls) {
        prop.spin -= cross(arm, friction) * (1 / (kInertia * prop.radius * prop.radius));
    }
}

void slowOnGround(LooseProp& prop) {
    const double speed = length(inPlan(prop.velocity));
    const double lost = (kRollingResistance + kRollingDrag * speed) * kTick;
    const double kept = speed > lost ? 1 - lost / speed : 0;
    prop.velocity = raised(inPlan(prop.velocity) * kept, prop.velocity.z);
    prop.spin = prop.spin * kept;
}

} // namespace

LooseProp makeLooseProp(ActorId actor, const LooseSpec& spec) {
    const double radius = std::max(spec.radius.value, 0.01);
    const double rise = spec.rolls ? radius : std::max(spec.height.value / 2, 0.01);
    const Point3 centre = raised(spec.stance.position.point, spec.stance.elevation.value + spec.lift.value + rise);
    const Point half = direction(spec.stance.heading / 2);
    return {.actor = actor,
            .radius = radius,
            .rise = rise,
            .mass = std::max(spec.kilograms, 0.001),
            .bounce = std::clamp(spec.bounce, 0.0, 0.98),
            .rolls = spec.rolls,
            .centre = centre,
            .lastCentre = centre,
            .turn = {0, 0, half.y, half.x},
            .heading = spec.stance.heading,
            .footing = {spec.stance.position, spec.stance.elevation.value}};
}

void advance(LooseProp& prop) {
    prop.lastCentre = prop.centre;
    prop.leaving = std::max(prop.leaving - kTick, 0.0);
    if (prop.asleep() || prop.carrier.valid()) {
        return;
    }
    const double drag = kAirDrag * kPi * prop.radius * prop.radius / prop.mass * length(prop.velocity);
    prop.velocity = prop.velocity * (1 / (1 + drag * kTick)) - kUp * (kGravity * kTick);
    prop.centre += prop.velocity * kTick;
}

void meetStage(LooseProp& prop, const Barriers& barriers) {
    // A ball meets a block with its side and a drum with its base, so both are given as a ball that stands on the base.
    const Point3 ball = raised(inPlan(prop.centre), prop.lastCentre.z - prop.rise + prop.radius);
    if (const Point way = barriers.wayOut(prop.footing, inPlan(prop.lastCentre), ball, prop.radius); way != Point{}) {
        prop.centre += level(way);
        rebound(prop, level(unit(way)));
    }
    prop.footing = barriers.footingAt(prop.footing, inPlan(prop.centre));
    const double resting = barriers.supportAt(prop.footing, prop.lastCentre.z - prop.rise) + prop.rise;
    const bool grounded = prop.centre.z <= resting;
    if (grounded) {
        prop.centre.z = resting;
        const auto slope = [&](Point way) {
            return (prop.footing.elevation -
                    barriers.footingAt(prop.footing, inPlan(prop.centre) + way * 0.01).elevation) *
                   100;
        };
        rebound(prop, unit(raised(atMost(Point{slope({1, 0}), slope({0, 1})}, 1), 1)));
        slowOnGround(prop);
    }
    if (prop.rolls) {
        rotate(prop);
    }
    const bool still = grounded && !prop.carrier.valid() && length(prop.centre - prop.lastCentre) < 0.01 * kTick &&
                       length(prop.velocity) < 0.02;
    prop.stillFor = still ? prop.stillFor + kTick : 0;
    prop.moved = prop.moved || !still;
    if (prop.asleep()) {
        prop.velocity = prop.spin = {};
    }
}

void send(LooseProp& prop, ActorId sender, Point3 velocity) {
    prop.velocity = velocity;
    prop.spin = prop.rolls ? cross(kUp, velocity) * (0.7 / prop.radius) : Point3{};
    prop.carrier = {};
    prop.sender = sender;
    prop.leaving = 0.3;
    prop.wake();
}

BodyState stateOf(const LooseProp& prop) {
    return {.stance = {{inPlan(prop.centre), prop.footing.position.level}, {prop.footing.elevation}, prop.heading},
            .velocity = prop.velocity,
            .clearance = {std::max(0.0, prop.centre.z - prop.rise - prop.footing.elevation)},
            .settled = prop.asleep()};
}

PropPose poseOf(const LooseProp& prop) {
    return {prop.actor, prop.centre, {prop.rise}, prop.turn};
}

} // namespace troupe::dynamics
