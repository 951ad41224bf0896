#include "viewport/render/renderer.h"

#include "core/scenery/body_mesh.h"
#include "viewport/heat/heat_mesh.h"
#include "viewport/render/blending.h"
#include "viewport/render/footings_map.h"
#include "viewport/render/frame_graph.h"
#include "viewport/render/movers.h"
#include "viewport/render/sprites.h"
#include "viewport/render/styling.h"
#include "viewport/render/sun.h"

#include <QMatrix4x4>
#include <QPainter>
#include <QVector2D>
#include <Qt3DRender/QPaintedTextureImage>
#include <Qt3DRender/QTexture>

namespace troupe {
namespace {

constexpr double kPixelsInAStrip = 400e3;
// What a draft allows: while the camera is still, and while it moves.
constexpr double kMostStillPixels = 2.1e6;
constexpr double kMostMovingPixels = 300e3;

/// Scaled by `factor`, or by less if that would give more than `mostPixels`.
PictureSize scaled(PictureSize size, double factor, double mostPixels) {
    constexpr double kLongestSide = 8192;
    factor = std::min(
        {factor, std::sqrt(mostPixels / size.width / size.height), kLongestSide / std::max(size.width, size.height)});
    return {std::max(1, static_cast<int>(size.width * factor)), std::max(1, static_cast<int>(size.height * factor))};
}

/// Four samples a pixel, as far as memory allows.
PictureSize fineSize(PictureSize size) {
    return scaled(size, 2, std::max(16e6, static_cast<double>(size.width) * size.height));
}

int stripsOf(PictureSize size) {
    return 1 + static_cast<int>(fineSize(size).width * (fineSize(size).height / kPixelsInAStrip));
}

QVector3D toVector(Point3 point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y), static_cast<float>(point.z)};
}

/// A corner and a scale, which map the box on to the unit square.
QVector4D toWindow(const Box& box) {
    const auto [x, y, across, up] = floats(box.low.x, box.low.y, 1 / box.size().x, 1 / box.size().y);
    return {x, y, across, up};
}

class ImageSource : public Qt3DRender::QPaintedTextureImage {
public:
    explicit ImageSource(QImage image) : image_(std::move(image)) { setSize(image_.size()); }

private:
    void paint(QPainter* painter) override {
        painter->setCompositionMode(QPainter::CompositionMode_Source);
        painter->drawImage(0, 0, image_);
    }

    QImage image_;
};

} // namespace

/// The Qt 3D side of the renderer, which keeps no pictures in mind but only draws what it is told.
class Renderer::Scene {
public:
    Scene();

    void setStage(const Cutaway& stage, const Scenery& scenery);
    void setHeat(const HeatLayer* layer, const Cutaway& stage);
    void drawBackdrop(const Projection& view, Fineness fineness, PictureSize size, int strip, int strips);
    /// Sets out what moves, for the graph to draw.
    void place(const Projection& view, const LiveScene& scene, Fineness fineness);
    FrameGraph& graph() { return graph_; }

private:
    void setFootings(const Area& footings);
    void aim(const Projection& view);
    void castShadows(const Projection& view, Fineness fineness);

    FrameGraph graph_;
    Materials materials_{graph_.root()};
    std::array<Batch*, 3> bodies_{};
    std::array<Batch*, 3> shadows_{};
    Batch* puppets_ = new Batch(graph_.root(), materials_.puppet);
    Batch* puppetShadows_ = new Batch(graph_.root(), materials_.puppetShadow);
    Batch* fittings_ = new Batch(graph_.root(), materials_.movingSolid, SolidInstance::format());
    Batch* marks_ = new Batch(graph_.root(), materials_.mark);
    Batch* heat_ = new Batch(graph_.root(), materials_.heat);
    Qt3DRender::QTexture2D* heatAtlas_ = nullptr;
    Batch* stains_ = new Batch(graph_.root(), materials_.stain, SpriteInstance::format());
    Batch* vapours_ = new Batch(graph_.root(), materials_.vapour, SpriteInstance::format());
    StageBatches* stage_ = nullptr;
    /// Goes with `stage_`.
    MoverBatches* movers_ = nullptr;
    Point origin_;
    SunView sun_;
    bool indoors_ = false;
    /// What the shadow map now holds.
    Box nearWindow_;
    Box farWindow_;
};

Renderer::Scene::Scene() {
    const InstanceFormat figure{
        {"placement", "build", "leftLeg", "rightLeg", "leftArm", "rightArm", "poise", "underfoot"},
        {"skin", "hair", "top", "bottom", "accent"}};
    for (const Detail detail : kDetails) {
        const auto index = static_cast<std::size_t>(detail);
        const bool distant = detail == Detail::Low;
        bodies_[index] = new Batch(graph_.root(), distant ? materials_.distantPerson : materials_.person, figure);
        bodies_[index]->setMesh(bodyMesh(detail));
        shadows_[index] =
            new Batch(graph_.root(), distant ? materials_.distantShadow : materials_.personShadow, figure);
        shadows_[index]->setMesh(bodyShadowMesh(detail));
    }
    fittings_->setInstances(std::vector<SolidInstance>(1));
    stains_->setMesh(spriteMesh());
    vapours_->setMesh(spriteMesh());
    (new Batch(graph_.root(), materials_.composite))->setMesh(unitSquare());
    graph_.setUniform("toSun", toVector(kToSun));
}

