#include "viewport/presenter.h"

#include "core/scenery/bulk.h"
#include "core/scenery/mesh/outlines.h"
#include "core/stage/film.h"
#include "viewport/effects/fire.h"
#include "viewport/effects/hose.h"
#include "viewport/heat/heat_painting.h"
#include "viewport/overlay/captions.h"
#include "viewport/overlay/gauges.h"
#include "viewport/stage_set.h"

#include <QCoreApplication>
#include <QPainter>

namespace troupe {
namespace {

/// A small stage is built within this time, and so is shown without a note that it is being built.
constexpr std::chrono::milliseconds kPatience{30};
/// A larger crowd shows without dots, which would only slow it down.
constexpr std::size_t kMostDots = 3000;
constexpr Colour kDotRim = rgb(0x23272e);

/// Cameras, looks and measures are no part of what is built.
bool isSameStage(const Layout& built, Layout layout) {
    layout.cameras = built.cameras;
    layout.cuts = built.cuts;
    layout.looks = built.looks;
    layout.measureSites = built.measureSites;
    return layout == built;
}

} // namespace

void Picture::paint(QPainter& painter, double enlargement) const {
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(QRectF(0, 0, frame.width, frame.height), image);

    paintStrokes(painter, strokes);

    painter.scale(enlargement, enlargement);
    const QRectF bounds(0, 0, frame.width / enlargement, frame.height / enlargement);
    std::vector<Caption> placed = captions;
    for (Caption& caption : placed) {
        caption.anchor = caption.anchor / enlargement;
    }
    std::vector<GaugeCard> cards = gaugeCards;
    for (GaugeCard& card : cards) {
        card.anchor = card.anchor / enlargement;
    }
    paintCaptions(painter, placed, bounds, paintGaugeCards(painter, cards, bounds));
    QRectF aboveLegend = bounds;
    if (heat) {
        aboveLegend.setBottom(paintHeatLegend(painter, *heat, bounds).top() + 6);
    }
    paintFootnotes(painter, footnotes, aboveLegend);
}

Projection Shot::inPixels() const {
    return {
        camera,
        {static_cast<int>(std::lround(frame.width * density)), static_cast<int>(std::lround(frame.height * density))}};
}

Presenter::Presenter(const Graphics& graphics) : whyPlan_(graphics.obstacle) {}

Presenter::~Presenter() = default;

void Presenter::setTake(std::shared_ptr<const Take> take) {
    take_ = std::move(take);
    crowd_.forgetActors();
    fires_ = {};
    plan_.reset();
    stagedLayout_ = nullptr;
    setHeat(nullptr);
    takeGrew();
}

void Presenter::takeGrew() {
    posedAt_.reset();
    annotator_.reset();
    overlays_.forgetTake();
    hoses_ = {};
    lights_.reset();
}

void Presenter::setTime(double seconds) {
    seconds_ = seconds;
}

void Presenter::setTopLevel(Level top) {
    top_ = top;
    posedAt_.reset();
}

bool Presenter::setLooks(std::optional<std::vector<RenderLook>> looks) {
    return std::exchange(looks_, std::move(looks)) != looks_;
}

void Presenter::setHeat(std::shared_ptr<const HeatLayer> heat) {
    heatIsLaid_ = heatIsLaid_ && heat == heat_;
    heat_ = std::move(heat);
}

double Presenter::time() const {
    return take_ ? std::max(0.0, std::min(seconds_, toSeconds(take_->recordedUntil()))) : 0;
}

const std::vector<ActorPose>& Presenter::poses() {
    if (posedAt_ != time()) {
        take_->posesAt(time(), poses_);
        std::erase_if(poses_, [stage = cutaway()](const ActorPose& pose) { return !stage.shows(pose); });
        posedAt_ = time();
    }
    return poses_;
}

const Layout& Presenter::layout() const {
    return take_->header().layoutAt(fromSeconds(time()));
}

Cutaway Presenter::cutaway() const {
    const std::vector<Level> levels = stackedLevels(layout());
    return {layout(), std::clamp(top_, levels.front(), levels.back())};
}

bool Presenter::mount() {
    const Cutaway stage = cutaway();
    if (!set_ || set_->top != stage.top || (stagedLayout_ != &layout() && !isSameStage(set_->layout, layout()))) {
        return false;
    }
    if (stagedLayout_ == &layout()) {
        return true;
    }
    if (!whyPlan_.isEmpty()) {
        plan_.emplace(*take_, stage, set_->streets);
    } else if (set_->scenery) {
        if (!renderer_) {
            renderer_ = std::make_unique<Renderer>();
        }
        renderer_->setStage(stage, *set_->scenery);
        set_->scenery.reset();
        heatIsLaid_ = false;
    }
    stagedLayout_ = &layout();
    lights_.reset();
    return true;
}

void Presenter::startBuilding() {
    nextSet_ = std::async(std::launch::async, [copy = layout(), top = cutaway().top, solid = whyPlan_.isEmpty()] {
        return std::make_unique<StageSet>(copy, top, solid);
    });
}

bool Presenter::prepare() {
    while (!mount()) {
        const bool underWay = nextSet_.valid();
        if (!underWay) {
            startBuilding();
        }
        if (nextSet_.wait_for(underWay ? std::chrono::milliseconds{} : kPatience) != std::future_status::ready) {
            return false;
        }
        set_ = nextSet_.get();
        overlays_.forgetStage();
        stagedLayout_ = nullptr;
    }
    return true;
}

void Presenter::stage() {
    while (!prepare()) {
        nextSet_.wait();
    }
    if (renderer_) {
        renderer_->setLook(lookAt(looks_ ? *looks_ : layout().looks, fromSeconds(time())));
        if (!std::exchange(heatIsLaid_, true)) {
            renderer_->setHeat(heat_.get(), cutaway());
        }
    }
}

Aspect Presenter::aspectNow(const SignalPole& pole) {
    if (!lights_) {
        lights_.emplace(*take_, layout());
    }
    return aspectOf(pole, lights_->stateOf(pole.light, fromSeconds(time())));
}

void Presenter::addLamps(TriangleMesh& mesh, const Projection& view) {
    for (const SignalPole& pole : set_->streets.signalPoles) {
        const double scale = view.scaleAt(pole.foot);
        if (set_->top >= Level::Ground && scale > (pole.forWalkers() ? 6 : 3) && view.sees({pole.foot, 9})) {
            addLitLamps(mesh, pole, aspectNow(pole), 2 / scale);
        }
    }
}

void Presenter::markStopLines(std::vector<GroundMark>& marks, const Projection& view) {
    if (set_->top < Level::Ground || view.camera().tilt < fromDegrees(65)) {
        return;
    }
    for (const SignalPole& pole : set_->streets.signalPoles) {
        if (!pole.forWalkers() && view.scaleAt(pole.foot) > 1 && view.sees({pole.foot, 15})) {
            marks.push_back({pole.stopLine, colourOf(aspectNow(pole)), 255, pole.foot.z});
        }
    }
}

void Presenter::markDistantActors(std::vector<GroundMark>& marks, const Projection& view) {
    const double strength = 1 - eased(1.2, 2.2, view.scaleAt(view.camera().focus));
    if (strength <= 0 || poses().size() > kMostDots) {
        return;
    }
    const auto alpha = static_cast<std::uint8_t>(255 * strength);
    for (const ActorPose& pose : poses()) {
        const ActorRecord& actor = take_->actors()[pose.actor.index()];
        const Point point = pose.position.point;
        if (!view.sees({raised(point, pose.elevation.value), 0})) {
            continue;
        }
        const double pixel = 1 / view.scaleAt(raised(point, pose.elevation.value));
        const auto shape = [&](double radius) {
            const Point half = direction(pose.heading) * ((radius + 2) * pixel);
            return actor.body == BodyKind::Vehicle ? stripRing(point - half, point + half, 2 * radius * pixel)
                                                   : circleRing(point, radius * pixel, 8);
        };
        const double height = set_->relief.under(pose).height;
        marks.push_back({shape(2.6), kDotRim, alpha, height});
        marks.push_back({shape(1.8), colourOf(actor), alpha, height});
    }
}

/// A door is open or shut at once in the take. Averaging over the last moments lets it slide.
TriangleMesh Presenter::doorLeaves() const {
    constexpr int kMoments = 8;
    const Layout& now = layout();
    // Before a swap, the same ids were those of other doors.
    const Swap* swap = take_->header().swapAt(fromSeconds(time()));
    const Ticks earliest = swap != nullptr ? swap->time : Ticks{};
    TriangleMesh leaves(now.origin);
    for (std::size_t door = 0; door < now.doors.size(); ++door) {
        if (now.doors[door].level > set_->top) {
            continue;
        }
        double open = 0;
        for (int moment = 0; moment < kMoments; ++moment) {
            open += take_->doorIsOpen(DoorId(door), std::max(earliest, fromSeconds(time() - 0.05 * moment))) ? 1 : 0;
        }
        addDoorLeaves(leaves, now, now.doors[door], open / kMoments);
    }
    return leaves;
}

Effects Presenter::effects() {
    Effects effects;
    for (const ActorPose& pose : poses()) {
        if (take_->actors()[pose.actor.index()].body == BodyKind::Person) {
            if (pose.gesture == Gesture::Spray) {
                addHose(effects, hoses_.hoseOf(*take_, pose, time()));
            }
        } else if (const FireHistory* history = fires_.historyOf(*take_, pose.actor, time())) {
            addFire(effects, *take_, pose, *history, time());
        }
    }
    return effects;
}

QImage Presenter::render(const Projection& view, const std::vector<GroundMark>& marks,
                         const CrowdFrame::Request& request) {
    crowd_.prepare(*take_, poses(), view, request, set_->relief);
    TriangleMesh markMesh(layout().origin);
    for (const GroundMark& mark : marks) {
        markMesh.addFlat(mark.outline, mark.height, {mark.colour, mark.alpha});
    }
    TriangleMesh fittings = doorLeaves();
    addLamps(fittings, view);
    Effects now = effects();
    addBeacons(now, view);
    for (const Tube& tube : now.tubes) {
        addTube(fittings, tube);
    }
    return renderer_->draw(view, {*take_, crowd_, set_->relief, fittings, markMesh, now}, request.quality);
}

bool Presenter::refine(const Shot& shot) {
    if (!whyPlan_.isEmpty()) {
        return true;
    }
    stage();
    renderer_->refine(shot.inPixels());
    return renderer_->refinedFor(shot.inPixels());
}

Picture Presenter::draw(const Shot& shot, const Emphasis& emphasis, Quality quality) {
    stage();
    if (!annotator_) {
        annotator_.emplace(*take_);
    }
    Annotations annotations = annotator_->annotate(time(), poses(), shot.inFrame(), emphasis, set_->top, set_->relief);
    markStopLines(annotations.marks, shot.inFrame());
    QStringList notes =
        overlays_.add({*take_, time(), cutaway(), set_->relief, poses(), shot.inFrame()}, emphasis, annotations);
    Picture picture{{},
                    shot.frame,
                    std::move(annotations.captions),
                    {QString::fromStdString(take_->header().credit)},
                    std::move(annotations.strokes),
                    std::move(annotations.gaugeCards),
                    std::move(notes),
                    heat_};
    if (whyPlan_.isEmpty()) {
        markDistantActors(annotations.marks, shot.inFrame());
        picture.image = render(shot.inPixels(), annotations.marks, {time(), quality, emphasis.hidden});
        if (picture.image.isNull()) {
            whyPlan_ = QCoreApplication::translate("Presenter", "OpenGL started, but drew nothing.");
            renderer_.reset();
            stagedLayout_ = nullptr;
        }
        return picture;
    }

    picture.image = plan_->draw(shot.inPixels(), time(), poses(), annotations.marks, effects(), heat_.get());
    picture.footnotes.prepend(QCoreApplication::translate("Presenter", "Showing a plan. %1").arg(whyPlan_));
    return picture;
}

} // namespace troupe
