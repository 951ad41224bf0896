#include "core/world/footing.h"

#include "core/stage/router.h"

namespace troupe {

Metres groundAt(const World& world, Position position) {
    const Router& router = world.stage->router();
    return router.elevationAt({position.point - router.survey().origin, position.level});
}

Position positionAfter(const World& world, Position from, Point to) {
    const Router& router = world.stage->router();
    const Point origin = router.survey().origin;
    return {to, router.terrain().flights().levelAfter({from.point - origin, from.level}, to - origin)};
}

} // namespace troupe
