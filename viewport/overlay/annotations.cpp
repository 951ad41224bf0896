#include "viewport/overlay/annotations.h"

#include "core/scenery/bulk.h"
#include "core/scenery/mesh/outlines.h"
#include "core/scenery/scenery.h"
#include "core/stage/solids.h"
#include "viewport/camera/picking.h"

#include <QCoreApplication>

#include <map>

namespace troupe {
namespace {

constexpr double kStretchSeconds = 5;
constexpr double kLongestSpeech = 7;
constexpr double kSecondsToFade = 0.25;
constexpr double kMetresAhead = 40;
constexpr double kMetresBehind = 8;
/// With more, names would hide the people.
constexpr std::size_t kMostNames = 12;
/// More than this share one caption, which counts them.
constexpr std::size_t kMostStuckCaptions = 3;
constexpr std::size_t kMostCaptions = 120;
/// A traffic light has no body, so when it is selected a ring goes round the spot where it was declared.
constexpr double kLightRingRadius = 3;
constexpr Colour kMarkColour = rgb(0x1c9ff5);
/// It is on no scale of a heat map.
constexpr Colour kMeasureColour = rgb(0x0fb5a5);

/// Long enough to read it.
double secondsShown(const std::string& words) {
    return std::min(kLongestSpeech, 2 + 0.06 * static_cast<double>(words.size()));
}

/// A line across a flight is half way up it.
Metres heightOf(const MeasureSite& site, Point middle, const Layout& layout) {
    for (const Flight& flight : layout.flights) {
        if (site.area.empty() && flight.level == site.level &&
            length((flight.foot + flight.head) / 2 - middle) < 0.01) {
            return (layout.elevationOf(flight.level) + layout.elevationOf(flight.upper)) / 2;
        }
    }
    return layout.elevationOf(site.level);
}

/// A place upstairs is often drawn wider than its floor, and its outline must not hang in the air.
Area footingOf(const MeasureSite& site, const Layout& layout) {
    if (site.level == Level::Ground || site.area.empty()) {
        return site.area;
    }
    Area floor;
    for (const Ground& ground : layout.grounds) {
        if (ground.level == site.level) {
            floor.insert(floor.end(), ground.area.begin(), ground.area.end());
        }
    }
    const Area footing = intersection(site.area, united(floor));
    return footing.empty() ? site.area : footing;
}

} // namespace

/// The annotations of one picture, as they are gathered.
class Annotator::Sheet {
public:
    Sheet(const Take& take, const Cutaway& stage, const Relief& relief, std::span<const ActorPose> poses,
          const Projection& view, ActorId hidden, double seconds)
        : take_(take),
          bodies_(take.bodiesAt(seconds)),
          stage_(stage),
          relief_(relief),
          poses_(poses),
          view_(view),
          hidden_(hidden) {}

    Annotations made;

    [[nodiscard]] const Cutaway& stage() const { return stage_; }

    [[nodiscard]] const Relief& relief() const { return relief_; }

    /// Null for an actor who is off stage or hidden.
    [[nodiscard]] const ActorPose* find(ActorId actor) const {
        const auto found = std::ranges::lower_bound(poses_, actor, {}, &ActorPose::actor);
        return found != poses_.end() && found->actor == actor && actor != hidden_ ? &*found : nullptr;
    }

    /// `metres`, or as much more as it takes to cover `pixels`.
    [[nodiscard]] double atLeast(double metres, double pixels, Point where) const {
        return std::max(metres, pixels / view_.scaleAt(raised(where, view_.camera().floor.value)));
    }

    void addOutline(const Ring& ring, double width, Colour colour, double height) {
        const std::vector<Point> mitres = mitresOf(ring, true);
        const auto edge = [&](std::size_t index, double side) {
            index %= ring.size();
            return ring[index] + mitres[index] * (side * atLeast(width, 2.5, ring[index]) / 2);
        };
        for (std::size_t index = 0; index < ring.size(); ++index) {
            made.marks.push_back(
                {{edge(index, 1), edge(index + 1, 1), edge(index + 1, -1), edge(index, -1)}, colour, 255, height});
        }
    }

