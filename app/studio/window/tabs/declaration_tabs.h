#pragma once

namespace troupe {

struct WindowParts;

/// Adds the action editor and the library, and tells the navigator of these and of the editors that are there already.
/// What none of those takes opens in the action editor.
void addDeclarationEditors(const WindowParts& parts);

} // namespace troupe
