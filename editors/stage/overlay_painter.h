#pragma once

#include "core/authoring/stage/stage_pieces.h"
#include "editors/stage/drawing_surface.h"
#include "editors/stage/snapping.h"

#include <QPainter>

namespace troupe {

/// Draws over the plan or the view in 3D, in the coordinates of the stage.
class OverlayPainter {
public:
    OverlayPainter(QPainter& painter, const DrawingSurface& surface) : painter_(painter), surface_(surface) {}

    [[nodiscard]] QPainter& painter() const { return painter_; }
    [[nodiscard]] const DrawingSurface& surface() const { return surface_; }

    void line(const std::vector<Point>& points, const QPen& pen, Metres height = {}) const;
    void area(const Area& area, const QPen& pen, const QBrush& brush) const;
    /// A line as wide as it will be built.
    void band(const std::vector<Point>& points, Metres width, const QColor& colour) const;
    /// Tinted and outlined, as for a selection. In 3D it is as high as it will be built.
    void piece(const authoring::Piece& piece, const QColor& colour) const;
    void camera(const authoring::Piece& piece, const QColor& colour) const;
    void tag(const authoring::Piece& crowd, const QColor& colour) const;
    /// Its line with the way that counts as forward, or its area, and its name.
    void measure(const authoring::Piece& piece, const QColor& colour) const;
    void snap(const Snapped& snapped) const;
    /// What the stage itself does not show: ground that is cut off, pieces at fault, cameras, crowds and measures.
    void marks(const StageBoard& board) const;
    void handle(QPointF pixel, bool isRound, bool isFaint = false) const;
    /// On a plate, with its top left corner at the pixel unless that would put it out of sight.
    void caption(QPointF pixel, const QString& text, const QColor& edge) const;

private:
    [[nodiscard]] QPolygonF projected(const std::vector<Point>& points, Metres height, bool closed) const;
    void block(const Ring& ring, Metres height, const QColor& colour) const;

    QPainter& painter_;
    const DrawingSurface& surface_;
};

QColor faded(QColor colour, double opacity);
QColor measureColour();

} // namespace troupe
