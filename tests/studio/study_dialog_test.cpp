#include "app/studio/window/study/study_chart.h"
#include "app/studio/window/study/study_dialog.h"
#include "app/studio/window/study/study_session.h"
#include "app/studio/window/study/study_table.h"
#include "app/studio/window/study/study_words.h"
#include "core/base/files.h"
#include "core/study/study_folder.h"
#include "editors/common/keyboard_focus.h"
#include "editors/common/notice_bar.h"
#include "editors/measures/chart_desk.h"
#include "editors/measures/figure_strip.h"
#include "editors/playback/guest_take.h"
#include "tests/studio/window_test.h"

#include <QChartView>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLayout>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>
#include <QTabBar>
#include <QTextDocumentFragment>
#include <QTimeEdit>

namespace troupe::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

/// Ann cannot start beyond 12 m, where there is no floor.
const std::string kHall = R"trp(scenario "<b>x</b>" { starts 2026-05-04 09:00  lasts 30 s  seed 7 }
use library.people

setting people = 3 { from 1 to 20  about "How many <i>guests</i>" }  # a comment
setting start = 2 m { from 1 m to 100 m }
setting alarm_at = 9:30 am { from 9:00 am to 5:00 pm }
setting slow = false
setting "<script>" = "=SUM(A1)" { one of "=SUM(A1)", "<b>x</b>", "a\"b'c, $(echo x) %1 &Save" }

ground Floor { area rectangle((0, 0), (12, 6)) }
place Hall { area rectangle((0, 0), (8, 6)) }
place Street: Exit { area rectangle((11, 0), (12, 6)) }
cast Guests: people Pedestrian in Hall { routine wait 0 to 5 s then LeaveBy(Street) }
actor Ann: Pedestrian at (start, 1 m) { routine LeaveBy(Street) }
measure Clear { time to clear Hall  since 1 s }
)trp";
const QString kOddChoice = "a\"b'c, $(echo x) %1 &Save";

