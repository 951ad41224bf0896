#include "core/exchange/dxf/furniture.h"

#include "core/exchange/dxf/name_words.h"
#include "core/exchange/dxf/strip_index.h"
#include "core/scenario/bundle.h"
#include "core/scenario/parser.h"

#include <algorithm>
#include <map>

namespace troupe {
namespace {

struct StockProp {
    std::string_view role;
    std::string_view library;
    std::string_view patterns;
};

/// The first that matches counts.
constexpr auto kStock =
    std::to_array<StockProp>({{"Chair", "furniture", "*chair*|seat*|*stuhl*|*sessel*"},
                              {"Desk", "furniture", "desk*|workstation*|*schreibtisch*|arbeitsplatz*"},
                              {"Table", "furniture", "table*|*tisch*"},
                              {"Bed", "furniture", "bed|beds|*bett*"},
                              {"Lavatory", "furniture", "wc|toilet*|lavatory"},
                              {"Bookcase", "furniture", "book*|shel*|*regal*"},
                              {"Counter", "furniture", "counter*|*theke*|*tresen*"},
                              {"HousePlant", "furniture", "plant*|*pflanze*"},
                              {"Bench", "street", "bench*|*bank"},
                              {"Tree", "street", "tree*|*baum*"}});

constexpr double kSmallestProp = 0.2;
/// The most by which a side of the library's prop may differ from the drawn one, in metres.
constexpr double kMisfit = 0.25;

/// The length and width of each stock role. A round one has no width.
std::map<std::string_view, Point> stockSizes() {
    std::map<std::string_view, Point> sizes;
    for (const char* library : {"furniture", "street"}) {
        for (const Node& declaration : parse(*libraryFile(library)).declarations) {
            const Node* footprint = declaration.clause("footprint");
            const auto* stock = footprint == nullptr
                                    ? kStock.end()
                                    : std::ranges::find(kStock, declaration["name"].text, &StockProp::role);
            if (stock != kStock.end()) {
                const Node* width = footprint->find("width");
                sizes[stock->role] = {(*footprint)["length"].quantity.value,
                                      width == nullptr ? 0 : width->quantity.value};
            }
        }
    }
    return sizes;
}

Prop propOf(const DrawnFigure& figure, const std::map<std::string_view, Point>& sizes) {
    const Strip& box = figure.box;
    // Blocks that a program made for itself have names such as "*U12".
    Prop prop{
        {figure.name.starts_with('*') ? "" : figure.name}, {}, box.middle(), headingOf(box.along()), box.outline()};
    const auto* stock =
        std::ranges::find_if(kStock, [&](const StockProp& each) { return hasWord(figure.name, each.patterns); });
    if (stock == kStock.end() || !sizes.contains(stock->role)) {
        return prop;
    }
    const Point size = sizes.at(stock->role);
    const auto misfit = [&](double along, double across) {
        return std::max(std::abs(size.x - along), std::abs(size.y - across));
    };
    const double straight = misfit(box.span(), box.width);
    const double turned = misfit(box.width, box.span());
    if (size.y == 0 || std::min(straight, turned) <= kMisfit) {
        prop.role = stock->role;
        // Symbols are mostly drawn with their back at the top.
        prop.heading -= turned <= straight + 0.01 ? fromDegrees(90) : Radians{};
    }
    return prop;
}

} // namespace

std::vector<Prop> findProps(const std::vector<Stroke>& strokes, std::span<const DrawingSymbol> symbols) {
    std::vector<DrawnFigure> figures = figuresOf(strokes, symbols);
    std::vector<Stroke> loose;
    std::erase_if(figures, [&](const DrawnFigure& figure) {
        if (figure.name.empty()) {
            loose.push_back({figure.strokes.front()->points});
        }
        return figure.name.empty();
    });
    std::vector<Stroke> outlines;
    for (Polygon& polygon : outlinesOf(loose)) {
        polygon.outline.push_back(polygon.outline.front());
        outlines.push_back({std::move(polygon.outline)});
    }
    std::ranges::move(figuresOf(outlines, symbols), std::back_inserter(figures));
    std::erase_if(figures, [](const DrawnFigure& figure) {
        return std::min(figure.box.span(), figure.box.width) < kSmallestProp;
    });
    std::ranges::stable_sort(figures, std::greater{}, [](const DrawnFigure& figure) {
        return std::round(100 * figure.box.span() * figure.box.width);
    });

    const std::map<std::string_view, Point> sizes =
        figures.empty() ? std::map<std::string_view, Point>() : stockSizes();
    std::vector<Prop> props;
    StripIndex larger;
    for (const DrawnFigure& figure : figures) {
        // Such as the screen on a desk.
        const Ring corners = figure.box.outline();
        const auto holdsIt = [&](std::size_t other) {
            return std::ranges::all_of(corners, [&](Point corner) { return figures[other].box.covers(corner, 0.02); });
        };
        if (std::ranges::none_of(larger.near(figure.box, 0), holdsIt)) {
            props.push_back(propOf(figure, sizes));
        }
        larger.add(figure.box);
    }
    return props;
}

std::string libraryOfProp(std::string_view role) {
    return "library." + std::string(std::ranges::find(kStock, role, &StockProp::role)->library);
}

} // namespace troupe
