#include "core/base/message.h"
#include "core/take/diagram_trace.h"
#include "tests/core/simulation/rehearsal.h"

#include <gmock/gmock.h>

namespace troupe {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

const std::string kScene = kFloor + R"(scenario "" { lasts 12 s }
role Guard: Person { metric n = 0  metric alarm = false }  actor Ann: Guard at (0, 0)  event Bell(caller: Actor)
action Work(time: Duration = 3 s) { takes time }  action Rest { takes 1 h }  action Flop { require false }
)";

/// Any problems, and then what is said, with the times.
std::vector<std::string> heard(const Rehearsal& run) {
    std::vector<std::string> lines = run.problems;
    for (const Event& each : run.find(EventKind::Say)) {
        lines.push_back(formatNumber(toSeconds(each.time)) + " " + each.target);
    }
    return lines;
}

std::vector<std::string> heard(const std::string& script) {
    return heard(rehearse(kScene + script));
}

std::vector<std::string> heardInTree(const std::string& nodes, const std::string& rest = {}) {
    return heard("tree T for Ann { only once\n" + nodes + "\n}\n" + rest);
}

Rehearsal swapped(const std::string& script, std::string_view from, std::string_view to) {
    std::string later = kScene + script;
    later.replace(later.rfind(from), from.size(), to);
    return rehearse(kScene + script, {.swaps = {{fromSeconds(5), {"a.trp", later}}}});
}

TEST(Machine, TakesEachKindOfTransitionAtItsMoment) {
    EXPECT_THAT(heard(R"(actor Clock: Actor { routine wait 7 s then announce Bell(self) }
machine M for Guard {
  starts in A
  state E { on entering say "E"  do Flop  go to F once failed }
  state A { on entering say "A"  on leaving say "bye"  go to B after 1.25 s }
  state B { on entering say "B"  do Work  go to C once done }
  state C { on entering say "C"  go to D when now >= 5 s }
  state D { on entering say "D"  go to E on Bell(caller): say "{caller}" }
  state F { on entering say "F" }
})"),
                ElementsAre("0 A", "1.25 bye", "1.25 B", "4.25 C", "5 D", "7 Clock", "7 E", "7 F"));
}

TEST(Machine, FinishesItsStepsOnLeavingAndEnteringAndSaysWhy) {
    const Rehearsal run = rehearse(kScene + R"(machine M for Ann {
  state A { do Rest  on leaving Work(1 s)  go to B when now >= 2 s }
  state B { on entering Work(2 s)  do Rest  go to C after 1 s }
  state C
})");
    EXPECT_THAT(run.story("Ann"), ElementsAre("0 start Rest", "2 end Rest", "2 start Work", "3 end Work",
                                              "3 start Work", "5 end Work", "5 start Rest", "6 end Rest"));
    EXPECT_EQ(word(run.find(EventKind::Start, "Rest").back().reason),
              "It is in the state B of M, because 'now >= 2 s' held in A");
    EXPECT_EQ(run.find(EventKind::Start).back().source, IntentSource::Machine);
    EXPECT_THAT(run.remarks("Ann"),
                ElementsAre("A, because that is where it starts", "B, because 'now >= 2 s' held in A",
                            "C, because it had been in B for 1 s"));
}

TEST(Machine, FromAnyStateComesFirstAndTheEarlierConditionKeepsItThere) {
    EXPECT_THAT(heard(R"(machine M for Ann {
  from any state { go to Flee when now >= 2 s and now < 4 s  go to Hide when now >= 1 s }
  state Calm { go to Flee when now >= 1 s }
  state Flee { on entering say "flee" }
  state Hide { on entering say "hide" }
})"),
                ElementsAre("1 hide", "2 flee", "4 hide"));
}

TEST(Machine, StandsStillWhileSuspendedAndRemembersAnEvent) {
    const Rehearsal run = rehearse(kScene + R"(cue Call { at 1 s  Ann does Work(4 s) }  cue Ring { at 2 s }
machine M for Ann { state A { do Rest  go to B after 2 s }  state B { on entering say "B" } }
machine N for Ann { priority 20  state A { do Rest  go to B on Ring }  state B { on entering say "rang" } })");
    EXPECT_THAT(heard(run), ElementsAre("6 B", "6 rang"));
    EXPECT_THAT(run.story("Ann"), AllOf(Contains("1 suspend Rest"), Contains("5 resume Rest")));
}

