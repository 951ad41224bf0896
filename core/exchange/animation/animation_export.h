#pragma once

#include "core/base/function_ref.h"
#include "core/take/take.h"

#include <optional>
#include <string>

namespace troupe {

enum class AnimationFormat : std::uint8_t { Gltf, Bvh };

constexpr std::array<std::string_view, 2> namesOf(AnimationFormat /*tag*/) {
    return {"gltf", "bvh"};
}

inline constexpr double kMostFramesPerSecond = 240;
inline constexpr std::size_t kUsualMegabytes = 500;
/// A `.glb` counts its bytes in 32 bits, and a `.gltf` is a third larger.
inline constexpr std::size_t kMostMegabytes = 2000;

struct AnimationRequest {
    /// What errors call the take.
    std::string takeName;
    /// Whatever is beyond the end of the take is left off. The beginning becomes time zero.
    TimeSpan span{Ticks{}, kNever};
    double framesPerSecond = 30;
    /// Just this one, without the stage and the cameras.
    std::optional<ActorId> actor;
    /// The export fails rather than grow beyond this.
    std::size_t megabytes = kUsualMegabytes;
};

struct ExportedAnimation {
    std::string bytes;
    /// In seconds of the take.
    double firstFrame = 0;
    double lastFrame = 0;
    std::size_t actors = 0;
    /// The point of the stage that is at the origin of the file.
    Point origin;
};

/// Is told how far the export has got, from 0 to 1. It may throw to stop it.
using AnimationProgress = FunctionRef<void(double)>;

/// `Text` has its buffer within it too, so that either is one file.
enum class GltfForm : std::uint8_t { Binary, Text };

/// `Text` for a ".gltf".
GltfForm gltfFormOf(const std::filesystem::path& file);

// Both throw `Failure`. docs/exports.md says what is in the files.
ExportedAnimation exportGltf(const Take& take, const AnimationRequest& request, GltfForm form,
                             AnimationProgress progress);
/// The request must name an actor. The frames are those of the span at which that one is on stage.
ExportedAnimation exportBvh(const Take& take, const AnimationRequest& request, AnimationProgress progress);

} // namespace troupe