void Renderer::Scene::setStage(const Cutaway& stage, const Scenery& scenery) {
    const Layout& layout = stage.layout;
    const StageBatches* old = std::exchange(stage_, new StageBatches(graph_.root(), materials_, stage, scenery));
    origin_ = layout.origin;
    indoors_ = isFloorPlan(layout) || stage.top < Level::Ground;
    movers_ = new MoverBatches(stage_, materials_, origin_);
    setFootings(scenery.footings);
    graph_.setUniform("footingsHeight", static_cast<float>(scenery.footingsElevation.value));
    graph_.setUniform("baseHeight", static_cast<float>(scenery.baseElevation.value));
    delete old;
    sun_ = SunView(wholeExtent(layout), origin_);
    nearWindow_ = farWindow_ = {};
    graph_.setUniform("sunMatrix", QMatrix4x4(sun_.matrix().data()));
    graph_.load();
}

void Renderer::Scene::setFootings(const Area& footings) {
    const FootingsMap map = mapFootings(footings);
    auto* texture = new Qt3DRender::QTexture2D(stage_);
    texture->setMinificationFilter(Qt3DRender::QAbstractTexture::Linear);
    texture->setMagnificationFilter(Qt3DRender::QAbstractTexture::Linear);
    texture->addTextureImage(new ImageSource(map.image));
    graph_.setUniform("footings", QVariant::fromValue(texture));
    graph_.setUniform("footingsWindow", toWindow({map.covers.low - origin_, map.covers.high - origin_}));
}

void Renderer::Scene::setHeat(const HeatLayer* layer, const Cutaway& stage) {
    heat_->setMesh(layer != nullptr ? heatMeshOf(*layer, stage) : TriangleMesh());
    if (layer != nullptr) {
        const Qt3DRender::QTexture2D* old = std::exchange(heatAtlas_, new Qt3DRender::QTexture2D(graph_.root()));
        heatAtlas_->addTextureImage(new ImageSource(layer->atlas));
        graph_.setUniform("heatAtlas", QVariant::fromValue(heatAtlas_));
        delete old;
        graph_.load();
    }
}

void Renderer::Scene::aim(const Projection& view) {
    const Camera& camera = view.camera();
    graph_.setUniform("clipMatrix", QMatrix4x4(view.clipMatrix(origin_).data()));
    graph_.setUniform("eye", toVector(view.eye() - raised(origin_, 0)));
    // The air clears as the camera rises, so that a large site seen whole is not lost in haze.
    const double height = std::abs(view.eye().z - camera.floor.value);
    graph_.setUniform("hazeRange",
                      QVector2D(static_cast<float>(18 + 1.6 * height), static_cast<float>(1 / (170 + 7 * height))));

    // From straight above, a wall's shadow would be taken for a wall. Among many walls, they are faint from any side.
    const double overhead = eased(70, 88, toDegrees(camera.tilt));
    graph_.setUniform("shadowStrength", static_cast<float>((indoors_ ? 0.45 : 1) * (1 - overhead)));

    const double halfHeight = view.size().height / 2.0;
    const double focalPixels = view.scaleAt(camera.focus) * camera.range.value;
    graph_.setUniform("sightAhead", toVector(view.forward() * focalPixels));
    graph_.setUniform("sightRight", toVector(view.right() * (view.size().width / 2.0)));
    graph_.setUniform("sightUp", toVector(view.up() * halfHeight));
    graph_.setUniform("horizon",
                      static_cast<float>(std::tan(std::min(camera.tilt.value, 1.57)) * focalPixels / halfHeight));
}

void Renderer::Scene::castShadows(const Projection& view, Fineness fineness) {
    const Box near = sun_.windowFor(view, 3.2);
    const Box far = sun_.windowFor(view, 18);
    const auto fits = [&](const Box& made, const Box& wanted) {
        return fineness == Fineness::Coarse ? servesFor(made, wanted)
                                            : made.low == wanted.low && made.high == wanted.high;
    };
    if (!fits(nearWindow_, near) || !fits(farWindow_, far)) {
        nearWindow_ = near;
        farWindow_ = far;
        stage_->chooseCasters(view, sun_, far);
        graph_.castShadows(toWindow(near), toWindow(far));
    }
}

void Renderer::Scene::drawBackdrop(const Projection& view, Fineness fineness, PictureSize size, int strip, int strips) {
    aim(view);
    castShadows(view, fineness);
    stage_->chooseFor(view, fineness);
    graph_.drawBackdrop(fineness, size, strip, strips);
}

