#include "tests/core/simulation/rehearsal.h"
#include "tests/core/simulation/whereabouts.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

namespace troupe {
namespace {

using testing::IsEmpty;

const std::string kHall = kFloor + R"(use library.people, library.furniture
    place West { area rectangle((-19, -8), (-10, 8)) }
    place East: Exit { area rectangle((17, -20), (20, 20)) }
)";

Rehearsal play(const std::string& script, int seconds) {
    return rehearse(kHall + script, {.duration = fromSeconds(seconds)});
}

std::string member(const char* cast, int ordinal) {
    return std::string(cast) + "[" + std::to_string(ordinal) + "]";
}

TEST(ServicePoints, ServeOneAtATimeWhileTheRestStandInLine) {
    const Rehearsal run = play(R"(prop Till: Counter at (5, 0) facing 180 deg { service_time = 10 s  variation = 0% }
        cast Buyers: 8 Pedestrian in West { routine BeServed(Till) then LeaveBy(East) })",
                               140);
    EXPECT_THAT(run.problems, IsEmpty());
    const std::vector<Event> served = run.find(EventKind::End, "BeServed");
    ASSERT_EQ(served.size(), 8);
    for (std::size_t index = 1; index < served.size(); ++index) {
        EXPECT_NEAR(toSeconds(served[index].time - served[index - 1].time), 11.5, 1.5);
        const Point waiting =
            pointAt(run, run.actors[served[index].actor.index()].name, toSeconds(served[0].time) - 0.5);
        EXPECT_NEAR(waiting.y, 0, 0.6);
        EXPECT_NEAR(waiting.x, 4.2 - 0.75 * static_cast<double>(index), 1.2)
            << "they are served in the order of the line";
    }
}

TEST(ServicePoints, TheQuickerOneServesMore) {
    const Rehearsal run = play(R"(prop Quick: Counter at (5, 3) facing 180 deg { service_time = 3 s }
        prop Slow: Counter at (5, -3) facing 180 deg { service_time = 12 s }
        prop Shut: Counter at (5, 9) facing 180 deg { open = false }
        cast Buyers: 20 Pedestrian in West { routine BeServed(Counter) then say "{round(position.y / 3 m)}" then LeaveBy(East) })",
                               150);
    const std::vector<std::string> said = run.said();
    ASSERT_EQ(said.size(), 20) << said.front();
    EXPECT_GE(std::ranges::count(said, "1"), 13);
    EXPECT_GE(std::ranges::count(said, "-1"), 3);
    EXPECT_EQ(std::ranges::count(said, "3"), 0);
}

TEST(ServicePoints, ShareOneLineWhicheverWayItIsDrawn) {
    for (const std::string line : {"[(2, 0), (-6, 0)]", "[(-6, 0), (2, 0)]"}) {
        const Rehearsal run = play("path Rope { along " + line + R"( }
            props Tills: 2 Counter from (5, -1) to (5, 1) facing 180 deg { line = Rope  service_time = 1 min }
            cast Buyers: 5 Pedestrian in West { routine BeServed(Tills) })",
                                   40);
        for (int ordinal = 1; ordinal <= 5; ++ordinal) {
            EXPECT_GT(pointAt(run, member("Buyers", ordinal), 40).x, 0) << line;
        }
    }
}

TEST(ServicePoints, TheImpatientPushIn) {
    const Rehearsal run = play(R"(prop Till: Counter at (5, 0) facing 180 deg { service_time = 10 s }
        cast Buyers: 6 Pedestrian in West { routine BeServed(Till) then LeaveBy(East) }
        actor Rude: Pedestrian at (-15, 12) with Impatient { routine wait 8 s then BeServed(Till) then LeaveBy(East) })",
                               130);
    const std::vector<Event> served = run.find(EventKind::End, "BeServed");
    ASSERT_EQ(served.size(), 7);
    EXPECT_LE(std::ranges::find(served, run.actor("Rude").id, &Event::actor) - served.begin(), 2);
}

