#pragma once

#include "core/scenario/syntax.h"

namespace troupe {

/// A `watch` declaration. It is no part of the run, so it is kept as text and asked of whichever take is on show.
struct Watch {
    std::string name;
    /// The actor, as a take names it. Empty if there is no `self`.
    std::string within;
    bool believed = false;
    /// An expression to plot.
    std::string shows;
    /// In place of that, the name of one of the actor's signals or motors.
    std::string reads;
    std::string breaksWhen;
    /// Whether playback pauses at its breaks, which are marked in any case.
    bool pauses = true;

    friend bool operator==(const Watch&, const Watch&) = default;
};

/// Takes a `watch` declaration of the tree.
Watch readWatch(const SyntaxTree& tree, const Node& declaration);
std::vector<Watch> readWatches(const SyntaxTree& tree);
std::string spellWatch(const Watch& watch);

/// Whether both texts parse, are not the same, and would be if their watches were taken out.
bool differOnlyInWatches(const std::string& one, const std::string& other);

} // namespace troupe
