#include "app/studio/window/film/film_worker.h"

#include "app/studio/window/film/film_news.h"
#include "app/studio/window/language.h"
#include "core/base/stop_signals.h"
#include "editors/common/wording.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QGuiApplication>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace troupe {
namespace {

using Kind = FilmNews::Kind;

constexpr QSize kLargestPreview{960, 720};
constexpr std::chrono::milliseconds kBetweenPreviews{250};
/// The window and the simulation come first.
constexpr int kNiceness = 5;

void checkStop() {
    if (pollfd input{STDIN_FILENO, POLLIN, 0}; stopSignalHasCome() || poll(&input, 1, 0) > 0) {
        throw FilmStopped();
    }
}

QImage previewOf(const QImage& frame) {
    return frame.scaled(kLargestPreview.boundedTo(frame.size()), Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

class FilmWorker {
public:
    /// It keeps the standard output to itself, since a driver may print there.
    FilmWorker() {
        output_.open(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0), QIODevice::WriteOnly | QIODevice::Unbuffered);
        dup2(STDERR_FILENO, STDOUT_FILENO);
    }

    void work(const char* take, const FilmOrder& order) {
        try {
            FilmMaker maker(probeGraphics(), std::make_shared<const Take>(take), order);
            if (order.output.isEmpty()) {
                tell({.kind = Kind::Drew, .preview = previewOf(maker.frame(0).image)});
                tell({Kind::Made});
                return;
            }
            const auto begun = [this](const std::filesystem::path& scratch) {
                tell({Kind::Begun, toQt(scratch.string())});
            };
            tell({Kind::Made, maker.make({checkStop, begun, std::bind_front(&FilmWorker::drew, this)}).join('\n')});
        } catch (const FilmStopped&) {
            tell({Kind::Stopped});
        } catch (const std::exception& problem) {
            tell({Kind::Failed, worded(problem)});
        }
    }

private:
    void drew(const FilmProgress& progress, const QImage& frame) {
        if (nextPreview_.hasExpired() || progress.drawn == progress.total) {
            tell({Kind::Drew, {}, progress, previewOf(frame)});
            nextPreview_.setRemainingTime(kBetweenPreviews);
        }
    }

    void tell(const FilmNews& news) {
        QByteArray bytes;
        QDataStream packing(&bytes, QIODevice::WriteOnly);
        packing << news;
        QDataStream stream(&output_);
        stream << bytes;
    }

    QFile output_;
    QDeadlineTimer nextPreview_;
};

} // namespace

bool isFilmWorker(int argc, char** argv) {
    return argc == 5 && argv[1] == kFilmWorkerFlag;
}

int runFilmWorker(int argc, char** argv) {
    std::ignore = nice(kNiceness);
    catchStopSignals(SecondSignal::AlsoWaits);
    surviveFailedWrites();
    FilmWorker worker;
    prepareToRunWithoutWindow();
    const QGuiApplication application(argc, argv);
    const Language language{QLocale(QString(argv[3]))};
    FilmOrder order;
    QDataStream stream(QByteArray::fromBase64(argv[4]));
    stream >> order;
    if (stream.status() != QDataStream::Ok) {
        return 2;
    }
    worker.work(argv[2], order);
    return 0;
}

} // namespace troupe
