#pragma once

#include "core/world/diagram_memory.h"

// Why a tree is where it is, read from how its nodes stand.
namespace troupe {

/// The captions from just below the root down to the node.
std::string pathTo(const Diagram& tree, NodeIndex node);
/// The guards, checks and choices on that path.
Message causeOfPath(const Diagram& tree, const DiagramRun& run, NodeIndex node);
/// The branches of the selectors on that path that came before it and failed. Empty if none did.
std::vector<Alternative> branchesPassedOver(const Diagram& tree, const DiagramRun& run, NodeIndex node);
/// Why a node that has failed did.
Message setbackOf(const Diagram& tree, const DiagramRun& run, NodeIndex node);

} // namespace troupe
