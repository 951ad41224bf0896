#pragma once

#include "core/base/colour.h"
#include "core/base/geometry.h"
#include "core/base/id.h"

#include <variant>

namespace troupe {

using RoleId = Id<struct RoleTag>;
using MetricId = Id<struct MetricTag>;
using ActionId = Id<struct ActionTag>;
using TraitId = Id<struct TraitTag>;
using CastingId = Id<struct CastingTag>;
using EventId = Id<struct EventTag>;
using NeedId = Id<struct NeedTag>;
using FactId = Id<struct FactTag>;
using NetworkId = Id<struct BoundNetworkTag>;
using ScheduleId = Id<struct ScheduleTag>;
using MotorId = Id<struct MotorTag>;
using GrammarId = Id<struct GrammarTag>;
/// A state machine or a behaviour tree.
using DiagramId = Id<struct DiagramTag>;
using CodeId = Id<struct CodeTag>;
using TextId = Id<struct TextTag>;
using ListId = Id<struct ListTag>;
using AreaId = Id<struct AreaTag>;
/// A role, a cast or a group, as the things that belong to it.
using SetId = Id<struct SetTag>;

/// An actor, a prop, a place or a door. Slots are reused, and the generation tells the tenants of one apart.
struct ThingId {
    std::uint32_t slot = UINT32_MAX;
    std::uint32_t generation = 0;

    friend constexpr auto operator<=>(ThingId, ThingId) = default;
};

inline constexpr ThingId kNobody{};

/// What an expression gives. A number is in base units, and the checker has made sure of its dimension.
using Value = std::variant<bool, double, Position, ThingId, TextId, Colour, ListId, AreaId, SetId>;

enum class TypeKind : std::uint8_t {
    /// Of an expression whose error has been reported. It fits everywhere, so that one mistake gives one message.
    Unknown,
    Truth,
    Number,
    Text,
    Colour,
    Point,
    Region,
    Thing,
    /// A point, a thing, or several places.
    Destination
};

struct Type {
    TypeKind kind = TypeKind::Unknown;
    Dimension dimension;
    /// Of a thing. Not valid for `nobody`, which fits any role.
    RoleId role;
    /// A list or a set of what the other members describe.
    bool many = false;

    [[nodiscard]] constexpr bool is(TypeKind single) const { return kind == single && !many; }
    [[nodiscard]] constexpr Type element() const { return {kind, dimension, role}; }
    [[nodiscard]] constexpr Type several() const { return {kind, dimension, role, true}; }

    friend constexpr bool operator==(Type, Type) = default;
};

constexpr Type numberType(Dimension dimension = {}) {
    return {TypeKind::Number, dimension};
}

constexpr Type thingType(RoleId role) {
    return {TypeKind::Thing, {}, role};
}

inline constexpr Type kTruthType{TypeKind::Truth};
inline constexpr Type kTextType{TypeKind::Text};
inline constexpr Type kColourType{TypeKind::Colour};
inline constexpr Type kPointType{TypeKind::Point};
inline constexpr Type kAreaType{TypeKind::Region};
inline constexpr Type kDestinationType{TypeKind::Destination};

/// What a metric of this type holds until it is given a value.
Value blankValue(Type type);

} // namespace troupe
