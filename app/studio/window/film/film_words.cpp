#include "app/studio/window/film/film_words.h"

#include "editors/common/clock.h"

#include <QRegularExpression>

namespace troupe {
namespace {

struct FilmWords {
    Q_DECLARE_TR_FUNCTIONS(troupe::FilmWords)
};

} // namespace

std::optional<double> readFrameTime(const QString& typed, FrameRate rate) {
    static const QRegularExpression kFrames(R"(^(\d{1,10})\s*(?:f|frames?)$)");
    const QRegularExpressionMatch match = kFrames.match(typed.trimmed());
    return match.hasMatch() ? std::optional(rate.timeOf(match.captured(1).toLongLong())) : std::nullopt;
}

QString worded(const FilmProgress& progress) {
    if (progress.drawn == progress.total) {
        return FilmWords::tr("Finishing the film…");
    }
    if (progress.secondsLeft < 0) {
        return FilmWords::tr("Frame %1 of %2").arg(progress.drawn + 1).arg(progress.total);
    }
    return FilmWords::tr("Frame %1 of %2, %3 left")
        .arg(progress.drawn + 1)
        .arg(progress.total)
        .arg(formatElapsed(std::ceil(progress.secondsLeft)));
}

QString worded(const FilmOrder& order) {
    const std::int64_t count = order.times.count();
    const QString size = QStringLiteral("%1x%2").arg(order.size.width).arg(order.size.height);
    if (count == 1) {
        return FilmWords::tr("One frame of %1").arg(size);
    }
    return FilmWords::tr("%1 frames of %2 at %3 a second, %4 long")
        .arg(QString::number(count), size, writtenRate(order.times.rate),
             formatElapsed(order.times.rate.timeOf(count), true));
}

} // namespace troupe
