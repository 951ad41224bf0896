#include "core/scenery/filming.h"

#include "core/scenery/bulk.h"
#include "core/take/signal_records.h"

namespace troupe {
namespace {

/// The aim is a weighted mean over this long either side, which takes out each dodge and rounds off each corner.
constexpr double kSteadying = 1.0;
constexpr int kSamplesASide = 8;

/// In seconds. Nothing if the actor is never on stage in what is recorded.
std::optional<std::pair<double, double>> stayOf(const Take& take, const ActorRecord& actor) {
    const auto isOn = [&](Ticks time) { return take.poseOf(actor.id, toSeconds(time)).has_value(); };
    Ticks first = std::max(actor.since, Ticks{});
    first += isOn(first) ? Ticks{} : kMotionStep;
    if (!isOn(first)) {
        return std::nullopt;
    }
    Ticks last = isOn(take.recordedUntil()) ? take.recordedUntil() : first;
    for (Ticks gone = take.recordedUntil(); gone - last > Ticks{1};) {
        const Ticks middle = (last + gone) / 2;
        (isOn(middle) ? last : gone) = middle;
    }
    return std::pair(toSeconds(first), toSeconds(last));
}

std::optional<Point3> steadyAim(const Take& take, const ActorRecord& actor, double seconds) {
    const auto poseAt = [&](double time) {
        return take.poseOf(actor.id, std::clamp(time, 0.0, std::max(0.0, toSeconds(take.recordedUntil()))));
    };
    const bool staysThroughout = poseAt(seconds - kSteadying) && poseAt(seconds + kSteadying);
    const auto stay = staysThroughout ? std::optional(std::pair(0.0, HUGE_VAL)) : stayOf(take, actor);
    Point3 sum;
    double weights = 0;
    for (int sample = 1 - kSamplesASide; stay && sample < kSamplesASide; ++sample) {
        const double share = static_cast<double>(sample) / kSamplesASide;
        if (const auto pose = poseAt(std::clamp(seconds + kSteadying * share, stay->first, stay->second))) {
            const double weight = 1 + std::cos(kPi * share);
            sum = sum + bulkOf(take, *pose).middle() * weight;
            weights += weight;
        }
    }
    return weights > 0 ? std::optional(sum * (1 / weights)) : std::nullopt;
}

std::optional<CameraKey> recordedView(const std::string& camera, const Take& take, Ticks time) {
    if (time < Ticks{} || time > take.recordedUntil()) {
        return std::nullopt;
    }
    const std::vector<CameraReading> readings = take.signalsAt(time).cameras;
    const auto found = std::ranges::find(readings, camera, &CameraReading::camera);
    if (found == readings.end()) {
        return std::nullopt;
    }
    return CameraKey{time, found->key.eye, found->key.target, found->key.focalLength};
}

/// As far beyond `end` as `other` is short of it, so that the camera does not slow down where the record ends.
CameraKey mirrored(const CameraKey& other, const CameraKey& end) {
    return {end.time * 2 - other.time, end.eye * 2 - other.eye, end.target * 2 - other.target,
            end.focalLength * 2 - other.focalLength};
}

std::optional<CameraKey> drivenView(const std::string& camera, const Take& take, double seconds) {
    const double within = std::clamp(seconds, 0.0, toSeconds(take.recordedUntil()));
    const Ticks step = kMotionStep * static_cast<std::int64_t>(within / toSeconds(kMotionStep) + 1e-6);
    const std::optional<CameraKey> from = recordedView(camera, take, step);
    const std::optional<CameraKey> to = recordedView(camera, take, step + kMotionStep);
    if (!from || !to) {
        return from ? from : to;
    }
    return viewAmong({recordedView(camera, take, step - kMotionStep).value_or(mirrored(*to, *from)), *from, *to,
                      recordedView(camera, take, step + kMotionStep * 2).value_or(mirrored(*from, *to))},
                     within);
}

} // namespace

CameraKey filmedView(const NamedCamera& camera, const Take& take, double seconds) {
    if (const std::optional<CameraKey> driven = camera.driven ? drivenView(camera.name, take, seconds) : std::nullopt) {
        return *driven;
    }
    CameraKey view = keyedView(camera, seconds);
    const auto actor = camera.follows.empty() ? take.actors().end()
                                              : std::ranges::find(take.actors(), camera.follows, &ActorRecord::name);
    if (const auto aim = actor == take.actors().end() ? std::nullopt : steadyAim(take, *actor, seconds)) {
        view.eye = camera.following == Following::Travelling ? *aim + (view.eye - view.target) : view.eye;
        view.target = *aim;
    }
    return view;
}

} // namespace troupe
