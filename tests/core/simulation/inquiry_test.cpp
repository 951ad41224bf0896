#include "core/base/spelling.h"
#include "core/scenario/parser.h"
#include "core/simulation/inquiry/tracing.h"
#include "core/take/take_writer.h"
#include "tests/core/simulation/rehearsal.h"
#include "tests/support/property.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace troupe {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;
using testing::UnorderedElementsAre;
using Lines = std::vector<std::string>;

const Retrace::GoOn kAlways = [] { return true; };

const std::string kFamily = kFloor + R"(scenario "" { lasts 20 s  warm up 1.3 s }
role Kin: Person { metric money = 0  signal wealth = money * 2 }
actor Ann: Kin at (0, 0) { routine repeat { wait 2 s then money += 1 } }
actor Bob: Kin at (2, 0) { money = 7 }
actor Cy: Kin at (4, 0)
actor Di: Kin at (6, 0) { enters at 5 s }
fact parent(a: Person, b: Person) { holds for Ann, Bob  holds for Bob, Cy  holds for Bob, Di }
rule ancestor(a: Person, b: Person) when parent(a, b) or (some c in Person where ancestor(a, c) and parent(c, b))
rule endless(n: Number) when endless(n + 1)
function half(x: Number) = 1 / x
grammar Hi(other: Person) { phrase "[Hi|Hello], {other}" }
)";

class Inquiry : public testing::Test {
protected:
    void record(const std::string& script, const RunOptions& options = {}) {
        const Production production = prepare({"a.trp", script}, options);
        ASSERT_TRUE(production.ready()) << describe(production.diagnostics.front());
        const std::filesystem::path path = folder / (std::to_string(++takes) + ".take");
        TakeWriter writer(path, *production.header);
        run(production, writer, {1});
        writer.finish();
        take.emplace(path);
        retrace.emplace(take->header());
    }

    /// The rows, or else the mistake.
    Lines answer(const std::string& line, double seconds = 10) {
        const Answer found = *ask(*retrace, withOwnViewpoint({line}), fromSeconds(seconds), kAlways);
        Lines lines;
        for (const Lines& row : found.rows) {
            lines.push_back(listOf(row));
        }
        return found.kind == Answer::Kind::Mistake ? Lines{describe(found.mistake)} : lines;
    }

    Trace traceOf(const std::string& watch) {
        return trace(*retrace, *take, readWatches(parse({{}, watch})), [](const Tracing&) {}, kAlways)->traces.at(0);
    }

    void expectWorldOfTake(const std::string& name, std::initializer_list<double> times) {
        const ActorId actor = std::ranges::find(take->actors(), name, &ActorRecord::name)->id;
        for (const double time : times) {
            const std::string recorded = formatPoint(take->poseOf(actor, time)->position.point);
            EXPECT_THAT(answer(std::string(name).append(" is within 2 cm of ").append(recorded), time),
                        ElementsAre("true"))
                << time;
        }
    }

    ScratchFolder folder;
    int takes = 0;
    std::optional<Take> take;
    std::optional<Retrace> retrace;
};

TEST_F(Inquiry, WorksOutAnExpressionAtAnyMomentInAnyOrder) {
    record(kFamily);
    EXPECT_THAT(answer("Ann.money", 13), ElementsAre("7"));
    EXPECT_THAT(answer("within ann: money", 3), ElementsAre("2"));
    EXPECT_THAT(answer("now", 0), ElementsAre("0 s"));
    EXPECT_THAT(answer("now", 7.25), ElementsAre("7.2 s"));
    EXPECT_THAT(answer("now", 20), ElementsAre("20 s"));
    EXPECT_THAT(answer("distance(Ann, Bob) / 3000"), ElementsAre("0.000667 m"));
    EXPECT_THAT(answer("within Cy: if true then \"new\" otherwise hairstyle"), ElementsAre("new"));
    EXPECT_THAT(answer("Kin", 1), UnorderedElementsAre("Ann", "Bob", "Cy"));
    EXPECT_THAT(answer("within Ann: Hi(Bob)"), UnorderedElementsAre("Hi, Bob", "Hello, Bob"));
}

TEST_F(Inquiry, ListsEveryBindingOfTheUnknowns) {
    record(kFamily);
    EXPECT_THAT(answer("parent(Bob, who)"), UnorderedElementsAre("Cy", "Di"));
    EXPECT_THAT(answer("parent(Bob, who)", 1), ElementsAre("Cy"));
    EXPECT_THAT(answer("ancestor(elder, Cy)"), UnorderedElementsAre("Ann", "Bob"));
    EXPECT_THAT(answer("parent(a, b) and parent(b, c)"), UnorderedElementsAre("Ann, Bob, Cy", "Ann, Bob, Di"));
    EXPECT_THAT(answer("who where who.money > 6"), ElementsAre("Bob"));
    EXPECT_THAT(answer("n in [1, 2, 3] where n > 1"), ElementsAre("2", "3"));
    EXPECT_THAT(answer("ancestor(Cy, who)"), IsEmpty());
    EXPECT_THAT(answer("number of who in Person where ancestor(Ann, who)"), ElementsAre("3"));
    EXPECT_THAT(answer("parent(Ann, Bbo)"), ElementsAre(HasSubstr("did you mean 'Bob'")));
}

