#include "viewport/overlay/overlays.h"

#include "core/scenery/bulk.h"
#include "core/scenery/mesh/outlines.h"
#include "core/take/body_records.h"
#include "core/take/recorded_senses.h"
#include "core/take/signal_records.h"

namespace troupe {
namespace {

// With more, each would hide the others. The nearest are drawn.
constexpr std::size_t kMostSenses = 24;
constexpr std::size_t kMostRoutes = 200;
constexpr std::size_t kMostGaugeCards = 12;

constexpr double kSecondsAhead = 20;
constexpr double kSecondsOfWays = 5;
constexpr double kSecondsBetweenPoints = 0.3;
/// Whoever stays on the spot for this many points has arrived.
constexpr int kPointsOfRest = 5;

constexpr Colour kPullColour = rgb(0xff8a1f);
constexpr Colour kPlantedColour = rgb(0x2fd07f);

/// Those who are selected first, and then the rest of those in view, from the nearest on.
std::vector<ActorPose> subjectsOf(const OverlaidScene& scene, const Emphasis& emphasis) {
    const auto isSelected = [&](const ActorPose& pose) {
        return pose.actor == emphasis.selected || std::ranges::count(emphasis.companions, pose.actor) > 0;
    };
    const auto placeOf = [](const ActorPose& pose) { return raised(pose.position.point, pose.elevation.value); };
    std::vector<ActorPose> subjects;
    std::ranges::copy_if(scene.poses, std::back_inserter(subjects), [&](const ActorPose& pose) {
        return isSelected(pose) || (emphasis.overlays.everybody && scene.view.sees({placeOf(pose), 2}));
    });
    std::ranges::sort(subjects, {}, [&](const ActorPose& pose) {
        return std::tuple(pose.actor != emphasis.selected, !isSelected(pose), scene.view.depthOf(placeOf(pose)),
                          pose.actor);
    });
    return subjects;
}

/// An arrow grows with the root of the pull, since pulls range from a lean to a kick.
void addPull(const OverlaidScene& scene, Point3 part, Point3 acceleration, Annotations& made) {
    constexpr double kFaintest = 0.3;
    const double strength = length(acceleration);
    const double metres = std::clamp(0.1 * std::sqrt(strength), 0.12, 1.0);
    const auto from = scene.view.pixelOf(part);
    const auto to = scene.view.pixelOf(part + unit(acceleration) * scene.atLeast(metres, 40 * metres, part));
    if (from && to && strength > kFaintest) {
        made.strokes.push_back({*from, *to, kPullColour});
    }
}

void addFootprints(const OverlaidScene& scene, const PuppetPose& puppet, double ground, Annotations& made) {
    constexpr std::array kFeet{std::pair(BodyPart::LeftFoot, BodyPart::LeftToe),
                               std::pair(BodyPart::RightFoot, BodyPart::RightToe)};
    for (std::size_t side = 0; side < kFeet.size(); ++side) {
        const Point3 middle = mixed(puppet[kFeet[side].first], puppet[kFeet[side].second], 0.4);
        if (puppet.planted[side]) {
            made.marks.push_back(
                {circleRing(inPlan(middle), scene.atLeast(0.19, 4, middle), 16), kPlantedColour, 220, ground});
        }
    }
}

/// Returns whether any of them is being simulated.
bool addForces(const OverlaidScene& scene, const std::vector<ActorPose>& subjects, Annotations& made) {
    const BodyFrame frame = scene.take.bodiesAt(scene.seconds);
    bool any = false;
    for (const PuppetPose& puppet : frame.puppets) {
        const auto pose = std::ranges::find(subjects, puppet.actor, &ActorPose::actor);
        if (pose == subjects.end()) {
            continue;
        }
        any = true;
        addFootprints(scene, puppet, scene.relief.under(*pose).height, made);
        for (const Pull& pull : std::ranges::equal_range(frame.pulls, puppet.actor, {}, &Pull::actor)) {
            addPull(scene, puppet[pull.part], pull.acceleration, made);
        }
    }
    return any;
}

/// A card goes where it hides fewer others, and else behind the actor, clear of what they are busy with.
bool hasCardOnTheLeft(const OverlaidScene& scene, const ActorPose& pose, Point pixel) {
    constexpr Point kReachOfCard{320, 90};
    int moreOnTheRight = 0;
    for (const ActorPose& other : scene.poses) {
        const auto there =
            other.actor == pose.actor ? std::nullopt : scene.view.pixelOf(bulkOf(scene.take, other).middle());
        if (there && std::abs(there->x - pixel.x) < kReachOfCard.x && std::abs(there->y - pixel.y) < kReachOfCard.y) {
            moreOnTheRight += there->x > pixel.x ? 1 : -1;
        }
    }
    return moreOnTheRight != 0 ? moreOnTheRight > 0 : dot(direction(pose.heading), inPlan(scene.view.right())) > 0.3;
}

/// Returns whether any of them has motors. Only for the selected actor are those listed that are at rest.
bool addActivations(const OverlaidScene& scene, const std::vector<ActorPose>& subjects, ActorId selected,
                    Annotations& made) {
    const SignalFrame frame = scene.take.signalsAt(fromSeconds(scene.seconds));
    bool any = false;
    for (const ActorPose& pose : subjects) {
        GaugeCard card;
        for (const SignalReading& reading :
             std::ranges::equal_range(frame.readings, pose.actor, {}, &SignalReading::actor)) {
            any = any || reading.kind == ReadingKind::Activation;
            if (reading.kind == ReadingKind::Activation && (pose.actor == selected || reading.value.value > 0)) {
                card.gauges.push_back({reading.name, reading.value.value, reading.share});
            }
        }
        const Point3 middle = bulkOf(scene.take, pose).middle();
        const std::optional<Point> subject = scene.view.pixelOf(middle);
        if (!subject || card.gauges.empty() || made.gaugeCards.size() >= kMostGaugeCards) {
            continue;
        }
        card.onTheLeft = hasCardOnTheLeft(scene, pose, *subject);
        const Point3 beside = middle + scene.view.right() * (card.onTheLeft ? -0.5 : 0.5);
        if (const auto pixel = scene.view.sees({beside, 0.6}) ? scene.view.pixelOf(beside) : std::nullopt) {
            card.actor = scene.take.actors()[pose.actor.index()].name;
            card.subject = *subject;
            card.anchor = *pixel;
            made.gaugeCards.push_back(std::move(card));
        }
    }
    return any;
}

} // namespace

void Overlays::readWays(const OverlaidScene& scene, const std::vector<ActorId>& actors) {
    const double from = std::floor(scene.seconds / kSecondsOfWays) * kSecondsOfWays;
    if (ways_ && ways_->from == from && ways_->actors == actors) {
        return;
    }
    ways_ = {from, actors};
    const double until = std::min(from + kSecondsOfWays + kSecondsAhead, toSeconds(scene.take.recordedUntil()));
    std::vector<ActorPose> poses;
    for (int point = 0; from + point * kSecondsBetweenPoints <= until; ++point) {
        const double time = from + point * kSecondsBetweenPoints;
        poses.clear();
        if (actors.empty()) {
            scene.take.posesAt(time, poses);
        }
        for (const ActorId actor : actors) {
            if (const auto pose = scene.take.poseOf(actor, time)) {
                poses.push_back(*pose);
            }
        }
        for (const ActorPose& pose : poses) {
            ways_->points[pose.actor].emplace_back(time, raised(pose.position.point, scene.relief.under(pose).height));
        }
    }
}

/// A ribbon in the actor's colour, with a ring where they next come to rest.
void Overlays::addRoute(const OverlaidScene& scene, const ActorPose& pose, Annotations& made) const {
    constexpr double kLeastStride = 0.06;
    const auto way = ways_->points.find(pose.actor);
    if (way == ways_->points.end()) {
        return;
    }
    const Colour colour = colourOf(scene.take.actors()[pose.actor.index()]);
    Point3 last = raised(pose.position.point, scene.relief.under(pose).height);
    bool hasSetOff = false;
    int resting = 0;
    for (const auto& [time, point] : way->second) {
        if (time <= scene.seconds || time > scene.seconds + kSecondsAhead) {
            continue;
        }
        if (length(point - last) >= kLeastStride) {
            const auto alpha =
                static_cast<std::uint8_t>(235 * (1 - eased(0.6 * kSecondsAhead, kSecondsAhead, time - scene.seconds)));
            made.marks.push_back(
                {stripRing(inPlan(last), inPlan(point), scene.atLeast(0.09, 2.5, point)), colour, alpha, point.z});
            last = point;
            hasSetOff = true;
            resting = 0;
        } else if (hasSetOff && ++resting == kPointsOfRest) {
            const double radius = scene.atLeast(0.28, 6, last);
            made.marks.push_back({circleRing(inPlan(last), radius, 20), colour, 235, last.z});
            made.marks.push_back({circleRing(inPlan(last), radius / 2, 14), rgb(0xffffff), 235, last.z});
            return;
        }
    }
}

QStringList Overlays::add(const OverlaidScene& scene, const Emphasis& emphasis, Annotations& made) {
    const OverlayChoice& choice = emphasis.overlays;
    const std::vector<ActorPose> subjects = choice.any() ? subjectsOf(scene, emphasis) : std::vector<ActorPose>();
    if (subjects.empty()) {
        return choice.any() && !choice.everybody
                   ? QStringList{tr("Select somebody on stage to see their overlays, or show everybody’s.")}
                   : QStringList();
    }
    std::size_t sensing = 0;
    for (const ActorPose& pose : subjects) {
        if (choice.senses && scene.take.actors()[pose.actor.index()].body == BodyKind::Person &&
            sensing++ < kMostSenses) {
            sightlines_ = sightlines_ ? sightlines_ : sightlinesOf(scene.stage.layout);
            addSenses(scene, *sightlines_, pose, pose.actor == emphasis.selected, made);
        }
    }
    if (choice.routes) {
        readWays(scene, subjects.size() == 1 && !choice.everybody ? std::vector{subjects.front().actor}
                                                                  : std::vector<ActorId>());
        for (const ActorPose& pose : std::span(subjects).first(std::min(subjects.size(), kMostRoutes))) {
            addRoute(scene, pose, made);
        }
    }
    QStringList notes;
    if (choice.forces && !addForces(scene, subjects, made)) {
        notes << tr("No forces now: a body is simulated only in a physical action or under a motor.");
    }
    if (choice.activations && !addActivations(scene, subjects, emphasis.selected, made)) {
        notes << tr("No activations now: no motor is running.");
    }
    return notes;
}

} // namespace troupe
