#include "viewport/camera/camera.h"

#include "core/scenery/levels.h"

#include <Eigen/Geometry>

namespace troupe {
namespace {

constexpr double kFrameWidth = 0.036;

Eigen::Vector3d toEigen(Point3 point) {
    return {point.x, point.y, point.z};
}

} // namespace

Point3 Camera::forward() const {
    return raised(direction(heading) * std::cos(tilt.value), -std::sin(tilt.value));
}

Camera cameraOf(const NamedCamera& named, const Layout& layout) {
    const Point3 sight = named.target - named.eye;
    const double across = length(inPlan(sight));
    Camera camera{.focus = named.target,
                  .heading = across > 0 ? headingOf(inPlan(sight)) : Radians{kPi / 2},
                  .tilt = {std::atan2(-sight.z, across)},
                  .range = {std::max(length(sight), 0.1)},
                  .focalLength = {std::clamp(named.focalLength.value, 0.005, 2.0)},
                  .floor = layout.elevationOf(levelAt(layout, std::min(named.target.z, named.eye.z)))};
    camera.focus = named.eye + camera.forward() * camera.range.value;
    return camera;
}

Camera onFloor(Camera camera, Metres floor) {
    camera.focus.z += (floor - camera.floor).value;
    camera.floor = floor;
    return camera;
}

Projection::Projection(const Camera& camera, PictureSize size)
    : camera_(camera),
      size_{std::max(size.width, 1), std::max(size.height, 1)},
      eye_(camera.eye()),
      forward_(camera.forward()),
      right_(raised(rightOf(direction(camera.heading)), 0)),
      up_(cross(right_, forward_)),
      focalPixels_(size_.width * camera.focalLength.value / kFrameWidth),
      // The further the near plane, the finer the depths, and a high camera has nothing close to it.
      nearest_(std::max(0.15, 0.04 * std::min(camera.range.value, eye_.z - camera.floor.value))),
      tangents_(Point{size_.width / 2.0, size_.height / 2.0} / focalPixels_),
      secants_{std::hypot(1, tangents_.x), std::hypot(1, tangents_.y)} {}

bool Projection::sees(const Sphere& sphere) const {
    const Point3 offset = sphere.centre - eye_;
    const double depth = dot(offset, forward_);
    return depth > -sphere.radius && std::abs(dot(offset, right_)) < depth * tangents_.x + sphere.radius * secants_.x &&
           std::abs(dot(offset, up_)) < depth * tangents_.y + sphere.radius * secants_.y;
}

std::optional<Point> Projection::pixelOf(Point3 point) const {
    if (depthOf(point) < nearest_) {
        return std::nullopt;
    }
    const Point3 offset = (point - eye_) * scaleAt(point);
    return Point{size_.width / 2.0 + dot(offset, right_), size_.height / 2.0 - dot(offset, up_)};
}

Ray Projection::rayThrough(Point pixel) const {
    return {eye_, unit(forward_ * focalPixels_ + right_ * (pixel.x - size_.width / 2.0) +
                       up_ * (size_.height / 2.0 - pixel.y))};
}

std::optional<Point> Projection::groundAt(Point pixel) const {
    const Ray ray = rayThrough(pixel);
    const double height = eye_.z - camera_.floor.value;
    if (ray.direction.z > -1e-4 || height <= 0) {
        return std::nullopt;
    }
    return inPlan(ray.at(height / -ray.direction.z));
}

std::array<float, 16> Projection::clipMatrix(Point origin) const {
    Eigen::Affine3d view = Eigen::Affine3d::Identity();
    view.linear().row(0) = toEigen(right_);
    view.linear().row(1) = toEigen(up_);
    view.linear().row(2) = toEigen(forward_);
    view.translate(toEigen(raised(origin, 0) - eye_));

    Eigen::Matrix4d lens = Eigen::Matrix4d::Zero();
    lens(0, 0) = 1 / tangents_.x;
    lens(1, 1) = 1 / tangents_.y;
    lens(2, 2) = kDeepestSolid;
    lens(2, 3) = -(1 + kDeepestSolid) * nearest_;
    lens(3, 2) = 1;

    std::array<float, 16> rows{};
    Eigen::Map<Eigen::Matrix<float, 4, 4, Eigen::RowMajor>>(rows.data()) = (lens * view.matrix()).cast<float>();
    return rows;
}

} // namespace troupe
