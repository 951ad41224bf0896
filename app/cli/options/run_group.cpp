#include "app/cli/commands.h"
#include "app/cli/options/option_kinds.h"

namespace troupe {
namespace {

void addRunOptions(CLI::App& app, RunOptions& options) {
    addValue(app, "--seed", options.seed, readWhole<Seed>, "a whole number from 0 up", "In place of the scenario's")
        ->type_name("N");
    addSettings(app, options.settings);
}

void addSwaps(CLI::App& app, std::vector<SwapFile>& swaps) {
    const auto store = [&swaps](const std::vector<std::string>& texts) {
        for (const std::string& text : texts) {
            const std::size_t equals = text.find('=');
            const std::optional<Ticks> time = parseTime(text.substr(0, equals));
            if (!time || equals == std::string::npos || equals + 1 == text.size()) {
                throw CLI::ValidationError("--swap", "'" + text + "' is not of the form 10s=OTHER.trp");
            }
            swaps.push_back({*time, text.substr(equals + 1)});
        }
    };
    app.add_option_function<std::vector<std::string>>("--swap", store,
                                                      "Go on under another version from then; may be repeated")
        ->type_name("TIME=SCENARIO")
        ->allow_extra_args(false);
}

} // namespace

void addRunCommands(CLI::App& app, Request& request) {
    addCommand<ExamplesCommand>(app, request, "examples", "List the bundled examples");

    const auto check = addCommand<CheckCommand>(app, request, "check", "Find the mistakes in a scenario");
    addScenario(check.app, check.command.scenario);
    addRunOptions(check.app, check.command.options);

    const auto run = addCommand<RunCommand>(app, request, "run", "Simulate a scenario and record a take");
    addPath(run.app, "SCENARIO", run.command.scenario, "A .troupe or .trp file, an example, or a .take to make again")
        ->required();
    addPath(run.app, "-o,--output", run.command.output, "The .take to write")->required();
    addRunOptions(run.app, run.command.options);
    addSwaps(run.app, run.command.swaps);
    addTime(run.app, "--duration", run.command.options.duration, Ticks{1}, "In place of the scenario's");
    addThreads(run.app, run.command.threads, "0, the default, is one a core; the take is the same");
    addCount(run.app, "--row", run.command.row, "With a study's folder for SCENARIO: the run in this row of its table")
        ->excludes("--seed", "--set", "--swap", "--duration");

    const auto plan = addCommand<PlanCommand>(app, request, "plan", "List the steps that reach a scenario's goals");
    addScenario(plan.app, plan.command.scenario);
    addRunOptions(plan.app, plan.command.options);
    plan.app.add_flag("--optimal", plan.command.optimal, "Find the cheapest plan; for one behaviour without a stage");
    plan.app.add_flag("--json", plan.command.json, "Print the cost and the steps as JSON");
}

} // namespace troupe
