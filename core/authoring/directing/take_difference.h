#pragma once

#include "core/authoring/script.h"
#include "core/base/function_ref.h"
#include "core/take/take.h"

// What sets two takes apart: in what they were made from, and in what happens in them.

namespace troupe::authoring {

struct Alteration {
    enum class Change : std::uint8_t { Added, Removed, Changed, Value };

    Change change = Change::Changed;
    /// The name is empty for a declaration that has none, such as `keep`. The seed has the keyword "seed".
    Handle declaration;
    /// Of a `Value`, as they are spelled.
    std::string before;
    std::string after;

    friend bool operator==(const Alteration&, const Alteration&) = default;
};

/// The seed and the settings come first. Of a take with swaps, the last version counts.
std::vector<Alteration> alterationsBetween(const TakeHeader& earlier, const TakeHeader& later);

/// The first moment at which an actor is somewhere else in the other take, or is on stage in only one.
struct Parting {
    std::string actor;
    Ticks time;
    bool isInBoth = true;
};

/// In order of time, over what both takes have recorded. Actors are matched by key, so a rename parts nobody. Long
/// takes are sampled, and the moments then narrowed down. It stops early if `goOn` says no.
std::vector<Parting> partingsBetween(const Take& earlier, const Take& later, FunctionRef<bool()> goOn);

} // namespace troupe::authoring
