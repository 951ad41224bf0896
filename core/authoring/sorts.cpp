#include "core/authoring/sorts.h"

#include "core/authoring/calls.h"
#include "core/authoring/signal_sorts.h"
#include "core/base/among.h"
#include "core/scenario/unit_names.h"
#include "core/take/records.h"

#include <algorithm>

namespace troupe::authoring {
namespace {

Sort sortNamed(const std::string& type) {
    static const std::map<std::string_view, Sort> kSorts{
        {"Truth", {Kind::Truth}},      {"Number", numberOf()},
        {"Length", numberOf(kLength)}, {"Duration", numberOf(kDuration)},
        {"Speed", numberOf(kSpeed)},   {"Angle", numberOf(kAngle)},
        {"Mass", numberOf(kMass)},     {"Text", {Kind::Text}},
        {"Colour", {Kind::Colour}},    {"Point", {Kind::Point}},
        {"Area", outline()},           {"Destination", {.kind = Kind::Destination, .several = true}}};
    const auto found = kSorts.find(type);
    return found == kSorts.end() ? oneOf(type) : found->second;
}

template <typename Enum>
std::vector<std::string> spellingsOf() {
    const auto names = namesOf(Enum{});
    return {names.begin(), names.end()};
}

std::vector<std::string> wordsOf(const DeclaredMetric& metric) {
    static const std::map<std::string_view, std::vector<std::string>> kWords{
        {"hairstyle", spellingsOf<Hairstyle>()},
        {"outfit", spellingsOf<Outfit>()},
        {"accessory", spellingsOf<Accessory>()},
        {"manner", {"ordinary", "orderly", "pushing", "firm"}}};
    const auto found = kWords.find(metric.name());
    return found == kWords.end() || metric.role->home != Home::Core ? std::vector<std::string>() : found->second;
}

Sort single(Sort sort) {
    sort.several = false;
    return sort;
}

class Sorter {
public:
    explicit Sorter(const Script& script) : script_(script) {}

    Sort of(const Viewpoint& viewpoint, const Node& node) {
        if (--stepsLeft_ < 0) {
            return {};
        }
        switch (node.kind) {
        case NodeKind::Number:
            return node.text == "bare" && node.quantity.value == 0 ? Sort{Kind::Number}
                                                                   : numberOf(node.quantity.dimension);
        case NodeKind::Name: return ofName(viewpoint, node.text).value_or(Sort{});
        case NodeKind::Text:
            return ofName(viewpoint, node.text).value_or(Sort{parseColour(node.text) ? Kind::Colour : Kind::Text});
        case NodeKind::Member: return ofPart(of(viewpoint, node.children[0]), node.children[1].text);
        case NodeKind::Tuple: return {Kind::Point};
        case NodeKind::List: return node.children.empty() ? Sort{} : listOf(of(viewpoint, node.children.front()));
        case NodeKind::Query: return ofQuery(viewpoint, node);
        case NodeKind::Call: return ofCall(viewpoint, node);
        case NodeKind::Operation: return ofOperation(viewpoint, node);
        default: return {};
        }
    }

    Sort of(const DeclaredMetric& metric) {
        const Node* type = metric.clause->find("type");
        const Node* value = metric.clause->find("value");
        Sort sort = type ? sortNamed(type->text) : value ? of({metric.role->name()}, *value) : Sort{};
        sort.dimension = sort.kind == Kind::Number ? std::optional(sort.dimension.value_or(Dimension{})) : std::nullopt;
        sort.words = wordsOf(metric);
        return sort;
    }

    Sort of(const Declared& declared) {
        const std::string& keyword = declared.keyword();
        if (const Node* one = keyword == "setting" ? declared.node->clause("one") : nullptr) {
            Sort sort = of({}, (*declared.node)["value"]);
            if (sort.kind == Kind::Text) {
                std::ranges::transform(one->items("choices"), std::back_inserter(sort.words), &Node::text);
            }
            return sort;
        }
        if (keyword == "setting" || keyword == "function") {
            // A table has no value of its own, but its rows have.
            const Node* row = declared.node->clause("gives");
            const Node* value = (row != nullptr ? row : declared.node)->find("value");
            return value != nullptr ? of({{}, parametersOf(declared)}, *value) : Sort{};
        }
        if (keyword == "need" || keyword == "cost") {
            const Node* type = declared.node->find("type");
            return type != nullptr ? sortNamed(type->text) : numberOf();
        }
        if (keyword == "fact" || keyword == "rule") {
            return {Kind::Truth};
        }
        return {Kind::Thing,
                {},
                script_.roleOf(declared),
                isAmong(keyword, {"role", "cast", "arrivals", "group", "props"})};
    }

private:
    static Sort listOf(Sort item) {
        item.several = true;
        return item;
    }

