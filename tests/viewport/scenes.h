#pragma once

#include "core/scenery/mesh/mesh.h"
#include "tests/support/staged_take.h"

#include <memory>

namespace troupe {

inline Area rectangleArea(Point low, Point high) {
    return {{{low, {high.x, low.y}, high, {low.x, high.y}}, {}}};
}

/// A road from west to east through `middle`, with a crossing, a shop to the north and a tree, a wall and a door to
/// the south.
inline Layout streetLayout(Point middle = {}) {
    const auto area = [&](Point low, Point high) { return rectangleArea(middle + low, middle + high); };
    const Model tree{
        "Tree",
        {{Shape::Cylinder, {0, 0, 1.5}, {0.3, 0.3, 3}, {}, rgb(0x75523a)}, {Shape::Foliage, {0, 0, 4}, {3, 3, 3}}}};
    return {.origin = middle,
            .grounds = {{{"Paving"}, area({-30, -14}, {30, 10})},
                        {{"Road"}, area({-30, -4}, {30, 4}), Surface::Asphalt},
                        {{"Zebra"}, area({-2, -4}, {2, 4}), Surface::Crossing}},
            .buildings = {{{"Shop"}, area({-10, 10}, {10, 20}), {12}, Facade::Shops, rgb(0xcf7450)}},
            .walls = {{{"Fence"}, {middle + Point{6, -8}, middle + Point{14, -8}}}},
            .doors = {{{"Gate"}, middle + Point{9, -8}, middle + Point{11, -8}}},
            .places = {{{"East"}, "Exit", area({26, -14}, {30, -4})}},
            .props = {{{"Lime"}, "Tree", middle + Point{-9, -5}, {}, {}, ModelId(0), 1, rgb(0x86b04a)}},
            .models = {tree}};
}

inline constexpr Colour kWalkerTop = rgb(0xff00ff);

/// People in `kWalkerTop`, who each start at their point and walk east for ten seconds.
class WalkersTake {
public:
    WalkersTake(const Layout& layout, std::vector<Point> starts, double speed = 1.3)
        : staged_({}, {.credit = "A credit", .layout = layout}), starts_(std::move(starts)), speed_(speed) {
        for (std::size_t index = 0; index < starts_.size(); ++index) {
            const Appearance looks{{1.72}, {0.4}, rgb(0xd9a583), rgb(0x3b2a1e), kWalkerTop, rgb(0x35507a)};
            writer().recordActor({.id = ActorId(index),
                                  .key = Key{index},
                                  .name = "Walker " + std::to_string(index),
                                  .appearance = looks});
        }
    }

    TakeWriter& writer() { return staged_.writer; }

    void runTo(double seconds) {
        staged_.runTo(static_cast<int>(seconds * 10), [&](int step) {
            StagedTake::Frame frame;
            for (std::size_t index = 0; index < starts_.size(); ++index) {
                frame.push_back({ActorId(index), {starts_[index] + Point{speed_ * step / 10, 0}}});
            }
            return frame;
        });
    }

    /// The take must not outlive this.
    std::shared_ptr<const Take> finish() {
        runTo(10);
        writer().finish();
        return std::make_shared<const Take>(staged_.path);
    }

private:
    StagedTake staged_;
    std::vector<Point> starts_;
    double speed_;
};

} // namespace troupe
