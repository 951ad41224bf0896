#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/crowd_exports.h"
#include "app/cli/measures_command.h"
#include "app/cli/messages.h"
#include "app/cli/progress_bar.h"
#include "core/base/files.h"

#include <fmt/core.h>

namespace troupe {
namespace {

void writeTable(const ExportCommand& command, const Take& take, const TableSelection& selection,
                const Console& console) {
    if (command.output == "-") {
        exportTable(take, selection, [&](std::string_view text, Ticks /*reached*/) {
            console.stopIfInterrupted();
            console.out << text;
        });
        return;
    }
    ReplacementFile file(command.output);
    ProgressBar bar(console, "Exporting", take.recordedUntil());
    exportTable(take, selection, [&](std::string_view text, Ticks reached) {
        console.stopIfInterrupted();
        file.append(text);
        bar.show(reached);
    });
    file.commit();
}

void writeMeasures(const ExportCommand& command, const Take& take, std::optional<ActorId> actor,
                   const Console& console) {
    std::vector<MeasureResult> results = measuresNamed(command.measures, take, command.take);
    const auto isAnother = [&](const auto& each) { return actor && each.actor != actor; };
    for (MeasureResult& result : results) {
        std::erase_if(result.observations, isAnother);
        std::erase_if(result.shortfalls, isAnother);
    }
    const std::string text = measureCsv(std::get<MeasureTable>(command.format), results, take.actors());
    if (command.output == "-") {
        console.out << text;
    } else {
        replaceFile(command.output, text);
    }
}

ExportedAnimation animate(const ExportCommand& command, const Take& take, std::optional<ActorId> actor,
                          const Console& console) {
    AnimationRequest request = command.animation;
    request.takeName = command.take;
    request.span = command.span;
    request.actor = actor;
    const Ticks length = std::max(std::min(request.span.end, take.recordedUntil()) - request.span.begin, kMotionStep);
    ProgressBar bar(console, "Exporting", length);
    const auto advance = [&](double share) {
        console.stopIfInterrupted();
        bar.show(fromSeconds(share * toSeconds(length)));
    };
    return command.format == ExportFormat(AnimationFormat::Bvh)
               ? exportBvh(take, request, advance)
               : exportGltf(take, request, gltfFormOf(command.output), advance);
}

void writeAnimation(const ExportCommand& command, const Take& take, std::optional<ActorId> actor,
                    const Console& console) {
    if (command.output == "-") {
        console.out << animate(command, take, actor, console).bytes;
        return;
    }
    ReplacementFile file(command.output);
    const ExportedAnimation exported = animate(command, take, actor, console);
    file.append(exported.bytes);
    file.commit();
    console.out << fmt::format("Wrote {}: {} s to {} s, {}, {:.1f} MB\n", command.output,
                               formatNumber(exported.firstFrame, 3), formatNumber(exported.lastFrame, 3),
                               counted(exported.actors, "actor"), static_cast<double>(exported.bytes.size()) / 1e6);
    if (exported.origin != Point{}) {
        console.out << "Its origin is at " << formatPoint(exported.origin) << " on the stage\n";
    }
}

std::string_view endingFor(const ExportFormat& format) {
    if (const auto* trajectories = std::get_if<TrajectoryFormat>(&format)) {
        return *trajectories == TrajectoryFormat::PedPy ? ".txt" : ".sqlite";
    }
    const auto* animation = std::get_if<AnimationFormat>(&format);
    return animation == nullptr ? ".csv" : (*animation == AnimationFormat::Bvh ? ".bvh" : ".glb");
}

} // namespace

ExitStatus perform(const ExportCommand& command, const Console& console) {
    protectInputs(command.output, {command.take});
    protectOtherKinds(command.output, endingFor(command.format));
    const Take take(command.take);
    if (!take.complete()) {
        console.report({{Severity::Warning, {command.take}, messages::kUnfinishedTake(take.recordedUntil())}});
    }
    std::optional<ActorId> actor;
    if (command.actor) {
        actor = actorNamed(*command.actor, take, command.take).id;
    }
    if (const auto* table = std::get_if<TakeTable>(&command.format)) {
        writeTable(command, take, {*table, command.every, actor}, console);
    } else if (std::holds_alternative<MeasureTable>(command.format)) {
        writeMeasures(command, take, actor, console);
    } else if (std::holds_alternative<TrajectoryFormat>(command.format)) {
        writeTrajectories(command, take, actor, console);
    } else if (std::holds_alternative<HeatMapFormat>(command.format)) {
        writeHeatMaps(command, take, actor, console);
    } else {
        writeAnimation(command, take, actor, console);
    }
    return ExitStatus::Done;
}

} // namespace troupe