TEST(Machine, ComesBeforeTheRoutineAndLeavesItTheStatesWithoutSteps) {
    const Rehearsal run = rehearse(kScene + R"(actor Bob: Guard at (2, 2) { routine Rest }
machine M for Bob { state A { do Work(1 s)  go to B once done }  state B { go to C after 2 s }
  state C { do Work(1 s)  go to D once done }  state D { do Work(1 s) } })");
    EXPECT_THAT(run.story("Bob"),
                ElementsAre("0 start Work", "1 end Work", "1 start Rest", "3 suspend Rest", "3 start Work",
                            "4 end Work", "4 start Work", "5 end Work", "5 resume Rest"));
}

TEST(Machine, IsBoundByConstraintsAndRestsBeforeTryingAgain) {
    const Rehearsal run = rehearse(kScene + R"(constraint Idle for Guard { never does Work when now < 2.5 s }
machine M for Ann { state A { do Work  go to A once failed } })");
    EXPECT_THAT(run.problems, IsEmpty());
    EXPECT_THAT(run.find(EventKind::Fail), SizeIs(3));
    EXPECT_THAT(run.story("Ann"), Contains("6 end Work"));
}

TEST(Machine, FollowsAGroupAndCanBeAskedAbout) {
    EXPECT_THAT(heard(R"(group Awake: Guard where now >= 2 s and now < 6 s
machine M for Awake { state A { do Rest  go to B after 1 s }  state B { do Rest } }
actor Bob: Actor { routine wait until Ann is doing M.B then say "in" then wait until Ann is not doing M.B then say "out" })"),
                ElementsAre(testing::MatchesRegex("3(.1)? in"), testing::MatchesRegex("6(.1)? out")));
}

TEST(Diagram, ThatGoesRoundIsStoppedWithItsPlaceAndTheSceneGoesOn) {
    const std::string other = "\nactor Bob: Actor { routine wait 9 s then say \"still here\" }";
    EXPECT_THAT(heard("machine M for Ann { state A { go to B when true }\nstate B { go to A when true } }" + other),
                ElementsAre(AllOf(HasSubstr("a.trp:5:"), HasSubstr("go round through A, B")), "9 still here"));
    EXPECT_THAT(heard("machine M for Ann { state A { do face (1, 1)  go to A once done } }" + other),
                ElementsAre(HasSubstr("go round through A"), "9 still here"));
    EXPECT_THAT(heard("tree T for Ann {\ndo n += 1 called Count { repeats forever } }" + other),
                ElementsAre(AllOf(HasSubstr("a.trp:6:"), HasSubstr("Count repeats")), "9 still here"));
}

TEST(Diagram, IsCheckedBeforeItRuns) {
    const std::vector<std::pair<std::string, std::string>> kMistakes{
        {"machine M for Ann { state Calm { go to Clam after 1 s } }", "M has no state called 'Clam'"},
        {"machine M for Ann { state A  state B }", "no transitions lead from the starting state to B"},
        {"machine M for Ann { state A { go to A once failed } }", "has no steps that could fail"},
        {"machine M for Ann { state A { do Rest  go to A once done  go to A once done } }", "comes first"},
        {"machine M for Ann { }", "until it has a state"},
        {"tree T for Ann { do Work called X  do Rest called X }", "already declared"},
        {"tree T for Ann { subtree U }  tree U { subtree V }  tree V { subtree U }", "in a circle: U, V"},
        {"tree T for Ann { subtree U }  tree U by Vehicle { wait 1 s }", "U is for Vehicle"},
        {"tree T for Ann { parallel { do Work  do Rest } }", "only the first branch"},
        {"tree T for Ann { do Work { repeats until it flies } }", "not one of: succeeds, fails"},
        {"tree T for Ann { do Work { repeats forever }  do Rest }", "never reached"},
        {"tree T for Ann { selector { } }", "until it has a node"},
        {"tree T for Ann { wait until self is doing T.Nap }", "T has no node called 'Nap'"}};
    for (const auto& [script, complaint] : kMistakes) {
        EXPECT_THAT(rehearse(kScene + script).problems, Contains(HasSubstr(complaint))) << script;
    }
    std::string doubling = "tree T0 { wait 1 s }\n";
    for (int level = 1; level < 12; ++level) {
        const std::string use = " subtree T" + std::to_string(level - 1);
        doubling.append("tree T").append(std::to_string(level)).append(" {").append(use).append(use).append(" }\n");
    }
    EXPECT_THAT(rehearse(doubling).problems, Contains(HasSubstr("more than 1000 nodes")));
}

