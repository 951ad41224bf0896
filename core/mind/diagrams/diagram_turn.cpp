#include "core/mind/diagrams/diagram_turn.h"

#include "core/mind/diagrams/messages.h"
#include "core/mind/effects.h"
#include "core/mind/messages.h"
#include "core/world/motors.h"

#include <algorithm>
#include <utility>

namespace troupe {
namespace {

/// Enough to count through a crowd, and few enough that an endless loop does not flood the take before it is caught.
constexpr std::uint32_t kMostTurnsAtOnce = 200;
/// The crowd takes a step or two to find that there is no route.
constexpr Ticks kAtOnce = kMotionStep * 2;
constexpr Ticks kRestAfterFailure{kTicksPerSecond};

} // namespace

std::optional<std::size_t> intentOf(const Mind& mind, DiagramId diagram) {
    const auto found =
        std::ranges::find(mind.intents, diagram, [](const Intent& each) { return each.proposal.diagram; });
    return found == mind.intents.end() ? std::nullopt : std::optional<std::size_t>(found - mind.intents.begin());
}

// The draws follow from the moment, so a second look at one moment, as after a swap, comes to the same end.
DiagramTurn::DiagramTurn(World& world, Recorder& recorder, ThingId actor, Performer& performer, DiagramRun& run)
    : world_(world),
      recorder_(recorder),
      actor_(actor),
      performer_(performer),
      run_(run),
      diagram_((*world.program->diagrams)[run.diagram]),
      belief_(world, actor),
      random_(world.seed(), world[actor].key,
              subkey(subkey(keyOf(diagram_.name), static_cast<std::uint64_t>(world.now.value)),
                     run.turnsAt == world.now ? run.turns : 0)) {}

bool DiagramTurn::holds(const Guard& guard, std::span<const Value> locals) {
    if (!guard.code.valid()) {
        return true;
    }
    lookAt(nextMotionStep(now()));
    try {
        return Evaluator(program(), &belief_, random_, actor_).holds(guard.code, locals);
    } catch (const Fault& fault) {
        report(fault);
        return false;
    }
}

double DiagramTurn::number(CodeId code, NodeIndex node, std::string_view purpose) {
    RandomStream random(world_.seed(), world_[actor_].key,
                        subkey(subkey(keyOf(diagram_[node].identity), keyOf(purpose)), progress(node).entries));
    try {
        return Evaluator(program(), &belief_, random, actor_).number(code);
    } catch (const Fault& fault) {
        report(fault);
        return 0;
    }
}

bool DiagramTurn::hasPassed(CodeId time, Ticks since, NodeIndex node, std::string_view purpose) {
    const Ticks end = std::min(since + fromSeconds(number(time, node, purpose)), kNever);
    if (end > now()) {
        lookAt(end);
    }
    return end <= now();
}

void DiagramTurn::enter(NodeIndex node, FunctionRef<Message()> cause) {
    NodeProgress& entered = progress(node);
    entered.status = NodeStatus::Running;
    entered.stage = NodeProgress::Stage::Entering;
    entered.outcome = NodeStatus::Idle;
    entered.setback = NodeProgress::Setback::Outcome;
    entered.laps = 0;
    entered.nextLap = -kNever;
    ++entered.entries;
    if (const Deed& deed = diagram_[node].entering; deed.steps.valid()) {
        addChore({node, deed, messages::kEnteringNode(diagram_.name, diagram_[node].caption, cause())});
    }
}

bool DiagramTurn::settleIn(NodeIndex node) {
    if (NodeProgress& settled = progress(node); !hasChores() && settled.stage == NodeProgress::Stage::Entering) {
        settled.stage = NodeProgress::Stage::Active;
        settled.since = now();
        settled.lapSince = now();
    }
    return !hasChores();
}

void DiagramTurn::beginLeaving(NodeIndex node, FunctionRef<Message()> cause) {
    if (run_.task && run_.task->node == node) {
        performer_.keepStride();
        withdraw(messages::kDiagramMovesOn(diagram_.name));
        run_.task.reset();
    }
    stopMotors(node);
    const Deed& deed = diagram_[node].leaving;
    if (std::exchange(progress(node).stage, NodeProgress::Stage::Leaving) != NodeProgress::Stage::Leaving &&
        deed.steps.valid()) {
        addChore({node, deed, messages::kLeavingNode(diagram_.name, diagram_[node].caption, cause())});
    }
}

void DiagramTurn::addChore(DiagramTask chore) {
    run_.chores.push_back(std::move(chore));
    takeQuickChores();
}

void DiagramTurn::takeQuickChores() {
    while (hasChores() && !run_.chores.front().deed.needsBody) {
        performer_.doInPassing(proposalFor(run_.chores.front()));
        run_.chores.erase(run_.chores.begin());
    }
}

void DiagramTurn::beginSteps(NodeIndex node, Message reason, std::vector<Alternative> weighed) {
    DiagramTask task{node, diagram_[node].body, std::move(reason), {}, std::move(weighed), now()};
    progress(node).outcome = task.deed.needsBody ? NodeStatus::Running : NodeStatus::Succeeded;
    if (task.deed.needsBody) {
        run_.task = std::move(task);
    } else if (task.deed.steps.valid()) {
        performer_.doInPassing(proposalFor(task));
    }
}

bool DiagramTurn::countTurn() {
    run_.turns = std::exchange(run_.turnsAt, now()) == now() ? run_.turns + 1 : 1;
    return run_.turns <= kMostTurnsAtOnce;
}

void DiagramTurn::stop(Origin origin, const Message& problem) {
    report({problem, origin});
    clear(problem);
    run_.stopped = true;
    run_.cause = problem;
}

void DiagramTurn::takeOutcome() {
    const NodeStatus outcome = std::exchange(run_.outcome, NodeStatus::Idle);
    if (outcome != NodeStatus::Idle && hasChores()) {
        run_.chores.erase(run_.chores.begin());
    } else if (outcome != NodeStatus::Idle && run_.task) {
        NodeProgress& ended = progress(run_.task->node);
        ended.outcome = outcome;
        if (outcome == NodeStatus::Failed && now() - run_.task->since <= kAtOnce) {
            ended.restsUntil = now() + kRestAfterFailure;
        }
        run_.task.reset();
    }
    // A swap may have taken away the node that the intent was for.
    const std::optional<std::size_t> index = intentOf(world_.minds[actor_.slot], run_.diagram);
    if (index && (nextTask() == nullptr ||
                  nextTask()->deed.steps != world_.minds[actor_.slot].intents[*index].proposal.order.steps)) {
        withdraw(messages::kDiagramMovesOn(diagram_.name));
    }
    takeQuickChores();
}

void DiagramTurn::clear(const Message& reason) {
    withdraw(reason);
    switchMotors(false);
    run_.chores.clear();
    run_.task.reset();
    run_.recorded.reset();
    std::ranges::fill(run_.nodes, NodeProgress());
}

void DiagramTurn::drop(const Message& reason) {
    clear(reason);
    run_ = {.diagram = run_.diagram, .recorded = std::vector<NodeIndex>(), .nextLook = run_.nextLook};
    const RemarkKind kind = diagram_.source == IntentSource::Machine ? RemarkKind::Machine : RemarkKind::Tree;
    recorder_.recordChange(now(), world_[actor_].actor, Remark{kind, diagram_.name});
}

void DiagramTurn::forget(NodeIndex node, const Message& reason) {
    if (run_.task && run_.task->node == node) {
        withdraw(reason);
        run_.task.reset();
    }
    stopMotors(node);
    progress(node).status = NodeStatus::Idle;
    progress(node).brokeIn = false;
    run_.restarting = node;
    run_.recorded.reset();
}

const DiagramTask* DiagramTurn::nextTask() const {
    return hasChores() ? &run_.chores.front() : (run_.task ? &*run_.task : nullptr);
}

Proposal DiagramTurn::proposalFor(const DiagramTask& task) const {
    return {.source = diagram_.source,
            .name = diagram_.name,
            .order = {task.deed.steps, diagram_.priority},
            .reason = task.reason,
            .arguments = task.arguments,
            .waitsItsTurn = true,
            .weighed = task.weighed,
            .diagram = run_.diagram,
            .diagramNode = task.node.index()};
}

std::optional<Proposal> DiagramTurn::proposal() const {
    const bool isNew = nextTask() != nullptr && !intentOf(world_.minds[actor_.slot], run_.diagram);
    return isNew ? std::optional(proposalFor(*nextTask())) : std::nullopt;
}

void DiagramTurn::withdraw(const Message& reason) {
    if (const std::optional<std::size_t> index = intentOf(world_.minds[actor_.slot], run_.diagram)) {
        performer_.withdraw(*index, true, reason);
        hasWithdrawn_ = true;
    }
}

void DiagramTurn::switchMotors(bool on) {
    for (std::size_t index = 0; index < run_.nodes.size(); ++index) {
        const NodeProgress& node = run_.nodes[index];
        if (!on) {
            stopMotors(NodeIndex(index));
        } else if (node.status == NodeStatus::Running && node.stage == NodeProgress::Stage::Active && !node.motorsOn) {
            startMotors(NodeIndex(index));
        }
    }
}

void DiagramTurn::startMotors(NodeIndex node) {
    progress(node).motorsOn = true;
    Evaluator evaluator(program(), &belief_, random_, actor_);
    for (const steps::Switch& motor : diagram_[node].motors) {
        try {
            startMotor(world_, actor_, motor.motor, evaluateAll(motor.arguments, {}, evaluator));
        } catch (const Fault& fault) {
            report(fault);
        }
    }
}

void DiagramTurn::stopMotors(NodeIndex node) {
    if (!std::exchange(progress(node).motorsOn, false)) {
        return;
    }
    for (const steps::Switch& motor : diagram_[node].motors) {
        stopMotor(world_, actor_, motor.motor);
        // Another active node that runs the same motor starts it again, with its own arguments.
        for (std::size_t other = 0; other < run_.nodes.size(); ++other) {
            if (std::ranges::count(diagram_.nodes[other].motors, motor.motor, &steps::Switch::motor) > 0) {
                stopMotors(NodeIndex(other));
            }
        }
    }
}

void DiagramTurn::report(const Fault& fault) {
    world_.reportProblem(actor_, fault.origin, messages::kActorProblem(world_.nameOf(actor_), fault.message),
                         recorder_);
}

} // namespace troupe