    void addRing(const ActorPose& pose, double radius, Colour colour) {
        const Bulk bulk = bulkOf(take_, pose, bodies_);
        const Point centre = inPlan(bulk.base);
        const Ring ring =
            bulk.size.x > 0.8 ? bulk.outline(radius / 2) : circleRing(centre, atLeast(radius, 18 * radius, centre), 28);
        const double height = relief_.under(pose).height;
        made.marks.push_back({ring, colour, 50, height});
        addOutline(ring, 0.09, colour, height);
    }

    /// Only what the user has singled out is captioned through a building.
    void addCaption(Point3 point, Caption caption) {
        if (made.captions.size() >= kMostCaptions || !view_.sees({point, 0})) {
            return;
        }
        const auto pixel = view_.pixelOf(point);
        const bool singledOut = caption.kind == CaptionKind::Selection || caption.kind == CaptionKind::Stuck;
        if (pixel && (singledOut || !hiddenByBuildings(stage_, view_, point))) {
            caption.anchor = *pixel;
            made.captions.push_back(std::move(caption));
        }
    }

    void addCaption(const ActorPose& pose, CaptionKind kind, std::string text, std::string detail = {}) {
        const ActorRecord& record = take_.actors()[pose.actor.index()];
        // Seen from straight above, a head is no higher in the picture than the feet.
        const Bulk bulk = bulkOf(take_, pose, bodies_);
        const Point3 head = bulk.base + kUp * bulk.size.z;
        addCaption(head + view_.up() * atLeast(0.15 + 0.35 * (1 - view_.up().z), 6, pose.position.point),
                   {kind, {}, std::move(text), std::move(detail), colourOf(record)});
    }

private:
    const Take& take_;
    BodyFrame bodies_;
    Cutaway stage_;
    const Relief& relief_;
    std::span<const ActorPose> poses_;
    const Projection& view_;
    ActorId hidden_;
};

void Annotator::readStretch(double seconds, ActorId walker) {
    const auto number = static_cast<std::int64_t>(std::floor(seconds / kStretchSeconds));
    const double start = static_cast<double>(number) * kStretchSeconds;
    if (!stretch_ || stretch_->number != number) {
        const Ticks end = fromSeconds(start + kStretchSeconds);
        stretch_ = {number, take_->events({fromSeconds(start - kLongestSpeech), end}, {EventKind::Say})};
        for (const Event& event : take_->events({-kNever, end}, {EventKind::Stuck})) {
            if (const auto pose = take_->poseOf(event.actor, std::max(0.0, toSeconds(event.time)))) {
                stretch_->standstills.push_back({event.actor, event.time, pose->position.point});
            }
        }
    }
    if (walker.valid() && stretch_->walker != walker) {
        const double from = std::max(0.0, start - 2 * kStretchSeconds);
        const double until = std::min(start + 8 * kStretchSeconds, toSeconds(take_->recordedUntil()));
        stretch_->walker = walker;
        stretch_->path.clear();
        for (Ticks time = fromSeconds(from); time <= fromSeconds(until); time += kMotionStep) {
            if (const auto pose = take_->poseOf(walker, toSeconds(time))) {
                stretch_->path.push_back(*pose);
            }
        }
    }
}

std::string Annotator::doingOf(ActorId actor, Ticks time) {
    if (actor != doer_) {
        doer_ = actor;
        activities_ = take_->activitiesOf(actor);
    }
    // The outermost says why, which tells more than the step that it has reached.
    const Activity* outermost = nullptr;
    for (const Activity& activity : activities_) {
        const auto covers = [&](const TimeSpan& span) { return span.begin <= time && time <= span.end; };
        if (std::ranges::any_of(activity.spans, covers) && (!outermost || activity.depth <= outermost->depth)) {
            outermost = &activity;
        }
    }
    if (outermost == nullptr) {
        return {};
    }
    const Event& start = outermost->start;
    // The studio's translator knows the bundled labels by their actions.
    return start.label.empty()
               ? start.action
               : QCoreApplication::translate("Library", start.label.c_str(), start.action.c_str()).toStdString();
}

/// The dots are laid at whole steps of the distance walked, so that they stay put as the actor passes over them.
void Annotator::addPath(Sheet& sheet, const ActorPose& pose) const {
    const std::vector<ActorPose>& path = stretch_->path;
    const double spacing = 0.4 * std::exp2(std::ceil(std::log2(sheet.atLeast(1, 15, pose.position.point))));
    double walked = path.empty() ? 0 : path.front().walked.value;
    double nextDot = std::ceil(walked / spacing) * spacing;
    for (std::size_t end = 1; end < path.size(); ++end) {
        const Point from = path[end - 1].position.point;
        const Point to = path[end].position.point;
        const double step = length(to - from);
        while (nextDot < walked + step) {
            const Point point = mixed(from, to, (nextDot - walked) / step);
            const double ahead = nextDot - pose.walked.value;
            const double strength =
                ahead > 0 ? 1 - eased(0.6 * kMetresAhead, kMetresAhead, ahead) : 0.4 * eased(-kMetresBehind, 0, ahead);
            if (strength > 0 && std::abs(ahead) > 0.6 && sheet.stage().shows(path[end])) {
                sheet.made.marks.push_back({circleRing(point, sheet.atLeast(0.085, 1.8, point), 10), kMarkColour,
                                            static_cast<std::uint8_t>(255 * strength),
                                            sheet.relief().under(path[end]).height});
            }
            nextDot += spacing;
        }
        walked += step;
    }
}

void Annotator::addSpeeches(Sheet& sheet, double seconds) const {
    std::vector<ActorId> speakers;
    for (auto speech = stretch_->speeches.rbegin(); speech != stretch_->speeches.rend(); ++speech) {
        const double age = seconds - toSeconds(speech->time);
        const ActorPose* pose = age >= 0 && age < secondsShown(speech->target) ? sheet.find(speech->actor) : nullptr;
        if (pose != nullptr && std::ranges::count(speakers, speech->actor) == 0) {
            speakers.push_back(speech->actor);
            const std::size_t index = sheet.made.captions.size();
            sheet.addCaption(*pose, CaptionKind::Speech,
                             QCoreApplication::translate("Library", speech->target.c_str()).toStdString());
            if (index < sheet.made.captions.size()) {
                sheet.made.captions[index].opacity =
                    std::min(1.0, (secondsShown(speech->target) - age) / kSecondsToFade);
            }
        }
    }
}

/// No event says that somebody has got going again, so the mark stays until they have moved off the spot.
void Annotator::addStandstills(Sheet& sheet, Ticks time) const {
    std::map<ActorId, const ActorPose*> stuck;
    for (const Standstill& standstill : stretch_->standstills) {
        const ActorPose* pose = standstill.since <= time ? sheet.find(standstill.actor) : nullptr;
        if (pose != nullptr && length(pose->position.point - standstill.point) < 1) {
            stuck[pose->actor] = pose;
        }
    }
    const bool many = stuck.size() > kMostStuckCaptions;
    const std::size_t captionsBefore = sheet.made.captions.size();
    for (const auto& [actor, pose] : stuck) {
        sheet.addRing(*pose, 0.42, kAlarmColour);
        if (!many || sheet.made.captions.size() == captionsBefore) {
            sheet.addCaption(*pose, CaptionKind::Stuck, many ? std::to_string(stuck.size()) : "");
        }
    }
}

/// Names those whom the author declared one by one, if they are few.
void Annotator::addNames(Sheet& sheet, ActorId selected) const {
    std::vector<ActorId> named;
    for (const ActorRecord& actor : take_->actors()) {
        if (actor.cast.empty() && actor.body == BodyKind::Person && actor.id != selected) {
            named.push_back(actor.id);
        }
        if (named.size() > kMostNames) {
            return;
        }
    }
    for (const ActorId actor : named) {
        if (const ActorPose* pose = sheet.find(actor)) {
            sheet.addCaption(*pose, CaptionKind::Name, take_->actors()[actor.index()].name);
        }
    }
}

void Annotator::addPieces(Sheet& sheet, const Emphasis& emphasis) const {
    const Layout& layout = sheet.stage().layout;
    const auto middleOf = [](const Area& area) { return nearestIn(area, boundsOf(area).centre()); };
    if (const Extent piece = extentOfPiece(layout, emphasis.piece); !piece.plan.empty()) {
        for (const Ring& border : ringsOf(grown(piece.plan, {0.1}))) {
            sheet.addOutline(border, 0.14, kMarkColour, piece.base.value);
        }
        sheet.addCaption(raised(middleOf(piece.plan), (piece.base + piece.height).value),
                         {CaptionKind::Selection, {}, emphasis.piece, {}, kAccentColour});
    }
    for (const Place& place : layout.places) {
        const auto colour = markingOf(place);
        if (emphasis.labels && colour && !place.area.empty() && place.name != emphasis.piece &&
            sheet.stage().shows(place.level)) {
            sheet.addCaption(raised(middleOf(place.area), layout.elevationOf(place.level).value),
                             {CaptionKind::Place, {}, place.name, {}, *colour});
        }
    }
}

void Annotator::addMeasureSites(Sheet& sheet, bool named) {
    const Layout& layout = sheet.stage().layout;
    for (const MeasureSite& site : layout.measureSites) {
        if (!sheet.stage().shows(site.level) || (site.line.size() != 2 && site.area.empty())) {
            continue;
        }
        const Point middle =
            site.area.empty() ? (site.line[0] + site.line[1]) / 2 : nearestIn(site.area, boundsOf(site.area).centre());
        const double height = heightOf(site, middle, layout).value;
        const Area footing = footingOf(site, layout);
        for (const Ring& border : ringsOf(footing)) {
            sheet.addOutline(border, 0.08, kMeasureColour, height);
        }
        if (site.line.size() == 2 && site.line[0] != site.line[1]) {
            const double width = sheet.atLeast(0.1, 3, middle);
            sheet.made.marks.push_back({stripRing(site.line[0], site.line[1], width), kMeasureColour, 255, height});
            for (const Point end : site.line) {
                sheet.made.marks.push_back({circleRing(end, 1.3 * width, 12), kMeasureColour, 255, height});
            }
        }
        if (named && std::isinf(sheet.stage().distanceToFloors({raised(middle, height + 0.1), kUp}))) {
            sheet.addCaption(raised(middle, height), {CaptionKind::Place, {}, site.name, {}, kMeasureColour});
        }
    }
}

Annotations Annotator::annotate(double seconds, std::span<const ActorPose> poses, const Projection& view,
                                const Emphasis& emphasis, Level top, const Relief& relief) {
    Sheet sheet(*take_, {take_->header().layoutAt(fromSeconds(seconds)), top}, relief, poses, view, emphasis.hidden,
                seconds);
    const ActorPose* selected = sheet.find(emphasis.selected);
    readStretch(seconds, selected != nullptr && emphasis.paths ? selected->actor : ActorId{});
    if (selected != nullptr) {
        sheet.addRing(*selected, 0.55, kMarkColour);
        if (emphasis.paths) {
            addPath(sheet, *selected);
        }
        if (emphasis.labels) {
            sheet.addCaption(*selected, CaptionKind::Selection, take_->actors()[selected->actor.index()].name,
                             doingOf(selected->actor, fromSeconds(seconds)));
        }
    }
    for (const ActorId companion : emphasis.companions) {
        if (const ActorPose* pose = companion == emphasis.selected ? nullptr : sheet.find(companion)) {
            sheet.addRing(*pose, 0.55, kMarkColour);
        }
    }
    if (emphasis.selected.index() < take_->actors().size()) {
        const ActorRecord& actor = take_->actors()[emphasis.selected.index()];
        const std::vector<LightSite>& lights = sheet.stage().layout.lights;
        if (const auto site = std::ranges::find(lights, actor.name, &LightSite::name); site != lights.end()) {
            sheet.addOutline(circleRing(site->point, kLightRingRadius, 40), 0.14, kMarkColour, 0);
            sheet.addCaption(
                raised(site->point, 1),
                {CaptionKind::Selection, {}, actor.name, doingOf(actor.id, fromSeconds(seconds)), kAccentColour});
        }
    }
    if (emphasis.measureSites) {
        addMeasureSites(sheet, emphasis.labels);
    }
    addPieces(sheet, emphasis);
    if (emphasis.standstills) {
        addStandstills(sheet, fromSeconds(seconds));
    }
    addSpeeches(sheet, seconds);
    if (emphasis.labels) {
        addNames(sheet, emphasis.selected);
    }
    std::ranges::stable_sort(sheet.made.captions, {}, &Caption::kind);
    return std::move(sheet.made);
}

} // namespace troupe
