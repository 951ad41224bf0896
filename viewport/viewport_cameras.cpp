// The members of `Viewport` that decide where it looks from.
#include "viewport/camera/filming.h"
#include "viewport/camera/picking.h"
#include "viewport/viewport_state.h"

namespace troupe {
namespace {

std::optional<Camera> firstOf(const std::vector<NamedCamera>& cameras) {
    return cameras.empty() ? std::nullopt : std::optional(cameraOf(cameras.front()));
}

} // namespace

void Viewport::noteFirstCamera(const Layout& layout) {
    state_->untouched |= std::exchange(state_->firstCamera, firstOf(layout.cameras)) != firstOf(layout.cameras);
    state_->needsOpening = state_->untouched;
}

const Viewfinder& Viewport::viewfinder() const {
    state_->viewfinder.follow(state_->presenter.take() != nullptr ? &state_->presenter.layout() : nullptr);
    return state_->viewfinder;
}

const NamedCamera* Viewport::namedCamera() const {
    return showsPlan() ? nullptr : viewfinder().cameraAt(fromSeconds(state_->presenter.time()));
}

bool Viewport::useCamera(const std::string& name) {
    if (!viewfinder().has(name)) {
        return false;
    }
    withTake([&] {
        aim();
        state_->rig.setMode(CameraMode::Orbit);
        cameraMoved();
        state_->viewfinder.lookThrough(name);
        // The take that brings this version of the cameras is then no reason to go back to the opening view.
        state_->firstCamera = firstOf(viewfinder().film().cameras);
        aim();
    });
    return true;
}

std::string Viewport::cameraInUse() const {
    const NamedCamera* camera = namedCamera();
    return camera == nullptr ? std::string() : camera->name;
}

bool Viewport::showsFilm() const {
    return state_->viewfinder.showsFilm();
}

void Viewport::setFilm(const Film& film) {
    if (state_->viewfinder.setFilm(film)) {
        changed();
    }
}

void Viewport::setCameraMode(CameraMode mode) {
    state_->viewfinder.letGo();
    state_->rig.setMode(mode);
    if (mode == CameraMode::Follow || mode == CameraMode::Eyes) {
        // With nobody to go with, the button would seem to do nothing.
        withTake([this] {
            const Shot shot = aim();
            if (!selection().valid() && !showsPlan()) {
                setSelection(mostCentralActor(state_->presenter.poses(), shot.inFrame()));
                emit picked(selection());
            }
        });
    }
    changed();
}

CameraMode Viewport::cameraMode() const {
    return state_->rig.mode();
}

void Viewport::resetCamera() {
    state_->viewfinder.letGo();
    state_->untouched = state_->needsOpening = true;
    state_->presenter.setTopLevel(kEveryLevel);
    state_->rig.setMode(cameraMode() == CameraMode::Map ? CameraMode::Map : CameraMode::Orbit);
    changed();
}

void Viewport::showFilm() {
    useCamera({});
}

std::optional<Camera> Viewport::view() {
    std::optional<Camera> camera;
    withTake([&] { camera = aim().camera; });
    return camera;
}

const CameraRig& Viewport::rig() const {
    return state_->rig;
}

void Viewport::setView(const Camera& camera) {
    if (view() != camera) {
        state_->rig.lookThrough(camera);
        cameraMoved();
    }
}

void Viewport::frameActor(ActorId actor) {
    withTake([&] {
        aim();
        const Take& take = *state_->presenter.take();
        const auto subject = subjectOf(take, actor, state_->presenter.time());
        if (subject && !(state_->rig.tracking() && actor == selection())) {
            uncover(subject->feet, subject->level);
            state_->rig.centreOn(inPlan(subject->feet), subject->floor);
            cameraMoved();
        } else if (actor.index() < take.actors().size() && take.actors()[actor.index()].body == BodyKind::None) {
            bringIntoView(take.actors()[actor.index()].name);
        }
    });
}

void Viewport::framePiece(const std::string& name) {
    highlightPiece(name);
    withTake([&] { bringIntoView(name); });
}

void Viewport::bringIntoView(const std::string& piece) {
    const Extent extent = extentOfPiece(state_->presenter.layout(), piece);
    if (!extent.plan.empty()) {
        uncover(raised(boundsOf(extent.plan).centre(), extent.base.value),
                levelAt(state_->presenter.layout(), extent.base.value));
        state_->rig.frame(extent, aim().frame);
        cameraMoved();
    }
}

void Viewport::setTopLevel(Level top) {
    state_->presenter.setTopLevel(top);
    withTake([&] {
        if (state_->rig.tracking()) {
            // The actor's level would take over again at once.
            state_->rig.lookThrough(state_->rig.camera());
        }
        const Metres floor = aim().camera.floor;
        state_->rig.setFloor(top == kEveryLevel ? std::max(floor, Metres{})
                                                : state_->presenter.layout().elevationOf(top));
        state_->untouched = false;
    });
    changed();
}

Level Viewport::topLevel() const {
    return state_->presenter.topLevel();
}

void Viewport::stepFloors(int step) {
    withTake([&] {
        const std::vector<Level> levels = stackedLevels(state_->presenter.layout());
        const auto next = std::ranges::find(levels, state_->presenter.cutaway().top) - levels.begin() + step;
        setTopLevel(next + 1 >= std::ssize(levels)
                        ? kEveryLevel
                        : levels[static_cast<std::size_t>(std::max<std::ptrdiff_t>(next, 0))]);
    });
}

void Viewport::uncover(Point3 point, Level level) {
    const Cutaway stage = state_->presenter.cutaway();
    if (!stage.shows(level) || std::isfinite(stage.distanceToFloors({point + kUp * 0.1, kUp}))) {
        state_->presenter.setTopLevel(level);
    }
}

void Viewport::cameraMoved() {
    state_->viewfinder.letGo();
    state_->untouched = state_->needsOpening = false;
    changed();
}

Shot Viewport::aim() {
    State& state = *state_;
    const Take& take = *state.presenter.take();
    const PictureSize frame{width(), height()};
    if (std::exchange(state.needsOpening, false)) {
        state.rig.open(take.header().layout, frame);
        // A driven camera has no spot of its own to open on.
        const std::vector<NamedCamera>& cameras = take.header().layout.cameras;
        if (!cameras.empty() && cameras.front().driven && cameraMode() == CameraMode::Orbit) {
            state.viewfinder.lookThrough(cameras.front().name);
        }
    }
    if (const NamedCamera* named = namedCamera()) {
        state.rig.lookThrough(cameraAt(*named, take, state.presenter.time()));
    }
    if (cameraMode() == CameraMode::Follow || cameraMode() == CameraMode::Eyes) {
        const auto subject = subjectOf(take, selection(), state.presenter.time());
        state.rig.track(subject);
        // Through somebody's eyes, the floor above is the ceiling.
        if (subject && topLevel() != (cameraMode() == CameraMode::Eyes ? kEveryLevel : subject->level)) {
            state.presenter.setTopLevel(cameraMode() == CameraMode::Eyes ? kEveryLevel : subject->level);
            QTimer::singleShot(0, this, &Viewport::showControls);
        }
    }
    state.emphasis.hidden = state.rig.looksThroughEyes() ? selection() : ActorId{};
    const Camera camera = state.rig.camera();
    return {cameraMode() == CameraMode::Follow ? clearOfBuildings(state.presenter.cutaway(), camera) : camera, frame,
            devicePixelRatioF()};
}

} // namespace troupe
