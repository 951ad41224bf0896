#pragma once

#include "core/base/message.h"

// Working within a cap on the address space, such as `ulimit -v` or a cluster's scheduler sets. A thread reserves far
// more of that than it uses, so on a computer with many cores the threads alone could fill it.

namespace troupe {

/// For the start of a program. Under a cap, threads then share a few heaps and do not each reserve their own.
void shareHeapsUnderCap();
/// As many as are wanted, or as leave most of the cap to the work.
int threadsUnderCap(int wanted);

/// It names the cap, if there is one.
Message outOfMemory();
/// For a program without a window. If memory runs out where nothing can be thrown, such as in starting a thread, it
/// then says so and exits with 1, and does not abort.
void exitPlainlyWhenOutOfMemory();

} // namespace troupe
