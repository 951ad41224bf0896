#pragma once

#include "app/cli/progress_bar.h"
#include "app/cli/study/study_command.h"

namespace troupe {

void showProgress(const StudyProgress& progress, ProgressBar& bar);

/// Each cause once, on standard error.
void printFailures(const StudyResults& results, const Console& console);

/// One figure for each variant, and which of them is the worst.
void printFigure(const StudyResults& results, std::size_t figure, WorstIs worst, const std::string& folder,
                 std::ostream& out);

} // namespace troupe
