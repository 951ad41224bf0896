#include "core/motion/crowd.h"

#include "core/motion/crowd_state.h"
#include "core/stage/router.h"

namespace troupe {

Crowd::Crowd(std::shared_ptr<const Stage> stage, Seed seed) : state_(std::make_unique<CrowdState>()) {
    const Layout& survey = stage->router().survey();
    state_->stage = std::move(stage);
    state_->seed = seed;
    state_->origin = survey.origin;
    for (std::size_t index = 0; index < survey.doors.size(); ++index) {
        setDoorOpen(DoorId(index), survey.doors[index].open);
    }
}

Crowd::Crowd(const Crowd& other) : state_(std::make_unique<CrowdState>(*other.state_)) {}

Crowd::Crowd(Crowd&& other) noexcept = default;

Crowd& Crowd::operator=(const Crowd& other) {
    return *this = Crowd(other);
}

Crowd& Crowd::operator=(Crowd&& other) noexcept = default;

Crowd::~Crowd() = default;

bool Crowd::hasRoomAt(Position position, Metres width) const {
    const Vec centre = state_->toLocal(position.point);
    const auto radius = static_cast<float>(width.value / 2);
    bool room = !state_->blocks.anyWithin(radius, widened(centre), position.level);
    forEachNear(position, Metres{closestApproach(radius, state_->widestRadius)}, [&](WalkerId walker) {
        const Body& body = state_->body(walker);
        room = room && (body.position - centre).length() >= closestApproach(radius, body.radius);
    });
    return room;
}

void Crowd::add(WalkerId walker, const WalkerSpec& spec) {
    if (const std::size_t needed = walker.index() + 1; needed > state_->bodies.size()) {
        state_->listings.resize(needed, Listing::Absent);
        state_->bodies.resize(needed);
        state_->journeys.resize(needed);
    }
    const Vec position = state_->toLocal(spec.position.point);
    const Vec facing = narrowed(direction(spec.heading));
    state_->body(walker) = {.key = spec.key,
                            .party = walker,
                            .position = position,
                            .facing = facing,
                            .course = facing,
                            .goal = position,
                            .elevation = state_->elevationAt(spec.position),
                            .level = spec.position.level};
    state_->journey(walker) = Journey(walker, spec, state_->seed);
    setRules(walker, spec.rules);
    state_->wake(walker);
    state_->listings[walker.index()] = Listing::Newcomer;
    state_->newcomers.push_back(walker);
    state_->gridIsStale = true;
    // Balances the cost of searching the newcomers one by one against that of sorting everybody.
    if (state_->newcomers.size() * state_->newcomers.size() > 16 * state_->bodies.size() + 1024) {
        state_->sortIntoGrid();
    }
}

void Crowd::remove(WalkerId walker) {
    state_->release(walker);
    std::erase_if(state_->followers, [&](WalkerId follower) {
        WalkerId& party = state_->body(follower).party;
        party = party == walker || follower == walker ? follower : party;
        return party == follower;
    });
    std::erase(state_->newcomers, walker);
    state_->listings[walker.index()] = Listing::Absent;
    state_->journey(walker) = {};
    state_->gridIsStale = true;
}

void Crowd::walkTo(WalkerId walker, const WalkGoal& goal, MetresPerSecond speed) {
    state_->release(walker);
    WalkGoal local = goal;
    local.position.point = goal.position.point - state_->origin;
    state_->journey(walker).start(state_->body(walker), local);
    setSpeed(walker, speed);
    state_->wake(walker);
}

void Crowd::stop(WalkerId walker) {
    state_->release(walker);
    if (Body& body = state_->body(walker); body.walking) {
        state_->journey(walker).stop(body);
        body.goal = body.position;
    }
}

void Crowd::face(WalkerId walker, Radians heading) {
    state_->journey(walker).face(narrowed(direction(heading)));
    state_->wake(walker);
}

void Crowd::setSpeed(WalkerId walker, MetresPerSecond speed) {
    state_->journey(walker).setSpeed(speed);
}

void Crowd::setRules(WalkerId walker, const RouteRules& rules) {
    Body& body = state_->body(walker);
    state_->journey(walker).setRules(body, rules);
    state_->widestRadius = std::max(state_->widestRadius, body.radius);
}

void Crowd::setManner(WalkerId walker, Manner manner) {
    if (std::exchange(state_->body(walker).manner, manner) != manner) {
        state_->wake(walker);
    }
}

void Crowd::setCrossingHolds(std::span<const CrossingHold> holds) {
    state_->ways.setHolds(holds);
}

void Crowd::setDoorOpen(DoorId door, bool open) {
    const auto place = std::ranges::lower_bound(state_->closedDoors, door);
    if (const bool wasOpen = place == state_->closedDoors.end() || *place != door; wasOpen == open) {
        return;
    }
    if (open) {
        state_->closedDoors.erase(place);
    } else {
        state_->closedDoors.insert(place, door);
    }
    ++state_->changes;
}

void Crowd::setDoorBelief(WalkerId walker, std::vector<DoorId> closed) {
    state_->journey(walker).believeClosed(std::move(closed));
}

const std::vector<DoorId>& Crowd::closedDoors() const {
    return state_->closedDoors;
}

void Crowd::setParty(WalkerId walker, WalkerId leader) {
    std::erase(state_->followers, walker);
    state_->body(walker).party = leader.valid() ? leader : walker;
    if (leader.valid()) {
        state_->followers.push_back(walker);
    }
}

void Crowd::setBlock(BlockId id, const Block& block) {
    state_->blocks.set(id, block, state_->origin, state_->elevationAt(block.centre));
}

void Crowd::removeBlock(BlockId id) {
    state_->blocks.remove(id);
}

void Crowd::place(WalkerId walker, Position position, Radians heading) {
    Body& body = state_->body(walker);
    if (!body.placed) {
        state_->placed[walker].now = {this->position(walker), this->heading(walker)};
        state_->journey(walker).stop(body);
        body.placed = true;
    }
    state_->placed[walker].next = {position, heading};
}

std::vector<WalkReport> Crowd::step() {
    return state_->step();
}

Position Crowd::position(WalkerId walker) const {
    const Body& body = state_->body(walker);
    return body.placed ? state_->placed.at(walker).now.position
                       : Position{widened(body.position) + state_->origin, body.level};
}

Metres Crowd::elevation(WalkerId walker) const {
    return {state_->body(walker).elevation};
}

Radians Crowd::heading(WalkerId walker) const {
    const Body& body = state_->body(walker);
    return body.placed ? state_->placed.at(walker).now.heading : headingOf(widened(body.facing));
}

Point Crowd::velocity(WalkerId walker) const {
    return widened(state_->body(walker).velocity);
}

bool Crowd::isWalking(WalkerId walker) const {
    return state_->body(walker).walking;
}

std::optional<DoorId> Crowd::doorAwaited(WalkerId walker) const {
    return state_->journey(walker).doorAwaited();
}

std::optional<CrosswalkId> Crowd::crosswalkAwaited(WalkerId walker) const {
    // This is asked of everybody at every step, and the journeys of those who stand are out of the cache.
    return isWalking(walker) ? state_->journey(walker).crosswalkAwaited() : std::nullopt;
}

void Crowd::forEachNear(Position centre, Metres radius, FunctionRef<void(WalkerId)> visit) const {
    const Vec local = state_->toLocal(centre.point);
    const auto range = static_cast<float>(radius.value);
    const float elevation = state_->elevationAt(centre);
    const auto visitOnFloor = [&](WalkerId walker) {
        if (const Body& body = state_->body(walker);
            body.level == centre.level || shareAFloor(body.elevation, elevation)) {
            visit(walker);
        }
    };
    std::vector<std::uint32_t> slots;
    slots.resize(state_->grid.findNear(local, range, slots));
    for (const std::uint32_t slot : slots) {
        if (const WalkerId walker = state_->grid.walkers()[slot]; state_->listings[walker.index()] == Listing::InGrid) {
            visitOnFloor(walker);
        }
    }
    for (const WalkerId walker : state_->newcomers) {
        if (const Vec offset = state_->body(walker).position - local; offset.dot(offset) <= range * range) {
            visitOnFloor(walker);
        }
    }
}

std::size_t Crowd::sizeInBytes() const {
    std::size_t size = sizeof(CrowdState) + state_->ways.sizeInBytes() + state_->grid.sizeInBytes() +
                       state_->blocks.sizeInBytes() + state_->placed.size() * sizeof(PlacedWalker) +
                       state_->bodies.size() * (sizeof(Body) + sizeof(Listing));
    for (const Journey& journey : state_->journeys) {
        size += journey.sizeInBytes();
    }
    return size;
}

} // namespace troupe
