#include "core/authoring/actors/objective.h"
#include "core/authoring/directing/story_times.h"
#include "core/authoring/rules.h"
#include "core/authoring/sentence.h"
#include "tests/core/authoring/scene.h"

namespace troupe::authoring {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

const std::string kPlot = kCampus + R"(
setting noon = 25 s { from 10 s to 40 s }
setting care = 2 { from 0 to 5 }
cost safety { weight 4 }
cost walking: Length
action Pay(other: Student) by Student { effect money -= 1 }
trait Timid for Student
constraint Tidy for Students { }
)";

const Handle kMeeting{"story", "Meeting"};
const Handle kRoam{"behavior", "Roam"};

std::vector<std::string> textsOf(const std::vector<Offer>& offers) {
    std::vector<std::string> texts;
    std::ranges::transform(offers, std::back_inserter(texts), &Offer::text);
    return texts;
}

Script storyWith(const std::string& time) {
    return scriptOf(kPlot + "story Meeting { wants Ann is in Hall" + time + " }");
}

std::string moved(const std::string& time, std::pair<double, double> from, std::pair<double, double> to) {
    const Script script = storyWith(time);
    const std::string text =
        after(script, moveStory(script, kMeeting, {fromSeconds(from.first), fromSeconds(from.second)},
                                {fromSeconds(to.first), fromSeconds(to.second)}));
    EXPECT_EQ(firstErrorIn(text), "");
    return text;
}

TEST(StoryTimes, ADragReplacesANumberAndLeavesTheRest) {
    EXPECT_THAT(moved("  at 20 s give or take 2 s", {20, 20}, {31.5, 31.5}), HasSubstr("at 31.5 s give or take 2 s }"));
    EXPECT_THAT(moved("  between 0:10 and 20 s", {10, 20}, {10, 30}), HasSubstr("between 0:10 and 30 s }"));
    EXPECT_THAT(moved("  between 10 s and 20 s", {10, 20}, {15, 25}), HasSubstr("between 15 s and 25 s }"));
    EXPECT_THAT(moved("  by noon", {0, 25}, {5, 25}), HasSubstr("between 5 s and noon }"));
    EXPECT_THAT(moved("", {0, 60}, {12, 12}), HasSubstr("in Hall  at 12 s }"));
}

TEST(StoryTimes, ADragChangesTheSettingThatNamesTheTimeWithinItsRange) {
    EXPECT_THAT(moved("  at noon", {25, 25}, {30, 30}),
                testing::AllOf(HasSubstr("noon = 30 s {"), HasSubstr("at noon }")));
    EXPECT_THAT(moved("  by noon", {0, 25}, {0, 55}), HasSubstr("noon = 40 s {"));
    EXPECT_THAT(moved("  between noon and noon + 5 s", {25, 30}, {30, 35}),
                testing::AllOf(HasSubstr("noon = 30 s {"), HasSubstr("and noon + 5 s }")));
}

TEST(StoryTimes, AFormulaIsKeptAndGetsOneOffset) {
    EXPECT_THAT(moved("  at noon * 2", {50, 50}, {45, 45}), HasSubstr("at noon * 2 - 5 s }"));
    EXPECT_THAT(moved("  at noon - 5 s", {20, 20}, {28, 28}), HasSubstr("at noon + 3 s }"));
    EXPECT_THAT(moved("  at noon + 3 s", {28, 28}, {25, 25}), HasSubstr("at noon }"));
}

TEST(StoryTimes, AnotherTimingKeepsTheTime) {
    const auto retimed = [](const std::string& time, Timing timing) {
        const Script script = storyWith(time);
        return after(script, setTiming(script, kMeeting, timing, fromSeconds(30)));
    };
    EXPECT_THAT(retimed("  at noon give or take 2 s", Timing::By), HasSubstr("in Hall  by noon }"));
    EXPECT_THAT(retimed("  by 45 s", Timing::Between), HasSubstr("between 35 s and 45 s }"));
    EXPECT_THAT(retimed("  sometime", Timing::At), HasSubstr("in Hall  at 30 s }"));
    EXPECT_THAT(retimed("  between 1 s and 2 s", Timing::Sometime), HasSubstr("in Hall }"));
}

