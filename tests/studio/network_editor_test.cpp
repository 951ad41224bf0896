#include "editors/common/notice_bar.h"
#include "editors/graph/arc_item.h"
#include "editors/network/analysis_page.h"
#include "editors/network/bar_chart.h"
#include "editors/network/map_chart.h"
#include "tests/studio/graph_test.h"

#include <QClipboard>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QScrollBar>
#include <QSlider>
#include <QTabBar>

namespace troupe::test {
namespace {

using decision::StateId;
using testing::DoubleNear;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::Pointwise;

/// Figures 2 and 3 of Yu and Terzopoulos, with Care as their section 4.2.2 first has it.
const std::string kEmergency = R"(scenario "Notfälle" { lasts 12 s }
use library.people
ground Floor { area rectangle((-10, -8), (10, 8)) }
place Exit { area rectangle((7, -1), (9, 1)) }
actor Bob: Pedestrian at (-6, 0)
actor Ann: Pedestrian at (0, 0) { routine wait 1 s then decide React(Bob) then wait 60 s }
actor Cy: Pedestrian at (0, 4) { routine wait 1 s then decide Judge(Bob) then wait 60 s }

network React(patient: Person) {
  chance Serious { states yes, no  prior from Weigh(patient).Serious }
  chance Help { states yes, no  prior 0.2 }
  chance Courage { states strong, weak  prior 0.2 }
  decision Reaction { option ignore: walk to Exit  option run: wait 1 s  option look: wait 2 s }
  utility Preference {
    given Serious, Help, Courage, Reaction
    table -10, 8, 6, -8, 6, 7, 1, 3, 5, 3, 1, 2, -5, 5, 3, 3, 2, 4, 5, 1, 2, 6, 0, 2
  }
}

network Weigh(patient: Person) {
  chance Serious { states yes, no  table 0.5, 0.5 }
  chance Age { given Serious  states young, prime, old  table 0.3, 0.2, 0.5, 0.3, 0.5, 0.2  observe "prime" }
  chance Gender { given Serious  states male, female  table 0.3, 0.7, 0.7, 0.3  observe true }
  chance Care {
    given Serious
    states yes, no
    row yes: 0.6, 0.4  # by intuition
    row no: 0.4, 0.6
    observe true
  }
}

network Judge(patient: Person) {
  decision Verdict { option pass: wait 1 s then decide React(patient)  option stay }
  utility Worth { given Verdict  table 1, 0 }
}
)";

class NetworkEditorTest : public GraphTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        open(kEmergency);
        auto& tabs = *window.findChild<QTabBar*>("viewTabs");
        int tab = 0;
        while (tabs.tabText(tab) != "Networks") {
            ++tab;
        }
        click(&tabs, tabs.tabRect(tab).center());
        ASSERT_TRUE(networks().isVisible());
    }

    /// `share` is how far along the bar.
    QPoint barOf(const std::string& name, const std::string& state, double share = 0.5) {
        const QRectF bar = node(name).barOf(findState(dataOf(name), state));
        return pointOf(node(name), {bar.left() + share * bar.width(), bar.center().y()});
    }

    std::string best() { return dataOf("Reaction").states.at(node("Reaction").readout().best.index()); }

    void show(const QString& name) { clickRow("networkList", name); }

    void tuneCare() {
        clickGraph(titleOf("Care"));
        typeNumber(0, "0.9");
        typeNumber(2, "10%");
    }

    void analyse(int tab) {
        auto& tabs = control<QTabBar>("formTabs");
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(tab).center());
        ASSERT_TRUE(eventually(
            [this] { return std::ranges::none_of(window.findChildren<AnalysisPage*>(), &AnalysisPage::working); }));
    }

    [[nodiscard]] QString notice() const { return networks().findChild<NoticeBar*>()->text(); }
    [[nodiscard]] std::string choiceOf(std::string_view actor) const {
        return playback.take()->latestDeliberation(actorNamed(actor), kNever).value_or(Deliberation()).choice;
    }
};

TEST_F(NetworkEditorTest, TheListStaysBesideTheWelcomeWhenTheWindowIsMadeNarrow) {
    window.resize(1600, 900);
    ASSERT_TRUE(eventually([this] { return networks().width() > 1200; }));
    document.replaceText("Clear", "ground Floor { area rectangle((-10, -8), (10, 8)) }\n");
    settle();
    ASSERT_TRUE(window.findChild<QWidget*>("networkWelcome")->isVisible());
    window.resize(1100, 900);
    ASSERT_TRUE(eventually([this] { return networks().width() < 1200; }));
    EXPECT_TRUE(window.findChild<QWidget*>("networkList")->isVisible());
}

