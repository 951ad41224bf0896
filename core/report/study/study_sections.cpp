#include "core/base/spelling.h"
#include "core/report/messages.h"
#include "core/report/run/assumption_messages.h"
#include "core/report/run/course_messages.h"
#include "core/report/run/reproduction_messages.h"
#include "core/report/run/sections.h"
#include "core/report/study/findings.h"
#include "core/report/study/study_report_messages.h"
#include "core/study/study_folder.h"

#include <algorithm>

namespace troupe::reporting {
namespace {

constexpr std::size_t kMostVariants = 120;
constexpr std::size_t kMostFiguresAcross = 4;

std::optional<double> valueOf(const std::optional<FigureSummary::Extreme>& extreme) {
    return extreme ? std::optional(extreme->value) : std::nullopt;
}

/// Empty with fewer than two values. It stays within what the figure can be.
std::string intervalOf(const Page& page, const Findings& findings, const StudyFigure& figure,
                       const FigureSummary& summary) {
    if (!summary.confidence) {
        return {};
    }
    const bool mayBeNegative = valueOf(summary.lowest) < 0;
    const double low = mayBeNegative ? summary.confidence->low : std::max(summary.confidence->low, 0.0);
    const double high =
        figure.sort == FigureSort::Share ? std::min(summary.confidence->high, 1.0) : summary.confidence->high;
    return page.say(messages::kReportFromTo(findings.format(figure, low), findings.format(figure, high)));
}

/// A difference between two moments is a span of time.
std::string differenceOf(const Findings& findings, StudyFigure figure, std::optional<double> difference) {
    figure.sort = figure.sort == FigureSort::Moment ? FigureSort::Amount : figure.sort;
    return difference ? findings.format(figure, difference) : "";
}

std::size_t neverIn(const StudyFigure& figure, const FigureSummary& summary) {
    return figure.noValueMeansNever ? summary.missing : 0;
}

void addAlerts(Page& page, const Findings& findings) {
    const std::size_t runs = findings.design().runCount();
    if (const std::size_t pending = findings.results.count(RowStatus::Pending); pending > 0) {
        page.alert(messages::kReportStudyUnfinished(pending, runs), "design");
    }
    if (const std::size_t failed = findings.results.count(RowStatus::Failed); failed > 0) {
        page.alert(messages::kReportStudyFailures(failed, runs), "design");
    }
    if (findings.runsWithStuck > 0) {
        page.alert(messages::kReportStudyStuck(findings.runsWithStuck, runs));
    }
    for (std::size_t shown = 0; shown < findings.shown.size(); ++shown) {
        std::size_t never = 0;
        for (const Findings::Variant& variant : findings.variants) {
            never += neverIn(findings.shownFigure(shown), variant.figures[shown]);
        }
        if (never > 0) {
            page.alert(messages::kReportStudyNever(findings.shownFigure(shown).label, never, runs), "results");
        }
    }
}

void addFailures(Page& page, const Findings& findings) {
    constexpr std::size_t kMostCauses = 30;
    struct Cause {
        std::string text;
        std::size_t firstRow = 0;
        std::size_t runs = 0;
    };
    std::vector<Cause> causes;
    std::size_t others = 0;
    for (std::size_t row = 0; row < findings.design().runCount(); ++row) {
        if (findings.results.statusOf(row) == RowStatus::Failed) {
            const std::string text = page.sentence(findings.results.row(row).cause.value_or(Diagnostic()).message);
            if (const auto known = std::ranges::find(causes, text, &Cause::text); known != causes.end()) {
                ++known->runs;
            } else if (causes.size() < kMostCauses) {
                causes.push_back({text, row, 1});
            } else {
                ++others;
            }
        }
    }
    Table table({{page.say(messages::kReportRuns), Cells::Numbers},
                 {page.say(messages::kReportCause)},
                 {page.say(messages::kReportFirstRun), Cells::Numbers},
                 {page.say(messages::kReportItsSettings)}});
    for (const Cause& cause : causes) {
        table.add({std::to_string(cause.runs), cause.text, std::to_string(cause.firstRow + 1),
                   findings.design().describeVariant(findings.design().variantOf(cause.firstRow))});
    }
    if (others > 0) {
        table.add({std::to_string(others), page.say(messages::kReportOtherCauses(kStudyRunsTable))});
    }
    page.table(messages::kReportFailedRuns, table);
}

Markup cellOf(const Page& page, const Findings& findings, const StudyFigure& figure, const FigureSummary& summary) {
    Markup cell = findings.format(figure, summary.mean);
    if (summary.confidence && summary.mean) {
        cell +=
            styled("span", "margin", " ± " + differenceOf(findings, figure, summary.confidence->high - *summary.mean));
    }
    const std::size_t never = neverIn(figure, summary);
    return never == 0 ? cell : cell + styled("div", "never", page.say(messages::kReportNeverIn(never)));
}

/// For the figures that are shown from `first` on, as many as fit across a page.
Table variantsOf(const Page& page, const Findings& findings, const std::vector<std::size_t>& listed,
                 std::size_t first) {
    const std::size_t end = std::min(first + kMostFiguresAcross, findings.shown.size());
    std::vector<Column> columns;
    for (const Variation& variation : findings.design().variations) {
        columns.push_back({variation.setting, Cells::Names});
    }
    for (std::size_t shown = first; shown < end; ++shown) {
        columns.push_back({page.say(findings.shownFigure(shown).label), Cells::Figures});
    }
    columns.push_back({page.say(messages::kReportFailedRuns), Cells::Numbers});
    Table table(std::move(columns));
    for (const std::size_t variant : listed) {
        const Findings::Variant& found = findings.variants[variant];
        std::vector<Markup> cells;
        for (const VariedValue& value : findings.design().valuesOf(variant)) {
            cells.emplace_back(value.text);
        }
        for (std::size_t shown = first; shown < end; ++shown) {
            cells.push_back(cellOf(page, findings, findings.shownFigure(shown), found.figures[shown]));
        }
        cells.emplace_back(found.failed > 0 ? std::to_string(found.failed) : "");
        table.add(std::move(cells), variant == findings.verdict.worstVariant() ? "worst" : "");
    }
    return table;
}

void addVariants(Page& page, const Findings& findings) {
    std::vector<std::size_t> listed = findings.ranking();
    page.heading(page.say(messages::kReportSummary));
    page.add(styled("p", "definition", page.say(messages::kReportSummaryNote(kStudySummaryTable))));
    if (listed.size() > kMostVariants) {
        listed.resize(kMostVariants / 2);
        page.note(messages::kReportWorstOf(listed.size(), findings.variants.size()));
    } else {
        std::ranges::sort(listed);
    }
    for (std::size_t first = 0; first < findings.shown.size(); first += kMostFiguresAcross) {
        page.add(variantsOf(page, findings, listed, first).markup());
    }
}

Table spreadOf(const Page& page, const Findings& findings, std::size_t variant) {
    constexpr std::size_t kMostFigures = 150;
    const VariantSummary all = summariseVariant(findings.results, variant);
    Table table({{page.say(messages::kReportQuantity)},
                 {page.say(messages::kReportRuns), Cells::Numbers},
                 {page.say(messages::kReportMean), Cells::Numbers},
                 {page.say(messages::kReportInterval), Cells::Numbers},
                 {page.say(messages::kReportDeviation), Cells::Numbers},
                 {page.say(messages::kReportLeast), Cells::Numbers},
                 {page.say(messages::kReportGreatest), Cells::Numbers}});
    for (std::size_t index = 0; index < all.figures.size() && table.size() < kMostFigures; ++index) {
        const StudyFigure& figure = findings.results.figures()[index];
        const FigureSummary& summary = all.figures[index];
        const bool isShown = std::ranges::count(findings.shown, index) > 0;
        if (isShown || figure.subject == findings.shownFigure(0).subject || figure.origin == FigureOrigin::Run) {
            table.add({page.say(figure.label), std::to_string(summary.count), findings.format(figure, summary.mean),
                       intervalOf(page, findings, figure, summary), differenceOf(findings, figure, summary.deviation),
                       findings.format(figure, valueOf(summary.lowest)),
                       findings.format(figure, valueOf(summary.highest))},
                      index == findings.shown.front() ? "judged" : "");
        }
    }
    return table;
}

void addSameness(Page& page, const Findings& findings) {
    const StudyFigure& figure = findings.shownFigure(0);
    const std::optional<double> value = findings.variants[findings.verdict.variant].figures.front().mean;
    page.headline({page.say(figure.label), value ? findings.format(figure, value) : page.say(messages::kReportNever),
                   page.say(messages::kReportInEveryRun)});
    page.conclude(styled("p", "finding", page.say(messages::kReportFindingOfSameRuns(figure.label))));
}

Message findingOf(const Findings& findings) {
    const StudyDesign& design = findings.design();
    const Message& label = findings.shownFigure(0).label;
    if (findings.verdict.kind == StudyVerdict::Kind::VariantsAlike) {
        return messages::kReportFindingOfSameVariants(label, listOf(design.variedNames()));
    }
    return findings.variants.size() > 1
               ? messages::kReportFindingOfSweep(label, findings.variants.size(),
                                                 design.describeVariant(findings.verdict.variant))
               : messages::kReportFindingOfSeeds(label);
}

} // namespace

void addSummary(Page& page, const Findings& findings) {
    addAlerts(page, findings);
    addGivenSettings(page, messages::kReportSetForStudy, findings.design().settings);
    const StudyVerdict& verdict = findings.verdict;
    if (verdict.kind == StudyVerdict::Kind::Unknown) {
        page.conclude(styled("p", "finding", page.say(messages::kReportNoFindings)));
        return;
    }
    if (verdict.kind == StudyVerdict::Kind::RunsAlike) {
        addSameness(page, findings);
        return;
    }
    const StudyDesign& design = findings.design();
    const StudyFigure& figure = findings.shownFigure(0);
    const FigureSummary& worst = findings.variants[verdict.variant].figures.front();
    if (findings.variants.size() > 1 && verdict.worstVariant()) {
        std::vector<std::string> values;
        std::vector<std::string> settings;
        std::ranges::transform(design.valuesOf(verdict.variant), std::back_inserter(values), &VariedValue::text);
        std::ranges::transform(design.variations, std::back_inserter(settings), &Variation::setting);
        page.headline({page.say(messages::kReportWorstVariant), page.some(values, 3), page.some(settings, 3)});
    }
    const std::string interval = intervalOf(page, findings, figure, worst);
    const std::size_t never = neverIn(figure, worst);
    page.headline({page.say(figure.label),
                   never > 0 && !worst.mean ? page.say(messages::kReportNever) : findings.format(figure, worst.mean),
                   interval.empty() ? "" : page.say(messages::kReportMeanWithin(interval))});
    const std::string seed = std::to_string(static_cast<std::uint64_t>(design.seedOf(verdict.row)));
    const std::optional<double> extreme = findings.results.row(verdict.row).values[findings.shown.front()];
    page.headline({page.say(messages::kReportItsWorstRun),
                   extreme ? findings.format(figure, extreme) : page.say(messages::kReportNever),
                   page.say(messages::kReportWithSeed(seed))});

    const std::string lowest = findings.format(figure, valueOf(worst.lowest));
    const std::string highest = findings.format(figure, valueOf(worst.highest));
    std::string text = page.say(findingOf(findings));
    if (never > 0) {
        text += " " + page.say(messages::kReportFindingNever(never, never + worst.count));
    }
    if (worst.count > 1) {
        const Wording& spread = never > 0 ? messages::kReportFindingOthers : messages::kReportFindingSpread;
        text += " " + page.say(spread(worst.count, lowest, highest));
    }
    // A sweep with few seeds often has several variants that cannot be told apart, and a reader should know.
    if (verdict.rivals > 0) {
        text += " " + page.say(messages::kReportFindingRivals(verdict.rivals));
    }
    page.conclude(styled("p", "finding", text));
}

void addDesign(Page& page, const Findings& findings) {
    constexpr std::size_t kMostValues = 24;
    const StudyDesign& design = findings.design();
    const StudyResults& results = findings.results;
    page.section("design", messages::kReportDesign());
    page.paragraph(
        page.say(messages::kReportDesignRuns(design.seeds.text(), design.runCount(), results.count(RowStatus::Done),
                                             results.count(RowStatus::Failed), results.count(RowStatus::Pending))));
    const auto aboutOf = [&](const std::string& name) {
        const std::vector<SettingControl>& settings = findings.compilation.outline.settings;
        const auto found = std::ranges::find(settings, name, &SettingControl::name);
        return found == settings.end() ? std::string() : page.prose(found->about);
    };
    Table table({{page.say(messages::kReportSetting), Cells::Names},
                 {page.say(messages::kReportNumber), Cells::Numbers},
                 {page.say(messages::kReportValues)},
                 {page.say(messages::kReportMeaning)}});
    for (const Variation& variation : design.variations) {
        std::vector<std::string> values(variation.values.size());
        std::ranges::transform(variation.values, values.begin(), &VariedValue::text);
        if (values.size() > kMostValues) {
            values.erase(values.begin() + 4, values.end() - 1);
            values[3] = "…";
        }
        table.add({variation.setting, std::to_string(variation.values.size()), page.some(values, kMostValues),
                   aboutOf(variation.setting)});
    }
    for (const SettingValue& setting : design.settings) {
        table.add({setting.name, "1", setting.text, aboutOf(setting.name)});
    }
    page.add(table.markup());
    addFailures(page, findings);
}

void addResults(Page& page, const Findings& findings) {
    if (findings.shown.empty()) {
        return;
    }
    page.section("results", messages::kReportResults());
    page.add(styled("p", "definition", page.say(messages::kReportResultsNote)));
    for (std::size_t shown = 0; shown < findings.shown.size(); ++shown) {
        addStudyChart(page, findings, shown);
    }
    if (findings.variants.size() == 1) {
        page.table(messages::kReportSummary, spreadOf(page, findings, 0));
        return;
    }
    if (const std::optional<std::size_t> worst = findings.verdict.worstVariant()) {
        page.heading(page.say(messages::kReportWorstVariantIs(findings.design().describeVariant(*worst))));
        page.add(spreadOf(page, findings, *worst).markup());
    }
    addVariants(page, findings);
}

} // namespace troupe::reporting
