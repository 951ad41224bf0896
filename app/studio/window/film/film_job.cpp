#include "app/studio/window/film/film_job.h"

#include "editors/common/wording.h"
#include "editors/playback/workspace.h"

namespace troupe {
namespace {

constexpr int kPatienceMilliseconds = 3000;

} // namespace

FilmJob::FilmJob(const Workspace& workspace, const FilmOrder& order)
    : take_(workspace.playback.take()), writes_(!order.output.isEmpty()) {
    QByteArray packed;
    QDataStream stream(&packed, QIODevice::WriteOnly);
    stream << order;
    connect(&worker_, &QProcess::readyReadStandardOutput, this, &FilmJob::readNews);
    // Queued, so that whoever hears of the end may destroy this.
    connect(
        &worker_, &QProcess::stateChanged, this,
        [this](QProcess::ProcessState state) {
            if (state == QProcess::NotRunning) {
                finish();
            }
        },
        Qt::QueuedConnection);
    worker_.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    // This is the very program that is running, even if an upgrade has replaced its file.
    worker_.start("/proc/self/exe", {toQt(kFilmWorkerFlag), toQt(workspace.simulator.takeFile().string()),
                                     QLocale().name(), packed.toBase64()});
}

FilmJob::~FilmJob() {
    disconnect();
    stop();
    if (!worker_.waitForFinished(writes_ ? kPatienceMilliseconds : 0)) {
        worker_.kill();
        worker_.waitForFinished();
    }
    worker_.disconnect(this);
    removeScratch();
}

void FilmJob::readNews() {
    QDataStream stream(&worker_);
    while (true) {
        QByteArray bytes;
        stream.startTransaction();
        stream >> bytes;
        if (!stream.commitTransaction()) {
            return;
        }
        FilmNews news;
        QDataStream unpacking(bytes);
        unpacking >> news;
        if (news.kind == FilmNews::Kind::Begun) {
            scratch_ = news.words;
        } else if (news.kind == FilmNews::Kind::Drew) {
            emit drew(news.progress, news.preview);
        } else {
            outcome_ = news;
        }
    }
}

void FilmJob::finish() {
    readNews();
    removeScratch();
    const QString reason =
        worker_.error() == QProcess::FailedToStart
            ? tr("The drawing could not be started: %1").arg(worker_.errorString())
            : tr("The drawing crashed or was killed. It may have run out of memory: try a smaller size.");
    emit ended(outcome_.value_or(FilmNews{FilmNews::Kind::Failed, reason}));
}

/// A worker that was able to has removed it already.
void FilmJob::removeScratch() {
    if (std::error_code ignored; !scratch_.isEmpty() && !outcome_) {
        std::filesystem::remove_all(std::exchange(scratch_, {}).toStdString(), ignored);
    }
}

} // namespace troupe
