#include "core/base/files.h"
#include "editors/console/console_panel.h"
#include "editors/measures/chart_desk.h"
#include "editors/measures/charts_panel.h"
#include "editors/measures/figure_strip.h"
#include "editors/measures/measure_card.h"
#include "editors/measures/measure_chart.h"
#include "editors/stage/stage_board.h"
#include "editors/stage/tool_driver.h"
#include "editors/why/why_panel.h"
#include "tests/studio/drawing_test.h"
#include "viewport/viewport.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace troupe::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

const std::string kRooms = R"(scenario "Two rooms" { starts 2026-05-04 10:00  lasts 40 s }
use library.people, library.furniture
setting delay = 12 s
level Upstairs { height 3 m }
ground Floor { area rectangle((0, 0), (20, 10)) }
ground Balcony { on Upstairs  area rectangle((16, 0), (20, 10)) }
stairs Steps { from (12, 9) to (16, 9) on Upstairs }
wall Middle { along [(10, 0), (10, 10)] }
door Gap { from (10, 4) to (10, 6) }
place Hall { area rectangle((0, 0), (9, 10)) }
place Street: Exit { area rectangle((18, 2), (20, 7)) }
prop Till: Counter at (14, 1.5)
actor Ann: Pedestrian at (7, 5) { routine LeaveBy(Street) }
actor Bob: Pedestrian at (5, 4) { routine wait 3 s then LeaveBy(Street) }
actor "<i>Cy</i>": Pedestrian at (2, 6) { routine wait delay then LeaveBy(Street) }
)";

const std::string kMeasures = R"(measure Through { flow across Gap }  # The only way out.
measure Empty { time to clear Hall }
)";

class ChartsTest : public DrawingTest {
protected:
    void begin(const std::string& text) {
        open(text);
        ASSERT_TRUE(simulator.takeIsCurrent()) << describe(simulator.check().diagnostics.front());
        press(Qt::Key_G, Qt::ControlModifier | Qt::ShiftModifier);
        awaitCharts();
    }

    void awaitCharts() {
        settle();
        ASSERT_TRUE(eventually([this] { return !desk().busy(); }));
        QCoreApplication::processEvents();
    }

    [[nodiscard]] ChartDesk& desk() const { return *window.findChild<ChartDesk*>(); }
    MeasureCard& card(const QString& name) { return control<MeasureCard>("card " + name); }
    MeasureChart& chart(const QString& name) { return control<MeasureChart>("measureChart", &card(name)); }
    QString line(const QString& name, const QString& which) { return control<CardLine>(which, &card(name)).text(); }
    WordedFigure headline(const QString& name) { return card(name).findChild<FigureStrip*>()->figures().front(); }

    static QPoint pixelAt(MeasureChart& within, double value) {
        return QPointF(within.picture().placeOf(value), within.picture().area.center().y()).toPoint();
    }

    static void hover(QWidget& widget, QPoint point) {
        QMouseEvent move(QEvent::MouseMove, point, widget.mapToGlobal(point), Qt::NoButton, {}, {});
        QCoreApplication::sendEvent(&widget, &move);
    }

    static void pick(QMenu* menu, const QString& text) {
        ASSERT_NE(menu, nullptr);
        emit menu->aboutToShow();
        const QList<QAction*> items = menu->actions();
        const auto item =
            std::ranges::find_if(items, [&](const QAction* each) { return each->text().startsWith(text); });
        ASSERT_TRUE(item != items.end() && (*item)->isEnabled()) << text.toStdString();
        menu->close();
        (*item)->trigger();
    }

    static QMenu* popup() { return qobject_cast<QMenu*>(QApplication::activePopupWidget()); }
    void pickOnCard(const QString& name, const QString& text) { pick(card(name).findChild<QMenu*>(), text); }

    std::string written(const std::function<void()>& ask, const QString& file) {
        answerWithFile(folder.filePath(file));
        ask();
        EXPECT_TRUE(eventually([&] { return QFile::exists(folder.filePath(file)); }));
        return readFile(folder.filePath(file).toStdString());
    }

    void beginDrawing() {
        open(kRooms);
        choose("Place one on the plan");
        QCoreApplication::processEvents();
        plan().fit();
    }

    const std::vector<MeasureSite>& sites() {
        settle();
        EXPECT_TRUE(simulator.takeIsCurrent()) << document.text();
        return playback.take()->header().layout.measureSites;
    }
};

