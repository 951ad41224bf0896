#include "core/program/compile.h"
#include "core/program/measures.h"
#include "core/program/rename.h"
#include "core/simulation/simulation.h"
#include "core/take/tape.h"
#include "core/take/unrecorded.h"
#include "tests/core/simulation/measured_run.h"
#include "tests/core/simulation/rehearsal.h"
#include "tests/support/replaced.h"

namespace troupe {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

const std::string kScene = kFloor + R"(scenario "" { lasts 30 s  warm up 5 s }  use library.people
    wall Middle { along [(0, -20), (0, 20)] }
    door Gap { from (0, -1) to (0, 1) }
    place West { area rectangle((-6, -4), (0, 4)) }
    place East { area rectangle((0, -4), (6, 4)) }
    prop Till: ServicePoint at (-5, 6)
    cast Guests: 16 Pedestrian in West { routine repeat { Stroll(East) then Stroll(West) } }
    arrivals Callers: Pedestrian in West { every 2 s  routine BeServed([Till]) then leave }
    cue Alarm { at 12 s }
)";

const std::string kMeasures = R"(
    measure Through { flow across Gap }
    measure Crush { density in circle((0, 0), 2 m) }
    measure Pace { speed in East  since 3 s }
    measure Line { queue at Till }
    measure Full { occupancy of West  of Person where it.pace > 0.3 m/s }
    measure Trip { travel time from West to East }
    measure Clear { time to clear West  since Alarm }
    measure Dice { value (0 to 1) + (any Guests).x / 1 m }
)";

RunOptions swapTo(const std::string& script) {
    return {.swaps = {{fromSeconds(15), {"a.trp", script}}}};
}

std::vector<std::string> complaintsAbout(const std::string& measure) {
    std::vector<std::string> all;
    std::ranges::transform(compile({"a.trp", kScene + measure}, {}).diagnostics, std::back_inserter(all),
                           [](const Diagnostic& each) { return word(each.message); });
    return all;
}

void expectSameFindings(const MeasureResult& one, const MeasureResult& other) {
    SCOPED_TRACE(one.record.name);
    EXPECT_EQ(one.samples, other.samples);
    EXPECT_EQ(one.observations, other.observations);
    EXPECT_EQ(one.shortfalls, other.shortfalls);
}

TEST(Measures, ChangeNeitherTheRunNorTheStage) {
    const Rehearsal plain = rehearse(kScene);
    const Rehearsal measured = rehearse(kScene + kMeasures);
    EXPECT_THAT(measured.problems, testing::IsEmpty());
    EXPECT_EQ(measured.tracks, plain.tracks);
    EXPECT_EQ(measured.events, plain.events);
    const Production before = prepare({"a.trp", kScene}, {});
    const Production after = prepare({"a.trp", kScene + kMeasures}, {}, before.stage);
    EXPECT_EQ(after.stage, before.stage);
    EXPECT_EQ(after.header->layout.measureSites.size(), 7U);
}

TEST(Measures, AreTheSameOnAnyNumberOfThreads) {
    EXPECT_EQ(MeasuredRun(kScene + kMeasures, {}, 1).results, MeasuredRun(kScene + kMeasures, {}, 3).results);
}

TEST(Measures, DoNotDependOnEachOther) {
    const MeasuredRun all(kScene + kMeasures);
    const MeasuredRun alone(kScene + "measure Pace { speed in East  since 3 s }");
    EXPECT_NEAR(alone.figure("Pace", "mean"), all.figure("Pace", "mean"), 1e-12);
}

TEST(Measures, HavePeaksAndMeansThatDoNotDependOnTheirSamples) {
    for (const std::string kind : {"flow across Gap", "density in East", "speed in East", "queue at Till"}) {
        const MeasuredRun run(std::string(kScene)
                                  .append("measure A { ")
                                  .append(kind)
                                  .append("  every 0.1 s }  measure B { ")
                                  .append(kind)
                                  .append("  every 17 s }"));
        for (const char* figure : {"mean", "peak"}) {
            EXPECT_GT(run.figure("A", figure), 0) << kind;
            EXPECT_NEAR(run.figure("A", figure), run.figure("B", figure), 1e-9) << kind;
        }
    }
}

