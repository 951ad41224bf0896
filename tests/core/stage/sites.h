#pragma once

#include "tests/core/stage/layouts.h"

// Small stages with floors or roads.

namespace troupe::layouts {

inline constexpr Level kFirst{1};
inline constexpr Level kSecond{2};

/// A storey above all others, with one rectangle of floor.
inline Level addStorey(Layout& layout, double elevation, Point low, Point high) {
    const auto level = static_cast<Level>(layout.storeys.size() + 1);
    layout.storeys.push_back(
        {{"Floor" + std::to_string(layout.storeys.size() + 1), {"plan.trp", 5, 1}, level}, {elevation}});
    layout.grounds.push_back({{"Boards", {}, level}, {{rectangle(low, high)}}});
    return level;
}

/// From `lower` to the next level, at half the speed upwards and 80% downwards.
inline Flight& addStairs(Layout& layout, Point foot, Point head, Level lower = Level::Ground, double width = 1.5) {
    const auto upper = static_cast<Level>(static_cast<int>(lower) + 1);
    layout.flights.push_back({{"Steps" + std::to_string(layout.flights.size()), {"plan.trp", 6, 1}, lower},
                              FlightKind::Stairs,
                              foot,
                              head,
                              upper,
                              Metres{width},
                              0.5,
                              0.8});
    return layout.flights.back();
}

inline PlaceId addPlaceOn(Layout& layout, Level level, Point low, Point high) {
    const PlaceId place = addPlace(layout, "Goal", low, high);
    layout.places.back().level = level;
    return place;
}

/// Two floors of 20 by 10 m, 3 m apart, with stairs that rise from (5, 5) to (11, 5).
inline Layout twoFloors(double stairWidth = 1.5) {
    Layout layout = room(20, 10);
    addStorey(layout, 3, {0, 0}, {20, 10});
    addStairs(layout, {5, 5}, {11, 5}, Level::Ground, stairWidth);
    return layout;
}

/// 60 m along the x axis, with kerbs at y = -3 and 3 and sidewalks 3 m wide. A crossing 4 m wide is at each `x`.
inline Layout street(const std::vector<double>& crossings) {
    Layout layout;
    layout.roads.push_back({{"High", {"plan.trp", 7, 1}}, {{0, 0}, {60, 0}}, 1, 1, Metres{3}, Metres{3}});
    for (const double x : crossings) {
        layout.crossings.push_back({{"Zebra", {"plan.trp", 8, 1}}, {x, 0}, Metres{4}});
    }
    return layout;
}

} // namespace troupe::layouts
