#include "app/cli/command_line.h"

#include "app/cli/commands.h"
#include "core/base/spelling.h"
#include "core/base/version.h"
#include "core/exchange/network/words.h"
#include "core/scenario/parser.h"

#include <CLI/CLI.hpp>

#include <charconv>
#include <memory>

// All options are declared in this one file, because CLI11 is slow to compile.

namespace troupe {
namespace {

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

constexpr int kMostThreads = 1024;
constexpr std::size_t kMostOnAMap = 100'000;
constexpr const char* kElsewhere = "Write here, and leave the scenario as it is";

/// What the words asked for. It is carried out only once all of them have been found in order.
using Request = std::function<ExitStatus(const Console&)>;

template <typename Command>
struct Subcommand {
    CLI::App& app;
    Command& command;
};

template <typename Command>
Subcommand<Command> addCommand(CLI::App& parent, Request& request, const char* name, const char* about) {
    auto command = std::make_shared<Command>();
    CLI::App* app = parent.add_subcommand(name, about)->callback([command, &request] {
        request = [command](const Console& console) { return perform(*command, console); };
    });
    return {*app, *command};
}

/// `read` gives nothing for a text that is not what `wanted` describes.
CLI::Option* addValue(CLI::App& app, const char* name, auto& value, auto read, const char* wanted, const char* about) {
    const auto store = [=, &value](const std::string& text) {
        const auto result = read(text);
        if (!result) {
            throw CLI::ValidationError(name, "'" + text + "' is not " + wanted);
        }
        value = *result;
    };
    return app.add_option_function<std::string>(name, store, about);
}

CLI::Option* addTime(CLI::App& app, const char* name, auto& time, Ticks least, const char* about) {
    const auto read = [least](const std::string& text) {
        const std::optional<Ticks> given = parseTime(text);
        return given >= least ? given : std::nullopt;
    };
    const char* wanted =
        least > Ticks{} ? "a time above zero, such as 10s, 2min or 1:30" : "a time such as 42s, 2min or 1:30";
    return addValue(app, name, time, read, wanted, about)->type_name("TIME");
}

/// CLI11 would wrap a negative number round, and read "010" as 8.
template <typename Number>
std::optional<Number> readWhole(const std::string& text) {
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(Number{number}) : std::nullopt;
}

CLI::Option* addPath(CLI::App& app, const char* name, std::string& path, const char* about) {
    const auto read = [](const std::string& text) { return text.empty() ? std::nullopt : std::optional(text); };
    return addValue(app, name, path, read, "the name of a file", about)->type_name("FILE");
}

void addScenario(CLI::App& app, std::string& scenario) {
    addPath(app, "SCENARIO", scenario, "A .troupe or .trp file, or the name of an example")->required();
}

void addRunOptions(CLI::App& app, RunOptions& options) {
    addValue(app, "--seed", options.seed, readWhole<Seed>, "a whole number from 0 up", "In place of the scenario's")
        ->type_name("N");
    const auto addSettings = [&options](const std::vector<std::string>& assignments) {
        for (const std::string& assignment : assignments) {
            const std::size_t equals = assignment.find('=');
            if (equals == 0 || equals == std::string::npos) {
                throw CLI::ValidationError("--set", "'" + assignment + "' is not of the form NAME=VALUE");
            }
            options.settings.push_back({assignment.substr(0, equals), assignment.substr(equals + 1)});
        }
    };
    app.add_option_function<std::vector<std::string>>("--set", addSettings, "Change a setting; may be repeated")
        ->type_name("NAME=VALUE")
        ->allow_extra_args(false);
}

void addSwaps(CLI::App& app, std::vector<SwapFile>& swaps) {
    const auto store = [&swaps](const std::vector<std::string>& texts) {
        for (const std::string& text : texts) {
            const std::size_t equals = text.find('=');
            const std::optional<Ticks> time = parseTime(text.substr(0, equals));
            if (!time || equals == std::string::npos || equals + 1 == text.size()) {
                throw CLI::ValidationError("--swap", "'" + text + "' is not of the form 10s=OTHER.trp");
            }
            swaps.push_back({*time, text.substr(equals + 1)});
        }
    };
    app.add_option_function<std::vector<std::string>>("--swap", store,
                                                      "Go on under another version from then; may be repeated")
        ->type_name("TIME=SCENARIO")
        ->allow_extra_args(false);
}

void addRunCommands(CLI::App& app, Request& request) {
    addCommand<ExamplesCommand>(app, request, "examples", "List the bundled examples");

    const auto check = addCommand<CheckCommand>(app, request, "check", "Find the mistakes in a scenario");
    addScenario(check.app, check.command.scenario);
    addRunOptions(check.app, check.command.options);

    const auto run = addCommand<RunCommand>(app, request, "run", "Simulate a scenario and record a take");
    addPath(run.app, "SCENARIO", run.command.scenario, "A .troupe or .trp file, an example, or a .take to make again")
        ->required();
    addPath(run.app, "-o,--output", run.command.output, "The .take to write")->required();
    addRunOptions(run.app, run.command.options);
    addSwaps(run.app, run.command.swaps);
    addTime(run.app, "--duration", run.command.options.duration, Ticks{1}, "In place of the scenario's");
    run.app.add_option("--threads", run.command.threads, "0, the default, is one a core; the take is the same")
        ->check(CLI::Range(0, kMostThreads));

    const auto plan = addCommand<PlanCommand>(app, request, "plan", "List the steps that reach a scenario's goals");
    addScenario(plan.app, plan.command.scenario);
    addRunOptions(plan.app, plan.command.options);
    plan.app.add_flag("--optimal", plan.command.optimal, "Find the cheapest plan; for one behaviour without a stage");
    plan.app.add_flag("--json", plan.command.json, "Print the cost and the steps as JSON");
}

void addMoment(CLI::App& app, WhyCommand::Moment& moment) {
    addValue(app, "--at", moment, parseMoment, "a time such as 42s, 2min, 1:30 or '10:15 am'",
             "From the start of the run, or by the clock with am or pm")
        ->type_name("TIME")
        ->required();
}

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
}

std::optional<ExportFormat> readExportFormat(const std::string& text) {
    if (const std::optional<TakeTable> table = enumNamed<TakeTable>(text)) {
        return *table;
    }
    return enumNamed<AnimationFormat>(text);
}

std::optional<double> readFrameRate(const std::string& text) {
    double rate = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), rate);
    const bool isRead = error == std::errc() && end == text.data() + text.size();
    return isRead && rate >= 1 && rate <= kMostFramesPerSecond ? std::optional(rate) : std::nullopt;
}