TEST_F(ChartsTest, ACardFollowsThePlayheadWithoutDrawingItsSeriesAgain) {
    begin(kRooms + kMeasures);
    EXPECT_TRUE(views().viewport().isVisible());
    EXPECT_EQ(line("Through", "measureDefinition"), "Flow across Gap");
    EXPECT_EQ(headline("Through").value, "3");
    EXPECT_EQ(line("Empty", "measureReading"), "Number still inside: 3");
    const qint64 drawn = chart("Empty").picture().image.cacheKey();
    const QImage before = chart("Empty").grab().toImage();
    playback.seek(11);
    EXPECT_EQ(line("Empty", "measureReading"), "Number still inside: 1");
    EXPECT_EQ(line("Through", "measureReading"), "Crossings so far: 2");
    EXPECT_NE(chart("Empty").grab().toImage(), before);
    EXPECT_EQ(chart("Empty").picture().image.cacheKey(), drawn);
}

TEST_F(ChartsTest, ADragSeeksAndThePointerReadsTheClock) {
    begin(kRooms + kMeasures);
    MeasureChart& flow = chart("Through");
    drag(flow, pixelAt(flow, 5), pixelAt(flow, 30));
    EXPECT_NEAR(playback.time(), 30, 0.2);
    EXPECT_FALSE(playback.held());
    hover(flow, pixelAt(flow, 11.5));
    EXPECT_THAT(flow.readout().join('\n').toStdString(), testing::MatchesRegex("10:00:11\\..\nCrossings so far: 2"));
    EXPECT_NEAR(playback.time(), 30, 0.2);
    QTest::keyClick(&flow, Qt::Key_Left, Qt::ShiftModifier);
    EXPECT_NEAR(playback.time(), 26, 0.2);
}

TEST_F(ChartsTest, AllChartsZoomTogetherAndKeepThePlayheadInSight) {
    begin(kRooms + kMeasures);
    MeasureChart& flow = chart("Through");
    QTest::mousePress(&flow, Qt::LeftButton, Qt::ShiftModifier, pixelAt(flow, 10));
    QTest::mouseRelease(&flow, Qt::LeftButton, Qt::ShiftModifier, pixelAt(flow, 20));
    EXPECT_NEAR(chart("Empty").picture().plot.across.low, 10, 0.2);
    EXPECT_NEAR(chart("Empty").picture().plot.across.high, 20, 0.2);
    EXPECT_EQ(playback.time(), 0);
    playback.seek(33);
    EXPECT_GT(flow.picture().plot.across.high, 33);
    tap(control("resetChartZoom"));
    EXPECT_EQ(flow.picture().plot.across.low, 0);
    EXPECT_EQ(flow.picture().plot.across.high, 40);
}

TEST_F(ChartsTest, ACardZoomsToTheTimeThatItMeasured) {
    begin(kRooms + "measure Late { density in rectangle((0, 0), (4, 5))  since 10 s  until 30 s }");
    EXPECT_EQ(line("Late", "measureDefinition").left(30), "Density in an area of 20 m² ar");
    pickOnCard("Late", "Zoom to");
    EXPECT_EQ(playback.time(), 10);
    EXPECT_NEAR(chart("Late").picture().plot.across.low, 9.4, 0.1);
    EXPECT_NEAR(chart("Late").picture().plot.across.high, 30, 1);
}

TEST_F(ChartsTest, AMeasureThatIsAddedInAnyEditorComesIntoSight) {
    std::string text = kRooms;
    for (int number = 0; number < 9; ++number) {
        text += "measure Flow" + std::to_string(number) + " { flow across Gap }\n";
    }
    begin(text);
    EXPECT_TRUE(card("Flow8").visibleRegion().isEmpty());
    document.replaceText("Add", text + "measure Full { occupancy of Hall }\n");
    awaitCharts();
    EXPECT_TRUE(eventually([this] { return !card("Full").visibleRegion().isEmpty(); }));
}

TEST_F(ChartsTest, ThePanelComesBackAsHighAsItWas) {
    begin(kRooms + kMeasures);
    const int height = control<ChartsPanel>("chartsPanel").height();
    tap(control("closeCharts"));
    QCoreApplication::processEvents();
    press(Qt::Key_G, Qt::ControlModifier | Qt::ShiftModifier);
    awaitCharts();
    EXPECT_EQ(control<ChartsPanel>("chartsPanel").height(), height);
}

