// Walkers among those that do not yield: blocks, placed walkers and wide ones.
#include "core/motion/blocks.h"
#include "tests/core/motion/rehearsal.h"

namespace troupe {
namespace {

using namespace layouts;

constexpr BlockId kBlock(0);

Block bus(Point centre, Point velocity = {}) {
    return {{centre}, {}, {12}, {2.5}, velocity};
}

bool covers(const Block& block, Point point) {
    const Point local = rotated(point - block.centre.point, -block.heading);
    return std::abs(local.x) < block.length.value / 2 && std::abs(local.y) < block.width.value / 2;
}

TEST(Blocks, PeopleGoRoundAStandingBusByTheEndThatIsOpen) {
    Rehearsal scene(room(30, 20));
    const Block block = bus({6.1, 10});
    scene.crowd.setBlock(kBlock, block);
    EXPECT_FALSE(scene.crowd.hasRoomAt({{3, 11.3}}, {0.4}));
    EXPECT_TRUE(scene.crowd.hasRoomAt({{3, 11.5}}, {0.4}));
    for (int person = 0; person < 10; ++person) {
        scene.walk({1.0 + person, 7}, {1.0 + person, 13});
    }
    ASSERT_TRUE(scene.play(25));
    for (const Rehearsal::Walker& walker : scene.walkers) {
        EXPECT_TRUE(std::ranges::none_of(walker.track, [&](Point point) { return covers(block, point); }));
    }
}

TEST(Blocks, RoutesAreNotPlannedAgainForOneThatBarelyShifts) {
    const FreeSpace ground({{Level::Ground, {{Ring{{0, 0}, {30, 0}, {30, 20}, {0, 20}}}}}}, {});
    Blocks blocks;
    const auto changesRoutesAt = [&](double x) {
        blocks.set(kBlock, bus({x, 10}), {}, 0);
        return blocks.refresh(ground);
    };
    EXPECT_TRUE(changesRoutesAt(15));
    EXPECT_FALSE(changesRoutesAt(15.1));
    EXPECT_FALSE(changesRoutesAt(15.2));
    EXPECT_EQ(blocks.hazards().at(0).zone.centre, (Point{15.2, 10}));
    EXPECT_TRUE(changesRoutesAt(15.3));
}

TEST(Blocks, AGoalAboardIsReachedAtTheSideEvenOffTheGround) {
    for (const double y : {10.0, 21.4}) {
        Rehearsal scene(room(30, 20));
        scene.crowd.setBlock(kBlock, bus({15, y}));
        const WalkerId walker = scene.walk({12, y - 6}, {15, y});
        ASSERT_TRUE(scene.play(10)) << y;
        EXPECT_LT(length(scene.at(walker) - Point{15, y - 1.5}), 0.3);
    }
}

TEST(Blocks, APlaceThatIsPartlyCoveredIsEnteredWhereItIsFree) {
    Layout layout = room(30, 20);
    const PlaceId stop = addPlace(layout, "Stop", {12, 9}, {18, 13});
    Rehearsal scene(layout);
    scene.crowd.setBlock(kBlock, bus({15, 10}));
    scene.leave({15, 5}, stop);
    EXPECT_TRUE(scene.play(15));
}

TEST(Blocks, SomeoneShutInByOneWaitsUntilItGoes) {
    Rehearsal scene(room(30, 2.6));
    scene.crowd.setBlock(kBlock, bus({15, 1.3}));
    const WalkerId walker = scene.walk({2, 1}, {28, 1});
    EXPECT_FALSE(scene.play(20));
    EXPECT_LT(scene.at(walker).x, 9);
    scene.crowd.removeBlock(kBlock);
    EXPECT_TRUE(scene.play(20));
}

TEST(Blocks, SomeoneInsideOneWalksOutOnTheSideWithRoom) {
    Rehearsal scene(room(30, 20));
    const WalkerId standing = scene.stand({15, 0.6});
    const WalkerId walking = scene.walk({13, 1.5}, {2, 10});
    scene.step();
    scene.crowd.setBlock(kBlock, bus({15, 1.3}));
    scene.play(3);
    EXPECT_GT(scene.at(standing).y, 2.6);
    EXPECT_GT(scene.at(walking).y, 2.6);
    EXPECT_TRUE(scene.play(15));
}

TEST(Blocks, SomeoneWhoWalksOutOfOneOnTheWrongSideGoesRoundIt) {
    Rehearsal scene(room(30, 20));
    scene.crowd.setBlock(kBlock, bus({15, 10}));
    scene.walk({15, 9.5}, {15, 14});
    EXPECT_TRUE(scene.play(20));
}

TEST(Blocks, ACrowdPartsForAMovingOne) {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        Rehearsal scene(room(40, 12), seed);
        for (int person = 0; person < 40; ++person) {
            scene.stand(scene.freeSpot({}));
            const Point start = scene.freeSpot({});
            scene.walk(start, {40 - start.x, 12 - start.y});
        }
        const Point velocity{seed % 3 == 0 ? 0.7 : 5, 0};
        Block block = seed % 2 == 0 ? bus({-20, 6}, velocity) : Block{{{-20, 6}}, {}, {1.8}, {0.6}, velocity};
        for (; block.centre.point.x < 50; block.centre.point = block.centre.point + velocity * toSeconds(kMotionStep)) {
            scene.crowd.setBlock(kBlock, block);
            scene.step();
            for (const Rehearsal::Walker& walker : scene.walkers) {
                ASSERT_FALSE(covers(block, walker.track.back())) << seed << formatPoint(walker.track.back());
            }
        }
        EXPECT_TRUE(scene.play(40)) << seed;
    }
}

TEST(Placed, IsExactlyWhereItWasPutAndStaysThereUntilReleased) {
    Rehearsal scene(twoRooms(1));
    const WalkerId kept = scene.stand({5, 5});
    const Position inWall{{10.0123456789, 2.1}};
    scene.crowd.place(kept, inWall, {7.123456789});
    EXPECT_EQ(scene.crowd.position(kept), (Position{{5, 5}}));
    for (int step = 0; step < 3; ++step) {
        scene.crowd.step();
        EXPECT_EQ(scene.crowd.position(kept), inWall);
        EXPECT_EQ(scene.crowd.heading(kept).value, 7.123456789);
    }
    scene.crowd.place(kept, {{10, 5}}, {});
    scene.crowd.step();
    scene.walkers[0].track = {{10, 5}};
    scene.walk({7, 5}, {13, 5});
    scene.play(10);
    EXPECT_EQ(scene.at(kept), (Point{10, 5}));
    scene.send(kept, {.position = {{15, 8}}});
    EXPECT_TRUE(scene.play(10));
}

TEST(Placed, OthersGetOutOfItsWayInTime) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Rehearsal scene(room(30, 6), seed);
        const WalkerId kept = scene.stand({-3, 3});
        scene.walkers[0].speed = 1.5;
        for (int person = 0; person < 15; ++person) {
            scene.stand(scene.freeSpot({}));
            const Point start = scene.freeSpot({});
            scene.walk(start, {30 - start.x, 3}, {}, 0.9);
        }
        scene.walkers[0].present = false;
        for (int step = 1; step < 220; ++step) {
            scene.crowd.place(kept, {{-3 + 0.15 * step, 3}}, {});
            scene.step();
            ASSERT_FALSE(HasFailure()) << seed;
        }
        EXPECT_NEAR(scene.crowd.velocity(kept).x, 1.5, 1e-3);
    }
}

