#include "core/base/files.h"
#include "tests/support/failure_of.h"
#include "tests/support/plain_sql.h"
#include "tests/support/staged_take.h"

#include <gmock/gmock.h>

namespace troupe {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

class DamagedTake : public testing::Test {
protected:
    DamagedTake() {
        staged.writer.recordEvent({.actor = ActorId(0), .reason = Wording{"why", "%1"}(3)});
        staged.runTo(50, [](int step) { return StagedTake::Frame{{ActorId(0), {{0.1 * step, 0}}}}; });
        staged.finish();
        whole = readFile(staged.path);
    }

    [[nodiscard]] std::string failureOfPlaying() const {
        return failureOf([&] {
            const Take take(staged.path);
            std::vector<ActorPose> poses;
            for (const double seconds : {0.0, 1.0, 3.0, 5.0}) {
                take.posesAt(seconds, poses);
            }
            EXPECT_LE(take.events({{}, kNever}, {EventKind::Start}).size(), 1U);
        });
    }

    StagedTake staged{{"Ann"}};
    std::string whole;
};

TEST_F(DamagedTake, IsRefusedIfCutShort) {
    for (const std::size_t size : {std::size_t{200}, std::size_t{4096}, whole.size() - 4096, whole.size() - 1}) {
        replaceFile(staged.path, whole.substr(0, size));
        EXPECT_THAT(failureOfPlaying(), EndsWith("run.take: the file is damaged or was cut short")) << size;
    }
}

TEST_F(DamagedTake, IsRefusedIfForeign) {
    plainSql(staged.path, "PRAGMA application_id = 7");
    EXPECT_THAT(failureOfPlaying(), HasSubstr("this is not a take"));
    replaceFile(staged.path, "scenario \"Street\" { lasts 10 s }");
    EXPECT_THAT(failureOfPlaying(), HasSubstr("this is not a take"));
    replaceFile(staged.path, "");
    EXPECT_THAT(failureOfPlaying(), EndsWith("run.take: the file is empty"));
}

TEST_F(DamagedTake, IsRefusedIfNewer) {
    plainSql(staged.path, "PRAGMA user_version = 2");
    EXPECT_THAT(failureOfPlaying(), HasSubstr("a newer Troupe wrote this file, in format 2"));
}

TEST_F(DamagedTake, IsRefusedIfItsTablesWereEdited) {
    for (const char* edit :
         {"DROP TABLE chunks", "DELETE FROM actors", "DELETE FROM reasons", "UPDATE actors SET body = 'ghost'",
          "UPDATE header SET layout = '{\"grounds\": 3}'", "UPDATE tracks SET data = substr(data, 1, 20)",
          "UPDATE events SET actor = 9", "UPDATE progress SET recorded_until = -6"}) {
        replaceFile(staged.path, whole);
        ASSERT_EQ(plainSql(staged.path, edit), "");
        EXPECT_THAT(failureOfPlaying(), HasSubstr("damaged")) << edit;
    }
}

TEST_F(DamagedTake, NeverCrashesOnAChangedByte) {
    RandomStream random(Seed{1}, keyOf("damage"), {});
    int refused = 0;
    for (int trial = 0; trial < 200;) {
        std::string bytes = whole;
        if (char& byte = bytes[random.below(bytes.size())]; byte != '\0') {
            byte = static_cast<char>(random.bits());
            replaceFile(staged.path, bytes);
            refused += failureOfPlaying() == "no failure" ? 0 : 1;
            ++trial;
        }
    }
    EXPECT_GT(refused, 0);
}

TEST(UnfinishedTake, PlaysUpToItsLastWholeChunk) {
    const ScratchFolder folder;
    {
        TakeWriter writer(folder / "a.take", {});
        for (int step = 0; step < 30; ++step) {
            writer.recordFrame(kMotionStep * step, {});
        }
    }
    const Take take(folder / "a.take");
    EXPECT_FALSE(take.complete());
    EXPECT_EQ(take.recordedUntil(), fromSeconds(2));
}

} // namespace
} // namespace troupe
