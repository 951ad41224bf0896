#include "core/simulation/head_start.h"
#include "tests/core/simulation/rehearsal.h"

#include <gmock/gmock.h>

namespace troupe {
namespace {

const std::string kHall = R"(scenario "" { lasts 40 s  warm up 2 s }
    use library.people
    setting alarm = 10 s  setting people = 12
    ground Floor { area rectangle((0, 0), (12, 8)) }
    place Hall { area rectangle((0, 0), (10, 8)) }
    place Out: Exit { area rectangle((11, 0), (12, 8)) }
    cast Guests: people Pedestrian in Hall { routine repeat Stroll(Hall) }
    trigger Chime { at 3 s  every 4 s  Guests[1] does say "{now}" }
    cue Alarm { at alarm + 1 s  Guests does wait 0 to 3 s then LeaveBy(Out) }
)";

Production hallWith(const std::string& alarm, const std::string& people = "12", const std::string& more = {},
                    Seed seed = Seed{1}) {
    return prepare({"hall.trp", kHall + more}, {.seed = seed, .settings = {{"alarm", alarm}, {"people", people}}});
}

class HeadStarts : public testing::Test {
protected:
    /// Checks the run against one from the start, and returns the first time that it had to simulate.
    double firstSimulated(const Production& production) {
        Rehearsal whole;
        run(production, whole);
        Rehearsal spared;
        Ticks first = kNever;
        const auto onProgress = [&](Ticks time) {
            first = std::min(first, time);
            return true;
        };
        headStart_.run(production, spared, {1, onProgress});
        EXPECT_EQ(spared.tracks, whole.tracks);
        EXPECT_EQ(spared.events, whole.events);
        EXPECT_EQ(spared.problems, whole.problems);
        return toSeconds(first);
    }

private:
    HeadStart<Rehearsal> headStart_{{"alarm", "people"}};
};

TEST_F(HeadStarts, ALaterCueGoesOnFromJustBeforeTheEarlierOne) {
    EXPECT_LE(firstSimulated(hallWith("5s")), 0);
    EXPECT_EQ(firstSimulated(hallWith("10.05s")), 6);
    EXPECT_EQ(firstSimulated(hallWith("10.07s")), 11.1);
    EXPECT_EQ(firstSimulated(hallWith("50s")), 11.1);
    EXPECT_LE(firstSimulated(hallWith("60s")), 0);
}

TEST_F(HeadStarts, AnyOtherDifferenceStartsAfresh) {
    EXPECT_LE(firstSimulated(hallWith("9s")), 0);
    EXPECT_LE(firstSimulated(hallWith("8s")), 0);
    EXPECT_LE(firstSimulated(hallWith("10s", "13")), 0);
    EXPECT_LE(firstSimulated(hallWith("11s", "13", "", Seed{2})), 0);
}

TEST(HeadStart, IsNotTakenIfTheSettingCouldBeFeltSooner) {
    EXPECT_EQ(branchingTime(hallWith("9s", "12", "# alarm\nrole R { about \"The alarm\" }"), {"alarm"}),
              fromSeconds(10));
    for (const char* more : {"actor A: Actor { routine wait alarm }", "actor A: Actor { routine say \"At {alarm}\" }",
                             "setting later = alarm + 1 s", "cue Meet { at alarm  Guests[2] is at Out }",
                             "cue Late { at alarm + (0 to 2 s)  Guests[2] does wait 1 s }"}) {
        const Production production = hallWith("9s", "12", more);
        ASSERT_TRUE(production.ready()) << more;
        EXPECT_EQ(branchingTime(production, {"alarm"}), std::nullopt) << more;
    }
}

} // namespace
} // namespace troupe
