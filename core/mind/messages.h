#pragma once

#include "core/base/message.h"

namespace troupe::messages {

// clang-format off
// Why an action starts.
inline constexpr Wording kInRoutine{"in-routine", TROUPE_TEXT("Core", "It is next in the routine of %1")};
inline constexpr Wording kCueGiven{"cue-given", TROUPE_TEXT("Core", "The cue %1 orders it")};
inline constexpr Wording kReacts{"reacts", TROUPE_TEXT("Core", "The reaction %1 applies, because %2")};
inline constexpr Wording kStepOf{"step-of", TROUPE_TEXT("Core", "It is a step of %1")};
inline constexpr Wording kPrepares{"prepares", TROUPE_TEXT("Core", "%1 needs '%2' first")};
inline constexpr Wording kByChance{"by-chance", TROUPE_TEXT("Core", "%1, and was picked by chance")};
inline constexpr Wording kByCost{"by-cost", TROUPE_TEXT("Core", "%1, and costs the least")};

// Verdicts on what else could have been done.
inline constexpr Wording kChance{"chance", TROUPE_TEXT("Core", "a chance of %1%")};
inline constexpr Wording kTotalCost{"total-cost", TROUPE_TEXT("Core", "costs %1")};
inline constexpr Wording kConditionFalse{"condition-false", TROUPE_TEXT("Core", "'%1' does not hold")};
inline constexpr Wording kFindsNobody{"finds-nobody", TROUPE_TEXT("Core", "'%1' finds nobody")};
inline constexpr Wording kRuledOut{"ruled-out", TROUPE_TEXT("Core", "ruled out by %1")};
inline constexpr Wording kOutranked{"outranked", TROUPE_TEXT("Core", "its priority of %1 does not beat %2")};
inline constexpr Wording kRoutineOutranked{"routine-outranked", TROUPE_TEXT("Core", "the routine's priority of %1 does not beat %2")};
inline constexpr Wording kOutranks{"outranks", TROUPE_TEXT("Core", "its priority is %1")};

// Why an action stops or goes on.
inline constexpr Wording kGivesWay{"gives-way", TROUPE_TEXT("Core", "%1 is more important")};
inline constexpr Wording kTakenUpAgain{"taken-up-again", TROUPE_TEXT("Core", "Nothing more important is going on")};
inline constexpr Wording kLeftTheStage{"left-the-stage", TROUPE_TEXT("Core", "The actor left the stage")};
inline constexpr Wording kStepFailed{"step-failed", TROUPE_TEXT("Core", "%1 failed: %2")};
inline constexpr Wording kNoOptionOpen{"no-option-open", TROUPE_TEXT("Core", "none of the options is open: %1")};
inline constexpr Wording kNoWayTo{"no-way-to", TROUPE_TEXT("Core", "there is no route to %1: %2")};
inline constexpr Wording kNotMoving{"not-moving", TROUPE_TEXT("Core", "no progress towards %1 for a minute: %2")};
inline constexpr Wording kNotInTraffic{"not-in-traffic", TROUPE_TEXT("Core", "a collision takes two vehicles that drive in traffic, and %1 is not one of two such")};
inline constexpr Wording kNoSuchPlace{"no-such-place", TROUPE_TEXT("Core", "there is no %1 on stage to walk to")};
inline constexpr Wording kTargetGone{"target-gone", TROUPE_TEXT("Core", "there is nobody and nothing to walk to")};
inline constexpr Wording kGoesRound{"goes-round", TROUPE_TEXT("Core", "these steps go round and round without taking any time; add a wait or a walk")};
inline constexpr Wording kActionsTooDeep{"actions-too-deep", TROUPE_TEXT("Core", "more than %1 actions are under way within one another; does one start itself?")};

// Problems.
inline constexpr Wording kActorProblem{"actor-problem", TROUPE_TEXT("Core", "%1: %2")};
inline constexpr Wording kIsStuck{"is-stuck", TROUPE_TEXT("Core", "%1 is stuck at %2: %3")};


// Events and cues.
inline constexpr Wording kTriggered{"triggered", TROUPE_TEXT("Core", "The trigger %1 orders it")};
inline constexpr Wording kReactsTo{"reacts-to", TROUPE_TEXT("Core", "%2 set off the reaction %1")};
inline constexpr Wording kAnswers{"answers", TROUPE_TEXT("Core", "The reaction %1 answers %2, and nobody nearer is free to")};
inline constexpr Wording kCueOverruled{"cue-overruled", TROUPE_TEXT("Core", "the cue %1 was overruled for %2: %3")};
inline constexpr Wording kCueHeldBack{"cue-held-back", TROUPE_TEXT("Core", "the cue %1 has to wait for %2, because %3 is more important")};

// Joint actions.
inline constexpr Wording kInvitedBy{"invited-by", TROUPE_TEXT("Core", "%1 asks it to join in %2")};
inline constexpr Wording kNeverCame{"never-came", TROUPE_TEXT("Core", "%1 did not come to %2 within %3")};
inline constexpr Wording kNobodyFree{"nobody-free", TROUPE_TEXT("Core", "no %1 was free for %2 within %3")};
inline constexpr Wording kPartnerGone{"partner-gone", TROUPE_TEXT("Core", "a partner for %1 is not on stage")};
inline constexpr Wording kRefuses{"refuses", TROUPE_TEXT("Core", "%1 will not, as it is ruled out by %2")};
inline constexpr Wording kDroppedOut{"dropped-out", TROUPE_TEXT("Core", "%1 dropped out: %2")};
inline constexpr Wording kCalledOff{"called-off", TROUPE_TEXT("Core", "it was called off")};
inline constexpr Wording kTwoParts{"two-parts", TROUPE_TEXT("Core", "%1 cannot have two parts in %2")};

// Riding and holding.
inline constexpr Wording kNotOnFoot{"not-on-foot", TROUPE_TEXT("Core", "this cannot be done while on, or holding on to, %1; get off or let go first")};
inline constexpr Wording kCannotRide{"cannot-ride", TROUPE_TEXT("Core", "%1 is not something to get on")};
inline constexpr Wording kNotPortable{"not-portable", TROUPE_TEXT("Core", "%1 cannot be moved; give its role the clause 'portable'")};
inline constexpr Wording kOutOfReach{"out-of-reach", TROUPE_TEXT("Core", "%1 is %2 away")};
inline constexpr Wording kIsCarried{"is-carried", TROUPE_TEXT("Core", "%1 is being carried by %2")};
inline constexpr Wording kIsMoving{"is-moving", TROUPE_TEXT("Core", "%1 is moving")};
inline constexpr Wording kNoFreeEnd{"no-free-end", TROUPE_TEXT("Core", "both ends of %1 are taken")};
inline constexpr Wording kNoWayOff{"no-way-off", TROUPE_TEXT("Core", "there is no ground beside %1 to step on to")};
inline constexpr Wording kOneStop{"one-stop", TROUPE_TEXT("Core", "a vehicle needs one place to drive to, not several")};
inline constexpr Wording kLeavesWith{"leaves-with", TROUPE_TEXT("Core", "It goes with %1")};
inline constexpr Wording kLoadHasNoWay{"load-has-no-way", TROUPE_TEXT("Core", "%1 cannot be got to %2: %3")};

// Traffic and queues.
inline constexpr Wording kTimeIsUp{"time-is-up", TROUPE_TEXT("Core", "the time for %1 is up")};
inline constexpr Wording kHeldUp{"held-up", TROUPE_TEXT("Core", "It is held up by %1")};
inline constexpr Wording kRedMan{"red-for-walkers", TROUPE_TEXT("Core", "a red light at the crossing")};
inline constexpr Wording kTrafficOnCrossing{"traffic-on-crossing", TROUPE_TEXT("Core", "traffic on the crossing")};
inline constexpr Wording kTheEdge{"the-edge", TROUPE_TEXT("Core", "the edge of the stage")};
inline constexpr Wording kTiredOfQueueing{"tired-of-queueing", TROUPE_TEXT("Core", "the queue took too long")};
inline constexpr Wording kNothingToQueueFor{"nothing-to-queue-for", TROUPE_TEXT("Core", "there is no such service point on stage to queue for")};
inline constexpr Wording kNotAtGate{"not-at-gate", TROUPE_TEXT("Core", "%1 can be passed only if it is a service point, and from just before its front")};
inline constexpr Wording kGateLeadsNowhere{"gate-leads-nowhere", TROUPE_TEXT("Core", "the far side of %1 is %2")};

// Needs.
inline constexpr Wording kNeedUrgent{"need-urgent", TROUPE_TEXT("Core", "%1 is %2%, which is urgent")};
inline constexpr Wording kNeedFelt{"need-felt", TROUPE_TEXT("Core", "%1 is %2%, and there is time for it")};
inline constexpr Wording kNeedOnTheWay{"need-on-the-way", TROUPE_TEXT("Core", "%1 is %2%, and there is time for it on the way to %3")};
inline constexpr Wording kNeedPutOff{"need-put-off", TROUPE_TEXT("Core", "%1 was %2%, but %3")};
inline constexpr Wording kWouldBeLate{"would-be-late", TROUPE_TEXT("Core", "the detour would make %1 %2 min late for %3")};
inline constexpr Wording kCanWait{"can-wait", TROUPE_TEXT("Core", "it is not yet strong enough to break off the routine")};
inline constexpr Wording kWaitsForTheWay{"waits-for-the-way", TROUPE_TEXT("Core", "it can be seen to on the way to %1")};
inline constexpr Wording kNothingMeetsIt{"nothing-meets-it", TROUPE_TEXT("Core", "there is no way to meet it: %1")};
inline constexpr Wording kOutOfTheWay{"out-of-the-way", TROUPE_TEXT("Core", "%1 s of walking")};
inline constexpr Wording kNoRouteThere{"no-route-there", TROUPE_TEXT("Core", "there is no route to %1")};
inline constexpr Wording kNeedMet{"need-met", TROUPE_TEXT("Core", "%1 has been met meanwhile")};

// Senses and goals.
inline constexpr Wording kOnSeeing{"on-seeing", TROUPE_TEXT("Core", "Seeing %2 set off the reaction %1")};
inline constexpr Wording kOnHearing{"on-hearing", TROUPE_TEXT("Core", "Hearing %2 set off the reaction %1")};
inline constexpr Wording kBecause{"because", TROUPE_TEXT("Core", "%1, because %2")};
inline constexpr Wording kGoalOpen{"goal-open", TROUPE_TEXT("Core", "The goal %1 wants '%2'")};
inline constexpr Wording kGoalReached{"goal-reached", TROUPE_TEXT("Core", "the goal %1 is reached")};
inline constexpr Wording kPassedOver{"passed-over", TROUPE_TEXT("Core", "%1, but %2 is more important")};
inline constexpr Wording kSeenThat{"seen-that", TROUPE_TEXT("Core", "saw that %1")};
inline constexpr Wording kToldThat{"told-that", TROUPE_TEXT("Core", "was told by %2 that %1")};
inline constexpr Wording kMetricIs{"metric-is", TROUPE_TEXT("Core", "%1 = %2")};
inline constexpr Wording kIsAt{"is-at", TROUPE_TEXT("Core", "it is at %1")};
inline constexpr Wording kOneToLookAt{"one-to-look-at", TROUPE_TEXT("Core", "only one thing can be looked at, not several")};
inline constexpr Wording kIsSo{"is-so", TROUPE_TEXT("Core", "has learnt that this is so")};
inline constexpr Wording kIsNotSo{"is-not-so", TROUPE_TEXT("Core", "no longer takes this to be so")};

// Resources and interruptions.
inline constexpr Wording kAllTaken{"all-taken", TROUPE_TEXT("Core", "the want of a free %1")};
inline constexpr Wording kShutDoor{"shut-door", TROUPE_TEXT("Core", "the closed door %1, and there is no other way")};
inline constexpr Wording kMissed{"missed", TROUPE_TEXT("Core", "%1 was still on the way when %2 ended")};
inline constexpr Wording kNoneFree{"none-free", TROUPE_TEXT("Core", "no %1 is free")};
inline constexpr Wording kNoneThere{"none-there", TROUPE_TEXT("Core", "there is no suitable %1")};
inline constexpr Wording kKindIn{"kind-in", TROUPE_TEXT("Core", "%1 in %2")};
inline constexpr Wording kName{"name", TROUPE_TEXT("Core", "%1")};
inline constexpr Wording kComesBack{"comes-back", TROUPE_TEXT("Core", "%1 was interrupted, and cannot go on from here")};
// clang-format on

} // namespace troupe::messages
