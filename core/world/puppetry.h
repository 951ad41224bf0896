#pragma once

#include "core/body/physics.h"
#include "core/program/body_view.h"
#include "core/world/world.h"

namespace troupe {

/// How one simulated person is joined to its walker in the crowd.
struct Puppet {
    ThingId thing;
    /// See `PuppetPose`.
    double presence = 0;
    /// The last tick at which anything needed it to be simulated.
    Ticks wantedAt;
    /// Its walker is put where the body is. Otherwise the crowd steers, and the body follows.
    bool leads = false;
    /// A motor has walked or turned it during this step.
    bool walksItself = false;
    bool turnsItself = false;
    /// Leading has broken off a walk, which is to be taken up again.
    bool owesWalk = false;
    /// Indexed by `Limb`: whom or what it is told to hold on to.
    std::array<ActorId, kLimbs> holds;
};

/// The bodies that are simulated.
struct Puppetry {
    explicit Puppetry(const World& world);

    Physics physics;
    std::map<ActorId, Puppet> puppets;
    std::map<ActorId, ThingId> looseProps;
    /// The last poses of those who had to stop being puppets at once, as by sitting down, while they fade.
    std::vector<PuppetPose> fading;
    /// Those who have begun a physical action, and may still be at it.
    std::set<ThingId> physical;
    /// Those whom bodies can bump into during this step.
    std::map<ActorId, ThingId> bystanders;
    /// When each pair last met, if that was within a motion step. The lesser of the two is first.
    std::map<std::pair<ThingId, ThingId>, Ticks> contacts;
    /// As the physics has been told.
    std::vector<DoorId> closedDoors;

    /// Whether a tick would change nothing.
    [[nodiscard]] bool isIdle() const {
        return puppets.empty() && looseProps.empty() && fading.empty() && physical.empty() && contacts.empty();
    }
    /// Nobody, unless it is a puppet, a loose prop or a bystander.
    [[nodiscard]] ThingId thingOf(ActorId actor) const;
};

/// Makes it if nothing has been simulated yet.
Puppetry& puppetryOf(World& world);
/// Nothing unless the thing is simulated.
std::optional<BodyState> simulatedState(const World& world, ThingId thing);
/// Whether they have met as simulated bodies within the last motion step.
bool bodiesMet(const World& world, ThingId first, ThingId second);

class TrueBodies final : public BodyView {
public:
    explicit TrueBodies(const World& world) : world_(world) {}

    [[nodiscard]] ThingId contactOf(ThingId thing) const override;
    [[nodiscard]] Metres clearanceOf(ThingId thing) const override;
    [[nodiscard]] bool isDown(ThingId person) const override;
    [[nodiscard]] bool isHolding(ThingId person, ThingId other) const override;
    [[nodiscard]] std::optional<Point> velocityOf(ThingId thing) const override;
    [[nodiscard]] bool isKeyDown(ThingId actor, const std::string& key) const override;

private:
    const World& world_;
};

} // namespace troupe
