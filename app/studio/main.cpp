#include "app/studio/render_command.h"
#include "app/studio/window/film/film_worker.h"
#include "app/studio/window/language.h"
#include "app/studio/window/studio.h"
#include "core/base/memory_cap.h"
#include "core/base/version.h"
#include "editors/common/wording.h"

#include <QApplication>
#include <QSettings>
#include <QStandardPaths>

#include <csignal>
#include <iostream>

namespace {

using namespace troupe;

constexpr int kBadInput = 1;
constexpr int kWrongUsage = 2;

std::string usage() {
    return QCoreApplication::translate("CommandLine",
                                       "Usage: troupe-studio [SCENARIO]\n"
                                       "       troupe-studio render RUN.take -o FRAME.png|MOVIE.mp4 [OPTION...]\n"
                                       "SCENARIO is a .troupe or .trp file, or the name of an example.\n")
        .toStdString();
}

/// Answers what can be answered without a display, where Qt would abort. Returns the exit status if that is all.
std::optional<int> answerWithoutWindow(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const Language language{QLocale()};
    const std::string_view first = argc > 1 ? argv[1] : "";
    if (first == "--help" || first == "-h" || first == "--version") {
        std::cout << (first == "--version" ? "Troupe " + std::string(troupeVersion()) + "\n" : usage());
        return 0;
    }
    if (argc > 2 || first.starts_with('-')) {
        std::cerr << usage();
        return kWrongUsage;
    }
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        std::cerr << QCoreApplication::translate(
                         "CommandLine",
                         "The studio needs a display, and there is none. The command troupe works without one.")
                         .toStdString()
                  << '\n';
        return kBadInput;
    }
    return std::nullopt;
}

} // namespace

int main(int argc, char** argv) {
    // A limit on the size of files is then an error like a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
    shareHeapsUnderCap();
    if (argc > 1 && std::string_view(argv[1]) == "render") {
        return runRenderCommand(argc, argv);
    }
    if (isFilmWorker(argc, argv)) {
        return runFilmWorker(argc, argv);
    }
    if (const std::optional<int> status = answerWithoutWindow(argc, argv)) {
        return *status;
    }
    const QApplication application(argc, argv);
    QApplication::setApplicationName("troupe");
    // This, and the name above as the window's class, let the desktop match the window to troupe.desktop.
    QApplication::setDesktopFileName("troupe");

    QSettings settings("troupe", "studio");
    Workspace workspace(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation));
    const Studio studio(workspace, settings);
    MainWindow& window = studio.window();
    try {
        if (argc > 1) {
            window.files().load(QString::fromLocal8Bit(argv[1]));
        }
    } catch (const Failure& failure) {
        // Started from a file manager, the studio has no terminal to say this on.
        std::cerr << worded(failure).toStdString() << '\n';
        window.files().report(worded(failure));
    }
    window.files().offerRecovery();
    window.show();
    return QApplication::exec();
}
