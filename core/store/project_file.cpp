#include "core/store/project_file.h"

#include "core/base/files.h"
#include "core/store/backup_copy.h"
#include "core/store/messages.h"
#include "core/take/compression.h"
#include "core/take/database.h"
#include "core/take/messages.h"

#include <algorithm>

namespace troupe {
namespace {

/// Any change to what a project holds adds one, and with it a version. See docs/files.md.
constexpr std::array<Upgrade, 0> kProjectUpgrades{};
constexpr FileFormat kProjectFormat{kProjectId, 1 + kProjectUpgrades.size(), messages::kNotAProject, kProjectUpgrades};

constexpr const char* kProjectSchema = R"sql(
CREATE TABLE scenario (
    text TEXT,
    encoding TEXT, byte_order_mark INTEGER, line_ending TEXT -- how it is saved as a .trp
);
CREATE TABLE assets (name TEXT PRIMARY KEY, data BLOB);
CREATE TABLE kept_tracks (name TEXT PRIMARY KEY, data BLOB);
CREATE TABLE revisions (
    id INTEGER PRIMARY KEY, saved_at TEXT,
    text BLOB -- zstd
);
CREATE TABLE past_files ( -- what a save has dropped or replaced
    kind TEXT, name TEXT, data BLOB,
    until INTEGER -- the last revision that had it
);
)sql";

/// Every save writes the whole file, so its history must not grow without end.
constexpr int kMostRevisions = 100;
constexpr int kMostBytesOfPastFiles = 64 << 20;

struct FileKind {
    std::string_view name;
    Attachments Project::* files;
};

constexpr std::array<FileKind, 2> kFileKinds{{{"asset", &Project::assets}, {"kept", &Project::keptTracks}}};

struct PackedRevision {
    std::int64_t id = 0;
    std::string savedAt;
    std::string frame;
};

struct PastFile {
    std::string kind;
    std::string name;
    std::string bytes;
    std::int64_t until = 0;
};

/// Both oldest first.
struct History {
    std::vector<PackedRevision> revisions;
    std::vector<PastFile> files;
};

Attachments readAttachments(Rows row) {
    Attachments attachments;
    while (row.next()) {
        attachments.insert({row.text(), row.text()});
    }
    return attachments;
}

Project readProject(Database& database, const std::filesystem::path& path) {
    Rows row = database.query("SELECT text, encoding, byte_order_mark, line_ending FROM scenario");
    // The type is named because GCC 12 destroys a member in bare braces twice if a later one throws.
    return {.scenario = SourceFile{path.string(), row.require().text()},
            .textFormat = {row.named<Encoding>(), row.integer() != 0, row.named<LineEnding>()},
            .assets = readAttachments(database.query("SELECT name, data FROM assets")),
            .keptTracks = readAttachments(database.query("SELECT name, data FROM kept_tracks"))};
}

std::vector<PackedRevision> readPackedRevisions(Database& database) {
    std::vector<PackedRevision> revisions;
    for (Rows row = database.query("SELECT id, saved_at, text FROM revisions ORDER BY id"); row.next();) {
        revisions.push_back({row.integer(), row.text(), row.text()});
    }
    return revisions;
}

std::vector<PastFile> readPastFiles(Database& database) {
    std::vector<PastFile> files;
    for (Rows row = database.query("SELECT kind, name, data, until FROM past_files ORDER BY until"); row.next();) {
        files.push_back({row.text(), row.text(), row.text(), row.integer()});
    }
    return files;
}

void retireFiles(History& history, Project saved, const Project& successor) {
    for (const auto& [kind, files] : kFileKinds) {
        for (auto& [name, bytes] : saved.*files) {
            const auto now = (successor.*files).find(name);
            if (!history.revisions.empty() && (now == (successor.*files).end() || now->second != bytes)) {
                history.files.push_back({std::string(kind), name, std::move(bytes), history.revisions.back().id});
            }
        }
    }
}

History historyBefore(const Project& successor, const std::filesystem::path& path) {
    if (std::error_code ignored; !std::filesystem::exists(path, ignored) || std::filesystem::is_empty(path, ignored)) {
        return {};
    }
    try {
        Database old(path, kProjectFormat);
        History history{readPackedRevisions(old), readPastFiles(old)};
        retireFiles(history, readProject(old, path), successor);
        return history;
    } catch (const Failure& failure) {
        // A ruined file must not stand in the way of saving work. A newer one may hold what this version would drop.
        const std::string& cause = failure.diagnostic().message.id;
        if (cause != messages::kFileDamaged.id && cause != messages::kNotAProject.id) {
            throw;
        }
        keepBackupCopy(path);
        return {};
    }
}

void writeHistory(Database& database, const History& history, const std::string& text) {
    const auto& [revisions, files] = history;
    for (const auto& [id, savedAt, frame] : revisions) {
        database.execute("INSERT INTO revisions VALUES (?, ?, ?)", id, savedAt, Blob{frame});
    }
    const bool filesChanged = !revisions.empty() && !files.empty() && files.back().until == revisions.back().id;
    if (revisions.empty() || filesChanged || decompress(revisions.back().frame) != text) {
        database.execute("INSERT INTO revisions VALUES (NULL, strftime('%Y-%m-%dT%H:%M:%SZ'), ?)",
                         Blob{compress(text)});
    }
    database.execute("DELETE FROM revisions WHERE id <= (SELECT max(id) FROM revisions) - ?", kMostRevisions);
    const std::int64_t oldest = database.query("SELECT min(id) FROM revisions").require().integer();
    std::size_t size = 0;
    for (auto file = files.rbegin(); file != files.rend() && file->until >= oldest; ++file) {
        size += file->bytes.size();
        if (size <= kMostBytesOfPastFiles) {
            database.execute("INSERT INTO past_files VALUES (?, ?, ?, ?)", file->kind, file->name, Blob{file->bytes},
                             file->until);
        }
    }
}

void writeTables(const Project& project, const History& history, const std::filesystem::path& path) {
    Database database(path, kProjectFormat, kProjectSchema);
    const TextFormat& format = project.textFormat;
    database.execute("INSERT INTO scenario VALUES (?, ?, ?, ?)", project.scenario.text, format.encoding,
                     format.byteOrderMark, format.lineEnding);
    for (const auto& [name, bytes] : project.assets) {
        database.execute("INSERT INTO assets VALUES (?, ?)", name, Blob{bytes});
    }
    for (const auto& [name, bytes] : project.keptTracks) {
        database.execute("INSERT INTO kept_tracks VALUES (?, ?)", name, Blob{bytes});
    }
    writeHistory(database, history, project.scenario.text);
    database.execute("COMMIT");
}

} // namespace

