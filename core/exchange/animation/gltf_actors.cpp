#include "core/body/posing/skeleton_pose.h"
#include "core/exchange/animation/axes.h"
#include "core/exchange/animation/gltf_parts.h"
#include "core/exchange/animation/gltf_person.h"
#include "core/scenery/body_mesh.h"
#include "core/scenery/bulk.h"

#include <utility>

namespace troupe {
namespace {

/// How far a vehicle that has fallen lies over, as the viewport has it.
constexpr double kFallenRoll = 1.45;

/// What has been seen of one actor.
struct Sightings {
    Curve translation{Curve::Kind::Translation};
    Curve turn{Curve::Kind::Turn};
    Curve showing{Curve::Kind::Showing};
    std::optional<GltfPerson> person;
    /// Of a role without a model, for which a block of its size stands in.
    std::optional<Model> block;
    /// Of a loose prop: the height of the point about which it tumbles.
    double rise = 0;
    bool isInFrame = false;
};

class ActorsPart final : public GltfPart {
public:
    ActorsPart(const Shooting& shooting, GltfFile& file)
        : shooting_(shooting), take_(shooting.take()), file_(file), meshes_(file), actors_(take_.actors().size()) {}

    void watch(const ShotFrame& frame) override {
        const Poser poser(take_, frame.seconds, frame.poses);
        const std::optional<ActorId> only = shooting_.request().actor;
        const std::vector<Sightings*> before = std::exchange(inFrame_, {});
        std::ranges::for_each(before, [](Sightings* seen) { seen->isInFrame = false; });
        for (const ActorPose& pose : frame.poses) {
            if (only.value_or(pose.actor) != pose.actor) {
                continue;
            }
            Sightings& seen = sightingsOf(pose);
            seen.isInFrame = true;
            inFrame_.push_back(&seen);
            seen.showing.show(frame.time, true);
            const Underfoot surface = shooting_.stages()[frame.stage].relief.under(pose);
            if (seen.person) {
                place(seen, frame.time, raised(pose.position.point, pose.elevation.value),
                      Rotation::about(kUp, pose.heading.value));
                seen.person->watch(frame.time, pose, poser.skeletonOf(pose, surface.height));
            } else if (const PropPose* loose = propIn(poser.bodies(), pose.actor)) {
                seen.rise = loose->rise.value;
                const auto [x, y, z, w] = loose->turn;
                place(seen, frame.time, loose->centre - kUp * seen.rise, {x, y, z, w});
            } else {
                placeMover(seen, frame.time, pose, surface);
            }
        }
        for (Sightings* seen : before) {
            seen->showing.show(frame.time, seen->isInFrame);
        }
    }

    [[nodiscard]] std::size_t sizeInBytes() const override {
        std::size_t bytes = 0;
        for (const std::unique_ptr<Sightings>& seen : actors_) {
            if (seen != nullptr) {
                bytes += seen->translation.sizeInBytes() + seen->turn.sizeInBytes() +
                         (seen->person ? seen->person->sizeInBytes() : 0);
            }
        }
        return bytes;
    }

    void write() override {
        const TriangleMesh body = bodyMesh(Detail::High);
        for (const ActorRecord& actor : take_.actors()) {
            if (const std::unique_ptr<Sightings>& seen = actors_[actor.id.index()]) {
                write(actor, *seen, body);
            }
        }
    }

private:
    Sightings& sightingsOf(const ActorPose& pose) {
        std::unique_ptr<Sightings>& seen = actors_[pose.actor.index()];
        if (seen != nullptr) {
            return *seen;
        }
        seen = std::make_unique<Sightings>();
        if (const ActorRecord& actor = take_.actors()[pose.actor.index()]; actor.body == BodyKind::Person) {
            seen->person.emplace(actor);
        } else if (modelOf(take_, actor.id) == nullptr) {
            const Point3 size = bulkOf(take_, pose).size;
            seen->block = Model{actor.role, {ModelPart{Shape::Box, kUp * (size.z / 2), size}}};
        }
        return *seen;
    }

    void place(Sightings& seen, double time, Point3 base, Rotation turn) const {
        seen.translation.add(time, shooting_.place(base));
        seen.turn.add(time, axes::ofPlacing(turn));
    }

    void placeMover(Sightings& seen, double time, const ActorPose& pose, const Underfoot& surface) const {
        const bool hasFallen = pose.gesture == Gesture::Fall;
        const double lift = hasFallen ? bulkOf(take_, pose).size.y / 4 : 0;
        const Rotation slope = Rotation::between(kUp, unit(raised(surface.slope * -1, 1)));
        place(seen, time, raised(pose.position.point, pose.elevation.value + lift),
              slope * Rotation::about(kUp, pose.heading.value) *
                  Rotation::about({1, 0, 0}, hasFallen ? kFallenRoll : 0));
    }

    GltfNode groupFor(BodyKind body) {
        const auto [group, isNew] = groups_.try_emplace(body);
        if (isNew) {
            group->second = file_.addNode(body == BodyKind::Person    ? "People"
                                          : body == BodyKind::Vehicle ? "Vehicles"
                                                                      : "Moving props");
        }
        return group->second;
    }

    void write(const ActorRecord& actor, const Sightings& seen, const TriangleMesh& body) {
        const GltfNode root = file_.addNode(actor.name, groupFor(actor.body));
        file_.describe(root, {{"role", actor.role}, {"body", std::string(nameOf(actor.body))}});
        file_.move(root, seen.translation);
        file_.animate(root, seen.showing);
        if (seen.person) {
            file_.move(root, seen.turn);
            seen.person->write(file_, root, body);
            return;
        }
        const double scale = seen.block ? 1 : std::max(actor.scale, 1e-6);
        const GltfNode shape = file_.addNode(actor.name + ":Body", root, {axes::ofModel(kUp * seen.rise), {}, scale});
        file_.move(seen.rise > 0 ? shape : root, seen.turn);
        file_.setMesh(shape, meshes_.meshFor(seen.block ? *seen.block : *modelOf(take_, actor.id), actor.colour,
                                             seen.rise / scale));
    }

    const Shooting& shooting_;
    const Take& take_;
    GltfFile& file_;
    ModelMeshes meshes_;
    /// Indexed by `ActorId`. Null for those not seen.
    std::vector<std::unique_ptr<Sightings>> actors_;
    std::vector<Sightings*> inFrame_;
    std::map<BodyKind, GltfNode> groups_;
};

} // namespace

std::unique_ptr<GltfPart> actorsPart(const Shooting& shooting, GltfFile& file) {
    return std::make_unique<ActorsPart>(shooting, file);
}

} // namespace troupe
