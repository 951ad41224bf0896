#pragma once

#include "viewport/film/film_maker.h"

#include <QDataStream>

namespace troupe {

/// After it come the take, the language, and the order in base 64. An order without an output asks to see its first
/// frame. The worker stops when its standard input ends, as it also does if the studio dies.
inline constexpr std::string_view kFilmWorkerFlag = "--film-worker";

/// What the worker tells the studio, on its standard output.
struct FilmNews {
    enum class Kind : std::uint8_t { Begun, Drew, Made, Stopped, Failed };

    Kind kind = Kind::Failed;
    /// By kind: the scratch file or folder, nothing, the warnings, nothing, or the reason.
    QString words;
    FilmProgress progress;
    QImage preview;
};

inline QDataStream& operator<<(QDataStream& stream, const FilmNews& news) {
    return stream << news.kind << news.words << news.progress.drawn << news.progress.total << news.progress.secondsLeft
                  << news.preview;
}

inline QDataStream& operator>>(QDataStream& stream, FilmNews& news) {
    return stream >> news.kind >> news.words >> news.progress.drawn >> news.progress.total >>
           news.progress.secondsLeft >> news.preview;
}

} // namespace troupe
