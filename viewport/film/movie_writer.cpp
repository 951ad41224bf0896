#include "viewport/film/movie_writer.h"

#include "core/base/files.h"
#include "viewport/film/child_process.h"

#include <QCoreApplication>
#include <QProcess>
#include <QStandardPaths>
#include <sys/socket.h>

#include <future>

namespace troupe {
namespace {

constexpr int kPollMilliseconds = 50;
constexpr int kPatienceMilliseconds = 60'000;
constexpr qsizetype kMostComplaintBytes = 4000;

QString findFfmpeg() {
    return QStandardPaths::findExecutable("ffmpeg");
}

/// With colour at half resolution, which is all that many players know, H.264 has no odd sides.
bool needsFullColour(PictureSize size) {
    return size.width % 2 != 0 || size.height % 2 != 0;
}

QStringList argumentsFor(const FilmOrder& order, const std::filesystem::path& file) {
    const auto words = [](const char* text) { return QString(text).split(' '); };
    const FrameRate rate = order.times.rate;
    const QString colour = needsFullColour(order.size) ? "yuv444p" : "yuv420p";
    return words("-hide_banner -nostdin -loglevel error -xerror -f rawvideo -pixel_format")
           << (QSysInfo::ByteOrder == QSysInfo::LittleEndian ? "bgr0" : "0rgb") << "-video_size"
           << QStringLiteral("%1x%2").arg(order.size.width).arg(order.size.height) << "-framerate"
           << QStringLiteral("%1/%2").arg(rate.frames).arg(rate.seconds)
           << words("-i pipe:0 -vf")
           // Left to itself, ffmpeg converts by the matrix of BT.601, whatever the file is tagged with.
           << "scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd+full_chroma_inp,setsar=1,format=" +
                  colour
           << words("-c:v libx264 -preset fast -crf 16 -color_range tv -colorspace bt709 -color_primaries bt709 "
                    "-color_trc bt709 -movflags +faststart -f mp4 -y")
           // The prefix keeps a name from being taken for an option or an address.
           << "file:" + QString::fromStdString(file.string());
}

class MovieWriter final : public FrameWriter {
    Q_DECLARE_TR_FUNCTIONS(troupe::MovieWriter)

public:
    MovieWriter(const FilmOrder& order, StopCheck checkStop)
        : output_(order.output), size_(order.size), checkStop_(std::move(checkStop)), file_(output_.toStdString()) {
        file_.fill([this](const std::filesystem::path& path) { scratch_ = path; });
        // QProcess feeds its own pipe only while this thread waits for it, and this thread has frames to draw.
        const Descriptor theirs = openChannel(ours_);
        ffmpeg_.setChildProcessModifier([input = theirs.number()] {
            tieToParent(SIGKILL);
            dup2(input, STDIN_FILENO);
        });
        ffmpeg_.setStandardOutputFile(QProcess::nullDevice());
        ffmpeg_.start(findFfmpeg(), argumentsFor(order, scratch_));
        if (!ffmpeg_.waitForStarted(kPatienceMilliseconds)) {
            throw FilmFailure(tr("ffmpeg could not be started: %1").arg(ffmpeg_.errorString()));
        }
    }

    ~MovieWriter() override {
        ffmpeg_.kill();
        shutdown(ours_.number(), SHUT_RDWR);
        ffmpeg_.waitForFinished(kPatienceMilliseconds);
    }

    void add(const QImage& frame) override {
        awaitSending();
        sending_ = std::async(std::launch::async, [this, frame] {
            return sendAll(ours_, {reinterpret_cast<const char*>(frame.constBits()),
                                   static_cast<std::size_t>(frame.sizeInBytes())});
        });
    }

    QStringList finish() override {
        awaitSending();
        awaitExit();
        // Some versions report a disk that fills as the file is closed, and still exit with 0.
        if (ffmpeg_.exitStatus() != QProcess::NormalExit || ffmpeg_.exitCode() != 0 || complaints_.contains("Error") ||
            std::filesystem::is_empty(scratch_)) {
            fail();
        }
        file_.commit();
        const QString caveat = caveatOnMovie(size_);
        return caveat.isEmpty() ? QStringList() : QStringList(caveat);
    }

