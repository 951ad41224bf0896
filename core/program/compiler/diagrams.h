#pragma once

#include "core/program/compiler/context.h"
#include "core/program/diagram.h"
#include "core/scenario/diagram_text.h"

namespace troupe {

/// Gives it its number, and its states or named nodes theirs, so that any expression can ask about them.
void reserveDiagram(Context& context, Declaration& declaration);
void defineMachine(Context& context, Declaration& declaration);
void defineTree(Context& context, Declaration& declaration);
/// Once all are defined: notes whom they are for and which events they hear.
void indexDiagrams(Context& context);

/// For `Patrol.Resting` after `is doing`. Not valid after an error.
ActionId findNamedNode(Context& context, FileId file, const Node& member);

// The rest is for machines.cpp and trees.cpp.

/// Reads whom the diagram is for and its priority, and returns their role. That is not valid after an error.
RoleId readDiagramHeading(Context& context, const Declaration& declaration);
/// Of those who follow the diagram, or can use it as a subtree.
RoleId followerRole(Context& context, const Declaration& declaration);
/// Notes a use of the name of one of the diagram's states or nodes. Not valid if it has none of that name.
ActionId referToNode(Context& context, const Declaration& diagram, FileId file, const Node& name);

/// These two take a clause, which may be null.
Guard readGuard(Context& context, const Scope& scope, const Node* clause);
Deed readDeed(Context& context, const Scope& scope, const Node* clause);
/// What states and the nodes of trees share: the name, the steps on entering and leaving, and the motors.
DiagramNode readDiagramNode(Context& context, const Scope& scope, const DiagramPart& part);

/// The event's arguments become locals, under the names that `on Bell(caller)` gives them. This is in orders.cpp.
EventId readEvent(Context& context, const Node& call, Scope& scope);

} // namespace troupe
