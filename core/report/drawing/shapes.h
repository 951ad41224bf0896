#pragma once

#include "core/base/geometry.h"
#include "core/report/page/markup.h"

#include <optional>

// What charts and plans are drawn with. Points are in pixels, with y downwards.

namespace troupe::reporting {

/// Of a picture that fills the page's column.
inline constexpr double kFullWidth = 800;

/// The outline of an SVG path. Each point is written as a step from the last, which is half as long.
class Trace {
public:
    void moveTo(Point point) { step('m', point); }
    void lineTo(Point point) { step('l', point); }
    void line(Point from, Point to);
    void box(Point corner, Point opposite);
    void close();

    /// Nothing if nothing was traced.
    [[nodiscard]] Markup path(std::string_view style, std::string_view fill = {}) const;

private:
    void step(char command, Point to);

    std::string data_;
    /// Both are rounded as they were written, so that errors do not add up.
    Point pen_;
    Point start_;
};

/// No browser is there to ask, so this errs on the wide side.
double widthOfText(std::string_view text, double fontSize);
/// Cut short with an ellipsis if it is wider.
std::string fitted(std::string_view text, double fontSize, double width);
/// The point is on the baseline.
Markup textAt(Point point, std::string_view style, std::string_view text);
Markup circleAt(Point centre, double radius, std::string_view style, const std::string& tip = {});
/// `description` is for those who cannot see it.
Markup picture(Point size, const std::string& description, const Markup& content);

struct LegendEntry {
    /// The class of its swatch.
    std::string style;
    std::string text;
};

Markup legendOf(const std::vector<LegendEntry>& entries);

/// The parts of a picture that labels already cover.
class Clearance {
public:
    explicit Clearance(Box frame) : frame_(frame) {}

    [[nodiscard]] bool isFree(const Box& box) const;
    void cover(const Box& box) { covered_.push_back(box); }

private:
    Box frame_;
    std::vector<Box> covered_;
};

/// A PNG, given four bytes a pixel from the top left: red, green, blue and opacity.
std::string pngAsDataUri(int width, int height, std::vector<unsigned char> pixels);

} // namespace troupe::reporting
