#include "core/authoring/diagram/diagram_layout.h"

#include "core/authoring/network/network_layout.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace troupe::authoring {
namespace {

constexpr Point kGapInTree{18, 44};
/// With room for the words on a transition.
constexpr Point kGapInMachine{190, 110};
constexpr std::size_t kLargestRing = 8;

/// How far a subtree reaches to the left and the right of its root, row by row.
using Contour = std::vector<std::pair<double, double>>;

/// Notes each node's offset from its parent, packing the children as closely as their contours allow.
Contour packBelow(const OpenedDiagram& tree, PartId node, std::span<const Point> sizes, std::vector<Point>& offsets) {
    Contour below;
    const PartIds& children = tree[node].parts;
    for (const PartId child : children) {
        const Contour own = packBelow(tree, child, sizes, offsets);
        double& shift = offsets[child.index()].x;
        for (std::size_t row = 0; row < std::min(own.size(), below.size()); ++row) {
            shift = std::max(shift, below[row].second + kGapInTree.x - own[row].first);
        }
        for (std::size_t row = 0; row < own.size(); ++row) {
            if (row == below.size()) {
                below.emplace_back(own[row].first + shift, 0);
            }
            below[row].second = own[row].second + shift;
        }
    }
    const double middle = children.empty() ? 0 : offsets[children.back().index()].x / 2;
    std::ranges::for_each(children, [&](PartId child) { offsets[child.index()].x -= middle; });
    Contour whole{{-sizes[node.index()].x / 2, sizes[node.index()].x / 2}};
    std::ranges::transform(below, std::back_inserter(whole),
                           [&](const auto& row) { return std::pair(row.first - middle, row.second - middle); });
    return whole;
}

std::vector<Point> tidyTree(const OpenedDiagram& tree, std::span<const Point> sizes) {
    std::vector<Point> places(tree.parts.size());
    packBelow(tree, kWholeDiagram, sizes, places);
    std::vector<std::size_t> rows(places.size());
    std::vector<double> tops(places.size() + 1);
    for (const PartId node : tree.all()) {
        const PartId parent = tree[node].owner;
        const std::size_t row = rows[node.index()] = parent.valid() ? rows[parent.index()] + 1 : 0;
        places[node.index()].x += parent.valid() ? places[parent.index()].x : 0;
        tops[row + 1] = std::max(tops[row + 1], sizes[node.index()].y + kGapInTree.y);
    }
    std::partial_sum(tops.begin(), tops.end(), tops.begin());
    for (std::size_t node = 0; node < places.size(); ++node) {
        places[node].y = tops[rows[node]] + sizes[node].y / 2;
    }
    return places;
}

PartIds successorsOf(const OpenedDiagram& machine, PartId state) {
    PartIds targets;
    std::ranges::transform(machine[state].parts, std::back_inserter(targets),
                           [&](PartId each) { return machine.targetOf(each); });
    std::erase(targets, PartId());
    return targets;
}

void addDepthFirst(const OpenedDiagram& machine, PartId state, PartIds& order) {
    if (state.valid() && std::ranges::count(order, state) == 0) {
        order.push_back(state);
        std::ranges::for_each(successorsOf(machine, state), [&](PartId next) { addDepthFirst(machine, next, order); });
    }
}

void placeInRing(const PartIds& order, Point pitch, std::vector<Point>& places) {
    const double step = 2 * kPi / static_cast<double>(std::max<std::size_t>(order.size(), 2));
    const double radius = 0.5 / std::sin(step / 2);
    for (std::size_t place = 0; place < order.size(); ++place) {
        // The first two are side by side at the top.
        const double angle = step * (static_cast<double>(place) - 0.5);
        places[order[place].index()] = {radius * std::sin(angle) * pitch.x, -radius * std::cos(angle) * pitch.y};
    }
}

/// Each state stands one column further than the nearest that leads to it.
void placeInColumns(const OpenedDiagram& machine, const PartIds& order, Point pitch, std::vector<Point>& places) {
    PartIds placed;
    PartIds column;
    for (double x = 0; placed.size() < order.size(); x += pitch.x) {
        const auto isNew = [&](PartId state) { return std::ranges::count(placed, state) == 0; };
        PartIds wanted;
        std::ranges::for_each(column, [&](PartId state) {
            std::ranges::copy_if(successorsOf(machine, state), std::back_inserter(wanted), isNew);
        });
        column.clear();
        for (const PartId state : wanted.empty() ? PartIds{*std::ranges::find_if(order, isNew)} : wanted) {
            if (isNew(state)) {
                placed.push_back(state);
                column.push_back(state);
            }
        }
        for (std::size_t row = 0; row < column.size(); ++row) {
            places[column[row].index()] = {x, (static_cast<double>(row) - static_cast<double>(column.size() - 1) / 2) *
                                                  pitch.y};
        }
    }
}

std::vector<Point> tidyMachine(const OpenedDiagram& machine, std::span<const Point> sizes) {
    PartIds order;
    addDepthFirst(machine, machine.firstState(), order);
    Point pitch;
    for (const PartId state : machine[kWholeDiagram].parts) {
        addDepthFirst(machine, state, order);
        pitch = {std::max(pitch.x, sizes[state.index()].x + kGapInMachine.x),
                 std::max(pitch.y, sizes[state.index()].y + kGapInMachine.y)};
    }
    std::vector<Point> places(machine.parts.size());
    order.size() <= kLargestRing ? placeInRing(order, pitch, places) : placeInColumns(machine, order, pitch, places);
    return places;
}

} // namespace

std::vector<Point> tidyPositions(const OpenedDiagram& diagram, std::span<const Point> sizes) {
    std::vector<Point> places = diagram.isMachine() ? tidyMachine(diagram, sizes) : tidyTree(diagram, sizes);
    std::ranges::transform(places, places.begin(),
                           [](Point place) { return Point{std::round(place.x), std::round(place.y)}; });
    return places;
}

std::vector<Point> shownPositions(const OpenedDiagram& diagram, std::span<const Point> sizes) {
    const std::vector<Point> tidy = tidyPositions(diagram, sizes);
    std::vector<Point> places = tidy;
    if (!diagram.isMachine()) {
        for (std::size_t node = 1; node < places.size(); ++node) {
            const std::size_t parent = diagram.parts[node].owner.index();
            places[node] = diagram.parts[node].position.value_or(places[parent] + tidy[node] - tidy[parent]);
        }
        return places;
    }
    PartIds states = diagram[kWholeDiagram].parts;
    const bool anyIsPlaced = std::ranges::stable_partition(states, [&](PartId state) {
                                 return diagram[state].position.has_value();
                             }).begin() != states.begin();
    std::vector<Point> taken;
    std::vector<Point> rooms;
    for (const PartId state : anyIsPlaced ? states : PartIds()) {
        const Point room = sizes[state.index()] + kGapInMachine * 0.5;
        const std::optional<Point>& own = diagram[state].position;
        places[state.index()] = own ? *own : freePlaceNear(tidy[state.index()], room, taken, rooms);
        taken.push_back(places[state.index()]);
        rooms.push_back(room);
    }
    return places;
}

} // namespace troupe::authoring
