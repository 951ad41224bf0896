#include "app/cli/arguments.h"
#include "app/cli/backup.h"
#include "app/cli/commands.h"
#include "app/cli/messages.h"
#include "core/base/file_limits.h"
#include "core/base/files.h"
#include "core/base/spelling.h"
#include "core/decision/inference.h"
#include "core/exchange/calendar/calendar_file.h"
#include "core/exchange/calendar/schedules.h"
#include "core/exchange/cast/cast_import.h"
#include "core/exchange/dxf/messages.h"
#include "core/exchange/map/map_import.h"
#include "core/exchange/network/network_file.h"
#include "core/exchange/pddl/pddl_import.h"
#include "core/exchange/plan_import.h"
#include "core/exchange/script_writer.h"
#include "core/exchange/text_scan.h"
#include "core/models/gltf.h"
#include "core/scenario/network_text.h"
#include "core/scenario/script_length.h"
#include "core/scenario/text_tools.h"
#include "core/simulation/production.h"
#include "core/store/assets.h"
#include "core/store/shared_file.h"

#include <fmt/core.h>

#include <algorithm>

namespace troupe {
namespace {

/// What is imported is sound by itself, but may clash with the scenario: its people may stand in one of its buildings.
bool fitsIn(const Project& before, const std::string& after, const Console& console) {
    const Production combined =
        prepare({before.scenario.name, after}, {.kept = before.keptTracks, .assets = before.assets});
    if (combined.ready()) {
        return true;
    }
    console.report({{Severity::Error, {before.scenario.name}, messages::kIntoHasErrors()}});
    console.report(combined.diagnostics);
    return false;
}

/// Returns false, having said why, if the text does not fit the scenario that it is added to.
bool saveImported(OpenedProject project, std::string text, const ImportDestination& destination,
                  const Console& console) {
    if (isTooLong(tokenise(text))) {
        throw Failure({destinationOf(destination.into, destination.output)}, whyTooLong());
    }
    if (!destination.into.empty() && !fitsIn(project, text, console)) {
        return false;
    }
    console.stopIfInterrupted();
    project.scenario.text = std::move(text);
    if (destination.output.empty()) {
        saveOpenedProject(project, destination.into);
    } else {
        saveWithBackup(project, destination.output, console);
    }
    return true;
}

std::optional<std::string_view> textAddedTo(const Project& project, const ImportDestination& destination) {
    return destination.into.empty() ? std::nullopt : std::optional<std::string_view>(project.scenario.text);
}

using LivesImporter = FunctionRef<ImportedLives(std::optional<std::string_view> existingText, Diagnostics&)>;

/// Nothing if it has been refused.
std::optional<ImportedLives> importLives(const LivesSource& from, const ImportDestination& to, const Console& console,
                                         LivesImporter importer) {
    protectInputs(destinationOf(to.into, to.output), {from.file});
    const OpenedProject project = openProject(to.into);
    Diagnostics diagnostics;
    ImportedLives imported = importer(textAddedTo(project, to), diagnostics);
    std::vector<std::string> declared(imported.people.declared().begin(), imported.people.declared().end());
    declared.insert(declared.end(), imported.places.declared().begin(), imported.places.declared().end());
    for (const auto& [name, meant] : from.assigned) {
        if (std::ranges::count(declared, meant) == 0) {
            throw Failure({to.into}, withSuggestion(messages::kNothingToAssign(meant), meant, declared));
        }
    }
    console.report(diagnostics);
    return !hasErrors(diagnostics) && saveImported(project, imported.text, to, console)
               ? std::optional(std::move(imported))
               : std::nullopt;
}

/// The guesses, with what the command says in their place. The name "*" stands for every layer.
std::vector<LayerKind> kindsOf(const Drawing& drawing, const ImportDxfCommand& command) {
    std::vector<LayerKind> kinds = guessKinds(drawing);
    std::vector<std::string> names;
    std::ranges::transform(drawing.layers, std::back_inserter(names), &DrawingLayer::name);
    for (const auto& [name, kind] : command.layers) {
        if (name == "*") {
            std::ranges::fill(kinds, kind);
        } else if (const auto layer = std::ranges::find(names, folded(name), folded); layer != names.end()) {
            kinds[static_cast<std::size_t>(layer - names.begin())] = kind;
        } else {
            throw Failure({command.file}, withSuggestion(messages::kDxfNoSuchLayer(name), name, names));
        }
    }
    return kinds;
}

double scaleOf(const Meshes& meshes, const ImportModelCommand& command) {
    const Point3 size = boundsOf(meshes).size();
    if (command.height) {
        return command.height->value / size.z;
    }
    return command.length ? command.length->value / std::max(size.x, size.y)
                          : command.scale.value_or(guessScale(meshes));
}

} // namespace

ExitStatus perform(const ImportPlanCommand& command, const Console& console) {
    const std::string destination = destinationOf(command.to.into, command.to.output);
    protectInputs(destination, {command.area, command.people});
    protectInputs(destination, command.exits);
    PlanFiles files{.area = readTextFile(command.area), .people = readTextFile(command.people)};
    for (const std::string& exit : command.exits) {
        files.exits.push_back(readTextFile(exit));
    }
    const OpenedProject project = openProject(command.to.into);
    const ImportedScenario imported = importPlan(files, textAddedTo(project, command.to));
    console.report(imported.diagnostics);
    if (!imported.text || !saveImported(project, *imported.text, command.to, console)) {
        return ExitStatus::BadInput;
    }
    console.out << "Wrote " << destination << ": " << counted(imported.actors, "actor") << ", "
                << counted(files.exits.size(), "exit") << '\n';
    return ExitStatus::Done;
}

ExitStatus perform(const ImportCalendarCommand& command, const Console& console) {
    const LivesSource& from = command.from;
    const auto imported = importLives(from, command.to, console, [&](auto existingText, Diagnostics& diagnostics) {
        return importSchedules(readCalendar(from.file, readFileUpTo(kLargestText, from.file), from.dates, diagnostics),
                               from.file, existingText, from.assigned, diagnostics);
    });
    if (imported) {
        console.out << "Wrote " << destinationOf(command.to.into, command.to.output) << ": "
                    << counted(imported->newSchedules, "schedule") << '\n';
    }
    return imported ? ExitStatus::Done : ExitStatus::BadInput;
}

ExitStatus perform(const ImportCastCommand& command, const Console& console) {
    const LivesSource& from = command.from;
    const auto imported = importLives(from, command.to, console, [&](auto existingText, Diagnostics& diagnostics) {
        return importCast(readCastList(readTextFile(from.file), from.dates, diagnostics), existingText, from.assigned,
                          diagnostics);
    });
    if (imported) {
        console.out << fmt::format("Wrote {}: {}, {}, {}\n", destinationOf(command.to.into, command.to.output),
                                   counted(imported->newPeople, "actor"), counted(imported->newSchedules, "schedule"),
                                   counted(imported->newRoutines, "routine"));
    }
    return imported ? ExitStatus::Done : ExitStatus::BadInput;
}

ExitStatus perform(const ImportPddlCommand& command, const Console& console) {
    const std::string destination = destinationOf(command.to.into, command.to.output);
    protectInputs(destination, {command.domain, command.problem});
    const SourceFile domain = readTextFile(command.domain);
    const OpenedProject project = openProject(command.to.into);
    const ImportedTask task = importPddl(domain, readTextFile(command.problem), textAddedTo(project, command.to));
    console.report(task.warnings);
    // A sound task can still go beyond the language's limits, with 33 parameters for instance.
    const bool isSound = !command.to.into.empty() || fitsIn({{destination}}, task.text, console);
    if (!isSound || !saveImported(project, task.text, command.to, console)) {
        return ExitStatus::BadInput;
    }
    console.out << fmt::format("Wrote {}: {}, {}\n", destination, counted(task.objects, "object"),
                               counted(task.actions, "action"));
    return ExitStatus::Done;
}

ExitStatus perform(const ImportNetworkCommand& command, const Console& console) {
    const std::string destination = destinationOf(command.to.into, command.to.output);
    protectInputs(destination, {command.file});
    NetworkImport read = readNetworkFile({command.file, readFileUpTo(kLargestText, command.file)});
    // A network that is too dense is imported all the same, since the editor is the place to thin it out.
    for (const decision::Flaw& flaw : compileNetwork(read.network).flaws) {
        read.warnings.push_back({Severity::Warning,
                                 flaw.node.valid() ? read.places[flaw.node.index()] : SourceLocation{command.file},
                                 flaw.message});
    }
    console.report(read.warnings);
    const OpenedProject project = openProject(command.to.into);
    const std::string& before = project.scenario.text;
    read.network.name = FreeNames(before).claimLike(read.network.name);
    const std::string gap = before.empty() ? "" : (before.ends_with('\n') ? "\n" : "\n\n");
    if (!saveImported(project, before + gap + printNetwork(read.network), command.to, console)) {
        return ExitStatus::BadInput;
    }
    console.out << fmt::format("Wrote {}: network {}, {}\n", destination, spellName(read.network.name),
                               counted(read.network.nodes.size(), "node"));
    return ExitStatus::Done;
}

ExitStatus perform(const ImportMapCommand& command, const Console& console) {
    const std::string destination = destinationOf(command.to.into, command.to.output);
    protectInputs(destination, {command.map});
    const OpenedProject project = openProject(command.to.into);
    const ImportedMap map = importMap(command.map, command.options, textAddedTo(project, command.to));
    console.report(map.diagnostics);
    if (!saveImported(project, map.text, command.to, console)) {
        return ExitStatus::BadInput;
    }
    if (command.json) {
        console.out << fmt::format(R"({{"buildings": {}, "roads": {}, "signals": {}, "crossings": {}, "skipped": {}}})",
                                   map.buildings, map.roads, map.trafficLights, map.crossings, map.skipped)
                    << '\n';
    } else {
        console.out << fmt::format("Wrote {}: {}, {}, {}, {}; {} left out\n", destination,
                                   counted(map.buildings, "building"), counted(map.roads, "road"),
                                   counted(map.trafficLights, "signal"), counted(map.crossings, "crossing"),
                                   map.skipped);
    }
    return ExitStatus::Done;
}

ExitStatus perform(const ImportDxfCommand& command, const Console& console) {
    const std::string destination = destinationOf(command.to.into, command.to.output);
    protectInputs(destination, {command.file});
    Drawing drawing = readDrawing(command.file, readFile(command.file));
    DrawingChoices choices = command.choices;
    choices.kinds = kindsOf(drawing, command);
    choices.unit = command.unit ? *command.unit : guessUnit(drawing, choices.kinds, drawing.warnings);
    console.report(drawing.warnings);
    for (std::size_t index = 0; index < drawing.layers.size(); ++index) {
        const DrawingLayer& layer = drawing.layers[index];
        console.out << fmt::format("  {:<10}{}{}\n", nameOf(choices.kinds[index]), layer.name,
                                   layer.hidden ? " (hidden)" : "");
    }
    const DrawnStage stage = stageOf(drawing, choices);
    console.report(stage.warnings);
    const OpenedProject project = openProject(command.to.into);
    const std::string title = std::filesystem::path(command.file).stem().string();
    if (!saveImported(project, spellStage(stage, choices, title, textAddedTo(project, command.to)), command.to,
                      console)) {
        return ExitStatus::BadInput;
    }
    const Layout& layout = stage.layout;
    console.out << fmt::format("Wrote {}: {} m by {} m; {}, {}, {}, {}, {}\n", destination,
                               formatNumber(stage.bounds.size().x, 1), formatNumber(stage.bounds.size().y, 1),
                               counted(layout.walls.size(), "wall"), counted(layout.doors.size(), "door"),
                               counted(layout.places.size(), "place"), counted(layout.buildings.size(), "building"),
                               counted(layout.props.size(), "prop"));
    return ExitStatus::Done;
}

ExitStatus perform(const ImportModelCommand& command, const Console& console) {
    const std::string destination = destinationOf(command.to.into, command.to.output);
    protectInputs(destination, {command.file});
    const ModelFile file = readModelFile(command.file);
    console.report(file.warnings);
    ModelChoices choices = command.choices;
    choices.name = choices.name.empty() ? std::filesystem::path(command.file).stem().string() : choices.name;
    choices.scale = scaleOf(file.meshes, command);
    const FittedModel model = fitModel(command.file, file.meshes, choices);
    OpenedProject project = openProject(command.to.into);
    const std::string asset = addAsset(project, assetPathFor("models", command.file, ".glb"), writeGlb(model.held));
    const ImportedModel imported = spellModel(model, choices, asset, textAddedTo(project, command.to));
    if (!saveImported(project, imported.text, command.to, console)) {
        return ExitStatus::BadInput;
    }
    const Point3 size = model.bounds.size();
    console.out << fmt::format("Wrote {}: role {}, {} m by {} m and {} m high, {}\n", destination,
                               spellName(imported.role), formatNumber(size.x), formatNumber(size.y),
                               formatNumber(size.z), counted(triangleCount(model.held), "triangle"));
    return ExitStatus::Done;
}

} // namespace troupe
