#pragma once

#include "core/authoring/fields.h"
#include "core/stage/layout.h"

// Edits to the `look` declarations, which say in what style the stage is drawn from some time on.

namespace troupe::authoring {

TextEdits addLook(const Script& script, const std::string& name, RenderStyle style, Ticks from);
TextEdits setLookStyle(const Script& script, const std::string& name, RenderStyle style);

} // namespace troupe::authoring
