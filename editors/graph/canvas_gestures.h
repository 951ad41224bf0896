#pragma once

#include <QPointF>

#include <memory>

class QGraphicsView;
class QMouseEvent;

namespace troupe {

class CanvasScene;

/// What the mouse does in the graph between a press and its release. Points are in the scene. Destroying one that has
/// not finished abandons it.
class GraphGesture {
public:
    GraphGesture() = default;
    GraphGesture(const GraphGesture&) = delete;
    GraphGesture& operator=(const GraphGesture&) = delete;
    virtual ~GraphGesture() = default;

    /// Only once the pointer has gone far enough for this to be no click.
    virtual void drag(QPointF point) = 0;
    virtual void drop(QPointF /*point*/) {}
    virtual void click() {}
};

/// Panning, enclosing, moving or linking, as suits what was pressed on.
std::unique_ptr<GraphGesture> beginCanvasGesture(QGraphicsView& view, CanvasScene& scene, const QMouseEvent& press);

} // namespace troupe
