#include "core/simulation/stories/second_verdict.h"

#include "core/simulation/outside_messages.h"
#include "core/simulation/stories/messages.h"

#include <algorithm>

namespace troupe {

void judgeAgain(const Program& program, const Direction& direction, const StoryWatch& watch, Recorder& recorder) {
    for (StoryRecord record : direction.stories) {
        const auto story = std::ranges::find(program.stories, record.name, &Story::name);
        if (story == program.stories.end()) {
            continue;
        }
        const StoryProgress& progress = watch[StoryId(static_cast<std::size_t>(story - program.stories.begin()))];
        const bool wasMet = record.status == StoryStatus::Met || record.status == StoryStatus::MetWithConcessions;
        if (progress.phase == StoryProgress::Phase::Met && (!wasMet || record.time != progress.settledAt)) {
            record.status = wasMet ? record.status : StoryStatus::Met;
            record.time = progress.settledAt;
            record.explanation = messages::kMetWithInputs(progress.settledAt);
        } else if (progress.phase == StoryProgress::Phase::Dropped && record.status != StoryStatus::NotAsked) {
            record = {record.name, record.declared, StoryStatus::NotAsked, record.from, record.until};
            record.explanation = messages::kNotAsked();
        } else if (progress.phase == StoryProgress::Phase::Missed && !record.missed()) {
            record.status = StoryStatus::NotFound;
            record.time.reset();
            record.explanation = messages::kMissedWithInputs();
        } else {
            continue;
        }
        record.suggestions.clear();
        recorder.recordStory(record);
    }
}

} // namespace troupe
