#include "core/authoring/network/network_tables.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace troupe::authoring {
namespace {

using namespace decision;

std::span<const double> rowOf(const NetworkNode& node, std::size_t row) {
    return std::span(node.table).subspan(row * rowLength(node), rowLength(node));
}

void append(std::vector<double>& table, std::span<const double> row) {
    table.insert(table.end(), row.begin(), row.end());
}

/// How far apart the rows of two neighbouring states of the parent lie. Zero if it is no parent.
std::size_t strideOf(const Network& network, const NetworkNode& node, NodeId parent) {
    std::size_t stride = 1;
    for (auto each = node.parents.rbegin(); each != node.parents.rend(); ++each) {
        if (*each == parent) {
            return stride;
        }
        stride *= network[*each].states.size();
    }
    return 0;
}

/// In a noisy table. Nothing if it is no parent.
std::optional<std::size_t> firstRowOf(const Network& network, const NetworkNode& node, NodeId parent) {
    std::size_t row = 0;
    for (const NodeId each : node.parents) {
        if (each == parent) {
            return row;
        }
        row += network[each].states.size();
    }
    return std::nullopt;
}

std::vector<double> noisyWithAxes(const Network& network, const NetworkNode& node, std::span<const Axis> axes) {
    std::vector<double> table;
    const std::vector<double> blank = blankRow(node);
    for (const Axis& axis : axes) {
        const std::optional<std::size_t> first = firstRowOf(network, node, axis.parent);
        for (const StateId source : axis.sources) {
            append(table, first && source.valid() ? rowOf(node, *first + source.index()) : blank);
        }
    }
    append(table, rowOf(node, rowCount(network, node) - 1));
    return table;
}

/// What a noisy node comes to when its parents are in those states.
std::vector<double> noisyOutcome(const Network& network, const NetworkNode& node, std::span<const StateId> states) {
    std::vector<std::size_t> rows{rowCount(network, node) - 1};
    for (std::size_t parent = 0; parent < states.size(); ++parent) {
        rows.push_back(firstRowOf(network, node, node.parents[parent]).value_or(0) + states[parent].index());
    }
    std::vector<double> thisOrLater(node.states.size(), 1);
    for (const std::size_t row : rows) {
        const std::span<const double> weights = rowOf(node, row);
        const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
        double tail = 0;
        for (std::size_t state = weights.size(); total > 0 && state-- > 0;) {
            tail += weights[state];
            thisOrLater[state] *= tail / total;
        }
    }
    for (std::size_t state = 0; state < thisOrLater.size(); ++state) {
        const double later = state + 1 < thisOrLater.size() ? thisOrLater[state + 1] : 0;
        thisOrLater[state] = roundedCell(std::max(thisOrLater[state] - later, 0.0));
    }
    return thisOrLater;
}

/// Each parent's last state counts as its absence, and a cause gets the row in which it alone is present.
std::vector<double> asNoisy(const Network& network, const NetworkNode& node, const NetworkNode& successor) {
    const std::size_t last = rowCount(network, node) - 1;
    std::vector<double> table;
    for (const NodeId parent : node.parents) {
        for (std::size_t fromLast = network[parent].states.size(); fromLast-- > 1;) {
            append(table, rowOf(node, last - fromLast * strideOf(network, node, parent)));
        }
        append(table, blankRow(successor));
    }
    append(table, rowOf(node, last));
    return table;
}

void keepOnlyLikeliest(std::vector<double>& row) {
    const auto likeliest = std::ranges::max_element(row);
    for (auto each = row.begin(); each != row.end(); ++each) {
        *each = each == likeliest ? 1 : 0;
    }
}

bool hasChances(const NetworkNode& node) {
    return node.type != NodeType::Decision && node.type != NodeType::Utility;
}

} // namespace

std::size_t cellCount(const Network& network, const NetworkNode& node) {
    const std::size_t rows = rowCount(network, node);
    return rowLength(node) > 0 && rows > SIZE_MAX / rowLength(node) ? SIZE_MAX : rows * rowLength(node);
}

