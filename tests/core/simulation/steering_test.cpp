#include "core/simulation/production.h"
#include "core/take/key_holds.h"
#include "tests/core/simulation/rehearsal.h"
#include "tests/support/property.h"

#include <gmock/gmock.h>

namespace troupe {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string kPair = kFloor + R"(scenario "Pair" { lasts 6 s }
use library.piloting
actor Ann: Person at (0, 0) facing 0 deg with Piloted { speed = 1.3 m/s  routine wait 1 min }
actor Bo: Person at (0, 8) with Piloted { routine walk to (15, 8) }
)";

Placement endOf(const std::string& steering, std::string_view name = "Ann") {
    const Rehearsal run = rehearse(kPair + steering);
    EXPECT_THAT(run.problems, IsEmpty());
    return run.track(name).back();
}

std::string annHolds(const std::vector<std::string>& keys, const std::string& span) {
    std::string text = "steer Ann from 1 s to 6 s {\n";
    for (const std::string& key : keys) {
        text.append("holds \"").append(key).append("\" ").append(span).append("\n");
    }
    return text + "}\n";
}

TEST(Steering, ThePilotWalksRunsBacksAndTurns) {
    const std::string span = "from 1 s to 4 s";
    EXPECT_NEAR(endOf(annHolds({"up"}, span)).position.point.x, 3.9, 0.6);
    EXPECT_GT(endOf(annHolds({"w", "shift"}, span)).position.point.x, 8);
    const Placement back = endOf(annHolds({"down"}, span));
    EXPECT_LT(back.position.point.x, -1.2);
    EXPECT_NEAR(back.heading.value, 0, 0.2);
    EXPECT_NEAR(toDegrees(endOf(annHolds({"left"}, "from 1 s to 1.6 s")).heading), 90, 20);
    EXPECT_GT(endOf(annHolds({"up", "right"}, "from 1 s to 2 s")).position.point.y * -1, 0.3);
}

TEST(Steering, OnlyTheSteeredFeelTheKeysAndTheyStandStillWithoutAny) {
    EXPECT_EQ(endOf(annHolds({"up"}, "from 1 s to 4 s"), "Bo"), endOf("", "Bo"));
    const Rehearsal run = rehearse(kPair + "steer Bo from 1 s to 4 s");
    EXPECT_LT(distance(run.track("Bo")[20].position.point, run.track("Bo")[38].position.point).value, 0.05);
    EXPECT_GT(run.track("Bo").back().position.point.x, run.track("Bo")[38].position.point.x + 1) << "and then go on";
}

TEST(Steering, ThePilotChangesNothingUntilItIsUsed) {
    std::string plain = kPair;
    plain.erase(plain.rfind("with Piloted"), std::string_view("with Piloted").size());
    const Rehearsal swapped = rehearse(plain, {.swaps = {{fromSeconds(2), {"pair.trp", kPair}}}});
    EXPECT_EQ(swapped.track("Bo"), rehearse(plain).track("Bo"));
}

TEST(Steering, LateKeysDoNotChangeHowAStoryBegan) {
    const std::string story = kPair + R"(place Far { area rectangle((4, -1), (6, 1)) }
        story Cross { by 6 s  wants Ann is in Far })";
    const std::vector<Placement> left = rehearse(story).track("Ann");
    const std::vector<Placement> steered = rehearse(story + "\nsteer Ann from 2 s to 6 s").track("Ann");
    EXPECT_TRUE(std::equal(left.begin(), left.begin() + 20, steered.begin()));
    EXPECT_NE(left.back(), steered.back());
}

TEST(Steering, EachVersionSaysWhichKeysAreDownWhileItRuns) {
    const Production production = prepare({"a.trp", kPair + "steer Ann from 1 s to 5 s"},
                                          {.swaps = {{fromSeconds(3), {"b.trp", kPair + "steer Bo from 2 s to 4 s"}}}});
    const Ticks after = fromSeconds(3) + Ticks{1};
    EXPECT_THAT(holdsOf(production.header->inputs.keys), ElementsAre(KeyHold{"Ann", "steering", fromSeconds(1), after},
                                                                     KeyHold{"Bo", "steering", after, fromSeconds(4)}));
}

TEST(Steering, MistakesAreNamed) {
    const auto problemOf = [](const std::string& text) {
        const Diagnostics found = prepare({"a.trp", kPair + text}).diagnostics;
        return found.empty() ? std::string() : describe(found.front());
    };
    EXPECT_THAT(problemOf(annHolds({"upp"}, "from 1 s to 2 s")), HasSubstr("did you mean 'up'"));
    EXPECT_THAT(problemOf(annHolds({"up"}, "from 3 s to 2 s")), HasSubstr("must end after it begins"));
    EXPECT_THAT(problemOf(annHolds({"up"}, "from 0 s to 2 s")), HasSubstr("only while the actor is steered"));
    EXPECT_THAT(problemOf("steer Cy from 1 s to 2 s"), HasSubstr("steer nobody"));
    EXPECT_TRUE(prepare({"a.trp", kPair + "steer Cy from 1 s to 2 s"}).ready());
    EXPECT_THAT(problemOf("look A { style sel }"), HasSubstr("did you mean 'cel'"));
    EXPECT_THAT(problemOf("look A { bands 2.5 }"), HasSubstr("whole number"));
    EXPECT_THAT(problemOf("look A { style cel }\nlook B { style outline }"), HasSubstr("already begins"));
    EXPECT_EQ(problemOf("action Peer {\n  do wait 1 s then\nlook at Ann\n}"), "");
}

TEST(DrivenCameras, WaitQuietlyForSomebodyWhoIsOffStage) {
    const Rehearsal run = rehearse(kPair + R"(actor Cy: Person at (5, 5) { enters at 2 s  routine wait 1 s then leave }
        camera Chase { driven from low_pass(Cy.position - towards(Cy.heading, 5 m), 1 s) looking at low_pass(Cy.position, 0.2 s) })");
    EXPECT_THAT(run.problems, IsEmpty());
}

TEST(KeyHolds, SurviveBecomingChanges) {
    EXPECT_TRUE(holdsFor(200, [](const std::vector<std::tuple<bool, std::uint8_t, std::uint8_t>>& drawn) {
        KeyHolds holds;
        holds.reserve(drawn.size());
        for (const auto& [left, from, length] : drawn) {
            holds.push_back({"Ann", left ? "left" : "up", Ticks{from}, Ticks{from + length % 9}});
        }
        const std::vector<KeyChange> changes = changesOf(holds);
        RC_ASSERT(std::ranges::is_sorted(changes, {}, &KeyChange::time));
        RC_ASSERT(holdsOf(changes) == merged(holds));
    }));
}

} // namespace
} // namespace troupe
