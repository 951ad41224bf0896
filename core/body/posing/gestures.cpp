#include "core/base/space.h"
#include "core/body/posing/gait.h"

namespace troupe {
namespace {

using namespace skeleton;

/// How far the hip joint is above a seat, and above whatever the back or the front lies on.
constexpr double kAboveSeat = 0.09;
constexpr double kAboveBed = 0.11;
constexpr double kLowestSeat = 0.03;
constexpr Arm kBehindBack{-0.3, -0.15, -0.08};
constexpr std::size_t kLeft = 0;
constexpr std::size_t kRight = 1;

/// The shins slope out as far as it takes to keep the feet above the ground.
Posture sitting(const Posture& standing, double seat) {
    const double shin = std::acos(std::clamp((seat + kAboveSeat - kAnkle) / (kKnee - kAnkle), 0.0, 1.0));
    const Leg leg{kPi / 2, shin, 0.7 * shin};
    const Arm arm{0.15, 1.05, -0.04};
    return {.legs = {leg, leg}, .arms = {arm, arm}, .rise = kAboveSeat - kHip, .lean = -0.06, .gaze = standing.gaze};
}

/// On the ground a body lies back from where it sat. On a bed its head is at the front.
Posture lying(const Posture& standing, double seat) {
    const Leg leg{0, 0, -0.4};
    const Arm arm{0, 0.15, 0.1};
    return {.legs = {leg, leg},
            .arms = {arm, arm},
            .rise = kAboveBed - kHip,
            .lean = 0.14,
            .gaze = standing.gaze,
            .topple = -kPi / 2,
            .turn = seat > kLowestSeat ? kPi : 0};
}

/// Face down and sprawling.
Posture fallen() {
    return {.legs = {Leg{0.05, 0, -1.2}, Leg{0.1, -0.7, -1.9}},
            .arms = {Arm{2.9, 3.0, -0.5}, Arm{0.1, 0.05, 0.7}},
            .rise = kAboveBed - kHip,
            .lean = -0.1,
            .gaze = 1.1,
            .topple = kPi / 2};
}

Posture cycling(double travelled) {
    constexpr double kMetresATurn = 4;
    constexpr Point kCrankFromHip{0.13, -0.6};
    const auto leg = [&](double phase) {
        const Point crank = direction({-2 * kPi * (travelled / kMetresATurn + phase)}) * 0.16;
        return legReaching(kCrankFromHip + crank, -0.2);
    };
    const Arm arm{1.15, 1.5, 0.08};
    return {.legs = {leg(0), leg(0.5)}, .arms = {arm, arm}, .rise = kAboveSeat - kHip, .lean = 0.5};
}

/// In the frame of the chest, before any lean. The elbow hangs below the line from shoulder to hand.
Arm armReaching(Point3 hand, double side) {
    constexpr double kUpper = kShoulder - kElbow;
    constexpr double kFore = kElbow - kPalm;
    const Point plan{hand.x, hand.y - side * kArmOut};
    const double line = std::atan2(length(plan), kShoulder - hand.z);
    const double span = std::clamp(std::hypot(length(plan), kShoulder - hand.z), 0.05, kUpper + kFore - 0.001);
    const auto opening = [span](double own, double other) {
        return std::acos((own * own + span * span - other * other) / (2 * own * span));
    };
    return {line - opening(kUpper, kFore), line + opening(kFore, kUpper), 0, -side * std::atan2(plan.y, plan.x)};
}

/// This and `reach` take a point in the frame of the hips, wherever those have risen or sunk to.
Point3 asChestSees(const Posture& posture, Point3 point) {
    const Point upright = rotated({point.x, point.z - kHip}, {posture.lean});
    return raised(rotated({upright.x, point.y}, {-posture.twist}), kHip + upright.y);
}

void reach(Posture& posture, std::size_t arm, Point3 point) {
    posture.arms[arm] = armReaching(asChestSees(posture, point), arm == kLeft ? 1 : -1);
}

bool isSeated(const Posture& posture) {
    return posture.rise < -kHip / 2;
}

/// The height of hands on a desk if the body is seated, and on a counter if not.
double worktop(const Posture& posture, const GaitProgress& progress) {
    constexpr double kDeskAboveSeat = 0.36;
    return isSeated(posture) ? kDeskAboveSeat / progress.scale - posture.rise : 1.1;
}

/// Rises to 1 and stays there for `held` of each period.
double nowAndThen(double clock, double period, double held) {
    const double phase = fractionOf(clock / period) * period;
    constexpr double kRise = 0.6;
    return eased(0, kRise, phase) * (1 - eased(kRise + held, 2 * kRise + held, phase));
}

Posture typing(Posture posture, const GaitProgress& progress) {
    const double clock = progress.clock;
    const double busy = 1 - nowAndThen(clock, 9, 1.2);
    posture.lean = 0.14;
    posture.twist = 0;
    posture.gaze = 0.05 * std::sin(0.9 * clock);
    posture.nod = -0.08 + 0.2 * busy;
    for (const std::size_t arm : {kLeft, kRight}) {
        const double side = arm == kLeft ? 1 : -1;
        const double tap = busy * (0.5 + 0.5 * std::sin(14 * clock + 1.9 * side));
        reach(posture, arm,
              {0.46, side * 0.1 + 0.025 * std::sin(2.7 * clock + side), worktop(posture, progress) + 0.03 * tap});
    }
    return posture;
}

/// Brings the right hand from before the body up to the mouth, by a share from 0 to 1.
Posture feeding(Posture posture, const GaitProgress& progress, double share) {
    const double rest = std::max(worktop(posture, progress), 1.14) + 0.03;
    posture.lean = isSeated(posture) ? 0.12 : posture.lean;
    posture.twist = 0;
    posture.gaze *= 1 - share;
    const Point3 low = asChestSees(posture, {0.36, -0.12, rest});
    posture.arms[kRight] = armReaching(mixed(low, Point3{0.18, -0.035, 1.52}, share), -1);
    if (isSeated(posture)) {
        reach(posture, kLeft, {0.4, 0.15, worktop(posture, progress)});
    }
    return posture;
}

Posture reading(Posture posture, const GaitProgress& progress) {
    const double turning = nowAndThen(progress.clock, 11, 0);
    posture.twist = 0;
    posture.nod = 0.38;
    posture.gaze = 0.08 * std::sin(2.2 * progress.clock);
    posture.arms = {armReaching({0.31, 0.17, 1.2}, 1),
                    armReaching(mixed(Point3{0.31, -0.17, 1.2}, {0.3, 0.02, 1.28}, turning), -1)};
    return posture;
}

/// The mop is fixed to the chest, which sweeps it from side to side. Whoever sits wipes the table instead.
Posture cleaning(Posture posture, const GaitProgress& progress) {
    const double clock = progress.clock;
    posture.nod = 0.35;
    if (isSeated(posture)) {
        const Point circle = direction({5 * clock}) * 0.09;
        posture.lean = 0.25;
        posture.twist = 0.1 + 0.8 * circle.y;
        posture.gaze = 0;
        reach(posture, kRight, {0.5 + circle.x, -0.08 + 1.5 * circle.y, worktop(posture, progress)});
        reach(posture, kLeft, {0.4, 0.22, worktop(posture, progress)});
        return posture;
    }
    posture.lean = kMopLean;
    posture.twist = 0.42 * std::sin(2.6 * clock);
    posture.gaze = 0.7 * posture.twist;
    posture.arms = {armReaching(kMopTop + (kMopFoot - kMopTop) * 0.05, 1),
                    armReaching(kMopTop + (kMopFoot - kMopTop) * 0.23, -1)};
    return posture;
}

Posture shakingHands(Posture posture, const GaitProgress& progress) {
    const Point3 clasp =
        progress.clasp + kUp * (0.025 * std::sin(11 * progress.seconds) / progress.scale - posture.rise);
    const double stretch = eased(0.4, 0.75, clasp.x);
    posture.lean = 0.04 + 0.25 * stretch;
    posture.twist = 0.15 + 0.25 * stretch;
    posture.gaze = 0;
    reach(posture, kRight, clasp);
    return posture;
}

/// Sets the left foot forwards and the right one back, unless the legs are busy with walking or sitting.
Posture braced(Posture posture, const GaitProgress& progress, double step) {
    const double share = isSeated(posture) ? 0 : 1 - eased(0.03, 0.3, progress.speed);
    const double sink = 0.015 + 0.8 * step * step;
    for (const std::size_t side : {kLeft, kRight}) {
        const Leg planted = legReaching({side == kLeft ? step : -step, kAnkle + sink - kHip}, 0);
        Leg& leg = posture.legs[side];
        leg = {mixed(leg.thigh, planted.thigh, share), mixed(leg.shin, planted.shin, share), leg.foot * (1 - share)};
    }
    posture.rise = mixed(posture.rise, -sink, share);
    posture.gaze = 0;
    return posture;
}

/// The hands stay on the nozzle while the trunk works against its thrust.
Posture spraying(const Posture& standing, const GaitProgress& progress) {
    Posture posture = braced(standing, progress, 0.3);
    posture.lean = 0.2 + 0.025 * std::sin(2.1 * progress.clock);
    posture.twist = -0.55;
    posture.nod = -0.15;
    reach(posture, kLeft, kNozzleGrip - kUp * posture.rise);
    reach(posture, kRight, kHoseGrip - kUp * posture.rise);
    return posture;
}

Posture reachingOut(const Posture& standing, const GaitProgress& progress) {
    Posture posture = braced(standing, progress, 0.2);
    const double rummage = std::sin(5 * progress.clock);
    posture.lean = 0.42 + 0.02 * rummage;
    posture.twist = 0.45;
    posture.nod = -0.1;
    posture.arms[kLeft] = {-0.35, 0.5, 0.25};
    reach(posture, kRight, {0.82 + 0.03 * rummage, -0.06, worktop(posture, progress) + 0.16});
    return posture;
}

Posture seizing(const Posture& standing, const GaitProgress& progress) {
    Posture posture = braced(standing, progress, 0.27);
    const Point3 quarry = progress.quarry - kUp * posture.rise;
    const double tug = std::sin(4.5 * progress.clock);
    posture.lean = 0.08 + 0.42 * eased(0.5, 1.05, length(inPlan(quarry))) + 0.04 * tug;
    posture.twist = std::clamp(std::atan2(quarry.y, quarry.x), -0.6, 0.6) + 0.07 * tug;
    posture.gaze = posture.twist;
    posture.nod = -0.7 * posture.lean;
    reach(posture, kLeft, quarry + Point3{-0.1, 0.17, 0});
    reach(posture, kRight, quarry + Point3{-0.1, -0.17, 0});
    return posture;
}

/// The elbows are out to the sides, so that the hands show beside the head from before and behind.
Posture surrendering(Posture posture, double clock) {
    const Arm arm{1.95 + 0.04 * std::sin(2.4 * clock), 3.05, 0, -1.15};
    posture.arms = {arm, arm};
    posture.lean = -0.05;
    posture.twist = 0;
    posture.nod = 0.15;
    return posture;
}

/// Bent and swaying, with a hand to the brow and the other out for balance.
Posture staggering(Posture posture, double clock) {
    const double sway = std::sin(2.6 * clock);
    posture.lean = 0.26 + 0.1 * std::sin(1.9 * clock);
    posture.twist = 0.3 * sway;
    posture.gaze = posture.twist;
    posture.nod = 0.25;
    posture.arms = {Arm{0.35, 0.7, 0.6 + 0.25 * sway}, armReaching({0.19, -0.04, 1.63}, -1)};
    return posture;
}

/// Halfway to the floor: the knees have given way, and the arms and head hang.
Posture slumping() {
    constexpr double kSink = 0.42;
    const Leg leg = legReaching({0.22, kAnkle + kSink - kHip}, 0);
    const Arm arm{0.25, 0.4, 0.2};
    return {.legs = {leg, leg}, .arms = {arm, arm}, .rise = -kSink, .lean = 0.2, .gaze = -0.2, .nod = 0.55};
}

/// On the back, having sunk backwards, with one knee a little bent and the head rolled to the side.
Posture unconscious() {
    return {.legs = {Leg{0, 0, -0.6}, Leg{0.3, -0.3, -0.8}},
            .arms = {Arm{-0.05, -0.05, 0.3}, Arm{-0.05, -0.05, 0.45}},
            .rise = kAboveBed - kHip,
            .gaze = -0.6,
            .topple = -kPi / 2};
}

/// On both knees and sitting back, bent over whoever lies in front, with a hand on them.
Posture kneeling(double clock) {
    constexpr double kThigh = 0.75;
    constexpr double kKneeAboveFloor = 0.06;
    const Leg leg{kThigh, -kPi / 2 - 0.1, -2.6};
    Posture posture{.legs = {leg, leg},
                    .rise = kKneeAboveFloor + (kHip - kKnee) * std::cos(kThigh) - kHip,
                    .lean = 0.5 + 0.03 * std::sin(1.1 * clock),
                    .nod = 0.3};
    reach(posture, kLeft, {0.24, 0.15, kHip - 0.12});
    reach(posture, kRight, {0.62, -0.08, 0.27 - posture.rise});
    return posture;
}

/// Kneels, with one hand on the chest and the other at the neck, and now and then bends to listen.
Posture examining(double clock) {
    const double listening = nowAndThen(clock, 5, 1.6);
    Posture posture = kneeling(clock);
    posture.lean = 0.8 + 0.3 * listening;
    posture.gaze = 0.5 * listening;
    posture.nod = 0.15;
    const double height = 0.24 - posture.rise;
    reach(posture, kLeft, {0.62, 0.2 + 0.03 * std::sin(1.7 * clock), height});
    reach(posture, kRight, {0.64, -0.12 + 0.06 * std::sin(1.3 * clock), height});
    return posture;
}

/// The handset is before the mouth, and the other hand on the hip.
Posture radioing(Posture posture, double clock) {
    posture.twist = 0;
    posture.gaze = -0.2 + 0.08 * std::sin(1.3 * clock);
    posture.nod = 0.15;
    posture.arms = {Arm{-0.55, 0.75, 0.35}, armReaching({0.2, -0.08, 1.49}, -1)};
    return posture;
}

/// Bends at the knees and the hips, with the right hand at the ground and the left on its knee.
Posture stooping(const Posture& standing, const GaitProgress& progress) {
    constexpr double kSink = 0.42;
    Posture posture = standing;
    if (!isSeated(standing)) {
        posture.legs = {legReaching({0.27, kAnkle + kSink - kHip}, 0), legReaching({0.05, kAnkle + kSink - kHip}, 0)};
        posture.rise = -kSink;
    }
    posture.lean = 1.1 + 0.02 * std::sin(2 * progress.clock);
    posture.twist = 0.25;
    posture.gaze = 0;
    posture.nod = -0.3;
    reach(posture, kLeft, {0.36, 0.12, kHip + 0.03});
    reach(posture, kRight, {0.52, -0.08, 0.14 + kSink});
    return posture;
}

/// Holds something out in the right hand, at the height at which another can take it.
Posture offering(Posture posture, double clock) {
    posture.lean = std::max(posture.lean, 0.1);
    posture.twist = 0.25;
    posture.gaze = 0;
    reach(posture, kRight, {0.54, -0.06, 1.17 + 0.008 * std::sin(2.2 * clock)});
    return posture;
}

/// Pumps both fists over the head, and bounces at the knees unless the legs are busy.
Posture cheering(Posture posture, const GaitProgress& progress) {
    const double beat = 0.5 + 0.5 * std::sin(9 * progress.clock);
    const Arm arm{2.35 + 0.5 * beat, 3.1, -0.4};
    const double free = isSeated(posture) ? 0 : 1 - eased(0.03, 0.3, progress.speed);
    const double sink = 0.005 + 0.07 * (1 - beat);
    const Leg bent = legReaching({0, kAnkle + sink - kHip}, 0);
    for (Leg& leg : posture.legs) {
        leg = {mixed(leg.thigh, bent.thigh, free), mixed(leg.shin, bent.shin, free), leg.foot * (1 - free)};
    }
    posture.rise = mixed(posture.rise, -sink, free);
    posture.arms = {arm, arm};
    posture.lean -= 0.07;
    posture.nod = -0.25;
    return posture;
}

Posture inAnEmergency(const Posture& posture, Gesture gesture, double clock) {
    switch (gesture) {
    case Gesture::Stagger: return staggering(posture, clock);
    case Gesture::Slump: return slumping();
    case Gesture::Faint: return unconscious();
    case Gesture::Kneel: return kneeling(clock);
    case Gesture::Examine: return examining(clock);
    case Gesture::Radio: return radioing(posture, clock);
    default: return posture;
    }
}

Posture conversing(Posture posture, Gesture gesture, double clock) {
    auto& [left, right] = posture.arms;
    if (gesture == Gesture::Wave) {
        right = {1.6, 3.0, -0.35 - 0.35 * std::sin(9 * clock)};
    } else if (gesture == Gesture::Talk) {
        right = {0.2 + 0.12 * std::sin(2.3 * clock), 1.6 + 0.35 * std::sin(4.1 * clock), 0.16};
        left = {0.1, (isSeated(posture) ? 1.5 : 1.0) + 0.45 * std::sin(1.7 * clock), 0.18};
        posture.gaze = 0.12 * std::sin(1.9 * clock);
    } else {
        right = {1.15, 3.7, 0.42};
        posture.gaze = -0.15;
    }
    return posture;
}

Posture performing(Posture posture, Gesture gesture, const GaitProgress& progress) {
    const double clock = progress.clock;
    auto& [left, right] = posture.arms;
    switch (gesture) {
    case Gesture::Wave:
    case Gesture::Talk:
    case Gesture::Phone: return conversing(posture, gesture, clock);
    case Gesture::Point:
        right = {1.55, 1.68, 0};
        posture.twist = 0.15;
        posture.gaze = 0;
        break;
    case Gesture::Look:
        posture.arms = isSeated(posture) ? posture.arms : std::array{kBehindBack, kBehindBack};
        posture.gaze = 0.75 * std::sin(0.8 * clock);
        posture.twist = 0.25 * posture.gaze;
        break;
    case Gesture::Carry:
        left = right = {0.25, 1.45, -0.25};
        posture.twist = 0;
        break;
    case Gesture::Push:
        left = right = {0.65, 1.25, 0.05};
        posture.lean = 0.18;
        posture.twist = 0;
        break;
    case Gesture::Type: return typing(posture, progress);
    case Gesture::Eat: {
        const double bite = nowAndThen(clock, 3.4, 0.4);
        posture.nod = 0.3 * (1 - bite);
        return feeding(posture, progress, bite);
    }
    case Gesture::Drink: {
        const double sip = nowAndThen(clock, 5.5, 1.1);
        posture.nod = -0.25 * sip;
        return feeding(posture, progress, sip);
    }
    case Gesture::Read: return reading(posture, progress);
    case Gesture::Clean: return cleaning(posture, progress);
    case Gesture::Handshake: return shakingHands(posture, progress);
    case Gesture::Spray: return spraying(posture, progress);
    case Gesture::Reach: return reachingOut(posture, progress);
    case Gesture::Seize: return seizing(posture, progress);
    case Gesture::Surrender: return surrendering(posture, clock);
    case Gesture::Stoop: return stooping(posture, progress);
    case Gesture::Offer: return offering(posture, clock);
    case Gesture::Cheer: return cheering(posture, progress);
    case Gesture::Sit: return sitting(posture, progress.seat);
    case Gesture::Lie: return lying(posture, progress.seat);
    case Gesture::Fall: return fallen();
    case Gesture::Cycle: return cycling(progress.walked);
    default: return inAnEmergency(posture, gesture, clock);
    }
    return posture;
}

void moveTowards(Posture& posture, const Posture& full, double share) {
    const auto move = [share](auto& from, const auto& to, auto... members) {
        ((from.*members = mixed(from.*members, to.*members, share)), ...);
    };
    for (std::size_t side = 0; side < 2; ++side) {
        move(posture.legs[side], full.legs[side], &Leg::thigh, &Leg::shin, &Leg::foot);
        move(posture.arms[side], full.arms[side], &Arm::upper, &Arm::fore, &Arm::spread, &Arm::swivel);
    }
    move(posture, full, &Posture::rise, &Posture::lean, &Posture::twist, &Posture::gaze, &Posture::nod,
         &Posture::topple, &Posture::turn);
}

/// The body is so far on the way from its feet to sitting on the ground. It squats, and then slides its feet out.
Posture sittingDown(Posture posture, double share) {
    const double height = mixed(kHip + posture.rise, kAboveSeat, eased(0, 0.8, share));
    const double ahead = 0.3 * eased(0, 0.6, share);
    const double bent = eased(0, 0.45, share);
    const Leg leg = legReaching({ahead, kAnkle - height}, 0);
    const Arm arm{1.0, 1.3, 0.1};
    Posture squat = posture;
    moveTowards(squat, {.arms = {arm, arm}, .lean = 0.55, .gaze = posture.gaze}, bent);
    squat.legs = {leg, leg};
    squat.rise = height - kHip;
    moveTowards(posture, squat, eased(0, 0.1, share));
    moveTowards(posture, sitting(posture, 0), eased(0.7, 1, share));
    return posture;
}

/// Half-way between two postures the legs would be in the air or in the ground, so this goes by sitting up.
Posture lyingDown(Posture posture, double share) {
    constexpr double kSeatedAt = 0.6;
    const bool sits = isSeated(posture);
    posture = sits ? posture : sittingDown(posture, std::min(share / kSeatedAt, 1.0));
    moveTowards(posture, lying(posture, 0), sits ? share : eased(kSeatedAt, 1, share));
    return posture;
}

} // namespace

void addGesture(Posture& posture, Gesture gesture, double share, const GaitProgress& progress) {
    const bool isOnTheWay = share > 0 && share < 1 && progress.seat <= kLowestSeat;
    if (isOnTheWay && gesture == Gesture::Sit && !isSeated(posture)) {
        posture = sittingDown(posture, share);
    } else if (isOnTheWay && gesture == Gesture::Lie) {
        posture = lyingDown(posture, share);
    } else {
        moveTowards(posture, performing(posture, gesture, progress), share);
    }
}

void addGaze(Posture& posture, Radians gaze, Gesture gesture) {
    constexpr double kNeckTurn = 1.3;
    constexpr double kTrunkShare = 0.28;
    const double attention = gesture == Gesture::Faint ? 0 : eased(0, 0.2, std::abs(gaze.value));
    const bool handsArePlaced = gesture == Gesture::Type || gesture == Gesture::Handshake || gesture == Gesture::Push ||
                                gesture == Gesture::Cycle || gesture == Gesture::Lie || isProstrate(gesture) ||
                                gesture == Gesture::Kneel || gesture == Gesture::Examine || gesture == Gesture::Spray ||
                                gesture == Gesture::Reach || gesture == Gesture::Seize || gesture == Gesture::Stoop ||
                                gesture == Gesture::Offer;
    posture.twist += handsArePlaced ? 0 : kTrunkShare * std::clamp(gaze.value, -2.0, 2.0);
    posture.gaze =
        mixed(posture.gaze, std::clamp(gaze.value, posture.twist - kNeckTurn, posture.twist + kNeckTurn), attention);
    posture.nod *= 1 - attention;
}

} // namespace troupe
