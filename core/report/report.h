#pragma once

#include "core/take/measures/heat_scale.h"

#include <filesystem>
#include <optional>

namespace troupe {

struct ReportLanguage {
    /// As in "de".
    std::string code = "en";
    /// For the patterns of the catalogue, and for the descriptions in the bundled files. Null leaves them English.
    Translator patterns;
    Translator libraryTexts;
};

struct ReportOptions {
    /// The span of the heat maps. An end that is not given is that of the time in which the measures measured.
    std::optional<Ticks> from;
    std::optional<Ticks> to;
    /// Without any: peak density, congestion and use.
    std::vector<HeatKind> maps;
    HeatColours colours = HeatColours::Even;
    /// Of a study: the figure by which the worst variant is chosen, if not its headline, and which end of it is bad.
    std::string figure;
    std::optional<bool> lowIsWorse;
    /// What the page calls the take's file or the study's folder, if not by its own name.
    std::string name;
    ReportLanguage language;
    /// Is told how far the work has got, from 0 to 1. Returns whether it should go on.
    std::function<bool(double)> onProgress;
};

/// One self-contained HTML page on a take, or on the study in a folder. The same input gives the same bytes. Nothing if
/// it was cancelled. Throws `Failure`.
std::optional<std::string> makeReport(const std::filesystem::path& takeOrStudy, const ReportOptions& options = {});

} // namespace troupe
