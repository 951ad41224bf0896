#include "core/body/dynamics/footwork.h"
#include "core/body/dynamics/joints.h"
#include "core/body/dynamics/muscles.h"

namespace troupe::dynamics {
namespace {

using enum BodyPart;

/// A foot leaves the gait for a target that is within this many metres of its hip, in the plan.
constexpr double kKickingRange = 0.95;

Point3 aimingForce(const Puppet& puppet, std::size_t limb, double reach) {
    const Chain& chain = chainOf(limb);
    const LimbState& state = puppet.limbs[limb];
    const double effort = puppet.controls.limbs[limb].effort;
    const Point3 root = puppet.at[chain.root];
    const Point3 carried = puppet.velocityOf(chain.root);
    const double inReach = 1 - eased(reach, 1.3 * reach, length(*state.aim - root));
    // Two hands that chase each other would never come to rest if each matched the whole of the other's velocity.
    const Point3 velocity = carried + atMost(state.aimVelocity - carried, 4) * (0.8 * inReach);
    const Point3 way = atMost(root + atMost(*state.aim - root, reach) - puppet.at[chain.end], 0.3 * std::sqrt(effort));
    return atMost(puppet.springTo(chain.end, puppet.at[chain.end] + way, velocity, 14 * std::sqrt(effort)),
                  45 * effort);
}

/// From the shoulder. An arm swings against the leg of its side, and goes out to catch a stumble or a jump.
Point3 restingHand(const Puppet& puppet, std::size_t side, const Axes& axes) {
    const Figure& figure = puppet.figure;
    const double running = puppet.footwork.running;
    const Point3 knees = puppet.at[kLegs[1 - side].joint] - puppet.at[kLegs[side].joint];
    const Point3 feet = puppet.at[kLegs[1 - side].end] - puppet.at[kLegs[side].end];
    const double swing =
        std::clamp(dot(mixed(feet * 0.5, knees * 1.3, 0.3 + 0.7 * running), axes.ahead) / figure.tall, -0.9, 0.9);
    const double bend =
        mixed(0.18 + 0.12 * eased(0.1, 1.0, length(puppet.velocity())), 1.45, running) + puppet.bearing.crouch;
    const double upper = swing - 0.18 * bend;
    const Point arm =
        direction({upper}) * figure.upperArm + direction({upper + bend + 0.45 * std::max(swing, 0.0)}) * figure.forearm;
    const auto isLed = [](const Foot& foot) { return foot.state == Footfall::Led; };
    const double alarm =
        std::max(eased(0.25, 1.3, length(puppet.shove)), std::ranges::any_of(puppet.footwork.feet, isLed) ? 0.45 : 0);
    const Point3 hanging{arm.y, outwards(side) * 0.04 * figure.tall * (1 - running), -arm.x};
    const Point3 flung =
        Point3{0.35, 0.75 * outwards(side), -0.2 + 0.2 * outwards(side) * std::sin(9 * puppet.age)} * figure.armReach();
    return axes.toStage(mixed(hanging, flung, alarm));
}

void moveArm(Puppet& puppet, std::size_t side, const Axes& chest) {
    const Figure& figure = puppet.figure;
    const LimbControl& control = puppet.controls.limbs[side];
    const auto [shoulder, elbow, hand] = kArms[side];
    const Point3 carried = puppet.velocityOf(shoulder);
    Point3 force = control.push;
    if (puppet.limbs[side].aim && puppet.phase != Phase::Rising) {
        force += aimingForce(puppet, side, figure.armReach()) + kUp * (puppet.upright() ? 0 : kGravity);
    } else if (puppet.upright()) {
        // An arm that is pushed gives way, much as if it hung.
        const double slack =
            std::max(eased(0, 6, length(control.push + control.jointPush)), 0.7 * puppet.controls.posture.limp);
        // A raised hand comes down in an arc. The straight way would take it through its own shoulder.
        const double arc = 1.5 * std::max(0.0, puppet.at[hand].z - puppet.at[shoulder].z + 0.1 * figure.tall);
        const Axes axes = Axes::facing(puppet.ahead);
        const Point3 rest =
            puppet.at[shoulder] + restingHand(puppet, side, axes) + axes.toStage({arc, 0.3 * arc * outwards(side), 0});
        const double rate = mixed(mixed(17.0, 34.0, puppet.footwork.running), 4.5, slack);
        puppet.accelerate(hand, atMost(puppet.springTo(hand, rest, carried, rate), 25 + 150 * puppet.footwork.running));
    }
    puppet.accelerate(hand, force);
    puppet.accelerate(elbow, control.jointPush);
    puppet.pulls[hand] = force;
    puppet.pulls[elbow] = control.jointPush;
    if (puppet.upright()) {
        const Point3 pole = elbowPole(chest, side, unit(puppet.at[hand] - puppet.at[shoulder]));
        const Point3 goal = jointBetween(puppet.at[shoulder], puppet.at[hand], figure.upperArm, figure.forearm, pole);
        puppet.accelerate(elbow, puppet.springTo(elbow, goal, mixed(carried, puppet.velocityOf(hand), 0.5), 13));
    }
}

/// Whether the foot is taken out of the gait. One of them has to stay in it, to stand on.
bool isLed(const Puppet& puppet, std::size_t side) {
    const std::optional<Point3>& aim = puppet.limbs[legLimb(side)].aim;
    const bool wanted = aim ? length(inPlan(*aim - puppet.at[kLegs[side].root])) < kKickingRange * puppet.figure.tall
                            : length(puppet.controls.limbs[legLimb(side)].push) > kGravity;
    const Footfall other = puppet.footwork.feet[1 - side].state;
    return puppet.phase == Phase::Airborne ||
           (wanted && (other == Footfall::Planted ||
                       (other == Footfall::Swinging && puppet.footwork.feet[side].state != Footfall::Planted)));
}

void moveLeg(Puppet& puppet, std::size_t side) {
    const Figure& figure = puppet.figure;
    const LimbControl& control = puppet.controls.limbs[legLimb(side)];
    const auto [hip, knee, foot] = kLegs[side];
    if (puppet.upright()) {
        Footfall& state = puppet.footwork.feet[side].state;
        if (!isLed(puppet, side)) {
            if (state == Footfall::Led) {
                putFootDown(puppet, side, 0.7);
            }
            return;
        }
        state = Footfall::Led;
    }
    Point3 force = control.push;
    if (puppet.limbs[legLimb(side)].aim && puppet.phase != Phase::Rising) {
        force += aimingForce(puppet, legLimb(side), figure.legReach());
    } else if (puppet.upright()) {
        const double height = puppet.at[Pelvis].z - puppet.footing.elevation - figure.hipHeight();
        const double tuck = std::clamp(0.25 * height, 0.0, 0.15 * figure.tall);
        const Point3 rest = puppet.at[hip] + raised(puppet.ahead * (-0.5 * tuck), tuck - figure.legReach());
        puppet.accelerate(foot, puppet.springTo(foot, rest, puppet.velocityOf(hip), control.push == Point3{} ? 22 : 7));
    }
    puppet.accelerate(foot, force);
    puppet.accelerate(knee, control.jointPush);
    puppet.pulls[foot] = force;
    puppet.pulls[knee] = control.jointPush;
}

} // namespace

void moveLimbs(Puppet& puppet) {
    const Axes chest = puppet.chestAxes();
    for (const std::size_t side : kSides) {
        moveArm(puppet, side, chest);
        moveLeg(puppet, side);
    }
}

void turnHead(Puppet& puppet) {
    // The cosine of the farthest turn, and the sine of the deepest nod.
    constexpr double kNeckTurn = 0.25;
    constexpr double kNeckNod = 0.55;
    const Axes chest = puppet.chestAxes();
    const Controls& controls = puppet.controls;
    const double limp = controls.posture.limp;
    Point3 wanted = chest.ahead;
    if (controls.gaze && limp < 0.9) {
        wanted = unitOr(*controls.gaze - puppet.at[Head], wanted);
    } else if (puppet.upright()) {
        wanted = unit(level(rotated(puppet.ahead, {puppet.bearing.twist + 0.15 * puppet.turning})) +
                      kUp * (0.6 * chest.ahead.z - 0.8 * limp));
    } else if (puppet.phase == Phase::Fallen) {
        // The head of somebody who lies rolls to one side.
        wanted = unit(wanted + chest.left * (wanted.z < 0 ? -2.5 * wanted.z : -0.6 * wanted.z));
    }
    // The eyes do the rest of a look that is steeply up or down.
    const double nodding = std::clamp(dot(wanted, chest.up), -kNeckNod, kNeckNod);
    wanted = unitAcross(wanted + chest.ahead * 0.01, chest.up) * std::sqrt(1 - nodding * nodding) + chest.up * nodding;
    wanted = withinCone(wanted, chest.ahead, kNeckTurn);
    puppet.gaze = withinCone(unitOr(puppet.gaze + atMost((wanted - puppet.gaze) * 0.2, 0.12), wanted), chest.ahead, 0);
    if (puppet.upright()) {
        const Point3 nod = chest.ahead * (-0.35 * dot(puppet.gaze, chest.up));
        const Point3 goal = puppet.at[Chest] + unit(chest.up + nod) * puppet.figure.neck;
        puppet.accelerate(Head, puppet.springTo(Head, goal, puppet.velocityOf(Chest), 20));
    }
}

} // namespace troupe::dynamics
