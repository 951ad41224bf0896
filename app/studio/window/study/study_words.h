#pragma once

#include "app/studio/window/study/study_digest.h"
#include "core/study/study_running.h"

#include <QString>

// A study's numbers and findings in the reader's language.

namespace troupe {

/// Without its unit. A dash for none.
QString studyNumber(const StudyFigure& figure, std::optional<double> value);
QString studyAmount(const StudyFigure& figure, std::optional<double> value);
/// How many of the unit that is shown there are in a base unit.
double scaleOfFigure(const StudyFigure& figure);
/// A heading, with the figure's unit after it if it has one.
QString withUnitOf(const StudyFigure& figure, const QString& heading);

/// "yes" for "true", and otherwise as it is.
QString variedValueText(const VariedValue& value);
/// "people = 40, weather = wet". Empty if nothing is varied.
QString variantText(const StudyDesign& design, std::size_t variant);
/// "Run 17: seed 4, people = 40".
QString runText(const StudyDesign& design, std::size_t row);

/// Names the worst variant, and says how sure that is.
QString studyVerdict(const FigureInView& view);

/// Of a study that is running.
QString progressText(const StudyProgress& progress);
/// Of one that is not.
QString standingText(const StudyDigest& digest);

} // namespace troupe
