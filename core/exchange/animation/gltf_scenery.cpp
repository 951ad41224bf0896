#include "core/exchange/animation/axes.h"
#include "core/exchange/animation/gltf_parts.h"
#include "core/scenery/fitted_grounds.h"

namespace troupe {
namespace {

using Converted = std::optional<Patchwork::Converted>;

/// How far the land reaches beyond all else, and how far it lies under the lowest ground.
constexpr double kLandMargin = 40;
constexpr double kLandDepth = 0.05;

/// The viewport draws the grounds of the lowest level over each other, in order. In a file they would flicker.
Scenery groundsCutToFit(const Layout& layout, const RoadNetwork& network) {
    const Tier tier(layout, stackedLevels(layout).front(), network);
    Scenery scenery(Layout{.origin = layout.origin});
    scenery.setElevation(layout.elevationOf(tier.level));
    addFittedGrounds(scenery, tier);
    return scenery;
}

Coating groundCoating(GroundPattern pattern, const Coat& coat) {
    const Motif slabs = coat.detail[3] > 0 ? Motif::StaggeredSlabs : Motif::Slabs;
    return {coat.colour, pattern == GroundPattern::Ripples ? Finish::Gloss : Finish::Matte,
            pattern == GroundPattern::Slabs ? slabs : (pattern == GroundPattern::Zebra ? Motif::Zebra : Motif::None)};
}

/// By the styles of `windows.frag`.
Motif windowMotif(const Coat& coat) {
    return coat.alpha == 1 ? Motif::Shutters : (coat.alpha == 3 ? Motif::OfficeWindows : Motif::Windows);
}

class SceneryWriter {
public:
    SceneryWriter(const Shooting& shooting, const StageVersion& stage, GltfFile& file, GltfNode parent)
        : shooting_(shooting), stage_(stage), layout_(*stage.layout), file_(file), parent_(parent) {}

    void write() {
        const Scenery scenery(layout_, stage_.streets);
        addGrounds(scenery);
        addPaint(scenery.paint);
        addStructures(scenery);
        addProps();
        addLand(scenery);
    }

private:
    Converted converted(const Vertex& vertex, const Coating& coating, double lift = 0) {
        const Point3 point = positionOf(vertex) + raised(layout_.origin, lift);
        bounds_.include(inPlan(point));
        return Patchwork::Converted{coating, PatchCorner{shooting_.place(point), axes::ofStage(normalOf(vertex)),
                                                         Point{vertex.coat.detail[0], vertex.coat.detail[1]}}};
    }

    void add(const std::string& name, const Patchwork& patchwork) {
        if (const GltfMesh mesh = file_.addMesh(name, patchwork); mesh.valid()) {
            file_.setMesh(file_.addNode(name, parent_), mesh);
        }
    }

    void addGrounds(const Scenery& scenery) {
        const Scenery lowest = groundsCutToFit(layout_, stage_.streets.network);
        Patchwork grounds;
        for (const GroundPattern pattern : kGroundPatterns) {
            const auto index = static_cast<std::size_t>(pattern);
            const auto convert = [&](const Vertex& vertex) {
                return converted(vertex, groundCoating(pattern, vertex.coat));
            };
            grounds.add(lowest.grounds[index], convert);
            grounds.add(scenery.grounds[index], [&](const Vertex& vertex) {
                const bool isALayer = vertex.coat.detail[2] > 0;
                return isALayer ? std::nullopt : convert(vertex);
            });
        }
        add("Grounds", grounds);
    }

    /// Each coat lies a little above those before it, and pieces of one coat differ by a hair, since a ray tracer draws
    /// black where two faces coincide.
    void addPaint(const PiecewiseMesh& mesh) {
        constexpr double kFirstLift = 0.004;
        constexpr double kNextLift = 0.001;
        constexpr std::size_t kMostLifts = 25;
        constexpr std::size_t kHairs = 7;
        constexpr std::uint8_t kNearlyOpaque = 230;
        std::vector<double> hairs(mesh.vertices().size());
        for (std::size_t count = 0; const MeshPiece& piece : mesh.pieces()) {
            const double hair = kNextLift * static_cast<double>(count++ % kHairs) / kHairs;
            for (std::size_t index = piece.firstIndex; index < piece.endIndex; ++index) {
                hairs[mesh.indices()[index]] = hair;
            }
        }
        std::map<Coating, double> lifts;
        Patchwork paint;
        paint.add(mesh, [&](const Vertex& vertex) {
            Coating coating{vertex.coat.colour};
            coating.opacity = vertex.coat.alpha < kNearlyOpaque ? vertex.coat.alpha : coating.opacity;
            const double next = kFirstLift + kNextLift * static_cast<double>(std::min(lifts.size(), kMostLifts));
            const double hair = hairs[static_cast<std::size_t>(&vertex - mesh.vertices().data())];
            return converted(vertex, coating, lifts.try_emplace(coating, next).first->second + hair);
        });
        add("Markings", paint);
    }

    void addStructures(const Scenery& scenery) {
        Patchwork structures;
        structures.add(scenery.solids,
                       [&](const Vertex& vertex) { return converted(vertex, solidCoating(vertex.coat)); });
        structures.add(scenery.windows, [&](const Vertex& vertex) {
            return converted(vertex, {.colour = vertex.coat.colour, .motif = windowMotif(vertex.coat)});
        });
        structures.add(scenery.shopFronts, [&](const Vertex& vertex) {
            return converted(vertex, {.colour = vertex.coat.colour, .motif = Motif::ShopFront});
        });
        add("Structures", structures);
    }

    void addProps() {
        ModelMeshes meshes(file_);
        GltfNode group;
        for (const Prop& prop : layout_.props) {
            if (prop.model.index() >= layout_.models.size() || prop.scale <= 0 || prop.portable) {
                continue;
            }
            group = group.valid() ? group : file_.addNode("Props", parent_);
            const Point3 foot = raised(prop.point, layout_.elevationOf(prop.level).value);
            const GltfNode node =
                file_.addNode(prop.name, group, {shooting_.place(foot), axes::ofHeading(prop.heading), prop.scale});
            file_.setMesh(node, meshes.meshFor(layout_.models[prop.model.index()], prop.colour));
            file_.describe(node, {{"role", prop.role}});
            bounds_.include(prop.point);
        }
    }

    void addLand(const Scenery& scenery) {
        bounds_.include(layout_.origin);
        const Point low = bounds_.low - Point{kLandMargin, kLandMargin};
        const Point high = bounds_.high + Point{kLandMargin, kLandMargin};
        TriangleMesh mesh(layout_.origin);
        mesh.addFlat({low, {high.x, low.y}, high, {low.x, high.y}}, scenery.baseElevation.value - kLandDepth, {});
        Patchwork land;
        land.add(mesh, [&](const Vertex& vertex) { return converted(vertex, {scenery.land}); });
        add("Land", land);
    }

    const Shooting& shooting_;
    const StageVersion& stage_;
    const Layout& layout_;
    GltfFile& file_;
    GltfNode parent_;
    Box bounds_;
};

} // namespace

void addScenery(const Shooting& shooting, const StageVersion& stage, GltfFile& file, GltfNode parent) {
    SceneryWriter(shooting, stage, file, parent).write();
}

GltfMesh ModelMeshes::meshFor(const Model& model, Colour own, double rise) {
    const auto [known, isNew] = meshes_.try_emplace({&model, formatColour(own), rise});
    if (isNew) {
        known->second = file_.addMesh(model.name, patchworkOf(model, own, kUp * rise));
    }
    return known->second;
}

} // namespace troupe
