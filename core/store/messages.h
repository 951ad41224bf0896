#pragma once

#include "core/base/message.h"

namespace troupe::messages {

inline constexpr Wording kNotAProject{"not-a-project", TROUPE_TEXT("Core", "this is not a Troupe project")};
inline constexpr Wording kUnknownScenarioEnding{
    "unknown-scenario-ending",
    TROUPE_TEXT("Core", "the name of a scenario must end in .troupe for a project, or in .trp for text")};
inline constexpr Wording kNoSuchScenario{
    "no-such-scenario", TROUPE_TEXT("Core", "there is no such file or example; 'troupe examples' lists the examples")};
inline constexpr Wording kNoSuchScenarioBut{
    "no-such-scenario-but", TROUPE_TEXT("Core", "there is no such file or example; did you mean '%1'?")};
inline constexpr Wording kNotAScenario{"not-a-scenario",
                                       TROUPE_TEXT("Core", "this is neither a Troupe project nor a scenario as text")};
inline constexpr Wording kDatabaseNamedAsText{
    "database-named-as-text",
    TROUPE_TEXT("Core", "this is not text; if it is a project or a take, its name must end in .troupe or .take")};
inline constexpr Wording kChangedMeanwhile{
    "changed-meanwhile",
    TROUPE_TEXT("Core", "another program has changed this file in the meantime, so nothing was written; try again")};
inline constexpr Wording kBadAttachmentName{
    "bad-attachment-name",
    TROUPE_TEXT("Core", "'%1' cannot be saved in this folder: no part of its name may be empty or start with a dot")};
inline constexpr Wording kAttachmentIsLink{
    "attachment-is-link",
    TROUPE_TEXT("Core", "'%1' cannot be saved in this folder: a link there leads somewhere else")};

} // namespace troupe::messages
