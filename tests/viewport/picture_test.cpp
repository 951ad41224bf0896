#include "tests/viewport/scenes.h"
#include "viewport/presenter.h"
#include "viewport/still.h"
#include "viewport/viewport.h"

#include <QSignalSpy>
#include <QTest>
#include <QToolButton>
#include <gtest/gtest.h>

namespace troupe {
namespace {

constexpr PictureSize kSize{320, 240};

Camera fromSouth(Point middle = {}) {
    return cameraOf({"", raised(middle + Point{0, -20}, 5), raised(middle, 1)});
}

QColor colourAt(const QImage& image, const Camera& camera, Point3 point) {
    const Point pixel = Projection(camera, {image.width(), image.height()}).pixelOf(point).value();
    return image.pixelColor(static_cast<int>(pixel.x), static_cast<int>(pixel.y));
}

bool isWalker(const QColor& colour) {
    return colour.green() < 90 && colour.red() > 140 && colour.blue() > 140;
}

int pixelsThatDiffer(const QImage& first, const QImage& second) {
    int different = 0;
    for (int pixel = 0; pixel < first.width() * first.height(); ++pixel) {
        const QPoint where(pixel % first.width(), pixel / first.width());
        different += std::abs(qGray(first.pixel(where)) - qGray(second.pixel(where))) > 24 ? 1 : 0;
    }
    return different;
}

class Pictures : public testing::Test {
protected:
    void SetUp() override {
        if (!graphics.usable()) {
            GTEST_SKIP() << graphics.obstacle.toStdString();
        }
    }

