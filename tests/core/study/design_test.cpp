#include "core/study/study_summary.h"
#include "core/study/turn_queue.h"
#include "tests/core/study/study_test.h"

#include <numeric>
#include <random>

namespace troupe {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class StudyDesignTest : public StudyTest {
protected:
    static std::vector<std::string> values(const std::string& setting, const std::string& text) {
        const StudyDesign design = plan({"1", {{setting, text}}}).design;
        std::vector<std::string> texts(design.variantCount());
        std::ranges::transform(design.variations.at(0).values, texts.begin(), &VariedValue::text);
        EXPECT_EQ(plan(requestFor(design)).design, design);
        return texts;
    }

    static std::string refusal(const StudyRequest& request) {
        return failureOf([&] { plan(request); });
    }
    static std::string refusal(const std::string& setting, const std::string& text) {
        return refusal({"1", {{setting, text}}});
    }
};

TEST(SeedList, SortsAndMergesRangesAndSingleSeeds) {
    const SeedList seeds("20, 3-5,4..7, 8,0,18446744073709551615");
    EXPECT_EQ(seeds.text(), "0,3-8,20,18446744073709551615");
    ASSERT_EQ(seeds.size(), 9U);
    for (std::size_t index = 0; index < seeds.size(); ++index) {
        EXPECT_EQ(seeds.indexOf(seeds[index]), index);
    }
    EXPECT_EQ(seeds.indexOf(Seed{9}), std::nullopt);
}

TEST(SeedList, RefusesWhatIsNotSeeds) {
    for (const char* text : {"", "1,", "-3", "1-", "1.5", "one", "1-2-3", "99999999999999999999"}) {
        EXPECT_THAT(failureOf([&] { SeedList{text}; }), HasSubstr("is not a seed")) << text;
    }
    EXPECT_THAT(failureOf([] { SeedList{"9-2"}; }), HasSubstr("backwards"));
    EXPECT_THAT(failureOf([] { SeedList{"0-18446744073709551615"}; }), HasSubstr("at most"));
}

TEST_F(StudyDesignTest, ReadsListsAndRanges) {
    EXPECT_THAT(values("guests", "5, 1..3, 2"), ElementsAre("5", "1", "2", "3"));
    EXPECT_THAT(values("guests", "30..0/12"), ElementsAre("30", "18", "6"));
    EXPECT_THAT(values("length", "4.1m..4.3m/10cm,5m,500cm"), ElementsAre("4.1 m", "4.2 m", "4.3 m", "5m"));
    EXPECT_THAT(values("pace", "1m/s..2m/s/0.5m/s"), ElementsAre("1 m/s", "1.5 m/s", "2 m/s"));
    EXPECT_THAT(values("share", "0..50%/25%"), ElementsAre("0%", "25%", "50%"));
    EXPECT_THAT(values("post", "-1m..1m/1m"), ElementsAre("-1 m", "0 m", "1 m"));
    EXPECT_THAT(values("wet", "yes,False"), ElementsAre("true", "false"));
    EXPECT_THAT(values("mood", R"(calm,"cross, very")"), ElementsAre("calm", "cross, very"));
}

TEST_F(StudyDesignTest, TellsTheClockFromMinutesAndSeconds) {
    EXPECT_THAT(values("opens", "11:30am..12:30PM/30min"), ElementsAre("11:30 am", "12:00 pm", "12:30 pm"));
    EXPECT_THAT(values("opens", "13:00..14:00/1h,9:15"), ElementsAre("1:00 pm", "2:00 pm", "9:15 am"));
    EXPECT_THAT(values("bell", "1:00..1:30/30s"), ElementsAre("60 s", "90 s"));
    EXPECT_THAT(values("bell", "09:00..10:00/1h"), ElementsAre("9:00 am", "10:00 am"));
    EXPECT_THAT(values("bell", "11pm..1am/1h"), ElementsAre("11:00 pm", "12:00 am", "1:00 am"));
}

TEST_F(StudyDesignTest, AValueIsTheOneThatTheRunGets) {
    const Study study = plan({"1", {{"opens", "14:30"}}});
    const auto settings = prepareRow(study, 0).outline->settings;
    const Quantity expected{6.5 * 3600, kDuration};
    EXPECT_EQ(study.design.valuesOf(0).at(0).number, expected);
    EXPECT_EQ(std::ranges::find(settings, "opens", &SettingControl::name)->value, MetricValue(expected));
}

TEST_F(StudyDesignTest, RefusesMistakesBeforeAnyRun) {
    EXPECT_THAT(refusal("lenght", "5m"), HasSubstr("did you mean 'length'"));
    EXPECT_THAT(refusal("length", "5m,31m"), HasSubstr("between 4 m and 30 m, but was given 31m"));
    EXPECT_THAT(refusal("length", "5"), HasSubstr("needs a value like 8 m"));
    EXPECT_THAT(refusal("length", "5m,,6m"), HasSubstr("is missing"));
    EXPECT_THAT(refusal("length", "5m..6m"), HasSubstr("needs a step"));
    EXPECT_THAT(refusal("length", "5m..6m/0m"), HasSubstr("cannot be the step"));
    EXPECT_THAT(refusal("length", "5m..6m/1s"), HasSubstr("cannot be the step"));
    EXPECT_THAT(refusal("length", "5m..30m/1mm"), HasSubstr("at most 10000 values"));
    EXPECT_THAT(refusal("opens", "5pm..7pm/1h"), HasSubstr("between 8:00 am and 6:00 pm, but was given 7:00 pm"));
    EXPECT_THAT(refusal("opens", "25:00"), HasSubstr("needs a value like 9:00 am"));
    EXPECT_THAT(refusal("wet", "maybe"), HasSubstr("true or false"));
    EXPECT_THAT(refusal("mood", "glad"), HasSubstr("must be one of"));
    EXPECT_THAT(refusal({"1", {}, {{"guest", "1"}}}), HasSubstr("did you mean 'guests'"));
    EXPECT_THAT(refusal({"1", {{"wet", "true"}}, {{"wet", "false"}}}), HasSubstr("given twice"));
    EXPECT_THAT(refusal({"1-9000000", {{"wet", "true,false"}}}), HasSubstr("at most"));
    EXPECT_THAT(failureOf([] { plan({}, "actor Bo: Nobody\n"); }), HasSubstr("hall.trp:21"));
}

TEST_F(StudyDesignTest, ExplainsADecimalComma) {
    EXPECT_THAT(refusal("length", "4,5m,6,2m"), HasSubstr("write decimals with a point, as in 4.5m"));
    EXPECT_THAT(refusal("post", "0,8m,1,2m"), HasSubstr("as in 0.8m"));
    EXPECT_THAT(refusal("length", "4m..5,5m/1m"), HasSubstr("as in 5.5m"));
    for (const std::string& other :
         {refusal("guests", "1,2,99"), refusal("length", "4.5,6.5"), refusal("opens", "9:00,25:00")}) {
        EXPECT_THAT(other, testing::AllOf(HasSubstr("was given"), testing::Not(HasSubstr("decimals"))));
    }
}

TEST_F(StudyDesignTest, KnowsTheNameOfEveryFigureBeforehand) {
    const Study study = plan({}, "measure Clear { time to clear Room }\nstory Rung { wants wet }\n");
    const StudyResults results(conduct("out", study));
    for (const StudyFigure& figure : results.figures()) {
        EXPECT_NO_THROW(checkFigureName(study, figure.name)) << figure.name;
        EXPECT_NO_THROW(checkFigureName(study, figure.subject.empty() ? figure.name : figure.subject));
    }
    EXPECT_THAT(results.figures(), testing::Contains(testing::Field(&StudyFigure::name, "story.Rung.met")));
    EXPECT_THAT(failureOf([&] { checkFigureName(study, "Clear.tme"); }), HasSubstr("did you mean 'Clear.time'"));
}

TEST(StudyVerdict, TellsWhatIsAlike) {
    using Kind = StudyVerdict::Kind;
    const auto between = [](double low, double high, std::size_t row) {
        return FigureSummary{
            .count = 2, .mean = (low + high) / 2, .lowest = {{low, row}}, .highest = {{high, row + 1}}};
    };
    const auto judge = [](const std::vector<FigureSummary>& variants) {
        return judgeVariants(variants, {.noValueMeansNever = true}, WorstIs::Highest);
    };
    const FigureSummary never{.missing = 2, .firstMissingRow = 4};
    EXPECT_EQ(judge({{}, {}}).kind, Kind::Unknown);
    EXPECT_EQ(judge({between(3, 3, 0), between(3, 3, 2), {}}).kind, Kind::RunsAlike);
    EXPECT_EQ(judge({never, never}).kind, Kind::RunsAlike);
    EXPECT_EQ(judge({between(3, 3, 0), never}).worstRow(), 4U);
    EXPECT_EQ(judge({between(3, 3, 0), between(4, 4, 2)}).worstVariant(), 1U);
    const StudyVerdict level = judge({between(2, 4, 0), between(1, 5, 2)});
    EXPECT_EQ(level.kind, Kind::VariantsAlike);
    EXPECT_EQ(level.worstRow(), 3U);
    EXPECT_EQ(judge({between(2, 4, 0), between(2, 4, 2), {}}).kind, Kind::Worst) << "the third may differ";
}

TEST_F(StudyDesignTest, WorksSeedBySeedWithTheFirstVariationFastest) {
    const StudyDesign design = plan({"4-5", {{"bell", "3s,1s,2s"}, {"wet", "true,false"}}}).design;
    std::vector<std::size_t> rows(design.runCount());
    for (std::size_t turn = 0; turn < rows.size(); ++turn) {
        rows[turn] = design.rowAtTurn(turn);
    }
    EXPECT_THAT(rows, ElementsAre(0, 4, 8, 2, 6, 10, 1, 5, 9, 3, 7, 11));
    EXPECT_EQ(design.describeVariant(design.variantOf(7)), "bell = 1s, wet = false");
    EXPECT_EQ(design.seedOf(7), Seed{5});
}

TEST(TurnQueue, GivesWholeSweepsAndThenHalvesTheLongestRest) {
    TurnQueue queue({0, 16}, 8, 3);
    EXPECT_EQ(queue.next(0), 0U);
    EXPECT_EQ(queue.next(1), 8U);
    EXPECT_EQ(queue.next(0), 1U);
    EXPECT_EQ(queue.next(2), 12U);
    EXPECT_EQ(queue.next(2), 13U);
}

TEST(TurnQueue, HandsOutEveryTurnOnce) {
    std::mt19937 random(1);
    for (int trial = 0; trial < 200; ++trial) {
        const std::size_t begin = random() % 20;
        std::vector<std::size_t> expected(random() % 50);
        std::iota(expected.begin(), expected.end(), begin);
        const std::size_t workers = 1 + random() % 5;
        TurnQueue queue({begin, begin + expected.size()}, 1 + random() % 9, workers);
        std::vector<std::size_t> given;
        while (const std::optional<std::size_t> turn = queue.next(random() % workers)) {
            given.push_back(*turn);
        }
        std::ranges::sort(given);
        ASSERT_EQ(given, expected);
    }
}

} // namespace
} // namespace troupe
