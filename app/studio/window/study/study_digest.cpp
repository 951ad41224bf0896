#include "app/studio/window/study/study_digest.h"

#include <cmath>

namespace troupe {

StudyDigest::StudyDigest(const std::filesystem::path& folder, FunctionRef<bool()> isWanted) : results_(folder) {
    const std::size_t runs = design().runCount();
    for (std::size_t row = 0; row < runs && isWanted(); ++row) {
        if (results_.statusOf(row) == RowStatus::Pending) {
            continue;
        }
        StudyRow run = results_.row(row);
        run.values.resize(figures().size());
        finishedRows_.push_back(row);
        std::ranges::transform(run.values, std::back_inserter(values_),
                               [](std::optional<double> value) { return value.value_or(std::nan("")); });
        if (run.status == RowStatus::Failed) {
            failures_[row] = run.cause.value_or(Diagnostic());
        }
    }
    const std::size_t variantCount = design().variantCount();
    variants_.reserve(variantCount);
    for (std::size_t variant = 0; variant < variantCount && isWanted(); ++variant) {
        variants_.push_back(summariseVariant(results_, variant));
    }
}

std::optional<double> StudyDigest::valueAt(std::size_t place, std::size_t figure) const {
    const double value = values_[place * figures().size() + figure];
    return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

StudyVerdict FigureInView::verdict() const {
    return exists() ? judgeVariants(digest->results(), digest->variants(), index, worst) : StudyVerdict();
}

std::optional<std::size_t> FigureInView::worstRowOf(std::size_t variant) const {
    return exists() ? worstRow(summaryOf(variant), figure(), worst) : std::nullopt;
}

} // namespace troupe
