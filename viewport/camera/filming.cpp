#include "viewport/camera/filming.h"

#include "core/scenery/bulk.h"
#include "core/stage/film.h"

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

} // namespace

Camera cameraAt(const NamedCamera& named, const Take& take, double seconds) {
    CameraKey view = keyedView(named, seconds);
    const auto actor = named.follows.empty() ? take.actors().end()
                                             : std::ranges::find(take.actors(), named.follows, &ActorRecord::name);
    if (const auto aim = actor == take.actors().end() ? std::nullopt : steadyAim(take, *actor, seconds)) {
        view.eye = named.following == Following::Travelling ? *aim + (view.eye - view.target) : view.eye;
        view.target = *aim;
    }
    return cameraOf({named.name, view.eye, view.target, view.focalLength},
                    take.header().layoutAt(fromSeconds(seconds)));
}

} // namespace troupe
