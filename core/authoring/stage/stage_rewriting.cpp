#include "core/authoring/fields.h"
#include "core/authoring/stage/stage_edits.h"
#include "core/authoring/stage/stage_numbers.h"

#include <algorithm>
#include <set>

// From changed pieces to the text that says so.

namespace troupe::authoring {
namespace {

bool differ(double left, double right) {
    return spellRounded(left) != spellRounded(right);
}

bool differ(Point left, Point right) {
    return differ(left.x, right.x) || differ(left.y, right.y);
}

bool isUpright(const std::vector<Point>& corners) {
    const auto level = [&](std::size_t from) {
        const Point side = corners[from + 1] - corners[from];
        return !differ(side.x, 0) || !differ(side.y, 0);
    };
    return corners.size() == 4 && level(0) && level(1) && level(2) &&
           !differ(corners[0] + corners[2], corners[1] + corners[3]);
}

bool isSum(const Node& node) {
    return node.kind == NodeKind::Operation && node.children.size() == 2 && (node.text == "+" || node.text == "-");
}

bool isLiteral(const Node& node) {
    return node.kind == NodeKind::Number ||
           (node.kind == NodeKind::Operation && node.text == "negative" && isLiteral(node.children.front()));
}

class Rewriter {
public:
    Rewriter(const Script& script, const Pieces& before, const std::vector<Piece>& after) : script_(script) {
        for (std::size_t index = 0; index < before.size(); ++index) {
            if (before[index]->handle.keyword == "prop" && !before[index]->figures.empty()) {
                propShifts_[before[index]->handle.name] = after[index].spots().front() - before[index]->spots().front();
            }
        }
    }

    void add(const Piece& before, const Piece& after) {
        if (const Node* width =
                before.kind == PieceKind::Door ? nodeOf(script_, {before.handle, "width", "value"}) : nullptr) {
            addDoor(before.figures.front(), after.figures.front(), *width);
            return;
        }
        for (std::size_t index = 0; index < before.figures.size(); ++index) {
            addFigure(before.figures[index], after.figures[index]);
        }
        const bool isPicture = before.kind == PieceKind::Picture;
        const bool faces = isPicture || before.kind == PieceKind::Prop || before.kind == PieceKind::Actor;
        if (faces && spellAngle(before.facing) != spellAngle(after.facing)) {
            set({before.handle, isPicture ? "turned" : "", isPicture ? "value" : "heading"}, spellAngle(after.facing));
        }
        if (isPicture && differ(before.width.value, after.width.value)) {
            set({before.handle, "width", "value"}, spellRounded(after.width.value) + " m");
        }
    }

    TextEdits edits;

private:
    void set(const Field& field, const std::string& text) {
        std::ranges::move(setField(script_, field, text), std::back_inserter(edits));
    }

    void replace(TextRange range, std::string text) {
        edits.push_back(replacing(script_.tree(), range, std::move(text)));
    }

    void shiftNumber(const Node& node, double shift) {
        const std::optional<Quantity> old = plainNumber(script_, node);
        if (!old || !differ(shift, 0)) {
            return;
        }
        const std::string unit = old->dimension == kLength ? " m" : "";
        if (isLiteral(node)) {
            replace(node.range, spellRounded(old->value + shift) + unit);
        } else if (isSum(node) && isLiteral(node.children.front())) {
            shiftNumber(node.children.front(), shift);
        } else if (isSum(node) && isLiteral(node.children.back())) {
            shiftNumber(node.children.back(), node.text == "+" ? shift : -shift);
        } else {
            edits.push_back(
                {{node.range.end, node.range.end}, (shift < 0 ? " - " : " + ") + spellRounded(std::abs(shift)) + unit});
        }
    }

    /// How far the point moves by itself, because it is given from a prop that moves.
    [[nodiscard]] Point drift(const Node& node) const {
        if (node.kind == NodeKind::Member) {
            const auto found = propShifts_.find(node.children.front().text);
            return found == propShifts_.end() ? Point{} : found->second;
        }
        return isSum(node) ? drift(node.children.front()) + drift(node.children.back()) * (node.text == "+" ? 1 : -1)
                           : Point{};
    }

