#include "core/authoring/actors/spread.h"

#include "core/authoring/snippet.h"
#include "core/authoring/typed_values.h"
#include "core/base/round_step.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <span>

namespace troupe::authoring {
namespace {

constexpr int kMostDecimals = 6;

bool isConstant(const Snippet& snippet, const Node& node) {
    const bool isTruth = node.kind == NodeKind::Operation && (node.text == "true" || node.text == "false");
    return isTruth || node.kind == NodeKind::Text || Amount::read(snippet.spelling(node));
}

/// The form and the nodes that hold its values.
std::pair<Spread::Form, std::span<const Node>> shapeOf(const Node& node) {
    if (node.kind == NodeKind::Operation && node.text == "to") {
        return {Spread::Form::Range, node.children};
    }
    if (node.kind == NodeKind::Call && node.children.size() == 3 && node.children.front().text == "normal") {
        return {Spread::Form::Normal, std::span(node.children).subspan(1)};
    }
    if (node.kind == NodeKind::Query && node.text == "any" && node.children.size() == 1 &&
        node.children.front().kind == NodeKind::List) {
        return {Spread::Form::OneOf, node.children.front().children};
    }
    return {Spread::Form::Fixed, std::span(&node, 1)};
}

/// From the least that is likely to the most.
Span likelySpanOf(Spread::Form form, const std::vector<Amount>& amounts) {
    if (form == Spread::Form::Normal) {
        const double reach = 2 * amounts[1].inBaseUnits();
        return {amounts[0].inBaseUnits() - reach, amounts[0].inBaseUnits() + reach};
    }
    const auto [least, most] = std::ranges::minmax(amounts, {}, &Amount::inBaseUnits);
    return {least.inBaseUnits(), most.inBaseUnits()};
}

} // namespace

std::optional<Amount> Amount::read(std::string_view text) {
    const Snippet snippet(Kind::Any, text);
    const Node* root = snippet.root();
    const Node* figure = root != nullptr && root->text == "negative" && root->kind == NodeKind::Operation
                             ? &root->children.front()
                             : root;
    if (figure == nullptr || figure->kind != NodeKind::Number || (figure->text != "bare" && figure->text != "unit")) {
        return std::nullopt;
    }
    const std::string spelling = snippet.spelling(*figure);
    Amount amount;
    amount.unit = std::from_chars(spelling.data(), spelling.data() + spelling.size(), amount.number).ptr;
    amount.number *= figure == root ? 1 : -1;
    const Snippet one(Kind::Any, "1" + amount.unit);
    if (one.root() == nullptr) {
        return std::nullopt;
    }
    amount.size = one.root()->quantity;
    return amount;
}

Amount Amount::movedTo(double baseUnits, double precision) const {
    const double step = std::pow(10, std::floor(std::log10(std::max(precision / size.value, 1e-6)) + 1e-9));
    return {std::round(baseUnits / size.value / step) * step, unit, size};
}

std::string Amount::text() const {
    return formatNumber(number, kMostDecimals) + unit;
}

Spread Spread::read(std::string_view text) {
    const Snippet snippet(Kind::Any, text);
    Spread formula{Form::Formula, {std::string(text)}};
    if (snippet.root() == nullptr) {
        return formula;
    }
    const Node& root = *snippet.root();
    if (root.kind == NodeKind::Call && root.children.size() == 4 && root.children.front().text == "clamp") {
        Spread bell = read(snippet.spelling(root.children[1]));
        const bool isBell = bell.form == Form::Normal && bell.bounds.empty();
        bell.bounds = snippet.spelling(root.children[2]) + ", " + snippet.spelling(root.children[3]);
        return isBell ? bell : formula;
    }
    const auto [shape, nodes] = shapeOf(root);
    if (nodes.empty() || !std::ranges::all_of(nodes, [&](const Node& node) { return isConstant(snippet, node); })) {
        return formula;
    }
    Spread spread{shape};
    std::ranges::transform(nodes, std::back_inserter(spread.values),
                           [&](const Node& node) { return snippet.spelling(node); });
    const std::vector<Amount> numbers = spread.amounts();
    if (shape == Form::Range && !numbers.empty() && numbers[0].unit.empty()) {
        spread.values[0] += numbers[1].unit;
    }
    return numbers.empty() && (shape == Form::Range || shape == Form::Normal) ? formula : spread;
}

std::string Spread::text() const {
    if (form == Form::Range) {
        const std::vector<Amount> ends = amounts();
        const bool shareUnit = !ends.empty() && ends[0].unit == ends[1].unit && ends[0].size.dimension != Dimension{};
        return (shareUnit ? formatNumber(ends[0].number, kMostDecimals) : values[0]) + " to " + values[1];
    }
    std::string list;
    for (const std::string& value : values) {
        list.append(list.empty() ? "" : ", ").append(value);
    }
    if (form == Form::Normal) {
        return bounds.empty() ? "normal(" + list + ")" : "clamp(normal(" + list + "), " + bounds + ")";
    }
    return form == Form::OneOf ? "any of [" + list + "]" : list;
}

std::vector<Amount> Spread::amounts() const {
    std::vector<Amount> numbers;
    for (const std::string& value : values) {
        const std::optional<Amount> amount = Amount::read(value);
        if (!amount) {
            return {};
        }
        numbers.push_back(*amount);
    }
    return numbers;
}

std::optional<Span> Spread::likely() const {
    const std::vector<Amount> numbers = amounts();
    return numbers.empty() ? std::nullopt : std::optional(likelySpanOf(form, numbers));
}

Spread Spread::as(Form other, double breadth) const {
    const std::vector<Amount> numbers = amounts();
    if (other == form || other == Form::Formula) {
        return other == form ? *this : Spread{other, {text()}};
    }
    if (numbers.empty()) {
        return {other, {values.front()}};
    }
    const Span span = likelySpanOf(form, numbers);
    const double middle = (span.low + span.high) / 2;
    const double half = span.high > span.low ? (span.high - span.low) / 2 : breadth / 2;
    const auto spelled = [&](double value) { return numbers.front().movedTo(value, half / 10).text(); };
    const double low = middle >= 0 ? std::max(middle - half, 0.0) : middle - half;
    switch (other) {
    case Form::Fixed: return {other, {spelled(middle)}};
    case Form::Normal: return {other, {spelled(middle), spelled(half / 2)}};
    default: return {other, {spelled(low), spelled(middle + half)}};
    }
}

Spread Spread::with(std::size_t index, const Amount& amount) const {
    Spread changed = *this;
    changed.values[index] = amount.text();
    const std::vector<Amount> ends = changed.amounts();
    if (form == Form::Range && !ends.empty() && ends[0].inBaseUnits() > ends[1].inBaseUnits()) {
        changed.values[1 - index] = changed.values[index];
    }
    return changed;
}

std::string withUnitOf(std::string_view earlier, const std::string& typed) {
    const std::vector<Amount> before = Spread::read(earlier).amounts();
    std::string number = before.empty() ? typed : withDecimalPoints(typed);
    const std::optional<Amount> amount = Amount::read(number);
    if (before.empty() || !amount || !amount->unit.empty()) {
        return number;
    }
    const bool isFraction = before.back().size.dimension == Dimension{} && std::abs(amount->number) < 1;
    return isFraction ? number : number + before.back().unit;
}

Span spanFor(std::string_view metric, const std::vector<Spread>& spreads) {
    static const std::map<std::string_view, Span> kUsual{
        {"height", {0.8, 2.2}}, {"speed", {0, 3}}, {"width", {0.2, 0.8}}, {"field_of_view", {0, 2 * kPi}}};
    Span values{0, 0};
    bool isShare = true;
    for (const Spread& spread : spreads) {
        if (const std::vector<Amount> numbers = spread.amounts(); !numbers.empty()) {
            const Span likely = spread.form == Spread::Form::Normal ? likelySpanOf(Spread::Form::Fixed, {numbers[0]})
                                                                    : likelySpanOf(spread.form, numbers);
            values = {std::min(values.low, likely.low), std::max(values.high, likely.high)};
            isShare &= numbers.back().size.dimension == Dimension{} && likely.low >= 0 && likely.high <= 1;
        }
    }
    if (const auto usual = kUsual.find(metric); usual != kUsual.end() && values.high <= usual->second.high) {
        return usual->second;
    }
    return {values.low < 0 ? -roundStep(-1.25 * values.low) : 0,
            isShare || values.high <= 0 ? 1 : roundStep(1.25 * values.high)};
}

} // namespace troupe::authoring
