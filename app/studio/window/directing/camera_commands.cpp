#include "app/studio/window/directing/camera_commands.h"

#include "app/studio/window/navigator.h"
#include "app/studio/window/side_panel.h"
#include "app/studio/window/status_line.h"
#include "app/studio/window/view_area.h"
#include "app/studio/window/window_parts.h"
#include "editors/camera/camera_desk.h"
#include "editors/camera/camera_panel.h"
#include "editors/camera/film_lane.h"
#include "editors/timeline/timeline.h"
#include "editors/timeline/track_view.h"
#include "viewport/camera/camera.h"
#include "viewport/viewport.h"

#include <QMainWindow>
#include <QMenu>

namespace troupe {
namespace {

struct CameraCommands {
    Q_DECLARE_TR_FUNCTIONS(troupe::CameraCommands)
};

CameraDesk& makeDesk(const WindowParts& parts) {
    Viewport& viewport = parts.views.viewport();
    const auto view = [&viewport] {
        const std::optional<Camera> camera = viewport.view();
        return camera ? std::optional(CameraKey{{}, camera->eye(), camera->focus, camera->focalLength}) : std::nullopt;
    };
    auto* desk = new CameraDesk(parts.workspace, parts.picker, view, &parts.window);
    const auto showCameras = [desk, &viewport] { viewport.setFilm(desk->film()); };
    QObject::connect(desk, &CameraDesk::changed, &viewport, showCameras);
    showCameras();
    QObject::connect(desk, &CameraDesk::lookRequested, &viewport, &Viewport::useCamera);
    QObject::connect(&viewport, &Viewport::cameraChosen, desk, &CameraDesk::choose);
    QObject::connect(desk, &CameraDesk::refused, &parts.status, &StatusLine::note);
    QObject::connect(desk, &CameraDesk::formRequested, &parts.navigator,
                     [&navigator = parts.navigator](const std::string& camera) { navigator.open({"camera", camera}); });
    return *desk;
}

} // namespace

void addCameraCommands(const WindowParts& parts, SidePanel& side) {
    CameraDesk& desk = makeDesk(parts);
    auto* panel = new CameraPanel(desk);
    side.addPage(panel, CameraCommands::tr("Cameras"));
    const auto openPanel = [&side, panel, &views = parts.views] {
        views.setView(ViewArea::View::Stage);
        side.openPage(panel);
    };
    auto* lane = new FilmLane(desk, parts.timeline.tracks().axis(), &parts.timeline);
    parts.timeline.addLane(lane);
    QObject::connect(&parts.timeline.tracks(), &TrackView::redrawn, lane, qOverload<>(&QWidget::update));
    QObject::connect(lane, &FilmLane::cameraActivated, panel, openPanel);

    const auto add = [&](const QString& name, const QString& text, const QKeySequence& key,
                         const std::function<void()>& act) {
        QAction* action = parts.directMenu.addAction(text, key, &desk, act);
        action->setObjectName(name);
        return action;
    };
    Viewport& viewport = parts.views.viewport();
    viewport.addCameraCommand(add("addCamera", CameraCommands::tr("&Add a camera from this view"),
                                  Qt::CTRL | Qt::SHIFT | Qt::Key_A, [&desk, openPanel] {
                                      desk.addFromView();
                                      openPanel();
                                  }));
    viewport.addCameraCommand(add("editCameras", CameraCommands::tr("Edit the &cameras…"), {}, openPanel));
    const QList<QAction*> withCameras{
        add("keyCamera", CameraCommands::tr("Add a camera ke&y at the playhead"), Qt::Key_K,
            [&desk] { desk.addKey(); }),
        add("watchFilm", CameraCommands::tr("Watch the &film"), Qt::Key_C, [&viewport] { viewport.showFilm(); })};
    for (QAction* action : withCameras) {
        const auto enable = [&desk, action] { action->setEnabled(desk.current() != nullptr); };
        QObject::connect(&desk, &CameraDesk::changed, action, enable);
        enable();
    }
}

} // namespace troupe
