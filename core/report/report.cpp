#include "core/report/report.h"

#include "core/report/run/reproduction.h"
#include "core/report/run/sections.h"
#include "core/report/study/findings.h"

namespace troupe {

bool reportSufficesToRemake(const TakeHeader& header) {
    return header.swaps.empty() && header.kept.empty() && header.assets.empty() && header.inputs == Inputs{} &&
           header.scenario.text.size() <= reporting::kMostListedBytes;
}

std::optional<std::string> makeReport(const std::filesystem::path& takeOrStudy, const ReportOptions& options) {
    std::error_code ignored;
    // Neither "study/" nor "." ends in a name.
    const std::filesystem::path whole = (std::filesystem::absolute(takeOrStudy, ignored) / "").lexically_normal();
    const std::string name = options.name.empty() ? whole.parent_path().filename().string() : options.name;
    try {
        return std::filesystem::is_directory(takeOrStudy, ignored)
                   ? reporting::reportOnStudy(takeOrStudy, name, options)
                   : reporting::reportOnTake(takeOrStudy, name, options);
    } catch (const reporting::Abandonment&) {
        return std::nullopt;
    }
}

} // namespace troupe
