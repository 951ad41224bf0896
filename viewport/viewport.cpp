#include "viewport/viewport.h"

#include "core/scenery/bulk.h"
#include "viewport/camera/filming.h"
#include "viewport/camera/picking.h"
#include "viewport/camera/pointing.h"
#include "viewport/controls/steering.h"
#include "viewport/controls/view_controls.h"
#include "viewport/overlay/captions.h"
#include "viewport/overlay/map_legend.h"
#include "viewport/overlay/slate.h"
#include "viewport/presenter.h"

#include <QKeyEvent>
#include <QPainter>

namespace troupe {
namespace {

/// How long nothing must change before time is spent on full quality, and the pause between parts of that work.
constexpr int kRestMilliseconds = 180;
constexpr int kBreathMilliseconds = 10;
/// How often to look whether the stage has been built.
constexpr int kPollMilliseconds = 50;
/// Just below the controls, even when they take two rows.
constexpr double kPromptTop = 88;
constexpr double kPromptHeight = 56;

std::optional<Camera> firstOf(const std::vector<NamedCamera>& cameras) {
    return cameras.empty() ? std::nullopt : std::optional(cameraOf(cameras.front()));
}

} // namespace

struct Viewport::State {
    explicit State(const Graphics& graphics)
        : presenter(graphics), quality(graphics.inSoftware ? Quality::Draft : Quality::Full) {}

    Presenter presenter;
    Quality quality;
    CameraRig rig;
    const Steering* steering = nullptr;
    Emphasis emphasis;
    bool playing = false;

    /// Whether the camera is still the opening one, which is fitted again whenever the stage or the widget changes.
    bool untouched = true;
    bool needsOpening = true;
    std::optional<Camera> firstCamera;
    std::optional<Film> film;
    /// The name of the camera that the view goes with, which is empty for the film. Nothing for a free view.
    std::optional<std::string> lookingThrough;
    Film listedFilm;
    std::vector<Storey> listedStoreys;
    CameraMode announcedMode = CameraMode::Orbit;