TEST_F(Inquiry, NamesThePlaceOfAMistakeAndStopsWhatNeverEnds) {
    record(kFamily + "cast Crowd: 60 Actor");
    EXPECT_THAT(answer("within Ann: 1 + mony"), ElementsAre(AllOf(HasSubstr(":17: "), HasSubstr("'money'"))));
    EXPECT_THAT(answer("1 +"), ElementsAre(HasSubstr("expected a value")));
    EXPECT_THAT(answer("1 2"), ElementsAre(HasSubstr("ends before '2'")));
    EXPECT_THAT(answer(""), ElementsAre(HasSubstr("expected a value")));
    EXPECT_THAT(answer("half(Cy.money)"), ElementsAre("a.trp:11:28: this divides by zero"));
    EXPECT_THAT(answer("within Di: money", 1), ElementsAre(HasSubstr("nobody called 'Di' is on stage at 1 s")));
    EXPECT_THAT(answer("endless(0)"), ElementsAre(HasSubstr("refers to itself in more than")));
    EXPECT_THAT(answer("a: Actor, b: Actor, c: Actor, d: Actor, e: Actor where a is e"),
                ElementsAre(HasSubstr("operations")));
    EXPECT_THAT(answer(std::string(5000, '(')), SizeIs(1));
    EXPECT_FALSE(ask(*retrace, {"now"}, fromSeconds(19), [] { return false; }));
    EXPECT_THAT(answer("Bob.money", 19), ElementsAre("7"));
}

TEST_F(Inquiry, TellsBeliefFromTruth) {
    record(kFloor + R"(role Lamp: Prop { metric lit = false }  prop Far: Lamp at (-15, 0)
        trait Unaware { must see Lamp }  actor Ann: Person at (15, 0) with Unaware
        cue On { at 1 s  effect Far.lit = true })");
    EXPECT_THAT(answer("within Ann: Far.lit"), ElementsAre("true"));
    EXPECT_THAT(answer("as Ann believes: Far.lit"), ElementsAre("false"));
}

TEST_F(Inquiry, AProbeNeverChangesTheRun) {
    const std::string scene = kFloor + R"(scenario "" { lasts 12 s }  use library.people
        place Hall { area rectangle((-9, -9), (9, 9)) }
        cast Guests: 8 Pedestrian in Hall { routine repeat Stroll(Hall) })";
    const Rehearsal plain = rehearse(scene);
    const Rehearsal probed =
        rehearse(scene + "\nwatch Luck for Guests[1] { shows 0 to 9  breaks when chance(50%) }",
                 {.probes = {{"Pedestrian", "somewhere in Hall"}, {"", "[\"new\", \"texts\"]"}, {"", "no such ("}}});
    EXPECT_THAT(probed.problems, IsEmpty());
    EXPECT_EQ(plain.events, probed.events);
    EXPECT_EQ(plain.tracks, probed.tracks);

    record(scene);
    for (const double time : {2, 4, 6}) {
        EXPECT_THAT(answer("within Guests[1]: somewhere in Hall", time), ElementsAre(HasSubstr("(")));
    }
    expectWorldOfTake("Guests[1]", {7, 11.9, 3});
}

TEST_F(Inquiry, TheWorldIsTheTakesWithItsStoriesSwapsSettingsAndKeys) {
    const std::string scene = kFloor + R"(scenario "" { lasts 30 s }  use library.people  setting far = 5
        place East { area rectangle((12, -2), (16, 2)) }
        actor Ann: Pedestrian at (0, 0)
        actor Bob: Pedestrian at (0, 8) { routine wait until key_down("a") then walk to (far, 8) }
        story Arrive { wants Ann is in East  by 15 s }
    )";
    record(
        scene,
        {.seed = Seed{5},
         .duration = fromSeconds(28),
         .settings = {{"far", "-9"}},
         .swaps = {{fromSeconds(18),
                    {"a.trp", scene + "actor Abe: Person at (9, 9)  cue Back { at 18 s  Ann does walk to (0, -9) }"}}},
         .inputs = {.keys = {{fromSeconds(2), "", "a"}}}});
    EXPECT_THAT(answer("Ann is in East and Bob.x < -8 m", 15), ElementsAre("true"));
    expectWorldOfTake("Ann", {26, 9, 14, 20});
    expectWorldOfTake("Bob", {5, 27});
    EXPECT_THAT(answer("Abe.x", 20), ElementsAre("9 m"));
    EXPECT_THAT(answer("Abe.x", 17), ElementsAre(HasSubstr("nothing here is called 'Abe'")));
}

