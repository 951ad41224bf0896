#include "viewport/effects/hose.h"

#include "core/body/posing/skeleton.h"
#include "core/scenery/body_mesh.h"

namespace troupe {
namespace {

constexpr double kHoseRadius = 0.045;
constexpr double kUsualThrow = 5;
constexpr double kLongestThrow = 25;
constexpr Colour kWater = rgb(0xbfe4fb);
constexpr Colour kFoam = rgb(0xf4faff);

/// From the frame of the skeleton to that of the stage.
Point3 onStage(const Hose& hose, Point3 point) {
    const auto [tall, broad] = buildOf(hose.record->appearance);
    const ActorPose& pose = hose.holder;
    return raised(pose.position.point + rotated({point.x * tall, point.y * broad}, pose.heading),
                  pose.elevation.value + point.z * tall);
}

/// The jet plays to and fro over the near side of its target. Nobody can spray what is behind them or too far off.
Point3 landingAt(const Hose& hose, double seconds) {
    const ActorPose& pose = hose.holder;
    const double clock = seconds + chancesOf(hose.record->key, "sweep", 0).uniform(0, 50);
    const double sweep = std::sin(1.3 * clock);
    if (hose.target) {
        const Bulk& bulk = *hose.target;
        const Point offset = pose.position.point - inPlan(bulk.base);
        if (length(offset) < kLongestThrow && dot(offset, direction(pose.heading)) < 0) {
            const Point near = rotated(offset, -bulk.heading);
            const Point spot{std::clamp(near.x, -0.2 * bulk.size.x, 0.2 * bulk.size.x) + 0.17 * bulk.size.x * sweep,
                             std::clamp(near.y, -0.3 * bulk.size.y, 0.3 * bulk.size.y)};
            return bulk.base + raised(rotated(spot, bulk.heading), bulk.size.z * (0.8 + 0.08 * std::sin(2.1 * clock)));
        }
    }
    return raised(pose.position.point + rotated({kUsualThrow, 0.4 * sweep}, pose.heading), pose.elevation.value + 0.1);
}

/// The way of some water from the nozzle to where it lands.
struct Arc {
    Point3 from;
    Point3 to;

