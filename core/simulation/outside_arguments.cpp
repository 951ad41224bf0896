#include "core/simulation/outside_arguments.h"

#include "core/program/compiler/messages.h"
#include "core/program/compiler/types.h"
#include "core/program/evaluator.h"
#include "core/scenario/parser.h"
#include "core/simulation/outside_messages.h"
#include "core/world/truth.h"

#include <algorithm>

namespace troupe {
namespace {

/// A bare number is in base units.
std::optional<double> numberIn(const Node& node, Dimension dimension) {
    if (node.kind == NodeKind::Operation && node.text == "negative" && node.children.size() == 1) {
        const std::optional<double> size = numberIn(node.children.front(), dimension);
        return size ? std::optional(-*size) : std::nullopt;
    }
    const bool fitsUnit = node.text == "bare" || node.quantity.dimension == dimension;
    return node.kind == NodeKind::Number && fitsUnit && std::isfinite(node.quantity.value)
               ? std::optional(node.quantity.value)
               : std::nullopt;
}

class ArgumentReader {
public:
    ArgumentReader(const World& world, const Playbill& playbill, const OutsideIntent& intent)
        : world_(world), program_(*world.program), playbill_(playbill), intent_(intent) {}

    [[nodiscard]] Value read(const std::string& text, const Parameter& parameter) const {
        const std::optional<Node> node = parseExpression(text);
        const std::string plain = node && node->kind == NodeKind::Text ? node->text : text;
        if (parameter.type == kTextType) {
            return knownText(plain, parameter);
        }
        const bool takesNames = parameter.type.kind == TypeKind::Thing || parameter.type == kDestinationType ||
                                parameter.type == kPointType;
        const std::optional<Typed> named = takesNames ? lookUp(plain) : std::nullopt;
        if (const std::optional<Value> value =
                named ? converted(*named, parameter.type) : literal(node, plain, parameter.type)) {
            return *value;
        }
        if (takesNames && !named && !text.starts_with('(') && !(node && node->kind == NodeKind::Number)) {
            throw Failure({intent_.source}, playbill_.absenceOf(plain));
        }
        throw Failure({intent_.source}, messages::kOutsideArgument(intent_.action, parameter.name,
                                                                   describeType(program_, parameter.type), text));
    }

    [[nodiscard]] Value usual(const Parameter& parameter, ThingId actor) const {
        const Truth truth(world_);
        RandomStream random(world_.seed(), world_[actor].key, keyOf("outside intent"));
        try {
            return Evaluator(program_, &truth, random, actor).evaluate(parameter.fallback);
        } catch (const Fault& fault) {
            throw Failure({intent_.source},
                          messages::kOutsideArgumentFails(intent_.action, parameter.name, fault.message));
        }
    }

private:
    struct Typed {
        Value value;
        Type type;
    };

    /// A run cannot make texts, so it has only those that were compiled.
    [[nodiscard]] Value knownText(const std::string& text, const Parameter& parameter) const {
        const std::vector<std::string>& texts = program_.constants.texts;
        const auto found = std::ranges::find(texts, text);
        if (found == texts.end()) {
            throw Failure({intent_.source}, messages::kOutsideText(intent_.action, parameter.name, text));
        }
        return TextId(static_cast<std::size_t>(found - texts.begin()));
    }

    [[nodiscard]] std::optional<Typed> lookUp(const std::string& name) const {
        if (const ThingId thing = playbill_.find(name); thing != kNobody) {
            return Typed{thing, thingType(world_[thing].role)};
        }
        if (const auto set = std::ranges::find(program_.sets, name, &Set::name);
            set != program_.sets.end() && !name.empty()) {
            return Typed{SetId(static_cast<std::size_t>(set - program_.sets.begin())), thingType(set->role).several()};
        }
        return name == "nobody" ? std::optional(Typed{kNobody, thingType({})}) : std::nullopt;
    }

    [[nodiscard]] std::optional<Value> converted(const Typed& given, Type wanted) const {
        if (fits(program_, given.type, wanted) || (wanted.many && fits(program_, given.type, wanted.element()))) {
            return given.value;
        }
        const auto* thing = std::get_if<ThingId>(&given.value);
        if (wanted == kPointType && thing != nullptr && world_.present(*thing)) {
            return Truth(world_).positionOf(*thing);
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Value> literal(const std::optional<Node>& node, const std::string& plain,
                                               Type wanted) const {
        if (wanted == kTruthType) {
            return plain == "true" || plain == "false" ? std::optional<Value>(plain == "true") : std::nullopt;
        }
        if (wanted == kColourType) {
            return parseColour(plain);
        }
        if (node && wanted.is(TypeKind::Number)) {
            return numberIn(*node, wanted.dimension);
        }
        return node && (wanted == kPointType || wanted == kDestinationType) ? pointIn(*node) : std::nullopt;
    }

    [[nodiscard]] std::optional<Value> pointIn(const Node& node) const {
        constexpr double kFurthest = 1e8;
        if (node.kind != NodeKind::Tuple || node.children.size() < 2 || node.children.size() > 3) {
            return std::nullopt;
        }
        const std::optional<double> x = numberIn(node.children[0], kLength);
        const std::optional<double> y = numberIn(node.children[1], kLength);
        const std::optional<Level> level = node.children.size() == 3 ? levelIn(node.children[2]) : Level::Ground;
        if (!x || !y || !level || length(Point{*x, *y}) > kFurthest) {
            return std::nullopt;
        }
        return Position{{*x, *y}, *level};
    }

    [[nodiscard]] std::optional<Level> levelIn(const Node& node) const {
        const auto found = std::ranges::find_if(program_.castings, [&](const Casting& casting) {
            return casting.kind == ThingKind::Floor && casting.name == node.text;
        });
        return found == program_.castings.end() ? std::nullopt : found->level;
    }

    const World& world_;
    const Program& program_;
    const Playbill& playbill_;
    const OutsideIntent& intent_;
};

} // namespace

std::vector<Value> readArguments(const World& world, const Playbill& playbill, ThingId actor, const Action& action,
                                 const OutsideIntent& intent) {
    const std::vector<std::string>& given = intent.arguments;
    const std::size_t most = action.parameters.size() + std::max<std::size_t>(action.parts.size(), 1) - 1;
    const auto lacksValue = [](const Parameter& parameter) { return !parameter.fallback.valid(); };
    const auto omitted = std::span(action.parameters).subspan(std::min(given.size(), action.parameters.size()));
    if (given.size() > most || std::ranges::any_of(omitted, lacksValue)) {
        throw Failure({intent.source}, messages::kArgumentCount(action.name, most, given.size()));
    }
    const ArgumentReader reader(world, playbill, intent);
    std::vector<Value> values;
    values.reserve(most + 1);
    std::size_t next = 0;
    for (const Parameter& parameter : action.parameters) {
        values.push_back(next < given.size() ? reader.read(given[next++], parameter) : reader.usual(parameter, actor));
    }
    for (const Part& part : action.parts) {
        if (&part == &action.parts.front()) {
            values.emplace_back(actor);
        } else {
            // A part that is left as nobody goes to whoever is free.
            values.push_back(next < given.size() ? reader.read(given[next++], {part.name, thingType(part.role)})
                                                 : Value(kNobody));
        }
    }
    return values;
}

} // namespace troupe
