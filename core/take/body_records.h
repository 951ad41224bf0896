#pragma once

#include "core/take/records.h"

namespace troupe {

/// Simulated bodies are recorded at every multiple of this.
inline constexpr Ticks kPoseInterval{2};

/// The points of a puppet. The chest is midway between the shoulders, the head its middle, a hand its palm, a foot its
/// ankle, and a toe the tip of the sole.
enum class BodyPart : std::uint8_t {
    Pelvis,
    Chest,
    Head,
    LeftShoulder,
    LeftElbow,
    LeftHand,
    RightShoulder,
    RightElbow,
    RightHand,
    LeftHip,
    LeftKnee,
    LeftFoot,
    LeftToe,
    RightHip,
    RightKnee,
    RightFoot,
    RightToe
};

inline constexpr std::size_t kBodyParts = 17;

constexpr std::array<std::string_view, kBodyParts> namesOf(BodyPart /*tag*/) {
    return {"pelvis",         "chest",       "head",       "left shoulder", "left elbow", "left hand",
            "right shoulder", "right elbow", "right hand", "left hip",      "left knee",  "left foot",
            "left toe",       "right hip",   "right knee", "right foot",    "right toe"};
}

/// One simulated person at one moment, in stage coordinates.
struct PuppetPose {
    ActorId actor;
    std::array<Point3, kBodyParts> parts{};
    /// Where the face points, of unit length.
    Point3 gaze{1, 0, 0};
    /// Left, then right: whether the foot bears weight, and so must stay where it is.
    std::array<bool, 2> planted{};
    /// From 0 to 1: how much of the picture is this pose, and how little the posed one. It ramps at both ends.
    double presence = 1;

    [[nodiscard]] const Point3& operator[](BodyPart part) const { return parts[static_cast<std::size_t>(part)]; }
    Point3& operator[](BodyPart part) { return parts[static_cast<std::size_t>(part)]; }

    friend bool operator==(const PuppetPose&, const PuppetPose&) = default;
};

/// A loose prop while it moves.
struct PropPose {
    ActorId actor;
    /// The point about which it turns, and how far that is above the base of its model.
    Point3 centre;
    Metres rise;
    /// A unit quaternion, as x, y, z and w, that turns its model from facing +x.
    std::array<double, 4> turn{0, 0, 0, 1};

    friend bool operator==(const PropPose&, const PropPose&) = default;
};

/// What the motors do to one part of a body.
struct Pull {
    ActorId actor;
    BodyPart part = BodyPart::Pelvis;
    /// In metres a second squared.
    Point3 acceleration;

    friend bool operator==(const Pull&, const Pull&) = default;
};

/// Each list is in order of actor.
struct BodyFrame {
    Ticks time;
    std::vector<PuppetPose> puppets;
    std::vector<PropPose> props;
    std::vector<Pull> pulls;

    friend bool operator==(const BodyFrame&, const BodyFrame&) = default;
};

} // namespace troupe
