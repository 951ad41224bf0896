#include "editors/calendar/calendar_editor.h"
#include "editors/calendar/calendar_view.h"
#include "tests/studio/window_test.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QTreeWidget>
#include <QWindow>

namespace troupe::test {
namespace {

using testing::HasSubstr;

const std::string kOffice = R"(scenario "Büro" { starts 2026-03-02 09:00  lasts 20 min }
ground Floor { area rectangle((0, 0), (30, 10)) }
place West { area rectangle((0, 0), (5, 10)) }
place East { area rectangle((25, 0), (30, 10)) }
actor Ann: Person at (2, 2)
actor Bo: Person at (2, 8)

schedule Review {
  who Ann  # she chairs it
  where East
  on 2026-03-02 9:05 to 9:10
}

schedule Tea { who Bo  where West  every weekday 9:15 to 9:20 }
)";

LocalTime at(const std::string& time) {
    return *parseLocalTime("2026-03-02 " + time);
}

class CalendarTest : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        open(kOffice);
        choose("Calendar");
        ASSERT_TRUE(eventually([&] { return model.history() != nullptr; }));
    }

    [[nodiscard]] QRectF cardOf(const std::string& schedule) const {
        for (const Card& card : view.sheet().cards()) {
            if (model.items()[card.item].key.schedule == schedule) {
                return card.box;
            }
        }
        ADD_FAILURE() << schedule << " is not on show";
        return {};
    }

    [[nodiscard]] QPointF pointAt(const std::string& time, std::size_t column = 0) const {
        const QRectF box = view.sheet().boxesOf({at(time), at(time)}, column, false).at(0);
        return {box.center().x(), box.top() + 1};
    }

    void drag(QPointF from, QPointF to) {
        const auto inWindow = [&](QPointF point) { return view.viewport()->mapTo(&window, point.toPoint()); };
        QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, inWindow(from));
        QTest::mouseMove(window.windowHandle(), inWindow((from + to) / 2));
        QTest::mouseMove(window.windowHandle(), inWindow(to));
        QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, inWindow(to));
    }

    void tick(const QString& name) {
        const std::size_t before = model.calendars().front().term.empty() ? 0 : model.calendars().size();
        calendar.findChild<QTreeWidget*>()->findItems(name, Qt::MatchRecursive).at(0)->setCheckState(0, Qt::Checked);
        ASSERT_TRUE(
            eventually([&] { return model.calendars().size() > before && !model.calendars().front().term.empty(); }));
    }

    [[nodiscard]] bool annIsInEastAt(const std::string& time) {
        settle();
        const auto seconds = static_cast<double>((at(time) - at("09:00")).count());
        return playback.take()->poseOf(actorNamed("Ann"), seconds)->position.point.x > 25;
    }

    template <typename Field>
    static Field& field(QDialog& form, const QString& name) {
        const QList<Field*> fields = form.findChildren<Field*>();
        return **std::ranges::find(fields, name, &QWidget::accessibleName);
    }

    CalendarEditor& calendar = *window.findChild<CalendarEditor*>();
    CalendarModel& model = calendar.model();
    CalendarView& view = calendar.view();
};

TEST_F(CalendarTest, DraggingAnAppointmentSendsThePersonAtTheNewTimeAndCanBeUndone) {
    EXPECT_TRUE(annIsInEastAt("09:06"));
    drag(pointAt("09:07"), pointAt("09:12"));
    EXPECT_EQ(document.text(), replaced(kOffice, "9:05 to 9:10", "09:10 to 09:15"));
    EXPECT_FALSE(annIsInEastAt("09:06"));
    EXPECT_FALSE(annIsInEastAt("09:08"));
    EXPECT_TRUE(annIsInEastAt("09:10"));
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(document.text(), kOffice);
    EXPECT_TRUE(annIsInEastAt("09:06"));
}

TEST_F(CalendarTest, AnEdgeResizesAndKeysMoveAndDelete) {
    drag(cardOf("Review").bottomLeft() + QPointF(30, -2), pointAt("09:13"));
    EXPECT_THAT(document.text(), HasSubstr("09:05 to 09:13"));
    press(Qt::Key_Up, Qt::AltModifier);
    press(Qt::Key_Down, Qt::ShiftModifier);
    EXPECT_THAT(document.text(), HasSubstr("09:04 to 09:13"));
    press(Qt::Key_Delete);
    EXPECT_THAT(document.text(), HasSubstr("(2, 8)\n\nschedule Tea"));
    EXPECT_EQ(document.undoStack().count(), 4);
}

