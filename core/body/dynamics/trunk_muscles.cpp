#include "core/body/dynamics/footwork.h"
#include "core/body/dynamics/muscles.h"

namespace troupe::dynamics {
namespace {

using enum BodyPart;

/// In metres a second squared: how hard legs can speed a body up, and how hard while they stagger.
constexpr double kDrive = 7;
constexpr double kStaggeringDrive = 3.5;
/// In radians a second.
constexpr double kFastestTurn = 5;
/// In seconds.
constexpr double kWindUp = 0.1;

void accelerateBody(Puppet& puppet, Point3 acceleration) {
    for (const BodyPart part : kEveryPart) {
        puppet.accelerate(part, acceleration);
    }
}

void turn(Puppet& puppet) {
    const Controls& controls = puppet.controls;
    double rate = controls.posture.turn;
    if (controls.facing || (rate == 0 && length(controls.velocity) > 0.15)) {
        const Point wanted = controls.facing ? direction(*controls.facing) : controls.velocity;
        rate += std::clamp(7 * turnBetween(puppet.ahead, wanted), -kFastestTurn, kFastestTurn);
    }
    puppet.turning = movedTowards(puppet.turning, rate, 45 * kTick);
    puppet.ahead = unit(rotated(puppet.ahead, {puppet.turning * kTick}));
}

/// Somebody who stands keeps their weight between their feet.
Point wantedVelocity(const Puppet& puppet) {
    const Controls& controls = puppet.controls;
    Point wanted = controls.velocity;
    if (controls.guide) {
        const Point lag = *controls.guide - puppet.base();
        wanted = wanted + atMost(lag * (3 * eased(0.01, 0.06, length(lag))), 1.5);
    }
    const auto& [left, right] = puppet.footwork.feet;
    if (left.state == Footfall::Planted && right.state == Footfall::Planted && puppet.footwork.beat >= 2) {
        const Point offCentre = inPlan(left.spot + right.spot) / 2 - puppet.base();
        wanted = wanted + offCentre * (4 * (1 - eased(0.02, 0.1, length(wanted))));
    }
    return wanted;
}

/// Returns the acceleration that the legs give.
Point drive(Puppet& puppet) {
    const PostureControl& posture = puppet.controls.posture;
    puppet.wanted = wantedVelocity(puppet);
    const double strength = mixed(kDrive, kStaggeringDrive, eased(0.3, 0.9, length(puppet.shove)));
    const Point own = atMost((puppet.wanted - puppet.velocity()) * 8, puppet.phase == Phase::Airborne ? 1 : strength);
    const Point pushed = inPlan(posture.hipPush + posture.shoulderPush * 0.5);
    accelerateBody(puppet, level(own + pushed));
    puppet.shove = puppet.shove + pushed * kTick;
    puppet.shove = puppet.shove - atMost(puppet.shove, std::max(kStaggeringDrive + 0.5, length(own)) * kTick);
    puppet.pulls[Pelvis] = level(own) + posture.hipPush;
    puppet.pulls[Chest] = posture.shoulderPush;
    return own;
}

/// The trunk bends and the knees give as far as it takes for the hands to get where they are going.
void helpToReach(const Puppet& puppet, Bearing& wanted) {
    const double tall = puppet.figure.tall;
    const Axes axes = Axes::facing(puppet.ahead);
    Point lean;
    for (const std::size_t side : kSides) {
        const std::optional<Point3>& aim = puppet.limbs[side].aim;
        if (!aim || !puppet.limbs[side].helped) {
            continue;
        }
        const Point3 own = axes.toOwn(*aim - raised(puppet.base(), puppet.footing.elevation)) * (1 / tall);
        const Point out{own.x, own.y - outwards(side) * puppet.figure.shoulderOut / tall};
        const double near = 1 - eased(1.0, 1.5, length(out));
        const double low = near * std::clamp((0.82 - own.z) / 0.72, 0.0, 1.0);
        const double drop = std::min(std::abs(own.z - 1.41), 0.5);
        const double shortfall = near * std::clamp(length(out) - std::sqrt(0.31 - drop * drop), 0.0, 0.2);
        const Point needed = Point{1.15 * low, 0} + unit(out) * (shortfall * 2.5 * (1 - 0.6 * low));
        lean = length(needed) > length(lean) ? needed : lean;
        wanted.crouch = std::max(wanted.crouch, 0.5 * tall * low * (0.4 + 0.6 * low));
        wanted.stretch = std::max(wanted.stretch, near * tall * std::clamp(own.z - 1.95, 0.0, 0.1));
        wanted.twist -= outwards(side) * near * 0.35 * eased(0.2, 0.7, own.x) * (1 - low);
    }
    wanted.lean = wanted.lean + lean;
}

/// At speed the hips turn along the way, so that the legs can run while the shoulders face elsewhere.
double hipTurnOf(const Puppet& puppet) {
    const Point velocity = puppet.velocity();
    const bool backwards = dot(velocity, puppet.ahead) < -0.35 * length(velocity);
    return std::clamp(turnBetween(puppet.ahead, velocity * (backwards ? -1 : 1)), -1.0, 1.0) *
           eased(0.9, 2.2, length(velocity));
}

void bear(Puppet& puppet, Point acceleration) {
    const PostureControl& posture = puppet.controls.posture;
    const double tall = puppet.figure.tall;
    const double weighed = std::max(0.0, -0.012 * (posture.hipPush.z + posture.shoulderPush.z));
    Bearing wanted{.crouch = posture.crouch.value + weighed + 0.22 * tall * posture.limp * posture.limp,
                   .stretch = std::min(posture.stretch.value, 0.12 * tall),
                   .lean = {posture.lean.value + 0.35 * posture.limp, posture.tilt.value},
                   .twist = posture.twist.value};
    helpToReach(puppet, wanted);
    if (puppet.controls.gaze) {
        const double aside = turnBetween(puppet.ahead, inPlan(*puppet.controls.gaze) - puppet.base());
        wanted.twist += 0.25 * std::clamp(aside, -2.0, 2.0);
    }
    Bearing& bearing = puppet.bearing;
    const double rising = puppet.straightening > 0 ? 0.45 : 1;
    const double share = 9 * rising * kTick;
    const auto follow = [&](double value, double goal, double fastest) {
        return movedTowards(value, mixed(value, goal, share), fastest * rising * kTick);
    };
    bearing.crouch = follow(bearing.crouch, std::min(wanted.crouch, 0.58 * tall), 1.5);
    bearing.stretch = follow(bearing.stretch, wanted.stretch, 1);
    const Point poised = puppet.counterpoise();
    bearing.lean = {follow(bearing.lean.x, std::clamp(wanted.lean.x, -0.6, 1.45), 3.2),
                    follow(bearing.lean.y, std::clamp(wanted.lean.y, -0.6, 0.6), 3.2)};
    const Point3 shifted = level(puppet.counterpoise() - poised);
    for (const BodyPart part : {Pelvis, LeftHip, RightHip}) {
        puppet.at[part] += shifted;
        puppet.was[part] += shifted;
    }
    bearing.twist = follow(bearing.twist, std::clamp(wanted.twist, -1.0, 1.0), 5);
    bearing.hipTurn = follow(bearing.hipTurn, hipTurnOf(puppet), 4);
    const Point sway = atMost(puppet.velocity() * mixed(0.025, 0.045, puppet.footwork.running), 0.27) +
                       acceleration * 0.022 + puppet.shove * 0.24;
    bearing.sway = mixed(bearing.sway, atMost(sway, 0.55), 10 * kTick);
    puppet.straightening = std::max(puppet.straightening - kTick, 0.0);
}

void leaveGround(Puppet& puppet, double speed) {
    accelerateBody(puppet, kUp * ((speed - puppet.velocityOf(Pelvis).z) * kTicksPerSecond));
    for (const std::size_t side : kSides) {
        puppet.footwork.feet[side].state = Footfall::Led;
        puppet.was[kLegs[side].end] = puppet.at[kLegs[side].end] - puppet.velocityOf(Pelvis) * kTick;
    }
    puppet.jump = puppet.windUp = 0;
    puppet.enter(Phase::Airborne);
}

double standingHeight(const Puppet& puppet) {
    const Bearing& bearing = puppet.bearing;
    return puppet.footing.elevation + puppet.figure.hipHeight() + bearing.stretch - bearing.crouch -
           puppet.footwork.sink;
}

void support(Puppet& puppet) {
    const PostureControl& posture = puppet.controls.posture;
    const double tall = puppet.figure.tall;
    if (puppet.jump > 0 || (posture.jump.value > 0.05 && puppet.inPhase > 0.2)) {
        puppet.jump = std::max(puppet.jump, posture.jump.value);
        puppet.windUp += kTick;
    }
    const double dip = std::min(0.04 * puppet.jump, 0.12) * tall;
    const double goal = standingHeight(puppet) - dip;
    const double climb = std::clamp((goal - puppet.hipGoal) * kTicksPerSecond, -1.0, 0.7);
    puppet.hipGoal = goal;
    // Just after a landing the legs are soft.
    const double rate = mixed(9.0, 24.0, eased(0.15, 0.5, puppet.inPhase));
    const double lifting =
        puppet.springTo(Pelvis, kUp * std::min(goal, puppet.footwork.ceiling + 0.015), kUp * climb, rate).z;
    const double lowest = puppet.footing.elevation + 0.28 * tall;
    const double stopping =
        ((lowest - puppet.at[Pelvis].z) * kTicksPerSecond - puppet.velocityOf(Pelvis).z) * kTicksPerSecond;
    accelerateBody(puppet, kUp * std::max({lifting, -2 * kGravity,
                                           std::min(stopping, -puppet.velocityOf(Pelvis).z * kTicksPerSecond)}));
    if (puppet.windUp > kWindUp || posture.hipPush.z + posture.shoulderPush.z > 1.2 * kGravity) {
        // It spends some of its speed in straightening its legs, which is made up for here.
        const double bent = std::max(0.0, standingHeight(puppet) - puppet.at[Pelvis].z);
        leaveGround(puppet, std::sqrt(puppet.jump * puppet.jump + 2 * kGravity * bent) - kGravity * kTick);
    }
}

void fly(Puppet& puppet) {
    const PostureControl& posture = puppet.controls.posture;
    accelerateBody(puppet, kUp * (posture.hipPush.z + posture.shoulderPush.z - kGravity));
    puppet.hipGoal = standingHeight(puppet);
    const double falling = puppet.velocityOf(Pelvis).z;
    if (falling < 0 && puppet.at[Pelvis].z + falling * kTick <= puppet.hipGoal) {
        puppet.enter(Phase::Standing);
        putFootDown(puppet, 0, 0.1);
        putFootDown(puppet, 1, length(puppet.velocity()) > 1.5 ? 0.6 : 0.1);
    }
}

void holdTrunk(Puppet& puppet) {
    const Figure& figure = puppet.figure;
    const Bearing& bearing = puppet.bearing;
    const Axes axes = Axes::facing(puppet.ahead);
    const Point lean = inPlan(axes.toStage(level(bearing.lean))) + bearing.sway;
    const Point slope = direction({std::min(length(lean), 1.5)});
    const Point3 up = raised(unit(lean) * slope.y, slope.x);
    const double stride = dot(puppet.at[LeftFoot] - puppet.at[RightFoot], axes.ahead) / figure.tall;
    const double twist = bearing.twist + 0.16 * stride + 0.3 * bearing.hipTurn + 0.1 * puppet.turning;
    const Point3 left = unitAcross(level(turnedLeft(rotated(puppet.ahead, {twist}))), up);
    const Point3 chest = puppet.at[Pelvis] + up * figure.spine;
    const Point3 velocity = puppet.velocityOf(Pelvis);
    const double rate = mixed(15.0, 8.0, puppet.controls.posture.limp);
    const auto hold = [&](BodyPart part, Point3 goal) {
        puppet.accelerate(part, puppet.springTo(part, goal, velocity, rate) + puppet.controls.posture.shoulderPush);
    };
    hold(Chest, chest);
    for (const std::size_t side : kSides) {
        hold(kArms[side].root, chest + left * (outwards(side) * figure.shoulderOut));
    }
}

} // namespace

void carry(Puppet& puppet) {
    turn(puppet);
    bear(puppet, drive(puppet));
    if (puppet.phase == Phase::Standing) {
        support(puppet);
    } else {
        fly(puppet);
    }
    holdTrunk(puppet);
}

} // namespace troupe::dynamics
