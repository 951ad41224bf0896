#pragma once

#include "core/scenery/body_mesh.h"

// What the coat of a vertex of the body's mesh says. All three are numbered as in `person.glsl` and `person.vert`.

namespace troupe::body_coat {

enum class Segment : std::uint8_t { Ground, Hips, Thigh, Shin, Foot, Skirt, Chest, Head, UpperArm, Forearm };
enum class Paint : std::uint8_t { Own, Skin, Hair, Top, Bottom, Sleeve, Stocking, Skirt, Accent };
enum Feature : std::uint32_t {
    Always = 0,
    BareArms = 1U << 0U,
    BareShins = 1U << 1U,
    SkirtLikeTop = 1U << 2U,
    HasSkirt = 1U << 3U,
    HasHair = 1U << 4U,
    HasLongHair = 1U << 5U,
    HasBun = 1U << 6U,
    HasBag = kBagFeature,
    HasBackpack = 1U << 8U,
    HasHat = 1U << 9U,
    HasCap = 1U << 10U,
    HoldsPhone = 1U << 11U,
    HoldsFood = 1U << 12U,
    HoldsCup = 1U << 13U,
    HoldsBook = 1U << 14U,
    HoldsMop = 1U << 15U,
    HoldsCloth = 1U << 16U,
    HasHelmet = 1U << 17U,
};

} // namespace troupe::body_coat
