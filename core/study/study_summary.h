#pragma once

#include "core/study/study_results.h"

namespace troupe {

/// One figure over the seeds of one variant, in base units.
struct FigureSummary {
    struct Extreme {
        double value = 0;
        /// The first that has it.
        std::size_t row = 0;
    };
    struct Interval {
        double low = 0;
        double high = 0;
    };

    /// The runs that have a value, from which all else is worked out.
    std::size_t count = 0;
    /// The runs that are done but have none, and the first of them.
    std::size_t missing = 0;
    std::optional<std::size_t> firstMissingRow;

    std::optional<double> mean;
    std::optional<Extreme> lowest;
    std::optional<Extreme> highest;
    /// These two need two values: the sample's standard deviation, and where the mean lies with 95% confidence, by
    /// Student's t.
    std::optional<double> deviation;
    std::optional<Interval> confidence;
};

struct VariantSummary {
    std::size_t failed = 0;
    std::size_t pending = 0;
    /// One for each of the study's figures.
    std::vector<FigureSummary> figures;
};

VariantSummary summariseVariant(const StudyResults& results, std::size_t variant);
/// One for each variant.
std::vector<VariantSummary> summariseStudy(const StudyResults& results);

enum class WorstIs : std::uint8_t { Highest, Lowest };

constexpr std::array<std::string_view, 2> namesOf(WorstIs /*tag*/) {
    return {"highest", "lowest"};
}

/// By the mean. Where no value means never, the share of such runs counts first, as higher than any value. False if
/// there is nothing to judge `one` by, and otherwise true if there is nothing to judge `other` by.
bool isWorse(const FigureSummary& one, const FigureSummary& other, const StudyFigure& figure, WorstIs worst);

/// The first of the worst. Nothing if no variant can be judged.
std::optional<std::size_t> worstVariant(const StudyResults& results, const std::vector<VariantSummary>& variants,
                                        std::size_t figure, WorstIs worst = WorstIs::Highest);

/// The run to look at. Nothing if there is none to judge.
std::optional<std::size_t> worstRow(const FigureSummary& summary, const StudyFigure& figure,
                                    WorstIs worst = WorstIs::Highest);

} // namespace troupe
