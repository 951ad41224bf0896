#pragma once

#include "core/authoring/clause_edits.h"
#include "core/take/key_holds.h"

// The `steer` declarations, in which the keys of a steered actor are kept. One that is timed by a formula is left
// alone.

namespace troupe::authoring {

struct SteeredStretch {
    std::string actor;
    Ticks from;
    Ticks until;
    KeyHolds holds;

    friend bool operator==(const SteeredStretch&, const SteeredStretch&) = default;
};

/// In the order of the text.
std::vector<SteeredStretch> steeredStretches(const SyntaxTree& tree);
/// These two give the new text. A stretch of the actor's that reaches into the time now ends where that begins, and
/// one that begins within it is removed.
std::string withoutSteering(std::string text, const std::string& actor, Ticks from, Ticks until);
std::string withStretch(const std::string& text, const SteeredStretch& stretch);

/// A quick test that spares parsing most texts.
bool mayHaveSteering(std::string_view text);
/// These two compare what the texts say, and not how they are laid out. Watches do not count.
bool steerAlike(const std::string& one, const std::string& other);
bool sameApartFromSteering(const std::string& one, const std::string& other);
/// `text` with the `steer` declarations of `model` in place of its own.
std::string withSteeringOf(const std::string& text, const std::string& model);

} // namespace troupe::authoring