TEST(Tree, ASequenceStopsAtAFailureAndASelectorAtASuccess) {
    EXPECT_THAT(heardInTree(R"(selector {
  sequence { do say "a"  wait 1 s  do Flop  do say "never" }
  sequence { check n > 0  do say "never" }
  sequence { wait until now >= 2 s  do say "b" }
  do say "never"
}
do say "c")"),
                ElementsAre("0 a", "2 b", "2 c"));
}

TEST(Tree, AHigherBranchBreaksInAndTheReasonNamesItsGuard) {
    const Rehearsal run =
        rehearse(kScene + R"(cue On { at 2 s  effect Ann.alarm = true }  cue Off { at 4 s  effect Ann.alarm = false }
tree T for Ann { selector {
  do Work(1 h) called Fight { while alarm  on leaving say "phew" }
  sequence called Laze { on leaving say "up"  do Rest }
} })");
    EXPECT_THAT(heard(run), ElementsAre("2 up", "4 phew"));
    EXPECT_THAT(run.story("Ann"),
                ElementsAre("0 start Rest", "2 end Rest", "2 start Work", "4 end Work", "4 start Rest"));
    EXPECT_EQ(word(run.find(EventKind::Start, "Work").front().reason),
              "It is at selector › Fight in the tree T, because 'alarm' held, Fight broke in on a lower branch");
    EXPECT_EQ(word(run.find(EventKind::Start, "Rest").front().alternatives.at(1).verdict), "'alarm' does not hold");

    const auto first = std::ranges::find_if(
        run.changes, [](const auto& each) { return std::holds_alternative<Remark>(std::get<ActorChange>(each)); });
    const std::optional<DiagramTrace> trace = toTrace({{}, std::get<Remark>(std::get<ActorChange>(*first))});
    EXPECT_THAT(trace->active, ElementsAre("T", "T/selector #0", "T/selector #0/Laze", "T/selector #0/Laze/do #0"));
    EXPECT_THAT(trace->failed, ElementsAre("T/selector #0/Fight"));
}

TEST(Tree, ALeadingCheckIsAGuardAndAnOpenBranchThatFailsLetsTheLowerFinish) {
    EXPECT_THAT(heardInTree(R"(selector {
  sequence { check now >= 1 s  do say "try"  do Flop }
  sequence { do Work  do say "done" }
})"),
                ElementsAre("1 try", "4 done"));
}

TEST(Tree, DecoratorsRepeatInvertLimitAndCoolDown) {
    EXPECT_THAT(heardInTree(R"(do Work(1 s) then say "lap" { repeats 2 times }
do Flop { inverted }
do Rest { at most 1.5 s  always succeeds  on leaving say "enough" }
sequence { repeats until it fails  check n < 2  do n += 1  wait 1 s }
check now >= 7 s { repeats until it succeeds }
do say "n is {n}")"),
                ElementsAre("1 lap", "2 lap", "3.5 enough", "7 n is 2"));
    EXPECT_THAT(heard(R"(tree T for Ann { selector { do say "ho" { not again for 5 s }  do Rest } })"),
                ElementsAre("0 ho", "5 ho", "10 ho"));
}

TEST(Tree, AParallelWaitsForAllOrForAny) {
    EXPECT_THAT(heardInTree(R"(parallel { do Work(1 s)  sequence { wait 2 s  do say "side" } }
parallel { ends with any branch  do Work  sequence { repeats forever  wait 1.25 s  do say "tick" } }
parallel { always succeeds  do Rest  sequence { wait until now >= 6 s  check false } }
do say "end")"),
                ElementsAre("2 side", "3.25 tick", "4.5 tick", "6 end"));
}

TEST(Tree, ARandomChoiceGoesByWeightAndPassesOverWhatFails) {
    const Rehearsal run = rehearse(kScene + R"(cast Many: 400 Actor
tree T for Many { only once  random { do say "a" { weight 3 }  do say "b"  check false { weight 50 } } })");
    EXPECT_THAT(run.said(), SizeIs(400));
    EXPECT_NEAR(static_cast<double>(std::ranges::count(run.said(), "a")), 300, 30);
}

TEST(Tree, EachUseOfASubtreeHasItsOwnProgress) {
    EXPECT_THAT(heardInTree("subtree Greet  subtree Greet { on entering say \"again\" }",
                            "tree Greet by Guard { do say \"hi\" { not again for 1 h }  wait 1 s }"),
                ElementsAre("0 hi", "1 again", "1 hi"));
}

