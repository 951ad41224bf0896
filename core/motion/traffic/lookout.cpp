// What a driver sees in the way: vehicles, obstacles and people.
#include "core/motion/traffic/traffic_state.h"

namespace troupe::driving {
namespace {

/// From the side of a vehicle to the middle of a person.
constexpr double kBerth = 0.4;
constexpr double kGapToPeople = 0.9;
/// The speed at which a driver edges past somebody, who then steps aside.
constexpr double kEdging = 0.4;
constexpr double kLongestStandOff = 4;
constexpr double kAlongside = 8;
/// In seconds: how far ahead a driver allows for the steps of somebody who is in the road.
constexpr double kForesight = 1.2;

Span sightOf(const TrafficState& traffic, const Vehicle& vehicle) {
    const double end = endOf(traffic, vehicle).value_or(HUGE_VAL);
    return {vehicle.way.front(), std::min(vehicle.way.surveyedTo(), end + kQueueGap)};
}

bool isAheadOf(const Vehicle& vehicle, const Hull& other) {
    const Obstacle& own = vehicle.way.hull().outline;
    return own.inOwnFrame(other.outline.centre - own.centre).x > own.half.x + other.outline.half.x;
}

/// One who is too near already may go on, as long as that brings it no nearer.
void sight(Vehicle& vehicle, Span span, double clearance, Sighting sighting, Point velocity) {
    const double margin = std::min(clearance, gapBetween(vehicle.way.hull(), sighting.hull) - 0.01);
    if (const std::optional<double> spot = vehicle.way.contactWith(sighting.hull, margin, span)) {
        sighting.spot = *spot;
        sighting.speed = dot(velocity, vehicle.way.hullAt(*spot).outline.ahead);
        // One that is still alongside is no leader, however fast it goes.
        if (*spot - vehicle.way.front() < kAlongside && !isAheadOf(vehicle, sighting.hull)) {
            sighting.speed = std::min(sighting.speed, 0.0);
        }
        vehicle.sightings.push_back(sighting);
    }
}

Hindrance kindOf(const Vehicle& other) {
    return other.crashed ? Hindrance::Accident : (other.isExpectedToMove() ? Hindrance::Queue : Hindrance::Parked);
}

/// In a tangle of roads, two whose claims were let through as following can still converge. The farther one holds back.
void sightConvergence(Vehicle& vehicle, const Vehicle& other) {
    const auto imminent = [](const Vehicle& each) {
        return Span{each.way.front(), each.way.front() + brakingDistance(each.speed) + each.speed + 2};
    };
    const auto isInJunction = [](const Vehicle& each) {
        return each.way.front() < each.claimedTo && each.obeys(TrafficRule::Priority);
    };
    if (!isInJunction(vehicle) || !isInJunction(other) || other.speed < kStanding) {
        return;
    }
    const std::optional<double> own =
        vehicle.way.contactWith(other.way, imminent(other), kClearance, imminent(vehicle));
    const std::optional<double> theirs =
        own ? other.way.contactWith(vehicle.way, imminent(vehicle), kClearance, imminent(other)) : std::nullopt;
    if (theirs && *own - vehicle.way.front() > *theirs - other.way.front()) {
        vehicle.sightings.push_back({*own, 0, Hindrance::Queue, other.id, other.way.hull(), true});
    }
}

/// The ground that another is swerving over counts as taken, unless that one is waiting for this one to leave it.
void sightSwerve(Vehicle& vehicle, Span span, const Vehicle& other) {
    const auto waitsForIt = [&](const Sighting& sighting) {
        return sighting.other == vehicle.id && (!sighting.foreseen || isAheadOf(other, vehicle.way.hull()));
    };
    const bool isLeader = std::ranges::count(vehicle.sightings, other.id, &Sighting::other) > 0 &&
                          dot(vehicle.way.hull().outline.ahead, other.way.hull().outline.ahead) > 0;
    if (isLeader || std::ranges::any_of(other.sightings, waitsForIt)) {
        return;
    }
    const Span theirs{other.way.front(), other.way.swerve()->back.to};
    const std::optional<double> spot = vehicle.way.contactWith(other.way, theirs, kClearance, span);
    if (!spot || *spot <= vehicle.way.front()) {
        return;
    }
    const double speed =
        isAheadOf(vehicle, other.way.hull()) ? dot(other.velocity(), vehicle.way.hull().outline.ahead) : 0;
    vehicle.sightings.push_back({*spot, speed, Hindrance::Queue, other.id, other.way.hull(), true});
}

/// A few rectangles that hold all the ground that it will cover on the span: one for each straight run.
std::vector<Obstacle> corridorOf(const Itinerary& way, Span span) {
    constexpr double kStraight = 0.15;
    std::vector<Obstacle> runs{way.hull().outline};
    const Point half = runs.back().half;
    way.forEachStation({span.from, span.to + 1}, [&](double /*spot*/, const Itinerary::Station& station) {
        const Obstacle& next = station.hull.outline;
        Obstacle& run = runs.back();
        const Point offset = run.inOwnFrame(next.centre - run.centre);
        const double growth = offset.x + half.x - run.half.x;
        if (std::abs(offset.y) + half.x * std::abs(cross(run.ahead, next.ahead)) < kStraight && growth > 0) {
            run.centre = run.centre + run.ahead * (growth / 2);
            run.half.x += growth / 2;
        } else {
            runs.push_back(next);
        }
    });
    return runs;
}

bool isNear(const std::vector<Obstacle>& corridor, Point point) {
    return std::ranges::any_of(corridor, [&](const Obstacle& run) {
        const Point offset = run.inOwnFrame(point - run.centre);
        return std::abs(offset.y) < run.half.y + 2 * kBerth && std::abs(offset.x) < run.half.x + 2 * kBerth;
    });
}

std::optional<double> meetingWith(const TrafficState& traffic, const PersonNearby& person, const Itinerary& way,
                                  Span span) {
    if (const std::optional<double> spot = way.contactWith({{person.point}}, kBerth, span)) {
        return spot;
    }
    const std::optional<double> soon = way.contactWith({{person.point + person.velocity * kForesight}}, kBerth, span);
    return soon > way.front() && contains(traffic.map->network().carriageway, person.point) ? soon : std::nullopt;
}

/// A tight turn swings the tail outwards, faster than the stations a metre apart show it.
bool maySwingInto(const Itinerary& way, const PersonNearby& person) {
    constexpr double kSwing = 0.8;
    constexpr double kMetresAhead = 3;
    constexpr double kSineOfTightTurn = 0.25;
    const Obstacle& outline = way.hull().outline;
    const Point offset = outline.inOwnFrame(person.point - outline.centre);
    if (std::abs(offset.x) > outline.half.x || std::abs(offset.y) > outline.half.y + kSwing) {
        return false;
    }
    bool swings = false;
    way.forEachStation({way.front(), way.front() + kMetresAhead},
                       [&](double /*spot*/, const Itinerary::Station& station) {
                           const double turn = cross(outline.ahead, station.hull.outline.ahead);
                           swings = swings || (offset.y > 0 ? -turn : turn) > kSineOfTightTurn;
                       });
    return swings;
}

} // namespace

Hull hullOf(const RoadObstacle& obstacle) {
    return {{obstacle.centre, direction(obstacle.heading), {obstacle.length.value / 2, obstacle.width.value / 2}}};
}

void lookAhead(const TrafficState& traffic, const Scene& scene, Vehicle& vehicle, double clearance) {
    vehicle.sightings.clear();
    const Span span = sightOf(traffic, vehicle);
    const Box& bounds = vehicle.way.bounds();
    scene.vehicleIndex.forEachIn(grown(bounds, scene.widestReach), [&](std::size_t index) {
        if (const Vehicle& other = *scene.vehicles[index]; other.id != vehicle.id && other.id != vehicle.order.other) {
            const std::size_t before = vehicle.sightings.size();
            sight(vehicle, span, clearance, {.kind = kindOf(other), .other = other.id, .hull = other.way.hull()},
                  other.velocity());
            if (vehicle.sightings.size() == before) {
                sightConvergence(vehicle, other);
            }
        }
    });
    for (const RoadObstacle& obstacle : traffic.obstacles) {
        if (overlap(grown(bounds, (obstacle.length + obstacle.width).value), {obstacle.centre, obstacle.centre})) {
            sight(vehicle, span, clearance, {.kind = Hindrance::Obstacle, .hull = hullOf(obstacle)}, obstacle.velocity);
        }
    }
    for (const Vehicle* other : scene.vehicles) {
        if (other->way.swerve() && other->id != vehicle.id && other->drives()) {
            sightSwerve(vehicle, span, *other);
        }
    }
    std::ranges::stable_sort(vehicle.sightings, {}, &Sighting::spot);
}

Restraint restraintOfSightings(const Vehicle& vehicle) {
    Restraint restraint;
    if (!vehicle.obeys(TrafficRule::Distance)) {
        return restraint;
    }
    for (const Sighting& sighting : vehicle.sightings) {
        // Behind a blockage it leaves itself room to pull out. Towards oncoming traffic, each takes half of the gap.
        const double spare = sighting.blocks() && !vehicle.way.swerve() ? vehicle.spec.length.value : 0;
        const double gap = (sighting.spot - vehicle.way.front()) * (sighting.speed < -1 ? 0.5 : 1) - spare;
        restraint.tighten({speedToFollow(gap, sighting.speed), sighting.kind, sighting.other});
    }
    return restraint;
}

Restraint restraintOfPeople(const TrafficState& traffic, const Scene& scene, Vehicle& vehicle) {
    Restraint restraint;
    if (!vehicle.obeys(TrafficRule::People)) {
        return restraint;
    }
    const Itinerary& way = vehicle.way;
    const Span span{way.front(), std::min(sightOf(traffic, vehicle).to, vehicle.horizon())};
    bool standsOff = false;
    const std::vector<Obstacle> corridor = corridorOf(way, span);
    scene.peopleIndex.forEachIn(grown(way.bounds(), kBerth + 2 * kForesight), [&](std::size_t index) {
        const PersonNearby& person = traffic.people[index];
        if (maySwingInto(way, person)) {
            restraint.tighten({kEdging, Hindrance::Person});
        }
        // Nearly everybody is on the pavement, and is ruled out at a glance.
        const bool mayMeet =
            isNear(corridor, person.point) || isNear(corridor, person.point + person.velocity * kForesight);
        const std::optional<double> spot = mayMeet ? meetingWith(traffic, person, way, span) : std::nullopt;
        if (!spot) {
            return;
        }
        double speed = speedToStopIn(*spot - way.front() - kGapToPeople);
        const bool isInFront = isAheadOf(vehicle, {{person.point}});
        if (speed < kEdging && length(person.velocity) < kStanding &&
            (person.walking || !contains(traffic.map->network().carriageway, person.point))) {
            standsOff = true;
            speed = vehicle.standOffFor > kLongestStandOff ? kEdging : speed;
        }
        restraint.tighten({isInFront ? speed : std::max(speed, kEdging), Hindrance::Person});
    });
    vehicle.standOffFor = standsOff ? vehicle.standOffFor + kStepSeconds : 0;
    return restraint;
}

} // namespace troupe::driving
