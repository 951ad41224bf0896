#pragma once

#include "app/cli/console.h"
#include "core/calendar/zone.h"
#include "core/exchange/animation/animation_export.h"
#include "core/exchange/crowd/trajectories.h"
#include "core/exchange/date_style.h"
#include "core/exchange/dxf/drawing_import.h"
#include "core/exchange/import_target.h"
#include "core/exchange/map/map_import.h"
#include "core/exchange/model/model_import.h"
#include "core/exchange/results/measure_tables.h"
#include "core/exchange/take_tables.h"
#include "core/program/run_options.h"
#include "core/take/measures/heat_map.h"

#include <optional>
#include <string>
#include <vector>

// What each command is given once its words have been parsed. Each `perform` may throw
// `Failure` or `Interruption`. An empty path is one that was not given.

namespace troupe {

struct ExamplesCommand {};

struct CheckCommand {
    std::string scenario;
    RunOptions options;
};

struct SwapFile {
    Ticks time;
    std::string scenario;
};

struct RunCommand {
    /// Or a take, which is then made again.
    std::string scenario;
    std::string output;
    RunOptions options;
    std::vector<SwapFile> swaps;
    int threads = 0;
    /// Of the study whose folder `scenario` names, counted from 1.
    std::optional<std::size_t> row;
};

struct WhyCommand {
    std::string take;
    std::string actor;
    /// From the start of the run, or from midnight.
    struct Moment {
        Ticks time;
        bool byTheClock = false;
    } at;
};

struct AskCommand {
    std::string take;
    std::string question;
    WhyCommand::Moment at;
    std::string within;
    bool believed = false;
};

struct HeatMapFormat {
    friend bool operator==(HeatMapFormat, HeatMapFormat) = default;
};

using ExportFormat = std::variant<TakeTable, MeasureTable, AnimationFormat, TrajectoryFormat, HeatMapFormat>;

struct ExportCommand {
    std::string take;
    /// "-" for standard output.
    std::string output;
    ExportFormat format = TakeTable::Tracks;
    Ticks every = kMotionStep;
    std::optional<std::string> actor;
    std::optional<std::string> level;
    TimeSpan span{Ticks{}, kNever};
    /// The names, spans and actors of these two are not used.
    AnimationRequest animation;
    HeatRequest heat;
    std::vector<HeatKind> maps;
    /// Empty for all.
    std::vector<std::string> measures;
};

struct ConvertCommand {
    std::string scenario;
    std::string output;
};

struct ImportDestination {
    std::string output;
    std::string into;
};

struct ImportPlanCommand {
    std::string area;
    std::vector<std::string> exits;
    std::string people;
    ImportDestination to;
};

struct ImportMapCommand {
    std::string map;
    MapOptions options;
    ImportDestination to;
    bool json = false;
};

struct ImportDxfCommand {
    std::string file;
    /// Over the guesses. Later ones win.
    std::vector<std::pair<std::string, LayerKind>> layers;
    std::optional<DrawingUnit> unit;
    /// Its kinds and its unit are not used.
    DrawingChoices choices;
    ImportDestination to;
};

struct ImportModelCommand {
    std::string file;
    /// Its scale is not used.
    ModelChoices choices;
    /// At most one of these is given.
    std::optional<double> scale;
    std::optional<Metres> height;
    std::optional<Metres> length;
    ImportDestination to;
};

struct ImportPddlCommand {
    std::string domain;
    std::string problem;
    ImportDestination to;
};

struct PlanCommand {
    std::string scenario;
    RunOptions options;
    bool optimal = false;
    bool json = false;
};

struct LivesSource {
    std::string file;
    std::optional<DateOrder> dates;
    Assignments assigned;
};

struct ImportCalendarCommand {
    LivesSource from;
    ImportDestination to;
};

struct ImportCastCommand {
    LivesSource from;
    ImportDestination to;
};

struct CalendarCommand {
    /// An iCalendar file, a table or a scenario.
    std::string file;
    std::optional<DateOrder> dates;
    /// Midnights. The last day is not included.
    std::optional<LocalTime> from;
    std::optional<LocalTime> to;
    std::optional<Zone> zone;
    bool json = false;
    bool conflicts = false;
    std::string output;
};

struct ImportNetworkCommand {
    std::string file;
    ImportDestination to;
};

struct NetworkCommand {
    struct Finding {
        std::string node;
        std::string state;
    };
    struct Likelihood {
        std::string node;
        std::vector<double> weights;
    };

    /// Another program's network, a scenario, or a file of the library as in `use`.
    std::string file;
    std::optional<std::string> name;
    std::vector<Finding> evidence;
    std::vector<Likelihood> likelihoods;
    bool json = false;
    std::string output;
};

struct TidyCommand {
    std::string scenario;
    std::string output;
    bool onlyCheck = false;
};

struct RenameCommand {
    std::string scenario;
    std::string name;
    std::string newName;
    std::string output;
};

struct KeepCommand {
    std::string scenario;
    std::string take;
    /// Empty for everyone.
    std::vector<std::string> only;
    std::vector<std::string> except;
    std::vector<std::string> exceptReactingTo;
    std::string output;
};

struct ReleaseCommand {
    std::string scenario;
    /// Empty for everyone.
    std::vector<std::string> names;
    std::string output;
};

struct RevisionsCommand {
    std::string project;
    /// Counted from 1.
    std::optional<std::size_t> show;
};

ExitStatus perform(const ExamplesCommand& command, const Console& console);
ExitStatus perform(const CheckCommand& command, const Console& console);
ExitStatus perform(const RunCommand& command, const Console& console);
ExitStatus perform(const WhyCommand& command, const Console& console);
ExitStatus perform(const AskCommand& command, const Console& console);
ExitStatus perform(const ExportCommand& command, const Console& console);
ExitStatus perform(const ConvertCommand& command, const Console& console);
ExitStatus perform(const ImportPlanCommand& command, const Console& console);
ExitStatus perform(const ImportMapCommand& command, const Console& console);
ExitStatus perform(const ImportDxfCommand& command, const Console& console);
ExitStatus perform(const ImportModelCommand& command, const Console& console);
ExitStatus perform(const ImportPddlCommand& command, const Console& console);
ExitStatus perform(const PlanCommand& command, const Console& console);
ExitStatus perform(const ImportCalendarCommand& command, const Console& console);
ExitStatus perform(const ImportCastCommand& command, const Console& console);
ExitStatus perform(const CalendarCommand& command, const Console& console);
ExitStatus perform(const ImportNetworkCommand& command, const Console& console);
ExitStatus perform(const NetworkCommand& command, const Console& console);
ExitStatus perform(const TidyCommand& command, const Console& console);
ExitStatus perform(const RenameCommand& command, const Console& console);
ExitStatus perform(const KeepCommand& command, const Console& console);
ExitStatus perform(const ReleaseCommand& command, const Console& console);
ExitStatus perform(const RevisionsCommand& command, const Console& console);

} // namespace troupe
