#pragma once

#include "core/body/posing/skeleton.h"
#include "core/take/records.h"

namespace troupe {

/// How far standing has given way to a shuffle, that to a walk, that to a run and that to a sprint, each from 0 to 1.
using GaitShares = std::array<double, 4>;

GaitShares gaitSharesAt(double speed);

/// In the skeleton's own metres: a short person takes more steps over the same ground.
struct GaitProgress {
    double walked = 0;
    double speed = 0;
    /// The time, shifted for each person so that no two fidget in step.
    double clock = 0;
    /// The height of whatever the person is on.
    double seat = 0;
    /// The person's height, as a share of the skeleton's.
    double scale = 1;
    /// The time as it is for everybody, for what two do together.
    double seconds = 0;
    /// Where right hands meet in a handshake, from the feet or the seat.
    Point3 clasp{0.45, 0, 1.08};
    /// The shoulders of whoever is seized, from the feet.
    Point3 quarry{0.7, 0, 1.3};
    /// In place of those of the speed.
    std::optional<GaitShares> gaits;
};

/// Standing, shuffling, walking, running or sprinting. The feet are placed by the distance walked and the legs bent to
/// reach them, so a foot that is down stays where it is.
skeleton::Posture postureOf(const GaitProgress& progress);
/// Only swings the legs, for a figure a few pixels high.
skeleton::Posture roughPostureOf(const GaitProgress& progress);

/// The leg that puts the ankle there, forwards and up from the hip.
skeleton::Leg legReaching(Point ankle, double footPitch);

/// Moves the body towards the gesture, by a share from 0 to 1.
void addGesture(skeleton::Posture& posture, Gesture gesture, double share, const GaitProgress& progress);
/// Turns the head so far to the left of the heading, or as far as it goes. The trunk helps unless the gesture needs it.
void addGaze(skeleton::Posture& posture, Radians gaze, Gesture gesture);

} // namespace troupe
