#pragma once

#include "core/scenario/syntax.h"

namespace troupe {

/// A text is of version 1 unless a comment on a line of its own says otherwise, as in "# troupe language 2".
inline constexpr int kLanguageVersion = 1;

/// If the tokens ask for a later version, marks the whole text as broken, with one error that says why. Whatever could
/// be made of the rest might have another meaning there.
bool refuseLaterLanguage(SyntaxTree& tree);

} // namespace troupe
