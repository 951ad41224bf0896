#include "app/cli/commands.h"
#include "app/cli/measures_command.h"
#include "app/cli/options/lengths.h"
#include "app/cli/report_command.h"
#include "core/exchange/network/words.h"

namespace troupe {
namespace {

std::string dashForStandardOutput(const std::string& path) {
    return path == "/dev/stdout" || path == "/dev/fd/1" || path == "/proc/self/fd/1" ? "-" : path;
}

std::optional<WhyCommand::Moment> parseMoment(std::string_view text) {
    constexpr Ticks kHalfADay{12 * 3600 * kTicksPerSecond};
    const bool byTheClock = text.ends_with("am") || text.ends_with("pm");
    std::string digits(byTheClock ? text.substr(0, text.find_first_of(" ap")) : text);
    if (byTheClock) {
        digits += std::ranges::count(digits, ':') == 0 ? ":00:00" : (std::ranges::count(digits, ':') == 1 ? ":00" : "");
    }
    const std::optional<Ticks> time = parseTime(digits);
    if (!time || *time < Ticks{}) {
        return std::nullopt;
    }
    const Ticks afternoon = text.ends_with("pm") ? kHalfADay : Ticks{};
    return WhyCommand::Moment{byTheClock ? Ticks{time->value % kHalfADay.value} + afternoon : *time, byTheClock};
}

constexpr const char* kMoments = "a time such as 42s, 2min, 1:30 or '10:15 am'";

void addMoment(CLI::App& app, WhyCommand::Moment& moment) {
    addValue(app, "--at", moment, parseMoment, kMoments, "From the start of the run, or by the clock with am or pm")
        ->type_name("TIME")
        ->required();
}

std::optional<ExportFormat> readExportFormat(const std::string& text) {
    if (const std::optional<TakeTable> table = enumNamed<TakeTable>(text)) {
        return *table;
    }
    if (const std::optional<TrajectoryFormat> format = enumNamed<TrajectoryFormat>(text)) {
        return *format;
    }
    if (const std::optional<MeasureTable> table = enumNamed<MeasureTable>(text)) {
        return *table;
    }
    return text == "heatmap" ? std::optional<ExportFormat>(HeatMapFormat{}) : enumNamed<AnimationFormat>(text);
}

std::optional<double> readFrameRate(const std::string& text) {
    double rate = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), rate);
    const bool isRead = error == std::errc() && end == text.data() + text.size();
    return isRead && rate >= 1 && rate <= kMostFramesPerSecond ? std::optional(rate) : std::nullopt;
}

constexpr const char* kHeatKinds = "mean-density, peak-density, congestion, use, time-spent, speed or last-occupied";

void addHeatOptions(CLI::App& app, std::vector<HeatKind>& maps, HeatRequest& heat) {
    const auto store = [&maps](const std::vector<std::string>& names) {
        for (const std::string& name : names) {
            const std::optional<HeatKind> kind = enumNamed<HeatKind>(name);
            if (!kind) {
                throw CLI::ValidationError("--map", "'" + name + "' is not " + kHeatKinds);
            }
            if (std::ranges::count(maps, *kind) == 0) {
                maps.push_back(*kind);
            }
        }
    };
    app.add_option_function<std::vector<std::string>>("--map", store, std::string("Which heat maps: ") + kHeatKinds)
        ->type_name("KIND,...")
        ->delimiter(',')
        ->allow_extra_args(false);
    const auto readCell = [](const std::string& text) {
        const std::optional<Metres> cell = readLength(text);
        return cell >= kSmallestHeatCell && cell <= kLargestHeatCell ? cell : std::nullopt;
    };
    addValue(app, "--cell", heat.cell, readCell, "a length from 0.1m to 5m",
             "The side of their cells; 0.5m by default, or more for a city")
        ->type_name("LENGTH");
    const auto readDensity = [](const std::string& text) {
        const std::optional<double> density = network_files::numberIn(text);
        return density > 0 ? density : std::nullopt;
    };
    addValue(app, "--congested-from", heat.congestedFrom, readDensity, "a number above zero",
             "The people a square metre that count as congestion; 2 by default")
        ->type_name("N");
}

void addMeasureNames(CLI::App& app, std::vector<std::string>& names) {
    app.add_option("--measure", names, "Only this measure; may be repeated")
        ->type_name("NAME")
        ->allow_extra_args(false);
}

void checkExportOptions(const CLI::App& app, const ExportCommand& command) {
    const bool isAnimation = std::holds_alternative<AnimationFormat>(command.format);
    const bool isTrajectories = std::holds_alternative<TrajectoryFormat>(command.format);
    const bool isHeatMap = std::holds_alternative<HeatMapFormat>(command.format);
    const bool isOfMeasures = std::holds_alternative<MeasureTable>(command.format);
    const auto refuse = [&app](bool misplaced, std::initializer_list<const char*> options, const char* reason) {
        for (const char* option : options) {
            if (misplaced && app.count(option) > 0) {
                throw CLI::ValidationError(option, reason);
            }
        }
    };
    refuse(!isAnimation, {"--fps", "--max-size"}, "only gltf and bvh take this");
    refuse(!isAnimation && !isTrajectories && !isHeatMap, {"--from", "--to"},
           "only gltf, bvh, pedpy, jupedsim and heatmap take this");
    refuse(!isTrajectories && !isHeatMap, {"--level"}, "only pedpy, jupedsim and heatmap take this");
    refuse(!isHeatMap, {"--map", "--cell", "--congested-from"}, "only heatmap takes this");
    refuse(isAnimation, {"--every"}, "gltf and bvh take --fps instead");
    refuse(!isOfMeasures, {"--measure"}, "only measures, observations and figures take this");
    refuse(isOfMeasures, {"--every"}, "a measure's own 'every' clause says how often it is sampled");
    refuse(isOfMeasures && command.format != ExportFormat(MeasureTable::Observations), {"--actor"},
           "of the tables of measures, only observations are about single actors");
    refuse(isHeatMap, {"--every"}, "a heat map always counts every step of 0.1 s");
    refuse(command.format == ExportFormat(TrajectoryFormat::JuPedSim) && command.output == "-", {"--output"},
           "jupedsim is an SQLite file, which cannot go to standard output");
    if (isHeatMap && command.maps.empty()) {
        throw CLI::ValidationError("--format", std::string("say which heat map with --map: ") + kHeatKinds);
    }
    if (command.format == ExportFormat(AnimationFormat::Bvh) && !command.actor) {
        throw CLI::ValidationError("--format", "bvh holds one person; say which with --actor");
    }
}