    [[nodiscard]] Point3 at(double share) const {
        return mixed(from, to, share) + kUp * (0.6 * length(to - from) * share * (1 - share));
    }
};

/// Water keeps the aim that the nozzle had when it left, so a sweeping jet bends.
Arc arcOf(const Hose& hose, double age) {
    return {onStage(hose, skeleton::kNozzleGrip), landingAt(hose, hose.seconds - age)};
}

/// The valve opens once the hands are in place, and shuts in time for the last of the water to land.
bool flowed(const Hose& hose, double age) {
    return hose.since - age > 0.3 && hose.left + age > kLongestFlight;
}

void addJet(Effects& effects, const Hose& hose) {
    constexpr int kPieces = 26;
    for (int piece = 1; piece < kPieces; ++piece) {
        const double share = (piece + 0.5) / kPieces;
        const double age = share * kLongestFlight;
        if (!flowed(hose, age)) {
            continue;
        }
        const Arc arc = arcOf(hose, age);
        const double pulse = 1 + 0.18 * std::sin(45 * (hose.seconds - age));
        effects.vapours.push_back({.shape = SpriteShape::Streak,
                                   .centre = arc.at(share),
                                   .radius = 0.05 + 0.15 * share * pulse,
                                   .colour = kWater,
                                   .opacity = 0.95 - 0.5 * share,
                                   .axis = (arc.at(share + 0.01) - arc.at(share)) * (130.0 / kPieces),
                                   .floor = hose.holder.elevation.value - 1});
    }
}

/// Drops part from the jet on the way, and then rebound from where it lands.
void addDrops(Effects& effects, const Hose& hose) {
    constexpr double kInterval = 0.012;
    constexpr double kRebound = 0.5;
    for (auto drop = static_cast<std::int64_t>(hose.seconds / kInterval);
         hose.seconds - drop * kInterval < kLongestFlight + kRebound; --drop) {
        const double age = hose.seconds - drop * kInterval;
        if (age < 0.15 * kLongestFlight || !flowed(hose, age)) {
            continue;
        }
        RandomStream random = chancesOf(hose.record->key, "drop", drop);
        const Point3 stray{random.uniform(-1, 1), random.uniform(-1, 1), random.uniform(-1, 0.6)};
        const Arc arc = arcOf(hose, age);
        const double share = std::min(age / kLongestFlight, 1.0);
        const double after = std::max(age - kLongestFlight, 0.0);
        const Point3 rebound = stray * 2.4 + kUp * (2.8 - 4.9 * after);
        const Point3 velocity =
            after > 0 ? rebound - kUp * (4.9 * after) : (arc.at(share + 0.01) - arc.at(share)) * 160;
        const Point3 centre = arc.at(share) + stray * (0.3 * share * share) + rebound * after;
        const double fading = (1 - eased(0.4 * kRebound, kRebound, after)) * eased(0, 0.3, hose.left);
        const double floor = hose.holder.elevation.value - 0.2;
        effects.vapours.push_back(
            {SpriteShape::Streak, centre, 0.035, kFoam, 0.9 * fading, velocity * 0.017, 0, floor});
        if (after > 0 && drop % 6 == 0) {
            effects.vapours.push_back({.centre = mixed(arc.to, centre, 0.6) + kUp * 0.15,
                                       .radius = 0.35 + 1.1 * after,
                                       .colour = kFoam,
                                       .opacity = 0.45 * fading * eased(0, 0.08, after),
                                       .phase = random.uniform(0, 50),
                                       .floor = floor});
        }
    }
}

/// Cuts every corner, and keeps the ends.
std::vector<Point3> rounded(const std::vector<Point3>& line) {
    std::vector<Point3> round{line.front()};
    for (std::size_t end = 1; end < line.size(); ++end) {
        round.push_back(mixed(line[end - 1], line[end], 0.25));
        round.push_back(mixed(line[end - 1], line[end], 0.75));
    }
    round.push_back(line.back());
    return round;
}

/// Through both hands, past the hip to the ground, and back the way they came, which keeps it clear of walls.
std::vector<Point3> lineOf(const Hose& hose) {
    std::vector<Point3> line{onStage(hose, skeleton::kNozzleGrip), onStage(hose, skeleton::kHoseGrip),
                             onStage(hose, {-0.2, -0.3, 0.85}), onStage(hose, {-0.6, -0.36, kHoseRadius}),
                             onStage(hose, {-1.2, -0.3, kHoseRadius})};
    std::vector<Point3> trail = hose.trail;
    std::erase_if(trail, [&](Point3 point) { return length(inPlan(point) - hose.holder.position.point) < 2; });
    if (trail.empty()) {
        trail = {onStage(hose, {-2.2, 0, 0}), onStage(hose, {-3.4, 0, 0}), onStage(hose, {-4.6, 0, 0})};
    }
    // It is paid out and drawn in, so that its whole length does not come and go between two frames.
    const double paidOut = eased(0, kLongestFlight, std::min(hose.since, hose.left));
    for (std::size_t index = 0; index < paidOut * trail.size(); ++index) {
        const Point slack = rightOf(unit(inPlan(trail[index] - line.back()))) * (0.3 * std::sin(1.9 * index + 2));
        line.push_back(trail[index] + raised(slack, kHoseRadius));
    }
    return rounded(rounded(line));
}

} // namespace

void addHose(Effects& effects, const Hose& hose) {
    const Arc arc = arcOf(hose, 0);
    const Point3 aim = unit(arc.at(0.01) - arc.from);
    effects.tubes.push_back({lineOf(hose), kHoseRadius, rgb(0xe3c98a)});
    effects.tubes.push_back({{arc.from - aim * 0.08, arc.from + aim * 0.28}, 0.052, rgb(0x30343b)});
    addJet(effects, hose);
    addDrops(effects, hose);
}

} // namespace troupe
