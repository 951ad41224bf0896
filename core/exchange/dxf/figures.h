#pragma once

#include "core/exchange/dxf/drawing_import.h"

#include <span>

// The figures that the strokes of a plan make.

namespace troupe {

inline Point leftOf(Point vector) {
    return {-vector.y, vector.x};
}

/// A rectangle at any angle, by its centre line. A straight wall is one.
struct Strip {
    Point from;
    Point to;
    double width = 0;

    [[nodiscard]] double span() const { return length(to - from); }
    [[nodiscard]] Point middle() const { return (from + to) / 2; }
    [[nodiscard]] Point along() const { return (to - from) / span(); }
    /// How far the point is along it from its start, and how far to its left.
    [[nodiscard]] Point local(Point point) const { return {dot(along(), point - from), cross(along(), point - from)}; }
    [[nodiscard]] bool covers(Point point, double slack) const;
    [[nodiscard]] Ring outline() const;
};

/// About a quarter of a circle. One end is where a door is shut, and the other where it is open.
struct Swing {
    Point hinge;
    std::array<Point, 2> ends;

    [[nodiscard]] double radius() const { return length(ends[0] - hinge); }
};

std::vector<Swing> swingsOf(const Stroke& stroke);

/// The strokes of one small symbol, or a stroke by itself.
struct DrawnFigure {
    std::vector<const Stroke*> strokes;
    /// Empty unless it is a symbol.
    std::string name;
    /// It runs along the symbol's own x axis, or else along the longest straight piece. It may have no length.
    Strip box;
};

/// Takes strokes in metres. A block as large as a room is only a way of keeping lines together, and is no symbol.
std::vector<DrawnFigure> figuresOf(const std::vector<Stroke>& strokes, std::span<const DrawingSymbol> symbols);

/// The closed strokes, and whatever the open ones enclose together, across small gaps. Takes strokes in metres.
Area outlinesOf(const std::vector<Stroke>& strokes);

/// Of the lines on the layers that become part of the stage, in the drawing's unit. Doors do not count, as they swing
/// out of it.
Box boundsOfUsed(const Drawing& drawing, const std::vector<LayerKind>& kinds);
/// Zero for an empty box.
double longerSideOf(const Box& box);

} // namespace troupe
