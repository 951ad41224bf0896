#include "core/stage/segment.h"
#include "core/take/measures/heat_scale.h"
#include "tests/support/failure_of.h"
#include "tests/support/staged_take.h"

#include <gmock/gmock.h>

namespace troupe {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::Optional;

constexpr double kDisc = kPi * 1.13 * 1.13;

Area rectangle(Point low, Point high) {
    return {{cornersOf({low, high})}};
}

/// Two rooms of 10 m by 10 m, with a wall between them at x = 10.
Layout twoRooms(Point corner = {}) {
    return {.origin = corner + Point{10, 5},
            .grounds = {{{"Floor"}, rectangle(corner, corner + Point{20, 10})}},
            .walls = {{{"Middle"}, {corner + Point{10, 0}, corner + Point{10, 10}}}}};
}

/// A take, of ten seconds unless told otherwise, in which everybody is where `spotsAt` says.
class Scene {
public:
    using Spots = std::vector<std::optional<Position>>;

    Scene(const Layout& layout, const std::function<Spots(int step)>& spotsAt, int steps = 100)
        : staged_(std::vector<std::string>(spotsAt(0).size(), "Walker"), {.layout = layout}) {
        staged_.runTo(steps, [&](int step) {
            StagedTake::Frame frame;
            for (std::size_t index = 0; const std::optional<Position>& spot : spotsAt(step)) {
                if (spot) {
                    frame.push_back({ActorId(index), *spot});
                }
                ++index;
            }
            return frame;
        });
        staged_.writer.finish();
    }

    [[nodiscard]] HeatMap map(HeatKind kind, const HeatRequest& request = {}) const {
        return makeHeatMap(Take(staged_.path), kind, request, [](double /*share*/) {});
    }

