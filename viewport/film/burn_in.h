#pragma once

#include "viewport/film/frame_times.h"

#include <QStringList>

class QImage;

namespace troupe {

/// What is written on each frame.
struct BurnIn {
    /// Its name and lens.
    bool camera = false;
    /// The frame's number in the film.
    bool frame = false;
    bool timeCode = false;
    /// The scenario's time of day, or else the time since its start.
    bool clock = false;

    friend bool operator==(BurnIn, BurnIn) = default;
};

/// Of "camera", "frame", "timecode" and "clock", with commas between. Nothing if it has another word.
std::optional<BurnIn> readBurnIn(const QString& list);
QString writtenBurnIn(BurnIn burnIn);

/// "00:01:05:12", without dropped frames.
QString timeCodeOf(double seconds, FrameRate rate);
/// `startsAt` is that of the take's header.
QString sceneClockOf(double seconds, const std::string& startsAt);

/// Writes along the top of the picture, which leaves its foot to the credit.
void burnIn(QImage& image, const QStringList& left, const QStringList& right);

} // namespace troupe
