#pragma once

#include "core/take/database.h"
#include "core/take/track_codec.h"

#include <unordered_map>

namespace troupe {

/// Gathers frames into chunks. It holds one chunk's worth of those on stage, and forgets whoever has left.
class TrackWriter {
public:
    TrackWriter(Database& database, Point origin) : database_(database), origin_(origin) {}

    /// Holds from the next frame on.
    void setGesture(ActorId actor, Gesture gesture);
    /// Returns whether the frame ended a chunk, which is then in the database.
    bool addFrame(Step step, std::span<const Placement> placements);
    /// Ends the chunk at the latest frame.
    void flush();
    /// The latest step that is in the database, if any.
    [[nodiscard]] std::optional<Step> writtenUntil() const { return writtenUntil_; }

private:
    struct OpenStretch {
        TrackStretch stretch;
        Point lastPoint;
        Metres walked;
        /// That of the latest sample, while its gesture holds.
        std::optional<Placement> latest;
        /// Only the first sample is filled in while all are the same.
        bool rests = true;
        /// A whole chunk of that sample, encoded. Empty until it is needed.
        std::string restingBytes;
        std::array<Sample, kStepsPerChunk + 1> samples;

        void add(const Sample& sample);
        void repeat();
        void fillIn();
        [[nodiscard]] std::span<const Sample> recorded() const { return {samples.data(), stretch.length}; }
    };

    /// The latest track of those in a block who do not move. Chunk after chunk refers to it until one of them does.
    struct RestingTrack {
        std::string bytes;
        std::int64_t id = 0;
    };

    using RestingTracks = std::unordered_map<std::uint32_t, RestingTrack>;

    std::size_t stretchOf(const Placement& placement, std::uint32_t offset);
    [[nodiscard]] Sample sampleOf(const Placement& placement, Metres walked) const;
    void writeBlock(std::span<OpenStretch* const> members, RestingTracks& resting);
    std::int64_t writeTrack(std::string_view bytes);
    void carryOver();

    Database& database_;
    Point origin_;
    Step firstStep_ = 0;
    std::optional<Step> latestStep_;
    std::optional<Step> writtenUntil_;
    std::vector<OpenStretch> stretches_;
    /// From an actor's index to that of its latest stretch.
    std::unordered_map<std::uint32_t, std::size_t> latestStretch_;
    /// The stretch of each placement of the last frame, which is nearly always that of the next.
    std::vector<std::size_t> lastOrder_;
    std::unordered_map<std::uint32_t, Gesture> gestures_;
    RestingTracks resting_;
};

} // namespace troupe
