#pragma once

#include "core/authoring/diagram/diagram_reading.h"

// What the graph editor does to the text of a machine or a tree, which must be the scenario's own.
namespace troupe::authoring {

struct PartEdit {
    TextEdits edits;
    /// Where the part that the edit is about begins afterwards.
    std::optional<std::uint32_t> subject;
};

/// These two keep to the indentation. A clause that is no part goes before the parts.
TextEdit addClauseToPart(const SyntaxTree& tree, const Node& part, std::string_view clause);
TextEdit dropClauseOfPart(const SyntaxTree& tree, const Node& part, const Node& clause);

/// `place` is among the owner's parts as they are now, and may be one beyond the last.
PartEdit addPart(const OpenedDiagram& diagram, PartId owner, std::size_t place, std::string_view text);
PartEdit movePart(const OpenedDiagram& diagram, PartId part, PartId owner, std::size_t place);
/// With a state go the transitions that lead to it.
PartEdit removeParts(const OpenedDiagram& diagram, const PartIds& parts);
/// Puts a new composite in the node's place, and the node below it.
PartEdit wrapNode(const OpenedDiagram& tree, PartId node, std::string_view keyword);
PartEdit changeComposite(const OpenedDiagram& tree, PartId node, std::string_view keyword);
/// Its uses follow, throughout the scenario. An empty name takes that of a tree's node away.
PartEdit renamePart(const OpenedDiagram& diagram, PartId part, const std::string& name);
PartEdit makeFirstState(const OpenedDiagram& machine, PartId state);

using Positions = std::vector<std::pair<PartId, std::optional<Point>>>;
PartEdit setPositions(const OpenedDiagram& diagram, const Positions& positions);

/// These take the form of a transition, such as "go after". They give nothing for one on an event, if the scenario
/// has no events.
std::string spellTransition(const Script& script, std::string_view form, const std::string& target);
/// It keeps its target, its condition and its steps.
PartEdit changeTransition(const Script& script, const OpenedDiagram& machine, PartId transition, std::string_view form);

/// `wish`, with a number after it if the diagram has that name already.
std::string freshPartName(const OpenedDiagram& diagram, const std::string& wish,
                          const std::vector<std::string>& alsoTaken = {});

/// As they are spelled, each with all that is below it.
std::string clipParts(const OpenedDiagram& diagram, const PartIds& parts);
/// Names that are taken get a number, states lose their transitions to states that are not there, and all lose their
/// positions. No edits if the text is not parts of that kind of diagram.
PartEdit pasteParts(const OpenedDiagram& diagram, PartId owner, std::size_t place, std::string_view text);

} // namespace troupe::authoring
