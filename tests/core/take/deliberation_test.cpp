#include "core/take/deliberation_text.h"
#include "core/take/explanation.h"
#include "tests/support/plain_sql.h"
#include "tests/support/staged_take.h"

#include <gmock/gmock.h>

#include <cmath>

namespace troupe {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr ActorId kAnn{0};

Deliberation packingAt(double seconds, const std::string& network = "Pack") {
    const Ticks time = fromSeconds(seconds);
    const ConsideredNode rain{"Rain", "Will it rain?", {"yes", "no"}, {0.25, 0.75}, "", {}, false, {0.25, 0.75}};
    const ConsideredNode cloud{"Cloud", "", {"grey", "white"}, {}, "grey", {2, 1}, true, {1, 0}};
    return {time,    kAnn,
            network, "What's to pack",
            {"Bob"}, {rain},
            "Coat",  {{"take", 1.5}, {"leave", -HUGE_VAL}},
            "take",  {Deliberation{.time = time, .actor = kAnn, .network = "Sky", .nodes = {cloud}}}};
}

TEST(Deliberations, ComeBackAsTheyWereRecorded) {
    StagedTake staged({"Ann", "Bob"});
    staged.writer.recordDeliberation(packingAt(1));
    staged.writer.recordDeliberation(packingAt(3));
    staged.runTo(50);
    const Take take = staged.finish();
    EXPECT_THAT(take.deliberationsOf(kAnn, {{}, kNever}), ElementsAre(packingAt(1), packingAt(3)));
    EXPECT_THAT(take.deliberationsOf(ActorId(1), {{}, kNever}), IsEmpty());
    EXPECT_EQ(take.latestDeliberation(kAnn, fromSeconds(0.5)), std::nullopt);
    EXPECT_EQ(take.latestDeliberation(kAnn, fromSeconds(2)), packingAt(1));
    EXPECT_EQ(take.latestDeliberation(kAnn, fromSeconds(3), "Sky"), packingAt(3).inputs.front());
    EXPECT_EQ(plainSql(staged.path, "SELECT tick, choice FROM deliberations WHERE feeds IS NULL"),
              "60|take\n180|take\n");
}

TEST(Deliberations, ExplainWhatIsRunningAndWhatWasLatelyDecided) {
    StagedTake staged({"Ann"});
    staged.writer.recordDeliberation(packingAt(1));
    staged.writer.recordEvent({fromSeconds(1), kAnn, EventKind::Start, "Fetch", "", IntentSource::Network,
                               decidedBy({}, "Pack", "take"), ActivityId(0)});
    staged.writer.recordDeliberation(packingAt(2, "Dodge"));
    staged.writer.recordDeliberation(packingAt(3, "Dodge"));
    staged.runTo(300);
    const Take take = staged.finish();
    EXPECT_THAT(explain(take, kAnn, fromSeconds(4)).deliberations, ElementsAre(packingAt(3, "Dodge"), packingAt(1)));
    EXPECT_THAT(explain(take, kAnn, fromSeconds(25)).deliberations, ElementsAre(packingAt(1)));
}

TEST(Deliberations, AreWordedWithTheirGrounds) {
    ConsideredNode node{.states = {"few", "some", "many"}, .belief = {0.3, 0.699, 0.001}};
    EXPECT_EQ(word(findingOf(node)), "some 70%, few 30% (inferred)");
    node.unperceived = true;
    EXPECT_EQ(word(findingOf(node)), "some 70%, few 30% (a guess, as it could not be seen)");
    node.prior = {1, 1, 0};
    EXPECT_EQ(word(findingOf(node)), "some 70%, few 30% (before the evidence: few 50%, some 50%)");
    node.observed = "few";
    EXPECT_EQ(word(findingOf(node)), "few (observed)");
}

} // namespace
} // namespace troupe
