#pragma once

#include "core/authoring/directing/happening.h"

#include <QString>

namespace troupe {

class FormSession;
struct Workspace;

/// Why the checker would not have it, in words. Empty if it would.
QString objectionTo(const Messages& errors);

/// Adds it as one undo step, unless something is wrong with it. Returns what that is.
QString carryOut(Workspace& workspace, FormSession& session, const authoring::Arrangement& arrangement);

} // namespace troupe
