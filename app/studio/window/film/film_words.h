#pragma once

#include "viewport/film/film_maker.h"

// What the command and the dialog read and say alike.

namespace troupe {

/// The time of a frame of the take that is typed as "240f".
std::optional<double> readFrameTime(const QString& typed, FrameRate rate);

/// "Frame 12 of 480, 3:20 left".
QString worded(const FilmProgress& progress);
/// "480 frames of 1920x1080 at 24 a second, 0:20.0 long".
QString worded(const FilmOrder& order);

} // namespace troupe
