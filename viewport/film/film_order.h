#pragma once

#include "viewport/film/burn_in.h"
#include "viewport/film/viewpoint.h"

class QDataStream;

namespace troupe {

inline constexpr int kSmallestFilmSide = 16;
inline constexpr int kLongestFilmSide = 8192;
inline constexpr int kLargestFirstFrame = 999'999'999;

/// All that decides a film, apart from its take.
struct FilmOrder {
    Viewpoint viewpoint;
    PictureSize size{1920, 1080};
    FrameTimes times;
    BurnIn burnIn;
    /// An .mp4, or a `FramePattern`.
    QString output;
    std::int64_t firstFrame = 1;
    /// Whether numbered pictures of an earlier film that this one does not replace stay where they are.
    bool keepsOtherFrames = false;

    [[nodiscard]] bool isMovie() const { return output.endsWith(".mp4", Qt::CaseInsensitive); }

    friend bool operator==(const FilmOrder&, const FilmOrder&) = default;
};

/// These only pass an order to another process of the same program, and are no file format.
QDataStream& operator<<(QDataStream& stream, const FilmOrder& order);
QDataStream& operator>>(QDataStream& stream, FilmOrder& order);

} // namespace troupe
