#include "core/world/world.h"

#include "core/program/limit_messages.h"
#include "core/program/limits.h"
#include "core/program/messages.h"
#include "core/program/value_text.h"
#include "core/world/belief.h"
#include "core/world/bodies.h"
#include "core/world/needs.h"
#include "core/world/puppetry.h"
#include "core/world/road_users.h"
#include "core/world/truth.h"

#include <algorithm>
#include <utility>

namespace troupe {
namespace {

bool tellsOfOverrun(const Message& message) {
    return message.id == messages::kTooMuchWork.id ||
           std::ranges::any_of(message.arguments, [](const Argument& argument) {
               const auto* inner = std::get_if<Messages>(&argument);
               return inner != nullptr && std::ranges::any_of(*inner, tellsOfOverrun);
           });
}

} // namespace

World::World(std::shared_ptr<const Program> compiled, std::shared_ptr<const Stage> built)
    : program(std::move(compiled)),
      stage(std::move(built)),
      now(-program->header.warmUp),
      things(program->thingCount),
      minds(program->thingCount),
      slotsByRole(program->roles.size()),
      crowd(stage, seed()),
      traffic(stage->roads(), seed()),
      fixedObstacles(fixedObstaclesOf(*program, *stage)),
      eventHistories(program->events.size()),
      cueStates(program->cues.size()),
      streams(program->castings.size()) {
    kindsOfRole.resize(program->roles.size());
    for (std::size_t kind = 0; kind < kindsOfRole.size(); ++kind) {
        for (RoleId role(kind); role.valid(); role = (*program)[role].parent) {
            kindsOfRole[role.index()].emplace_back(kind);
        }
    }
}

bool World::present(ThingId thing) const {
    return thing.slot < things.size() && things[thing.slot].present &&
           things[thing.slot].generation == thing.generation;
}

bool World::isKept(ThingId thing) const {
    const Keeping& keeping = program->keeping;
    return keeping.take != nullptr && now >= Ticks{} && now <= keeping.take->end() &&
           keeping.keptAs((*this)[thing].key).valid();
}

std::string World::nameOf(ThingId thing) const {
    const Thing& state = (*this)[thing];
    if (state.persona.valid()) {
        return (*program)[state.persona].name;
    }
    return (*program)[state.casting].nameOfMember(state.ordinal, state.succession);
}

Value World::currentMetric(ThingId thing, MetricId id) const {
    const NeedId need = (*program)[id].need;
    return need.valid() ? levelOf(*this, thing, need) : metric(thing, id);
}

std::uint32_t World::pieceOf(ThingId thing) const {
    return (*program)[(*this)[thing].casting].firstPiece + (*this)[thing].ordinal;
}

std::size_t World::sizeInBytes() const {
    constexpr std::size_t kBytesOfAnIntent = sizeof(Intent) + 4 * sizeof(Performance) + 512;
    constexpr std::size_t kBytesOfAnImpression = sizeof(Impression) + 16 * sizeof(Value);
    std::size_t bytes =
        crowd.sizeInBytes() + traffic.sizeInBytes() + (wakings.size() + entrances.size()) * sizeof(EventQueue::Entry);
    for (std::size_t slot = 0; slot < things.size(); ++slot) {
        bytes += sizeof(Thing) + sizeof(Mind) + things[slot].metrics.size() * sizeof(Value) +
                 minds[slot].intents.size() * kBytesOfAnIntent +
                 minds[slot].knowledge.impressions.size() * kBytesOfAnImpression;
    }
    return bytes + (puppetry.find() == nullptr ? 0 : puppetry.find()->physics.sizeInBytes());
}

ThingId World::takeSlot() {
    if (freeSlots.empty()) {
        things.emplace_back();
        minds.emplace_back();
        return idAt(static_cast<std::uint32_t>(things.size() - 1));
    }
    const std::uint32_t slot = freeSlots.back();
    freeSlots.pop_back();
    return idAt(slot);
}

void World::enlist(ThingId thing) {
    Thing& state = things[thing.slot];
    std::vector<std::uint32_t>& peers = slotsByRole[state.role.index()];
    state.present = true;
    state.indexInRole = static_cast<std::uint32_t>(peers.size());
    peers.push_back(thing.slot);
}

void World::remove(ThingId thing) {
    Thing& state = things[thing.slot];
    if (std::exchange(state.present, false)) {
        std::vector<std::uint32_t>& peers = slotsByRole[state.role.index()];
        things[peers.back()].indexInRole = state.indexInRole;
        peers[state.indexInRole] = peers.back();
        peers.pop_back();
        actorsPresent -= (*program)[state.casting].kind == ThingKind::Actor ? 1 : 0;
        leaveCrowd(*this, thing);
        leaveTraffic(*this, thing);
        updateBlock(*this, thing);
        std::erase(movers, thing);
        std::erase(altered, thing);
        conspicuous.erase(thing);
    }
    if (present(state.carrier)) {
        vacate(*this, thing);
    }
    if (thing.slot >= program->thingCount) {
        freeSlots.push_back(thing.slot);
    }
    state = Thing{.generation = thing.generation + 1};
    minds[thing.slot] = {};
}

void World::wake(ThingId actor, Ticks time) {
    minds[actor.slot].performAt = std::min(minds[actor.slot].performAt, time);
    wakeToLook(actor, time);
}

void World::wakeToLook(ThingId actor, Ticks time) {
    Mind& mind = minds[actor.slot];
    if (time < mind.wakeAt) {
        mind.wakeAt = time;
        wakings.add(time, actor.slot);
    }
}

void World::setMetric(ThingId thing, MetricId id, const Value& value, Recorder& recorder) {
    Thing& state = things[thing.slot];
    const Metric& declared = (*program)[id];
    if (declared.need.valid()) {
        setLevel(*this, thing, declared.need, std::get<double>(value), recorder);
        return;
    }
    if (state.metrics[declared.slot] == value) {
        return;
    }
    keepOriginal(*this, thing);
    state.metrics[declared.slot] = value;
    if (state.actor.valid() && declared.upkeep != Upkeep::Signal) {
        const Truth truth(*this);
        recorder.recordChange(now, state.actor,
                              MetricChange{declared.name, toMetricValue(*program, &truth, value, declared.type)});
    }
    if (id == program->core.open) {
        crowd.setDoorOpen(DoorId(pieceOf(thing)), std::get<bool>(value));
        recorder.recordDoor(now, DoorId(pieceOf(thing)), std::get<bool>(value));
    } else if (id == program->core.speed && state.walker.valid()) {
        crowd.setSpeed(state.gripped == kNobody ? state.walker : (*this)[state.gripped].walker,
                       walkingSpeed(*this, thing));
    } else if (id == program->core.width && state.walker.valid()) {
        state.rules.width = bodyWidth(*this, thing);
        crowd.setRules(state.walker, state.rules);
    } else if (id == program->core.manner) {
        applyManner(*this, thing, recorder);
    } else if (id == program->core.vehicleSpeed || id == program->core.acceleration) {
        updateVehicle(*this, thing);
    } else if (id == program->core.green || id == program->core.amber || id == program->core.walk) {
        updateLight(*this, thing);
    }
}

void World::reportProblem(ThingId actor, Origin origin, Message message, Recorder& recorder) {
    constexpr int kMostRepeats = 3;
    const auto place = [&] {
        return program->locate(origin.file.valid() ? origin : (*program)[(*this)[actor].casting].origin);
    };
    int& count = problemCounts[{origin.file, origin.range.begin, message.id}];
    if (count < kMostRepeats) {
        ++count;
        recorder.recordProblem(now, present(actor) ? (*this)[actor].actor : ActorId(),
                               {Severity::Warning, place(), std::move(message)});
    } else if (tellsOfOverrun(message) && ++count > kMostOverruns) {
        throw Failure(place(), messages::kStalledByWork(now, count, std::move(message)));
    }
}

} // namespace troupe