TEST_F(Inquiry, AWatchIsTracedAndBreaksEachTimeItsConditionComesTrue) {
    record(kFamily);
    const Trace money = traceOf("watch W for Ann { shows money * 1 m  breaks when money is 2 or money is 5 }");
    EXPECT_EQ(money.textOf(*money.valueAt(fromSeconds(13))), "7 m");
    EXPECT_THAT(money.breaks, ElementsAre(fromSeconds(2.7), fromSeconds(8.7)));

    const Trace late = traceOf("watch W for Di { shows nearest Person }");
    EXPECT_FALSE(late.valueAt(fromSeconds(4)));
    EXPECT_EQ(late.textOf(*late.valueAt(fromSeconds(6))), "Cy");
    EXPECT_THAT(word(traceOf("watch W { shows Ann.position }").problem), HasSubstr("cannot be plotted"));
    EXPECT_THAT(word(traceOf("watch W { shows endless(0) }").problem), HasSubstr("refers to itself"));
    EXPECT_THAT(word(traceOf("watch W for Zed { shows now }").problem), HasSubstr("nobody called 'Zed'"));
}

TEST_F(Inquiry, AWatchReadsASignalFromTheTake) {
    record(kFamily);
    EXPECT_EQ(traceOf("watch W for Ann { reads wealth }").valueAt(fromSeconds(14)), 14);
    EXPECT_THAT(word(traceOf("watch W for Ann { reads welth }").problem), HasSubstr("did you mean 'wealth'"));
}

TEST(Watches, AMistakeInOneIsOnlyAWarning) {
    const Rehearsal run = rehearse(kFamily + "watch W for Ann { shows mony }");
    EXPECT_THAT(run.problems, ElementsAre(AllOf(HasSubstr("warning"), HasSubstr("'money'"))));
    EXPECT_EQ(run.end, fromSeconds(20));
}

TEST(Watches, AreToldApartFromOtherEdits) {
    const std::string watch = spellWatch({.name = "A b", .within = "Guests[3]", .shows = "x", .pauses = false});
    EXPECT_EQ(spellWatch(readWatches(parse({{}, watch})).at(0)), watch);
    EXPECT_TRUE(differOnlyInWatches(kFamily, kFamily + watch));
    EXPECT_FALSE(differOnlyInWatches(kFamily, kFamily + watch + "\ncost risk"));
    EXPECT_FALSE(differOnlyInWatches(kFamily, kFamily + "watch W { shows }"));
}

TEST(RecursiveRules, AgreeWithTheTransitiveClosureOfAnyFacts) {
    constexpr int kCount = 6;
    EXPECT_TRUE(holdsFor(25, [] {
        const auto links =
            *rc::gen::container<std::vector<int>>(8, rc::gen::resize(100, rc::gen::inRange(0, kCount * kCount)));
        std::array<std::array<bool, kCount>, kCount> reaches{};
        std::string facts;
        for (const int link : links) {
            reaches[link / kCount][link % kCount] = true;
            facts.append(" holds for N[").append(std::to_string(link / kCount + 1)).append("], N[");
            facts.append(std::to_string(link % kCount + 1)).append("]");
        }
        Lines expected;
        for (int via = 0; via < kCount; ++via) {
            for (int pair = 0; pair < kCount * kCount; ++pair) {
                reaches[pair / kCount][pair % kCount] |= reaches[pair / kCount][via] && reaches[via][pair % kCount];
            }
        }
        for (int pair = 0; pair < kCount * kCount; ++pair) {
            expected.emplace_back(reaches[pair / kCount][pair % kCount] ? "true true" : "false false");
        }
        RC_ASSERT(
            rehearse(R"(scenario "" { lasts 1 s }  cast N: 6 Actor  fact link(a: Actor, b: Actor) {)" + facts + R"(}
            rule joined(a: Actor, b: Actor) when link(a, b) or (some c in N where joined(a, c) and joined(c, b))
            rule ping(a: Actor, b: Actor) when some c in N where link(a, c) and pong(c, b)
            rule pong(a: Actor, b: Actor) when a is b or ping(a, b)
            actor Teller: Actor { routine for each a in N: for each b in N: say "{joined(a, b)} {ping(a, b)}" })")
                .said() == expected);
    }));
}

TEST(RecursiveRules, GoDeeperThanCallsMayAndCannotDenyThemselves) {
    EXPECT_THAT(rehearse(R"(rule even(n: Number) when n is 0 or (n > 1 and even(n - 2))
                            actor A: Actor { routine say "{even(5000)} {even(5001)}" })")
                    .said(),
                ElementsAre("true false"));
    EXPECT_THAT(rehearse("rule liar(a: Actor) when not liar(a)").problems,
                ElementsAre(HasSubstr("a.trp:1:30: 'liar' leads back to this rule")));
}

} // namespace
} // namespace troupe
