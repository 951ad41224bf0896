#include "core/scenery/mesh/outlines.h"
#include "tests/viewport/scenes.h"
#include "viewport/presenter.h"

#include <gtest/gtest.h>

namespace troupe {
namespace {

constexpr PictureSize kSize{600, 600};
constexpr ActorId kLights{0};

/// A crossroads with lights, a zebra 30 m to the east of it, and a bridge over the road 60 m to the west.
Layout crossroads(DrivingSide side = DrivingSide::Right) {
    Road bridge{{"Bridge"}, {{-60, -80}, {-60, 80}}};
    bridge.grade = Grade::Bridge;
    return {.drivingSide = side,
            .roads = {{{"Main"}, {{-90, 0}, {90, 0}}}, {{"Side"}, {{0, -60}, {0, 60}}}, bridge},
            .crossings = {{{"Zebra"}, {30, 0}}},
            .lights = {{{"Lights"}, {0, 0}}}};
}

/// The pole for those who drive east.
SignalPole eastboundPole(const Streetscape& streets) {
    return *std::ranges::find_if(streets.signalPoles,
                                 [](const SignalPole& pole) { return !pole.forWalkers() && pole.facing.x < -0.9; });
}

TEST(Streets, HaveAPoleAtTheNearKerbOfEachApproach) {
    for (const DrivingSide side : {DrivingSide::Right, DrivingSide::Left}) {
        const Streetscape streets = streetscapeOf(crossroads(side));
        EXPECT_EQ(std::ranges::count(streets.signalPoles, false, &SignalPole::forWalkers), 4);
        EXPECT_EQ(eastboundPole(streets).foot.y < 0, side == DrivingSide::Right);
        for (const SignalPole& pole : streets.signalPoles) {
            EXPECT_FALSE(contains(streets.network.carriageway, inPlan(pole.foot)));
        }
    }
}

TEST(Streets, ArePaintedOnlyWhereVehiclesDriveAndNotInsideAJunction) {
    Layout layout = crossroads();
    layout.roads.pop_back();
    const Streetscape streets = streetscapeOf(layout);
    ASSERT_FALSE(streets.markings.empty());
    for (const std::vector<Marking>& group : streets.markings) {
        for (const Marking& marking : group) {
            const Point middle = inPlan(marking[0] + marking[2]) / 2;
            EXPECT_TRUE(contains(streets.network.carriageway, middle));
            EXPECT_GT(length(middle), 3);
        }
    }
}

TEST(Streets, ShowWalkersRedOnceTheyMayNoLongerStart) {
    const SignalPole pole{.phase = Phase::First};
    EXPECT_EQ(aspectOf(pole, {.green = Phase::First, .walk = true}), Aspect::Green);
    EXPECT_EQ(aspectOf(pole, {.green = Phase::First}), Aspect::Red);
    EXPECT_EQ(aspectOf(pole, {.green = Phase::Second, .walk = true}), Aspect::Red);
}

/// With OpenGL and without. Those who drive east have green until 2 s, amber until 4 s, and then red.
class StreetPictures : public testing::TestWithParam<bool> {
protected:
    void SetUp() override {
        if (GetParam() && !graphics.usable()) {
            GTEST_SKIP() << graphics.obstacle.toStdString();
        }
        const double stream = pole.phase == Phase::First ? 1 : 2;
        staged.writer.recordActor({.id = kLights, .name = "Lights", .body = BodyKind::None});
        staged.writer.recordChange({}, kLights, MetricChange{"green", Quantity{stream}});
        staged.runTo(19);
        staged.writer.recordChange(fromSeconds(2), kLights, MetricChange{"amber", true});
        staged.runTo(39);
        staged.writer.recordChange(fromSeconds(4), kLights, MetricChange{"green", Quantity{3 - stream}});
        staged.runTo(60);
        staged.writer.finish();
        take = std::make_shared<const Take>(staged.path);
        presenter.setTake(take);
    }

