#include "app/cli/crowd_exports.h"

#include "app/cli/progress_bar.h"
#include "core/base/files.h"
#include "core/exchange/animation/messages.h"
#include "core/exchange/crowd/heat_table.h"
#include "core/exchange/crowd/level_names.h"

namespace troupe {
namespace {

/// Shows shares of the span that a command asks for, and stops the work when the user does.
class SpanProgress {
public:
    SpanProgress(const ExportCommand& command, const Take& take, const Console& console)
        : console_(console),
          length_(std::max(std::min(command.span.end, take.recordedUntil()) - command.span.begin, kMotionStep)),
          bar_(console, "Exporting", length_) {}

    void operator()(double share) const {
        console_.stopIfInterrupted();
        bar_.show(fromSeconds(share * toSeconds(length_)));
    }

private:
    const Console& console_;
    Ticks length_;
    mutable ProgressBar bar_;
};

void checkSpan(const ExportCommand& command, const Take& take) {
    if (command.span.begin > take.recordedUntil()) {
        throw Failure({command.take}, messages::kSpanAfterTake(command.span.begin, take.recordedUntil()));
    }
    if (command.span.end < command.span.begin) {
        throw Failure({command.take}, messages::kSpanBackwards(command.span.begin, command.span.end));
    }
}

std::optional<Level> levelOf(const ExportCommand& command, const Layout& layout) {
    return command.level ? std::optional(levelCalled(*command.level, layout, command.take)) : std::nullopt;
}

} // namespace

void writeTrajectories(const ExportCommand& command, const Take& take, std::optional<ActorId> actor,
                       const Console& console) {
    checkSpan(command, take);
    const TrajectoryRequest request{command.take, command.span, command.every, actor,
                                    levelOf(command, take.header().layoutAt(command.span.begin))};
    const auto print = [&](std::string_view text) { console.out << text; };
    const auto stopIfAsked = [&](double /*share*/) { console.stopIfInterrupted(); };
    const Diagnostics warnings = command.output == "-"
                                     ? exportPedPy(take, request, print, stopIfAsked)
                                     : saveTrajectories(std::get<TrajectoryFormat>(command.format), take, request,
                                                        command.output, SpanProgress(command, take, console));
    console.report(warnings);
}

void writeHeatMaps(const ExportCommand& command, const Take& take, std::optional<ActorId> actor,
                   const Console& console) {
    checkSpan(command, take);
    const Layout& layout = take.header().layoutAt(command.span.begin);
    const std::optional<Level> level = levelOf(command, layout);
    std::optional<ReplacementFile> file;
    if (command.output != "-") {
        file.emplace(command.output);
    }
    const HeatRequest request{command.span, command.heat.cell, command.heat.congestedFrom, actor};
    const std::vector<HeatMap> maps =
        HeatMapper(take).make(command.maps, request, SpanProgress(command, take, console));
    exportHeatTable(maps, layout, level, [&](std::string_view text) {
        console.stopIfInterrupted();
        if (file) {
            file->append(text);
        } else {
            console.out << text;
        }
    });
    if (file) {
        file->commit();
    }
}

} // namespace troupe
