#pragma once

#include "viewport/film/film_order.h"
#include "viewport/film/frame_writer.h"

namespace troupe {

/// Why no MP4 can be made on this computer, as sentences for the user. Empty if one can. It waits for ffmpeg to answer.
QString whyNoMovies();
/// What is to be said against an MP4 of that size. Empty if nothing is.
QString caveatOnMovie(PictureSize size);

/// H.264 in MP4, through ffmpeg.
std::unique_ptr<FrameWriter> makeMovieWriter(const FilmOrder& order, StopCheck checkStop);

} // namespace troupe
