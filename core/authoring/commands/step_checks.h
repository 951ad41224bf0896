#pragma once

#include "core/authoring/script.h"

// What a typed command's steps need beyond being sound script. `who`, `partner` and `steps` are script.

namespace troupe::authoring {

/// The steps, with the partner in the open part of each joint action. Nothing if none has a part open.
std::optional<std::string> withPartner(const Script& script, const std::string& steps, const std::string& partner);

/// Why the steps could not be carried out, whatever happens in the run. Empty if nothing speaks against them.
Message objectionTo(const Script& script, const std::string& who, const std::string& steps);

} // namespace troupe::authoring
