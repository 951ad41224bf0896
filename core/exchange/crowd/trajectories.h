#pragma once

#include "core/base/function_ref.h"
#include "core/take/take.h"

// People's tracks for the tools of pedestrian dynamics. docs/exports.md says what is in the files.

namespace troupe {

enum class TrajectoryFormat : std::uint8_t { PedPy, JuPedSim };

constexpr std::array<std::string_view, 2> namesOf(TrajectoryFormat /*tag*/) {
    return {"pedpy", "jupedsim"};
}

struct TrajectoryRequest {
    /// What errors call the take.
    std::string takeName;
    /// Both ends included. Its beginning is frame 0.
    TimeSpan span{Ticks{}, kNever};
    /// At least one tick.
    Ticks every = kMotionStep;
    std::optional<ActorId> actor;
    /// Without one, PedPy's file has every level. JuPedSim's has the ground, or the lowest with people if nobody is
    /// there.
    std::optional<Level> level;
};

/// Is told how far the export has got, from 0 to 1. It may throw to stop it.
using TrajectoryProgress = FunctionRef<void(double)>;

// Both return their warnings, and throw `Failure` if there would be no rows, since PedPy refuses such a file.
Diagnostics exportPedPy(const Take& take, const TrajectoryRequest& request, FunctionRef<void(std::string_view)> sink,
                        TrajectoryProgress progress);
/// Writes a new SQLite file in place of whatever is at the path.
Diagnostics exportJuPedSim(const Take& take, const TrajectoryRequest& request, const std::filesystem::path& file,
                           TrajectoryProgress progress);

/// Either of them. Whatever was at the path stays whole unless this succeeds.
Diagnostics saveTrajectories(TrajectoryFormat format, const Take& take, const TrajectoryRequest& request,
                             const std::filesystem::path& file, TrajectoryProgress progress);

} // namespace troupe
