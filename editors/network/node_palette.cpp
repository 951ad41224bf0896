#include "editors/network/node_palette.h"

#include "core/base/enum_names.h"
#include "editors/common/wording.h"
#include "editors/graph/canvas_controls.h"
#include "editors/network/graph_view.h"
#include "editors/network/network_session.h"
#include "editors/network/node_item.h"

#include <QPainter>

namespace troupe {
namespace {

using decision::NodeType;

QString purposeOf(NodeType type) {
    switch (type) {
    case NodeType::Chance: return GraphView::tr("Something uncertain, with a probability for each state.");
    case NodeType::Deterministic: return GraphView::tr("Something that follows for certain from its parents.");
    case NodeType::Noisy: return GraphView::tr("An effect of several independent causes: noisy-OR or noisy-MAX.");
    case NodeType::Decision: return GraphView::tr("A choice between options.");
    case NodeType::Utility: return GraphView::tr("How good each outcome is.");
    }
    return {};
}

} // namespace

QWidget* makeNodePalette(GraphView& graph) {
    std::vector<PaletteEntry> entries;
    for (std::size_t index = 0; index < namesOf(NodeType()).size(); ++index) {
        const auto type = static_cast<NodeType>(index);
        const auto paint = [type](QPainter& painter, const QRectF& box) {
            drawNodeShape(painter, type, box, QPen(colourOf(type), 1.4), 2.3);
        };
        entries.push_back({toQt(nameOf(type)), worded(type), purposeOf(type), paint,
                           [&graph, type](std::optional<QPointF> place) { graph.addNode(type, place); }});
    }
    return makePalette(graph, entries);
}

} // namespace troupe
