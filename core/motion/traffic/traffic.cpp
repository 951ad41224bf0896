#include "core/motion/traffic/traffic.h"

#include "core/motion/traffic/traffic_state.h"

namespace troupe {
namespace {

driving::Vehicle newcomer(driving::TrafficState& traffic, VehicleId id, const VehicleSpec& spec,
                          MetresPerSecond speed = {}) {
    driving::Vehicle vehicle{
        .id = id, .spec = spec, .speed = speed.value, .random = {traffic.seed, spec.key, keyOf("driving")}};
    driving::allowFor(traffic, vehicle);
    return vehicle;
}

void give(driving::Vehicle& vehicle, driving::Order::Kind kind, std::optional<Point> point) {
    constexpr double kMuchTheSame = 2;
    const std::optional<Point>& before = vehicle.order.point;
    if (vehicle.order.kind != kind || (point && before ? length(*point - *before) > kMuchTheSame : point != before)) {
        vehicle.order = {kind, point};
        vehicle.needsRoute = true;
    }
}

} // namespace

Traffic::Traffic(std::shared_ptr<const RoadNetwork> network, Seed seed)
    : state_(std::make_unique<driving::TrafficState>()) {
    state_->holds.resize(network->crosswalks.size());
    state_->crosswalks.resize(network->crosswalks.size());
    state_->map = std::make_shared<driving::LaneMap>(std::move(network));
    state_->seed = seed;
}
Traffic::Traffic(const Traffic& other) : state_(std::make_unique<driving::TrafficState>(*other.state_)) {}
Traffic::Traffic(Traffic&& other) noexcept = default;
Traffic& Traffic::operator=(const Traffic& other) {
    return *this = Traffic(other);
}
Traffic& Traffic::operator=(Traffic&& other) noexcept = default;
Traffic::~Traffic() = default;

bool Traffic::addAnywhere(VehicleId vehicle, const VehicleSpec& spec, std::span<const RoadId> roads,
                          RandomStream& random) {
    return driving::placeAnywhere(*state_, newcomer(*state_, vehicle, spec), roads, random);
}

bool Traffic::addAtSource(VehicleId vehicle, const VehicleSpec& spec, std::span<const RoadId> roads,
                          RandomStream& random) {
    return driving::placeAtSource(*state_, newcomer(*state_, vehicle, spec), roads, random);
}

bool Traffic::addNear(VehicleId vehicle, const VehicleSpec& spec, Point point, std::optional<Radians> heading) {
    return driving::placeNear(*state_, newcomer(*state_, vehicle, spec), point, heading);
}

bool Traffic::restore(VehicleId vehicle, const VehicleSpec& spec, const VehiclePose& pose) {
    return driving::placeAgain(*state_, newcomer(*state_, vehicle, spec, pose.speed), pose);
}

void Traffic::remove(VehicleId vehicle) {
    (*state_)[vehicle] = {};
}

void Traffic::setSpec(VehicleId vehicle, const VehicleSpec& spec) {
    driving::Vehicle& found = (*state_)[vehicle];
    const bool isResized = spec.length != found.spec.length || spec.width != found.spec.width;
    found.spec = spec;
    if (isResized) {
        const driving::Leg leg = found.way.legAt(found.way.front());
        found.way = driving::Itinerary(*state_->map, found.half(), leg.lane, found.way.front() - leg.span.from,
                                       found.way.front());
        found.claimedTo = -HUGE_VAL;
        driving::allowFor(*state_, found);
    }
}

void Traffic::driveTo(VehicleId vehicle, Point goal) {
    give((*state_)[vehicle], driving::Order::Kind::DriveTo, goal);
}

void Traffic::driveOff(VehicleId vehicle, std::optional<Point> near) {
    give((*state_)[vehicle], driving::Order::Kind::DriveOff, near);
}

void Traffic::runInto(VehicleId vehicle, VehicleId other, Point spot, double seconds) {
    driving::Vehicle& found = (*state_)[vehicle];
    found.order = {.kind = driving::Order::Kind::RunInto, .point = spot, .other = other, .secondsLeft = seconds};
    found.needsRoute = true;
}

std::vector<Meeting> Traffic::meetings(VehicleId first, VehicleId second, double seconds) const {
    return driving::findMeetings(*state_, (*state_)[first], (*state_)[second], seconds);
}

void Traffic::stop(VehicleId vehicle) {
    driving::Order& order = (*state_)[vehicle].order;
    order = {.isPause = order.isPause || order.kind != driving::Order::Kind::Stand};
}

void Traffic::setLight(LightId light, LightState state) {
    state_->lights.resize(std::max<std::size_t>(state_->lights.size(), light.index() + 1));
    state_->lights[light.index()] = state;
}

void Traffic::setObstacles(std::span<const RoadObstacle> obstacles) {
    state_->obstacles.assign(obstacles.begin(), obstacles.end());
}

std::vector<DriveReport> Traffic::step(std::span<const PersonNearby> people) {
    state_->people.assign(people.begin(), people.end());
    return driving::step(*state_);
}

VehiclePose Traffic::pose(VehicleId vehicle) const {
    const driving::Vehicle& found = (*state_)[vehicle];
    const driving::Hull& hull = found.way.hull();
    return {hull.outline.centre, {hull.elevation}, headingOf(hull.outline.ahead), {found.speed}};
}

std::optional<Message> Traffic::waitingFor(VehicleId vehicle) const {
    const driving::Hindrance named = (*state_)[vehicle].named;
    return named == driving::Hindrance::None ? std::nullopt : std::optional(describe(named));
}

std::span<const CrossingHold> Traffic::crossingHolds() const {
    return state_->holds;
}

std::size_t Traffic::sizeInBytes() const {
    std::size_t bytes =
        state_->people.size() * sizeof(PersonNearby) + state_->crosswalks.size() * sizeof(driving::CrosswalkState);
    for (const driving::Vehicle& vehicle : state_->vehicles) {
        bytes += sizeof(vehicle) + vehicle.way.sizeInBytes() + vehicle.sightings.size() * sizeof(driving::Sighting);
    }
    return bytes;
}

} // namespace troupe
