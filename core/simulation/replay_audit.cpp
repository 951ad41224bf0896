#include "core/simulation/replay_audit.h"

#include "core/mind/joints.h"
#include "core/simulation/replay_messages.h"
#include "core/simulation/stand_ins.h"
#include "core/world/bodies.h"
#include "core/world/messages.h"
#include "core/world/truth.h"

#include <algorithm>
#include <utility>

namespace troupe {
namespace {

bool isInGate(const World& world, Point point) {
    bool found = false;
    Truth(world).forEach(world.program->core.servicePoint, [&](ThingId gate) {
        found = gapTo(world, gate, point) == Metres{};
        return !found;
    });
    return found;
}

} // namespace
namespace {

/// Between centres: about the depth of a chest.
constexpr Metres kClosest{0.25};
/// Kept positions are rounded, which can shift a contact, and what follows from it, by a step or two.
constexpr Ticks kSameMoment = kMotionStep * 3;
/// A wall across a street would otherwise bury the other problems under a whole crowd.
constexpr std::size_t kMostReports = 200;

bool isRecordedAround(const KeptTake& take, const std::string& event, Ticks time) {
    return std::ranges::any_of(take.events({time - kSameMoment, time + kSameMoment}), [&](const Event& each) {
        return each.kind == EventKind::Named && each.action == event;
    });
}

} // namespace

void ReplayAudit::noteRecorded(const Event& event) {
    if (event.kind == EventKind::Named) {
        recordedTimes_[event.action] = event.time;
    }
}

void ReplayAudit::report(const World& world, ThingId actor, std::string_view subject, Message problem,
                         Recorder& recorder) {
    const Key key = subkey(subkey(actor == kNobody ? Key{} : world[actor].key, keyOf(problem.id)), keyOf(subject));
    if (reported_.size() < kMostReports && reported_.insert(key).second) {
        recorder.recordProblem(world.now, actor == kNobody ? ActorId() : world[actor].actor,
                               {Severity::Warning, world.program->keeping.declared, std::move(problem)});
    }
}

void ReplayAudit::checkEntrance(const World& world, ThingId actor, Ticks recorded, Recorder& recorder) {
    entered_.insert(world[actor].key);
    if (world.now > recorded) {
        report(world, actor, "", messages::kKeptLate(world.nameOf(actor), recorded, world.now), recorder);
    }
}

bool ReplayAudit::happensAsBefore(const World& world, std::size_t event) const {
    const auto recorded = recordedTimes_.find(world.program->events[event].name);
    return recorded == recordedTimes_.end() ||
           std::abs((world.eventHistories[event].last - recorded->second).value) <= kSameMoment.value;
}

void ReplayAudit::checkStart(const World& world, ThingId actor, const Event& start, Recorder& recorder) {
    const Program& program = *world.program;
    if (!actionNamed(program, start.action).valid()) {
        report(world, actor, start.action, messages::kKeptUndeclared(world.nameOf(actor), start.action), recorder);
    }
    if (start.parent.valid() || (start.source != IntentSource::Reaction && start.source != IntentSource::Network &&
                                 start.source != IntentSource::Author)) {
        return;
    }
    for (std::size_t event = 0; event < program.events.size(); ++event) {
        const std::string& name = program.events[event].name;
        if (mentions(start.reason, name) && !happensAsBefore(world, event)) {
            report(world, actor, name,
                   messages::kKeptEventMoved(world.nameOf(actor), start.action, name, recordedTimes_.at(name)),
                   recorder);
        }
    }
}

void ReplayAudit::checkClaim(const World& world, ThingId actor, const Event& start, ThingId thing, Recorder& recorder) {
    // Those who are kept made way for each other in the earlier take, however their bookings overlap.
    std::vector<ThingId> live = world[thing].claimants;
    std::erase_if(live, [&](ThingId claimant) { return world.isKept(claimant); });
    if (live.size() >= (*world.program)[world[thing].role].holds && !live.empty()) {
        const Message taken = messages::kTakenBy(world.nameOf(thing), world.nameOf(live.front()));
        report(world, actor, world.nameOf(thing), messages::kKeptClaimTaken(world.nameOf(actor), start.action, taken),
               recorder);
    }
}

void ReplayAudit::checkOrders(World& world, ThingId actor, Recorder& recorder) {
    const Program& program = *world.program;
    for (const PostedOrder& order : std::exchange(world.minds[actor.slot].memory.orders, {})) {
        const Proposal& proposal = order.proposal;
        if (proposal.joint.valid() && world.joints.contains(proposal.joint)) {
            failJoint(world, proposal.joint, messages::kIsKept(world.nameOf(actor)));
        } else if (proposal.source == IntentSource::Author) {
            // Someone who must be somewhere by a cue is sent ahead of it.
            const auto cue = std::ranges::find(program.cues, proposal.cue, &Cue::event);
            const Ticks due = cue == program.cues.end()
                                  ? kNever
                                  : world.cueStates[static_cast<std::size_t>(cue - program.cues.begin())].due;
            if (!isRecordedAround(*program.keeping.take, proposal.name, due == kNever ? order.due : due)) {
                report(world, actor, proposal.name, messages::kKeptCannotObey(world.nameOf(actor), proposal.name),
                       recorder);
            }
        }
    }
}

void ReplayAudit::checkSurroundings(const World& world, ThingId actor, const ActorPose& pose, Recorder& recorder) {
    const Thing& thing = world[actor];
    if (!thing.walker.valid() && !thing.block.valid()) {
        return;
    }
    const Metres reach = thing.walker.valid() ? kClosest : footprintOf(world, actor).length;
    world.crowd.forEachNear(pose.position, reach, [&](WalkerId walker) {
        const ThingId other = world.idAt(world.walkers.ownerOf(walker));
        const Point there = world.crowd.position(walker).point;
        if (!world.isKept(other) && (thing.walker.valid() || gapTo(world, actor, there) == Metres{})) {
            const std::string name = world.nameOf(other);
            report(world, actor, name, messages::kKeptClash(world.nameOf(actor), name, there), recorder);
        }
    });
    if (std::exchange(compared_, world.stage) != world.stage) {
        stageDiffers_ = !world.stage->matches(world.program->keeping.take->layout());
    }
    if (const auto obstruction =
            stageDiffers_ && thing.walker.valid() ? world.stage->obstructionAt(pose.position) : std::nullopt;
        obstruction && !isInGate(world, pose.position.point)) {
        report(world, actor, "", messages::kKeptObstructed(world.nameOf(actor), pose.position.point, *obstruction),
               recorder);
    }
}

void ReplayAudit::checkEverybodyCame(const World& world, Recorder& recorder) {
    const Keeping& keeping = world.program->keeping;
    for (const ActorRecord& actor : keeping.take->actors()) {
        if (keeping.kept[actor.id.index()] && keeping.take->stayOf(actor.id).begin <= world.now &&
            !entered_.contains(actor.key)) {
            report(world, kNobody, actor.name, messages::kKeptMissing(actor.name), recorder);
        }
    }
}

} // namespace troupe
