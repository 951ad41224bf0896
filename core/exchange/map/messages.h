#pragma once

#include "core/base/message.h"

namespace troupe::messages {

inline constexpr Wording kMapHowToCrop{
    "map-how-to-crop", TROUPE_TEXT("Core", "crop it with 'osmium extract --bbox %1 FILE -o part.osm.pbf' (west, south, "
                                           "east, north), or export a few streets from openstreetmap.org")};
inline constexpr Wording kMapHowToGet{
    "map-how-to-get", TROUPE_TEXT("Core", "export a few streets from openstreetmap.org, or crop a larger file with "
                                          "'osmium extract --bbox WEST,SOUTH,EAST,NORTH FILE -o part.osm.pbf'")};
inline constexpr Wording kMapUnreadable{
    "map-unreadable",
    TROUPE_TEXT("Core", "this is not a whole OpenStreetMap file, and may have been cut short (%1); %2")};
inline constexpr Wording kMapTooManyNodes{"map-too-many-nodes",
                                          TROUPE_TEXT("Core", "this map is too large, with over %1 points; %2")};
inline constexpr Wording kMapTooWide{
    "map-too-wide",
    TROUPE_TEXT("Core", "this map is too large: it spans %1 km by %2 km, and the most is %3 km each way; %4")};
inline constexpr Wording kMapNoStreets{"map-no-streets",
                                       TROUPE_TEXT("Core", "this map has no streets that cars may use; %1")};
inline constexpr Wording kMapNoFooting{
    "map-no-footing",
    TROUPE_TEXT("Core", "there is nowhere beside these streets for people to walk; import it with no people")};
inline constexpr Wording kMapSideGuessed{
    "map-side-guessed",
    TROUPE_TEXT("Core", "the map does not say which side traffic keeps to; going by where it lies, it is the %1")};
inline constexpr Wording kMapLeftOut{"map-left-out", TROUPE_TEXT("Core", "%1 left out (%2): %3")};
inline constexpr Wording kMapAndMore{"map-and-more", TROUPE_TEXT("Core", "and %1 more")};

// What is left out.
inline constexpr Wording kMapBuildingsCut{"map-buildings-cut",
                                          TROUPE_TEXT("Core", "buildings whose outline the file lacks in part")};
inline constexpr Wording kMapBuildingsEmpty{"map-buildings-empty",
                                            TROUPE_TEXT("Core", "buildings that enclose nothing")};
inline constexpr Wording kMapAreasCut{"map-areas-cut",
                                      TROUPE_TEXT("Core", "parks and waters whose outline the file lacks in part")};
inline constexpr Wording kMapOutside{"map-outside", TROUPE_TEXT("Core", "roads and buildings outside the mapped area")};
inline constexpr Wording kMapPrivateRoads{"map-private-roads",
                                          TROUPE_TEXT("Core", "driveways, car parks and roads closed to cars")};
inline constexpr Wording kMapStrayRoads{"map-stray-roads",
                                        TROUPE_TEXT("Core", "scraps of road, and service roads that lead nowhere")};
inline constexpr Wording kMapRailways{"map-railways", TROUPE_TEXT("Core", "railways and tram lines")};
inline constexpr Wording kMapStrayCrossings{
    "map-stray-crossings", TROUPE_TEXT("Core", "crossings and signals that are on none of the imported roads")};
inline constexpr Wording kMapStrayTrees{"map-stray-trees",
                                        TROUPE_TEXT("Core", "trees that would stand in a road or a building")};
inline constexpr Wording kMapUnpacksHugely{
    "map-unpacks-hugely", TROUPE_TEXT("Core", "this map holds more than %1 MB when it is unpacked; %2")};

} // namespace troupe::messages
