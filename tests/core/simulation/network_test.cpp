#include "core/take/deliberation_text.h"
#include "tests/core/simulation/rehearsal.h"

#include <gmock/gmock.h>

namespace troupe {
namespace {

using testing::Contains;
using testing::DoubleNear;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

const std::string kStage = kFloor + R"(scenario "" { lasts 12 s }
role Walker: Person { metric gloom = 0.5  metric word = "" }
action Shelter(time: Duration) by Person { do Huddle(time) }
action Huddle(time: Duration) by Person { takes time }
)";

/// Sheltering is worth 10 in the rain and -4 otherwise, and going on is worth nothing.
std::string weather(const std::string& bindings, const std::string& goingOn = "") {
    return kStage + "network Weather(other: Walker = nobody) for Walker {\n chance Rain { states yes, no  " + bindings +
           " }\n decision Plan { option onwards" + goingOn + R"(  option shelter: Shelter(2 s) }
        utility Comfort { given Rain, Plan  table 0, 10, 0, -4 } }
    )";
}

std::string annWith(const std::string& clauses) {
    return "actor Ann: Walker at (0, 0) facing 0 deg { routine wait 10 s  " + clauses +
           " }\nevent Thunder  cue Clap { at 1 s  announce Thunder }\n"
           "reaction Think for Ann { on Thunder  decide Weather }\n";
}

std::vector<std::string> choicesIn(const Rehearsal& run) {
    std::vector<std::string> choices = run.problems;
    std::ranges::transform(run.deliberations, std::back_inserter(choices), &Deliberation::choice);
    return choices;
}

TEST(Networks, TurnTheBestOptionIntoAnIntent) {
    const Rehearsal run = rehearse(weather("prior gloom") + annWith(""));
    EXPECT_THAT(run.story("Ann"), ElementsAre("0 start Wait", "1 suspend Wait", "1 start Shelter", "3 end Shelter",
                                              "3 resume Wait", "12 end Wait"));
    const Event start = run.find(EventKind::Start, "Shelter").at(0);
    EXPECT_EQ(start.source, IntentSource::Network);
    EXPECT_EQ(word(start.reason), "Thunder set off the reaction Think, and the network Weather chose 'shelter'");
    ASSERT_THAT(run.deliberations, SizeIs(1));
    const Deliberation& thought = run.deliberations.front();
    EXPECT_EQ(thought.time, fromSeconds(1));
    EXPECT_THAT(thought.options, ElementsAre(ConsideredOption{"onwards", 0}, ConsideredOption{"shelter", 3}));
    EXPECT_EQ(word(findingOf(thought.nodes.at(0))), "yes 50%, no 50% (given)");
}

TEST(Networks, HaveThePriorityOfTheirKind) {
    std::string script = weather("prior gloom") + annWith("");
    script.replace(script.find("lasts"), 0, "priority of network 20 ");
    const Rehearsal run = rehearse(script);
    EXPECT_THAT(run.story("Ann"), ElementsAre("0 start Wait", "10 end Wait"));
    EXPECT_THAT(run.deliberations, IsEmpty());
}

TEST(Networks, InterruptNothingForAnOptionThatTakesNoTime) {
    const Rehearsal silent = rehearse(weather("prior gloom") + annWith("gloom = 0.1"));
    EXPECT_THAT(choicesIn(silent), ElementsAre("onwards"));
    EXPECT_THAT(silent.story("Ann"), ElementsAre("0 start Wait", "10 end Wait"));

    const Rehearsal spoken = rehearse(weather("prior gloom", R"(: say "Pah" then gloom = 0)") + annWith("gloom = 0.1"));
    EXPECT_THAT(spoken.said(), ElementsAre("Pah"));
    EXPECT_EQ(spoken.metric("Ann", "gloom"), "0");
    EXPECT_EQ(spoken.story("Ann"), silent.story("Ann"));
}

TEST(Networks, DecideAsAStep) {
    const Rehearsal run = rehearse(weather("prior gloom") + R"(actor Ann: Walker at (0, 0) {
        routine let time = 1 s then decide Weather then gloom = 0 then decide Weather then wait time })");
    EXPECT_THAT(choicesIn(run), ElementsAre("shelter", "onwards"));
    EXPECT_THAT(run.story("Ann"), ElementsAre("0 start Shelter", "2 end Shelter", "2 start Wait", "3 end Wait"));
    EXPECT_EQ(run.find(EventKind::End, "Huddle").at(0).source, IntentSource::Network);
    EXPECT_EQ(run.find(EventKind::Start, "Wait").at(0).source, IntentSource::Routine);
}

TEST(Networks, TakeObservationsLikelihoodsAndSettings) {
    EXPECT_THAT(choicesIn(rehearse(weather("observe gloom > 0.7") + annWith(""))), ElementsAre("onwards"));
    EXPECT_THAT(choicesIn(rehearse(weather("observe word") + annWith(R"(word = "no")"))), ElementsAre("onwards"));
    EXPECT_THAT(choicesIn(rehearse(weather("observe word") + annWith(""))), ElementsAre("shelter"));
    const Rehearsal run = rehearse("setting odds = 9 " + weather("prior 0.1  likelihood odds, 1") + annWith(""));
    EXPECT_THAT(run.deliberations.at(0).nodes.at(0).belief, ElementsAre(DoubleNear(0.5, 1e-9), DoubleNear(0.5, 1e-9)));
}

