#include "app/studio/window/navigator.h"
#include "editors/common/notice_bar.h"
#include "editors/console/console_card.h"
#include "editors/console/console_line.h"
#include "editors/console/console_panel.h"
#include "editors/console/watch_desk.h"
#include "editors/console/watch_lane.h"
#include "editors/timeline/track_painter.h"
#include "editors/timeline/track_view.h"
#include "tests/studio/form_test.h"

#include <QLabel>
#include <QPushButton>

namespace troupe::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const std::string kPair = R"(scenario "Pair" { lasts 20 s }
ground Yard { area rectangle((-10, -8), (10, 8)) }
place NorthCorner { area rectangle((7, 5), (9, 7)) }
place SouthCorner { area rectangle((7, -7), (9, -5)) }
role Saver: Person { metric money = 0  signal wealth = money * 2 }
actor Fred: Saver at (0, 0) { routine repeat { wait 2 s then money += 1 } }
actor Lefty: Saver at (-5, 0)
fact friend(a: Person, b: Person) { both ways  holds for Fred, Lefty }
grammar Taunt(other: Person) { takes commands  phrase "[Catch|Get] me, {other}!" means face other }
)";

class ConsoleTest : public FormTest {
protected:
    void SetUp() override {
        FormTest::SetUp();
        open(kPair);
        press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
    }

    [[nodiscard]] ConsoleLine& line() const { return *window.findChild<ConsoleLine*>(); }
    [[nodiscard]] WatchDesk& desk() const { return *window.findChild<WatchDesk*>(); }
    [[nodiscard]] ConsoleCard& lastCard() const { return *window.findChildren<ConsoleCard*>().back(); }

    void awaitAll() {
        ASSERT_TRUE(eventually([this] { return !window.findChild<ConsolePanel*>()->busy(); }));
        settle();
        ASSERT_TRUE(eventually([this] { return !desk().busy(); }));
    }

    std::string replyTo(const QString& text) {
        enter(line(), text);
        awaitAll();
        return lastCard().summary().toStdString();
    }

    void follow(const QString& offer) {
        control<QPushButton>(offer, &lastCard()).click();
        awaitAll();
    }

    /// As if so many frames of a tenth of a second had been shown.
    void playFor(int frames) {
        playback.setPlaying(true);
        for (; frames > 0 && playback.playing(); --frames) {
            playback.advance(0.1);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
        }
        playback.setPlaying(false);
    }
};

TEST_F(ConsoleTest, AnswersWithinTheSelectedActorAtThePlayhead) {
    EXPECT_TRUE(line().hasFocus());
    playback.seek(7);
    EXPECT_THAT(replyTo("money"), HasSubstr("'money'"));
    playback.select(actorNamed("Fred"));
    EXPECT_EQ(replyTo("money"), "3");
    EXPECT_EQ(replyTo("within Lefty: money"), "0");
    EXPECT_THAT(replyTo("friend(self, who)"), HasSubstr("who = Lefty"));
    EXPECT_THAT(replyTo("1 + Lefty.mony"), AllOf(HasSubstr("'money'"), HasSubstr("At column 11: mony")));
    EXPECT_EQ(replyTo("\"<b>text</b>\""), "<b>text</b>");
    EXPECT_THAT(replyTo("Fred.wave"), HasSubstr("no metric"));
    EXPECT_EQ(document.text(), kPair);
}

TEST_F(ConsoleTest, HasAHistoryAndCompletesNamesAndCommands) {
    replyTo("1 + 1");
    replyTo("2 + 2");
    type("Fred.mo");
    press(Qt::Key_Tab);
    EXPECT_EQ(line().text(), "Fred.money");
    press(Qt::Key_Up);
    press(Qt::Key_Up);
    EXPECT_EQ(line().text(), "1 + 1");
    press(Qt::Key_Down);
    press(Qt::Key_Down);
    EXPECT_EQ(line().text(), "Fred.money");
    line().clear();
    type("Fred, foll");
    press(Qt::Key_Tab);
    type(" le");
    press(Qt::Key_Tab);
    EXPECT_EQ(line().text(), "Fred, follow Lefty");
}

TEST_F(ConsoleTest, ACommandIsACueThatIsSwappedInAndUndoneInOneStep) {
    playback.seek(3);
    EXPECT_THAT(replyTo("fred walk to lefty slowly, and then wave"), HasSubstr("Fred does Saunter(Lefty) then"));
    EXPECT_THAT(document.text(), AllOf(HasSubstr("at 3 s"), HasSubstr("use library.people")));
    ASSERT_EQ(playback.take()->header().swaps.size(), 1U);
    EXPECT_EQ(playback.take()->header().swaps.front().time, fromSeconds(3));
    EXPECT_EQ(replyTo("Fred.x"), "0 m");
    playback.seek(15);
    EXPECT_EQ(replyTo("Fred is within 1.2 m of Lefty"), "true");
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(document.text(), kPair);
}