TEST_F(NetworkEditorTest, GivingCareMoreInfluenceTurnsTheVerdict) {
    show("Weigh");
    clickGraph(barOf("Age", "prime"));
    clickGraph(barOf("Gender", "male"));
    clickGraph(barOf("Care", "yes"));
    EXPECT_NEAR(node("Serious").readout().belief.at(0), 0.2045, 5e-5);
    EXPECT_EQ(document.text(), kEmergency);
    tuneCare();
    EXPECT_NEAR(node("Serious").readout().belief.at(0), 0.6067, 5e-5);
    EXPECT_EQ(document.text(),
              replaced(replaced(kEmergency, "yes: 0.6, 0.4", "yes: 0.9, 0.1"), "no: 0.4, 0.6", "no: 0.1, 0.9"));
    EXPECT_EQ(document.undoStack().count(), 2);
}

TEST_F(NetworkEditorTest, AddingDepressLeavesTheOldUtilitiesAsTheyWere) {
    clickGraph(barOf("Serious", "yes"));
    const std::vector<double> before = node("Reaction").readout().optionUtilities;
    ASSERT_EQ(best(), "look");
    QWidget& chance = control("palette chance");
    const QPoint place(90, graph().height() - 60);
    drag(chance, chance.rect().center(), chance.mapFromGlobal(graph().viewport()->mapToGlobal(place)));
    type("Depress");
    press(Qt::Key_Return);
    EXPECT_EQ(window.focusWidget(), &graph());
    EXPECT_LE((pointOf(node("Depress"), {}) - place).manhattanLength(), 2);
    drawArc("Depress", "Reaction");
    drawArc("Depress", "Preference");
    EXPECT_THAT(node("Reaction").readout().optionUtilities, Pointwise(DoubleNear(1e-9), before));

    // Rows take turns between being depressed and not, and the first column is that of ignoring.
    for (std::size_t row = 0; row < 16; row += 2) {
        clickNumber(3 * row, row == 0 ? Qt::NoModifier : Qt::ControlModifier);
    }
    type("9");
    press(Qt::Key_Return);
    clickGraph(barOf("Depress", "yes"));
    EXPECT_EQ(best(), "ignore");
    clickGraph(barOf("Depress", "no"));
    EXPECT_THAT(node("Reaction").readout().optionUtilities, Pointwise(DoubleNear(1e-9), before));
    EXPECT_EQ(table().verticalScrollBar()->maximum(), 0);
    EXPECT_THAT(document.text(), HasSubstr("row yes, yes, strong, no, ignore: -10\n"));
    settle();
    EXPECT_FALSE(hasErrors(simulator.check().diagnostics));
    ASSERT_EQ(document.undoStack().count(), 5);
    document.undoStack().setIndex(0);
    EXPECT_EQ(document.text(), kEmergency);
}

TEST_F(NetworkEditorTest, TakingANodeFromThePaletteKeepsWhatWasBeingTyped) {
    tap(control("palette chance"));
    type("Weather");
    tap(control("palette chance"));
    EXPECT_THAT(document.text(), HasSubstr("chance Weather"));
}

TEST_F(NetworkEditorTest, AChangedNumberRegeneratesTheTakeAndTheActorsViewFollows) {
    ASSERT_EQ(choiceOf("Ann"), "ignore");
    playback.seek(2);
    playback.select(actorNamed("Ann"));
    EXPECT_THAT(node("Reaction").readout().optionUtilities, Pointwise(DoubleNear(5e-5), {3.9955, 1.0318, 2.5809}));
    clickGraph(pointOf(node("Serious"), node("Serious").feedBox().center()));
    EXPECT_EQ(node("Age").readout().finding.observed, StateId(1));
    tuneCare();
    settle();
    EXPECT_EQ(choiceOf("Ann"), "look");
    tap(control("crumb React"));
    ASSERT_TRUE(eventually([this] { return labelText("deliberation").contains("look"); }));
    EXPECT_THAT(node("Reaction").readout().optionUtilities, Pointwise(DoubleNear(5e-5), {2.1775, 1.7236, 3.0153}));

    // Evidence of one's own goes on from the actor's.
    clickGraph(barOf("Help", "yes"));
    EXPECT_NEAR(node("Serious").readout().belief.at(0), 0.6067, 5e-5);
    EXPECT_EQ(node("Help").readout().belief.at(0), 1);
}

TEST_F(NetworkEditorTest, WhyLeadsToAnActorsDecisionsWhichCanBeSteppedThrough) {
    views().setView(ViewArea::View::Stage);
    playback.seek(5);
    playback.select(actorNamed("Cy"));
    click(window, "Show React in the network editor");
    EXPECT_THAT(labelText("deliberation").toStdString(), HasSubstr("React(Bob) came to “ignore”. Decision 2 of 2."));
    tap(control("leftDecision"));
    EXPECT_EQ(network().name, "Judge");
    EXPECT_NEAR(playback.time(), 1, 0.2);
    tap(control("rightDecision"));
    EXPECT_EQ(network().name, "React");
}

