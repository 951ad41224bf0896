#include "viewport/render/stage_batches.h"

#include "core/scenery/mesh/outlines.h"

namespace troupe {
namespace {

constexpr double kLandDepth = 0.98;

double distanceTo(const Projection& view, const Sphere& bounds) {
    return length(bounds.centre - view.eye());
}

/// By distance and not by depth, so that what is behind the camera does not count as huge.
double pixelsPerMetre(const Projection& view, const Sphere& bounds) {
    return view.scaleAt(view.eye() + view.forward() * (distanceTo(view, bounds) - bounds.radius));
}

} // namespace

SolidInstance SolidInstance::at(Point3 point, Radians heading, double scale, Colour colour) {
    const Point forward = direction(heading) * scale;
    return {.placement = floats(point.x, point.y, forward.x, forward.y),
            .attitude = floats(1, 1, point.z),
            .tint = {colour.red, colour.green, colour.blue}};
}

TriangleMesh unitSquare(const Coat& coat) {
    TriangleMesh mesh;
    mesh.addFlat({{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}, 0, coat);
    return mesh;
}

StageBatches::StageBatches(Qt3DCore::QNode* parent, const Materials& materials, const Cutaway& stage,
                           const Scenery& scenery)
    : QEntity(parent) {
    addStructure(materials.solid, scenery.solids);
    addStructure(materials.windows, scenery.windows);
    addStructure(materials.shopFront, scenery.shopFronts);
    addProps(materials.solid, stage);
    for (std::size_t pattern = 0; pattern < scenery.grounds.size(); ++pattern) {
        addFlat(materials.grounds[pattern], scenery.grounds[pattern]);
    }
    addFlat(materials.paint, scenery.paint);
    (new Batch(this, materials.land))->setMesh(unitSquare({scenery.land, kLandContrast, floats(0, 0, kLandDepth)}));
    (new Batch(this, materials.sky))->setMesh(unitSquare());
}

void StageBatches::addStructure(Qt3DRender::QMaterial* material, const PiecewiseMesh& mesh) {
    auto* batch = new Batch(this, material, SolidInstance::format());
    batch->setMesh(mesh);
    batch->setInstances(std::vector<SolidInstance>(1));
    structures_.push_back({batch, mesh.indices(), mesh.pieces()});
}

void StageBatches::addFlat(Qt3DRender::QMaterial* material, const PiecewiseMesh& mesh) {
    auto* batch = new Batch(this, material);
    batch->setMesh(mesh);
    structures_.push_back({batch, mesh.indices(), mesh.pieces(), true});
}

void StageBatches::addProps(Qt3DRender::QMaterial* material, const Cutaway& stage) {
    const Layout& layout = stage.layout;
    std::vector<PropKind> kinds(layout.models.size());
    for (const Prop& prop : layout.props) {
        if (!prop.model.valid() || prop.scale <= 0 || prop.portable || !stage.shows(prop.level)) {
            continue;
        }
        const ModelReach reach = reachOf(layout.models[prop.model.index()]);
        const Point3 foot = raised(prop.point, layout.elevationOf(prop.level).value);
        const Sphere bounds{foot + kUp * (prop.scale * reach.height / 2),
                            prop.scale * std::hypot(reach.radius, reach.height / 2)};
        kinds[prop.model.index()].copies.push_back(
            {bounds, SolidInstance::at(foot - raised(layout.origin, 0), prop.heading, prop.scale, prop.colour)});
    }
    for (std::size_t model = 0; model < kinds.size(); ++model) {
        if (kinds[model].copies.empty()) {
            continue;
        }
        for (const Detail detail : kDetails) {
            auto* batch = new Batch(this, material, SolidInstance::format());
            batch->setMesh(meshOf(layout.models[model], detail));
            kinds[model].batches[static_cast<std::size_t>(detail)] = batch;
        }
        propKinds_.push_back(std::move(kinds[model]));
    }
}

void StageBatches::choose(const Structure& structure, const Choice& choice) {
    std::vector<std::pair<double, const MeshPiece*>> chosen;
    for (const MeshPiece& piece : structure.pieces) {
        if (choice.wants(piece.bounds) &&
            piece.grain * pixelsPerMetre(choice.view, piece.bounds) * choice.keenness > 2) {
            chosen.emplace_back(distanceTo(choice.view, piece.bounds), &piece);
        }
    }
    if (!structure.flat) {
        std::ranges::sort(chosen);
    }
    std::vector<std::uint32_t> indices;
    for (const auto& [distance, piece] : chosen) {
        const auto run = std::span(structure.indices).subspan(piece->firstIndex, piece->endIndex - piece->firstIndex);
        indices.insert(indices.end(), run.begin(), run.end());
    }
    structure.batch->setIndices(indices);
}

void StageBatches::choose(PropKind& kind, const Choice& choice) {
    std::array<std::vector<SolidInstance>, 3> instances;
    for (const PropCopy& copy : kind.copies) {
        const double scale = pixelsPerMetre(choice.view, copy.bounds) * choice.keenness;
        if (choice.wants(copy.bounds) && scale * copy.bounds.radius > 1) {
            const Detail detail = scale > 30 ? Detail::High : scale > 11 ? Detail::Medium : Detail::Low;
            instances[static_cast<std::size_t>(detail)].push_back(copy.instance);
        }
    }
    for (std::size_t detail = 0; detail < instances.size(); ++detail) {
        kind.batches[detail]->setInstances(instances[detail]);
    }
}

void StageBatches::choose(const Choice& choice) {
    for (const Structure& structure : structures_) {
        if (choice.flatsToo || !structure.flat) {
            choose(structure, choice);
        }
    }
    for (PropKind& kind : propKinds_) {
        choose(kind, choice);
    }
}

void StageBatches::chooseFor(const Projection& view, Fineness fineness) {
    const auto inView = [&](const Sphere& bounds) { return view.sees(bounds); };
    choose({view, fineness == Fineness::Fine ? 3 : 0.7, inView, true});
}

void StageBatches::chooseCasters(const Projection& view, const SunView& sun, const Box& window) {
    const auto inWindow = [&](const Sphere& bounds) {
        const Point offset = sun.project(bounds.centre) - window.centre();
        return std::abs(offset.x) < window.size().x / 2 + bounds.radius &&
               std::abs(offset.y) < window.size().y / 2 + bounds.radius;
    };
    choose({view, 1.2, inWindow, false});
}

} // namespace troupe
