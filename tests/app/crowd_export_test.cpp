#include "core/exchange/wkt.h"
#include "core/stage/region.h"
#include "core/stage/segment.h"
#include "core/take/database.h"
#include "tests/app/command_test.h"

namespace troupe {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class CrowdExports : public CommandTest {
protected:
    void run(const std::string& scenario) {
        replaceFile("hall.trp", scenario);
        ASSERT_EQ(troupe("run hall.trp -o run.take").status, 0) << troupe("check hall.trp").errors;
    }

    /// The walkable area of a JuPedSim file, which must be one valid polygon with every row strictly inside.
    static Polygon soundAreaOf(const std::string& file) {
        Database database(file, FileFormat{});
        const Area area = readWkt({file, database.query("SELECT wkt FROM geometry").require().text()}).area;
        EXPECT_EQ(area.size(), 1);
        EXPECT_EQ(Region(area).area(), area) << "a repair changes nothing";
        const std::vector<Segment> sides = bordersOf(area);
        for (Rows row = database.query("SELECT DISTINCT pos_x, pos_y FROM trajectory_data"); row.next();) {
            const Point point{row.real(), row.real()};
            const auto touches = [&](const Segment& side) { return length(side.nearestTo(point) - point) < 1e-3; };
            EXPECT_TRUE(contains(area, point) && std::ranges::none_of(sides, touches)) << formatPoint(point);
        }
        return area.front();
    }

    static std::string answerTo(const char* query) {
        return Database("run.sqlite", FileFormat{}).query(query).require().text();
    }
};

constexpr const char* kTwoFloors = R"(scenario "Floors" { lasts 20 s }
use library.people
level "=Top" { height 2.4 m }
ground Hall { area rectangle((0, 0), (14, 6)) }
ground Balcony { on "=Top"  area rectangle((10, 0), (14, 6)) }
stairs Main { from (6, 3) to (10, 3) on "=Top"  width 2 m }
place Foot { area rectangle((0, 0), (4, 6)) }
place Head { on "=Top"  area rectangle((11.5, 0), (14, 6)) }
cast Climbers: 8 Pedestrian in Foot { routine walk to Head }
)";

TEST_F(CrowdExports, GiveEachPersonTheirRowAmongTheActorsAsAnId) {
    run(std::string(kHall) + "actor Abe: Pedestrian at (5, 2) { enters at 3 s }");
    EXPECT_THAT(troupe("export run.take --format actors -o -").out,
                StartsWith("actor,role,body\nAbe,Pedestrian,person\nAnnabel,"));
    EXPECT_THAT(troupe("export run.take --format pedpy -o -").out,
                StartsWith("# framerate: 10 fps\n# id frame x/m y/m z/m\n2 0 1.00 1.00 0.00\n2 1 "));
    EXPECT_THAT(troupe("export run.take --format pedpy --actor Abe --every 4s --from 2s --to 10s -o -"),
                testing::FieldsAre(
                    0, "# framerate: 0.25 fps\n# id frame x/m y/m z/m\n1 1 5.00 2.00 0.00\n1 2 5.00 2.00 0.00\n", ""));
}

TEST_F(CrowdExports, WriteVersionTwoOfJuPedSim) {
    run(kHall);
    ASSERT_THAT(troupe("export run.take --format jupedsim --every 0.5s --to 4s -o run.sqlite"), succeeds());
    EXPECT_EQ(answerTo("SELECT group_concat(key || '=' || value, ' ') FROM metadata"),
              "version=2 fps=2 xmin=0 xmax=12 ymin=0 ymax=4");
    EXPECT_EQ(answerTo("SELECT group_concat(frame, '') FROM frame_data JOIN geometry ON hash = geometry_hash"),
              "012345678");
    EXPECT_EQ(answerTo("SELECT count(*) || ' ' || min(frame) FROM trajectory_data WHERE id = 2"), "5 4");
    EXPECT_EQ(answerTo("SELECT round(ori_x, 1) FROM trajectory_data WHERE id = 1 AND frame = 8"), "1.0");
    EXPECT_EQ(signedArea(soundAreaOf("run.sqlite").outline), 48);
}

