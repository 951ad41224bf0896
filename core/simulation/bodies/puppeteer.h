#pragma once

#include "core/world/puppetry.h"

namespace troupe {

/// What a puppet's motors ask of it.
struct BodyOrders {
    Controls controls;
    /// Whether they say where it goes, and which way it faces. What they leave unsaid is up to the crowd.
    bool walks = false;
    bool turns = false;
    bool keepsHeading = false;
};

/// Joins the simulated bodies to the rest of the world for one motion step, which must come before the crowd's.
class Puppeteer {
public:
    /// Brings in and takes out the bodies whose time has come. The world's time is that of the end of the step.
    explicit Puppeteer(World& world);

    /// Has the person simulated from this tick, and returns whether it can be: one who sits, rides or is kept cannot.
    bool want(ThingId person);
    /// For this tick, to one who is wanted.
    void order(ThingId person, const BodyOrders& orders);
    void tick(Recorder& recorder);
    /// Tells the crowd and the props where the step has taken them. Whoever has fallen drops what they carry.
    void finish(Recorder& recorder);

private:
    void dropTheGone();
    void admitLooseProps();
    void followDoors();
    void gatherBystanders();
    void steer(ActorId actor, Puppet& puppet, BodyOrders orders);
    void noteContacts();
    void fade();
    void record(Recorder& recorder);
    void moveWalker(ActorId actor, Puppet& puppet);
    void release(Puppet& puppet);
    [[nodiscard]] bool canBePuppet(ThingId thing) const;

    World& world_;
    Ticks stepBegan_;
    /// Those who have had orders at this tick.
    std::vector<ActorId> ordered_;
    bool bystandersAreStale_ = true;
};

} // namespace troupe