class StudyDialogTest : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        writeFile(hall, kHall);
        window.files().load(hall);
        playback.setPlaying(false);
        settle();
        ASSERT_TRUE(simulator.takeIsCurrent()) << describe(simulator.check().diagnostics.front());
        choose("Study");
        dialog = window.findChild<StudyDialog*>();
        ASSERT_TRUE(QTest::qWaitForWindowExposed(dialog, 60'000));
    }

    template <typename Widget = QWidget>
    Widget& part(const QString& name) {
        auto* found = dialog->findChild<Widget*>(name);
        return found != nullptr ? *found : throw std::runtime_error("nothing is called " + name.toStdString());
    }

    std::string textOf(const QString& name) { return part<QLabel>(name).text().toStdString(); }
    std::string notice() { return window.findChild<NoticeBar*>("studyRunNotice")->text().toStdString(); }
    void tap(const QString& name) { QTest::mouseClick(&part(name), Qt::LeftButton, {}, {8, 12}); }

    void fill(const QString& name, const QString& text) {
        QTest::keyClick(&part(name), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(&part(name), Qt::Key_Delete);
        QTest::keyClicks(&part(name), text);
    }

    void pick(const QString& name, const QString& text) {
        auto& box = part<QComboBox>(name);
        ASSERT_GE(box.findText(text), 0) << text.toStdString();
        while (box.currentText() != text) {
            QTest::keyClick(&box, box.findText(text) > box.currentIndex() ? Qt::Key_Down : Qt::Key_Up);
        }
    }

    void list(const QString& setting, const QString& values) {
        pick("studyWay:" + setting, "Try a list");
        fill("studyList:" + setting, values);
    }

    void start(const QString& seeds) {
        fill("studySeeds", seeds);
        tap("studyRun");
        ASSERT_TRUE(eventually([&] { return part("studyTitle").isVisible(); }));
    }

    void awaitResults() {
        ASSERT_TRUE(eventually([&] { return !session.running() && !session.digestIsBehind() && session.digest(); }))
            << session.problem().toStdString();
    }

    void run(const QString& seeds) {
        start(seeds);
        awaitResults();
    }

    void awaitGuest() {
        const std::shared_ptr<Take> before = playback.take();
        ASSERT_TRUE(eventually([&] { return playback.take() != before && GuestTake::isOnShowIn(playback); }));
        playback.setPlaying(false);
    }

    QStringList column(const QString& table, const QString& heading) {
        const QAbstractItemModel& model = *part<StudyTable>(table).model();
        QStringList cells;
        for (int index = 0; index < model.columnCount(); ++index) {
            const bool isIt = cells.isEmpty() && model.headerData(index, Qt::Horizontal).toString().startsWith(heading);
            for (int row = 0; isIt && row < model.rowCount(); ++row) {
                cells << model.index(row, index).data().toString();
            }
        }
        return cells;
    }

    void openRun(int row) {
        part<QTabBar>("studyTableTabs").setCurrentIndex(1);
        part<StudyTable>("studyRuns").selectRow(row);
        tap("studyOpenRun");
    }

    /// The page that is written once that has asked for a file.
    std::string reportFrom(const std::function<void()>& ask) {
        const QString page = folder.filePath("page.html");
        const auto isTold = std::make_shared<bool>(false);
        QFile::remove(page);
        answerWithFile(page);
        answer([isTold](QDialog& box) {
            *isTold = box.objectName() == "reportWritten";
            box.reject();
        });
        ask();
        return eventually([&] { return *isTold; }) ? readFile(page.toStdString()) : "";
    }

    [[nodiscard]] std::optional<double> clearingOnShow() const {
        return figuresOf(playback.take()->measures().front()).headline().value;
    }

    QString hall = folder.filePath("hall.trp");
    QString results = folder.filePath("hall-study");
    StudySession& session = StudySession::of(workspace);
    StudyDialog* dialog = nullptr;
};

TEST_F(StudyDialogTest, EachSettingHasControlsThatSuitItAndTheRunsAreCounted) {
    pick("studyWay:start", "Try in steps");
    fill("studyFrom:start", "1,5");
    fill("studyTo:start", "250 cm");
    fill("studyStep:start", "0.5");
    EXPECT_EQ(textOf("studyReading:start"), "3 values: 1.5 m, 2 m, 2.5 m");
    pick("studyWay:alarm_at", "Try in steps");
    part<QTimeEdit>("studyFrom:alarm_at").setTime({12, 0});
    part<QTimeEdit>("studyTo:alarm_at").setTime({13, 30});
    fill("studyStep:alarm_at", "45");
    EXPECT_EQ(textOf("studyReading:alarm_at"), "3 values: 12:00 pm, 12:45 pm, 1:30 pm");
    pick("studyWay:slow", "Try each of");
    EXPECT_EQ(textOf("studyReading:slow"), "2 values: yes, no");
    pick("studyWay:people", "Try in steps");
    EXPECT_EQ(textOf("studyReading:people"), "4 values: 5, 10, 15, 20");
    fill("studySeeds", "1-4, 9");
    EXPECT_EQ(textOf("studyRunCount"), "Runs: 360  ·  Variants: 72  ·  Seeds: 5");
    EXPECT_EQ(document.text(), kHall);
}

TEST_F(StudyDialogTest, AMistakeIsShownAtItsFieldAndNothingRuns) {
    const auto isMarked = [&](const QString& name) { return part(name).property("refused").toBool(); };
    pick("studyWay:people", "Try in steps");
    fill("studyTo:people", "21");
    EXPECT_THAT(textOf("studyReading:people"), HasSubstr("between 1 and 20"));
    EXPECT_TRUE(isMarked("studyTo:people") && !isMarked("studyFrom:people"));
    EXPECT_FALSE(part("studyRun").isEnabled());
    fill("studyTo:people", "20");
    fill("studyStep:people", "0");
    EXPECT_TRUE(isMarked("studyStep:people") && !isMarked("studyTo:people"));
    fill("studyStep:people", "5");
    for (const auto& [field, wrong, right] :
         {std::tuple("studySeeds", "9-1", "1"), {"studyLength", "soon", ""}, {"studyHeld:start", "3 s", "3"}}) {
        fill(field, wrong);
        EXPECT_TRUE(isMarked(field) && !part("studyRun").isEnabled()) << field;
        fill(field, right);
        EXPECT_TRUE(!isMarked(field) && part("studyRun").isEnabled()) << field;
    }

    fill("studyFolder", folder.path());
    tap("studyRun");
    ASSERT_TRUE(eventually([&] { return isMarked("studyFolder"); }));
    EXPECT_THAT(textOf("studyFolderRemark"), HasSubstr("holds other files"));
    EXPECT_TRUE(session.folder().isEmpty());

    change("in Hall {", "in Hal {");
    settle();
    EXPECT_THAT(textOf("studySetupProblem"), StartsWith("The scenario has errors"));
}

TEST_F(StudyDialogTest, ABareScenarioGetsHintsAndAnUnsavedOneCanBeStudied) {
    EXPECT_FALSE(part("studyNoSettings").isVisible() || part("studyNoMeasures").isVisible());
    open("scenario \"\" { lasts 1 s }\nground Lawn { area rectangle((0, 0), (5, 5)) }\n");
    EXPECT_TRUE(part("studyNoSettings").isVisible() && part("studyNoMeasures").isVisible());
    fill("studyFolder", results);
    ASSERT_TRUE(eventually([&] { return part("studyCommandRemark").isVisible(); }));
    run("1-3");
    EXPECT_EQ(textOf("studyVerdict"), "Every run gives 1 s, so none is the worst.");
    EXPECT_EQ(part<StudyChart>("studyChart").plot().shape, StudyPlot::Shape::Histogram);
}

TEST_F(StudyDialogTest, AShellReadsTheCopiedCommandAsItIsMeant) {
    pick("studyWay:<script>", "Try each of");
    tap("studyChoice:<script>:=SUM(A1)");
    fill("studyHeld:start", "3");
    fill("studyFolder", "it's $HOME");
    ASSERT_TRUE(eventually([&] { return part<QPlainTextEdit>("studyCommand").toPlainText().contains("HOME"); }));
    tap("studyCopyCommand");
    QProcess shell;
    shell.start("sh", {"-c", "printf '%s\\n' " + QGuiApplication::clipboard()->text()});
    ASSERT_TRUE(shell.waitForFinished());
    EXPECT_THAT(QString(shell.readAll()).trimmed().split('\n'),
                ElementsAre("troupe", "study", hall, "--seeds", "1-10", "--vary",
                            R"x(<script>=<b>x</b>,"a\"b'c, $(echo x) %1 &Save")x", "--set", "start=3 m", "-o",
                            folder.filePath("it's $HOME")));
}

