#pragma once

#include "core/take/records.h"

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Tracks are cut into chunks, by time and by block of actors. Neighbouring chunks share one step, so that any moment
// can be played from a single chunk and a seek costs the same wherever it lands.

namespace troupe {

/// Counts motion steps from time zero.
using Step = std::int64_t;

/// Longer chunks pack a little better, and take longer to seek into.
inline constexpr Step kStepsPerChunk = 20;
/// Following one actor unpacks only its block.
inline constexpr std::uint32_t kActorsPerBlock = 128;

inline constexpr double kCentimetresPerMetre = 100;
inline constexpr double kMillimetresPerMetre = 1000;
inline constexpr std::int32_t kHeadingsPerTurn = 720;

constexpr std::uint32_t blockOf(ActorId actor) {
    return actor.index() / kActorsPerBlock;
}

/// One actor at one step, in whole numbers.
struct Sample {
    /// In centimetres, x and y from the layout's origin.
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::int32_t elevation = 0;
    std::int32_t level = 0;
    /// From 0 up to `kHeadingsPerTurn`.
    std::int32_t heading = 0;
    /// In millimetres, measured before positions were rounded.
    std::int32_t walked = 0;
    std::int32_t gesture = 0;
    std::int32_t posture = 0;
    /// In the same unit as the heading, and to either side of 0.
    std::int32_t gaze = 0;

    friend bool operator==(const Sample&, const Sample&) = default;
};

/// The consecutive steps of a chunk at which one actor is on stage.
struct TrackStretch {
    ActorId actor;
    /// Counted from the chunk's first step.
    std::uint32_t firstStep = 0;
    std::uint32_t length = 0;
    /// The millimetres walked on the way to the first sample.
    std::int32_t strideBefore = 0;
};

struct UnpackedStretch : TrackStretch {
    Sample first;
    /// A bit for each channel that does not stay as it is in `first`.
    std::uint32_t changing = 0;
    /// Where the values of those channels start in the chunk, one channel after the other.
    std::size_t firstValue = 0;
};

/// Most of a seek is spent filling memory, so only the channels that change are written out.
struct Chunk {
    std::vector<UnpackedStretch> stretches;
    std::vector<std::int32_t> values;

    [[nodiscard]] Sample sampleOf(const UnpackedStretch& stretch, std::size_t index) const;
};

/// Adds a stretch to `bytes`. A channel that does not change costs one number, however long the stretch is.
void encodeStretch(const TrackStretch& stretch, std::span<const Sample> samples, std::string& bytes);

/// Adds the stretches in `bytes`, which belong to `block`, to `chunk`. Returns false if they are damaged.
bool decodeStretches(std::string_view bytes, std::uint32_t block, Chunk& chunk);

} // namespace troupe
