#pragma once

#include "app/cli/console.h"
#include "core/study/study_running.h"
#include "core/study/study_summary.h"

namespace troupe {

struct SlurmChoices {
    std::size_t shards = 16;
    /// For each shard.
    std::size_t cores = 1;
    std::string partition;
    std::optional<Ticks> timeLimit;
    /// Further options for sbatch, one word each.
    std::vector<std::string> options;
    bool scriptOnly = false;
};

struct StudyCommand {
    /// Or a study's folder, whose design the request then amends. Empty when gathering.
    std::string scenario;
    /// Empty for that same folder.
    std::string output;
    StudyRequest request;
    std::vector<std::string> gathered;

    int threads = 0;
    Shard shard;
    bool retriesFailed = false;
    bool usesSlurm = false;
    SlurmChoices slurm;

    /// Empty for the headline.
    std::string figure;
    std::optional<WorstIs> worst;
};

ExitStatus perform(const StudyCommand& command, const Console& console);

} // namespace troupe
