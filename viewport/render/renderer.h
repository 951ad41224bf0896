#pragma once

#include "core/scenery/levels.h"
#include "viewport/effects/effects.h"
#include "viewport/people/crowd_frame.h"

#include <QImage>

#include <memory>

namespace troupe {

struct HeatLayer;
struct Scenery;
enum class Fineness : std::uint8_t;

/// All that moves in one picture.
struct LiveScene {
    const Take& take;
    const CrowdFrame& crowd;
    const Relief& relief;
    /// The leaves of doors, the lamps that are lit, and hoses.
    const TriangleMesh& fittings;
    const TriangleMesh& marks;
    const Effects& effects;
};

/// Draws a stage with Qt 3D. Most of a picture does not change while the camera is still, so it is kept as a backdrop
/// and only what moves is drawn anew. There are two backdrops: a coarse one that keeps up with a moving camera, and a
/// fine one that can be drawn a strip at a time. Only make one if `probeGraphics` says that OpenGL is usable.
class Renderer {
public:
    Renderer();
    ~Renderer();

    /// Must come before the rest.
    void setStage(const Cutaway& stage, const Scenery& scenery);
    /// Another style takes a moment, to compile its shaders.
    void setLook(const RenderLook& look);
    /// Lays it on the floors, or takes it off if it is null. Call it again after `setStage`.
    void setHeat(const HeatLayer* layer, const Cutaway& stage);

    /// Does a short part of the work on the fine backdrop for the view.
    void refine(const Projection& view);
    [[nodiscard]] bool refinedFor(const Projection& view) const;

    /// A draft uses the fine backdrop if that happens to be ready. Null if OpenGL fails.
    QImage draw(const Projection& view, const LiveScene& scene, Quality quality);

private:
    class Scene;

    [[nodiscard]] bool isDrawn() const { return look_.style != RenderStyle::Shaded; }
    /// These two have their lines, if the look has any. The backdrop was drawn with `texels`, and is brought to `size`.
    QImage backdropPicture(Fineness fineness, PictureSize texels, PictureSize size);
    QImage liveLayer(Fineness fineness, PictureSize texels, PictureSize size);
    const QImage& finePicture(const Projection& view, PictureSize size);
    QImage draftOverFine(const Projection& view, const LiveScene& scene);
    QImage draftOverCoarse(const Projection& view, const LiveScene& scene);

    std::unique_ptr<Scene> scene_;
    RenderLook look_;
    std::optional<Projection> coarseView_;
    std::optional<Projection> fineView_;
    int fineStripsDone_ = 0;
    /// The backdrops at the size of a draft. The fine one is null until a draft has needed it.
    QImage coarsePicture_;
    QImage finePicture_;
};

} // namespace troupe
