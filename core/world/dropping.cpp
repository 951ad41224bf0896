#include "core/world/dropping.h"

#include "core/world/bodies.h"
#include "core/world/footing.h"
#include "core/world/puppetry.h"

#include <algorithm>

namespace troupe {
namespace {

LooseSpec looseSpecOf(const World& world, ThingId prop, Metres lift) {
    const Looseness& loose = *(*world.program)[world[prop].role].loose;
    const Layout& layout = world.program->header.layout;
    const Prop& piece = layout.props[world.pieceOf(prop)];
    const Footprint footprint = footprintOf(world, prop);
    Metres height = footprint.width;
    if (piece.model.valid() && !loose.rolls && !layout.models[piece.model.index()].parts.empty()) {
        const auto top = [](const ModelPart& part) { return part.centre.z + part.size.z / 2; };
        height.value =
            std::max(0.02, top(std::ranges::max(layout.models[piece.model.index()].parts, {}, top)) * piece.scale);
    }
    const Position position = *positionOf(world, prop);
    const Stance stance{position, groundAt(world, position), headingOf(world, prop)};
    return {stance, lift, (footprint.length + footprint.width) / 4, height, loose.kilograms, loose.bounce, loose.rolls};
}

} // namespace

void setLoose(World& world, ThingId prop, Metres lift) {
    Puppetry& puppetry = puppetryOf(world);
    if (puppetry.looseProps.emplace(world[prop].actor, prop).second) {
        puppetry.physics.add(world[prop].actor, looseSpecOf(world, prop, lift));
    }
}

void dropWhatIsCarried(World& world, ThingId person, Recorder& recorder) {
    for (const ThingId item : std::vector(world[person].riders)) {
        const Role& role = (*world.program)[world[item].role];
        const Position held = *positionOf(world, item);
        dismount(world, item, world.stage->obstructionAt(held) ? *positionOf(world, person) : held, recorder);
        if (role.loose) {
            setLoose(world, item, {role.portable.value_or(Point3{}).z});
        }
    }
}

} // namespace troupe
