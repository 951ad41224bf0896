#include "editors/camera/film_lane.h"
#include "editors/cast/cast_panel.h"
#include "editors/common/time_text.h"
#include "editors/settings/settings_panel.h"
#include "editors/timeline/timeline.h"
#include "editors/timeline/track_painter.h"
#include "editors/timeline/track_view.h"
#include "tests/studio/form_test.h"
#include "viewport/camera/camera.h"
#include "viewport/viewport.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>

namespace troupe::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class PrevisTest : public FormTest {
protected:
    template <typename Widget = QWidget>
    Widget& part(const QString& name) {
        return control<Widget>(name, &window);
    }

    [[nodiscard]] Viewport& stage() const { return views().viewport(); }
    void trigger(const QString& name) { window.findChild<QAction*>(name)->trigger(); }
    void select(const QString& box, const QString& text) { part<QComboBox>(box).setCurrentText(text); }

    QPoint pixelOf(Point3 point) {
        EXPECT_TRUE(eventually([this] { return stage().whereIs(actorNamed("Ann")).has_value(); }));
        const Point pixel = Projection(*stage().view(), {stage().width(), stage().height()}).pixelOf(point).value();
        return QPointF(pixel.x, pixel.y).toPoint();
    }

    [[nodiscard]] Point whereIs(std::string_view name, double seconds) const {
        return playback.take()->poseOf(actorNamed(name), seconds)->position.point;
    }

    [[nodiscard]] QPoint onTimeline(double seconds, int height) const {
        return QPointF(tracks::kLeft + window.findChild<TrackView*>()->axis().placeOf(seconds), height).toPoint();
    }

    [[nodiscard]] std::map<std::string, std::vector<Point>> allTracks() const {
        std::map<std::string, std::vector<Point>> all;
        for (const ActorRecord& actor : playback.take()->actors()) {
            all[actor.name] = playback.take()->pathOf(actor.id, {{}, playback.take()->recordedUntil()});
        }
        return all;
    }
};

TEST_F(PrevisTest, TheButtonMakesACueOfTheSelectedActorAtThePlayheadInOneStep) {
    playback.select(actorNamed("Ann"));
    playback.seek(15);
    tap(part("makeSomethingHappen"));
    EXPECT_FALSE(part("happenAdd").isEnabled());
    tap(part("happenWherePick"));
    click(&stage(), pixelOf({-3, 2, 0}));
    EXPECT_THAT(labelText("happenSummary").toStdString(), HasSubstr("At 0:15: Ann will be at"));
    EXPECT_THAT(labelText("happenVerdict").toStdString(), HasSubstr("a cue"));
    tap(part("happenAdd"));
    settle();
    EXPECT_LT(distance(whereIs("Ann", 15), {-3, 2}).value, 1);
    EXPECT_EQ(playback.time(), 12);
    EXPECT_TRUE(part("happenOpen").isEnabled());
    document.undoStack().undo();
    EXPECT_EQ(document.text(), kYard);
}

TEST_F(PrevisTest, HoursThatRepeatMakeAnAppointmentAndATypedMistakeHoldsItBack) {
    tap(part("makeSomethingHappen"));
    pickFrom(control("phrase 0", &part("happenWho")), "Strollers");
    pickFrom(control("phrase 0", &part("happenWhere")), "East");
    select("happenWhen", "Every week, from … to …");
    enter(part("happenUntil"), "noonish");
    tap(part("happenAdd"));
    EXPECT_EQ(document.text(), kYard);
    enter(part("happenUntil"), "9:01");
    tap(part("happenAdd"));
    EXPECT_THAT(document.text(), HasSubstr("every Mon 09:00 to 09:01"));
    settle();
    EXPECT_EQ(playback.time(), 297);
    EXPECT_GT(whereIs("Strollers[1]", 330).x, 6);
    document.undoStack().undo();
    EXPECT_EQ(document.text(), kYard);
}