TEST_F(ChartsTest, ThePeopleBehindAFigureAreAClickAway) {
    begin(kRooms + kMeasures);
    EXPECT_EQ(control("worstOff", &card("Empty")).accessibleName(), "Last one out: <i>Cy</i>");
    tap(control("worstOff", &card("Empty")));
    EXPECT_EQ(playback.selection(), actorNamed("<i>Cy</i>"));
    EXPECT_GT(playback.time(), 12);
    EXPECT_TRUE(playback.take()->poseOf(playback.selection(), playback.time()));
    EXPECT_GT(window.findChild<WhyPanel*>()->width(), 0);

    click(card("Empty"), "Spread");
    MeasureChart& spread = chart("Empty");
    const double annsTime = card("Empty").subject().measure->observed.back().value.value_or(0);
    const DurationBins bins = spread.picture().plot.bins;
    QTest::mouseClick(&spread, Qt::LeftButton, {}, pixelAt(spread, (bins.binOf(annsTime) + 0.5) * bins.width));
    pick(popup(), "Ann");
    EXPECT_EQ(playback.selection(), actorNamed("Ann"));

    const QSize usual = card("Empty").size();
    const int chartHeight = spread.height();
    tap(control("enlargeChart", &card("Empty")));
    EXPECT_TRUE(eventually([&] { return card("Empty").width() > usual.width() && spread.height() > chartHeight; }));
    EXPECT_THROW(card("Through"), std::runtime_error);
    tap(control("showPeople"));
    auto& people = control<QTreeView>("peopleList");
    QTest::mouseClick(people.viewport(), Qt::LeftButton, {}, people.visualRect(people.model()->index(1, 0)).center());
    EXPECT_EQ(playback.selection(), actorNamed("Bob"));
    QTest::keyClick(&spread, Qt::Key_Escape);
    EXPECT_TRUE(eventually([&] { return card("Empty").size() == usual && card("Through").isVisible(); }));
}

TEST_F(ChartsTest, TheHeldTakeIsShownBesideThisOne) {
    begin(kRooms + kMeasures);
    const QString before = headline("Empty").value;
    choose("Hold this take");
    document.setSetting("delay", "17 s");
    awaitCharts();
    EXPECT_EQ(headline("Empty").held, "");
    choose("Compare with the held take");
    awaitCharts();
    EXPECT_EQ(headline("Empty").held, before);
    EXPECT_EQ(headline("Empty").difference, "+5 s");
    EXPECT_THAT(chart("Empty").picture().plot.shapes, testing::Contains(testing::Field(&PlotShape::isRival, true)));
    choose("Compare with the held take");
    EXPECT_EQ(headline("Empty").held, "");
}

TEST_F(ChartsTest, OldFiguresAreMarkedUntilTheNewOnesAreShown) {
    begin(kRooms + kMeasures);
    const QString before = headline("Empty").value;
    const auto& news = control<CardLine>("chartNews");
    const QObject watcher;
    QObject::connect(&simulator, &Simulator::stateChanged, &watcher,
                     [&] { EXPECT_TRUE(headline("Empty").value != before || !news.text().isEmpty()); });
    document.setSetting("delay", "17 s");
    EXPECT_EQ(news.text(), "Old figures: the new ones are on their way…");
    awaitCharts();
    EXPECT_NE(headline("Empty").value, before);
    EXPECT_EQ(news.text(), "");
}

TEST_F(ChartsTest, ACardIsWholeOnASmallLaptop) {
    window.resize(1366, 749);
    begin(kRooms + kMeasures);
    EXPECT_TRUE(eventually([this] { return card("Empty").visibleRegion().boundingRect() == card("Empty").rect(); }));
}

