#pragma once

#include "core/base/space.h"
#include "core/scenery/depths.h"
#include "core/stage/layout.h"

#include <array>
#include <optional>

namespace troupe {

/// In pixels. Points in a picture count from its top left corner.
struct PictureSize {
    int width = 1;
    int height = 1;

    friend constexpr bool operator==(PictureSize, PictureSize) = default;
};

/// A level camera, held as angles round what it looks at, so that looking straight down is no special case.
struct Camera {
    Point3 focus;
    Radians heading{kPi / 2};
    /// Below the horizon.
    Radians tilt{0.5};
    /// From the eye to the focus.
    Metres range{30};
    /// For a frame 36 mm wide.
    Metres focalLength{0.035};
    /// The elevation of the level that it looks at, which is its ground.
    Metres floor;

    [[nodiscard]] Point3 forward() const;
    [[nodiscard]] Point3 eye() const { return focus - forward() * range.value; }

    friend bool operator==(const Camera&, const Camera&) = default;
};

/// Its floor is the level of the layout that its target is on.
Camera cameraOf(const NamedCamera& named, const Layout& layout = {});
/// Raised or lowered to another floor.
Camera onFloor(Camera camera, Metres floor);

/// A camera with a picture to fill: maps between the stage and pixels.
class Projection {
public:
    Projection(const Camera& camera, PictureSize size);

    [[nodiscard]] const Camera& camera() const { return camera_; }
    [[nodiscard]] PictureSize size() const { return size_; }
    [[nodiscard]] Point3 eye() const { return eye_; }
    [[nodiscard]] Point3 right() const { return right_; }
    [[nodiscard]] Point3 up() const { return up_; }
    [[nodiscard]] Point3 forward() const { return forward_; }

    [[nodiscard]] double depthOf(Point3 point) const { return dot(point - eye_, forward_); }
    /// How many pixels a metre covers at that point.
    [[nodiscard]] double scaleAt(Point3 point) const { return focalPixels_ / std::max(depthOf(point), nearest_); }
    /// Errs on the side of yes.
    [[nodiscard]] bool sees(const Sphere& sphere) const;
    /// Nothing for a point behind the camera.
    [[nodiscard]] std::optional<Point> pixelOf(Point3 point) const;
    [[nodiscard]] Ray rayThrough(Point pixel) const;
    /// On the camera's floor. Nothing for a pixel above the horizon.
    [[nodiscard]] std::optional<Point> groundAt(Point pixel) const;
    /// From stage coordinates less `origin` to OpenGL's clip space, row by row. It has no far plane.
    [[nodiscard]] std::array<float, 16> clipMatrix(Point origin) const;

    bool operator==(const Projection& other) const { return camera_ == other.camera_ && size_ == other.size_; }

private:
    Camera camera_;
    PictureSize size_;
    Point3 eye_;
    Point3 forward_;
    Point3 right_;
    Point3 up_;
    double focalPixels_;
    double nearest_;
    /// The tangents and secants of half the angles of view, across and up.
    Point tangents_;
    Point secants_;
};

} // namespace troupe
