#include "core/body/posing/gait.h"
#include "tests/viewport/scenes.h"
#include "viewport/camera/picking.h"
#include "viewport/presenter.h"

#include <gtest/gtest.h>

namespace troupe {
namespace {

constexpr PictureSize kSize{480, 320};
constexpr ActorId kWagon{0};
constexpr ActorId kRider{1};

/// A green wagon 6 m long and 1 m high, with somebody lying on it, on an empty square. At 5 s a swap adds a red house.
class Movers : public testing::TestWithParam<bool> {
protected:
    static TakeHeader header() {
        const Layout square{.grounds = {{{}, rectangleArea({-20, -20}, {20, 20})}},
                            .props = {{.point = {0, -6}, .model = ModelId(0), .portable = true}},
                            .models = {{"Wagon", {{Shape::Box, {0, 0, 0.5}, {6, 2, 1}}}}}};
        Layout built = square;
        built.origin = {7, 7};
        built.buildings.push_back({{}, rectangleArea({4, 4}, {9, 9}), {3}, Facade::Plain, rgb(0xff0000)});
        return {.layout = square, .swaps = {{fromSeconds(5), {}, built}}};
    }

    void SetUp() override {
        if (GetParam() && !graphics.usable()) {
            GTEST_SKIP() << graphics.obstacle.toStdString();
        }
        staged.writer.recordActor({.id = kWagon,
                                   .name = "Wagon",
                                   .body = BodyKind::Vehicle,
                                   .appearance = {.width = {2}},
                                   .model = ModelId(0),
                                   .colour = rgb(0x00ff00),
                                   .length = {6}});
        staged.writer.recordActor(
            {.id = kRider, .name = "Rider", .appearance = {.top = kWalkerTop, .bottom = kWalkerTop}});
        staged.writer.recordChange({}, kRider, Gesture::Lie);
        staged.runTo(100, [](int) { return StagedTake::Frame{{kWagon}, {kRider, {}, {1}}}; });
        staged.writer.finish();
        presenter.setTake(std::make_shared<const Take>(staged.path));
    }

    QColor colourAt(Point point, double seconds) {
        presenter.setTime(seconds);
        const Point pixel = view.pixelOf(raised(point, 0)).value();
        const QImage image = presenter.draw({view.camera(), kSize}, {}, Quality::Full).image;
        return image.pixelColor(static_cast<int>(pixel.x), static_cast<int>(pixel.y));
    }

    Graphics graphics = GetParam() ? probeGraphics() : Graphics{"No OpenGL."};
    StagedTake staged{{}, header()};
    Presenter presenter{graphics};
    Projection view{mapCamera({rectangleArea({-8, -8}, {8, 8})}, kSize), kSize};
};

TEST_P(Movers, AreDrawnWithTheirRidersBeforeAndAfterASwap) {
    for (const double seconds : {1, 6}) {
        EXPECT_NEAR(colourAt({2.5, 0}, seconds).hue(), 120, 20);
        EXPECT_NEAR(colourAt({0.35, 0}, seconds).hue(), 300, 20);
        EXPECT_GT(colourAt({0, -6}, seconds).lightness(), 150) << "a portable prop is no part of the stage";
    }
    EXPECT_GT(colourAt({0, 1.5}, 1).lightness(), 170) << "a map has no shadows";
    if (GetParam()) {
        view = Projection({.heading = {-kPi / 2}, .tilt = {1}}, kSize);
        EXPECT_LT(colourAt({0, 1.5}, 1).lightness(), 170) << "the wagon's shadow";
    }
}

TEST_P(Movers, StandOnTheStageThatIsInForce) {
    const QColor before = colourAt({6, 6}, 4.9);
    EXPECT_NE(colourAt({6, 6}, 5), before);
    EXPECT_EQ(colourAt({6, 6}, 4.9), before);
}

TEST_P(Movers, ArePickedAnywhereAlongThemButAfterTheirRiders) {
    const auto pickAt = [&](Point point) {
        return pickActor(presenter.cutaway(), *presenter.take(), presenter.poses(), view,
                         view.pixelOf(raised(point, 1)).value());
    };
    EXPECT_EQ(pickAt({-2.8, 0.8}), kWagon);
    EXPECT_EQ(pickAt({0.7, 0}), kRider);
    EXPECT_FALSE(pickAt({0, 2}).valid());
}

INSTANTIATE_TEST_SUITE_P(Either, Movers, testing::Bool(),
                         [](const auto& test) { return test.param ? "OpenGL" : "Plan"; });

TEST(Sitting, KeepsTheFeetOutOfTheGround) {
    using namespace skeleton;
    for (const double seat : {0.0, 0.25, 0.41}) {
        Posture posture = postureOf({});
        addGesture(posture, Gesture::Sit, 1, {.seat = seat});
        const Leg& leg = posture.legs[0];
        const double knee = seat + kHip + posture.rise - (kHip - kKnee) * std::cos(leg.thigh);
        EXPECT_NEAR(knee - (kKnee - kAnkle) * std::cos(leg.shin), kAnkle, 0.005);
    }
}

} // namespace
} // namespace troupe
