#pragma once

#include "core/authoring/fields.h"

// When a story is asked for, and the edits that change that.

namespace troupe::authoring {

enum class Timing : std::uint8_t { Sometime, At, By, Between };

/// The times that a story's clause gives. `At` has both the same, and `By` starts at zero.
struct StoryWindow {
    Ticks from;
    Ticks until;

    friend bool operator==(const StoryWindow&, const StoryWindow&) = default;
};

Timing timingOf(const Declared& story);
/// Keeps the time that the story has, if any, and otherwise takes `usual`.
TextEdits setTiming(const Script& script, const Handle& story, Timing timing, Ticks usual);
/// A number is replaced, a setting gets a new value within its range, and a formula gets an offset. A story that had no
/// time is asked for at `after.until`, and a deadline whose start is moved becomes a window.
TextEdits moveStory(const Script& script, const Handle& story, StoryWindow before, StoryWindow after);

} // namespace troupe::authoring