TEST_F(StudyDialogTest, ShowsTheWorstVariantALineForEachChoiceAndSortableTables) {
    list("people", "1, 12");
    pick("studyWay:slow", "Try each of");
    run("1-3");
    EXPECT_EQ(session.folder(), results);
    EXPECT_EQ(textOf("studyStanding"), "Runs finished: 12 of 12");
    EXPECT_THAT(textOf("studyVerdict"), StartsWith("The worst variant is people = 12, slow = yes. The mean of 3 runs"));
    pick("studyWorstIs", "the lowest");
    EXPECT_THAT(textOf("studyVerdict"), StartsWith("The worst variant is people = 1,"));

    pick("studyFigure", "People");
    const StudyPlot& plot = part<StudyChart>("studyChart").plot();
    EXPECT_EQ(plot.shape, StudyPlot::Shape::Lines);
    ASSERT_EQ(plot.series.size(), 2U);
    EXPECT_EQ(plot.series[1].name, "slow = no");
    EXPECT_EQ(plot.series[1].means.back().at, QPointF(12, 13));
    EXPECT_EQ(plot.dots.size(), 12U);
    pick("studyAcross", "slow");
    EXPECT_EQ(plot.shape, StudyPlot::Shape::Bars);
    EXPECT_THAT(plot.series[0].bars, ElementsAre(2, 2));

    EXPECT_THAT(column("studySummary", "Mean"), ElementsAre("2", "2", "13", "13"));
    part<StudyTable>("studySummary").sortByColumn(2, Qt::DescendingOrder);
    EXPECT_THAT(column("studySummary", "people"), ElementsAre("12", "12", "1", "1"));

    answerWithFile(folder.filePath("mine.csv"));
    tap("studySaveRuns");
    ASSERT_TRUE(eventually([&] { return QFile::exists(folder.filePath("mine.csv")); }));
    EXPECT_EQ(readFile(folder.filePath("mine.csv").toStdString()), readFile((results + "/runs.csv").toStdString()));
}

