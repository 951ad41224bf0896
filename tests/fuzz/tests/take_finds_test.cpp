#include "core/study/study_files.h"
#include "core/take/deliberation_text.h"
#include "core/take/json_codec.h"
#include "tests/support/plain_sql.h"
#include "tests/support/staged_take.h"

#include <gmock/gmock.h>

namespace troupe {
namespace {

TEST(TakeFinds, JsonWhoseWholeNumbersDoNotFitIsDamaged) {
    const auto withLine = [](const std::string& number) {
        return fromJson<Layout>(R"({"doors": [{"declared": {"line": )" + number + "}}]}");
    };
    EXPECT_EQ(withLine("7")->doors.at(0).declared.line, 7);
    for (const char* number : {"1e308", "0.5", "2147483648", "-2147483649"}) {
        EXPECT_FALSE(withLine(number)) << number;
    }
    EXPECT_FALSE(fromJson<std::vector<Argument>>("[1e30]"));
    EXPECT_FALSE(fromJson<std::vector<Argument>>(R"([{"value": 1, "m": 1e308}])"));
}

TEST(TakeFinds, AJournalLineWhoseSeedDoesNotFitIsDamaged) {
    const auto isRun = [](const std::string& seed) {
        return std::holds_alternative<JournalRun>(
            decodeJournalLine(R"({"values":{},"figures":{},"seed":)" + seed + "}"));
    };
    EXPECT_TRUE(isRun("18446744073709551615"));
    EXPECT_FALSE(isRun("1e30"));
    EXPECT_FALSE(isRun("-1"));
}

TEST(TakeFinds, TimesStayWhereTheyCanBeSubtracted) {
    StagedTake staged({"Ann"});
    staged.runTo(1);
    staged.finish();
    ASSERT_EQ(plainSql(staged.path, "UPDATE header SET warm_up = -9223372036854775808, duration = 9223372036854775807"),
              "");
    const Take take(staged.path);
    EXPECT_EQ(take.header().warmUp, -kNever);
    EXPECT_EQ(take.header().duration, kNever);
}

TEST(TakeFinds, NoBeliefIsShownAsMoreThanCertain) {
    EXPECT_THAT(word(findingOf({.states = {"yes", "no"}, .belief = {1e308, 0.5}})), testing::StartsWith("yes 100% "));
}

} // namespace
} // namespace troupe
