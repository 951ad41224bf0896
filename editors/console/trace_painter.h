#pragma once

#include "core/base/units.h"

class QColor;
class QPainter;
class QRectF;

namespace troupe {

class TimeAxis;
struct Trace;

/// Draws the trace up to `end`, with its breaks: a number as a curve with its range, and anything else as bars. The
/// axis begins at the left of the box.
void paintTrace(QPainter& painter, const QRectF& box, const Trace& trace, const TimeAxis& axis, Ticks end,
                const QColor& colour);

} // namespace troupe
