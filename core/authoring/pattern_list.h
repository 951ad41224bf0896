#pragma once

#include "core/authoring/patterns.h"

namespace troupe::authoring {

/// A gap is numbered by one digit.
inline constexpr std::size_t kMostGaps = 9;

/// What stands for a gap, counted from zero, in the wording of a pattern.
inline std::string markOf(std::size_t gap) {
    return {kGapMark, static_cast<char>('1' + gap)};
}

/// Gathers patterns and works out their shapes. One whose script does not parse is left out.
struct PatternList {
    void add(Section section, const Sort& gives, std::string script, const Wording& wording, std::vector<Gap> gaps);
    void add(Pattern pattern);

    std::vector<Pattern> patterns;
};

/// The rows of `pattern_table.cpp`, which are the same for every script.
const PatternList& patternsOfLanguage();

} // namespace troupe::authoring