TEST_F(PrevisTest, AKeyAndAClickSendAnActorAndTheMarkCanBeDeleted) {
    playback.select(actorNamed("Strollers[2]"));
    playback.seek(3);
    press(Qt::Key_G);
    click(&stage(), pixelOf({-2, -3, 0}));
    settle();
    EXPECT_EQ(whereIs("Strollers[2]", 3), whereIs("Strollers[2]", 0));
    EXPECT_LT(distance(whereIs("Strollers[2]", 20), {-2, -3}).value, 1);
    QTest::mouseDClick(window.findChild<TrackView*>()->viewport(), Qt::LeftButton, {},
                       onTimeline(3, tracks::kRowsTop - 12));
    EXPECT_EQ(views().view(), ViewArea::View::Editor);
    views().setView(ViewArea::View::Stage);
    click(window.findChild<TrackView*>()->viewport(), onTimeline(3, tracks::kRowsTop - 12));
    QTest::keyClick(window.findChild<TrackView*>(), Qt::Key_Delete);
    EXPECT_EQ(document.text(), kYard);
}

TEST_F(PrevisTest, TheNameOfACueKeepsTheNumbersOfCastAndMemberApart) {
    document.rename("Strollers", "Crowd1");
    settle();
    playback.select(actorNamed("Crowd1[2]"));
    press(Qt::Key_G);
    click(&stage(), pixelOf({-2, -3, 0}));
    EXPECT_THAT(document.text(), HasSubstr("cue Crowd1No2Goes"));
}

TEST_F(PrevisTest, ARightClickOnSomebodyOffersTheActionsThatTakeThem) {
    playback.select(actorNamed("Strollers[1]"));
    QTest::mouseClick(&stage(), Qt::RightButton, {}, pixelOf({0, 0, 1}));
    auto& menu = part<QMenu>("stageMenu");
    const QList<QAction*> all = menu.findChildren<QAction*>();
    const auto wave = std::ranges::find(all, "Wave to", &QAction::text);
    ASSERT_NE(wave, all.end());
    (*wave)->trigger();
    menu.close();
    EXPECT_THAT(document.text(), HasSubstr("Strollers[1] does WaveTo(Ann)"));
}

TEST_F(PrevisTest, ARightClickOnABallOffersAKickAndAsksWhereTo) {
    open(kYard + "use library.bodies, library.furniture\nprop Ball: Football at (2, -2)\n");
    playback.select(actorNamed("Ann"));
    QTest::mouseClick(&stage(), Qt::RightButton, {}, pixelOf({2, -2, 0.11}));
    auto& menu = part<QMenu>("stageMenu");
    const QList<QAction*> all = menu.findChildren<QAction*>();
    const auto kick = std::ranges::find(all, QString("Kick to…"), &QAction::text);
    ASSERT_NE(kick, all.end());
    (*kick)->trigger();
    menu.close();
    QTest::mouseClick(&stage(), Qt::LeftButton, {}, pixelOf({-3, -2, 0}));
    EXPECT_THAT(document.text(), HasSubstr("Ann does KickTo(Ball, ("));
}

TEST_F(PrevisTest, RerollingChangesTheSelectedAgainAndAgainAndNobodyElse) {
    playback.select(actorNamed("Strollers[3]"));
    QTest::mouseClick(&stage(), Qt::LeftButton, Qt::ControlModifier, pixelOf({0, 0, 1}));
    for (int round = 0; round < 2; ++round) {
        const auto before = allTracks();
        tap(part("rerollButton"));
        settle();
        for (const auto& [name, track] : allTracks()) {
            EXPECT_EQ(track != before.at(name), name == "Ann" || name == "Strollers[3]") << name;
        }
    }
    choose("Forget the rerolls");
    EXPECT_THAT(document.text(), Not(HasSubstr("reroll")));
    for (int step = 0; step < 3; ++step) {
        document.undoStack().undo();
    }
    EXPECT_EQ(document.text(), kYard);
}

class CollisionTest : public PrevisTest {
protected:
    void SetUp() override {
        PrevisTest::SetUp();
        document.replaceText("Junction", R"(scenario "Untitled" { lasts 20 s }
use library.traffic, library.accidents
road Main { along [(-90, 0), (90, 0)] }
road Side { along [(0, -70), (0, 70)] }
actor Red: Car at (-30, -1.5) on Road facing 0 deg
actor Blue: Car at (1.5, -34) on Road facing 90 deg
actor Ann: Pedestrian at (12, 5)
actor Far: Pedestrian at (65, 5) { routine walk to (88, 5) }
story Smash { at 10 s  wants (Red touches Blue) and wreck_near((0, 0), 10 m)  may break traffic rules }
)");
        settle();
    }

