#pragma once

#include "core/base/message.h"

namespace troupe::messages {

inline constexpr Wording kReportMadeBy{"report-made-by", TROUPE_TEXT("Core", "Made by")};
inline constexpr Wording kReportSeed{"report-seed", TROUPE_TEXT("Core", "Seed")};
inline constexpr Wording kReportLibrary{"report-library", TROUPE_TEXT("Core", "Library files")};
inline constexpr Wording kReportInputFingerprint{"report-input-fingerprint",
                                                 TROUPE_TEXT("Core", "Fingerprint of the inputs")};
inline constexpr Wording kReportOutcomeFingerprint{"report-outcome-fingerprint",
                                                   TROUPE_TEXT("Core", "Fingerprint of the outcome")};
inline constexpr Wording kReportFingerprintNote{
    "report-fingerprint-note",
    TROUPE_TEXT("Core",
                "The same version gives the same run on any number of cores, and a report on it then shows the same "
                "fingerprints. Two computers agree if their C libraries give the same sines and logarithms.")};
inline constexpr Wording kReportListingCut{
    "report-listing-cut", TROUPE_TEXT("Core", "The text is too long for this page, which has the first %1 of its %2 "
                                              "lines. The take or the study's folder holds all of it.")};
inline constexpr Wording kReportMostOnStage{"report-most-on-stage", TROUPE_TEXT("Core", "Most people at once")};
inline constexpr Wording kReportFirstAt{"report-first-at", TROUPE_TEXT("Core", "first at %1")};
inline constexpr Wording kReportPeopleLeft{"report-people-left", TROUPE_TEXT("Core", "People who left")};
inline constexpr Wording kReportStillThere{"report-still-there", TROUPE_TEXT("Core", "%1 still on stage")};
inline constexpr Wording kReportLastLeft{"report-last-left", TROUPE_TEXT("Core", "The last one left")};
inline constexpr Wording kReportVehiclesInAll{"report-vehicles-in-all", TROUPE_TEXT("Core", "Vehicles in all")};
inline constexpr Wording kReportStoriesMet{"report-stories-met", TROUPE_TEXT("Core", "Stories met")};
inline constexpr Wording kReportPartOf{"report-part-of", TROUPE_TEXT("Core", "%1 of %2")};
inline constexpr Wording kReportReproduction{"report-reproduction", TROUPE_TEXT("Core", "How to reproduce it")};
inline constexpr Wording kReportFromTake{
    "report-from-take", TROUPE_TEXT("Core", "The take holds all that made it. This makes the run again:")};
inline constexpr Wording kReportFromText{
    "report-from-text",
    TROUPE_TEXT("Core", "Without the take, save the scenario's text as %1, and run it with the same version:")};
inline constexpr Wording kReportCompare{"report-compare",
                                        TROUPE_TEXT("Core", "Then compare the report on the new take with this one:")};
inline constexpr Wording kReportScenarioText{"report-scenario-text", TROUPE_TEXT("Core", "The scenario's text")};
inline constexpr Wording kReportVersionFrom{"report-version-from", TROUPE_TEXT("Core", "The version from %1 on")};
inline constexpr Wording kReportFromTo{"report-from-to", TROUPE_TEXT("Core", "%1 to %2")};
inline constexpr Wording kReportOfTake{"report-of-take", TROUPE_TEXT("Core", "Simulation report")};
inline constexpr Wording kReportOfUnfinishedTake{"report-of-unfinished-take",
                                                 TROUPE_TEXT("Core", "Simulation report on an unfinished run")};
inline constexpr Wording kReportTake{"report-take", TROUPE_TEXT("Core", "Take")};
inline constexpr Wording kReportSimulated{"report-simulated", TROUPE_TEXT("Core", "Simulated")};
inline constexpr Wording kReportUnfinished{
    "report-unfinished",
    TROUPE_TEXT("Core", "This run is unfinished: it has %1 of at most %2. Every figure covers only that part.")};
inline constexpr Wording kReportOneRun{
    "report-one-run",
    TROUPE_TEXT(
        "Core",
        "These are the figures of one run. Another seed gives others, and a study shows by how much they vary.")};
inline constexpr Wording kReportNotAStudy{
    "report-not-a-study", TROUPE_TEXT("Core", "this is one run, and only a study has a worst variant to choose")};
inline constexpr Wording kReportScenario{"report-scenario", TROUPE_TEXT("Core", "Scenario")};
inline constexpr Wording kReportFromTextAlone{
    "report-from-text-alone",
    TROUPE_TEXT(
        "Core",
        "Save the scenario's text, which ends this page, as %1. With the same version, this makes the run again:")};
inline constexpr Wording kReportAskForTake{
    "report-ask-for-take",
    TROUPE_TEXT("Core", "The scenario's text on this page is not all that made this run. Ask its author to save the "
                        "take from the studio as %1. With that file, this makes the run again:")};

} // namespace troupe::messages
