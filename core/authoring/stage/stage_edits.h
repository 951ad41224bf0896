#pragma once

#include "core/authoring/clause_edits.h"
#include "core/authoring/stage/stage_pieces.h"

#include <functional>

// A gesture on the plan changes copies of pieces, which are shown while it lasts. `rewrite` then finds the least text.

namespace troupe::authoring {

using Pieces = std::vector<const Piece*>;

struct Reshaping {
    std::function<Point(Point)> map;
    Radians turn;
};

Reshaping shifting(Point offset);
Reshaping turning(Point pivot, Radians angle);
/// So that what lies within `from` fills `to`.
Reshaping stretching(const Box& from, const Box& to);
/// The neighbours of a rectangle's corner go with it, so that it stays a rectangle.
Reshaping movingCorner(const Figure& figure, std::size_t corner, Point to);

/// The chosen, and what belongs to them: the walls and floor of a room, the doors in a wall, and the place that serves
/// only to hold a crowd.
Pieces withAttached(const Script& script, const std::vector<Piece>& all, Pieces chosen);
/// What stands on these grounds and roads, and would be left with nothing under it.
Pieces standingOn(const std::vector<Piece>& all, const Pieces& going);
/// Doors stay in their walls, and keep their width, if those are among the pieces.
std::vector<Piece> reshaped(const Pieces& pieces, const Reshaping& reshaping);
/// The corner comes after the one at `after`. A rectangle becomes a polygon.
Piece withCorner(Piece piece, std::size_t figure, std::size_t after, Point corner);
/// Nothing if too few would be left.
std::optional<Piece> withoutCorner(Piece piece, std::size_t figure, std::size_t corner);

/// `before` was read from `script`. A coordinate that depends on a setting goes on doing so.
TextEdits rewrite(const Script& script, const Pieces& before, const std::vector<Piece>& after);

} // namespace troupe::authoring