    void expectTheCrashToMoveAlone() {
        const auto before = allTracks();
        const int lane = tracks::topOfLane(0) + 10;
        drag(*window.findChild<TrackView*>()->viewport(), onTimeline(10, lane), onTimeline(12, lane));
        settle();
        const std::vector<Event> touches = playback.take()->events({{}, kNever}, {EventKind::Touch});
        ASSERT_EQ(touches.size(), 1U);
        EXPECT_NEAR(toSeconds(touches[0].time), 12, 0.5);
        EXPECT_EQ(allTracks().at("Far"), before.at("Far"));
        EXPECT_THAT(labelText("retakeSummary").toStdString(), HasSubstr("Kept: 1 "));
        EXPECT_THAT(labelText("retakeSummary").toStdString(), HasSubstr("All vehicles are released"));
    }
};

TEST_F(CollisionTest, ItMovesWithEveryoneNotInvolvedKept) {
    choose("Smash (releases all vehicles)");
    for (const QAction* action : window.findChildren<QAction*>()) {
        EXPECT_NE(action->text(), "Crash");
    }
    settle();
    expectTheCrashToMoveAlone();
}

TEST_F(CollisionTest, DraggingItReleasesThoseInvolvedInTheSameStep) {
    choose("Keep everyone");
    settle();
    const std::string kept = document.text();
    expectTheCrashToMoveAlone();
    document.undoStack().undo();
    EXPECT_EQ(document.text(), kept);
}

TEST_F(CollisionTest, AnUntitledScenarioGoesByTheNameOfItsFile) {
    document.saveAs(folder.filePath("my street.troupe"));
    const QList<QLabel*> labels = window.menuWidget()->findChildren<QLabel*>();
    EXPECT_EQ(std::ranges::count(labels, "my street", &QLabel::text), 1);
}

TEST_F(CollisionTest, AnEmptySettingsPanelMakesRoomWhileAnybodyIsKept) {
    choose("Keep everyone");
    settle();
    EXPECT_TRUE(window.findChild<SettingsPanel*>()->isHidden());
    choose("Release everyone");
    settle();
    EXPECT_FALSE(window.findChild<SettingsPanel*>()->isHidden());
}

TEST_F(CollisionTest, ItsFormClipsNoCoordinate) {
    emit window.findChild<Timeline*>()->storyActivated("Smash");
    QCoreApplication::processEvents();
    const QList<QLineEdit*> fields = views().findChildren<QLineEdit*>();
    const auto spot = std::ranges::find(fields, "(0, 0)", &QLineEdit::text);
    ASSERT_NE(spot, fields.end());
    QLineEdit& field = **spot;
    for (const char* point : {"(-30, 10)", "(-10, 25)", "(0, 0.2)"}) {
        field.setText(point);
        field.setCursorPosition(0);
        const auto textWithRoom = [&](int extra) {
            field.setFixedSize(field.sizeHint() + QSize(extra, 0));
            const QImage picture = field.grab().toImage();
            const int start = field.inputMethodQuery(Qt::ImCursorRectangle).toRect().center().x();
            return picture.copy(start, 0, field.fontMetrics().horizontalAdvance(point) + 2, picture.height());
        };
        EXPECT_TRUE(textWithRoom(0) == textWithRoom(40)) << point;
    }
}

TEST_F(PrevisTest, AHeldTakeIsShownBesideALaterOneAndCanBeGoneBackTo) {
    trigger("holdTake");
    change("wait 2 s", "wait 6 s");
    settle();
    trigger("compareTakes");
    ASSERT_TRUE(
        eventually([this] { return labelText("compareSummary").startsWith("Ann is the first to part, at 0:02"); }));
    auto& held = part<Viewport>("heldView");
    QTest::keyClick(&held, Qt::Key_Q);
    EXPECT_EQ(held.view(), stage().view());
    auto& list = part<QTreeWidget>("compareList");
    click(list.viewport(), list.visualItemRect(list.findItems("Ann", Qt::MatchExactly).at(0)).center());
    EXPECT_NEAR(playback.time(), 2.5, 0.5);
    EXPECT_EQ(held.selection(), actorNamed("Ann"));
    const std::string edited = document.text();
    tap(part("goBackToHeld"));
    EXPECT_EQ(document.text(), kYard);
    document.undoStack().undo();
    EXPECT_EQ(document.text(), edited);
    tap(part("closeSidePanel"));
    EXPECT_EQ(window.findChild<Viewport*>("heldView"), nullptr);
}

