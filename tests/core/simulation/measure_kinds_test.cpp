#include "tests/core/simulation/measured_run.h"
#include "tests/core/simulation/rehearsal.h"

namespace troupe {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsNan;

const std::string kField = kFloor + R"(scenario "" { starts 2026-05-04 08:00  lasts 40 s }  use library.people
    role Walker: Person { speed = 1 m/s }
    place West { area rectangle((-10, -5), (-4, 5)) }
    place Middle { area rectangle((-4, -5), (4, 5)) }
    place East { area rectangle((4, -5), (10, 5)) }
)";

TEST(Flow, CountsEachWayAndOnlyBetweenItsEnds) {
    const MeasuredRun run(kField + R"(
        actor Ann: Walker at (-5, 0) { routine walk to (5, 0) then walk to (-5, 0) }
        actor Bob: Walker at (-9, 1) { routine walk to (9, 1) }
        actor Cy: Walker at (-5, 4) { routine walk to (5, 4) }
        measure Line { flow from (0, -2) to (0, 2) })");
    EXPECT_EQ(run.figure("Line", "forward"), 2);
    EXPECT_EQ(run.figure("Line", "backward"), 1);
    EXPECT_NEAR(run.figure("Line", "first"), 5.3, 0.5);
    EXPECT_EQ(run.nameOf(run.whole("Line", "last").actor), "Ann");
    const double seconds = run.figure("Line", "last") - run.figure("Line", "first");
    EXPECT_DOUBLE_EQ(run.figure("Line", "specific"), 2 / seconds / 4);
}

TEST(Flow, DoesNotAddUpShufflingOnTheLine) {
    const auto shuffling = [](const std::string& afterwards) {
        const MeasuredRun run(kField + R"(
            actor Ann: Walker at (-1, 0) {
              routine repeat 4 times { walk to (0.2, 0) within 5 cm then walk to (-0.2, 0) within 5 cm } then )" +
                              afterwards + R"( }
            measure Line { flow from (0, -2) to (0, 2) }
            measure Right { occupancy of rectangle((0, -2), (9, 2)) })");
        EXPECT_GE(run.figure("Right", "stays"), 4);
        return std::pair(run.figure("Line", "forward"), run.figure("Line", "backward"));
    };
    EXPECT_EQ(shuffling("walk to (3, 0)"), std::pair(1.0, 0.0));
    EXPECT_EQ(shuffling("walk to (-3, 0)"), std::pair(1.0, 1.0));
    EXPECT_EQ(shuffling("leave"), std::pair(1.0, 1.0));
    EXPECT_EQ(shuffling("wait 1 s"), std::pair(1.0, 1.0));
}

TEST(Flow, TellsApartFlightsThatStandAboveEachOther) {
    const MeasuredRun run(R"(scenario "" { lasts 90 s }  use library.people
        level First { height 3 m }  level Second { height 6 m }
        ground G0 { area rectangle((0, 0), (14, 8)) }
        ground G1 { on First  area rectangle((0, 0), (14, 8)) }
        ground G2 { on Second  area rectangle((0, 0), (14, 8)) }
        stairs Lower { from (4, 2) to (10, 2) on First }
        stairs Upper { from (4, 2) on First to (10, 2) on Second }
        actor Ann: Pedestrian at (1, 1) { routine walk to (12, 6, Second) then walk to (1, 6, First) }
        measure Low { flow across Lower }  measure High { flow across Upper }
        measure Top { occupancy of Second })");
    EXPECT_EQ(run.figure("Low", "forward"), 1);
    EXPECT_EQ(run.figure("Low", "backward"), 0);
    EXPECT_EQ(run.figure("High", "forward"), 1);
    EXPECT_EQ(run.figure("High", "backward"), 1);
    EXPECT_EQ(run.figure("Top", "stays"), 1);
}

TEST(Flow, CountsPassengersWhereTheirVehicleIsAndVehiclesOnlyIfNamed) {
    const MeasuredRun run(kField + R"(
        path Lane { along [(-18, 12), (18, 12)] }
        role Cart: Vehicle { footprint 3 m by 2 m  holds 5  seat at (1, 0, 1.5) }
        actor Bus: Cart on Lane { routine drive to (15, 12) }
        cast Riders: 3 Walker on Bus
        measure People { flow from (0, 10) to (0, 14) }
        measure Carts { flow from (0, 10) to (0, 14)  of Cart })");
    EXPECT_EQ(run.figure("People", "total"), 3);
    EXPECT_EQ(run.figure("Carts", "total"), 1);
}

