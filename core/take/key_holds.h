#pragma once

#include "core/take/records.h"

namespace troupe {

/// Not on any keyboard: it is down for as long as an actor is steered, whatever else is.
inline constexpr std::string_view kSteeringKey = "steering";

/// The keys that can be steered with are these, the small letters and the digits.
std::vector<std::string> namedKeys();
bool isKeyName(const std::string& name);

/// A key that is down from one time until just before another.
struct KeyHold {
    std::string actor;
    std::string key;
    Ticks from;
    Ticks until;

    friend bool operator==(const KeyHold&, const KeyHold&) = default;
};

using KeyHolds = std::vector<KeyHold>;

/// One that never comes up is held until `kNever`.
KeyHolds holdsOf(const std::vector<KeyChange>& changes);
/// In order of time.
std::vector<KeyChange> changesOf(const KeyHolds& holds);
/// In order of time, with those of one key that touch or overlap made one.
KeyHolds merged(KeyHolds holds);
/// The parts that lie between the two times.
KeyHolds clipped(KeyHolds holds, Ticks from, Ticks until);

} // namespace troupe
