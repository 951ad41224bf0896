#include "core/report/page/formats.h"
#include "core/study/study_folder.h"
#include "core/study/study_running.h"
#include "core/study/study_summary.h"
#include "tests/core/report/report_test.h"

namespace troupe {
namespace {

using namespace testing;

class StudyReportTest : public ReportTest {
protected:
    void study(const StudyRequest& request, StudyControl control = {}) {
        replaceFile("drill.trp", std::string(kDrill) + kDrillMeasures);
        setUpStudy(planStudy(loadProject("drill.trp"), request), "sweep");
        control.threads = 1;
        runStudy("sweep", control);
    }

    static std::vector<std::string> firstChart(const ParsedPage& page, const std::string& path) {
        return page.all("(//section[@id='results']//figure)[1]//" + path);
    }
};

TEST_F(StudyReportTest, NamesTheWorstVariantAndShowsItsWorstRun) {
    study({"1-3", {{"gap", "0.5m,2m,3m"}}});
    const StudyResults results("sweep");
    const std::vector<VariantSummary> variants = summariseStudy(results);
    const std::size_t worst = judgeVariants(results, variants, 0).worstVariant().value();
    const FigureSummary& summary = variants[worst].figures[0];
    const std::string value = results.design().valuesOf(worst)[0].text;

    const ParsedPage page = report("sweep/");
    EXPECT_EQ(page.card("Study"), "sweep");
    EXPECT_EQ(page.card("Runs finished"), "9 of 9");
    EXPECT_EQ(page.card("Worst variant"), value);
    EXPECT_EQ(page.text("//tr[@class='worst']/td"), value);
    EXPECT_THAT(page.text("//tr[@class='worst']/td[2]"),
                StartsWith(reporting::rounded(summary.mean.value()) + " s ± "));
    // The one is from the study's table, and the other from the run that was made again.
    EXPECT_EQ(page.card("Worst run"), reporting::rounded(summary.highest.value().value) + " s");
    EXPECT_EQ(page.card("Clear"), page.card("Worst run"));
    EXPECT_THAT(firstChart(page, "circle[contains(@class, 'dot')]"), SizeIs(3));
    EXPECT_THAT(page.all("//section/@id"),
                IsSupersetOf({"design", "results", "plan", "assumptions", "measures", "heat-maps"}));

    const std::string first = readFile("report.html");
    EXPECT_NE(report("sweep --worst lowest").card("Worst variant"), value);
    report("sweep");
    EXPECT_TRUE(first == readFile("report.html"));
    EXPECT_THAT(troupe("report sweep --figure Claer -o report.html"), failsWith(1, "Claer"));
    EXPECT_THAT(troupe("report sweep -o sweep/runs.csv"), failsWith(1, "runs.csv"));
}

TEST_F(StudyReportTest, NamesNoWorstAmongVariantsOrRunsThatAreAlike) {
    study({"1-2", {{"weather", "dry,wet"}}, {{"gap", "2m"}}});
    const ParsedPage page = report("sweep");
    EXPECT_THAT(page.text("//p[@class='finding']"), HasSubstr("varying weather makes no difference"));
    EXPECT_THAT(page.all("//tr[@class='worst'] | //dt[.='Worst variant'] | //text[.='worst']"), IsEmpty());
    EXPECT_EQ(page.card("Clear"), page.card("Worst run"));
    EXPECT_THAT(page.all("//dl[@class='premises']//span"), ElementsAre("gap = 2m"));
    EXPECT_THAT(page.card("In the worst run: Highest density anywhere"), EndsWith("/m²"));

    const ParsedPage same = report("sweep --figure run.people");
    EXPECT_THAT(same.text("//p[@class='finding']"), HasSubstr("all the runs are alike, so none is the worst"));
    EXPECT_EQ(same.card("People"), "6");
    EXPECT_THAT(same.all("//dt | //h2 | //h3"), Each(Not(HasSubstr("orst"))));
    EXPECT_THAT(same.all("//section/@id"), Contains("heat-maps"));
}

TEST_F(StudyReportTest, WithNothingVariedShowsTheSpreadOfTheSeeds) {
    study({"1-4"});
    const ParsedPage page = report("sweep");
    EXPECT_THAT(firstChart(page, "figcaption"), ElementsAre(HasSubstr("over the seeds")));
    EXPECT_EQ(page.text("//tr[@class='judged']/td[2]"), "4");
}

TEST_F(StudyReportTest, HasACurveForEachValueOfASecondSettingWhoseNamesStayText) {
    study({"1-2", {{"weather", "<script>,=SUM(A1)"}, {"alarm_at", "10s..30s/10s"}}});
    const ParsedPage page = report("sweep");
    EXPECT_THAT(firstChart(page, "li"), IsSupersetOf({"weather = <script>", "weather = =SUM(A1)"}));
    EXPECT_THAT(firstChart(page, "text"), IsSupersetOf({"alarm_at", "20 s"}));
    EXPECT_THAT(page.all("//script"), IsEmpty());
}

TEST_F(StudyReportTest, StaysSmallForManyVariants) {
    study({"1", {{"alarm_at", "1s..14s/1s"}, {"gap", "1m..1.9m/10cm"}}, {}, fromSeconds(15)});
    const ParsedPage page = report("sweep");
    EXPECT_THAT(firstChart(page, "figcaption"), ElementsAre(HasSubstr("worst choice of the other settings")));
    EXPECT_THAT(page.text("//section[@id='results']"), HasSubstr("the worst 60 of 140"));
    EXPECT_THAT(page.text("//ul[@class='alerts']"), HasSubstr("Runs that ended before that happened"));
    EXPECT_EQ(page.card("Worst run"), "Never");
    EXPECT_LT(readFile("report.html").size(), 200'000U);
}

TEST_F(StudyReportTest, SaysWhichTroubleIsJustTheWorstRunsAndDrawsNoCurveOfFailures) {
    study({"1-2", {{"alarm_at", "1s,2s,29s"}, {"gap", "1m,0m"}}, {}, fromSeconds(30)});
    const ParsedPage page = report("sweep");
    EXPECT_THAT(page.all("//ul[@class='alerts']/li"), Contains(StartsWith("In the worst run: Clear never cleared")));
    EXPECT_THAT(page.text("//p[@class='finding']"), HasSubstr("With 2 of its 2 seeds, the run ended before"));
    EXPECT_THAT(firstChart(page, "li[starts-with(., 'gap')]"), ElementsAre("gap = 1m"));
    EXPECT_THAT(firstChart(page, "text"), IsSupersetOf({"worst", "Never"}));
    EXPECT_EQ(page.card("Clear: Time to clear"), "Never");
}

TEST_F(StudyReportTest, CountsWhatFailedAndWhatIsMissing) {
    const auto failThird = [](std::size_t row) {
        if (row == 2) {
            throw std::runtime_error("the disk is on fire");
        }
    };
    study({"1-5"}, {.beforeRun = failThird});
    setUpStudy(planStudy(loadProject("drill.trp"), {"1-7"}), "sweep");
    const ParsedPage page = report("sweep");
    EXPECT_THAT(page.all("//ul[@class='alerts']/li"),
                ElementsAre(HasSubstr("still to be made: 2 of 7"), HasSubstr("count in no figure: 1 of 7")));
    EXPECT_THAT(page.row("design", "1"), ElementsAre("1", HasSubstr("the disk is on fire"), "3"));
}

TEST_F(StudyReportTest, OfAStudyWithoutRunsGivesItsDesign) {
    setUpStudy(planStudy(loadProject("hall.trp"), {"1-2", {{"depth", "4m,5m"}}}), "sweep");
    const ParsedPage page = report("sweep");
    EXPECT_THAT(page.all("//section/@id"), ElementsAre("summary", "design", "reproduction", "scenario"));
    EXPECT_THAT(page.row("design", "depth"), ElementsAre("depth", "2", "4m, 5m"));
}

} // namespace
} // namespace troupe