void checkExportOptions(const CLI::App& app, const ExportCommand& command) {
    const bool isTable = std::holds_alternative<TakeTable>(command.format);
    for (const char* option : {"--from", "--to", "--fps", "--max-size"}) {
        if (isTable && app.count(option) > 0) {
            throw CLI::ValidationError(option, "only gltf and bvh take this");
        }
    }
    if (!isTable && app.count("--every") > 0) {
        throw CLI::ValidationError("--every", "gltf and bvh take --fps instead");
    }
    if (command.format == ExportFormat(AnimationFormat::Bvh) && !command.actor) {
        throw CLI::ValidationError("--format", "bvh holds one person; say which with --actor");
    }
}

void addExportCommand(CLI::App& parent, Request& request) {
    const auto added = addCommand<ExportCommand>(parent, request, "export", "Write a take as a table or as animation");
    CLI::App& app = added.app;
    ExportCommand& command = added.command;
    addPath(app, "TAKE", command.take, "A .take file")->required();
    addValue(app, "--format", command.format, readExportFormat, "one of tracks, actors, events, gltf and bvh",
             "A table as CSV, the scene as .glb or .gltf, or one person's skeleton")
        ->type_name("tracks|actors|events|gltf|bvh")
        ->required();
    addPath(app, "-o,--output", command.output, "The file to write, or - for standard output")->required();
    addTime(app, "--every", command.every, Ticks{1}, "The time between rows of tracks; 0.1s by default");
    app.add_option("--actor", command.actor, "Only this actor")->type_name("NAME");
    addTime(app, "--from", command.animation.span.begin, Ticks{}, "Where an animation begins");
    addTime(app, "--to", command.animation.span.end, Ticks{}, "Where it ends");
    addValue(app, "--fps", command.animation.framesPerSecond, readFrameRate, "a number from 1 to 240",
             "Its frames a second; 30 by default")
        ->type_name("N");
    app.add_option("--max-size", command.animation.megabytes, "Fail rather than write more; 500 by default")
        ->type_name("MB")
        ->check(CLI::Range(std::size_t{1}, kMostMegabytes));
    app.parse_complete_callback([&app, &command] { checkExportOptions(app, command); });
}

