#include "editors/playback/take_scenario.h"

#include "core/program/compile.h"

#include <algorithm>

namespace troupe {
namespace {

/// A run may be given `wet` or `yes`, where a script needs `"wet"` and `true`.
std::string spelledForScript(const SettingControl& setting) {
    if (const auto* truth = std::get_if<bool>(&setting.value)) {
        return *truth ? "true" : "false";
    }
    const auto* text = std::get_if<std::string>(&setting.value);
    return text != nullptr ? spellText(*text) : setting.text;
}

} // namespace

std::string withChoicesOfRun(const SourceFile& scenario, const TakeHeader& run) {
    const Outline outline =
        compile(scenario, {.kept = run.kept, .assets = run.assets, .settings = run.settings}).outline;
    std::string text = scenario.text;
    for (const SettingControl& setting : outline.settings) {
        const bool isGiven = std::ranges::count(run.settings, setting.name, &SettingValue::name) > 0;
        if (const auto edit = isGiven ? editSetting(text, setting.name, spelledForScript(setting)) : std::nullopt) {
            text = applyEdits(text, {*edit});
        }
    }
    if (outline.seed != run.seed) {
        text =
            applyEdits(text, {editScenarioClause(text, "seed", std::to_string(static_cast<std::uint64_t>(run.seed)))});
    }
    return text;
}

Project projectOfRun(const TakeHeader& run) {
    return {.scenario = SourceFile{run.scenario.name, withChoicesOfRun(run.scenario, run)},
            .assets = run.assets,
            .keptTracks = run.kept};
}

} // namespace troupe
