#include "core/body/dynamics/puppet.h"

#include "core/body/dynamics/falling.h"
#include "core/body/dynamics/footwork.h"
#include "core/body/dynamics/joints.h"
#include "core/body/dynamics/muscles.h"
#include "core/body/posing/physique.h"
#include "core/body/posing/skeleton.h"

namespace troupe::dynamics {
namespace {

using enum BodyPart;

/// Farther than these from its guide, a puppet stops minding walls, and is put there outright.
constexpr double kStrayed = 1.2;
constexpr double kLost = 5;
/// In metres a second. No point is ever faster, whatever has hit it.
constexpr double kFastest = 30;

Figure figureOf(const Appearance& appearance) {
    using namespace skeleton;
    const auto [tall, broad] = buildOf(appearance);
    return {.tall = tall,
            .hipOut = 0.088 * broad,
            .shoulderOut = kArmOut * broad,
            .spine = (kShoulder - kHip) * tall,
            .neck = (1.63 - kShoulder) * tall,
            .upperArm = (kShoulder - kElbow) * tall,
            .forearm = (kElbow - kPalm) * tall,
            .thigh = (kHip - kKnee) * tall,
            .ankle = kAnkle * tall,
            .toe = kToe * tall};
}

double within(double value, double low, double high) {
    return std::isnan(value) ? std::clamp(0.0, low, high) : std::clamp(value, low, high);
}

template <typename Vector>
bool isNumber(Vector vector) {
    return std::isfinite(dot(vector, vector));
}

template <typename Vector>
Vector within(Vector vector, double limit) {
    return isNumber(vector) ? atMost(vector, limit) : Vector{};
}

template <typename Vector>
void dropUnlessNumber(std::optional<Vector>& vector) {
    if (vector && !isNumber(*vector)) {
        vector.reset();
    }
}

void followGuide(Puppet& puppet, const Barriers& barriers) {
    const Controls& controls = puppet.controls;
    if (controls.guide && puppet.upright()) {
        const Footing guide{{*controls.guide, controls.level}, controls.elevation.value};
        const Point3 lag = raised(*controls.guide - puppet.base(), guide.elevation - puppet.footing.elevation);
        if (length(lag) > kLost || std::abs(lag.z) > kStrayed + length(inPlan(lag))) {
            for (const BodyPart part : kEveryPart) {
                puppet.at[part] += lag;
                puppet.was[part] += lag;
            }
            puppet.hipGoal += lag.z;
            plantFeet(puppet, guide.elevation);
        }
        puppet.footing = guide;
    }
    puppet.footing = barriers.footingAt(puppet.footing, puppet.base());
}

void keepOffWalls(Puppet& puppet, const Barriers& barriers) {
    const Footing& footing = puppet.footing;
    const double tall = puppet.figure.tall;
    const std::optional<Point>& guide = puppet.controls.guide;
    if (!barriers.anyWithin(footing.position, tall) ||
        (guide && puppet.upright() && length(*guide - puppet.base()) > kStrayed)) {
        return;
    }
    const Point3 waist = puppet.upright() ? raised(puppet.base(), footing.elevation) : puppet.at[Pelvis];
    const Point way = barriers.wayOut(footing, footing.position.point, waist, 0.16 * tall);
    shoveBody(puppet, level(way));
    const Point from = inPlan(waist) + way;
    for (const BodyPart part : {Head, LeftShoulder, RightShoulder, LeftHand, RightHand, LeftFoot, RightFoot}) {
        if (!puppet.upright() || part < LeftHip) {
            const Point out = barriers.wayOut(footing, from, puppet.at[part], kRadii[part] * tall);
            puppet.at[part] += level(atMost(out, 0.15));
        }
    }
}

/// Of height and of motion.
std::pair<double, double> energiesOf(const Puppet& puppet) {
    double potential = 0;
    double kinetic = 0;
    for (const BodyPart part : kEveryPart) {
        const Point3 velocity = puppet.velocityOf(part);
        potential += kMasses[part] * kGravity * puppet.at[part].z;
        kinetic += kMasses[part] * dot(velocity, velocity) / 2;
    }
    return {potential, kinetic};
}

/// Putting a joint right moves its points, and Verlet takes that for speed. Unchecked, a hard fall ends in cartwheels.
void shedGainedEnergy(Puppet& puppet) {
    const auto [potential, kinetic] = energiesOf(puppet);
    if (const double allowed = std::max(puppet.tumble.energy - potential, kinetic / 2); allowed < kinetic) {
        const double kept = std::sqrt(allowed / kinetic);
        for (const BodyPart part : kEveryPart) {
            puppet.was[part] = mixed(puppet.at[part], puppet.was[part], kept);
        }
    }
}

} // namespace

Axes Puppet::axesOf(BodyPart left, BodyPart right) const {
    const Point3 up = unitOr(at[Chest] - at[Pelvis], kUp);
    const Point3 leftwards = unitAcross(at[left] - at[right], up);
    return {cross(leftwards, up), leftwards, up};
}

Puppet makePuppet(ActorId actor, const PuppetSpec& spec) {
    const Stance& stance = spec.stance;
    Puppet puppet{.actor = actor, .figure = figureOf(spec.appearance)};
    const Figure& figure = puppet.figure;
    puppet.controls = {.velocity = spec.velocity, .elevation = stance.elevation, .level = stance.position.level};
    puppet.footing = {stance.position, stance.elevation.value};
    puppet.ahead = direction(stance.heading);
    puppet.inPhase = 10;
    const Axes axes = Axes::facing(puppet.ahead);
    const Point3 ground = raised(stance.position.point, stance.elevation.value);
    puppet.gaze = axes.ahead;
    puppet.at[Pelvis] = ground + kUp * figure.hipHeight();
    puppet.at[Chest] = puppet.at[Pelvis] + kUp * figure.spine;
    puppet.at[Head] = puppet.at[Chest] + kUp * figure.neck;
    puppet.hipGoal = puppet.at[Pelvis].z;
    for (const std::size_t side : kSides) {
        const Chain& arm = kArms[side];
        puppet.at[arm.root] = puppet.at[Chest] + axes.left * (outwards(side) * figure.shoulderOut);
        puppet.at[arm.end] =
            puppet.at[arm.root] + axes.toStage({0.05, 0.07 * outwards(side), -0.99}) * figure.armReach();
        puppet.at[arm.joint] = puppet.at[arm.root] - axes.ahead;
        finishArm(puppet, side);
        puppet.at[kLegs[side].root] = puppet.at[Pelvis] + axes.left * (outwards(side) * figure.hipOut);
    }
    plantFeet(puppet, ground.z);
    const bool lies = isProstrate(spec.gesture) || spec.gesture == Gesture::Lie;
    if (lies) {
        layDown(puppet, spec.gesture);
    }
    for (const BodyPart part : kEveryPart) {
        puppet.was[part] = puppet.at[part] - level(lies ? Point{} : spec.velocity) * kTick;
    }
    return puppet;
}

Controls tamed(Controls controls) {
    constexpr double kHardestPush = 200;
    for (LimbControl& limb : controls.limbs) {
        dropUnlessNumber(limb.target);
        limb.effort = within(limb.effort, 0.05, 6);
        limb.push = within(limb.push, kHardestPush);
        limb.jointPush = within(limb.jointPush, kHardestPush);
    }
    PostureControl& posture = controls.posture;
    posture = {.crouch = {within(posture.crouch.value, 0, 1)},
               .stretch = {within(posture.stretch.value, 0, 1)},
               .lean = {within(posture.lean.value, -0.6, 1.5)},
               .tilt = {within(posture.tilt.value, -0.7, 0.7)},
               .twist = {within(posture.twist.value, -1, 1)},
               .turn = within(posture.turn, -12, 12),
               .jump = {within(posture.jump.value, 0, 12)},
               .limp = within(posture.limp, 0, 1),
               .shoulderPush = within(posture.shoulderPush, kHardestPush),
               .hipPush = within(posture.hipPush, kHardestPush)};
    dropUnlessNumber(controls.gaze);
    dropUnlessNumber(controls.guide);
    controls.velocity = within(controls.velocity, 12);
    if (controls.facing && !std::isfinite(controls.facing->value)) {
        controls.facing.reset();
    }
    if (controls.strike) {
        controls.strike->velocity = within(controls.strike->velocity, 60);
    }
    return controls;
}

void advance(Puppet& puppet, const Barriers& barriers) {
    puppet.inPhase += kTick;
    puppet.age += kTick;
    puppet.pulls = {};
    followGuide(puppet, barriers);
    if (puppet.upright() && losesItsFeet(puppet)) {
        startFalling(puppet);
    }
    if (puppet.upright()) {
        carry(puppet);
    } else {
        tumble(puppet);
    }
    if (puppet.asleep) {
        return;
    }
    moveLimbs(puppet);
    turnHead(puppet);
    for (const BodyPart part : kEveryPart) {
        const Point3 stride = atMost(puppet.at[part] - puppet.was[part], kFastest * kTick);
        puppet.was[part] = puppet.at[part];
        puppet.at[part] += stride;
    }
}

void startRelaxing(Puppet& puppet) {
    if (puppet.phase == Phase::Fallen) {
        const auto [potential, kinetic] = energiesOf(puppet);
        puppet.tumble.energy = potential + kinetic;
    }
}

void relax(Puppet& puppet, const Barriers& barriers, bool last) {
    if (last || !puppet.upright()) {
        keepOffWalls(puppet, barriers);
    }
    relaxUpperBody(puppet);
    if (!puppet.upright()) {
        relaxLegs(puppet);
        restOnGround(puppet, barriers);
    }
}

void finishStance(Puppet& puppet, const Barriers& barriers) {
    finishTrunk(puppet);
    if (puppet.upright()) {
        placeFeet(puppet, barriers);
    } else {
        finishSlackLegs(puppet);
    }
    if (puppet.phase == Phase::Fallen) {
        shedGainedEnergy(puppet);
    }
}

BodyState stateOf(const Puppet& puppet) {
    const Bearing& bearing = puppet.bearing;
    double lowest = std::numeric_limits<double>::max();
    for (const std::size_t side : kSides) {
        lowest = std::min({lowest, puppet.at[kToes[side]].z, puppet.at[kLegs[side].end].z - puppet.figure.ankle});
    }
    const bool plain = bearing.crouch < 0.04 && length(bearing.lean) < 0.12 && length(puppet.shove) < 0.2 &&
                       std::ranges::none_of(puppet.limbs, [](const LimbState& limb) { return limb.aim.has_value(); });
    return {
        .stance = {{puppet.base(), puppet.footing.position.level}, {puppet.footing.elevation}, headingOf(puppet.ahead)},
        .velocity = puppet.velocityOf(Pelvis),
        .clearance = {puppet.upright() ? std::max(0.0, lowest - puppet.footing.elevation) : 0},
        .down = !puppet.upright(),
        .settled = puppet.phase == Phase::Standing && puppet.jump == 0 && plain};
}

PuppetPose poseOf(const Puppet& puppet) {
    const auto planted = [&](std::size_t side) {
        const Foot& foot = puppet.footwork.feet[side];
        return puppet.upright() && foot.state == Footfall::Planted && std::abs(foot.pitch) < 0.08;
    };
    return {.actor = puppet.actor, .parts = puppet.at, .gaze = puppet.gaze, .planted = {planted(0), planted(1)}};
}

} // namespace troupe::dynamics
