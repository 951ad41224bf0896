#include "core/scenario/bundle.h"
#include "tests/app/command_test.h"

#include <sys/resource.h>

#include <csignal>

namespace troupe {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;
using Running = CommandTest;

TEST_F(Running, ListsExamplesThatAreAllReady) {
    ASSERT_FALSE(bundledExamples().empty());
    for (const Example& example : bundledExamples()) {
        EXPECT_THAT(troupe("examples"), succeeds(example.name + " "));
        EXPECT_THAT(troupe("check " + example.name), succeeds("is ready to run\n"));
    }
}

TEST_F(Running, RecordsATakeThatExportsAndExplains) {
    ASSERT_THAT(troupe("run hall.trp -o a.take"), succeeds("2 actors"));
    EXPECT_THAT(troupe("export a.take --format actors -o -"), succeeds("Annabel,Pedestrian,person\nBo,"));
    EXPECT_THAT(troupe("export a.take --format events -o - --actor Bo"), succeeds("2,Bo,enter"));
    EXPECT_THAT(troupe("export a.take --format tracks -o a.csv --every 2s"), succeeds());
    EXPECT_THAT(readFile("a.csv"), AllOf(HasSubstr("heading\n0,Annabel,1.00,1.00,"), HasSubstr("\n2,Bo,1.00,3.00,")));
    EXPECT_THAT(troupe("why a.take Annabel --at 3s"), succeeds("Walking to East, since 0 s"));
    EXPECT_THAT(troupe("why a.take Annabel --at 0s"), succeeds(", standing\n"));
    EXPECT_THAT(troupe("why a.take Bo --at 1s"), succeeds("not on stage"));
    EXPECT_THAT(folder.names(), ElementsAre("a.csv", "a.take", "hall.trp"));
}

TEST_F(Running, ExplainsNeedsAtATimeOfDay) {
    // Cut short, it warns of the cues that it does not reach.
    ASSERT_THAT(troupe("run university -o a.take --duration 61s").out, HasSubstr("Wrote a.take"));
    EXPECT_THAT(troupe("why a.take Maintainers[1] --at 8:51am"),
                AllOf(succeeds("at 60 s, 08:51 by the clock"), succeeds("Needs\n  Bladder ")));
}

TEST_F(Running, ExplainsMotorsAndSignals) {
    ASSERT_THAT(troupe("run stealth -o a.take --duration 3s"), succeeds());
    EXPECT_THAT(
        troupe("why a.take Fred --at 2s"),
        succeeds("Creep is active because of: self is doing SneakUp and not is_steered (activation 1, say 100%)"));
    EXPECT_THAT(troupe("why a.take Lefty --at 2s"), succeeds("is_asleep = true"));
}

TEST_F(Running, ExplainsADecision) {
    replaceFile("faint.trp", R"(use library.emergency  ground Floor { area rectangle((0, 0), (9, 9)) }
        actor Pat: Individual at (7, 4) { age = 40  gender = "male"  routine Faint }
        actor Ann: Individual at (1, 4) facing 0 deg with Responsive { caring = 1  helpful = 0.9  courage = 0.9 })");
    ASSERT_THAT(troupe("run faint.trp -o a.take --duration 5s"), succeeds());
    EXPECT_THAT(troupe("why a.take Ann --at 2s"),
                AllOf(succeeds("How to respond to an emergency (Pat)\n  chose run: expected utility 6.13\n"),
                      succeeds("Is it serious? yes 61%, no 39% (given)"),
                      succeeds("    How old is the patient? prime (observed)")));
}

TEST_F(Running, ALongTakeIsWholeThoughItIsWrittenInTheBackground) {
    replaceFile("long.trp", R"(scenario "" { lasts 1 h }  ground Floor { area rectangle((0, 0), (9, 9)) }
        actor Ann: Person at (1, 1) { routine wait 59 min then walk to (8, 1) within 2 cm then say "Late" })");
    ASSERT_THAT(troupe("run long.trp -o a.take"), succeeds("3600 s"));
    EXPECT_THAT(troupe("export a.take --format events -o -"), succeeds("Late"));
    EXPECT_THAT(troupe("export a.take --format tracks -o - --every 1800s"),
                AllOf(succeeds("1800,Ann,1.00"), succeeds("3600,Ann,")));
    EXPECT_THAT(troupe("export a.take --format tracks -o - --every 1h"), testing::Not(succeeds("3600,Ann,1.00")));
}

TEST_F(Running, SaysHowToAskForATimeOfDay) {
    replaceFile("noon.trp", R"(scenario "" { starts 2026-05-04 12:00  lasts 5 min }  actor Ann: Actor)");
    ASSERT_THAT(troupe("run noon.trp -o a.take"), succeeds("300 s"));
    EXPECT_THAT(troupe("why a.take Ann --at 12:03"), failsWith(1, "before 723 s. A time of day needs am or pm"));
    EXPECT_THAT(troupe("why a.take Ann --at 12:03pm"), succeeds("at 180 s"));
}

TEST_F(Running, SaysWhatATakeLacks) {
    ASSERT_THAT(troupe("run hall.trp -o a.take --duration 3s").out,
                HasSubstr("0 of 2 people left; 2 still on stage\n"));
    EXPECT_THAT(troupe("why a.take Anabel --at 1s"), failsWith(1, "did you mean 'Annabel'?"));
    EXPECT_THAT(troupe("why a.take Bo --at 1:00"), failsWith(1, "the take ends at 3 s"));
    EXPECT_THAT(troupe("export a.take --format tracks -o a.csv --actor Cy"), failsWith(1, "no actor 'Cy'"));
    EXPECT_THAT(troupe("why hall.trp Bo --at 1s"), failsWith(1, "hall.trp: this is not a take"));
    EXPECT_THAT(troupe("check a.take"), failsWith(1, "a.take: this is a take, not a scenario"));
}

TEST_F(Running, FollowsTheSeedAndNotTheThreads) {
    const auto tracksWith = [&](const std::string& options) {
        EXPECT_THAT(troupe("run --set people=40 plaza -o a.take --duration 5s " + options), succeeds("40 actors"));
        return troupe("export a.take --format tracks -o -").out;
    };
    const std::string alone = tracksWith("--seed 7 --threads 1");
    EXPECT_TRUE(alone == tracksWith("--seed 7 --threads 4"));
    EXPECT_FALSE(alone == tracksWith("--seed 8 --threads 1"));
}

TEST_F(Running, LeavesEarlierOutputWholeAfterAMistake) {
    replaceFile("a.take", "earlier");
    replaceFile("hall.trp", std::string(kHall) + "actor Cy: Pedestrain at (2, 2)\n");
    EXPECT_THAT(troupe("check hall.trp"), failsWith(1, "hall.trp:9:11: "));
    EXPECT_THAT(troupe("run hall.trp -o a.take"), failsWith(1, "hall.trp:9:11: "));
    EXPECT_EQ(readFile("a.take"), "earlier");
}

TEST_F(Running, LeavesEarlierOutputWholeWhenInterrupted) {
    ASSERT_THAT(troupe("run hall.trp -o a.take"), succeeds());
    const std::string earlier = readFile("a.take");
    int asked = 0;
    interrupted = [&] { return ++asked > 30; };
    EXPECT_THAT(troupe("run hall.trp -o a.take --seed 2"), failsWith(130, "interrupted"));
    EXPECT_THAT(troupe("export a.take --format tracks -o a.csv"), failsWith(130, "interrupted"));
    EXPECT_TRUE(readFile("a.take") == earlier);
    EXPECT_THAT(folder.names(), ElementsAre("a.take", "hall.trp"));
}

TEST_F(Running, LeavesEarlierOutputWholeWhenThereIsNoRoom) {
    replaceFile("a.take", "earlier");
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{10'000, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    const CommandResult result = troupe("run hall.trp -o a.take");
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);

    EXPECT_THAT(result, failsWith(1, "a.take: cannot be written: File too large"));
    EXPECT_EQ(readFile("a.take"), "earlier");
    EXPECT_THAT(folder.names(), ElementsAre("a.take", "hall.trp"));
}

TEST_F(Running, NamesThoseWhoAreStuck) {
    replaceFile("hall.trp", std::string(kHall) + "wall Across { along [(6, -1), (6, 5)] }\n");
    EXPECT_THAT(troupe("run hall.trp -o a.take"),
                FieldsAre(0, HasSubstr("2 stuck"),
                          AllOf(HasSubstr("hall.trp:7:"), HasSubstr("s: Annabel is stuck at"),
                                testing::Not(testing::ContainsRegex("Annabel.*Annabel")))));
}

TEST_F(Running, WritesTheTakeAndExitsWithThreeIfAStoryIsMissed) {
    const std::string script = std::string(kHall) + R"(
        setting limit = 20 s
        place Corner { area rectangle((8, 3), (9, 4)) }
        story Peek { when limit > 0 s  by limit  wants Annabel is in Corner }
    )";
    replaceFile("hall.trp", script);
    EXPECT_THAT(troupe("run hall.trp -o a.take"), succeeds("Peek"));
    EXPECT_THAT(troupe("run hall.trp -o a.take --set limit=0s"), succeeds());
    const CommandResult missed = troupe("run hall.trp -o b.take --set limit=1s");
    EXPECT_EQ(missed.status, 3);
    EXPECT_THAT(missed.out + missed.errors, AllOf(HasSubstr("Peek"), HasSubstr("nearest miss")));
    EXPECT_THAT(troupe("why b.take Annabel --at 0.5s"), succeeds("The story Peek needs it"));
}

TEST_F(Running, ShowsProgressOnATerminalAndWipesIt) {
    onTerminal = true;
    EXPECT_THAT(troupe("run hall.trp -o a.take").errors, AllOf(HasSubstr("Running [."), testing::EndsWith("\r\x1b[K")));
}

} // namespace
} // namespace troupe
