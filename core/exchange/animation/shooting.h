#pragma once

#include "core/exchange/animation/animation_export.h"
#include "core/scenery/relief.h"
#include "core/scenery/streets/streets.h"

namespace troupe {

/// The stage for as long as no swap changes how it looks.
struct StageVersion {
    Ticks since;
    const Layout* layout = nullptr;
    Streetscape streets;
    Relief relief;
};

/// One frame of an export.
struct ShotFrame {
    /// In the take, and in the file.
    double seconds = 0;
    double time = 0;
    std::size_t stage = 0;
    /// In order of actor.
    std::span<const ActorPose> poses;
};

/// The frames that an export has, and where it puts the stage.
class Shooting {
public:
    /// Both must outlive it. Throws `Failure` if the span makes no sense.
    Shooting(const Take& take, const AnimationRequest& request);

    [[nodiscard]] const Take& take() const { return take_; }
    [[nodiscard]] const AnimationRequest& request() const { return request_; }
    [[nodiscard]] const std::vector<StageVersion>& stages() const { return stages_; }
    /// Zero, unless the stage lies so far out that floats would be too coarse.
    [[nodiscard]] Point origin() const { return origin_; }
    [[nodiscard]] double firstFrame() const { return toSeconds(request_.span.begin); }
    [[nodiscard]] double lastFrame() const { return secondsOf(frames_ - 1); }
    /// Where the file has a point of the stage.
    [[nodiscard]] Point3 place(Point3 point) const;

    void forEachFrame(AnimationProgress progress, FunctionRef<void(const ShotFrame&)> visit) const;

    /// Throws `Failure` if a file with so many bytes by then is larger than is allowed.
    void requireRoom(std::size_t bytes, double seconds) const;
    /// For an export of one actor that has seen nothing of it.
    [[noreturn]] void failAsUnseen() const;

private:
    [[nodiscard]] double secondsOf(std::size_t frame) const;
    void addStage(Ticks since);

    const Take& take_;
    const AnimationRequest& request_;
    std::size_t frames_ = 0;
    std::vector<StageVersion> stages_;
    Point origin_;
};

} // namespace troupe
