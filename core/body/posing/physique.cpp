#include "core/body/posing/physique.h"

#include "core/body/posing/skeleton.h"

#include <algorithm>

namespace troupe {

Build buildOf(const Appearance& appearance) {
    const double tall = std::max(appearance.height.value, 0.1) / skeleton::kHeight;
    return {tall, std::clamp(appearance.width.value / skeleton::kWidth, 0.92 * tall, 1.3 * tall)};
}

Physique physiqueOf(const ActorRecord& actor) {
    constexpr std::array kAccessories{Colour{0x9a, 0x5b, 0x32}, Colour{0x2f, 0x3d, 0x55}, Colour{0xd9, 0xc4, 0x9a},
                                      Colour{0xb8, 0x43, 0x3a}, Colour{0x3d, 0x6b, 0x55}, Colour{0xe0, 0xa8, 0x3a},
                                      Colour{0x33, 0x33, 0x3a}};
    RandomStream random(Seed{}, actor.key, keyOf("figure"));
    const Colour accessory = kAccessories[random.below(kAccessories.size())];
    return {buildOf(actor.appearance), random.uniform(0, 100), accessory};
}

} // namespace troupe