    [[nodiscard]] const std::filesystem::path& path() const { return staged_.path; }

private:
    StagedTake staged_;
};

/// Somebody every 25 cm throughout the western room, which makes 16 a square metre. Of a thinner crowd, so few are
/// within reach of a corner that one more or less would be an eighth of the density.
Scene::Spots packedWest(Point corner) {
    Scene::Spots spots;
    for (int column = 0; column < 40; ++column) {
        for (int row = 0; row < 40; ++row) {
            spots.emplace_back(Position{corner + Point{0.12 + 0.2475 * column, 0.12 + 0.25 * row}});
        }
    }
    return spots;
}

TEST(HeatMaps, GiveAnEvenCrowdItsDensityUpToTheWallsAndNoneBeyond) {
    for (const Point corner : {Point{}, Point{-40, -8}, Point{395'130, 5'268'340}}) {
        const Scene scene(twoRooms(corner), [&](int /*step*/) { return packedWest(corner); }, 2);
        for (const Metres cell : {Metres{0.2}, Metres{0.5}, Metres{2}}) {
            const HeatMap map = scene.map(HeatKind::MeanDensity, {.cell = cell});
            for (const Point spot : {Point{5.1, 5.1}, Point{0.1, 0.1}, Point{9.7, 5.1}, Point{9.7, 9.9}}) {
                EXPECT_THAT(map.valueAt({corner + spot}), Optional(DoubleNear(16, 1.6)))
                    << formatPoint(spot) << cell.value;
            }
            EXPECT_EQ(map.valueAt({corner + Point{10.3, 5.1}}), std::nullopt) << "behind the wall";
            EXPECT_EQ(map.valueAt({corner + Point{-0.1, 5.1}}), std::nullopt) << "off the floor";
        }
    }
}

TEST(HeatMaps, SeeSomebodyRightOnAnEdgeFromItsOwnSideOnly) {
    const Layout layout{
        .grounds = {{{"West"}, rectangle({0, 0}, {10, 10})}, {{"East"}, rectangle({10.5, 0}, {20, 10})}}};
    const Scene scene(layout, [](int /*step*/) { return Scene::Spots{Position{{10, 5.25}}}; }, 2);
    const HeatMap map = scene.map(HeatKind::PeakDensity);
    EXPECT_GT(map.valueAt({{9.75, 5.25}}), 1 / kDisc);
    EXPECT_EQ(map.valueAt({{10.75, 5.25}}), std::nullopt);
}

TEST(HeatMaps, CountFurnitureAgainstTheFloorButSeeThoseWhoSitOnIt) {
    Layout layout = twoRooms();
    layout.props = {{{"Bench"}, "Bench", {5.25, 5.25}, {}, cornersOf({{4.75, 4.75}, {5.75, 5.75}})}};
    const Scene scene(layout, [](int /*step*/) { return Scene::Spots{Position{{5.25, 5.25}}}; }, 2);
    const HeatMap map = scene.map(HeatKind::PeakDensity);
    EXPECT_THAT(map.valueAt({{5.25, 5.25}}), Optional(DoubleNear(1 / (kDisc - 1), 0.005)));
    EXPECT_GT(map.valueAt({{6.25, 5.25}}), 1 / kDisc);
}

TEST(HeatMaps, TellMeanPeakAndCongestionApart) {
    // One stays, and two more are there for the last two of ten seconds.
    const Scene scene(twoRooms(), [](int step) {
        const auto late = step >= 80 ? std::optional(Position{{5.5, 5.25}}) : std::nullopt;
        return Scene::Spots{Position{{5, 5}}, late, late};
    });
    const Position spot{{5.25, 5.25}};
    EXPECT_THAT(scene.map(HeatKind::MeanDensity).valueAt(spot), Optional(DoubleNear(1.4 / kDisc, 1e-6)));
    EXPECT_THAT(scene.map(HeatKind::PeakDensity).valueAt(spot), Optional(DoubleNear(3 / kDisc, 1e-6)));
    EXPECT_EQ(scene.map(HeatKind::Congestion, {.congestedFrom = 0.7}).valueAt(spot), 2);
    EXPECT_TRUE(scene.map(HeatKind::Congestion).cells.empty());
    EXPECT_THAT(scene.map(HeatKind::PeakDensity, {.span = {{}, fromSeconds(8)}}).valueAt(spot),
                Optional(DoubleNear(1 / kDisc, 1e-6)));
    EXPECT_THAT(scene.map(HeatKind::PeakDensity, {.actor = ActorId(1)}).valueAt(spot),
                Optional(DoubleNear(1 / kDisc, 1e-6)));
}

TEST(HeatMaps, FollowAWalkerCellByCellAndLevelByLevel) {
    constexpr Level kUpstairs{1};
    const Scene scene(twoRooms(), [](int step) {
        return Scene::Spots{Position{{0.1 * step, 2.2}, step < 50 ? Level::Ground : kUpstairs}};
    });
    const HeatMap stays = scene.map(HeatKind::TimeSpent);
    EXPECT_THAT(stays.levels(), ElementsAre(Level::Ground, kUpstairs));
    EXPECT_EQ(stays.cells.size(), 20);
    EXPECT_THAT(stays.cells, testing::Each(testing::Field(&HeatCell::value, 0.5)));
    EXPECT_EQ(stays.valueAt({{7, 2.2}}), std::nullopt);
    EXPECT_THAT(scene.map(HeatKind::Speed).cells, testing::Each(testing::Field(&HeatCell::value, DoubleNear(1, 1e-9))))
        << "appearing is no standstill";
    EXPECT_EQ(scene.map(HeatKind::LastOccupied, {.span = {fromSeconds(2), kNever}}).valueAt({{3.2, 2.2}}), 1.4);
}

TEST(HeatMaps, CountAPassAgainOnlyAfterTenSecondsAway) {
    const auto passesAfter = [](int stepsAway) {
        const auto spotsAt = [stepsAway](int step) {
            return Scene::Spots{Position{{step >= 5 && step < 5 + stepsAway ? 2.0 : 1.0, 1}}};
        };
        return Scene(twoRooms(), spotsAt, 120).map(HeatKind::Use).valueAt({{1, 1}});
    };
    EXPECT_EQ(passesAfter(100), 1);
    EXPECT_EQ(passesAfter(101), 2);
}

TEST(HeatMaps, LeaveOutVehiclesAndRiders) {
    StagedTake staged({"Ann"}, {.layout = twoRooms()});
    staged.writer.recordActor({.id = ActorId(1), .name = "Bus", .body = BodyKind::Vehicle});
    staged.writer.recordChange(fromSeconds(4), ActorId(0), CarrierChange{ActorId(1)});
    staged.runTo(100, [](int /*step*/) { return StagedTake::Frame{{ActorId(0), {{1, 1}}}, {ActorId(1), {{5, 5}}}}; });
    const Take take = staged.finish();
    HeatMapper mapper(take);
    for (int round = 0; round < 2; ++round) {
        EXPECT_THAT(mapper.make({HeatKind::TimeSpent}, {}, [](double /*share*/) {}).front().cells,
                    ElementsAre(HeatCell{Level::Ground, 2, 2, 4}));
    }
}

TEST(HeatMaps, HoldTheirSpanToWhatIsRecordedAndCanBeStopped) {
    const Scene scene(twoRooms(), [](int /*step*/) { return Scene::Spots{Position{{1, 1}}}; });
    const HeatMap beyond = scene.map(HeatKind::TimeSpent, {.span = {fromSeconds(60), fromSeconds(70)}});
    EXPECT_EQ(beyond.span.begin, fromSeconds(10));
    EXPECT_EQ(beyond.valueAt({{1, 1}}), 0.1);
    EXPECT_THROW(
        makeHeatMap(Take(scene.path()), HeatKind::Use, {}, [](double /*share*/) { throw std::range_error("stop"); }),
        std::range_error);
}

TEST(HeatMaps, TakeLargerCellsInACityAndRefuseTooManySmallOnes) {
    const Layout city{.grounds = {{{"Land"}, rectangle({0, 0}, {3000, 3000})}}};
    const Scene scene(city, [](int step) {
        Scene::Spots spots;
        for (int walker = 0; walker < 1100; ++walker) {
            spots.emplace_back(Position{{1.0 + step, 1.0 + walker}});
        }
        return spots;
    });
    const HeatMap map = scene.map(HeatKind::Use);
    EXPECT_EQ(map.cell, Metres{2});
    EXPECT_LE(pictureOf(map, Level::Ground, HeatScale(map), 100).height, 100);
    EXPECT_THAT(failureOf([&] { return scene.map(HeatKind::Use, {.cell = Metres{0.1}}); }),
                testing::HasSubstr("choose larger cells"));
}

std::vector<std::string> textsOf(const std::vector<HeatTick>& ticks) {
    std::vector<std::string> texts(ticks.size());
    std::ranges::transform(ticks, texts.begin(), &HeatTick::text);
    return texts;
}

TEST(HeatScales, EndAtARoundNumberAndGrowSteadilyDarker) {
    const HeatMap map{.kind = HeatKind::PeakDensity, .cells = {{.value = 0.3}, {.column = 1, .value = 3.4}}};
    const HeatScale scale(map);
    EXPECT_THAT(textsOf(scale.ticks()), ElementsAre("0", "1", "2", "3", "4"));
    EXPECT_EQ(HeatScale(map, HeatColours::Even, 2).ticks().back().text, "≥ 2");
    const auto greyAt = [&](int tenths) {
        const Colour colour = scale.colourAt(tenths / 10.0);
        const auto light = [](int channel) { return std::pow(channel / 255.0, 2.2); };
        // The CIE's lightness, from 0 to 100.
        return 116 *
                   std::cbrt(0.2126 * light(colour.red) + 0.7152 * light(colour.green) + 0.0722 * light(colour.blue)) -
               16;
    };
    for (int tenths = 0; tenths < 10; ++tenths) {
        EXPECT_NEAR(greyAt(tenths) - greyAt(tenths + 1), 8, 1.5) << tenths;
    }
    EXPECT_THAT(textsOf(HeatScale({.kind = HeatKind::TimeSpent, .cells = {{.value = 240}}}).ticks()),
                ElementsAre("0.1", "1", "10", "100", "1000"));
}

TEST(HeatScales, GiveOnlyDensitiesLevelsOfService) {
    const HeatScale walkways({.kind = HeatKind::MeanDensity}, HeatColours::Walkways);
    EXPECT_THAT(textsOf(walkways.ticks()), ElementsAre("0.31", "0.43", "0.72", "1.08", "2.15"));
    EXPECT_EQ(walkways.letterOf(1 / kDisc), "A") << "somebody alone";
    EXPECT_EQ(walkways.letterOf(1.1), "E");
    EXPECT_EQ(walkways.letterOf(9), "F");
    EXPECT_EQ(HeatScale({.kind = HeatKind::Speed}, HeatColours::Walkways).colours(), HeatColours::Even);
}

TEST(HeatPictures, HaveNorthUpAndAreClearWhereThereIsNoValue) {
    const HeatMap map{.kind = HeatKind::Use, .cells = {{Level::Ground, -1, 2, 1}, {Level::Ground, 0, 3, 5}}};
    const HeatScale scale(map);
    const HeatPicture picture = pictureOf(map, Level::Ground, scale);
    EXPECT_EQ(picture.covers.low, (Point{1, -0.5}));
    EXPECT_EQ(picture.covers.high, (Point{2, 0.5}));
    const auto [high, low] = std::pair(scale.colourOf(5), scale.colourOf(1));
    EXPECT_THAT(picture.bytes, ElementsAre(0, 0, 0, 0, high.red, high.green, high.blue, 255, low.red, low.green,
                                           low.blue, 255, 0, 0, 0, 0));
}

} // namespace
} // namespace troupe
