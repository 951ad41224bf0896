#include "core/body/dynamics/falling.h"

#include "core/body/dynamics/footwork.h"
#include "core/body/dynamics/joints.h"

namespace troupe::dynamics {
namespace {

using enum BodyPart;

constexpr double kHelpless = 0.9;
/// In metres a second.
constexpr double kHardestShoveCaught = 3;
/// In seconds: a fall is over by then, and nobody starts to get up sooner.
constexpr double kFallTime = 1.6;

/// A stage of getting up, seen from the side and measured from where the pelvis lay, in the skeleton's metres.
struct Foothold {
    /// In seconds since the last.
    double takes;
    Point pelvis;
    double lean;
    std::array<Point, 2> ankles;
    Point hands;
};

/// Props itself up, draws in its feet, and rocks forwards on to them.
constexpr std::array kFromBack{Foothold{0.75, {0, 0.11}, -0.55, {{{0.62, 0.08}, {0.76, 0.08}}}, {-0.3, 0.04}},
                               Foothold{0.55, {0, 0.11}, 0.05, {{{0.36, 0.08}, {0.36, 0.08}}}, {-0.1, 0.04}},
                               Foothold{0.6, {0.18, 0.4}, 0.8, {{{0.36, 0.08}, {0.36, 0.08}}}, {0.66, 0.42}}};
/// Pushes up, gets on all fours, and brings one foot forwards and then the other.
constexpr std::array kFromFront{Foothold{0.6, {-0.02, 0.18}, 1.1, {{{-0.82, 0.09}, {-0.82, 0.09}}}, {0.36, 0.04}},
                                Foothold{0.55, {-0.38, 0.47}, 1.35, {{{-0.82, 0.1}, {-0.82, 0.1}}}, {0.24, 0.04}},
                                Foothold{0.45, {-0.42, 0.48}, 1.15, {{{-0.25, 0.08}, {-0.82, 0.12}}}, {0.12, 0.1}},
                                Foothold{0.45, {-0.42, 0.58}, 0.8, {{{-0.25, 0.08}, {-0.25, 0.08}}}, {0.02, 0.5}}};

ByPart<Point3> shapeOf(const Puppet& puppet, const Foothold& hold) {
    const Figure& figure = puppet.figure;
    const Axes axes = Axes::facing(puppet.ahead);
    const Point3 origin = raised(inPlan(puppet.tumble.lying[Pelvis]), puppet.footing.elevation);
    const auto place = [&](Point side, double out) {
        return origin + axes.toStage({side.x * figure.tall, out, side.y * figure.tall});
    };
    const Point slope = direction({hold.lean});
    const Point3 up = axes.toStage({slope.y, 0, slope.x});
    ByPart<Point3> shape{};
    shape[Pelvis] = place(hold.pelvis, 0);
    shape[Chest] = shape[Pelvis] + up * figure.spine;
    shape[Head] = shape[Chest] + unit(up + kUp * 0.4) * figure.neck;
    for (const std::size_t side : kSides) {
        const auto [shoulder, elbow, hand] = kArms[side];
        shape[shoulder] = shape[Chest] + axes.left * (outwards(side) * figure.shoulderOut);
        shape[hand] = place(hold.hands, outwards(side) * 1.25 * figure.shoulderOut);
        shape[elbow] =
            jointBetween(shape[shoulder], shape[hand], figure.upperArm, figure.forearm,
                         elbowPole({cross(axes.left, up), axes.left, up}, side, unit(shape[hand] - shape[shoulder])));
        const auto [hip, knee, foot] = kLegs[side];
        shape[hip] = shape[Pelvis] + axes.left * (outwards(side) * figure.hipOut);
        shape[foot] = place(hold.ankles[side], outwards(side) * 1.3 * figure.hipOut);
        shape[knee] = jointBetween(shape[hip], shape[foot], figure.thigh, figure.thigh,
                                   kneePole(axes.left, shape[foot] - shape[hip]));
        shape[kToes[side]] = shape[foot] + axes.toStage({figure.toe, 0, -figure.ankle});
    }
    return shape;
}

void standUp(Puppet& puppet, const Foothold& last) {
    puppet.enter(Phase::Standing);
    puppet.inPhase = 1;
    puppet.bearing = {.crouch = puppet.footing.elevation + puppet.figure.hipHeight() - puppet.at[Pelvis].z,
                      .lean = {last.lean, 0}};
    puppet.hipGoal = puppet.at[Pelvis].z;
    puppet.shove = {};
    puppet.straightening = 1;
    puppet.footwork = {};
    for (const std::size_t side : kSides) {
        puppet.footwork.feet[side].ahead = puppet.ahead;
        putFootDown(puppet, side, 0.3);
    }
}

void rise(Puppet& puppet) {
    const auto holds = puppet.tumble.onBack ? std::span<const Foothold>(kFromBack) : kFromFront;
    std::size_t next = 0;
    double time = puppet.inPhase;
    for (; next < holds.size() && time > holds[next].takes; ++next) {
        time -= holds[next].takes;
    }
    if (next == holds.size()) {
        standUp(puppet, holds.back());
        return;
    }
    const ByPart<Point3> from = next == 0 ? puppet.tumble.lying : shapeOf(puppet, holds[next - 1]);
    const ByPart<Point3> to = shapeOf(puppet, holds[next]);
    const double share = eased(0, holds[next].takes, time);
    const double rate = (eased(0, holds[next].takes, time + kTick) - share) * kTicksPerSecond;
    for (const BodyPart part : kEveryPart) {
        const Point3 force =
            puppet.springTo(part, mixed(from[part], to[part], share), (to[part] - from[part]) * rate, 20);
        puppet.accelerate(part, atMost(force, 60));
    }
}

void startRising(Puppet& puppet) {
    const Axes chest = puppet.chestAxes();
    Tumble& tumble = puppet.tumble;
    tumble.lying = puppet.at;
    tumble.onBack = chest.ahead.z > -0.2;
    const Point headwards = inPlan(puppet.at[Chest] * 2 - puppet.at[LeftFoot] - puppet.at[RightFoot]);
    puppet.ahead = unitOr(headwards * (tumble.onBack ? -1 : 1), puppet.ahead);
    puppet.asleep = false;
    puppet.enter(Phase::Rising);
}

/// A body without any tone would land in a heap. So the knees give first, the trunk goes over, and the legs slide out.
void collapse(Puppet& puppet) {
    const double time = puppet.inPhase;
    const Point3 way = level(puppet.tumble.direction);
    const Axes chest = puppet.chestAxes();
    const double speed = length(puppet.velocity());
    const double buckling = (1 - eased(0.3, 0.6, time)) * (1 - eased(0.8, 2, speed));
    const double sprawling = eased(0.4, 0.7, time) * (1 - eased(kFallTime - 0.4, kFallTime, time));
    const double toppling = eased(0.15, 0.45, chest.up.z);
    for (const BodyPart part : {Chest, LeftShoulder, RightShoulder, Head}) {
        puppet.accelerate(part, way * ((3.5 + std::min(speed, 4.0)) * toppling) + kUp * (3 * buckling));
    }
    for (const std::size_t side : kSides) {
        const auto [hip, knee, foot] = kLegs[side];
        puppet.accelerate(hip, kUp * (8 * buckling));
        puppet.accelerate(knee, level(puppet.ahead) * (5 * buckling));
        const double bent =
            1 - eased(side == 0 ? 0.9 : 0.75, 1, length(puppet.at[foot] - puppet.at[hip]) / puppet.figure.legReach());
        puppet.accelerate(foot, level(inPlan(chest.up)) * (-24 * bent * sprawling));
        const Point3 out = level(inPlan(chest.left)) * outwards(side);
        const bool bracing = puppet.controls.posture.limp < kHelpless;
        puppet.accelerate(kArms[side].end, (out * 5 + way * (bracing ? 14 : 0)) * toppling + out * (5 * sprawling));
    }
    // Nobody stays balanced on their side.
    const double rolling = 14 * sprawling * chest.left.z * (chest.ahead.z > 0 ? -1 : 1);
    puppet.accelerate(LeftShoulder, chest.ahead * rolling);
    puppet.accelerate(RightShoulder, chest.ahead * -rolling);
}

bool isDriven(const Puppet& puppet) {
    const auto drives = [](const LimbControl& limb) {
        return limb.target || limb.push != Point3{} || limb.jointPush != Point3{};
    };
    const PostureControl& posture = puppet.controls.posture;
    return std::ranges::any_of(puppet.controls.limbs, drives) || posture.hipPush != Point3{} ||
           posture.shoulderPush != Point3{};
}

void lie(Puppet& puppet) {
    const PostureControl& posture = puppet.controls.posture;
    const bool still =
        std::ranges::all_of(kEveryPart, [&](BodyPart part) { return length(puppet.velocityOf(part)) < 0.12; });
    puppet.tumble.stillFor = still && !isDriven(puppet) ? puppet.tumble.stillFor + kTick : 0;
    puppet.asleep = puppet.tumble.stillFor > 0.4 && puppet.inPhase > kFallTime;
    if (puppet.asleep) {
        puppet.was = puppet.at;
        return;
    }
    const Point3 drift = mixed(puppet.velocityOf(Pelvis), puppet.velocityOf(Chest), 0.5);
    const double damping = mixed(2.5, 8.0, eased(0.6, kFallTime, puppet.inPhase));
    for (const BodyPart part : kEveryPart) {
        puppet.accelerate(part, (drift - puppet.velocityOf(part)) * damping - kUp * kGravity);
    }
    puppet.accelerate(Pelvis, posture.hipPush * 2);
    puppet.accelerate(Chest, posture.shoulderPush * 2);
    if (puppet.inPhase < kFallTime) {
        collapse(puppet);
    }
    const Point left = inPlan(puppet.hipAxes().left);
    puppet.ahead = length(left) > 0.3 ? rightOf(unit(left)) : puppet.ahead;
}

} // namespace

bool losesItsFeet(const Puppet& puppet) {
    return puppet.controls.posture.limp >= kHelpless || length(puppet.shove) > kHardestShoveCaught;
}

void startFalling(Puppet& puppet) {
    const Point leaning = inPlan(puppet.at[Chest] - puppet.at[Pelvis]);
    puppet.tumble = {.direction = unitOr(puppet.velocity() + leaning * 2 - puppet.ahead * 0.6, puppet.ahead)};
    puppet.jump = puppet.windUp = puppet.turning = 0;
    puppet.enter(Phase::Fallen);
}

void layDown(Puppet& puppet, Gesture gesture) {
    const Axes standing = Axes::facing(puppet.ahead);
    const Point3 headwards = standing.ahead * (gesture == Gesture::Fall ? 1 : -1);
    const Point3 face = kUp * (gesture == Gesture::Fall ? -1 : 1);
    const Axes lying{face, cross(headwards, face), headwards};
    const Point3 pelvis = puppet.at[Pelvis];
    const Point3 resting = raised(inPlan(pelvis), puppet.footing.elevation + kRadii[Pelvis] * puppet.figure.tall);
    for (Point3& point : puppet.at) {
        point = resting + lying.toStage(standing.toOwn(point - pelvis));
    }
    puppet.gaze = face;
    puppet.enter(Phase::Fallen);
    puppet.inPhase = kFallTime;
    finishSlackLegs(puppet);
}

void tumble(Puppet& puppet) {
    const bool able = puppet.controls.posture.limp < kHelpless;
    if (puppet.phase == Phase::Rising && !able) {
        startFalling(puppet);
    } else if (puppet.phase == Phase::Fallen && able && puppet.inPhase > kFallTime &&
               length(puppet.velocityOf(Pelvis)) < 1) {
        startRising(puppet);
    }
    if (puppet.phase == Phase::Rising) {
        rise(puppet);
    } else {
        lie(puppet);
    }
}

} // namespace troupe::dynamics