TEST_F(ConsoleTest, CommandsAtOnePlayheadAreCarriedOutInTheOrderTyped) {
    playback.seek(1);
    replyTo("Lefty, walk to -5, 4");
    EXPECT_THAT(replyTo("Lefty, walk to -8, 4"), HasSubstr("follows the earlier order"));
    playback.seek(15);
    EXPECT_EQ(replyTo("Lefty is within 60 cm of (-8, 4)"), "true");
}

TEST_F(ConsoleTest, AnOrderToAKeptActorIsRefused) {
    choose("Keep everyone");
    awaitAll();
    const std::string before = document.text();
    EXPECT_THAT(replyTo("Lefty, walk to Fred"), HasSubstr("Release Lefty first"));
    EXPECT_EQ(document.text(), before);
}

TEST_F(ConsoleTest, ReadsAndWatchesMotorsAndTheirSignals) {
    open(kPair + "motor Doze for Lefty { signal depth = 0.5  activation 3  leans depth * 2 deg }\n");
    playback.seek(2);
    EXPECT_THAT(replyTo("Doze.depth"), HasSubstr("is a motor"));
    playback.select(actorNamed("Lefty"));
    EXPECT_EQ(replyTo("Doze"), "3");
    EXPECT_EQ(replyTo("Doze.depth"), "0.5");
    follow("watchAnswer");
    EXPECT_EQ(window.findChild<WatchLane*>()->readingAt(2), "0.5");
}

TEST_F(ConsoleTest, AnUnclearCommandChangesNothingUntilAMeaningIsChosen) {
    EXPECT_THAT(replyTo("Fred, folow Lefty"), HasSubstr("'folow' is not understood"));
    follow("suggestion");
    EXPECT_EQ(line().text(), "Fred, follow Lefty");
    playback.select(actorNamed("Lefty"));
    EXPECT_THAT(replyTo("go to the corner"), HasSubstr("more than one thing"));
    EXPECT_EQ(document.text(), kPair);
    follow("meaning");
    EXPECT_THAT(document.text(), HasSubstr("Lefty does walk to NorthCorner"));
}

TEST_F(ConsoleTest, AWatchKeepsTheTakeFollowsEditsAndSeeks) {
    const std::shared_ptr<Take> take = playback.take();
    replyTo("within Fred: money * 1 kg");
    follow("watchAnswer");
    EXPECT_EQ(playback.take(), take);
    EXPECT_EQ(simulator.state(), Simulator::State::Finished);
    auto& lane = control<WatchLane>("watch FredMoney1Kg", &window);
    EXPECT_EQ(lane.readingAt(9), "4 kg");

    const double place = tracks::kLeft + window.findChild<TrackView*>()->axis().placeOf(11);
    QTest::mouseClick(&lane, Qt::LeftButton, {}, {static_cast<int>(place), 20});
    EXPECT_NEAR(playback.time(), 11, 0.1);
    change("money += 1", "money += 10");
    simulator.swapIn();
    awaitAll();
    EXPECT_EQ(lane.readingAt(9), "4 kg");
    EXPECT_EQ(lane.readingAt(13.5), "15 kg");

    control<QPushButton>("removeWatch", &lane).click();
    awaitAll();
    EXPECT_THAT(document.text(), Not(HasSubstr("watch")));
    EXPECT_EQ(playback.take()->header().swaps.size(), 1U);
}

TEST_F(ConsoleTest, PlaybackPausesAtEachBreakAndSaysWhich) {
    replyTo("Fred.money is 1 or Fred.money is 3");
    follow("breakOnAnswer");
    playFor(100);
    EXPECT_DOUBLE_EQ(playback.time(), 2);
    EXPECT_THAT(control<NoticeBar>("breakNotice", &window).text().toStdString(), HasSubstr("Fred.money is 1"));
    playFor(100);
    EXPECT_DOUBLE_EQ(playback.time(), 6);
    press(Qt::Key_F9, Qt::ShiftModifier);
    EXPECT_DOUBLE_EQ(playback.time(), 2);

    control<QPushButton>("pauseAtBreaks", &window).click();
    awaitAll();
    playFor(60);
    EXPECT_GT(playback.time(), 7);
}

TEST_F(ConsoleTest, AGrammarIsTriedBothWaysInItsForm) {
    ASSERT_TRUE(window.findChild<Navigator*>()->open({"grammar", "Taunt"}));
    const auto says = [this](const char* words) {
        return eventually([&] { return control<QLabel>("trialSpeech").text().contains(words); });
    };
    EXPECT_TRUE(says("Catch me, Lefty!"));
    enter(control("Taunt phrase words"), "Boo, {other}");
    EXPECT_TRUE(says("Boo, Lefty"));
    enter(control("trialWords"), "boo fred");
    EXPECT_EQ(control<QLabel>("trialMeaning").text(), "other = Fred\nMeans: face Fred");
}

} // namespace
} // namespace troupe::test
