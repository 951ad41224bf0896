#pragma once

#include "core/base/message.h"

// The command line speaks English only, so these are not marked for translation.

namespace troupe::messages {

// clang-format off
inline constexpr Wording kStudyNeedsRow{"cli-study-needs-row", "this is a study; say which of its runs to record with --row"};
inline constexpr Wording kStudyRowMayDiffer{"cli-study-row-may-differ", "the study was made by Troupe %1, so the take may differ from its row"};
inline constexpr Wording kSbatchMissing{"cli-sbatch-missing", "Slurm's sbatch was not found. Run this on a login node of the cluster, or leave out --slurm to run the study here"};
inline constexpr Wording kSbatchRefused{"cli-sbatch-refused", "sbatch did not accept the job: %1"};
inline constexpr Wording kCannotStartProgram{"cli-cannot-start-program", "cannot be started: %1"};
// clang-format on

} // namespace troupe::messages
