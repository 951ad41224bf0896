#include "tests/app/command_test.h"

namespace troupe {
namespace {

using Usage = CommandTest;

TEST_F(Usage, GivesHelpAndVersion) {
    EXPECT_THAT(troupe("--version"), succeeds("troupe 0."));
    EXPECT_THAT(troupe("--help"), succeeds("examples"));
    EXPECT_THAT(troupe("import plan --help"), succeeds("--people"));
    EXPECT_THAT(troupe(""), failsWith(2, "examples"));
}

TEST_F(Usage, SuggestsWhatWasMeant) {
    EXPECT_THAT(troupe("chekc hall.trp"), failsWith(2, "did you mean 'check'?"));
    EXPECT_THAT(troupe("run hall.trp -o a.take --sede 3"), failsWith(2, "did you mean '--seed'?"));
    EXPECT_THAT(troupe("check sidewlak"), failsWith(1, "did you mean 'sidewalk'?"));
    EXPECT_THAT(troupe("check hall"), failsWith(1, "did you mean 'hall.trp'?"));
    EXPECT_THAT(troupe("run hall.trp -o a.take --set dept=5m"), failsWith(1, "did you mean 'depth'?"));
}

TEST_F(Usage, RefusesMalformedValuesBeforeDoingAnything) {
    EXPECT_THAT(troupe("run hall.trp"), failsWith(2, "--output is required"));
    EXPECT_THAT(troupe("run hall.trp -o a.take --seed -1"), failsWith(2, "'-1' is not a whole number"));
    EXPECT_THAT(troupe("run hall.trp -o a.take --duration 5m"), failsWith(2, "'5m' is not a time"));
    EXPECT_THAT(troupe("run hall.trp -o a.take --set depth"), failsWith(2, "NAME=VALUE"));
    EXPECT_THAT(troupe("export a.take --format tracks -o a.csv --every 0s"), failsWith(2, "above zero"));
    EXPECT_THAT(troupe("export a.take --format film -o a.csv"), failsWith(2, "tracks, actors, events, measures"));
    EXPECT_THAT(troupe("export a.take --format bvh -o a.bvh"), failsWith(2, "say which with --actor"));
    EXPECT_THAT(troupe("export a.take --format gltf -o a.glb --fps nan"), failsWith(2, "from 1 to 240"));
    EXPECT_THAT(troupe("export a.take --format gltf -o a.glb --every 1s"), failsWith(2, "--fps"));
    EXPECT_THAT(troupe("export a.take --format tracks -o a.csv --to 1s"), failsWith(2, "only gltf, bvh, pedpy"));
    EXPECT_THAT(troupe("import plan a.wkt --exit e.wkt --people p.csv"), failsWith(2, "--into"));
    EXPECT_THAT(folder.names(), testing::ElementsAre("hall.trp"));
}

TEST_F(Usage, NeverWritesOverAnInput) {
    std::filesystem::create_symlink("hall.trp", "link");
    EXPECT_THAT(troupe("run hall.trp -o link"), failsWith(1, "link: this is also an input"));
    EXPECT_THAT(troupe("convert hall.trp ./hall.trp"), failsWith(1, "also an input"));
    EXPECT_THAT(troupe("run plaza -o hall.trp"), failsWith(1, "call the output 'hall.take'"));
    EXPECT_EQ(readFile("hall.trp"), kHall);
}

} // namespace
} // namespace troupe
