#include "core/scenario/bundle.h"
#include "tests/core/simulation/measured_run.h"
#include "tests/core/simulation/rehearsal.h"

#include <numeric>

namespace troupe {
namespace {

using testing::AllOf;
using testing::Each;
using testing::Ge;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Le;
using testing::SizeIs;

const std::string kSilentBuilding = R"(
    use library.egress
    scenario "Drill" { lasts 6 min  ends once evacuation_is_over() }
    level First { height 3 m }
    ground Yard { area rectangle((-12, -12), (32, 10)) }
    wall Shell { along [(0, 0), (20, 0), (20, 10), (0, 10), (0, 0)] }
    door Near { from (2, 0) to (3.2, 0) }
    door Far { from (17, 0) to (18.2, 0) }
    wall Divider { along [(6, 0), (6, 6)] }
    ground Upper { on First  area rectangle((8, 6), (20, 10)) }
    stairs Flight { from (14, 1.5) to (14, 6) on First  width 1.6 m }
    place Downstairs: Indoors { area rectangle((0, 0), (20, 10)) }
    place Upstairs: Indoors { on First  area rectangle((8, 2), (20, 10)) }
    place Lobby: Room { area rectangle((0.5, 5), (5.5, 9.5)) }
    place Loft: Room { on First  area rectangle((8, 6), (12, 10)) }
    place Outside: Outdoors { area rectangle((-12, -12), (32, -2)) }
    measure Clear { time to clear Indoors  since Alarm }
)";

const std::string kBuilding = kSilentBuilding + "cue Alarm { at 10 s }\n";

const std::string kAnnNeedsHelp = R"(
    actor Ann: Person in Loft with NeedsAssistance
    prop Sledge: EvacuationChair at (17, 8) on First
)";
const std::string kAnnHearsNothing = R"(
    place Quiet: OutOfEarshot { on First  area rectangle((8, 6), (12, 10)) }
    actor Ann: Person in Loft
)";
const std::string kWarden = "actor Bob: Person in Lobby with Warden\n";

std::vector<double> timesOf(const std::vector<Event>& events) {
    std::vector<double> times(events.size());
    std::ranges::transform(events, times.begin(), [](const Event& event) { return toSeconds(event.time); });
    return times;
}

double meanOf(const std::vector<double>& values) {
    return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

double deviationOf(std::vector<double> values) {
    const double mean = meanOf(values);
    std::ranges::transform(values, values.begin(), [&](double value) { return (value - mean) * (value - mean); });
    return std::sqrt(meanOf(values));
}

std::vector<double> drawsOf(const std::string& distribution) {
    const std::string script =
        "scenario \"\" { lasts 1 s }\ncast Dice: 4000 Actor { routine say " + distribution + " }";
    std::vector<double> draws;
    std::ranges::transform(rehearse(kFloor + script).said(), std::back_inserter(draws),
                           [](const std::string& words) { return std::stod(words); });
    return draws;
}

TEST(Distributions, ALogNormalHasTheMeanAndDeviationThatItIsGiven) {
    const std::vector<double> draws = drawsOf("lognormal(30, 10)");
    ASSERT_THAT(draws, AllOf(SizeIs(4000), Each(Ge(0))));
    EXPECT_NEAR(meanOf(draws), 30, 0.6);
    EXPECT_NEAR(deviationOf(draws), 10, 0.6);
    EXPECT_GT(std::ranges::count_if(draws, [](double draw) { return draw < 30; }), 2150);
}

TEST(Distributions, ATriangularKeepsToItsEnds) {
    const std::vector<double> draws = drawsOf("triangular(10, 20, 60)");
    ASSERT_THAT(draws, AllOf(SizeIs(4000), Each(AllOf(Ge(10), Le(60)))));
    EXPECT_NEAR(meanOf(draws), 30, 0.6);
    EXPECT_NEAR(deviationOf(draws), 10.8, 0.5);
}

TEST(Distributions, ImpossibleOnesAreReported) {
    const auto problemsOf = [](const std::string& draw) {
        return rehearse(kFloor + "actor Ann: Actor { routine say " + draw + " }").problems;
    };
    EXPECT_THAT(problemsOf("lognormal(-1, 2)"), testing::Contains(HasSubstr("less than 0")));
    EXPECT_THAT(problemsOf("triangular(1, 5, 3)"), testing::Contains(HasSubstr("in that order")));
}

TEST(Egress, PeopleSetOffAfterReactionTimesOfTheirOwnAndTheRunEndsOnceTheyAreOut) {
    const std::string crowd = kBuilding + "cast Crowd: 60 Person in Lobby";
    const Rehearsal alone = rehearse(crowd, {.settings = {{"people_follow", "false"}}});
    const std::vector<double> starts = timesOf(alone.find(EventKind::Start, "Escape"));
    EXPECT_THAT(alone.problems, IsEmpty());
    ASSERT_THAT(starts, SizeIs(60));
    // Those who stand take 0.6 of the 30 s, with a deviation of 20 s, that those who sit do.
    EXPECT_NEAR(meanOf(starts), 10 + 18, 4);
    EXPECT_NEAR(deviationOf(starts), 12, 5);
    EXPECT_NEAR(toSeconds(alone.end - alone.find(EventKind::Named, "AllOut").at(0).time), 20, 1.1);
    for (const Event& start : alone.find(EventKind::Start, "Evacuate")) {
        EXPECT_THAT(word(start.reason), HasSubstr("HearAlarm"));
    }

    const Rehearsal together = rehearse(crowd);
    EXPECT_THAT(together.find(EventKind::Start, "FollowTheOthers"), testing::Not(IsEmpty()));
    EXPECT_LT(meanOf(timesOf(together.find(EventKind::Start, "Escape"))), meanOf(starts));
}

TEST(Egress, SomebodyOutOfEarshotStaysUntilTold) {
    EXPECT_EQ(MeasuredRun(kBuilding + kAnnHearsNothing).figure("Clear", "remaining"), 1);

    const Rehearsal run = rehearse(kBuilding + kAnnHearsNothing + kWarden);
    const Event setsOff = run.find(EventKind::Start, "Evacuate").at(1);
    EXPECT_EQ(setsOff.actor, run.actor("Ann").id);
    EXPECT_GE(setsOff.time, run.find(EventKind::Say).at(0).time);
    EXPECT_THAT(word(setsOff.reason), HasSubstr("Hearing Bob"));
    EXPECT_THAT(run.find(EventKind::Leave), SizeIs(2));
}

TEST(Egress, SomebodyWhoCannotTakeTheStairsGetsOutOnlyWithHelp) {
    const MeasuredRun unaided(kBuilding + kAnnNeedsHelp);
    EXPECT_EQ(unaided.figure("Clear", "remaining"), 1);
    EXPECT_TRUE(std::isnan(unaided.figure("Clear", "time")));

    const std::string aided = kBuilding + kAnnNeedsHelp + kWarden;
    const double usual = MeasuredRun(aided).figure("Clear", "time");
    EXPECT_NEAR(MeasuredRun(aided, {.settings = {{"strapping_time", "50s"}}}).figure("Clear", "time"), usual + 30, 1);
}

TEST(Egress, WardensSweepTheirOwnFloorThoughAnotherIsNearerInThePlan) {
    const Rehearsal run = rehearse(kBuilding + R"(
        place Annexe: Indoors { on First  area rectangle((30, 0), (31, 1)) }
        actor Ann: Person in Loft with Warden
        actor Bob: Person in Loft with Warden
    )");
    const std::vector<Event> sweeps = run.find(EventKind::Start, "Sweep");
    EXPECT_EQ(sweeps.at(0).target, "Upstairs");
    EXPECT_EQ(sweeps.at(1).target, "Annexe");
}

TEST(Egress, AnAlarmOfAnotherNameIsReportedAndMovesNobody) {
    const Rehearsal run = rehearse(kSilentBuilding + "actor Ann: Person in Lobby  cue FireAlarm { at 40 s }");
    EXPECT_THAT(run.find(EventKind::Start), IsEmpty());
    EXPECT_THAT(run.problems, testing::ElementsAre(HasSubstr("scenario_has_a_cue_named_Alarm")));
}

TEST(Egress, SafeGroundOverTheBuildingIsReportedAndClearsNobody) {
    const std::string script = kBuilding + R"(
        place Site: Outdoors { area rectangle((-12, -12), (32, 10)) }
        cast Crowd: 5 Person in Lobby
    )";
    EXPECT_THAT(rehearse(script).problems, testing::Contains(HasSubstr("there is no suitable Outdoors")));
    EXPECT_EQ(MeasuredRun(script).figure("Clear", "remaining"), 5);
}

