#include "viewport/people/crowd_frame.h"

#include "core/body/posing/gait.h"
#include "core/scenery/body_mesh.h"

namespace troupe {
namespace {

/// Anybody smaller is drawn larger than life, so that a crowd still shows on a site of a kilometre.
constexpr double kSmallestPixels = 9;

constexpr std::array kAccessoryColours{rgb(0x9a5b32), rgb(0x2f3d55), rgb(0xd9c49a), rgb(0xb8433a),
                                       rgb(0x3d6b55), rgb(0xe0a83a), rgb(0x33333a)};

struct Allowance {
    double pixels;
    std::size_t people;
};

Allowance allowanceFor(Detail detail, Quality quality) {
    if (quality == Quality::Draft) {
        return detail == Detail::High ? Allowance{55, 24} : Allowance{20, 250};
    }
    return detail == Detail::High ? Allowance{30, 600} : Allowance{11, 4000};
}

std::array<std::uint8_t, 4> padded(Colour colour) {
    return {colour.red, colour.green, colour.blue, 255};
}

void strike(Figure& figure, const skeleton::Posture& posture) {
    const auto& [leftLeg, rightLeg] = posture.legs;
    const auto& [leftArm, rightArm] = posture.arms;
    figure.build[2] = static_cast<float>(posture.rise);
    figure.leftLeg = floats(leftLeg.thigh, leftLeg.shin, leftLeg.foot, posture.lean);
    figure.rightLeg = floats(rightLeg.thigh, rightLeg.shin, rightLeg.foot, posture.twist);
    figure.leftArm = floats(leftArm.upper, leftArm.fore, leftArm.spread, posture.gaze);
    figure.rightArm = floats(rightArm.upper, rightArm.fore, rightArm.spread, posture.topple);
    figure.poise = floats(leftArm.swivel, rightArm.swivel, posture.nod);
    figure.placement[3] += static_cast<float>(posture.turn);
}

constexpr int kMoments = 6;
constexpr double kInterval = 0.06;

ActorPose poseBefore(const Take& take, const ActorPose& pose, double seconds, int moments) {
    return take.poseOf(pose.actor, std::max(0.0, seconds - moments * kInterval)).value_or(pose);
}

/// A take says only what holds at a moment, so a change is eased by blending the last few moments. The seat comes
/// first, since what the hands do depends on it.
void addEasedGestures(skeleton::Posture& posture, const Take& take, const ActorPose& pose,
                      const GaitProgress& progress) {
    const auto before = [&](int moments) { return poseBefore(take, pose, progress.seconds, moments); };
    const ActorPose earlier = before(kMoments - 1);
    const auto ownGesture = [](const ActorPose& each) {
        return each.gesture == each.posture ? Gesture::None : each.gesture;
    };
    const auto blend = [&](auto gestureOf) {
        int held = gestureOf(earlier) == gestureOf(pose) ? kMoments : 1;
        while (held < kMoments - 1 && gestureOf(before(held)) == gestureOf(pose)) {
            ++held;
        }
        const double share = eased(0, kMoments, held);
        addGesture(posture, gestureOf(earlier), 1 - share, progress);
        addGesture(posture, gestureOf(pose), share, progress);
    };
    blend([](const ActorPose& each) { return each.posture; });
    blend(ownGesture);
    // The gaze jumps when it goes straight from one thing to another.
    Radians gaze = pose.gaze;
    for (int moment = 1; moment < kMoments; ++moment) {
        gaze += earlier.gaze == pose.gaze ? pose.gaze : before(moment).gaze;
    }
    addGaze(posture, gaze / kMoments, pose.gesture);
}

/// Somebody who stands on a moving vehicle is not walking. Only those who are off the ground can be.
double speedOnFoot(const Take& take, const ActorPose& pose, double seconds, Detail detail, double seat) {
    const bool rides = seat > 0.03 && detail != Detail::Low && take.carrierOf(pose.actor, fromSeconds(seconds)).valid();
    return rides ? 0 : pose.speed.value;
}

} // namespace

void CrowdFrame::learnLooks(const std::vector<ActorRecord>& actors) {
    for (std::size_t index = looks_.size(); index < actors.size(); ++index) {
        const Appearance& appearance = actors[index].appearance;
        RandomStream random(Seed{}, actors[index].key, keyOf("figure"));
        const auto [tall, broad] = buildOf(appearance);
        const Colour accessory = kAccessoryColours[random.below(kAccessoryColours.size())];
        const Figure figure{.build = floats(tall, broad, 0, featuresOf(appearance)),
                            .colours = {padded(appearance.skin), padded(appearance.hair), padded(appearance.top),
                                        padded(appearance.bottom), padded(accessory)}};
        looks_.push_back({figure, static_cast<float>(random.uniform(0, 100)), actors[index].body == BodyKind::Person,
                          appearance.accessory == Accessory::Helmet});
    }
}

double CrowdFrame::thresholdFor(Detail detail, Quality quality) {
    const Allowance allowance = allowanceFor(detail, quality);
    heights_.clear();
    for (const Sighting& sighting : sightings_) {
        if (sighting.pixels > allowance.pixels) {
            heights_.push_back(sighting.pixels);
        }
    }
    if (heights_.size() <= allowance.people) {
        return allowance.pixels;
    }
    const auto last = heights_.begin() + static_cast<std::ptrdiff_t>(allowance.people);
    std::ranges::nth_element(heights_, last, std::greater{});
    return *last;
}

void CrowdFrame::sight(std::span<const ActorPose> poses, const Projection& view, ActorId hidden) {
    sightings_.clear();
    movers_.clear();
    greeters_.clear();
    // Wide enough for the shadow of somebody just out of view.
    constexpr double kReach = 2.5;
    for (const ActorPose& pose : poses) {
        if (pose.gesture == Gesture::Handshake) {
            greeters_.push_back(pose);
        }
        if (pose.actor == hidden) {
            continue;
        }
        const Point3 middle = raised(pose.position.point, pose.elevation.value + 0.9);
        if (!looks_[pose.actor.index()].person) {
            movers_.push_back(pose);
        } else if (view.sees({middle, kReach})) {
            sightings_.push_back({&pose, static_cast<float>(view.scaleAt(middle) * skeleton::kHeight)});
        }
    }
}

std::optional<Point3> CrowdFrame::claspOf(const Take& take, const ActorPose& pose) const {
    double nearest = 1.6;
    const ActorPose* partner = nullptr;
    for (const ActorPose& other : greeters_) {
        const Point offset = rotated(other.position.point - pose.position.point, -pose.heading);
        if (other.position.level == pose.position.level && offset.x > 0 && length(offset) < nearest) {
            nearest = length(offset);
            partner = &other;
        }
    }
    if (partner == nullptr) {
        return std::nullopt;
    }
    const auto handHeight = [&](const ActorPose& each) {
        const double height = take.actors()[each.actor.index()].appearance.height.value;
        return each.elevation.value + height * (each.posture == Gesture::Sit ? 0.24 : 0.63);
    };
    const Point middle = rotated(partner->position.point - pose.position.point, -pose.heading) / 2;
    const Floats4& build = looks_[pose.actor.index()].figure.build;
    return Point3{middle.x / build[0], middle.y / build[1],
                  ((handHeight(pose) + handHeight(*partner)) / 2 - pose.elevation.value) / build[0]};
}

std::optional<Point3> CrowdFrame::quarryOf(const ActorPose& pose) const {
    double nearest = 1.5;
    std::optional<Point3> quarry;
    const Floats4& build = looks_[pose.actor.index()].figure.build;
    for (const Sighting& sighting : sightings_) {
        const ActorPose& other = *sighting.pose;
        const Point offset = rotated(other.position.point - pose.position.point, -pose.heading);
        const bool inFront = other.position.level == pose.position.level && offset.x > std::abs(offset.y) / 2;
        if (inFront && other.gesture != Gesture::Seize && length(offset) < nearest) {
            nearest = length(offset);
            const double shoulders = (skeleton::kShoulder - 0.12) * looks_[other.actor.index()].figure.build[0];
            quarry = {offset.x / build[0], offset.y / build[1], shoulders / build[0]};
        }
    }
    return quarry;
}

void CrowdFrame::animate(Figure& figure, const Take& take, const ActorPose& pose, Detail detail, double seconds,
                         double seat) const {
    const double offset = looks_[pose.actor.index()].offset;
    const double scale = figure.build[0];
    GaitProgress progress{pose.walked.value / scale + offset,
                          speedOnFoot(take, pose, seconds, detail, seat) / scale,
                          seconds + offset,
                          seat / scale,
                          scale,
                          seconds};
    progress.clasp.z -= pose.posture == Gesture::Sit ? 0.65 : 0;
    if (pose.gesture == Gesture::Handshake) {
        progress.clasp = claspOf(take, pose).value_or(progress.clasp);
    } else if (pose.gesture == Gesture::Seize) {
        progress.quarry = quarryOf(pose).value_or(progress.quarry);
    }
    skeleton::Posture posture = detail == Detail::Low ? roughPostureOf(progress) : postureOf(progress);
    if (detail == Detail::High) {
        addEasedGestures(posture, take, pose, progress);
    } else if (pose.gesture != Gesture::None || pose.posture != Gesture::None || pose.gaze != Radians{}) {
        addGesture(posture, pose.posture, 1, progress);
        addGesture(posture, pose.gesture, 1, progress);
        addGaze(posture, pose.gaze, pose.gesture);
    }
    strike(figure, posture);
    if (pose.gesture != Gesture::None) {
        figure.build[3] =
            static_cast<float>(featuresOf(take.actors()[pose.actor.index()].appearance, pose.gesture, pose.posture));
    }
}

void CrowdFrame::prepare(const Take& take, std::span<const ActorPose> poses, const Projection& view,
                         const Request& request, const Relief& relief) {
    learnLooks(take.actors());
    sight(poses, view, request.hidden);
    const double high = thresholdFor(Detail::High, request.quality);
    const double medium = thresholdFor(Detail::Medium, request.quality);
    const Point origin = take.header().layoutAt(fromSeconds(request.seconds)).origin;
    // In a street, those far down it must keep their size beside the doors and cars.
    const double pixelsAtFocus = view.scaleAt(view.camera().focus) * skeleton::kHeight;
    const auto enlargement = static_cast<float>(std::clamp(kSmallestPixels / pixelsAtFocus, 1.0, 4.0));

    for (std::vector<Figure>& figures : figures_) {
        figures.clear();
    }
    for (const auto& [pose, pixels] : sightings_) {
        const Detail detail = pixels > high ? Detail::High : pixels > medium ? Detail::Medium : Detail::Low;
        Figure& figure = figures_[static_cast<std::size_t>(detail)].emplace_back(looks_[pose->actor.index()].figure);
        const Point point = pose->position.point - origin;
        figure.placement = floats(point.x, point.y, pose->elevation.value, pose->heading.value);
        const Underfoot surface = relief.under(*pose);
        const double seat = std::max(pose->elevation.value - surface.height, 0.0);
        figure.underfoot = floats(surface.height, surface.slope.x, surface.slope.y);
        animate(figure, take, *pose, detail, request.seconds, seat);
        if (detail == Detail::Low && looks_[pose->actor.index()].helmeted) {
            // The plainest mesh has no accessories, but the top of its head will do for one.
            figure.colours[1] = padded(kHelmetColour);
        }
        figure.build[0] *= enlargement;
        figure.build[1] *= enlargement * std::min(enlargement, 1.4F);
    }
}

} // namespace troupe
