#pragma once

#include "app/cli/console.h"

namespace CLI { // NOLINT(readability-identifier-naming)
class App;
}

// Each group of commands declares its options in a file of its own. CLI11 is slow to compile, so the groups are few.

namespace troupe {

/// What the words asked for. It is carried out only once all of them have been found in order.
using Request = std::function<ExitStatus(const Console&)>;

void addRunCommands(CLI::App& app, Request& request);
void addTakeCommands(CLI::App& app, Request& request);
void addStudyCommand(CLI::App& app, Request& request);
void addImportCommands(CLI::App& app, Request& request);
void addEditCommands(CLI::App& app, Request& request);

} // namespace troupe
