#include "tests/core/simulation/body_rehearsal.h"

#include <gmock/gmock.h>

namespace troupe {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string withSignals(const std::string& clauses, const std::string& more = "") {
    return kFloor + "scenario \"S\" { lasts 5 s }\nrole Gauge: Person { " + clauses +
           " }\nactor Ann: Gauge at (0, 0)\n" + more;
}

TEST(Signals, LowPassGoesMostOfTheWayInItsTime) {
    const BodyRehearsal run =
        rehearseBodies(withSignals("signal x = low_pass(if now > 1 s then 1 m otherwise 0, 2 s)"));
    EXPECT_THAT(run.run.problems, IsEmpty());
    EXPECT_EQ(run.value("Ann", "x", 1), 0);
    EXPECT_NEAR(run.value("Ann", "x", 3), 1 - std::exp(-1), 1e-9);
    EXPECT_EQ(run.reading("Ann", "x", 3).value().value.dimension, kLength);
}

TEST(Signals, LeakyAddsUpAndThenDrainsAway) {
    const BodyRehearsal run =
        rehearseBodies(withSignals("signal x = leaky(if now <= 2 s then 3 m/s otherwise 0, 1 s)"));
    const double peak = 3 * (1 - std::exp(-2));
    EXPECT_NEAR(run.value("Ann", "x", 2), peak, 1e-9);
    EXPECT_NEAR(run.value("Ann", "x", 3), peak * std::exp(-1), 1e-9);
    EXPECT_EQ(run.reading("Ann", "x", 3).value().value.dimension, kLength);
}

TEST(Signals, FiltersOfTruthsRememberTheirEdges) {
    const BodyRehearsal run = rehearseBodies(withSignals(R"(
        signal pulse = (now > 1 s and now < 1.5 s) or (now > 3 s and now < 3.02 s)
        signal latch = flip_flop(pulse, now > 4 s)
        signal shot = one_shot(pulse, 0.2 s)
        signal edges = count(pulse)
        signal held = time_held(latch)
        signal rate = rate_of_change(now * 2 m/s)
        signal capped = saturate(-now, 2 s))"));
    EXPECT_THAT(run.run.problems, IsEmpty());
    const auto at = [&](std::string_view name, std::vector<double> times) {
        std::ranges::transform(times, times.begin(), [&](double time) { return run.value("Ann", name, time); });
        return times;
    };
    EXPECT_THAT(at("latch", {0.9, 2, 3.9, 4.2}), ElementsAre(0, 1, 1, 0));
    EXPECT_THAT(at("shot", {1, 1.2, 1.3, 3.2}), ElementsAre(0, 1, 0, 1));
    EXPECT_THAT(at("edges", {1, 2, 4}), ElementsAre(0, 1, 2));
    EXPECT_THAT(at("pulse", {3.1, 3.2}), ElementsAre(1, 0)) << "a pulse of one tick still shows";
    EXPECT_THAT(at("capped", {1, 4}), ElementsAre(-1, -2));
    EXPECT_NEAR(run.value("Ann", "held", 3), 2, 0.02);
    EXPECT_NEAR(run.value("Ann", "rate", 3), 2, 1e-9);
}

TEST(Signals, SeeAPosedWalkerMoveSmoothly) {
    const BodyRehearsal run = rehearseBodies(withSignals(
        "signal rate = rate_of_change(x)  signal jolts = count(abs(rate) > 1.5 m/s)  routine walk to (15, 0)"));
    EXPECT_NEAR(run.value("Ann", "rate", 4), 1.34, 0.02);
    EXPECT_EQ(run.value("Ann", "jolts", 5), 0);
}

TEST(Signals, TakeAnAngleTheShortWayRound) {
    const BodyRehearsal run = rehearseBodies(
        withSignals("signal way = if now < 1 s then 170 deg otherwise -170 deg  signal smooth = low_pass(way, 1 s)"));
    EXPECT_NEAR(toDegrees({run.value("Ann", "smooth", 2)}), 190 - 20 * std::exp(-1), 0.2);
}

TEST(Signals, ThatAreTrueForAMomentAreSeenOnceByMindsAndByOthers) {
    const BodyRehearsal run = rehearseBodies(withSignals(
        "signal pulse = now > 2.02 s and now < 2.06 s  signal seen = count(Ann.pulse)",
        R"(machine M for Ann { state Before { go to After when pulse }  state After { on entering say "Seen"  go to Before when not pulse } })"));
    EXPECT_THAT(run.run.said(), ElementsAre("Seen"));
    EXPECT_EQ(run.value("Ann", "seen", 5), 1);
}

TEST(Signals, LetACameraWaitQuietlyForItsSubject) {
    const BodyRehearsal run = rehearseBodies(withSignals(
        "", "actor Bob: Person at (3, 0) { enters at 2 s }\ncamera Chase { driven from (0, -5) looking at Bob }"));
    EXPECT_THAT(run.run.problems, IsEmpty());
    EXPECT_EQ(run.signals.back().cameras.size(), 1);
}

TEST(Signals, AreSortedSoThatNoneLagsBehindAnother) {
    const BodyRehearsal run =
        rehearseBodies(withSignals("signal c = self.b + d  derived d = b  signal b = a  signal a = now"));
    EXPECT_EQ(run.value("Ann", "c", 2), 4);
}

TEST(Signals, OfOthersAreReadAsTheyWereATickAgoWhoeverComesFirst) {
    const BodyRehearsal run = rehearseBodies(withSignals("signal own = now  signal lag = own - Ann.own",
                                                         "actor Abe: Gauge at (2, 0)\nactor Zoe: Gauge at (4, 0)"));
    EXPECT_NEAR(run.value("Abe", "lag", 2), 1.0 / 60, 1e-9);
    EXPECT_NEAR(run.value("Zoe", "lag", 2), 1.0 / 60, 1e-9);
}

TEST(Signals, HaveTheirValueBeforeAnybodyFirstThinks) {
    const BodyRehearsal run =
        rehearseBodies(withSignals(R"(signal gap = distance(self, (3, 4))  routine say "{gap}")"));
    EXPECT_THAT(run.run.said(), ElementsAre("5 m"));
}

TEST(Signals, FunctionsGetFiltersOfTheirOwnAtEachCall) {
    const BodyRehearsal run = rehearseBodies(withSignals(
        "signal both = edges(now > 1 s) + 10 * twice(now > 2 s)",
        "function edges(high: Truth) = count(high)\nfunction twice(high: Truth) = edges(high) + edges(not high)"));
    EXPECT_THAT(run.run.problems, IsEmpty());
    EXPECT_EQ(run.value("Ann", "both", 1.5), 11);
    EXPECT_EQ(run.value("Ann", "both", 2.5), 21);
}

TEST(Signals, CanBeDeclaredAgainInAKindOfTheRole) {
    const BodyRehearsal run =
        rehearseBodies(withSignals("signal a = 1  signal b = a + 1",
                                   "role Keen: Gauge { signal a = z  signal z = 5 }\nactor Kim: Keen at (3, 0)"));
    EXPECT_EQ(run.value("Ann", "b", 0), 2);
    EXPECT_EQ(run.value("Kim", "b", 0), 6);
}

TEST(Signals, MistakesAreRefusedWithTheirCause) {
    const auto problems = [](const std::string& clauses, const std::string& more = "") {
        return rehearseBodies(withSignals(clauses, more)).run.problems;
    };
    EXPECT_THAT(problems("signal a = b + 1  signal b = low_pass(c, 1 s)  signal c = a  signal d = a"),
                ElementsAre(HasSubstr("each needing the next: a, b, c, a")));
    EXPECT_THAT(problems("signal a: Number = d  derived d = a"), ElementsAre(HasSubstr("a, d, a")));
    EXPECT_THAT(problems("derived a = low_pass(now, 1 s)"), ElementsAre(HasSubstr("remembers the past")));
    EXPECT_THAT(problems("derived a = f(1)", "function f(x: Number) = leaky(x, 1 s)"),
                ElementsAre(HasSubstr("'f' remembers the past")));
    EXPECT_THAT(problems("signal a = some p in Person where one_shot(p.pace > 0, 1 s)"),
                ElementsAre(HasSubstr("within a query")));
    EXPECT_THAT(problems("signal a = 1  routine a = 2"), ElementsAre(HasSubstr("is a signal")));
    EXPECT_THAT(problems("signal a = low_pass(1, 2 m)"), ElementsAre(HasSubstr("duration")));
    EXPECT_THAT(problems(R"(signal a = key_down("Up"))"), ElementsAre(HasSubstr("no key called 'Up'")));
}

TEST(Signals, FunctionsThatDoubleThemselvesAreRefusedAtOnce) {
    std::string functions = "function f0(x: Number) = low_pass(x, 1 s)\n";
    for (int level = 1; level < 40; ++level) {
        const std::string inner = "f" + std::to_string(level - 1) + "(x)";
        functions.append("function f")
            .append(std::to_string(level))
            .append("(x: Number) = ")
            .append(inner)
            .append(" + ")
            .append(inner)
            .append("\n");
    }
    EXPECT_THAT(rehearseBodies(withSignals("signal a = f39(1)", functions)).run.problems,
                testing::Contains(HasSubstr("more than 1000 filters")));
}

TEST(Signals, KeepTheirValueThroughAFault) {
    const BodyRehearsal run = rehearseBodies(
        withSignals("signal a = 1 / (if now > 1 s and now < 2 s then 0 otherwise if now < 1.5 s then 4 otherwise 2)"));
    EXPECT_THAT(run.run.problems, testing::AllOf(testing::SizeIs(3), testing::Each(HasSubstr("zero"))));
    EXPECT_EQ(run.value("Ann", "a", 1.5), 0.25);
    EXPECT_EQ(run.value("Ann", "a", 2.5), 0.5);
}

TEST(Signals, ThatNeverFinishAreStoppedAndTheSceneGoesOn) {
    const BodyRehearsal run = rehearseBodies(
        withSignals("derived d = 1  signal clock = now",
                    "role Deep: Gauge { derived d = Kim.d + 1  signal a = d }\nactor Kim: Deep at (3, 0)"));
    EXPECT_THAT(run.run.problems, ElementsAre(HasSubstr("has been stopped, and the scene goes on")));
    EXPECT_EQ(run.value("Ann", "clock", 5), 5);
}

TEST(Signals, KeepTheirPastThroughASwap) {
    const auto script = [](const std::string& time) {
        return withSignals("signal x = leaky(1, " + time + ")  signal n = count(now > 1 s and now < 2 s)");
    };
    RunOptions options;
    options.swaps = {{fromSeconds(3), {"test.trp", script("1 h") + "role Other: Person { signal y = 1 }"}}};
    const BodyRehearsal run = rehearseBodies(script("1 s"), options);
    EXPECT_NEAR(run.value("Ann", "x", 5), 1 - std::exp(-3) + 2, 0.01);
    EXPECT_EQ(run.value("Ann", "n", 5), 1);
}

TEST(Signals, DriveACameraWithoutChangingTheScene) {
    const std::string scene = withSignals("signal luck = chance(50%)  routine walk to (0, 5)");
    const BodyRehearsal plain = rehearseBodies(scene);
    const BodyRehearsal filmed = rehearseBodies(
        scene + "camera Chase { driven from low_pass(Ann, 1 s) + (0 to 1 m, -3 m) height 2 m looking at Ann }");
    EXPECT_THAT(filmed.run.problems, IsEmpty());
    EXPECT_EQ(filmed.run.track("Ann"), plain.run.track("Ann"));
    EXPECT_EQ(filmed.signals.back().readings, plain.signals.back().readings);
    const CameraKey key = filmed.signals[30].cameras.at(0).key;
    EXPECT_EQ(key.eye.z, 2);
    EXPECT_NEAR(key.target.y, filmed.run.track("Ann")[30].position.point.y, 1e-6);
    EXPECT_THAT(key.target.y - key.eye.y, testing::AllOf(testing::Gt(3.8), testing::Lt(4.5)));
}

} // namespace
} // namespace troupe