void addDestination(CLI::App& app, ImportDestination& destination) {
    CLI::App& result = *app.add_option_group("Result")->require_option(1, 2);
    addPath(result, "-o,--output", destination.output, "The .trp or .troupe to write");
    addPath(result, "--into", destination.into, "A scenario to add to; it is changed unless -o is given");
}

void addDateOrder(CLI::App& app, std::optional<DateOrder>& dates) {
    addValue(app, "--dates", dates, enumNamed<DateOrder>, "day-first or month-first", "How a table means 03/04/2026")
        ->type_name("day-first|month-first");
}

void addLivesSource(CLI::App& app, LivesSource& source, const char* about) {
    addPath(app, "FILE", source.file, about)->required();
    addDateOrder(app, source.dates);
    const auto assign = [&source](const std::vector<std::string>& texts) {
        for (const std::string& text : texts) {
            const std::size_t equals = text.rfind('=');
            if (equals == 0 || equals == std::string::npos) {
                throw CLI::ValidationError("--assign", "'" + text + "' is not of the form NAME=DECLARATION");
            }
            source.assigned[text.substr(0, equals)] = text.substr(equals + 1);
        }
    };
    app.add_option_function<std::vector<std::string>>("--assign", assign,
                                                      "Say whom or where a name in the file means; may be repeated")
        ->type_name("NAME=DECLARATION")
        ->allow_extra_args(false);
}

/// With a unit, or as a bare number of metres.
std::optional<Metres> readLength(const std::string& text) {
    const std::optional<Node> node = parseExpression(text.substr(text.starts_with('-') ? 1 : 0));
    const bool isLength =
        node && node->kind == NodeKind::Number && (node->text == "bare" || node->quantity.dimension == kLength);
    return isLength ? std::optional(Metres{text.starts_with('-') ? -node->quantity.value : node->quantity.value})
                    : std::nullopt;
}

CLI::Option* addSize(CLI::App& app, const char* name, auto& size, const char* about) {
    const auto read = [](const std::string& text) {
        return readLength(text) > Metres{} ? readLength(text) : std::nullopt;
    };
    return addValue(app, name, size, read, "a length above zero, such as 2.5m or 80cm", about)->type_name("LENGTH");
}

