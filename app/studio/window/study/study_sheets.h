#pragma once

#include "app/studio/window/study/study_table.h"

namespace troupe {

/// A line for each variant, known by its index, with the figure's mean and spread. Its run is the variant's worst.
StudySheet summarySheet(const FigureInView& view);
/// A line for each finished run, known by its row, with all the figures. The one in view comes first.
StudySheet runsSheet(const FigureInView& view);

/// Why a run failed, as a sentence.
QString causeText(const Diagnostic& cause);

} // namespace troupe
