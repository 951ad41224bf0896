#include "app/studio/window/navigator.h"
#include "editors/problems/problem_list.h"
#include "editors/steering/pilot.h"
#include "tests/studio/window_test.h"
#include "viewport/camera/camera.h"
#include "viewport/viewport.h"

#include <QComboBox>
#include <QPushButton>

namespace troupe::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// Every position and heading, and every event, up to a time.
using Record = std::pair<std::vector<std::tuple<ActorId, Point, Radians>>, std::vector<Event>>;

Record recordOf(const Take& take, Ticks until) {
    Record record{{}, take.events({{}, until})};
    std::vector<ActorPose> poses;
    for (Ticks time; time <= until; time += kMotionStep) {
        take.posesAt(toSeconds(time), poses);
        for (const ActorPose& pose : poses) {
            record.first.emplace_back(pose.actor, pose.position.point, pose.heading);
        }
    }
    return record;
}

class LiveTest : public WindowTest {
protected:
    [[nodiscard]] Pilot& pilot() const { return *window.findChild<Pilot*>(); }
    [[nodiscard]] Viewport& stage() const { return views().viewport(); }
    [[nodiscard]] Point whereIs(std::string_view name, double seconds) const {
        return playback.take()->poseOf(actorNamed(name), seconds)->position.point;
    }

    void steer(std::string_view name, double from) {
        playback.seek(from);
        playback.select(actorNamed(name));
        press(Qt::Key_T, Qt::ControlModifier);
        awaitSteering();
    }

    void awaitSteering() {
        ASSERT_TRUE(eventually([this] { return pilot().state() == Pilot::State::Steering; }));
    }

    void playOn(double seconds) {
        const double until = playback.time() + seconds;
        ASSERT_TRUE(eventually([&] { return playback.time() >= until; }));
    }

    void hold(Qt::Key key, double seconds) {
        QTest::keyPress(&stage(), key);
        playOn(seconds);
        QTest::keyRelease(&stage(), key);
    }

    /// Finishes, and expects the whole take to begin as the one that was watched.
    void finishAndCompare() {
        const std::shared_ptr<Take> watched = playback.take();
        const Ticks until = pilot().stretch().until - kMotionStep;
        press(Qt::Key_Escape);
        settle();
        ASSERT_EQ(simulator.state(), Simulator::State::Finished);
        ASSERT_NE(playback.take(), watched);
        EXPECT_TRUE(recordOf(*playback.take(), until) == recordOf(*watched, until));
    }

    [[nodiscard]] QImage picture() const { return stage().photograph(320); }
};

TEST_F(LiveTest, SteeringIsKeptInTheScriptAndTheTakeRepeatsWhatWasSeen) {
    const Record before = recordOf(*playback.take(), fromSeconds(2.9));
    steer("Ann", 3);
    EXPECT_THAT(document.text(), HasSubstr("with Piloted"));
    EXPECT_TRUE(window.findChild<QWidget*>("keyPad")->isVisible());
    const Camera view = *stage().view();
    hold(Qt::Key_Left, 0.6);
    hold(Qt::Key_W, 1.2);
    press(Qt::Key_Space);
    EXPECT_TRUE(playback.playing()) << "Space jumps, and does not pause";
    EXPECT_EQ(stage().view(), view) << "the arrows do not pan";
    playOn(0.5);
    finishAndCompare();
    EXPECT_EQ(playback.selection(), actorNamed("Ann"));
    EXPECT_TRUE(recordOf(*playback.take(), fromSeconds(2.9)) == before);
    EXPECT_GT(whereIs("Ann", playback.time()).y, 0.5);
    EXPECT_THAT(document.text(), HasSubstr("steer Ann from 3.1 s"));
    EXPECT_THAT(document.text(), HasSubstr("holds \"space\""));

    const Record steered = recordOf(*playback.take(), fromSeconds(20));
    window.findChild<QPushButton*>("clearSteering")->click();
    settle();
    EXPECT_THAT(document.text(), Not(HasSubstr("steer Ann")));
    EXPECT_FALSE(window.findChild<QWidget*>("steeringLane")->isVisible());
    EXPECT_NEAR(whereIs("Ann", 5).y, 0, 0.2);
    press(Qt::Key_Z, Qt::ControlModifier);
    settle();
    EXPECT_TRUE(recordOf(*playback.take(), fromSeconds(20)) == steered);

    press(Qt::Key_S, Qt::ControlModifier);
    window.files().open(path);
    settle();
    EXPECT_TRUE(recordOf(*playback.take(), fromSeconds(20)).first == steered.first);
    EXPECT_TRUE(window.findChild<Navigator*>()->open({"steer", "0"}));
}

TEST_F(LiveTest, EditsAreSwappedInWhileSteeringAndLosingTheKeyboardLetsGo) {
    steer("Strollers[2]", 0);
    QTest::keyPress(&stage(), Qt::Key_Up);
    playOn(0.5);
    change("walk to East", "walk to");
    settle();
    playOn(0.3);
    EXPECT_THAT(labelText("state").toStdString(), HasSubstr("errors"));
    change("walk to", "walk to West");
    ASSERT_TRUE(eventually([this] { return playback.take()->header().swaps.size() == 1; }));
    playOn(0.4);
    EXPECT_EQ(std::ranges::count(pilot().stretch().holds, "up", &KeyHold::key), 1) << "held right through";
    window.findChild<QWidget*>("steeringLane")->setFocus();
    EXPECT_TRUE(pilot().keysDown().empty());
    playOn(0.3);
    finishAndCompare();
    EXPECT_EQ(simulator.responseToEdits(), Simulator::Response::Regenerate);
}