    Picture draw(double seconds, const Emphasis& emphasis = {}) {
        presenter.setTime(seconds);
        return presenter.draw({view.camera(), kSize}, emphasis, Quality::Full);
    }

    [[nodiscard]] QColor colourAt(const Picture& picture, Point point) const {
        const Point pixel = view.pixelOf(raised(point, 0)).value();
        return picture.image.pixelColor(static_cast<int>(pixel.x), static_cast<int>(pixel.y));
    }

    void lookDownOn(Point middle) {
        view = {mapCamera({rectangleArea(middle - Point{12, 12}, middle + Point{12, 12})}, kSize), kSize};
    }

    Graphics graphics = GetParam() ? probeGraphics() : Graphics{"No OpenGL."};
    SignalPole pole = eastboundPole(streetscapeOf(crossroads()));
    StagedTake staged{{}, {.credit = "© Mappers", .layout = crossroads()}};
    std::shared_ptr<const Take> take;
    Presenter presenter{graphics};
    Projection view{{}, kSize};
};

TEST_P(StreetPictures, ShowWhatTheLightsShow) {
    const Point stopLine = boundsOf({{pole.stopLine, {}}}).centre() + Point{0, 1.2};
    lookDownOn(stopLine);
    EXPECT_NEAR(colourAt(draw(1), stopLine).hue(), 148, 15);
    EXPECT_NEAR(colourAt(draw(3), stopLine).hue(), 41, 15);
    EXPECT_NEAR(colourAt(draw(5), stopLine).hue(), 3, 15);
    if (!GetParam()) {
        return;
    }
    view = {cameraOf({"", pole.foot + Point3{-4, 0, 3}, pole.foot + kUp * 3}), kSize};
    const auto pixelsOfHue = [&](double seconds, int hue) {
        const QImage image = draw(seconds).image;
        int count = 0;
        for (int row = 0; row < kSize.height; ++row) {
            const QColor colour = image.pixelColor(kSize.width / 2, row);
            count += std::abs(colour.hue() - hue) < 15 && colour.saturation() > 150 && colour.value() > 200 ? 1 : 0;
        }
        return count;
    };
    EXPECT_GT(pixelsOfHue(1, 148), 10);
    EXPECT_EQ(pixelsOfHue(1, 3), 0);
    EXPECT_GT(pixelsOfHue(5, 3), 10);
    EXPECT_EQ(pixelsOfHue(5, 148), 0);
}

TEST_P(StreetPictures, HaveZebraBarsBetweenSidewalks) {
    lookDownOn({30, 0});
    const Picture picture = draw(0);
    int bars = 0;
    bool onBar = false;
    for (int step = -62; step <= 62; ++step) {
        const bool white = colourAt(picture, {31, step * 0.05}).lightness() > 180;
        bars += white && !onBar ? 1 : 0;
        onBar = white;
    }
    EXPECT_EQ(bars, 7);
    EXPECT_LT(colourAt(picture, {38, 2}).lightness(), colourAt(picture, {38, 5}).lightness() - 50);
}

TEST_P(StreetPictures, HaveTheBridgeOverTheSidewalk) {
    lookDownOn({-60, 0});
    const Picture picture = draw(0);
    EXPECT_LT(colourAt(picture, {-58.5, 5}).lightness(), colourAt(picture, {-50, 5}).lightness() - 50);
}

TEST_P(StreetPictures, MarkASelectedLightAndCarryTheCredit) {
    lookDownOn({});
    const Picture picture = draw(1, {kLights});
    ASSERT_EQ(picture.captions.size(), 1U);
    EXPECT_EQ(picture.captions[0].text, "Lights");
    EXPECT_TRUE(picture.footnotes.contains("© Mappers"));
}

INSTANTIATE_TEST_SUITE_P(Either, StreetPictures, testing::Bool(),
                         [](const auto& test) { return test.param ? "OpenGL" : "Plan"; });

} // namespace
} // namespace troupe
