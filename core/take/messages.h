#pragma once

#include "core/base/message.h"

namespace troupe::messages {

inline constexpr Wording kNotATake{"not-a-take", TROUPE_TEXT("Core", "this is not a take; 'troupe run' makes one")};
inline constexpr Wording kKeepUnfinished{"keep-unfinished",
                                         TROUPE_TEXT("Core", "nobody can be kept from a take that is not finished")};
inline constexpr Wording kFileDamaged{"file-damaged", TROUPE_TEXT("Core", "the file is damaged or was cut short")};
inline constexpr Wording kProjectNotTake{
    "project-not-take", TROUPE_TEXT("Core", "this is a project, not a take; 'troupe run' makes a take of it")};
inline constexpr Wording kTakeNotProject{
    "take-not-project",
    TROUPE_TEXT("Core", "this is a take, not a scenario; the studio opens the scenario in a .take")};
inline constexpr Wording kFileEmpty{"file-empty", TROUPE_TEXT("Core", "the file is empty")};
inline constexpr Wording kFileHasLog{
    "file-has-log", TROUPE_TEXT("Core", "another program has given this file a write-ahead log; "
                                        "the SQL 'PRAGMA journal_mode = DELETE' makes it one file again")};
inline constexpr Wording kFileHalfChanged{"file-half-changed",
                                          TROUPE_TEXT("Core", "another program was stopped while it changed this file; "
                                                              "any query with sqlite3 takes that change back")};
inline constexpr Wording kFileTooNew{
    "file-too-new",
    TROUPE_TEXT("Core", "a newer Troupe wrote this file, in format %1; this one reads formats up to %2")};

} // namespace troupe::messages
