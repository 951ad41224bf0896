#pragma once

#include "core/program/compiler/context.h"

namespace troupe {

/// Whether there may be so many actors, or so many props. If not, that is reported.
bool allowsHeadcount(Context& context, Origin origin, ThingKind kind, double count);
/// Adds up all castings. One that passes the limit is emptied, so that nothing goes on to lay out its members.
void checkHeadcounts(Context& context);
/// Whether no role has too many metrics. The first that has is reported.
bool checkMetricCounts(Context& context);

} // namespace troupe