TEST(Egress, AWardenDoesNotFollowOutThoseWhomItCameToTell) {
    const Rehearsal run = rehearse(kBuilding + kWarden + R"(
        place Quiet: OutOfEarshot { on First  area rectangle((8, 6), (20, 10)) }
        cast Listeners: 6 Person in Loft
    )");
    for (const Event& start : run.find(EventKind::Start, "GoTo")) {
        EXPECT_THAT(start.target, testing::Not(HasSubstr("Listeners")));
    }
    EXPECT_THAT(run.find(EventKind::Leave), SizeIs(7));
}

TEST(Egress, AFloorWithoutAChairIsReported) {
    EXPECT_THAT(rehearse(kBuilding + "actor Ann: Person in Loft with NeedsAssistance").problems,
                testing::Contains(HasSubstr("Ann: there is no suitable EvacuationChair")));
}

TEST(Egress, WhoeverFindsADoorShutTellsTheOthersAndAllTakeAnother) {
    const std::string crowd = kBuilding + R"(
        cast Crowd: 20 Person in Lobby
        measure ByNear { flow across Near }
        measure ByFar { flow across Far }
    )";
    EXPECT_EQ(MeasuredRun(crowd).figure("ByNear", "total"), 20);

    const std::string shut = crowd + "trigger Lost { 1 s after Alarm  effect Near.open = false }";
    EXPECT_EQ(MeasuredRun(shut).figure("ByFar", "total"), 20);
    EXPECT_THAT(rehearse(shut).said(), testing::Contains("No way out by Near!"));
}

TEST(EvacuationExample, TheLectureEmptiesMoreSlowlyWithoutTheStairBesideIt) {
    const std::string text = bundledExample("evacuation").value().text;
    const MeasuredRun usual(text);
    EXPECT_GT(usual.figure("ClearTopFloor", "total"), 120);
    EXPECT_GT(usual.figure("WestStairFlow", "total"), 60);
    EXPECT_THAT(usual.figure("Clear", "time"), AllOf(Ge(120), Le(240)));

    const MeasuredRun blocked(text, {.settings = {{"blocked", "west stair"}}});
    EXPECT_LT(blocked.figure("WestStairFlow", "total"), 5);
    EXPECT_GT(blocked.figure("Clear", "time"), usual.figure("Clear", "time") + 15);
}

} // namespace
} // namespace troupe
