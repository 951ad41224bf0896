#pragma once

#include "core/body/dynamics/barriers.h"
#include "core/body/dynamics/vectors.h"
#include "core/body/physics.h"

// A puppet is a Verlet ragdoll of 17 points. In each tick its muscles accelerate the points, the points move, and then
// joints, grips and contacts put them right. Nothing stores a joint angle.

namespace troupe::dynamics {

inline constexpr std::array<std::size_t, 2> kSides{0, 1};

/// 1 on the left, which is side 0, and -1 on the right.
constexpr double outwards(std::size_t side) {
    return side == 0 ? 1 : -1;
}

/// A shoulder, elbow and hand, or a hip, knee and foot.
struct Chain {
    BodyPart root;
    BodyPart joint;
    BodyPart end;
};

inline constexpr std::array kArms{Chain{BodyPart::LeftShoulder, BodyPart::LeftElbow, BodyPart::LeftHand},
                                  Chain{BodyPart::RightShoulder, BodyPart::RightElbow, BodyPart::RightHand}};
inline constexpr std::array kLegs{Chain{BodyPart::LeftHip, BodyPart::LeftKnee, BodyPart::LeftFoot},
                                  Chain{BodyPart::RightHip, BodyPart::RightKnee, BodyPart::RightFoot}};
inline constexpr std::array kToes{BodyPart::LeftToe, BodyPart::RightToe};

/// A value for each point of a puppet.
template <typename Value>
struct ByPart : std::array<Value, kBodyParts> {
    constexpr Value& operator[](BodyPart part) { return this->data()[static_cast<std::size_t>(part)]; }
    constexpr const Value& operator[](BodyPart part) const { return this->data()[static_cast<std::size_t>(part)]; }
};

inline constexpr auto kEveryPart = [] {
    std::array<BodyPart, kBodyParts> parts{};
    for (std::size_t index = 0; index < kBodyParts; ++index) {
        parts[index] = static_cast<BodyPart>(index);
    }
    return parts;
}();

/// In kilograms, and in metres from each point to the skin.
inline constexpr ByPart<double> kMasses{{10, 10, 5, 6, 2, 1.5, 6, 2, 1.5, 6, 5, 2.5, 0.5, 6, 5, 2.5, 0.5}};
inline constexpr ByPart<double> kRadii{
    {0.11, 0.11, 0.1, 0.07, 0.045, 0.035, 0.07, 0.045, 0.035, 0.09, 0.06, 0.06, 0, 0.09, 0.06, 0.06, 0}};
inline constexpr double kPuppetMass = 72;

/// One person's lengths, in metres.
struct Figure {
    /// As a share of the skeleton's height.
    double tall = 1;
    double hipOut = 0;
    double shoulderOut = 0;
    double spine = 0;
    double neck = 0;
    double upperArm = 0;
    double forearm = 0;
    /// The shin is as long.
    double thigh = 0;
    /// How far the ankle is above the sole, and behind its tip.
    double ankle = 0;
    double toe = 0;

