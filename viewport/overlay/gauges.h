#pragma once

#include "viewport/overlay/annotations.h"

#include <QRectF>

class QPainter;

namespace troupe {

void paintStrokes(QPainter& painter, const std::vector<OverlayStroke>& strokes);
/// The most important come first. One that finds no room beside its actor is left out. Returns the room that they took.
std::vector<QRectF> paintGaugeCards(QPainter& painter, const std::vector<GaugeCard>& cards, const QRectF& frame);

} // namespace troupe
