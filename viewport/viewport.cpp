#include "viewport/viewport.h"

#include "core/scenery/bulk.h"
#include "viewport/camera/picking.h"
#include "viewport/camera/pointing.h"
#include "viewport/controls/steering.h"
#include "viewport/controls/view_controls.h"
#include "viewport/heat/heat_painting.h"
#include "viewport/overlay/captions.h"
#include "viewport/overlay/map_legend.h"
#include "viewport/overlay/slate.h"
#include "viewport/viewport_state.h"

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
constexpr double kSlatePitch = 28;

} // namespace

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
    connect(controls_, &ViewControls::overlaysChosen, this, &Viewport::setOverlays);
    connect(controls_, &ViewControls::measureSitesToggled, this, &Viewport::setMeasureSitesShown);

    const auto* steering = state_->steering = new CameraSteering(this, state_->rig);
    connect(steering, &CameraSteering::pointerMoved, this, [this] {
        if (cameraMode() == CameraMode::Map || state_->picture.heat) {
            update();
        }
    });
    connect(steering, &CameraSteering::moved, this, &Viewport::cameraMoved);
    connect(steering, &CameraSteering::moved, this, &Viewport::steered);
    connect(steering, &CameraSteering::floorsStepped, this, &Viewport::stepFloors);
    connect(steering, &CameraSteering::clicked, this, &Viewport::pick);
    connect(steering, &CameraSteering::clickedToAdd, this, &Viewport::pickAlso);
    connect(steering, &CameraSteering::menuAsked, this, &Viewport::askForMenu);
    connect(steering, &CameraSteering::centringAsked, this, [this] { frameActor(selection()); });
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
        noteFirstCamera(take->header().layout);
    }
    state_->viewfinder.follow(nullptr);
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

void Viewport::highlightPiece(const std::string& name) {
    state_->emphasis.piece = name;
    changed();
}

QImage Viewport::photograph(int pixelsWide) {
    QImage image;
    withTake([&] {
        Shot shot = aim();
        shot.density = static_cast<double>(pixelsWide) / shot.frame.width;
        const Picture picture = state_->presenter.draw(
            shot, {.hidden = state_->emphasis.hidden, .labels = false, .standstills = false}, Quality::Full);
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

void Viewport::setOverlays(const OverlayChoice& overlays) {
    state_->emphasis.overlays = overlays;
    changed();
}

void Viewport::setMeasureSitesShown(bool shown) {
    state_->emphasis.measureSites = shown;
    changed();
}

void Viewport::setHeat(std::shared_ptr<const HeatLayer> heat) {
    controls_->keepClearOf(heat ? kLargestHeatLegend : QSize(0, 0));
    state_->presenter.setHeat(std::move(heat));
    showControls();
    changed();
}

void Viewport::setHeatNote(const QString& note) {
    if (std::exchange(state_->heatNote, note) != note) {
        update();
    }
}

QString Viewport::heatReadingAt(QPointF pixel) const {
    const HeatLayer* heat = state_->picture.heat.get();
    if (heat == nullptr || !state_->pictureView || state_->presenter.take() == nullptr) {
        return {};
    }
    const std::optional<double> value =
        heat->valueAlong(state_->pictureView->rayThrough({pixel.x(), pixel.y()}), state_->presenter.cutaway());
    return value ? heatReadingOf(*heat, *value) : QString();
}

QMenu& Viewport::overlayMenu() const {
    return controls_->overlayMenu();
}

void Viewport::setLooks(std::optional<std::vector<RenderLook>> looks) {
    if (state_->presenter.setLooks(std::move(looks))) {
        changed();
    }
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

void Viewport::showControls() {
    controls_->show({cameraMode(), quality(), state_->emphasis.paths, state_->emphasis.labels, showsPlan(), topLevel(),
                     state_->emphasis.overlays, state_->emphasis.measureSites});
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
}

void Viewport::listChoices() {
    const Layout& layout = state_->presenter.layout();
    if (state_->listedFilm != viewfinder().film() || state_->listedStoreys != layout.storeys) {
        controls_->setFilm(state_->listedFilm = viewfinder().film());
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
    const Take& take = *state_->presenter.take();
    const bool awaitsCast = state_->prompt.isEmpty() && !take.complete() && take.actors().empty();
    paintNotice(painter, awaitsCast ? tr("The cast comes on once the start has been worked out.") : state_->prompt,
                QRectF(0, kPromptTop, width(), kPromptHeight));
    if (const auto& view = state_->pictureView; view && cameraMode() == CameraMode::Map) {
        const auto pointer = state_->steering->pointer();
        paintMapLegend(painter, rect(), view->scaleAt(view->camera().focus),
                       pointer ? view->groundAt(*pointer) : std::nullopt);
    }
    if (const std::optional<Point> pointer = state_->steering->pointer()) {
        const QPointF pixel(pointer->x, pointer->y);
        paintHeatReading(painter, heatReadingAt(pixel), pixel, rect());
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
    QRectF room = QRectF(rect()).adjusted(12, controls_->bottom() + 10, -12, 0);
    for (const QString& line : QStringList{words.join("  ·  "), state_->heatNote} + state_->picture.overlayNotes) {
        paintSlate(painter, line, room);
        room.translate(0, line.isEmpty() ? 0 : kSlatePitch);
    }
}

void Viewport::resizeEvent(QResizeEvent* /*event*/) {
    state_->needsOpening = state_->untouched;
    changed();
}

} // namespace troupe
