#include "core/study/study_design.h"

#include "core/base/spelling.h"

#include <algorithm>

namespace troupe {

std::size_t StudyDesign::variantCount() const {
    std::size_t count = 1;
    for (const Variation& variation : variations) {
        count = std::min(count * variation.values.size(), kMostStudyRuns + 1);
    }
    return count;
}

std::vector<std::string> StudyDesign::variedNames() const {
    std::vector<std::string> names(variations.size());
    std::ranges::transform(variations, names.begin(), &Variation::setting);
    return names;
}

std::vector<VariedValue> StudyDesign::valuesOf(std::size_t variant) const {
    std::vector<VariedValue> values(variations.size());
    for (std::size_t index = variations.size(); index-- > 0;) {
        const std::vector<VariedValue>& all = variations[index].values;
        values[index] = all[variant % all.size()];
        variant /= all.size();
    }
    return values;
}

std::string StudyDesign::describeVariant(std::size_t variant) const {
    const std::vector<VariedValue> values = valuesOf(variant);
    std::vector<std::string> parts;
    parts.reserve(values.size());
    for (std::size_t index = 0; index < values.size(); ++index) {
        parts.push_back(variations[index].setting + " = " + values[index].text);
    }
    return listOf(parts);
}

std::size_t StudyDesign::rowAtTurn(std::size_t turn) const {
    std::size_t variant = 0;
    for (const Variation& variation : variations) {
        variant = variant * variation.values.size() + turn % variation.values.size();
        turn /= variation.values.size();
    }
    return rowOf(variant, turn);
}

} // namespace troupe
