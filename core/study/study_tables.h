#pragma once

#include "core/study/study_results.h"

#include <ostream>

namespace troupe {

/// CSV with a row for each run. It depends only on the study, not on how or where the runs were made.
void writeRunsTable(const StudyResults& results, std::ostream& out);
/// CSV with a row for each variant and figure.
void writeSummaryTable(const StudyResults& results, std::ostream& out);

/// Replaces both tables in the study's folder.
void saveStudyTables(const StudyResults& results, const std::filesystem::path& folder);

} // namespace troupe
