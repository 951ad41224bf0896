#pragma once

#include "core/base/message.h"

namespace troupe::messages {

/// Three more arguments follow, which are not for reading: the keys of a `DiagramTrace`.
inline constexpr Wording kDiagramTrace{"diagram-trace", TROUPE_TEXT("Core", "%1, because %2")};

} // namespace troupe::messages
