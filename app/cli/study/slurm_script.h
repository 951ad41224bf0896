#pragma once

#include "app/cli/study/study_command.h"

namespace troupe {

/// A job array with a task for each shard that still has work.
struct SlurmArray {
    std::filesystem::path program;
    std::filesystem::path folder;
    std::size_t shardCount = 1;
    /// Their numbers, as in "1-3,7".
    std::string shards;
    bool retriesFailed = false;
};

/// The paths must be absolute. Each task's log goes to the folder from which the script is submitted.
std::string slurmScript(const SlurmArray& array, const SlurmChoices& choices);
std::string slurmLogName(std::string_view job, std::string_view task);

} // namespace troupe
