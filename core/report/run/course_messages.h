#pragma once

#include "core/base/message.h"

namespace troupe::messages {

inline constexpr Wording kReportNobodyOnStage{"report-nobody-on-stage", TROUPE_TEXT("Core", "Nobody was on stage.")};
inline constexpr Wording kReportNumberOnStage{"report-number-on-stage", TROUPE_TEXT("Core", "Number on stage")};
inline constexpr Wording kReportVehicles{"report-vehicles", TROUPE_TEXT("Core", "Vehicles")};
inline constexpr Wording kReportPresenceCaption{"report-presence-caption",
                                                TROUPE_TEXT("Core", "How many were on stage over the run.")};
inline constexpr Wording kReportAction{"report-action", TROUPE_TEXT("Core", "Action")};
inline constexpr Wording kReportShare{"report-share", TROUPE_TEXT("Core", "Share")};
inline constexpr Wording kReportTimeEach{"report-time-each", TROUPE_TEXT("Core", "Mean time for each")};
inline constexpr Wording kReportTimeUse{"report-time-use", TROUPE_TEXT("Core", "What people spent their time on")};
inline constexpr Wording kReportTimeUseNote{
    "report-time-use-note",
    TROUPE_TEXT("Core", "Shares are of all the time that people spent on any action. An action includes its steps, "
                        "such as walking to where it is done. Actions shown: %1 of %2.")};
inline constexpr Wording kReportEvent{"report-event", TROUPE_TEXT("Core", "Event")};
inline constexpr Wording kReportFirst{"report-first", TROUPE_TEXT("Core", "First")};
inline constexpr Wording kReportLast{"report-last", TROUPE_TEXT("Core", "Last")};
inline constexpr Wording kReportTimes{"report-times", TROUPE_TEXT("Core", "Times")};
inline constexpr Wording kReportEvents{"report-events", TROUPE_TEXT("Core", "Events")};
inline constexpr Wording kReportStoryNotAsked{"report-story-not-asked", TROUPE_TEXT("Core", "Not asked for")};
inline constexpr Wording kReportStoryMet{"report-story-met", TROUPE_TEXT("Core", "Met")};
inline constexpr Wording kReportStoryConceded{"report-story-conceded", TROUPE_TEXT("Core", "Met with concessions")};
inline constexpr Wording kReportStoryImpossible{"report-story-impossible", TROUPE_TEXT("Core", "Impossible")};
inline constexpr Wording kReportStoryNotFound{"report-story-not-found", TROUPE_TEXT("Core", "No way found")};
inline constexpr Wording kReportStory{"report-story", TROUPE_TEXT("Core", "Story")};
inline constexpr Wording kReportOutcome{"report-outcome", TROUPE_TEXT("Core", "Outcome")};
inline constexpr Wording kReportWhen{"report-when", TROUPE_TEXT("Core", "When")};
inline constexpr Wording kReportHow{"report-how", TROUPE_TEXT("Core", "How it came about")};
inline constexpr Wording kReportConcession{"report-concession", TROUPE_TEXT("Core", "Concession: %1")};
inline constexpr Wording kReportSteered{"report-steered",
                                        TROUPE_TEXT("Core", "Steered towards it by the director: %1")};
inline constexpr Wording kReportStoryMissed{"report-story-missed", TROUPE_TEXT("Core", "The story %1 was not met.")};
inline constexpr Wording kReportStories{"report-stories", TROUPE_TEXT("Core", "Stories")};
inline constexpr Wording kReportCourse{"report-course", TROUPE_TEXT("Core", "What happened")};
inline constexpr Wording kReportProblems{"report-problems", TROUPE_TEXT("Core", "Problems")};
inline constexpr Wording kReportWho{"report-who", TROUPE_TEXT("Core", "Who")};
inline constexpr Wording kReportCause{"report-cause", TROUPE_TEXT("Core", "Cause")};
inline constexpr Wording kReportStuckActors{"report-stuck-actors", TROUPE_TEXT("Core", "Stuck actors")};
inline constexpr Wording kReportLine{"report-line", TROUPE_TEXT("Core", "Line")};
inline constexpr Wording kReportProblem{"report-problem", TROUPE_TEXT("Core", "Problem")};
inline constexpr Wording kReportWarnings{"report-warnings", TROUPE_TEXT("Core", "Warnings")};
inline constexpr Wording kReportProblemsNote{
    "report-problems-note",
    TROUPE_TEXT("Core", "A run records at most three problems of one kind for each line of the scenario.")};
inline constexpr Wording kReportStuckAlert{
    "report-stuck-alert",
    TROUPE_TEXT("Core",
                "Actors who got stuck: %1. They had no route or made no progress, which may distort the figures.")};
inline constexpr Wording kReportWarningAlert{"report-warning-alert",
                                             TROUPE_TEXT("Core", "Warnings about this run: %1.")};
inline constexpr Wording kReportNoProblems{"report-no-problems",
                                           TROUPE_TEXT("Core", "Nobody got stuck, and the run recorded no problems.")};

} // namespace troupe::messages
