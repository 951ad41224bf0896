#include "core/base/random.h"
#include "core/report/drawing/chart.h"
#include "core/report/drawing/plan_labels.h"
#include "core/stage/segment.h"
#include "tests/core/report/report_test.h"

#include <algorithm>

namespace troupe::reporting {
namespace {

using namespace testing;

std::vector<std::string> ticksOf(const Scale& scale) {
    std::vector<std::string> texts(scale.ticks.size());
    std::ranges::transform(scale.ticks, texts.begin(), &Scale::Tick::text);
    return texts;
}

TEST(Markup, HoldsAnyBytesAsText) {
    EXPECT_EQ(element("p", {{"title", "a\"<"}}, "<&>\x01\xc3(é\r\n").source(),
              "<p title=\"a&quot;&lt;\">&lt;&amp;&gt;\uFFFD\uFFFD(é\n</p>");
}

TEST(Formats, NeverShowSixtyOfASmallerUnit) {
    EXPECT_EQ(spanOfTime(42.46), "42.5\u00a0s");
    EXPECT_EQ(spanOfTime(179.7), "3\u00a0min");
    EXPECT_EQ(spanOfTime(7190.0), "2\u00a0h");
    EXPECT_EQ(amount({0.01234, {.length = 1, .time = -2}}), "0.0123\u00a0m/s²");
}

TEST(Scale, HasRoundTicks) {
    EXPECT_THAT(ticksOf(valueScale({0, 0.73, false}, {}, "")), ElementsAre("0", "0.2", "0.4", "0.6", "0.8"));
    EXPECT_THAT(ticksOf(valueScale({0, 2}, {}, "")), ElementsAre("0", "1", "2"));
    EXPECT_EQ(valueScale({0, 1500}, kDuration, "").unit, "min");
    const RunClock clock("2026-04-13T08:50:00", fromSeconds(4 * 3600));
    EXPECT_THAT(ticksOf(timeScale({0, 4 * 3600}, clock, "", 4)), ElementsAre("09:00", "10:00", "11:00", "12:00"));
}

TEST(Scale, CoversAnyValuesWithAFewTicks) {
    RandomStream random(Seed{1}, {}, {});
    for (int trial = 0; trial < 2000; ++trial) {
        const double low = random.uniform(-1, 1) * std::pow(10, random.uniform(-12, 30));
        const double high = low + (trial % 3 == 0 ? 0 : std::pow(10, random.uniform(-12, 30)));
        const Scale scale = valueScale({low, high, false}, trial % 2 == 0 ? kDuration : kAngle, "");
        ASSERT_THAT(scale.shareOf(low), AllOf(Gt(-1e-6), Lt(1))) << low << " to " << high;
        ASSERT_LT(scale.shareOf(high), 1 + 1e-6) << low << " to " << high;
        ASSERT_THAT(scale.ticks, SizeIs(AllOf(Ge(2U), Le(8U)))) << low << " to " << high;
    }
}

TEST(Chart, OfNineHoursIsSmallAndKeepsItsPeaksAndGaps) {
    RandomStream random(Seed{1}, {}, {});
    Series series(324'000);
    for (std::size_t step = 0; step < series.size(); ++step) {
        series[step] = {static_cast<double>(step) / 10, step / 10'000 == 7 ? std::nan("") : random.uniform()};
    }
    series[123'457].y = 9;
    series[200'001].y = -4;
    const Series kept = thinned(series, 700);
    EXPECT_THAT(kept, IsSupersetOf({series.front(), series[123'457], series[200'001], series.back()}));
    EXPECT_TRUE(std::ranges::is_sorted(kept, {}, &Point::x));

    Chart chart(timeScale({0, 32'400}, {}, ""), valueScale(heightsOf(series), {}, ""));
    chart.line(series, "series0");
    const std::string outline = ParsedPage(chart.markup("").source()).text("//path[@class='curve']/@d");
    EXPECT_EQ(std::ranges::count(outline, 'm'), 2);
    EXPECT_LT(outline.size(), 40'000U);
}

TEST(PlanLabels, NeverCollide) {
    RandomStream random(Seed{1}, {}, {});
    PlanLabels labels({{0, 0}, {400, 300}});
    for (int room = 0; room < 200; ++room) {
        const Point low{random.uniform(0, 380), random.uniform(0, 280)};
        const Point high = low + Point{random.uniform(5, 90), random.uniform(5, 90)};
        const std::string name = "Room" + std::to_string(room);
        if (!labels.putInside(name, {{{low, {high.x, low.y}, high, {low.x, high.y}}}}, "")) {
            labels.putBeside(name, {low, high}, "");
        }
    }
    const ParsedPage page(element("g", labels.takeMarkup()).source());
    std::vector<Box> boxes;
    for (const pugi::xpath_node& found : page.nodes("//text")) {
        const pugi::xml_node text = found.node();
        const double size = std::string_view(text.attribute("class").value()).ends_with("small") ? 9 : 11;
        const Point middle{text.attribute("x").as_double(), text.attribute("y").as_double() - 0.35 * size};
        const Point half{widthOfText(text.child_value(), size) / 2, size / 2};
        const Point reach = text.attribute("transform") ? Point{half.y, half.x} : half;
        const Box box{middle - reach, middle + reach};
        EXPECT_TRUE(std::ranges::none_of(boxes, [&](const Box& other) { return overlap(box, other); }))
            << text.child_value();
        boxes.push_back(box);
    }
    EXPECT_GT(boxes.size(), 60U);
}

} // namespace
} // namespace troupe::reporting
