#include "core/body/posing/gait.h"
#include "core/body/posing/skeleton_pose.h"
#include "core/scenery/body_mesh.h"
#include "tests/viewport/scenes.h"
#include "viewport/camera/camera_rig.h"
#include "viewport/camera/picking.h"
#include "viewport/presenter.h"

#include <gtest/gtest.h>

namespace troupe {
namespace {

constexpr PictureSize kSize{480, 320};
constexpr ActorId kAnn{0};
constexpr ActorId kPlank{1};

/// Ann waves on the origin. At 2 s she is barely simulated, and at 3 s she has been thrown up in the air, and a green
/// plank that lay on the ground stands on end.
class Puppets : public testing::Test {
protected:
    void SetUp() override {
        const Appearance looks{
            .top = kWalkerTop, .bottom = kWalkerTop, .outfit = Outfit::Dress, .accessory = Accessory::Hat};
        staged.writer.recordActor({.id = kAnn, .name = "Ann", .appearance = looks});
        staged.writer.recordActor({.id = kPlank, .body = BodyKind::Prop, .model = ModelId(0), .colour = rgb(0x00ff00)});
        staged.writer.recordChange({}, kAnn, Gesture::Wave);
        const Build build = buildOf(looks);
        PuppetPose puppet = pointsOf(placeBones(skeletonIn(postureOf({}), build, {1.5, 0, 1}, {}), build), build);
        puppet.actor = kAnn;
        const PropPose plank{kPlank, {-2, 0, 1}, {0.1}, {0, std::sqrt(0.5), 0, std::sqrt(0.5)}};
        staged.writer.recordBodies({fromSeconds(3), {puppet}, {plank}});
        puppet.presence = 0.001;
        staged.writer.recordBodies({fromSeconds(2), {puppet}});
        staged.runTo(40, [](int) { return StagedTake::Frame{{kAnn, {}, {}, {-1}}, {kPlank, {{-2, 0}}}}; });
        staged.writer.finish();
        presenter.setTake(std::make_shared<const Take>(staged.path));
    }

    QImage pictureAt(double seconds) {
        presenter.setTime(seconds);
        return presenter.draw({view.camera(), kSize}, {}, Quality::Full).image;
    }

    [[nodiscard]] QColor colourAt(const QImage& image, Point3 point) const {
        const Point pixel = view.pixelOf(point).value();
        return image.pixelColor(static_cast<int>(pixel.x), static_cast<int>(pixel.y));
    }

    Graphics graphics = probeGraphics();
    StagedTake staged{{},
                      {.layout = {.grounds = {{{}, rectangleArea({-20, -20}, {20, 20})}},
                                  .models = {{"Plank", {{Shape::Box, {0, 0, 0.1}, {2, 0.3, 0.2}}}}}}}};
    Presenter presenter{graphics};
    Projection view{{.focus = {0, 0, 1.3}, .tilt = {0.1}, .range = {6}}, kSize};
};

TEST_F(Puppets, AreDrawnWhereTheyAreSimulatedAndLoosePropsWithTheirSpin) {
    if (!graphics.usable()) {
        GTEST_SKIP() << graphics.obstacle.toStdString();
    }
    const auto isAnn = [](QColor colour) { return colour.green() < 60 && colour.red() > 100; };
    const QImage thrown = pictureAt(3);
    EXPECT_TRUE(isAnn(colourAt(thrown, {1.5, 0, 2.2})));
    EXPECT_FALSE(isAnn(colourAt(thrown, {0, 0, 1.2})));
    const QColor plank = colourAt(thrown, {-2, 0, 1.8});
    EXPECT_GT(plank.green(), plank.blue() + 60);
}

TEST_F(Puppets, LookAsTheyDidWhenTheSimulationTakesOver) {
    if (!graphics.usable()) {
        GTEST_SKIP() << graphics.obstacle.toStdString();
    }
    const double lastPosed = toSeconds(fromSeconds(2) - kPoseInterval);
    ASSERT_EQ(presenter.take()->bodiesAt(lastPosed + 0.001).puppets.size(), 1U);
    const QImage posed = pictureAt(lastPosed);
    const QImage simulated = pictureAt(lastPosed + 0.001);
    int differing = 0;
    for (int pixel = 0; pixel < kSize.width * kSize.height; ++pixel) {
        const QPoint at(pixel % kSize.width, pixel / kSize.width);
        differing += std::abs(qGray(simulated.pixel(at)) - qGray(posed.pixel(at))) > 40 ? 1 : 0;
    }
    EXPECT_LT(differing, 40);
}

TEST_F(Puppets, HaveTheEyesCameraInTheirHeads) {
    const auto eyesAt = [&](double seconds) {
        CameraRig rig;
        rig.setMode(CameraMode::Eyes);
        rig.track(subjectOf(*presenter.take(), kAnn, seconds));
        return rig.camera();
    };
    const PuppetPose thrown = presenter.take()->bodiesAt(3).puppets.at(0);
    EXPECT_LT(length(eyesAt(3).eye() - thrown[BodyPart::Head]), 0.01);
    EXPECT_GT(dot(eyesAt(3).forward(), thrown.gaze), 0.99);
    EXPECT_LT(length(eyesAt(2).eye() - eyesAt(1).eye()), 0.01);
    EXPECT_GT(dot(eyesAt(2).forward(), eyesAt(1).forward()), 0.999);
}

TEST(Bags, HangFromARaisedHand) {
    skeleton::Posture posture{.lean = 0.4};
    posture.arms[0] = {1.5, 2};
    const PlacedBones bones = placeBones(skeletonIn(posture, {}, {}, {1}), {});
    const auto [handle, turn] = placeBag(bones, {});
    EXPECT_LT(length(handle - pointsOf(bones, {})[BodyPart::LeftHand]), 1e-6);
    EXPECT_LT(turn.radiansTo(Rotation::about(kUp, 1)), 1e-6);
}

TEST_F(Puppets, ArePickedWhereTheyAreSeen) {
    presenter.setTime(3);
    const auto pickedAt = [&](Point3 point) {
        return pickActor(presenter.cutaway(), *presenter.take(), presenter.poses(), view, view.pixelOf(point).value(),
                         presenter.take()->bodiesAt(3));
    };
    EXPECT_EQ(pickedAt({1.5, 0, 2.5}), kAnn);
    EXPECT_EQ(pickedAt({0, 0, 1}), ActorId());
}

} // namespace
} // namespace troupe
