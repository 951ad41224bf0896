#pragma once

#include "core/simulation/inquiry/retrace.h"

namespace troupe {

struct Question {
    /// An expression, a query with unknowns, or a grammar with its arguments.
    std::string text;
    /// The name of the actor who is `self`. Empty if there is none.
    std::string within;
    /// Whether it is answered as that actor believes things to be.
    bool believed = false;
    /// Each number leaves other things to chance.
    std::uint64_t draw = 0;
};

/// Lets `within Fred:` or `as Fred believes:` at the start of the text overrule the rest. Spaces take their place, so
/// that columns stay as they were typed.
Question withOwnViewpoint(Question question);

struct Answer {
    /// `Number`, `Truth` and `State` can be plotted. `Several` are the members of a collection, and `Speech` is a few
    /// of the things that a grammar could say.
    enum class Kind : std::uint8_t { Mistake, Number, Truth, State, Other, Several, Bindings, Speech };

    Kind kind = Kind::Mistake;
    /// That of the motion step which was asked.
    Ticks time;
    /// A place without a file lies in the question's own text.
    Diagnostic mistake;
    /// The names of the columns, for `Bindings`.
    std::vector<std::string> unknowns;
    /// A single value is one row with one cell.
    std::vector<std::vector<std::string>> rows;
    /// How many rows there would be if none were left out.
    std::size_t total = 0;
};

inline constexpr std::size_t kMostRowsOfAnswer = 1000;

/// Nothing if `goOn` says no.
std::optional<Answer> ask(Retrace& retrace, const Question& question, Ticks time, const Retrace::GoOn& goOn);

/// With its unit, and with enough decimals for a small one to show.
std::string formatMeasure(Quantity quantity);

} // namespace troupe
