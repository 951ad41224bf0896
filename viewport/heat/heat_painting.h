#pragma once

#include "viewport/camera/camera.h"
#include "viewport/heat/heat_layer.h"

class QPainter;

namespace troupe {

/// In pixels, without the margin round it.
inline constexpr QSize kLargestHeatLegend{288, 120};

/// In the bottom left corner of the frame. Returns the box that it took.
QRectF paintHeatLegend(QPainter& painter, const HeatLayer& layer, const QRectF& frame);

/// With its unit, and its level of service if the scale has them: "1.24 people/m² · E".
QString heatReadingOf(const HeatLayer& layer, double value);
/// On a chip beside the pointer.
void paintHeatReading(QPainter& painter, const QString& reading, QPointF pointer, const QRectF& frame);

/// For a picture that is made without OpenGL, and looks straight down.
void paintHeatOnPlan(QPainter& painter, const HeatLayer& layer, const Cutaway& stage, const Projection& view);

} // namespace troupe
