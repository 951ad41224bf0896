#include "core/program/compile.h"
#include "core/scenario/bundle.h"
#include "core/scenario/lexer.h"
#include "tests/support/property.h"

#include <gmock/gmock.h>

namespace troupe {
namespace {

using testing::HasSubstr;

std::string messagesFor(const std::string& text, const RunOptions& options = {}) {
    std::string all;
    for (const Diagnostic& diagnostic : compile({"a.trp", text}, options).diagnostics) {
        all += (all.empty() ? "" : "\n") + describe(diagnostic);
    }
    return all;
}

struct Mistake {
    std::string script;
    std::string message;
};

/// One mistake gives one message.
void expectOnly(const std::vector<Mistake>& mistakes) {
    for (const Mistake& mistake : mistakes) {
        EXPECT_THAT(messagesFor(mistake.script),
                    testing::AllOf(HasSubstr(mistake.message), testing::Not(HasSubstr("\n"))))
            << mistake.script;
    }
}

TEST(Checker, WarnsOfMinutesThatLookLikeATimeOfDay) {
    const std::string afternoon = "scenario \"\" { starts 14:00 }\n";
    expectOnly({{afternoon + "cue Tea { at 14:30 }",
                 "warning: '14:30' is minutes and seconds; for the time of day write '14:30 pm'"}});
    EXPECT_EQ(messagesFor(afternoon + "cue Tea { at 14:30 pm }\ncue Soon { at 1:30 }"), "");
}

TEST(Checker, FindsMistakesInRoadsAndLevels) {
    expectOnly({{"road A { along [(0, 0), (50, 0)]  lanes 1 and 1  one way }", "no lanes the other way"},
                {"road A { along [(0, 0), (50, 0)]  bridge  tunnel }", "tunnel"},
                {"scenario \"\" { drives on the lefft }", "left"},
                {"actor Lights: Light", "at"},
                {"constraint Mine for Vehicle { obeys lihgts }", "lights"},
                {"ground G { on Attic  area rectangle((0, 0), (5, 5)) }", "Attic"}});
}

TEST(Checker, WantsADoorsWidthToBeALengthAboveZero) {
    const std::string door = "door D { from (0, 0) to (1, 0)  width ";
    expectOnly({{door + "0 m }", "1:39: this must be above zero"},
                {door + "-1 m }", "1:39: this must be above zero"},
                {door + "2 }", "give it a unit"}});
}

TEST(Checker, TakesAChoiceForTextThoughAnActorHasThatName) {
    EXPECT_EQ(messagesFor(R"(setting who = "Mrs Lee" { one of "Mrs Lee", "Mr Lee" }
        setting is_her = who is "Mrs Lee"
        actor "Mrs Lee": Person at (0, 0))"),
              "");
}

TEST(Checker, SuggestsTheNameThatWasMeant) {
    EXPECT_EQ(messagesFor("role Seller: Person { metric money = 0 }\naction Rob(v: Seller) {\n  effect v.mony = 0 }"),
              "a.trp:3:12: Seller has no metric 'mony'; did you mean 'money'?");
    expectOnly({{"cast A: 3 Persn", "there is no role called 'Persn'; did you mean 'Person'?"},
                {"cast A: 3 Pedestrian", "add 'use library.people'"},
                {"use library.peple", "did you mean 'library.people'?"},
                {"actor A: Person { routine Goto((1, 1)) }", "did you mean 'GoTo'?"},
                {"setting a = sqr(4)", "did you mean 'sqrt'?"},
                {"action A(x: Lenght)", "did you mean 'Length'?"},
                {"ground G { area circle((0, 0), 1 m)  surface gras }", "did you mean 'grass'?"},
                {"action A(who: Person) { label \"Hello {woh}\" }", "a.trp:1:39: nothing here is called 'woh'"}});
}

TEST(Checker, ChecksUnitsAndTypes) {
    expectOnly({{"setting a = 3 m + 2 s", "'+' does not work with a length, a duration"},
                {"role A: Person { speed = 2 }", "this should be a speed; give it a unit, as in '2 m/s'"},
                {"role A: Person { derived fast = speed > 2 }", "give it a unit, as in '2 m/s'"},
                {"role A: Person { speed = 2 m }", "this should be a speed, but it is a length"},
                {"role A: Person { top = \"red\" }", "this should be a colour such as"},
                {"setting a = sqrt(2 m)", "the square root of a length has no unit"},
                {"setting a = [1, \"b\"]", "the items of a list must be alike"},
                {"action A { require speed }", "this should be true or false"},
                {"action A { require self is 3 }", "one Person can never equal a plain number"},
                {"action A(p: Prop) { do A(Prop) }", "pick one with 'any' or 'nearest'"},
                {"action A { do Wait(1 s, 2 s) }", "'Wait' takes 1 value(s), but is given 2"},
                {"action Greet(other: Person) { takes 1 s }\naction A { do Greet }", "'Greet(other)' takes 1 value(s)"},
                {"network N { chance C { states a, b  prior 30% } }\naction A { do N }", "write 'decide N'"},
                {"setting a = (1, 2, 3)", "a point has two numbers"},
                {"role A { metric x = \"a\"  routine x += \"b\" }", "'+=' only works on numbers"}});
}

TEST(Checker, SaysWhatIsAllowedWhere) {
    expectOnly(
        {{"cast A: 1 + (1 to 5) Person", "must be known before the run starts"},
         {"function f() = speed", "nothing here is called 'speed'"},
         {"setting a = self", "there is no 'self' here"},
         {"role A { metric x = 1  derived y = x  routine y = 2 }", "'y' is derived"},
         {"setting a = 1\naction B { effect a = 2 }", "only a metric can be changed"},
         {"action B { cost speed += 1 m/s }", "must be declared, as in 'cost risk'"},
         {"action A(r: Length) { require self is in circle((0, 0), r) }", "a list or an area must be known before"},
         {"role T: Person\naction Steal by T\nactor A: Person { routine Steal }", "only one T can do 'Steal'"},
         {"trait Tall for Prop\nactor A: Person with Tall", "the trait 'Tall' is for Prop, not Person"},
         {"prop A: Person at (0, 0)", "the role 'Person' is not a kind of Prop"},
         {"actor Alarm: Actor at (0, 0)", "Actor has no body"},
         {"role Person", "part of the core library"},
         {"role A\nplace A { area circle((0, 0), 1 m) }", "'A' is already declared on line 1"},
         {"actor A: Person { formerly B }\nactor B: Person", "already the permanent name of 'A'"},
         {"ground G { surface grass }", "this ground needs a clause such as 'area"},
         {"scenario \"A\" { starts 2026-02-30 }", "not a real date"},
         {"setting a = 1 / 0", "this divides by zero"}});
}

TEST(Checker, FindsWhatDependsOnItself) {
    expectOnly({{"role A: B\nrole B: A", "depends on itself"},
                {"function f() = g()\nfunction g() = f()", "depends on itself"},
                {"setting a = a + 1", "depends on itself"},
                {"role A { derived x = x + 1 }", "depends on itself"},
                {"group A: B\ngroup B: A", "depends on itself"}});
}

TEST(Checker, HoldsToItsLimits) {
    EXPECT_EQ(messagesFor("cast A: 250000 Person"), "");
    expectOnly({{"cast A: 250001 Person", "more than 250000 actors"},
                {"cast A: -1 Person", "cannot be below zero"},
                {"scenario \"A\" { lasts 367 days }", "must lie between 0 s and 366 days"},
                {"wall W { along [(0, 0), (1e9, 0)] }", "from the origin"},
                {"cast A: 3 Person { 120% with T }\ntrait T", "must lie between 0% and 100%"}});
    std::string chain = "function f0() = 1\n";
    for (int link = 1; link < 3000; ++link) {
        chain += "function f" + std::to_string(link) + "() = now + f" + std::to_string(link + 1) + "()\n";
    }
    EXPECT_THAT(messagesFor(chain), HasSubstr("too involved"));
}

TEST(Checker, DoesNotBlameTheUsesOfABrokenDeclaration) {
    expectOnly({{"role Seller Person\ncast A: 3 Seller", "a.trp:1:13"},
                {"role S: Person { metric money = }\nactor A: S { money = 3 }", "a.trp:1:33"}});
}

TEST(Checker, LetsAScenarioReplaceOrHideLibraryNames) {
    EXPECT_EQ(messagesFor("use library.people\naction Linger { takes 1 s }\ncast A: 2 Pedestrian with Hurried"), "");
    EXPECT_EQ(
        messagesFor("use library.people\nplace Park: Park { area circle((0, 0), 9 m) }\ncast A: 2 Pedestrian in Park"),
        "");
    EXPECT_EQ(messagesFor("role A: Person { metric speed = 1 m/s }"), "");
}

TEST(Checker, ChecksTheSettingsOfARun) {
    const std::string script =
        "setting people = 5 { from 1 to 10 }\nsetting at = 25 s\nsetting mode = \"one\" { one of \"one\", \"two\" }";
    const auto given = [&](const std::string& name, const std::string& text) {
        return messagesFor(script, {.settings = {{name, text}}});
    };
    EXPECT_EQ(given("people", "10") + given("at", "1.5min") + given("mode", "two"), "");
    EXPECT_THAT(given("peple", "3"), HasSubstr("did you mean 'people'?"));
    EXPECT_THAT(given("people", "11"), HasSubstr("must lie between 1 and 10, but is 11"));
    EXPECT_THAT(given("at", "25"), HasSubstr("needs a duration, such as 25 s, but was given '25'"));
    EXPECT_THAT(given("mode", "three"), HasSubstr("must be one of one, two"));
}

TEST(Checker, GivesASettingsLimitsInTheAuthorsUnits) {
    EXPECT_THAT(messagesFor("setting crowd = 50% { from 10% to 100% }", {.settings = {{"crowd", "50"}}}),
                HasSubstr("must lie between 10% and 100%, but is 50"));
    EXPECT_THAT(messagesFor("setting hours = 7 h { from 2 * 1 min to 6 h }"),
                HasSubstr("must lie between 120 s and 6 h, but is 7 h"));
}

TEST(Checker, SpeaksOfATimeOfDayByTheClock) {
    const std::string script = "scenario \"\" { starts 08:00 }\nsetting at = 9 am { from 8:30 am to 5 pm }";
    EXPECT_THAT(messagesFor(script, {.settings = {{"at", "18:00"}}}),
                HasSubstr("must lie between 8:30 am and 5:00 pm, but is 6:00 pm"));
    EXPECT_THAT(messagesFor("setting at = 25 s", {.settings = {{"at", "9am"}}}),
                HasSubstr("the scenario does not say when it starts"));
}

TEST(Checker, AcceptsEverythingThatIsBundled) {
    for (const Example& example : bundledExamples()) {
        EXPECT_EQ(messagesFor(bundledExample(example.name)->text), "") << example.name;
    }
    for (const std::string& library : libraryNames()) {
        EXPECT_EQ(messagesFor("use library." + library), "") << library;
    }
}

TEST(Checker, GivesAProgramOrAnErrorForAnyMixUpOfWords) {
    const std::vector<Example> examples = bundledExamples();
    EXPECT_TRUE(holdsFor(200, [&] {
        const std::string text =
            bundledExample(examples[*rc::gen::inRange<std::size_t>(0, examples.size())].name)->text;
        const std::vector<Token> tokens = tokenise(text);
        const auto anyToken = [&] {
            return tokens[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, tokens.size()))].range;
        };
        const Compilation result =
            compile({"a.trp", applyEdits(text, {{anyToken(), std::string(slice(text, anyToken()))}})});
        RC_ASSERT((result.program == nullptr) == hasErrors(result.diagnostics));
    }));
}

} // namespace
} // namespace troupe