Script behaviorWith(const std::string& objective) {
    return scriptOf(kPlot + "behavior Roam for Ann { wants self is in Hall" + objective + " }");
}

TEST(Objective, IsReadAsWeightedCostsWhoeverBearsThem) {
    const Script script = behaviorWith("  minimise 0.3 * safety + (walking + \"Mrs Lee\".safety * care)");
    const std::vector<CostTerm> terms = *objectiveOf(script, kRoam);
    EXPECT_THAT(terms, ElementsAre(CostTerm{"0.3", "", "safety"}, CostTerm{"", "", "walking"},
                                   CostTerm{"care", "\"Mrs Lee\"", "safety"}));
    EXPECT_EQ(weightOf(script, terms[1]), 1);
    EXPECT_EQ(weightOf(script, terms[2]), 2);
    EXPECT_EQ(weightOf(script, {"", "", "safety"}), 4);
    EXPECT_EQ(weightOf(script, {"3 * money * 2", "", "safety"}), 3);
    EXPECT_FALSE(objectiveOf(behaviorWith("  minimize max(safety, 1)"), kRoam));
}

TEST(Objective, EditsTouchOneTermOrTheSettingBehindIt) {
    const Script script = behaviorWith("  minimize walking + (safety*3 + care * Students.safety)");
    EXPECT_THAT(after(script, setWeight(script, kRoam, 0, 0.05)), HasSubstr("minimize 0.05 * walking + (safety*3 +"));
    EXPECT_THAT(after(script, setWeight(script, kRoam, 2, 70)), HasSubstr("setting care = 5 {"));
    EXPECT_THAT(after(script, setTerm(script, kRoam, 0, {"1 + care", "", "walking"})),
                HasSubstr("(1 + care) * walking"));
    EXPECT_THAT(after(script, removeTerm(script, kRoam, 1)), HasSubstr("minimize walking + care * Students.safety }"));
    EXPECT_THAT(after(script, setTerm(script, kRoam, 3, *anotherTerm(script, kRoam))),
                HasSubstr("Students.safety) + Students.walking }"));
    const Script single = behaviorWith("  minimize walking");
    EXPECT_THAT(after(single, removeTerm(single, kRoam, 0)), HasSubstr("in Hall }"));
}

TEST(Objective, ASliderMultipliesAWeightThatIsAFormula) {
    const auto weighted = [](const std::string& objective, double weight) {
        const Script script = behaviorWith("  minimize " + objective);
        return after(script, setWeight(script, kRoam, 0, weight));
    };
    EXPECT_THAT(weighted("money * safety", 3), HasSubstr("minimize 3 * money * safety }"));
    EXPECT_THAT(weighted("3 * money * safety", 1), HasSubstr("minimize money * safety }"));
    EXPECT_THAT(weighted("(2 + money) * safety", 3), HasSubstr("minimize 3 * (2 + money) * safety }"));
    EXPECT_THAT(weighted("3 * (2 + money) * safety", 5), HasSubstr("minimize 5 * (2 + money) * safety }"));
    EXPECT_THAT(weighted("3 * (2 + money) * safety", 1), HasSubstr("minimize (2 + money) * safety }"));
}

TEST(Settings, OneWithChoicesOffersThem) {
    const auto vocabulary =
        std::make_shared<Vocabulary>(SourceFile{{}, R"(setting mood = "calm" { one of "calm", "wild" })"});
    EXPECT_THAT(textsOf(Sentence(vocabulary, {{Kind::Truth}}, R"(mood is "calm")").offersAt({0, 1})),
                Contains(R"("wild")"));
}

class RulesTest : public testing::Test {
protected:
    [[nodiscard]] Sentence wish(const std::string& text) const {
        return {vocabulary, {{Kind::Truth}, {.certain = true}}, text};
    }

    std::shared_ptr<const Vocabulary> vocabulary = std::make_shared<Vocabulary>(SourceFile{"campus.trp", kPlot});
    const Script& script = vocabulary->script();
};

TEST_F(RulesTest, EveryNewDeclarationPassesTheCheckerEvenOnAnEmptyStage) {
    for (const std::string& text : {kPlot, std::string()}) {
        for (const char* keyword : {"story", "behavior", "domain", "constraint", "trait", "cost", "action"}) {
            const std::string rest = exampleDeclaration(scriptOf(text), keyword);
            EXPECT_EQ(firstErrorIn(std::string(text).append(keyword).append(" Fresh").append(rest)), "") << keyword;
        }
    }
}

