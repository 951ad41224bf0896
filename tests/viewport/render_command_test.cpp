#include "core/base/files.h"
#include "tests/viewport/scenes.h"

#include <QImage>
#include <QProcess>
#include <gmock/gmock.h>
#include <sys/resource.h>

namespace troupe {
namespace {

using testing::HasSubstr;

class Render : public testing::Test {
protected:
    Render() {
        TakeWriter writer(folder / "run.take", {.layout = streetLayout()});
        writer.recordFrame({}, {});
        writer.finish();
        process.setProgram(TROUPE_STUDIO_PROGRAM);
        process.setWorkingDirectory(folder.path().c_str());
        environment.insert("LC_ALL", "C.UTF-8");
    }

    int render(const QString& arguments) {
        process.setProcessEnvironment(environment);
        process.setArguments(("render " + arguments).split(' '));
        process.start();
        process.waitForFinished(-1);
        errors = process.readAllStandardError().toStdString();
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    [[nodiscard]] QSize sizeWritten() const { return QImage((folder / "out.png").c_str()).size(); }

    ScratchFolder folder;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    QProcess process;
    std::string errors;
};

TEST_F(Render, WritesAPictureOfTheSizeAsked) {
    EXPECT_EQ(render("run.take --camera Map --size 321x123 -o out.png"), 0) << errors;
    EXPECT_EQ(sizeWritten(), QSize(321, 123));
}

TEST_F(Render, KeepsTheEarlierPictureIfTheDiskIsFull) {
    replaceFile(folder / "out.png", "earlier");
    // A plan needs no files of OpenGL's, which the limit would also hit.
    environment.remove("DISPLAY");
    environment.insert("QT_QPA_PLATFORM", "offscreen");
    process.setChildProcessModifier([] {
        const rlimit limit{20, 20};
        setrlimit(RLIMIT_FSIZE, &limit);
    });
    EXPECT_EQ(render("run.take --size 96x54 -o out.png"), 1);
    EXPECT_THAT(errors, HasSubstr("out.png: cannot be written: File too large"));
    EXPECT_EQ(readFile(folder / "out.png"), "earlier");
}

TEST_F(Render, DrawsTheFilmThroughTheCameraThatIsCutToWhereItsKeysHaveIt) {
    Layout layout = streetLayout();
    const Point3 eye{20, -20, 9};
    layout.cameras = {
        {"Still", {-20, -20, 9}, {}}, {"Crane", {-20, -20, 9}, {}, {0.035}, {{Ticks{}, eye, {}}}}, {"Other", eye, {}}};
    layout.cuts = {{Ticks{}, "Crane"}};
    {
        TakeWriter writer(folder / "film.take", {.layout = layout});
        writer.recordFrame({}, {});
        writer.finish();
    }
    const auto through = [this](const QString& camera) {
        EXPECT_EQ(render("film.take --size 96x54 -o out.png --camera " + camera), 0) << errors;
        return QImage((folder / "out.png").c_str());
    };
    const QImage film = through("Film");
    EXPECT_TRUE(film == through("Other"));
    EXPECT_FALSE(film == through("Still"));
}

TEST_F(Render, MakesADisplayIfThereIsNoneOrElseWritesAPlan) {
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    EXPECT_EQ(render("run.take --size 96x54 -o out.png"), 0);
    EXPECT_THAT(errors, testing::Not(HasSubstr("plan")));

    environment.insert("PATH", folder.path().c_str());
    EXPECT_EQ(render("run.take -o out.png"), 0);
    EXPECT_THAT(errors, HasSubstr("needs a display"));
    EXPECT_EQ(sizeWritten(), QSize(1920, 1080));
}

TEST_F(Render, NamesWhatIsWrongAndWritesNothing) {
    for (const auto& [arguments, status, cause] : {std::tuple{"gone.take -o out.png", 1, "gone.take"},
                                                   {"run.take --at 1min -o out.png", 1, "ends at 0 s"},
                                                   {"run.take --camera Crane -o out.png", 1, "'Crane'"},
                                                   {"run.take --size 9x -o out.png", 2, "'9x'"},
                                                   {"run.take --at soon -o out.png", 2, "'soon'"},
                                                   {"run.take -o run.take", 2, ".png"},
                                                   {"run.take", 2, "-o"}}) {
        EXPECT_EQ(render(arguments), status) << arguments;
        EXPECT_THAT(errors, HasSubstr(cause));
    }
    EXPECT_EQ(folder.names(), std::vector<std::string>{"run.take"});
}

} // namespace
} // namespace troupe
