#pragma once

#include "core/program/program.h"

namespace troupe {

/// The casting of a place, a door, a path, a road or a level. Null if the value is no thing of that kind.
inline const Casting* castingOfPiece(const Program& program, const std::optional<Value>& value, ThingKind kind) {
    // These are reserved before all others and take one slot each, so the slot is also the number of the casting.
    const ThingId* thing = value ? std::get_if<ThingId>(&*value) : nullptr;
    const bool isOne =
        thing != nullptr && thing->slot < program.castings.size() && program.castings[thing->slot].kind == kind;
    return isOne ? &program.castings[thing->slot] : nullptr;
}

} // namespace troupe
