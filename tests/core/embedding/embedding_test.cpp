#include "core/base/files.h"
#include "core/simulation/production.h"
#include "core/take/take.h"
#include "core/take/take_writer.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>
#include <troupe/troupe.h>

namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;
using Troupe::Intent;
using Troupe::Point;
using Troupe::Scenario;
using Troupe::Scene;
using Play = Troupe::Run;

const std::string kYard = R"(
scenario "Yard" { lasts 30 s }
setting pause = 100 s
ground Floor { area rectangle((-20, -20), (20, 20)) }
place Well { area rectangle((4, -1), (6, 1)) }
role Hand: Person {
  metric buckets = 0
  derived tired = buckets > 1
  metric mood = "calm"
}
action Draw(count: Number = 1) by Hand { takes 1 s  effect buckets += count }
action Feel(how: Text) by Hand { effect mood = how }
action Greet by first: Person, second: Person { takes 1 s }
actor Ann: Hand at (0, 0) { routine { wait pause } }
actor Bob: Person at (0, 5)
)";

Play start(const std::string& more = {}, const Troupe::Options& options = {}) {
    return Play(Scenario::fromText(kYard + more, options));
}

/// Lines such as "0.1 Ann start Draw".
std::vector<std::string> play(Play& run, double seconds) {
    std::vector<std::string> lines;
    for (const double end = run.scene().time() + seconds; run.scene().time() < end - 0.01 && run.step();) {
        for (const Troupe::Event& event : run.scene().events()) {
            lines.push_back(troupe::formatNumber(event.time) + " " + event.actor + " " + event.kind + " " +
                            event.action);
        }
    }
    return lines;
}

auto complains(const std::string& part) {
    return ThrowsMessage<Troupe::Error>(HasSubstr(part));
}

/// Makes the take again from nothing but its header, and compares the two.
void expectRepeatable(const std::filesystem::path& path) {
    const troupe::Take first(path);
    const troupe::Production production = troupe::prepare(first.header().scenario, {.inputs = first.header().inputs});
    ASSERT_TRUE(production.ready());
    const std::filesystem::path again = path.parent_path() / "again.take";
    troupe::TakeWriter writer(again, *production.header);
    troupe::run(production, writer);
    writer.finish();
    const troupe::Take second(again);
    const troupe::TimeSpan whole{{}, first.recordedUntil()};
    EXPECT_EQ(first.events(whole), second.events(whole));
    for (const troupe::ActorRecord& actor : first.actors()) {
        EXPECT_EQ(first.pathOf(actor.id, whole), second.pathOf(actor.id, whole)) << actor.name;
    }
}

TEST(Embedding, AScenarioWithErrorsSaysWhereTheyAreAndDoesNotRun) {
    const Scenario scenario = Scenario::fromText("\nactor Ann: Persn at (0, 0)");
    EXPECT_FALSE(scenario.ok());
    ASSERT_THAT(scenario.diagnostics(), testing::Not(IsEmpty()));
    EXPECT_TRUE(scenario.diagnostics().front().isError);
    EXPECT_EQ(scenario.diagnostics().front().line, 2);
    EXPECT_THAT([&] { Play{scenario}.step(); }, complains("scenario.trp:2:12"));
    EXPECT_THAT(Scenario::load("no/such.trp").diagnostics().at(0).text, HasSubstr("no/such.trp"));
    EXPECT_FALSE(Scenario::fromText(kYard, {.settings = {{"puase", "1 s"}}}).ok());
    EXPECT_FALSE(Scenario::fromText(kYard, {.duration = NAN}).ok());
}

TEST(Embedding, AnExampleRunsWithTheSeedAndSettingsGiven) {
    const auto whereIsTheFirst = [](std::uint64_t seed, int threads) {
        Play run(Scenario::load("plaza", {seed, 2, {{"people", "12"}}, threads}));
        play(run, 100);
        EXPECT_TRUE(run.finished());
        EXPECT_DOUBLE_EQ(run.scene().time(), 2);
        EXPECT_EQ(run.scene().things("Person").size(), 12);
        return run.scene().actors().front().position().value().x;
    };
    EXPECT_EQ(whereIsTheFirst(1, 1), whereIsTheFirst(1, 2));
    EXPECT_NE(whereIsTheFirst(1, 1), whereIsTheFirst(2, 1));
}

TEST(Embedding, ThingsTellHowTheyAreNow) {
    Play run = start();
    const Troupe::Thing ann = run.scene()["Ann"];
    EXPECT_EQ(ann.role(), "Hand");
    EXPECT_TRUE(ann.isA("Person"));
    EXPECT_THAT(ann.metrics(), AllOf(Contains("buckets"), Contains("tired")));
    EXPECT_EQ(ann.activities().at(0).action, "Wait");
    EXPECT_NEAR(run.scene()["Well"].position().value().x, 5, 0.5);
    EXPECT_FALSE(ann.bodyPart("left hand"));

    run.propose("Farm", {"Ann", "Draw", {2}});
    play(run, 2);
    EXPECT_EQ(ann.number("buckets"), 2);
    EXPECT_TRUE(ann.truth("tired"));
    EXPECT_EQ(ann.text("mood"), "calm");

    EXPECT_THAT([&] { return ann.number("bukets"); }, complains("did you mean 'buckets'"));
    EXPECT_THAT([&] { return ann.number("mood"); }, complains("is not a number"));
    EXPECT_THAT([&] { return ann.bodyPart("left hnad"); }, complains("did you mean 'left hand'"));
    EXPECT_THAT([&] { return run.scene().things("Hnad"); }, complains("did you mean 'Hand'"));
}

