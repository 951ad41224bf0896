#include "tests/viewport/scenes.h"
#include "viewport/heat/heat_layer.h"
#include "viewport/presenter.h"

#include <gmock/gmock.h>

namespace troupe {
namespace {

constexpr Level kUpstairs{1};
constexpr PictureSize kSize{400, 300};

/// A hall with a gallery over its eastern end, and stairs up to that.
Layout galleryLayout() {
    return {.grounds = {{{"Hall"}, rectangleArea({-10, -6}, {10, 6})},
                        {{"Gallery", {}, kUpstairs}, rectangleArea({4, -6}, {10, 6})}},
            .storeys = {{{"Upstairs", {}, kUpstairs}, {3}}},
            .flights = {{{"Main"}, FlightKind::Stairs, {-2, 0}, {4, 0}, kUpstairs, {3}}},
            .measureSites = {{{"Count"}, {{-8, -4}, {-8, 4}}},
                             {{"Wide", {}, kUpstairs}, {}, rectangleArea({1, -4}, {8, 4})}}};
}

/// It has 1 on the ground south of y = 2, and 4 upstairs.
std::shared_ptr<const HeatLayer> twoTones() {
    auto map = std::make_shared<HeatMap>(HeatMap{.kind = HeatKind::PeakDensity, .cell = {2}});
    for (const Level level : {Level::Ground, kUpstairs}) {
        for (int row = -3; row < (level == kUpstairs ? 3 : 1); ++row) {
            for (int column = -3; column < 5; ++column) {
                map->cells.push_back({level, row, column, level == kUpstairs ? 4.0 : 1.0});
            }
        }
    }
    return std::make_shared<const HeatLayer>(map, HeatScale(*map), "");
}

class HeatOnStage : public testing::TestWithParam<bool> {
protected:
    void SetUp() override {
        if (GetParam() && !probeGraphics().usable()) {
            GTEST_SKIP() << "no OpenGL";
        }
        presenter.setTake(walkers.finish());
    }

    /// Whether the picture has about that colour at a point of the stage.
    [[nodiscard]] bool shows(const Picture& picture, Point3 point, Colour wanted) const {
        const Point pixel = shot.inFrame().pixelOf(GetParam() ? point : raised(inPlan(point), 0)).value_or(Point{});
        const QColor seen = picture.image.pixelColor(static_cast<int>(pixel.x), static_cast<int>(pixel.y));
        return std::abs(seen.red() - wanted.red) + std::abs(seen.green() - wanted.green) +
                   std::abs(seen.blue() - wanted.blue) <
               75;
    }

    WalkersTake walkers{galleryLayout(), {}};
    Presenter presenter{GetParam() ? probeGraphics() : Graphics{"No OpenGL."}};
    Shot shot{GetParam() ? cameraOf({"", {-6, -12, 22}, {0, 0, 0}}) : mapCamera(actingExtent(galleryLayout()), kSize),
              kSize};
};

TEST_P(HeatOnStage, CoversEachFloorThatIsShownWithItsOwnMap) {
    const auto heat = twoTones();
    const auto [low, high] = std::pair(heat->scale.colourOf(1), heat->scale.colourOf(4));
    presenter.setHeat(heat);
    Picture picture = presenter.draw(shot, {}, Quality::Full);
    EXPECT_TRUE(shows(picture, {-4, -4, 0}, low));
    EXPECT_FALSE(shows(picture, {-4, 4, 0}, low)) << "no value";
    EXPECT_TRUE(shows(picture, {7, -3, 3}, high));
    EXPECT_TRUE(!GetParam() || (shows(picture, {-0.5, 0, 0.75}, low) && shows(picture, {2.5, 0, 2.25}, high)))
        << "stairs";

    presenter.setTopLevel(Level::Ground);
    EXPECT_TRUE(shows(presenter.draw(shot, {}, Quality::Draft), {7, -3, 0}, low));
    presenter.setHeat(nullptr);
    picture = presenter.draw(shot, {}, Quality::Draft);
    EXPECT_FALSE(shows(picture, {7, -3, 0}, low));
    EXPECT_EQ(picture.heat, nullptr);
}

TEST_P(HeatOnStage, MarksMeasuresOnlyWhenAsked) {
    constexpr Colour kTeal = rgb(0x0fb5a5);
    EXPECT_FALSE(shows(presenter.draw(shot, {}, Quality::Full), {-8, 2, 0}, kTeal));
    const Picture picture = presenter.draw(shot, {.measureSites = true}, Quality::Full);
    EXPECT_TRUE(shows(picture, {-8, 2, 0}, kTeal));
    EXPECT_THAT(picture.captions, testing::UnorderedElementsAre(testing::Field(&Caption::text, "Count"),
                                                                testing::Field(&Caption::text, "Wide")));
    EXPECT_TRUE(shows(picture, {8, 2, 3}, kTeal));
    EXPECT_FALSE(shows(picture, {1, 3, 3}, kTeal)) << "beyond the edge of the gallery";
}

INSTANTIATE_TEST_SUITE_P(WithAndWithoutOpenGl, HeatOnStage, testing::Bool());

TEST(HeatLayers, ReadTheFirstSurfaceThatIsShown) {
    const Layout layout = galleryLayout();
    const auto under = [&](Point point, Level top) {
        return twoTones()->valueAlong({raised(point, 20), kUp * -1}, {layout, top});
    };
    EXPECT_EQ(under({7, -3}, kUpstairs), 4);
    EXPECT_EQ(under({7, -3}, Level::Ground), 1);
    EXPECT_EQ(under({-1, 0}, kUpstairs), 1);
    EXPECT_EQ(under({3, 0}, Level::Ground), 4) << "the top of the stairs";
    EXPECT_EQ(under({-4, 4}, kUpstairs), std::nullopt);
}

} // namespace
} // namespace troupe