TEST(Networks, FeedOneAnotherByTheNamesOfStates) {
    const Rehearsal run =
        rehearse(weather("prior from Sky(0.9).Wet") + annWith("") +
                 "network Sky(dry: Number) { chance Wet { states no, yes  prior dry } }"
                 R"(cue Ask { at 2 s  Ann does say Sky(0.25).Wet then say Sky(0.25).Wet.yes then say Weather.Plan })");
    const Deliberation& thought = run.deliberations.at(0);
    EXPECT_NEAR(thought.nodes.at(0).belief.at(0), 0.1, 1e-9);
    EXPECT_EQ(word(headingOf(thought.inputs.at(0))), "Sky (0.9)");
    EXPECT_THAT(run.said(), ElementsAre("0.25", "0.75", "1"));
}

TEST(Networks, ReportFaultsThatNameTheNode) {
    const auto problemsOf = [](const std::string& bindings) {
        return rehearse(weather(bindings) + annWith(R"(word = "hail")")).problems;
    };
    EXPECT_THAT(problemsOf("prior 0  observe true"),
                ElementsAre(HasSubstr("what is known of Rain in the network Weather is impossible")));
    EXPECT_THAT(problemsOf("prior gloom * 3"),
                ElementsAre(HasSubstr("Rain in the network Weather needs a number from")));
    EXPECT_THAT(problemsOf("likelihood 0, 0"), ElementsAre(HasSubstr("the numbers for Rain")));
    EXPECT_THAT(problemsOf("observe word"),
                ElementsAre(HasSubstr("Rain in the network Weather has no state called 'hail'")));
    EXPECT_THAT(problemsOf("prior Weather.Rain"), ElementsAre(HasSubstr("does Weather read its own beliefs?")));
}

TEST(Networks, TellWhyOfADecisionThatCouldNotBeTaken) {
    EXPECT_THAT(rehearse(weather("prior 0  observe true") + annWith("")).remarks("Ann"),
                ElementsAre(HasSubstr("Rain in the network Weather is impossible")));
}

TEST(Networks, HaveTheirLikelySlipsPointedOutBeforeTheRun) {
    const auto problemsOf = [](const std::string& script) { return rehearse(script).problems; };
    EXPECT_THAT(problemsOf(weather("table 0.7, 0.03")),
                ElementsAre(HasSubstr("warning: a row of Rain adds up to 0.73")));
    EXPECT_THAT(problemsOf(weather("table 0.333, 0.666")), IsEmpty());
    EXPECT_THAT(problemsOf(weather("table 10, 90")), IsEmpty());
    EXPECT_THAT(problemsOf(weather("prior 30")), ElementsAre(HasSubstr("Rain must be from 0 to 1, not 30")));
    EXPECT_THAT(problemsOf("network Whim { decision Way { option left  option right } }"),
                ElementsAre(HasSubstr("warning: Whim has no utility node")));
}

TEST(Networks, TakeNoOptionAfterAFaultInARoutine) {
    const Rehearsal run = rehearse(weather("prior 0  observe now < 0.5 s", R"(: say "Onwards")") +
                                   "actor Ann: Walker at (0, 0) { routine decide Weather }");
    EXPECT_THAT(run.problems, SizeIs(1));
    EXPECT_EQ(run.find(EventKind::Say).at(0).time, fromSeconds(1));
}

TEST(Networks, LearnNothingOfSomebodyWhoHasLeft) {
    const Rehearsal run = rehearse(weather("observe other.pace > 0") + R"(actor Bob: Walker at (2, 0) { routine leave }
        actor Ann: Walker at (0, 0) facing 0 deg { routine wait 1 s then decide Weather(Bob) })");
    EXPECT_THAT(run.problems, IsEmpty());
    EXPECT_TRUE(run.deliberations.at(0).nodes.at(0).unperceived);
}

/// What Ann enters at 5 s of Bob, who starts at `start` and may walk to `end`.
ConsideredNode impressionOfBob(const std::string& binding, const std::string& start, const std::string& end,
                               const std::string& ann = "") {
    const Rehearsal run =
        rehearse(weather(binding) + "trait Forgetful { must see Person }\nactor Bob: Walker at " + start +
                 " { routine walk to " + end + " }\nactor Ann: Walker at (0, 0) facing 0 deg " + ann +
                 " { routine wait 5 s then decide Weather(Bob) }");
    EXPECT_THAT(run.problems, IsEmpty());
    return run.deliberations.at(0).nodes.at(0);
}

