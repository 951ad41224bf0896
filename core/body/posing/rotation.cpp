#include "core/body/posing/rotation.h"

#include <Eigen/Geometry>

namespace troupe {
namespace {

Eigen::Quaterniond toEigen(Rotation rotation) {
    return {rotation.w, rotation.x, rotation.y, rotation.z};
}

Eigen::Vector3d toEigen(Point3 vector) {
    return {vector.x, vector.y, vector.z};
}

Rotation fromEigen(const Eigen::Quaterniond& turn) {
    return {turn.x(), turn.y(), turn.z(), turn.w()};
}

} // namespace

Rotation Rotation::about(Point3 axis, double radians) {
    return fromEigen(Eigen::Quaterniond(Eigen::AngleAxisd(radians, toEigen(axis))));
}

Rotation Rotation::between(Point3 from, Point3 to) {
    const Point3 axis = cross(unit(from), unit(to));
    const double cosine = dot(unit(from), unit(to));
    if (cosine < -1 + 1e-12) {
        const Eigen::Vector3d across = toEigen(from).unitOrthogonal();
        return {across.x(), across.y(), across.z(), 0};
    }
    return fromEigen(Eigen::Quaterniond(1 + cosine, axis.x, axis.y, axis.z).normalized());
}

Rotation Rotation::ofAxes(Point3 forward, Point3 up) {
    Eigen::Matrix3d axes;
    axes << toEigen(forward), toEigen(cross(up, forward)), toEigen(up);
    return fromEigen(Eigen::Quaterniond(axes).normalized());
}

double Rotation::radiansTo(Rotation other) const {
    return toEigen(*this).angularDistance(toEigen(other));
}

Rotation Rotation::towards(Rotation other, double share) const {
    return fromEigen(toEigen(*this).slerp(share, toEigen(other)).normalized());
}

Rotation operator*(Rotation left, Rotation right) {
    return fromEigen(toEigen(left) * toEigen(right));
}

Point3 operator*(Rotation rotation, Point3 vector) {
    const Eigen::Vector3d turned = toEigen(rotation) * toEigen(vector);
    return {turned.x(), turned.y(), turned.z()};
}

} // namespace troupe
