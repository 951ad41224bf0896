#include "core/base/files.h"
#include "tests/support/movie_probe.h"
#include "tests/viewport/scenes.h"
#include "viewport/film/film_maker.h"
#include "viewport/film/movie_writer.h"
#include "viewport/film/sequence_writer.h"

#include <QDir>
#include <QTest>
#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>

namespace troupe {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

constexpr PictureSize kSmall{96, 54};

/// A walker who speaks, cut from one camera to another at 1 s. At 2 s a swap takes the shop and the first camera away,
/// and brings a cartoon look.
void stageStory(const fs::path& path) {
    Layout before = streetLayout();
    before.cameras = {{"Wide", {0, -20, 5}, {0, 0, 1}}, {"Close", {6, -16, 2}, {0, -10, 1}}};
    before.cuts = {{fromSeconds(1), "Close"}};
    Layout after = before;
    after.buildings.clear();
    after.cameras.erase(after.cameras.begin());
    after.looks = {{.style = RenderStyle::Cel}};
    TakeWriter writer(path,
                      {.startsAt = "2026-05-04T09:00:00", .layout = before, .swaps = {{fromSeconds(2), {}, after}}});
    writer.recordActor({.id = ActorId(0),
                        .name = "Ann",
                        .appearance = {{1.72}, {0.4}, kWalkerTop, kWalkerTop, kWalkerTop, kWalkerTop}});
    writer.recordEvent({{}, ActorId(0), EventKind::Say, "", "Hi"});
    for (int step = 0; step <= 30; ++step) {
        writer.recordFrame(kMotionStep * step, StagedTake::Frame{{ActorId(0), {{-2 + 0.13 * step, -10}}}});
    }
    writer.finish();
}

QImage plain(QColor colour, PictureSize size = kSmall) {
    QImage image(size.width, size.height, QImage::Format_RGB32);
    image.fill(colour);
    return image;
}

class FilmTest : public testing::Test {
protected:
    FilmTest() { stageStory(takes / "run.take"); }
    ~FilmTest() override { qputenv("PATH", path_); }

    [[nodiscard]] QString pathOf(const std::string& name) const { return QString::fromStdString(folder / name); }
    [[nodiscard]] std::shared_ptr<const Take> take() const { return std::make_shared<const Take>(takes / "run.take"); }

    [[nodiscard]] std::unique_ptr<FrameWriter> writerOf(const std::string& name, int count) const {
        FilmOrder counted = order;
        counted.output = pathOf(name);
        counted.times.to = counted.times.rate.timeOf(count);
        return counted.isMovie() ? makeMovieWriter(counted, [] {}) : makeSequenceWriter(counted, [] {});
    }

    QStringList write(const std::string& name, int count, QColor colour = Qt::red) const {
        const std::unique_ptr<FrameWriter> writer = writerOf(name, count);
        for (int index = 0; index < count; ++index) {
            writer->add(plain(colour, order.size));
        }
        return writer->finish();
    }

    /// Puts a script in the place of ffmpeg. It lists those encoders, and when asked to encode does that.
    void mockFfmpeg(const std::string& encoders, const std::string& encoding) const {
        replaceFile(takes / "ffmpeg",
                    "#!/bin/sh\nif [ \"$2\" = -encoders ]; then echo '" + encoders + "'; exit; fi\n" + encoding);
        fs::permissions(takes / "ffmpeg", fs::perms::owner_all);
        qputenv("PATH", takes.path().c_str() + (":" + path_));
    }

    void startRender(const QStringList& arguments) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LC_ALL", "C.UTF-8");
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(pathOf(""));
        process.start(TROUPE_STUDIO_PROGRAM,
                      QStringList{"render", (takes / "run.take").c_str(), "--size", "96x54"} + arguments);
    }