Project readProjectFile(const std::filesystem::path& path) {
    Database database(path, kProjectFormat);
    return readProject(database, path);
}

void writeProjectFile(const Project& project, const std::filesystem::path& path) {
    ReplacementFile file(path);
    const History history = historyBefore(project, path);
    file.fill([&](const std::filesystem::path& temporary) { writeTables(project, history, temporary); });
    file.commit();
}

std::vector<Revision> readRevisions(const std::filesystem::path& path) {
    Database database(path, kProjectFormat);
    std::vector<Revision> revisions;
    for (const auto& [id, savedAt, frame] : readPackedRevisions(database)) {
        revisions.push_back({savedAt, database.sound(decompress(frame))});
    }
    return revisions;
}

Project readRevision(const std::filesystem::path& path, const Revision& revision) {
    Database database(path, kProjectFormat);
    Project project = readProject(database, path);
    project.scenario.text = revision.text;
    std::optional<std::int64_t> wanted;
    for (const auto& [id, savedAt, frame] : readPackedRevisions(database)) {
        wanted = !wanted && savedAt == revision.savedAt && decompress(frame) == revision.text ? id : wanted;
    }
    std::vector<PastFile> past = readPastFiles(database);
    for (auto file = past.rbegin(); file != past.rend() && file->until >= wanted.value_or(0); ++file) {
        const auto* kind = std::ranges::find(kFileKinds, file->kind, &FileKind::name);
        if (kind != kFileKinds.end()) {
            (project.*kind->files)[file->name] = std::move(file->bytes);
        }
    }
    return project;
}

} // namespace troupe
