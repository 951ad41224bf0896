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

/// The run to look at. Nothing if there is none to judge.
std::optional<std::size_t> worstRow(const FigureSummary& summary, const StudyFigure& figure,
                                    WorstIs worst = WorstIs::Highest);

/// What one figure says of a study's variants.
struct StudyVerdict {
    enum class Kind : std::uint8_t {
        /// No run has given anything to judge by.
        Unknown,
        /// Several runs are done, and all give the same value, or in none did it ever happen.
        RunsAlike,
        /// The seeds differ, but every one of several variants has the same mean.
        VariantsAlike,
        Worst
    };

    Kind kind = Kind::Unknown;
    /// The run to look at, and its variant. If runs are alike, it is the first that is done.
    std::size_t variant = 0;
    std::size_t row = 0;
    /// The other variants that could as well be the worst, as their confidence intervals overlap with its own.
    std::size_t rivals = 0;

    [[nodiscard]] std::optional<std::size_t> worstVariant() const {
        return kind == Kind::Worst ? std::optional(variant) : std::nullopt;
    }
    [[nodiscard]] std::optional<std::size_t> worstRow() const {
        return kind == Kind::Worst || kind == Kind::VariantsAlike ? std::optional(row) : std::nullopt;
    }
};

/// With that figure's summary for each variant. Of several that are the worst, it takes the first.
StudyVerdict judgeVariants(const std::vector<FigureSummary>& variants, const StudyFigure& figure, WorstIs worst);
StudyVerdict judgeVariants(const StudyResults& results, const std::vector<VariantSummary>& variants, std::size_t figure,
                           WorstIs worst = WorstIs::Highest);

} // namespace troupe
