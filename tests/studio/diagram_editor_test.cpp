#include "core/authoring/form_walk.h"
#include "core/scenario/bundle.h"
#include "editors/common/notice_bar.h"
#include "editors/common/theme.h"
#include "editors/declaration/form_words.h"
#include "editors/diagram/diagram_editor.h"
#include "editors/diagram/diagram_item.h"
#include "editors/diagram/diagram_scene.h"
#include "editors/diagram/diagram_view.h"
#include "editors/graph/arc_item.h"
#include "editors/sentence/value_field.h"
#include "editors/why/why_sheet.h"
#include "tests/studio/form_test.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace troupe::test {
namespace {

using namespace authoring;
using Light = DiagramItem::Light;
using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

const std::string kScene = R"(scenario "Wache" { lasts 10 s }
use library.people
ground Floor { area rectangle((-10, -8), (10, 8)) }
actor Ann: Pedestrian at (0, 0)
actor Bob: Pedestrian at (3, 0)
event Bell(caller: Person)
motor Stare(other: Person) { looks at other }
)";

const std::string kDiagrams = R"(
machine Shift for Ann {
  state Früh {
    do wait 1 h  # dozing
    runs Stare(Bob)
    go to Spät after 3 s
  }
  state Spät {
    go to Früh on Bell(who) when Bob is doing Duty.Late: face who
  }
}

tree Duty for Bob {
  selector {
    wait 1 h called Late { when now > 5 s }
    sequence called Early {
      do Linger(1 min)
    }
  }
}
)";

class DiagramTest : public FormTest {
protected:
    void show(const std::string& text, const Handle& diagram = {}) {
        open(text);
        press(Qt::Key_0, Qt::ControlModifier);
        if (diagram != Handle()) {
            session().open(diagram);
        }
        QCoreApplication::processEvents();
    }

    [[nodiscard]] DiagramSession& session() const { return window.findChild<DiagramEditor*>()->session(); }
    [[nodiscard]] DiagramView& view() const { return *window.findChild<DiagramView*>(); }
    [[nodiscard]] DiagramItem& item(const std::string& key) const {
        return *view().graph().itemOf(session().diagram().withKey(key));
    }
    [[nodiscard]] ArcItem& arc(const std::string& key) const {
        return *view().graph().arcOf(session().diagram().withKey(key));
    }
    [[nodiscard]] QPoint pointOf(const std::string& key, QPointF within = {}) const {
        return view().mapFromScene(item(key).pos() + within);
    }
    [[nodiscard]] QPoint handleOf(const std::string& key) const { return pointOf(key, item(key).handleBox().center()); }

    void clickGraph(QPoint point) { QTest::mouseClick(view().viewport(), Qt::LeftButton, {}, point); }
    void dragInGraph(QPoint from, QPoint to) { drag(*view().viewport(), from, to); }

    void dragFromPalette(const QString& form, QPoint to) {
        QWidget& entry = control("palette " + form);
        drag(entry, entry.rect().center(), entry.mapFromGlobal(view().viewport()->mapToGlobal(to)));
    }

    void chooseKind(const QString& form) {
        auto& box = control<QComboBox>("partKind");
        emit box.activated(box.findData(form));
    }

    static void chooseFrom(QWidget& button, const QString& text) {
        tap(button);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        ASSERT_NE(menu, nullptr);
        const QList<QAction*> actions = menu->actions();
        const auto found = std::ranges::find(actions, text, &QAction::text);
        ASSERT_NE(found, actions.end()) << text.toStdString();
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*found).center());
    }

    void expectSound() {
        settle();
        for (const Diagnostic& each : simulator.check().diagnostics) {
            ADD_FAILURE() << describe(each) << "\n" << document.text();
        }
    }
};

TEST(DiagramForms, EveryClauseAndEverySlotOfAPartHasALabel) {
    for (const char* group : {"machine", "state", "anywhere", "branch", "parallel", "leaf"}) {
        for (const Form& form : formsOf(group)) {
            const bool isPart = !blockGroupOf(form).empty() || form.id.starts_with("go ");
            std::string keyword(form.id);
            std::ranges::replace(keyword, ' ', '-');
            EXPECT_TRUE(isPart || form.id == "at" || FormWords::firstOf(group, form) != nullptr) << form.id;
            for (const SlotShape& slot : isPart ? slotsOf(form) : std::vector<SlotShape>()) {
                EXPECT_TRUE(slot.name == "name" || FormWords::find(keyword, FormWords::kHeading, slot.name)) << form.id;
            }
        }
    }
}

