#pragma once

#include "core/base/message.h"

namespace troupe::messages {

inline constexpr Wording kReportSetting{"report-setting", TROUPE_TEXT("Core", "Setting")};
inline constexpr Wording kReportValue{"report-value", TROUPE_TEXT("Core", "Value")};
inline constexpr Wording kReportMeaning{"report-meaning", TROUPE_TEXT("Core", "Meaning")};
inline constexpr Wording kReportSetForRun{"report-set-for-run", TROUPE_TEXT("Core", "set for this run")};
inline constexpr Wording kReportRole{"report-role", TROUPE_TEXT("Core", "Role")};
inline constexpr Wording kReportCastOrNames{"report-cast-or-names", TROUPE_TEXT("Core", "Cast or names")};
inline constexpr Wording kReportTraits{"report-traits", TROUPE_TEXT("Core", "Traits")};
inline constexpr Wording kReportTraitShare{"report-trait-share", TROUPE_TEXT("Core", "%1 (%2)")};
inline constexpr Wording kReportWhoWasThere{"report-who-was-there", TROUPE_TEXT("Core", "Who was there")};
inline constexpr Wording kReportRoleOrTrait{"report-role-or-trait", TROUPE_TEXT("Core", "Role or trait")};
inline constexpr Wording kReportClosedFrom{"report-closed-from", TROUPE_TEXT("Core", "Closed from")};
inline constexpr Wording kReportOpenAgain{"report-open-again", TROUPE_TEXT("Core", "Open again")};
inline constexpr Wording kReportNotInRun{"report-not-in-run", TROUPE_TEXT("Core", "not in this run")};
inline constexpr Wording kReportClosedDoors{"report-closed-doors", TROUPE_TEXT("Core", "Closed doors")};
inline constexpr Wording kReportFirstOf{"report-first-of", TROUPE_TEXT("Core", "These are the first %1 of %2.")};
inline constexpr Wording kReportEndedEarly{
    "report-ended-early",
    TROUPE_TEXT("Core", "The run could last %1. It ended after %2, when the scenario's condition for ending held.")};
inline constexpr Wording kReportLasts{"report-lasts", TROUPE_TEXT("Core", "The run was set to last %1.")};
inline constexpr Wording kReportWarmUp{
    "report-warm-up", TROUPE_TEXT("Core", "A warm-up of %1 was simulated first. It counts in no figure.")};
inline constexpr Wording kReportNoWarmUp{"report-no-warm-up", TROUPE_TEXT("Core", "There was no warm-up.")};
inline constexpr Wording kReportDoorsOpen{"report-doors-open", TROUPE_TEXT("Core", "Every door was open throughout.")};
inline constexpr Wording kReportSwapped{
    "report-swapped",
    TROUPE_TEXT(
        "Core",
        "At %1, another version of the scenario took over. The plan and the assumptions are those of the first.")};
inline constexpr Wording kReportKept{
    "report-kept", TROUPE_TEXT("Core", "These were replayed from an earlier take, and did not react to this one: %1.")};
inline constexpr Wording kReportInputs{
    "report-inputs",
    TROUPE_TEXT("Core", "The run was steered from outside. Key changes: %1. Orders from another program: %2.")};
inline constexpr Wording kReportModel{"report-model", TROUPE_TEXT("Core", "The model and its limits")};
inline constexpr Wording kReportModelWalking{
    "report-model-walking",
    TROUPE_TEXT("Core",
                "Each person is simulated singly, as a disc. Every 0.1 s they pick a course by how far each direction "
                "is free, pick a speed that leaves a time gap to whoever is ahead, give way, and take a stride that "
                "keeps clear of walls and of others. Nobody is removed or moved by a jump.")};
inline constexpr Wording kReportModelFit{
    "report-model-fit",
    TROUPE_TEXT("Core", "The model's constants were fitted to five laboratory experiments of Forschungszentrum Jülich, "
                        "whose flows and speeds it meets to within 9%, and to published door flows and speeds in "
                        "crowds. That agreement is therefore not an independent test. Troupe's manual gives these "
                        "comparisons, and its results in the RiMEA tests, under Validation.")};
inline constexpr Wording kReportLimitCertified{
    "report-limit-certified",
    TROUPE_TEXT("Core", "It is not certified for safety decisions. Its doors pass what experiments measure, which is "
                        "more than the design limit of 1.33 people a second for each metre (IMO test 4).")};
inline constexpr Wording kReportLimitCrush{
    "report-limit-crush",
    TROUPE_TEXT("Core", "The crowd has no forces, falls or injuries, and says nothing about crushes. People pack up to "
                        "about 6 to a square metre before a door, and a crowd never stops altogether.")};
inline constexpr Wording kReportLimitJudgement{
    "report-limit-judgement", TROUPE_TEXT("Core", "The fit is to adult volunteers. Other roles and traits, manners, "
                                                  "groups and the choice between exits are a judgement.")};
inline constexpr Wording kReportLimitStairs{
    "report-limit-stairs",
    TROUPE_TEXT("Core", "Speeds on stairs are shares of the speed on the level. The flow that results, about 1 person "
                        "a second for each metre, has not been compared with an experiment.")};
inline constexpr Wording kReportLimitBodies{
    "report-limit-bodies",
    TROUPE_TEXT("Core", "Bodies cannot turn sideways, and people see a throng only a few metres ahead.")};
inline constexpr Wording kReportAssumptions{"report-assumptions", TROUPE_TEXT("Core", "Assumptions")};
inline constexpr Wording kReportNotCompiled{
    "report-not-compiled",
    TROUPE_TEXT("Core", "This version of Troupe cannot compile the take's scenario, so the settings and distributions "
                        "may be incomplete. The scenario's text has them.")};
inline constexpr Wording kReportSettings{"report-settings", TROUPE_TEXT("Core", "Settings")};
inline constexpr Wording kReportQuantity{"report-quantity", TROUPE_TEXT("Core", "Quantity")};
inline constexpr Wording kReportAsWritten{"report-as-written", TROUPE_TEXT("Core", "As written")};
inline constexpr Wording kReportAllRoles{"report-all-roles", TROUPE_TEXT("Core", "All")};
inline constexpr Wording kReportRoles{"report-roles", TROUPE_TEXT("Core", "Roles")};
inline constexpr Wording kReportPeople{"report-people", TROUPE_TEXT("Core", "People")};
inline constexpr Wording kReportLeast{"report-least", TROUPE_TEXT("Core", "Least")};
inline constexpr Wording kReportMean{"report-mean", TROUPE_TEXT("Core", "Mean")};
inline constexpr Wording kReportGreatest{"report-greatest", TROUPE_TEXT("Core", "Greatest")};
inline constexpr Wording kReportStartingValues{"report-starting-values",
                                               TROUPE_TEXT("Core", "Walking speeds and other drawn values")};
inline constexpr Wording kReportDrawsNote{
    "report-draws-note",
    TROUPE_TEXT("Core", "These are the values with which people began. normal(mean, deviation) is cut off at three "
                        "deviations, and \"a to b\" is spread evenly. Where there are several lines, each builds on "
                        "the one before. A trait or an action may change a speed for as long as it applies.")};
inline constexpr Wording kReportCommonestOf{"report-commonest-of",
                                            TROUPE_TEXT("Core", "These are the commonest %1 of %2.")};
inline constexpr Wording kReportEntersAfter{"report-enters-after", TROUPE_TEXT("Core", "Entering, after %1")};
inline constexpr Wording kReportEnters{"report-enters", TROUPE_TEXT("Core", "Entering")};
inline constexpr Wording kReportStays{"report-stays", TROUPE_TEXT("Core", "Staying")};
inline constexpr Wording kReportLeaves{"report-leaves", TROUPE_TEXT("Core", "Leaving")};
inline constexpr Wording kReportReactionDelay{"report-reaction-delay", TROUPE_TEXT("Core", "Delay before reacting")};
inline constexpr Wording kReportTimeOf{"report-time-of", TROUPE_TEXT("Core", "Time of")};
inline constexpr Wording kReportAppliesTo{"report-applies-to", TROUPE_TEXT("Core", "Applies to")};
inline constexpr Wording kReportDrawnTimes{"report-drawn-times", TROUPE_TEXT("Core", "Drawn times")};
inline constexpr Wording kReportGivenSettings{"report-given-settings", TROUPE_TEXT("Core", "Set for this run")};
inline constexpr Wording kReportOtherSettings{"report-other-settings", TROUPE_TEXT("Core", "Other settings")};

} // namespace troupe::messages
