#include "core/authoring/sentence.h"
#include "tests/core/authoring/scene.h"

namespace troupe::authoring {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

class SentenceTest : public testing::Test {
protected:
    [[nodiscard]] Sentence sentence(Kind kind, const std::string& text) const {
        return {vocabulary, {{kind}, {"Student", {{"f", oneOf("Person")}}}}, text};
    }

    /// Drop-downs in square brackets, and fields in angle brackets.
    static std::string shown(const Phrase& phrase) {
        if (phrase.form != Phrase::Form::Built) {
            return phrase.form == Phrase::Form::Name ? "[" + word(phrase.wording) + "]" : "<" + phrase.text + ">";
        }
        std::string text = word(phrase.wording);
        for (std::size_t gap = 0; gap < phrase.parts.size(); ++gap) {
            text = replaced(text, std::string{kGapMark, static_cast<char>('1' + gap)}, shown(phrase.parts[gap]));
        }
        std::ranges::replace(text, kBreakMark.front(), ':');
        return text;
    }

    [[nodiscard]] std::vector<std::string> rows(Kind kind, const std::string& text) const {
        const Sentence read = sentence(kind, text);
        std::vector<std::string> found;
        std::ranges::transform(read.rows(), std::back_inserter(found), shown);
        return found;
    }

    static std::vector<std::string> textsOf(const std::vector<Offer>& offers) {
        std::vector<std::string> texts;
        std::ranges::transform(offers, std::back_inserter(texts), &Offer::text);
        return texts;
    }

