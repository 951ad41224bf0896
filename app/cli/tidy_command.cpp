#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/messages.h"
#include "core/scenario/text_tools.h"
#include "core/store/shared_file.h"

namespace troupe {

ExitStatus perform(const TidyCommand& command, const Console& console) {
    OpenedProject project = openProject(command.scenario);
    std::string tidied = tidy(project.scenario.text);
    const bool changes = tidied != project.scenario.text;
    if (changes && command.onlyCheck) {
        throw Failure({command.scenario}, messages::kNotTidy());
    }
    if (!changes && command.output.empty()) {
        console.out << command.scenario << " is tidy\n";
        return ExitStatus::Done;
    }
    const std::string destination = destinationOf(command.scenario, command.output);
    project.scenario.text = std::move(tidied);
    saveOpenedProject(project, destination);
    console.out << "Wrote " << destination << '\n';
    return ExitStatus::Done;
}

} // namespace troupe
