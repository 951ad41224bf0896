#pragma once

#include "core/world/bindings.h"

namespace troupe {

struct ChosenOption {
    /// Where to go on. Nothing if no option is open.
    std::optional<StepIndex> step;
    /// If that step starts an action: the arguments with which it was weighed, which may have been drawn by chance.
    std::optional<std::vector<Value>> arguments;
    std::vector<Alternative> alternatives;
};

/// Weighs the options of a `choose` step. One is closed if its condition is false, or if it begins with an action that
/// is vetoed, has nobody to act on, or has a requirement that does not hold. Throws `Fault`.
ChosenOption choose(const World& world, const steps::Choose& step, const Performance& chooser, const Bindings& bindings,
                    Evaluator& evaluator);

} // namespace troupe
