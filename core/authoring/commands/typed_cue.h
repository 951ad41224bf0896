#pragma once

#include "core/authoring/clause_edits.h"
#include "core/authoring/commands/understanding.h"
#include "core/base/function_ref.h"

// From a typed command to the cue that gives it.

namespace troupe::authoring {

/// `who` and `steps` are script.
struct TypedCue {
    std::string typed;
    std::string who;
    std::string steps;
    bool replaces = false;

    friend bool operator==(const TypedCue&, const TypedCue&) = default;
};

struct Interpretation {
    /// More than one if the command is ambiguous, and none if there is trouble.
    std::vector<TypedCue> cues;
    Message trouble;
};

/// Whether a condition holds for the actor or actors whom the script names. Nothing if that cannot be told, and the
/// condition then goes into the cue.
using ConditionJudge = FunctionRef<std::optional<bool>(const std::string& who, const std::string& condition)>;

/// The likeliest meanings that make a sound cue. `addressee` is whom it is for if it names nobody, and may be empty.
Interpretation interpret(const Phrasebook& phrasebook, const std::string& line, const Understanding& understanding,
                         const std::string& addressee, ConditionJudge holds);

struct CueInScript {
    Handle cue;
    /// Each is made on the text that the one before it leaves.
    std::vector<TextEdits> stages;
    std::string text;
    /// Those that the scenario did not use before, as `use` names them.
    std::vector<std::string> libraries;
    bool isNew = true;
};

/// If a cue gives the same actors an order at that time already, the steps follow its own, or take their place if they
/// replace the rest.
CueInScript writeCue(const Script& script, const TypedCue& cue, Ticks time);

} // namespace troupe::authoring