TEST_F(PrevisTest, TimeIsToldSteppedAndTypedInFrames) {
    select("timeFormat", "25 fps");
    EXPECT_EQ(settings.value("timeline/format"), "25");
    press(Qt::Key_G, Qt::ControlModifier);
    enter(part("goToTime"), "101");
    press(Qt::Key_Period);
    EXPECT_DOUBLE_EQ(playback.time(), 102.0 / 25);
    change("wait 2 s", "wait 3 s");
    settle();
    EXPECT_EQ(labelText("time"), "102 f");
    select("timeFormat", "Seconds");
    EXPECT_EQ(labelText("time"), "4.0 s");
}

TEST(TimeText, EveryFrameSurvivesBeingRoundedToATick) {
    for (const int rate : kFrameRates) {
        for (int frame = 0; frame < 3 * rate; ++frame) {
            ASSERT_EQ(frameAt(toSeconds(fromSeconds(static_cast<double>(frame) / rate)), rate), frame) << rate;
        }
    }
}

TEST(TimeText, AClockTimeIsOfTheDayOnlyIfTheRunHasIt) {
    const Clock clock(TakeHeader{.startsAt = "2026-03-02T09:00:00"});
    EXPECT_EQ(readTime(clock, "9:05", 600), 300);
    EXPECT_EQ(readTime(clock, "0:25", 600), 25);
    EXPECT_EQ(readTime(clock, "09:00:12,5", 600), 12.5);
    EXPECT_EQ(readTime(clock, "48 f", 600), 2);
    EXPECT_EQ(readTime(clock, "soon", 600), std::nullopt);
}

TEST_F(PrevisTest, ACameraIsAddedKeyedCutToAndShownBeforeAnythingIsSimulated) {
    const auto before = allTracks();
    stage().setView({.focus = {3, 1, 0}, .range = {12}});
    trigger("addCamera");
    tap(part("lens 50"));
    EXPECT_EQ(stage().cameraInUse(), "Camera1");
    EXPECT_EQ(stage().view()->focalLength.value, 0.05);
    playback.seek(4);
    tap(part("cutHere"));
    playback.seek(10);
    stage().setView({.focus = {-5, 1, 0}, .range = {12}});
    tap(part("addKey"));
    playback.seek(5);
    EXPECT_NEAR(stage().view()->focus.x, -1, 0.05);

    QWidget& lane = part("filmLane");
    drag(lane, onTimeline(4, FilmLane::kCutsMiddle), onTimeline(6, FilmLane::kCutsMiddle));
    drag(lane, onTimeline(10, FilmLane::kKeysMiddle), onTimeline(12, FilmLane::kKeysMiddle));
    trigger("watchFilm");
    EXPECT_EQ(stage().cameraInUse(), "Opening");
    playback.seek(6);
    EXPECT_EQ(stage().cameraInUse(), "Camera1");
    settle();
    EXPECT_EQ(playback.take()->header().layout.cuts, (std::vector<Cut>{{fromSeconds(6), "Camera1"}}));
    EXPECT_EQ(playback.take()->header().layout.cameras.at(1).keys.at(0).time, fromSeconds(12));
    EXPECT_EQ(allTracks(), before);
    QTest::keyClick(&lane, Qt::Key_Delete);
    EXPECT_THAT(document.text(), Not(HasSubstr("key at")));
}

TEST_F(PrevisTest, ACameraThatFollowsKeepsItsActorInTheMiddleHoweverThePlayheadGotThere) {
    playback.select(actorNamed("Ann"));
    trigger("editCameras");
    QTest::keyClick(&part("cameraSubject"), Qt::Key_Down);
    EXPECT_THAT(document.text(), HasSubstr("follows Ann"));
    playback.seek(5);
    const Camera first = *stage().view();
    EXPECT_LT(distance(inPlan(first.focus), whereIs("Ann", 5)).value, 0.2);
    EXPECT_NEAR(first.eye().y, -14, 1e-6);
    playback.seek(19);
    EXPECT_NE(stage().view(), first);
    playback.seek(5);
    EXPECT_EQ(stage().view(), first);
}

} // namespace
} // namespace troupe::test
