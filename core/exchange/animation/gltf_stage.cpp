#include "core/exchange/animation/axes.h"
#include "core/exchange/animation/gltf_parts.h"
#include "core/scenery/scenery.h"
#include "core/scenery/streets/signals.h"

#include <utility>

namespace troupe {
namespace {

constexpr double kSecondsToSlide = 0.4;
constexpr std::array<std::pair<Aspect, std::string_view>, 3> kLamps{
    {{Aspect::Red, "red"}, {Aspect::Amber, "amber"}, {Aspect::Green, "green"}}};

/// The leaf at the door's first jamb, as a model that stands there and faces the other jamb.
Patchwork leafOf(const Layout& layout, const Door& door, double openness) {
    TriangleMesh both(door.from);
    addDoorLeaves(both, layout, door, openness);
    const Rotation back = Rotation::about(kUp, -headingOf(door.to - door.from).value);
    Patchwork leaf;
    leaf.add(both, [&](const Vertex& vertex) -> std::optional<Patchwork::Converted> {
        const Point3 point = back * positionOf(vertex);
        if (point.x > length(door.to - door.from) / 2) {
            return std::nullopt;
        }
        return Patchwork::Converted{solidCoating(vertex.coat),
                                    PatchCorner{axes::ofModel(point), axes::ofModel(back * normalOf(vertex))}};
    });
    return leaf;
}

double reachOf(const Patchwork& leaf) {
    double reach = 1e-6;
    for (const auto& [coating, patch] : leaf.patches) {
        reach =
            std::max(reach, std::ranges::max(patch.corners, {}, [](auto& each) { return each.position.z; }).position.z);
    }
    return reach;
}

class StagePart final : public GltfPart {
public:
    StagePart(const Shooting& shooting, std::size_t version, GltfFile& file)
        : shooting_(shooting),
          version_(version),
          stage_(shooting.stages()[version]),
          file_(file),
          node_(file.addNode(version == 0 ? "Stage" : "Stage from " + formatQuantity(toQuantity(stage_.since)))),
          lights_(shooting.take(), *stage_.layout) {
        addScenery(shooting, stage_, file, node_);
        addDoors();
        addLamps();
    }

    void watch(const ShotFrame& frame) override {
        showing_.show(frame.time, frame.stage == version_);
        if (frame.stage != version_) {
            return;
        }
        const Ticks step = lastMotionStep(fromSeconds(frame.seconds));
        const bool isFirst = !step_;
        const bool isNewStep = std::exchange(step_, step) != step;
        const double slide = isFirst ? 1 : 1 / (kSecondsToSlide * shooting_.request().framesPerSecond);
        for (Leaves& door : doors_) {
            door.isOpen = isNewStep ? shooting_.take().doorIsOpen(door.id, step) : door.isOpen;
            door.openness = std::clamp(door.openness + (door.isOpen ? slide : -slide), 0.0, 1.0);
            door.scale.add(frame.time, Point3{1, 1, mixed(1.0, door.openScale, eased(0, 1, door.openness))});
        }
        for (Lamp& lamp : lamps_) {
            lamp.showing.show(frame.time, aspectOf(*lamp.pole, lights_.stateOf(lamp.pole->light, step)) == lamp.aspect);
        }
    }

    [[nodiscard]] std::size_t sizeInBytes() const override {
        std::size_t bytes = 0;
        for (const Leaves& door : doors_) {
            bytes += door.nodes.size() * door.scale.sizeInBytes();
        }
        for (const Lamp& lamp : lamps_) {
            bytes += lamp.showing.sizeInBytes();
        }
        return bytes;
    }

    void write() override {
        file_.move(node_, showing_);
        for (const Leaves& door : doors_) {
            std::ranges::for_each(door.nodes, [&](GltfNode leaf) { file_.move(leaf, door.scale); });
        }
        for (const Lamp& lamp : lamps_) {
            file_.move(lamp.node, lamp.showing);
        }
    }

private:
    /// Each shrinks towards its jamb.
    struct Leaves {
        DoorId id;
        std::array<GltfNode, 2> nodes;
        double openScale = 0;
        bool isOpen = false;
        double openness = 0;
        Curve scale{Curve::Kind::Scale};
    };

    struct Lamp {
        const SignalPole* pole = nullptr;
        Aspect aspect = Aspect::Red;
        GltfNode node;
        Curve showing{Curve::Kind::Showing};
    };

    void addDoors() {
        const Layout& layout = *stage_.layout;
        const GltfNode group = layout.doors.empty() ? GltfNode() : file_.addNode("Doors", node_);
        doors_.reserve(layout.doors.size());
        for (const Door& door : layout.doors) {
            const Patchwork shut = leafOf(layout, door, 0);
            const GltfMesh mesh = file_.addMesh(door.name, shut);
            const auto hang = [&](const char* ending, Point jamb, Point other) {
                const GltfNode leaf =
                    file_.addNode(door.name + ending, group,
                                  {shooting_.place(raised(jamb, 0)), axes::ofHeading(headingOf(other - jamb))});
                file_.setMesh(leaf, mesh);
                return leaf;
            };
            doors_.push_back({DoorId(doors_.size()),
                              std::array{hang(":Leaf 1", door.from, door.to), hang(":Leaf 2", door.to, door.from)},
                              reachOf(leafOf(layout, door, 1)) / reachOf(shut)});
        }
    }

    void addLamps() {
        const std::vector<SignalPole>& poles = stage_.streets.signalPoles;
        const GltfNode group = poles.empty() ? GltfNode() : file_.addNode("Traffic lights", node_);
        for (std::size_t index = 0; index < poles.size(); ++index) {
            for (const auto& [aspect, colour] : kLamps) {
                if (aspect != Aspect::Amber || !poles[index].forWalkers()) {
                    addLamp(poles[index], aspect, std::to_string(index + 1).append(" ").append(colour), group);
                }
            }
        }
    }

    void addLamp(const SignalPole& pole, Aspect aspect, const std::string& ending, GltfNode group) {
        TriangleMesh mesh(inPlan(pole.foot));
        addLitLamps(mesh, pole, aspect, 0);
        Patchwork lit;
        lit.add(mesh, [](const Vertex& vertex) {
            return std::optional(
                Patchwork::Converted{solidCoating(vertex.coat),
                                     PatchCorner{axes::ofStage(positionOf(vertex)), axes::ofStage(normalOf(vertex))}});
        });
        const std::string name = stage_.layout->lights[pole.light.index()].name + ":Pole " + ending;
        lamps_.push_back({&pole, aspect, file_.addNode(name, group, {shooting_.place(raised(inPlan(pole.foot), 0))})});
        file_.setMesh(lamps_.back().node, file_.addMesh(name, lit));
    }

    const Shooting& shooting_;
    std::size_t version_;
    const StageVersion& stage_;
    GltfFile& file_;
    GltfNode node_;
    LightReader lights_;
    Curve showing_{Curve::Kind::Showing};
    std::vector<Leaves> doors_;
    std::vector<Lamp> lamps_;
    /// The motion step of the last frame.
    std::optional<Ticks> step_;
};

} // namespace

std::unique_ptr<GltfPart> stagePart(const Shooting& shooting, std::size_t version, GltfFile& file) {
    return std::make_unique<StagePart>(shooting, version, file);
}

} // namespace troupe