void Renderer::Scene::place(const Projection& view, const LiveScene& scene, Fineness fineness) {
    aim(view);
    // The backdrop may be an old one, and the shadow map have been cast for other views since.
    castShadows(view, fineness);
    for (const Detail detail : kDetails) {
        bodies_[static_cast<std::size_t>(detail)]->setInstances(scene.crowd.figures(detail));
        shadows_[static_cast<std::size_t>(detail)]->setInstances(scene.crowd.figures(detail));
    }
    puppets_->setMesh(scene.crowd.puppets().bodies());
    puppetShadows_->setMesh(scene.crowd.puppets().shadows());
    if (movers_->show(scene.take, scene.crowd.movers(), scene.crowd.bodies(), view, scene.relief, scene.effects)) {
        graph_.load();
    }
    fittings_->setMesh(scene.fittings);
    marks_->setMesh(scene.marks);
    stains_->setInstances(instancesOf(scene.effects.stains, view, origin_));
    vapours_->setInstances(instancesOf(scene.effects.vapours, view, origin_));
}

Renderer::Renderer() : scene_(std::make_unique<Scene>()) {}

Renderer::~Renderer() = default;

void Renderer::setStage(const Cutaway& stage, const Scenery& scenery) {
    scene_->setStage(stage, scenery);
    coarseView_.reset();
    fineView_.reset();
}

void Renderer::setHeat(const HeatLayer* layer, const Cutaway& stage) {
    scene_->setHeat(layer, stage);
}

void Renderer::setLook(const RenderLook& look) {
    if (look == look_) {
        return;
    }
    useColoursOf(scene_->graph(), look);
    if (std::exchange(look_, look).style != look.style) {
        useStyle(scene_->graph(), look.style);
    }
    coarseView_.reset();
    fineView_.reset();
}

QImage Renderer::backdropPicture(Fineness fineness, PictureSize texels, PictureSize size) {
    FrameGraph& graph = scene_->graph();
    if (!isDrawn()) {
        return fittedBackdrop(graph.readBackdrop(fineness), size);
    }
    useLinesOf(graph, look_, InkedLayer::Stage, texels, size);
    return fittedBackdrop(graph.inkBackdrop(fineness, texels), size);
}

QImage Renderer::liveLayer(Fineness fineness, PictureSize texels, PictureSize size) {
    FrameGraph& graph = scene_->graph();
    if (!isDrawn()) {
        return graph.drawLiveLayer(fineness, texels);
    }
    useLinesOf(graph, look_, InkedLayer::Live, texels, size);
    return graph.inkLiveLayer(fineness, texels);
}

const QImage& Renderer::finePicture(const Projection& view, PictureSize size) {
    if (finePicture_.size() != QSize(size.width, size.height)) {
        finePicture_ = backdropPicture(Fineness::Fine, fineSize(view.size()), size);
    }
    return finePicture_;
}

bool Renderer::refinedFor(const Projection& view) const {
    return fineView_ == view && fineStripsDone_ == stripsOf(view.size());
}

void Renderer::refine(const Projection& view) {
    if (fineView_ != view) {
        fineView_ = view;
        fineStripsDone_ = 0;
        finePicture_ = {};
    }
    if (!refinedFor(view)) {
        scene_->drawBackdrop(view, Fineness::Fine, fineSize(view.size()), fineStripsDone_++, stripsOf(view.size()));
    }
}

QImage Renderer::draw(const Projection& view, const LiveScene& scene, Quality quality) {
    const PictureSize size = view.size();
    if (quality == Quality::Draft) {
        return refinedFor(view) ? draftOverFine(view, scene) : draftOverCoarse(view, scene);
    }
    if (!refinedFor(view)) {
        scene_->drawBackdrop(view, Fineness::Fine, fineSize(size), 0, 1);
        fineView_ = view;
        fineStripsDone_ = stripsOf(size);
        finePicture_ = {};
    }
    scene_->place(view, scene, Fineness::Fine);
    if (!isDrawn()) {
        return scene_->graph().compose(Fineness::Fine, fineSize(size), size);
    }
    const QImage live = liveLayer(Fineness::Fine, fineSize(size), size);
    return live.isNull() ? live
                         : laidOver(finePicture(view, size), live.scaled(size.width, size.height, Qt::IgnoreAspectRatio,
                                                                         Qt::SmoothTransformation));
}

QImage Renderer::draftOverFine(const Projection& view, const LiveScene& scene) {
    const PictureSize size = scaled(view.size(), 1, kMostStillPixels);
    // Most edges of a person are upright, so two samples side by side do nearly as well as four.
    const int samples = !isDrawn() && 2.0 * size.width * size.height <= kMostStillPixels ? 2 : 1;
    scene_->place(view, scene, Fineness::Fine);
    const QImage& backdrop = finePicture(view, size);
    return laidOver(backdrop, liveLayer(Fineness::Fine, {samples * size.width, size.height}, size));
}

QImage Renderer::draftOverCoarse(const Projection& view, const LiveScene& scene) {
    const PictureSize size = scaled(view.size(), 1, kMostMovingPixels);
    if (coarseView_ != view) {
        scene_->drawBackdrop(view, Fineness::Coarse, size, 0, 1);
        coarsePicture_ = backdropPicture(Fineness::Coarse, size, size);
        coarseView_ = view;
    }
    scene_->place(view, scene, Fineness::Coarse);
    return laidOver(coarsePicture_, liveLayer(Fineness::Coarse, size, size));
}

} // namespace troupe
