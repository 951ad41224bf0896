#pragma once

#include "core/authoring/commands/meaning.h"

namespace troupe::authoring {

/// What a grammar makes of a typed line.
struct Understanding {
    struct Candidate {
        Meaning meaning;
        double cost = 0;
    };

    /// The likeliest first. If there are none, the rest says why.
    std::vector<Candidate> candidates;
    Message trouble;
    /// How many words made sense.
    std::size_t wordsUnderstood = 0;
    /// Whole lines that are close to what was typed, or that go on from it.
    std::vector<std::string> suggestions;
};

Understanding understand(const Phrasebook& phrasebook, const std::string& line,
                         std::string_view grammar = stock::kCommand);

/// What could stand in the place of the last word of an unfinished line, or after it if a space ends the line.
std::vector<std::string> continuationsOf(const Phrasebook& phrasebook, const std::string& line);

} // namespace troupe::authoring
