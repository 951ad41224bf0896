#include "core/body/posing/gait.h"
#include "tests/viewport/scenes.h"
#include "viewport/effects/fire.h"
#include "viewport/presenter.h"

#include <gtest/gtest.h>

namespace troupe {
namespace {

constexpr PictureSize kSize{400, 300};
constexpr ActorId kCar{0};
constexpr ActorId kFirefighter{1};
constexpr Point kPost{-6, -2};

/// A green car on dark ground burns from 2 s to 14 s, and steams from 24 s to 28 s. A firefighter comes from the south
/// and sprays it from 8 s to 12 s, and sprays nothing in particular from 16 s to 20 s.
class Blaze {
public:
    Blaze() {
        TakeWriter& writer = staged_.writer;
        writer.recordActor({.id = kCar,
                            .name = "Car",
                            .body = BodyKind::Vehicle,
                            .appearance = {.width = {2}},
                            .colour = rgb(0x00ff00),
                            .length = {4}});
        writer.recordActor({.id = kFirefighter, .name = "Ann", .appearance = {.accessory = Accessory::Helmet}});
        const auto metric = [&](double seconds, const char* name, double value) {
            runTo(seconds);
            writer.recordChange(fromSeconds(seconds), kCar, MetricChange{name, Quantity{value}});
        };
        const auto spray = [&](double from, double until, const char* target, ActivityId activity) {
            for (const auto& [seconds, kind] : {std::pair{from, EventKind::Start}, {until, EventKind::End}}) {
                runTo(seconds);
                writer.recordEvent({fromSeconds(seconds), kFirefighter, kind, "Douse", target, {}, {}, activity});
                writer.recordChange(fromSeconds(seconds), kFirefighter,
                                    kind == EventKind::Start ? Gesture::Spray : Gesture::None);
            }
        };
        metric(2, "flames", 1);
        spray(8, 12, "Car", ActivityId(0));
        metric(14, "flames", 0);
        spray(16, 20, "", ActivityId(1));
        metric(24, "smoke", 1);
        metric(28, "smoke", 0);
        runTo(40);
        writer.finish();
        take = std::make_shared<const Take>(staged_.path);
    }

    Effects effectsAt(double seconds) {
        Effects effects;
        addFire(effects, *take, take->poseOf(kCar, seconds).value(), *fires_.historyOf(*take, kCar, seconds), seconds);
        return effects;
    }

    Effects hoseAt(double seconds) {
        Effects effects;
        addHose(effects, hoses_.hoseOf(*take, take->poseOf(kFirefighter, seconds).value(), seconds));
        return effects;
    }

    std::shared_ptr<const Take> take;

private:
    void runTo(double seconds) {
        staged_.runTo(static_cast<int>(10 * seconds) - 1, [](int step) {
            return StagedTake::Frame{{kCar}, {kFirefighter, {kPost - Point{0, 0.2 * std::max(50 - step, 0)}}}};
        });
    }

    StagedTake staged_{{}, {.layout = {.grounds = {{{}, rectangleArea({-300, -300}, {300, 300}), Surface::Asphalt}}}}};
    FireLog fires_;
    HoseLog hoses_;
};

std::vector<Sprite> vapoursOf(const Effects& effects, SpriteShape shape) {
    std::vector<Sprite> sprites = effects.vapours;
    std::erase_if(sprites, [&](const Sprite& sprite) { return sprite.shape != shape; });
    return sprites;
}

TEST(Intensity, RisesAndFallsSmoothlyAndSumsWhatItHasBeen) {
    Intensity flames;
    flames.set(1, 1);
    flames.set(5, 0.5);
    flames.set(5.5, 0);
    EXPECT_EQ(flames.at(1), 0);
    EXPECT_EQ(flames.at(4), 1);
    EXPECT_EQ(flames.at(7.5), 0);
    for (int frame = 0; frame < 200; ++frame) {
        EXPECT_NEAR(flames.at(frame / 25.0), flames.at((frame + 1) / 25.0), 0.05);
    }
    EXPECT_DOUBLE_EQ(flames.doseBy(100), 4.25);
    EXPECT_EQ(flames.lastFelt(0.5), std::nullopt);
    EXPECT_EQ(flames.lastFelt(100), 5.5);
}

TEST(Fire, HasDarkSmokeThatOutlastsItAndSteamIsPale) {
    Blaze blaze;
    EXPECT_TRUE(blaze.effectsAt(1.9).vapours.empty());
    const Effects after = blaze.effectsAt(17);
    EXPECT_TRUE(vapoursOf(after, SpriteShape::Flame).empty());
    ASSERT_FALSE(after.vapours.empty());
    for (const Sprite& puff : after.vapours) {
        EXPECT_LT(puff.colour.green, 150);
    }
    const Effects steaming = blaze.effectsAt(27);
    ASSERT_FALSE(steaming.vapours.empty());
    for (const Sprite& puff : steaming.vapours) {
        EXPECT_GT(puff.colour.green, 200);
    }
    EXPECT_TRUE(blaze.effectsAt(36).vapours.empty());
}

TEST(Fire, IsFoundInATakeThatHasGrown) {
    StagedTake staged({"Car"});
    staged.runTo(20);
    Take take(staged.path);
    FireLog log;
    EXPECT_EQ(log.historyOf(take, kCar, 0), nullptr);
    staged.writer.recordChange(fromSeconds(2.1), kCar, MetricChange{"flames", Quantity{7}});
    staged.runTo(60);
    staged.writer.finish();
    take.refresh();
    const FireHistory* history = log.historyOf(take, kCar, 5);
    ASSERT_NE(history, nullptr);
    EXPECT_EQ(history->flames.at(5), 1) << "no fiercer than 1";
}

TEST(Hoses, LandOnTheTargetOfTheActionOrElseAhead) {
    Blaze blaze;
    const auto landing = [&](double seconds) {
        const std::vector<Sprite> mist = vapoursOf(blaze.hoseAt(seconds), SpriteShape::Puff);
        return mist.at(0).centre;
    };
    for (const double seconds : {9.5, 10.2, 11.0}) {
        EXPECT_LT(std::abs(landing(seconds).x), 2);
        EXPECT_LT(std::abs(landing(seconds).y), 1);
        EXPECT_GT(landing(seconds).z, 1);
    }
    EXPECT_LT(length(landing(18) - raised(kPost + Point{5, 0}, 0)), 0.8);
}

TEST(Hoses, LieAlongTheWayThatTheirHolderCame) {
    const Point3 end = Blaze().hoseAt(10).tubes.at(0).line.back();
    EXPECT_NEAR(end.x, kPost.x, 0.5);
    EXPECT_LT(end.y, kPost.y - 8);
    EXPECT_LT(end.z, 0.1);
}

TEST(Sprinting, LeansFurtherThanRunningAndLeavesTheGround) {
    using namespace skeleton;
    EXPECT_GT(postureOf({.speed = 4.5}).lean, postureOf({.speed = 3}).lean + 0.1);
    int aloft = 0;
    for (int step = 0; step < 100; ++step) {
        const Posture posture = postureOf({.walked = 0.1 * step, .speed = 4.5});
        aloft += std::ranges::all_of(posture.legs, [&](const Leg& leg) {
            const double drop = (kHip - kKnee) * std::cos(leg.thigh) + (kKnee - kAnkle) * std::cos(leg.shin);
            return kHip + posture.rise - drop > kAnkle + 0.1;
        });
    }
    EXPECT_GT(aloft, 20);
}

class Blazes : public testing::TestWithParam<bool> {
protected:
    void SetUp() override {
        if (GetParam() && !graphics.usable()) {
            GTEST_SKIP() << graphics.obstacle.toStdString();
        }
        presenter.setTake(blaze.take);
    }

