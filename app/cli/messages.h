#pragma once

#include "core/base/message.h"

// The command line speaks English only, so these are not marked for translation.

namespace troupe::messages {

inline constexpr Wording kOutputIsInput{"cli-output-is-input", "this is also an input; give the output another name"};
inline constexpr Wording kOutputEnding{"cli-output-ending",
                                       "'%1' is the ending of another kind of file; call the output '%2', for example"};
inline constexpr Wording kOutputFormat{"cli-output-format", "Troupe does not write '%1' files; call the output '%2'%3"};
inline constexpr Wording kExampleIsReadOnly{"cli-example-is-read-only",
                                            "a bundled example cannot be changed; name a file for the result with -o"};
inline constexpr Wording kNoSuchActor{"cli-no-such-actor", "this take has no actor '%1'"};
inline constexpr Wording kTakeHasNoClock{
    "take-has-no-clock",
    TROUPE_TEXT("Core",
                "the scenario does not say on which day and at what time it starts; count from the start, as in 42s")};
inline constexpr Wording kTakeEndsBefore{"cli-after-the-end", "the take ends at %1, before %2"};
inline constexpr Wording kNotByTheClock{"cli-not-by-the-clock", "%1. A time of day needs am or pm, as in 9:30am"};
inline constexpr Wording kUnfinishedTake{"cli-unfinished-take", "the run was not finished; it is recorded up to %1"};
inline constexpr Wording kNoSuchRevision{"cli-no-such-revision", "there is no revision %1; the latest is %2"};
inline constexpr Wording kNoRevisions{"cli-no-revisions", "only a .troupe project keeps revisions"};
inline constexpr Wording kNotTidy{"cli-not-tidy", "'troupe tidy' would change this file"};
inline constexpr Wording kIntoHasErrors{"cli-into-has-errors",
                                        "nothing was imported, because the scenario would then have these errors"};
inline constexpr Wording kNobodyIsKept{"cli-nobody-is-kept", "this scenario keeps nobody"};
inline constexpr Wording kLibraryChanged{
    "cli-library-changed", "the library has changed since this take was made, so the new take may differ"};
inline constexpr Wording kProblemAt{"cli-problem-at", "at %1: %2"};
inline constexpr Wording kNothingToAssign{
    "cli-nothing-to-assign", TROUPE_TEXT("Core", "--assign names '%1', but the scenario has no such people or place")};

// clang-format off
inline constexpr Wording kNothingToPlan{"cli-nothing-to-plan", "there is nothing to plan, as the scenario has no behavior and no story"};
inline constexpr Wording kPlanImpossible{"cli-plan-impossible", "%1 is impossible: %2"};
inline constexpr Wording kPlanNotFound{"cli-plan-not-found", "no plan was found for %1, though there may be one: %2"};
inline constexpr Wording kNoPlanInRun{"cli-no-plan-in-run", "nobody followed a plan during the run, and the search over single actions cannot help: %1"};
inline constexpr Wording kPlanNotOptimal{"cli-plan-not-optimal", "no plan can be proved the cheapest: %1. Without --optimal, the scenario is run and its plans are listed"};
inline constexpr Wording kPlanNeedsOneGoal{"cli-plan-needs-one-goal", "that takes a scenario with one behavior, which wants something, and no story"};
inline constexpr Wording kPlanHasStage{"cli-plan-has-stage", "the scenario has a stage, so what a plan costs depends on walking and timing"};
inline constexpr Wording kPlanHasOtherCauses{"cli-plan-has-other-causes", "the scenario has routines, cues, reactions, needs, schedules or entrances, which act besides the plan"};
inline constexpr Wording kPlanForNobody{"cli-plan-for-nobody", "nobody follows %1 at the start"};
inline constexpr Wording kPlanIsPersonal{"cli-plan-is-personal", "each of the actors of %1 plans for a goal of its own"};
inline constexpr Wording kPlanOnTrust{"cli-plan-on-trust", "what the actions require or cost depends on time or chance"};
inline constexpr Wording kPlanStepFails{"cli-plan-step-fails", "when the plan is tried, '%1' fails: %2"};
inline constexpr Wording kPlanStepNeverEnds{"cli-plan-step-never-ends", "it never ends"};
inline constexpr Wording kPlanMissesGoal{"cli-plan-misses-goal", "when the plan is tried, it does not reach the goal"};
inline constexpr Wording kPlanCostsOtherwise{"cli-plan-costs-otherwise", "when the plan is tried, it costs %1 and not %2"};

inline constexpr Wording kSeveralNetworks{"cli-several-networks", "this holds several networks; choose one with --name: %1"};
inline constexpr Wording kHoldsNoNetwork{"cli-holds-no-network", "this holds no network of its own; with --name, choose one of the library's: %1"};
inline constexpr Wording kNoNetworkNamed{"cli-no-network-named", "there is no network '%1'"};
inline constexpr Wording kNetworkLacksNode{"cli-network-lacks-node", "the network has no node '%1'"};
inline constexpr Wording kStateNotAmong{"cli-state-not-among", "%1 has no state '%2'; its states are: %3"};
inline constexpr Wording kEvidenceOnUtility{"cli-evidence-on-utility", "%1 is a utility, which has no states to observe"};
inline constexpr Wording kLikelihoodCount{"cli-likelihood-count", "the likelihood of %1 needs one weight for each of its states: %2"};
inline constexpr Wording kGivenEvidenceImpossible{"cli-evidence-impossible", "the evidence on %1 is impossible, given the network and the other evidence"};
// clang-format on

} // namespace troupe::messages