TEST_F(ChartsTest, ChartsFillInWhileTheTakeIsWrittenAndRestWhileHidden) {
    begin(kRooms + kMeasures);
    change("lasts 40 s }", "lasts 300 days }\nactor Di: Pedestrian in Hall { routine repeat Stroll(Hall) }");
    const auto reached = [this] { return desk().feed().measures().front()->samples.back().time; };
    ASSERT_TRUE(eventually([&] { return !desk().feed().measures().front()->samples.empty() && reached() > 40; }));
    const double first = reached();
    ASSERT_TRUE(eventually([&] { return reached() > first; }));
    EXPECT_FALSE(playback.take()->complete());
    EXPECT_EQ(control<CardLine>("chartNews").text(), "The figures are those of the run so far.");
    tap(control("closeCharts"));
    ASSERT_TRUE(eventually([this] { return !desk().busy(); }));
    const double last = reached();
    const double recorded = playback.recorded();
    ASSERT_TRUE(eventually([&] { return playback.recorded() > recorded; }));
    EXPECT_FALSE(desk().busy());
    EXPECT_EQ(reached(), last);
    simulator.cancel();
}

TEST_F(ChartsTest, NamesStayTextInTheWindowTheTablesAndThePicture) {
    begin(kRooms + R"trp(measure "<script>" { flow across Gap }
measure "<b>x</b>" { occupancy of Hall  about "<h1>Big</h1>" }
measure "=SUM(A1)" { travel time from Hall to Street })trp");
    for (const QString name : {"<script>", "<b>x</b>", "=SUM(A1)"}) {
        EXPECT_EQ(line(name, "measureName"), name);
    }
    for (const QWidget* each : control<ChartsPanel>("chartsPanel").findChildren<QWidget*>()) {
        EXPECT_THAT(each->toolTip().toStdString(), Not(testing::ContainsRegex("<(script|b|i|h1)>")));
    }
    const std::string one = written([this] { pickOnCard("=SUM(A1)", "People measured"); }, "one.csv");
    EXPECT_EQ(std::ranges::count(one, '\n'), 4);
    EXPECT_THAT(one, testing::AllOf(HasSubstr("'=SUM(A1)"), Not(HasSubstr("<script>"))));
    const std::string all = written([this] { pick(window.findChild<QMenu*>("measureTables"), "Figures"); }, "all.csv");
    EXPECT_THAT(all, testing::AllOf(HasSubstr("<script>,flow,total,3,"), HasSubstr("<b>x</b>"), Not(HasSubstr("\n="))));
    const QImage picture = QImage::fromData(
        QByteArray::fromStdString(written([this] { pickOnCard("<b>x</b>", "Save the chart"); }, "chart.png")));
    EXPECT_EQ(picture.size(), QSize(2000, 1125));
    EXPECT_EQ(picture.pixelColor(2, 2), QColor(Qt::white));
}

TEST_F(ChartsTest, EveryKindCanBeAddedToAnyScenarioAndCompilesAtOnce) {
    begin(kRooms);
    EXPECT_THAT(labelText("chartAdvice").toStdString(), HasSubstr("Nothing is measured yet"));
    for (const std::string& text :
         {std::string("ground Lawn { area rectangle((0, 0), (8, 8)) }\n"), std::string(), kYard, kRooms}) {
        open(text);
        const QList<QAction*> kinds = window.findChild<QMenu*>("measureKinds")->actions().first(9);
        std::ranges::for_each(kinds, [](QAction* each) { each->trigger(); });
        awaitCharts();
        EXPECT_TRUE(simulator.takeIsCurrent()) << document.text();
        EXPECT_EQ(desk().feed().measures().size(), 9U);
        EXPECT_EQ(document.undoStack().count(), 9);
    }
    for (const char* clause :
         {"flow across Gap", "density in Hall", "queue at Till", "travel time from Hall to Street"}) {
        EXPECT_THAT(document.text(), HasSubstr(clause));
    }
    EXPECT_TRUE(eventually([this] { return !card("Value1").visibleRegion().isEmpty(); }));
    QTest::keyClicks(&control("chartFilter"), "gap");
    EXPECT_THROW(card("Value1"), std::runtime_error);
    EXPECT_EQ(headline("GapFlow").value, "3");
}

TEST_F(ChartsTest, ACardOpensItsFormAndRemovesItsMeasure) {
    begin(kRooms + kMeasures);
    pickOnCard("Empty", "Open its form");
    QWidget& form = control("measureForm", &window);
    EXPECT_TRUE(views().viewport().isVisible() && card("Empty").isVisible());
    enter(control<QLineEdit>({}, &form), "Drill");
    awaitCharts();
    EXPECT_TRUE(form.isVisible());
    pickOnCard("Drill", "Remove");
    awaitCharts();
    EXPECT_EQ(document.text(), kRooms + "measure Through { flow across Gap }  # The only way out.\n");
    EXPECT_FALSE(form.isVisible());
    EXPECT_EQ(desk().feed().measures().size(), 1U);
    document.undoStack().undo();
    awaitCharts();
    EXPECT_EQ(line("Drill", "measureDefinition"), "Time to clear Hall");
}