    QImage pictureAt(double seconds, Quality quality = Quality::Full) {
        presenter.setTime(seconds);
        return presenter.draw({camera, kSize}, {}, quality).image;
    }

    int pixelsAt(double seconds, bool (*wanted)(QColor), Quality quality = Quality::Full) {
        const QImage image = pictureAt(seconds, quality);
        int count = 0;
        for (int pixel = 0; pixel < image.width() * image.height(); ++pixel) {
            count += wanted(image.pixelColor(pixel % image.width(), pixel / image.width())) ? 1 : 0;
        }
        return count;
    }

    static bool isFlame(QColor colour) { return colour.red() > 225 && colour.green() < 170 && colour.blue() < 80; }

    Graphics graphics = GetParam() ? probeGraphics() : Graphics{"No OpenGL."};
    Blaze blaze;
    Presenter presenter{graphics};
    Camera camera =
        GetParam() ? cameraOf({"", {-2, -14, 6}, {-2, 0, 1}}) : mapCamera({rectangleArea({-8, -6}, {8, 6})}, kSize);
};

TEST_P(Blazes, ShowFlamesOnlyWhileTheyBurn) {
    for (const Quality quality : {Quality::Draft, Quality::Full}) {
        EXPECT_EQ(pixelsAt(1.9, isFlame, quality), 0);
        EXPECT_GT(pixelsAt(6, isFlame, quality), 400);
        EXPECT_EQ(pixelsAt(16, isFlame, quality), 0);
    }
}

TEST_P(Blazes, AreMarkedOnAWideMap) {
    camera = mapCamera({rectangleArea({-300, -300}, {300, 300})}, kSize);
    EXPECT_EQ(pixelsAt(1.9, isFlame), 0);
    EXPECT_GT(pixelsAt(6, isFlame), 30);
}

TEST_P(Blazes, LeaveTheCarCharred) {
    const auto isPaint = [](QColor colour) { return colour.green() > colour.red() + 90; };
    EXPECT_GT(pixelsAt(1.9, isPaint), 1000);
    EXPECT_EQ(pixelsAt(38, isPaint), 0);
}

TEST_P(Blazes, ShowWaterOnlyWhileItIsSprayedAndAHelmetThroughout) {
    const auto isWater = [](QColor colour) { return colour.blue() > 190 && colour.blue() > colour.red() + 15; };
    const auto isHelmet = [](QColor colour) {
        return colour.green() > 140 && colour.red() > 160 && colour.blue() < 70;
    };
    camera = GetParam() ? cameraOf({"", {-4, -9, 9}, {-4, -2, 0}}) : camera;
    EXPECT_GT(pixelsAt(18, isWater), pixelsAt(21, isWater) + 60);
    EXPECT_GT(pixelsAt(38, isHelmet), 10);
}

TEST_P(Blazes, AreTheSameHoweverThePlayheadGotThere) {
    const QImage first = pictureAt(10.43);
    EXPECT_NE(pictureAt(10.53), first);
    for (const double seconds : {18.0, 0.0, 8.2, 38.0, 11.9}) {
        pictureAt(seconds);
    }
    EXPECT_EQ(pictureAt(10.43), first);
}

INSTANTIATE_TEST_SUITE_P(Either, Blazes, testing::Bool(),
                         [](const auto& test) { return test.param ? "OpenGL" : "Plan"; });

} // namespace
} // namespace troupe
