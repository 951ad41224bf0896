#include "core/report/drawing/shapes.h"

#include "core/base/message.h"
#include "core/stage/segment.h"

#include <algorithm>

namespace troupe::reporting {
namespace {

bool continuesLetter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

/// As a share of the font's size.
double widthOfLetter(char byte) {
    constexpr std::string_view kNarrow = " .,:;'|!()[]ijlftrI";
    constexpr std::string_view kWide = "mwMW@%";
    // From here on, the first byte of a letter is that of an East Asian script or a symbol.
    constexpr unsigned char kFirstSquare = 0xE2;
    if (continuesLetter(byte)) {
        return 0;
    }
    if (kWide.find(byte) != std::string_view::npos || static_cast<unsigned char>(byte) >= kFirstSquare) {
        return 1;
    }
    if (kNarrow.find(byte) != std::string_view::npos) {
        return 0.36;
    }
    return byte >= 'A' && byte <= 'Z' ? 0.72 : 0.61;
}

} // namespace

void Trace::step(char command, Point to) {
    const Point next{std::round(to.x * 10) / 10, std::round(to.y * 10) / 10};
    if (command == 'l' && next == pen_) {
        return;
    }
    data_ += command + formatNumber(next.x - pen_.x, 1) + " " + formatNumber(next.y - pen_.y, 1);
    pen_ = next;
    start_ = command == 'm' ? next : start_;
}

void Trace::line(Point from, Point to) {
    moveTo(from);
    lineTo(to);
}

void Trace::box(Point corner, Point opposite) {
    line(corner, {opposite.x, corner.y});
    lineTo(opposite);
    lineTo({corner.x, opposite.y});
    close();
}

void Trace::close() {
    data_ += 'z';
    pen_ = start_;
}

Markup Trace::path(std::string_view style, std::string_view fill) const {
    return data_.empty() ? Markup() : leaf("path", {{"class", style}, {"fill", fill}, {"d", data_}});
}

double widthOfText(std::string_view text, double fontSize) {
    double width = 0;
    for (const char byte : text) {
        width += widthOfLetter(byte) * fontSize;
    }
    return width;
}

std::string fitted(std::string_view text, double fontSize, double width) {
    if (widthOfText(text, fontSize) <= width) {
        return std::string(text);
    }
    std::size_t count = 0;
    for (double used = fontSize; count < text.size() && (used < width || continuesLetter(text[count])); ++count) {
        used += widthOfLetter(text[count]) * fontSize;
    }
    return std::string(text.substr(0, count)) + "…";
}

Markup textAt(Point point, std::string_view style, std::string_view text) {
    return element("text", {{"x", point.x}, {"y", point.y}, {"class", style}}, text);
}

Markup circleAt(Point centre, double radius, std::string_view style, const std::string& tip) {
    return element("circle", {{"cx", centre.x}, {"cy", centre.y}, {"r", radius}, {"class", style}},
                   tip.empty() ? Markup() : element("title", tip));
}

Markup picture(Point size, const std::string& description, const Markup& content) {
    return element("svg",
                   {{"viewBox", "0 0 " + formatNumber(size.x, 0) + " " + formatNumber(size.y, 0)},
                    {"class", size.x < kFullWidth ? "half" : "full"},
                    {"role", "img"},
                    {"aria-label", description}},
                   content);
}

Markup legendOf(const std::vector<LegendEntry>& entries) {
    Markup items;
    for (const LegendEntry& entry : entries) {
        items += element("li", styled("i", entry.style, {}) + entry.text);
    }
    return entries.empty() ? items : styled("ul", "legend", items);
}

bool Clearance::isFree(const Box& box) const {
    return box.low.x >= frame_.low.x && box.low.y >= frame_.low.y && box.high.x <= frame_.high.x &&
           box.high.y <= frame_.high.y &&
           std::ranges::none_of(covered_, [&](const Box& other) { return overlap(box, other); });
}

} // namespace troupe::reporting