TEST(Embedding, SignalsAndTheHandsOfPuppetsCanBeRead) {
    Play run = start(R"(
role Waver: Person { signal gap = distance(self, Bob) }
motor Raise for Cy { moves right hand ahead 0.3 m out 0.2 m up 1.7 m }
actor Cy: Waver at (3, 5) { height = 1.75 m }
)");
    play(run, 2);
    const Troupe::Thing cy = run.scene()["Cy"];
    EXPECT_NEAR(cy.number("gap"), 3, 0.2);
    EXPECT_NEAR(cy.bodyPart("right hand").value().z, 1.7, 0.15);
    EXPECT_LT(cy.bodyPart("left hand").value().z, 1.1);
}

TEST(Embedding, OneWhoEntersAndLeavesIsFoundOnlyInBetween) {
    Play run = start("actor Cy: Person at (3, 3) { enters at 1 s  routine { wait 1 s then leave } }");
    EXPECT_FALSE(run.scene().find("Cy"));
    play(run, 1.5);
    const Troupe::Thing cy = run.scene()["Cy"];
    EXPECT_THAT(play(run, 1), Contains("2 Cy leave "));
    EXPECT_FALSE(cy.onStage());
    EXPECT_THAT([&] { return cy.position(); }, complains("'Cy' on stage"));
}

TEST(Embedding, AnIntentSuspendsTheRoutineAndGivesItsReason) {
    Play run = start();
    run.propose("Farm", {"Ann", "Draw", {}, "the trough is dry"});
    EXPECT_THAT(play(run, 0.5), ElementsAre("0.1 Ann suspend Wait", "0.1 Ann start Draw"));
    const std::vector<Troupe::Activity> activities = run.scene()["Ann"].activities();
    ASSERT_EQ(activities.size(), 1);
    EXPECT_EQ(activities[0].reason, "Farm proposes it: the trough is dry");
    EXPECT_EQ(activities[0].priority, 50);
    EXPECT_THAT(play(run, 1), ElementsAre("1.1 Ann end Draw", "1.1 Ann resume Wait"));
}

TEST(Embedding, AnIntentThatIsOutrankedWaitsItsTurn) {
    Play run = start("", {.settings = {{"pause", "100 s"}}});
    run.propose("Farm", {.actor = "Ann", .action = "Wait", .arguments = {"2 s"}, .priority = 80});
    run.propose("Barn", {"Ann", "Draw"});
    EXPECT_THAT(play(run, 4), AllOf(Contains("2.1 Ann start Draw"), Contains("3.1 Ann end Draw")));
}

TEST(Embedding, ConstraintsBindOutsideIntents) {
    Play run = start("constraint Drought for Hand { never does Draw }");
    run.propose("Farm", {"Ann", "Draw"});
    run.step();
    EXPECT_THAT(run.scene().events(), Contains(AllOf(testing::Field(&Troupe::Event::kind, "fail"),
                                                     testing::Field(&Troupe::Event::reason, HasSubstr("Drought")))));
    play(run, 2);
    EXPECT_EQ(run.scene()["Ann"].number("buckets"), 0);
}

TEST(Embedding, ASourceMayRepeatItselfChangeItsMindAndTakeItBack) {
    Play run = start();
    run.setSource("Pilot", [](const Scene& scene) -> std::vector<Intent> {
        if (scene.time() > 3.95) {
            return {{"Bob"}};
        }
        return {{"Bob", "GoTo", {Point{scene.time() < 1.95 ? -15.0 : 15.0, 5}}}};
    });
    EXPECT_THAT(play(run, 6),
                ElementsAre("0.1 Bob start GoTo", "2.1 Bob fail GoTo", "2.1 Bob start GoTo", "4.1 Bob fail GoTo"));
    EXPECT_THAT(run.scene()["Bob"].activities(), IsEmpty());
    const troupe::ScratchFolder folder;
    run.writeTake(folder / "run.take");
    EXPECT_EQ(troupe::Take(folder / "run.take").header().inputs.intents.size(), 3);
}

TEST(Embedding, OneWhoIsGivenANewSpotAtEveryStepStillGetsAlong) {
    Play run = start();
    run.setSource("Pilot", [](const Scene& scene) -> std::vector<Intent> {
        return {{"Bob", "GoTo", {Point{5 + scene.time() * 2, 5}}}};
    });
    play(run, 5);
    EXPECT_GT(run.scene()["Bob"].position().value().x, 4);
}

