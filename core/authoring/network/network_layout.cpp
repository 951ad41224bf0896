#include "core/authoring/network/network_layout.h"

#include <algorithm>
#include <numbers>
#include <numeric>

namespace troupe::authoring {
namespace {

using namespace decision;

constexpr double kGapInRow = 26;
constexpr double kGapBetweenRows = 52;
constexpr double kClearance = 14;
constexpr int kSweeps = 12;

/// A node, or a point at which a long arc passes a row and for which room is kept.
struct Vertex {
    Point size;
    double x = 0;
    std::vector<std::size_t> above;
    std::vector<std::size_t> below;
};

using Row = std::vector<std::size_t>;

/// Each node lies as far down as its children allow. An arc that closes a cycle does not count.
std::vector<std::size_t> ranksOf(const Network& network) {
    const std::size_t count = network.nodes.size();
    std::vector<std::vector<std::size_t>> children(count);
    std::vector<std::size_t> waiting(count);
    std::vector<std::size_t> order;
    for (std::size_t node = 0; node < count; ++node) {
        for (const NodeId parent : network.nodes[node].parents) {
            children[parent.index()].push_back(node);
        }
        waiting[node] = network.nodes[node].parents.size();
        if (waiting[node] == 0) {
            order.push_back(node);
        }
    }
    std::vector<std::size_t> ranks(count);
    for (std::size_t next = 0; next < order.size(); ++next) {
        for (const std::size_t child : children[order[next]]) {
            ranks[child] = std::max(ranks[child], ranks[order[next]] + 1);
            if (--waiting[child] == 0) {
                order.push_back(child);
            }
        }
    }
    for (auto node = order.rbegin(); node != order.rend(); ++node) {
        if (!children[*node].empty()) {
            ranks[*node] = ranks[std::ranges::min(children[*node], {}, [&](auto each) { return ranks[each]; })] - 1;
        }
    }
    return ranks;
}

class Layers {
public:
    Layers(const Network& network, std::span<const Point> sizes) {
        const std::vector<std::size_t> ranks = ranksOf(network);
        rows_.resize(std::ranges::max(ranks) + 1);
        for (std::size_t node = 0; node < ranks.size(); ++node) {
            add(ranks[node], sizes[node]);
        }
        for (std::size_t node = 0; node < ranks.size(); ++node) {
            for (const NodeId parent : network.nodes[node].parents) {
                std::size_t upper = parent.index();
                for (std::size_t rank = ranks[upper] + 1; rank <= ranks[node]; ++rank) {
                    const std::size_t lower = rank == ranks[node] ? node : add(rank, {});
                    vertices_[upper].below.push_back(lower);
                    vertices_[lower].above.push_back(upper);
                    upper = lower;
                }
            }
        }
        std::ranges::for_each(rows_, [this](const Row& row) { place(row, std::vector<double>(row.size())); });
    }

    /// Each row in turn follows the one before it.
    void sweep(bool downwards) {
        for (std::size_t step = 0; step < rows_.size(); ++step) {
            Row& row = rows_[downwards ? step : rows_.size() - 1 - step];
            std::vector<std::pair<double, std::size_t>> wishes;
            for (const std::size_t vertex : row) {
                wishes.emplace_back(pullOn(vertices_[vertex], downwards), vertex);
            }
            std::ranges::sort(wishes);
            std::vector<double> places;
            for (std::size_t index = 0; index < row.size(); ++index) {
                places.push_back(wishes[index].first);
                row[index] = wishes[index].second;
            }
            place(row, places);
        }
    }

    [[nodiscard]] std::size_t crossings() const {
        std::size_t count = 0;
        for (const Row& row : rows_) {
            std::vector<double> endsSoFar;
            for (const std::size_t vertex : row) {
                for (const std::size_t lower : vertices_[vertex].below) {
                    count += static_cast<std::size_t>(endsSoFar.end() -
                                                      std::ranges::upper_bound(endsSoFar, vertices_[lower].x));
                }
                for (const std::size_t lower : vertices_[vertex].below) {
                    endsSoFar.insert(std::ranges::upper_bound(endsSoFar, vertices_[lower].x), vertices_[lower].x);
                }
            }
        }
        return count;
    }