TEST(Placed, ChangesNothingFarAway) {
    const auto play = [](double stride) {
        Layout layout = twoRooms(1);
        const PlaceId start = addPlace(layout, "Start", {5, 0}, {9, 10});
        const PlaceId exit = addPlace(layout, "Exit", {15, 0}, {16, 10});
        Rehearsal scene(layout);
        scene.evacuate(40, start, exit);
        const WalkerId kept = scene.stand({100, 100});
        for (int step = 0; step < 100; ++step) {
            scene.crowd.place(kept, {{100 + stride * step, 100}}, {});
            scene.step();
        }
        return scene.walkers.front().track;
    };
    EXPECT_EQ(play(0), play(0.1));
}

TEST(Party, ABedAndItsPortersIgnoreEachOtherAndOthersGiveWay) {
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        Rehearsal scene(room(30, 2.6), seed);
        const WalkerId bed = scene.walk({2, 1.3}, {28, 1.3}, {{1}}, 1);
        const std::array porters{scene.stand({1.4, 1.3}), scene.stand({2.6, 1.3})};
        for (const WalkerId porter : porters) {
            scene.crowd.setParty(porter, bed);
            scene.walkers[porter.index()].present = false;
        }
        for (int person = 0; person < 6; ++person) {
            scene.stand(scene.freeSpot({}));
            scene.walk(scene.freeSpot({}), {0.5, 0.3 + 0.4 * person});
        }
        while (scene[bed].walking && scene.now() < 34) {
            scene.crowd.place(porters[0], {scene.at(bed) - Point{0.6, 0}}, {});
            scene.crowd.place(porters[1], {scene.at(bed) + Point{0.6, 0}}, {});
            scene.step();
        }
        EXPECT_FALSE(scene[bed].walking) << seed;
    }
}

TEST(Party, EndsWhenItsLeaderLeaves) {
    Rehearsal scene(room(10, 10));
    const WalkerId leader = scene.stand({1, 1});
    const WalkerId follower = scene.walk({2, 5}, {8, 5});
    scene.crowd.setParty(follower, leader);
    scene.crowd.remove(leader);
    scene.crowd.add(leader, {.position = {{5, 5}}});
    scene.walkers[0].track = {{5, 5}};
    EXPECT_TRUE(scene.play(8));
}

} // namespace
} // namespace troupe
