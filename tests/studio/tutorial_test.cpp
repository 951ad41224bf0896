#include "tests/studio/tutorial_test.h"

#include "app/studio/window/help/manual_window.h"
#include "viewport/viewport.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QMenu>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>
#include <QTextBrowser>

namespace troupe::test {

class TutorialTest::ScriptWatch : public QObject {
public:
    bool shown = false;

private:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        shown |= event->type() == QEvent::Show;
        return false;
    }
};

void TutorialTest::SetUp() {
    GraphTest::SetUp();
    // The timeline gives way when the window gets lower, and is then as a small screen would have it.
    window.resize(1366, 769);
    window.resize(1366, 768);
    scriptWatch_ = std::make_shared<ScriptWatch>();
    editor().installEventFilter(scriptWatch_.get());
}

void TutorialTest::TearDown() {
    EXPECT_FALSE(scriptWatch_->shown) << "The script came into view.";
    EXPECT_EQ(window.size(), QSize(1366, 768));
    EXPECT_FALSE(HasFailure()) << document.text();
    GraphTest::TearDown();
}

void TutorialTest::startFrom(const QString& emptyProject) {
    press(Qt::Key_N, Qt::ControlModifier);
    tap(part("new-" + emptyProject));
    playback.setPlaying(false);
    settle();
    playback.seek(0);
}

void TutorialTest::goToTab(const QString& title) {
    clickTab(part<QTabBar>("viewTabs"), title);
}

void TutorialTest::goToPage(const QString& title) {
    clickTab(control<QTabBar>("formTabs"), title);
}

void TutorialTest::clickTab(QTabBar& tabs, const QString& title) {
    for (int tab = 0; tab < tabs.count(); ++tab) {
        if (tabs.tabText(tab) == title) {
            QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(tab).center());
        }
    }
    ASSERT_EQ(tabs.tabText(tabs.currentIndex()), title);
}

void TutorialTest::chooseUnder(const QString& button, const QString& entry) {
    // The button keeps the mouse until its menu has closed.
    QTimer::singleShot(0, &window, [entry] {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        ASSERT_NE(menu, nullptr);
        const QList<QAction*> actions = menu->actions();
        const auto action = std::ranges::find(actions, entry, &QAction::text);
        EXPECT_NE(action, actions.end()) << entry.toStdString();
        menu->setActiveAction(actions.value(action - actions.begin()));
        QTest::keyClick(menu, action == actions.end() ? Qt::Key_Escape : Qt::Key_Return);
    });
    click(views(), button);
    QCoreApplication::processEvents();
}

void TutorialTest::typeIn(const QString& text) {
    QCoreApplication::processEvents();
    typeMeasure(text);
}

void TutorialTest::takeProp(const QString& role) {
    enter(part("propFilter"), role);
}

void TutorialTest::addStep(const QString& words, const QString& run) {
    pickFrom(phrase(("add step " + run).trimmed(), "0"), words);
}

void TutorialTest::goToTime(const QString& time) {
    tap(part("time"));
    typeIn(time);
}

void TutorialTest::scrollTo(QWidget& part) {
    QWidget* holder = &part;
    while (!holder->inherits("QScrollArea")) {
        holder = holder->parentWidget();
    }
    QScrollBar* bar = dynamic_cast<QScrollArea&>(*holder).verticalScrollBar();
    for (int turn = 0; turn < 100 && part.mapTo(holder, part.rect().bottomLeft()).y() > holder->height() - 8; ++turn) {
        QWheelEvent wheel({}, {}, {}, {0, -40}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(bar, &wheel);
        QCoreApplication::processEvents();
    }
}

void TutorialTest::rename(const QString& name) {
    press(Qt::Key_F2);
    ASSERT_TRUE(window.focusWidget()->inherits("QLineEdit"));
    typeIn(name);
}

void TutorialTest::clickOnStage(ActorId actor) {
    Viewport& stage = views().viewport();
    ASSERT_TRUE(eventually([&] { return stage.settled() && stage.whereIs(actor); }));
    click(&stage, stage.whereIs(actor).value_or(QPoint()));
    EXPECT_EQ(playback.selection(), actor);
}

void TutorialTest::chooseIn(QWidget& box, const QString& beginning) {
    auto& choices = dynamic_cast<QComboBox&>(box);
    const int row = choices.findText(beginning, Qt::MatchStartsWith);
    ASSERT_GE(row, 0) << beginning.toStdString();
    tap(box);
    choices.view()->setCurrentIndex(choices.model()->index(row, 0));
    QTest::keyClick(choices.view(), Qt::Key_Return);
}

const Take& TutorialTest::finishedTake() {
    settle();
    if (simulator.state() != Simulator::State::Finished) {
        throw std::runtime_error("there is no finished take of:\n" + document.text());
    }
    EXPECT_THAT(simulator.check().diagnostics, testing::IsEmpty());
    for (const RecordedProblem& problem : playback.take()->problems()) {
        ADD_FAILURE() << describe(problem.diagnostic);
    }
    return *playback.take();
}

void TutorialTest::illustrate(const QString& name) {
    const QString pictures = qEnvironmentVariable("TROUPE_PICTURES");
    if (pictures.isEmpty()) {
        return;
    }
    settle();
    // Fades and late layouts take a moment.
    QTest::qWait(400);
    for (const Viewport* viewport : window.findChildren<Viewport*>()) {
        EXPECT_TRUE(eventually([viewport] { return !viewport->isVisible() || viewport->settled(); }));
    }
    EXPECT_TRUE(window.grab().save(pictures + "/" + name + ".jpg", nullptr, 85));
}

namespace {

TEST_F(TutorialTest, EachOpensFromHelpWithAllItsPictures) {
    for (const Tutorial& tutorial : ManualWindow::tutorials()) {
        choose(QStringLiteral("Tutorial: ") + tutorial.title);
        const auto& page = control<QTextBrowser>({}, window.findChild<ManualWindow*>());
        EXPECT_TRUE(page.toPlainText().startsWith(tutorial.title));
        int pictures = 0;
        for (const QRegularExpressionMatch& match :
             QRegularExpression(R"(\]\((\S+\.jpg))").globalMatch(page.toMarkdown())) {
            EXPECT_FALSE(page.document()->resource(QTextDocument::ImageResource, QUrl(match.captured(1))).isNull());
            ++pictures;
        }
        EXPECT_GE(pictures, 3) << tutorial.id;
    }
}

} // namespace
} // namespace troupe::test