TEST_F(NetworkEditorTest, ThoseWhoUsedANetworkAreListedByTheirChoice) {
    QMenu& menu = *control("deliberationBar").findChild<QMenu*>();
    emit menu.aboutToShow();
    ASSERT_EQ(menu.actions().value(0)->text(), "Chose “ignore” (2)");
    menu.actions().front()->menu()->actions().front()->trigger();
    EXPECT_EQ(playback.selection(), actorNamed("Ann"));
    EXPECT_NEAR(node("Help").readout().belief.at(0), 0.2, 1e-9);
}

TEST_F(NetworkEditorTest, EvidenceIsClickedDraggedAndClearedAndIsToldWhenImpossible) {
    show("Weigh");
    drag(*graph().viewport(), barOf("Age", "old", 0.2), barOf("Age", "old", 0.8));
    EXPECT_NEAR(node("Age").readout().belief.at(2), 0.8, 0.011);
    clickGraph(barOf("Age", "young"));
    clickGraph(barOf("Age", "young"));
    EXPECT_NEAR(node("Age").readout().belief.at(0), 0.3, 1e-9);
    clickGraph(titleOf("Serious"));
    typeNumber(0, "1");
    clickGraph(barOf("Serious", "no"));
    EXPECT_THAT(node("Serious").problem().toStdString(), HasSubstr("Serious is impossible"));
    click(networks(), "Clear evidence");
    EXPECT_EQ(node("Serious").problem(), "");
}

TEST_F(NetworkEditorTest, ArcsAreDrawnRefusedAndDeleted) {
    show("Weigh");
    const QPoint place = titleOf("Care");
    drawArc("Age", "Serious");
    EXPECT_EQ(titleOf("Care"), place);
    EXPECT_THAT(notice().toStdString(), HasSubstr("cycle: Age → Serious → Age"));
    EXPECT_EQ(document.text(), kEmergency);
    clickGraph(graph().mapFromScene(graph().graph().arcs().back()->middle()));
    press(Qt::Key_Delete);
    EXPECT_THAT(dataOf("Care").table, ElementsAre(0.6, 0.4));
    EXPECT_THAT(document.text(), HasSubstr("# by intuition"));
}

TEST_F(NetworkEditorTest, NodesAreMovedTidiedAndReachedByKeys) {
    show("Weigh");
    const QPoint start = titleOf("Serious");
    drag(*graph().viewport(), start, start + QPoint(40, -20));
    EXPECT_LE((titleOf("Serious") - start - QPoint(40, -20)).manhattanLength(), 3);
    EXPECT_EQ(document.undoStack().count(), 1);
    click(networks(), "Tidy");
    EXPECT_NEAR(dataOf("Serious").position->x, dataOf("Gender").position->x, 5);
    press(Qt::Key_Down);
    press(Qt::Key_2);
    EXPECT_EQ(node("Gender").readout().belief.at(1), 1);
    press(Qt::Key_Delete);
    EXPECT_THAT(document.text(), Not(HasSubstr("Gender")));
}

TEST_F(NetworkEditorTest, ATableIsPastedNormalisedComplementedAndTuned) {
    show("Weigh");
    clickGraph(titleOf("Age"));
    QApplication::clipboard()->setText("2\t1\t1\n0,1\t20%\t0\n");
    clickNumber(0);
    press(Qt::Key_V, Qt::ControlModifier);
    clickNumber(5);
    click(networks(), "Complement");
    click(networks(), "Normalise");
    EXPECT_THAT(dataOf("Age").table, ElementsAre(0.5, 0.25, 0.25, 0.1, 0.2, 0.7));
    auto& slider = control<QSlider>("cellSlider");
    drag(slider, {6 + (slider.width() - 12) * 7 / 10, slider.height() / 2}, {0, slider.height() / 2});
    EXPECT_THAT(dataOf("Age").table, Pointwise(DoubleNear(1e-5), {0.5, 0.25, 0.25, 1.0 / 3, 2.0 / 3, 0.0}));
    EXPECT_EQ(document.undoStack().count(), 4);
    typeNumber(0, "lots");
    EXPECT_THAT(notice().toStdString(), HasSubstr("'lots' is not a number"));
}

