#pragma once

#include "core/program/compiler/context.h"

namespace troupe {

class ConstantReader;

/// A time from the start of the run. Nothing after an error.
std::optional<Ticks> readMoment(ConstantReader& reader, const Node& time);
/// Of the actor or the cast that an item such as `Ann`, `Cars[3]` or `"Cars[3.2]"` names. Null if there is none.
const Casting* castingNamedBy(Context& context, FileId file, const Node& item);

/// Reads the camera's keys and whom it goes with, and adds its cuts to the layout.
void readCameraMoves(Context& context, const Declaration& declaration, NamedCamera& camera);

void checkRerolls(Context& context);

} // namespace troupe