TEST_F(DiagramTest, AMachineIsDrawnFromNothingAndUndoneStepByStep) {
    show(kScene);
    click(views(), "Draw a state machine");
    type("Mood");
    press(Qt::Key_Return);
    QCoreApplication::processEvents();
    dragInGraph(handleOf("Mood/Idle"), pointOf("Mood/Idle") + QPoint(190, 110));
    type("Cross");
    press(Qt::Key_Return);
    EXPECT_THAT(document.text(),
                AllOf(HasSubstr("    go to Cross once done\n"), HasSubstr("  state Cross {\n    at (")));

    dragInGraph(handleOf("Mood/Cross"), pointOf("Mood/Idle"));
    enter(*control("go-after time").findChild<QLineEdit*>(), "2");
    EXPECT_THAT(document.text(), HasSubstr("go to Idle after 2 s"));
    chooseKind("go on");
    EXPECT_EQ(arc("Mood/Cross/go on #0").label(), "on Bell(caller)");
    EXPECT_TRUE(arc("Mood/Cross/go on #0").isSelected());
    expectSound();

    EXPECT_EQ(document.undoStack().count(), 7);
    document.undoStack().setIndex(0);
    EXPECT_EQ(document.text(), kScene);
    EXPECT_NO_THROW(control("diagramWelcome"));
}

TEST_F(DiagramTest, ALabelThatIsLongerThanItsArrowStandsBesideIt) {
    show(kScene + R"(machine M for Ann {
  state A { go to B after 2 s when Bob is within 1.5 m of (0, 0) and Bob.carrier is nobody  at (0, 0) }
  state B { at (200, 0) }
})",
         {"machine", "M"});
    const ArcItem& link = arc("M/A/go after #0");
    EXPECT_FALSE(link.labelBox().contains(link.middle()));
    for (const char* state : {"M/A", "M/B"}) {
        EXPECT_FALSE(link.labelBox().intersects(item(state).body().translated(item(state).pos()))) << state;
    }
}

TEST_F(DiagramTest, AMachineThatGoesRoundNamesItsActorOnce) {
    show(kScene + "machine M for Ann { state A { go to A after 0 s } }");
    const auto problem = std::ranges::find(playback.marks(), MarkKind::Problem, &Mark::kind);
    ASSERT_NE(problem, playback.marks().end());
    EXPECT_THAT(problem->details.toStdString(), testing::StartsWith("Ann: the machine"));
}

TEST_F(DiagramTest, StatesAreMovedCopiedAndDeletedWithTheirTransitions) {
    show(kScene + kDiagrams, {"machine", "Shift"});
    const QPointF other = item("Shift/Spät").pos();
    const QPointF before = item("Shift/Früh").pos();
    dragInGraph(pointOf("Shift/Früh"), pointOf("Shift/Früh") + QPoint(0, 80));
    EXPECT_GT(item("Shift/Früh").y(), before.y() + 40);
    EXPECT_EQ(item("Shift/Spät").pos(), other);
    EXPECT_THAT(document.text(), HasSubstr("do wait 1 h  # dozing\n"));

    view().setFocus();
    press(Qt::Key_D, Qt::ControlModifier);
    EXPECT_TRUE(item("Shift/Früh2").isSelected());
    EXPECT_TRUE(eventually([this] { return item("Shift/Früh2").problem().contains("lead from the starting state"); }));
    clickGraph(pointOf("Shift/Spät"));
    press(Qt::Key_Delete);
    EXPECT_THAT(document.text(), Not(HasSubstr("Spät")));

    clickGraph(pointOf("Shift/Früh"));
    chooseFrom(control("addTransition"), "Früh2");
    expectSound();
    clickGraph(pointOf("Shift/Früh2"));
    auto& name = control<ValueField>("partName");
    name.setFocus();
    name.end(false);
    press(Qt::Key_Backspace);
    press(Qt::Key_Return);
    EXPECT_EQ(name.complaint(), "Shift already has something called Früh.");
}