    Picture picture;
    std::optional<Projection> pictureView;
    bool stale = true;
    bool building = false;
    QString placeholder;
    QString prompt;
    QString title;
    std::function<void(QPainter&, const Projection&)> overlay;
    bool pictureIsFull = false;
};

Viewport::Viewport(QWidget* parent) : Viewport(probeGraphics(), parent) {}

Viewport::Viewport(const Graphics& graphics, QWidget* parent)
    : QWidget(parent), state_(std::make_unique<State>(graphics)), controls_(new ViewControls(this)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(340, 200);
    setAccessibleName(tr("Stage"));
    refining_.setParent(this);
    refining_.setSingleShot(true);
    connect(&refining_, &QTimer::timeout, this, [this] { withTake([this] { refine(); }); });
    connectControls();
    changed();
}

Viewport::~Viewport() = default;

void Viewport::connectControls() {
    connect(controls_, &ViewControls::modeChosen, this, &Viewport::setCameraMode);
    connect(controls_, &ViewControls::cameraChosen, this, &Viewport::useCamera);
    connect(controls_, &ViewControls::cameraChosen, this, &Viewport::cameraChosen);
    connect(controls_, &ViewControls::filmChosen, this, &Viewport::showFilm);
    connect(controls_, &ViewControls::openingViewChosen, this, &Viewport::resetCamera);
    connect(controls_, &ViewControls::topLevelChosen, this, &Viewport::setTopLevel);
    connect(controls_, &ViewControls::qualityChosen, this, &Viewport::setQuality);
    connect(controls_, &ViewControls::pathsToggled, this, &Viewport::setPathsShown);
    connect(controls_, &ViewControls::labelsToggled, this, &Viewport::setLabelsShown);

    const auto* steering = state_->steering = new Steering(this, state_->rig);
    connect(steering, &Steering::pointerMoved, this, [this] {
        if (cameraMode() == CameraMode::Map) {
            update();
        }
    });
    connect(steering, &Steering::moved, this, &Viewport::cameraMoved);
    connect(steering, &Steering::moved, this, &Viewport::steered);
    connect(steering, &Steering::floorsStepped, this, &Viewport::stepFloors);
    connect(steering, &Steering::clicked, this, &Viewport::pick);
    connect(steering, &Steering::clickedToAdd, this, &Viewport::pickAlso);
    connect(steering, &Steering::menuAsked, this, &Viewport::askForMenu);
    connect(steering, &Steering::centringAsked, this, [this] { frameActor(selection()); });
}

void Viewport::withTake(FunctionRef<void()> work) {
    try {
        if (state_->presenter.take() != nullptr) {
            work();
        }
    } catch (const Failure& failure) {
        setTake(nullptr);
        // Queued, because this may be the middle of painting, which is no time to open a dialog.
        QTimer::singleShot(0, this, [this, problem = failure.diagnostic()] { emit failed(problem); });
    }
}

void Viewport::setTake(std::shared_ptr<const Take> take) {
    if (take) {
        const Layout& layout = take->header().layout;
        state_->untouched |= std::exchange(state_->firstCamera, firstOf(layout.cameras)) != firstOf(layout.cameras);
        state_->needsOpening = state_->untouched;
    }

    state_->presenter.setTake(std::move(take));
    state_->pictureView.reset();
    changed();
}

void Viewport::setPlaceholder(const QString& words) {
    state_->placeholder = words;
    update();
}

void Viewport::takeGrew() {
    state_->presenter.takeGrew();
    state_->stale = true;
    update();
}

void Viewport::setTime(double seconds) {
    const double before = state_->presenter.time();
    state_->presenter.setTime(seconds);
    if (state_->presenter.time() != before) {
        changed();
    }
}

void Viewport::setPlaying(bool playing) {
    state_->playing = playing;
    refining_.start(kRestMilliseconds);
}

void Viewport::setSelection(ActorId actor) {
    state_->emphasis.selected = actor;
    changed();
}

ActorId Viewport::selection() const {
    return state_->emphasis.selected;
}

void Viewport::setCompanions(std::vector<ActorId> actors) {
    state_->emphasis.companions = std::move(actors);
    changed();
}

std::vector<ActorPose> Viewport::posesToPick() {
    std::vector<ActorPose> poses = state_->presenter.poses();
    std::erase_if(poses, [&](const ActorPose& pose) { return pose.actor == state_->emphasis.hidden; });
    return poses;
}

void Viewport::pickAlso(Point pixel) {
    if (!state_->prompt.isEmpty()) {
        pick(pixel);
        return;
    }
    withTake([&] {
        const Projection view = aim().inFrame();
        const ActorId actor = pickActor(state_->presenter.cutaway(), *state_->presenter.take(), posesToPick(), view,
                                        pixel, state_->presenter.take()->bodiesAt(state_->presenter.time()));
        if (actor.valid()) {
            emit pickedAlso(actor);
        }
    });
}

void Viewport::askForMenu(Point pixel) {
    if (!state_->prompt.isEmpty()) {
        emit pointingRefused();
        return;
    }
    withTake([&] {
        const Projection view = aim().inFrame();
        emit menuAsked(pointAt(state_->presenter.cutaway(), *state_->presenter.take(), posesToPick(), view, pixel),
                       mapToGlobal(QPointF(pixel.x, pixel.y).toPoint()));
    });
}

void Viewport::pick(Point pixel) {
    withTake([&] {
        const Take& take = *state_->presenter.take();
        const Projection view = aim().inFrame();
        const std::vector<ActorPose> poses = posesToPick();
        if (!state_->prompt.isEmpty()) {
            emit pointed(pointAt(state_->presenter.cutaway(), take, poses, view, pixel));
            return;
        }
        setSelection(
            pickActor(state_->presenter.cutaway(), take, poses, view, pixel, take.bodiesAt(state_->presenter.time())));
        emit picked(selection());
    });
}

void Viewport::askToPoint(const QString& prompt) {
    state_->prompt = prompt;
    setCursor(prompt.isEmpty() ? Qt::ArrowCursor : Qt::CrossCursor);
    if (!prompt.isEmpty()) {
        setFocus();
    }
    update();
}

void Viewport::setOverlay(std::function<void(QPainter&, const Projection&)> overlay) {
    state_->overlay = std::move(overlay);
    update();
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && !state_->prompt.isEmpty()) {
        emit pointingRefused();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Viewport::setCameraMode(CameraMode mode) {
    state_->lookingThrough.reset();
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
    state_->lookingThrough.reset();
    state_->untouched = state_->needsOpening = true;
    state_->presenter.setTopLevel(kEveryLevel);
    state_->rig.setMode(cameraMode() == CameraMode::Map ? CameraMode::Map : CameraMode::Orbit);
    changed();
}

bool Viewport::useCamera(const std::string& name) {
    const Film all = film();
    if (name.empty() ? all.cameras.empty() : all.find(name) == nullptr) {
        return false;
    }
    withTake([&] {
        aim();
        state_->rig.setMode(CameraMode::Orbit);
        cameraMoved();
        state_->lookingThrough = name;
        // The take that brings this version of the cameras is then no reason to go back to the opening view.
        state_->firstCamera = firstOf(all.cameras);
        aim();
    });
    return true;
}

void Viewport::showFilm() {
    useCamera({});
}

std::string Viewport::cameraInUse() const {
    const Film all = film();
    const NamedCamera* camera = showsFilm() ? all.cameraAt(fromSeconds(state_->presenter.time()))
                                            : all.find(state_->lookingThrough.value_or(""));
    return camera == nullptr || showsPlan() ? std::string() : camera->name;
}

bool Viewport::showsFilm() const {
    return state_->lookingThrough == "";
}

void Viewport::setFilm(const Film& film) {
    if (std::exchange(state_->film, film) != film) {
        changed();
    }
}

Film Viewport::film() const {
    if (state_->film || state_->presenter.take() == nullptr) {
        return state_->film.value_or(Film());
    }
    return {state_->presenter.layout().cameras, state_->presenter.layout().cuts};
}

std::optional<Camera> Viewport::view() {
    std::optional<Camera> camera;
    withTake([&] { camera = aim().camera; });
    return camera;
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

void Viewport::highlightPiece(const std::string& name) {
    state_->emphasis.piece = name;
    changed();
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

QImage Viewport::photograph(int pixelsWide) {
    QImage image;
    withTake([&] {
        Shot shot = aim();
        shot.density = static_cast<double>(pixelsWide) / shot.frame.width;
        const Picture picture =
            state_->presenter.draw(shot, {.hidden = state_->emphasis.hidden, .labels = false}, Quality::Full);
        image = QImage(shot.inPixels().size().width, shot.inPixels().size().height, QImage::Format_RGB32);
        QPainter painter(&image);
        painter.scale(image.width() / static_cast<double>(shot.frame.width),
                      image.height() / static_cast<double>(shot.frame.height));
        picture.paint(painter);
    });
    changed();
    return image;
}

void Viewport::setQuality(Quality quality) {
    if (std::exchange(state_->quality, quality) != quality) {
        changed();
        emit qualityChanged(quality);
    }
}

Quality Viewport::quality() const {
    return state_->quality;
}

void Viewport::setPathsShown(bool shown) {
    state_->emphasis.paths = shown;
    changed();
}

void Viewport::setLabelsShown(bool shown) {
    state_->emphasis.labels = shown;
    changed();
}

void Viewport::setTitle(const QString& title) {
    state_->title = title;
    update();
}

void Viewport::hideControls() {
    controls_->hideAll();
}

void Viewport::addCommand(QAction* command) {
    controls_->addCommand(command);
}

void Viewport::addCameraCommand(QAction* command) {
    controls_->addCameraCommand(command);
    showControls();
}

bool Viewport::showsPlan() const {
    return !state_->presenter.whyPlan().isEmpty();
}

bool Viewport::settled() const {
    return state_->presenter.take() == nullptr || (!state_->stale && state_->pictureIsFull);
}

std::optional<QPoint> Viewport::whereIs(ActorId actor) const {
    const Take* take = state_->presenter.take();
    const auto pose = take && state_->pictureView ? take->poseOf(actor, state_->presenter.time()) : std::nullopt;
    if (!pose || !state_->presenter.cutaway().shows(*pose)) {
        return std::nullopt;
    }
    const Point3 middle = showsPlan() ? raised(pose->position.point, state_->pictureView->camera().floor.value)
                                      : bulkOf(*take, *pose, take->bodiesAt(state_->presenter.time())).middle();
    const auto pixel = state_->pictureView->sees({middle, 0}) ? state_->pictureView->pixelOf(middle) : std::nullopt;
    return pixel ? std::optional(QPointF(pixel->x, pixel->y).toPoint()) : std::nullopt;
}

void Viewport::cameraMoved() {
    state_->lookingThrough.reset();
    state_->untouched = state_->needsOpening = false;
    changed();
}

void Viewport::showControls() {
    controls_->show(
        {cameraMode(), quality(), state_->emphasis.paths, state_->emphasis.labels, showsPlan(), topLevel()});
    controls_->fitWithin(width());
}

void Viewport::changed() {
    State& state = *state_;
    if (showsPlan()) {
        state.rig.setMode(CameraMode::Map);
    }
    state.stale = true;
    showControls();
    if (!state.playing) {
        refining_.start(kRestMilliseconds);
    }
    update();
    if (std::exchange(state.announcedMode, cameraMode()) != cameraMode()) {
        emit cameraModeChanged(cameraMode());
    }
}

Shot Viewport::aim() {
    State& state = *state_;
    const Take& take = *state.presenter.take();
    const PictureSize frame{width(), height()};
    if (std::exchange(state.needsOpening, false)) {
        state.rig.open(take.header().layout, frame);
    }
    if (const std::string name = cameraInUse(); !name.empty()) {
        state.rig.lookThrough(cameraAt(*film().find(name), take, state.presenter.time()));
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

void Viewport::listChoices() {
    const Layout& layout = state_->presenter.layout();
    if (state_->listedFilm != film() || state_->listedStoreys != layout.storeys) {
        controls_->setFilm(state_->listedFilm = film());
        controls_->setStoreys(state_->listedStoreys = layout.storeys);
        QTimer::singleShot(0, this, &Viewport::showControls);
    }
}

/// Says why the camera stands still, if it should be going with somebody.
QString Viewport::note() const {
    const Take& take = *state_->presenter.take();
    const bool goesAlong = cameraMode() == CameraMode::Follow || cameraMode() == CameraMode::Eyes;
    if (!goesAlong || selection().index() >= take.actors().size() ||
        take.poseOf(selection(), state_->presenter.time())) {
        return {};
    }
    const ActorRecord& actor = take.actors()[selection().index()];
    return (actor.body == BodyKind::None ? tr("%1 has no body to go along with. Click on somebody else.")
                                         : tr("%1 is not on stage now. Click on somebody else, or move the playhead."))
        .arg(QString::fromStdString(actor.name));
}

void Viewport::draw(Quality quality) {
    State& state = *state_;
    const Shot shot = aim();
    state.building = !state.presenter.prepare();
    if (state.building) {
        QTimer::singleShot(kPollMilliseconds, this, qOverload<>(&QWidget::update));
        return;
    }
    state.picture = state.presenter.draw(shot, state.emphasis, quality);
    state.picture.footnotes.prepend(note());
    state.stale = false;
    state.pictureIsFull = quality == Quality::Full || showsPlan();
    controls_->showCamera(shot.camera);
    listChoices();
    if (std::exchange(state.pictureView, shot.inFrame()) != shot.inFrame()) {
        refining_.start(kRestMilliseconds);
        emit viewChanged(shot.camera);
    }
    if (state.picture.image.isNull()) {
        // OpenGL has given out, and the next picture will be a plan.
        QTimer::singleShot(0, this, &Viewport::changed);
    }
}

/// While playing, this still brings the stage up to full quality, for as long as the camera stays where it is.
void Viewport::refine() {
    if (!isVisible() || settled() || aim().inFrame() != state_->pictureView || !state_->presenter.prepare()) {
        return;
    }
    if (!state_->presenter.refine(aim())) {
        refining_.start(kBreathMilliseconds);
    } else if (!state_->playing) {
        draw(Quality::Full);
        update();
    }
}

void Viewport::paintEvent(QPaintEvent* /*event*/) {
    if (state_->stale) {
        withTake([this] { draw(state_->quality); });
    }
    if (!settled() && !refining_.isActive()) {
        refining_.start(kRestMilliseconds);
    }
    QPainter painter(this);
    const bool hasTake = state_->presenter.take() != nullptr;
    const bool blank = !hasTake || state_->picture.image.isNull();
    if (blank || state_->picture.frame != PictureSize{width(), height()}) {
        painter.fillRect(rect(), QColor(21, 23, 28));
    }
    if (!blank) {
        state_->picture.paint(painter);
    }
    if (const QString& words = hasTake ? tr("Building the stage…") : state_->placeholder;
        !hasTake || state_->building) {
        paintNotice(painter, words, rect());
        return;
    }
    paintTitles(painter);
    if (state_->overlay && state_->pictureView) {
        state_->overlay(painter, *state_->pictureView);
    }
    paintNotice(painter, state_->prompt, QRectF(0, kPromptTop, width(), kPromptHeight));
    if (const auto& view = state_->pictureView; view && cameraMode() == CameraMode::Map) {
        const auto pointer = state_->steering->pointer();
        paintMapLegend(painter, rect(), view->scaleAt(view->camera().focus),
                       pointer ? view->groundAt(*pointer) : std::nullopt);
    }
}

void Viewport::paintTitles(QPainter& painter) const {
    QStringList words{state_->title};
    if (const QString camera = QString::fromStdString(cameraInUse()); !camera.isEmpty() && state_->pictureView) {
        // A view with a title has another beside it, which must look the same.
        paintFilmGate(painter, state_->title.isEmpty() ? rect() : QRect());
        words << (showsFilm() ? tr("Film: %1").arg(camera) : camera)
              << tr("%1 mm").arg(std::lround(state_->pictureView->camera().focalLength.value * 1000));
    }
    words.removeAll(QString());
    paintSlate(painter, words.join("  ·  "), QRectF(rect()).adjusted(12, controls_->bottom() + 10, -12, 0));
}

void Viewport::resizeEvent(QResizeEvent* /*event*/) {
    state_->needsOpening = state_->untouched;
    changed();
}

} // namespace troupe
