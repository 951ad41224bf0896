#include "core/program/compiler/types.h"

#include "core/program/compiler/messages.h"
#include "core/program/compiler/suggestions.h"

#include <algorithm>

namespace troupe {
namespace {

struct NamedType {
    std::string_view name;
    Type type;
    const Wording* wording;
};

constexpr auto kNamedTypes = std::to_array<NamedType>({
    {"Truth", kTruthType, &messages::kATruth},
    {"Number", numberType(), &messages::kAPlainNumber},
    {"Length", numberType(kLength), &messages::kALength},
    {"Duration", numberType(kDuration), &messages::kADuration},
    {"Speed", numberType(kSpeed), &messages::kASpeed},
    {"Angle", numberType(kAngle), &messages::kAnAngle},
    {"Mass", numberType(kMass), &messages::kAMass},
    {"Text", kTextType, &messages::kSomeText},
    {"Colour", kColourType, &messages::kAColour},
    {"Point", kPointType, &messages::kAPoint},
    {"Area", kAreaType, &messages::kAnArea},
    {"Destination", kDestinationType, &messages::kADestination},
});

} // namespace

Message describeType(const Program& program, Type type) {
    if (type.kind == TypeKind::Thing && type.role.valid()) {
        return (type.many ? messages::kSeveralThings : messages::kAThing)(program[type.role].name);
    }
    if (type.many) {
        return messages::kAListOf(describeType(program, type.element()));
    }
    if (const auto* named = std::ranges::find(kNamedTypes, type, &NamedType::type); named != kNamedTypes.end()) {
        return (*named->wording)();
    }
    return type.kind == TypeKind::Number ? messages::kAQuantity(formatUnit(type.dimension)) : messages::kNobody();
}

bool isPlaces(const Program& program, Type type) {
    return type.kind == TypeKind::Thing && program.isA(type.role, program.core.place);
}

bool fits(const Program& program, Type given, Type wanted) {
    if (given == wanted || given == Type{} || wanted == Type{}) {
        return true;
    }
    if (wanted == kDestinationType) {
        return given == kPointType || given.is(TypeKind::Thing) || isPlaces(program, given);
    }
    if (given.many != wanted.many) {
        return false;
    }
    const bool isEmptyList = given.kind == TypeKind::Unknown;
    return isEmptyList || (given.kind == TypeKind::Thing && wanted.kind == TypeKind::Thing &&
                           (!given.role.valid() || program.isA(given.role, wanted.role)));
}

std::optional<Type> commonType(const Program& program, Type left, Type right) {
    if (fits(program, right, left)) {
        return left;
    }
    if (fits(program, left, right)) {
        return right;
    }
    if (left.kind == TypeKind::Thing && right.kind == TypeKind::Thing && left.many == right.many) {
        left.role = program[left.role].parent;
        return commonType(program, left, right);
    }
    return std::nullopt;
}

Type findType(Context& context, FileId file, const Node& name) {
    if (context.symbols.find(NameSpace::Values, name.text, file, "role") != nullptr) {
        return thingType(context.findRole(file, name));
    }
    if (const auto* named = std::ranges::find(kNamedTypes, name.text, &NamedType::name); named != kNamedTypes.end()) {
        return named->type;
    }
    std::vector<std::string> candidates = namesToSuggest(context, name, NameSpace::Values, "role");
    std::ranges::move(builtinTypeNames(), std::back_inserter(candidates));
    context.unknown(file, name, messages::kUnknownType(name.text), candidates);
    return {};
}

std::vector<std::string> builtinTypeNames() {
    std::vector<std::string> names;
    names.reserve(kNamedTypes.size());
    for (const NamedType& named : kNamedTypes) {
        names.emplace_back(named.name);
    }
    return names;
}

} // namespace troupe