TEST_F(DiagramTest, ATreeIsBuiltReorderedAndDecoratedByHand) {
    show(kScene + kDiagrams, {"tree", "Duty"});
    const std::string early = "Duty/selector #0/Early";
    dragFromPalette("check", pointOf(early + "/do #0") - QPoint(20, 0));
    EXPECT_THAT(document.text(), HasSubstr("      check chance(50%)\n      do Linger(1 min)\n"));

    dragInGraph(pointOf(early), pointOf("Duty/selector #0/Late") - QPoint(30, 0));
    EXPECT_THAT(document.text(), HasSubstr("selector {\n    sequence called Early {"));
    dragInGraph(pointOf("Duty/selector #0/Late"), pointOf(early));
    EXPECT_THAT(document.text(), HasSubstr("do Linger(1 min)\n      wait 1 h called Late"));
    view().setFocus();
    press(Qt::Key_Left, Qt::AltModifier);
    EXPECT_LT(item(early + "/Late").x(), item(early + "/do #0").x());

    clickGraph(pointOf(early));
    chooseFrom(control("add"), "Time limit");
    chooseKind("selector");
    EXPECT_THAT(document.text(), HasSubstr("selector called Early {\n      at most 10 s\n      check"));
    EXPECT_EQ(item(early).face().chips, QStringList{"at most 10 s"});
    expectSound();

    const std::string sound = document.text();
    dragInGraph(handleOf(early), pointOf("Duty/selector #0"));
    EXPECT_EQ(control<NoticeBar>({}).text(), "A node cannot go below itself.");
    dragInGraph(pointOf(early), pointOf(early) + QPoint(40, 12));
    EXPECT_THAT(document.text(), ContainsRegex("at most 10 s\n      at \\([0-9]+, [0-9]+\\)\n"));
    tap(control("tidyDiagram"));
    EXPECT_EQ(document.text(), sound);
}

TEST_F(DiagramTest, WhatIsActiveLightsUpAndWhyLeadsThere) {
    open(kScene + kDiagrams);
    playback.seek(4);
    playback.select(actorNamed("Ann"));
    EXPECT_THAT(window.findChild<WhySheet*>()->accessibleDescription().toStdString(),
                HasSubstr("It had been in Früh for 3 s"));
    tap(control("diagramLink", &window));
    ASSERT_EQ(session().handle().name, "Shift");
    EXPECT_TRUE(eventually([this] { return item("Shift/Spät").light() == Light::Active; }));
    EXPECT_EQ(item("Shift/Früh").light(), Light::Off);
    EXPECT_EQ(arc("Shift/Früh/go after #0").tint(), theme::colours().amber);

    session().open({"tree", "Duty"});
    QMenu& followers = *control<QPushButton>("followers").menu();
    emit followers.aboutToShow();
    ASSERT_EQ(followers.actions().size(), 1);
    EXPECT_EQ(followers.actions().front()->text(), "Bob: selector › Early › Linger(1 min)");
    followers.actions().front()->trigger();
    EXPECT_TRUE(eventually([this] { return item("Duty/selector #0/Early/do #0").light() == Light::Active; }));
    EXPECT_EQ(item("Duty/selector #0/Late").light(), Light::Failed);
    tap(control("nextMove"));
    EXPECT_NEAR(playback.time(), 5.1, 0.01);
    EXPECT_EQ(item("Duty/selector #0/Late").light(), Light::Active);
    EXPECT_THAT(control<QLabel>("trace").text().toStdString(), HasSubstr("Late broke in"));
}

TEST_F(DiagramTest, EveryPartOpensWithoutRawTextAndTheLibrarysAreReadOnly) {
    const std::string text = kScene + kDiagrams + "use library.sentries\n";
    show(text);
    for (const Declared* each : allDiagrams(*document.script())) {
        session().open(each->handle());
        for (const PartId part : session().diagram().all()) {
            session().select(part);
            for (const QLineEdit* field : control("partInspector").findChildren<QLineEdit*>()) {
                EXPECT_FALSE(field->isVisible() && field->property("look") == "script") << field->text().toStdString();
            }
        }
    }
    session().open({"machine", "KeepWatch"});
    clickGraph(pointOf("KeepWatch/Chasing"));
    press(Qt::Key_Delete);
    EXPECT_EQ(document.text(), text);
    EXPECT_THAT(control<NoticeBar>({}).text().toStdString(), HasSubstr("Override it"));
}

} // namespace
} // namespace troupe::test