TEST(Areas, LeaveOutTheirEdgeAndHolesButNotTheSeamOfTwoPlaces) {
    const MeasuredRun run(kField + R"(
        place Ring { area rectangle((-4, -5), (4, 5))  hole rectangle((-1, -1), (1, 1)) }
        actor OnSeam: Walker at (4, 0)
        actor InHole: Walker at (0, 0)
        actor Within: Walker at (2, 3)
        measure One { occupancy of Middle }  measure Two { occupancy of Middle, East }
        measure Holed { density in Ring }  measure Overlapping { density in Ring, Middle })");
    EXPECT_EQ(run.figure("One", "peak"), 2);
    EXPECT_EQ(run.figure("Two", "peak"), 3);
    EXPECT_DOUBLE_EQ(run.figure("Holed", "mean"), 1.0 / 76);
    EXPECT_DOUBLE_EQ(run.figure("Overlapping", "mean"), 2.0 / 80);
}

TEST(Areas, GiveTheSpeedTheStayAndTheJourneyOfAWalk) {
    const MeasuredRun run(kField + R"(
        actor Ann: Walker at (-9, 0) { routine walk to (9, 0) }
        actor TurnsBack: Walker at (-9, 14) { routine walk to (-9, 4) then walk to (-9, 8) then walk to (-9, 4) }
        actor Strays: Walker at (-9, -4) { routine walk to (-9, -9) }
        measure Pace { speed in Middle }  measure Stay { occupancy of Middle }
        measure Trip { travel time from West to East })");
    EXPECT_NEAR(run.figure("Pace", "mean"), 1, 0.02);
    EXPECT_FALSE(run["Pace"].samples.back().value);
    EXPECT_NEAR(run.figure("Stay", "mean_stay"), 8, 0.2);
    EXPECT_NEAR(run.figure("Stay", "used"), 0.2, 0.01);
    EXPECT_NEAR(run.figure("Trip", "mean"), 8.1, 0.2);
    EXPECT_EQ(run.figure("Trip", "total"), 1);
    ASSERT_EQ(run["Trip"].shortfalls.size(), 1U);
    EXPECT_EQ(run.nameOf(run["Trip"].shortfalls[0].actor), "Strays");
}

TEST(Areas, CountAJourneyThatEndsOnTheVeryEdgeOfAnExit) {
    const MeasuredRun run(kField + R"(
        place Out: Exit { area [(10, -5), (12, -5), (12, 5), (11, 5)] }
        cast Crowd: 80 Walker in West { routine LeaveBy(Out) }
        measure Trip { travel time from West to Out })");
    EXPECT_EQ(run.figure("Trip", "total"), 80);
    EXPECT_EQ(run.figure("Trip", "unfinished"), 0);
}

TEST(Clearing, IsTimedFromItsEventToWhenTheLastIsOutForGood) {
    const MeasuredRun run(kField + R"(
        actor Ann: Walker at (2, 0)
        actor Bob: Walker at (2, 3)
        cue Alarm { at 5 s  Ann does walk to (9, 0)  Bob does walk to (5, 3) then walk to (2, 3) then walk to (9, 3) }
        event Never
        measure Clear { time to clear Middle  since Alarm }
        measure Empty { time to clear West }
        measure Unbegun { time to clear Middle  since Never })");
    EXPECT_NEAR(run.figure("Clear", "p50"), 2.4, 0.5);
    EXPECT_NEAR(run.figure("Clear", "time"), 8, 1);
    EXPECT_DOUBLE_EQ(run.figure("Clear", "last"), run.figure("Clear", "time") + 5);
    EXPECT_EQ(run.figure("Clear", "total"), 2);
    EXPECT_EQ(run.nameOf(run.whole("Clear", "last").actor), "Bob");
    EXPECT_EQ(run.figure("Empty", "time"), 0);
    EXPECT_THAT(run.figure("Unbegun", "time"), IsNan());
}

TEST(Clearing, HasNoTimeIfSomebodyStays) {
    const MeasuredRun run(kField + R"(
        actor Ann: Walker at (2, 0) { routine wait 3 s then leave }
        actor Bob: Walker at (2, 3)
        measure Clear { time to clear the stage })");
    EXPECT_THAT(run.figure("Clear", "time"), IsNan());
    EXPECT_THAT(run.figure("Clear", "p90"), IsNan());
    EXPECT_DOUBLE_EQ(run.figure("Clear", "p50"), 3.1);
    EXPECT_EQ(run.figure("Clear", "remaining"), 1);
}

TEST(Clearing, AgreesWithARunThatEndsOnceTheAreaIsEmpty) {
    const MeasuredRun run(kFloor + R"(scenario "" { ends once no Person where it is in Room }
        place Room { area rectangle((0, 0), (3, 9)) }
        place Wedge { area [(0, 0), (9, 0), (0, 3)] }
        actor Ann: Person at (3.994, 1.674)
        measure Clear { time to clear Wedge })");
    EXPECT_EQ(run.figure("Clear", "remaining"), 0);
}