    [[nodiscard]] std::filesystem::path scratch() const override { return scratch_; }

    static QString whyNot() {
        QProcess ffmpeg;
        const QString program = findFfmpeg();
        if (program.isEmpty()) {
            return tr("An MP4 needs the program ffmpeg, which was not found. Install it (on Debian or Ubuntu: sudo apt "
                      "install ffmpeg), or write numbered PNGs.");
        }
        ffmpeg.start(program, {"-hide_banner", "-encoders"}, QIODevice::ReadOnly);
        if (!ffmpeg.waitForFinished(kPatienceMilliseconds) || ffmpeg.exitStatus() != QProcess::NormalExit ||
            ffmpeg.exitCode() != 0) {
            const QString said = lastLinesOf(ffmpeg.readAllStandardError());
            return (tr("An MP4 needs ffmpeg, and %1 does not work. Install it again, or write numbered PNGs.")
                        .arg(program) +
                    '\n' + said)
                .trimmed();
        }
        if (!ffmpeg.readAllStandardOutput().contains(" libx264 ")) {
            return tr("An MP4 needs the encoder libx264, which %1 lacks. Install an ffmpeg that has it, or write "
                      "numbered PNGs.")
                .arg(program);
        }
        return {};
    }

    static QString caveatOn(PictureSize size) {
        return needsFullColour(size)
                   ? tr("An MP4 with an odd width or height plays in VLC and mpv, but not in every browser or editor.")
                   : QString();
    }

private:
    static QString lastLinesOf(const QByteArray& said) {
        constexpr qsizetype kMostLines = 4;
        const QStringList lines = QString::fromLocal8Bit(said).split('\n', Qt::SkipEmptyParts);
        return lines.mid(std::max<qsizetype>(0, lines.size() - kMostLines)).join('\n');
    }

    /// ffmpeg would stall if nobody read what it says.
    void listen(int milliseconds) {
        checkStop_();
        ffmpeg_.waitForFinished(milliseconds);
        complaints_ = (complaints_ + ffmpeg_.readAllStandardError()).right(kMostComplaintBytes);
    }

    void awaitSending() {
        if (!sending_.valid()) {
            return;
        }
        while (sending_.wait_for(std::chrono::milliseconds(kPollMilliseconds)) != std::future_status::ready) {
            listen(0);
        }
        if (!sending_.get()) {
            awaitExit();
            fail();
        }
    }

    void awaitExit() {
        shutdown(ours_.number(), SHUT_WR);
        do {
            listen(kPollMilliseconds);
        } while (ffmpeg_.state() != QProcess::NotRunning);
    }

    [[noreturn]] void fail() const {
        if (complaints_.contains("No space left") || complaints_.contains("quota exceeded")) {
            throw FilmFailure(tr("%1: the film cannot be written, because the disk is full.").arg(output_));
        }
        const QString code = QString::number(ffmpeg_.exitCode());
        const QString how = ffmpeg_.exitStatus() == QProcess::CrashExit
                                ? tr("%1: ffmpeg crashed or was killed before the film was whole.").arg(output_)
                                : tr("%1: ffmpeg stopped with status %2 before the film was whole.").arg(output_, code);
        const QString said =
            lastLinesOf(complaints_).replace("file:" + QString::fromStdString(scratch_.string()), output_);
        throw FilmFailure((how + '\n' + said).trimmed());
    }

    QString output_;
    PictureSize size_;
    StopCheck checkStop_;
    ReplacementFile file_;
    std::filesystem::path scratch_;
    Descriptor ours_;
    QProcess ffmpeg_;
    QByteArray complaints_;
    std::future<bool> sending_;
};

} // namespace

QString whyNoMovies() {
    return MovieWriter::whyNot();
}

QString caveatOnMovie(PictureSize size) {
    return MovieWriter::caveatOn(size);
}

std::unique_ptr<FrameWriter> makeMovieWriter(const FilmOrder& order, StopCheck checkStop) {
    if (const QString obstacle = whyNoMovies(); !obstacle.isEmpty()) {
        checkStop();
        throw FilmFailure(obstacle);
    }
    return std::make_unique<MovieWriter>(order, std::move(checkStop));
}

} // namespace troupe
