#include "app/cli/options/option_kinds.h"
#include "app/cli/study/study_command.h"
#include "core/study/study_folder.h"

namespace troupe {
namespace {

std::optional<Shard> readShard(const std::string& text) {
    const std::size_t slash = text.find('/');
    const Shard shard{readWhole<std::size_t>(text.substr(0, slash)).value_or(0),
                      readWhole<std::size_t>(text.substr(slash + 1)).value_or(0)};
    return slash != std::string::npos && shard.exists() ? std::optional(shard) : std::nullopt;
}

/// Slurm would take a bare number for minutes, and Troupe for seconds.
std::optional<Ticks> readTimeLimit(const std::string& text) {
    const std::optional<Ticks> limit = parseTime(text);
    const bool isPlain =
        std::ranges::count(text, ':') == 2 || text.find_first_not_of("0123456789.: ") != std::string::npos;
    return isPlain && limit > Ticks{} ? limit : std::nullopt;
}

bool isOneLine(const std::string& text) {
    return !text.empty() && std::ranges::none_of(text, [](unsigned char letter) { return letter < ' '; });
}

void addDesign(CLI::App& app, StudyRequest& request) {
    const auto storeSeeds = [&request](const std::string& text) {
        try {
            request.seeds = SeedList(text).text();
        } catch (const Failure& failure) {
            throw CLI::ValidationError("--seeds", failure.what());
        }
    };
    app.add_option_function<std::string>("--seeds", storeSeeds,
                                         "Such as 1-100 or 1,5,20-30; otherwise the scenario's own")
        ->type_name("SEEDS");
    addAssignments(app, "--vary", "NAME=VALUES", request.variations,
                   "Values of a setting, such as 10,20,50 or 1m..2m/20cm or 8:30am..5pm/10min; may be repeated, and "
                   "every combination is run");
    addSettings(app, request.settings);
    addTime(app, "--duration", request.duration, Ticks{1}, "In place of the scenario's");
}

void addSlurm(CLI::App& app, StudyCommand& command) {
    SlurmChoices& choices = command.slurm;
    CLI::Option* slurm =
        app.add_flag("--slurm", command.usesSlurm, "Submit the shards as a job array, wait, and gather them")
            ->excludes("--shard", "--threads", "--gather");
    const auto readLine = [](const std::string& text) { return isOneLine(text) ? std::optional(text) : std::nullopt; };
    const auto storeOptions = [&choices](const std::vector<std::string>& options) {
        for (const std::string& option : options) {
            if (!isOneLine(option) || !option.starts_with('-')) {
                throw CLI::ValidationError("--sbatch",
                                           "'" + option + "' is not one option on one line, such as --mem=4G");
            }
        }
        choices.options = options;
    };
    for (CLI::Option* option :
         {addCount(app, "--shards", choices.shards, "How many tasks; 16 by default"),
          addCount(app, "--cores", choices.cores, "For each task; 1 by default"),
          addValue(app, "--partition", choices.partition, readLine, "the name of a partition", "Where to run them")
              ->type_name("NAME"),
          addValue(app, "--time-limit", choices.timeLimit, readTimeLimit,
                   "a time with a unit, such as 90min or 2h, or 1:30:00", "For each task")
              ->type_name("TIME"),
          app.add_option_function<std::vector<std::string>>("--sbatch", storeOptions,
                                                            "Another option, as in --sbatch=--mem=4G; may be repeated")
              ->type_name("OPTION")
              ->allow_extra_args(false),
          app.add_flag("--script-only", choices.scriptOnly, "Write the job script, and submit nothing")}) {
        option->needs(slurm)->group("Slurm");
    }
    slurm->group("Slurm");
}

} // namespace

void addStudyCommand(CLI::App& app, Request& request) {
    const auto added =
        addCommand<StudyCommand>(app, request, "study", "Run many seeds over varied settings, and sum them up");
    CLI::App& study = added.app;
    StudyCommand& command = added.command;
    addPath(study, "SCENARIO", command.scenario,
            "A .troupe or .trp file, an example, or the folder of a study to go on with");
    addPath(study, "-o,--output", command.output, "The folder of the study; the runs that it has are not made again")
        ->type_name("FOLDER");
    addDesign(study, command.request);
    study
        .add_option("--figure", command.figure,
                    "The column, or the measure, to sum up at the end; otherwise the first measure")
        ->type_name("NAME");
    addValue(study, "--worst", command.worst, enumNamed<WorstIs>, "highest or lowest",
             "Which end of that figure is the bad one")
        ->type_name("highest|lowest");
    addThreads(study, command.threads, "How many runs at once; 0, the default, is one a core");
    study.add_flag("--retry-failed", command.retriesFailed, "Make the runs that failed again");
    addValue(study, "--shard", command.shard, readShard, "a shard such as 3/8, counted from 1",
             "Make only this share of the runs")
        ->type_name("I/N");
    study.add_option("--gather", command.gathered, "Bring the runs of these folders together, and make none")
        ->type_name("FOLDER")
        ->excludes("SCENARIO", "--seeds", "--vary", "--set", "--duration", "--shard", "--retry-failed");
    addSlurm(study, command);
    study.parse_complete_callback([&command] {
        if (command.scenario.empty() && command.gathered.empty()) {
            throw CLI::RequiredError("SCENARIO");
        }
        if (command.output.empty() && (command.scenario.empty() || !isStudyFolder(command.scenario))) {
            throw CLI::RequiredError("--output");
        }
    });
}

} // namespace troupe
