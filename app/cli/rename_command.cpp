#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "core/program/outline.h"
#include "core/store/shared_file.h"

namespace troupe {

ExitStatus perform(const RenameCommand& command, const Console& console) {
    const std::string destination = destinationOf(command.scenario, command.output);
    OpenedProject project = openProject(command.scenario);
    project.scenario.text = applyEdits(
        project.scenario.text, renameEdits(project.scenario, command.name, command.newName, project.keptTracks));
    saveOpenedProject(project, destination);
    console.out << "Wrote " << destination << '\n';
    return ExitStatus::Done;
}

} // namespace troupe
