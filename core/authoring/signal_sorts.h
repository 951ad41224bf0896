#pragma once

#include "core/authoring/fields.h"
#include "core/authoring/sorts.h"

// What forms need to know of signals, adverbs and motors.

namespace troupe::authoring {

/// A motor with its arguments.
inline Sort motorCall() {
    return {.kind = Kind::Call, .words = {"motor"}};
}

/// The `signal` and `adverb` clauses of the role and those above it.
std::vector<DeclaredMetric> signalsOf(const Script& script, const std::string& role);
/// For the name of one of those. Its uses in the whole scenario follow, apart from those in a declaration that gives
/// the name a meaning of its own.
TextEdits renameSignal(const Script& script, const Field& field, const std::string& name);
/// Whether the function of that name remembers, and so can be used only in what is worked out at every tick.
bool isFilter(std::string_view function);

/// For a sentence that is worked out at every tick. It can use filters, and the only thing it can change is an adverb.
/// The mark is a variable without a name.
Viewpoint atEveryTick(Viewpoint viewpoint);
bool isAtEveryTick(const Viewpoint& viewpoint);

/// The role of those who run it.
std::string runnerOf(const Script& script, const Declared& motor);
Viewpoint viewpointOfMotor(const Script& script, const Declared& motor);

} // namespace troupe::authoring