    [[nodiscard]] double armReach() const { return 0.995 * (upperArm + forearm); }
    [[nodiscard]] double legReach() const { return 1.996 * thigh; }
    [[nodiscard]] double hipHeight() const { return ankle + legReach(); }
};

enum class Phase : std::uint8_t { Standing, Airborne, Fallen, Rising };

/// A foot that is `Led` goes where its muscles take it, and is no part of the gait.
enum class Footfall : std::uint8_t { Planted, Swinging, Led };

struct Foot {
    Footfall state = Footfall::Planted;
    /// The point of the sole under the ankle, if the foot were flat.
    Point3 spot;
    Point ahead{1, 0};
    /// In radians, positive with the toes up: now, and when it left the ground.
    double pitch = 0;
    double leavingPitch = 0;
    /// Of the swing, from 0 to 1, and whether that rises or merely puts the foot down.
    double progress = 0;
    bool arches = true;
};

struct Footwork {
    std::array<Foot, 2> feet;
    /// In steps since a foot was last lifted, and which that was.
    double beat = 2;
    std::size_t lifted = 0;
    /// From 0 at a walk to 1 at a run.
    double running = 0;
    /// How far the gait lowers the hips, and how high the legs let them be.
    double sink = 0;
    double ceiling = std::numeric_limits<double>::max();
};

/// The posture that the muscles hold, which follows what is asked of them with a lag. In metres and radians.
struct Bearing {
    double crouch = 0;
    double stretch = 0;
    /// Forwards and to the left.
    Point lean;
    double twist = 0;
    /// The lean that comes of speed, acceleration and shoves, in stage coordinates.
    Point sway;
    /// Of the hips, to the left of the heading.
    double hipTurn = 0;
};

struct Grip {
    Handhold on;
    /// From that part, in the axes of the trunk that it belongs to. On a prop, in the axes of the holder's heading.
    Point3 offset;
};

struct LimbState {
    /// Where the end of the limb is drawn to now, and how fast that moves.
    std::optional<Point3> aim;
    Point3 aimVelocity;
    std::optional<Grip> grip;
    /// Whether the trunk bends to help. Two who bent towards each other's trunks would draw each other down.
    bool helped = true;
};

/// What the body does between losing its feet and finding them.
struct Tumble {
    Point direction{-1, 0};
    /// Where it lay when it began to get up.
    ByPart<Point3> lying{};
    bool onBack = true;
    double stillFor = 0;
    /// In joules, before its joints were put right at this tick.
    double energy = 0;
};

struct Puppet {
    ActorId actor;
    Figure figure;
    Controls controls;
    /// Where each point is, and where it was a tick ago.
    ByPart<Point3> at{};
    ByPart<Point3> was{};
    /// What the controls did to each point at the last tick, in metres a second squared.
    ByPart<Point3> pulls{};
    Phase phase = Phase::Standing;
    /// In seconds.
    double inPhase = 0;
    double age = 0;
    /// Under the middle of its weight.
    Footing footing;
    Point ahead{1, 0};
    /// In radians a second.
    double turning = 0;
    Point3 gaze{1, 0, 0};
    /// The velocity that it is making for, and the part of its own that others gave it and it has yet to catch.
    Point wanted;
    Point shove;
    /// The speed of the jump for which it is bending its knees, and for how long it has.
    double jump = 0;
    double windUp = 0;
    /// The height that the legs hold the pelvis at.
    double hipGoal = 0;
    /// For how many more seconds it moves slowly, having only just got up.
    double straightening = 0;
    Bearing bearing;
    Footwork footwork;
    std::array<LimbState, kLimbs> limbs;
    Tumble tumble;
    bool asleep = false;

    [[nodiscard]] bool upright() const { return phase == Phase::Standing || phase == Phase::Airborne; }
    [[nodiscard]] Point3 velocityOf(BodyPart part) const { return (at[part] - was[part]) * kTicksPerSecond; }
    [[nodiscard]] Point velocity() const { return inPlan(velocityOf(BodyPart::Pelvis)); }
    /// How far the hips go back to balance a leaning trunk.
    [[nodiscard]] Point counterpoise() const {
        return inPlan(Axes::facing(ahead).toStage(level(atMost(bearing.lean, 0.9)))) * (-0.22 * figure.tall);
    }
    /// The point that it stands over.
    [[nodiscard]] Point base() const { return inPlan(at[BodyPart::Pelvis]) - (upright() ? counterpoise() : Point{}); }
    [[nodiscard]] Axes chestAxes() const { return axesOf(BodyPart::LeftShoulder, BodyPart::RightShoulder); }
    [[nodiscard]] Axes hipAxes() const { return axesOf(BodyPart::LeftHip, BodyPart::RightHip); }
    [[nodiscard]] Axes axesOf(BodyPart left, BodyPart right) const;

    void enter(Phase next) {
        phase = next;
        inPhase = 0;
    }
    void accelerate(BodyPart part, Point3 acceleration) { was[part] -= acceleration * (kTick * kTick); }
    /// A critically damped spring of this many radians a second, solved implicitly so that no stiffness upsets it.
    [[nodiscard]] Point3 springTo(BodyPart part, Point3 goal, Point3 goalVelocity, double rate) const {
        const double damping = rate * (2 + rate * kTick);
        return ((goal - at[part]) * (rate * rate) + (goalVelocity - velocityOf(part)) * damping) *
               (1 / (1 + damping * kTick));
    }
};

/// Arms come before legs in `Controls::limbs` and `Puppet::limbs`.
constexpr std::size_t legLimb(std::size_t side) {
    return 2 + side;
}

constexpr const Chain& chainOf(std::size_t limb) {
    return limb < 2 ? kArms[limb] : kLegs[limb - 2];
}

Puppet makePuppet(ActorId actor, const PuppetSpec& spec);
/// Within what a body can do, and with nothing that is not a number.
Controls tamed(Controls controls);
/// The muscles, and then a tick of free flight.
void advance(Puppet& puppet, const Barriers& barriers);
/// Before the first round.
void startRelaxing(Puppet& puppet);
/// One round of joints, ground and walls.
void relax(Puppet& puppet, const Barriers& barriers, bool last);
/// Places the feet, and makes every length exact but those of the arms.
void finishStance(Puppet& puppet, const Barriers& barriers);

BodyState stateOf(const Puppet& puppet);
PuppetPose poseOf(const Puppet& puppet);

} // namespace troupe::dynamics
