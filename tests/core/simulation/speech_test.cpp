#include "tests/core/simulation/rehearsal.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

namespace troupe {
namespace {

using testing::AllOf;
using testing::Each;
using testing::ElementsAre;
using testing::Gt;
using testing::HasSubstr;
using testing::Lt;
using testing::MatchesRegex;
using testing::UnorderedElementsAre;

std::string sceneWith(const std::string& grammars, const std::string& routine) {
    return kFloor + "scenario \"\" { lasts 5 s }\n" + grammars + "\nactor Bob: Person at (3, 0)\n" +
           "actor Ann: Person at (0, 0) { routine " + routine + " }\n";
}

std::vector<std::string> saidWith(const std::string& grammars, const std::string& routine) {
    return rehearse(sceneWith(grammars, routine)).said();
}

std::set<std::string> distinct(const std::vector<std::string>& words) {
    return {words.begin(), words.end()};
}

TEST(Speech, FillsSlotsAndTakesEveryAlternativeAndOptionalWord) {
    EXPECT_THAT(distinct(saidWith(R"(grammar Hi(other: Person) { phrase "[Hello|Hi] [there] , {other}{Mark}" }
                                     grammar Mark { phrase "!" })",
                                  "repeat 60 times say Hi(Bob)")),
                UnorderedElementsAre("Hello, Bob!", "Hi, Bob!", "Hello there, Bob!", "Hi there, Bob!"));
}

TEST(Speech, GoesByConditionsAndWeights) {
    const std::vector<std::string> said = saidWith(R"(grammar Mood(n: Number = 2) {
        phrase "often" weight 3  phrase "seldom"  phrase "never" when n > 5 or speed < 1 m/s  phrase "nor" weight 0 })",
                                                   "repeat 400 times say Mood");
    EXPECT_THAT(distinct(said), UnorderedElementsAre("often", "seldom"));
    EXPECT_THAT(std::ranges::count(said, "often"), AllOf(Gt(270), Lt(330)));
}

TEST(Speech, TriesAnotherPhraseWhenAnInnerGrammarHasNothingToSay) {
    const std::string grammars = R"(grammar Outer { phrase "lost {Inner}" weight 99  phrase "kept" }
                                    grammar Inner { phrase "x" when false })";
    EXPECT_THAT(saidWith(grammars, "repeat 5 times say Outer()"), Each("kept"));
    EXPECT_THAT(saidWith(grammars, "say Inner()"), ElementsAre(HasSubstr("no phrase of the grammar 'Inner'")));
}

TEST(Speech, RecursionKeepsToItsBound) {
    EXPECT_THAT(distinct(saidWith(R"(grammar Very { nests at most 3  phrase "very {Very}" weight 2  phrase "good" })",
                                  "repeat 200 times say Very()")),
                UnorderedElementsAre("good", "very good", "very very good", "very very very good"));
}

TEST(Speech, RecursionThatAConditionEndsMayGoDeeperButNotForEver) {
    const std::string grammar =
        R"(grammar Count(n: Number) { phrase "{n} {Count(n - 1)}" when n is not 0  phrase "go" when n is 0 })";
    EXPECT_THAT(saidWith(grammar, "say Count(10)"), ElementsAre("10 9 8 7 6 5 4 3 2 1 go"));
    EXPECT_THAT(saidWith(grammar, "say Count(-1)"), ElementsAre(HasSubstr("goes on and on")));
}

TEST(Speech, MistakesAreNamedWithTheirPlace) {
    const auto mistakeIn = [](const std::string& phrase) {
        return saidWith("grammar Hi { phrase " + phrase + " }\ngrammar Ending { phrase \".\" }", "wait 1 s");
    };
    EXPECT_THAT(mistakeIn(R"("a {Hi}")"), ElementsAre(HasSubstr("a.trp:3:9: every phrase of 'Hi'")));
    EXPECT_THAT(mistakeIn(R"("a [b")"), ElementsAre(HasSubstr("'[' without")));
    EXPECT_THAT(mistakeIn(R"("a|b")"), ElementsAre(HasSubstr("square brackets")));
    EXPECT_THAT(mistakeIn(R"("a {b")"), ElementsAre(HasSubstr("between '{' and '}'")));
    EXPECT_THAT(mistakeIn(R"("a {Endin}")"), ElementsAre(AllOf(HasSubstr("a.trp:3:25"), HasSubstr("'Ending'"))));
    EXPECT_THAT(mistakeIn(R"("a" means Fly)"), ElementsAre(HasSubstr("no action called 'Fly'")));
    EXPECT_THAT(mistakeIn(R"x("{Ending(1)}")x"), ElementsAre(HasSubstr("takes 0 value(s)")));
}

TEST(Speech, IsRepeatableAndItsWordingChangesNothingElse) {
    const std::string routine = "repeat { say Hi() then wait 0.2 to 0.6 s }";
    const std::string scene = sceneWith(R"(grammar Hi { phrase "[a|b|c] [d|e]" })", routine);
    const Rehearsal run = rehearse(scene);
    EXPECT_EQ(run.said(), rehearse(scene, {}, 3).said());
    EXPECT_NE(run.said(), rehearse(scene, {.seed = Seed{7}}).said());
    EXPECT_EQ(run.story("Ann"), rehearse(sceneWith(R"(grammar Hi { phrase "a" })", routine)).story("Ann"));
}

TEST(Speech, AChangedGrammarIsSwappedIn) {
    const std::string routine = "repeat 4 times { say Hi() then wait 1 s }";
    const std::string later = sceneWith(R"(grammar Aha { phrase "x" }  grammar Hi { phrase "new" })", routine);
    EXPECT_THAT(rehearse(sceneWith(R"(grammar Hi { phrase "old" })", routine),
                         {.swaps = {{fromSeconds(1.5), {"a.trp", later}}}})
                    .said(),
                ElementsAre("old", "old", "new", "new"));
}

TEST(Speech, TheLibraryHasGreetingsAndItsCommandsAreSound) {
    EXPECT_THAT(saidWith("use library.commands", "repeat 20 times { say Greeting(Bob) then say Thanks(Bob) }"),
                Each(MatchesRegex("[A-Z][^ ]*( [^ ]+)* Bob[.!]( [^ ]+)*")));
}

} // namespace
} // namespace troupe
