#include "core/simulation/production.h"
#include "core/take/body_records.h"
#include "core/take/take.h"
#include "core/take/take_writer.h"
#include "tests/support/scratch_folder.h"

#include <gtest/gtest.h>

namespace troupe {
namespace {

void shoot(const std::filesystem::path& path, const std::string& rest, const KeptTakes& kept = {}) {
    const Production production = prepare({"a.trp", rest + R"(
        scenario "" { lasts 5 s }
        ground Floor { area rectangle((-9, -9), (9, 9)) }
        motor Hop { jumps spring }
        actor Ann: Person at (0, 0) { routine wait 1 s then run Hop for 1 s then wait 9 s }
        actor Bob: Person at (3, 0) { routine wait 1 s then run Hop for 1 s then wait 9 s })"},
                                          {.kept = kept});
    ASSERT_TRUE(production.ready()) << describe(production.diagnostics.front());
    TakeWriter writer(path, *production.header);
    run(production, writer);
    writer.finish();
}

std::optional<PuppetPose> puppetOf(const Take& take, std::string_view name, Ticks time) {
    for (PuppetPose puppet : take.bodiesAt(toSeconds(time)).puppets) {
        if (take.actors()[puppet.actor.index()].name == name) {
            puppet.actor = {};
            return puppet;
        }
    }
    return std::nullopt;
}

TEST(KeptBodies, RepeatTheirPosesWhileOthersAreSimulatedAgain) {
    const ScratchFolder folder;
    shoot(folder / "1", "setting spring = 3 m/s");
    shoot(folder / "2", "setting spring = 1 m/s  actor Abe: Person at (-5, 5)  keep Bob from \"1\"",
          {{"1", extractForKeeping(folder / "1")}});
    const Take first(folder / "1");
    const Take second(folder / "2");
    for (Ticks time; time <= first.recordedUntil(); time += kPoseInterval) {
        const auto before = puppetOf(first, "Bob", time);
        const auto after = puppetOf(second, "Bob", time);
        ASSERT_EQ(before.has_value(), after.has_value()) << time.value;
        ASSERT_TRUE(!before || (before->parts == after->parts && before->presence == after->presence)) << time.value;
    }
    const Ticks aloft = fromSeconds(1.5);
    ASSERT_TRUE(puppetOf(second, "Bob", aloft) && puppetOf(second, "Ann", aloft));
    EXPECT_NE(puppetOf(first, "Ann", aloft), puppetOf(second, "Ann", aloft));
}

} // namespace
} // namespace troupe
