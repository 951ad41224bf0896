#include "core/authoring/actors/minds.h"
#include "core/authoring/actors/need_curve.h"
#include "core/authoring/actors/profile.h"
#include "core/authoring/preview/line_up.h"
#include "core/scenario/bundle.h"
#include "tests/core/authoring/scene.h"

namespace troupe::authoring {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class ProfileTest : public testing::Test {
protected:
    [[nodiscard]] const Declared& named(std::string_view name) const { return *script.value(name); }

    void expectChange(const TextEdits& edits, std::string_view from, std::string_view to) const {
        EXPECT_EQ(after(script, edits), replaced(kCampus, from, to));
        EXPECT_EQ(firstErrorIn(after(script, edits)), "");
    }

    Script script = scriptOf(kCampus);
};

TEST_F(ProfileTest, ValuesComeFromRolesCastsAndTraitsInTheEnginesOrder) {
    EXPECT_EQ(startingValue(script, named("Ann"), "top").from, &named("Student"));
    EXPECT_EQ(startingValue(script, named("Mrs Lee"), "hair").from->name(), "Elderly");
    const StartingValue speed = startingValue(script, named("Ann"), "speed");
    EXPECT_EQ(speed.text, "normal(1.4 m/s, 0.18 m/s)");
    EXPECT_THAT(speed.adjusters, ElementsAre(script.find({"trait", "Hurried"})));
    EXPECT_EQ(startingValue(script, named("Students"), "money").text, "money + 2");
}

TEST_F(ProfileTest, OverridingTouchesOnlyTheValueAndResettingRestoresTheText) {
    expectChange(setStartingValue(script, named("Student"), "money", "7"), "5 to 20", "7");
    expectChange(setStartingValue(script, named("Students"), "money", "7"), "money += 2", "money = 7");
    for (const char* name : {"Student", "Students", "Ann"}) {
        const Script edited = scriptOf(after(script, setStartingValue(script, named(name), "height", "2 m")));
        EXPECT_EQ(startingValue(edited, *edited.value(name), "height").text, "2 m");
        EXPECT_EQ(after(edited, resetStartingValue(edited, *edited.value(name), "height")), kCampus);
    }
}

TEST(Fields, CommentsAndLineEndingsSurvive) {
    const Script script = scriptOf("role A: Person {\r\n  top = any of [\"#000000\", # dark\r\n    \"#ffffff\"]\r\n"
                                   "  speed = 1 m/s  # slow\r\n}\r\n");
    const Declared& role = *script.value("A");
    EXPECT_THAT(after(script, setStartingValue(script, role, "top", "\"#123456\"")), testing::HasSubstr("# dark\r\n"));
    EXPECT_THAT(after(script, resetStartingValue(script, role, "speed")), testing::HasSubstr("]\r\n  # slow\r\n}"));
    EXPECT_THAT(after(script, setStartingValue(script, role, "width", "1 m")),
                testing::EndsWith("# slow\r\n  width = 1 m\r\n}\r\n"));
}

TEST_F(ProfileTest, OptionalPartsGoWhereTheGrammarPutsThem) {
    const Field on{{"reaction", "Greet"}, "on"};
    expectChange(setField(script, on.sibling("action"), "Linger"), "Person within", "Person doing Linger within");
    expectChange(setField(script, on.sibling("reach"), ""), "Person within 5 m", "Person");
    expectChange(setField(script, {{"need", "Fatigue"}, "met", "time"}, "5 min"), "Linger }",
                 "Linger, allowing 5 min }");
    expectChange(setField(script, {{"need", "Fatigue"}, "felt", "value"}, "9%"), "Linger }", "Linger  felt at 9% }");
    expectChange(setFlag(script, {{"fact", "friend"}, "mutual"}, true), "Students }", "Students  both ways }");
    expectChange(setPlace(script, named("Ann"), "Hall"), "at (3, 4)", "in Hall");
    expectChange(setTieShare(script, {{"fact", "friend"}, "holds"}, "9%"), "for Ann,", "for 9% of Ann,");
}

TEST_F(ProfileTest, TraitsAreGivenTakenAndShared) {
    EXPECT_EQ(traitOf(script, named("Ann"), "Hurried").through, &named("Student"));
    EXPECT_EQ(traitOf(script, named("Students"), "Elderly").share, "20%");
    expectChange(setTrait(script, named("Students"), "Orderly", true), "in Hall {", "in Hall with Orderly {");
    expectChange(setTrait(script, named("Student"), "Orderly", true), "with Hurried", "with Hurried, Orderly");
    expectChange(setTrait(script, named("Student"), "Hurried", false), " with Hurried", "");
    expectChange(setShare(script, named("Students"), "Elderly", "35%"), "20% with", "35% with");
    expectChange(setShare(script, named("Students"), "Elderly", ""), "  20% with Elderly", "");
}

TEST_F(ProfileTest, NeedsComeThroughRolesAndGroups) {
    const Declared& fatigue = named("Fatigue");
    EXPECT_EQ(needOf(script, named("Ann"), fatigue).through, &named("Team"));
    EXPECT_FALSE(needOf(script, named("Student"), fatigue).held());
    expectChange(setNeed(script, named("Student"), fatigue, true), "7a\"\n", "7a\"\n  needs Fatigue\n");
    expectChange(setNeed(script, named("Team"), fatigue, false), " for Team", "");
    expectChange(bringIn(script, *script.find({"need", "Hunger"})), "furniture", "furniture, library.daily");
}

TEST_F(ProfileTest, AReactionKeepsItsNameForWhoeverIsNoticed) {
    const Declared& greet = *script.find({"reaction", "Greet"});
    EXPECT_EQ(viewpointOf(script, greet), (Viewpoint{"Student", {{"f", oneOf("Person")}}}));
    expectChange(setStimulus(script, greet, {Stimulus::Sense::Hearing}), "seeing", "hearing");
    expectChange(setStimulus(script, greet, {Stimulus::Sense::Event, "Bell"}), "seeing f: Person within 5 m",
                 "Bell(f)");
}

TEST_F(ProfileTest, LibraryAndBrokenDeclarationsAreNotEdited) {
    EXPECT_THAT(setStartingValue(script, named("Pedestrian"), "speed", "1 m/s"), IsEmpty());
    EXPECT_THAT(overrideDeclaration(script, named("Person")), IsEmpty());
    const std::string overridden = after(script, overrideDeclaration(script, named("Pedestrian")));
    EXPECT_TRUE(scriptOf(overridden).value("Pedestrian")->editable());
    EXPECT_EQ(firstErrorIn(overridden), "");

    const Script broken = scriptOf(replaced(kCampus, "5 to 20", "5 to ) 20"));
    EXPECT_THAT(setTrait(broken, *broken.value("Student"), "Orderly", true), IsEmpty());
    EXPECT_TRUE(broken.value("Ann")->editable());
    EXPECT_TRUE(mistakeBetween(script, broken));
}

TEST(Fields, EveryActorOfEveryExampleTakesEveryEditAndKeepsItsComments) {
    const auto commentsOf = [](const Script& script) {
        return std::ranges::count(script.tree().tokens, TokenKind::Comment, &Token::kind);
    };
    for (const Example& example : bundledExamples()) {
        const Script script(*bundledExample(example.name));
        for (const Declared* subject : castingsOf(script)) {
            if (!subject->editable() || subject->keyword() == "group") {
                continue;
            }
            std::vector<TextEdits> all{setTrait(script, *subject, "Novel", true),
                                       setField(script, {subject->handle(), "about", "value"}, "\"New\""),
                                       setField(script, {subject->handle(), "routine", "steps"}, "wait 77 s"),
                                       addToList(script, {subject->handle(), "needs", "needs"}, "Novelty")};
            if (subject->keyword() != "role") {
                all.push_back(setPlace(script, *subject, "(1, 2)"));
            }
            for (const DeclaredMetric& metric : metricsOf(script, script.roleOf(*subject))) {
                all.push_back(setStartingValue(script, *subject, metric.name(), "77"));
                if (startingValue(script, *subject, metric.name()).from == subject) {
                    all.push_back(resetStartingValue(script, *subject, metric.name()));
                }
            }
            for (const TextEdits& edits : all) {
                const Script edited = scriptOf(after(script, edits));
                ASSERT_NE(edited.tree().source.text, script.tree().source.text) << subject->name();
                ASSERT_FALSE(mistakeBetween(script, edited)) << subject->name() << edits.front().replacement;
                ASSERT_EQ(commentsOf(edited), commentsOf(script)) << subject->name() << edits.front().replacement;
            }
        }
    }
}

TEST(Script, CirclesOfRolesGroupsAndMetricsEnd) {
    const Script script =
        scriptOf("role A: B { metric x = y + y  metric y = x + x }\nrole B: A\ngroup G: H, A\ngroup H: G");
    EXPECT_EQ(script.lineage(*script.value("A")).size(), 2U);
    EXPECT_EQ(script.roleOf(*script.value("H")), "A");
    EXPECT_EQ(sortOf(script, metricsOf(script, "A").front()).kind, Kind::Any);
}

TEST(Spread, KeepsItsSizeAndUnitsFromFormToForm) {
    const Spread range = Spread::read("36 to 40 cm");
    EXPECT_EQ(range.text(), "36 to 40 cm");
    EXPECT_EQ(range.as(Spread::Form::Normal, 0).text(), "normal(38 cm, 1 cm)");
    EXPECT_EQ(range.as(Spread::Form::Fixed, 0).text(), "38 cm");
    EXPECT_EQ(range.with(0, *Amount::read("45 cm")).text(), "45 to 45 cm");
    EXPECT_EQ(Spread::read("10%").as(Spread::Form::Range, 0.1).text(), "5% to 15%");
    EXPECT_EQ(Spread::read("clamp(normal(0.5, 0.2), 0, 1)").with(0, {0.7}).text(), "clamp(normal(0.7, 0.2), 0, 1)");
    EXPECT_EQ(Spread::read("1 to money").form, Spread::Form::Formula);
    EXPECT_EQ(Spread::read("20 to 60%").text(), "20% to 60%");
    EXPECT_EQ(withUnitOf("5 min", "7"), "7 min");
    EXPECT_EQ(withUnitOf("50%", "0.7"), "0.7");
}

TEST(NeedCurve, FollowsTheClausesAndAdmitsWhatItCannotKnow) {
    const Script script = scriptOf("need A { rises 50% in 1 to 3 h  starts at 10% to 30%  felt at 60% }\n"
                                   "need B { rises 100% in speed * 1 h }");
    const std::optional<NeedCurve> curve = NeedCurve::of(*script.value("A"));
    ASSERT_TRUE(curve);
    EXPECT_NEAR(curve->secondsUntil(curve->felt), 0.4 * 4 * 3600, 1e-6);
    EXPECT_FALSE(NeedCurve::of(*script.value("B")));
}

TEST(LineUp, DrawsRolesCastsAndGroups) {
    const auto of = [](const std::string& keyword, const std::string& name) {
        return lineUp({"campus.trp", kCampus}, {{keyword, name}}, 3).value();
    };
    EXPECT_THAT(of("role", "Student"), testing::Each(testing::Field(&Appearance::top, *parseColour("#34497a"))));
    EXPECT_EQ(of("cast", "Students").size(), 3U);
    EXPECT_THAT(of("group", "Team"), ElementsAre(of("actor", "Ann").front(), of("actor", "Mrs Lee").front()));
    EXPECT_THAT(of("role", "Vehicle"), IsEmpty());
}

} // namespace
} // namespace troupe::authoring
