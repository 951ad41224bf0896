#include "core/mind/diagrams/diagram_source.h"

#include "core/mind/diagrams/diagram_turn.h"
#include "core/mind/diagrams/messages.h"
#include "core/mind/diagrams/tree_reasons.h"
#include "core/mind/messages.h"
#include "core/take/diagram_trace.h"

#include <algorithm>

namespace troupe {
namespace {

/// A group can have other members from one moment to the next.
const Set* changingSet(const Program& program, const Diagram& diagram) {
    const auto* set = std::get_if<SetId>(&diagram.who);
    return set != nullptr && !program[*set].parts.empty() ? &program[*set] : nullptr;
}

bool isFor(const World& world, ThingId actor, const Diagram& diagram) {
    if (const auto* only = std::get_if<ThingId>(&diagram.who)) {
        return *only == actor;
    }
    const Truth truth(world);
    RandomStream random(world.seed(), world[actor].key, keyOf(diagram.name));
    try {
        return Evaluator(*world.program, &truth, random, actor).isIn(actor, diagram.who);
    } catch (const Fault&) {
        return false; // Whatever else asks about the group reports that.
    }
}

bool isHeldUp(const Mind& mind, const DiagramRun& run) {
    const std::optional<std::size_t> index = intentOf(mind, run.diagram);
    return index && *index + 1 < mind.intents.size();
}

void release(DiagramRun& run, Ticks now) {
    const Ticks away = now - std::exchange(run.heldSince, std::nullopt).value_or(now);
    for (NodeProgress& node : run.nodes) {
        node.since += away;
        node.lapSince += away;
    }
}

/// Starts or ends the run as the actor joins or leaves those whom the diagram is for, and returns whether it is on.
bool keepMembership(const World& world, ThingId actor, DiagramTurn& turn) {
    DiagramRun& run = turn.run();
    const Set* group = changingSet(*world.program, turn.diagram());
    if (group != nullptr) {
        turn.lookAt(nextMotionStep(turn.now()));
    }
    if (group == nullptr || isFor(world, actor, turn.diagram())) {
        if (run.nodes.empty()) {
            run.recorded.reset();
        }
        run.nodes.resize(turn.diagram().nodes.size());
    } else if (!run.nodes.empty()) {
        turn.drop(messages::kNoLongerFor(turn.diagram().name));
    }
    return !run.nodes.empty();
}

std::vector<NodeIndex> nodesThatAre(const DiagramRun& run, NodeStatus status) {
    std::vector<NodeIndex> found;
    for (std::size_t index = 0; index < run.nodes.size(); ++index) {
        if (run.nodes[index].status == status) {
            found.emplace_back(index);
        }
    }
    return found;
}

std::vector<std::string> keysOf(const Diagram& diagram, const std::vector<NodeIndex>& nodes) {
    std::vector<std::string> keys;
    std::ranges::transform(nodes, std::back_inserter(keys), [&](NodeIndex node) { return diagram[node].key; });
    return keys;
}

Remark remarkOn(const Diagram& diagram, const DiagramRun& run, const std::vector<NodeIndex>& active) {
    const bool isMachine = diagram.source == IntentSource::Machine;
    DiagramTrace trace{isMachine ? RemarkKind::Machine : RemarkKind::Tree,
                       diagram.name,
                       {},
                       messages::kNothingRuns(),
                       run.cause,
                       keysOf(diagram, active),
                       keysOf(diagram, nodesThatAre(run, NodeStatus::Succeeded)),
                       keysOf(diagram, nodesThatAre(run, NodeStatus::Failed))};
    if (active.empty() && run.cause.empty()) {
        return {trace.kind, trace.diagram};
    }
    if (isMachine && !active.empty()) {
        trace.position = messages::kName(diagram[active.front()].name);
        trace.succeeded = {run.lastTransition};
    } else if (!active.empty()) {
        // The end of the first active branch, which in a parallel is the one that has the body.
        const auto end = std::ranges::adjacent_find(
            active, [&](NodeIndex node, NodeIndex next) { return diagram[next].parent != node; });
        const NodeIndex leaf = end == active.end() ? active.back() : *end;
        trace.position = messages::kName(pathTo(diagram, leaf));
        trace.cause = causeOfPath(diagram, run, leaf);
    }
    return toRemark(trace);
}

void recordIfMoved(World& world, Recorder& recorder, ThingId actor, DiagramRun& run) {
    if (world.minds[actor.slot].leaving) {
        run = {.diagram = run.diagram};
    }
    std::vector<NodeIndex> active = nodesThatAre(run, NodeStatus::Running);
    if (run.recorded != active) {
        recorder.recordChange(world.now, world[actor].actor,
                              remarkOn((*world.program->diagrams)[run.diagram], run, active));
        run.recorded = std::move(active);
    }
}

std::span<const DiagramId> machinesThatHear(const Program& program, EventId event) {
    if (!program.diagrams) {
        return {};
    }
    const auto found = program.diagrams->listeners.find(event);
    return found == program.diagrams->listeners.end() ? std::span<const DiagramId>() : found->second;
}

} // namespace

void enrolInDiagrams(World& world, ThingId actor) {
    const Program& program = *world.program;
    if (!program.diagrams) {
        return;
    }
    program.diagrams->audiences.forEachOf(actor, [&](DiagramId id) {
        const Diagram& diagram = (*program.diagrams)[id];
        const Set* group = changingSet(program, diagram);
        if (group != nullptr ? !program.isA(world[actor].role, group->role) : !isFor(world, actor, diagram)) {
            return;
        }
        std::vector<DiagramRun>& runs = world.minds[actor.slot].memory.diagrams.made().runs;
        const auto place = std::ranges::lower_bound(runs, id, {}, &DiagramRun::diagram);
        if (place == runs.end() || place->diagram != id) {
            runs.insert(place, {.diagram = id, .recorded = std::vector<NodeIndex>()});
        }
    });
}

bool proposeFromDiagrams(World& world, Recorder& recorder, ThingId actor, Performer& performer,
                         std::vector<Proposal>& proposals) {
    Mind& mind = world.minds[actor.slot];
    std::vector<Proposal> own;
    bool hasWithdrawn = false;
    for (DiagramRun& run : mind.memory.diagrams.find()->runs) {
        run.nextLook = kNever;
        if (isHeldUp(mind, run)) {
            continue;
        }
        release(run, world.now);
        DiagramTurn turn(world, recorder, actor, performer, run);
        turn.takeOutcome();
        if (keepMembership(world, actor, turn) && !run.stopped && !turn.hasChores()) {
            turn.diagram().source == IntentSource::Machine ? stepMachine(turn) : stepTree(turn);
        }
        if (std::optional<Proposal> proposal = turn.proposal()) {
            own.push_back(std::move(*proposal));
        }
        hasWithdrawn = hasWithdrawn || turn.hasWithdrawn();
    }
    proposals.insert(proposals.begin(), std::make_move_iterator(own.begin()), std::make_move_iterator(own.end()));
    return hasWithdrawn;
}

void tellDiagram(Mind& mind, const Proposal& proposal, const Message* failure) {
    if (!proposal.diagram.valid()) {
        return;
    }
    DiagramRun& run = *std::ranges::find(mind.memory.diagrams.find()->runs, proposal.diagram, &DiagramRun::diagram);
    run.outcome = failure == nullptr ? NodeStatus::Succeeded : NodeStatus::Failed;
    run.failure = failure == nullptr ? run.failure : *failure;
}

bool awaitsDiagram(const Mind& mind) {
    const auto hasNews = [&](const DiagramRun& run) {
        return run.outcome != NodeStatus::Idle || (run.heldSince && !isHeldUp(mind, run));
    };
    return followsDiagrams(mind) && !mind.leaving && std::ranges::any_of(mind.memory.diagrams.find()->runs, hasNews);
}

Ticks settleDiagrams(World& world, Recorder& recorder, ThingId actor, Performer& performer) {
    Mind& mind = world.minds[actor.slot];
    Ticks nextLook = kNever;
    for (DiagramRun& run : mind.memory.diagrams.find()->runs) {
        DiagramTurn turn(world, recorder, actor, performer, run);
        const bool isHeld = isHeldUp(mind, run);
        if (isHeld && !run.heldSince) {
            run.heldSince = world.now;
        }
        const bool isOutranked =
            !mind.intents.empty() && mind.intents.back().proposal.order.priority > turn.diagram().priority;
        turn.switchMotors(!isHeld && !isOutranked && !mind.leaving);
        recordIfMoved(world, recorder, actor, run);
        // Steps that something else has replaced are asked for again.
        nextLook = std::min({nextLook, run.nextLook, turn.proposal() ? nextMotionStep(turn.now()) : kNever});
    }
    return nextLook;
}

void recordDiagrams(World& world, Recorder& recorder, ThingId actor) {
    if (DiagramMemory* memory = world.minds[actor.slot].memory.diagrams.find()) {
        for (DiagramRun& run : memory->runs) {
            run.recorded.reset();
            recordIfMoved(world, recorder, actor, run);
        }
    }
}

std::vector<ThingId> whoListensFor(const World& world, EventId event) {
    const std::span<const DiagramId> machines = machinesThatHear(*world.program, event);
    const auto audienceOf = [&](DiagramId machine) { return (*world.program->diagrams)[machine].who; };
    const auto hears = [&](const DiagramRun& run) { return std::ranges::binary_search(machines, run.diagram); };
    std::vector<ThingId> actors;
    const auto consider = [&](ThingId actor) {
        const DiagramMemory* memory = world.present(actor) ? world.minds[actor.slot].memory.diagrams.find() : nullptr;
        if (memory != nullptr && std::ranges::any_of(memory->runs, hears)) {
            actors.push_back(actor);
        }
    };
    if (std::ranges::all_of(
            machines, [](const Value& who) { return std::holds_alternative<ThingId>(who); }, audienceOf)) {
        std::ranges::for_each(machines, [&](const Value& who) { consider(std::get<ThingId>(who)); }, audienceOf);
        std::ranges::sort(actors, {}, &ThingId::slot);
        actors.erase(std::ranges::unique(actors).begin(), actors.end());
        return actors;
    }
    for (std::uint32_t slot = 0; slot < world.minds.size(); ++slot) {
        consider(world.idAt(slot));
    }
    return actors;
}

void tellMachines(World& world, ThingId actor, const Occurrence& occurrence) {
    const std::span<const DiagramId> machines = machinesThatHear(*world.program, occurrence.event);
    for (DiagramRun& run : world.minds[actor.slot].memory.diagrams.find()->runs) {
        if (run.nodes.empty() || run.stopped || !std::ranges::binary_search(machines, run.diagram)) {
            continue;
        }
        // One that cannot look for a while keeps only the latest of each event.
        if (run.heldSince || !run.chores.empty() || world.isKept(actor)) {
            std::erase_if(run.heard, [&](const Occurrence& earlier) { return earlier.event == occurrence.event; });
        }
        run.heard.push_back(occurrence);
        world.wakeToLook(actor, world.now);
    }
}

} // namespace troupe
