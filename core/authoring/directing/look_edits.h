#pragma once

#include "core/authoring/fields.h"
#include "core/stage/layout.h"

namespace troupe::authoring {

TextEdits addLook(const Script& script, const std::string& name, RenderStyle style, Ticks from);
TextEdits setLookStyle(const Script& script, const std::string& name, RenderStyle style);

} // namespace troupe::authoring