TEST_F(StudyDialogTest, TheReportJudgesByTheChosenFigureAndItsChosenEnd) {
    list("people", "1, 5");
    run("1");
    pick("studyFigure", "People");
    pick("studyWorstIs", "the lowest");
    EXPECT_THAT(reportFrom([&] { tap("studyReport"); }),
                HasSubstr("By \"People\", the worst of the 2 variants is people = 1."));
}

TEST_F(StudyDialogTest, TheResultsMenuReportsOnTheTakeOnShow) {
    const auto seedOf = [](const char* seed) { return std::string("<dt>Seed</dt><dd class=\"value\">") + seed + "<"; };
    const std::string own = reportFrom([&] { choose("Report"); });
    EXPECT_THAT(own, testing::AllOf(HasSubstr("<h1>&lt;b&gt;x&lt;/b&gt;</h1>"), HasSubstr(seedOf("7")),
                                    HasSubstr("troupe run hall.trp"), testing::Not(HasSubstr("hall.take")),
                                    HasSubstr("Time to clear Hall")));
    run("3");
    tap("studyOpenWorst");
    awaitGuest();
    EXPECT_THAT(reportFrom([&] { choose("Report"); }), HasSubstr(seedOf("3")));
    click(window, "Back to my scenario");
    EXPECT_TRUE(reportFrom([&] { choose("Report"); }) == own);
}

TEST_F(StudyDialogTest, ASweepOfTheClockIsLabelledByTheHourAndItsWorstIsInSight) {
    pick("studyWay:alarm_at", "Try in steps");
    part<QTimeEdit>("studyFrom:alarm_at").setTime({9, 20});
    part<QTimeEdit>("studyTo:alarm_at").setTime({13, 0});
    fill("studyStep:alarm_at", "20");
    list("start", "50, 2");
    fill("studyLength", "1 s");
    run("1");
    pick("studyFigure", "People");
    const StudyPlot& plot = part<StudyChart>("studyChart").plot();
    QStringList labels;
    for (const AxisLabel& label : plot.across.labels) {
        labels << label.text;
    }
    EXPECT_THAT(labels, ElementsAre("10:00 am", "11:00 am", "12:00 pm", "1:00 pm"));
    ASSERT_EQ(plot.series.size(), 1U) << "the runs that start off the floor have all failed";
    EXPECT_EQ(plot.series[0].name, "start = 2 m");

    part<QTabBar>("studyTabs").setCurrentIndex(0);
    pick("studyWay:alarm_at", "Hold at");
    pick("studyWay:start", "Hold at");
    list("people", "1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20");
    run("1");
    auto& summary = part<StudyTable>("studySummary");
    EXPECT_TRUE(summary.viewport()->rect().contains(summary.visualRect(summary.model()->index(19, 0))));
    summary.sortByColumn(1, Qt::DescendingOrder);
    EXPECT_EQ(summary.rowAt(0), 0);
}

TEST_F(StudyDialogTest, NamesAndValuesStayText) {
    pick("studyWay:<script>", "Try each of");
    pick("studyWay:slow", "Try each of");
    EXPECT_EQ(part<QCheckBox>("studyChoice:<script>:" + kOddChoice).shortcut(), QKeySequence());
    list("people", "1, 2");
    run("1");
    pick("studyFigure", "People");
    pick("studyAcross", "<script>");
    EXPECT_THAT(textOf("studyTitle"), StartsWith("<b>x</b>"));
    EXPECT_THAT(textOf("studyVerdict"), HasSubstr("<script> = =SUM(A1)"));
    EXPECT_THAT(column("studyRuns", "<script>").mid(0, 3), ElementsAre("=SUM(A1)", "<b>x</b>", kOddChoice));
    QString drawn;
    for (QGraphicsItem* item : dialog->findChild<QChartView*>()->items()) {
        if (const auto* text = qgraphicsitem_cast<QGraphicsTextItem*>(item)) {
            drawn += text->toPlainText() + '\n';
        }
    }
    EXPECT_THAT(drawn.toStdString(), testing::AllOf(HasSubstr("<b>x</b>"), HasSubstr("<script>")));
    pick("studyAcross", "slow");
    EXPECT_THAT(QTextDocumentFragment::fromHtml(part<QLabel>("studyChartKey").text()).toPlainText().toStdString(),
                HasSubstr("<b>x</b>"));
    for (const QLabel* label : dialog->findChildren<QLabel*>()) {
        EXPECT_TRUE(label->textFormat() == Qt::PlainText || label->objectName() == "studyChartKey");
    }

    openRun(2);
    awaitGuest();
    EXPECT_THAT(notice(), HasSubstr(kOddChoice.toStdString()));
    click(window, "Use its seed and settings");
    settle();
    EXPECT_EQ(simulator.check().outline->settings.back().value, MetricValue(kOddChoice.toStdString()));
}