TEST_F(CrowdExports, JoinTheFloorsThatPeopleAreOnAndDropTheRest) {
    run(R"(scenario "Islands" { lasts 8 s }
use library.people
ground West { area rectangle((395100, 5268300), (395110, 5268310)) }
ground Corner { area rectangle((395110, 5268310), (395114, 5268314)) }
ground East { area rectangle((395120, 5268302), (395124, 5268306)) }
ground Empty { area rectangle((395140, 5268300), (395150, 5268310)) }
building Pillar { area rectangle((395104, 5268304), (395105, 5268305)) }
actor Ann: Pedestrian at (395101, 5268301) { routine walk to (395109, 5268309) }
actor Bo: Pedestrian at (395112, 5268312)
actor Cy: Pedestrian at (395122, 5268304)
)");
    EXPECT_THAT(troupe("export run.take --format jupedsim -o run.sqlite"),
                testing::FieldsAre(0, "", HasSubstr("separate parts")));
    const Polygon area = soundAreaOf("run.sqlite");
    EXPECT_EQ(area.holes.size(), 1);
    EXPECT_NEAR(Region({area}).squareMetres(), 100 + 16 + 16 - 1, 0.2);
}

TEST_F(CrowdExports, KeepLevelsApartAndHoldThoseOnTheStairs) {
    run(kTwoFloors);
    EXPECT_THAT(troupe("export run.take --format pedpy -o run.txt").errors, HasSubstr("several levels"));
    EXPECT_THAT(troupe("export run.take --format jupedsim -o run.sqlite").errors, HasSubstr("only the level Ground"));
    EXPECT_EQ(boundsOf({soundAreaOf("run.sqlite")}).low.x, 0);
    ASSERT_THAT(troupe("export run.take --format jupedsim --level =Top -o run.sqlite"), succeeds());
    EXPECT_NEAR(boundsOf({soundAreaOf("run.sqlite")}).low.x, 8, 0.1);
    EXPECT_THAT(troupe("export run.take --format pedpy --level Roof -o run.txt"),
                failsWith(1, "choose from: Ground, =Top"));
}

TEST_F(CrowdExports, WriteHeatMapsAsOneTidyTable) {
    run(kTwoFloors);
    const std::string table =
        troupe("export run.take --format heatmap --map use,peak-density --map use --cell 2m --from 1s -o -").out;
    EXPECT_THAT(table, StartsWith("map,level,x,y,value,unit,cell,from,to\nuse,Ground,"));
    EXPECT_THAT(table, HasSubstr("\nuse,'=Top,9,3,8,,2,1,20\n"));
    EXPECT_THAT(table, testing::ContainsRegex("\npeak-density,Ground,5,3,[0-9.]+,1/m\\^2,2,1,20\n"));
    ASSERT_THAT(troupe("export run.take --format heatmap --map speed --level Ground -o speed.csv"), succeeds());
    EXPECT_THAT(readFile("speed.csv"), AllOf(HasSubstr(",m/s,0.5,0,20\n"), Not(HasSubstr("Top"))));
}

TEST_F(CrowdExports, SayWhatIsWrongAndLeaveTheEarlierFileWhole) {
    run(kHall);
    replaceFile("old", "earlier");
    const std::string command = "export run.take -o old --format ";
    EXPECT_THAT(troupe(command + "heatmap"), failsWith(2, "say which heat map with --map: mean-density"));
    EXPECT_THAT(troupe(command + "heatmap --map heat"), failsWith(2, "'heat' is not mean-density"));
    EXPECT_THAT(troupe(command + "heatmap --map use --cell 1cm"), failsWith(2, "from 0.1m to 5m"));
    EXPECT_THAT(troupe(command + "heatmap --map use --from 1h"), failsWith(1, "the take ends at"));
    EXPECT_THAT(troupe(command + "pedpy --cell 1m"), failsWith(2, "only heatmap"));
    EXPECT_THAT(troupe("export run.take --format jupedsim -o -"), failsWith(2, "standard output"));
    for (const char* format : {"pedpy", "jupedsim"}) {
        EXPECT_THAT(troupe(command + format + " --actor Bo --to 1s"), failsWith(1, "nothing to export"));
    }
    interrupted = [] { return true; };
    for (const char* format : {"pedpy", "jupedsim", "heatmap --map use"}) {
        EXPECT_EQ(troupe(command + format).status, 130);
    }
    EXPECT_EQ(readFile("old"), "earlier");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator("."), {}), 3);
}

} // namespace
} // namespace troupe
