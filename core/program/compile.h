#pragma once

#include "core/program/outline.h"
#include "core/program/run_options.h"

#include <memory>

namespace troupe {

struct Program;

struct Compilation {
    /// In the order of the text.
    Diagnostics diagnostics;
    Outline outline;
    /// Null if there are errors.
    std::shared_ptr<const Program> program;
};

/// Parses and checks the scenario with the library files that it uses. Those in `library` take the place of the
/// bundled ones of the same names.
Compilation compile(const SourceFile& scenario, const RunOptions& options = {},
                    const std::vector<SourceFile>& library = {});

} // namespace troupe