void addDxfImport(CLI::App& import, Request& request) {
    const auto dxf = addCommand<ImportDxfCommand>(import, request, "dxf", "A CAD plan, layer by layer");
    ImportDxfCommand& command = dxf.command;
    addPath(dxf.app, "FILE", command.file, "An ASCII DXF drawing")->required();
    const auto store = [&command](const std::vector<std::string>& texts) {
        for (const std::string& text : texts) {
            const std::size_t equals = text.rfind('=');
            const std::optional<LayerKind> kind = enumNamed<LayerKind>(text.substr(equals + 1));
            if (equals == 0 || equals == std::string::npos || !kind) {
                const auto names = namesOf(LayerKind{});
                throw CLI::ValidationError("--layer", "'" + text +
                                                          "' is not of the form NAME=KIND, with one of the kinds " +
                                                          listOf({names.begin(), names.end()}));
            }
            command.layers.emplace_back(text.substr(0, equals), *kind);
        }
    };
    dxf.app
        .add_option_function<std::vector<std::string>>(
            "--layer", store,
            "What a layer holds: walls, doors, ground, buildings, rooms, exits, props, labels or ignored. Otherwise "
            "guessed from its name; may be repeated")
        ->type_name("NAME=KIND")
        ->allow_extra_args(false);
    addValue(dxf.app, "--unit", command.unit, enumNamed<DrawingUnit>, "one of mm, cm, dm, m, in and ft",
             "In place of the drawing's")
        ->type_name("mm|cm|dm|m|in|ft");
    CLI::Option* level =
        dxf.app.add_option("--level", command.choices.level, "The storey; a new name adds one")->type_name("NAME");
    addValue(dxf.app, "--elevation", command.choices.elevation, readLength, "a length such as 3.5m", "Of a new storey")
        ->type_name("LENGTH")
        ->needs(level);
    addSize(dxf.app, "--wall-height", command.choices.wallHeight, "2.6m by default");
    addDestination(dxf.app, command.to);
}

void addModelImport(CLI::App& import, Request& request) {
    const auto [model, command] =
        addCommand<ImportModelCommand>(import, request, "model", "A 3D model, as a prop or a set");
    addPath(model, "FILE", command.file, "A glTF 2.0 model: .glb or .gltf")->required();
    ModelChoices& choices = command.choices;
    addValue(model, "--as", choices.use, enumNamed<ModelUse>, "one of prop, portable, vehicle and set",
             "A prop by default")
        ->type_name("prop|portable|vehicle|set");
    model.add_option("--name", choices.name, "Of its role; otherwise that of the file")->type_name("NAME");
    CLI::App& size = *model.add_option_group("Size")->require_option(0, 1);
    addSize(size, "--height", command.height, "Its real height");
    addSize(size, "--length", command.length, "Its real length, along its longer side");
    addValue(size, "--scale", command.scale, network_files::numberIn, "a number", "Metres for each unit of the file")
        ->type_name("N");
    const auto readAngle = [](const std::string& text) {
        const std::optional<double> degrees = network_files::numberIn(text);
        return degrees ? std::optional(fromDegrees(*degrees)) : std::nullopt;
    };
    addValue(model, "--turn", choices.turn, readAngle, "a number of degrees", "Anticlockwise")->type_name("DEGREES");
    const auto readPoint = [](const std::string& text) {
        const std::size_t comma = text.find(',');
        const std::optional<Metres> x = readLength(text.substr(0, comma));
        const std::optional<Metres> y = readLength(text.substr(comma + 1));
        return x && y && comma != std::string::npos ? std::optional(Point{x->value, y->value}) : std::nullopt;
    };
    addValue(model, "--at", choices.point, readPoint, "a point such as 4,-2.5", "Where it is put, in metres")
        ->type_name("X,Y");
    model.add_flag("--obstacles", choices.obstacles, "For a set: people walk round what stands at body height");
    model.add_flag("--roofless", choices.roofless, "For a set: leave out roofs, ceilings and upper floors");
    addDestination(model, command.to);
}