TEST(Embedding, ArgumentsMayBeNamesPointsQuantitiesAndPartners) {
    Play run = start("role Moody: Hand { mood = \"cross\" }");
    run.propose("Farm", {"Ann", "GoTo", {"Well", "10 cm"}});
    play(run, 8);
    EXPECT_GT(run.scene()["Ann"].position().value().x, 3.8);
    run.propose("Farm", {"Ann", "GoTo", {"(-2, -300 cm)"}});
    play(run, 8);
    EXPECT_NEAR(run.scene()["Ann"].position().value().y, -3, 0.5);
    run.propose("Farm", {"Ann", "Feel", {"cross"}});
    run.step();
    EXPECT_EQ(run.scene()["Ann"].text("mood"), "cross");
    run.propose("Farm", {"Ann", "Greet", {run.scene()["Bob"]}});
    EXPECT_THAT(play(run, 12), Contains(HasSubstr("Bob end Greet")));
}

TEST(Embedding, ABadIntentIsRefusedWithItsCauseAndChangesNothing) {
    const std::vector<std::pair<Intent, std::string>> cases{
        {{"Anne", "Draw"}, "Farm: there is nobody and nothing called 'Anne' on stage"},
        {{"Well", "Draw"}, "'Well' is not an actor"},
        {{"Ann", "Drwa"}, "did you mean 'Draw'"},
        {{"Bob", "Draw"}, "only one Hand can do 'Draw'"},
        {{"Ann", "Draw", {1, 2}}, "takes 1 value(s), but is given 2"},
        {{"Ann", "GoTo"}, "is given 0"},
        {{"Ann", "Wait", {"3 m"}}, "'time' of 'Wait' should be a duration, but it is '3 m'"},
        {{"Ann", "Wait", {double{NAN}}}, "should be a duration"},
        {{"Ann", "GoTo", {Point{1e300, 0}}}, "'target' of 'GoTo' should be"},
        {{"Ann", "GoTo", {"Wel"}}, "did you mean 'Well'"},
        {{"Ann", "Greet", {"Well"}}, "'second' of 'Greet' should be one Person"},
        {{"Ann", "Feel", {"smug"}}, "'smug' is not"},
        {{"Ann", "Draw", {}, "", 1001}, "from 0 to 1000"}};
    Play run = start();
    for (const auto& each : cases) {
        run.setSource("Farm", [&](const Scene&) { return std::vector<Intent>{{"Ann", "Draw"}, each.first}; });
        EXPECT_THAT([&] { run.step(); }, complains(each.second));
    }
    run.setSource("Farm", [&](const Scene&) { return run.step(), std::vector<Intent>(); });
    EXPECT_THAT([&] { run.step(); }, complains("a source cannot step"));
    run.setSource("Farm", {});
    EXPECT_EQ(run.scene().time(), 0);
    EXPECT_THAT(play(run, 2), IsEmpty());
}

TEST(Embedding, ACopyIsACheckpointThatWindsTheRunBack) {
    Play run = start();
    run.setSource("Farm", [calls = 0](const Scene&) mutable {
        return ++calls == 15 ? std::vector<Intent>{{"Ann", "Draw"}} : std::vector<Intent>();
    });
    const Troupe::Thing ann = run.scene()["Ann"];
    play(run, 1);
    const Play checkpoint = run;
    const std::vector<std::string> first = play(run, 3);
    EXPECT_EQ(ann.number("buckets"), 1);
    EXPECT_EQ(checkpoint.scene().time(), 1);
    run = checkpoint;
    EXPECT_EQ(ann.number("buckets"), 0);
    EXPECT_EQ(play(run, 3), first);
}

TEST(Embedding, KeysReachTheScenarioAndTheTake) {
    Play run =
        start("actor Cy: Hand at (3, 3) { routine { wait until key_down(\"space\") then Draw then wait 100 s } }");
    play(run, 1);
    run.setKey("space", true, "Cy");
    play(run, 100);
    EXPECT_EQ(run.scene()["Cy"].number("buckets"), 1);
    EXPECT_THAT([&] { run.setKey("space", true, "Cx"); }, complains("'Cx'"));
    const troupe::ScratchFolder folder;
    run.writeTake(folder / "run.take");
    expectRepeatable(folder / "run.take");
}

TEST(Embedding, AStoryIsSteeredAndItsTakeTellsWhenASourceSpoiledIt) {
    Play steered = start("story Visit { wants Bob is in Well }");
    Play spoiled = steered;
    play(steered, 100);
    EXPECT_EQ(steered.scene().stories().at(0).status, "met");

    spoiled.propose("Jailer", {.actor = "Bob", .action = "Wait", .arguments = {60}, .priority = 95});
    play(spoiled, 100);
    EXPECT_EQ(spoiled.scene().stories().at(0).status, "missed");
    const troupe::ScratchFolder folder;
    spoiled.writeTake(folder / "run.take");
    EXPECT_TRUE(troupe::Take(folder / "run.take").stories().at(0).missed());
    expectRepeatable(folder / "run.take");
}

TEST(Embedding, ATakeThatCannotBeWrittenIsAnError) {
    const troupe::ScratchFolder folder;
    EXPECT_THAT([&] { start().writeTake(folder / "missing/run.take"); }, complains("missing/run.take"));
}

} // namespace
