#pragma once

#include "core/take/take.h"
#include "viewport/camera/framing.h"
#include "viewport/render/graphics.h"
#include "viewport/view_options.h"

#include <QImage>

namespace troupe {

class Presenter;
struct HeatLayer;

struct Still {
    QImage image;
    /// Why it is a plan of the whole stage, whatever the camera. Empty if it is in 3D.
    QString whyPlan;
};

/// Where a picture is taken from, and what is left out of it.
struct Vantage {
    Camera camera;
    Level top = kEveryLevel;
    /// Whoever the camera is inside.
    ActorId hidden;
};

/// Draws moments of one take in full quality, with speech and the credit but no labels. It keeps the stage loaded,
/// yet no picture depends on those before it.
class Photographer {
public:
    Photographer(const Graphics& graphics, std::shared_ptr<const Take> take);
    ~Photographer();

    /// Lays it on the floors of every picture from now on, with its legend.
    void setHeat(std::shared_ptr<const HeatLayer> heat);
    /// Throws `Failure` if the take is damaged.
    Still draw(double seconds, const Vantage& vantage, PictureSize size);

private:
    std::unique_ptr<Presenter> presenter_;
};

/// How much larger than in the window the words on a picture of that size are.
double wordEnlargement(PictureSize size);

} // namespace troupe
