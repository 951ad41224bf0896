#include "core/take/database.h"

#include "core/base/file_messages.h"
#include "core/base/files.h"
#include "core/take/messages.h"

#include <sqlite3.h>

#include <algorithm>

namespace troupe {
namespace {

/// A commit locks readers out for milliseconds, but a user's own query may hold the writer up for much longer.
constexpr int kPatienceInMilliseconds = 60'000;

/// Far above what our own schemas and queries need, and a user's views beside them.
constexpr std::array<std::pair<int, int>, 5> kLimits{{{SQLITE_LIMIT_SQL_LENGTH, 100'000},
                                                      {SQLITE_LIMIT_COLUMN, 500},
                                                      {SQLITE_LIMIT_EXPR_DEPTH, 100},
                                                      {SQLITE_LIMIT_COMPOUND_SELECT, 100},
                                                      {SQLITE_LIMIT_ATTACHED, 0}}};

/// SQLite takes a null pointer for NULL, even where the length says "empty".
const char* startOf(std::string_view bytes) {
    return bytes.empty() ? "" : bytes.data();
}

/// To SQLite, a relative name such as "file:a" or ":memory:" would not be a file name.
std::filesystem::path plainName(const std::filesystem::path& path) {
    return path.is_absolute() ? path : "." / path;
}

Message wordOnForeign(const FileFormat& wanted, std::int64_t found) {
    if (wanted.applicationId == kTakeId && found == kProjectId) {
        return messages::kProjectNotTake();
    }
    return wanted.applicationId == kProjectId && found == kTakeId ? messages::kTakeNotProject() : wanted.foreign();
}

} // namespace

bool Rows::next() {
    column_ = 0;
    const int status = sqlite3_step(statement_.get());
    database_->check(status);
    return status == SQLITE_ROW;
}

Rows& Rows::require() {
    if (!next()) {
        database_->failAsDamaged();
    }
    return *this;
}

std::int64_t Rows::integer() {
    return sqlite3_column_int64(statement_.get(), column_++);
}

Ticks Rows::time() {
    return std::clamp(Ticks{integer()}, -kNever, kNever);
}

double Rows::real() {
    return sqlite3_column_double(statement_.get(), column_++);
}

std::string_view Rows::bytes() {
    const auto* start = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column_));
    return {start, static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column_++))};
}

bool Rows::skipNull() {
    const bool null = sqlite3_column_type(statement_.get(), column_) == SQLITE_NULL;
    column_ += null ? 1 : 0;
    return null;
}

void Rows::bind(std::nullopt_t /*null*/) {
    database_->check(sqlite3_bind_null(statement_.get(), ++parameter_));
}

void Rows::bindInteger(std::int64_t number) {
    database_->check(sqlite3_bind_int64(statement_.get(), ++parameter_, number));
}

void Rows::bind(double number) {
    database_->check(sqlite3_bind_double(statement_.get(), ++parameter_, number));
}