    /// Of the first `count` vertices, which are the nodes.
    [[nodiscard]] std::vector<Point> positions(std::size_t count) const {
        std::vector<Point> all(vertices_.size());
        const double left = std::ranges::min(vertices_, {}, &Vertex::x).x;
        double top = 0;
        for (const Row& row : rows_) {
            double height = 0;
            std::ranges::for_each(row, [&](auto vertex) { height = std::max(height, vertices_[vertex].size.y); });
            for (const std::size_t vertex : row) {
                all[vertex] = {std::round(vertices_[vertex].x - left), std::round(top + height / 2)};
            }
            top += height + kGapBetweenRows;
        }
        all.resize(count);
        return all;
    }

private:
    std::size_t add(std::size_t rank, Point size) {
        rows_[rank].push_back(vertices_.size());
        vertices_.push_back({.size = size});
        return vertices_.size() - 1;
    }

    [[nodiscard]] double pullOn(const Vertex& vertex, bool fromAbove) const {
        const bool above = fromAbove ? !vertex.above.empty() : vertex.below.empty();
        const std::vector<std::size_t>& neighbours = above ? vertex.above : vertex.below;
        double sum = 0;
        std::ranges::for_each(neighbours, [&](std::size_t each) { sum += vertices_[each].x; });
        return neighbours.empty() ? vertex.x : sum / static_cast<double>(neighbours.size());
    }

    /// As near to the wishes as the order and the widths allow: neighbours that would overlap move as one block.
    void place(const Row& row, const std::vector<double>& wishes) {
        struct Block {
            double sum;
            double count;
        };
        std::vector<double> offsets;
        std::vector<Block> blocks;
        double edge = 0;
        for (std::size_t index = 0; index < row.size(); ++index) {
            const double width = vertices_[row[index]].size.x;
            offsets.push_back(edge + width / 2);
            edge += width + kGapInRow;
            Block block{wishes[index] - offsets.back(), 1};
            while (!blocks.empty() && blocks.back().sum / blocks.back().count > block.sum / block.count) {
                block = {block.sum + blocks.back().sum, block.count + blocks.back().count};
                blocks.pop_back();
            }
            blocks.push_back(block);
        }
        std::size_t index = 0;
        for (const Block& block : blocks) {
            for (const std::size_t end = index + static_cast<std::size_t>(block.count); index < end; ++index) {
                vertices_[row[index]].x = block.sum / block.count + offsets[index];
            }
        }
    }

