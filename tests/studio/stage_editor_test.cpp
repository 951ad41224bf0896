#include "editors/stage/stage_board.h"
#include "editors/stage/tool_driver.h"
#include "tests/studio/drawing_test.h"
#include "viewport/viewport.h"

#include <QBuffer>
#include <QComboBox>
#include <QInputDialog>
#include <QMimeData>

namespace troupe::test {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string kField = "scenario \"Field\" { lasts 10 s }\n# The whole of it.\nground Field { area rectangle((-10, "
                           "-8), (10, 8))  surface floor }\n";

class StageEditorTest : public DrawingTest {
protected:
    void SetUp() override {
        DrawingTest::SetUp();
        begin(kField);
    }

    void begin(const std::string& text) {
        open(text);
        views().showEditor(window.findChild<StageEditor*>());
        plan().fit();
    }

    [[nodiscard]] StageBoard& board() const { return *window.findChild<StageBoard*>(); }
    [[nodiscard]] const std::string& text() const { return document.text(); }

    const Layout& built() {
        settle();
        EXPECT_FALSE(hasErrors(simulator.check().diagnostics)) << text();
        return playback.take()->header().layout;
    }
};

TEST_F(StageEditorTest, ARoomIsRedUntilItHasADoor) {
    draw("room", {-6, -4}, {0, 1});
    EXPECT_THAT(text(), HasSubstr("place Office1: Office { area rectangle((-6, -4), (0, 1)) }"));
    EXPECT_EQ(built().walls.size(), 1U);
    ASSERT_TRUE(eventually([this] { return board().unreached().size() == 1; }));
    EXPECT_TRUE(contains(board().unreached().front(), {-3, -1}));
    EXPECT_FALSE(contains(board().unreached().front(), {3, -1}));

    take("door");
    clickAt({0.1, -1});
    EXPECT_NEAR(distance(built().doors.at(0).from, built().doors.at(0).to).value, 1.2, 1e-6);
    EXPECT_TRUE(eventually([this] { return board().unreached().empty(); }));
    EXPECT_EQ(document.undoStack().count(), 2);
}

TEST_F(StageEditorTest, RoadsJoinAndTheirLightsWorkAsPlaced) {
    begin("ground Land { area rectangle((-70, -50), (70, 50))  surface grass }");
    draw("road", {-65, 0}, {65, 0});
    draw("road", {0, -45}, {0, 45});
    take("lights");
    clickAt({2, 1});
    take("crossing");
    clickAt({45, 1});
    take("traffic");
    clickAt({-30, 0});
    draw("crowd", {-30, 5}, {-10, 5});
    EXPECT_THAT(text(), HasSubstr("TrafficLight at (0, 0)"));
    EXPECT_EQ(built().crossings.size(), 1U);
    const std::vector<ActorRecord>& actors = playback.take()->actors();
    EXPECT_GE(std::ranges::count(actors, "Car", &ActorRecord::role), 10);
    EXPECT_GE(std::ranges::count(actors, "Pedestrian", &ActorRecord::role), 5);
    EXPECT_TRUE(playback.take()->problems().empty());
}

TEST_F(StageEditorTest, TakesTypedMeasuresWithoutTheMouse) {
    press(Qt::Key_M);
    typeMeasure("-2; 1,5");
    typeMeasure("350 cm @ 0");
    typeMeasure("2 @ 90");
    press(Qt::Key_Return);
    EXPECT_THAT(text(), HasSubstr("along [(-2, 1.5), (1.5, 1.5), (1.5, 3.5)]"));
    press(Qt::Key_B);
    typeMeasure("4; 4");
    typeMeasure("3 x 2");
    EXPECT_THAT(text(), HasSubstr("area rectangle((4, 4), (7, 6))"));
    typeMeasure("3 kg");
    EXPECT_THAT(labelText("stageAdvice").toStdString(), HasSubstr("of no use here"));
    EXPECT_EQ(document.undoStack().count(), 2);
}

TEST_F(StageEditorTest, MovesResizesTurnsCopiesAndDeletesInOneStepEach) {
    draw("building", {0, 0}, {4, 2});
    take("select");
    dragOver({1.5, 1}, {-2.5, 3});
    EXPECT_THAT(text(), HasSubstr("rectangle((-4, 2), (0, 4))"));
    dragOver({0, 4}, {2, 5});
    EXPECT_THAT(text(), HasSubstr("rectangle((-4, 2), (2, 5))"));
    enter(control("pieceWidth"), "3 m");
    EXPECT_THAT(text(), HasSubstr("rectangle((-4, 2), (-1, 5))"));
    plan().setFocus();
    press(Qt::Key_D, Qt::ControlModifier);
    EXPECT_THAT(text(), HasSubstr("building Building2 { area rectangle((-1, 2), (2, 5))"));
    press(Qt::Key_Left, Qt::ControlModifier);
    EXPECT_THAT(text(), HasSubstr("building Building2 { area [("));
    press(Qt::Key_Delete);
    EXPECT_THAT(text(), Not(HasSubstr("Building2")));
    EXPECT_EQ(document.undoStack().count(), 7);
    document.undoStack().setIndex(0);
    EXPECT_EQ(text(), kField);
}

TEST_F(StageEditorTest, ADoorIsWidenedAboutItsMiddleWhicheverWayItRuns) {
    draw("wall", {0, -8}, {0, 8});
    take("door");
    clickAt({0, 2});
    enter(control("pieceSpan"), "1800");
    EXPECT_EQ(document.undoStack().count(), 2);
    enter(control("pieceSpan"), "1800 mm");
    EXPECT_THAT(text(), HasSubstr("from (0, 1.1) to (0, 2.9)"));
}

TEST_F(StageEditorTest, ADoorTakesASettingForItsWidthAndItsFlowIsAsWide) {
    begin(kField + "setting gap = 2 m { from 1 m to 3 m }\nsetting count = 2\nwall W { along [(0, -8), (0, 8)] }\n"
                   "door D { from (0, 1) to (0, 2) }\nmeasure Through { flow across D }\n");
    board().select({{"door", "D"}});
    for (const char* refused : {"gapp", "count", "gap - 2 m", "gap }", ""}) {
        enter(control("pieceSpan"), refused);
        EXPECT_EQ(document.undoStack().count(), 0) << refused;
    }
    enter(control("pieceSpan"), "gap");
    EXPECT_THAT(text(), HasSubstr("door D { from (0, 1) to (0, 2)  width gap }"));
    EXPECT_EQ(control<QLineEdit>("pieceSpan").text(), "2 m");
    EXPECT_THAT(built().measureSites.at(0).line, testing::UnorderedElementsAre(Point{0, 0.5}, Point{0, 2.5}));

    enter(control("pieceSpan"), "80 cm");
    EXPECT_THAT(text(), HasSubstr("setting gap = 0.8 m { from 0.8 m to 3 m }"));
    EXPECT_THAT(text(), HasSubstr("door D { from (0, 1) to (0, 2)  width gap }"));
}

TEST_F(StageEditorTest, OneClickMakesAWidthASetting) {
    draw("wall", {0, -8}, {0, 8});
    take("door");
    clickAt({0, 2});
    const std::string before = text();
    tap(control("pieceWidthSetting"));
    EXPECT_THAT(text(), HasSubstr("setting door1_width = 1.2 m { from 0.8 m to 2.4 m }"));
    EXPECT_THAT(text(), HasSubstr("width door1_width }"));
    EXPECT_FALSE(control("pieceWidthSetting").isEnabled());
    document.undoStack().undo();
    EXPECT_EQ(text(), before);

    draw("stairs", {2, 4}, {8, 4});
    const Metres width = built().flights.at(0).width;
    board().select({{"stairs", "Stairs1"}});
    tap(control("pieceWidthSetting"));
    EXPECT_THAT(text(), HasSubstr("width stairs1_width"));
    EXPECT_EQ(built().flights.at(0).width, width);
}

TEST_F(StageEditorTest, APropThatNamesItsFloorIsPastedOntoAnother) {
    begin(kField + "level First { height 3 m }\nlevel Second { height 6 m }\nprop Box: Prop at (1, 1) on First\n");
    board().setLevel("First");
    board().select({{"prop", "Box"}});
    const StageCommands commands(board());
    commands.copy();
    for (const char* level : {"Second", ""}) {
        board().setLevel(level);
        commands.paste({}, {1});
    }
    EXPECT_THAT(text(), HasSubstr("prop Box1: Prop at (1, 1) on Second\n"));
    EXPECT_THAT(text(), HasSubstr("prop Box2: Prop at (1, 1)\n"));
}

TEST_F(StageEditorTest, GroundBehindTicketGatesIsNotRed) {
    begin(R"(scenario "Gates" { lasts 1 s }
        use library.furniture
        ground Passage { area rectangle((0, 0), (20, 1.8)) }
        ground Island { area rectangle((0, 5), (4, 9)) }
        props Outer: 2 TicketGate from (6, 0.45) to (6, 1.35)
        props Inner: 2 TicketGate from (12, 0.45) to (12, 1.35)
        place Out: Exit { area rectangle((18, 0), (20, 1.8)) })");
    ASSERT_TRUE(eventually([this] { return !board().unreached().empty(); }));
    ASSERT_EQ(board().unreached().size(), 1U);
    EXPECT_TRUE(contains(board().unreached().front(), {2, 7}));
}

TEST_F(StageEditorTest, ARoomThatIsClickedTwiceIsDeletedWithItsOwnFloor) {
    draw("room", {4, 0}, {11, 4});
    ASSERT_THAT(text(), HasSubstr("Office1Floor"));
    take("select");
    clickAt({7, 1});
    clickAt({7, 1});
    press(Qt::Key_Delete);
    EXPECT_THAT(text(), Not(HasSubstr("Office1")));
}

TEST_F(StageEditorTest, DeletingARoadSaysWhatStandsOnItAndACopyKeepsOffIt) {
    begin("road Main { along [(-60, 0), (60, 0)] }\nroad Side { along [(0, -60), (0, 60)] }\ncrossing Zebra { at (0, "
          "30) }\n"
          "building Shop { area rectangle((-30, 10), (-10, 30)) }\n");
    clickAt({0, -40});
    press(Qt::Key_Delete);
    click(window, "Keep");
    EXPECT_THAT(text(), HasSubstr("road Side"));
    clickAt({-20, 20});
    press(Qt::Key_D, Qt::ControlModifier);
    EXPECT_THAT(text(), HasSubstr("rectangle((-50, 10), (-30, 30))"));
    draw("arrivals", {20, 3}, {26, 6});
    EXPECT_THAT(text(), HasSubstr("rectangle((20, 3), (26, 6))"));
    EXPECT_THAT(labelText("stageAdvice").toStdString(), HasSubstr("Now draw an exit"));
}

TEST_F(StageEditorTest, EscapeAbandonsADrag) {
    draw("building", {0, 0}, {4, 2});
    take("select");
    const std::string before = text();
    QTest::mousePress(&plan(), Qt::LeftButton, {}, pixelOf({1.5, 1}));
    QTest::mouseMove(&plan(), pixelOf({5, 5}));
    press(Qt::Key_Escape);
    QTest::mouseRelease(&plan(), Qt::LeftButton, {}, pixelOf({5, 5}));
    EXPECT_EQ(text(), before);
}

TEST_F(StageEditorTest, DeletingAPlaceSaysWhoStartsThere) {
    draw("room", {-6, -4}, {0, 1});
    take("crowd");
    clickAt({-3, -1});
    EXPECT_THAT(text(), HasSubstr("cast Crowd1: 3 Pedestrian in Office1"));
    take("select");
    clickAt({-5, 0});
    press(Qt::Key_Delete);
    EXPECT_THAT(text(), HasSubstr("place Office1"));
    click(window, "Delete anyway");
    EXPECT_THAT(text(), Not(HasSubstr("Office1Walls")));
}

TEST_F(StageEditorTest, PropsComeFromThePaletteByClickOrByDrop) {
    enter(control("propFilter"), "bench");
    dragOver({-8, 5}, {8, 5});
    EXPECT_THAT(text(), HasSubstr(" Bench from (-8, 5) to (8, 5)"));
    QMimeData carried;
    carried.setData(kRoleMimeType, "Oak");
    QDragEnterEvent entering(pixelOf({2, -3}), Qt::CopyAction, &carried, Qt::LeftButton, {});
    QDropEvent drop(pixelOf({2, -3}), Qt::CopyAction, &carried, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&plan(), &entering);
    QCoreApplication::sendEvent(&plan(), &drop);
    EXPECT_THAT(text(), HasSubstr("prop Oak1: Oak at (2, -3)"));
    EXPECT_GT(built().props.size(), 3U);
}

TEST_F(StageEditorTest, StairsBringAFloorOntoWhichRoomsCanBePasted) {
    draw("room", {-8, -6}, {-3, -1});
    press(Qt::Key_C, Qt::ControlModifier);
    draw("stairs", {0, 4}, {6, 4});
    EXPECT_EQ(built().flights.size(), 1U);
    QTest::keyClick(&control("stageLevel"), Qt::Key_Up);
    QEvent leave(QEvent::Leave);
    QCoreApplication::sendEvent(&plan(), &leave);
    plan().setFocus();
    press(Qt::Key_V, Qt::ControlModifier);
    ASSERT_EQ(built().places.size(), 2U);
    EXPECT_NE(built().places[0].level, built().places[1].level);
    EXPECT_EQ(built().places[0].area, built().places[1].area);
}

TEST_F(StageEditorTest, QueuesArrivalsPathsAndCamerasRunAsDrawn) {
    draw("queue", {0, 0}, {-6, 0});
    draw("arrivals", {-10, 4}, {-8, 8});
    draw("exit", {8, -8}, {10, -4});
    draw("path", {-5, -5}, {5, -5});
    draw("camera", {0, -7}, {0, 0});
    EXPECT_EQ(built().paths.size(), 2U);
    EXPECT_EQ(built().cameras.size(), 1U);
    EXPECT_THAT(text(), HasSubstr("{ line = Counter1Line }"));
    EXPECT_THAT(text(), HasSubstr("routine CrossStage"));
}

TEST_F(StageEditorTest, APictureIsScaledByALengthInIt) {
    QImage scan(200, 100, QImage::Format_RGB32);
    scan.fill(Qt::red);
    QBuffer file;
    scan.save(&file, "PNG");
    document.holdAsset("plan.png", file.data().toStdString());
    document.replaceText("Trace", text() + "picture Scan { file \"plan.png\"  at (0, 0)  width 8 m }\n");
    const QColor shown = plan().grab().toImage().pixelColor(pixelOf({4, 2}));
    EXPECT_GT(shown.red(), shown.blue() + 80);
    window.findChild<StageEditor*>()->reveal({"picture", "Scan"});
    click(window, "Set the scale");
    answer([](QDialog& dialog) {
        static_cast<QInputDialog&>(dialog).setTextValue("10 m");
        dialog.accept();
    });
    dragOver({0, 2}, {4, 2});
    EXPECT_THAT(text(), HasSubstr("at (0, -3)  width 20 m"));
    EXPECT_THAT(text(), HasSubstr("rectangle((-4, -7), (24, 11))"));
}

TEST_F(StageEditorTest, TheSameToolsWorkIn3d) {
    tap(control("drawIn3d"));
    auto& view = control<Viewport>("drawingViewport");
    ASSERT_TRUE(eventually([&] { return view.settled(); }));
    take("building");
    const QPoint middle = view.rect().center();
    drag(view, middle - QPoint(50, 10), middle + QPoint(40, 40));
    ASSERT_EQ(built().buildings.size(), 1U);
    const Box drawn = boundsOf(built().buildings.front().area);
    EXPECT_TRUE(contains(built().grounds.front().area, drawn.centre()));
    ASSERT_TRUE(eventually([&] { return view.settled(); }));
    take("select");
    press(Qt::Key_Escape);
    // On its wall, well above the ground.
    QTest::mouseClick(&view, Qt::LeftButton, {}, middle - QPoint(0, 40));
    EXPECT_THAT(board().selection(), testing::ElementsAre(authoring::Handle{"building", "Building1"}));
}

} // namespace
} // namespace troupe::test
