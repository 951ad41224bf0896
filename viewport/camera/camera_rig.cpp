#include "viewport/camera/camera_rig.h"

#include "core/body/posing/skeleton_pose.h"
#include "core/scenery/bulk.h"
#include "core/scenery/levels.h"

namespace troupe {
namespace {

constexpr double kLowestEye = 0.4;
constexpr double kNormalLens = 0.035;

/// How much the range may be multiplied by, within what shows a face at one end and a town at the other.
double allowedZoom(const Camera& camera, double factor) {
    const double range = camera.range.value * kNormalLens / camera.focalLength.value;
    return std::clamp(factor, std::min(1.0, 1.5 / range), std::max(1.0, 20000 / range));
}

void keepAboveGround(Camera& camera) {
    const double lowest = camera.floor.value + kLowestEye;
    if (camera.eye().z < lowest) {
        camera.tilt = {std::asin(std::clamp((lowest - camera.focus.z) / camera.range.value, -1.0, 1.0))};
    }
}

/// The ground under the pixel or, where that is sky or very far, a point as distant as the focus.
Point3 anchorAt(const Projection& view, Point pixel) {
    const double range = view.camera().range.value;
    const double floor = view.camera().floor.value;
    const auto ground = view.groundAt(pixel);
    return ground && view.depthOf(raised(*ground, floor)) < 4 * range ? raised(*ground, floor)
                                                                      : view.rayThrough(pixel).at(range);
}

Eyeline eyelineOf(const Take& take, ActorId actor, double seconds) {
    const BodyFrame bodies = take.bodiesAt(seconds);
    const PuppetPose* puppet = puppetIn(bodies, actor);
    if (puppet == nullptr) {
        return {};
    }
    const Point3 head = (*puppet)[BodyPart::Head];
    const Point3 gaze = puppet->gaze;
    // The neck says which way is up in the picture of one who looks at the sky or the ground.
    const Point ahead = inPlan(gaze - unit(head - (*puppet)[BodyPart::Chest]) * gaze.z);
    return {head, headingOf(ahead), {-std::asin(std::clamp(gaze.z, -1.0, 1.0))}, puppet->presence};
}

} // namespace

std::optional<Subject> subjectOf(const Take& take, ActorId actor, double seconds) {
    const auto now = actor.index() < take.actors().size() ? take.poseOf(actor, seconds) : std::nullopt;
    if (!now) {
        return std::nullopt;
    }
    Point shift;
    Point facing;
    constexpr int kReach = 3;
    for (int step = -kReach; step <= kReach; ++step) {
        const ActorPose pose = take.poseOf(actor, std::max(0.0, seconds + 0.13 * step)).value_or(*now);
        shift = shift + (pose.position.point - now->position.point) / (2 * kReach + 1);
        facing = facing + direction(pose.heading);
    }
    const Point3 size = bulkOf(take, *now).size;
    const Layout& layout = take.header().layoutAt(fromSeconds(seconds));
    const Level level = levelToSee(layout, *now);
    const Metres floor = layout.elevationOf(level);
    // The camera stays above a vehicle that is in a tunnel.
    const Point3 feet = raised(now->position.point + shift, std::max(now->elevation, floor - Metres{0.8}).value);
    return Subject{feet, headingOf(facing), {size.z}, {size.x}, level, floor, eyelineOf(take, actor, seconds)};
}

void CameraRig::open(const Layout& layout, PictureSize size) {
    orbit_ = openingCamera(layout, size);
    map_ = openingMap(layout, size);
    subject_.reset();
}

void CameraRig::lookThrough(const Camera& camera) {
    orbit_ = camera;
    mode_ = CameraMode::Orbit;
}

void CameraRig::setMode(CameraMode mode) {
    if (mode != mode_) {
        mode_ = mode;
        subject_.reset();
    }
}

void CameraRig::setFloor(Metres floor) {
    orbit_ = onFloor(orbit_, floor);
    map_ = onFloor(map_, floor);
}

void CameraRig::track(const std::optional<Subject>& subject) {
    if (subject && !subject_) {
        // From the side on which the user was already watching, which is seldom inside a building.
        const Point sight = inPlan(subject->feet - orbit_.eye());
        follow_ = {.heading = headingOf(sight),
                   .tilt = std::max(fromDegrees(20), orbit_.tilt * 0.8),
                   .range = {std::max(9.0, 7 + 1.5 * subject->length.value)}};
        eyes_ = {.heading = {0}, .tilt = fromDegrees(5), .range = {12}, .focalLength = {0.026}};
    }
    if (subject) {
        subject_ = subject;
        follow_.floor = eyes_.floor = subject->floor;
        follow_.focus = subject->feet + kUp * (0.65 * subject->height.value);
    }
}

bool CameraRig::tracking() const {
    return subject_ && (mode_ == CameraMode::Follow || mode_ == CameraMode::Eyes);
}

Camera CameraRig::camera() const {
    if (!tracking()) {
        return mode_ == CameraMode::Map ? map_ : orbit_;
    }
    if (mode_ == CameraMode::Follow) {
        return follow_;
    }
    Camera camera = eyes_;
    const Eyeline& eyeline = subject_->eyeline;
    const Radians turn{std::remainder((eyeline.heading - subject_->heading).value, 2 * kPi)};
    camera.heading += subject_->heading + turn * eyeline.presence;
    camera.tilt = {std::clamp((camera.tilt + eyeline.tilt * eyeline.presence).value, -kPi / 2, kPi / 2)};
    const Point3 front = subject_->feet + raised(direction(subject_->heading) * (subject_->length.value / 2 - 0.2), 0);
    const Point3 eye = mixed(front + kUp * (0.935 * subject_->height.value), eyeline.eye, eyeline.presence);
    camera.focus = eye + camera.forward() * camera.range.value;
    return camera;
}

Camera& CameraRig::steered() {
    if (tracking()) {
        return mode_ == CameraMode::Follow ? follow_ : eyes_;
    }
    return mode_ == CameraMode::Map ? map_ : orbit_;
}

void CameraRig::letGo() {
    if (mode_ != CameraMode::Map) {
        lookThrough(camera());
    }
}

void CameraRig::turn(Radians left, Radians down) {
    if (mode_ == CameraMode::Map) {
        return;
    }
    Camera& camera = steered();
    camera.heading += left;
    camera.tilt = {std::clamp(camera.tilt.value + down.value, -1.2, kPi / 2)};
    if (!looksThroughEyes()) {
        keepAboveGround(camera);
    }
}

void CameraRig::pan(Point fromPixel, Point toPixel, PictureSize size) {
    letGo();
    Camera& camera = steered();
    const Projection view(camera, size);
    const auto from = view.groundAt(fromPixel);
    const auto to = view.groundAt(toPixel);
    const Point pixels = toPixel - fromPixel;
    const Point level =
        (direction(camera.heading) * pixels.y - inPlan(view.right()) * pixels.x) / view.scaleAt(camera.focus);
    // Near the horizon a pixel is a mile, and holding on to the ground would fling the camera away.
    const bool holdsGround = from && to && length(*from - *to) < 10 * length(level);
    camera.focus = camera.focus + raised(holdsGround ? *from - *to : level, 0);
}

void CameraRig::zoom(double factor, Point pixel, PictureSize size) {
    Camera& camera = steered();
    if (looksThroughEyes()) {
        camera.focalLength = {std::clamp(camera.focalLength.value / factor, 0.016, 0.2)};
        return;
    }
    factor = allowedZoom(camera, factor);
    if (!tracking()) {
        camera.focus = mixed(anchorAt(Projection(camera, size), pixel), camera.focus, factor);
        camera.focus.z = std::max(camera.focus.z, camera.floor.value);
    }
    camera.range = camera.range * factor;
    keepAboveGround(camera);
}

void CameraRig::centreOn(Point point, Metres floor) {
    letGo();
    Camera& camera = steered();
    camera.floor = floor;
    camera.focus = raised(point, floor.value + (mode_ == CameraMode::Map ? 0 : 1));
    camera.range = std::min(camera.range, Metres{25 * camera.focalLength.value / kNormalLens});
    camera.tilt = std::max(camera.tilt, fromDegrees(25));
}

void CameraRig::frame(const Extent& extent, PictureSize size) {
    letGo();
    Camera& camera = steered();
    camera.tilt = std::max(camera.tilt, fromDegrees(35));
    camera = framed(camera, extent, size);
}

} // namespace troupe
