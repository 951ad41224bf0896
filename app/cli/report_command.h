#pragma once

#include "app/cli/console.h"
#include "core/report/report.h"

namespace troupe {

struct ReportCommand {
    /// A take, or a study's folder.
    std::string source;
    /// "-" for standard output.
    std::string output;
    ReportOptions options;
};

ExitStatus perform(const ReportCommand& command, const Console& console);

} // namespace troupe
