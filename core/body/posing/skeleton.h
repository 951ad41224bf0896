#pragma once

#include "core/base/geometry.h"

#include <array>

// The figure that every person is scaled from, in metres. It faces +x, with +y on its left. `person.glsl` bends it
// at the same heights.

namespace troupe::skeleton {

inline constexpr double kHeight = 1.75;
inline constexpr double kWidth = 0.42;
inline constexpr double kAnkle = 0.08;
inline constexpr double kKnee = 0.50;
inline constexpr double kHip = 0.92;
inline constexpr double kPalm = 0.83;
inline constexpr double kElbow = 1.13;
inline constexpr double kShoulder = 1.41;
inline constexpr double kNeck = 1.50;
/// How far the sole reaches behind and before the ankle.
inline constexpr double kHeel = 0.06;
inline constexpr double kToe = 0.16;
/// From the middle of the body to that of a hanging arm.
inline constexpr double kArmOut = 0.2;
/// The ends of a mop's handle, which meets the floor when the body leans so far.
inline constexpr Point3 kMopTop{0.22, 0, 1.3};
inline constexpr Point3 kMopFoot{0.9, 0, 0.2};
inline constexpr double kMopLean = 0.2;
/// Where the right hand holds a hose and the left its nozzle, from the feet.
inline constexpr Point3 kHoseGrip{0.16, -0.17, 1.0};
inline constexpr Point3 kNozzleGrip{0.46, -0.08, 1.1};

/// In radians from hanging straight down, forwards being positive. Each counts from the upright, not from the last.
struct Leg {
    double thigh = 0;
    double shin = 0;
    /// Positive with the toes up.
    double foot = 0;
};

struct Arm {
    double upper = 0;
    double fore = 0;
    /// Of the whole arm, away from the body, about the axis that points forwards.
    double spread = 0;
    /// Of the whole arm, towards the body's middle, about the upright.
    double swivel = 0;
};

struct Posture {
    /// Left, then right.
    std::array<Leg, 2> legs;
    std::array<Arm, 2> arms;
    /// Of the hips, above their standing height.
    double rise = 0;
    double lean = 0;
    /// Of the shoulders and of the head, to the left.
    double twist = 0;
    double gaze = 0;
    /// Of the whole body: forwards about the hips, and then to the left.
    double topple = 0;
    double turn = 0;
    /// Of the head, forwards.
    double nod = 0;
};

} // namespace troupe::skeleton
