#include "viewport/render/frame_graph.h"

#include "viewport/render/graphics.h"

#include <QVector2D>
#include <QVector4D>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QCameraSelector>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderStateSet>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QScissorTest>
#include <Qt3DRender/QSortPolicy>
#include <Qt3DRender/QSubtreeEnabler>
#include <Qt3DRender/QTechniqueFilter>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QViewport>

namespace troupe {
namespace {

using namespace Qt3DRender;

/// A capture is answered in the round after it is drawn. Many more than that mean that it never will be.
constexpr int kMostRounds = 20;

QRenderTargetSelector* addTarget(QFrameGraphNode* parent) {
    auto* selector = new QRenderTargetSelector(parent);
    selector->setTarget(new QRenderTarget(selector));
    return selector;
}

QAbstractTexture* attach(QRenderTargetSelector* selector, QRenderTargetOutput::AttachmentPoint point) {
    const bool depth = point == QRenderTargetOutput::Depth;
    auto* texture = new QTexture2D(selector);
    texture->setFormat(depth ? QAbstractTexture::D32F : QAbstractTexture::RGBA8_UNorm);
    texture->setMinificationFilter(depth ? QAbstractTexture::Nearest : QAbstractTexture::Linear);
    texture->setMagnificationFilter(texture->minificationFilter());
    auto* output = new QRenderTargetOutput;
    output->setAttachmentPoint(point);
    output->setTexture(texture);
    selector->target()->addOutput(output);
    return texture;
}

QRenderPassFilter* addPhase(QFrameGraphNode* parent, DrawPhase phase, Fineness fineness = Fineness::Coarse) {
    auto* filter = new QRenderPassFilter(parent);
    filter->addMatch(filterKeyOf(phase, fineness));
    return filter;
}

QClearBuffers* addClearing(QFrameGraphNode* parent, QClearBuffers::BufferType buffers, const QColor& colour = {}) {
    auto* clearing = new QClearBuffers(parent);
    clearing->setBuffers(buffers);
    clearing->setClearColor(colour);
    return clearing;
}

/// Another way to the textures of `other`.
QRenderTargetSelector* addTargetOf(QFrameGraphNode* parent, const QRenderTargetSelector* other) {
    auto* selector = new QRenderTargetSelector(parent);
    selector->setTarget(other->target());
    return selector;
}

QRenderCapture* addCapture(QRenderTargetSelector* target) {
    auto* capture = new QRenderCapture(target);
    new QNoDraw(capture);
    return capture;
}

/// Left alone, Qt 3D draws batches in the order of their addresses, and where two surfaces are equally far, a pixel
/// then differs from run to run. It can sort only by distance, so each batch claims one, from a camera that no shader
/// reads.
QFrameGraphNode* addFixedOrder(QFrameGraphNode* parent, Qt3DCore::QEntity* root) {
    auto* selector = new QCameraSelector(parent);
    selector->setCamera(new QCamera(root));
    auto* order = new QSortPolicy(selector);
    order->setSortTypes(QList<QSortPolicy::SortType>{QSortPolicy::FrontToBack});
    return order;
}

void addLivePhases(QRenderTargetSelector* live) {
    addPhase(addClearing(live, QClearBuffers::ColorDepthBuffer, QColor(0, 0, 0, 0)), DrawPhase::Shadows);
    for (const DrawPhase phase :
         {DrawPhase::Heat, DrawPhase::Stains, DrawPhase::Marks, DrawPhase::Bodies, DrawPhase::Vapours}) {
        addPhase(live, phase);
    }
}

} // namespace

void FrameGraph::Target::resize(PictureSize size) const {
    for (QAbstractTexture* texture : {colour, depth}) {
        if (texture != nullptr) {
            texture->setSize(size.width, size.height);
        }
    }
}

FrameGraph::FrameGraph()
    : engine_(std::make_unique<Qt3DCore::QAspectEngine>()),
      root_(new Qt3DCore::QEntity),
      top_(new QRenderSurfaceSelector),
      uniforms_(new QTechniqueFilter(addFixedOrder(new QViewport(top_), root_))) {
    // Qt 3D takes both its renderer and its format from these globals, and offers no other way to choose them.
    qputenv("QT3D_RENDERER", "opengl");
    QSurfaceFormat::setDefaultFormat(neededFormat());
    surface_.setFormat(neededFormat());
    surface_.create();
    top_->setSurface(&surface_);
    top_->setExternalRenderTargetSize({1, 1});

    idling_ = addJob();
    new QNoDraw(idling_);
    addCastingJob();
    addBackdropJob(Fineness::Coarse);
    addBackdropJob(Fineness::Fine);
    addComposingJob();
    addLiveJob();
    addInkingJob();

    auto* settings = new QRenderSettings;
    settings->setActiveFrameGraph(top_);
    settings->setRenderPolicy(QRenderSettings::OnDemand);
    root_->addComponent(settings);
    engine_->setRunMode(Qt3DCore::QAspectEngine::Manual);
    engine_->registerAspect(new QRenderAspect);
    engine_->setRootEntity(Qt3DCore::QEntityPtr(root_));
}

FrameGraph::~FrameGraph() {
    engine_->setRootEntity({});
}

void FrameGraph::setUniform(const char* name, const QVariant& value) {
    QParameter*& parameter = parameters_[name];
    if (parameter == nullptr) {
        parameter = new QParameter(QLatin1String(name), value);
        uniforms_->addParameter(parameter);
    }
    parameter->setValue(value);
}

QFrameGraphNode* FrameGraph::addJob() {
    jobs_.push_back(new QSubtreeEnabler(uniforms_));
    jobs_.back()->setEnabled(false);
    return jobs_.back();
}

void FrameGraph::addCastingJob() {
    casting_ = addJob();
    QRenderTargetSelector* target = addTarget(casting_);
    QAbstractTexture* map = attach(target, QRenderTargetOutput::Depth);
    map->setSize(2 * kShadowSize, kShadowSize);
    map->setMinificationFilter(QAbstractTexture::Linear);
    map->setMagnificationFilter(QAbstractTexture::Linear);
    map->setComparisonMode(QAbstractTexture::CompareRefToTexture);
    map->setComparisonFunction(QAbstractTexture::CompareLessEqual);
    setUniform("shadowMap", QVariant::fromValue(map));
    setUniform("shadowTexel", 1.0F / kShadowSize);

    new QNoDraw(addClearing(target, QClearBuffers::DepthBuffer));
    for (const int half : {0, 1}) {
        auto* viewport = new QViewport(target);
        viewport->setNormalizedRect({0.5 * half, 0, 0.5, 1});
        castWindows_[half] = new QParameter(QStringLiteral("castWindow"), QVector4D());
        addPhase(viewport, DrawPhase::Casting)->addParameter(castWindows_[half]);
    }
}

void FrameGraph::addBackdropJob(Fineness fineness) {
    Backdrop& backdrop = backdrops_[static_cast<std::size_t>(fineness)];
    backdrop.job = addJob();
    QRenderTargetSelector* target = addTarget(backdrop.job);
    backdrop.target = {target, attach(target, QRenderTargetOutput::Color0), attach(target, QRenderTargetOutput::Depth)};
    auto* states = new QRenderStateSet(target);
    backdrop.strip = new QScissorTest;
    states->addRenderState(backdrop.strip);

    // Shows between the edge of the land and the horizon, and so is `kHaze` of light.glsl.
    const QColor haze = QColor::fromRgbF(0.85F, 0.885F, 0.935F, 0);
    addPhase(addClearing(states, QClearBuffers::ColorDepthBuffer, haze), DrawPhase::Solids, fineness);
    for (const DrawPhase phase : {DrawPhase::Grounds, DrawPhase::Distance, DrawPhase::Paint}) {
        addPhase(states, phase, fineness);
    }
    backdrop.reading.job = addJob();
    backdrop.reading.capture = addCapture(addTargetOf(backdrop.reading.job, target));
}

void FrameGraph::addComposingJob() {
    composing_.job = addJob();
    QRenderTargetSelector* live = addTarget(composing_.job);
    live_ = {live, attach(live, QRenderTargetOutput::Color0), attach(live, QRenderTargetOutput::Depth)};
    addLivePhases(live);
    setUniform("liveLayer", QVariant::fromValue(live_.colour));

    QRenderTargetSelector* picture = addTarget(composing_.job);
    picture_ = {picture, attach(picture, QRenderTargetOutput::Color0)};
    addPhase(picture, DrawPhase::Composite);
    composing_.capture = addCapture(picture);
}

void FrameGraph::addLiveJob() {
    drawingLive_.job = addJob();
    QRenderTargetSelector* live = addTargetOf(drawingLive_.job, live_.selector);
    addLivePhases(live);
    drawingLive_.capture = addCapture(live);
}

void FrameGraph::addInkingJob() {
    inking_.job = addJob();
    QRenderTargetSelector* picture = addTargetOf(inking_.job, picture_.selector);
    addPhase(picture, DrawPhase::Composite);
    inking_.capture = addCapture(picture);
}

void FrameGraph::run(QFrameGraphNode* job) {
    for (QFrameGraphNode* each : jobs_) {
        each->setEnabled(each == job);
    }
    engine_->processFrame();
}

void FrameGraph::load() {
    // One round starts OpenGL, the next compiles the shaders, and the last learns their inputs.
    for (int round = 0; round < 3; ++round) {
        setUniform("round", round);
        run(idling_);
    }
}

void FrameGraph::castShadows(const QVector4D& nearWindow, const QVector4D& farWindow) {
    castWindows_[0]->setValue(nearWindow);
    castWindows_[1]->setValue(farWindow);
    setUniform("nearWindow", nearWindow);
    setUniform("farWindow", farWindow);
    run(casting_);
}

void FrameGraph::drawBackdrop(Fineness fineness, PictureSize size, int strip, int strips) {
    const Backdrop& backdrop = backdrops_[static_cast<std::size_t>(fineness)];
    backdrop.target.resize(size);
    backdrop.strip->setWidth(size.width);
    backdrop.strip->setBottom(size.height * strip / strips);
    backdrop.strip->setHeight(size.height * (strip + 1) / strips - backdrop.strip->bottom());
    run(backdrop.job);
}

void FrameGraph::prepareLiveLayer(Fineness fineness, PictureSize size) {
    const Target& backdrop = backdrops_[static_cast<std::size_t>(fineness)].target;
    setUniform("backdrop", QVariant::fromValue(backdrop.colour));
    setUniform("backdropDepth", QVariant::fromValue(backdrop.depth));
    setUniform("layerTexel", QVector2D(1.0F / static_cast<float>(size.width), 1.0F / static_cast<float>(size.height)));
    live_.resize(size);
}

QImage FrameGraph::read(const Reading& reading) {
    const std::unique_ptr<QRenderCaptureReply> reply(reading.capture->requestCapture());
    for (int round = 0; round < kMostRounds && !reply->isComplete(); ++round) {
        run(reading.job);
    }
    return reply->image();
}

QImage FrameGraph::compose(Fineness fineness, PictureSize liveSize, PictureSize size) {
    prepareLiveLayer(fineness, liveSize);
    picture_.resize(size);
    return read(composing_);
}

QImage FrameGraph::readBackdrop(Fineness fineness) {
    return read(backdrops_[static_cast<std::size_t>(fineness)].reading);
}

QImage FrameGraph::drawLiveLayer(Fineness fineness, PictureSize size) {
    prepareLiveLayer(fineness, size);
    return read(drawingLive_);
}

void FrameGraph::prepareInking(const Target& layer, PictureSize size) {
    setUniform("inked", QVariant::fromValue(layer.colour));
    setUniform("inkedDepth", QVariant::fromValue(layer.depth));
    picture_.resize(size);
}

QImage FrameGraph::inkBackdrop(Fineness fineness, PictureSize size) {
    prepareInking(backdrops_[static_cast<std::size_t>(fineness)].target, size);
    return read(inking_);
}

QImage FrameGraph::inkLiveLayer(Fineness fineness, PictureSize size) {
    prepareLiveLayer(fineness, size);
    prepareInking(live_, size);
    return read(composing_);
}

} // namespace troupe