void addImportCommands(CLI::App& app, Request& request) {
    CLI::App& import =
        *app.add_subcommand("import", "Make a scenario from files of another kind")->require_subcommand(1);

    const auto plan = addCommand<ImportPlanCommand>(import, request, "plan", "A floor plan that people leave");
    addPath(plan.app, "AREA", plan.command.area, "Where people can walk, as WKT in metres")->required();
    plan.app.add_option("--exit", plan.command.exits, "Ways out, as WKT")->type_name("FILE")->required();
    addPath(plan.app, "--people", plan.command.people, "CSV with x and y, and optionally name or id, t and exit")
        ->required();
    addDestination(plan.app, plan.command.to);
    addDxfImport(import, request);
    addModelImport(import, request);

    const auto map =
        addCommand<ImportMapCommand>(import, request, "map", "Streets and buildings, with people and cars");
    addPath(map.app, "MAP", map.command.map, "An OpenStreetMap file: .osm or .osm.pbf")->required();
    const auto readCount = [](const std::string& text) {
        const std::optional<std::size_t> count = readWhole<std::size_t>(text);
        return count <= kMostOnAMap ? count : std::nullopt;
    };
    constexpr const char* kCount = "a whole number from 0 to 100000";
    MapOptions& options = map.command.options;
    addValue(map.app, "--people", options.people, readCount, kCount, "How many are kept on stage")->type_name("N");
    addValue(map.app, "--cars", options.cars, readCount, kCount, "How many are kept on stage")->type_name("N");
    addValue(map.app, "--driving-side", options.drivingSide, enumNamed<DrivingSide>, "left or right",
             "Otherwise guessed from where the map lies")
        ->type_name("left|right");
    map.app.add_flag("--json", map.command.json, "Print the counts as JSON");
    addDestination(map.app, map.command.to);

    const auto calendar = addCommand<ImportCalendarCommand>(import, request, "calendar", "Appointments, as schedules");
    addLivesSource(calendar.app, calendar.command.from, "iCalendar, or CSV as Outlook exports it");
    addDestination(calendar.app, calendar.command.to);

    const auto cast = addCommand<ImportCastCommand>(import, request, "cast", "People, roles, groups and their duties");
    addLivesSource(cast.app, cast.command.from,
                   "CSV: a spreadsheet, contacts from Outlook or Google, or Outlook's tasks");
    addDestination(cast.app, cast.command.to);

    const auto pddl = addCommand<ImportPddlCommand>(import, request, "pddl", "A planning task, as facts and actions");
    addPath(pddl.app, "DOMAIN", pddl.command.domain, "The PDDL file with the actions")->required();
    addPath(pddl.app, "PROBLEM", pddl.command.problem, "The PDDL file with the objects and the goal")->required();
    addDestination(pddl.app, pddl.command.to);

    const auto network = addCommand<ImportNetworkCommand>(import, request, "network", "A decision or Bayesian network");
    addPath(network.app, "FILE", network.command.file, "GeNIe .xdsl, Hugin .net, Netica .dne, BIF or XMLBIF")
        ->required();
    addDestination(network.app, network.command.to);
}

std::optional<std::vector<double>> readWeights(std::string_view text) {
    std::vector<double> weights;
    for (std::size_t start = 0, end = 0; start <= text.size(); start = end + 1) {
        end = std::min(text.find(',', start), text.size());
        const std::optional<double> weight =
            network_files::numberIn(network_files::stripped(text.substr(start, end - start)));
        if (!weight || *weight < 0) {
            return std::nullopt;
        }
        weights.push_back(*weight);
    }
    return weights;
}

/// `store` is given the node and what follows the first '=', and says whether that is of the right form.
void addEvidence(CLI::App& app, const char* name, const char* form, const char* about, auto store) {
    const auto storeAll = [=](const std::vector<std::string>& texts) {
        for (const std::string& text : texts) {
            const std::size_t equals = text.find('=');
            if (equals == 0 || equals == std::string::npos || !store(text.substr(0, equals), text.substr(equals + 1))) {
                throw CLI::ValidationError(name, "'" + text + "' is not of the form " + form);
            }
        }
    };
    app.add_option_function<std::vector<std::string>>(name, storeAll, about)->type_name(form)->allow_extra_args(false);
}

