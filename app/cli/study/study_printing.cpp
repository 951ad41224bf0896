#include "app/cli/study/study_printing.h"

#include "core/base/shell_word.h"
#include "core/base/spelling.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

namespace troupe {
namespace {

using TextRow = std::vector<std::string>;

std::string spellTimeLeft(std::chrono::seconds left) {
    const auto seconds = left.count();
    const auto minutes = (seconds + 30) / 60;
    if (seconds < 90) {
        return fmt::format("{} s", seconds);
    }
    return minutes < 90 ? fmt::format("{} min", minutes) : fmt::format("{} h {} min", minutes / 60, minutes % 60);
}

std::size_t widthOf(const std::string& text) {
    return static_cast<std::size_t>(
        std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xc0U) != 0x80U; }));
}

/// A column is left out if it has only its heading.
void printAligned(const std::vector<TextRow>& rows, std::ostream& out) {
    std::vector<std::string> lines(rows.size());
    for (std::size_t column = 0; column < rows.front().size(); ++column) {
        if (std::all_of(rows.begin() + 1, rows.end(), [&](const TextRow& row) { return row[column].empty(); })) {
            continue;
        }
        std::size_t width = 0;
        for (const TextRow& row : rows) {
            width = std::max(width, widthOf(row[column]));
        }
        for (std::size_t row = 0; row < rows.size(); ++row) {
            lines[row].append(2 + width - widthOf(rows[row][column]), ' ').append(rows[row][column]);
        }
    }
    for (const std::string& line : lines) {
        out << line.substr(0, line.find_last_not_of(' ') + 1) << '\n';
    }
}

class FigurePrinter {
public:
    FigurePrinter(const StudyResults& results, std::size_t figure, WorstIs worst)
        : design_(results.design()), figure_(results.figures()[figure]), worst_(worst) {
        variants_.reserve(design_.variantCount());
        for (std::size_t variant = 0; variant < design_.variantCount(); ++variant) {
            const VariantSummary whole = summariseVariant(results, variant);
            variants_.push_back({variant, whole.figures[figure], whole.failed, whole.pending});
        }
    }

    void printTable(std::ostream& out) const {
        constexpr std::size_t kMostListed = 72;
        constexpr std::size_t kWorstListed = 20;
        std::vector<Line> listed = variants_;
        out << fmt::format("{} ({})", word(figure_.label), figure_.name);
        if (listed.size() > kMostListed) {
            std::ranges::stable_sort(listed,
                                     [this](const Line& one, const Line& other) { return comesFirst(one, other); });
            listed.resize(kWorstListed);
            out << fmt::format(", in the {} worst of {} variants", kWorstListed, variants_.size());
        }
        out << "\n\n";
        std::vector<TextRow> rows{design_.variedNames()};
        rows.reserve(listed.size() + 1);
        rows.front().insert(rows.front().end(),
                            {"n", "mean", "95% interval", "deviation", "min", "max",
                             figure_.noValueMeansNever ? "never" : "no value", "failed", "pending"});
        for (const Line& line : listed) {
            rows.push_back(cellsOf(line));
        }
        printAligned(rows, out);
        out << '\n';
    }

    void printWorst(const std::string& folder, std::ostream& out) const {
        std::vector<FigureSummary> summaries(variants_.size());
        std::ranges::transform(variants_, summaries.begin(), &Line::summary);
        const StudyVerdict verdict = judgeVariants(summaries, figure_, worst_);
        const FigureSummary& summary = summaries[verdict.variant];
        if (verdict.kind == StudyVerdict::Kind::RunsAlike) {
            printSameness(summary, out);
        }
        const std::optional<std::size_t> row = verdict.worstRow();
        if (!row) {
            return;
        }
        const bool namesVariant = variants_.size() > 1 && verdict.worstVariant();
        if (namesVariant) {
            out << fmt::format("Worst ({}): {}: {}\n", nameOf(worst_), design_.describeVariant(verdict.variant),
                               spreadOf(summary));
        } else if (variants_.size() > 1) {
            out << fmt::format("Every variant has the same mean, so varying {} makes no difference to this figure.\n",
                               listOf(design_.variedNames()));
        }
        // The worst of many noisy means is partly luck, which the reader should know.
        if (verdict.rivals > 0) {
            out << fmt::format("That interval overlaps with {}.\n", counted(verdict.rivals, "other variant"));
        }
        out << fmt::format("{} run has seed {}. To see it: troupe run {} --row {} -o worst.take\n",
                           namesVariant ? "Its worst" : "The worst", static_cast<std::uint64_t>(design_.seedOf(*row)),
                           shellWord(folder), *row + 1);
    }

private:
    struct Line {
        std::size_t variant = 0;
        FigureSummary summary;
        std::size_t failed = 0;
        std::size_t pending = 0;
    };

