#pragma once

#include "viewport/camera/camera.h"
#include "viewport/render/materials.h"

#include <QHash>
#include <QImage>
#include <QOffscreenSurface>
#include <QVariant>

#include <memory>

namespace Qt3DCore {
class QAspectEngine;
class QEntity;
} // namespace Qt3DCore

namespace Qt3DRender {
class QAbstractTexture;
class QFrameGraphNode;
class QParameter;
class QRenderCapture;
class QRenderPassFilter;
class QRenderSurfaceSelector;
class QRenderTargetSelector;
class QScissorTest;
class QTechniqueFilter;
} // namespace Qt3DRender

namespace troupe {

/// Runs Qt 3D without a window, one job at a time, into textures of its own. Between jobs it does nothing.
class FrameGraph {
public:
    /// Of each of the shadow map's two windows, in texels.
    static constexpr int kShadowSize = 2048;

    FrameGraph();
    ~FrameGraph();

    /// Owns all that is drawn.
    [[nodiscard]] Qt3DCore::QEntity* root() const { return root_; }
    void setUniform(const char* name, const QVariant& value);

    /// Call after adding to the scene. A job is run only once, so all that it draws must be ready by then.
    void load();

    /// Each window is a corner and a scale, as in `shadow.glsl`.
    void castShadows(const QVector4D& nearWindow, const QVector4D& farWindow);
    /// Draws one of `strips` level strips of a backdrop.
    void drawBackdrop(Fineness fineness, PictureSize size, int strip, int strips);
    /// Draws what moves on a layer of `liveSize`, and lays that over the backdrop. Null if OpenGL fails.
    QImage compose(Fineness fineness, PictureSize liveSize, PictureSize size);
    /// These two give the same layers apart, for the caller to put together. Null if OpenGL fails.
    QImage readBackdrop(Fineness fineness);
    QImage drawLiveLayer(Fineness fineness, PictureSize size);
    /// The same two with their lines, for a drawn style.
    QImage inkBackdrop(Fineness fineness, PictureSize size);
    QImage inkLiveLayer(Fineness fineness, PictureSize size);

private:
    struct Target {
        Qt3DRender::QRenderTargetSelector* selector = nullptr;
        Qt3DRender::QAbstractTexture* colour = nullptr;
        Qt3DRender::QAbstractTexture* depth = nullptr;

        void resize(PictureSize size) const;
    };

    /// A job that ends by reading back what it has drawn into.
    struct Reading {
        Qt3DRender::QFrameGraphNode* job = nullptr;
        Qt3DRender::QRenderCapture* capture = nullptr;
    };

    struct Backdrop {
        Qt3DRender::QFrameGraphNode* job = nullptr;
        Target target;
        Qt3DRender::QScissorTest* strip = nullptr;
        Reading reading;
    };

    Qt3DRender::QFrameGraphNode* addJob();
    void addCastingJob();
    void addBackdropJob(Fineness fineness);
    void addComposingJob();
    void addLiveJob();
    void addInkingJob();
    void prepareInking(const Target& layer, PictureSize size);
    void prepareLiveLayer(Fineness fineness, PictureSize size);
    QImage read(const Reading& reading);
    void run(Qt3DRender::QFrameGraphNode* job);

    QOffscreenSurface surface_;
    std::unique_ptr<Qt3DCore::QAspectEngine> engine_;
    Qt3DCore::QEntity* root_;
    Qt3DRender::QRenderSurfaceSelector* top_;
    Qt3DRender::QTechniqueFilter* uniforms_;
    QHash<QByteArray, Qt3DRender::QParameter*> parameters_;
    std::vector<Qt3DRender::QFrameGraphNode*> jobs_;

    Qt3DRender::QFrameGraphNode* idling_ = nullptr;
    Qt3DRender::QFrameGraphNode* casting_ = nullptr;
    std::array<Qt3DRender::QParameter*, 2> castWindows_{};
    std::array<Backdrop, 2> backdrops_;
    Reading composing_;
    Reading drawingLive_;
    Reading inking_;
    Target live_;
    Target picture_;
};

} // namespace troupe
