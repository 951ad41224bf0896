#include "core/body/posing/skeleton.h"
#include "core/scenery/body_mesh.h"
#include "tests/viewport/scenes.h"
#include "viewport/camera/pointing.h"
#include "viewport/people/crowd_frame.h"
#include "viewport/people/portrait.h"

#include <gmock/gmock.h>

namespace troupe {
namespace {

using namespace skeleton;

struct Player {
    Placement placement;
    Gesture gesture = Gesture::None;
    double height = kHeight;
};

/// People who keep still for twelve seconds, seen from close by.
class Tableau {
public:
    explicit Tableau(const std::vector<Player>& players) {
        StagedTake::Frame frame;
        for (const Player& player : players) {
            const ActorId id(frame.size());
            staged_.writer.recordActor({.id = id, .key = Key{id.index()}, .appearance = {{player.height}, {kWidth}}});
            staged_.writer.recordChange({}, id, player.gesture);
            frame.push_back(player.placement);
            frame.back().actor = id;
        }
        staged_.runTo(120, [&](int /*step*/) { return frame; });
        staged_.writer.finish();
        take_.emplace(staged_.path);
    }

    std::vector<Figure> at(double seconds) {
        std::vector<ActorPose> poses;
        take_->posesAt(seconds, poses);
        crowd_.prepare(*take_, poses, Projection({.range = {6}}, {800, 600}), {seconds});
        return crowd_.figures(Detail::High);
    }

private:
    StagedTake staged_{{}};
    std::optional<Take> take_;
    CrowdFrame crowd_;
};

/// On the stage, by the same turns as `person.glsl` makes, for an arm that is not spread.
Point3 rightHandOf(const Figure& figure) {
    const Point side =
        rotated({0, kElbow - kShoulder}, {figure.rightArm[0]}) + rotated({0, kPalm - kElbow}, {figure.rightArm[1]});
    const Point plan = rotated(Point{0, -kArmOut} + rotated({side.x, 0}, {figure.poise[1]}), {figure.rightLeg[3]});
    const Point leant = rotated({plan.x, kShoulder + side.y - kHip}, {-figure.leftLeg[3]});
    const Point offset = rotated({leant.x * figure.build[0], plan.y * figure.build[1]}, {figure.placement[3]});
    return {figure.placement[0] + offset.x, figure.placement[1] + offset.y,
            figure.placement[2] + (kHip + leant.y + figure.build[2]) * figure.build[0]};
}

constexpr Placement kSeated{.elevation = {0.45}, .posture = Gesture::Sit};

TEST(Gestures, ASprayerHoldsTheHoseAndAReacherGetsOverACounter) {
    EXPECT_LT(length(rightHandOf(Tableau({{{}, Gesture::Spray}}).at(1).at(0)) - kHoseGrip), 0.03);
    const Point3 hand = rightHandOf(Tableau({{{}, Gesture::Reach}}).at(1).at(0));
    EXPECT_GT(hand.x, 0.7);
    EXPECT_NEAR(hand.z, 1.2, 0.1);
}

TEST(Gestures, KneelingHandsReachSomebodyOnTheFloor) {
    for (const Gesture gesture : {Gesture::Kneel, Gesture::Examine}) {
        const Point3 hand = rightHandOf(Tableau({{{}, gesture}}).at(1).at(0));
        EXPECT_NEAR(hand.x, 0.6, 0.1);
        EXPECT_NEAR(hand.z, 0.27, 0.1);
    }
}

TEST(Gestures, SeizingHandsFindTheShouldersOfWhoeverIsInFront) {
    for (const auto& [gap, height] : {std::pair{0.55, 1.75}, {0.9, 1.75}, {0.7, 1.4}}) {
        Tableau pair({{{}, Gesture::Seize}, {{.position = {{gap, 0}}}, Gesture::Surrender, height}});
        const std::vector<Figure> figures = pair.at(1);
        EXPECT_LT(length(rightHandOf(figures.at(0)) - Point3{gap - 0.1, -0.17, 0.74 * height}), 0.06) << gap;
        EXPECT_GT(rightHandOf(figures.at(1)).z, 0.97 * height) << "hands up";
    }
}

TEST(Gestures, RightHandsMeetWhateverTheHeightsTheGapAndTheSeat) {
    for (const auto& [gap, height, first] :
         {std::tuple{0.9, 1.75, Placement{}}, {0.7, 1.5, {}}, {1.05, 1.9, {}}, {0.9, 1.6, kSeated}}) {
        Tableau pair(
            {{first, Gesture::Handshake}, {{.position = {{gap, 0}}, .heading = {kPi}}, Gesture::Handshake, height}});
        for (const double seconds : {1.0, 1.15, 1.3}) {
            const std::vector<Figure> figures = pair.at(seconds);
            EXPECT_LT(length(rightHandOf(figures.at(0)) - rightHandOf(figures.at(1))), 0.04) << gap << " " << height;
        }
    }
}

TEST(Gestures, WhoeverSitsStaysSeatedWhateverTheHandsDo) {
    const Figure idle = Tableau({{kSeated, Gesture::Sit}}).at(1).at(0);
    for (const Gesture gesture : {Gesture::Type, Gesture::Eat, Gesture::Drink, Gesture::Read, Gesture::Clean,
                                  Gesture::Handshake, Gesture::Phone, Gesture::Wave, Gesture::Talk}) {
        const Figure figure = Tableau({{kSeated, gesture}}).at(1).at(0);
        EXPECT_EQ(figure.build[2], idle.build[2]) << nameOf(gesture);
        EXPECT_EQ(figure.leftLeg[0], idle.leftLeg[0]) << nameOf(gesture);
        EXPECT_GT(length(rightHandOf(figure) - rightHandOf(idle)), 0.1) << nameOf(gesture);
    }
}

TEST(Gestures, TypingIsAtTheHeightOfADeskAndEatingReachesTheMouth) {
    for (const double height : {1.55, 1.9}) {
        EXPECT_NEAR(rightHandOf(Tableau({{kSeated, Gesture::Type, height}}).at(1).at(0)).z, 0.82, 0.03);
    }
    for (const Gesture gesture : {Gesture::Eat, Gesture::Drink}) {
        Tableau diner({{{}, gesture}});
        std::vector<double> gaps(100);
        for (std::size_t step = 0; step < gaps.size(); ++step) {
            gaps[step] = length(rightHandOf(diner.at(0.1 * static_cast<double>(step)).at(0)) - Point3{0.11, 0, 1.56});
        }
        EXPECT_LT(std::ranges::min(gaps), 0.12);
        EXPECT_GT(std::ranges::max(gaps), 0.4);
    }
}

TEST(Gestures, TheHeadFollowsTheGazeAndTheTrunkALittle) {
    const Figure figure = Tableau({{{.gaze = {-1}}}}).at(1).at(0);
    EXPECT_NEAR(figure.leftArm[3], -1, 0.02);
    EXPECT_NEAR(figure.rightLeg[3], -0.28, 0.05);
    const Figure strained = Tableau({{{.gaze = {2.8}}}}).at(1).at(0);
    EXPECT_LT(strained.leftArm[3] - strained.rightLeg[3], 1.31);
}

TEST(Portrait, ShowsEachPersonsClothesAndHeight) {
    const auto rowsOf = [](const QImage& image, int half, auto matches) {
        int rows = 0;
        for (int y = 0; y < image.height(); ++y) {
            rows += matches(image.pixelColor(image.width() * (3 + 5 * half) / 11, y)) ? 1 : 0;
        }
        return rows;
    };
    const std::array people{Appearance{.height = {1.9}, .top = rgb(0xff0000)},
                            Appearance{.height = {1.1}, .top = rgb(0x0000ff)}};
    const QImage image = drawPortrait(people, {}, {220, 200});
    const int red = rowsOf(image, 0, [](QColor colour) { return colour.red() > 150 && colour.blue() < 50; });
    const int blue = rowsOf(image, 1, [](QColor colour) { return colour.blue() > 150 && colour.red() < 50; });
    EXPECT_GT(blue, 20);
    EXPECT_NEAR(1.0 * red / blue, 1.9 / 1.1, 0.2);
}

TEST(Pointing, NamesActorsPropsDoorsAndPlacesAndGivesThePoint) {
    WalkersTake walkers(streetLayout(), {{28, -10}}, 0);
    const auto take = walkers.finish();
    std::vector<ActorPose> poses;
    take->posesAt(1, poses);
    const Projection view({.focus = {8, -8, 0}, .range = {45}}, {1200, 800});
    const auto at = [&](Point3 point) {
        return pointAt({take->header().layout}, *take, poses, view, *view.pixelOf(point));
    };
    EXPECT_THAT(at({28, -10, 0.5}).names, testing::ElementsAre("Walker 0", "East"));
    EXPECT_THAT(at({-9, -5, 4}).names, testing::ElementsAre("Lime"));
    EXPECT_THAT(at({10, -8, 1}).names, testing::ElementsAre("Gate"));
    EXPECT_THAT(at({3, -12, 0}).names, testing::IsEmpty());
    EXPECT_LT(length(*at({3, -12, 0}).point - Point{3, -12}), 1e-6);
}

} // namespace
} // namespace troupe