TEST_F(RulesTest, EveryNewRulePassesTheChecker) {
    const std::map<Handle, std::vector<std::string>> forms{
        {{"trait", "Timid"}, {"set", "during", "effect", "cost", "rate", "ignores", "would", "veto"}},
        {{"constraint", "Tidy"}, {"veto", "closed", "avoids", "obeys", "unseen", "forgets"}}};
    for (const auto& [declaration, each] : forms) {
        for (const std::string& form : each) {
            const std::string clause = exampleClause(*vocabulary, declaration, form);
            const std::string text = after(script, setField(script, {declaration, form, {}, Field::kAnother}, clause));
            EXPECT_EQ(firstErrorIn(text), "") << clause;
            EXPECT_NE(nodeOf(scriptOf(text), {declaration, form}), nullptr) << form;
        }
    }
    EXPECT_EQ(exampleClause(Vocabulary(SourceFile{{}, "trait Timid"}), {"trait", "Timid"}, "rate"), "");
}

TEST_F(RulesTest, WhateverAStoryIsOfferedPassesTheCheckerAndReadsBack) {
    const std::vector<Offer> offers = wish("").offersAt({0});
    EXPECT_THAT(textsOf(offers), IsSupersetOf({HasSubstr("touches another"), HasSubstr("every member in")}));
    for (const Offer& offer : offers) {
        EXPECT_EQ(firstErrorIn(kPlot + "story Try { wants " + offer.text + " }"), "") << offer.text;
        EXPECT_NE(wish(offer.text).rows().front().form, Phrase::Form::Script) << offer.text;
    }
}

TEST_F(RulesTest, TouchingIsReadInItsMostParticularWords) {
    EXPECT_EQ(wish("some Student touches another Student").at({0}).wording.id, "phrase-some-touches-another");
    EXPECT_EQ(wish("some Student touches Ann").at({0}).wording.id, "phrase-some-touches");
    EXPECT_EQ(wish("Ann touches Students[2]").at({0}).wording.id, "phrase-touches");
}

TEST_F(RulesTest, ANamedMemberIsInScopeAndIsRenamedWithItsUses) {
    const Sentence read = wish("every money in Students: money.money > 1 and money is in Hall");
    EXPECT_THAT(textsOf(read.offersAt({0, 2, 0, 0})), IsSupersetOf({"money.money", "money.safety"}));
    EXPECT_EQ(read.with({0, 1}, "pupil"), "every pupil in Students: pupil.money > 1 and pupil is in Hall");
    EXPECT_THAT(textsOf(wish("some p in Students where p.broke").offersAt({0})),
                testing::AllOf(Contains("every p in Students: p.broke"), Not(Contains("some Students where p.broke"))));
}

TEST_F(RulesTest, AChargeOffersOnlyCostsAndThoseOfOthersToo) {
    const Slot slot{{.kind = Kind::Effect, .costsOnly = true},
                    viewpointAt(script, {{"action", "Pay"}, "cost", "changes"})};
    const std::vector<std::string> costs = textsOf(Sentence(vocabulary, slot, "safety += 1").offersAt({0, 0}));
    EXPECT_THAT(costs, IsSupersetOf({"safety", "walking", "other.safety", "Ann.safety"}));
    EXPECT_THAT(costs, Not(Contains(testing::AnyOf("money", "other.money"))));
    EXPECT_THAT(textsOf(Sentence(vocabulary, slot, "").offersAt({0})), ElementsAre("safety += 0.5", "safety -= 0.5"));
}

TEST_F(RulesTest, AListOfNamesHasARowForEach) {
    const Sentence means(vocabulary, {{.kind = Kind::ActionName, .several = true}}, "Pay, Linger");
    EXPECT_EQ(means.with({2}, "Wait"), "Pay, Linger, Wait");
    EXPECT_EQ(means.withoutRow(0), "Linger");
    EXPECT_THAT(textsOf(Sentence(vocabulary, {{Kind::WayOfMoving}}, "").offersAt({0})),
                testing::AllOf(Contains("GoTo"), Not(Contains("Pay"))));
}

} // namespace
} // namespace troupe::authoring