    std::vector<Vertex> vertices_;
    std::vector<Row> rows_;
};

/// By what the distance between two boxes must be multiplied to part them. At most 1 if they are apart.
double crowding(Point offset, Point size, Point otherSize, double clearance) {
    const Point needed = (size + otherSize) / 2 + Point{clearance, clearance};
    return 1 / std::max({std::abs(offset.x) / needed.x, std::abs(offset.y) / needed.y, 1e-9});
}

/// 1 unless many nodes overlap, since the odd overlap is the author's own doing.
double spreadFor(const std::vector<Point>& positions, const std::vector<Point>& sizes) {
    constexpr double kWidest = 3;
    std::vector<double> worst;
    std::size_t overlapping = 0;
    for (std::size_t node = 0; node < positions.size(); ++node) {
        double most = 0;
        for (std::size_t other = 0; other < positions.size(); ++other) {
            const double each = crowding(positions[node] - positions[other], sizes[node], sizes[other], 0);
            most = other == node ? most : std::max(most, each);
        }
        worst.push_back(most);
        overlapping += most > 1.1 ? 1 : 0;
    }
    if (overlapping < 5 || overlapping * 3 < positions.size()) {
        return 1;
    }
    std::ranges::sort(worst);
    return std::min(worst[worst.size() * 3 / 4] * 1.2, kWidest);
}

/// Under its parents, or else above its children, as far as those have been placed.
Point wishOf(const Network& network, NodeId node, const std::vector<std::optional<Point>>& placed, double distance) {
    Point sum;
    double count = 0;
    for (std::size_t other = 0; other < placed.size(); ++other) {
        const bool isParent = std::ranges::count(network[node].parents, NodeId(other)) > 0;
        if (placed[other] && (isParent || std::ranges::count(network.nodes[other].parents, node) > 0)) {
            sum = sum + *placed[other] + Point{0, isParent ? distance : -distance};
            ++count;
        }
    }
    const auto first = std::ranges::find_if(placed, [](const auto& each) { return each.has_value(); });
    return count > 0 ? sum / count : first->value_or(Point());
}

} // namespace

std::vector<Point> tidyPositions(const Network& network, std::span<const Point> sizes) {
    if (network.nodes.empty()) {
        return {};
    }
    Layers layers(network, sizes);
    std::vector<Point> best;
    std::size_t fewest = SIZE_MAX;
    for (int sweep = 0; sweep < kSweeps; ++sweep) {
        layers.sweep(sweep % 2 == 1);
        if (const std::size_t crossings = layers.crossings(); crossings <= fewest) {
            fewest = crossings;
            best = layers.positions(network.nodes.size());
        }
    }
    return best;
}

std::vector<Point> shownPositions(const Network& network, std::span<const Point> sizes) {
    std::vector<Point> taken;
    std::vector<Point> takenSizes;
    for (std::size_t node = 0; node < sizes.size(); ++node) {
        if (const std::optional<Point> position = network.nodes[node].position) {
            taken.push_back(*position);
            takenSizes.push_back(sizes[node]);
        }
    }
    if (taken.empty()) {
        return tidyPositions(network, sizes);
    }
    const double spread = spreadFor(taken, takenSizes);
    taken.clear();
    takenSizes.clear();
    std::vector<std::optional<Point>> placed(sizes.size());
    const auto put = [&](std::size_t node, Point wish, bool exactly) {
        taken.push_back(exactly ? wish : freePlaceNear(wish, sizes[node], taken, takenSizes));
        takenSizes.push_back(sizes[node]);
        placed[node] = taken.back();
    };
    for (std::size_t node = 0; node < sizes.size(); ++node) {
        if (const std::optional<Point> position = network.nodes[node].position) {
            put(node, *position * spread, spread == 1);
        }
    }
    std::vector<Point> positions;
    for (std::size_t node = 0; node < sizes.size(); ++node) {
        if (!placed[node]) {
            put(node, wishOf(network, NodeId(node), placed, sizes[node].y + kGapBetweenRows), false);
        }
        positions.push_back(placed[node].value_or(Point()));
    }
    return positions;
}

Point freePlaceNear(Point wish, Point size, std::span<const Point> positions, std::span<const Point> sizes) {
    constexpr double kStep = 20;
    constexpr int kDirections = 16;
    const auto isFree = [&](Point place) {
        for (std::size_t other = 0; other < positions.size(); ++other) {
            if (crowding(place - positions[other], size, sizes[other], kClearance) > 1) {
                return false;
            }
        }
        return true;
    };
    for (int attempt = kDirections - 1;; ++attempt) {
        const int ring = attempt / kDirections;
        const double angle = 2 * std::numbers::pi * attempt / kDirections;
        const Point place{std::round(wish.x + kStep * ring * std::cos(angle)),
                          std::round(wish.y + kStep * ring * std::sin(angle))};
        // Far from the origin, a step may be too small to change a coordinate at all.
        if (isFree(place) || ring > 1000) {
            return place;
        }
    }
}

} // namespace troupe::authoring
