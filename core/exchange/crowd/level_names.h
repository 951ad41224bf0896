#pragma once

#include "core/stage/layout.h"

namespace troupe {

/// As tables and commands spell it: the author's name for it, or "Ground".
std::string levelNameOf(Level level, const Layout& layout);

/// Throws a `Failure` that names `file` and lists the levels.
Level levelCalled(const std::string& name, const Layout& layout, const std::string& file);

} // namespace troupe
