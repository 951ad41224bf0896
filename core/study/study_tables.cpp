#include "core/study/study_tables.h"

#include "core/base/file_messages.h"
#include "core/base/files.h"
#include "core/exchange/csv.h"
#include "core/exchange/results/measure_tables.h"
#include "core/study/study_folder.h"
#include "core/study/study_summary.h"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <fstream>

namespace troupe {
namespace {

constexpr std::string_view kSummaryColumns =
    "figure,unit,n,missing,failed,pending,mean,deviation,ci95_low,ci95_high,min,max";

/// A setting that is named like another column, of either table, is told from it by a prefix.
std::string settingColumns(const StudyResults& results) {
    const std::string taken = fmt::format(",row,variant,seed,status,cause,{},", kSummaryColumns);
    std::string columns;
    for (const Variation& variation : results.design().variations) {
        const std::string& name = variation.setting;
        const bool isTaken = taken.find(fmt::format(",{},", name)) != std::string::npos ||
                             std::ranges::count(results.figures(), name, &StudyFigure::name) > 0;
        columns += fmt::format(",{}", csvCell(isTaken ? "setting." + name : name));
    }
    return columns;
}

std::string settingCells(const StudyDesign& design, std::size_t variant) {
    constexpr int kDecimals = 9;
    std::string cells;
    for (const VariedValue& value : design.valuesOf(variant)) {
        cells += ',';
        cells += value.number && !value.isTimeOfDay()
                     ? formatNumber(inUnit(value.number->value, value.number->dimension), kDecimals)
                     : csvCell(value.text);
    }
    return cells;
}

void writeFigureSummary(const FigureSummary& summary, Dimension dimension, std::ostream& out) {
    const auto write = [&](const auto& whole, auto part) {
        out << ',' << (whole ? valueCell(std::invoke(part, *whole), dimension) : "");
    };
    write(summary.mean, std::identity());
    write(summary.deviation, std::identity());
    write(summary.confidence, &FigureSummary::Interval::low);
    write(summary.confidence, &FigureSummary::Interval::high);
    write(summary.lowest, &FigureSummary::Extreme::value);
    write(summary.highest, &FigureSummary::Extreme::value);
    out << '\n';
}

void fillTable(ReplacementFile& file, const StudyResults& results, void (*write)(const StudyResults&, std::ostream&)) {
    file.fill([&](const std::filesystem::path& path) {
        std::ofstream out(path, std::ios::binary);
        write(results, out);
        if (!out.flush()) {
            const int error = errno;
            throw Failure({path.string()}, messages::kCannotWrite(std::generic_category().message(error)));
        }
    });
}

} // namespace

void writeRunsTable(const StudyResults& results, std::ostream& out) {
    const StudyDesign& design = results.design();
    out << "row,variant,seed" << settingColumns(results) << ",status";
    for (const StudyFigure& figure : results.figures()) {
        out << ',' << csvCell(figure.name);
    }
    out << ",cause\n";
    for (std::size_t row = 0; row < design.runCount(); ++row) {
        const StudyRow run = results.row(row);
        const std::size_t variant = design.variantOf(row);
        out << fmt::format("{},{},{}{},{}", row + 1, variant + 1, static_cast<std::uint64_t>(design.seedOf(row)),
                           settingCells(design, variant), nameOf(run.status));
        for (std::size_t figure = 0; figure < run.values.size(); ++figure) {
            out << ',' << valueCell(run.values[figure], results.figures()[figure].dimension);
        }
        out << ',' << (run.cause ? csvCell(describe(*run.cause)) : "") << '\n';
    }
}

void writeSummaryTable(const StudyResults& results, std::ostream& out) {
    out << "variant" << settingColumns(results) << ',' << kSummaryColumns << '\n';
    for (std::size_t variant = 0; variant < results.design().variantCount(); ++variant) {
        const VariantSummary summary = summariseVariant(results, variant);
        const std::string cells = settingCells(results.design(), variant);
        for (std::size_t index = 0; index < summary.figures.size(); ++index) {
            const StudyFigure& figure = results.figures()[index];
            const FigureSummary& each = summary.figures[index];
            out << fmt::format("{}{},{},{},{},{},{},{}", variant + 1, cells, csvCell(figure.name),
                               unitOf(figure.dimension), each.count, each.missing, summary.failed, summary.pending);
            writeFigureSummary(each, figure.dimension, out);
        }
    }
}

void saveStudyTables(const StudyResults& results, const std::filesystem::path& folder) {
    ReplacementFile runs(folder / kStudyRunsTable);
    ReplacementFile summary(folder / kStudySummaryTable);
    fillTable(runs, results, writeRunsTable);
    fillTable(summary, results, writeSummaryTable);
    summary.commit();
    runs.commit();
}

} // namespace troupe
