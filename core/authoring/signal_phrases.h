#pragma once

#include "core/base/message.h"

// How the sentence builder words filters, what a body senses, and the steps that switch motors.

namespace troupe::messages {

inline constexpr Wording kPhraseLowPass{"phrase-low-pass", TROUPE_TEXT("Core", "%1 smoothed over %2")};
inline constexpr Wording kPhraseLeaky{"phrase-leaky", TROUPE_TEXT("Core", "%1 added up, and fading over %2")};
inline constexpr Wording kPhraseFlipFlop{"phrase-flip-flop", TROUPE_TEXT("Core", "switched on by %1 and off by %2")};
inline constexpr Wording kPhraseOneShot{"phrase-one-shot", TROUPE_TEXT("Core", "%1 has come true within the last %2")};
inline constexpr Wording kPhraseTimesTrue{"phrase-times-true", TROUPE_TEXT("Core", "how often %1 has come true")};
inline constexpr Wording kPhraseRateOfChange{"phrase-rate-of-change", TROUPE_TEXT("Core", "how fast %1 changes")};
inline constexpr Wording kPhraseTimeHeld{"phrase-time-held", TROUPE_TEXT("Core", "for how long %1 has held")};
inline constexpr Wording kPhraseSaturate{"phrase-saturate", TROUPE_TEXT("Core", "%1 limited to %2")};
inline constexpr Wording kPhraseKeyDown{"phrase-key-down", TROUPE_TEXT("Core", "the key %1 is held down")};
inline constexpr Wording kPhraseIsDown{"phrase-is-down", TROUPE_TEXT("Core", "%1 is down on the ground")};
inline constexpr Wording kPhraseIsHolding{"phrase-is-holding", TROUPE_TEXT("Core", "%1 has hold of %2")};
inline constexpr Wording kPhraseWhereIn{"phrase-where-in", TROUPE_TEXT("Core", "where %1 will be in %2")};
inline constexpr Wording kPhraseHeadingFrom{"phrase-heading-from", TROUPE_TEXT("Core", "the direction from %1 to %2")};
inline constexpr Wording kPhraseStartMotor{"phrase-start-motor", TROUPE_TEXT("Core", "start the motor %1")};
inline constexpr Wording kPhraseStopMotor{"phrase-stop-motor", TROUPE_TEXT("Core", "stop the motor %1")};
inline constexpr Wording kPhraseRunMotorFor{"phrase-run-motor-for", TROUPE_TEXT("Core", "run the motor %1 for %2")};
inline constexpr Wording kPhraseRunMotorUntil{"phrase-run-motor-until",
                                              TROUPE_TEXT("Core", "run the motor %1 until %2")};
inline constexpr Wording kPhraseRunMotorAtMost{"phrase-run-motor-at-most",
                                               TROUPE_TEXT("Core", "run the motor %1 until %2, at most %3")};

} // namespace troupe::messages
