#include "app/studio/window/navigator.h"
#include "core/authoring/form_edits.h"
#include "core/base/files.h"
#include "core/scenario/bundle.h"
#include "editors/action/action_editor.h"
#include "editors/calendar/appointment_commands.h"
#include "editors/common/notice_bar.h"
#include "editors/declaration/declaration_form.h"
#include "editors/declaration/declaration_kinds.h"
#include "editors/declaration/form_words.h"
#include "editors/forms/form_session.h"
#include "editors/library/library_browser.h"
#include "editors/network/network_editor.h"
#include "editors/network/network_session.h"
#include "editors/problems/problem_list.h"
#include "editors/sentence/stage_picker.h"
#include "tests/studio/form_test.h"

#include <QColorDialog>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTabBar>
#include <QTableWidget>

#include <set>

namespace troupe::test {
namespace {

using namespace authoring;
using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

void expectLabels(std::string_view group, const Form& form) {
    const std::string skeleton = skeletonOf(form.elements);
    EXPECT_NE(FormWords::firstOf(group, form), nullptr) << group << ": " << skeleton;
    for (const SlotShape& slot : slotsOf(form)) {
        EXPECT_NE(FormWords::find(group, skeleton, slot.name), nullptr)
            << group << ": " << skeleton << ": " << slot.name;
    }
    for (const std::string& words : switchesOf(form)) {
        EXPECT_NE(FormWords::find(group, skeleton, words), nullptr) << group << ": " << skeleton << ": " << words;
    }
}

// Steps have their words in the sentence builder, and the nodes of a network in the network editor.
TEST(FormWords, EveryRowOfTheGrammarHasALabel) {
    for (const Form& declaration : formsOf(kDeclarationGroup)) {
        EXPECT_THAT(DeclarationKinds::keywords(), testing::Contains(declaration.id));
        for (const SlotShape& slot : slotsOf(declaration)) {
            const bool isOwnLine =
                slot.name != "name" && slot.kind != ElementKind::Parameters && slot.kind != ElementKind::Parts;
            EXPECT_TRUE(!isOwnLine || FormWords::find(declaration.id, FormWords::kHeading, slot.name))
                << declaration.id << ": " << slot.name;
        }
        const std::string_view group = blockGroupOf(declaration);
        for (const Form& clause : group.empty() ? std::vector<Form>() : formsOf(group)) {
            if (blockGroupOf(clause).empty()) {
                expectLabels(group, clause);
            }
        }
    }
    for (const char* group : {"parameter", "part"}) {
        std::ranges::for_each(formsOf(group), [&](const Form& form) { expectLabels(group, form); });
    }
}

/// What the sentence builder has no words for.
std::vector<std::string> rawTextIn(const QWidget& widget) {
    std::vector<std::string> found;
    for (const QLineEdit* field : widget.findChildren<QLineEdit*>()) {
        if (field->isVisibleTo(&widget) && field->property("look") == "script") {
            found.push_back(field->text().toStdString());
        }
    }
    return found;
}

class DeclarationsTest : public FormTest {
protected:
    void SetUp() override {
        FormTest::SetUp();
        session.setShown(true);
    }

    void show(const Handle& declaration) {
        ASSERT_TRUE(window.findChild<Navigator*>()->open(declaration)) << declaration.name;
    }

    /// Checked but not simulated.
    void load(const std::string& text) {
        simulator.setResponseToEdits(Simulator::Response::Nothing);
        document.replaceText("Load", text);
        settle();
    }

    [[nodiscard]] std::vector<Handle> ownDeclarations() const {
        std::vector<Handle> handles;
        for (const Node& each : document.script()->tree().declarations) {
            handles.push_back(handleOf(*document.script(), each));
        }
        return handles;
    }

    static QMenu& openMenu(QWidget& button) {
        tap(button);
        return dynamic_cast<QMenu&>(*QApplication::activePopupWidget());
    }

