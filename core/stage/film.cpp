#include "core/stage/film.h"

#include <algorithm>

namespace troupe {
namespace {

/// A monotone cubic through one number of the keys, at a time between key `next` and the one before it.
double interpolate(const std::vector<CameraKey>& keys, std::size_t next, double seconds, const auto& numberOf) {
    const auto lengthBefore = [&](std::size_t key) { return toSeconds(keys[key].time - keys[key - 1].time); };
    const auto slopeBefore = [&](std::size_t key) {
        return (numberOf(keys[key]) - numberOf(keys[key - 1])) / lengthBefore(key);
    };
    const auto slopeAt = [&](std::size_t key) {
        if (key == 0 || key + 1 == keys.size()) {
            return 0.0;
        }
        const double in = slopeBefore(key);
        const double out = slopeBefore(key + 1);
        return in * out > 0 ? 2 * in * out / (in + out) : 0.0;
    };
    const double length = lengthBefore(next);
    const double share = (seconds - toSeconds(keys[next - 1].time)) / length;
    const double rest = 1 - share;
    const double from = numberOf(keys[next - 1]);
    return from + (numberOf(keys[next]) - from) * share * share * (3 - 2 * share) +
           length * share * rest * (slopeAt(next - 1) * rest - slopeAt(next) * share);
}

} // namespace

const NamedCamera* Film::find(std::string_view name) const {
    const auto found = std::ranges::find(cameras, name, &NamedCamera::name);
    return found == cameras.end() ? nullptr : &*found;
}

const NamedCamera* Film::cameraAt(Ticks time) const {
    const NamedCamera* camera = cameras.empty() ? nullptr : &cameras.front();
    for (const Cut& cut : cuts) {
        const NamedCamera* next = cut.time <= time ? find(cut.camera) : nullptr;
        camera = next != nullptr ? next : camera;
    }
    return camera;
}

RenderLook lookAt(const std::vector<RenderLook>& looks, Ticks time) {
    const auto later = std::ranges::upper_bound(looks, time, {}, &RenderLook::from);
    return later == looks.begin() ? RenderLook() : *std::prev(later);
}

CameraKey keyedView(const NamedCamera& camera, double seconds) {
    std::vector<CameraKey> keys{{{}, camera.eye, camera.target, camera.focalLength}};
    for (const CameraKey& key : camera.keys) {
        (key.time > keys.back().time ? keys.emplace_back() : keys.back()) = key;
    }
    return viewAmong(keys, seconds);
}

CameraKey viewAmong(const std::vector<CameraKey>& keys, double seconds) {
    const auto later = std::ranges::find_if(keys, [&](const CameraKey& key) { return toSeconds(key.time) > seconds; });
    CameraKey view = later == keys.begin() ? keys.front() : *(later - 1);
    view.time = fromSeconds(seconds);
    if (later == keys.begin() || later == keys.end()) {
        return view;
    }
    const auto next = static_cast<std::size_t>(later - keys.begin());
    for (Point3 CameraKey::* point : {&CameraKey::eye, &CameraKey::target}) {
        for (double Point3::* axis : {&Point3::x, &Point3::y, &Point3::z}) {
            view.*point.*axis =
                interpolate(keys, next, seconds, [&](const CameraKey& key) { return key.*point.*axis; });
        }
    }
    view.focalLength = {interpolate(keys, next, seconds, [](const CameraKey& key) { return key.focalLength.value; })};
    return view;
}

} // namespace troupe