    std::optional<Sort> ofMember(const std::string& role, const std::string& name) {
        for (const auto list : {metricsOf, signalsOf}) {
            const std::vector<DeclaredMetric> metrics = list(script_, role);
            if (const auto metric = std::ranges::find(metrics, name, &DeclaredMetric::name); metric != metrics.end()) {
                return of(*metric);
            }
        }
        static const std::map<std::string_view, Sort> kProperties{
            {"position", {Kind::Point}},   {"x", numberOf(kLength)},    {"y", numberOf(kLength)},
            {"heading", numberOf(kAngle)}, {"pace", numberOf(kSpeed)},  {"aboard", numberOf()},
            {"carrier", oneOf("Thing")},   {"contact", oneOf("Thing")}, {"clearance", numberOf(kLength)}};
        if (const auto found = kProperties.find(name); found != kProperties.end() && !role.empty()) {
            return found->second;
        }
        if (const Declared* cost = script_.find({"cost", name})) {
            return of(*cost);
        }
        return script_.find({"need", name}) != nullptr ? std::optional(numberOf()) : std::nullopt;
    }

    Sort ofPart(const Sort& owner, const std::string& name) {
        const bool isSpot = owner.kind == Kind::Point || owner.kind == Kind::Destination;
        return isSpot && isAmong(name, {"x", "y"}) ? numberOf(kLength) : ofMember(owner.role, name).value_or(Sort{});
    }

    std::optional<Sort> ofName(const Viewpoint& viewpoint, const std::string& name) {
        const auto variable = std::ranges::find(viewpoint.variables, name, &Variable::name);
        if (variable != viewpoint.variables.end()) {
            return variable->sort;
        }
        if (std::optional<Sort> own = ofMember(viewpoint.role, name)) {
            return own;
        }
        const Declared* declared = script_.value(name);
        return declared == nullptr ? std::nullopt : std::optional(of(*declared));
    }

    Sort ofQuery(const Viewpoint& viewpoint, const Node& node) {
        if (isAmong(node.text, {"any", "another", "nearest"})) {
            return single(of(viewpoint, node["among"]));
        }
        return node.text == "number" ? numberOf() : Sort{node.text == "sum" ? Kind::Number : Kind::Truth};
    }

    Sort ofCall(const Viewpoint& viewpoint, const Node& node) {
        const std::string& name = node.children.front().text;
        if (const Declared* declared = script_.value(name)) {
            return of(*declared);
        }
        if (isAmong(name, {"min", "max", "clamp", "abs", "normal", "exponential", "lognormal", "triangular", "low_pass",
                           "saturate"}) &&
            node.children.size() > 1) {
            return of(viewpoint, node.children[1]);
        }
        if (isAmong(name, {"leaky", "rate_of_change"}) && node.children.size() > 1) {
            return ofArithmetic(name == "leaky" ? "*" : "/", of(viewpoint, node.children[1]), numberOf(kDuration));
        }
        if (isAmong(name, {"time_held", "heading_from"})) {
            return numberOf(name == "time_held" ? kDuration : kAngle);
        }
        if (isAmong(name, {"chance", "sees", "hears", "has_news", "looks_at", "heads_for", "remembers", "flip_flop",
                           "one_shot", "key_down", "is_down", "is_holding"})) {
            return {Kind::Truth};
        }
        if (isAmong(name, {"rectangle", "circle", "towards", "way_into", "where_in"})) {
            return {.kind = Kind::Point, .several = isAmong(name, {"rectangle", "circle"})};
        }
        if (isAmong(name, {"round", "floor", "sin", "cos", "count"})) {
            return numberOf();
        }
        return isAmong(name, {"distance", "route_length", "floor_height"}) ? numberOf(kLength) : Sort{};
    }

