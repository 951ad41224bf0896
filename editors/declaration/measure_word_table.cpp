// The rows of form_word_table.cpp for measures.
#include "editors/declaration/form_words.h"

#include <array>

namespace troupe {

// clang-format off
std::span<const SlotWords> FormWords::measureWords() {
    static constexpr auto kRows = std::to_array<SlotWords>({
        {"measure", "flow across _", "way", Takes::Way, QT_TR_NOOP("Flow across"), nullptr, QT_TR_NOOP("Counts those who pass through a door, or over the middle of stairs or a ramp.")},
        {"measure", "flow from _ to _", "from", Takes::Point, QT_TR_NOOP("Flow over a line from"), nullptr, QT_TR_NOOP("Counts those who cross it. Forward is from left to right, as seen from this end."), "(0, 0)"},
        {"measure", "flow from _ to _", "to", Takes::Point, QT_TR_NOOP("To"), nullptr, nullptr, "(0, 2)"},
        {"measure", "density in _", "where", Takes::MeasuredArea, QT_TR_NOOP("Density in"), nullptr, QT_TR_NOOP("How many are there, for each square metre.")},
        {"measure", "speed in _", "where", Takes::MeasuredArea, QT_TR_NOOP("Speed in"), nullptr, QT_TR_NOOP("The mean speed of those who are there, whether they move or not.")},
        {"measure", "queue at _", "points", Takes::MeasuredQueue, QT_TR_NOOP("Queue at"), nullptr, QT_TR_NOOP("How many wait, and for how long.")},
        {"measure", "occupancy of _", "where", Takes::MeasuredArea, QT_TR_NOOP("Occupancy of"), nullptr, QT_TR_NOOP("How many are there, and how long they stay.")},
        {"measure", "travel time from _ to _", "start", Takes::MeasuredArea, QT_TR_NOOP("Travel time from"), nullptr, QT_TR_NOOP("From leaving this to reaching the other.")},
        {"measure", "travel time from _ to _", "startLevel", Takes::Level, QT_TR_NOOP("Level of the start"), nullptr, QT_TR_NOOP("Of an area of its own. A place is on its own level.")},
        {"measure", "travel time from _ to _", "goal", Takes::MeasuredArea, QT_TR_NOOP("To")},
        {"measure", "travel time from _ to _", "goalLevel", Takes::Level, QT_TR_NOOP("Level of the goal"), nullptr, QT_TR_NOOP("Of an area of its own. A place is on its own level.")},
        {"measure", "lateness", "", Takes::Any, QT_TR_NOOP("Lateness"), nullptr, QT_TR_NOOP("How long after its start people reach the place of an appointment.")},
        {"measure", "lateness", "schedules", Takes::Schedule, QT_TR_NOOP("Only for"), QT_TR_NOOP("all appointments")},
        {"measure", "time to clear _", "where", Takes::MeasuredArea, QT_TR_NOOP("Time to clear"), nullptr, QT_TR_NOOP("Until the last one is out for good.")},
        {"measure", "time to clear the stage", "", Takes::Any, QT_TR_NOOP("Time to clear the whole stage"), nullptr, QT_TR_NOOP("Until the last one has left.")},
        {"measure", "value _", "value", Takes::Any, QT_TR_NOOP("The value of"), nullptr, QT_TR_NOOP("Any number or condition."), "number of Person"},
        {"measure", "flow from _ to _;density in _;speed in _;occupancy of _;time to clear _", "level", Takes::Level, QT_TR_NOOP("Level"), nullptr, QT_TR_NOOP("Of a line or an area of its own. A place is on its own level.")},
        {"measure", "of _", "members", Takes::Members, QT_TR_NOOP("Among"), QT_TR_NOOP("everybody"), QT_TR_NOOP("Roles, casts, groups or individuals. Vehicles count only if they are named here. A value is then the mean of each one’s own.")},
        {"measure", "of _", "condition", Takes::Truth, QT_TR_NOOP("Only while"), nullptr, QT_TR_NOOP("Each of them is “it”. This is looked at once a second.")},
        {"measure", "since _", "offset", Takes::MeasureBound, QT_TR_NOOP("Since"), QT_TR_NOOP("the start"), QT_TR_NOOP("The measure begins then, and a time to clear is counted from then."), "10 s"},
        {"measure", "until _", "offset", Takes::MeasureBound, QT_TR_NOOP("Until"), QT_TR_NOOP("the end"), nullptr, "1 min"},
        {"measure", "since _;until _", "event", Takes::Event, QT_TR_NOOP("After the event"), nullptr, QT_TR_NOOP("The time is then counted from this event.")},
        {"measure", "every _", "value", Takes::Duration, QT_TR_NOOP("A sample every"), QT_TR_NOOP("automatic"), QT_TR_NOOP("For the chart and the table. Peaks and means take in every step of 0.1 s all the same."), "1 s"},
    });
    return kRows;
}
// clang-format on

} // namespace troupe
