#include "editors/settings/settings_panel.h"
#include "editors/settings/slider_scale.h"
#include "tests/editors/support.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>

namespace troupe::test {
namespace {

using testing::HasSubstr;

class SettingsTest : public WorkspaceTest {
protected:
    SettingsTest() {
        panel.show();
        open(kYard + "setting rainy = false\nsetting mood = \"calm\" { one of \"calm\", \"wild\" }\n");
    }

    template <typename Control>
    Control* controlOf(const QString& setting) {
        return panel.findChild<QWidget*>("setting:" + setting)->findChild<Control*>();
    }

    SettingsPanel panel{document, simulator};
};

TEST_F(SettingsTest, EachKindOfControlEditsTheScript) {
    controlOf<QCheckBox>("rainy")->click();
    QTest::keyClick(controlOf<QComboBox>("mood"), Qt::Key_Down);
    QTest::keyClick(controlOf<QSlider>("people"), Qt::Key_End);
    EXPECT_THAT(document.text(), HasSubstr("rainy = true"));
    EXPECT_THAT(document.text(), HasSubstr("mood = \"wild\""));
    EXPECT_THAT(document.text(), HasSubstr("people = 50"));
    EXPECT_EQ(document.undoStack().count(), 3);
}

TEST_F(SettingsTest, ALongNameIsShortenedToFitAndIsWholeInTheToolTip) {
    const QString name = "time_that_people_take_to_react_to_the_alarm";
    panel.setFixedWidth(200);
    open(kYard + "setting " + name.toStdString() + " = 30 s { about \"The mean.\" }\n");
    const QLabel* label = controlOf<QLabel>(name);
    ASSERT_TRUE(QTest::qWaitFor([label] { return label->text().contains(u'…'); }));
    EXPECT_LE(label->fontMetrics().horizontalAdvance(label->text()), label->width());
    EXPECT_TRUE(label->parentWidget()->toolTip().contains(name));
}

TEST_F(SettingsTest, ScrollingPastASliderChangesNothing) {
    QWheelEvent turn({}, {}, {}, {0, 360}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(controlOf<QSlider>("people"), &turn);
    EXPECT_FALSE(document.modified());
}

TEST_F(SettingsTest, ControlsFollowAnUndo) {
    QTest::keyClick(controlOf<QSlider>("people"), Qt::Key_End);
    settle();
    document.undoStack().undo();
    settle();
    EXPECT_EQ(controlOf<QLineEdit>("people")->text(), "4");
    EXPECT_LT(controlOf<QSlider>("people")->value(), SliderScale::kLastStop / 10);
    EXPECT_TRUE(document.undoStack().canRedo());
}

TEST_F(SettingsTest, AMistypedValueCanBeMendedInItsField) {
    for (const char* typed : {"1 +", "", "2 # or 3", "many", "9000", "9"}) {
        auto* field = controlOf<QLineEdit>("people");
        field->selectAll();
        QTest::keyClicks(field, typed);
        QTest::keyClick(field, Qt::Key_Return);
        settle();
    }
    EXPECT_THAT(document.text(), HasSubstr("setting people = 9 {"));
    EXPECT_EQ(playback.take()->actors().size(), 10U);
}

TEST_F(SettingsTest, ABareNumberIsInTheSettingsOwnUnit) {
    open(kYard + "setting width = 1.2 m\nsetting share = 10%\n");
    for (const auto& [setting, typed] : {std::pair("width", "1,8"), std::pair("share", "25")}) {
        auto* field = controlOf<QLineEdit>(setting);
        field->selectAll();
        QTest::keyClicks(field, typed);
        QTest::keyClick(field, Qt::Key_Return);
        settle();
    }
    EXPECT_THAT(document.text(), HasSubstr("setting width = 1.8 m\nsetting share = 25%\n"));
}

SliderScale scaleOf(const std::string& text, double value, double lowest, double highest, Dimension dimension = {}) {
    return SliderScale::of(
               {"x", "", Quantity{value, dimension}, text, Quantity{lowest, dimension}, Quantity{highest, dimension}})
        .value();
}

TEST(SliderScale, KeepsTheAuthorsUnit) {
    EXPECT_EQ(scaleOf("2 min", 120, 0, 600, kDuration).textAt(500), "5 min");
    EXPECT_EQ(scaleOf("0%", 0, 0, 1).textAt(250), "25%");
    EXPECT_EQ(scaleOf("0 deg", 0, 0, kPi, kAngle).textAt(500), "90 deg");
}

TEST(SliderScale, GivesWholeCountsAndFractionalShares) {
    EXPECT_EQ(scaleOf("3", 3, 0, 10).textAt(333), "3");
    EXPECT_EQ(scaleOf("1", 1, 0, 1).textAt(333), "0.33");
}

TEST(SliderScale, MovesATimeOfDayByWholeMinutes) {
    const SliderScale scale = scaleOf("10:15 am", 8100, 60, 36060, kDuration);
    EXPECT_EQ(scale.textAt(0), "8:01 am");
    EXPECT_EQ(scale.textAt(501), "1:02 pm");
    EXPECT_EQ(scale.textAt(scale.stopOf({8100})), "10:15 am");
}

TEST(SliderScale, SpreadsAWideRangeByRatio) {
    const SliderScale scale = scaleOf("200", 200, 1, 10'000);
    EXPECT_EQ(scale.textAt(500), "100");
    EXPECT_EQ(scale.textAt(scale.stopOf({200})), "200");
    EXPECT_EQ(scale.textAt(SliderScale::kLastStop), "10000");
}

} // namespace
} // namespace troupe::test
