#pragma once

#include "core/report/report_language.h"
#include "core/study/study_summary.h"
#include "core/take/measures/heat_scale.h"

#include <filesystem>
#include <optional>

namespace troupe {

struct TakeHeader;

/// From the start of the run, or the first time after it that the clock shows so long after midnight.
struct ReportMoment {
    Ticks time;
    bool byTheClock = false;
};

struct ReportOptions {
    /// The span of the heat maps. An end that is not given is that of the time in which the measures measured.
    std::optional<ReportMoment> from;
    std::optional<ReportMoment> to;
    /// Its span is not used.
    HeatRequest heat;
    /// Without any: peak density, congestion and use.
    std::vector<HeatKind> maps;
    HeatColours colours = HeatColours::Even;
    /// Of a study: the figure by which the worst variant is chosen, if not its headline, and which end of it is bad.
    std::string figure;
    std::optional<WorstIs> worst;
    /// What the page calls the take's file or the study's folder, if not by its own name.
    std::string name;
    /// The take is in no file that the reader can have, so the page's commands start from the scenario's text.
    bool takeIsUnsaved = false;
    ReportLanguage language;
    /// Is told how far the work has got, from 0 to 1. Returns whether it should go on.
    std::function<bool(double)> onProgress;
};

/// Whether the page on that take holds all that is needed to make its run again.
bool reportSufficesToRemake(const TakeHeader& header);

/// One self-contained HTML page on a take, or on the study in a folder. The same input gives the same bytes. Nothing if
/// it was cancelled. Throws `Failure`.
std::optional<std::string> makeReport(const std::filesystem::path& takeOrStudy, const ReportOptions& options = {});

} // namespace troupe
