#include "core/scenario/bundle.h"
#include "tests/core/simulation/rehearsal.h"
#include "tests/support/replaced.h"

#include <gmock/gmock.h>

#include <algorithm>

namespace troupe {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

const std::string kScene = kFloor + R"(scenario "" { lasts 25 s }  use library.people
    place Hall { area rectangle((-9, -9), (9, 9)) }
    role Guest: Pedestrian { metric laps = 0  routine repeat { Stroll(Hall) then laps += 1 } }
    cast Guests: 20 Guest in Hall
    action Work by Actor { takes 12 s }
    actor Clerk: Actor { routine Work }
)";

Rehearsal swapped(const std::string& before, const std::string& after, double seconds = 10) {
    return rehearse(before, {.swaps = {{fromSeconds(seconds), {"a.trp", after}}}});
}

TEST(Swap, ThatAddsAMetricKeepsAllOtherState) {
    const Rehearsal plain = rehearse(kScene);
    Rehearsal run = swapped(kScene, replaced(kScene, "metric laps", "metric mood = 7  metric laps"));
    EXPECT_EQ(run.tracks, plain.tracks);
    EXPECT_EQ(run.events, plain.events);
    EXPECT_EQ(run.metric("Guests[3]", "mood"), "7");
    EXPECT_GE(std::erase_if(run.changes, [](const auto& change) { return std::get<Ticks>(change) == fromSeconds(10); }),
              20);
    EXPECT_TRUE(std::ranges::all_of(run.changes,
                                    [&](const auto& change) { return std::ranges::count(plain.changes, change) > 0; }));
}

TEST(Swap, RestartsAChangedActionAndAppliesANewStartingValue) {
    const Rehearsal run = swapped(
        kScene, replaced(replaced(kScene, "takes 12 s", "takes 4 s"), "metric laps", "speed = 0.5 m/s  metric laps"));
    EXPECT_THAT(run.story("Clerk"), ElementsAre("0 start Work", "10 fail Work", "10 start Work", "14 end Work"));
    EXPECT_EQ(run.metric("Guests[1]", "speed"), "0.5 m/s");
}

TEST(Swap, BringsOnWhatIsNewAndTakesOffWhatIsGone) {
    const Rehearsal run = swapped(kScene, replaced(kScene, "20 Guest", "18 Guest") +
                                              "actor Ann: Guest at (15, 15)\nwall W { along [(12, -5), (12, 5)] }");
    EXPECT_THAT(run.problems, IsEmpty());
    EXPECT_EQ(run.find(EventKind::Leave).size(), 2);
    EXPECT_THAT(run.story("Ann"), Contains("10 start Stroll"));
    const std::vector<Placement>& track = run.track("Guests[1]");
    const std::vector<Placement> plain = rehearse(kScene).track("Guests[1]");
    EXPECT_TRUE(std::equal(plain.begin(), plain.begin() + 100, track.begin()));
    // A heading is rounded as it is carried over to the new stage.
    EXPECT_EQ(track.at(100).position, plain.at(100).position);
    EXPECT_NE(track.at(110).position, track.back().position);
}

TEST(Swap, ForTheSameScenarioChangesNothingInACrowdOfFriends) {
    const std::string script = kScene + R"(fact friend(a: Guest, b: Guest) { both ways  holds for 40% of Guest, Guest }
        reaction Greet for Guest { on seeing f: Guest within 6 m  when friend(self, f) and f is free  do Handshake(f) })";
    const Rehearsal plain = rehearse(script);
    for (int tenths = 1; tenths < 100; tenths += 7) {
        const Rehearsal run = swapped(script, script, tenths / 10.0);
        EXPECT_TRUE(run.events == plain.events && run.tracks == plain.tracks) << tenths;
    }
}

TEST(Swap, ForTheSameScenarioChangesNothingInAnyExample) {
    for (const Example& example : bundledExamples()) {
        const SourceFile source = *bundledExample(example.name);
        const Rehearsal plain = rehearse(source.text, {.duration = fromSeconds(60)});
        const Rehearsal run = rehearse(source.text, {.duration = fromSeconds(60),
                                                     .swaps = {{fromSeconds(13), source}, {fromSeconds(48), source}}});
        const auto differing = std::ranges::mismatch(run.events, plain.events).in2;
        EXPECT_TRUE(run.tracks == plain.tracks && run.events == plain.events)
            << example.name << ": "
            << (differing == plain.events.end()
                    ? "tracks"
                    : differing->action + " at " + formatNumber(toSeconds(differing->time)) + ": " +
                          word(differing->reason));
    }
}

} // namespace
} // namespace troupe
