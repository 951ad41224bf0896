#pragma once

#include "app/cli/commands.h"
#include "core/take/take.h"

#include <string>
#include <vector>

// Checks of what the user named that several commands share. Each throws `Failure`.

namespace troupe {

/// Refuses an output that is one of the inputs, by whatever path or link.
void protectInputs(const std::string& output, const std::vector<std::string>& inputs);

/// Refuses an output that is named like one of Troupe's own files but is not to be one: a slip of the shell's
/// completion should not turn a scenario into a table. Also one whose ending promises a PDF or an office file.
void protectOtherKinds(const std::string& output, std::string_view ownEnding);
/// Refuses to replace a project or a take that a newer Troupe wrote, since this one could not make it again.
void protectNewer(const std::string& output);

/// Where a changed scenario goes: to `output` if there is one, otherwise back where it came from.
std::string destinationOf(const std::string& scenario, const std::string& output);

const ActorRecord& actorNamed(const std::string& name, const Take& take, const std::string& takeFile);
/// A time of day is the first such from the start.
Ticks timeInTake(WhyCommand::Moment moment, const Take& take, const std::string& takeFile);

} // namespace troupe
