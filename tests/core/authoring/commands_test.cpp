#include "core/authoring/commands/typed_cue.h"
#include "core/program/compile.h"
#include "core/program/speech.h"
#include "tests/support/property.h"

#include <gmock/gmock.h>

namespace troupe::authoring {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;
using Lines = std::vector<std::string>;

const std::string kHall = R"(ground Floor { area rectangle((0, 0), (20, 20)) }
place NorthCorner { area rectangle((0, 15), (5, 20)) }
place SouthCorner { area rectangle((0, 0), (5, 5)) }
door FrontDoor { from (20, 4) to (20, 6) }
role Crate: Prop { portable }
prop HotDogBox: Crate at (9, 9)
actor Fred: Person at (2, 8)
actor Lefty: Person at (8, 8)
actor "Frau Özil": Person at (8, 12)
actor Bell: Actor
cast Guards: 3 Person in NorthCorner
action Tickle(other: Person, time: Duration = 1 s) { label "Teasing {other}" }
)";

class Commands : public testing::Test {
protected:
    void extend(const std::string& more) {
        phrasebook.emplace(std::make_shared<const Script>(SourceFile{"a.trp", kHall + more}));
    }
    void SetUp() override { extend({}); }

    /// Each meaning, or else the trouble.
    Lines meaningsOf(const std::string& line, const std::string& addressee = {}) {
        const Interpretation result = interpret(*phrasebook, line, understand(*phrasebook, line), addressee,
                                                [&](const std::string&, const std::string&) { return verdict; });
        Lines lines;
        for (const TypedCue& cue : result.cues) {
            lines.push_back(cue.who + ": " + cue.steps + (cue.replaces ? " (instead)" : ""));
        }
        return lines.empty() ? Lines{word(result.trouble)} : lines;
    }

    std::optional<Phrasebook> phrasebook;
    std::optional<bool> verdict;
};

TEST_F(Commands, TheLibraryUnderstandsEverydayOrders) {
    for (const auto& [line, meaning] : std::vector<std::pair<std::string, std::string>>{
             {"everybody go to the door", "Person: walk to (nearest Door)"},
             {"Fred, walk to Lefty slowly and then wave at him", "Fred: Saunter(Lefty) then WaveTo(Lefty)"},
             {"tell Fred to run to 3, -4.5 instead", "Fred: Run((3, -4.5)) (instead)"},
             {"guard 2, wait for five seconds, then leave by the front door",
              "Guards[2]: wait 5 seconds then LeaveBy(FrontDoor)"},
             {"Fred pick up the box, go to the north corner", "Fred: PickUp(HotDogBox) then walk to NorthCorner"},
             {"Fred, say hello to Lefty", "Fred: face Lefty then say Greeting(Lefty) then WaveTo(Lefty)"},
             {"Fred, say Good morning! and wait", "Fred: say \"Good morning!\" then wait 5 s"},
             {"Fred, say \"go {and} wait\"", "Fred: say \"go {{and}} wait\""},
             {"guards, follow FRAU ÖZIL", "Guards: Accompany(\"Frau Özil\")"},
             {"Fred, stop", "Fred: wait 1 s (instead)"}}) {
        EXPECT_THAT(meaningsOf(line), ElementsAre(meaning)) << line;
    }
}

TEST_F(Commands, TheLibrariesOfBodiesAndGesturesAreCommanded) {
    for (const auto& [line, steps] : std::vector<std::pair<std::string, std::string>>{
             {"hug Lefty", "Hug(Lefty)"},
             {"hold hands with Lefty", "HoldHandsWith(Lefty)"},
             {"hold hands with Lefty for 5 s", "HoldHandsFor(5 s, Lefty)"},
             {"jump", "Jump"},
             {"hug Lefty for 10 s", "HugFor(10 s, Lefty)"},
             {"walk to Lefty slowly and then wave", "Saunter(Lefty) then Wave"},
             {"kick the box to Lefty", "KickTo(HotDogBox, Lefty)"},
             {"kick the box", "KickTo(HotDogBox, HotDogBox.position + (HotDogBox.position - position) * 5)"},
             {"give Lefty the box", "HandOver(HotDogBox, Lefty)"},
             {"hold hands with Lefty to the door", "HoldHands(nearest Door, Lefty)"},
             {"carry the box to the south corner and put it down", "Carry(HotDogBox, SouthCorner) then PutDown"},
             {"point at Lefty, kneel for 2 s, lie down, sit", "Point(Lefty) then Kneel(2 s) then Lie then SitDown"},
             {"stagger, fall over and get up", "Stagger then FallDown then GetUp"}}) {
        EXPECT_THAT(meaningsOf("Fred, " + line), ElementsAre("Fred: " + steps));
    }
}