    static void chooseIn(QMenu& menu, const QString& text) {
        const QList<QAction*> actions = menu.actions();
        const auto action = std::ranges::find(actions, text, &QAction::text);
        ASSERT_NE(action, actions.end()) << text.toStdString();
        menu.setActiveAction(*action);
        QTest::keyClick(&menu, Qt::Key_Return);
    }

    void chooseItem(const QString& box, const QString& text) {
        auto& choices = control<QComboBox>(box);
        ASSERT_GE(choices.findText(text), 0) << text.toStdString();
        choices.setCurrentText(text);
        emit choices.activated(choices.currentIndex());
    }

    void addStep(const QString& run, const QString& words) {
        pickFrom(phrase(("add step " + run).trimmed(), "0"), words);
    }

    void expectNoErrors() {
        settle();
        for (const Diagnostic& each : simulator.check().diagnostics) {
            EXPECT_NE(each.severity, Severity::Error) << describe(each) << '\n' << document.text();
        }
    }

    [[nodiscard]] LibraryBrowser& library() const { return *window.findChild<LibraryBrowser*>(); }
    [[nodiscard]] std::string libraryNotice() const { return library().findChild<NoticeBar*>()->text().toStdString(); }

    StagePicker picker;
    FormSession session{document, simulator, picker};
};

class ExampleFormsTest : public DeclarationsTest, public testing::WithParamInterface<const char*> {};

TEST_P(ExampleFormsTest, EveryDeclarationOpensInAFormWithNoRawText) {
    load(bundledExample(GetParam())->text);
    for (const Handle& handle : ownDeclarations()) {
        SCOPED_TRACE(handle.keyword + " " + handle.name);
        show(handle);
        // A measure's form opens beside the stage and its chart.
        const bool isMeasure = handle.keyword == "measure";
        ASSERT_EQ(views().view(), isMeasure ? ViewArea::View::Stage : ViewArea::View::Editor);
        QWidget& page = isMeasure ? control("measureForm", &window) : *views().currentTab().editor;
        auto* tabs = page.findChild<QTabBar*>("formTabs");
        for (int tab = 0; tab < (tabs != nullptr ? tabs->count() : 1); ++tab) {
            if (tabs != nullptr) {
                tabs->setCurrentIndex(tab);
            }
            EXPECT_THAT(rawTextIn(page), IsEmpty());
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
        const std::unique_ptr<QWidget> form(makeDeclarationForm(session, handle));
        EXPECT_THAT(rawTextIn(*form), IsEmpty());
        EXPECT_LE(form->minimumSizeHint().width(), 280);
    }
}

INSTANTIATE_TEST_SUITE_P(Examples, ExampleFormsTest,
                         testing::Values("platform", "ward", "march", "university", "city-block", "stealth", "football",
                                         "evacuation", "town-day"));

TEST_F(DeclarationsTest, WhateverCanBeAddedToAnyKindOfDeclarationIsOneStepThatParses) {
    load(bundledExample("ward")->text + R"(
level Up { height 3 m }
stairs Steps { from (0, 0) to (6, 0) on Up }
road Main { along [(0, -30), (50, -30)] }
crossing Zebra { at (20, -30) }
building Block { area [(0, 20), (9, 20), (9, 29)] }
path Lane { along [(0, 0), (9, 0)] }
arrivals Callers: Pedestrian in Entrance { every 1 min }
trigger Tick { every 1 min }
cost effort
trait Slow
constraint Careful for Nurse { }
need Rest for Nurse { met by Linger }
goal Home for Nurse { wants true  do Linger }
behavior Stay for Sister { wants true }
story Meet { wants true }
schedule Talks { who Nurses  every Mon 9:00 to 10:00 }
fact knows(a: Person, b: Person)
grammar Hello(other: Person) { phrase "Hello" }
watch Time for Sister { shows now }
group Staff: Nurses
)");
    QObject::connect(&session, &FormSession::refused,
                     [](const QString& reason) { ADD_FAILURE() << reason.toStdString(); });
    const std::string original = document.text();
    std::set<std::string> seen;
    for (const Handle& handle : ownDeclarations()) {
        const std::unique_ptr<QWidget> form(seen.insert(handle.keyword).second ? makeDeclarationForm(session, handle)
                                                                               : nullptr);
        auto* add = form == nullptr ? nullptr : form->findChild<QPushButton*>("add");
        if (add == nullptr || !add->isVisibleTo(form.get())) {
            continue;
        }
        QMenu& menu = openMenu(*add);
        for (QAction* action : menu.actions()) {
            if (action->isEnabled() && action->menu() == nullptr) {
                SCOPED_TRACE(handle.keyword + ": " + action->text().toStdString());
                action->trigger();
                ASSERT_NE(document.text(), original);
                EXPECT_THAT(rawTextIn(*form), IsEmpty());
                document.undoStack().undo();
                ASSERT_EQ(document.text(), original);
            }
        }
        menu.close();
    }
}

TEST_F(DeclarationsTest, AnActionIsBuiltWithoutScriptAndThenPerformed) {
    choose("Actions");
    choose("Action");
    enter(*window.focusWidget(), "Fetch");
    chooseIn(openMenu(control("add about")), "Parameter");
    enter(control("Fetch parameter name"), "goal");
    chooseItem("Fetch parameter type", "Place");
    enter(control("Fetch label value"), "Fetching from {goal}");
    addStep({}, "walk to");
    addStep({}, "choose by chance");
    pickFrom(phrase("step 1.0.1.0.0", "0"), "say");
    enter(phrase("step 1.0.1.0.0", "0.0"), "Got it");
    enter(control("phrase 0", &control("weight", &control("step 1.0.0"))), "150");
    EXPECT_EQ(control<QLabel>("share", &control("step 1.0.0")).text(), "75% of the time");
    enter(phrase("Fetch takes value", "0"), "2");
    chooseItem("Fetch body value", "wave");
    enter(control("Fetch parameter name"), "shelf");
    EXPECT_THAT(document.text(), HasSubstr(R"(action Fetch(shelf: Place) {
  label "Fetching from {shelf}"
  do walk to shelf then choose { 150%: wait 10 s  50%: say "Got it" }
  takes 2 s
  body wave
})"));

    show({"actor", "Ann"});
    pickFrom(phrase("step 0", "0"), "Fetch");
    expectNoErrors();
    EXPECT_THAT(playback.take()->eventsOf(actorNamed("Ann")),
                testing::Contains(testing::Field(&Event::action, "Fetch")));
}

TEST_F(DeclarationsTest, ANewRoleDoesANewActionThatANewNetworkChooses) {
    show({"actor", "Ann"});
    choose("Role");
    enter(*window.focusWidget(), "Juggler");
    choose("Actions");
    choose("Action");
    enter(*window.focusWidget(), "Juggle");
    enter(phrase("Juggle takes value", "0"), "5");
    choose("Networks");
    click(views(), "Start from a small example");
    NetworkSession& network = window.findChild<NetworkEditor*>()->session();
    network.select(findNode(network.network(), "Choice"));
    pickFrom(phrase("steps 1", "0"), "Juggle");
    show({"role", "Juggler"});
    addStep({}, "decide");
    tap(control("addCast"));
    expectNoErrors();

    playback.select(actorNamed("JugglerCast[1]"));
    playback.seek(2);
    choose("Open the action under way");
    EXPECT_EQ(window.findChild<ActionEditor*>()->selected(), (Handle{"action", "Juggle"}));
    EXPECT_TRUE(control("open Umbrella").isEnabled());
}

TEST_F(DeclarationsTest, AnAppointmentOpensInTheCalendarWhereItsStepsAreComposed) {
    load(replaced(kYard, "lasts 20 s", "starts 2026-05-04 08:00") +
         "schedule Talk { who Ann  where East  on 2026-05-06 09:00 to 10:00 }\n");
    show({"schedule", "Talk"});
    answer([this](QDialog& form) {
        answer([this](QDialog& steps) {
            pickFrom(control("phrase 0", &steps), "Stroll");
            steps.accept();
        });
        form.findChildren<QPushButton*>("composeSteps").back()->click();
        form.accept();
    });
    window.findChild<AppointmentCommands*>()->open();
    EXPECT_THAT(document.text(), HasSubstr("do Stroll(place)"));
}

TEST_F(DeclarationsTest, AnActionThatIsInUseGainsAParameterAndAPerformerWithoutAMistake) {
    show({"action", "Cross"});
    chooseIn(openMenu(control("add about")), "Parameter");
    chooseItem("Cross parameter type", "a time");
    chooseIn(openMenu(control("add about")), "Named performer");
    EXPECT_THAT(document.text(),
                HasSubstr("action Cross(target: Duration = 1 s) by leader: Pedestrian, partner: Person {"));
    expectNoErrors();
}

TEST_F(DeclarationsTest, StepsMoveByButtonKeyAndDragEachAsOneStepOfUndo) {
    const auto steps = [this] { return textOf(*document.script(), {{"action", "Cross"}, "do", "steps"}); };
    show({"action", "Cross"});
    control<QPushButton>("down 0").click();
    EXPECT_EQ(steps(), "walk to East then wait 2 s then wait 60 s");
    EXPECT_EQ(window.focusWidget()->objectName(), "number 1");
    press(Qt::Key_Down, Qt::AltModifier);
    EXPECT_EQ(steps(), "walk to East then wait 60 s then wait 2 s");
    pickFrom(phrase("step 0", "0"), "again and again");
    QWidget& number = control("number 2");
    drag(number, {8, 8}, number.mapFromGlobal(control("number 0.0.0").mapToGlobal(QPoint())));
    EXPECT_EQ(steps(), "repeat { wait 2 s then walk to East } then wait 60 s");
    press(Qt::Key_Delete);
    EXPECT_EQ(steps(), "repeat { walk to East } then wait 60 s");
    for (int edit = 0; edit < 5; ++edit) {
        document.undoStack().undo();
    }
    EXPECT_EQ(document.text(), kYard);
}

TEST_F(DeclarationsTest, APieceOfTheStageHasChoicesAColourAndATableOfPoints) {
    load(kYard + "building Shop { area [(0, 20), (8, 20), (8, 26)] }  # the corner shop\nprop Seat: Prop at (1, 1)\n");
    auto* actions = window.findChild<ActionEditor*>();
    views().showEditor(actions);
    actions->select({"building", "Shop"});
    chooseItem("Shop facade value", "shops");
    answer([](QDialog& dialog) {
        dynamic_cast<QColorDialog&>(dialog).setCurrentColor(QColor("#102030"));
        dialog.accept();
    });
    tap(phrase("Shop colour value", "0"));
    EXPECT_EQ(control<QPushButton>("points").text(), "3 corners");
    tap(control("points"));
    control<QTableWidget>("pointTable").item(1, 0)->setText("9,5");
    click(*actions, "+ Point");
    EXPECT_THAT(document.text(),
                HasSubstr(R"({ area [(0, 20), (9.5, 20), (8, 26), (4, 23)]  facade shops  colour "#102030" }  # the)"));

    actions->select({"prop", "Seat"});
    chooseItem("Seat role", "Bench");
    enter(phrase("Seat set scale", "0"), "2");
    EXPECT_THAT(document.text(),
                AllOf(HasSubstr("library.people, library.street"), HasSubstr("Bench at (1, 1) {\n  scale = 2\n}")));
    expectNoErrors();
}

TEST_F(DeclarationsTest, AnEmptyTextGetsItsSceneFromTheForm) {
    load("");
    show(sceneHandle());
    enter(phrase("scenario lasts value", "0"), "5 min");
    enter(control("scenario title"), "Say \"hi\"");
    enter(control("scenario starts value"), "noon");
    EXPECT_THAT(control("scenario starts value").toolTip().toStdString(), HasSubstr("2026-05-04"));
    tap(control("toggle people"));
    EXPECT_EQ(document.text(), "scenario \"Say \\\"hi\\\"\" {\n  lasts 5 min\n}\nuse library.people\n");
}

TEST_F(DeclarationsTest, EntrancesAndDeparturesAreOnTheGeneralPage) {
    show({"cast", "Strollers"});
    enter(phrase("Strollers enters offset", "0"), "5");
    enter(phrase("Strollers leaves stay", "0"), "1");
    pickFrom(phrase("Strollers leaves way", "0"), "East");
    EXPECT_THAT(document.text(), HasSubstr("enters at 5 s  leaves after 1 min by East }"));
    expectNoErrors();
}

TEST_F(DeclarationsTest, AProblemLeadsToTheFormOfTheSceneItself) {
    load(replaced(kYard, "lasts 20 s", "lasts 20 m"));
    views().showNextProblem();
    EXPECT_EQ(views().view(), ViewArea::View::Editor);
    EXPECT_EQ(window.findChild<ActionEditor*>()->selected(), sceneHandle());
}

TEST_F(DeclarationsTest, ALibraryItemIsFoundByItsDescriptionUsedAndCopied) {
    choose("Library");
    QTest::keyClicks(&control("librarySearch"), "both hands up");
    EXPECT_EQ(control<QLabel>("itemName").text(), "GiveUp");
    tap(control("useItem"));
    EXPECT_THAT(document.text(), HasSubstr("use library.people, library.city\n"));
    EXPECT_THAT(control<QLabel>("itemStanding").text().toStdString(), HasSubstr("which this scene uses"));
    tap(control("copyItem"));
    enter(phrase("GiveUp takes value", "0"), "2");
    EXPECT_THAT(document.text(), AllOf(HasSubstr("action GiveUp by Thief"), HasSubstr("takes 2 h")));
    expectNoErrors();
}

TEST_F(DeclarationsTest, AnOwnItemIsSavedSharedRemovedTakenBackAndAddedToAnotherScene) {
    show({"action", "Cross"});
    const QList<QAction*> commands = control("actionList").actions();
    (*std::ranges::find(commands, "Save to my library", &QAction::text))->trigger();
    EXPECT_EQ(control<QLabel>("itemName").text(), "Cross");
    click(library(), "OK");
    const QString sent = folder.filePath("sent.trp");
    answerWithFile(sent);
    tap(control("shareItem"));
    EXPECT_THAT(readFile(sent.toStdString()), AllOf(HasSubstr("place East"), Not(HasSubstr("West"))));
    tap(control("removeItem"));
    click(library(), "Remove it");
    EXPECT_TRUE(QDir(workspace.root + "/library").isEmpty());

    load("place East { area circle((0, 0), 2 m) }\n");
    answerWithFile(sent);
    tap(control("addItemFile"));
    tap(control("useItem"));
    EXPECT_THAT(document.text(),
                AllOf(HasSubstr("use library.people"), HasSubstr("walk to East1"), HasSubstr("circle")));
    expectNoErrors();

    library().addFile(sent);
    EXPECT_THAT(libraryNotice(), HasSubstr("has Cross already"));
    writeFile(sent, "action A\naction {");
    library().addFile(sent);
    EXPECT_THAT(libraryNotice(), AllOf(HasSubstr("could not be added"), HasSubstr("sent.trp:2")));
    EXPECT_EQ(QDir(workspace.root + "/library").entryList(QDir::Files), QStringList{"Cross.trp"});
}

} // namespace
} // namespace troupe::test