    int render(const QString& arguments) {
        startRender(QProcess::splitCommand(arguments));
        process.waitForFinished(-1);
        errors = process.readAllStandardError().toStdString();
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    ScratchFolder takes;
    ScratchFolder folder;
    MovieProbe probe;
    FilmOrder order{.size = kSmall};
    QProcess process;
    std::string errors;

private:
    QByteArray path_ = qgetenv("PATH");
};

TEST_F(FilmTest, EachFrameIsTheStillAtItsTimeAcrossACutAndASwap) {
    order.times = {0.5, 3, {2, 1}};
    const Graphics graphics = probeGraphics();
    FilmMaker film(graphics, take(), order);
    QImage previous;
    for (int index = 0; index < order.times.count(); ++index) {
        const QImage frame = film.frame(index).image;
        FilmOrder still = order;
        still.times.from = 0.5 * (index + 1);
        still.viewpoint = {Viewpoint::Kind::Named, index == 0 ? "Wide" : "Close"};
        EXPECT_TRUE(frame == FilmMaker(graphics, take(), still).frame(0).image) << index;
        EXPECT_FALSE(frame == std::exchange(previous, frame)) << index;
    }
}

TEST_F(FilmTest, ACameraThatASwapTakesAwayStaysAsItWas) {
    const auto story = take();
    CameraOperator wide(*story, {Viewpoint::Kind::Named, "Wide"}, kSmall);
    EXPECT_EQ(wide.setupAt(2.5).vantage.camera, wide.setupAt(0).vantage.camera);
}

TEST_F(FilmTest, AViewThatFollowsSomebodyGoesWithThem) {
    const auto story = take();
    Viewpoint view{Viewpoint::Kind::Rig, "Ann"};
    view.rig.setMode(CameraMode::Follow);
    EXPECT_NEAR(CameraOperator(*story, view, kSmall).setupAt(1.5).vantage.camera.focus.x, -0.05, 0.05);
    view.rig.setMode(CameraMode::Eyes);
    EXPECT_EQ(CameraOperator(*story, view, kSmall).setupAt(1.5).vantage.hidden, ActorId(0));
}

TEST_F(FilmTest, AMovieHasTheSizeRateAndFramesThatWereAskedFor) {
    ASSERT_EQ(render("--size 55x97 --fps 29.97 --from 1s --to 1.2s --burn-in camera,timecode -o out.mp4"), 0) << errors;
    EXPECT_EQ(probe.entries(pathOf("out.mp4"), "width,height,r_frame_rate,nb_read_frames"), "55,97,30000/1001,6");
    EXPECT_THAT(errors, HasSubstr("odd width or height"));
    EXPECT_THAT(folder.names(), ElementsAre("out.mp4"));
}

TEST_F(FilmTest, NumberedPicturesAreTheStillsOfTheirFrames) {
    ASSERT_EQ(render("--from 23f --to 25f --first-frame 1001 --burn-in clock -o new/shot.%04d.png"), 0) << errors;
    EXPECT_THAT(QDir(pathOf("new")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                ElementsAre("shot.1001.png", "shot.1002.png"));
    ASSERT_EQ(render("--at \"9:00:01 am\" --burn-in clock -o :still.png"), 0) << errors;
    EXPECT_TRUE(QImage(pathOf("new/shot.1002.png")) == QImage(pathOf(":still.png")));
}

TEST_F(FilmTest, AHeatMapLiesUnderAStillAndEveryFrameOfAFilmWithItsLegend) {
    const QString view = "--size 480x270 --camera Close ";
    const auto drawn = [&](const QString& arguments, const char* name) {
        EXPECT_EQ(render(view + arguments), 0) << errors;
        return QImage(pathOf(name));
    };
    const QImage bare = drawn("--at 0.5s -o bare.png", "bare.png");
    const QImage heat = drawn("--at 0.5s --heat-map peak-density -o heat.png", "heat.png");
    const QImage early = drawn("--at 0.5s --heat-map peak-density --heat-to 0.2s -o early.png", "early.png");
    EXPECT_TRUE(heat == drawn("--to 1s --fps 2 --heat-map peak-density -o s#.png", "s2.png"));

    const QPoint onLegend(18, 220);
    EXPECT_GT(bare.pixelColor(onLegend).lightness(), 70);
    EXPECT_LT(heat.pixelColor(onLegend).lightness(), 50);

    // The walker gets here only at the end.
    const auto story = take();
    const Camera close =
        CameraOperator(*story, {Viewpoint::Kind::Named, "Close"}, {480, 270}).setupAt(0).vantage.camera;
    const Point spot = Projection(close, {480, 270}).pixelOf({1.8, -10, 0}).value();
    const QPoint ahead(static_cast<int>(spot.x), static_cast<int>(spot.y));
    EXPECT_NE(heat.pixel(ahead), bare.pixel(ahead));
    EXPECT_EQ(early.pixel(ahead), bare.pixel(ahead));
}

TEST_F(FilmTest, AMapIsBurntInAsOneAndNotAsALens) {
    order = {.viewpoint = {Viewpoint::Kind::Map}, .size = {320, 180}};
    const Graphics graphics = probeGraphics();
    QImage wanted = FilmMaker(graphics, take(), order).frame(0).image;
    burnIn(wanted, {"Map"}, {});
    order.burnIn.camera = true;
    EXPECT_TRUE(FilmMaker(graphics, take(), order).frame(0).image == wanted);
}

TEST_F(FilmTest, AMovieKeepsItsColoursAndSaysWhichTheyAre) {
    for (const QColor colour : {QColor(230, 30, 40), QColor(20, 200, 60)}) {
        EXPECT_THAT(write("out.mp4", 1, colour), IsEmpty());
        const QColor shown = probe.frame(pathOf("out.mp4"), 0).pixelColor(40, 20);
        EXPECT_NEAR(shown.red(), colour.red(), 2);
        EXPECT_NEAR(shown.green(), colour.green(), 2);
        EXPECT_NEAR(shown.blue(), colour.blue(), 2);
    }
    EXPECT_EQ(
        probe.entries(pathOf("out.mp4"), "codec_name,pix_fmt,color_range,color_space,color_transfer,color_primaries"),
        "h264,yuv420p,tv,bt709,bt709,bt709");
}

TEST_F(FilmTest, AnyNameIsAFilesName) {
    for (const char* name : {"-y.mp4", "a:b 100%d \"c\" 'e' $(touch x) %1.mp4"}) {
        startRender({"--to", "1f", "-o", name});
        ASSERT_TRUE(process.waitForFinished(-1));
        EXPECT_THAT(folder.names(), ElementsAre(name)) << process.readAllStandardError().toStdString();
        EXPECT_EQ(probe.entries(pathOf(name), "nb_read_frames"), "1");
        fs::remove(folder / name);
    }
}

TEST_F(FilmTest, SaysWhatIsWrongWithFfmpegAndKeepsTheEarlierMovie) {
    replaceFile(folder / "out.mp4", "earlier");
    order.size = {640, 360};
    const auto failsWith = [&](const char* cause) {
        EXPECT_THAT([&] { write("out.mp4", 3); }, ThrowsMessage<FilmFailure>(HasSubstr(cause)));
        EXPECT_THAT(folder.names(), ElementsAre("out.mp4"));
        EXPECT_EQ(readFile(folder / "out.mp4"), "earlier");
    };
    qputenv("PATH", takes.path().c_str());
    failsWith("ffmpeg, which was not found");
    mockFfmpeg(" V mpeg4 ", "");
    failsWith("encoder libx264");
    mockFfmpeg(" V libx264 ", "echo 'No such filter' >&2; exit 3");
    failsWith("status 3 before the film was whole.\nNo such filter");
    mockFfmpeg(" V libx264 ", "kill -9 $$");
    failsWith("crashed or was killed");
    mockFfmpeg(" V libx264 ", "cat >/dev/null");
    failsWith("status 0");
    mockFfmpeg(" V libx264 ",
               "for last; do :; done; cat >\"${last#file:}\"; echo 'Error closing file: No space left on device' >&2");
    failsWith("the disk is full");
}

TEST_F(FilmTest, StopsWhileFfmpegHangs) {
    mockFfmpeg(" V libx264 ", "exec sleep 600");
    order.size = {640, 360};
    order.output = pathOf("out.mp4");
    std::unique_ptr<FrameWriter> writer = makeMovieWriter(order, [] { throw FilmStopped(); });
    writer->add(plain(Qt::red, order.size));
    EXPECT_THROW(writer->finish(), FilmStopped);
    writer.reset();
    EXPECT_THAT(folder.names(), IsEmpty());
}

TEST_F(FilmTest, AShorterSequenceSetsTheRestOfALongerOneAside) {
    write("s#.png", 3);
    replaceFile(folder / "s-notes.png", "mine");
    EXPECT_THAT(write("s#.png", 1, Qt::blue).join(' ').toStdString(), HasSubstr("(2) were moved to"));
    EXPECT_THAT(folder.names(), ElementsAre("old-frames", "s-notes.png", "s1.png"));
    EXPECT_TRUE(QImage(pathOf("s1.png")) == plain(Qt::blue));
    EXPECT_TRUE(QImage(pathOf("old-frames/s3.png")) == plain(Qt::red));

    order.firstFrame = 2;
    order.keepsOtherFrames = true;
    EXPECT_THAT(write("s#.png", 1), IsEmpty());
    EXPECT_THAT(folder.names(), ElementsAre("old-frames", "s-notes.png", "s1.png", "s2.png"));
}

TEST_F(FilmTest, ASequenceThatFailsAtTheLastMomentPutsEverythingBack) {
    write("s#.png", 3);
    std::unique_ptr<FrameWriter> writer = writerOf("s#.png", 2);
    writer->add(plain(Qt::blue));
    writer->add(plain(Qt::blue));
    fs::remove(folder / "s2.png");
    fs::create_directory(folder / "s2.png");
    EXPECT_THAT([&] { writer->finish(); }, ThrowsMessage<Failure>(HasSubstr("s2.png")));
    writer.reset();
    EXPECT_THAT(folder.names(), ElementsAre("s1.png", "s2.png", "s3.png"));
    EXPECT_TRUE(QImage(pathOf("s1.png")) == plain(Qt::red));
}

TEST_F(FilmTest, AFileThatCannotGrowLeavesNothingBehind) {
    process.setChildProcessModifier([] {
        const rlimit limit{1000, 1000};
        setrlimit(RLIMIT_FSIZE, &limit);
    });
    for (const char* name : {"out.mp4", "new/s#.png"}) {
        EXPECT_EQ(render(QString("--to 2f -o ") + name), 1);
        EXPECT_THAT(errors, HasSubstr(QString(name).replace('#', '1').toStdString() + ": "));
        EXPECT_THAT(folder.names(), IsEmpty());
    }
}

TEST_F(FilmTest, ControlCLeavesTheEarlierFilmAndNothingElse) {
    replaceFile(folder / "out.mp4", "earlier");
    for (const char* name : {"out.mp4", "new/s#.png"}) {
        startRender({"--speed", "0.01", "-o", name});
        ASSERT_TRUE(QTest::qWaitFor([&] { return folder.names().size() > 1; }, 60'000));
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        ASSERT_TRUE(process.waitForFinished(-1));
        EXPECT_THAT(process.readAllStandardError().toStdString(), HasSubstr("Stopped"));
        EXPECT_THAT(folder.names(), ElementsAre("out.mp4"));
    }
    EXPECT_EQ(readFile(folder / "out.mp4"), "earlier");
}

TEST_F(FilmTest, NamesWhatIsWrongAndWritesNothing) {
    for (const auto& [arguments, status, cause] :
         {std::tuple{"--fps 0 -o a.mp4", 2, "--fps: '0'"},
          {"--speed fast -o a.mp4", 2, "'fast'"},
          {"--burn-in date -o a.mp4", 2, "'date'"},
          {"--first-frame -1 -o a#.png", 2, "'-1'"},
          {"--from 2s --to 1s -o a.mp4", 2, "--to: '1s'"},
          {"--from 1s -o a.png", 2, "shot-####.png"},
          {"--to 1min -o a.mp4", 1, "ends at 3 s"},
          {"--from 8am -o a.mp4", 1, "from 09:00:00 to 09:00:03, so it has no 8am"},
          {"--from 09:00:01 -o a.mp4", 1, "add am or pm"},
          {"--heat-map warmth -o a.png", 2, "'warmth' is not one of: mean-density"},
          {"--heat-from 1s -o a.png", 2, "needs --heat-map"},
          {"--heat-map use --heat-to 0s -o a.png", 2, "--heat-to: '0s'"},
          {"--heat-map use --heat-colours fruin-stairs -o a.png", 2, "only for"},
          {"--from 3s -o a.mp4", 1, "nothing to film"},
          {"--from 2s --camera Wide -o a.mp4", 1, "no camera 'Wide'"},
          {"-o gone/a.mp4", 1, "no folder 'gone'"}}) {
        EXPECT_EQ(render(arguments), status) << arguments;
        EXPECT_THAT(errors, HasSubstr(cause));
    }
    EXPECT_THAT(folder.names(), IsEmpty());
}

} // namespace
} // namespace troupe
