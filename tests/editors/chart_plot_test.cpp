#include "editors/measures/chart_picture.h"
#include "tests/editors/support.h"

#include <random>

namespace troupe::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;

/// One sample a second.
MeasureResult resultOf(MeasureKind kind, const std::vector<std::optional<double>>& values) {
    MeasureResult result{.record = {.name = "Probe", .kind = kind}, .ended = true};
    result.samples.reserve(values.size());
    for (const std::optional<double> value : values) {
        result.samples.push_back({.time = fromSeconds(static_cast<double>(result.samples.size())), .value = value});
    }
    return result;
}

ChartSubject subjectOf(const MeasureResult& result, ChartView view, std::span<const ActorRecord> actors = {}) {
    ChartSubject subject{.measure = std::make_shared<const ChartedMeasure>(chartedFrom(result, actors)), .view = view};
    subject.time.setExtent(static_cast<double>(result.samples.size()) - 1, 1);
    return subject;
}

TEST(ChartPlot, ThirtyThousandSamplesBecomeAFewPointsAColumnAndKeepTheirExtremes) {
    std::mt19937 random(7);
    std::vector<std::optional<double>> values(30'000);
    std::ranges::generate(values, [&] { return static_cast<double>(random() % 100); });
    values[12'345] = 500;
    values[23'456] = -70;
    const ChartSubject subject = subjectOf(resultOf(MeasureKind::Expression, values), ChartView::OverTime);
    const std::vector<SampleRun> runs = thinned(subject.measure->samples, {0, 29'999, 300}, SampleJoint::Sloped);
    ASSERT_EQ(runs.size(), 1U);
    EXPECT_LE(runs[0].line.size(), 4 * 301);
    EXPECT_THAT(runs[0].line, testing::IsSupersetOf({QPointF(12'345, 500), QPointF(23'456, -70)}));
    EXPECT_TRUE(std::ranges::is_sorted(runs[0].line, {}, &QPointF::x));
}

TEST(ChartPlot, ALineBreaksWhereThereIsNoValue) {
    const ChartSubject subject =
        subjectOf(resultOf(MeasureKind::Speed, {1, 2, {}, {}, 3, NAN, 4, 5}), ChartView::OverTime);
    EXPECT_EQ(plotOf(subject, {300, 100}).shapes.size(), 3U);
    EXPECT_EQ(valueAt(subject.measure->samples, 1.9), 2);
    EXPECT_EQ(valueAt(subject.measure->samples, 2), std::nullopt);
    EXPECT_EQ(valueAt(subject.measure->samples, 7.5), std::nullopt);
}

TEST(ChartPlot, TheAxisReachesAPeakThatFellBetweenTwoSamples) {
    MeasureResult result = resultOf(MeasureKind::Density, {1, 1, 1});
    result.samples[1].summary = {.weight = 10, .mean = 2, .least = 1, .peak = 3.7};
    EXPECT_GE(plotOf(subjectOf(result, ChartView::OverTime), {300, 100}).up.high, 3.7);
}

TEST(ChartPlot, EverybodyIsInJustOneBar) {
    std::mt19937 random(11);
    for (const unsigned longest : {1U, 7U, 60U, 4'000U, 900'000U}) {
        MeasureResult result = resultOf(MeasureKind::Queue, {0, 0, 0});
        std::vector<ActorRecord> actors(200);
        for (std::uint32_t index = 0; index < actors.size(); ++index) {
            result.observations.push_back(
                {.actor = ActorId(index), .value = static_cast<double>(random() % (longest + 1))});
        }
        result.shortfalls.push_back({.actor = ActorId(0U)});
        const ChartSubject subject = subjectOf(result, ChartView::Histogram, actors);
        const DurationBins bins = plotOf(subject, {300, 100}).bins;
        std::size_t total = 0;
        for (int bin = 0; bin < bins.count; ++bin) {
            for (const ObservedActor& actor : bins.membersOf(bin, *subject.measure)) {
                EXPECT_EQ(std::floor(actor.value.value_or(-1) / bins.width), bin);
                ++total;
            }
        }
        EXPECT_EQ(total, actors.size());
    }
}

TEST(ChartPlot, TimesOfDayAreRoundWheneverTheRunStarts) {
    ChartSubject subject =
        subjectOf(resultOf(MeasureKind::Queue, std::vector<std::optional<double>>(5'400, 1)), ChartView::OverTime);
    subject.clock = Clock(TakeHeader{.startsAt = "2026-05-04T09:47:00"});
    EXPECT_THAT(plotOf(subject, {300, 100}).across.labels,
                ElementsAre(Field(&AxisLabel::text, "10:00"), Field(&AxisLabel::text, "10:30"),
                            Field(&AxisLabel::text, "11:00")));
    EXPECT_THAT(plotOf(subject, {300, 100}).across.labels, Contains(Field(&AxisLabel::value, 13 * 60)));
}

TEST(ChartPlot, APeakThatIsBrieferThanAPixelShows) {
    MeasureResult result = resultOf(MeasureKind::Density, std::vector<std::optional<double>>(3'000, 1));
    result.samples[1'234].summary = {.weight = 10, .mean = 1, .least = 1, .peak = 4};
    const ChartPicture picture =
        drawChart(subjectOf(result, ChartView::OverTime), {400, 200}, 1, ChartInks::forPaper());
    const QPoint spike = QPointF(picture.placeOf(1'234), picture.heightOf(3.5)).toPoint();
    int darkest = 255;
    for (int shift = -2; shift <= 2; ++shift) {
        darkest = std::min(darkest, picture.image.pixelColor(spike + QPoint(shift, 0)).red());
    }
    EXPECT_LT(darkest, 200);
}

TEST(ChartPlot, NoLabelIsCutOffByTheEdgeOfThePicture) {
    ChartSubject subject =
        subjectOf(resultOf(MeasureKind::Queue, std::vector<std::optional<double>>(61, 1)), ChartView::OverTime);
    subject.clock = Clock(TakeHeader{.startsAt = "2026-05-04T09:00:00"});
    subject.events = {{59, "Alarm"}};
    for (const QSize size : {QSize(340, 90), QSize(900, 400)}) {
        const ChartPicture picture = drawChart(subject, size, 1, ChartInks::forPaper());
        ASSERT_EQ(picture.plot.across.labels.back().value, 60);
        for (const QRect edge : {QRect(0, 0, size.width(), 1), QRect(0, 0, 1, size.height()),
                                 QRect(size.width() - 1, 0, 1, size.height())}) {
            QImage blank = picture.image.copy(edge);
            blank.fill(Qt::white);
            EXPECT_EQ(picture.image.copy(edge), blank)
                << size.width() << " wide, at " << edge.right() << ", " << edge.bottom();
        }
    }
}

TEST(ChartPlot, AnyValuesAreDrawnInAnySize) {
    for (const std::vector<std::optional<double>>& values : std::vector<std::vector<std::optional<double>>>{
             {}, {0}, {0, 0}, {-3, -3}, {1e-300, 2e-300}, {1.7e308, -1.7e308}, {INFINITY, 1}, {{}, {}}}) {
        for (const QSize size : {QSize(1, 1), QSize(160, 84), QSize(900, 400)}) {
            const ChartPicture picture =
                drawChart(subjectOf(resultOf(MeasureKind::Expression, values), ChartView::OverTime), size, 1,
                          ChartInks::forPaper());
            EXPECT_EQ(picture.image.size(), size);
            EXPECT_LT(picture.plot.up.low, picture.plot.up.high);
            EXPECT_LE(picture.plot.up.labels.size(), 11U);
        }
    }
}

} // namespace
} // namespace troupe::test