void addNetworkCommand(CLI::App& app, Request& request) {
    const auto network =
        addCommand<NetworkCommand>(app, request, "network", "Ask a decision network, or save it for GeNIe");
    NetworkCommand& command = network.command;
    addPath(network.app, "FILE", command.file, "A scenario, or GeNIe .xdsl, Hugin .net, Netica .dne, BIF or XMLBIF")
        ->required();
    network.app.add_option("--name", command.name, "Which of the scenario's or the library's networks")
        ->type_name("NAME");
    addEvidence(network.app, "--evidence", "NODE=STATE", "What is known; may be repeated",
                [&command](const std::string& node, const std::string& state) {
                    command.evidence.push_back({node, state});
                    return true;
                });
    addEvidence(network.app, "--likelihood", "NODE=W1,W2", "A weight from 0 up for each state; may be repeated",
                [&command](const std::string& node, const std::string& text) {
                    const std::optional<std::vector<double>> weights = readWeights(text);
                    command.likelihoods.push_back({node, weights.value_or(std::vector<double>())});
                    return weights.has_value();
                });
    network.app.add_flag("--json", command.json, "Print the answers as JSON");
    addPath(network.app, "-o,--output", command.output, "An .xdsl file to write the network to");
}

void addCalendarCommand(CLI::App& app, Request& request) {
    constexpr const char* kDate = "a date such as 2026-03-01";
    const auto [calendar, command] =
        addCommand<CalendarCommand>(app, request, "calendar", "List appointments, or save them as iCalendar");
    addPath(calendar, "FILE", command.file, "An iCalendar file, Outlook's CSV, or a scenario")->required();
    addDateOrder(calendar, command.dates);
    CLI::App& wanted = *calendar.add_option_group("Result")->require_option(1, 3);
    CLI::Option* from =
        addValue(wanted, "--from", command.from, parseLocalTime, kDate, "The first day")->type_name("DATE");
    CLI::Option* to =
        addValue(wanted, "--to", command.to, parseLocalTime, kDate, "The day after the last")->type_name("DATE");
    from->needs(to);
    to->needs(from);
    addPath(wanted, "-o,--output", command.output, "An .ics file to write all of them to");
    addValue(calendar, "--zone", command.zone, Zone::named, "a time zone such as Europe/Berlin",
             "Whose clock to list them by; otherwise each by its own")
        ->type_name("ZONE");
    calendar.add_flag("--json", command.json, "Print the list as JSON");
    calendar
        .add_flag("--conflicts", command.conflicts, "Warn of a scenario's double bookings, full rooms and short breaks")
        ->needs(from);
}

void addRetakeCommands(CLI::App& app, Request& request) {
    const auto keep = addCommand<KeepCommand>(app, request, "keep", "Have actors repeat what they did in a take");
    addScenario(keep.app, keep.command.scenario);
    addPath(keep.app, "TAKE", keep.command.take, "A .take file, which is copied into the scenario")->required();
    const auto addNames = [&](const char* option, std::vector<std::string>& names, const char* about) {
        keep.app.add_option(option, names, about)->type_name("NAME");
    };
    addNames("--only", keep.command.only, "Actors, casts or roles; everyone by default");
    addNames("--except", keep.command.except, "Actors, casts or roles that run again");
    addNames("--except-reacting-to", keep.command.exceptReactingTo, "Events; whoever reacted to one runs again");
    addPath(keep.app, "-o,--output", keep.command.output, kElsewhere);

    const auto release = addCommand<ReleaseCommand>(app, request, "release", "Let kept actors run again");
    addScenario(release.app, release.command.scenario);
    release.app.add_option("NAME", release.command.names, "Actors, casts or roles; everyone by default");
    addPath(release.app, "-o,--output", release.command.output, kElsewhere);
}

