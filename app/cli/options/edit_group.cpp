#include "app/cli/commands.h"
#include "app/cli/options/option_kinds.h"

namespace troupe {
namespace {

constexpr const char* kElsewhere = "Write here, and leave the scenario as it is";

void addRetakeCommands(CLI::App& app, Request& request) {
    const auto keep = addCommand<KeepCommand>(app, request, "keep", "Have actors repeat what they did in a take");
    addScenario(keep.app, keep.command.scenario);
    addPath(keep.app, "TAKE", keep.command.take, "A .take file, which is copied into the scenario")->required();
    const auto addNames = [&](const char* option, std::vector<std::string>& names, const char* about) {
        keep.app.add_option(option, names, about)->type_name("NAME");
    };
    addNames("--only", keep.command.only, "Actors, casts or roles; everyone by default");
    addNames("--except", keep.command.except, "Actors, casts or roles that run again");
    addNames("--except-reacting-to", keep.command.exceptReactingTo, "Events; whoever reacted to one runs again");
    addPath(keep.app, "-o,--output", keep.command.output, kElsewhere);

    const auto release = addCommand<ReleaseCommand>(app, request, "release", "Let kept actors run again");
    addScenario(release.app, release.command.scenario);
    release.app.add_option("NAME", release.command.names, "Actors, casts or roles; everyone by default");
    addPath(release.app, "-o,--output", release.command.output, kElsewhere);
}

} // namespace

void addEditCommands(CLI::App& app, Request& request) {
    addRetakeCommands(app, request);

    const auto convert = addCommand<ConvertCommand>(app, request, "convert", "Save a scenario as .trp or .troupe");
    addScenario(convert.app, convert.command.scenario);
    addPath(convert.app, "OUT", convert.command.output, "Its ending chooses the form")->required();

    const auto tidy = addCommand<TidyCommand>(app, request, "tidy", "Even out a scenario's spacing and indentation");
    addScenario(tidy.app, tidy.command.scenario);
    CLI::Option* output = addPath(tidy.app, "-o,--output", tidy.command.output, kElsewhere);
    tidy.app.add_flag("--check", tidy.command.onlyCheck, "Change nothing; fail if it is not tidy")->excludes(output);

    const auto rename = addCommand<RenameCommand>(app, request, "rename", "Rename a declaration and every use of it");
    addScenario(rename.app, rename.command.scenario);
    rename.app.add_option("NAME", rename.command.name, "Its name now")->required();
    rename.app.add_option("NEW_NAME", rename.command.newName, "Its name to be")->required();
    addPath(rename.app, "-o,--output", rename.command.output, kElsewhere);

    const auto history = addCommand<RevisionsCommand>(app, request, "revisions", "List the earlier saves of a project");
    addPath(history.app, "PROJECT", history.command.project, "A .troupe file")->required();
    addValue(history.app, "--show", history.command.show, readWhole<std::size_t>, "the number of a revision",
             "Print the text of one")
        ->type_name("N");
}

} // namespace troupe
