#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/messages.h"
#include "core/scenario/keep_text.h"
#include "core/simulation/production.h"
#include "core/store/shared_file.h"

namespace troupe {
namespace {

ExitStatus saveWith(const std::optional<Keep>& keep, OpenedProject project, const std::string& destination,
                    const Console& console) {
    project.scenario.text = applyEdits(project.scenario.text, editKeep(project.scenario.text, keep));
    dropUnusedTakes(project);
    const Production production = prepare(project.scenario, {.kept = project.keptTracks, .assets = project.assets});
    console.report(production.diagnostics);
    if (!production.ready()) {
        return ExitStatus::BadInput;
    }
    saveOpenedProject(project, destination);
    console.out << "Wrote " << destination << '\n';
    return ExitStatus::Done;
}

} // namespace

ExitStatus perform(const KeepCommand& command, const Console& console) {
    const std::string destination = destinationOf(command.scenario, command.output);
    OpenedProject project = openProject(command.scenario);
    Keep keep{.take = addKeptTake(project, command.take),
              .except = command.except,
              .exceptReactingTo = command.exceptReactingTo};
    if (!command.only.empty()) {
        keep.who = command.only;
    }
    return saveWith(keep, std::move(project), destination, console);
}

ExitStatus perform(const ReleaseCommand& command, const Console& console) {
    const std::string destination = destinationOf(command.scenario, command.output);
    OpenedProject project = openProject(command.scenario);
    std::optional<Keep> keep = findKeep(project.scenario.text);
    if (!keep) {
        throw Failure({command.scenario}, messages::kNobodyIsKept());
    }
    for (const std::string& name : command.names) {
        keep->release(name);
    }
    return saveWith(command.names.empty() ? std::nullopt : keep, std::move(project), destination, console);
}

} // namespace troupe
