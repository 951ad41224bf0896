// Boost.Geometry is slow to compile, so only this file includes it.
#include "core/stage/box_tree.h"

#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>

#include <algorithm>

namespace troupe {
namespace {

namespace geometry = boost::geometry;

using Bounds = geometry::model::box<geometry::model::point<double, 2, geometry::cs::cartesian>>;
using Entry = std::pair<Bounds, std::size_t>;

bool isSound(const Box& box) {
    return box.low.x <= box.high.x && box.low.y <= box.high.y && std::isfinite(box.size().x * box.size().y);
}

Bounds toBoost(const Box& box) {
    return {{box.low.x, box.low.y}, {box.high.x, box.high.y}};
}

} // namespace

struct BoxTree::Tree : geometry::index::rtree<Entry, geometry::index::quadratic<16>> {};

BoxTree::BoxTree() : tree_(std::make_unique<Tree>()) {}

BoxTree::~BoxTree() = default;

void BoxTree::add(const Box& box) {
    if (isSound(box)) {
        tree_->insert(Entry{toBoost(box), count_});
    }
    ++count_;
}

std::vector<std::size_t> BoxTree::meeting(const Box& box) const {
    std::vector<Entry> entries;
    if (isSound(box)) {
        tree_->query(geometry::index::intersects(toBoost(box)), std::back_inserter(entries));
    }
    std::vector<std::size_t> found(entries.size());
    std::ranges::transform(entries, found.begin(), &Entry::second);
    std::ranges::sort(found);
    return found;
}

} // namespace troupe
