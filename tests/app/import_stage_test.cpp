#include "core/store/assets.h"
#include "core/take/take.h"
#include "tests/app/command_test.h"
#include "tests/support/failure_of.h"
#include "tests/support/plain_sql.h"
#include "tests/support/tiny_drawing.h"
#include "tests/support/tiny_model.h"

namespace troupe {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class ImportingAStage : public CommandTest {
protected:
    ImportingAStage() {
        replaceFile("office.dxf", officeDrawing().dxf());
        replaceFile("cart.glb", cartGlb());
        replaceFile("shed.glb", shedGlb());
    }

    static void append(const std::string& file, const std::string& text) { replaceFile(file, readFile(file) + text); }
};

TEST_F(ImportingAStage, PeopleLeaveEveryRoomOfADrawing) {
    EXPECT_THAT(troupe("import dxf office.dxf -o office.trp"), succeeds("12 m by 8 m"));
    append("office.trp", "cast A: 3 Pedestrian in Studio { routine LeaveBy(Exit) }\ncast B: 3 Pedestrian in \"Küche\" "
                         "{ routine LeaveBy(Exit) }\n");
    EXPECT_THAT(troupe("run office.trp -o run.take"), succeeds("6 of 6 people left"));
}

TEST_F(ImportingAStage, LayersUnitAndLevelCanBeChosen) {
    EXPECT_THAT(troupe("import dxf office.dxf --layer *=ignored --layer a-wall=walls --level Top --into hall.trp"),
                succeeds("0 props"));
    EXPECT_THAT(readFile("hall.trp"), testing::AllOf(testing::StartsWith(kHall),
                                                     HasSubstr("level Top { height 3.5 m }"), HasSubstr(" on Top }")));
    EXPECT_THAT(troupe("import dxf office.dxf --unit cm -o big.trp").out, HasSubstr("120 m by 80 m"));
    EXPECT_THAT(troupe("import dxf office.dxf --layer A-WALLS=walls -o a.trp"), failsWith(1, "did you mean 'A-WALL'"));
    EXPECT_THAT(troupe("import dxf office.dxf --layer A-WALL=brick -o a.trp"), failsWith(2, "NAME=KIND"));
    EXPECT_THAT(troupe("import dxf office.dxf --layer *=ignored -o a.trp").errors, HasSubstr("give no stage"));
    EXPECT_FALSE(std::filesystem::exists("a.trp"));
}

TEST_F(ImportingAStage, ATakeHoldsTheModelsThatItNeedsAndCanBeMadeAgain) {
    EXPECT_THAT(troupe("import model cart.glb --name Cart --height 75cm --at 6,3 --into hall.trp"),
                succeeds("1 m by 0.5 m and 0.75 m high"));
    replaceFile("hall.files/assets/models/unused.glb", shedGlb());
    EXPECT_THAT(troupe("convert hall.trp hall.troupe"), succeeds());
    EXPECT_THAT(troupe("run hall.troupe -o run.take --swap 1s=hall.trp"), succeeds());
    EXPECT_THAT(troupe("run run.take -o again.take"), succeeds());
    const TakeHeader header = Take("again.take").header();
    EXPECT_THAT(header.assets, ElementsAre(testing::Key("models/cart.glb")));
    const Model& model = header.layout.models.at(header.layout.props.at(0).model.index());
    EXPECT_EQ(model.meshes, placed(*readHeldModel("", cartGlb()), {0.5}));
    EXPECT_EQ(header.swaps.at(0).layout.models, header.layout.models);
    EXPECT_EQ(boundsOf(Area{{header.layout.props[0].footprint}}).size(), (Point{1, 0.5}));
}

TEST_F(ImportingAStage, PeopleWalkRoundTheWallOfASet) {
    EXPECT_THAT(troupe("import model shed.glb --as set --obstacles -o shed.trp"), succeeds());
    append("shed.trp", "actor Ann: Pedestrian at (0, 0)\n");
    EXPECT_THAT(troupe("check shed.trp"), failsWith(1, "shed obstacles"));
    for (const char* use : {"vehicle", "portable"}) {
        EXPECT_THAT(troupe(std::string("import model cart.glb --at 6,3 --into hall.trp --as ") + use), succeeds());
    }
    EXPECT_THAT(troupe("run hall.trp -o run.take"), succeeds());
}

TEST_F(ImportingAStage, AFileThatIsMissingOrBrokenWarnsAndOneOutsideIsRefused) {
    const auto check = [&](const std::string& text) {
        replaceFile("a.trp", kHall + text);
        return troupe("check a.trp");
    };
    std::filesystem::create_directories("a.files/assets");
    replaceFile("a.files/assets/plan.png", "pixels");
    EXPECT_THAT(
        check(
            R"(level Up { height 3 m }  picture Floor { file "plan.png"  at (1, 2)  width 40 m  turned 5 deg  on Up })"),
        succeeds());
    EXPECT_THAT(check(R"(picture P { file "plans.png"  width 4 m })"),
                testing::FieldsAre(0, testing::_, HasSubstr("did you mean 'plan.png'")));
    EXPECT_THAT(check(R"(role R: Prop { model "plan.png" })"),
                testing::FieldsAre(0, testing::_, HasSubstr("not a glTF")));
    EXPECT_THAT(check(R"(role R: Prop { model "../../cart.glb" })"), failsWith(1, "not a path within"));
    for (const char* clauses : {"", "width 0 m", "width 3 s", "width 3 m  turned 2 m", "width 3 m  on East"}) {
        EXPECT_THAT(check(std::string(R"(picture P { file "plan.png" )") + clauses + " }"), failsWith(1, "a.trp:9"))
            << clauses;
    }
}

TEST_F(ImportingAStage, OnlyNamedAssetsAreKeptAndNoLinkLeadsOut) {
    Project project{{"", "# picture P { file \"a.png\" }\n"}, {}, {{"a.png", "a"}, {"b.png", "b"}}};
    EXPECT_EQ(addAsset(project, "a.png", "other"), "a-2.png");
    dropUnusedAssets(project);
    EXPECT_THAT(project.assets, ElementsAre(testing::Key("a.png")));
    EXPECT_EQ(assetPathFor("models", "/x/..a:b.gltf", ".glb"), "models/a_b.glb");

    std::filesystem::create_directories("hall.files/assets");
    std::filesystem::create_symlink(folder / "cart.glb", "hall.files/assets/a.png");
    EXPECT_THAT(loadProject("hall.trp").assets, testing::IsEmpty());
    EXPECT_THAT(failureOf([&] { saveProject(project, "hall.trp"); }), HasSubstr("a link"));
    EXPECT_EQ(readFile("cart.glb"), cartGlb());
}

} // namespace
} // namespace troupe
