#include "core/store/backup_copy.h"

#include "core/base/files.h"

namespace troupe {

std::filesystem::path keepBackupCopy(const std::filesystem::path& path) {
    namespace fs = std::filesystem;
    const std::string bytes = readFile(path);
    std::error_code ignored;
    for (int number = 1;; ++number) {
        fs::path backup = path.string() + ".bak" + (number == 1 ? "" : std::to_string(number));
        const fs::file_status there = fs::symlink_status(backup, ignored);
        if (!fs::exists(there)) {
            replaceFile(backup, bytes);
            fs::permissions(backup, fs::status(path, ignored).permissions(), ignored);
            return backup;
        }
        if (fs::is_regular_file(there) && fs::file_size(backup, ignored) == bytes.size() && readFile(backup) == bytes) {
            return backup;
        }
    }
}

} // namespace troupe
