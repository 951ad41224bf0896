#pragma once

#include "core/body/controls.h"

#include <memory>
#include <span>

namespace troupe {

class Stage;
struct PhysicsState;

struct PuppetSpec {
    Key key{};
    Appearance appearance;
    Stance stance;
    Point velocity;
    /// How it was posed until now, so that one who lay starts on the ground.
    Gesture gesture = Gesture::None;
};

struct LooseSpec {
    /// The elevation is that of the ground, and `lift` is how far above that its base starts.
    Stance stance;
    Metres lift;
    /// It is a ball if it rolls, and otherwise an upright drum that slides.
    Metres radius;
    Metres height;
    double kilograms = 1;
    double bounce = 0.2;
    bool rolls = false;
};

/// Somebody who is not simulated. Puppets and props bump into it, and it does not notice.
struct Bystander {
    ActorId actor;
    Stance stance;
    Metres radius;
    Metres height;
};

struct BodyState {
    /// On the ground, under the pelvis or under the middle of a prop.
    Stance stance;
    Point3 velocity;
    /// Of the lowest point, above the ground.
    Metres clearance;
    /// A puppet that has fallen and is not yet on its feet again.
    bool down = false;
    /// A prop that lies still, or a puppet whose pose is near enough to the posed one to pass over to that.
    bool settled = false;
};

/// Two bodies that are in contact or hold each other. The lower id is first.
struct BodyContact {
    ActorId first;
    ActorId second;

    friend auto operator<=>(BodyContact, BodyContact) = default;
};

/// The puppets and the loose props, known by their numbers in the take. It is a value: a copy is a checkpoint, and goes
/// on exactly as the original does.
class Physics {
public:
    Physics(std::shared_ptr<const Stage> stage, const Layout& layout);
    Physics(const Physics& other);
    Physics(Physics&& other) noexcept;
    Physics& operator=(const Physics& other);
    Physics& operator=(Physics&& other) noexcept;
    ~Physics();

    /// After a swap. The bodies stay as they are.
    void restage(std::shared_ptr<const Stage> stage, const Layout& layout);
    void setDoorOpen(DoorId door, bool open);

    void add(ActorId actor, const PuppetSpec& spec);
    void add(ActorId actor, const LooseSpec& spec);
    void remove(ActorId actor);
    [[nodiscard]] bool has(ActorId actor) const;

    /// These two hold until they are given again.
    void control(ActorId puppet, const Controls& controls);
    void setBystanders(std::span<const Bystander> bystanders);

    /// Advances by one tick.
    void step();

    [[nodiscard]] BodyState stateOf(ActorId actor) const;
    /// Of a prop, its middle.
    [[nodiscard]] Point3 whereIs(ActorId actor, BodyPart part) const;
    /// At the last tick, in order.
    [[nodiscard]] std::span<const BodyContact> contacts() const;
    /// Every puppet, with a presence of 1, and the props that have moved since they were added.
    [[nodiscard]] BodyFrame frame(Ticks time) const;
    [[nodiscard]] std::size_t sizeInBytes() const;

private:
    std::unique_ptr<PhysicsState> state_;
};

} // namespace troupe
