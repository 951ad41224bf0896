#pragma once

#include "core/base/message.h"

namespace troupe::messages {

inline constexpr Wording kReportSweepCaption{"report-sweep-caption", TROUPE_TEXT("Core", "%1, against %2.")};
inline constexpr Wording kReportSweepCollapsed{
    "report-sweep-collapsed", TROUPE_TEXT("Core", "At each value, it shows the worst choice of the other settings.")};
inline constexpr Wording kReportMeanOfSeeds{"report-mean-of-seeds", TROUPE_TEXT("Core", "Mean of the seeds")};
inline constexpr Wording kReportConfidence{"report-confidence",
                                           TROUPE_TEXT("Core", "95% confidence interval of the mean")};
inline constexpr Wording kReportSeedRange{"report-seed-range", TROUPE_TEXT("Core", "Range of the seeds")};
inline constexpr Wording kReportNeverKey{
    "report-never-key", TROUPE_TEXT("Core", "In some runs it never happened; the mean leaves those out")};
inline constexpr Wording kReportWorst{"report-worst", TROUPE_TEXT("Core", "worst")};
inline constexpr Wording kReportRuns{"report-runs", TROUPE_TEXT("Core", "Runs")};
inline constexpr Wording kReportSeedsCaption{
    "report-seeds-caption", TROUPE_TEXT("Core", "%1, over the seeds: a histogram and a cumulative curve of %2 runs.")};
inline constexpr Wording kReportNotRemade{
    "report-not-remade",
    TROUPE_TEXT("Core", "The worst run could not be made again, so its plan and charts are missing: %1")};
inline constexpr Wording kReportOtherVersion{
    "report-other-version", TROUPE_TEXT("Core", "The study was made by Troupe %1, and its worst run was made again by "
                                                "Troupe %2, so that run's figures may differ.")};
inline constexpr Wording kReportWorstRun{"report-worst-run", TROUPE_TEXT("Core", "The worst run")};
inline constexpr Wording kReportInWorstRun{"report-in-worst-run", TROUPE_TEXT("Core", "In the worst run: %1")};
inline constexpr Wording kReportWorstOfSeeds{
    "report-worst-of-seeds",
    TROUPE_TEXT("Core", "The sections that follow are on run %1, with seed %2. It was made again for this report.")};
inline constexpr Wording kReportWorstOfVariant{
    "report-worst-of-variant", TROUPE_TEXT("Core", "The sections that follow are on run %1, the worst of the worst "
                                                   "variant: %2, with seed %3. It was made again for this report.")};
inline constexpr Wording kReportStudyAgain{
    "report-study-again",
    TROUPE_TEXT("Core", "Save the scenario's text as %1. With the same version, this makes the study again:")};
inline constexpr Wording kReportWorstAgain{
    "report-worst-again", TROUPE_TEXT("Core", "This makes just the worst run, which the fingerprints are of:")};
inline constexpr Wording kReportOfStudy{"report-of-study", TROUPE_TEXT("Core", "Study report")};
inline constexpr Wording kReportOfUnfinishedStudy{"report-of-unfinished-study",
                                                  TROUPE_TEXT("Core", "Report on an unfinished study")};
inline constexpr Wording kReportStudy{"report-study", TROUPE_TEXT("Core", "Study")};
inline constexpr Wording kReportVariants{"report-variants", TROUPE_TEXT("Core", "Variants")};
inline constexpr Wording kReportSeeds{"report-seeds", TROUPE_TEXT("Core", "Seeds")};
inline constexpr Wording kReportRunsDone{"report-runs-done", TROUPE_TEXT("Core", "Runs finished")};
inline constexpr Wording kReportStudyUnfinished{
    "report-study-unfinished", TROUPE_TEXT("Core", "This study is unfinished. Runs still to be made: %1 of %2.")};
inline constexpr Wording kReportStudyFailures{
    "report-study-failures", TROUPE_TEXT("Core", "Runs that failed, and count in no figure: %1 of %2.")};
inline constexpr Wording kReportStudyStuck{"report-study-stuck",
                                           TROUPE_TEXT("Core", "Runs in which somebody got stuck: %1 of %2.")};
inline constexpr Wording kReportStudyNever{
    "report-study-never",
    TROUPE_TEXT("Core",
                "%1. Runs that ended before that happened: %2 of %3. Means leave them out, and so are too low.")};
inline constexpr Wording kReportFirstRun{"report-first-run", TROUPE_TEXT("Core", "First such run")};
inline constexpr Wording kReportItsSettings{"report-its-settings", TROUPE_TEXT("Core", "Its settings")};
inline constexpr Wording kReportOtherCauses{"report-other-causes", TROUPE_TEXT("Core", "Other causes, which %1 gives")};
inline constexpr Wording kReportFailedRuns{"report-failed-runs", TROUPE_TEXT("Core", "Failed runs")};
inline constexpr Wording kReportNeverIn{"report-never-in", TROUPE_TEXT("Core", "never in %1")};
inline constexpr Wording kReportSummary{"report-summary", TROUPE_TEXT("Core", "Summary table")};
inline constexpr Wording kReportSummaryNote{
    "report-summary-note",
    TROUPE_TEXT("Core", "Each figure is the mean of the seeds, and after ± half the width of its 95% confidence "
                        "interval. The worst variant is shaded. The study's %1 has every figure of every variant.")};
inline constexpr Wording kReportWorstOf{"report-worst-of",
                                        TROUPE_TEXT("Core", "These are the worst %1 of %2, the worst first.")};
inline constexpr Wording kReportInterval{"report-interval", TROUPE_TEXT("Core", "95% interval")};
inline constexpr Wording kReportDeviation{"report-deviation", TROUPE_TEXT("Core", "Standard deviation")};
inline constexpr Wording kReportNoFindings{
    "report-no-findings", TROUPE_TEXT("Core", "No run has given a figure by which to judge the study.")};
inline constexpr Wording kReportWorstVariant{"report-worst-variant", TROUPE_TEXT("Core", "Worst variant")};
inline constexpr Wording kReportMeanWithin{"report-mean-within", TROUPE_TEXT("Core", "mean; 95% interval %1")};
inline constexpr Wording kReportItsWorstRun{"report-its-worst-run", TROUPE_TEXT("Core", "Worst run")};
inline constexpr Wording kReportNever{"report-never", TROUPE_TEXT("Core", "Never")};
inline constexpr Wording kReportWithSeed{"report-with-seed", TROUPE_TEXT("Core", "with seed %1")};
inline constexpr Wording kReportFindingOfSweep{"report-finding-of-sweep",
                                               TROUPE_TEXT("Core", "By \"%1\", the worst of the %2 variants is %3.")};
inline constexpr Wording kReportFindingOfSeeds{
    "report-finding-of-seeds", TROUPE_TEXT("Core", "The runs differ only in their seed, and are judged by \"%1\".")};
inline constexpr Wording kReportFindingSpread{"report-finding-spread",
                                              TROUPE_TEXT("Core", "Over %1 seeds, the figure ranges from %2 to %3.")};
inline constexpr Wording kReportFindingNever{
    "report-finding-never", TROUPE_TEXT("Core", "With %1 of its %2 seeds, the run ended before it gave that figure.")};
inline constexpr Wording kReportFindingOthers{
    "report-finding-others", TROUPE_TEXT("Core", "With the other %1, the figure ranges from %2 to %3.")};
inline constexpr Wording kReportFindingRivals{
    "report-finding-rivals",
    TROUPE_TEXT(
        "Core",
        "Other variants whose confidence intervals overlap with its own: %1. More seeds may put one of them first.")};
inline constexpr Wording kReportDesign{"report-design", TROUPE_TEXT("Core", "Design")};
inline constexpr Wording kReportDesignRuns{
    "report-design-runs",
    TROUPE_TEXT(
        "Core",
        "Each variant is run with the seeds %1. Runs in all: %2. Finished: %3. Failed: %4. Still to be made: %5.")};
inline constexpr Wording kReportValues{"report-values", TROUPE_TEXT("Core", "Values")};
inline constexpr Wording kReportResults{"report-results", TROUPE_TEXT("Core", "Results")};
inline constexpr Wording kReportResultsNote{
    "report-results-note",
    TROUPE_TEXT("Core", "Confidence intervals are by Student's t. They say how well the seeds fix the model's mean, "
                        "and nothing of how near the model is to reality.")};
inline constexpr Wording kReportWorstVariantIs{"report-worst-variant-is", TROUPE_TEXT("Core", "The worst variant: %1")};
inline constexpr Wording kReportSetForStudy{"report-set-for-study", TROUPE_TEXT("Core", "Set for every run")};
inline constexpr Wording kReportInEveryRun{"report-in-every-run", TROUPE_TEXT("Core", "in every run")};
inline constexpr Wording kReportFindingOfSameRuns{
    "report-finding-of-same-runs", TROUPE_TEXT("Core", "By \"%1\", all the runs are alike, so none is the worst.")};
inline constexpr Wording kReportFindingOfSameVariants{
    "report-finding-of-same-variants",
    TROUPE_TEXT("Core",
                "By \"%1\", every variant has the same mean, so varying %2 makes no difference to this figure.")};
inline constexpr Wording kReportRunShown{"report-run-shown", TROUPE_TEXT("Core", "One of the runs")};
inline constexpr Wording kReportInRunShown{"report-in-run-shown", TROUPE_TEXT("Core", "In the run shown below: %1")};
inline constexpr Wording kReportRunOfVariant{
    "report-run-of-variant",
    TROUPE_TEXT("Core",
                "The sections that follow are on run %1: %2, with seed %3. It was made again for this report.")};
inline constexpr Wording kReportRunShownAgain{
    "report-run-shown-again",
    TROUPE_TEXT("Core", "This makes just the run that is shown, which the fingerprints are of:")};

} // namespace troupe::messages
