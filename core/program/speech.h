#pragma once

#include "core/program/action.h"
#include "core/program/evaluator.h"

// Grammars, as far as they make speech. Typed commands are read from their text, in core/authoring/commands.

namespace troupe {

struct SpeechPiece;

/// One way to put something: a phrase, or one of the alternatives in its brackets.
struct Saying {
    /// The depth of what can never be said to its end.
    static constexpr int kEndless = 1'000'000;

    std::vector<SpeechPiece> pieces;
    CodeId condition;
    CodeId weight;
    /// The fewest levels of other grammars that saying it takes.
    int depth = kEndless;
};

/// Words, and then a value, a grammar or one of the options, if it has any of those.
struct SpeechPiece {
    std::string words;
    CodeId value;
    steps::Speak inner;
    std::vector<Saying> options;
};

struct Grammar {
    static constexpr int kUsualDepth = 8;
    static constexpr int kGreatestDepth = 64;

    std::string name;
    Origin origin;
    RoleId speaker;
    std::vector<Parameter> parameters;
    std::vector<Saying> phrases;
    /// So many levels within it, only the shortest way to an end is taken.
    int nestsAtMost = kUsualDepth;
};

struct Grammars {
    std::vector<Grammar> all;

    const Grammar& operator[](GrammarId id) const { return all[id.index()]; }
};

using ValueDescriber = FunctionRef<std::string(const Value&, Type)>;

/// Draws from the evaluator's stream. Throws `Fault`.
std::string speak(const steps::Speak& speech, std::span<const Value> locals, Evaluator& evaluator,
                  ValueDescriber describeValue);

} // namespace troupe