TEST(Diagram, RunsMotorsWhileANodeIsActiveAndNothingMoreImportantIsGoingOn) {
    const std::string motor = R"(role Walker: Person { adverb zest = 0 }  actor Bob: Walker at (5, 5)
motor Perk(amount: Number) by Walker { notes zest = amount }  cue Call { at 4 s  Bob does Work(2 s) }
actor Spy: Actor { routine wait 1 s then repeat 5 times { say "{Bob.zest}" then wait 2 s } }
)";
    for (const char* diagram :
         {"machine M for Bob { state A { go to B after 2 s }  state B { runs Perk(7)  go to C after 6 s }  state C }",
          "tree T for Bob { only once  wait 2 s  sequence { runs Perk(7)  wait 1.5 s  wait 2.5 s } }"}) {
        EXPECT_THAT(rehearse(kScene + motor + diagram).said(), ElementsAre("0", "7", "0", "7", "0")) << diagram;
    }
}

const std::string kMachine = R"(machine M for Ann {
  state A { go to B after 1 s }
  state B { at (0, 0)  on entering say "B"  do Work(8 s)  go to C once done }
  state C { on entering say "C" }
})";

TEST(DiagramSwap, LeavesAnActorInAStateThatIsStillThere) {
    const Rehearsal run = swapped(kMachine, "state B { at (0, 0)",
                                  "state New { go to A after 1 s }  state B { at (9, 9)  go to New after 1 h");
    EXPECT_THAT(heard(run), ElementsAre("1 B", "9 C"));
    EXPECT_THAT(run.story("Ann"), ElementsAre("1 start Work", "9 end Work"));
}

TEST(DiagramSwap, RestartsAChangedStateAndStartsOverWithoutOne) {
    EXPECT_THAT(heard(swapped(kMachine, "Work(8 s)", "Work(2 s)")), ElementsAre("1 B", "5 B", "7 C"));
    EXPECT_THAT(heard(swapped(kMachine, kMachine, "machine M for Ann { state Z { on entering say \"Z\" } }")),
                ElementsAre("1 B", "5 Z"));
    EXPECT_THAT(swapped(kMachine, kMachine, "").story("Ann"), ElementsAre("1 start Work", "5 end Work"));
    EXPECT_THAT(heard(swapped(" ", " ", kMachine)), ElementsAre("6 B"));
}

TEST(DiagramSwap, KeepsATreeAtItsNodeAndRevivesOneThatWasStopped) {
    const std::string tree = "tree T for Ann { only once  do Work(1 s)  do Work(6 s) called Long  do say \"end\" }";
    EXPECT_THAT(heard(swapped(tree, "only once", "only once  do say \"new\" called First")), ElementsAre("7 end"));
    EXPECT_THAT(heard(swapped(tree, "Work(6 s)", "Work(1 s)")), ElementsAre("6 end"));
    EXPECT_THAT(
        heard(swapped("tree T for Ann { do n += 1 { repeats forever } }", "n += 1", "wait 4 s then say \"well\"")),
        ElementsAre(HasSubstr("was stopped"), "9 well"));
}

TEST(Diagram, RunsTheSameOnAnyThreadsAndThroughASwapForTheSameText) {
    const std::string script = kScene + R"(use library.people  place Hall { area rectangle((-9, -9), (9, 9)) }
cast Left: 50 Guard in Hall  cast Right: 50 Guard in Hall
machine M for Left {
  state A { do Stroll(Hall)  go to B when chance(3%)  go to A once done }
  state B { do Linger  on leaving wait 0.3 s  go to A after 1 to 3 s }
}
tree T for Right { selector {
  do Linger(1 s) { when some p in Left within 1 m  not again for 1 to 2 s }
  random { do Stroll(Hall) { at most 2 to 4 s }  wait 1 s }
} })";
    const Rehearsal plain = rehearse(script);
    EXPECT_THAT(plain.problems, IsEmpty());
    for (const double seconds : {0.3, 2.0, 5.7}) {
        const Rehearsal run = rehearse(script, {.swaps = {{fromSeconds(seconds), {"a.trp", script}}}}, 2);
        EXPECT_TRUE(run.events == plain.events && run.tracks == plain.tracks) << seconds;
    }
}

TEST(Diagram, IsOnRecordAfterAWarmUp) {
    EXPECT_THAT(rehearse(R"(scenario "" { lasts 1 s  warm up 5 s }  actor Ann: Actor
machine M for Ann { state A { go to B after 1 s }  state B { do wait 1 h } })")
                    .remarks("Ann"),
                ElementsAre("B, because it had been in A for 1 s"));
}

} // namespace
} // namespace troupe
