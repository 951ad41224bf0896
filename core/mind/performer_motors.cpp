// The part of Performer that starts and stops motors.
#include "core/mind/effects.h"
#include "core/mind/performer.h"
#include "core/world/motors.h"

namespace troupe {

Performer::Pause Performer::take(const steps::Switch& step) {
    if (step.switching == steps::Switching::Stop) {
        stopMotor(world_, actor_, step.motor);
        return goOn();
    }
    const bool runs = step.switching == steps::Switching::Run;
    std::optional<MotorTie> tie;
    if (runs || current().activity.valid()) {
        // The compiler puts the wait for which it runs straight after this step.
        tie = {current().activity, intent().proposal.name, runs ? StepIndex(current().step.index() + 1) : StepIndex()};
    }
    startMotor(world_, actor_, step.motor, evaluateAll(step.arguments, current().locals, evaluator_), std::move(tie));
    return goOn();
}

} // namespace troupe
