#pragma once

#include "core/store/project.h"
#include "core/take/records.h"

namespace troupe {

/// The text of `scenario` with the seed and the settings of a run written in. What is the same already stays as it is
/// spelled, and a setting that the text does not declare is passed over.
std::string withChoicesOfRun(const SourceFile& scenario, const TakeHeader& run);

/// What a take started from, with its seed and settings written in.
Project projectOfRun(const TakeHeader& run);

} // namespace troupe
