#pragma once

#include "core/report/drawing/shapes.h"

#include <utility>

namespace troupe::reporting {

/// Writes names on a plan, each where no earlier one stands. Everything is in pixels. Each function says whether it
/// found room.
class PlanLabels {
public:
    explicit PlanLabels(Box frame) : clearance_(frame) {}

    void keepClear(const Box& box) { clearance_.cover(box); }
    /// As near the middle of the area as may be: level if it fits so, otherwise upright or in smaller type.
    bool putInside(const std::string& name, const Area& area, std::string_view style, const Area& except = {});
    /// Beside the box, or farther off with a line to it.
    bool putBeside(const std::string& name, const Box& box, std::string_view style);
    /// Along a stretch of the line.
    bool putAlong(const std::string& name, const std::vector<Point>& line, std::string_view style);

    /// The labels that were put since the last call.
    Markup takeMarkup() { return std::exchange(markup_, {}); }

private:
    struct Label {
        std::string text;
        std::string style;
        double fontSize = 0;
        Radians turn;

        [[nodiscard]] Box around(Point centre) const;
    };

    bool put(const Label& label, Point centre);

    Clearance clearance_;
    Markup markup_;
};

} // namespace troupe::reporting
