#include "app/cli/report_command.h"

#include "app/cli/arguments.h"
#include "app/cli/progress_bar.h"
#include "core/base/files.h"
#include "core/study/study_folder.h"

#include <fmt/core.h>

namespace troupe {
namespace {

/// A study's folder may hold earlier reports too.
std::vector<std::string> inputsOf(const ReportCommand& command) {
    std::vector<std::string> inputs{command.source};
    if (isStudyFolder(command.source)) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(command.source)) {
            if (!endingOf(entry.path()).starts_with(".htm")) {
                inputs.push_back(entry.path().string());
            }
        }
    }
    return inputs;
}

std::string makePage(const ReportCommand& command, const Console& console) {
    ProgressBar bar(console, "Reporting");
    ReportOptions options = command.options;
    options.onProgress = [&](double share) {
        bar.show(share, fmt::format("{:.0f}%", share * 100));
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
    protectInputs(command.output, inputsOf(command));
    protectOtherKinds(command.output, ".html");
    ReplacementFile file(command.output);
    const std::string page = makePage(command, console);
    file.append(page);
    file.commit();
    console.out << fmt::format("Wrote {}: {} kB\n", command.output, (page.size() + 999) / 1000);
    return ExitStatus::Done;
}

} // namespace troupe
