#include "app/studio/window/directing/live_commands.h"

#include "app/studio/window/directing/look_commands.h"
#include "app/studio/window/status_line.h"
#include "app/studio/window/view_area.h"
#include "app/studio/window/window_parts.h"
#include "editors/common/wording.h"
#include "editors/playback/workspace.h"
#include "editors/steering/key_pad.h"
#include "editors/steering/pilot.h"
#include "editors/steering/steering_lane.h"
#include "editors/timeline/timeline.h"
#include "editors/timeline/track_view.h"
#include "viewport/camera/camera.h"
#include "viewport/viewport.h"

#include <QMainWindow>
#include <QMenu>

namespace troupe {
namespace {

struct LiveCommands {
    Q_DECLARE_TR_FUNCTIONS(troupe::LiveCommands)
};

QAction* addSteerCommand(const WindowParts& parts, Pilot& pilot) {
    Playback& playback = parts.workspace.playback;
    QAction* steer =
        parts.directMenu.addAction({}, Qt::CTRL | Qt::Key_T, &pilot, [&pilot, &playback, &views = parts.views] {
            if (pilot.active()) {
                pilot.stop();
                return;
            }
            pilot.steer(playback.selection());
            if (pilot.active()) {
                views.showStage();
                views.viewport().setFocus();
            }
        });
    steer->setObjectName("steer");
    const auto display = [steer, &pilot, &playback] {
        steer->setText(pilot.active() ? LiveCommands::tr("Finish steering") : LiveCommands::tr("Steer"));
        steer->setToolTip(
            pilot.active()
                ? LiveCommands::tr("Keep the keys in the script, and simulate the rest (Esc)")
                : LiveCommands::tr("Steer the selected actor from the keyboard, from the playhead on (Ctrl+T)"));
        steer->setEnabled(pilot.active() || playback.selection().valid());
    };
    QObject::connect(&pilot, &Pilot::stateChanged, steer, display);
    QObject::connect(&playback, &Playback::selectionChanged, steer, display);
    display();
    return steer;
}

/// Hands that steer cannot move the view as well, so a free one goes along once the actor nears its edge.
void keepInView(Viewport& viewport, const Pilot& pilot) {
    const bool isFree = viewport.cameraMode() == CameraMode::Orbit && viewport.cameraInUse().empty();
    const std::optional<Camera> camera = isFree && !pilot.keysDown().empty() ? viewport.view() : std::nullopt;
    if (!camera) {
        return;
    }
    Playback& playback = pilot.workspace().playback;
    playback.read([&](const Take& take) {
        // With a radius below zero, a sphere is seen only if its middle is that far inside the view.
        constexpr double kMargin = -0.4;
        const auto pose =
            playback.selection().valid() ? take.poseOf(playback.selection(), playback.time()) : std::nullopt;
        const Projection view(*camera, {viewport.width(), viewport.height()});
        if (pose && !view.sees({raised(pose->position.point, pose->elevation.value + 1), kMargin})) {
            viewport.setCameraMode(CameraMode::Follow);
        }
    });
}

void addSteering(const WindowParts& parts) {
    auto* pilot = new Pilot(parts.workspace, &parts.window);
    Viewport& viewport = parts.views.viewport();
    new KeyPad(*pilot, viewport);
    QAction* steer = addSteerCommand(parts, *pilot);
    viewport.addCommand(steer);

    auto* lane = new SteeringLane(*pilot, parts.timeline.tracks().axis(), &parts.timeline);
    parts.timeline.addLane(lane);
    QObject::connect(&parts.timeline.tracks(), &TrackView::redrawn, lane, qOverload<>(&QWidget::update));
    QObject::connect(lane, &SteeringLane::steeringRequested, steer, &QAction::trigger);

    QObject::connect(pilot, &Pilot::noted, &parts.status, &StatusLine::note);
    QObject::connect(pilot, &Pilot::stateChanged, &parts.status, [pilot, &status = parts.status] {
        status.setActivity(pilot->active()
                               ? LiveCommands::tr("Steering %1. Esc finishes.").arg(toQt(pilot->stretch().actor))
                               : QString());
    });
    QObject::connect(pilot, &Pilot::progressed, &viewport, [pilot, &viewport] { keepInView(viewport, *pilot); });
}

} // namespace

void addLiveCommands(const WindowParts& parts) {
    parts.directMenu.addSeparator();
    addSteering(parts);
    parts.viewMenu.addSeparator();
    parts.viewMenu.addMenu(&parts.views.viewport().overlayMenu());
    new LookCommands(parts);
}

} // namespace troupe