    Graphics graphics = probeGraphics();
};

TEST_F(Pictures, ShowTheStageAndThePeopleOnTheFirstTry) {
    WalkersTake walkers(streetLayout(), {{-2, -10}, {0, 25}}, 0);
    const Still still = Photographer(graphics, walkers.finish()).draw(1, {fromSouth()}, kSize);
    const auto at = [&](Point3 point) { return colourAt(still.image, fromSouth(), point); };
    EXPECT_TRUE(still.whyPlan.isEmpty());
    EXPECT_TRUE(isWalker(at({-2, -10, 1.2})));
    EXPECT_FALSE(isWalker(at({0, 25, 1.2}))) << "behind the shop";
    EXPECT_LT(at({5, 2, 0}).lightness(), at({2, -7, 0}).lightness() - 50) << "asphalt is darker than paving";
    EXPECT_GT(at({0, 10, 4.6}).red(), at({0, 10, 4.6}).blue() + 60) << "brick";
}

TEST_F(Pictures, AreTheSameFarFromTheOrigin) {
    const auto pictureAt = [&](Point middle) {
        WalkersTake walkers(streetLayout(middle), {middle + Point{-2, -10}});
        return Photographer(graphics, walkers.finish()).draw(1, {fromSouth(middle)}, kSize).image;
    };
    EXPECT_LT(pixelsThatDiffer(pictureAt({}), pictureAt({395131, 5268347})), 200);
}

TEST_F(Pictures, DoNotDependOnWhatWasDrawnBefore) {
    WalkersTake walkers(streetLayout(), {{-2, -10}});
    WalkersTake others({}, {{3, 3}});
    const Shot shot{fromSouth(), {640, 480}};
    const auto take = walkers.finish();
    Presenter presenter(graphics);
    presenter.setTake(take);
    const QImage first = presenter.draw(shot, {}, Quality::Full).image;

    presenter.setTake(others.finish());
    presenter.draw({Camera{}, kSize}, {}, Quality::Full);
    presenter.setTake(take);
    presenter.draw({Camera{}, kSize}, {ActorId(0)}, Quality::Draft);
    int parts = 1;
    for (; !presenter.refine(shot); ++parts) {
        presenter.draw(shot, {}, Quality::Draft);
    }
    EXPECT_GT(parts, 1);
    EXPECT_EQ(presenter.draw(shot, {}, Quality::Full).image, first);

    // This leaves the fine backdrop as it is, but casts other shadows.
    presenter.draw({Camera{.focus = {60, 0, 0}, .range = {3}}, kSize}, {}, Quality::Draft);
    EXPECT_EQ(presenter.draw(shot, {}, Quality::Full).image, first);
}

TEST_F(Pictures, InDraftDifferLittleFromFullOverEitherBackdrop) {
    WalkersTake walkers(streetLayout(), {{-2, -10}}, 0);
    Presenter presenter(graphics);
    presenter.setTake(walkers.finish());
    for (const Point middle : {Point{}, Point{3, 0}}) {
        const Shot shot{fromSouth(middle), {801, 500}};
        const QImage coarse = presenter.draw(shot, {}, Quality::Draft).image.scaled(801, 500);
        const QImage full = presenter.draw(shot, {}, Quality::Full).image;
        const QImage fine = presenter.draw(shot, {}, Quality::Draft).image;
        EXPECT_TRUE(isWalker(colourAt(coarse, shot.camera, {-2, -10, 1.2})));
        EXPECT_TRUE(isWalker(colourAt(fine, shot.camera, {-2, -10, 1.2})));
        EXPECT_LT(pixelsThatDiffer(full, coarse), 20'000);
        EXPECT_LT(pixelsThatDiffer(full, fine), 300);
    }
}

TEST_F(Pictures, ShowSomebodyOnTheMapOfAWholeTown) {
    const Layout town{.grounds = {{{}, rectangleArea({-900, -900}, {900, 900})}}};
    WalkersTake walkers(town, {{100, 200}}, 0);
    const Camera map = mapCamera(actingExtent(town), kSize);
    EXPECT_TRUE(
        isWalker(colourAt(Photographer(graphics, walkers.finish()).draw(1, {map}, kSize).image, map, {100, 200, 0})));
}

TEST_F(Pictures, ShowADoorOnceItHasShut) {
    WalkersTake walkers(streetLayout(), {});
    walkers.runTo(2);
    walkers.writer().recordDoor(fromSeconds(2.1), DoorId(0), false);
    const Camera camera = cameraOf({"", {10, -14, 2}, {10, -8, 1}});
    Presenter presenter(graphics);
    presenter.setTake(walkers.finish());
    const auto showsWood = [&](double seconds) {
        presenter.setTime(seconds);
        return colourAt(presenter.draw({camera, kSize}, {}, Quality::Draft).image, camera, {9.7, -8, 1}).saturation() >
               140;
    };
    EXPECT_FALSE(showsWood(1));
    EXPECT_TRUE(showsWood(3));
}

/// With OpenGL and without.
class View : public testing::TestWithParam<bool> {
protected:
    void SetUp() override {
        if (GetParam() && viewport.showsPlan()) {
            GTEST_SKIP() << "There is no OpenGL.";
        }
        viewport.resize(640, 400);
        viewport.setTake(take);
        viewport.show();
        ASSERT_TRUE(settles());
    }

    bool settles() {
        return QTest::qWaitFor([&] { return viewport.settled(); }, 120'000);
    }

    QPoint walker() {
        EXPECT_TRUE(settles());
        return viewport.whereIs(ActorId(0)).value_or(QPoint(-1, -1));
    }

    WalkersTake walkers{streetLayout(), {{-2, -10}, {8, 6}}};
    std::shared_ptr<const Take> take = walkers.finish();
    Viewport viewport{GetParam() ? probeGraphics() : Graphics{"No OpenGL."}};
};

TEST_P(View, SelectsWhoeverIsClicked) {
    const QSignalSpy picks(&viewport, &Viewport::picked);
    viewport.frameActor(ActorId(0));
    const QPoint middle = walker();
    EXPECT_TRUE(isWalker(viewport.grab().toImage().pixelColor(middle + (GetParam() ? QPoint(0, -6) : QPoint(-3, 0)))));
    QTest::mouseClick(&viewport, Qt::LeftButton, {}, middle);
    EXPECT_EQ(viewport.selection(), ActorId(0));
    QTest::mouseClick(&viewport, Qt::LeftButton, {}, middle + QPoint(60, 0));
    EXPECT_FALSE(viewport.selection().valid());
    EXPECT_EQ(picks.size(), 2);
}

TEST_P(View, KeepsTheUsersCameraForANewTake) {
    const QPoint opening = walker();
    QTest::keyClick(&viewport, Qt::Key_A);
    const QPoint moved = walker();
    EXPECT_GT(moved.x(), opening.x() + 20);
    viewport.setTake(take);
    EXPECT_EQ(walker(), moved);
    viewport.resetCamera();
    EXPECT_EQ(walker(), opening);
}

TEST_P(View, ReachesFullQualityAfterBeingHiddenHalfway) {
    viewport.setTime(3);
    viewport.repaint();
    viewport.hide();
    QTest::qWait(300);
    viewport.show();
    EXPECT_TRUE(settles());
}

TEST_P(View, KeepsItsButtonsWholeWhenNarrow) {
    viewport.resize(360, 300);
    ASSERT_TRUE(QTest::qWaitFor([&] { return viewport.width() == 360; }) && settles());
    QCoreApplication::processEvents();
    for (const QToolButton* button : viewport.findChildren<QToolButton*>()) {
        EXPECT_TRUE(!button->isVisible() || button->width() >= button->sizeHint().width());
    }
}

TEST_P(View, FollowsOnlyInThreeDimensions) {
    viewport.setSelection(ActorId(0));
    viewport.setCameraMode(CameraMode::Follow);
    viewport.setTime(6);
    EXPECT_EQ(viewport.cameraMode(), GetParam() ? CameraMode::Follow : CameraMode::Map);
    EXPECT_EQ((walker() - viewport.rect().center()).manhattanLength() < 30, GetParam());
}

TEST_P(View, ShrugsOffWhatTheTakeLacks) {
    viewport.setSelection(ActorId(99));
    viewport.setCameraMode(CameraMode::Eyes);
    viewport.framePiece("Nowhere");
    viewport.setTime(1e6);
    EXPECT_FALSE(viewport.useCamera("Nowhere"));
    EXPECT_GE(walker().x(), 0);
    viewport.setTake(nullptr);
    viewport.repaint();
    EXPECT_FALSE(viewport.whereIs(ActorId(0)));
}

INSTANTIATE_TEST_SUITE_P(Either, View, testing::Bool(),
                         [](const auto& test) { return test.param ? "OpenGL" : "Plan"; });

} // namespace
} // namespace troupe