    void shiftPoint(const Node& node, Point shift) {
        if (node.kind == NodeKind::Tuple) {
            shiftNumber(node.children[0], shift.x);
            shiftNumber(node.children[1], shift.y);
        } else if (isSum(node) && node.children.back().kind == NodeKind::Tuple) {
            shiftPoint(node.children.back(), node.text == "+" ? shift : shift * -1);
        } else if (differ(shift, {})) {
            edits.push_back({{node.range.end, node.range.end}, " + " + spellSpot(shift)});
        }
    }

    /// For a list that has gained or lost one point.
    void recount(const Figure& before, const Figure& after) {
        const auto index =
            static_cast<std::size_t>(std::ranges::mismatch(before.points, after.points).in1 - before.points.begin());
        std::vector<TextRange> items;
        std::ranges::transform(before.nodes, std::back_inserter(items), &Node::range);
        if (after.points.size() < before.points.size()) {
            edits.push_back(removeItem(script_.tree(), items, index));
        } else if (index == 0) {
            edits.push_back({{items[0].begin, items[0].begin}, spellSpot(after.points[0]) + ", "});
        } else {
            edits.push_back({{items[index - 1].end, items[index - 1].end}, ", " + spellSpot(after.points[index])});
        }
    }

    void addFigure(const Figure& before, const Figure& after) {
        const bool isRectangle = before.kind == FigureKind::Rectangle;
        if (isRectangle && !isUpright(after.points)) {
            replace(before.written->range, spellSpots(after.points));
        } else if (before.points.size() != after.points.size()) {
            recount(before, after);
        } else {
            for (std::size_t index = 0; index < before.nodes.size(); ++index) {
                const std::size_t corner = isRectangle ? 2 * index : index;
                shiftPoint(*before.nodes[index],
                           after.points[corner] - before.points[corner] - drift(*before.nodes[index]));
            }
        }
        if (before.kind == FigureKind::Circle) {
            shiftNumber(before.written->children.back(), (after.radius - before.radius).value);
        }
    }

    /// The written ends of a door that has a `width` give its middle and direction, and stay as far apart as they are.
    void addDoor(const Figure& before, const Figure& after, const Node& width) {
        constexpr double kHalfMillimetre = 0.0005;
        const Point way = after.points[1] - after.points[0];
        if (length(way) < kHalfMillimetre) {
            return;
        }
        Figure written = before;
        std::ranges::transform(before.nodes, written.points.begin(),
                               [this](const Node* end) { return plainPoint(script_, *end).value_or(Point{}); });
        const double apart = length(written.points[1] - written.points[0]);
        const Point middle = (after.points[0] + after.points[1]) / 2;
        const Point half = apart < kHalfMillimetre ? way / 2 : way / length(way) * (apart / 2);
        addFigure(written, {.points = {middle - half, middle + half}});
        if (std::abs(length(way) - length(before.points[1] - before.points[0])) > kHalfMillimetre) {
            setWidth(width, length(way));
        }
    }

    /// A width that is just a setting stays so: the setting takes the value, and its range grows to hold that.
    void setWidth(const Node& width, double metres) {
        const auto lackOf = [&](const Node& node) { return metres - numberOr(script_, &node, metres); };
        const Declared* setting = isName(width) ? script_.find({"setting", width.text}) : nullptr;
        if (setting == nullptr || !setting->editable()) {
            shiftNumber(width, lackOf(width));
        } else if (changedSettings_.insert(setting).second) {
            shiftNumber((*setting->node)["value"], lackOf((*setting->node)["value"]));
            if (const Node* range = setting->node->clause("from")) {
                shiftNumber((*range)["from"], std::min(lackOf((*range)["from"]), 0.0));
                shiftNumber((*range)["to"], std::max(lackOf((*range)["to"]), 0.0));
            }
        }
    }

    const Script& script_;
    std::set<const Declared*> changedSettings_;
    std::map<std::string, Point> propShifts_;
};

} // namespace

TextEdits rewrite(const Script& script, const Pieces& before, const std::vector<Piece>& after) {
    Rewriter rewriter(script, before, after);
    for (std::size_t index = 0; index < before.size(); ++index) {
        if (!before[index]->computed) {
            rewriter.add(*before[index], after[index]);
        }
    }
    return std::move(rewriter.edits);
}

} // namespace troupe::authoring