TEST_F(Commands, TwoWhoAreAddressedShareAJointActionAndEachDoAnyOther) {
    EXPECT_THAT(meaningsOf("Fred and Lefty, hug"), ElementsAre("Fred: Hug(Lefty)"));
    EXPECT_THAT(meaningsOf("Fred and Lefty, hug for 3 s"), ElementsAre("Fred: HugFor(3 s, Lefty)"));
    EXPECT_THAT(meaningsOf("Fred and Lefty, hold hands"), ElementsAre("Fred: HoldHandsWith(Lefty)"));
    EXPECT_THAT(meaningsOf("tell Fred and Lefty to shake hands with each other"),
                ElementsAre("Fred: Handshake(Lefty)"));
    EXPECT_THAT(meaningsOf("Fred and Lefty, jump"), ElementsAre("[Fred, Lefty]: Jump"));
}

TEST_F(Commands, WhatCouldNeverBeDoneIsRefused) {
    for (const char* line : {"Fred, hug Fred", "Fred and Fred, hug", "Fred, follow Fred", "Fred, walk to Fred"}) {
        EXPECT_THAT(meaningsOf(line), ElementsAre("Fred needs somebody else for that")) << line;
    }
    extend("use library.street\nprop Rest: Bench at (4, 12)");
    EXPECT_THAT(meaningsOf("Fred, sit on the bench"), ElementsAre("Fred: TakeSeat(nearest Bench) then SitDown(10 s)"));
    EXPECT_THAT(meaningsOf("Fred, sit on the box"), ElementsAre(HasSubstr("HotDogBox has no seat")));
}

TEST_F(Commands, OrdersToOneActorAtOneMomentFollowOneAnother) {
    std::string text = kHall;
    const auto give = [&](const TypedCue& cue, double seconds) {
        const CueInScript written = writeCue(Script({"a.trp", text}), cue, fromSeconds(seconds));
        text = written.text;
        return written.isNew;
    };
    EXPECT_TRUE(give({"one", "Fred", "if x > 1 m then wait 1 s"}, 2));
    EXPECT_TRUE(give({"other", "Lefty", "wait 9 s"}, 2));
    EXPECT_TRUE(give({"later", "Fred", "wait 9 s"}, 3));
    EXPECT_FALSE(give({"two", "Fred", "wait 2 s"}, 2));
    EXPECT_FALSE(give({"three", "Fred", "Hug(Lefty)"}, 2));
    EXPECT_THAT(text, AllOf(HasSubstr("one; two; three"),
                            HasSubstr("Fred does if x > 1 m then wait 1 s then wait 2 s then Hug(Lefty)")));
    EXPECT_FALSE(give({"stop", "Fred", "wait 4 s", true}, 2));
    EXPECT_THAT(text, HasSubstr("at 2 s\n  Fred does wait 4 s\n  replaces the rest"));
    EXPECT_FALSE(hasErrors(compile({"a.trp", text}).diagnostics));
}

TEST_F(Commands, AnyActionIsCommandedByItsNameOrItsLabel) {
    EXPECT_THAT(meaningsOf("Fred, tickle Lefty"), ElementsAre("Fred: Tickle(Lefty)"));
    EXPECT_THAT(meaningsOf("tease Lefty for 3s", "Fred"), ElementsAre("Fred: Tickle(Lefty, 3s)"));
    EXPECT_THAT(meaningsOf("Fred, tickle for 3 s with Lefty"), ElementsAre("Fred: Tickle(Lefty, 3 s)"));
    EXPECT_THAT(meaningsOf("Fred, put down for 2 min"), ElementsAre("Fred: PutDown for 2 min"));
    EXPECT_THAT(meaningsOf("Fred, handshake with Lefty"), ElementsAre("Fred: Handshake(Lefty)"));
}

TEST_F(Commands, CasePunctuationAndSpacingDoNotMatter) {
    EXPECT_TRUE(holdsFor(40, [&] {
        std::string line;
        for (const std::string part : {"fred", "pick", "up", "the", "hot", "dog", "box"}) {
            for (const char letter : part) {
                line += *rc::gen::arbitrary<bool>() ? letter : static_cast<char>(std::toupper(letter));
            }
            const bool mayJoin = part == "pick" || part == "hot" || part == "dog";
            line += *rc::gen::element<std::string>(mayJoin ? "" : " ", "  ", ", ", "!", " - ", "\t", "… ");
        }
        RC_ASSERT(understand(*phrasebook, line).candidates.at(0).meaning.spellSteps() == "PickUp(HotDogBox)");
    }));
}

