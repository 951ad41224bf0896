#include "core/scenery/levels.h"
#include "core/scenery/relief.h"
#include "tests/viewport/scenes.h"
#include "viewport/render/graphics.h"
#include "viewport/viewport.h"

#include <QMenu>
#include <QTest>
#include <QToolButton>
#include <gtest/gtest.h>

namespace troupe {
namespace {

constexpr Level kUpstairs{1};
constexpr ActorId kBelow{0};
constexpr ActorId kAbove{1};
constexpr ActorId kClimber{2};

/// A hall whose eastern half lies under a gallery, with stairs up to it from the west.
Layout hall() {
    return {.grounds = {{{"Hall"}, rectangleArea({-8, -5}, {8, 5}), Surface::Floor},
                        {{"Gallery", {}, kUpstairs}, rectangleArea({0, -5}, {8, 5}), Surface::Floor}},
            .storeys = {{{"Upstairs", {}, kUpstairs}, {3}}},
            .flights = {{{"Stairs"}, FlightKind::Stairs, {-6, 0}, {0, 0}, kUpstairs}}};
}

TEST(Relief, FollowsAFlightButNotForSomebodyUnderIt) {
    const Relief relief(hall(), {});
    const Underfoot onIt = relief.under({.position = {{-2, 0}, kUpstairs}, .elevation = {2}});
    EXPECT_NEAR(onIt.height, 2, 1e-9);
    EXPECT_NEAR(onIt.slope.x, 0.5, 1e-9);
    EXPECT_EQ(relief.under({.position = {{-0.5, 0}}}).height, 0);
    EXPECT_EQ(relief.under({.position = {{4, 0}, kUpstairs}, .elevation = {3.45}}).height, 3) << "on a chair";
}

/// With OpenGL and without. One person stands under the gallery, one on it, and one on the upper half of the stairs.
class Floors : public testing::TestWithParam<bool> {
protected:
    void SetUp() override {
        if (GetParam() && viewport.showsPlan()) {
            GTEST_SKIP() << "There is no OpenGL.";
        }
        for (const ActorId actor : {kBelow, kAbove, kClimber}) {
            staged.writer.recordActor({.id = actor, .appearance = {.top = kWalkerTop, .bottom = kWalkerTop}});
        }
        staged.runTo(10, [](int) {
            return StagedTake::Frame{
                {kBelow, {{4, 3}}}, {kAbove, {{6, -3}, kUpstairs}, {3}}, {kClimber, {{-2, 0}, kUpstairs}, {2}}};
        });
        staged.writer.finish();
        viewport.resize(640, 480);
        viewport.setTake(std::make_shared<const Take>(staged.path));
        viewport.show();
    }

    std::optional<QPoint> whereIs(ActorId actor) {
        EXPECT_TRUE(QTest::qWaitFor([&] { return viewport.settled(); }, 120'000));
        return viewport.whereIs(actor);
    }

    bool isSeen(ActorId actor) {
        const std::optional<QPoint> middle = whereIs(actor);
        const QImage image = viewport.grab().toImage();
        for (int across = -8; middle && across <= 8; ++across) {
            const QColor colour = image.pixelColor(*middle + QPoint(across, 0));
            if (colour.green() < 90 && colour.red() > 140 && colour.blue() > 140) {
                return true;
            }
        }
        return false;
    }

    StagedTake staged{{}, {.layout = hall()}};
    Viewport viewport{GetParam() ? probeGraphics() : Graphics{"No OpenGL."}};
};

TEST_P(Floors, HideWhoIsUnderThemUntilCutAway) {
    EXPECT_TRUE(isSeen(kAbove));
    EXPECT_TRUE(isSeen(kClimber));
    EXPECT_FALSE(isSeen(kBelow));
    QTest::mouseClick(&viewport, Qt::LeftButton, {}, whereIs(kBelow).value());
    EXPECT_FALSE(viewport.selection().valid());

    const auto* button = viewport.findChild<QToolButton*>("floors");
    ASSERT_TRUE(QTest::qWaitFor([&] { return button->isVisible(); }));
    button->menu()->actions().back()->trigger();
    EXPECT_EQ(button->text(), "Ground floor ▾");
    EXPECT_FALSE(whereIs(kAbove));
    EXPECT_TRUE(isSeen(kClimber));
    EXPECT_TRUE(isSeen(kBelow));

    QTest::keyClick(&viewport, Qt::Key_PageUp, Qt::ShiftModifier);
    EXPECT_TRUE(isSeen(kAbove));
}

TEST_P(Floors, AreCutAwayToShowWhoeverIsFramed) {
    viewport.frameActor(kBelow);
    EXPECT_TRUE(isSeen(kBelow));
    viewport.frameActor(kAbove);
    EXPECT_TRUE(isSeen(kAbove));
}

INSTANTIATE_TEST_SUITE_P(Either, Floors, testing::Bool(),
                         [](const auto& test) { return test.param ? "OpenGL" : "Plan"; });

} // namespace
} // namespace troupe
