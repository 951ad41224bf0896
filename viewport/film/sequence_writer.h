#pragma once

#include "viewport/film/film_order.h"
#include "viewport/film/frame_writer.h"

namespace troupe {

/// Numbered PNGs. Their folder is made if need be. Pictures of the same pattern that the film does not replace are
/// moved to a folder `old-frames` within it, unless the order keeps them.
std::unique_ptr<FrameWriter> makeSequenceWriter(const FilmOrder& order, StopCheck checkStop);

} // namespace troupe