std::vector<StateId> statesOfRow(const Network& network, const NetworkNode& node, std::size_t row) {
    std::vector<StateId> states(node.parents.size());
    for (std::size_t parent = states.size(); parent-- > 0;) {
        const std::size_t count = network[node.parents[parent]].states.size();
        states[parent] = StateId(row % count);
        row /= count;
    }
    return states;
}

Cause causeOfRow(const Network& network, const NetworkNode& node, std::size_t row) {
    for (const NodeId parent : node.parents) {
        if (row < network[parent].states.size()) {
            return {parent, StateId(row)};
        }
        row -= network[parent].states.size();
    }
    return {};
}

std::vector<double> blankRow(const NetworkNode& node) {
    std::vector<double> row(rowLength(node));
    if (node.type == NodeType::Chance) {
        std::ranges::fill(row, roundedCell(1.0 / static_cast<double>(row.size())));
    } else if (hasChances(node) && !row.empty()) {
        (node.type == NodeType::Noisy ? row.back() : row.front()) = 1;
    }
    return row;
}

std::vector<double> withAxes(const Network& network, const NetworkNode& node, std::span<const Axis> axes) {
    if (node.type == NodeType::Noisy) {
        return noisyWithAxes(network, node, axes);
    }
    std::vector<std::size_t> rows{0};
    for (const Axis& axis : axes) {
        const std::size_t stride = strideOf(network, node, axis.parent);
        const std::size_t last = network[axis.parent].states.size() - 1;
        std::vector<std::size_t> finer;
        for (const std::size_t row : rows) {
            for (const StateId source : axis.sources) {
                finer.push_back(row + stride * (source.valid() ? source.index() : last));
            }
        }
        rows = std::move(finer);
    }
    std::vector<double> table;
    const std::vector<double> blank = blankRow(node);
    for (const std::size_t row : rows) {
        append(table, node.table.empty() ? blank : rowOf(node, row));
    }
    return table;
}

std::vector<double> withColumns(const NetworkNode& node, std::span<const StateId> sources) {
    const std::vector<double> blank = blankRow({.type = node.type, .states = std::vector<std::string>(sources.size())});
    std::vector<double> table;
    std::vector<double> kept;
    for (std::size_t start = 0; start < node.table.size(); start += node.states.size()) {
        kept.clear();
        for (const StateId source : sources) {
            kept.push_back(source.valid() ? node.table[start + source.index()] : 0);
        }
        append(table, std::ranges::any_of(kept, [](double weight) { return weight != 0; }) ? kept : blank);
    }
    return table;
}

std::vector<double> asType(const Network& network, const NetworkNode& node, const NetworkNode& successor) {
    const bool carriesOver = hasChances(node) && hasChances(successor) && !node.table.empty();
    if (carriesOver && successor.type == NodeType::Noisy) {
        return asNoisy(network, node, successor);
    }
    std::vector<double> table;
    for (std::size_t row = 0; row < rowCount(network, successor); ++row) {
        std::vector<double> numbers = blankRow(successor);
        if (carriesOver && node.type == NodeType::Noisy) {
            numbers = noisyOutcome(network, node, statesOfRow(network, successor, row));
        } else if (carriesOver) {
            std::ranges::copy(rowOf(node, row), numbers.begin());
        }
        if (successor.type == NodeType::Deterministic) {
            keepOnlyLikeliest(numbers);
        }
        append(table, numbers);
    }
    return table;
}

double roundedCell(double number) {
    constexpr double kScale = 1e6;
    // A rare event must not become an impossible one.
    const double scale = number == 0 || std::abs(number) >= 0.01
                             ? kScale
                             : std::pow(10, std::min(4 - std::floor(std::log10(std::abs(number))), 15.0));
    return std::round(number * scale) / scale;
}

} // namespace troupe::authoring
