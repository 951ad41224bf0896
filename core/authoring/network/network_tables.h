#pragma once

#include "core/decision/network.h"

#include <span>

// Reshaping a node's table so that it keeps its numbers.

namespace troupe::authoring {

/// Of one table. Beyond this, the script would be too long to parse again after each edit.
inline constexpr std::size_t kMostCells = 100'000;

/// It stops at `SIZE_MAX` rather than wrap round.
std::size_t cellCount(const decision::Network& network, const decision::NetworkNode& node);
/// The state of each parent in that row. Not for a noisy node.
std::vector<decision::StateId> statesOfRow(const decision::Network& network, const decision::NetworkNode& node,
                                           std::size_t row);

/// Which row of a noisy node. Neither is valid for the leak.
struct Cause {
    decision::NodeId parent;
    decision::StateId state;
};

Cause causeOfRow(const decision::Network& network, const decision::NetworkNode& node, std::size_t row);

/// What a row starts as: even chances, the first state, no effect, or no utility.
std::vector<double> blankRow(const decision::NetworkNode& node);

/// One parent of a table that is being reshaped.
struct Axis {
    decision::NodeId parent;
    /// For each of its states, the one that it was. Not valid for one that is new.
    std::vector<decision::StateId> sources;
};

/// The node's table for other parents, or for parents with other states. A new parent repeats the rows, a new state
/// repeats those of the last, and of a parent that has gone the rows of the first state stay.
std::vector<double> withAxes(const decision::Network& network, const decision::NetworkNode& node,
                             std::span<const Axis> axes);
/// The node's table for other states of its own, of which a new one has no chance.
std::vector<double> withColumns(const decision::NetworkNode& node, std::span<const decision::StateId> sources);
/// The table that comes nearest to the node's own for `successor`, which is the same node with another type.
std::vector<double> asType(const decision::Network& network, const decision::NetworkNode& node,
                           const decision::NetworkNode& successor);

/// Without the dust that arithmetic leaves in the last digits, so that it is short in the script.
double roundedCell(double number);

} // namespace troupe::authoring
