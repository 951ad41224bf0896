#pragma once

#include "core/simulation/stories/story_watch.h"

namespace troupe {

/// The director rehearses without keys and outside intents. At the end of a run that had some, this puts right the
/// record of each story that turned out otherwise.
void judgeAgain(const Program& program, const Direction& direction, const StoryWatch& watch, Recorder& recorder);

} // namespace troupe
