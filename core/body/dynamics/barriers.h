#pragma once

#include "core/stage/cell_lists.h"
#include "core/stage/stage.h"

namespace troupe::dynamics {

/// A point of the ground, from which the height and the level of the ground nearby follow.
struct Footing {
    Position position;
    double elevation = 0;
};

/// The stage as bodies meet it. Copies share everything but the state of the doors.
class Barriers {
public:
    Barriers(std::shared_ptr<const Stage> stage, const Layout& layout);

    void setDoorOpen(DoorId door, bool open);

    /// Follows stairs and ramps.
    [[nodiscard]] Footing footingAt(const Footing& near, Point point) const;
    /// The height of the highest prop or wall at a point that is no higher than `below`, or else of the ground.
    [[nodiscard]] double supportAt(const Footing& footing, double below) const;
    [[nodiscard]] bool anyWithin(Position position, double distance) const;
    /// How far a ball at `to` must move in the plan to be clear of everything, and on the same side of it as `from`.
    [[nodiscard]] Point wayOut(const Footing& footing, Point from, Point3 to, double radius) const;

private:
    /// Something that a ball can fly over and a hand reach over.
    struct Block {
        Area area;
        Level level = Level::Ground;
        double height = 0;
    };

    struct Fixed {
        std::shared_ptr<const Stage> stage;
        Point origin;
        std::vector<Block> blocks;
        CellLists blockCells;
        CellLists doorCells;
    };

    template <typename Visit>
    void forEachBlockAt(Position position, Visit visit) const;
    [[nodiscard]] bool passesOver(Position position, double height) const;

    std::shared_ptr<const Fixed> fixed_;
    std::vector<bool> closed_;
};

} // namespace troupe::dynamics
