#pragma once

#include "core/stage/film.h"
#include "viewport/camera/camera.h"
#include "viewport/overlay/overlay_choice.h"
#include "viewport/view_options.h"

#include <QList>
#include <QObject>
#include <QSize>

class QAction;
class QBoxLayout;
class QButtonGroup;
class QMenu;
class QToolButton;

namespace troupe {

class AxisGizmo;

/// The buttons that float over the picture. They report clicks, and show whatever they are told.
class ViewControls : public QObject {
    Q_OBJECT

public:
    struct State {
        CameraMode mode = CameraMode::Orbit;
        Quality quality = Quality::Full;
        bool paths = true;
        bool labels = true;
        /// There is only the map, at one quality.
        bool plan = false;
        Level top = kEveryLevel;
        OverlayChoice overlays;
        bool measureSites = true;
    };

    /// Lays itself out over `view`.
    explicit ViewControls(QWidget* view);

    void show(const State& state);
    /// Stacks the bars if they do not fit side by side.
    void fitWithin(int width);
    /// From the next fitting on, the commands stand beside or above what is painted in the bottom left corner.
    void keepClearOf(QSize corner) { corner_ = corner; }
    /// Of the bars at the top, in pixels of the view.
    [[nodiscard]] int bottom() const;
    void showCamera(const Camera& camera);
    void setFilm(const Film& film);
    /// Listed under the cameras.
    void addCameraCommand(QAction* command);
    /// A button at the foot of the picture, for as long as the command is enabled.
    void addCommand(QAction* command);
    /// For a view that only mirrors another.
    void hideAll();
    /// The ground is offered beside them. Without any, there is no choice of floors.
    void setStoreys(std::vector<Storey> storeys);
    [[nodiscard]] QMenu& overlayMenu() const { return *overlayMenu_; }

signals:
    void modeChosen(troupe::CameraMode mode);
    void cameraChosen(const std::string& name);
    void filmChosen();
    void openingViewChosen();
    void topLevelChosen(troupe::Level top);
    void qualityChosen(troupe::Quality quality);
    void pathsToggled(bool shown);
    void labelsToggled(bool shown);
    void measureSitesToggled(bool shown);
    void overlaysChosen(const troupe::OverlayChoice& overlays);

private:
    QWidget* makeCameraBar(QWidget* view);
    QWidget* makeOverlayBar(QWidget* view);
    QWidget* makeQualityBar(QWidget* view);
    void fillOverlayMenu();

    QBoxLayout* top_;
    QBoxLayout* foot_ = nullptr;
    QSize corner_{0, 0};
    QButtonGroup* modes_;
    QButtonGroup* qualities_;
    QMenu* cameraMenu_;
    QMenu* floorMenu_;
    QMenu* overlayMenu_;
    std::vector<std::pair<QAction*, bool OverlayChoice::*>> overlaySwitches_;
    AxisGizmo* gizmo_;
    QToolButton* floors_ = nullptr;
    QToolButton* cameras_ = nullptr;
    QToolButton* paths_ = nullptr;
    QToolButton* labels_ = nullptr;
    QToolButton* overlays_ = nullptr;
    QAction* measureSites_ = nullptr;
    QWidget* qualityBar_ = nullptr;
    QWidget* commandBar_ = nullptr;
    QList<QAction*> cameraCommands_;
    bool hidden_ = false;
};

} // namespace troupe