TEST_F(LiveTest, SteeringAgainReplacesTheRestOfAStretchAndLeavesOthersTheirKeys) {
    document.replaceText("Steer", replaced(replaced(replaced(kYard, "people\n", "people, library.piloting\n"),
                                                    "at (0, 0) { r", "at (0, 0) with Piloted { r"),
                                           "in West", "in West with Piloted") +
                                      "steer Ann from 1 s to 9 s { holds \"down\" from 1 s to 9 s }\n"
                                      "steer Strollers[1] from 2.5 s to 9 s { holds \"up\" from 2.8 s to 9 s }\n");
    settle();
    steer("Ann", 2);
    hold(Qt::Key_Up, 1.5);
    finishAndCompare();
    const std::vector<authoring::SteeredStretch> stretches = authoring::steeredStretches(document.script()->tree());
    ASSERT_EQ(stretches.size(), 3U);
    EXPECT_THAT(stretches[0].holds, testing::ElementsAre(KeyHold{"Ann", "down", fromSeconds(1), fromSeconds(2.1)}));
    EXPECT_EQ(stretches[1].until, fromSeconds(9));
    EXPECT_TRUE(playback.take()->header().swaps.empty());

    playback.seek(0);
    window.findChild<QPushButton*>("steerAgain")->click();
    awaitSteering();
    EXPECT_EQ(pilot().stretch().from, fromSeconds(1));
    playOn(0.3);
    playback.seek(0);
    EXPECT_FALSE(pilot().active()) << "the past cannot be steered";
}

TEST_F(LiveTest, ASwapWithAnErrorOrACycleIsRefusedWhileTheScenePlaysOn) {
    choose("After an edit, swap it in at the playhead");
    const std::shared_ptr<Take> good = playback.take();
    playback.seek(2);
    playback.setPlaying(true);
    for (const auto& [text, message] :
         {std::pair(replaced(kYard, "walk to East", "walk to Eest"), "Eest"),
          std::pair(kYard + "role Echo: Person { signal one = other + 1  signal other = one + 1 }\n", "circle")}) {
        document.replaceText("Break", text);
        settle();
        ASSERT_GT(views().problems().problemCount(), 0);
        EXPECT_THAT(views().problems().topLevelItem(0)->text(0).toStdString(), HasSubstr(message));
        EXPECT_THAT(labelText("state").toStdString(), HasSubstr("last good take"));
        EXPECT_EQ(playback.take(), good);
        playOn(0.3);
    }
}

TEST_F(LiveTest, ASwapAtTenSecondsChangesNothingBeforeThen) {
    choose("After an edit, swap it in at the playhead");
    const Record before = recordOf(*playback.take(), fromSeconds(9.9));
    playback.seek(9.9);
    const QImage earlier = picture();
    playback.seek(10);
    const QImage shaded = picture();
    document.replaceText("Swap",
                         replaced(kYard, "routine wait 60 s", "routine walk to East") + "look Ink { style outline }\n");
    settle();
    EXPECT_TRUE(recordOf(*playback.take(), fromSeconds(9.9)) == before);
    EXPECT_GT(whereIs("Strollers[1]", 20).x, whereIs("Strollers[1]", 10).x + 5);
    EXPECT_TRUE(stage().showsPlan() || picture() != shaded);
    playback.seek(9.9);
    EXPECT_EQ(picture(), earlier);
}

TEST_F(LiveTest, TheViewMenuWritesTheLookIntoTheScript) {
    choose("Cel");
    choose("Outline");
    EXPECT_THAT(document.text(), testing::EndsWith("look Look1 { style outline }\n"));
    settle();
    playback.seek(5);
    choose("Another look from the playhead on");
    settle();
    choose("Cel");
    settle();
    EXPECT_THAT(document.text(), HasSubstr("look Look2 { style cel  from 5 s }"));
    EXPECT_EQ(playback.take()->header().layout.looks.size(), 2U);
    EXPECT_EQ(views().view(), ViewArea::View::Editor);
}

TEST_F(LiveTest, AChasingCameraIsDrivenSmoothlyAndCanBeSetFreeAgain) {
    playback.select(actorNamed("Ann"));
    choose("Edit the cameras");
    auto* subject = window.findChild<QComboBox*>("cameraSubject");
    const auto pick = [subject](const QString& text) {
        subject->setCurrentText(text);
        emit subject->activated(subject->currentIndex());
    };
    pick("Chase Ann from behind");
    settle();
    ASSERT_TRUE(playback.take()->header().layout.cameras.at(0).driven) << document.text();
    EXPECT_FALSE(window.findChild<QWidget*>("addKey")->isVisible());
    std::vector<double> eyes;
    for (int frame = 0; frame < 30; ++frame) {
        playback.seek(5 + frame / 60.0);
        eyes.push_back(stage().view()->eye().x);
    }
    EXPECT_NEAR(eyes.front(), whereIs("Ann", 5).x - 6, 1.2);
    for (std::size_t frame = 2; frame < eyes.size(); ++frame) {
        EXPECT_NEAR((eyes[frame] - eyes[frame - 1]) / (eyes[frame - 1] - eyes[frame - 2]), 1, 0.15) << frame;
    }
    stage().resetCamera();
    EXPECT_NEAR(stage().view()->eye().x, eyes.back(), 1e-6) << "the opening view is through it";
    pick("Nobody");
    settle();
    EXPECT_EQ(simulator.state(), Simulator::State::Finished);
    EXPECT_THAT(document.text(), Not(HasSubstr("driven")));
}

} // namespace
} // namespace troupe::test
