#pragma once

#include "core/base/message.h"

namespace troupe::messages {

// clang-format off
inline constexpr Wording kStudyBadSeeds{"study-bad-seeds", TROUPE_TEXT("Core", "'%1' is not a seed or a range of seeds; write them as in 1-100 or 1,5,20-30")};
inline constexpr Wording kStudySeedsBackwards{"study-seeds-backwards", TROUPE_TEXT("Core", "the seeds '%1' run backwards; put the lower one first")};
inline constexpr Wording kStudyTooManyRuns{"study-too-many-runs", TROUPE_TEXT("Core", "a study can have at most %1 runs")};
inline constexpr Wording kStudyTooManyValues{"study-too-many-values", TROUPE_TEXT("Core", "the setting '%1' can be given at most %2 values")};
inline constexpr Wording kStudyEmptyValue{"study-empty-value", TROUPE_TEXT("Core", "a value of '%1' is missing; write them as in 10,20,30 or 10..30/5")};
inline constexpr Wording kStudyNotANumber{"study-not-a-number", TROUPE_TEXT("Core", "the setting '%1' needs a value like %2, but was given '%3'")};
inline constexpr Wording kStudyNotATruth{"study-not-a-truth", TROUPE_TEXT("Core", "the setting '%1' is true or false, but was given '%2'")};
inline constexpr Wording kStudyValueOutOfRange{"study-value-out-of-range", TROUPE_TEXT("Core", "the setting '%1' must lie between %2 and %3, but was given %4")};
inline constexpr Wording kStudyRangeNeedsStep{"study-range-needs-step", TROUPE_TEXT("Core", "the range '%1' needs a step after a slash, as in 1m..2m/20cm or 9am..5pm/30min")};
inline constexpr Wording kStudyBadStep{"study-bad-step", TROUPE_TEXT("Core", "'%1' cannot be the step of '%2'; it must be above zero, and have a unit if the setting has one")};
inline constexpr Wording kStudyVariedTwice{"study-varied-twice", TROUPE_TEXT("Core", "the setting '%1' is given twice; list all its values in one place")};
inline constexpr Wording kStudyHasLink{
    "study-has-link",
    TROUPE_TEXT("Core", "this is a link or a device, which a study must not have; put a copy in its place")};
inline constexpr Wording kStudyNotAFolder{"study-not-a-folder", TROUPE_TEXT("Core", "this is a file, but a study needs a folder")};
inline constexpr Wording kStudyFolderOfOtherFiles{"study-folder-of-other-files", TROUPE_TEXT("Core", "this folder holds other files, such as '%1'; give the study a new or empty folder")};
inline constexpr Wording kStudyNoStudyHere{"study-no-study-here", TROUPE_TEXT("Core", "this is not the folder of a study")};
inline constexpr Wording kStudyDamaged{"study-damaged", TROUPE_TEXT("Core", "this is damaged, or is not from a study of Troupe's")};
inline constexpr Wording kStudyFromNewerTroupe{"study-from-newer-troupe", TROUPE_TEXT("Core", "this study is in a format that needs a newer version of Troupe")};
inline constexpr Wording kStudyCopyChanged{"study-copy-changed", TROUPE_TEXT("Core", "the scenario or the library in this folder was changed or removed after the study began, so its runs cannot be repeated")};
inline constexpr Wording kStudyOtherScenario{"study-other-scenario", TROUPE_TEXT("Core", "this folder holds a study of another scenario, or of another version of '%1'; give this study a new folder")};
inline constexpr Wording kStudyOtherVersion{"study-other-version", TROUPE_TEXT("Core", "this study was begun by Troupe %1, and the runs of Troupe %2 may differ; repeat it in a new folder")};
inline constexpr Wording kStudyOtherLibrary{"study-other-library", TROUPE_TEXT("Core", "this study was begun with another version of the library, so new runs may differ; give this study a new folder")};
inline constexpr Wording kStudyOtherDuration{"study-other-duration", TROUPE_TEXT("Core", "the study in this folder has runs of another duration; give this study a new folder")};
inline constexpr Wording kStudyOtherSettings{"study-other-settings", TROUPE_TEXT("Core", "the study in this folder has other fixed settings (%1); give this study a new folder")};
inline constexpr Wording kStudyOtherVariations{"study-other-variations", TROUPE_TEXT("Core", "the study in this folder varies other settings (%1); give this study a new folder")};
inline constexpr Wording kStudyCannotGather{"study-cannot-gather", TROUPE_TEXT("Core", "this is another study than the rest: its scenario, version of Troupe, duration or settings differ")};
inline constexpr Wording kStudyNone{"study-none", TROUPE_TEXT("Core", "none")};
inline constexpr Wording kStudyBusy{"study-busy", TROUPE_TEXT("Core", "another process is already working on this study")};
inline constexpr Wording kStudyShardBusy{"study-shard-busy", TROUPE_TEXT("Core", "another process is already working on shard %1 of %2 of this study")};
inline constexpr Wording kStudyBusyWithOthers{"study-busy-with-others", TROUPE_TEXT("Core", "another process is working on this study with other seeds or values; wait for it, or stop it")};
inline constexpr Wording kStudyNoSuchShard{"study-no-such-shard", TROUPE_TEXT("Core", "there is no shard %1 of %2")};
inline constexpr Wording kStudyNoSuchRow{"study-no-such-row", TROUPE_TEXT("Core", "there is no row %1; the last is %2")};
inline constexpr Wording kStudyNoSuchFigure{"study-no-such-figure", TROUPE_TEXT("Core", "the study has no figure '%1'")};
inline constexpr Wording kStudyCannotStartWorkers{"study-cannot-start-workers", TROUPE_TEXT("Core", "the runs cannot be started: %1")};
inline constexpr Wording kStudyWorkersEnded{"study-workers-ended", TROUPE_TEXT("Core", "the workers ended before their runs were made")};
inline constexpr Wording kStudyRunThrew{"study-run-threw", TROUPE_TEXT("Core", "the run stopped with an error: %1")};
inline constexpr Wording kStudyRunOutOfMemory{"study-run-out-of-memory", TROUPE_TEXT("Core", "there was not enough memory for the run")};
inline constexpr Wording kStudyRunKilled{"study-run-killed", TROUPE_TEXT("Core", "the run was killed, most likely for using too much memory")};
inline constexpr Wording kStudyRunCrashed{"study-run-crashed", TROUPE_TEXT("Core", "the run crashed: %1")};
inline constexpr Wording kStudyFigureOf{"study-figure-of", TROUPE_TEXT("Core", "%1: %2")};
inline constexpr Wording kStudySimulatedTime{"study-simulated-time", TROUPE_TEXT("Core", "Simulated time")};
inline constexpr Wording kStudyActors{"study-actors", TROUPE_TEXT("Core", "Actors")};
inline constexpr Wording kStudyPeople{"study-people", TROUPE_TEXT("Core", "People")};
inline constexpr Wording kStudyPeopleWhoLeft{"study-people-who-left", TROUPE_TEXT("Core", "People who left")};
inline constexpr Wording kStudyStuck{"study-stuck", TROUPE_TEXT("Core", "Actors who got stuck")};
inline constexpr Wording kStudyProblems{"study-problems", TROUPE_TEXT("Core", "Problems")};
inline constexpr Wording kStudyStoryMet{"study-story-met", TROUPE_TEXT("Core", "Story %1 is met")};
inline constexpr Wording kStudyStoryTime{"study-story-time", TROUPE_TEXT("Core", "When story %1 is met")};
inline constexpr Wording kStudyEventFirst{"study-event-first", TROUPE_TEXT("Core", "When %1 first happens")};
inline constexpr Wording kStudyDecimalComma{"study-decimal-comma", TROUPE_TEXT("Core", "%1. Commas separate the values, so write decimals with a point, as in %2")};
// clang-format on

} // namespace troupe::messages
