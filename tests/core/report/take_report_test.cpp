#include "core/base/version.h"
#include "core/report/page/formats.h"
#include "core/report/report.h"
#include "core/scenario/text_tools.h"
#include "core/take/take_writer.h"
#include "tests/core/report/report_test.h"

#include <algorithm>
#include <set>

namespace troupe {
namespace {

using namespace testing;

const std::string kMeasured = std::string(kDrill) + kDrillMeasures;

void expectSelfContained(const ParsedPage& page) {
    EXPECT_THAT(page.text("//meta[@http-equiv='Content-Security-Policy']/@content"), StartsWith("default-src 'none';"));
    EXPECT_THAT(page.all("//script | //link | //iframe | //@src | //@*[starts-with(name(), 'on')]"), IsEmpty());
    // A browser takes a style sheet as it stands, so it must need no escaping.
    EXPECT_THAT(page.text("//style"), Not(ContainsRegex("[<>&]|url\\(|@import")));
    const std::vector<std::string> ids = page.all("//@id");
    for (const std::string& link : page.all("//@href")) {
        if (!link.starts_with("data:image/png;base64,iVBOR")) {
            EXPECT_EQ(link[0], '#');
            EXPECT_EQ(std::ranges::count(ids, link.substr(1)), 1) << link;
        }
    }
    EXPECT_THAT(page.all("//svg//@*[name() != 'href' and name() != 'aria-label']"),
                Each(Not(ContainsRegex("\\b(nan|inf)\\b"))));
}

TEST_F(ReportTest, IsOneSelfContainedPageWithEverySection) {
    const ParsedPage page = reportOn(kMeasured);
    expectSelfContained(page);
    EXPECT_THAT(page.all("//section/@id"), ElementsAre("summary", "plan", "assumptions", "course", "measures",
                                                       "heat-maps", "problems", "reproduction", "scenario"));
    EXPECT_EQ(page.text("//h1"), "Drill");
    EXPECT_EQ(page.text("//p[@class='credit']"), "Drawn by the office");
    EXPECT_EQ(page.card("Made by"), "Troupe " + std::string(troupeVersion()));
    EXPECT_EQ(page.text("//pre[@class='listing']"), kMeasured);
    EXPECT_THAT(page.all("//ul[@class='alerts']"), IsEmpty());
}

TEST_F(ReportTest, GivesTheFiguresThatWereMeasured) {
    const ParsedPage page = reportOn(kMeasured);
    const double seconds = figuresOf(Take("run.take").measures().front()).headline().value.value_or(0);
    EXPECT_GT(seconds, 3);
    EXPECT_EQ(page.card("Clear"), reporting::rounded(seconds) + " s");
    EXPECT_EQ(page.card("Doorway"), "6");
    EXPECT_EQ(page.card("Had to get out"), "6");
    EXPECT_THAT(page.all("//section[@id='measures']//text"),
                IsSupersetOf({"Alarm", "Time of day", "Density (1/m²)", "09:00:20"}));
}

TEST_F(ReportTest, StatesItsAssumptions) {
    const ParsedPage page = reportOn(kDrill, "--set alarm_at=10s");
    EXPECT_THAT(page.row("assumptions", "alarm_at"),
                ElementsAre("alarm_at", "10s set for this run", "When the bell rings."));
    EXPECT_THAT(page.row("assumptions", "Pedestrian"), ElementsAre("Pedestrian", "Guests", "6", "Hurried (3)"));
    EXPECT_THAT(page.all("//tr[td[1]='speed']/td[2]"),
                UnorderedElementsAre("normal(1.4 m/s, 0.18 m/s)", "normal(1.4 m/s, 0.18 m/s)speed * 1.25"));
    EXPECT_THAT(page.all("//tr[td[1]='speed']/td[4]"), ElementsAre("3", "3"));
    EXPECT_THAT(page.row("assumptions", "Spare"), ElementsAre("Spare", "09:00:05", "not in this run"));
    EXPECT_THAT(page.row("course", "Alarm"), ElementsAre("Alarm", "09:00:10", "1"));
    EXPECT_THAT(page.text("//section[@id='assumptions']"), HasSubstr("not certified for safety decisions"));
}

TEST_F(ReportTest, WithoutMeasuresStillSaysWhatHappened) {
    const ParsedPage page = reportOn(kDrill);
    EXPECT_EQ(page.card("Most people at once"), "6");
    EXPECT_EQ(page.card("People who left"), "6");
    EXPECT_THAT(page.row("course", "LeaveBy"), ElementsAre("LeaveBy", "100%", "", "6", _));
    EXPECT_THAT(page.all("//section[@id='plan']//text[contains(@class, 'of-exit')]"), ElementsAre("Street"));
    EXPECT_THAT(page.all("//section[@id='measures']"), IsEmpty());
}

TEST_F(ReportTest, DrawsEachLevel) {
    const ParsedPage page = reportOn(R"(scenario "Gallery" { lasts 30 s }
use library.people
level Gallery { height 3.2 m }
ground Hall { area rectangle((500000, 5000000), (500020, 5000010)) }
ground Balcony { on Gallery  area rectangle((500012, 5000000), (500020, 5000010)) }
stairs Main { from (500006, 5000005) to (500012, 5000005) on Gallery  width 2 m }
actor Ann: Pedestrian at (500001, 5000001) { routine walk to (500018, 5000008, Gallery) })");
    expectSelfContained(page);
    EXPECT_THAT(page.all("//section[@id='plan']//figcaption"),
                ElementsAre(HasSubstr("Ground level"), HasSubstr("Gallery, at a height of 3.2 m")));
    EXPECT_THAT(page.all("//section[@id='heat-maps']//figcaption"),
                IsSupersetOf({HasSubstr("Use, Gallery"), HasSubstr("Use, Ground level")}));
    EXPECT_THAT(page.row("plan", "Main"), ElementsAre("Main", "Ground level", "Gallery", "2 m", "6 m", _, _));
}

TEST_F(ReportTest, ThePlanIsOfWherePeopleGoAndItsNamesDoNotMislead) {
    const ParsedPage page = reportOn(R"(scenario "Wing" { lasts 1 s }
level Up { height 3 m }
ground Floor { area rectangle((0, 0), (38, 20)) }
ground Landing { on Up  area rectangle((30, 14), (38, 20)) }
building Backdrop { area rectangle((300, 0), (400, 50)) }
stairs Left { from (33, 6) to (33, 14) on Up  width 1 m }
stairs Right { from (35, 6) to (35, 14) on Up  width 1 m }
place Wing { area rectangle((0, 0), (30, 20)) }
place A { area rectangle((0, 4), (10, 20)) }
place B { area rectangle((10, 4), (20, 20)) }
place C { area rectangle((20, 4), (30, 20)) }
measure Full { occupancy of Wing }
measure Dense { density in Wing }
measure InA { occupancy of A }
measure AlsoInA { density in A }
measure Corner { density in rectangle((0, 0), (2, 2)) })");
    // The floor fills the picture, at 20 pixels to the metre.
    const auto metresOf = [&](const std::string& name) {
        const std::string label = "(//section[@id='plan']//text[.='" + name + "'])[1]";
        return Point{(std::stod(page.text(label + "/@x")) - 20) / 20, (420 - std::stod(page.text(label + "/@y"))) / 20};
    };
    EXPECT_NEAR(metresOf("B").x, 15, 0.1);
    EXPECT_LT(metresOf("Wing").y, 4);
    EXPECT_THAT(metresOf("Left").x, AllOf(Gt(31.5), Lt(32.5)));
    EXPECT_THAT(metresOf("Right").x, AllOf(Gt(35.5), Lt(36.5)));
    EXPECT_THAT(page.all("//text[contains(@class, 'of-site')]"), ElementsAre("InA, AlsoInA", "Corner"));
    EXPECT_THAT(page.all("//section[@id='plan']//li"), Contains("The area measured by Full, Dense"));
    EXPECT_THAT(page.all("//path[@class='site']"), SizeIs(2));
    EXPECT_THAT(page.text("//section[@id='measures']"), HasSubstr("an area of 4 m²"));
}

TEST_F(ReportTest, DoesNotHoldACountBetweenSamplesThatAreFarApart) {
    const auto cornersOf = [&](const std::string& every) {
        const ParsedPage page =
            reportOn(kDrill + ("measure In { occupancy of Room  since Alarm  every " + every + " }"));
        return std::ranges::count(page.text("//section[@id='measures']//path[@class='curve']/@d"), 'l');
    };
    EXPECT_EQ(cornersOf("1 min"), 2);
    EXPECT_GT(cornersOf("1 s"), 6);
}

TEST_F(ReportTest, MapsTheTimeOfTheMeasuresUnlessToldAnother) {
    const auto spanOf = [](const ParsedPage& page) { return page.text("//section[@id='heat-maps']/p"); };
    const std::string allDay = "measure AllDay { occupancy of Room }";
    EXPECT_THAT(spanOf(reportOn(kDrill + allDay + kDrillMeasures)), HasSubstr("from 09:00 to"));
    EXPECT_THAT(spanOf(reportOn(kMeasured + allDay)), HasSubstr("from 09:00:20 to"));
    EXPECT_THAT(spanOf(report("run.take --to 10s")), HasSubstr("from 09:00 to 09:00:10"));
    const ParsedPage chosen = report("run.take --from 9:00:22am --to 25s --map mean-density --colours fruin-queues");
    EXPECT_THAT(spanOf(chosen), HasSubstr("from 09:00:22 to 09:00:25"));
    EXPECT_THAT(chosen.all("//section[@id='heat-maps']/h3"), ElementsAre("Mean density"));
    EXPECT_THAT(chosen.all("//section[@id='heat-maps']//text"), IsSupersetOf({"A", "F"}));
    EXPECT_THAT(troupe("report run.take --from 5min -o report.html"), failsWith(1, "would begin at 300 s"));
}

TEST_F(ReportTest, PutsTroubleAtTheTop) {
    const ParsedPage page = reportOn(kMeasured + "cue Trap { at 1 s  effect Gap.open = false }\n"
                                                 "ground Island { area rectangle((30, 0), (35, 5)) }\nactor Cal: "
                                                 "Pedestrian at (32, 2) { routine LeaveBy(Street) }");
    EXPECT_THAT(page.all("//ul[@class='alerts']/li"),
                ElementsAre(HasSubstr("Clear never cleared. Still there at the end: 6"), HasSubstr("got stuck")));
    EXPECT_EQ(page.card("Clear"), "Not cleared");
    EXPECT_THAT(page.row("problems", "Cal"), SizeIs(4));
}

TEST_F(ReportTest, MarksAnUnfinishedTake) {
    {
        const Production production = prepare({"drill.trp", kMeasured});
        TakeWriter writer("part.take", *production.header);
        run(production, writer, {1, [](Ticks reached) { return reached < fromSeconds(23); }});
    }
    const ParsedPage page = report("part.take");
    EXPECT_THAT(page.text("//ul[@class='alerts']"), HasSubstr("This run is unfinished"));
    EXPECT_EQ(page.card("Clear"), "–");
}

TEST_F(ReportTest, CopesWithAnEmptyScenario) {
    const ParsedPage page = reportOn("scenario \"Nothing\" { lasts 0 s }");
    expectSelfContained(page);
    EXPECT_THAT(page.text("//section[@id='course']"), HasSubstr("Nobody was on stage"));
}

TEST_F(ReportTest, ItsCommandsGiveTheSameFingerprints) {
    const auto fingerprints = [](const ParsedPage& page) { return page.all("//dl[@class='provenance']//code"); };
    const ParsedPage page = reportOn(kMeasured, "--seed 7 --set gap=80cm --threads 1");
    const std::string first = readFile("report.html");
    report("run.take");
    EXPECT_TRUE(first == readFile("report.html"));

    const std::vector<std::string> commands = page.all("//pre[@class='command']");
    ASSERT_THAT(commands, SizeIs(3));
    for (const std::string& command : {commands[0], commands[1]}) {
        EXPECT_THAT(troupe(command.substr(command.find(' '))), succeeds());
        EXPECT_EQ(fingerprints(report("again.take")), fingerprints(page));
    }
    EXPECT_THAT(fingerprints(reportOn(kMeasured, "--seed 8 --set gap=80cm")), Pointwise(Ne(), fingerprints(page)));
}

TEST_F(ReportTest, ItsFirstPageSaysWhatWasSetAndWhereItWasDensest) {
    const ParsedPage page = reportOn(kMeasured, "--set gap=80cm --set weather=<b>wet");
    const std::string premises = "//section[@id='summary']/dl[@class='premises']/";
    EXPECT_THAT(page.all(premises + "dd[1]/span"), UnorderedElementsAre("gap = 80cm", "weather = <b>wet"));
    EXPECT_EQ(page.text(premises + "dd[2]"), "Spare");
    EXPECT_THAT(page.text(premises + "dd[3]"), AllOf(HasSubstr("alarm_at = 20 s"), Not(HasSubstr("gap"))));

    const std::string density = page.card("Highest density anywhere");
    const std::string where = page.text("//section[@id='summary']//div[dt='Highest density anywhere']/dd[2]");
    EXPECT_THAT(page.text("//section[@id='heat-maps']//figcaption"),
                HasSubstr(density + ", " + where.substr(0, where.find(", in the time"))));
    const ParsedPage withoutIt = report("run.take --map use");
    EXPECT_EQ(withoutIt.card("Highest density anywhere"), density);
    EXPECT_THAT(withoutIt.all("//section[@id='heat-maps']/h3"), SizeIs(1));
}

TEST_F(ReportTest, OnAnUnsavedTakeItsCommandsNeedOnlyThePage) {
    const auto fingerprints = [](const ParsedPage& page) { return page.all("//dl[@class='provenance']//code"); };
    const ReportOptions unsaved{.name = "mine.take", .takeIsUnsaved = true};
    reportOn(kMeasured, "--seed 7 --set gap=80cm");
    const ParsedPage page(makeReport("run.take", unsaved).value());
    EXPECT_THAT(page.text("//main"), Not(HasSubstr("mine.take")));
    std::filesystem::remove("run.take");
    replaceFile(page.card("Scenario"), page.text("//pre[@class='listing']"));
    for (const std::string& command : page.all("//pre[@class='command']")) {
        EXPECT_THAT(troupe(command.substr(command.find(' '))), succeeds());
    }
    EXPECT_EQ(fingerprints(ParsedPage(readFile("again.html"))), fingerprints(page));

    reportOn(kMeasured + "# " + std::string(200'000, 'x') + "\n");
    EXPECT_THAT(ParsedPage(makeReport("run.take", unsaved).value()).text("//section[@id='reproduction']"),
                AllOf(HasSubstr("save the take from the studio as mine.take"), Not(HasSubstr("run.trp"))));
}

TEST_F(ReportTest, AnEndingThatPromisesAnotherFormatIsRefused) {
    reportOn(kDrill);
    EXPECT_THAT(troupe("report run.take -o x.PDF"), failsWith(1, "'x.html', then open that in a browser and print"));
    EXPECT_THAT(troupe("report run.take -o x.docx"), failsWith(1, "does not write '.docx' files"));
    for (const std::string name : {"x.xlsx", "x.xls", "x.ods"}) {
        EXPECT_THAT(troupe("export run.take --format actors -o " + name),
                    failsWith(1, "'x.csv', which any spreadsheet opens"));
        EXPECT_FALSE(std::filesystem::exists(name));
    }
    EXPECT_THAT(troupe("export run.take --format actors -o x.txt"), succeeds());
}

TEST_F(ReportTest, AnyNameStaysText) {
    const std::string hostile = R"(<script>alert(1)</script>"']]>=SUM(A1)&amp;%1-->)";
    std::string scenario = R"(scenario @title { about @about  credit @credit  lasts 8 s }
use library.people
setting @setting = @value { about @meaning }
level @level { height 3 m }
ground Floor { area rectangle((0, 0), (12, 4)) }
ground Loft { on @level  area rectangle((0, 0), (4, 4)) }
door @door { from (1, 0) to (1, 1)  open = false }
place @place: Exit { area rectangle((6, 0), (12, 4)) }
role @role: Pedestrian { about @character }
actor @actor: @role at (2, 2) { routine LeaveBy(Exit) }
cue @cue { at 1 s  effect @door.open = true }
measure @measure { occupancy of @place  about @purpose }
)";
    std::set<std::string> names;
    for (std::size_t at = scenario.find('@'); at != std::string::npos; at = scenario.find('@')) {
        const std::size_t length = scenario.find_first_of(" :.\n", at) - at;
        scenario.replace(at, length, spellText(*names.insert(scenario.substr(at + 1, length - 1) + hostile).first));
    }
    reportOn(scenario);
    std::filesystem::rename("run.take", "-<b>'$(touch)\xff.take");
    const ParsedPage page = report("./-<b>'$(touch)\xff.take");
    expectSelfContained(page);
    EXPECT_THAT(readFile("report.html"), Not(AnyOf(HasSubstr("<script"), HasSubstr("]]>"), HasSubstr("-->"))));
    const std::vector<std::string> texts = page.all("//text()[not(ancestor::pre)]");
    for (const std::string& name : names) {
        // A setting's value is given as it is written, in quotes.
        EXPECT_THAT(texts, Contains(HasSubstr(name.starts_with("value") ? spellText(name) : name)));
    }
    EXPECT_EQ(page.text("//pre[@class='command']"), "troupe run './-<b>'\\''$(touch)\uFFFD.take' -o again.take");
}

TEST_F(ReportTest, SpeaksTheLanguageThatItIsGiven) {
    reportOn(kDrill);
    const auto shout = [](const std::string& text) { return "!" + text; };
    const ParsedPage page(makeReport("run.take", {.language = {"xx", shout, shout}}).value_or(""));
    EXPECT_EQ(page.text("/html/@lang"), "xx");
    EXPECT_THAT(page.all("//h3 | //th[text()] | //dt | //figcaption | //li[not(a)]"), Each(StartsWith("!")));
}

TEST_F(ReportTest, LeavesEarlierFilesWhole) {
    reportOn(kDrill);
    replaceFile("report.html", "earlier");
    EXPECT_THAT(troupe("report missing.take -o report.html"), failsWith(1, "missing.take"));
    EXPECT_THAT(troupe("report run.trp -o report.html"), failsWith(1, "run.trp"));
    EXPECT_THAT(troupe("report . -o report.html"), failsWith(1, "study"));
    EXPECT_THAT(troupe("report run.take -o run.take"), failsWith(1, "run.take"));
    EXPECT_THAT(troupe("report run.take -o hall.trp"), failsWith(1, "hall.html"));
    EXPECT_THAT(troupe("report run.take --figure Clear -o report.html"), failsWith(1, "study"));
    interrupted = [] { return true; };
    EXPECT_THAT(troupe("report run.take -o report.html"), failsWith(130, "interrupted"));
    EXPECT_EQ(readFile("report.html"), "earlier");
}

} // namespace
} // namespace troupe
