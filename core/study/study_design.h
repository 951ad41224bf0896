#pragma once

#include "core/study/seed_list.h"
#include "core/study/variation.h"

namespace troupe {

/// Which runs a study is made of. A *variant* is one value of each varied setting, and is run with every seed.
///
/// Rows and variants count from 0 here, and from 1 wherever a user sees them. The rows go variant by variant, with the
/// last variation changing fastest, and within a variant seed by seed.
struct StudyDesign {
    SeedList seeds;
    std::vector<Variation> variations;
    /// The same in every run.
    std::vector<SettingValue> settings;
    std::optional<Ticks> duration;

    /// Held to one more than `kMostStudyRuns`.
    [[nodiscard]] std::size_t variantCount() const;
    [[nodiscard]] std::size_t runCount() const { return variantCount() * seeds.size(); }

    [[nodiscard]] std::size_t variantOf(std::size_t row) const { return row / seeds.size(); }
    [[nodiscard]] Seed seedOf(std::size_t row) const { return seeds[row % seeds.size()]; }
    [[nodiscard]] std::size_t rowOf(std::size_t variant, std::size_t seedIndex) const {
        return variant * seeds.size() + seedIndex;
    }

    [[nodiscard]] std::vector<std::string> variedNames() const;
    /// One for each variation.
    [[nodiscard]] std::vector<VariedValue> valuesOf(std::size_t variant) const;
    /// "alarm_at = 8:30 am, exits = 2". Empty if nothing is varied.
    [[nodiscard]] std::string describeVariant(std::size_t variant) const;

    /// The row that is worked on at this turn. The work goes seed by seed, with the first variation changing fastest,
    /// so that runs which begin alike follow each other.
    [[nodiscard]] std::size_t rowAtTurn(std::size_t turn) const;

    friend bool operator==(const StudyDesign&, const StudyDesign&) = default;
};

} // namespace troupe