TEST_F(StudyDialogTest, AFailedRunIsListedWithItsCauseAndTheRestGoOn) {
    list("start", "2, 50");
    run("1-2");
    EXPECT_EQ(textOf("studyStanding"), "Runs finished: 4 of 4  ·  Failed: 2");
    const QStringList outcomes = column("studyRuns", "Outcome");
    EXPECT_EQ(outcomes[1], "Done");
    EXPECT_THAT(outcomes[2].toStdString(), testing::AllOf(HasSubstr("Ann"), HasSubstr("line 14")));
    EXPECT_THAT(column("studySummary", "Failed"), ElementsAre("0", "2"));
    QString said;
    answer([&](QDialog& box) {
        said = static_cast<QMessageBox&>(box).text();
        box.accept();
    });
    openRun(3);
    ASSERT_TRUE(eventually([&] { return said.contains("Ann"); }));
    EXPECT_TRUE(simulator.takeIsCurrent());
}

TEST_F(StudyDialogTest, RetryingMakesJustTheFailedRunsAgain) {
    const std::filesystem::path kept = results.toStdString();
    setUpStudy(planStudy(loadProject(hall.toStdString()), {"1-3"}), kept);
    const auto failSecond = [](std::size_t row) {
        if (row == 1) {
            throw std::bad_alloc();
        }
    };
    runStudy(kept, {.threads = 1, .beforeRun = failSecond});
    session.open(results);
    part<QTabBar>("studyTabs").setCurrentIndex(1);
    awaitResults();
    EXPECT_EQ(textOf("studyStanding"), "Runs finished: 3 of 3  ·  Failed: 1");
    tap("studyRetry");
    awaitResults();
    EXPECT_EQ(session.progress().reused, 2U);
    EXPECT_EQ(textOf("studyStanding"), "Runs finished: 3 of 3");
    EXPECT_FALSE(part("studyRetry").isVisible() || part("studyTrouble").isVisible());
}

TEST_F(StudyDialogTest, NamesNoWorstAmongVariantsOrRunsThatAreAlike) {
    pick("studyWay:slow", "Try each of");
    run("1-3");
    EXPECT_THAT(textOf("studyVerdict"), StartsWith("Every variant has the same mean, so varying slow makes no"));
    EXPECT_TRUE(part("studyOpenWorst").isVisible());
    pick("studyFigure", "People");
    EXPECT_EQ(textOf("studyVerdict"), "Every run gives 4, so none is the worst.");
    EXPECT_FALSE(part("studyOpenWorst").isVisible());
}

TEST_F(StudyDialogTest, ARunOnShowIsNotSaidToLackAnEdit) {
    run("3");
    tap("studyOpenWorst");
    awaitGuest();
    choose("Charts");
    ASSERT_TRUE(eventually([this] { return !window.findChild<ChartDesk*>()->busy(); }));
    EXPECT_EQ(window.findChild<CardLine*>("chartNews")->text(), "The figures are those of the study’s run.");
    choose("Film");
    const auto* film = window.findChild<QDialog*>("filmDialog");
    ASSERT_TRUE(film != nullptr && film->isVisible());
    for (const QLabel* label : film->findChildren<QLabel*>()) {
        EXPECT_FALSE(label->text().contains("edits")) << label->text().toStdString();
    }
}

