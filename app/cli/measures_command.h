#pragma once

#include "app/cli/console.h"
#include "core/take/measures/measure_records.h"
#include "core/take/take.h"

namespace troupe {

struct MeasuresCommand {
    std::string take;
    /// Empty for all.
    std::vector<std::string> measures;
    bool json = false;
};

ExitStatus perform(const MeasuresCommand& command, const Console& console);

/// Those of the take's measures, or all of them if none is named. Throws `Failure` if it has none, or lacks one.
std::vector<MeasureResult> measuresNamed(const std::vector<std::string>& names, const Take& take,
                                         const std::string& takeFile);

/// A line for each measure.
void listHeadlines(const Take& take, const Console& console);

} // namespace troupe
