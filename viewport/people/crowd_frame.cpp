#include "viewport/people/crowd_frame.h"

#include "core/body/posing/skeleton_pose.h"
#include "core/scenery/body_mesh.h"

namespace troupe {
namespace {

/// Anybody smaller is drawn larger than life, so that a crowd still shows on a site of a kilometre.
constexpr double kSmallestPixels = 9;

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

Polish polishFor(Detail detail) {
    return detail == Detail::High ? Polish::Fine : detail == Detail::Medium ? Polish::Plain : Polish::Rough;
}

} // namespace

void CrowdFrame::learnLooks(const std::vector<ActorRecord>& actors) {
    for (std::size_t index = looks_.size(); index < actors.size(); ++index) {
        const Appearance& appearance = actors[index].appearance;
        const Physique physique = physiqueOf(actors[index]);
        const auto [tall, broad] = physique.build;
        const Figure figure{.build = floats(tall, broad, 0, featuresOf(appearance)),
                            .colours = {padded(appearance.skin), padded(appearance.hair), padded(appearance.top),
                                        padded(appearance.bottom), padded(physique.accessory)}};
        looks_.push_back(
            {figure, physique, actors[index].body == BodyKind::Person, appearance.accessory == Accessory::Helmet});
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
    // Wide enough for the shadow of somebody just out of view.
    constexpr double kReach = 2.5;
    for (const ActorPose& pose : poses) {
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
    const Poser poser(take, request.seconds, poses);
    bodies_ = poser.bodies();
    puppets_.clear(origin);
    for (const auto& [pose, pixels] : sightings_) {
        const Detail detail = pixels > high ? Detail::High : pixels > medium ? Detail::Medium : Detail::Low;
        const Looks& looks = looks_[pose->actor.index()];
        const Underfoot surface = relief.under(*pose);
        if (const PuppetPose* puppet = bodies_.puppets.empty() ? nullptr : puppetIn(bodies_, pose->actor);
            puppet != nullptr && puppet->presence > 0) {
            puppets_.add(take.actors()[pose->actor.index()], *pose, poser.skeletonOf(*pose, surface.height), surface,
                         detail, enlargement);
            continue;
        }
        Figure& figure = figures_[static_cast<std::size_t>(detail)].emplace_back(looks.figure);
        const Point point = pose->position.point - origin;
        figure.placement = floats(point.x, point.y, pose->elevation.value, pose->heading.value);
        figure.underfoot = floats(surface.height, surface.slope.x, surface.slope.y);
        strike(figure, poser.postureOf(*pose, looks.physique, surface.height, polishFor(detail)));
        if (pose->gesture != Gesture::None) {
            figure.build[3] = static_cast<float>(
                featuresOf(take.actors()[pose->actor.index()].appearance, pose->gesture, pose->posture));
        }
        if (detail == Detail::Low && looks.helmeted) {
            // The plainest mesh has no accessories, but the top of its head will do for one.
            figure.colours[1] = padded(kHelmetColour);
        }
        figure.build[0] *= enlargement;
        figure.build[1] *= enlargement * std::min(enlargement, 1.4F);
    }
}

} // namespace troupe
