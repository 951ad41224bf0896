#pragma once

#include "tests/core/simulation/rehearsal.h"
#include "tests/core/simulation/whereabouts.h"

#include <gmock/gmock.h>

#include <algorithm>

namespace troupe {

inline const StoryRecord& storyOf(const Rehearsal& run, std::string_view name) {
    return run.stories.at(
        static_cast<std::size_t>(std::ranges::find(run.stories, name, &StoryRecord::name) - run.stories.begin()));
}

/// As in "met: It came about by itself, at 3 s".
inline std::string verdictOn(const Rehearsal& run, std::string_view name) {
    return std::string(nameOf(storyOf(run, name).status)) + ": " + word(storyOf(run, name).explanation);
}

inline std::vector<std::string> inWords(const Messages& messages) {
    std::vector<std::string> words;
    std::ranges::transform(messages, std::back_inserter(words), [](const Message& each) { return word(each); });
    return words;
}

} // namespace troupe