TEST_F(CalendarTest, AsksWhetherOneOrTheSeriesIsMeant) {
    answerWithButton("Cancel");
    drag(pointAt("09:17"), pointAt("09:12"));
    EXPECT_EQ(document.text(), kOffice);
    answerWithButton("whole series");
    drag(pointAt("09:17"), pointAt("09:12"));
    EXPECT_EQ(document.text(), replaced(kOffice, "9:15 to 9:20", "09:10 to 09:15"));
    answerWithButton("Only this one");
    press(Qt::Key_Delete);
    EXPECT_THAT(document.text(), HasSubstr("every weekday 09:10 to 09:15  except 2026-03-02 09:10 }"));
}

TEST_F(CalendarTest, DraggingOverFreeTimeOpensTheFormWhichRefusesAnUnknownName) {
    tick("East");
    answer([](QDialog& form) {
        field<QLineEdit>(form, "Title").setText("<b>Talk</b>");
        field<QLineEdit>(form, "Who").setText("bo; Anne");
        click(form, "Save");
        EXPECT_THAT(form.findChild<QLabel*>("problem")->text().toStdString(), HasSubstr("Anne"));
        field<QLineEdit>(form, "Who").setText("bo; Ann");
        field<QComboBox>(form, "On arriving").setEditText("face place");
        field<QComboBox>(form, "Repeats").setCurrentText("Weekly");
        click(form, "Save");
    });
    drag(pointAt("09:11"), pointAt("09:14"));
    EXPECT_EQ(document.text(), kOffice +
                                   "\nschedule \"<b>Talk</b>\" {\n  who Bo, Ann\n  where East\n"
                                   "  on arriving face place\n  every Mon 09:11 to 09:14\n  from 2026-03-02\n}\n");
}

TEST_F(CalendarTest, SavingTheFormUnchangedChangesNothing) {
    click(view.viewport(), cardOf("Tea").center().toPoint());
    answerWithButton("whole series");
    answerWithButton("Save");
    press(Qt::Key_Return);
    EXPECT_EQ(document.undoStack().count(), 0);
}

TEST_F(CalendarTest, DraggingToAnotherPersonHandsItOverAndWarnsOfTheClash) {
    tick("Ann");
    tick("Bo");
    drag(pointAt("09:07", 0), pointAt("09:15", 1));
    EXPECT_THAT(document.text(), HasSubstr("who Bo  # she chairs it"));
    auto* warnings = calendar.findChild<QListWidget*>("calendarWarnings");
    ASSERT_TRUE(eventually([&] { return warnings->count() == 1; }));
    EXPECT_THAT(warnings->item(0)->text().toStdString(), HasSubstr("Bo cannot be at both Review and Tea"));
}

TEST_F(CalendarTest, SaysSoWhenAMonthHasTooManyAppointmentsToShow) {
    std::string text = kOffice;
    for (int number = 0; number < 30; ++number) {
        text.append("schedule Round").append(std::to_string(number));
        text.append(" { on 2026-03-03 0:00 to 0:01  repeats \"FREQ=HOURLY\" }\n");
    }
    open(text);
    choose("Calendar");
    click(calendar, "Month");
    ASSERT_TRUE(eventually([&] { return model.items().size() == 20'000; }));
    auto* warnings = calendar.findChild<QListWidget*>("calendarWarnings");
    EXPECT_THAT(warnings->item(0)->text().toStdString(), HasSubstr("Only the first 20"));
    click(warnings->viewport(), warnings->visualItemRect(warnings->item(0)).center());
}

TEST_F(CalendarTest, AClickOnWhatHappenedMovesThePlayhead) {
    tick("Ann");
    EXPECT_EQ(model.items().front().turnout->came, 1);
    click(view.viewport(), QPointF(view.viewport()->width() - 6, pointAt("09:08").y()).toPoint());
    EXPECT_NEAR(playback.time(), 480, 10);
    EXPECT_EQ(playback.selection(), actorNamed("Ann"));
}

TEST_F(CalendarTest, TheScriptsOwnKeysDoNothingWhileItIsHidden) {
    press(Qt::Key_Slash, Qt::ControlModifier);
    EXPECT_EQ(document.text(), kOffice);
}

TEST_F(CalendarTest, TheMonthMovesByDays) {
    click(calendar, "Month");
    const QPointF from = cardOf("Review").center();
    drag(from, from + QPointF(view.viewport()->width() / 7.0, 0));
    EXPECT_THAT(document.text(), HasSubstr("on 2026-03-03 09:05 to 09:10"));
}

TEST_F(CalendarTest, ABrokenScheduleStaysAsItIs) {
    change("where East", "where East )");
    const std::string broken = document.text();
    drag(pointAt("09:07"), pointAt("09:12"));
    press(Qt::Key_Delete);
    EXPECT_EQ(document.text(), broken);
    EXPECT_TRUE(model.isReadOnly(*model.selected()));
}

} // namespace
} // namespace troupe::test
