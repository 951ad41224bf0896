#pragma once

#include "core/program/compiler/context.h"
#include "core/program/measures.h"

namespace troupe {

/// Comes last, since it needs the stage and must change nothing that the run depends on.
void defineMeasures(Context& context);
/// As it is written, but a name without its quotes.
std::string spellingForPeople(const Context& context, FileId file, const Node& node);

// measure_sites.cpp

struct MeasuredAreaReading {
    MeasuredArea area;
    double squareMetres = 0;
    /// For the measure's definition.
    Messages names;
};

/// Places, levels and areas. `level` is that of the areas, and may be null.
MeasuredAreaReading readMeasuredArea(Context& context, FileId file, std::span<const Node> terms, const Node* level);
/// Whether all of `inner` is within `outer`.
bool coversAllOf(const MeasuredArea& outer, const MeasuredArea& inner);
/// From either form of a flow.
MeasuredLine readMeasuredLine(Context& context, FileId file, const Node& clause);
void addMeasureSites(const DeclaredMeasure& measure, Layout& layout);
/// Whether the value is or holds a group with a `where`.
bool hasCondition(const Program& program, const Value& things);

} // namespace troupe
