#include "core/scenery/streets/signals.h"

#include "core/scenery/mesh/outlines.h"
#include "core/scenery/mesh/shapes.h"
#include "core/scenery/streets/sloping_line.h"

#include <map>

namespace troupe {
namespace {

constexpr Colour kIronwork = rgb(0x23272e);
constexpr double kArmHeight = 5.3;
constexpr double kFromKerb = 0.4;

/// A housing with lamps one over the other, red at the top.
struct Head {
    Point3 middle;
    /// From one lamp to the next.
    double pitch = 0;
    int lamps = 3;

    [[nodiscard]] Point3 lampAt(Aspect aspect, Point facing) const {
        const double up = (1 - static_cast<int>(aspect)) * pitch * (lamps - 1) / 2;
        return middle + raised(facing * (0.45 * pitch), up);
    }
};

std::vector<Head> headsOf(const SignalPole& pole) {
    if (pole.forWalkers()) {
        return {{pole.foot + raised(pole.facing * 0.12, 2.45), 0.28, 2}};
    }
    return {{pole.foot + raised(pole.facing * 0.18, 2.95), 0.33},
            {pole.foot + raised(pole.arm + pole.facing * 0.18, kArmHeight - 0.15), 0.36}};
}

/// The first spot off the carriageway, since an island or a rounded corner may put the kerb further out.
Point3 besideRoad(const AreaIndex& carriageway, Point3 kerb, Point outward) {
    for (int step = 0; step < 8; ++step) {
        const Point3 spot = kerb + raised(outward * (0.4 * step), 0);
        if (!carriageway.contains(inPlan(spot) + outward * (kFromKerb / 2))) {
            return spot + raised(outward * kFromKerb, 0);
        }
    }
    return kerb + raised(outward * kFromKerb, 0);
}

SignalPole poleAt(const RoadNetwork& network, const AreaIndex& carriageway, const StopLine& stop) {
    const bool keepsRight = network.side == DrivingSide::Right;
    const Lane& lane = network[stop.lane];
    double width = 0;
    for (LaneId each = stop.lane; each.valid(); each = keepsRight ? network[each].left : network[each].right) {
        width += network[each].width.value;
    }
    const SlopingLine line(lane.line);
    const Point ahead = line.plan.directionAt(stop.along.value);
    const Point outward = rightOf(ahead) * (keepsRight ? 1 : -1);
    const Point3 kerb = line.at(stop.along.value) + raised(ahead * 0.25 + outward * (lane.width.value / 2), 0);
    const Point3 foot = besideRoad(carriageway, kerb, outward);
    const Point overhead = inPlan(kerb) - outward * std::min(width * 0.6, 5.0);
    return {.light = stop.light,
            .phase = stop.phase,
            .foot = foot,
            .facing = ahead * -1,
            .arm = overhead - inPlan(foot),
            .stopLine = stripRing(inPlan(kerb), inPlan(kerb) - outward * width, 0.8)};
}

double numberOf(const MetricValue& value) {
    if (const auto* quantity = std::get_if<Quantity>(&value)) {
        return quantity->value;
    }
    return value == MetricValue(true) ? 1 : 0;
}

} // namespace

std::vector<SignalPole> signalPolesOf(const RoadNetwork& network) {
    const bool keepsRight = network.side == DrivingSide::Right;
    const AreaIndex carriageway(network.carriageway);
    std::vector<SignalPole> poles;
    for (const StopLine& stop : network.stopLines) {
        const Lane& lane = network[stop.lane];
        if (stop.light.valid() && !(keepsRight ? lane.right : lane.left).valid()) {
            poles.push_back(poleAt(network, carriageway, stop));
        }
    }
    for (const Crosswalk& crosswalk : network.crosswalks) {
        if (!crosswalk.light.valid()) {
            continue;
        }
        for (const auto& [end, other] : {std::pair{crosswalk.from, crosswalk.to}, {crosswalk.to, crosswalk.from}}) {
            // On the side where traffic leaves, for the other has a pole already.
            const Point facing = unit(other - end);
            const Point aside = rightOf(facing) * ((crosswalk.width.value / 2 + 0.1) * (keepsRight ? 1 : -1));
            poles.push_back({crosswalk.light, crosswalk.phase,
                             besideRoad(carriageway, raised(end + aside, 0), facing * -1), facing});
        }
    }
    std::erase_if(poles, [](const SignalPole& pole) { return pole.foot.z < -0.05; });
    return poles;
}

Aspect aspectOf(const SignalPole& pole, LightState state) {
    if (pole.forWalkers()) {
        return state.letsWalk(pole.phase) ? Aspect::Green : Aspect::Red;
    }
    if (state.green != pole.phase) {
        return Aspect::Red;
    }
    return state.amber ? Aspect::Amber : Aspect::Green;
}

Colour colourOf(Aspect aspect) {
    constexpr std::array kColours{rgb(0xff3b30), rgb(0xffb515), rgb(0x22ec82)};
    return kColours[static_cast<std::size_t>(aspect)];
}

void addSignalPole(TriangleMesh& mesh, const SignalPole& pole) {
    const Coat iron = solidCoat(kIronwork);
    const double height = pole.forWalkers() ? 2.7 : kArmHeight + 0.15;
    mesh.addPrism(circleRing(inPlan(pole.foot), pole.forWalkers() ? 0.05 : 0.08, 6), pole.foot.z, pole.foot.z + height,
                  iron);
    if (!pole.forWalkers()) {
        mesh.addBar(pole.foot + kUp * kArmHeight, pole.foot + raised(pole.arm, kArmHeight), 0.1, iron);
    }
    const std::array turn{Radians{}, Radians{}, headingOf(pole.facing)};
    for (const Head& head : headsOf(pole)) {
        const Point3 size = Point3{0.8, 1.15, head.lamps + 0.2} * head.pitch;
        addPart(mesh, {Shape::Box, head.middle, size, turn, kIronwork}, Detail::Low);
        for (int lamp = 0; lamp < 3; lamp += head.lamps == 2 ? 2 : 1) {
            const auto aspect = static_cast<Aspect>(lamp);
            std::vector<Point3> lens;
            for (const Point corner : circleRing({}, 0.36 * head.pitch, 8)) {
                lens.push_back(head.lampAt(aspect, pole.facing) + raised(rightOf(pole.facing) * -corner.x, corner.y));
            }
            mesh.addFace(lens, solidCoat(blended(kIronwork, colourOf(aspect), 0.16)));
        }
    }
}

void addLitLamps(TriangleMesh& mesh, const SignalPole& pole, Aspect aspect, double leastSize) {
    const std::array turn{Radians{}, Radians{}, headingOf(pole.facing)};
    for (const Head& head : headsOf(pole)) {
        // It bulges, so that it shows from the side too.
        const Point3 size = Point3{0.8, 1, 1} * std::max(0.82 * head.pitch, leastSize);
        addPart(mesh, {Shape::Ball, head.lampAt(aspect, pole.facing), size, turn, colourOf(aspect), {}, Finish::Glow},
                leastSize > 0.15 ? Detail::Low : Detail::Medium);
    }
}

LightReader::LightReader(const Take& take, const Layout& layout) : take_(&take), readings_(layout.lights.size()) {
    std::map<std::string_view, std::size_t> sites;
    for (std::size_t site = 0; site < layout.lights.size(); ++site) {
        sites[layout.lights[site].name] = site;
    }
    for (const ActorRecord& actor : take.actors()) {
        if (const auto site = sites.find(actor.name); site != sites.end()) {
            readings_[site->second].actor = actor.id;
        }
    }
}

LightState LightReader::stateOf(LightId light, Ticks time) {
    Reading& reading = readings_[light.index()];
    if (!reading.actor.valid() || reading.time == time) {
        return reading.state;
    }
    reading.time = time;
    reading.state = {};
    for (const auto& [metric, value] : take_->metricsOf(reading.actor, time)) {
        const double number = numberOf(value);
        if (metric == "green" && (number == 1 || number == 2)) {
            reading.state.green = number == 1 ? Phase::First : Phase::Second;
        }
        reading.state.amber |= metric == "amber" && number != 0;
        reading.state.walk |= metric == "walk" && number != 0;
    }
    return reading.state;
}

} // namespace troupe
