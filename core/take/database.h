#pragma once

#include "core/base/diagnostic.h"
#include "core/base/enum_names.h"
#include "core/base/id.h"

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <unordered_map>

struct sqlite3;
struct sqlite3_stmt;

// A thin layer over SQLite for takes and projects. Every error becomes a `Failure` that names the file.

namespace troupe {

class Database;

/// The ids spell "TrpP" and "TrpT".
inline constexpr std::int32_t kProjectId = 0x54727050;
inline constexpr std::int32_t kTakeId = 0x54727054;

/// Changes the tables of one version of a format into those of the next.
using Upgrade = void (*)(Database&);

/// What marks an SQLite file as one of ours.
struct FileFormat {
    std::int32_t applicationId = 0;
    std::int32_t version = 0;
    /// Said of any other file.
    Wording foreign;
    /// One for each earlier version, from 1 on. They work on a private copy, so an older file is never changed.
    std::span<const Upgrade> upgrades{};
};

/// Bytes to be stored as they are, rather than as text.
struct Blob {
    std::string_view bytes;
};

/// An enum with a `namesOf`, which is stored by name.
template <typename Enum>
concept NamedEnum = requires { namesOf(Enum{}); };

/// The result of a query. The file stays locked against a writer for as long as this lives.
class Rows {
public:
    Rows(const Database& database, sqlite3_stmt* statement) : database_(&database), statement_(statement) {}

    /// Moves to the next row, if there is one.
    bool next();
    /// Moves to a row that a sound file must have.
    Rows& require();

    // Each of these reads the next column of the row.
    std::int64_t integer();
    /// Held within `kNever` of zero, so that no sum or difference of two can overflow.
    Ticks time();
    double real();
    /// Of a text or a blob. Valid until the next row.
    std::string_view bytes();
    std::string text() { return std::string(bytes()); }
    /// Passes over the next column if it is NULL.
    bool skipNull();

    template <typename AnId>
    AnId id() {
        return skipNull() ? AnId{} : AnId(static_cast<std::size_t>(integer()));
    }

    template <NamedEnum Enum>
    Enum named();

    // Each of these fills the next parameter. An id that is not valid is NULL.
    void bind(std::nullopt_t null);
    void bind(std::integral auto number) { bindInteger(static_cast<std::int64_t>(number)); }
    void bind(double number);
    void bind(std::string_view text);
    void bind(Blob blob);
    void bind(Ticks time) { bind(time.value); }
    void bind(NamedEnum auto value) { bind(nameOf(value)); }

    template <typename Tag>
    void bind(Id<Tag> id) {
        id.valid() ? bind(id.index()) : bind(std::nullopt);
    }

    template <typename Value>
    void bind(const std::optional<Value>& value) {
        value ? bind(*value) : bind(std::nullopt);
    }

private:
    struct Reset {
        void operator()(sqlite3_stmt* statement) const;
    };

    void bindInteger(std::int64_t number);

    const Database* database_;
    std::unique_ptr<sqlite3_stmt, Reset> statement_;
    int parameter_ = 0;
    int column_ = 0;
};

class Database {
public:
    /// Opens a file to read, as the present version of its format. Refuses one that is foreign, newer or cut short.
    Database(const std::filesystem::path& path, const FileFormat& format);
    /// Makes a new file in place of any old one, and leaves its first transaction open.
    Database(const std::filesystem::path& path, const FileFormat& format, const char* schema);
    /// Opens a private copy in memory of a file's bytes, with the same checks as for reading.
    Database(const std::string& name, std::string_view bytes, const FileFormat& format);
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    /// `sql` must be a literal: the prepared statement is kept, and found again by that address.
    template <typename... Values>
    Rows query(const char* sql, const Values&... values) {
        Rows rows(*this, prepared(sql));
        (rows.bind(values), ...);
        return rows;
    }

    template <typename... Values>
    void execute(const char* sql, const Values&... values) {
        query(sql, values...).next();
    }

    /// Returns the id of the new row.
    template <typename... Values>
    std::int64_t insert(const char* sql, const Values&... values) {
        execute(sql, values...);
        return lastRow();
    }

    /// Passes on what was decoded from the file, which is damaged if that is nothing.
    template <typename Value>
    [[nodiscard]] Value sound(std::optional<Value> decoded) const {
        if (!decoded) {
            failAsDamaged();
        }
        return std::move(*decoded);
    }

    /// What the file would hold.
    [[nodiscard]] std::string bytes() const;

    [[noreturn]] void failAsDamaged() const;
    /// Throws if `status`, one of SQLite's result codes, is an error.
    void check(int status) const;

private:
    struct Release {
        void operator()(sqlite3* connection) const;
        void operator()(sqlite3_stmt* statement) const;
    };

    void connect(const std::filesystem::path& name, int flags);
    void requireFormat(std::uintmax_t size);
    void requireSingleFile();
    void refuseComputedColumns();
    void upgradeFrom(std::int64_t version);
    void runScript(const std::string& sql);
    sqlite3_stmt* prepared(const char* sql);
    [[nodiscard]] std::int64_t lastRow() const;

    std::filesystem::path path_;
    FileFormat format_;
    bool writing_ = false;
    std::unique_ptr<sqlite3, Release> connection_;
    std::unordered_map<const char*, std::unique_ptr<sqlite3_stmt, Release>> statements_;
};

template <NamedEnum Enum>
Enum Rows::named() {
    return database_->sound(enumNamed<Enum>(bytes()));
}

} // namespace troupe
