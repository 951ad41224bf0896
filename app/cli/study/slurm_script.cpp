#include "app/cli/study/slurm_script.h"

#include "app/cli/study/study_printing.h"
#include "core/base/shell_word.h"

#include <fmt/core.h>

#include <cmath>

namespace troupe {
namespace {

/// sbatch splits these lines itself, and knows only quotes, backslashes and comments. The option has no line break.
std::string directive(std::string_view option) {
    if (option.find_first_of(" \"'\\#") == std::string_view::npos) {
        return fmt::format("#SBATCH {}\n", option);
    }
    std::string escaped;
    for (const char letter : option) {
        escaped.append(letter == '"' || letter == '\\' ? 1 : 0, '\\').push_back(letter);
    }
    return fmt::format("#SBATCH \"{}\"\n", escaped);
}

} // namespace

std::string slurmScript(const SlurmArray& array, const SlurmChoices& choices) {
    std::string script = "#!/usr/bin/env bash\n";
    script += directive("--job-name=troupe-study");
    script += directive("--array=" + array.shards);
    script += directive(fmt::format("--cpus-per-task={}", choices.cores));
    // Slurm takes these signs for its own, even in the name of the folder that it was called in. It could then open no
    // log.
    const bool logsItself = array.folder.string().find_first_of("%\\") != std::string::npos;
    script += directive("--output=" + (logsItself ? std::string("/dev/null") : slurmLogName("%A", "%a")));
    if (!choices.partition.empty()) {
        script += directive("--partition=" + choices.partition);
    }
    if (choices.timeLimit) {
        script += directive(fmt::format("--time={:.0f}", std::ceil(toSeconds(*choices.timeLimit) / 60)));
    }
    for (const std::string& option : choices.options) {
        script += directive(option);
    }
    if (logsItself) {
        script += fmt::format("\nexec >{}/\"{}\" 2>&1\n", shellWord((array.folder / "slurm").string()),
                              slurmLogName("${SLURM_ARRAY_JOB_ID}", "${SLURM_ARRAY_TASK_ID}"));
    }
    return script +
           fmt::format(
               "\nexec {} study {} --shard \"$SLURM_ARRAY_TASK_ID/{}\" --threads \"${{SLURM_CPUS_PER_TASK:-1}}\"{}\n",
               shellWord(array.program.string()), shellWord(array.folder.string()), array.shardCount,
               array.retriesFailed ? " --retry-failed" : "");
}

std::string slurmLogName(std::string_view job, std::string_view task) {
    return fmt::format("job-{}-shard-{}.log", job, task);
}

} // namespace troupe
