#pragma once

#include "core/take/body_records.h"

// What the effectors of one puppet are told at one tick, once its motors have been blended. Points and directions are
// in stage coordinates, and pushes are accelerations, in metres a second squared.

namespace troupe {

enum class Limb : std::uint8_t { LeftArm, RightArm, LeftLeg, RightLeg };

inline constexpr std::size_t kLimbs = 4;

/// A part of another's body, or a loose prop, whose part then does not matter.
struct Handhold {
    ActorId body;
    BodyPart part = BodyPart::Pelvis;

    friend bool operator==(Handhold, Handhold) = default;
};

struct LimbControl {
    /// Where the hand or the foot is drawn to. Without it, the limb hangs or walks.
    std::optional<Point3> target;
    /// At 1 it moves as a person reaches for something, and at 3 as one kicks.
    double effort = 1;
    /// Once the end of the limb has come to its target, it stays there on this body, for as long as this is given.
    std::optional<Handhold> hold;
    /// On the hand or foot, and on the elbow or knee.
    Point3 push;
    Point3 jointPush;
};

struct PostureControl {
    /// How far the pelvis sinks, and how far the body is drawn up along its spine and on to its toes.
    Metres crouch;
    Metres stretch;
    /// Of the trunk: forwards, to the left, and about itself to the left.
    Radians lean;
    Radians tilt;
    Radians twist;
    /// Of the whole body, to the left, in radians a second.
    double turn = 0;
    /// The body leaves the ground at this speed whenever it stands.
    MetresPerSecond jump;
    /// From 0 to 1. At 1 nothing holds the body up, and when it drops again the body gets up.
    double limp = 0;
    Point3 shoulderPush;
    Point3 hipPush;
};

/// When a limb that has a target meets the prop, the prop leaves with this velocity.
struct Strike {
    ActorId prop;
    Point3 velocity;
};

/// Where a body stands on the ground.
struct Stance {
    Position position;
    Metres elevation;
    Radians heading;
};

struct Controls {
    /// Indexed by `Limb`.
    std::array<LimbControl, kLimbs> limbs;
    PostureControl posture;
    std::optional<Point3> gaze;
    /// The velocity to walk or run at, in metres a second.
    Point velocity;
    /// Where the crowd has the body, if the crowd is steering it. The gait makes up for any lag behind that.
    std::optional<Point> guide;
    /// Without it the body faces the way it goes, unless its posture turns it.
    std::optional<Radians> facing;
    /// Of the ground under the body.
    Metres elevation;
    Level level = Level::Ground;
    std::optional<Strike> strike;
};

} // namespace troupe