TEST(ServicePoints, GatesInAFenceArePassedFromTheFrontAndAllAreUsed) {
    const Rehearsal run = play(R"(props Gates: 4 TicketGate from (0, -1.35) to (0, 1.35) facing 180 deg
        wall North { along [(0, 1.8), (0, 20)] }
        wall South { along [(0, -1.8), (0, -20)] }
        cast Travellers: 40 Pedestrian in West { routine PassThrough(Gates) then LeaveBy(East) })",
                               80);
    EXPECT_THAT(run.problems, IsEmpty());
    EXPECT_EQ(run.find(EventKind::Leave).size(), 40);
    std::set<long> used;
    for (const auto& [actor, track] : run.tracks) {
        const auto through = std::ranges::find_if(track, [](const Placement& at) { return at.position.point.x > 0; });
        used.insert(std::lround(through->position.point.y / 0.45));
    }
    EXPECT_THAT(used, testing::ElementsAre(-3, -1, 1, 3));
}

TEST(ServicePoints, ACrushAtGatesInACornerAlwaysClears) {
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        const Rehearsal run = rehearse(kHall + R"(props Gates: 2 TicketGate from (0, 0.45) to (0, 1.35) facing 180 deg
            wall North { along [(-8, 1.9), (0, 1.9), (0, 20)] }
            wall South { along [(0, 0), (0, -20)] }
            place Corner { area rectangle((-6, -3), (-0.8, 1.8)) }
            cast Travellers: 50 Pedestrian in Corner { 20% with Impatient  routine PassThrough(Gates) then LeaveBy(East) })",
                                       {.seed = Seed{seed}, .duration = fromSeconds(130)});
        EXPECT_EQ(run.find(EventKind::Leave).size(), 50) << seed;
    }
}

TEST(Formations, APairWalksSideBySide) {
    const Rehearsal run = play(R"(actor Ann: Pedestrian at (-18, 0) { speed = 1.6 m/s  routine LeaveBy(East) }
        actor Bob: Pedestrian at (-18, 3) { speed = 1 m/s  routine Accompany(Ann) then LeaveBy(East) })",
                               60);
    EXPECT_THAT(run.problems, IsEmpty());
    for (const double seconds : {12, 18, 24}) {
        const Point apart = pointAt(run, "Bob", seconds) - pointAt(run, "Ann", seconds);
        EXPECT_LT(std::abs(apart.x), 0.7);
        EXPECT_NEAR(std::abs(apart.y), 0.7, 0.3);
    }
    EXPECT_EQ(run.find(EventKind::Leave).size(), 2);
}

TEST(Formations, AColumnKeepsItsRowsRoundACorner) {
    const Rehearsal run = play(R"(path Route { along [(-14, -12), (8, -12), (8, 18)] }
        place Muster { area rectangle((-19.5, -16), (-14, -8)) }
        cast Marchers: 24 Pedestrian in Muster { routine MarchAlong(Route, 3) then LeaveBy(East) })",
                               90);
    EXPECT_THAT(run.problems, IsEmpty());
    Box column;
    for (int ordinal = 1; ordinal <= 24; ++ordinal) {
        column.include(pointAt(run, member("Marchers", ordinal), 40));
    }
    EXPECT_LT(column.size().x, 2.2);
    EXPECT_LT(column.size().y, 11);
    EXPECT_EQ(run.find(EventKind::End, "MarchAlong").size(), 24);
}

TEST(Formations, ALineHoldsAgainstACrowd) {
    const Rehearsal run = play(R"(path Cordon { along [(0, -3), (0, 3)] }
        wall North { along [(0, 3.2), (0, 20)] }
        wall South { along [(0, -3.2), (0, -20)] }
        place Behind { area rectangle((1, -3), (4, 3)) }
        cast Stewards: 11 Pedestrian in Behind { routine HoldTheLine(Cordon, 40 s) then LeaveBy(East) }
        cast Crowd: 40 Pedestrian in West { 30% with Impatient  routine wait 5 s then LeaveBy(East) })",
                               90);
    for (int ordinal = 1; ordinal <= 40; ++ordinal) {
        EXPECT_LT(pointAt(run, member("Crowd", ordinal), 39).x, 0);
    }
    for (int ordinal = 1; ordinal <= 11; ++ordinal) {
        EXPECT_NEAR(pointAt(run, member("Stewards", ordinal), 39).x, 0, 0.3);
    }
    EXPECT_EQ(run.find(EventKind::Leave).size(), 51);
}

TEST(Casts, WhoeverLeavesIsReplacedUnderANewName) {
    const Rehearsal run = play("cast Walkers: 5 Pedestrian in West { replaced  routine LeaveBy(East) }", 60);
    EXPECT_EQ(run.actors.size() - run.find(EventKind::Leave).size(), 5);
    EXPECT_NE(run.actor("Walkers[3.2]").id, run.actor("Walkers[3]").id);
}

} // namespace
} // namespace troupe
