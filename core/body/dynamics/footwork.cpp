#include "core/body/dynamics/footwork.h"

#include "core/body/dynamics/joints.h"

namespace troupe::dynamics {
namespace {

using enum BodyPart;

// In the skeleton's metres, in the plan, from the hip: how far away a foot may land, and how far it may be left.
constexpr double kFarthestLanding = 0.4;
constexpr double kFarthestPlanted = 0.55;
/// Somebody who stands moves a foot that is this far out of place, or whose turn has less than this cosine.
constexpr double kOutOfPlace = 0.11;
constexpr double kOutOfLine = 0.92;

/// How the body steps at its present speed. Times are in seconds.
struct Rhythm {
    double speed = 0;
    Point hipsAhead;
    /// From one foot's leaving to the other's, and how long a foot is down and up.
    double step = 0;
    double stance = 0;
    double swing = 0;
    /// The share of the ground that a foot covers which lies ahead of the hip.
    double lead = 0;
    double lift = 0;
    /// From the middle of the body to each foot.
    double straddle = 0;
    /// From -1 when it goes backwards to 1 when it goes forwards, and 0 when it stands.
    double forwardness = 0;
};

Rhythm rhythmOf(Puppet& puppet) {
    const double tall = puppet.figure.tall;
    const Point velocity = puppet.velocity();
    Rhythm rhythm{.speed = length(velocity),
                  .hipsAhead = rightOf(unit(inPlan(puppet.at[LeftHip] - puppet.at[Pelvis])))};
    const double pace = std::max(rhythm.speed, std::min(length(puppet.wanted), rhythm.speed + 0.8)) / tall;
    double& running = puppet.footwork.running;
    running = movedTowards(running, eased(1.9, 2.6, pace), 5 * kTick);
    const Point way = unitOr(velocity + puppet.wanted * 0.3, rhythm.hipsAhead);
    const double sideways = std::abs(cross(rhythm.hipsAhead, way));
    rhythm.forwardness = dot(rhythm.hipsAhead, way) * eased(0.1, 0.9, pace);
    const double strolling = mixed(0.36, 0.56, eased(0.05, 0.5, pace));
    const double brisk = std::min(strolling, std::max(0.72 - 0.155 * pace, 0.42 - 0.021 * pace));
    const double awkward = std::max({sideways * sideways, -0.6 * rhythm.forwardness,
                                     eased(0.2, 0.9, length(puppet.shove)), eased(1.0, 4.0, std::abs(puppet.turning))});
    rhythm.step = std::max(0.2, mixed(brisk, std::min(brisk, 0.28), awkward));
    const double covered = mixed(mixed(0.98, 0.78, running), 0.6, awkward);
    rhythm.stance = std::min(1.16 * rhythm.step, covered / std::max(pace, 0.1));
    rhythm.swing = 2 * rhythm.step - rhythm.stance;
    rhythm.lead = 0.48 - mixed(0.15, 0.19, running) * rhythm.forwardness;
    rhythm.lift = tall * (0.035 + 0.02 * eased(0, 1.4, pace) +
                          running * (1 - 0.7 * awkward) * (0.1 + 0.04 * std::min(pace, 8.0)));
    rhythm.straddle = puppet.figure.hipOut * (1 - 0.25 * std::abs(rhythm.forwardness)) +
                      std::min(0.5 * sideways * rhythm.speed * rhythm.step, 0.17 * tall) + 0.15 * puppet.bearing.crouch;
    return rhythm;
}

/// From the ankle to the toe.
Point3 toeOffset(const Figure& figure, const Foot& foot) {
    const Point side =
        foot.pitch == 0 ? Point{figure.toe, -figure.ankle} : rotated({figure.toe, -figure.ankle}, {foot.pitch});
    return raised(foot.ahead * side.x, side.y);
}

/// A planted foot lowers its toe about the ankle, and raises its heel about the toe.
Point3 plantedAnkle(const Figure& figure, const Foot& foot) {
    return foot.pitch >= 0 ? foot.spot + kUp * figure.ankle
                           : foot.spot + level(foot.ahead * figure.toe) - toeOffset(figure, foot);
}

Point homeOf(const Puppet& puppet, std::size_t side, const Rhythm& rhythm) {
    return puppet.base() + turnedLeft(rhythm.hipsAhead) * (outwards(side) * rhythm.straddle);
}

/// How far the body has left the foot behind.
double trailOf(const Puppet& puppet, std::size_t side, const Rhythm& rhythm) {
    return dot(homeOf(puppet, side, rhythm) - inPlan(puppet.footwork.feet[side].spot), unit(puppet.velocity()));
}

double longestTrail(const Puppet& puppet, const Rhythm& rhythm) {
    return rhythm.speed * rhythm.stance * (1 - rhythm.lead) + 0.07 * puppet.figure.tall;
}

void lift(Puppet& puppet, std::size_t side) {
    Footwork& footwork = puppet.footwork;
    Foot& foot = footwork.feet[side];
    foot.spot = plantedAnkle(puppet.figure, foot) - kUp * puppet.figure.ankle;
    foot.state = Footfall::Swinging;
    foot.leavingPitch = foot.pitch;
    foot.progress = 0;
    foot.arches = true;
    footwork.beat = 0;
    footwork.lifted = side;
}

/// Above 1 if the foot should move.
double unease(const Puppet& puppet, std::size_t side, const Rhythm& rhythm) {
    const Foot& foot = puppet.footwork.feet[side];
    const Point soon = homeOf(puppet, side, rhythm) + (puppet.velocity() + puppet.wanted) * 0.15;
    const double leads = outwards(side) * (cross(rhythm.hipsAhead, puppet.wanted + puppet.shove) + puppet.turning);
    return std::max(length(soon - inPlan(foot.spot)) / (kOutOfPlace * puppet.figure.tall),
                    (1 - dot(foot.ahead, rhythm.hipsAhead)) / (1 - kOutOfLine)) *
           (leads > 0 ? 1.15 : 1);
}

void chooseStep(Puppet& puppet, const Rhythm& rhythm) {
    Footwork& footwork = puppet.footwork;
    footwork.beat = std::min(footwork.beat + kTick / rhythm.step, 2.0);
    const bool resting = footwork.beat >= 2;
    const std::size_t side =
        resting ? (unease(puppet, 0, rhythm) > unease(puppet, 1, rhythm) ? 0 : 1) : 1 - footwork.lifted;
    const Foot& other = footwork.feet[1 - side];
    const bool mayLeave = other.state == Footfall::Planted ||
                          (other.state == Footfall::Swinging && rhythm.swing > rhythm.step && other.progress > 0.4);
    if (footwork.feet[side].state != Footfall::Planted || !mayLeave || puppet.jump > 0) {
        return;
    }
    const bool due = footwork.beat >= 1 || trailOf(puppet, side, rhythm) > longestTrail(puppet, rhythm);
    if (due && unease(puppet, side, rhythm) > (resting ? 1 : 0.6)) {
        lift(puppet, side);
    }
}

void roll(Puppet& puppet, std::size_t side, const Rhythm& rhythm) {
    const Figure& figure = puppet.figure;
    Foot& foot = puppet.footwork.feet[side];
    const Point3 hip = puppet.at[kLegs[side].root];
    const double behind = dot(inPlan(hip - foot.spot), foot.ahead) / figure.tall;
    const double heel =
        std::max(0.95 * eased(0.08, 0.6, behind), std::min(7 * puppet.bearing.stretch / figure.tall, 0.9));
    foot.pitch = foot.pitch > 0 ? std::max(0.0, foot.pitch - 4 * kTick) : -heel;
    const Point3 leg = hip - plantedAnkle(figure, foot);
    if (length(inPlan(leg)) > kFarthestPlanted * figure.tall || length(leg) > 1.3 * figure.legReach() ||
        dot(foot.ahead, rhythm.hipsAhead) < 0) {
        lift(puppet, side);
    }
}

/// A walker hurries a step rather than have both feet off the ground.
double timeToLand(const Puppet& puppet, std::size_t side, const Rhythm& rhythm) {
    const double usual = (1 - puppet.footwork.feet[side].progress) * rhythm.swing;
    if (rhythm.swing > rhythm.step || puppet.footwork.feet[1 - side].state != Footfall::Planted) {
        return usual;
    }
    const double spare = longestTrail(puppet, rhythm) - trailOf(puppet, 1 - side, rhythm);
    return std::clamp(spare / std::max(rhythm.speed, 0.01) - 0.06, 0.6 * usual, usual);
}

Point3 landingOf(const Puppet& puppet, std::size_t side, const Rhythm& rhythm, double time, const Barriers& barriers) {
    const double tall = puppet.figure.tall;
    const Point now = puppet.velocity();
    const Point then = now + atMost(puppet.wanted - now, 4 * time);
    const Point travel = (now + then) * (time / 2);
    const Point later = then + atMost(puppet.wanted - then, 1.5 * rhythm.stance);
    const Point left = turnedLeft(rhythm.hipsAhead) * outwards(side);
    Point offset = left * rhythm.straddle + later * (rhythm.stance * rhythm.lead);
    offset = offset + left * std::max(0.0, 0.03 * tall - dot(offset, left));
    const Point hip = inPlan(puppet.at[kLegs[side].root]) + travel;
    Point spot = hip + atMost(puppet.base() + travel + offset - hip, kFarthestLanding * tall);
    if (time > 2 * kTick && barriers.anyWithin(puppet.footing.position, tall)) {
        const Point3 middle = raised(spot + rhythm.hipsAhead * (0.05 * tall), puppet.footing.elevation);
        const Point way = barriers.wayOut(puppet.footing, puppet.footing.position.point, middle, 0.09 * tall);
        spot = spot + atMost(way, 0.3 * tall);
    }
    return raised(spot, barriers.footingAt(puppet.footing, spot).elevation);
}

/// Returns where the ankle is.
Point3 swing(Puppet& puppet, std::size_t side, const Rhythm& rhythm, const Barriers& barriers) {
    const Figure& figure = puppet.figure;
    Foot& foot = puppet.footwork.feet[side];
    const double running = puppet.footwork.running;
    const double time = std::max(0.0, timeToLand(puppet, side, rhythm) - kTick);
    const double before = foot.progress;
    foot.progress = time < kTick / 2 ? 1 : mixed(before, 1.0, kTick / (time + kTick));
    const auto travelled = [&](double progress) {
        return mixed(eased(0, 1, progress), progress, 0.15 + 0.35 * running);
    };
    const double share = (travelled(foot.progress) - travelled(before)) / (1 - travelled(before));
    foot.spot = mixed(foot.spot, landingOf(puppet, side, rhythm, foot.progress < 1 ? time : 0, barriers), share);
    const double turn = std::clamp(puppet.turning * (time + 0.4 * rhythm.stance), -0.8, 0.8);
    foot.ahead = rotated(foot.ahead, {share * (turnBetween(foot.ahead, rhythm.hipsAhead) + turn)});
    const double heelFirst = foot.arches ? mixed(0.25, 0.05, running) * std::max(0.0, rhythm.forwardness) : 0;
    const double done = foot.progress;
    foot.pitch =
        mixed(foot.leavingPitch, heelFirst, eased(0.15, 0.95, done)) - running * 2.4 * done * (1 - done) * (1 - done);
    if (done >= 1) {
        foot.state = Footfall::Planted;
        return plantedAnkle(figure, foot);
    }
    const double arch = mixed(6.75 * done * (1 - done) * (1 - done), 4 * done * (1 - done), 0.35);
    Point3 ankle = foot.spot + kUp * (figure.ankle + (foot.arches ? rhythm.lift * arch : 0));
    const double ground = barriers.footingAt(puppet.footing, inPlan(ankle)).elevation;
    ankle.z = std::max(ankle.z, ground + 0.006 + std::max(figure.ankle, -toeOffset(figure, foot).z));
    return ankle;
}

Point3 lead(Puppet& puppet, std::size_t side, const Rhythm& rhythm) {
    Foot& foot = puppet.footwork.feet[side];
    Point3 ankle = puppet.at[kLegs[side].end];
    const double height = ankle.z - puppet.footing.elevation - puppet.figure.ankle;
    const double forwards = dot(inPlan(ankle - puppet.at[kLegs[side].root]), rhythm.hipsAhead) / puppet.figure.tall;
    foot.pitch =
        movedTowards(foot.pitch, std::clamp(1.3 * forwards - 0.5, -1.2, 0.6) * eased(0, 0.15, height), 8 * kTick);
    foot.ahead = unitOr(mixed(foot.ahead, rhythm.hipsAhead, 0.25), rhythm.hipsAhead);
    ankle.z = std::max(ankle.z, puppet.footing.elevation + 0.006 +
                                    std::max(puppet.figure.ankle, -toeOffset(puppet.figure, foot).z));
    return ankle;
}

/// A walker is lowest as a foot lands, and a runner half way through each stance. The legs take a moment to follow.
double sinkOf(const Puppet& puppet, const Rhythm& rhythm) {
    constexpr double kLag = 0.025;
    const Footwork& footwork = puppet.footwork;
    const double beat = std::min(footwork.beat, 1.0) + kLag / rhythm.step;
    const auto wave = [&](double lowest) { return std::cos(2 * kPi * (beat - lowest / rhythm.step)); };
    const double stride = std::min(rhythm.speed * rhythm.stance * rhythm.lead, 0.35 * puppet.figure.tall);
    const double dip = 0.6 * stride * stride / puppet.figure.legReach();
    return mixed(0.006 * eased(0.1, 0.5, rhythm.speed) + dip * (0.6 + 0.4 * wave(rhythm.swing)),
                 puppet.figure.tall * (0.056 + 0.022 * wave(rhythm.swing + rhythm.stance / 2)), footwork.running);
}

/// The hips come down to where the legs reach the feet that are on the ground, or about to be.
void lowerHips(Puppet& puppet, const std::array<Point3, 2>& ankles) {
    Footwork& footwork = puppet.footwork;
    const double reach = puppet.figure.legReach();
    footwork.ceiling = std::numeric_limits<double>::max();
    for (const std::size_t side : kSides) {
        const Foot& foot = footwork.feet[side];
        if (foot.state == Footfall::Led) {
            continue;
        }
        const double spared =
            foot.state == Footfall::Planted ? 0 : (1 - foot.progress) * mixed(0.15, 0.8, footwork.running);
        const double farthest = foot.state == Footfall::Planted ? 0.95 * reach : kFarthestLanding * puppet.figure.tall;
        const Point out = atMost(inPlan(ankles[side] - puppet.at[kLegs[side].root]), farthest);
        footwork.ceiling =
            std::min(footwork.ceiling, ankles[side].z + spared + std::sqrt(reach * reach - dot(out, out)));
    }
    if (const double excess = puppet.at[Pelvis].z - footwork.ceiling; excess > 0) {
        for (const BodyPart part : kEveryPart) {
            puppet.at[part].z -= excess;
            puppet.was[part].z -= excess;
        }
    }
}

void bendLeg(Puppet& puppet, std::size_t side, Point3 ankle, Point hipsAhead) {
    const Figure& figure = puppet.figure;
    const Foot& foot = puppet.footwork.feet[side];
    const auto [hip, knee, end] = kLegs[side];
    const Point3 line = unitOr(ankle - puppet.at[hip], kUp * -1);
    puppet.at[end] = puppet.at[hip] + line * std::clamp(length(ankle - puppet.at[hip]), 0.05, figure.legReach());
    const Point3 left = level(turnedLeft(unitOr(foot.ahead + hipsAhead, hipsAhead)));
    const Point3 pole = kneePole(left, line) + left * (0.1 * outwards(side)) +
                        atMost(puppet.controls.limbs[legLimb(side)].jointPush * 0.04, 0.7);
    puppet.at[knee] = jointBetween(puppet.at[hip], puppet.at[end], figure.thigh, figure.thigh, pole);
    puppet.at[kToes[side]] = puppet.at[end] + toeOffset(figure, foot);
}

} // namespace

void plantFeet(Puppet& puppet, double ground) {
    puppet.footwork = {};
    for (const std::size_t side : kSides) {
        Foot& foot = puppet.footwork.feet[side];
        foot = {.spot = raised(inPlan(puppet.at[kLegs[side].root]) - puppet.counterpoise(), ground),
                .ahead = puppet.ahead};
        bendLeg(puppet, side, plantedAnkle(puppet.figure, foot), puppet.ahead);
    }
}

void putFootDown(Puppet& puppet, std::size_t side, double share) {
    Foot& foot = puppet.footwork.feet[side];
    foot.state = Footfall::Swinging;
    foot.spot = puppet.at[kLegs[side].end] - kUp * puppet.figure.ankle;
    foot.leavingPitch = foot.pitch;
    foot.progress = 1 - share;
    foot.arches = false;
    puppet.footwork.lifted = side;
    puppet.footwork.beat = 0.5;
}

void placeFeet(Puppet& puppet, const Barriers& barriers) {
    Footwork& footwork = puppet.footwork;
    const Rhythm rhythm = rhythmOf(puppet);
    chooseStep(puppet, rhythm);
    std::array<Point3, 2> ankles;
    for (const std::size_t side : kSides) {
        const Foot& foot = footwork.feet[side];
        if (foot.state == Footfall::Planted) {
            roll(puppet, side, rhythm);
        }
        ankles[side] = foot.state == Footfall::Planted    ? plantedAnkle(puppet.figure, foot)
                       : foot.state == Footfall::Swinging ? swing(puppet, side, rhythm, barriers)
                                                          : lead(puppet, side, rhythm);
    }
    footwork.sink = sinkOf(puppet, rhythm);
    lowerHips(puppet, ankles);
    for (const std::size_t side : kSides) {
        bendLeg(puppet, side, ankles[side], rhythm.hipsAhead);
    }
}

} // namespace troupe::dynamics
