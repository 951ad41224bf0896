#pragma once

#include "core/base/function_ref.h"
#include "core/take/take.h"

#include <array>
#include <optional>
#include <string_view>

namespace troupe {

enum class TakeTable : std::uint8_t { Tracks, Actors, Events };

constexpr std::array<std::string_view, 3> namesOf(TakeTable /*tag*/) {
    return {"tracks", "actors", "events"};
}

struct TableSelection {
    TakeTable table = TakeTable::Tracks;
    /// Tracks have rows at the multiples of this, which is at least one tick.
    Ticks every = kMotionStep;
    /// Nothing for everybody.
    std::optional<ActorId> actor;
};

/// Is given the next piece of the text, and how far through the take that goes. It may throw to stop the export.
using TableSink = FunctionRef<void(std::string_view text, Ticks reached)>;

/// In the order of the table of actors: by name, with 2 before 10.
std::vector<ActorId> actorsByName(const Take& take);

/// With two decimals. Tracks have millions of numbers, and whole ones are several times quicker to format.
void appendHundredths(char separator, double number, std::string& text);

/// Writes a table as CSV, in English, piece by piece so that a take of any length needs little memory.
void exportTable(const Take& take, const TableSelection& selection, TableSink sink);

} // namespace troupe