TEST(Measures, AgreeWithTheTracksOfTheTake) {
    const MeasuredRun run(kScene + "measure Full { occupancy of East  every 0.1 s }");
    std::vector<ActorPose> poses;
    ASSERT_EQ(run["Full"].samples.size(), 301U);
    for (const MeasureSample& sample : run["Full"].samples) {
        run.take->posesAt(toSeconds(sample.time), poses);
        EXPECT_EQ(sample.value, static_cast<double>(std::ranges::count_if(poses, [](const ActorPose& pose) {
                      const Point point = pose.position.point;
                      return std::abs(point.x - 3) < 2.995 && std::abs(point.y) < 3.995;
                  })));
    }
}

TEST(Measures, GoOnAlikeFromACheckpointAndAreReadWhileTheyAreWritten) {
    const MeasuredRun whole(kScene + kMeasures);
    const Production production = prepare({"a.trp", kScene + kMeasures}, {});
    const ScratchFolder folder;
    TakeWriter writer(folder.path() / "b.take", *production.header);
    Take take(folder.path() / "b.take");
    Simulation simulation(production);
    while (!simulation.finished()) {
        const Simulation checkpoint = simulation;
        Unrecorded nowhere;
        simulation.step(nowhere);
        simulation = checkpoint;
        simulation.step(writer);
        for (const MeasureResult& result : take.measures()) {
            EXPECT_TRUE(result.samples.empty() || result.samples.back().time <= take.recordedUntil());
        }
        take.refresh();
    }
    EXPECT_FALSE(take.measures().front().samples.empty());
    writer.finish();
    take.refresh();
    EXPECT_EQ(take.measures(), whole.results);
}

TEST(Measures, GoOnThroughASwapThatRenumbersEverything) {
    const MeasuredRun plain(kScene + kMeasures);
    const MeasuredRun swapped(
        kScene + kMeasures, swapTo("event Aside  role Extra: Person  measure First { value 1 }" + kScene + kMeasures));
    for (const MeasureResult& result : plain.results) {
        expectSameFindings(result, swapped[result.record.name]);
    }
    EXPECT_EQ(swapped.results.back().record.name, "First");
    EXPECT_EQ(swapped["First"].samples.front().time, fromSeconds(15));
}

TEST(Measures, StartAfreshAsAnotherKindAndRestWhenTakenAway) {
    const std::string later =
        replaced(replaced(kMeasures, "flow across Gap", "occupancy of East"), "measure Line { queue at Till }", "");
    const MeasuredRun run(kScene + kMeasures, swapTo(kScene + later));
    EXPECT_EQ(run["Through"].record.kind, MeasureKind::Occupancy);
    EXPECT_EQ(run["Through"].samples.front().time, fromSeconds(15));
    EXPECT_EQ(run["Line"].samples.back().time, fromSeconds(14));
}

TEST(Measures, FindKeptActorsAsTheyFoundThemLive) {
    const std::string script =
        replaced(kScene, "warm up 5 s", "") + "measure Through { flow across Gap }  measure Full { occupancy of East }";
    const MeasuredRun first(script);
    const MeasuredRun again(script + "\nkeep Guests from \"first\"",
                            {.kept = {{"first", extractForKeeping(first.path())}}});
    EXPECT_GT(first.figure("Through", "total"), 16);
    EXPECT_EQ(again.figure("Through", "total"), first.figure("Through", "total"));
    EXPECT_EQ(again.figure("Full", "mean"), first.figure("Full", "mean"));
}

