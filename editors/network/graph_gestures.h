#pragma once

#include "editors/graph/canvas_gestures.h"

namespace troupe {

class GraphScene;
class NetworkSession;
class Trial;

struct GraphParts {
    QGraphicsView& view;
    GraphScene& scene;
    NetworkSession& session;
    Trial& trial;
};

/// For a press on a bar or a feed. Null for any other.
std::unique_ptr<GraphGesture> beginNetworkGesture(const GraphParts& graph, const QMouseEvent& press);

} // namespace troupe
