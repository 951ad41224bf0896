#pragma once

#include "editors/graph/canvas_view.h"

class QBoxLayout;

// What stands round the canvas of a graph editor.
namespace troupe {

struct PaletteEntry {
    /// For the object name, "palette" and this.
    QString key;
    QString text;
    QString purpose;
    CanvasView::ShapePainter painter;
    /// It is given the place if the entry was dragged there, and nothing if it was clicked.
    std::function<void(std::optional<QPointF>)> add;
};

/// A button for each sort of node, which is dragged into the graph or else clicked.
QWidget* makePalette(CanvasView& view, const std::vector<PaletteEntry>& entries);

/// Buttons that zoom out, zoom in and fit, and one that shows the source.
void addCanvasTools(QBoxLayout& row, CanvasView& view, const std::function<void()>& showSource);

} // namespace troupe
