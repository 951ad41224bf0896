#pragma once

#include "viewport/overlay/annotations.h"

#include <QRectF>
#include <QString>

class QPainter;

namespace troupe {

/// The most important come first. One that finds no room near its anchor is left out.
void paintCaptions(QPainter& painter, const std::vector<Caption>& captions, const QRectF& frame,
                   std::vector<QRectF> taken = {});
/// A few words in the middle of the frame, if there are any.
void paintNotice(QPainter& painter, const QString& words, const QRectF& frame);
/// Small print in the bottom left corner, one line over the other. Empty lines take no room.
void paintFootnotes(QPainter& painter, const QStringList& lines, const QRectF& frame);

} // namespace troupe