TEST_F(StudyDialogTest, ADotOpensAsATakeWithTheSameFigureAndTheDocumentStays) {
    list("people", "2, 9");
    run("1-3");
    const std::shared_ptr<Take> own = playback.take();
    const std::filesystem::path ownFile = simulator.takeFile();
    playback.seek(3);
    const auto& chart = part<StudyChart>("studyChart");
    QCoreApplication::processEvents();
    const StudyPlot::Dot dot = chart.plot().dots[4];
    QWidget* picture = chart.findChild<QChartView*>()->viewport();
    QTest::mouseClick(picture, Qt::LeftButton, {}, chart.positionOf(dot.at).toPoint());
    EXPECT_EQ(textOf("studySelection"), "Run 5: seed 2, people = 9");
    QTest::mouseDClick(picture, Qt::LeftButton, {}, chart.positionOf(dot.at).toPoint());
    awaitGuest();
    EXPECT_THAT(notice(), StartsWith("Run 5: seed 2, people = 9."));
    EXPECT_EQ(clearingOnShow(), dot.value);
    EXPECT_EQ(playback.time(), 1);
    EXPECT_EQ(Take(simulator.takeFile()).header().seed, Seed{2});
    EXPECT_FALSE(simulator.takeIsCurrent());
    EXPECT_EQ(document.undoStack().count(), 0);

    click(window, "Back to my scenario");
    EXPECT_EQ(playback.take(), own);
    EXPECT_EQ(simulator.takeFile(), ownFile);
    EXPECT_EQ(playback.time(), 3);
    EXPECT_EQ(simulator.state(), Simulator::State::Finished);

    tap("studyOpenRun");
    awaitGuest();
    click(window, "Use its seed and settings");
    settle();
    EXPECT_EQ(document.text(), replaced(replaced(kHall, "seed 7", "seed 2"), "people = 3", "people = 9"));
    EXPECT_EQ(document.undoStack().count(), 1);
    EXPECT_TRUE(simulator.takeIsCurrent());
    EXPECT_EQ(clearingOnShow(), dot.value);
}

TEST_F(StudyDialogTest, ARunIsOfTheScenarioAsTheStudyHadIt) {
    run("1-2");
    change("wait 0 to 5 s", "wait 9 s");
    settle();
    const std::string changed = document.text();
    tap("studyOpenWorst");
    awaitGuest();
    EXPECT_THAT(notice(), HasSubstr("differs from the one that you have open"));
    EXPECT_EQ(clearingOnShow(), session.digest()->variants()[0].figures[0].highest->value);
    answerWithButton("Cancel");
    click(window, "Edit a copy");
    EXPECT_EQ(document.text(), changed);

    // A swap would graft the edit onto a run that is not the document's.
    simulator.setResponseToEdits(Simulator::Response::Swap);
    change("wait 9 s", "wait 8 s");
    settle();
    EXPECT_TRUE(simulator.takeIsCurrent() && playback.take()->header().swaps.empty());
    EXPECT_FALSE(window.findChild<NoticeBar*>("studyRunNotice")->isVisible());

    part<QTabBar>("studyTabs").setCurrentIndex(0);
    run("1-2");
    EXPECT_EQ(session.folder(), results + "-2");
}

TEST_F(StudyDialogTest, GoesOnWhileClosedAndCanBeCancelledAndResumed) {
    start("1-100000");
    ASSERT_TRUE(eventually([&] { return !column("studyRuns", "Run").isEmpty(); }));
    dialog->close();
    const std::size_t whenClosed = session.progress().finished;
    document.setSetting("people", "4");
    settle();
    ASSERT_TRUE(eventually([&] { return session.progress().finished > whenClosed; }));
    click(window, "Study: ");
    tap("studyCancel");
    awaitResults();
    const std::size_t kept = session.digest()->finishedRows().size();
    EXPECT_GT(kept, whenClosed);
    EXPECT_THAT(textOf("studyStanding"), HasSubstr("Resume makes the rest"));

    tap("studyResume");
    ASSERT_TRUE(eventually([&] { return session.progress().finished > kept; }));
    EXPECT_EQ(session.progress().reused, kept);
}

