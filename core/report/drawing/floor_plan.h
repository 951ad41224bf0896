#pragma once

#include "core/report/drawing/plan_labels.h"
#include "core/report/page/page.h"
#include "core/stage/layout.h"

#include <set>

namespace troupe::reporting {

/// What a plan shows that its layout does not say.
struct PlanNotes {
    /// The names of places.
    std::set<std::string> exits;
    /// The names of those that are closed at any time.
    std::set<std::string> closedDoors;
};

Ring outlineOf(const Flight& flight);
/// The levels that have anything on them, from the lowest up.
std::vector<Level> levelsOf(const Layout& layout);
std::string nameOfLevel(const Page& page, const Layout& layout, Level level);

/// One level, seen from above with north up. Its layers are written once, in `drawing`, and `beneath` refers to them.
class LevelPlan {
public:
    LevelPlan(const Page& page, const Layout& layout, Level level, const PlanNotes& notes);

    [[nodiscard]] Level level() const { return level_; }
    [[nodiscard]] Point toPixels(Point point) const;
    [[nodiscard]] Markup drawing(const std::string& description) const;
    /// In grey, with `overlay` between its floor and its walls, and `key` in the margin below.
    [[nodiscard]] Markup beneath(const Markup& overlay, const Markup& key, const std::string& description) const;
    /// The top left corner of that margin's right half.
    [[nodiscard]] Point keyCorner() const;
    [[nodiscard]] const std::vector<LegendEntry>& legend() const { return legend_; }
    /// How many places had no room for their names.
    [[nodiscard]] std::size_t unnamed() const { return unnamed_; }

private:
    /// Where one or more measures are taken.
    struct Site {
        std::string names;
        std::vector<Point> line;
        Area area;
        /// It holds several places, as a whole building does, and so is only outlined, and named in the legend.
        bool isWide = false;
    };

    [[nodiscard]] std::vector<Site> sitesOn(const Layout& layout) const;
    /// Cuts off what lies beyond the part that is shown.
    [[nodiscard]] Markup framed(const Markup& layers) const;
    void fit(const Layout& layout);
    [[nodiscard]] Area toPixels(Area area) const;
    [[nodiscard]] Markup shape(const Area& area, std::string_view style, std::string_view fill = {}) const;
    [[nodiscard]] std::string idOf(std::string_view layer) const;
    /// Lists the style in the legend, unless there is no markup.
    Markup explained(const Page& page, Markup markup, std::string_view style, const Wording& meaning);

    void drawGround(const Page& page, const Layout& layout);
    void drawPlaces(const Page& page, const Layout& layout, const PlanNotes& notes);
    void drawSolids(const Page& page, const Layout& layout);
    void drawOpenings(const Page& page, const Layout& layout, const PlanNotes& notes);
    void drawSites(const Page& page, const std::vector<Site>& sites);
    void drawMargin(const Page& page);
    void nameFlights(const Layout& layout, PlanLabels& labels) const;
    void writeNames(const Layout& layout, const PlanNotes& notes, const std::vector<Site>& sites);

    Level level_;
    /// The part of the stage that is shown.
    Box bounds_;
    double pixelsPerMetre_ = 1;
    double height_ = 0;

    // The layers, from the bottom up.
    Markup floor_;
    Markup tints_;
    Markup solids_;
    Markup sites_;
    Markup names_;

    std::vector<LegendEntry> legend_;
    std::size_t unnamed_ = 0;
};

} // namespace troupe::reporting
