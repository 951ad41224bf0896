#include "core/body/posing/gait.h"

#include "core/base/space.h"

namespace troupe {
namespace {

using namespace skeleton;

constexpr double kThigh = kHip - kKnee;
constexpr double kShin = kKnee - kAnkle;
constexpr double kReach = kThigh + kShin - 0.001;

/// A gait has one stride whatever the speed. If the stride varied, the phase could not follow from the distance alone.
struct Gait {
    /// The ground covered by two steps.
    double stride;
    /// The share of the cycle for which a foot is down, and how much of the ground it covers lies ahead of the hip.
    double stance;
    double ahead;
    double footLift;
    /// How far the foot rolls, in radians, about the heel as it lands and about the toe as it leaves.
    double heelRoll;
    double toeRoll;
    /// The hips are `crouch` below their standing height, and `bob` above that when a foot passes under them.
    double crouch;
    double bob;
    double armSwing;
    double elbowBend;
    double lean;
    /// How far the foot overshoots at both ends of its swing, which opens the stride in flight and lifts the knee.
    double kneeDrive = 0;
};

constexpr Gait kShuffle{0.69, 0.62, 0.48, 0.04, 0.10, 0.35, 0.016, 0.005, 0.12, 0.20, 0.02};
constexpr Gait kWalk{1.38, 0.58, 0.43, 0.05, 0.30, 0.85, 0.018, 0.017, 0.36, 0.30, 0.04};
constexpr Gait kRun{2.30, 0.33, 0.36, 0.27, 0.12, 0.95, 0.045, -0.03, 0.70, 1.45, 0.17, 0.04};
constexpr Gait kSprint{3.10, 0.25, 0.36, 0.40, 0.05, 1.05, 0.04, -0.045, 0.95, 1.50, 0.30, 0.2};

/// Seen from the side: x is forwards from the hip, and y up from the ground.
struct Foot {
    Point ankle{0, kAnkle};
    double pitch = 0;
};

/// The part of a posture that can be blended between gaits without lifting a foot off the ground or sinking it in.
struct Carriage {
    std::array<Foot, 2> feet;
    double rise = 0;
    double swing = 0;
    double elbowBend = 0;
    double lean = 0;
};

/// `share` runs from landing to leaving.
Foot plantedFoot(const Gait& gait, double share) {
    const double flat = gait.stride * gait.stance * (gait.ahead - share);
    const double pushing = std::max(0.0, (share - 0.55) / 0.45);
    const double pitch = gait.heelRoll * (1 - eased(-0.2, 0.2, share)) * 2 - gait.toeRoll * pushing * pushing;
    const double pivot = pitch > 0 ? -kHeel : kToe;
    return {Point{flat + pivot, 0} + rotated({-pivot, kAnkle}, {pitch}), pitch};
}

Foot footAt(const Gait& gait, double phase) {
    if (phase < gait.stance) {
        return plantedFoot(gait, phase / gait.stance);
    }
    const double share = (phase - gait.stance) / (1 - gait.stance);
    const Foot leaving = plantedFoot(gait, 1);
    const Foot landing = plantedFoot(gait, 0);
    const double travelled = eased(0, 1, share);
    const double lift = gait.footLift * 6.75 * share * (1 - share) * (1 - share);
    const double drive = gait.kneeDrive * 6.75 * share * share * (1 - share);
    const double trail = gait.kneeDrive * 6.75 * share * (1 - share) * (1 - 2 * share);
    return {mixed(leaving.ankle, landing.ankle, travelled) + Point{-1.5 * trail, lift + 0.5 * drive},
            mixed(leaving.pitch, landing.pitch, travelled)};
}

Carriage carriageOf(const Gait& gait, double walked) {
    const double phase = fractionOf(walked / gait.stride);
    return {{footAt(gait, phase), footAt(gait, fractionOf(phase + 0.5))},
            gait.bob * std::cos(4 * kPi * (phase - gait.stance * gait.ahead)) - gait.crouch,
            gait.armSwing * std::cos(2 * kPi * (phase + (0.58 - gait.stance) / 2)),
            gait.elbowBend,
            gait.lean};
}

Carriage standing(double clock) {
    return {{Foot{{0.04, kAnkle}}, Foot{{-0.04, kAnkle}}},
            -0.003,
            0.03 * std::sin(0.7 * clock),
            0.16,
            0.012 * std::sin(0.9 * clock)};
}

Carriage blend(Carriage from, const Carriage& to, double share) {
    for (std::size_t side = 0; side < 2; ++side) {
        from.feet[side] = {mixed(from.feet[side].ankle, to.feet[side].ankle, share),
                           mixed(from.feet[side].pitch, to.feet[side].pitch, share)};
    }
    return {from.feet, mixed(from.rise, to.rise, share), mixed(from.swing, to.swing, share),
            mixed(from.elbowBend, to.elbowBend, share), mixed(from.lean, to.lean, share)};
}

Carriage carriageAt(const GaitProgress& progress) {
    constexpr std::array kGaits{&kShuffle, &kWalk, &kRun, &kSprint};
    const GaitShares shares = progress.gaits ? *progress.gaits : gaitSharesAt(progress.speed);
    std::size_t next = 0;
    while (next < shares.size() && shares[next] >= 1) {
        ++next;
    }
    Carriage carriage = next == 0 ? standing(progress.clock) : carriageOf(*kGaits[next - 1], progress.walked);
    for (; next < shares.size() && shares[next] > 0; ++next) {
        carriage = blend(carriage, carriageOf(*kGaits[next], progress.walked), shares[next]);
    }
    return carriage;
}

} // namespace

GaitShares gaitSharesAt(double speed) {
    // Feet slip a little while one gait gives way to the next, so the changes are narrow and at speeds seldom held.
    return {eased(0.03, 0.14, speed), eased(0.5, 0.68, speed), eased(2.15, 2.45, speed), eased(3.6, 3.8, speed)};
}

/// Thigh and shin are equally long, so they bend equally either side of the line from hip to ankle.
Leg legReaching(Point ankle, double footPitch) {
    const double line = std::atan2(ankle.x, -ankle.y);
    const double bend = std::acos(std::min(length(ankle) / (kThigh + kShin), 1.0));
    return {line + bend, line - bend, footPitch};
}

Posture postureOf(const GaitProgress& progress) {
    const Carriage carriage = carriageAt(progress);
    double hipHeight = kHip + carriage.rise;
    for (const Foot& foot : carriage.feet) {
        hipHeight = std::min(hipHeight, foot.ankle.y + std::sqrt(kReach * kReach - foot.ankle.x * foot.ankle.x));
    }
    const auto arm = [&](double swing) {
        const double upper = swing - 0.18 * carriage.elbowBend;
        return Arm{upper, upper + carriage.elbowBend + 0.45 * std::max(swing, 0.0), 0.07};
    };
    const auto leg = [&](const Foot& foot) { return legReaching(foot.ankle - Point{0, hipHeight}, foot.pitch); };
    return {.legs = {leg(carriage.feet[0]), leg(carriage.feet[1])},
            .arms = {arm(-carriage.swing), arm(carriage.swing)},
            .rise = hipHeight - kHip,
            .lean = carriage.lean,
            .twist = 0.25 * carriage.swing,
            .gaze = 0.2 * std::sin(0.31 * progress.clock) * std::sin(0.53 * progress.clock),
            .nod = -std::max(carriage.lean - 0.1, 0.0)};
}

Posture roughPostureOf(const GaitProgress& progress) {
    const double zigzag = 4 * std::abs(fractionOf(progress.walked / kWalk.stride) - 0.5) - 1;
    const double swing = 0.4 * zigzag * std::min(progress.speed, 1.0);
    return {.legs = {Leg{swing, swing}, Leg{-swing, -swing}}};
}

} // namespace troupe