    Sort ofArithmetic(const std::string& sign, const Sort& left, const Sort& right) {
        if (left.kind != Kind::Number) {
            return left;
        }
        if (sign != "*" && sign != "/") {
            // In `5 to 20 min`, the first number takes the unit of the second.
            return left.dimension.value_or(Dimension{}) == Dimension{} && right.dimension ? right : left;
        }
        return left.dimension && right.dimension
                   ? numberOf(combine(*left.dimension, *right.dimension, sign == "*" ? 1 : -1))
                   : Sort{Kind::Number};
    }

    Sort ofOperation(const Viewpoint& viewpoint, const Node& node) {
        const auto operand = [&](std::size_t index) { return of(viewpoint, node.children[index]); };
        if (isAmong(node.text, {"+", "-", "*", "/", "to"})) {
            return ofArithmetic(node.text, operand(0), operand(1));
        }
        if (isAmong(node.text, {"negative", "[]", "if"})) {
            return single(operand(node.text == "if" ? 1 : 0));
        }
        if (isAmong(node.text, {"self", "nobody"})) {
            return oneOf(node.text == "self" ? viewpoint.role : "");
        }
        if (isAmong(node.text, {"now", "since"})) {
            return numberOf(kDuration);
        }
        if (isAmong(node.text, {"=", "+=", "-="})) {
            return {Kind::Effect};
        }
        return {node.text == "somewhere" ? Kind::Point : node.text == "^" ? Kind::Number : Kind::Truth};
    }

    const Script& script_;
    /// Metrics and functions may be defined by each other in a circle.
    int stepsLeft_ = 200;
};

} // namespace

std::vector<DeclaredMetric> metricsOf(const Script& script, const std::string& role) {
    std::vector<DeclaredMetric> metrics;
    const Declared* declared = script.find({"role", role});
    Declarations line = declared == nullptr ? Declarations() : script.lineage(*declared);
    std::ranges::reverse(line);
    for (const Declared* each : line) {
        for (const Node& clause : each->node->items("block")) {
            if (isAmong(clause.text, {"metric", "derived"}) &&
                std::ranges::count(metrics, clause["name"].text, &DeclaredMetric::name) == 0) {
                metrics.push_back({each, &clause});
            }
        }
    }
    return metrics;
}

Sort sortOf(const Script& script, const DeclaredMetric& metric) {
    return Sorter(script).of(metric);
}

Sort sortOf(const Script& script, const Viewpoint& viewpoint, const Node& expression) {
    return Sorter(script).of(viewpoint, expression);
}

Sort sortOf(const Script& script, const Declared& declared) {
    return Sorter(script).of(declared);
}

std::vector<Variable> parametersOf(const Declared& declared) {
    std::vector<Variable> variables;
    for (const Node& parameter : declared.node->items("parameters")) {
        const Node* element = parameter.find("element");
        Sort sort = sortNamed((element != nullptr ? *element : parameter["type"]).text);
        sort.several |= element != nullptr;
        variables.push_back({parameter["name"].text, std::move(sort)});
    }
    return variables;
}

bool fits(const Script& script, const Sort& given, const Sort& wanted) {
    if (given.kind == Kind::Any || wanted.kind == Kind::Any) {
        return true;
    }
    if (wanted.kind == Kind::Destination) {
        const bool arePlaces = wanted.several && script.isA(given.role, "Place");
        return given.kind == Kind::Point || given.kind == Kind::Destination ||
               (given.kind == Kind::Thing && (!given.several || arePlaces));
    }
    if (wanted.kind == Kind::Places) {
        return given.kind == Kind::Thing && (given.role.empty() || script.isA(given.role, "Place"));
    }
    if (wanted.kind == Kind::Members) {
        return given.kind == Kind::Thing && script.isA(given.role, wanted.role);
    }
    if (wanted.kind == Kind::Step) {
        return given.kind == Kind::Step || given.kind == Kind::Call || given.kind == Kind::Effect;
    }
    if (wanted.kind == Kind::Truth && given.kind == Kind::Fact) {
        return true;
    }
    return given.kind == wanted.kind && given.several == wanted.several &&
           (!given.dimension || !wanted.dimension || given.dimension == wanted.dimension) &&
           (given.role.empty() || wanted.role.empty() || script.isA(given.role, wanted.role));
}

} // namespace troupe::authoring
