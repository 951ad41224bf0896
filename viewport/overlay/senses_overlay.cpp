#include "core/scenery/bulk.h"
#include "core/scenery/mesh/outlines.h"
#include "core/take/recorded_senses.h"
#include "viewport/overlay/overlays.h"

namespace troupe {
namespace {

constexpr Colour kSightColour = rgb(0xffc933);
constexpr Colour kHearingColour = rgb(0x9a6bff);
constexpr std::size_t kMostSeen = 40;

/// One person's eyes and ears at one moment.
class SensesDrawing {
public:
    SensesDrawing(const OverlaidScene& scene, const Sightlines& sightlines, const ActorPose& pose, Annotations& made)
        : scene_(scene),
          senses_(scene.take, sightlines, pose, fromSeconds(scene.seconds)),
          pose_(pose),
          made_(made),
          here_(pose.position.point),
          ground_(scene.relief.under(pose).height) {}

    void addCone(int rays, std::uint8_t alpha) {
        std::vector<Point> rim;
        rim.reserve(static_cast<std::size_t>(rays) + 1);
        for (int ray = 0; ray <= rays; ++ray) {
            rim.push_back(senses_.farthestSeen(senses_.ranges().fieldOfView * (static_cast<double>(ray) / rays - 0.5)));
        }
        for (std::size_t end = 1; end < rim.size(); ++end) {
            made_.marks.push_back({{here_, rim[end - 1], rim[end]}, kSightColour, alpha, ground_});
            addLine(rim[end - 1], rim[end], kSightColour, 3 * alpha);
        }
        if (senses_.ranges().fieldOfView < Radians{2 * kPi}) {
            addLine(here_, rim.front(), kSightColour, 3 * alpha);
            addLine(here_, rim.back(), kSightColour, 3 * alpha);
        }
    }

    /// Dashed, to tell it from the cone without relying on colour.
    void addEarshot(int alpha) {
        const Ring ring = circleRing(here_, senses_.ranges().hearing.value, 96);
        for (std::size_t start = 0; start + 1 < ring.size(); start += 2) {
            addLine(ring[start], ring[start + 1], kHearingColour, alpha);
        }
    }

    void markThoseSeen() {
        std::vector<ActorPose> seen;
        std::ranges::copy_if(scene_.poses, std::back_inserter(seen), [this](const ActorPose& other) {
            return other.actor != pose_.actor && senses_.sees(other.position);
        });
        std::ranges::sort(seen, {}, [this](const ActorPose& other) { return distance(here_, other.position.point); });
        seen.resize(std::min(seen.size(), kMostSeen));
        const auto eyes =
            scene_.view.pixelOf(raised(here_, pose_.elevation.value + 0.93 * bulkOf(scene_.take, pose_).size.z));
        for (const ActorPose& other : seen) {
            if (const auto pixel = scene_.view.pixelOf(bulkOf(scene_.take, other).middle())) {
                made_.strokes.push_back({eyes.value_or(*pixel), *pixel, kSightColour, OverlayStroke::Tip::Dot});
            }
        }
    }

private:
    void addLine(Point from, Point to, Colour colour, int alpha) {
        if (from != to) {
            const double width = scene_.atLeast(0.07, 2.5, raised(mixed(from, to, 0.5), ground_));
            made_.marks.push_back(
                {stripRing(from, to, width), colour, static_cast<std::uint8_t>(std::min(alpha, 255)), ground_});
        }
    }

    const OverlaidScene& scene_;
    RecordedSenses senses_;
    const ActorPose& pose_;
    Annotations& made_;
    Point here_;
    double ground_;
};

} // namespace

void addSenses(const OverlaidScene& scene, const Sightlines& sightlines, const ActorPose& pose, bool closely,
               Annotations& made) {
    SensesDrawing drawing(scene, sightlines, pose, made);
    drawing.addCone(closely ? 120 : 28, closely ? 72 : 20);
    drawing.addEarshot(closely ? 255 : 90);
    if (closely) {
        drawing.markThoseSeen();
    }
}

} // namespace troupe
