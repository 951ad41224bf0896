#include "core/scenery/body_coat.h"

// Which parts of the body's mesh one person has, and in what colours.

namespace troupe {
namespace {

using namespace body_coat;

Feature heldFor(Gesture gesture, Gesture posture) {
    switch (gesture) {
    case Gesture::Phone:
    case Gesture::Radio: return HoldsPhone;
    case Gesture::Eat: return HoldsFood;
    case Gesture::Drink: return HoldsCup;
    case Gesture::Read: return HoldsBook;
    case Gesture::Clean: return posture == Gesture::Sit ? HoldsCloth : HoldsMop;
    default: return Always;
    }
}

} // namespace

std::uint32_t featuresOf(const Appearance& appearance, Gesture gesture, Gesture posture) {
    constexpr std::array<std::uint32_t, 4> kHair{HasHair, HasHair | HasLongHair, HasHair | HasBun, Always};
    constexpr std::array<std::uint32_t, 6> kOutfits{Always,
                                                    BareArms,
                                                    BareArms | BareShins,
                                                    HasSkirt | BareShins,
                                                    HasSkirt | SkirtLikeTop | BareShins | BareArms,
                                                    HasSkirt | SkirtLikeTop};
    constexpr std::array<std::uint32_t, 6> kAccessories{Always, HasBag, HasBackpack, HasHat, HasCap, HasHelmet};
    const bool seated = posture == Gesture::Sit || gesture == Gesture::Sit;
    const bool needsBothHands = gesture == Gesture::Type || gesture == Gesture::Read || gesture == Gesture::Clean ||
                                gesture == Gesture::Spray || gesture == Gesture::Seize ||
                                gesture == Gesture::Surrender || gesture == Gesture::Kneel ||
                                gesture == Gesture::Examine || gesture == Gesture::Stagger ||
                                gesture == Gesture::Stoop || gesture == Gesture::Cheer;
    const std::uint32_t putDown = gesture == Gesture::Lie || gesture == Gesture::Faint
                                      ? HasBag | HasBackpack | HasHat | HasCap
                                  : seated         ? HasBag | HasBackpack
                                  : needsBothHands ? HasBag
                                                   : Always;
    return heldFor(gesture, posture) | kHair[static_cast<std::size_t>(appearance.hairstyle)] |
           kOutfits[static_cast<std::size_t>(appearance.outfit)] |
           (kAccessories[static_cast<std::size_t>(appearance.accessory)] & ~putDown);
}

std::optional<Colour> colourOn(const Appearance& appearance, const Coat& coat) {
    return colourOn(appearance, coat, featuresOf(appearance), rgb(0x9a5b32));
}

std::optional<Colour> colourOn(const Appearance& appearance, const Coat& coat, std::uint32_t features,
                               Colour accessory) {
    const auto has = [features](std::uint32_t wanted) { return (features & wanted) == wanted; };
    if (!has(static_cast<std::uint32_t>(coat.detail[3]))) {
        return std::nullopt;
    }
    const Colour skirt = has(SkirtLikeTop) ? appearance.top : appearance.bottom;
    switch (static_cast<Paint>(coat.detail[2])) {
    case Paint::Skin: return appearance.skin;
    case Paint::Hair: return appearance.hair;
    case Paint::Top: return appearance.top;
    case Paint::Bottom:
    case Paint::Skirt: return skirt;
    case Paint::Sleeve: return has(BareArms) ? appearance.skin : appearance.top;
    case Paint::Stocking: return has(BareShins) ? appearance.skin : appearance.bottom;
    case Paint::Accent: return accessory;
    case Paint::Own: break;
    }
    return coat.colour;
}

} // namespace troupe
