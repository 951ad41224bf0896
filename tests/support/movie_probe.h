#pragma once

#include <QImage>
#include <QProcess>
#include <QStandardPaths>

namespace troupe {

/// Reads a movie back with ffprobe and ffmpeg. It finds them when it is made, so a test may then change the PATH.
class MovieProbe {
public:
    /// Such as "width,height,nb_read_frames". The values come in ffprobe's own order, with commas between.
    [[nodiscard]] std::string entries(const QString& movie, const QString& names) const {
        return outputOf(ffprobe_,
                        {"-count_frames", "-show_entries", "stream=" + names, "-of", "csv=p=0", "file:" + movie})
            .trimmed()
            .toStdString();
    }

    [[nodiscard]] QImage frame(const QString& movie, int index) const {
        return QImage::fromData(outputOf(
            ffmpeg_, {"-i", "file:" + movie, "-vf", QString("select=eq(n\\,%1)").arg(index), "-sws_flags",
                      "accurate_rnd+full_chroma_int", "-frames:v", "1", "-c:v", "png", "-f", "image2pipe", "-"}));
    }

private:
    static QByteArray outputOf(const QString& program, const QStringList& arguments) {
        QProcess process;
        process.start(program, QStringList{"-v", "error"} + arguments);
        process.waitForFinished(-1);
        return process.readAllStandardOutput();
    }

    QString ffprobe_ = QStandardPaths::findExecutable("ffprobe");
    QString ffmpeg_ = QStandardPaths::findExecutable("ffmpeg");
};

} // namespace troupe
