#include "core/exchange/animation/gltf_parts.h"
#include "core/scenery/filming.h"

#include <utility>

namespace troupe {
namespace {

constexpr double kMillimetres = 1000;

/// A level camera, as the viewport's is. One that looks straight down has north at the top.
Rotation turnOf(const CameraKey& view) {
    const Point3 sight = view.target - view.eye;
    const double across = length(inPlan(sight));
    const double heading = across > 0 ? headingOf(inPlan(sight)).value : kPi / 2;
    return Rotation::about({0, 1, 0}, heading - kPi / 2) * Rotation::about({1, 0, 0}, std::atan2(sight.z, across));
}

class CamerasPart final : public GltfPart {
public:
    CamerasPart(const Shooting& shooting, GltfFile& file) : shooting_(shooting), file_(file) {}

    void watch(const ShotFrame& frame) override {
        const Ticks now = fromSeconds(frame.seconds);
        const Layout& layout = shooting_.take().header().layoutAt(now);
        if (std::exchange(layout_, &layout) != &layout) {
            film_ = Film{layout.cameras, layout.cuts};
        }
        for (const NamedCamera& camera : film_.cameras) {
            const CameraKey view = filmedView(camera, shooting_.take(), frame.seconds);
            Moves& moves = movesOf(camera.name);
            moves.translation.add(frame.time, shooting_.place(view.eye));
            moves.turn.add(frame.time, turnOf(view));
            moves.lens.add(frame.time, Point3{std::clamp(view.focalLength.value, 0.005, 2.0) * kMillimetres});
        }
        if (const NamedCamera* shown = film_.cameraAt(now); shown != nullptr && shown->name != shown_) {
            shown_ = shown->name;
            movesOf(shown_).cuts.push_back(frame.time);
        }
    }

    [[nodiscard]] std::size_t sizeInBytes() const override {
        std::size_t bytes = 0;
        for (const Moves& moves : cameras_) {
            bytes += moves.translation.sizeInBytes() + moves.turn.sizeInBytes() + moves.lens.sizeInBytes();
        }
        return bytes;
    }

    void write() override {
        const GltfNode group = cameras_.empty() ? GltfNode() : file_.addNode("Cameras");
        for (const Moves& moves : cameras_) {
            const GltfNode node = file_.addNode(moves.name, group);
            file_.setLens(node, {moves.lens.values().front() / kMillimetres});
            file_.move(node, moves.translation);
            file_.move(node, moves.turn);
            if (const GltfExtras extras = extrasOf(moves); !extras.empty()) {
                file_.describe(node, extras);
            }
        }
    }

private:
    struct Moves {
        std::string name;
        Curve translation{Curve::Kind::Translation};
        Curve turn{Curve::Kind::Turn};
        /// Its x is the focal length in millimetres.
        Curve lens{Curve::Kind::Scale};
        /// When the film cuts to it.
        std::vector<double> cuts;
    };

    /// glTF has neither cuts nor zooms.
    static GltfExtras extrasOf(const Moves& moves) {
        GltfExtras extras;
        if (!moves.cuts.empty()) {
            extras["cuts"] = moves.cuts;
        }
        if (!moves.lens.isConstant()) {
            const std::vector<float>& times = moves.lens.times();
            std::vector<double> lenses(times.size());
            for (std::size_t key = 0; key < lenses.size(); ++key) {
                lenses[key] = moves.lens.values()[key * moves.lens.width()];
            }
            extras["lensTimes"] = std::vector<double>(times.begin(), times.end());
            extras["lenses"] = std::move(lenses);
        }
        return extras;
    }

    Moves& movesOf(const std::string& name) {
        const auto found = std::ranges::find(cameras_, name, &Moves::name);
        return found != cameras_.end() ? *found : cameras_.emplace_back(Moves{name});
    }

    const Shooting& shooting_;
    GltfFile& file_;
    const Layout* layout_ = nullptr;
    Film film_;
    std::vector<Moves> cameras_;
    std::string shown_;
};

} // namespace

std::unique_ptr<GltfPart> camerasPart(const Shooting& shooting, GltfFile& file) {
    return std::make_unique<CamerasPart>(shooting, file);
}

} // namespace troupe
