#include "app/studio/window/navigator.h"
#include "app/studio/window/preview_window.h"
#include "core/take/body_records.h"
#include "editors/actor/signal_plot.h"
#include "editors/preview/preview.h"
#include "tests/studio/form_test.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSlider>
#include <QTabBar>

namespace troupe::test {
namespace {

using testing::HasSubstr;

const std::string kGym = R"(scenario "Gym" { lasts 6 s }
ground Floor { area rectangle((-5, -5), (5, 5)) }
role Gymnast: Person {
  signal clock = now
  adverb lift = 1.6 m
}
motor Raise by Gymnast {
  moves right hand ahead 30 cm up lift  # as high as it goes
}
motor Bow by Gymnast { leans 20 deg  activation clock > 1 s }
blender Both { of Raise }
action Show by Gymnast { do wait 1 s }
actor Ann: Gymnast at (0, 0) { routine Show }
)";

class MotorsTest : public FormTest {
protected:
    void SetUp() override {
        FormTest::SetUp();
        open(kGym);
    }

    void show(const authoring::Handle& declaration) { ASSERT_TRUE(window.findChild<Navigator*>()->open(declaration)); }

    void chooseItem(QComboBox& box, const QString& text) {
        ASSERT_GE(box.findText(text), 0) << text.toStdString();
        box.setCurrentText(text);
        emit box.activated(box.currentIndex());
    }

    void chooseFromMenuOf(const QString& button, const QString& text) {
        tap(control(button));
        auto& menu = dynamic_cast<QMenu&>(*QApplication::activePopupWidget());
        const QList<QAction*> actions = menu.actions();
        const auto action = std::ranges::find(actions, text, &QAction::text);
        ASSERT_NE(action, actions.end()) << text.toStdString();
        menu.setActiveAction(*action);
        QTest::keyClick(&menu, Qt::Key_Return);
    }

    void expectSound() {
        settle();
        EXPECT_FALSE(hasErrors(simulator.check().diagnostics)) << document.text();
    }

    [[nodiscard]] PreviewWindow& previewWindow() const { return *window.findChild<PreviewWindow*>(); }

    /// Waits until the preview has the right hand so high.
    [[nodiscard]] bool handComesTo(double height) const {
        return eventually([&] {
            const auto& take = previewWindow().preview().playback().take();
            const BodyFrame frame = take && take->complete() ? take->bodiesAt(3) : BodyFrame{};
            return !frame.puppets.empty() && std::abs(frame.puppets[0][BodyPart::RightHand].z - height) < 0.1;
        });
    }
};

TEST_F(MotorsTest, ThePreviewTriesAValueKeepsItAndFollowsEdits) {
    show({"motor", "Raise"});
    tap(control("previewAction"));
    previewWindow().preview().playback().setPlaying(false);
    ASSERT_TRUE(handComesTo(1.6));
    enter(*control("setting:lift of Gymnast", &previewWindow()).findChild<QLineEdit*>(), "1.1 m");
    ASSERT_TRUE(handComesTo(1.1));
    EXPECT_EQ(document.text(), kGym);
    tap(control("previewKeep", &previewWindow()));
    EXPECT_EQ(document.text(), replaced(kGym, "1.6 m", "1.1 m"));
    document.undoStack().undo();
    ASSERT_TRUE(handComesTo(1.6));

    control<QSlider>("previewScrubber", &previewWindow()).setValue(90);
    EXPECT_EQ(previewWindow().preview().playback().time(), 1.5);
    change("up lift", "up nonsense");
    auto* trouble = previewWindow().findChild<QLabel*>("previewTrouble");
    ASSERT_TRUE(eventually([&] { return trouble->isVisible(); }));
    EXPECT_THAT(trouble->text().toStdString(), HasSubstr("nonsense"));
    EXPECT_TRUE(handComesTo(1.6)) << "the last good take stays";
}

TEST_F(MotorsTest, LimbsAreChosenFromListsAndBlendersAreOrdered) {
    show({"motor", "Raise"});
    chooseItem(control<QComboBox>("Raise moves side"), "both");
    EXPECT_THAT(document.text(), HasSubstr("moves both hands ahead 30 cm up lift  # as high as it goes"));
    chooseFromMenuOf("add leg", "Move it near the body");
    EXPECT_THAT(document.text(), HasSubstr("moves right foot ahead"));
    show({"blender", "Both"});
    chooseFromMenuOf("addBlended", "Bow");
    tap(control("raise Bow"));
    chooseItem(control<QComboBox>("Both by value"), "order of the list");
    EXPECT_THAT(document.text(), testing::AllOf(HasSubstr("of Bow, Raise"), HasSubstr("by priority")));
    show({"action", "Show"});
    pickFrom(phrase("add step", "0"), "run the motor for");
    pickFrom(phrase("add step", "0"), "stop the motor Bow");
    EXPECT_THAT(document.text(), testing::AllOf(HasSubstr("run Raise for 2 s"), HasSubstr("stop Bow")));
    expectSound();
}

TEST_F(MotorsTest, ASignalShowsItsValueAtThePlayheadAndItsUsesFollowItsName) {
    show({"role", "Gymnast"});
    auto& tabs = control<QTabBar>("formTabs");
    tabs.setCurrentIndex(tabs.count() - 1);
    playback.seek(2.5);
    EXPECT_EQ(control<SignalPlot>("plot clock").reading(), "2.5 s");
    EXPECT_EQ(control<SignalPlot>("plot lift").reading(), "1.6 m");
    enter(control("Gymnast signal name"), "age");
    EXPECT_THAT(document.text(), HasSubstr("activation age > 1 s"));
    tap(control("add signal"));
    tap(control("add adverb"));
    EXPECT_EQ(document.script()->find({"role", "Gymnast"})->node->items("block").size(), 4U);
    expectSound();
}

} // namespace
} // namespace troupe::test
