#pragma once

#include "core/authoring/network/network_reading.h"

// Copying nodes, within a network and between networks.

namespace troupe::authoring {

using NodeIds = std::vector<decision::NodeId>;

/// The declaration with just these nodes and the arcs among them. The network must not be broken.
std::string clipNodes(const Script& script, const Declared& network, const NodeIds& nodes);
/// The first network that the text declares. Nothing if there is none, or it is broken.
std::optional<NetworkDraft> readClippedNodes(const std::string& text);

/// Adds a copy of each of `source`'s nodes, moved by `offset`, and returns the copies. Arcs among them are copied too.
/// Other arcs into them come from the same parents, so unless all are copied, `source` must be what `draft` was.
NodeIds addCopies(NetworkDraft& draft, const NetworkDraft& source, const NodeIds& nodes, Point offset);

/// The networks in use that take a prior or a likelihood from one of these nodes.
std::vector<Handle> networksFedBy(const Script& script, const decision::Network& network, const NodeIds& nodes);

} // namespace troupe::authoring
