#pragma once

#include "core/take/body_records.h"
#include "core/take/signal_records.h"

#include <span>

// The frames of one chunk as bytes. Each number is stored as its difference from where its last two values pointed, so
// what moves smoothly is small, and what does not move costs two bytes that repeat and so pack to nearly nothing.

namespace troupe {

/// Points are kept to the millimetre, counted from `origin`. Signals and cameras are kept exactly.
std::string encodeFrames(std::span<const BodyFrame> frames, Point origin);
std::string encodeFrames(std::span<const SignalFrame> frames, Point origin);

/// These return false if the bytes are damaged, or name an actor who is not among the first `actors`.
bool decodeFrames(std::string_view bytes, Point origin, std::size_t actors, std::vector<BodyFrame>& frames);
bool decodeFrames(std::string_view bytes, Point origin, std::size_t actors, std::vector<SignalFrame>& frames);

} // namespace troupe
