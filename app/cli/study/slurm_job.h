#pragma once

#include "app/cli/study/study_command.h"

namespace troupe {

/// Has Slurm make the runs that a folder which is set up still lacks, waits for them, and writes the tables. Says what
/// went wrong unless it returns `Done`.
ExitStatus runOnSlurm(const StudyCommand& command, const std::filesystem::path& folder, const Console& console);

} // namespace troupe