void Rows::bind(std::string_view text) {
    database_->check(
        sqlite3_bind_text64(statement_.get(), ++parameter_, startOf(text), text.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Rows::bind(Blob blob) {
    database_->check(
        sqlite3_bind_blob64(statement_.get(), ++parameter_, startOf(blob.bytes), blob.bytes.size(), SQLITE_TRANSIENT));
}

void Rows::Reset::operator()(sqlite3_stmt* statement) const {
    sqlite3_reset(statement);
}

Database::Database(const std::filesystem::path& path, const FileFormat& format) : path_(path), format_(format) {
    requireReadable(path);
    std::error_code ignored;
    // SQLite would wait for ever on a named pipe.
    if (!std::filesystem::is_regular_file(path, ignored)) {
        throw Failure({path.string()}, messages::kCannotRead(messages::kNotAPlainFile()));
    }
    connect(plainName(path), SQLITE_OPEN_READONLY);
    requireFormat(std::filesystem::file_size(path, ignored));
}

Database::Database(const std::string& name, std::string_view bytes, const FileFormat& format)
    : path_(name), format_(format) {
    connect(":memory:", SQLITE_OPEN_READWRITE);
    auto* copy = static_cast<unsigned char*>(sqlite3_malloc64(bytes.size() + 1));
    if (copy == nullptr) {
        throw std::bad_alloc();
    }
    std::ranges::copy(bytes, copy);
    const auto size = static_cast<sqlite3_int64>(bytes.size());
    check(sqlite3_deserialize(connection_.get(), "main", copy, size, size,
                              SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE));
    requireFormat(bytes.size());
    // VACUUM attaches a database of its own.
    sqlite3_limit(connection_.get(), SQLITE_LIMIT_ATTACHED, 1);
}

Database::Database(const std::filesystem::path& path, const FileFormat& format, const char* schema)
    : path_(path), format_(format), writing_(true) {
    // A new file, not the old one emptied, so that whoever still reads the old one is not disturbed.
    if (std::error_code ignored; std::filesystem::file_size(path, ignored) != 0) {
        replaceFile(path, "");
    }
    connect(plainName(path), SQLITE_OPEN_READWRITE);
    // The file is new, so a crash has nothing to spoil, and with no journal or log beside it, it always stands alone.
    // Pages wait in memory until the commit, which is then the only time that readers are locked out.
    runScript("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; PRAGMA cache_spill = OFF; BEGIN;"
              "PRAGMA application_id = " +
              std::to_string(format.applicationId) + "; PRAGMA user_version = " + std::to_string(format.version));
    runScript(schema);
}

void Database::connect(const std::filesystem::path& name, int flags) {
    sqlite3* connection = nullptr;
    const int status = sqlite3_open_v2(name.c_str(), &connection, flags | SQLITE_OPEN_NOMUTEX, nullptr);
    connection_.reset(connection);
    check(status);
    sqlite3_busy_timeout(connection, kPatienceInMilliseconds);
    // The file may come from anybody, so nothing in its schema gets to run.
    sqlite3_db_config(connection, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
    for (const int feature :
         {SQLITE_DBCONFIG_TRUSTED_SCHEMA, SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_VIEW}) {
        sqlite3_db_config(connection, feature, 0, nullptr);
    }
    // A file cannot make a virtual table of the one module that our own queries use.
    std::array<const char*, 2> keptModules{"json_each", nullptr};
    sqlite3_drop_modules(connection, keptModules.data());
    for (const auto& [limit, most] : kLimits) {
        sqlite3_limit(connection, limit, most);
    }
    runScript("PRAGMA cell_size_check = ON");
}

void Database::requireFormat(std::uintmax_t size) {
    if (size == 0) {
        throw Failure({path_.string()}, messages::kFileEmpty());
    }
    requireSingleFile();
    if (const std::int64_t id = query("PRAGMA application_id").require().integer(); id != format_.applicationId) {
        throw Failure({path_.string()}, wordOnForeign(format_, id));
    }
    const std::int64_t version = query("PRAGMA user_version").require().integer();
    if (version > format_.version) {
        throw Failure({path_.string()}, messages::kFileTooNew(version, format_.version));
    }
    // SQLite notices missing pages, but reads a last page that was cut short as if it ended in zeros.
    const auto pageSize = static_cast<std::uintmax_t>(query("PRAGMA page_size").require().integer());
    if (size % pageSize != 0 || (version < 1 && version != format_.version)) {
        failAsDamaged();
    }
    refuseComputedColumns();
    if (version < format_.version) {
        upgradeFrom(version);
    }
}

/// Merely to read a file that asks for a write-ahead log, SQLite would make two more files beside it.
void Database::requireSingleFile() {
    constexpr std::size_t kReadVersion = 19;
    constexpr std::size_t kApplicationId = 68;
    sqlite3_file* file = nullptr;
    check(sqlite3_file_control(connection_.get(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file)));
    std::array<unsigned char, kApplicationId + 4> header{};
    if (file->pMethods->xRead(file, header.data(), header.size(), 0) != SQLITE_OK || header[kReadVersion] != 2) {
        return;
    }
    std::int64_t id = 0;
    for (const unsigned char byte : std::span(header).subspan(kApplicationId)) {
        id = id * 256 + byte;
    }
    throw Failure({path_.string()}, id == format_.applicationId ? messages::kFileHasLog() : wordOnForeign(format_, id));
}

/// Reading one would work out a formula of the sender's.
void Database::refuseComputedColumns() {
    if (query("SELECT 1 FROM sqlite_schema AS item, pragma_table_xinfo(item.name) "
              "WHERE item.type LIKE 'table' AND hidden")
            .next()) {
        failAsDamaged();
    }
}

/// The copy is a temporary file of SQLite's, as a take may not fit in memory.
void Database::upgradeFrom(std::int64_t version) {
    statements_.clear();
    const std::unique_ptr<sqlite3, Release> original = std::move(connection_);
    connect("", SQLITE_OPEN_READWRITE);
    sqlite3_backup* copying = sqlite3_backup_init(connection_.get(), "main", original.get(), "main");
    check(copying == nullptr ? sqlite3_errcode(connection_.get()) : SQLITE_OK);
    const int status = sqlite3_backup_step(copying, -1);
    sqlite3_backup_finish(copying);
    check(status);
    for (const Upgrade upgrade : format_.upgrades.subspan(static_cast<std::size_t>(version) - 1)) {
        upgrade(*this);
    }
    runScript("PRAGMA user_version = " + std::to_string(format_.version));
}

void Database::runScript(const std::string& sql) {
    check(sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

sqlite3_stmt* Database::prepared(const char* sql) {
    auto& kept = statements_[sql];
    if (!kept) {
        sqlite3_stmt* statement = nullptr;
        check(sqlite3_prepare_v3(connection_.get(), sql, -1, SQLITE_PREPARE_PERSISTENT, &statement, nullptr));
        kept.reset(statement);
    }
    return kept.get();
}

std::int64_t Database::lastRow() const {
    return sqlite3_last_insert_rowid(connection_.get());
}

std::string Database::bytes() const {
    sqlite3_int64 size = 0;
    const std::unique_ptr<unsigned char, decltype(&sqlite3_free)> copy(
        sqlite3_serialize(connection_.get(), "main", &size, 0), sqlite3_free);
    if (!copy) {
        throw std::bad_alloc();
    }
    return {copy.get(), copy.get() + size};
}

void Database::failAsDamaged() const {
    throw Failure({path_.string()}, messages::kFileDamaged());
}

void Database::check(int status) const {
    if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE) {
        return;
    }
    if (writing_) {
        // SQLite's "disk I/O error" would hide a cause such as a quota.
        int cause = status == SQLITE_FULL ? ENOSPC : 0;
        if (status == SQLITE_IOERR) {
            sqlite3_file_control(connection_.get(), "main", SQLITE_FCNTL_LAST_ERRNO, &cause);
        }
        throw Failure({path_.string()}, messages::kCannotWrite(cause != 0 ? std::generic_category().message(cause)
                                                                          : sqlite3_errmsg(connection_.get())));
    }
    if (status == SQLITE_NOTADB) {
        throw Failure({path_.string()}, format_.foreign());
    }
    if (sqlite3_extended_errcode(connection_.get()) == SQLITE_READONLY_ROLLBACK) {
        throw Failure({path_.string()}, messages::kFileHalfChanged());
    }
    // Our queries are fixed, so a plain error means that a table or a column is missing.
    if (status == SQLITE_CORRUPT || status == SQLITE_ERROR || status == SQLITE_TOOBIG) {
        failAsDamaged();
    }
    throw Failure({path_.string()}, messages::kCannotRead(sqlite3_errstr(status)));
}

void Database::Release::operator()(sqlite3* connection) const {
    sqlite3_close(connection);
}

void Database::Release::operator()(sqlite3_stmt* statement) const {
    sqlite3_finalize(statement);
}

} // namespace troupe
