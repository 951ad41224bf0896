#pragma once

#include "core/take/take.h"
#include "viewport/camera/framing.h"
#include "viewport/view_options.h"

namespace troupe {

/// Where a simulated head has its eyes, and where they look.
struct Eyeline {
    Point3 eye;
    Radians heading;
    /// Below the horizon.
    Radians tilt;
    /// As the puppet's.
    double presence = 0;
};

/// The actor that the `Follow` and `Eyes` cameras go with.
struct Subject {
    Point3 feet;
    Radians heading;
    Metres height;
    Metres length;
    Level level = Level::Ground;
    Metres floor;
    Eyeline eyeline;
};

/// Averaged over a moment either side, so that the camera does not twitch at each dodge, yet a given time always has
/// the same view. Nothing if the actor is not on stage.
std::optional<Subject> subjectOf(const Take& take, ActorId actor, double seconds);

/// Keeps a camera for each mode, and moves the one in use as the user asks.
class CameraRig {
public:
    /// Goes back to the opening view and map of the layout.
    void open(const Layout& layout, PictureSize size);
    /// Switches to `Orbit`.
    void lookThrough(const Camera& camera);
    void setMode(CameraMode mode);
    /// Raises or lowers the free camera and the map.
    void setFloor(Metres floor);
    void track(const std::optional<Subject>& subject);

    [[nodiscard]] CameraMode mode() const { return mode_; }
    [[nodiscard]] Camera camera() const;
    [[nodiscard]] bool tracking() const;
    [[nodiscard]] bool looksThroughEyes() const { return mode_ == CameraMode::Eyes && subject_.has_value(); }

    /// Circles the focus or, in `Eyes`, turns the head. The map does not turn.
    void turn(Radians left, Radians down);
    /// Slides the stage so that what was under one pixel comes under the other.
    void pan(Point fromPixel, Point toPixel, PictureSize size);
    /// A factor below 1 moves closer. What is under the pixel stays there.
    void zoom(double factor, Point pixel, PictureSize size);
    /// These two leave `Follow` and `Eyes` for `Orbit`.
    void centreOn(Point point, Metres floor);
    void frame(const Extent& extent, PictureSize size);

private:
    Camera& steered();
    void letGo();

    CameraMode mode_ = CameraMode::Orbit;
    Camera orbit_;
    Camera map_;
    /// Its focus is the subject's.
    Camera follow_;
    /// Its heading counts from the subject's.
    Camera eyes_;
    /// The last one seen, so that the camera holds still when the actor leaves.
    std::optional<Subject> subject_;
};

} // namespace troupe
