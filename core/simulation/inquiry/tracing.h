#pragma once

#include "core/scenario/watch_text.h"
#include "core/simulation/inquiry/question.h"

namespace troupe {

/// What a watch has shown over a take.
struct Trace {
    /// It holds until the next.
    struct Sample {
        Ticks time;
        /// In base units; 0 or 1 for a truth; for a state, an index. Nothing while there is no value.
        std::optional<double> value;

        friend bool operator==(const Sample&, const Sample&) = default;
    };

    /// `Number`, `Truth` or `State`, once there has been a value.
    Answer::Kind kind = Answer::Kind::Mistake;
    Dimension dimension;
    std::vector<Sample> samples;
    std::vector<std::string> states;
    /// The moments at which its condition comes true.
    std::vector<Ticks> breaks;
    /// The first reason for which it had no value, or its condition none.
    Message problem;

    [[nodiscard]] std::optional<double> valueAt(Ticks time) const;
    [[nodiscard]] std::string textOf(double value) const;
};

struct Tracing {
    /// Like the watches.
    std::vector<Trace> traces;
    /// How far they go.
    Ticks until = -kNever;
};

/// Follows the watches through what the take has recorded, and tells `onProgress` after every motion step. Only
/// expressions need the retrace. Nothing if `goOn` says no. Throws `Failure`.
std::optional<Tracing> trace(Retrace& retrace, const Take& take, const std::vector<Watch>& watches,
                             FunctionRef<void(const Tracing&)> onProgress, const Retrace::GoOn& goOn);

} // namespace troupe
