#pragma once

#include "core/program/measures.h"

// Measures see the stage as a take records it: in whole centimetres from the layout's origin. Sums and products of
// those are exact, so whoever works from exported tracks can arrive at the very same counts.

namespace troupe {

inline constexpr double kRoundedUnitsPerMetre = 100;

Point inCentimetres(Point point, Point origin);

/// Where an actor is.
struct RoundedSpot {
    Point point;
    Level level = Level::Ground;
    /// Of the ground under it, or under its carrier.
    Metres elevation;
};

class RoundedArea {
public:
    RoundedArea() = default;
    RoundedArea(const MeasuredArea& area, Point origin);

    /// The edge is outside.
    [[nodiscard]] bool holds(const RoundedSpot& spot) const;
    /// Whether it is within a centimetre of the edge, and so may have been inside before it was rounded.
    [[nodiscard]] bool borders(const RoundedSpot& spot) const;

private:
    struct Piece {
        Level level = Level::Ground;
        Box bounds;
        std::vector<Ring> rings;
    };

    std::vector<Piece> pieces_;
    bool isWholeStage_ = false;
};

class RoundedLine {
public:
    RoundedLine() = default;
    RoundedLine(const MeasuredLine& line, Point origin);

    /// 1 for a step across it from left to right, -1 for one the other way, and otherwise 0. The line is on the left.
    [[nodiscard]] int crossingOf(const RoundedSpot& from, const RoundedSpot& to) const;
    [[nodiscard]] Metres distanceTo(const RoundedSpot& spot) const;

private:
    MeasuredLine line_;
};

} // namespace troupe
