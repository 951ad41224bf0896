#pragma once

#include "core/scenery/levels.h"
#include "viewport/effects/effects.h"
#include "viewport/overlay/annotations.h"

#include <QImage>

namespace troupe {

struct HeatLayer;
struct Streetscape;
struct Tier;

/// The stage in two dimensions, drawn without OpenGL. The camera must look straight down.
class PlanPainter {
public:
    PlanPainter(const Take& take, const Cutaway& stage, const Streetscape& streets);

    /// `heat` may be null.
    QImage draw(const Projection& view, double seconds, std::span<const ActorPose> poses,
                const std::vector<GroundMark>& marks, const Effects& effects, const HeatLayer* heat = nullptr);

private:
    struct Patch {
        Area area;
        QColor fill;
        QColor edge = Qt::transparent;
    };

    void addTier(const Tier& tier, const Streetscape& streets);
    void addStreets(const Streetscape& streets);
    void addFlight(const Flight& flight);
    void addProp(const Prop& prop, const Model& model);
    void drawStage(const Projection& view);

    const Take* take_;
    const Layout* layout_;
    Level top_;
    /// From the bottom up.
    std::vector<Patch> patches_;
    std::optional<Projection> stageView_;
    QImage stage_;
};

} // namespace troupe