TEST_F(NetworkEditorTest, StatesStepsAndBindingsAreEditedInTheInspector) {
    clickGraph(barOf("Help", "yes"));
    clickGraph(titleOf("Help"));
    enter(*control("state 0").findChild<QLineEdit*>(), "keen");
    EXPECT_EQ(node("Help").readout().belief.at(0), 1);
    click(networks(), "+ State");
    EXPECT_THAT(document.text(), HasSubstr("states keen, no, other"));
    EXPECT_THAT(document.text(), HasSubstr("prior 0.2, 1 - (0.2), 0"));
    clickGraph(titleOf("Reaction"));
    enter(*control("steps 1").findChild<QLineEdit*>(), "4");
    EXPECT_THAT(document.text(), HasSubstr("option run: wait 4 s  option look"));
    settle();
    EXPECT_FALSE(hasErrors(simulator.check().diagnostics));
}

TEST_F(NetworkEditorTest, TheAnalysesFollowTheEvidenceAndLeadBackToTheNetwork) {
    clickGraph(barOf("Courage", "strong"));
    analyse(2);
    EXPECT_EQ(control<BarChart>("information").bars().at(0).label, "Help");
    analyse(3);
    auto& map = control<MapChart>("decisionMap");
    EXPECT_EQ(map.bestAt({0.05, 0.05}), "ignore");
    EXPECT_EQ(map.bestAt({0.9, 0.9}), "run");
    QTest::mouseClick(&map, Qt::LeftButton, {}, map.pointOf({0.9, 0.9}).toPoint());
    EXPECT_EQ(best(), "run");
    analyse(1);
    auto& tornado = control<BarChart>("tornado");
    const auto bar = std::ranges::find(tornado.bars(), "Preference | yes, yes, strong, run", &BarChart::Bar::label);
    ASSERT_NE(bar, tornado.bars().end());
    QTest::mouseClick(&tornado, Qt::LeftButton, {},
                      tornado.boxOf(static_cast<int>(bar - tornado.bars().begin())).center());
    EXPECT_EQ(table().currentIndex().data().toString(), "8");
}

TEST_F(NetworkEditorTest, NetworksAreDuplicatedRenamedAndDeleted) {
    show("Weigh");
    enter(control("Weigh name"), "Estimate");
    EXPECT_THAT(document.text(), HasSubstr("from Estimate(patient).Serious"));
    choose("Duplicate this one");
    EXPECT_EQ(network().name, "Estimate2");
    click(networks(), "Delete");
    EXPECT_THAT(document.text(), Not(HasSubstr("Estimate2")));
    open(kYard);
    click(networks(), "Start from a small example");
    EXPECT_EQ(node("Choice").readout().optionUtilities.size(), 2);
}

TEST_F(NetworkEditorTest, TheFirstEditCopiesALibrarysNetworkInOneStep) {
    open(kYard);
    const authoring::Declarations offered = allNetworks(networks().session().forms().script());
    ASSERT_FALSE(offered.empty());
    const std::string name = offered.front()->name();
    show(QString::fromStdString(name));
    tap(control("palette utility"));
    EXPECT_THAT(document.text(), HasSubstr("network " + name));
    EXPECT_THAT(document.text(), HasSubstr("utility Payoff"));
    settle();
    EXPECT_FALSE(hasErrors(simulator.check().diagnostics));
    document.undoStack().undo();
    EXPECT_EQ(document.text(), kYard);
}

TEST_F(NetworkEditorTest, BrokenTextIsReadOnlyAndShowsItsProblemAtTheNode) {
    change("Help, Courage, Reaction", "Help, Curage, Reaction");
    const std::string broken = document.text();
    EXPECT_THAT(node("Preference").problem().toStdString(), HasSubstr("Curage"));
    clickGraph(titleOf("Help"));
    press(Qt::Key_Delete);
    EXPECT_FALSE(control("nodeName").isEnabled());
    EXPECT_EQ(document.text(), broken);
}

TEST_F(NetworkEditorTest, ANetworkIsExportedAndComesBackWhenItsFileIsDropped) {
    const std::vector<double> utilities = dataOf("Preference").table;
    const QString file = folder.filePath("react.xdsl");
    answerWithFile(file);
    choose("Export network");
    open(kYard);
    QMimeData dropped;
    dropped.setUrls({QUrl::fromLocalFile(file)});
    QDragEnterEvent entry({}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
    QDropEvent drop({}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &entry);
    QCoreApplication::sendEvent(&window, &drop);
    ASSERT_TRUE(eventually([this] { return document.text() != kYard; }));
    EXPECT_EQ(dataOf("Preference").table, utilities);
    EXPECT_EQ(document.undoStack().count(), 1);

    writeFile(folder.filePath("bad.net"), "node A { states = (");
    answerWithFile(folder.filePath("bad.net"));
    bool told = false;
    answer([&told](QDialog& dialog) {
        told = true;
        dialog.accept();
    });
    choose("Network (GeNIe, Hugin, Netica, BIF)");
    ASSERT_TRUE(eventually([&told] { return told; }));
    EXPECT_EQ(document.undoStack().count(), 1);
}

} // namespace
} // namespace troupe::test
