#pragma once

#include "core/authoring/clause_edits.h"
#include "core/authoring/network/network_reading.h"

#include <functional>

// Writing a changed network into the script.

namespace troupe::authoring {

/// Is given the script as the steps before it left it.
using ScriptStep = std::function<TextEdits(const Script&)>;
using ScriptSteps = std::vector<ScriptStep>;

/// The smallest edits that make the declaration say what `changed` does, which must have been opened from it.
TextEdits editsFor(const Script& script, const Declared& declared, const NetworkDraft& changed);

/// Copies a network of the library into the scenario, with a `use` of its file. None for the scenario's own.
ScriptSteps stepsToAdopt(const Script& script, const Handle& network);
/// Adopts the network and edits it, and likewise any that is fed by a node that has been renamed. None if nothing has
/// changed, or if its text is broken.
ScriptSteps stepsFor(const Script& script, const Handle& network, NetworkDraft changed);
/// Adds a copy with its comments and bindings.
ScriptSteps stepsToDuplicate(const Script& script, const Handle& network, const std::string& name);

} // namespace troupe::authoring