TEST_F(ChartsTest, AnAnswerOfTheConsoleBecomesAMeasure) {
    open(kRooms);
    for (const QString question : {"number of Person where it is in Hall", "within Bob: self.pace"}) {
        press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        auto& console = *window.findChild<ConsolePanel*>();
        console.submit(question);
        ASSERT_TRUE(eventually([&] { return !console.busy(); }));
        console.findChildren<QPushButton*>("measureAnswer").back()->click();
        awaitCharts();
    }
    ASSERT_EQ(desk().feed().measures().size(), 2U) << document.text();
    EXPECT_EQ(valueAt(desk().feed().measures()[0]->samples, 11), 1);
    EXPECT_EQ(valueAt(desk().feed().measures()[1]->samples, 1), 0);
    EXPECT_GT(valueAt(desk().feed().measures()[1]->samples, 6), 0.5);
}

TEST_F(ChartsTest, ALineIsDrawnMovedReshapedAndDeletedLikeAnyPiece) {
    beginDrawing();
    dragOver({12, 3}, {12, 7});
    EXPECT_THAT(document.text(), HasSubstr("measure Flow1 { flow from (12, 3) to (12, 7) }"));
    take("select");
    dragOver({12, 4}, {15, 4});
    dragOver({15, 7}, {15, 8});
    EXPECT_THAT(sites().at(0).line, ElementsAre(Point{15, 3}, Point{15, 8}));
    click(views(), "Show its chart");
    awaitCharts();
    EXPECT_EQ(headline("Flow1").value, "3");
    pickOnCard("Flow1", "Show on the plan");
    press(Qt::Key_Delete);
    EXPECT_THAT(document.text(), Not(HasSubstr("measure")));
    EXPECT_EQ(document.undoStack().count(), 4);
}

TEST_F(ChartsTest, AnAreaIsDrawnOnTheFloorOnShowAndPastedOntoAnother) {
    beginDrawing();
    auto& board = *window.findChild<StageBoard*>();
    board.setLevel("Upstairs");
    control<QComboBox>("toolMeasure").setCurrentText("Density in an area");
    dragOver({17, 1}, {19, 4});
    EXPECT_THAT(document.text(), HasSubstr("{ density in rectangle((17, 1), (19, 4)) on Upstairs }"));
    ToolDriver& driver = *window.findChild<ToolDriver*>();
    driver.bench().commands.copy();
    board.setLevel("");
    driver.bench().commands.paste({}, {});
    ASSERT_EQ(sites().size(), 2U);
    EXPECT_NE(sites()[0].level, Level::Ground);
    EXPECT_EQ(sites()[1].level, Level::Ground);
    take("select");
    clickAt({18.5, 3});
    EXPECT_EQ(board.selection().at(0).name, "Street") << "An area must not hide what lies within it.";
}

TEST_F(ChartsTest, AClickOffersWhatCanBeMeasuredThere) {
    beginDrawing();
    for (const auto& [point, offer] :
         {std::pair(Point{10, 5}, "Flow across Gap"), std::pair(Point{14, 9}, "Flow across Steps"),
          std::pair(Point{14, 1.5}, "Queue length and wait at Till"), std::pair(Point{4, 2}, "Time to clear Hall")}) {
        clickAt(point);
        pick(popup(), offer);
    }
    press(Qt::Key_Delete);
    EXPECT_THAT(document.text(), testing::AllOf(HasSubstr("place Hall"), Not(HasSubstr("time to clear"))));
    clickAt({4, 2});
    pick(popup(), "Start a line here");
    clickAt({4, 8});
    EXPECT_THAT(document.text(), HasSubstr("flow from (4, 2) to (4, 8)"));
    settle();
    EXPECT_EQ(playback.take()->measures().size(), 4U);
    for (const ToolId tool : {ToolId::Ruler, ToolId::Measure}) {
        press(Qt::Key_Y);
        EXPECT_EQ(window.findChild<ToolDriver*>()->tool(), tool);
    }
}

} // namespace
} // namespace troupe::test