    [[nodiscard]] bool comesFirst(const Line& one, const Line& other) const {
        return isWorse(one.summary, other.summary, figure_, worst_);
    }

    [[nodiscard]] std::string spell(std::optional<double> value) const {
        return value ? formatFigure(figure_, value) : "";
    }

    [[nodiscard]] std::string spell(const std::optional<FigureSummary::Extreme>& extreme) const {
        return extreme ? spell(extreme->value) : "";
    }

    [[nodiscard]] std::string spell(const std::optional<FigureSummary::Interval>& interval) const {
        return interval ? fmt::format("{} to {}", spell(interval->low), spell(interval->high)) : "";
    }

    [[nodiscard]] TextRow cellsOf(const Line& line) const {
        const auto unlessZero = [](std::size_t count) { return count == 0 ? "" : std::to_string(count); };
        const std::vector<VariedValue> values = design_.valuesOf(line.variant);
        TextRow cells(values.size());
        std::ranges::transform(values, cells.begin(), &VariedValue::text);
        const FigureSummary& summary = line.summary;
        cells.insert(cells.end(), {std::to_string(summary.count), spell(summary.mean), spell(summary.confidence),
                                   spell(summary.deviation), spell(summary.lowest), spell(summary.highest),
                                   unlessZero(summary.missing), unlessZero(line.failed), unlessZero(line.pending)});
        return cells;
    }

    [[nodiscard]] std::string spreadOf(const FigureSummary& summary) const {
        std::string text;
        if (figure_.noValueMeansNever && summary.missing > 0) {
            text = fmt::format("never in {} of {}{}", summary.missing, counted(summary.missing + summary.count, "run"),
                               summary.count > 0 ? "; otherwise " : "");
        }
        if (summary.count == 1) {
            text += fmt::format("{} with one seed", spell(summary.mean));
        } else if (summary.count > 1) {
            text +=
                fmt::format("mean {} (95% interval {}), from {} to {} over {} seeds", spell(summary.mean),
                            spell(summary.confidence), spell(summary.lowest), spell(summary.highest), summary.count);
        }
        return text;
    }

    void printSameness(const FigureSummary& summary, std::ostream& out) const {
        if (!summary.mean) {
            out << "Every run ends before it gives this figure, so none is the worst. Try a longer --duration.\n";
            return;
        }
        out << fmt::format("Every run gives {}, so none is the worst. {}\n", spell(summary.mean),
                           figure_.origin == FigureOrigin::Run
                               ? "Add a measure to the scenario, or choose a column with --figure."
                               : "Choose another column with --figure.");
    }

    const StudyDesign& design_;
    const StudyFigure& figure_;
    WorstIs worst_;
    std::vector<Line> variants_;
};

} // namespace

void showProgress(const StudyProgress& progress, ProgressBar& bar) {
    bar.show(progress.share,
             fmt::format("{} of {}{}{}", progress.finished, progress.total,
                         progress.failed > 0 ? fmt::format(", {} failed", progress.failed) : "",
                         progress.timeLeft ? fmt::format(", {} left", spellTimeLeft(*progress.timeLeft)) : ""));
}

void printFailures(const StudyResults& results, const Console& console) {
    constexpr std::size_t kMostCauses = 5;
    const StudyDesign& design = results.design();
    std::vector<std::string> causes;
    for (std::size_t row = 0; row < design.runCount() && causes.size() < kMostCauses; ++row) {
        const std::optional<Diagnostic> cause =
            results.statusOf(row) == RowStatus::Failed ? results.row(row).cause : std::nullopt;
        if (cause && std::ranges::count(causes, describe(*cause)) == 0) {
            causes.push_back(describe(*cause));
            const std::string variant = design.describeVariant(design.variantOf(row));
            console.errors << fmt::format("Row {} ({}{}seed {}) failed: {}\n", row + 1, variant,
                                          variant.empty() ? "" : ", ", static_cast<std::uint64_t>(design.seedOf(row)),
                                          causes.back());
        }
    }
    if (const std::size_t failed = results.count(RowStatus::Failed); failed > causes.size()) {
        console.errors << failed << " runs failed in all; the column 'cause' says why for each\n";
    }
}

void printFigure(const StudyResults& results, std::size_t figure, WorstIs worst, const std::string& folder,
                 std::ostream& out) {
    const FigurePrinter printer(results, figure, worst);
    printer.printTable(out);
    printer.printWorst(folder, out);
}

} // namespace troupe