TEST_F(StudyDialogTest, AStudioThatEndsLeavesAStudyThatAnotherOpensAndResumes) {
    const StudyRequest request{"1-100000", {{"people", "2..6/2"}}, {{"start", "3 m"}}};
    {
        Workspace earlier(folder.filePath("earlier"));
        StudySession& first = StudySession::of(earlier);
        first.start(planStudy(document.project(), request), results);
        ASSERT_TRUE(eventually([&] { return first.progress().finished > 0; }));
    }
    setUpStudy(planStudy(document.project(), {"1-3", request.variations, request.settings}), results.toStdString());
    EXPECT_GT(StudyResults(results.toStdString()).count(RowStatus::Done), 0U);

    answerWithButton("OK");
    dialog->openStudy(folder.path());
    answerWithFile(results);
    QMenu& menu = *part<QPushButton>("studyOpen").menu();
    emit menu.aboutToShow();
    menu.actions().front()->trigger();
    awaitResults();
    session.resume();
    awaitResults();
    EXPECT_EQ(textOf("studyStanding"), "Runs finished: 9 of 9");
    EXPECT_GT(session.progress().reused, 0U);

    part<QTabBar>("studyTabs").setCurrentIndex(0);
    EXPECT_EQ(textOf("studyReading:people"), "3 values: 2, 4, 6");
    EXPECT_EQ(part<QLineEdit>("studyHeld:start").text(), "3 m");
    // A seed that the first studio cannot have come to.
    run("1-3, 200000");
    EXPECT_EQ(session.progress().reused, 9U);
}

TEST_F(StudyDialogTest, EveryControlIsNamedAndThePagesFitASmallLaptop) {
    pick("studyWay:alarm_at", "Try in steps");
    pick("studyWay:slow", "Try each of");
    fill("studyStep:alarm_at", "8 h");
    for (int page = 0; page < 2; ++page) {
        QCoreApplication::processEvents();
        for (const QWidget* control : tabStopsIn(*dialog)) {
            EXPECT_FALSE(control->objectName().isEmpty() || control->accessibleName().isEmpty() ||
                         control->toolTip().isEmpty())
                << control->metaObject()->className() << " " << control->objectName().toStdString();
        }
        EXPECT_LE(dialog->layout()->minimumSize().width(), dialog->minimumWidth());
        EXPECT_LE(dialog->layout()->minimumSize().height(), dialog->minimumHeight());
        if (page == 0) {
            run("1");
        }
    }
}

TEST_F(StudyDialogTest, ATakeWithATextSettingOpensAsASoundScenario) {
    const Study study = planStudy(document.project(), {"4", {}, {{"<script>", "<b>x</b>"}, {"slow", "yes"}}});
    recordRow(study, 0, folder.filePath("one.take").toStdString());
    window.files().load(folder.filePath("one.take"));
    playback.setPlaying(false);
    settle();
    EXPECT_THAT(document.text(), testing::AllOf(HasSubstr("slow = true"), HasSubstr("= \"<b>x</b>\" {")));
    EXPECT_TRUE(simulator.takeIsCurrent());
}

TEST(StudyTable, WordsOnlyWhatIsInSightAndKeepsItsSelectionAsItGrows) {
    std::size_t worded = 0;
    const auto sheetOf = [&](std::size_t lines) {
        const auto itself = [](std::size_t line) { return line; };
        const auto text = [&worded](std::size_t line) { return ++worded, QString::number(line); };
        const auto key = [](std::size_t line) { return line == 0 ? std::nullopt : std::optional<double>(line); };
        return StudySheet{lines, {{"Line", {}, text, key}}, itself, itself, [](std::size_t) { return QColor(); }};
    };
    StudyTable table;
    table.show();
    table.display(sheetOf(49'000));
    table.selectLineWith(7);
    table.sortByColumn(0, Qt::DescendingOrder);
    table.display(sheetOf(50'000));
    table.grab();
    EXPECT_LT(worded, 1000U);
    EXPECT_EQ(table.selectedRun(), 7U);
    EXPECT_EQ(table.model()->index(0, 0).data(), "49999");
    QTest::keyClick(&table, Qt::Key_Space);
    EXPECT_EQ(table.selectedRun(), 1U);
    EXPECT_EQ(table.model()->index(49'999, 0).data(), "0");
}

} // namespace
} // namespace troupe::test
