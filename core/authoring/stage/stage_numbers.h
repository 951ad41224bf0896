#pragma once

#include "core/authoring/script.h"

#include <optional>

// The stage editor must answer at once and while the scenario has errors, so it works out from the syntax alone what is
// made of numbers, settings, arithmetic and the positions of props. For anything else it waits for the compiler.

namespace troupe::authoring {

std::optional<Quantity> plainNumber(const Script& script, const Node& node);
std::optional<Point> plainPoint(const Script& script, const Node& node);
/// In base units, or `otherwise` if there is no node or it cannot be worked out.
double numberOr(const Script& script, const Node* node, double otherwise);
/// Of the declaration's clause of that form, or null.
const Node* clauseValue(const Node& declaration, std::string_view form, std::string_view slot = "value");

/// To the millimetre, without a unit.
std::string spellRounded(double number);
/// With the level, unless that is empty.
std::string spellSpot(Point point, std::string_view level = {});
std::string spellSpots(const std::vector<Point>& points);
/// As a `rectangle` where that will do.
std::string spellOutline(const Ring& ring);
std::string spellAngle(Radians angle);

} // namespace troupe::authoring