void addEditCommands(CLI::App& app, Request& request) {
    const auto convert = addCommand<ConvertCommand>(app, request, "convert", "Save a scenario as .trp or .troupe");
    addScenario(convert.app, convert.command.scenario);
    addPath(convert.app, "OUT", convert.command.output, "Its ending chooses the form")->required();

    const auto tidy = addCommand<TidyCommand>(app, request, "tidy", "Even out a scenario's spacing and indentation");
    addScenario(tidy.app, tidy.command.scenario);
    CLI::Option* output = addPath(tidy.app, "-o,--output", tidy.command.output, kElsewhere);
    tidy.app.add_flag("--check", tidy.command.onlyCheck, "Change nothing; fail if it is not tidy")->excludes(output);

    const auto rename = addCommand<RenameCommand>(app, request, "rename", "Rename a declaration and every use of it");
    addScenario(rename.app, rename.command.scenario);
    rename.app.add_option("NAME", rename.command.name, "Its name now")->required();
    rename.app.add_option("NEW_NAME", rename.command.newName, "Its name to be")->required();
    addPath(rename.app, "-o,--output", rename.command.output, kElsewhere);

    const auto history = addCommand<RevisionsCommand>(app, request, "revisions", "List the earlier saves of a project");
    addPath(history.app, "PROJECT", history.command.project, "A .troupe file")->required();
    addValue(history.app, "--show", history.command.show, readWhole<std::size_t>, "the number of a revision",
             "Print the text of one")
        ->type_name("N");
}

/// Names a mistyped command or option first, as CLI11 would only say that the right one is missing.
void explainUsage(const CLI::App& app, const CLI::ParseError& error, const Console& console) {
    const CLI::App* reached = &app;
    std::string path = app.get_name();
    while (!reached->get_subcommands().empty()) {
        reached = reached->get_subcommands().front();
        path += " " + reached->get_name();
    }
    std::string cause = error.what();
    if (const std::vector<std::string> unknown = reached->remaining(); !unknown.empty()) {
        std::vector<std::string> known;
        for (const CLI::App* command : reached->get_subcommands({})) {
            known.push_back(command->get_name());
        }
        for (const CLI::Option* option : reached->get_options()) {
            known.push_back(option->get_name());
        }
        const auto closest = closestName(unknown.front(), known);
        cause = "'" + unknown.front() + "' has no meaning here" + (closest ? "; did you mean '" + *closest + "'?" : "");
    }
    console.errors << path << ": " << cause << "\nSee '" << path << " --help'.\n";
}

ExitStatus carryOut(const Request& request, const Console& console) {
    try {
        const ExitStatus status = request(console);
        if (console.out.flush()) {
            return status;
        }
        console.errors << "troupe: standard output cannot be written\n";
    } catch (const Interruption&) {
        console.errors << "troupe: interrupted; no file was changed\n";
        return ExitStatus::Interrupted;
    } catch (const Failure& failure) {
        console.errors << failure.what() << '\n';
    } catch (const std::bad_alloc&) {
        console.errors << "troupe: there is not enough memory\n";
    } catch (const std::exception& error) {
        console.errors << "troupe: " << error.what() << '\n';
    }
    return ExitStatus::BadInput;
}

} // namespace

ExitStatus runCommandLine(const std::vector<std::string>& words, const Console& console) {
    CLI::App app("Simulates the people of a place from a scenario, and says why they do what they do.", "troupe");
    app.set_version_flag("--version", "troupe " + std::string(troupeVersion()));
    app.require_subcommand(1);
    Request request;
    addRunCommands(app, request);
    addTakeCommands(app, request);
    addExportCommand(app, request);
    addImportCommands(app, request);
    addCalendarCommand(app, request);
    addNetworkCommand(app, request);
    addRetakeCommands(app, request);
    addEditCommands(app, request);
    if (words.empty()) {
        console.errors << app.help();
        return ExitStatus::WrongUsage;
    }
    try {
        std::vector<std::string> lastFirst(words.rbegin(), words.rend());
        app.parse(lastFirst);
    } catch (const CLI::Success& helpOrVersion) {
        app.exit(helpOrVersion, console.out, console.errors);
        return ExitStatus::Done;
    } catch (const CLI::ParseError& error) {
        explainUsage(app, error, console);
        return ExitStatus::WrongUsage;
    }
    return carryOut(request, console);
}

} // namespace troupe
