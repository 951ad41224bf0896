#pragma once

#include "core/base/descriptor.h"

#include <sys/prctl.h>

#include <csignal>

namespace troupe {

/// For a child, before it runs its program. Ctrl+C then reaches only the parent, which clears up in its own order, and
/// the child gets `signal` should the parent die.
inline void tieToParent(int signal) {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, signal);
}

} // namespace troupe
