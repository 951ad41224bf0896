#include "tests/app/command_test.h"

namespace troupe {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class MeasuresTest : public CommandTest {
protected:
    MeasuresTest() {
        replaceFile("measured.trp", std::string(kHall) + R"trp(
            measure Clear { time to clear the stage }
            measure "=SUM(A1)" { flow from (6, 0) to (6, 4) })trp");
    }
};

TEST_F(MeasuresTest, ARunMentionsHeadlinesAndTheCommandPrintsAllFigures) {
    EXPECT_THAT(troupe("run measured.trp -o a.take"), succeeds("Measure =SUM(A1): crossings 2\n"));
    EXPECT_THAT(troupe("measures a.take").out, AllOf(HasSubstr("Clear: Time to clear the stage"), HasSubstr("(Bo)")));
    EXPECT_THAT(troupe("measures a.take --json --measure Clear").out,
                AllOf(HasSubstr("\"headline\": \"time\""), Not(HasSubstr("SUM"))));
    EXPECT_THAT(troupe("run measured.trp -o a.take --duration 3s"),
                testing::FieldsAre(0, HasSubstr("never cleared; 2 still inside"), HasSubstr("raise 'lasts'")));
    EXPECT_THAT(troupe("measures a.take"), succeeds("2 (Annabel, Bo)"));
    EXPECT_THAT(troupe("export a.take --format figures -o -"), succeeds("Clear,time to clear,time,,s,\n"));
    EXPECT_THAT(troupe("export a.take --format observations --actor Bo -o -").out,
                "measure,time,actor,value,unit\nClear,3,Bo,,s\n");
}

TEST_F(MeasuresTest, TablesAreTidyAndNamesStayText) {
    troupe("run measured.trp -o a.take");
    EXPECT_THAT(troupe("export a.take --format measures -o samples.csv"), succeeds());
    EXPECT_THAT(readFile("samples.csv"), StartsWith("measure,time,value,unit,mean,least,peak\nClear,0,1,,1,1,1\n"));
    EXPECT_THAT(troupe("export a.take --format figures --measure =SUM(A1) -o -").out,
                StartsWith("measure,kind,figure,value,unit,actor\n'=SUM(A1),flow,total,2,,\n"));
}

TEST_F(MeasuresTest, MistakesAreNamed) {
    troupe("run measured.trp -o a.take");
    troupe("run hall.trp -o plain.take");
    EXPECT_THAT(troupe("measures plain.take"), failsWith(1, "has no measures"));
    EXPECT_THAT(troupe("export a.take --format figures --measure Cleer -o -"), failsWith(1, "did you mean 'Clear'"));
    EXPECT_THAT(troupe("export a.take --format tracks --measure Clear -o -"), failsWith(2, "--measure"));
    EXPECT_THAT(troupe("export a.take --format measures --every 1s -o -"), failsWith(2, "'every' clause"));
}

} // namespace
} // namespace troupe
