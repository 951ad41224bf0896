#pragma once

#include "core/simulation/inquiry/question.h"

namespace troupe {

/// What only the take can tell, since no expression reaches a motor or its own signals.
struct RecordedAnswer {
    std::string actor;
    /// As the take names it: `Doze` or `Doze.depth`.
    std::string reading;
    Answer answer;
};

/// Nothing unless the question is the name of a reading at that time, within its actor or after that actor's name.
std::optional<RecordedAnswer> answerFromTake(const Take& take, const Question& question, Ticks time);

} // namespace troupe
