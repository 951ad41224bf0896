#pragma once

#include "core/program/evaluator.h"
#include "core/program/wiring.h"
#include "core/simulation/bodies/puppeteer.h"

namespace troupe {

/// Adds up what one puppet's motors ask of it at one tick, each by its say.
class Effectors {
public:
    Effectors(const World& world, Puppeteer& puppeteer, ThingId actor, Evaluator& evaluator);

    /// These two throw `Fault`. The evaluator must be reading the motor's wires.
    void add(const MotorDrive& drive, double weight, std::span<const Value> arguments);
    void send(const Sending& sending, std::span<const Value> arguments);

    [[nodiscard]] BodyOrders orders() const;

private:
    void add(const drives::Move& move);
    void add(const drives::Push& push);
    void add(const drives::Bear& bear);
    void add(const drives::Gaze& gaze);
    void add(const drives::Face& face);
    void add(const drives::Go& go);

    double number(CodeId code, double usual = 0) { return code.valid() ? evaluator_.number(code, arguments_) : usual; }
    /// In stage coordinates.
    Point3 offsetOf(const OwnOffset& offset, BodyPart part);
    /// A person stands for that part, a loose prop for its middle, and anything else for its foot.
    Point3 pointOn(const Value& target, BodyPart part);
    /// A point or a thing. If it is nobody, the fault is laid at that expression.
    Value targetOf(CodeId code);
    /// From the actor, in the plan.
    Point wayTo(CodeId target);

    const World& world_;
    Puppeteer& puppeteer_;
    ThingId actor_;
    Evaluator& evaluator_;
    Stance stance_;
    std::span<const Value> arguments_;
    double weight_ = 0;

    /// Its targets, efforts and gaze are sums by weight.
    BodyOrders sum_;
    std::array<double, kLimbs> targetWeights_{};
    std::array<double, kLimbs> holdWeights_{};
    double gazeWeight_ = 0;
    Point facing_;
};

} // namespace troupe
