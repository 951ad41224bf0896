#pragma once

#include "viewport/camera/camera_rig.h"
#include "viewport/camera/viewfinder.h"
#include "viewport/presenter.h"
#include "viewport/viewport.h"

namespace troupe {

class CameraSteering;

struct Viewport::State {
    explicit State(const Graphics& graphics)
        : presenter(graphics), quality(graphics.inSoftware ? Quality::Draft : Quality::Full) {}

    Presenter presenter;
    Quality quality;
    CameraRig rig;
    const CameraSteering* steering = nullptr;
    Emphasis emphasis{.measureSites = true};
    bool playing = false;

    /// Whether the camera is still the opening one, which is fitted again whenever the stage or the widget changes.
    bool untouched = true;
    bool needsOpening = true;
    std::optional<Camera> firstCamera;
    Viewfinder viewfinder;
    Film listedFilm;
    std::vector<Storey> listedStoreys;

    Picture picture;
    std::optional<Projection> pictureView;
    bool stale = true;
    bool building = false;
    QString placeholder;
    QString prompt;
    QString title;
    QString heatNote;
    std::function<void(QPainter&, const Projection&)> overlay;
    bool pictureIsFull = false;
};

} // namespace troupe
