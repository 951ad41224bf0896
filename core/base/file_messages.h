#pragma once

#include "core/base/message.h"

namespace troupe::messages {

inline constexpr Wording kCannotRead{"cannot-read", TROUPE_TEXT("Core", "cannot be read: %1")};
inline constexpr Wording kCannotWrite{"cannot-write", TROUPE_TEXT("Core", "cannot be written: %1")};
inline constexpr Wording kNotAPlainFile{"not-a-plain-file", TROUPE_TEXT("Core", "it is a folder or a device")};
inline constexpr Wording kNoSuchFolder{"no-such-folder", TROUPE_TEXT("Core", "there is no folder '%1'")};
inline constexpr Wording kFileTooLarge{
    "file-too-large", TROUPE_TEXT("Core", "this is larger than %1 MB, which is the most that is read of such a file")};
inline constexpr Wording kOutOfMemory{"out-of-memory", TROUPE_TEXT("Core", "there is not enough memory for this")};
inline constexpr Wording kOutOfMemoryUnderCap{
    "out-of-memory-under-cap",
    TROUPE_TEXT("Core", "there is not enough memory for this within the %1 MB that the program is allowed")};

} // namespace troupe::messages
