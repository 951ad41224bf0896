#pragma once

#include "core/program/diagram.h"
#include "core/program/program.h"

namespace troupe {

/// What each part of one program is in another version of it. Whatever has no counterpart maps to an invalid id.
class Correspondence {
public:
    Correspondence(const Program& before, const Program& after);

    /// By permanent key. A casting whose things would get another kind of body has none.
    [[nodiscard]] CastingId of(CastingId casting) const {
        return casting.valid() ? castings_[casting.index()] : casting;
    }
    [[nodiscard]] EventId of(EventId event) const;
    [[nodiscard]] ActionId of(ActionId action) const;
    [[nodiscard]] NeedId of(NeedId need) const;
    [[nodiscard]] FactId of(FactId fact) const;
    /// By name and kind.
    [[nodiscard]] DiagramId of(DiagramId diagram) const;
    /// Among the nodes of the diagram's counterpart, which it must have.
    [[nodiscard]] NodeIndex of(DiagramId diagram, NodeIndex node) const;
    /// Whether the node has a counterpart that does the same.
    [[nodiscard]] bool isUnchanged(DiagramId diagram, NodeIndex node) const;
    /// Among the metrics of `role`, which is of the later program, by name and type.
    [[nodiscard]] MetricId of(MetricId metric, RoleId role) const;
    [[nodiscard]] std::optional<std::size_t> ofReaction(std::size_t index) const;
    /// For anything but a thing. Nothing if the later program has no such text, list, area or set.
    [[nodiscard]] std::optional<Value> ofConstant(const Value& value) const;

    /// Whether a performance of the one can go on as the other from the step that it has reached.
    [[nodiscard]] bool canGoOn(ActionId before, ActionId after) const;
    [[nodiscard]] bool takesSameArguments(EventId event) const;

private:
    [[nodiscard]] bool isSame(Type before, Type after) const;
    [[nodiscard]] bool isSame(const std::vector<Parameter>& before, const std::vector<Parameter>& after) const;
    void pairActions();
    /// In swap_diagrams.cpp, as is all that is about diagrams.
    void pairDiagrams();

    const Program& before_;
    const Program& after_;
    std::vector<CastingId> castings_;
    std::map<ActionId, ActionId> actions_;
    std::vector<DiagramId> diagrams_;
    std::vector<std::vector<NodeIndex>> diagramNodes_;
};

} // namespace troupe
