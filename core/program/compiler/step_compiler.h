#pragma once

#include "core/program/compiler/expression_compiler.h"

namespace troupe {

/// Turns nested steps into an action's flat list with jumps, so that one index says how far the action has got.
class StepCompiler {
public:
    StepCompiler(Context& context, Scope scope, Action& action);

    /// One step, or a sequence of them.
    void add(const Node& node);
    /// The steps of `clause`, which are taken only if its condition does not hold.
    void addPreparation(const Node& clause);
    /// Of an action, and for the time given, if any.
    void addCall(const Node& call, const Node* duration = nullptr);
    /// What is used becomes a local, for the steps that follow.
    void addUse(const Node& clause);
    void readFrom(FileId from) { expressions_.readFrom(from); }
    steps::Require addRequirement(const Node& clause);

    void addClaims(const Node& clause);
    /// The point that serves becomes a local, for the steps that follow.
    void addQueue(const Node& clause);
    [[nodiscard]] const Scope& scope() const { return expressions_.scope(); }
    /// The walk by which the performer of that part joins the others.
    void addMeeting(const Node& clause, const Action& joint, std::size_t part);
    /// The steps of each option of a network's decision, in the network's own scope. This is in network_calls.cpp.
    std::vector<steps::Decide::Option> addOptions(const BoundNetwork& network, const Node& decision, Scope inner);

    template <typename Kind>
    std::size_t emit(Kind what, const Node& node) {
        action_.steps.push_back({std::move(what), {file(), node.range}});
        return action_.steps.size() - 1;
    }

private:
    void addSimple(const Node& node);
    void addMental(const Node& node);
    void addSwitch(const Node& node);
    void addWalk(const Node& node);
    void addWait(const Node& node);
    void addWaitUntil(const Node& node);
    /// `wait` says how it is shown.
    void performWait(Action wait, steps::Wait until, const Node& node);
    /// What `wait until` or `wait for` waits for.
    Fragment awaited(const Node& node);
    void addLet(const Node& node);
    void addIf(const Node& node);
    void addRepeat(const Node& node);
    void addForEach(const Node& node);
    void addChoice(const Node& node);
    void addDecision(const Node& node);
    void addForm(const Node& node);
    void requirePerformer(RoleId wanted, const std::string& of, const Node& node);
    void perform(ActionId performed, std::span<const Node* const> arguments, const Node& node);

    std::uint32_t addLocal(const Node& node, Local local);
    [[nodiscard]] FileId file() const { return expressions_.scope().file; }
    [[nodiscard]] StepIndex next() const { return StepIndex(action_.steps.size()); }
    std::size_t jumpIf(const Node& condition);
    /// Makes the jump at that index go to whatever is added next.
    void land(std::size_t jump) { std::get<steps::Jump>(action_.steps[jump].what).target = next(); }

    Context& context_;
    Program& program_;
    ExpressionCompiler expressions_;
    Action& action_;
    std::string preparesFor_;
};

} // namespace troupe
