#include "core/study/study_summary.h"

#include <boost/math/distributions/students_t.hpp>

#include <algorithm>
#include <cmath>

namespace troupe {
namespace {

/// Welford's running mean and sum of squares.
class RunningSummary {
public:
    void add(std::optional<double> given, std::size_t row) {
        if (!given) {
            ++summary_.missing;
            summary_.firstMissingRow = summary_.firstMissingRow.value_or(row);
            return;
        }
        const double value = *given;
        const double offBefore = value - mean_;
        mean_ += offBefore / static_cast<double>(++summary_.count);
        squares_ += offBefore * (value - mean_);
        if (!summary_.lowest || value < summary_.lowest->value) {
            summary_.lowest = FigureSummary::Extreme{value, row};
        }
        if (!summary_.highest || value > summary_.highest->value) {
            summary_.highest = FigureSummary::Extreme{value, row};
        }
    }

    [[nodiscard]] FigureSummary summary() const {
        FigureSummary summary = summary_;
        const auto count = static_cast<double>(summary.count);
        if (count >= 1) {
            summary.mean = mean_;
        }
        if (count >= 2) {
            const double deviation = std::sqrt(squares_ / (count - 1));
            const double margin = quantile(boost::math::students_t(count - 1), 0.975) * deviation / std::sqrt(count);
            summary.deviation = deviation;
            summary.confidence = FigureSummary::Interval{mean_ - margin, mean_ + margin};
        }
        return summary;
    }

private:
    FigureSummary summary_;
    double mean_ = 0;
    double squares_ = 0;
};

/// The share of runs in which it never happened, and the mean of the rest.
std::optional<std::pair<double, double>> standingOf(const FigureSummary& summary, const StudyFigure& figure) {
    const std::size_t never = figure.noValueMeansNever ? summary.missing : 0;
    if (never + summary.count == 0) {
        return std::nullopt;
    }
    return std::pair(static_cast<double>(never) / static_cast<double>(never + summary.count), summary.mean.value_or(0));
}

/// But for the rounding of sums.
bool isSame(double one, double other) {
    return std::abs(one - other) <= 1e-12 * std::max(std::abs(one), std::abs(other));
}

bool areRunsAlike(const std::vector<FigureSummary>& variants) {
    std::size_t values = 0;
    std::size_t missing = 0;
    std::optional<double> first;
    for (const FigureSummary& summary : variants) {
        values += summary.count;
        missing += summary.missing;
        if (summary.lowest && summary.highest) {
            first = first.value_or(summary.lowest->value);
            if (!isSame(summary.lowest->value, *first) || !isSame(summary.highest->value, *first)) {
                return false;
            }
        }
    }
    return values + missing > 1 && (values == 0 || missing == 0);
}

bool areVariantsAlike(const std::vector<FigureSummary>& variants, const StudyFigure& figure) {
    const auto first = standingOf(variants.front(), figure);
    return variants.size() > 1 && std::ranges::all_of(variants, [&](const FigureSummary& summary) {
               const auto own = standingOf(summary, figure);
               return first && own && isSame(own->first, first->first) && isSame(own->second, first->second);
           });
}

std::size_t countRivals(const std::vector<FigureSummary>& variants, const FigureSummary& worst) {
    return static_cast<std::size_t>(std::ranges::count_if(variants, [&](const FigureSummary& other) {
        return &other != &worst && worst.confidence && other.confidence &&
               other.confidence->low <= worst.confidence->high && worst.confidence->low <= other.confidence->high;
    }));
}

/// As if its worst run were its only one.
FigureSummary byWorstRun(FigureSummary summary, WorstIs worst) {
    if (const auto& extreme = worst == WorstIs::Highest ? summary.highest : summary.lowest) {
        summary.mean = extreme->value;
    }
    return summary;
}

} // namespace

VariantSummary summariseVariant(const StudyResults& results, std::size_t variant) {
    VariantSummary summary;
    std::vector<RunningSummary> running(results.figures().size());
    const std::size_t seeds = results.design().seeds.size();
    for (std::size_t seed = 0; seed < seeds; ++seed) {
        const std::size_t row = results.design().rowOf(variant, seed);
        const StudyRow run = results.row(row);
        summary.failed += run.status == RowStatus::Failed ? 1 : 0;
        summary.pending += run.status == RowStatus::Pending ? 1 : 0;
        for (std::size_t figure = 0; run.status == RowStatus::Done && figure < running.size(); ++figure) {
            running[figure].add(run.values[figure], row);
        }
    }
    summary.figures.resize(running.size());
    std::ranges::transform(running, summary.figures.begin(), &RunningSummary::summary);
    return summary;
}

std::vector<VariantSummary> summariseStudy(const StudyResults& results) {
    std::vector<VariantSummary> variants(results.design().variantCount());
    for (std::size_t variant = 0; variant < variants.size(); ++variant) {
        variants[variant] = summariseVariant(results, variant);
    }
    return variants;
}

bool isWorse(const FigureSummary& one, const FigureSummary& other, const StudyFigure& figure, WorstIs worst) {
    const auto first = standingOf(one, figure);
    const auto second = standingOf(other, figure);
    return first && (!second || (worst == WorstIs::Highest ? *first > *second : *first < *second));
}

std::optional<std::size_t> worstRow(const FigureSummary& summary, const StudyFigure& figure, WorstIs worst) {
    const std::optional<std::size_t> never = figure.noValueMeansNever ? summary.firstMissingRow : std::nullopt;
    const std::optional<FigureSummary::Extreme>& extreme = worst == WorstIs::Highest ? summary.highest : summary.lowest;
    return !extreme || (never && worst == WorstIs::Highest) ? never : extreme->row;
}

StudyVerdict judgeVariants(const std::vector<FigureSummary>& variants, const StudyFigure& figure, WorstIs worst) {
    using Kind = StudyVerdict::Kind;
    if (variants.empty()) {
        return {};
    }
    const bool areAlike = areVariantsAlike(variants, figure);
    const auto found = std::ranges::min_element(variants, [&](const FigureSummary& one, const FigureSummary& other) {
        return areAlike ? isWorse(byWorstRun(one, worst), byWorstRun(other, worst), figure, worst)
                        : isWorse(one, other, figure, worst);
    });
    const std::optional<std::size_t> row = worstRow(*found, figure, worst);
    if (!row) {
        return {};
    }
    const Kind kind = areRunsAlike(variants) ? Kind::RunsAlike : (areAlike ? Kind::VariantsAlike : Kind::Worst);
    // A mean that leaves runs out is no ground for comparing intervals.
    const bool hasRivals = kind == Kind::Worst && !(figure.noValueMeansNever && found->missing > 0);
    return {kind, static_cast<std::size_t>(found - variants.begin()), *row,
            hasRivals ? countRivals(variants, *found) : 0};
}

StudyVerdict judgeVariants(const StudyResults& results, const std::vector<VariantSummary>& variants, std::size_t figure,
                           WorstIs worst) {
    std::vector<FigureSummary> summaries(variants.size());
    std::ranges::transform(variants, summaries.begin(),
                           [figure](const VariantSummary& variant) { return variant.figures.at(figure); });
    return judgeVariants(summaries, results.figures().at(figure), worst);
}

} // namespace troupe
