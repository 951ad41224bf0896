#include "core/base/units.h"
#include "viewport/film/burn_in.h"
#include "viewport/film/frame_pattern.h"

#include <gtest/gtest.h>

namespace troupe {
namespace {

constexpr FrameRate kTelevision{24000, 1001};

TEST(FilmRules, RatesAreExactAndCanBeWrittenBack) {
    for (const auto& [typed, rate] : {std::pair{"24", FrameRate{24, 1}},
                                      {"23.976", kTelevision},
                                      {"23,976", kTelevision},
                                      {"23.976024", kTelevision},
                                      {"24000/1001", kTelevision},
                                      {"29.970", {30000, 1001}},
                                      {"2997/100", {2997, 100}},
                                      {"12.5", {25, 2}},
                                      {"1/3", {1, 3}}}) {
        EXPECT_EQ(readFrameRate(typed), rate) << typed;
        EXPECT_EQ(readFrameRate(writtenRate(rate)), rate) << typed;
    }
    for (const char* typed : {"", "0", "-24", "24/0", "0/0", "1001", "nan", "1e2", "24 fps", "999.999999"}) {
        EXPECT_FALSE(readFrameRate(typed)) << typed;
    }
}

TEST(FilmRules, AFilmHasEachFrameThatIsBeforeItsEnd) {
    EXPECT_EQ((FrameTimes{10, 30}).count(), 480);
    EXPECT_EQ((FrameTimes{10, 30.01}).count(), 481);
    EXPECT_EQ((FrameTimes{0.1, 0.4, {10, 1}}).count(), 3);
    EXPECT_EQ((FrameTimes{0, 1001, kTelevision}).count(), 24000);
    EXPECT_EQ((FrameTimes{0, 8 * 3600, {25, 1}, 600}).count(), 1200);
    EXPECT_EQ((FrameTimes{0, 0.1, {1, 100}, 100000}).count(), 1);
    EXPECT_EQ((FrameTimes{5, 5}).count(), 0);
}

TEST(FilmRules, APartOfAFilmHasTheVeryTimesOfTheWhole) {
    for (const FrameRate rate : {FrameRate{24, 1}, FrameRate{25, 1}, kTelevision}) {
        const FrameTimes whole{0, 4000, rate};
        for (std::int64_t first = 1; first < 90'000; first += 997) {
            const FrameTimes part{rate.timeOf(first), rate.timeOf(first + 50), rate};
            ASSERT_EQ(part.count(), 50);
            for (std::int64_t index = 0; index < part.count(); ++index) {
                ASSERT_EQ(part.timeOf(index), whole.timeOf(first + index));
            }
        }
    }
    EXPECT_EQ((FrameTimes{0.1, 1, {10, 1}}).timeOf(2), toSeconds(fromSeconds(0.3)));
}

TEST(FilmRules, TimeCodeCountsFramesAndTheClockGoesRoundMidnight) {
    EXPECT_EQ(timeCodeOf(3665.5, {24, 1}).toStdString(), "01:01:05:12");
    EXPECT_EQ(timeCodeOf(kTelevision.timeOf(24 * 3600 - 1), kTelevision).toStdString(), "00:59:59:23");
    EXPECT_EQ(timeCodeOf(100.08, {25, 2}).toStdString(), "00:01:40:01");
    EXPECT_EQ(sceneClockOf(3600.9, "2026-05-04T23:30:00").toStdString(), "00:30:00");
    EXPECT_EQ(sceneClockOf(65, "").toStdString(), "00:01:05");
}

TEST(FilmRules, APatternNumbersOnlyTheFilesOwnName) {
    for (const auto& [path, name] : {std::pair{"a#/shot-####.png", "shot-0012.png"},
                                     {"shot.%05d.png", "shot.00012.png"},
                                     {"%d.png", "12.png"},
                                     {"take #3 100% #.png", "take #3 100% 12.png"}}) {
        const FramePattern pattern = FramePattern::in(path).value();
        EXPECT_EQ(pattern.nameOf(12).toStdString(), name);
        EXPECT_EQ(pattern.numberOf(name), 12);
    }
    for (const char* path : {"shot.png", "####/shot.png", "take #3.png", "100%done.png"}) {
        EXPECT_FALSE(FramePattern::in(path)) << path;
    }
    for (const char* name : {"s-012.png", "s-00012.png", "s--012.png", "s-.png", "t-0012.png", "s"}) {
        EXPECT_FALSE(FramePattern::in("s-####.png")->numberOf(name)) << name;
    }
}

} // namespace
} // namespace troupe
