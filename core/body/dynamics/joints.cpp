#include "core/body/dynamics/joints.h"

#include "core/body/posing/poles.h"

namespace troupe::dynamics {
namespace {

using enum BodyPart;

// The cosines of how far each can turn from where it rests.
constexpr double kWaistTwist = 0.55;
constexpr double kNeckBend = 0.8;
constexpr double kElbowSwivel = 0.2;
constexpr double kKneeSwivel = 0.75;
/// The cosine of how far a slack foot turns in a tick.
constexpr double kAnkleTurn = 0.985;
/// How near a hand or a foot comes to the root of its limb, as a share of the limb's length.
constexpr double kTightestFold = 0.28;
constexpr double kGroundFriction = 0.8;

/// Moves the second point by `way` as seen from the first, and leaves their centre of mass where it is.
void separate(Puppet& puppet, BodyPart first, BodyPart second, Point3 way) {
    const double share = kMasses[first] / (kMasses[first] + kMasses[second]);
    puppet.at[second] += way * share;
    puppet.at[first] -= way * (1 - share);
}

void keepBetween(Puppet& puppet, BodyPart first, BodyPart second, double least, double most) {
    const Point3 apart = puppet.at[second] - puppet.at[first];
    const double squared = dot(apart, apart);
    if (squared < least * least || squared > most * most) {
        const double gap = std::sqrt(squared);
        separate(puppet, first, second, gap > 1e-6 ? apart * (std::clamp(gap, least, most) / gap - 1) : kUp * least);
    }
}

void keepApart(Puppet& puppet, BodyPart first, BodyPart second, double least) {
    keepBetween(puppet, first, second, least * puppet.figure.tall, std::numeric_limits<float>::max());
}

void putAtLength(Puppet& puppet, BodyPart from, BodyPart part, double size) {
    puppet.at[part] = puppet.at[from] + unitOr(puppet.at[part] - puppet.at[from], kUp) * size;
}

Point3 middleOf(const Puppet& puppet, BodyPart middle, BodyPart left, BodyPart right) {
    const double share = kMasses[left] / (kMasses[middle] + 2 * kMasses[left]);
    return puppet.at[middle] + (puppet.at[left] + puppet.at[right] - puppet.at[middle] * 2) * share;
}

/// The hips and the shoulders are two bars across the spine.
void shapeTrunk(Puppet& puppet) {
    const Figure& figure = puppet.figure;
    Point3 pelvis = middleOf(puppet, Pelvis, LeftHip, RightHip);
    Point3 chest = middleOf(puppet, Chest, LeftShoulder, RightShoulder);
    const Point3 up = unitOr(chest - pelvis, kUp);
    const Point3 excess = chest - pelvis - up * figure.spine;
    pelvis += excess * 0.5;
    chest -= excess * 0.5;
    Point3 shoulders = unitAcross(puppet.at[LeftShoulder] - puppet.at[RightShoulder], up);
    Point3 hips;
    if (puppet.upright()) {
        hips = level(turnedLeft(rotated(puppet.ahead, {puppet.bearing.hipTurn})));
        shoulders = withinCone(shoulders, unitAcross(hips, up), 0.3);
    } else {
        hips = withinCone(unitAcross(puppet.at[LeftHip] - puppet.at[RightHip], up), shoulders, kWaistTwist);
    }
    puppet.at[Pelvis] = pelvis;
    puppet.at[Chest] = chest;
    for (const std::size_t side : kSides) {
        puppet.at[kLegs[side].root] = pelvis + hips * (outwards(side) * figure.hipOut);
        puppet.at[kArms[side].root] = chest + shoulders * (outwards(side) * figure.shoulderOut);
    }
}

Point3 headPlace(const Puppet& puppet, Point3 up) {
    return puppet.at[Chest] +
           withinCone(unitOr(puppet.at[Head] - puppet.at[Chest], up), up, kNeckBend) * puppet.figure.neck;
}

/// Keeps a joint on the side of its limb that it bends to.
void limitSwivel(Puppet& puppet, const Chain& chain, Point3 line, Point3 pole, double cosine) {
    const Point3 bend = across(puppet.at[chain.joint] - puppet.at[chain.root], line);
    const double size = length(bend);
    const Point3 wanted = unitAcross(pole, line);
    if (dot(bend, wanted) < cosine * size) {
        const Point3 edge = withinCone(bend * (1 / size), wanted, cosine);
        const Point3 way = edge * std::max(0.0, dot(bend, edge)) - bend;
        separate(puppet, chain.root, chain.joint, way * 0.5);
        separate(puppet, chain.end, chain.joint, way * 0.5);
    }
}

void relaxBones(Puppet& puppet, const Chain& chain, double first, double second) {
    keepBetween(puppet, chain.root, chain.end, kTightestFold * (first + second), 0.996 * (first + second));
    keepBetween(puppet, chain.root, chain.joint, first, first);
    keepBetween(puppet, chain.joint, chain.end, second, second);
}

Point3 lineOf(const Puppet& puppet, const Chain& chain) {
    return unitOr(puppet.at[chain.end] - puppet.at[chain.root], kUp * -1);
}

void keepOutOfTrunk(Puppet& puppet, BodyPart part, const Axes& chest) {
    const double along = std::clamp(dot(puppet.at[part] - puppet.at[Pelvis], chest.up), 0.0, puppet.figure.spine);
    const Point3 away = puppet.at[part] - puppet.at[Pelvis] - chest.up * along;
    const double least = 0.16 * puppet.figure.tall;
    if (dot(away, away) < least * least) {
        separate(puppet, Chest, part, unitOr(away, chest.ahead) * least - away);
    }
}

/// A thigh goes far forwards, and only a little back, in or out.
void limitHip(Puppet& puppet, std::size_t side, const Axes& hips) {
    const Chain& leg = kLegs[side];
    const double thigh = puppet.figure.thigh;
    const Point3 own = hips.toOwn(puppet.at[leg.joint] - puppet.at[leg.root]);
    const Point3 allowed{std::max(own.x, -0.3 * thigh),
                         outwards(side) * std::clamp(outwards(side) * own.y, -0.15 * thigh, 0.55 * thigh),
                         std::min(own.z, 0.65 * thigh)};
    const Point3 way = hips.toStage(allowed - own) * 0.5;
    separate(puppet, leg.root, leg.joint, way);
    separate(puppet, Pelvis, Chest, across(way, hips.up) * 0.4);
    // The knee has no pole when the foot is straight out to the side, as that of a folded leg soon is.
    const Point3 foot = puppet.at[leg.end] - puppet.at[leg.root];
    const double aside = dot(foot, hips.left);
    const double most = 0.65 * length(foot);
    separate(puppet, leg.root, leg.end, hips.left * (0.5 * (std::clamp(aside, -most, most) - aside)));
}

} // namespace

Point3 jointBetween(Point3 root, Point3 end, double first, double second, Point3 pole) {
    const double span = std::max(length(end - root), 1e-6);
    const Point3 line = (end - root) * (1 / span);
    const double along = std::clamp((first * first - second * second + span * span) / (2 * span), -first, first);
    return root + line * along + unitAcross(pole, line) * std::sqrt(first * first - along * along);
}

Point3 elbowPole(const Axes& chest, std::size_t side, Point3 towardsHand) {
    return chest.toStage(skeleton::elbowPole(outwards(side), chest.toOwn(towardsHand)));
}

Point3 kneePole(Point3 left, Point3 towardsFoot) {
    return cross(towardsFoot, left);
}

void shoveBody(Puppet& puppet, Point3 way) {
    for (const BodyPart part : kEveryPart) {
        if (!puppet.upright() || part <= LeftHip || part == RightHip) {
            puppet.at[part] += way;
        }
    }
    puppet.shove = puppet.shove + inPlan(way) * kTicksPerSecond;
}

void relaxUpperBody(Puppet& puppet) {
    shapeTrunk(puppet);
    const Axes chest = puppet.chestAxes();
    separate(puppet, Chest, Head, headPlace(puppet, chest.up) - puppet.at[Head]);
    for (const std::size_t side : kSides) {
        const Chain& arm = kArms[side];
        keepOutOfTrunk(puppet, arm.end, chest);
        keepOutOfTrunk(puppet, arm.joint, chest);
        keepApart(puppet, Head, arm.end, 0.12);
        const Point3 line = lineOf(puppet, arm);
        limitSwivel(puppet, arm, line, elbowPole(chest, side, line), kElbowSwivel);
        relaxBones(puppet, arm, puppet.figure.upperArm, puppet.figure.forearm);
    }
}

void relaxLegs(Puppet& puppet) {
    const Axes hips = puppet.hipAxes();
    for (const std::size_t side : kSides) {
        const Chain& leg = kLegs[side];
        if (puppet.phase == Phase::Fallen) {
            limitHip(puppet, side, hips);
        }
        const Point3 line = lineOf(puppet, leg);
        limitSwivel(puppet, leg, line, kneePole(hips.left, line), kKneeSwivel);
        relaxBones(puppet, leg, puppet.figure.thigh, puppet.figure.thigh);
    }
    keepApart(puppet, LeftKnee, RightKnee, 0.13);
    keepApart(puppet, LeftFoot, RightFoot, 0.13);
}

void restOnGround(Puppet& puppet, const Barriers& barriers) {
    for (const BodyPart part : kEveryPart) {
        Point3& point = puppet.at[part];
        const double ground = barriers.footingAt(puppet.footing, inPlan(point)).elevation;
        if (const double depth = ground + kRadii[part] * puppet.figure.tall - point.z; depth > 0) {
            const double friction = puppet.phase == Phase::Rising ? 0 : kGroundFriction;
            point += raised(atMost(inPlan(puppet.was[part] - point), friction * depth), depth);
            // Flesh does not bounce.
            puppet.was[part].z = std::max(puppet.was[part].z, point.z);
        }
    }
}

void finishTrunk(Puppet& puppet) {
    shapeTrunk(puppet);
    puppet.at[Head] = headPlace(puppet, unit(puppet.at[Chest] - puppet.at[Pelvis]));
}

void finishArm(Puppet& puppet, std::size_t side) {
    const Figure& figure = puppet.figure;
    const auto [shoulder, elbow, hand] = kArms[side];
    const double span = length(puppet.at[hand] - puppet.at[shoulder]);
    putAtLength(puppet, shoulder, hand, std::clamp(span, 0.2 * figure.armReach(), figure.armReach()));
    puppet.at[elbow] = jointBetween(puppet.at[shoulder], puppet.at[hand], figure.upperArm, figure.forearm,
                                    puppet.at[elbow] - puppet.at[shoulder]);
}

void finishSlackLegs(Puppet& puppet) {
    const Figure& figure = puppet.figure;
    const Axes hips = puppet.hipAxes();
    const double footLength = length(Point{figure.toe, figure.ankle});
    for (const std::size_t side : kSides) {
        const auto [hip, knee, foot] = kLegs[side];
        putAtLength(puppet, hip, knee, figure.thigh);
        putAtLength(puppet, knee, foot, figure.thigh);
        const Point3 line = lineOf(puppet, kLegs[side]);
        const Point3 bend = withinCone(unitAcross(puppet.at[knee] - puppet.at[hip], line),
                                       unitAcross(kneePole(hips.left, line), line), 0);
        puppet.at[knee] = jointBetween(puppet.at[hip], puppet.at[foot], figure.thigh, figure.thigh, bend);
        const Point3 shin = unit(puppet.at[foot] - puppet.at[knee]);
        const Point3 left = cross(bend, line);
        const Point3 front = unitAcross(cross(shin, left) + left * (0.3 * outwards(side)), shin);
        const Point3 slack = unit(front + shin * (front.z < 0 ? 0.7 - 2 * front.z : 0.7)) * footLength;
        const Point3 sole = raised(puppet.ahead * figure.toe, -figure.ankle);
        Point3 toe =
            mixed(puppet.at[kToes[side]] - puppet.at[foot], mixed(slack, sole, eased(0.2, 0.55, -shin.z)), 0.3);
        toe = unitOr(toe, front);
        toe = withinCone(toe, unitOr(puppet.was[kToes[side]] - puppet.was[foot], toe), kAnkleTurn) * footLength;
        toe.z = std::clamp(puppet.footing.elevation - puppet.at[foot].z, toe.z, std::max(toe.z, 0.0));
        const Point flat = unitOr(inPlan(toe), puppet.ahead);
        puppet.at[kToes[side]] =
            puppet.at[foot] + raised(flat * std::sqrt(std::max(0.0, footLength * footLength - toe.z * toe.z)), toe.z);
    }
}

} // namespace troupe::dynamics
