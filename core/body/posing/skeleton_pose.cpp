#include "core/body/posing/skeleton_pose.h"

#include "core/body/posing/gait.h"

namespace troupe {
namespace {

constexpr int kMoments = 6;
constexpr double kInterval = 0.06;
constexpr double kStep = toSeconds(kMotionStep);
/// How long a change of gesture takes.
constexpr int kEasingSteps = 4;
constexpr int kStepsToTheGround = 14;

bool isOnTheGround(Gesture gesture) {
    return gesture == Gesture::Sit || gesture == Gesture::Lie;
}

template <typename Record>
const Record* recordOf(const std::vector<Record>& records, ActorId actor) {
    const auto found = std::ranges::lower_bound(records, actor, {}, &Record::actor);
    return found != records.end() && found->actor == actor ? &*found : nullptr;
}

/// Averages the gaits over the last steps. To average the speed would not do, since a sudden start would still take
/// it through a change of gait in an instant.
void steady(GaitProgress& progress, const Take& take, const ActorPose& pose) {
    constexpr int kSteps = 3;
    const double steps = progress.seconds / kStep;
    const double latest = std::floor(steps);
    GaitShares gaits{};
    progress.speed = 0;
    for (int back = 0; back <= kSteps; ++back) {
        const double weight = (back == 0 ? steps - latest : back == kSteps ? 1 - (steps - latest) : 1) / kSteps;
        const double speed =
            take.poseOf(pose.actor, std::max(0.0, latest - back) * kStep).value_or(pose).speed.value / progress.scale;
        std::ranges::transform(gaits, gaitSharesAt(speed), gaits.begin(),
                               [weight](double sum, double share) { return sum + weight * share; });
        progress.speed += weight * speed;
    }
    progress.gaits = gaits;
}

} // namespace

const PuppetPose* puppetIn(const BodyFrame& frame, ActorId actor) {
    return recordOf(frame.puppets, actor);
}

const PropPose* propIn(const BodyFrame& frame, ActorId actor) {
    return recordOf(frame.props, actor);
}

Poser::Poser(const Take& take, double seconds, std::span<const ActorPose> poses)
    : take_(take), seconds_(seconds), poses_(poses), bodies_(take.bodiesAt(seconds)) {}

std::optional<Point3> Poser::claspOf(const ActorPose& pose, Build build) const {
    if (greeters_.empty()) {
        for (const ActorPose& each : poses_) {
            if (each.gesture == Gesture::Handshake) {
                greeters_.push_back(&each);
            }
        }
    }
    double nearest = 1.6;
    const ActorPose* partner = nullptr;
    for (const ActorPose* other : greeters_) {
        const Point offset = rotated(other->position.point - pose.position.point, -pose.heading);
        if (other->position.level == pose.position.level && offset.x > 0 && length(offset) < nearest) {
            nearest = length(offset);
            partner = other;
        }
    }
    if (partner == nullptr) {
        return std::nullopt;
    }
    const auto handHeight = [&](const ActorPose& each) {
        const double height = take_.actors()[each.actor.index()].appearance.height.value;
        return each.elevation.value + height * (each.posture == Gesture::Sit ? 0.24 : 0.63);
    };
    const Point middle = rotated(partner->position.point - pose.position.point, -pose.heading) / 2;
    return Point3{middle.x / build.tall, middle.y / build.broad,
                  ((handHeight(pose) + handHeight(*partner)) / 2 - pose.elevation.value) / build.tall};
}

std::optional<Point3> Poser::quarryOf(const ActorPose& pose, Build build) const {
    double nearest = 1.5;
    std::optional<Point3> quarry;
    for (const ActorPose& other : poses_) {
        const Point apart = other.position.point - pose.position.point;
        if (length(apart) >= nearest || other.position.level != pose.position.level) {
            continue;
        }
        const Point offset = rotated(apart, -pose.heading);
        const ActorRecord& record = take_.actors()[other.actor.index()];
        if (offset.x > std::abs(offset.y) / 2 && other.gesture != Gesture::Seize && record.body == BodyKind::Person) {
            nearest = length(offset);
            const double shoulders = (skeleton::kShoulder - 0.12) * buildOf(record.appearance).tall;
            quarry = {offset.x / build.tall, offset.y / build.broad, shoulders / build.tall};
        }
    }
    return quarry;
}

/// A take says only what holds at a moment, so a change is eased over the time since it was made. The seat comes
/// first, since what the hands do depends on it.
void Poser::addEasedGestures(skeleton::Posture& posture, const ActorPose& pose, const GaitProgress& progress) const {
    const auto at = [&](double seconds) { return take_.poseOf(pose.actor, std::max(0.0, seconds)).value_or(pose); };
    const double latestStep = std::floor(seconds_ / kStep + 1e-6) * kStep;
    const ActorPose earlier = at(latestStep - kEasingSteps * kStep);
    // Gives what was before the latest change within so many steps, and how far that change has got.
    const auto latestChange = [&](auto gestureOf, int steps) {
        int held = steps == kEasingSteps && gestureOf(earlier) == gestureOf(pose) ? steps : 0;
        while (held < steps && gestureOf(at(latestStep - (held + 1) * kStep)) == gestureOf(pose)) {
            ++held;
        }
        return std::pair(steps == kEasingSteps ? earlier : at(latestStep - (held + 1) * kStep),
                         eased(0, steps * kStep, seconds_ - latestStep + held * kStep));
    };
    const auto [unseated, settled] = latestChange([](const ActorPose& each) { return each.posture; }, kEasingSteps);
    // The track goes on to a seat or off it within the step before the posture changes, and the hips must wait for
    // that.
    const double drop = (unseated.elevation - pose.elevation).value / progress.scale;
    GaitProgress before = progress;
    before.seat = unseated.posture == pose.posture ? progress.seat : std::max(progress.seat + drop, 0.0);
    const bool mayChange = pose.posture != Gesture::None || progress.seat > 0;
    const bool isChanging = mayChange && at(latestStep + kStep).posture != pose.posture;
    const double wait = isChanging ? (at(latestStep).elevation - pose.elevation).value / progress.scale : 0;
    GaitProgress now = progress;
    now.seat = std::max(progress.seat + wait, 0.0);
    addGesture(posture, unseated.posture, 1 - settled, before);
    addGesture(posture, pose.posture, settled, now);

    const auto gestureOf = [](const ActorPose& each) {
        return each.gesture == each.posture ? Gesture::None : each.gesture;
    };
    const bool goesDown = isOnTheGround(gestureOf(pose));
    const auto [former, share] = latestChange(gestureOf, goesDown ? kStepsToTheGround : kEasingSteps);
    addGesture(posture, gestureOf(former), goesDown && isOnTheGround(gestureOf(former)) ? 1 : 1 - share, now);
    addGesture(posture, gestureOf(pose), share, now);
    posture.rise += wait + (1 - settled) * drop;
    // The gaze jumps when it goes straight from one thing to another.
    Radians gaze = pose.gaze;
    for (int moment = 1; moment < kMoments; ++moment) {
        gaze += earlier.gaze == pose.gaze ? pose.gaze : at(seconds_ - moment * kInterval).gaze;
    }
    addGaze(posture, gaze / kMoments, pose.gesture);
}

skeleton::Posture Poser::postureOf(const ActorPose& pose, const Physique& physique, double ground,
                                   Polish polish) const {
    const double scale = physique.build.tall;
    const double seat = std::max(pose.elevation.value - ground, 0.0);
    // Somebody who stands on a moving vehicle is not walking. Only those who are off the ground can be.
    const bool rides =
        seat > 0.03 && polish != Polish::Rough && take_.carrierOf(pose.actor, fromSeconds(seconds_)).valid();
    GaitProgress progress{pose.walked.value / scale + physique.offset,
                          rides ? 0 : pose.speed.value / scale,
                          seconds_ + physique.offset,
                          seat / scale,
                          scale,
                          seconds_};
    if (polish == Polish::Fine && !rides) {
        steady(progress, take_, pose);
    }
    progress.clasp.z -= pose.posture == Gesture::Sit ? 0.65 : 0;
    if (pose.gesture == Gesture::Handshake) {
        progress.clasp = claspOf(pose, physique.build).value_or(progress.clasp);
    } else if (pose.gesture == Gesture::Seize) {
        progress.quarry = quarryOf(pose, physique.build).value_or(progress.quarry);
    }
    skeleton::Posture posture = polish == Polish::Rough ? roughPostureOf(progress) : troupe::postureOf(progress);
    if (polish == Polish::Fine) {
        addEasedGestures(posture, pose, progress);
    } else if (pose.gesture != Gesture::None || pose.posture != Gesture::None || pose.gaze != Radians{}) {
        addGesture(posture, pose.posture, 1, progress);
        addGesture(posture, pose.gesture, 1, progress);
        addGaze(posture, pose.gaze, pose.gesture);
    }
    return posture;
}

SkeletonPose Poser::skeletonOf(const ActorPose& pose, double ground) const {
    const Physique physique = physiqueOf(take_.actors()[pose.actor.index()]);
    const PuppetPose* puppet = puppetIn(bodies_, pose.actor);
    if (puppet != nullptr && puppet->presence >= 1) {
        return skeletonFittedTo(*puppet, physique.build);
    }
    const SkeletonPose posed = skeletonIn(postureOf(pose, physique, ground, Polish::Fine), physique.build,
                                          raised(pose.position.point, pose.elevation.value), pose.heading);
    return puppet == nullptr ? posed : blended(posed, skeletonFittedTo(*puppet, physique.build), puppet->presence);
}

} // namespace troupe
