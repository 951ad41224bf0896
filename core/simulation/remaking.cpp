#include "core/simulation/remaking.h"

#include <algorithm>

namespace troupe {

RunOptions optionsToRemake(const TakeHeader& take, RunOptions changes) {
    changes.seed = changes.seed.value_or(take.seed);
    changes.duration = changes.duration.value_or(take.duration);
    changes.kept.insert(take.kept.begin(), take.kept.end());
    changes.assets.insert(take.assets.begin(), take.assets.end());
    for (const SettingValue& setting : take.settings) {
        if (std::ranges::count(changes.settings, setting.name, &SettingValue::name) == 0) {
            changes.settings.push_back(setting);
        }
    }
    for (const Swap& swap : take.swaps) {
        changes.swaps.push_back({swap.time, swap.scenario});
    }
    std::ranges::stable_sort(changes.swaps, {}, &SwapRequest::time);
    if (changes.inputs == Inputs{}) {
        changes.inputs = take.inputs;
    }
    changes.takesOutsideIntents = changes.takesOutsideIntents || !changes.inputs.intents.empty();
    return changes;
}

} // namespace troupe