TEST_F(Commands, SaysWhatItDoesNotUnderstandAndWhatWouldDo) {
    EXPECT_THAT(understand(*phrasebook, "Frde, tikle Lefyt").suggestions, ElementsAre("Fred, tickle Lefty"));
    EXPECT_THAT(meaningsOf("Fred, defenestrate Lefty"), ElementsAre("'defenestrate' is not understood after 'Fred'"));
    EXPECT_THAT(meaningsOf("Fred, tickle"), ElementsAre(AllOf(HasSubstr("missing"), HasSubstr("any Person"))));
    EXPECT_THAT(understand(*phrasebook, "Fred, tickle").suggestions, Contains("Fred, tickle Lefty"));
    EXPECT_THAT(meaningsOf("tickle Lefty"), ElementsAre(HasSubstr("nobody is named or selected")));
    EXPECT_THAT(meaningsOf("Bell, tickle Lefty"), ElementsAre(HasSubstr("only one Person can do 'Tickle'")));
    EXPECT_THAT(meaningsOf("?!"), ElementsAre(HasSubstr("no words")));
    EXPECT_THAT(meaningsOf("Fred, go to the corner"),
                UnorderedElementsAre("Fred: walk to NorthCorner", "Fred: walk to SouthCorner"));
    EXPECT_THAT(continuationsOf(*phrasebook, "Fred, tickle Le"), ElementsAre("Lefty"));
    EXPECT_EQ(continuationsOf(*phrasebook, "Fred, w").at(0), "walk");
}

TEST_F(Commands, AnAuthorsGrammarBindsValuesThroughOthersAndHasConditions) {
    extend(R"(grammar Spell(time: Duration) { phrase "briefly" when time is 1 s  phrase "at length" when time is 9 s }
        grammar Pester(other: Person, time: Duration = 3 s) {
          takes commands
          phrase "[pester|follow] {other} [{Spell(time)}]" when other.x > 1 m means Tickle(other, time) then say "Got {other}"
        })");
    verdict = true;
    EXPECT_THAT(meaningsOf("Fred, follow Lefty"), ElementsAre("Fred: Tickle(Lefty, 3 s) then say \"Got {Lefty}\""));
    verdict = false;
    EXPECT_THAT(meaningsOf("Fred, pester Lefty"), ElementsAre("that can be said only when Lefty.x > 1 m"));
    EXPECT_THAT(meaningsOf("Fred, follow Lefty"), ElementsAre("Fred: Accompany(Lefty)"));
    verdict.reset();
    EXPECT_THAT(meaningsOf("guards, pester Lefty at length"),
                ElementsAre(HasSubstr("Guards: if Lefty.x > 1 m: { Tickle(Lefty, 9 s)")));
}

TEST_F(Commands, AGrammarReadsWhateverItSaysEvenIfItBeginsWithItself) {
    extend(R"(grammar Sum { nests at most 4  phrase "{Sum} [plus|minus] {Term}" weight 2  phrase "{Term}" }
              grammar Term { phrase "[very] [one|two]"  phrase "open {Sum} close" })");
    const auto program = compile(phrasebook->script().tree().source).program;
    RandomStream random(Seed{1}, {}, {});
    Evaluator evaluator(*program, nullptr, random, kNobody);
    for (int turn = 0; turn < 30; ++turn) {
        const std::string said = speak({GrammarId(0)}, {}, evaluator, [](const Value&, Type) { return std::string(); });
        EXPECT_FALSE(understand(*phrasebook, said, "Sum").candidates.empty()) << said;
        EXPECT_THAT(understand(*phrasebook, said + " plus", "Sum").candidates, IsEmpty()) << said;
    }
}

TEST_F(Commands, TheCueBringsInTheLibraryThatItNeeds) {
    const CueInScript written =
        writeCue(phrasebook->script(), {"Fred, \"wave\"", "Fred", "WaveTo(Lefty)"}, fromSeconds(2.5));
    EXPECT_THAT(written.libraries, ElementsAre("library.people"));
    EXPECT_THAT(written.text,
                HasSubstr("cue FredWave {\n  about \"Fred, \\\"wave\\\"\"\n  at 2.5 s\n  Fred does WaveTo(Lefty)\n}"));
    EXPECT_THAT(compile({"a.trp", written.text}).diagnostics, IsEmpty());
}

TEST_F(Commands, AnyLineIsEitherUnderstoodOrExplained) {
    EXPECT_TRUE(holdsFor(40, [&] {
        std::string line;
        for (int count = *rc::gen::inRange(0, 70); count > 0; --count) {
            line += *rc::gen::element<std::string>("Fred ", "say ", "wait ", "\"", "and ", "-1.", "5", "\xc3", "two ",
                                                   "him ", "go to ");
        }
        const Understanding understanding = understand(*phrasebook, line);
        RC_ASSERT(understanding.candidates.empty() != understanding.trouble.empty());
    }));
}

} // namespace
} // namespace troupe::authoring