void addExportCommand(CLI::App& parent, Request& request) {
    const auto added = addCommand<ExportCommand>(parent, request, "export",
                                                 "Write a take as a table, as animation or for other tools");
    CLI::App& app = added.app;
    ExportCommand& command = added.command;
    addPath(app, "TAKE", command.take, "A .take file")->required();
    addValue(app, "--format", command.format, readExportFormat,
             "one of tracks, actors, events, measures, observations, figures, gltf, bvh, pedpy, jupedsim and heatmap",
             "A table or a heat map as CSV, the scene as .glb or .gltf, one person's skeleton, or trajectories")
        ->type_name("tracks|actors|events|measures|observations|figures|gltf|bvh|pedpy|jupedsim|heatmap")
        ->required();
    addPath(app, "-o,--output", command.output, "The file to write, or - for standard output")
        ->required()
        ->transform(dashForStandardOutput);
    addTime(app, "--every", command.every, Ticks{1},
            "The time between rows of tracks or trajectories; 0.1s by default");
    app.add_option("--actor", command.actor, "Only this actor")->type_name("NAME");
    app.add_option("--level", command.level, "Only this level, which may be Ground")->type_name("NAME");
    addMeasureNames(app, command.measures);
    addTime(app, "--from", command.span.begin, Ticks{}, "Where an animation, trajectories or a heat map begin");
    addTime(app, "--to", command.span.end, Ticks{}, "Where they end");
    addValue(app, "--fps", command.animation.framesPerSecond, readFrameRate, "a number from 1 to 240",
             "The frames a second of an animation; 30 by default")
        ->type_name("N");
    app.add_option("--max-size", command.animation.megabytes, "Fail rather than write more; 500 by default")
        ->type_name("MB")
        ->check(CLI::Range(std::size_t{1}, kMostMegabytes));
    addHeatOptions(app, command.maps, command.heat);
    app.parse_complete_callback([&app, &command] { checkExportOptions(app, command); });
}

void addReportCommand(CLI::App& parent, Request& request) {
    const auto added = addCommand<ReportCommand>(parent, request, "report", "Write one web page on a take or a study");
    CLI::App& app = added.app;
    ReportOptions& options = added.command.options;
    addPath(app, "TAKE", added.command.source, "A .take file, or the folder of a study")->required();
    addPath(app, "-o,--output", added.command.output, "The .html file to write, or - for standard output")
        ->required()
        ->transform(dashForStandardOutput);
    const auto readMoment = [](const std::string& text) {
        const std::optional<WhyCommand::Moment> moment = parseMoment(text);
        return moment ? std::optional(ReportMoment{moment->time, moment->byTheClock}) : std::nullopt;
    };
    addValue(app, "--from", options.from, readMoment, kMoments, "Where the heat maps begin")->type_name("TIME");
    addValue(app, "--to", options.to, readMoment, kMoments, "Where they end")->type_name("TIME");
    addHeatOptions(app, options.maps, options.heat);
    addValue(app, "--colours", options.colours, enumNamed<HeatColours>,
             "even, fruin-walkways, fruin-stairs or fruin-queues",
             "For densities: even, fruin-walkways, fruin-stairs or fruin-queues")
        ->type_name("NAME");
    app.add_option("--figure", options.figure, "The column, or the measure, by which a study's worst variant is chosen")
        ->type_name("NAME");
    addValue(app, "--worst", options.worst, enumNamed<WorstIs>, "highest or lowest",
             "Which end of that figure is the bad one")
        ->type_name("highest|lowest");
}

} // namespace

void addTakeCommands(CLI::App& app, Request& request) {
    const auto why = addCommand<WhyCommand>(app, request, "why", "Explain what an actor is doing at one moment");
    addPath(why.app, "TAKE", why.command.take, "A .take file")->required();
    why.app.add_option("ACTOR", why.command.actor, "A name, as in the table of actors")->required();
    addMoment(why.app, why.command.at);

    const auto ask = addCommand<AskCommand>(app, request, "ask", "Work out an expression or a query at one moment");
    addPath(ask.app, "TAKE", ask.command.take, "A .take file")->required();
    ask.app.add_option("EXPRESSION", ask.command.question, "Such as 'Ann.money' or 'friend(Ann, who)'")->required();
    addMoment(ask.app, ask.command.at);
    ask.app.add_option("--within", ask.command.within, "The actor who is 'self'")->type_name("ACTOR");
    ask.app.add_flag("--believed", ask.command.believed, "As that actor believes things to be");

    const auto measures =
        addCommand<MeasuresCommand>(app, request, "measures", "Print the figures of a take's measures");
    addPath(measures.app, "TAKE", measures.command.take, "A .take file")->required();
    addMeasureNames(measures.app, measures.command.measures);
    measures.app.add_flag("--json", measures.command.json, "Print them as JSON");

    addExportCommand(app, request);
    addReportCommand(app, request);
}

} // namespace troupe
