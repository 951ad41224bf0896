#include "core/authoring/stage/stage_numbers.h"

#include "core/base/message.h"

namespace troupe::authoring {
namespace {

/// Settings and props may be defined by each other, in a circle.
constexpr int kDeepest = 24;

std::optional<Quantity> combine(std::string_view operation, Quantity left, Quantity right) {
    const auto powers = [&](int sign) {
        return Dimension{.length = static_cast<std::int8_t>(left.dimension.length + sign * right.dimension.length),
                         .angle = static_cast<std::int8_t>(left.dimension.angle + sign * right.dimension.angle)};
    };
    if (operation == "+" || operation == "-") {
        return Quantity{left.value + (operation == "+" ? right.value : -right.value),
                        left.dimension == Dimension{} ? right.dimension : left.dimension};
    }
    if (operation == "*") {
        return Quantity{left.value * right.value, powers(1)};
    }
    if (operation == "/" && right.value != 0) {
        return Quantity{left.value / right.value, powers(-1)};
    }
    return std::nullopt;
}

const Node* settingValue(const Script& script, const Node& node) {
    const Declared* setting = isName(node) ? script.find({"setting", node.text}) : nullptr;
    return setting == nullptr ? nullptr : setting->node->find("value");
}

std::optional<Quantity> numberOf(const Script& script, const Node& node, int depth) {
    if (node.kind == NodeKind::Number) {
        return node.quantity;
    }
    if (const Node* value = settingValue(script, node); value != nullptr && depth < kDeepest) {
        return numberOf(script, *value, depth + 1);
    }
    if (node.kind != NodeKind::Operation || node.children.empty() || node.children.size() > 2) {
        return std::nullopt;
    }
    const auto left = node.children.size() == 1 ? Quantity{} : numberOf(script, node.children.front(), depth);
    const auto right = left ? numberOf(script, node.children.back(), depth) : std::nullopt;
    return left && right ? combine(node.text == "negative" ? "-" : node.text, *left, *right) : std::nullopt;
}

std::optional<Point> pointOf(const Script& script, const Node& node, int depth) {
    if (depth >= kDeepest || (node.children.size() < 2 && !isName(node))) {
        return std::nullopt;
    }
    if (const Node* value = settingValue(script, node)) {
        return pointOf(script, *value, depth + 1);
    }
    if (node.kind == NodeKind::Tuple) {
        const auto x = numberOf(script, node.children[0], depth);
        const auto y = numberOf(script, node.children[1], depth);
        return x && y && std::isfinite(x->value + y->value) ? std::optional(Point{x->value, y->value}) : std::nullopt;
    }
    if (node.kind == NodeKind::Member && node.children[1].text == "position") {
        const Declared* prop = script.find({"prop", node.children[0].text});
        return prop == nullptr ? std::nullopt : pointOf(script, (*prop->node)["where"], depth + 1);
    }
    if (node.kind != NodeKind::Operation || (node.text != "+" && node.text != "-")) {
        return std::nullopt;
    }
    const auto left = pointOf(script, node.children[0], depth + 1);
    const auto right = left ? pointOf(script, node.children[1], depth + 1) : std::nullopt;
    return left && right ? std::optional(*left + *right * (node.text == "+" ? 1 : -1)) : std::nullopt;
}

} // namespace

std::optional<Quantity> plainNumber(const Script& script, const Node& node) {
    return numberOf(script, node, 0);
}

std::optional<Point> plainPoint(const Script& script, const Node& node) {
    return pointOf(script, node, 0);
}

double numberOr(const Script& script, const Node* node, double otherwise) {
    const auto number = node == nullptr ? std::nullopt : plainNumber(script, *node);
    return number && std::isfinite(number->value) ? number->value : otherwise;
}

const Node* clauseValue(const Node& declaration, std::string_view form, std::string_view slot) {
    const Node* clause = declaration.clause(form);
    return clause == nullptr ? nullptr : clause->find(slot);
}

std::string spellRounded(double number) {
    return formatNumber(std::round(number * 1000) / 1000, 3);
}

std::string spellSpot(Point point, std::string_view level) {
    return "(" + spellRounded(point.x) + ", " + spellRounded(point.y) + (level.empty() ? "" : ", " + spellName(level)) +
           ")";
}

std::string spellSpots(const std::vector<Point>& points) {
    constexpr std::size_t kPointsALine = 7;
    std::string text = "[";
    for (std::size_t index = 0; index < points.size(); ++index) {
        text.append(index == 0 ? "" : index % kPointsALine == 0 ? ",\n    " : ", ").append(spellSpot(points[index]));
    }
    return text + "]";
}

std::string spellOutline(const Ring& ring) {
    const bool isRectangle = ring.size() == 4 && ring[0].y == ring[1].y && ring[1].x == ring[2].x &&
                             ring[2].y == ring[3].y && ring[3].x == ring[0].x;
    const Box box = boundsOf({{ring}});
    return isRectangle ? "rectangle(" + spellSpot(box.low) + ", " + spellSpot(box.high) + ")" : spellSpots(ring);
}

std::string spellAngle(Radians angle) {
    const double degrees = std::round(std::remainder(angle.value * 180 / kPi, 360) * 10) / 10;
    return spellRounded(degrees == -180 ? 180 : degrees) + " deg";
}

} // namespace troupe::authoring
