#include "core/base/random.h"
#include "core/stage/doorways.h"
#include "core/stage/solids.h"

#include <gtest/gtest.h>

namespace troupe {
namespace {

TEST(Doorways, AgreeWithTryingEveryPair) {
    RandomStream random;
    const auto spot = [&] { return Point{random.uniform(0, 40), random.uniform(0, 40)}; };
    const auto nudge = [&] { return Point{random.uniform(-0.6, 0.6), random.uniform(-0.6, 0.6)}; };
    Layout layout;
    for (int index = 0; index < 200; ++index) {
        const Point start = spot();
        const Point along = index % 2 == 0 ? Point{1, 0} : direction({random.uniform(-kPi, kPi)});
        layout.walls.push_back({{}, {start, start + along * 4}, {random.uniform(0.05, 1)}});
        const Point hinge = start + along * random.uniform(-1, 4) + nudge();
        layout.doors.push_back({{}, hinge, hinge + along});
    }
    const Doorways doorways(layout);
    std::size_t found = 0;
    for (const Wall& wall : layout.walls) {
        std::vector<Door> expected = layout.doors;
        std::erase_if(expected, [&](const Door& door) { return !cutsThrough(door, wall); });
        EXPECT_TRUE(doorways.doorsIn(wall) == expected);
        found += expected.size();
    }
    EXPECT_GT(found, 50U);
}

} // namespace
} // namespace troupe
