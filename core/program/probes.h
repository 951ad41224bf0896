#pragma once

#include "core/program/program.h"

namespace troupe {

/// A name in a query that stands for whoever makes it true. The unknowns are the locals of the query.
struct Unknown {
    std::string name;
    CodeId among;
};

/// Exactly one of a mistake, a value and a speech is given.
struct CompiledProbe {
    /// Where its text begins, counted on from the end of the scenario's.
    std::uint32_t offset = 0;
    std::optional<Diagnostic> mistake;
    CodeId value;
    std::optional<steps::Speak> speech;
    std::vector<Unknown> unknowns;
    /// If there are unknowns: in how many ways they make the value true.
    CodeId count;
};

/// They are compiled last and only add to the program's tables, so they can read a world that runs without them.
struct Probes {
    /// Like `RunOptions::probes`.
    std::vector<CompiledProbe> all;
};

/// A place within the probe's own text has no file and no line, and its column and range count from that text's start.
SourceLocation locateFor(const Program& program, const CompiledProbe& probe, SourceLocation location);

} // namespace troupe
