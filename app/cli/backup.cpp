#include "app/cli/backup.h"

#include "app/cli/arguments.h"
#include "core/base/files.h"
#include "core/store/backup_copy.h"

namespace troupe {

void saveWithBackup(const Project& project, const std::string& path, const Console& console) {
    std::error_code ignored;
    const std::string ending = endingOf(path);
    if ((ending == ".trp" || ending == ".troupe") && std::filesystem::is_regular_file(path, ignored) &&
        readFile(path) != encodeText(project.scenario.text, project.textFormat)) {
        // A file that cannot be replaced needs no copy.
        protectNewer(path);
        const ReplacementFile trial(path);
        const std::filesystem::path backup = keepBackupCopy(path);
        console.out << "Kept the earlier " << path << " as " << backup.string() << '\n';
    }
    saveProject(project, path);
}

} // namespace troupe
