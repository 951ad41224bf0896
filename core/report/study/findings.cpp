#include "core/report/study/findings.h"

#include "core/program/program.h"

#include <algorithm>
#include <numeric>

namespace troupe::reporting {
namespace {

Compilation compileStudy(const Study& study) {
    const RunOptions options{.duration = study.design.duration,
                             .kept = study.project.keptTracks,
                             .assets = study.project.assets,
                             .settings = study.design.settings};
    return compile(study.project.scenario, options, study.library);
}

RunClock clockOf(const Compilation& compilation) {
    const Program* program = compilation.program.get();
    return program == nullptr ? RunClock() : RunClock(program->header.startsAt, program->header.duration);
}

std::vector<std::size_t> figuresToShow(const StudyResults& results, const std::string& chosen) {
    constexpr std::size_t kMost = 12;
    const std::optional<std::size_t> headline = results.headline();
    if (!headline) {
        return {};
    }
    std::vector<std::size_t> shown{chosen.empty() ? *headline : results.figureNamed(chosen)};
    const std::vector<StudyFigure>& figures = results.figures();
    const bool hasNothingElse = figures[*headline].origin == FigureOrigin::Run;
    for (std::size_t index = 0; index < figures.size() && shown.size() < kMost; ++index) {
        const StudyFigure& figure = figures[index];
        const bool isAskedFor = figure.origin == FigureOrigin::Measure || figure.origin == FigureOrigin::Story;
        if (index != shown.front() &&
            ((figure.isHeadline && isAskedFor) || (hasNothingElse && figure.name == "run.left"))) {
            shown.push_back(index);
        }
    }
    return shown;
}

std::size_t countRunsWithStuck(const StudyResults& results, const VariantSummary& summary, std::size_t variant) {
    const auto found = std::ranges::find(results.figures(), "run.stuck", &StudyFigure::name);
    const auto stuck = static_cast<std::size_t>(found - results.figures().begin());
    if (found == results.figures().end() || summary.figures[stuck].mean.value_or(0) == 0) {
        return 0;
    }
    std::size_t runs = 0;
    for (std::size_t seed = 0; seed < results.design().seeds.size(); ++seed) {
        const StudyRow row = results.row(results.design().rowOf(variant, seed));
        runs += row.status == RowStatus::Done && row.values[stuck] > 0 ? 1 : 0;
    }
    return runs;
}

} // namespace

Findings::Findings(const std::filesystem::path& folder, const Stint& stint)
    : results(folder),
      compilation(compileStudy(results.study())),
      clock(clockOf(compilation)),
      shown(figuresToShow(results, stint.options.figure)),
      variants(design().variantCount()) {
    for (std::size_t variant = 0; variant < variants.size(); ++variant) {
        stint.reach(static_cast<double>(variant) / static_cast<double>(variants.size()));
        const VariantSummary summary = summariseVariant(results, variant);
        variants[variant].failed = summary.failed;
        std::ranges::transform(shown, std::back_inserter(variants[variant].figures),
                               [&](std::size_t figure) { return summary.figures[figure]; });
        runsWithStuck += countRunsWithStuck(results, summary, variant);
    }
    if (!shown.empty()) {
        worstIs = stint.options.worst.value_or(shownFigure(0).lowIsWorse ? WorstIs::Lowest : WorstIs::Highest);
        std::vector<FigureSummary> judged(variants.size());
        std::ranges::transform(variants, judged.begin(), [](const Variant& each) { return each.figures.front(); });
        verdict = judgeVariants(judged, shownFigure(0), worstIs);
    }
}

std::string Findings::format(const StudyFigure& figure, std::optional<double> value) const {
    if (!value || figure.sort == FigureSort::Share) {
        return formatFigure(figure, value);
    }
    return figure.sort == FigureSort::Moment ? clock.at(fromSeconds(*value)) : amount({*value, figure.dimension});
}

std::vector<std::size_t> Findings::ranking() const {
    std::vector<std::size_t> order(variants.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, [&](std::size_t one, std::size_t other) {
        return isWorse(variants[one].figures.front(), variants[other].figures.front(), shownFigure(0), worstIs);
    });
    return order;
}

} // namespace troupe::reporting