    std::shared_ptr<const Vocabulary> vocabulary = std::make_shared<Vocabulary>(SourceFile{"campus.trp", kCampus});
};

TEST_F(SentenceTest, ARuleAboutADistanceReadsAsWordsAndNotAsARelation) {
    vocabulary = std::make_shared<Vocabulary>(SourceFile{"street.trp", "use library.accidents"});
    EXPECT_THAT(rows(Kind::Truth, "wreck_near((0, 2), 10 m)"), ElementsAre("wreck near:spot <(0, 2)> range <10 m>"));
}

TEST_F(SentenceTest, ReadsConditionsEffectsAndCallsBackIntoDropDowns) {
    EXPECT_THAT(rows(Kind::Truth, "Fatigue > 50% and not friend(self, f) and (f is in Hall or f is in Team)"),
                ElementsAre("[Fatigue] is above <50%>", "not [the actor] has the relation friend to [f]",
                            "[f] is in [Hall] or [f] is one of [Team]"));
    EXPECT_THAT(rows(Kind::Truth, "f is not in Park"), ElementsAre("[f] is not in [Park]"));
    EXPECT_THAT(rows(Kind::Truth, "some Student where it.broke"), ElementsAre(testing::HasSubstr("[its broke]")));
    EXPECT_THAT(rows(Kind::Effect, "money -= 2; \"Mrs Lee\".outfit = \"coat\""),
                ElementsAre("[money] goes down by <2>", "[Mrs Lee’s outfit] becomes [coat]"));
    EXPECT_THAT(rows(Kind::Step, "{\n  Talk(Students[2], 4 to 9 s)\n  repeat Linger for 1 min\n}"),
                ElementsAre("Talk:other [Students[2]] time <4 to 9 s>", "again and again Linger for <1 min>"));
}

TEST_F(SentenceTest, BuildsADecisionByAnyNetworkThatHasOne) {
    vocabulary = std::make_shared<Vocabulary>(SourceFile{"a.trp", std::string(kCampus) + R"(
        network "50%"(other: Person) { decision Move { option go } }  network Sky { chance Wet { states yes, no } })"});
    EXPECT_THAT(rows(Kind::Step, R"(decide "50%"(f))"), ElementsAre("decide by 50%:other [f]"));
    EXPECT_EQ(sentence(Kind::Step, R"(decide "50%"(f))").with({0, 0}, "Ann"), R"(decide "50%"(Ann))");
    EXPECT_THAT(rows(Kind::Step, "decide Sky"), ElementsAre("<decide Sky>"));
}

TEST_F(SentenceTest, WhatItCannotBuildIsAFieldAndSurvivesEditsBesideIt) {
    const std::string text = "cbrt( money ) > 3   and  # why\n  Gate.open";
    EXPECT_THAT(rows(Kind::Truth, text), ElementsAre("<cbrt( money )> is above <3>", "[Gate’s open]"));
    EXPECT_EQ(sentence(Kind::Truth, text).with({0, 1}, "4"), replaced(text, "3", "4"));
    EXPECT_THAT(sentence(Kind::Truth, text).withoutRow(1), testing::HasSubstr("# why"));
    EXPECT_THAT(rows(Kind::Truth, "money > > 3"), ElementsAre("<money > > 3>"));
}

TEST_F(SentenceTest, OffersOnlyWhatIsInScopeAndFits) {
    const auto people = textsOf(sentence(Kind::Call, "WaveTo(f)").offersAt({0, 0}));
    EXPECT_THAT(people, testing::IsSupersetOf({"f", "self", "Ann", "\"Mrs Lee\"", "tutor", "Ann.tutor"}));
    EXPECT_THAT(people, Not(Contains(testing::AnyOf("Hall", "Students", "money", "Gate"))));
    const auto lengths = textsOf(sentence(Kind::Truth, "f is within 2 m of self").offersAt({0, 1}));
    EXPECT_THAT(lengths, testing::IsSupersetOf({"rush", "height", "f.sight"}));
    EXPECT_THAT(lengths, Not(Contains(testing::AnyOf("speed", "now", "Fatigue"))));
    EXPECT_THAT(textsOf(sentence(Kind::Effect, "money = 1").offersAt({0, 0})), Not(Contains("broke")));
    EXPECT_THAT(textsOf(sentence(Kind::Call, "").offersAt({0})), Not(Contains(testing::StartsWith("Drive"))));
    EXPECT_THAT(textsOf(sentence(Kind::Truth, "some Student where true").offersAt({0, 1})), Contains("it.broke"));
}

TEST(Sentence, LeavingStartsWithTheExitAndAnEffectOffersEachDoor) {
    const auto words = std::make_shared<Vocabulary>(
        SourceFile{{}, "place Room { area circle((0, 0), 2 m) }\ndoor \"Door 6\" { from (0, 0) to (1, 0) }\n"});
    const auto offered = [&](Kind kind, const std::string& text) {
        std::vector<std::string> texts;
        std::ranges::transform(Sentence(words, {{kind}, {"Person"}}, text).offersAt({0}), std::back_inserter(texts),
                               &Offer::text);
        return texts;
    };
    for (const char* earlier : {"", "walk to Room"}) {
        EXPECT_THAT(offered(Kind::Step, earlier),
                    testing::AllOf(Contains("LeaveBy(Exit)"), Not(Contains("LeaveBy(Room)"))));
    }
    EXPECT_THAT(offered(Kind::Effect, ""), Contains("\"Door 6\".open = false"));
}

TEST(Sentence, AKindOfActionTakesItsParentsParameters) {
    const auto vocabulary = std::make_shared<Vocabulary>(SourceFile{{}, kCampus + "action Roam: Stroll"});
    EXPECT_THAT(Sentence(vocabulary, {{Kind::Call}, {"Student"}}, "").offersAt({0}),
                Contains(testing::Field(&Offer::text, "Roam(Hall)")));
}

TEST_F(SentenceTest, AnotherVerbKeepsTheOperandsAndLogicWrapsThem) {
    EXPECT_THAT(textsOf(sentence(Kind::Truth, "money > 3").offersAt({0})),
                testing::IsSupersetOf({"money <= 3", "not money > 3", "money > 3 or chance(50%)"}));
    EXPECT_THAT(textsOf(sentence(Kind::Truth, "not money > 3").offersAt({0})), Contains("money > 3"));
}

TEST_F(SentenceTest, BracketsKeepTheMeaningThatIsShown) {
    EXPECT_EQ(sentence(Kind::Truth, "broke and Gate.open").with({1}, "f is free or chance(5%)"),
              "broke and (f is free or chance(5%))");
    EXPECT_EQ(sentence(Kind::Number, "money * 2").with({0, 0}, "money + 1"), "(money + 1) * 2");
    EXPECT_EQ(sentence(Kind::Truth, "some Student where it.broke").with({1}, "broke"),
              "(some Student where it.broke) and broke");
    EXPECT_EQ(sentence(Kind::Truth, "broke and (a or b) and c").withOtherJoint(), "broke or (a or b) or c");
    EXPECT_EQ(sentence(Kind::Truth, "(a or b) and c").withoutRow(0), "c");
    EXPECT_EQ(sentence(Kind::Step, "leave then wait 1 s").withRowMovedUp(1), "wait 1 s then leave");
}

TEST_F(SentenceTest, AnotherMetricGetsAValueOfItsOwnUnit) {
    EXPECT_EQ(sentence(Kind::Truth, "money > 3").with({0, 0}, "speed"), "speed > 1 m/s");
    EXPECT_EQ(sentence(Kind::Truth, "height > 3 ft").with({0, 0}, "width"), "width > 3 ft");
    EXPECT_EQ(sentence(Kind::Effect, "money = 3").with({0, 0}, "outfit"), "outfit = \"trousers\"");
}

TEST_F(SentenceTest, TypedTextMustBeOnePhrase) {
    const Sentence read = sentence(Kind::Truth, "money > 3");
    EXPECT_FALSE(read.mistakeIn({0, 1}, "2 * (money + 1)"));
    for (const char* typed : {"", "3 +", "3 } role X {", "3  label \"x\"", "3 # and the rest", "\"open"}) {
        EXPECT_TRUE(read.mistakeIn({0, 1}, typed)) << typed;
    }
}

TEST_F(SentenceTest, AClickGivesWhatFits) {
    const StageHit hit{{"Students[2]", "Seats[1]", "Hall"}, Point{1.26, -3}, "Top floor"};
    EXPECT_THAT(textsOf(vocabulary->offersFor(hit, {Kind::Destination})),
                ElementsAre("Students[2]", "Seats[1]", "Hall", "(1.3, -3, \"Top floor\")"));
    EXPECT_THAT(textsOf(vocabulary->offersFor(hit, oneOf("Chair"))), ElementsAre("Seats[1]"));
    EXPECT_THAT(textsOf(vocabulary->offersFor(hit, severalOf("Person"))), ElementsAre("Students"));
    EXPECT_THAT(vocabulary->offersFor({{"Students[2.3]"}}, oneOf("Person")), IsEmpty());
}

TEST_F(SentenceTest, WhateverIsOfferedForANewRowPassesTheCheckerAndReadsBack) {
    std::size_t tried = 0;
    for (const auto& [kind, clause] :
         {std::pair{Kind::Truth, "require "}, {Kind::Effect, "effect "}, {Kind::Step, "do "}}) {
        for (const Offer& offer : sentence(kind, "").offersAt({0})) {
            EXPECT_EQ(firstErrorIn(kCampus + "action Try(f: Person) by Student { " + clause + offer.text + " }"), "")
                << offer.text;
            EXPECT_NE(sentence(kind, offer.text).rows().front().form, Phrase::Form::Script) << offer.text;
            ++tried;
        }
    }
    EXPECT_GT(tried, 80U);
}

} // namespace
} // namespace troupe::authoring