TEST(Measures, AreRecordedOnceWhenTheDirectorRehearses) {
    const MeasuredRun run(kFloor + R"(scenario "" { lasts 30 s }  use library.people
        place Goal { area rectangle((8, -2), (12, 2)) }
        actor Ann: Pedestrian at (0, 0)
        story Arrives { wants Ann is in Goal  at 20 s }
        measure Line { flow from (4, -9) to (4, 9) }  measure There { occupancy of Goal })");
    EXPECT_EQ(run.figure("Line", "total"), 1);
    EXPECT_EQ(run["There"].samples.size(), 31U);
    EXPECT_NEAR(run.figure("There", "peak_at"), 20, 3);
}

TEST(Measures, GiveATallyTheFiguresOfTheTake) {
    struct Tallying final : Tape {
        FigureTally tally;
        void recordMeasures(const MeasureFrame& frame) override { tally.add(frame); }
    } recorder;
    run(prepare({"a.trp", kScene + kMeasures}, {}), recorder, {});
    const MeasuredRun stored(kScene + kMeasures);
    for (const MeasureFigures& measure : recorder.tally.figures()) {
        for (const MeasureFigure& figure : measure.figures) {
            EXPECT_EQ(figure.value, stored.whole(measure.record.name, figure.name).value) << figure.name;
        }
    }
    EXPECT_EQ(recorder.tally.figures().size(), 8U);
}

TEST(Measures, AreSampledLessOftenInALongRunExceptJustAfterTheirEvent) {
    const Production production = prepare({"a.trp", kScene + kMeasures}, {.duration = fromSeconds(9 * 3600)});
    const std::vector<DeclaredMeasure>& all = production.program->measures->all;
    EXPECT_EQ(all[1].everyAtFirst, fromSeconds(10));
    EXPECT_EQ(all[6].everyAtFirst, fromSeconds(1));
    EXPECT_EQ(all[6].every, fromSeconds(10));
}

TEST(Measures, HaveTheirMistakesExplained) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"every 1 s", "say what this measures"},
        {"flow across Gop", "did you mean 'Gap'"},
        {"flow across West", "is not a door"},
        {"flow from (1, 1) to (1, 1)", "at least 0.1 m"},
        {"density in Floor", "draw a place over it"},
        {"density in Guests", "should be a place"},
        {"density in Exit", "no area here"},
        {"queue at West", "service point"},
        {"travel time from West to [West, East]", "within the goal"},
        {"lateness", "nobody can be late"},
        {"lateness for Lunch", "no schedule called"},
        {"value \"a\"", "a number or a condition"},
        {"value 1  since Alram", "did you mean 'Alarm'"},
        {"value 1  since 9 s  until 3 s", "end later"},
        {"value 1  every 0 s", "between 0.1 s"},
        {"occupancy of West  of East", "should be"},
        {"value 1  flow across Gap", "already has"}};
    for (const auto& [clauses, complaint] : cases) {
        EXPECT_THAT(complaintsAbout(std::string("measure M { ").append(clauses).append(" }")),
                    ElementsAre(HasSubstr(complaint)))
            << clauses;
    }
}

TEST(Measures, FollowRenamesAndAreCompleted) {
    const SourceFile source{"a.trp", kScene + kMeasures};
    EXPECT_THAT(applyEdits(source.text, renameEdits(source, "Gap", "Way in", {})), HasSubstr("flow across \"Way in\""));
    EXPECT_THAT(applyEdits(source.text, renameEdits(source, "Alarm", "Bell", {})), HasSubstr("since Bell"));
    EXPECT_THAT(applyEdits(source.text, renameEdits(source, "Crush", "Jam", {})), HasSubstr("measure Jam {"));
    const Outline outline = compile(source, {}).outline;
    const auto after = [&](const std::string& words) {
        const std::string text = kScene + "measure M { " + words;
        return completionsAt(text, static_cast<std::uint32_t>(text.size()), outline);
    };
    EXPECT_THAT(after("flow across "), testing::AllOf(Contains("Gap"), testing::Not(Contains("West"))));
    EXPECT_THAT(after("lateness  since Al"), Contains("Alarm"));
}

} // namespace
} // namespace troupe