TEST(QueueMeasure, TimesWaitsAndCountsThoseWhoAreNotServed) {
    const MeasuredRun run(kField + R"(
        role Till: ServicePoint { footprint 1 m by 1 m  service_time = 12 s  variation = 0 }
        prop Desk: Till at (0, 0)
        actor A: Walker at (1.5, 0) { routine BeServed([Desk]) then leave }
        actor B: Walker at (2.5, 0) { routine BeServed([Desk]) then leave }
        actor C: Walker at (3.5, 0) { routine BeServed([Desk]) then leave }
        measure Line { queue at Desk  until 20 s })");
    const std::vector<Observation>& waits = run["Line"].observations;
    ASSERT_EQ(waits.size(), 2U);
    EXPECT_EQ(waits[0].value, 0);
    EXPECT_NEAR(waits[1].value, 13, 1.5);
    EXPECT_EQ(run.figure("Line", "peak"), 2);
    EXPECT_EQ(run.figure("Line", "unserved"), 1);
}

TEST(Lateness, TellsThePunctualFromTheLateAndTheAbsent) {
    const MeasuredRun run(kField + R"(
        actor Early: Walker at (6, 0)
        actor Late: Walker at (-1, 3) { enters at 70 s }
        actor Stuck: Walker at (-15, -15) { speed = 1 cm/s }
        actor Other: Walker at (-15, 15)
        schedule Talk { who Early, Late, Stuck  where East  every Mon 8:01 to 8:02 }
        schedule Rest { who Other  where West  every Mon 8:01 to 8:02 }
        measure Talks { lateness for Talk }  measure All { lateness })",
                          {.duration = fromSeconds(130)});
    EXPECT_EQ(run.figure("Talks", "total"), 2);
    EXPECT_EQ(run.figure("Talks", "late"), 1);
    EXPECT_EQ(run.figure("Talks", "missed"), 1);
    EXPECT_NEAR(run.figure("Talks", "longest"), 18, 3.5);
    EXPECT_EQ(run.figure("All", "total"), 3);
}

TEST(ValueMeasure, IsANumberAConditionOrAMean) {
    const MeasuredRun run(kField + R"(
        actor Ann: Walker at (0, 0) { height = 1.5 m }
        actor Bob: Walker at (6, 0) { height = 1.9 m }
        measure Clock { value now  every 7 s }
        measure Late { value now >= 30 s }
        measure Tall { value height  of Walker }
        measure TallInEast { value it.height  of Walker where it is in East })");
    EXPECT_EQ(run.figure("Clock", "peak"), 40);
    EXPECT_EQ(run["Clock"].record.dimension, kDuration);
    EXPECT_EQ(run["Clock"].samples.size(), 7U);
    EXPECT_DOUBLE_EQ(run.figure("Late", "share"), 0.25);
    EXPECT_DOUBLE_EQ(run.figure("Late", "time"), 10);
    EXPECT_EQ(run.figure("Late", "first"), 30);
    EXPECT_THAT(run.figure("Tall", "mean"), DoubleNear(1.7, 1e-9));
    EXPECT_THAT(run.figure("TallInEast", "mean"), DoubleNear(1.9, 1e-9));
}

TEST(ValueMeasure, ListsAFaultOnceWithItsLineAndGoesOn) {
    const MeasuredRun run(kFloor + "measure Share { value 6 / (number of Person) }\n"
                                   "actor Ann: Person at (0, 0) { enters at 10 s }");
    const std::vector<RecordedProblem> problems = run.take->problems();
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_THAT(describe(problems[0].diagnostic), testing::AllOf(HasSubstr("a.trp:2:"), HasSubstr("'Share'")));
    EXPECT_FALSE(run["Share"].samples.front().value);
    EXPECT_EQ(run.figure("Share", "mean"), 6);
}

TEST(MeasureBounds, AreTimesOrEvents) {
    const MeasuredRun run(kField + R"(setting begin = 4 s
        trigger Bell { every 10 s }
        measure A { value 1  since begin  until begin + 2.5 s }
        measure B { value 1  since Bell  until Bell }
        measure C { value 1  since 2 s after Bell  until 5 s after Bell })");
    const auto span = [&](const char* name) {
        return std::vector{toSeconds(run[name].samples.front().time), toSeconds(run[name].samples.back().time)};
    };
    EXPECT_THAT(span("A"), ElementsAre(4, 6.5));
    EXPECT_THAT(span("B"), ElementsAre(10, 20));
    EXPECT_THAT(span("C"), ElementsAre(12, 15));
}

} // namespace
} // namespace troupe