TEST(Networks, LearnNothingOfSomebodyUnseen) {
    EXPECT_EQ(impressionOfBob("observe other.gloom > 0", "(3, 0)", "(3, 0)").observed, "yes");
    const ConsideredNode unseen = impressionOfBob("observe other.gloom > 0", "(-3, 0)", "(-3, 0)");
    EXPECT_EQ(unseen.observed, "");
    EXPECT_TRUE(unseen.unperceived);
    EXPECT_EQ(impressionOfBob("observe some Walker within 9 m", "(-3, 0)", "(-3, 0)").observed, "no");
    EXPECT_EQ(impressionOfBob("observe some p in Walker where p is not self", "(-3, 0)", "(-3, 0)").observed, "no");
    EXPECT_EQ(impressionOfBob("observe remembers(self, other)", "(-3, 0)", "(-3, 0)", "with Forgetful").observed, "no");
}

TEST(Networks, GoByMemoryOfSomebodyWhoHasGoneOutOfSight) {
    const auto recalled = [](const std::string& binding) {
        return impressionOfBob(binding, "(2, 2)", "(-4, 2)", "with Forgetful");
    };
    EXPECT_EQ(recalled("observe other.x > 0").observed, "yes");
    EXPECT_EQ(recalled("observe time_since_seen(self, other) > 3 s").observed, "yes");
    EXPECT_EQ(recalled("observe some Walker within 3 m").observed, "yes");
    EXPECT_TRUE(recalled("observe other.pace > 0").unperceived);
}

TEST(Networks, RememberSomebodyWhoHasNeverMoved) {
    const Rehearsal run = rehearse(kStage + R"(trait Forgetful { must see Person }  actor Bob: Person at (3, 0)
        actor Ann: Person at (0, 0) facing 0 deg with Forgetful {
            routine wait 1 s then face (-1, 0) then wait 3 s then say sees(self, Bob) then say remembers(self, Bob) })");
    EXPECT_THAT(run.said(), ElementsAre("false", "true"));
}

TEST(BodyLanguage, TellsGazeCourseAndChangesOfPace) {
    const Rehearsal run = rehearse(kStage + R"(
        actor Bob: Person at (10, 0) facing 180 deg { routine walk to (-10, 0) }
        actor Ann: Person at (0, 0.3) facing 0 deg
        cue Tell { at 3 s  Ann does say heads_for(Bob, self) and looks_at(Bob, self) and closest_gap(self, Bob) < 0.6 m
                                    then say time_to_closest(self, Bob) > 4 s and abs(slowed(Bob)) < 0.1 m/s }
        cue Halt { at 4 s  Bob does face (5, -9) then wait 5 s }
        cue Again { at 4.7 s  Ann does say slowed(Bob) > 0.8 m/s and turned(Bob) > 20 deg and not looks_at(Bob, self) })");
    EXPECT_THAT(run.said(), ElementsAre("true", "true", "true"));
}

TEST(Networks, SurviveASwap) {
    const std::string script = weather("prior gloom") + annWith("") + "cue Again { at 6 s  announce Thunder }";
    const auto swapped = [&](std::string_view from, std::string_view to) {
        std::string after = script;
        return rehearse(script,
                        {.swaps = {{fromSeconds(2), {"a.trp", after.replace(after.find(from), from.size(), to)}}}});
    };
    const Rehearsal retuned = swapped("0, 10, 0, -4", "0, 1, 0, -4");
    EXPECT_THAT(choicesIn(retuned), ElementsAre("shelter", "onwards"));
    EXPECT_THAT(retuned.story("Ann"), Contains("3 end Shelter"));

    const Rehearsal rewritten = swapped("Shelter(2 s)", "Huddle(1 s)");
    EXPECT_THAT(choicesIn(rewritten), ElementsAre("shelter", "shelter", "shelter"));
    EXPECT_THAT(rewritten.story("Ann"), testing::IsSupersetOf({"2 fail Shelter", "2 start Huddle"}));
}

TEST(Networks, CanBeAStepOfAPlannedAction) {
    const Rehearsal run = rehearse(kStage + R"(
        network Mood(change: Number) for Walker {
          decision Turn { option sulk  option smile: gloom -= change }  utility Joy { given Turn  table 0, 1 } }
        action CheerUp by Walker { do decide Mood(0.5)  takes 1 s }
        actor Ann: Walker at (0, 0)
        behavior Content for Ann { wants gloom < 0.1  using CheerUp })");
    EXPECT_THAT(choicesIn(run), ElementsAre("smile"));
    EXPECT_EQ(run.metric("Ann", "gloom"), "0");
}

TEST(Networks, AgreeOnAnyNumberOfThreads) {
    const std::string script = weather("prior (0 to 0.5)  likelihood 1 / (1 + number of Walker within 3 m)") + R"(
        cast Crowd: 600 Walker { routine repeat walk to (-15 to 15 m, -15 to 15 m) }
        event Thunder  trigger Claps { every 3 s  announce Thunder }
        reaction Think for Walker { on Thunder  decide Weather })";
    const Rehearsal alone = rehearse(script);
    const Rehearsal together = rehearse(script, {}, 4);
    EXPECT_THAT(choicesIn(alone), testing::IsSupersetOf({"shelter", "onwards"}));
    EXPECT_TRUE(alone.deliberations == together.deliberations);
    EXPECT_TRUE(alone.tracks == together.tracks);
}

} // namespace
} // namespace troupe
