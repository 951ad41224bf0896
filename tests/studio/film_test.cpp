#include "app/studio/window/film/film_dialog.h"
#include "app/studio/window/film/film_form.h"
#include "app/studio/window/film/film_monitor.h"
#include "editors/common/notice_bar.h"
#include "tests/studio/window_test.h"
#include "tests/support/movie_probe.h"
#include "viewport/viewport.h"

#include <QComboBox>
#include <QLabel>
#include <QLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScopeGuard>
#include <QSpinBox>

#include <csignal>

namespace troupe::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class FilmDialogTest : public WindowTest {
protected:
    template <typename Control>
    Control& control(const char* name) {
        return *window.findChild<Control*>(name);
    }

    FilmDialog& dialog() { return control<FilmDialog>("filmDialog"); }
    FilmOrder order() { return dialog().findChild<FilmForm*>()->order(); }
    std::string state() { return labelText("filmState").toStdString(); }
    QStringList films() { return QDir(folder.path()).entryList({"*.mp4*", "*.png", "*partial*"}); }

    void fill(const char* name, const QString& text) {
        auto& field = control<QWidget>(name);
        QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&field, text);
    }

    void openTiny(const QString& to) {
        choose("Film");
        fill("filmWidth", "96");
        fill("filmHeight", "54");
        fill("filmTo", to);
    }

    void awaitEnd() {
        ASSERT_TRUE(eventually([this] { return !dialog().busy(); }));
    }

    void beginLongFilm() {
        openTiny("20 s");
        fill("filmSpeed", "0.01");
        click(dialog(), "Make the film");
        ASSERT_TRUE(eventually([this] { return !state().starts_with("Frame 1 "); }));
        ASSERT_THAT(state(), HasSubstr("of 48000"));
    }

    MovieProbe probe;
};

TEST_F(FilmDialogTest, FilmsThePresentViewOfTheTakeThatWasOnShowWhateverIsEditedMeanwhile) {
    const Camera view = cameraOf({"", {5, -6, 2}, {0, 0, 1}});
    views().viewport().setView(view);
    const QImage still = Photographer(probeGraphics(), playback.take()).draw(3, {view}, {96, 54}).image;
    const std::filesystem::path take = simulator.takeFile();
    openTiny("74 f");
    fill("filmFrom", "3 s");
    control<QComboBox>("filmFormat").setCurrentText("Numbered PNGs");
    EXPECT_EQ(control<QSpinBox>("filmFromFrame").value(), 72);
    EXPECT_THAT(labelText("filmSummary").toStdString(), HasSubstr("2 frames of 96x54"));

    click(dialog(), "Make the film");
    change("Pedestrian at (0, 0)", "Pedestrian at (0, 5)");
    simulator.simulate();
    settle();
    awaitEnd();
    EXPECT_THAT(films(), ElementsAre("yard-0001.png", "yard-0002.png")) << state();
    EXPECT_TRUE(QImage(folder.filePath("yard-0001.png")) == still);
    EXPECT_TRUE(control<QPushButton>("filmOpen").isVisible());
    EXPECT_TRUE(eventually([&] { return !std::filesystem::exists(take); }));
}

TEST_F(FilmDialogTest, WaitsForTheSimulationAndAsksBeforeReplacing) {
    writeFile(folder.filePath("yard.mp4"), "earlier");
    choose("Film");
    control<QComboBox>("filmSize").setCurrentIndex(0);
    fill("filmHeight", "16");
    fill("filmRate", "1/10");
    answerWithButton("No");
    click(dialog(), "Make the film");
    EXPECT_FALSE(dialog().busy());

    change("lasts 20 s", "lasts 30 s");
    answerWithButton("Yes");
    click(dialog(), "Make the film");
    awaitEnd();
    EXPECT_EQ(probe.entries(folder.filePath("yard.mp4"), "width,height,r_frame_rate,nb_read_frames"), "640,16,1/10,3")
        << state();
}

TEST_F(FilmDialogTest, GoesOnWhenClosedAsksBeforeQuittingAndStopsCleanly) {
    beginLongFilm();
    EXPECT_EQ(control<FilmMonitor>("filmMonitor").picture().size(), QSize(96, 54));
    click(dialog(), "Close");
    answerWithButton("Cancel");
    EXPECT_FALSE(window.close());
    click(window, "Film: 0%");
    click(dialog(), "Stop");
    awaitEnd();
    EXPECT_THAT(state(), HasSubstr("Stopped"));
    EXPECT_THAT(films(), IsEmpty());
}

TEST_F(FilmDialogTest, NothingJumpsWhenAFilmBegins) {
    openTiny("20 s");
    const auto places = [this] {
        dialog().layout()->activate();
        return std::pair(control<QWidget>("filmMonitor").geometry(), control<QWidget>("filmClose").geometry());
    };
    const auto before = places();
    click(dialog(), "Make the film");
    ASSERT_TRUE(dialog().busy());
    EXPECT_TRUE(places() == before);
}

TEST_F(FilmDialogTest, ClearsUpAfterADrawingThatIsKilled) {
    beginLongFilm();
    // The unfinished file is named after the process that writes it.
    const int worker = films().value(0).section('-', -2, -2).toInt();
    ASSERT_GT(worker, 1);
    kill(worker, SIGKILL);
    awaitEnd();
    EXPECT_THAT(state(), HasSubstr("crashed or was killed"));
    EXPECT_THAT(films(), IsEmpty());
}

TEST_F(FilmDialogTest, OffersPicturesWithoutFfmpeg) {
    const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
    qputenv("PATH", folder.path().toUtf8());
    choose("Film");
    auto& notice = control<NoticeBar>("filmObstacle");
    ASSERT_TRUE(eventually([&] { return notice.isVisible(); }));
    EXPECT_THAT(notice.text().toStdString(), HasSubstr("ffmpeg, which was not found"));
    EXPECT_FALSE(control<QPushButton>("filmMake").isEnabled());
    const QWidget& form = *dialog().findChild<FilmForm*>();
    dialog().layout()->activate();
    EXPECT_EQ(form.height(), form.sizeHint().height());
    click(notice, "Write PNGs");
    EXPECT_EQ(order().output, folder.filePath("yard-####.png"));
    EXPECT_TRUE(control<QPushButton>("filmMake").isEnabled());
}

TEST_F(FilmDialogTest, ShowsTheFirstFrameRefusesNonsenseAndRemembers) {
    openTiny("2 s");
    ASSERT_TRUE(eventually([this] { return !control<FilmMonitor>("filmMonitor").picture().isNull(); }));
    for (const auto& [field, bad, good, cause] : {std::tuple{"filmRate", "fast", "29.97", "Type a rate"},
                                                  {"filmFrom", "soon", "1 s", "Type a time"},
                                                  {"filmFrom", "5 s", "1 s", "end after it begins"},
                                                  {"filmFile", "gone/a.mp4", "a.mp4", "no folder"}}) {
        fill(field, bad);
        EXPECT_THAT(state(), HasSubstr(cause));
        EXPECT_FALSE(control<QPushButton>("filmMake").isEnabled());
        fill(field, good);
    }
    control<QComboBox>("filmCamera").setCurrentText("Opening");
    click(dialog(), "Time code");
    click(dialog(), "Close");

    MainWindow another(workspace, settings);
    another.findChild<QAction*>("makeFilm")->trigger();
    EXPECT_TRUE(another.findChild<FilmForm*>()->order() == order());
    EXPECT_EQ(order().times, (FrameTimes{1, 2, {30000, 1001}}));
}

} // namespace
} // namespace troupe::test
