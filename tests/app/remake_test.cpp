#include "core/simulation/live_start.h"
#include "core/simulation/remaking.h"
#include "core/take/take.h"
#include "core/take/take_writer.h"
#include "tests/app/command_test.h"

namespace troupe {
namespace {

class Remaking : public CommandTest {
protected:
    static void record(const Production& production) {
        ASSERT_TRUE(production.ready()) << describe(production.diagnostics.front());
        TakeWriter writer("first.take", *production.header);
        run(production, writer);
        writer.finish();
    }

    void expectSameAgain() {
        ASSERT_THAT(troupe("run first.take -o again.take"), succeeds());
        for (const std::string format : {"tracks", "events"}) {
            const std::string first = troupe("export first.take -o - --format " + format).out;
            EXPECT_THAT(first, testing::HasSubstr("Annabel"));
            EXPECT_TRUE(first == troupe("export again.take -o - --format " + format).out) << format;
        }
        EXPECT_EQ(Take("again.take").header().inputs, Take("first.take").header().inputs);
    }
};

TEST_F(Remaking, ATakeHoldsAllThatMadeIt) {
    const std::string other = std::string(kHall) + "cue Rest { at 4 s  Bo does wait 2 s }\n";
    const Inputs inputs{{{fromSeconds(1), "Annabel", "up", true}, {fromSeconds(2), "Annabel", "up", false}}};
    record(prepare({"hall.trp", kHall}, {.seed = Seed{77},
                                         .settings = {{"depth", "5 m"}},
                                         .swaps = {{fromSeconds(3), {"other.trp", other}}},
                                         .inputs = inputs}));
    std::filesystem::remove("hall.trp");
    EXPECT_EQ(Take("first.take").header().inputs, inputs);
    expectSameAgain();
}

TEST_F(Remaking, NeedsNeitherTheProjectNorTheTakeThatActorsAreKeptFrom) {
    ASSERT_THAT(troupe("run hall.trp -o earlier.take"), succeeds());
    ASSERT_THAT(troupe("keep hall.trp earlier.take --only Annabel -o kept.troupe"), succeeds());
    ASSERT_THAT(troupe("run kept.troupe -o first.take --seed 9"), succeeds("Kept 1"));
    std::filesystem::remove("earlier.take");
    std::filesystem::remove("kept.troupe");
    expectSameAgain();
}

TEST_F(Remaking, UsesTheLibraryWithinTheTake) {
    std::vector<SourceFile> library = prepare({"hall.trp", kHall}).header->library;
    std::ranges::find(library, "library/people.trp", &SourceFile::name)->text +=
        "role Ambler: Pedestrian { speed = 0.5 m/s }\n";
    record(prepareWithLibrary(
        {"hall.trp", std::string(kHall) + "actor Cy: Ambler at (2, 2) { routine LeaveBy(East) }\n"}, {}, library));
    expectSameAgain();
}

TEST_F(Remaking, ARunThatIsWatchedAsItGoesIsReadableStepByStep) {
    const Production production = prepare({"hall.trp", kHall});
    TakeWriter writer("first.take", *production.header);
    Simulation simulation = startLive(production, writer, [] { return true; }).value();
    Take watched("first.take");
    while (!simulation.finished()) {
        simulation.step(writer);
        writer.publish();
        watched.refresh();
        ASSERT_EQ(watched.recordedUntil(), simulation.now());
    }
    writer.finish();
    expectSameAgain();
}

TEST_F(Remaking, OutsideIntentsAreStoredWhole) {
    const Inputs inputs{{}, {{fromSeconds(2), "Bo", "Say", {"\"a, 'b'\"", "3 m"}, "Game", "It is time", 70, true}}};
    TakeWriter writer("first.take", {.inputs = inputs});
    writer.finish();
    EXPECT_EQ(Take("first.take").header().inputs, inputs);
}

} // namespace
} // namespace troupe
