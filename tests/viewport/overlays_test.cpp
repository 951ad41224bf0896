#include "core/take/body_records.h"
#include "core/take/signal_records.h"
#include "tests/viewport/scenes.h"
#include "viewport/overlay/bubble.h"
#include "viewport/presenter.h"

#include <gmock/gmock.h>

namespace troupe {
namespace {

using testing::IsEmpty;
using testing::SizeIs;

const Shot kShot{cameraOf({"", {0, -34, 16}, {0, -6, 0}}), {640, 400}};

/// What the overlays add at one second, with the first walker selected.
Annotations overlaid(const Take& take, const OverlayChoice& choice, QString* note = nullptr) {
    std::vector<ActorPose> poses;
    take.posesAt(1, poses);
    Annotations made;
    const QStringList said = Overlays().add({take, 1, {take.header().layout, kEveryLevel}, {}, poses, kShot.inFrame()},
                                            {.selected = ActorId(0), .overlays = choice}, made);
    if (note != nullptr) {
        *note = said.join(' ');
    }
    return made;
}

double farthestEast(const Annotations& made) {
    double east = -HUGE_VAL;
    for (const GroundMark& mark : made.marks) {
        east = std::max(east, std::ranges::max(mark.outline, {}, &Point::x).x);
    }
    return east;
}

TEST(Overlays, SensesTakeInThoseAheadAndInTheOpen) {
    // Ahead, behind, beyond the wall, and too far off.
    const Layout layout{.walls = {{{"Screen"}, {{4, 2}, {4, 9}}, {0.2}, {3}}}};
    WalkersTake walkers(layout, {{0, 0}, {6, -2}, {-3, 0}, {7, 6}, {25, -3}}, 0);
    const Annotations made = overlaid(*walkers.finish(), {.senses = true});
    ASSERT_THAT(made.strokes, SizeIs(1));
    EXPECT_NEAR(made.strokes[0].to.x, kShot.inFrame().pixelOf({6, -2, 0.86})->x, 2);
    EXPECT_NEAR(farthestEast(made), 20, 0.3);
    for (const GroundMark& mark : made.marks) {
        EXPECT_FALSE(contains(Area{{mark.outline}}, {9, 9}));
    }
}

TEST(Overlays, SensesReachAsFarAsTheActorsMetricsSay) {
    WalkersTake walkers({}, {{0, 0}, {6, 0}}, 0);
    walkers.writer().recordChange({}, ActorId(0), MetricChange{"sight", Quantity{5, kLength}});
    walkers.writer().recordChange({}, ActorId(0), MetricChange{"hearing", Quantity{2, kLength}});
    const Annotations made = overlaid(*walkers.finish(), {.senses = true});
    EXPECT_THAT(made.strokes, IsEmpty());
    EXPECT_NEAR(farthestEast(made), 5, 0.2);
}

TEST(Overlays, RoutesAreTheSelectedActorsOrEverybodys) {
    WalkersTake walkers({}, {{-10, 0}, {0, -4}}, 1);
    const auto take = walkers.finish();
    EXPECT_NEAR(farthestEast(overlaid(*take, {.routes = true})), 0, 0.4);
    EXPECT_NEAR(farthestEast(overlaid(*take, {.routes = true, .everybody = true})), 10, 0.4);
}

TEST(Overlays, ShowPullsPlantedFeetAndActivationsOrSayWhyThereAreNone) {
    WalkersTake walkers({}, {{0, 0}}, 0);
    PuppetPose puppet{.actor = ActorId(0), .planted = {true, false}};
    puppet[BodyPart::RightHand] = {0, 0, 1};
    for (int step = 0; step <= 20; ++step) {
        const Ticks end = kMotionStep * step;
        for (Ticks time = std::max(Ticks{}, end - kMotionStep + kPoseInterval); time <= end; time += kPoseInterval) {
            walkers.writer().recordBodies({time, {puppet}, {}, {{ActorId(0), BodyPart::RightHand, {30, 0, 0}}}});
        }
        walkers.writer().recordSignals(
            {end, {{ActorId(0), "noise"}, {ActorId(0), "Reach", ReadingKind::Activation, {2}, 1}}});
        walkers.runTo(step / 10.0 + 0.01);
    }
    QString note;
    const Annotations made = overlaid(*walkers.finish(), {.forces = true, .activations = true}, &note);
    EXPECT_TRUE(note.isEmpty());
    EXPECT_THAT(made.marks, SizeIs(1));
    ASSERT_THAT(made.strokes, SizeIs(1));
    EXPECT_GT(made.strokes[0].to.x, made.strokes[0].from.x + 5);
    ASSERT_THAT(made.gaugeCards, SizeIs(1));
    EXPECT_THAT(made.gaugeCards[0].gauges, testing::ElementsAre(testing::FieldsAre("Reach", 2, 1)));
    EXPECT_FALSE(made.gaugeCards[0].actor.empty());
    EXPECT_EQ(made.gaugeCards[0].anchor.x < made.gaugeCards[0].subject.x, made.gaugeCards[0].onTheLeft);

    WalkersTake posed({}, {{0, 0}});
    overlaid(*posed.finish(), {.forces = true}, &note);
    EXPECT_THAT(note.toStdString(), testing::HasSubstr("No forces"));
}

TEST(Bubbles, OfThoseWhoSpeakAtOnceStayApartAndInThePicture) {
    const QRectF frame(0, 0, 640, 400);
    std::vector<QRectF> taken;
    for (const std::string& words : {std::string("Hello!"), std::string("Well, and how have you been all this time?"),
                                     std::string(900, 'a') + " b"}) {
        EXPECT_TRUE(Bubble({CaptionKind::Speech, {600, 220}, words}).place(frame, taken));
        EXPECT_TRUE(frame.contains(taken.back()));
        EXPECT_EQ(std::ranges::count_if(taken, [&](const QRectF& box) { return box.intersects(taken.back()); }), 1);
    }
}

TEST(Bubbles, StayAboveTheSpeakerWhateverIsBelow) {
    std::vector<QRectF> taken{{200, 260, 200, 40}};
    ASSERT_TRUE(Bubble({CaptionKind::Speech, {300, 200}, "Boo!"}).place({0, 0, 640, 400}, taken));
    EXPECT_LT(taken.back().bottom(), 200);
}

int pixelsNear(const QImage& image, Colour colour, int tolerance) {
    int count = 0;
    for (int pixel = 0; pixel < image.width() * image.height(); ++pixel) {
        const QRgb found = image.pixel(pixel % image.width(), pixel / image.width());
        count += std::max({std::abs(qRed(found) - colour.red), std::abs(qGreen(found) - colour.green),
                           std::abs(qBlue(found) - colour.blue)}) <= tolerance
                     ? 1
                     : 0;
    }
    return count;
}

TEST(Looks, FollowEachOtherInTimeAndLeaveNoTraceInTheShadedOne) {
    const Graphics graphics = probeGraphics();
    if (!graphics.usable()) {
        GTEST_SKIP() << graphics.obstacle.toStdString();
    }
    constexpr Colour kInk = rgb(0x0000ff);
    constexpr Colour kPaper = rgb(0xffff80);
    Layout layout = streetLayout();
    layout.looks = {{"Cartoon", fromSeconds(2), RenderStyle::Cel, 3, 6, kInk, kPaper},
                    {"Board", fromSeconds(4), RenderStyle::Outline, 3, 6, kInk, kPaper},
                    {"Bare", fromSeconds(6), RenderStyle::Cel, 3, 0, kInk, kPaper}};
    WalkersTake walkers(layout, {{-2, -10}}, 0);
    Presenter presenter(graphics);
    presenter.setTake(walkers.finish());
    const auto pictureAt = [&](double seconds, Quality quality) {
        presenter.setTime(seconds);
        return presenter.draw({cameraOf({"", {0, -20, 5}, {0, 0, 1}}), {480, 360}}, {}, quality).image;
    };
    const QImage shaded = pictureAt(1, Quality::Full);
    EXPECT_EQ(pixelsNear(shaded, kInk, 40), 0);
    for (const Quality quality : {Quality::Draft, Quality::Full}) {
        const QImage cel = pictureAt(3, quality);
        EXPECT_GT(pixelsNear(cel, kInk, 40), 500);
        EXPECT_GT(pixelsNear(cel, kWalkerTop, 40), 30);
        const QImage outline = pictureAt(5, quality);
        EXPECT_GT(pixelsNear(outline, kInk, 40), 500);
        EXPECT_GT(pixelsNear(outline, kPaper, 45), 480 * 360 * 7 / 10);
        EXPECT_EQ(pixelsNear(outline, kWalkerTop, 40), 0);
        EXPECT_EQ(pixelsNear(pictureAt(7, quality), kInk, 40), 0);
    }
    EXPECT_EQ(pictureAt(1, Quality::Full), shaded);
}

} // namespace
} // namespace troupe
