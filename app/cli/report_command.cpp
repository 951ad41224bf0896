#include "app/cli/report_command.h"

#include "app/cli/arguments.h"
#include "app/cli/progress_bar.h"
#include "core/base/files.h"

#include <fmt/core.h>

namespace troupe {
namespace {

std::string makePage(const ReportCommand& command, const Console& console) {
    ProgressBar bar(console, "Reporting");
    ReportOptions options = command.options;
    options.onProgress = [&](double share) {
        bar.show(share);
        return !console.interrupted();
    };
    std::optional<std::string> page = makeReport(command.source, options);
    if (!page) {
        throw Interruption();
    }
    return std::move(*page);
}

} // namespace

ExitStatus perform(const ReportCommand& command, const Console& console) {
    if (command.output == "-") {
        console.out << makePage(command, console);
        return ExitStatus::Done;
    }
    protectInputs(command.output, filesReadForReport(command.source));
    protectOtherKinds(command.output, ".html");
    ReplacementFile file(command.output);
    const std::string page = makePage(command, console);
    file.append(page);
    file.commit();
    console.out << fmt::format("Wrote {}: {} kB\n", command.output, (page.size() + 999) / 1000);
    return ExitStatus::Done;
}

} // namespace troupe
