#pragma once

#include "core/body/physics.h"
#include "tests/core/body/pose_gauge.h"
#include "tests/core/stage/layouts.h"

#include <functional>

namespace troupe {

/// A few bodies on a small stage, each puppet with controls that a test can change and a gauge on it.
struct Yard {
    Physics physics;
    std::map<ActorId, Controls> controls;
    std::map<ActorId, PoseGauge> gauges;
    std::size_t bodies = 0;
    Ticks time;
    /// Called after every tick.
    std::function<void()> watch;

    explicit Yard(const Layout& layout = layouts::floorOf(layouts::rectangle({-100, -100}, {100, 100})))
        : physics(layouts::build(layout), layout) {}

    ActorId person(Point point, double degrees = 0, double height = 1.75, Gesture gesture = Gesture::None) {
        const ActorId actor(bodies++);
        physics.add(actor, PuppetSpec{.appearance = {.height = {height}},
                                      .stance = {.position = {point}, .heading = fromDegrees(degrees)},
                                      .gesture = gesture});
        controls[actor];
        return actor;
    }

    ActorId ball(Point point, double lift = 0) {
        physics.add(ActorId(bodies), LooseSpec{{{point}}, {lift}, {0.11}, {0.22}, 0.43, 0.6, true});
        return ActorId(bodies++);
    }

    ActorId drum(Point point, double kilograms) {
        physics.add(ActorId(bodies), LooseSpec{{{point}}, {}, {0.28}, {0.9}, kilograms});
        return ActorId(bodies++);
    }

    /// `steer` is called before every tick.
    void run(double seconds, const std::function<void()>& steer = {}) {
        for (const Ticks end = time + fromSeconds(seconds); time < end; time += Ticks{1}) {
            if (steer) {
                steer();
            }
            for (const auto& [actor, given] : controls) {
                physics.control(actor, given);
            }
            physics.step();
            for (const PuppetPose& pose : physics.frame(time).puppets) {
                gauges[pose.actor].add(pose);
            }
            if (watch) {
                watch();
            }
        }
    }

    [[nodiscard]] Point3 at(ActorId actor, BodyPart part = BodyPart::Pelvis) const {
        return physics.whereIs(actor, part);
    }
    [[nodiscard]] Point placeOf(ActorId actor) const { return physics.stateOf(actor).stance.position.point; }
    LimbControl& limb(ActorId actor, Limb which) { return controls[actor].limbs[static_cast<std::size_t>(which)]; }

    /// Draws a limb to a part of another, or near it, and holds on there.
    void hold(ActorId actor, Limb which, Handhold on, Point3 offset = {}) {
        limb(actor, which) = {.target = at(on.body, on.part) + offset, .hold = on};
    }
};

} // namespace troupe
