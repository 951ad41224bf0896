#include "core/base/files.h"
#include "core/exchange/animation/gltf_parts.h"

namespace troupe {
namespace {

/// The rest goes on writing the file.
constexpr double kShareOfWatching = 0.9;
constexpr std::size_t kFramesBetweenWeighings = 16;

using Parts = std::vector<std::unique_ptr<GltfPart>>;

Parts partsOf(const Shooting& shooting, GltfFile& file, AnimationProgress progress) {
    Parts parts;
    if (!shooting.request().actor) {
        for (std::size_t version = 0; version < shooting.stages().size(); ++version) {
            progress(0);
            parts.push_back(stagePart(shooting, version, file));
            shooting.requireRoom(file.sizeInBytes(), toSeconds(shooting.stages()[version].since));
        }
        parts.push_back(camerasPart(shooting, file));
    }
    parts.push_back(actorsPart(shooting, file));
    return parts;
}

/// Returns how many actors were seen.
std::size_t watch(const Shooting& shooting, const Parts& parts, const GltfFile& file, GltfForm form,
                  AnimationProgress progress) {
    std::vector<bool> seen(shooting.take().actors().size());
    std::size_t frames = 0;
    const auto advance = [&](double share) { progress(share * kShareOfWatching); };
    shooting.forEachFrame(advance, [&](const ShotFrame& frame) {
        for (const ActorPose& pose : frame.poses) {
            seen[pose.actor.index()] = shooting.request().actor.value_or(pose.actor) == pose.actor;
        }
        std::size_t bytes = file.sizeInBytes();
        const bool weighs = frames++ % kFramesBetweenWeighings == 0;
        for (const std::unique_ptr<GltfPart>& part : parts) {
            part->watch(frame);
            bytes += weighs ? part->sizeInBytes() : 0;
        }
        // Base 64 takes four bytes for three.
        shooting.requireRoom(form == GltfForm::Text ? bytes / 3 * 4 : bytes, frame.seconds);
    });
    return static_cast<std::size_t>(std::ranges::count(seen, true));
}

} // namespace

GltfForm gltfFormOf(const std::filesystem::path& file) {
    return endingOf(file) == ".gltf" ? GltfForm::Text : GltfForm::Binary;
}

ExportedAnimation exportGltf(const Take& take, const AnimationRequest& request, GltfForm form,
                             AnimationProgress progress) {
    const Shooting shooting(take, request);
    const Point origin = shooting.origin();
    GltfFile file(take.header().title);
    file.describeScene({{"origin", std::vector{origin.x, origin.y}},
                        {"span", std::vector{shooting.firstFrame(), shooting.lastFrame()}}},
                       take.header().credit);
    Parts parts = partsOf(shooting, file, progress);
    const std::size_t actors = watch(shooting, parts, file, form, progress);
    if (request.actor && actors == 0) {
        shooting.failAsUnseen();
    }
    for (std::unique_ptr<GltfPart>& part : parts) {
        progress(kShareOfWatching);
        part->write();
        part.reset();
    }
    ExportedAnimation exported{file.write(form), shooting.firstFrame(), shooting.lastFrame(), actors, origin};
    shooting.requireRoom(exported.bytes.size(), shooting.lastFrame());
    progress(1);
    return exported;
}

} // namespace troupe
