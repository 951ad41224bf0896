#include "app/cli/commands.h"
#include "app/cli/options/lengths.h"
#include "app/cli/options/option_kinds.h"
#include "core/base/spelling.h"
#include "core/exchange/network/words.h"

namespace troupe {
namespace {

constexpr std::size_t kMostOnAMap = 100'000;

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

} // namespace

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

    addCalendarCommand(app, request);
    addNetworkCommand(app, request);
}

} // namespace troupe
