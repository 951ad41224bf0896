#pragma once

#include "core/base/random.h"
#include "core/scenery/scenery.h"

namespace troupe {

inline constexpr Colour kTrimStone = rgb(0xeee7da);

/// What all sides of one building have in common.
struct Architecture {
    Facade facade = Facade::Plain;
    Colour colour;
    /// The top of the ground floor, the top of the highest storey, and the top of the parapet.
    double firstFloor = 0;
    double eaves = 0;
    double height = 0;
    /// Above the ground floor.
    int storeys = 0;
    /// As `windows.frag` numbers them.
    std::uint8_t windowStyle = 0;
    /// Written over a shop on each side.
    std::string sign;
    /// Of the lower windows on a street, those that have flowers.
    double flowerShare = 0;
};

/// One side of a building, which has the street on its right.
struct BuildingSide {
    Point from;
    Point to;
    /// False where it stands against another building, or where no ground lies before it.
    bool onStreet = true;
    /// Another building is so near that awnings would hide whoever passes between them.
    bool onAlley = false;
};

void addFacade(Scenery& scenery, const Architecture& architecture, const BuildingSide& side, RandomStream& random);

} // namespace troupe
