#include "tests/app/command_test.h"

namespace troupe {
namespace {

using testing::FieldsAre;

TEST_F(CommandTest, AskAnswersAboutAMomentOfATake) {
    ASSERT_THAT(troupe("run hall.trp -o hall.take"), succeeds());
    EXPECT_THAT(troupe("ask hall.take Annabel.y --at 0s"), FieldsAre(0, "1 m\n", ""));
    EXPECT_THAT(troupe("ask hall.take self --at 3s --within Bo --believed"), FieldsAre(0, "Bo\n", ""));
    EXPECT_THAT(troupe("ask hall.take who.x>Bo.x --at 3s"), FieldsAre(0, "who = Annabel\n", ""));
    EXPECT_THAT(troupe("ask hall.take who.x>depth*9 --at 3s"), FieldsAre(0, "", "0 answers\n"));
}

TEST_F(CommandTest, AskReadsMotorsAndTheirSignals) {
    replaceFile("hall.trp",
                std::string(kHall) + "motor Doze for Bo { signal slump = 2 deg  activation 3  leans slump }");
    ASSERT_THAT(troupe("run hall.trp -o hall.take"), succeeds());
    EXPECT_THAT(troupe("ask hall.take Doze --at 3s --within Bo"), FieldsAre(0, "3\n", ""));
    EXPECT_THAT(troupe("ask hall.take Bo.Doze.slump --at 3s"), FieldsAre(0, "2 deg\n", ""));
    EXPECT_THAT(troupe("ask hall.take Annabel.Doze --at 3s"), failsWith(1, "'Doze' is a motor"));
}

TEST_F(CommandTest, AskNamesWhatIsWrong) {
    ASSERT_THAT(troupe("run hall.trp -o hall.take"), succeeds());
    EXPECT_THAT(troupe("ask hall.take Bo.sped --at 3s"), failsWith(1, "EXPRESSION:1:4: "));
    EXPECT_THAT(troupe("ask hall.take speed --at 3s --within Anabel"), failsWith(1, "did you mean 'Annabel'"));
    EXPECT_THAT(troupe("ask hall.take now --at 3s --believed"), failsWith(1, "only an actor has beliefs"));
    EXPECT_THAT(troupe("ask hall.take now --at 2min"), failsWith(1, "hall.take"));
    EXPECT_THAT(troupe("ask hall.take now"), failsWith(2, "--at"));
}

} // namespace
} // namespace troupe
