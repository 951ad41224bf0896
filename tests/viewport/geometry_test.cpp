#include "core/body/posing/gait.h"
#include "core/scenery/mesh/outlines.h"
#include "core/scenery/scenery.h"
#include "tests/viewport/scenes.h"
#include "viewport/camera/camera_rig.h"
#include "viewport/camera/picking.h"
#include "viewport/overlay/annotations.h"
#include "viewport/overlay/map_legend.h"
#include "viewport/people/crowd_frame.h"

#include <gtest/gtest.h>

namespace troupe {
namespace {

constexpr PictureSize kSize{800, 600};
constexpr Point kFarAway{395131, 5268347};

Projection viewFromSouth() {
    return {cameraOf({"", {0, -24, 6}, {0, 0, 1}}), kSize};
}

TEST(Camera, FindsTheGroundUnderThePixelWhereItIsDrawn) {
    const Projection view({.focus = raised(kFarAway, 0), .heading = {0.7}}, kSize);
    const Point spot = kFarAway + Point{3, -2};
    EXPECT_LT(length(view.groundAt(view.pixelOf(raised(spot, 0)).value()).value() - spot), 1e-6);
    EXPECT_FALSE(view.pixelOf(view.eye() - view.forward()));
}

TEST(Camera, OpensOnAllOfAStageOfAnySize) {
    for (const Point sides : {Point{4, 3}, Point{20, 90}, Point{700, 400}}) {
        const Layout layout{.origin = kFarAway, .grounds = {{{}, rectangleArea(kFarAway, kFarAway + sides)}}};
        for (const Camera& camera : {openingCamera(layout, kSize), mapCamera(actingExtent(layout), kSize)}) {
            const Projection view(camera, kSize);
            Box covered;
            for (const Point corner : layout.grounds[0].area[0].outline) {
                EXPECT_TRUE(view.sees({raised(corner, 0), 0})) << sides.x;
                covered.include(view.pixelOf(raised(corner, 0)).value());
            }
            EXPECT_GT(std::max(covered.size().x / kSize.width, covered.size().y / kSize.height), 0.4) << sides.x;
        }
    }
}

TEST(CameraRig, KeepsTheGroundUnderTheCursor) {
    CameraRig rig;
    rig.open(streetLayout(), kSize);
    const auto groundAt = [&](Point pixel) { return Projection(rig.camera(), kSize).groundAt(pixel).value(); };
    const Point held = groundAt({600, 450});
    rig.zoom(0.5, {600, 450}, kSize);
    EXPECT_LT(length(groundAt({600, 450}) - held), 1e-6);
    rig.pan({600, 450}, {500, 400}, kSize);
    EXPECT_LT(length(groundAt({500, 400}) - held), 1e-6);
    rig.turn({}, {-3});
    EXPECT_GT(rig.camera().eye().z, 0.3);
}

TEST(CameraRig, FollowsFromOutsideBuildings) {
    const Camera inside = cameraOf({"", {0, 15, 4}, {0, 7, 1}});
    EXPECT_LT(clearOfBuildings({streetLayout()}, inside).eye().y, 10);
}

TEST(Picking, TakesTheNearestAndNobodyThroughABuilding) {
    WalkersTake walkers(streetLayout(), {{0, -5}, {0, -6}, {0, 25}}, 0);
    const auto take = walkers.finish();
    std::vector<ActorPose> poses;
    take->posesAt(1, poses);
    const Projection view = viewFromSouth();
    const auto pickAt = [&](Point3 point) {
        return pickActor({take->header().layout}, *take, poses, view, view.pixelOf(point).value());
    };
    EXPECT_EQ(pickAt({0, -6, 1}), ActorId(1));
    EXPECT_FALSE(pickAt({0, 25, 1}).valid());
    EXPECT_FALSE(pickAt({4, -6, 1}).valid());
}

/// The heel and the toe of a foot, along the way and above the ground.
std::array<Point, 2> soleOf(const skeleton::Posture& posture, std::size_t side, double walked) {
    using namespace skeleton;
    const Leg& leg = posture.legs[side];
    const Point ankle = Point{walked, kHip + posture.rise} + rotated({0, kKnee - kHip}, {leg.thigh}) +
                        rotated({0, kAnkle - kKnee}, {leg.shin});
    return {ankle + rotated({-kHeel, -kAnkle}, {leg.foot}), ankle + rotated({kToe, -kAnkle}, {leg.foot})};
}

TEST(Gait, AFootOnTheGroundNeitherSlidesNorSinks) {
    constexpr double kStep = 0.005;
    for (const double speed : {0.3, 0.8, 1.4, 2.0, 3.5}) {
        int contacts = 0;
        for (int step = 0; step < 1000; ++step) {
            const auto sole = [&](int at) { return soleOf(postureOf({at * kStep, speed}), 0, at * kStep); };
            for (std::size_t end = 0; end < 2; ++end) {
                const Point before = sole(step)[end];
                const Point after = sole(step + 1)[end];
                ASSERT_GT(before.y, -0.012) << speed;
                if (std::abs(before.y) < 1e-6 && std::abs(after.y) < 1e-6) {
                    ASSERT_NEAR(before.x, after.x, 1e-4) << speed;
                    ++contacts;
                }
            }
        }
        EXPECT_GT(contacts, 250) << speed;
    }
}

TEST(Gait, EachGestureMovesAnArm) {
    for (const Gesture gesture :
         {Gesture::Wave, Gesture::Talk, Gesture::Phone, Gesture::Point, Gesture::Look, Gesture::Carry, Gesture::Push}) {
        skeleton::Posture posture = postureOf({});
        addGesture(posture, gesture, 1, {});
        EXPECT_GT(std::abs(posture.arms[1].fore - postureOf({}).arms[1].fore), 0.2);
    }
}

TEST(CrowdFrame, LeavesOutTheUnseenAndSimplifiesTheFar) {
    WalkersTake walkers(streetLayout(), {{0, -12}, {0, 30}, {0, 300}, {0, -60}, {1, -12}}, 0);
    const auto take = walkers.finish();
    std::vector<ActorPose> poses;
    take->posesAt(1, poses);
    CrowdFrame crowd;
    crowd.prepare(*take, poses, viewFromSouth(), {1, Quality::Draft, ActorId(4)});
    for (const Detail detail : kDetails) {
        EXPECT_EQ(crowd.figures(detail).size(), 1U);
    }
}

TEST(Shapes, FaceOutwards) {
    for (const Shape shape : {Shape::Box, Shape::Cylinder, Shape::Cone, Shape::Ball, Shape::Foliage}) {
        for (const Detail detail : kDetails) {
            TriangleMesh mesh;
            addPart(mesh, {.shape = shape, .centre = {0, 0, 5}, .size = {2, 3, 1}, .finish = Finish::Gloss}, detail);
            ASSERT_FALSE(mesh.vertices().empty());
            for (const auto& [position, normal, coat] : mesh.vertices()) {
                ASSERT_GT(position[0] * normal[0] + position[1] * normal[1] + (position[2] - 5) * normal[2], 0);
            }
        }
    }
}

TEST(Scenery, LaysKerbsBesideTheRoadButNotAtTheCrossing) {
    Layout layout = streetLayout();
    layout.buildings.clear();
    layout.walls.clear();
    layout.doors.clear();
    const Scenery scenery(layout);
    ASSERT_FALSE(scenery.solids.vertices().empty());
    for (const Vertex& vertex : scenery.solids.vertices()) {
        EXPECT_NEAR(std::abs(vertex.position[1]), 4.1, 0.2);
        EXPECT_GE(std::abs(vertex.position[0]), 2);
    }
}

TEST(Scenery, GivesWindowsToARoundBuilding) {
    const Scenery scenery({.buildings = {{{"Rotunda"}, {{circleRing({}, 8, 48), {}}}}}});
    EXPECT_GE(scenery.windows.pieces().size(), 48U);
}

std::vector<std::string> captionsAt(const Take& take, double seconds, CaptionKind kind, const Emphasis& emphasis = {}) {
    std::vector<ActorPose> poses;
    take.posesAt(seconds, poses);
    std::vector<std::string> texts;
    for (const Caption& caption : Annotator(take).annotate(seconds, poses, viewFromSouth(), emphasis).captions) {
        if (caption.kind == kind) {
            texts.push_back(caption.text + "|" + caption.detail);
        }
    }
    return texts;
}

TEST(Annotations, CountACrowdThatIsStuckInOneCaption) {
    WalkersTake walkers(streetLayout(), {{-2, -6}, {-1, -6}, {0, -6}, {1, -6}, {2, -6}}, 0);
    walkers.runTo(1);
    for (const std::size_t walker : {0, 1, 2, 3, 4, 4}) {
        walkers.writer().recordEvent({fromSeconds(1.1), ActorId(walker), EventKind::Stuck});
    }
    const auto take = walkers.finish();
    EXPECT_EQ(captionsAt(*take, 2, CaptionKind::Stuck), std::vector<std::string>{"5|"});
    EXPECT_TRUE(captionsAt(*take, 2, CaptionKind::Stuck, {.standstills = false}).empty());
}

TEST(MapLegend, MeasuresInRoundLengths) {
    EXPECT_DOUBLE_EQ(roundLengthWithin({73}).value, 50);
    EXPECT_DOUBLE_EQ(roundLengthWithin({0.4}).value, 0.2);
    EXPECT_DOUBLE_EQ(roundLengthWithin({1000}).value, 1000);
}

TEST(Annotations, ShowSpeechStandstillsAndWhatTheSelectedActorDoes) {
    WalkersTake walkers(streetLayout(), {{-6, -6}}, 0.5);
    const ActorId walker(0);
    walkers.writer().recordEvent({.actor = walker, .action = "GoTo", .activity = ActivityId(0), .label = "Off home"});
    walkers.runTo(4);
    walkers.writer().recordEvent({fromSeconds(4.1), walker, EventKind::Say, "", "Hello"});
    walkers.writer().recordEvent({fromSeconds(4.1), walker, EventKind::Stuck});
    const auto take = walkers.finish();

    using Texts = std::vector<std::string>;
    EXPECT_EQ(captionsAt(*take, 4, CaptionKind::Speech), Texts{});
    EXPECT_EQ(captionsAt(*take, 5.5, CaptionKind::Speech), Texts{"Hello|"});
    EXPECT_EQ(captionsAt(*take, 9, CaptionKind::Speech), Texts{});
    EXPECT_EQ(captionsAt(*take, 4, CaptionKind::Stuck).size(), 0U);
    EXPECT_EQ(captionsAt(*take, 5, CaptionKind::Stuck).size(), 1U);
    EXPECT_EQ(captionsAt(*take, 9, CaptionKind::Stuck).size(), 0U);
    EXPECT_EQ(captionsAt(*take, 5, CaptionKind::Selection, {walker}), Texts{"Walker 0|Off home"});
    EXPECT_EQ(captionsAt(*take, 5, CaptionKind::Selection, {.piece = "Lime"}), Texts{"Lime|"});
}

} // namespace
} // namespace troupe
