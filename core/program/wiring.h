#pragma once

#include "core/program/action.h"
#include "core/take/body_records.h"

namespace troupe {

using SignalId = Id<struct SignalTag>;
using BlenderId = Id<struct BlenderTag>;

/// What a gate makes of its inputs and of its own past. With `None`, it passes on its first input.
enum class Filter : std::uint8_t { None, LowPass, Leaky, FlipFlop, OneShot, Count, RateOfChange, TimeHeld };

struct Gate {
    Filter filter = Filter::None;
    std::array<CodeId, 2> inputs;
    Type type;
};

/// Gates in the order in which they are worked out. Each drives the wire of its own index, which later ones may read.
using Circuit = std::vector<Gate>;

/// A metric that is worked out at every tick, by the last gate of its circuit.
struct Signal {
    MetricId metric;
    Circuit circuit;
};

/// The signals of a role, inherited ones included, each after those that it reads.
struct RoleSignals {
    RoleId role;
    std::vector<SignalId> signals;
};

/// The parts of a body's control for which motors compete.
enum class Effector : std::uint8_t { LeftArm, RightArm, LeftLeg, RightLeg, Posture, Gaze, Turning, Locomotion };

inline constexpr std::size_t kEffectors = 8;

/// Three lengths or accelerations in an actor's own frame. Any may be absent.
struct OwnOffset {
    CodeId ahead;
    /// To the side of the limb, or to the left for what has no side.
    CodeId out;
    CodeId up;
};

namespace drives {

/// Without `where`, the offset counts from between the actor's own feet.
struct Move {
    /// A hand or a foot.
    BodyPart end = BodyPart::RightHand;
    CodeId where;
    std::optional<BodyPart> part;
    OwnOffset offset;
    CodeId effort;
    bool holdsOn = false;
};

/// The chest stands for both shoulders, and the pelvis for the hips.
struct Push {
    BodyPart part = BodyPart::Chest;
    OwnOffset acceleration;
};

enum class Bearing : std::uint8_t { Crouch, Stretch, Lean, Tilt, Twist, Jump, Limp, Turn };

struct Bear {
    Bearing bearing = Bearing::Crouch;
    CodeId amount;
};

struct Gaze {
    CodeId target;
    CodeId up;
};

struct Face {
    CodeId target;
};

enum class Course : std::uint8_t { Still, Ahead, Towards, Away, Approach };

struct Go {
    Course course = Course::Still;
    CodeId target;
    /// Without it, the actor's own.
    CodeId speed;
    CodeId reach;
};

} // namespace drives

/// One clause of a motor, for one effector.
struct MotorDrive {
    Effector effector = Effector::Posture;
    std::variant<drives::Move, drives::Push, drives::Bear, drives::Gaze, drives::Face, drives::Go> what;
};

/// What happens to a loose prop when a limb that the motor moves meets it.
struct Sending {
    CodeId prop;
    CodeId towards;
    CodeId speed;
    CodeId rising;
};

/// Where a motor or a blender is listed.
struct Membership {
    BlenderId blender;
    std::uint32_t rank = 0;
};

/// A motor behaviour. Its parameters are the locals of all its code, which can read the wires of its circuit.
struct Motor {
    std::string name;
    Origin origin;
    RoleId performer;
    std::vector<Parameter> parameters;
    /// It always runs for these, or for the bearers of the trait.
    std::optional<Value> who;
    TraitId trait;
    Circuit circuit;
    /// The signals that it names, with their wires.
    std::vector<std::pair<std::string, std::size_t>> signals;
    /// A number or a truth. Without it, the activation is 1.
    CodeId activation;
    std::string activationSpelling;
    std::vector<MotorDrive> drives;
    /// Indexed by `Effector`.
    std::array<bool, kEffectors> bids{};
    std::optional<Sending> sending;
    std::optional<TextTemplate> words;
    std::vector<Change> notes;
    Membership membership;
};

enum class Blending : std::uint8_t { Average, Priority, Activation };

constexpr std::array<std::string_view, 3> namesOf(Blending /*tag*/) {
    return {"average", "priority", "activation"};
}

struct Blender {
    std::string name;
    Blending blending = Blending::Average;
    Membership membership;
};

struct DrivenCamera {
    std::string name;
    Circuit circuit;
    CodeId eye;
    CodeId eyeHeight;
    CodeId target;
    CodeId targetHeight;
    CodeId lens;
};

/// All of a program that is worked out at every tick.
struct Wiring {
    std::vector<Signal> signals;
    /// Only the roles that have any.
    std::vector<RoleSignals> roles;
    std::vector<Motor> motors;
    std::vector<Blender> blenders;
    /// Each blender after those that it lists.
    std::vector<BlenderId> blendingOrder;
    std::vector<DrivenCamera> cameras;

    const Signal& operator[](SignalId id) const { return signals[id.index()]; }
    const Motor& operator[](MotorId id) const { return motors[id.index()]; }
    const Blender& operator[](BlenderId id) const { return blenders[id.index()]; }

    [[nodiscard]] std::span<const SignalId> signalsOf(RoleId role) const {
        for (const RoleSignals& each : roles) {
            if (each.role == role) {
                return each.signals;
            }
        }
        return {};
    }
};

} // namespace troupe
