#include "editors/playback/story_tracker.h"

#include "core/program/program.h"
#include "editors/common/theme.h"
#include "editors/common/wording.h"
#include "editors/playback/simulator.h"

namespace troupe {
namespace {

QString verdictOf(StoryStatus status) {
    switch (status) {
    case StoryStatus::NotAsked: return StoryTracker::tr("Not asked for");
    case StoryStatus::Met: return StoryTracker::tr("Met");
    case StoryStatus::MetWithConcessions: return StoryTracker::tr("Met with concessions");
    case StoryStatus::Impossible: return StoryTracker::tr("Impossible");
    case StoryStatus::NotFound: break;
    }
    return StoryTracker::tr("Not found");
}

StoryState askedBy(const Story& story, Ticks duration) {
    StoryState state{toQt(story.name), StoryState::Asked::Within, story.from, story.until, story.always};
    if (story.at) {
        state.asked = StoryState::Asked::At;
        state.from = state.until = *story.at;
    } else if (story.until == kNever) {
        state.asked = StoryState::Asked::Sometime;
        state.until = duration;
    }
    return state;
}

void addOutcome(StoryState& state, const StoryRecord& record) {
    state.status = record.status;
    state.verdict = verdictOf(record.status);
    state.time = record.time;
    state.explanation = asSentence(record.explanation);
    std::ranges::transform(record.concessions, std::back_inserter(state.concessions), asSentence);
    std::ranges::transform(record.suggestions, std::back_inserter(state.suggestions), asSentence);
    std::ranges::transform(record.steered, std::back_inserter(state.steered), toQt);
}

} // namespace

QColor colourOf(std::optional<StoryStatus> status) {
    if (!status || status == StoryStatus::NotAsked) {
        return status ? theme::colours().muted : theme::colours().accent;
    }
    return status == StoryStatus::Met                  ? theme::colours().green
           : status == StoryStatus::MetWithConcessions ? theme::colours().amber
                                                       : theme::colours().red;
}

StoryTracker::StoryTracker(const Simulator& simulator, Playback& playback, QObject* parent)
    : QObject(parent), simulator_(simulator), playback_(playback) {
    connect(&simulator, &Simulator::stateChanged, this, &StoryTracker::refresh);
    connect(&playback, &Playback::takeChanged, this, &StoryTracker::refresh);
    connect(&playback, &Playback::timeFormatChanged, this, &StoryTracker::changed);
    refresh();
}

const StoryState* StoryTracker::find(const QString& name) const {
    const auto found = std::ranges::find(states_, name, &StoryState::name);
    return found == states_.end() ? nullptr : &*found;
}

void StoryTracker::refresh() {
    std::vector<StoryState> states;
    if (const Production& production = simulator_.production(); production.ready()) {
        std::vector<StoryRecord> records;
        if (!production.program->stories.empty()) {
            playback_.read([&](const Take& take) { records = take.stories(); });
        }
        // The take that plays meanwhile says nothing of what an edit will lead to.
        const bool superseded = simulator_.busy() && !simulator_.takeIsCurrent();
        for (const Story& story : production.program->stories) {
            StoryState& state = states.emplace_back(askedBy(story, production.header->duration));
            const auto record = std::ranges::find(records, story.name, &StoryRecord::name);
            if (record != records.end() && !superseded) {
                addOutcome(state, *record);
            } else {
                state.verdict = simulator_.busy() ? tr("Being worked out…") : tr("Not simulated");
                state.time = record == records.end() ? std::nullopt : record->time;
            }
        }
    }
    if (states != states_) {
        states_ = std::move(states);
        emit changed();
    }
}

} // namespace troupe
